//! Random puzzles of every size and mix of rules, for property tests. A failing case shrinks to a
//! smaller board with fewer rules and fewer blanks.
//!
//! Include it with `#[path = "../support/puzzles.rs"] mod puzzles;`.

// Each test uses a different part.
#![allow(dead_code)]

#[path = "clues.rs"]
pub mod clues;

use std::ops::RangeInclusive;
use std::task::Poll;

use proptest::collection::vec;
use proptest::prelude::{Strategy, any};
use proptest::test_runner::{Config, RngSeed};
use rand::prelude::*;
use rand::rngs::Xoshiro256PlusPlus as Random;
use sudoku_lab::puzzle::{
    Allowed, Arrow, Cage, Cell, CellSet, Diagonal, Digit, DigitSet, DisjointGroups, Grid, Pair,
    Placement, Puzzle, Relation, Renban, Rule, RuleKind, Rules, Site, Size, Takes, Thermometer,
    Unmarked, Whisper, Window,
};
use sudoku_lab::solve::{Solutions, Solver, solve};

/// So many cases, the same on every run.
pub fn config(cases: u32) -> Config {
    Config {
        rng_seed: RngSeed::Fixed(0),
        failure_persistence: None,
        ..Config::with_cases(cases)
    }
}

/// Defines each property twice: with a fifth of the cases, and with all in the module `at_length`.
#[macro_export]
macro_rules! properties {
    (cases: $cases:literal; $($(#[$meta:meta])* fn $name:ident $inputs:tt $body:block)*) => {
        proptest::proptest! {
            #![proptest_config($crate::puzzles::config($cases / 5))]
            $($(#[$meta])* fn $name $inputs $body)*
        }

        mod at_length {
            use super::*;

            proptest::proptest! {
                #![proptest_config($crate::puzzles::config($cases))]
                $($(#[$meta])* #[ignore = "slow"] fn $name $inputs $body)*
            }
        }
    };
}

/// Puzzles with up to `blanks` empty cells, each with one of its solutions.
pub fn solvable(
    sides: RangeInclusive<usize>,
    blanks: usize,
) -> impl Strategy<Value = (Puzzle, Grid)> {
    let rules = vec((0..SORTS, any::<u64>()), 0..14);
    (sides, rules, 0..=blanks, any::<u64>()).prop_map(|(side, rules, blanks, seed)| {
        let mut random = Random::seed_from_u64(seed);
        let mut draft = Draft::new(Size::new(side).unwrap(), &mut random);
        let mut rules = rules;
        // Rules of the whole board may change the solution, which the others are read from.
        rules.sort_by_key(|&(sort, _)| sort.min(FIRST_LOCAL));
        for (sort, seed) in rules {
            draft.add(sort, &mut Random::seed_from_u64(seed));
        }
        let Draft { rules, solution } = draft;
        let blanks: CellSet = shuffled(rules.size().cells(), &mut random)
            .take(blanks)
            .collect();
        let full = Puzzle::new(rules, solution).unwrap();
        let puzzle = full.with_givens(|cell| solution[cell].filter(|_| !blanks.contains(cell)));
        (puzzle, solution)
    })
}

/// Puzzles with up to `blanks` empty cells, each with its only solution.
pub fn proper(
    sides: RangeInclusive<usize>,
    blanks: usize,
) -> impl Strategy<Value = (Puzzle, Grid)> {
    solvable(sides, blanks).prop_map(|(mut puzzle, solution)| {
        while let Solutions::Several(other) = solve(&puzzle) {
            let blanks = puzzle.givens().blanks();
            let differing = blanks.iter().find(|&cell| other[cell] != solution[cell]);
            let mut givens = *puzzle.givens();
            let cell = differing.or(blanks.first()).unwrap();
            givens[cell] = solution[cell];
            puzzle = puzzle.with_givens(|cell| givens[cell]);
        }
        (puzzle, solution)
    })
}

/// Puzzles with no solution, one or several: some have a stray rule or a mistyped given.
pub fn arbitrary(sides: RangeInclusive<usize>, blanks: usize) -> impl Strategy<Value = Puzzle> {
    (solvable(sides, blanks), 0..4, any::<u64>()).prop_map(|((puzzle, _), flaw, seed)| {
        let (size, random) = (puzzle.size(), &mut Random::seed_from_u64(seed));
        let mut givens = *puzzle.givens();
        if flaw == 2 {
            givens[pick(size.cells(), random)] = Some(pick(size.digits(), random));
        }
        let stray = (flaw == 3).then(|| stray_rule(size, random));
        Puzzle::new(puzzle.rules().with(stray).unwrap(), givens).unwrap()
    })
}

/// A rule that fits the board, and has nothing to do with any solution.
pub fn stray_rule(size: Size, random: &mut Random) -> Rule {
    loop {
        let sort = random.random_range(FIRST_GLOBAL..SORTS);
        if let Some(rule) = Draft::new(size, random).rules_of(sort, random).pop() {
            return rule;
        }
    }
}

const FIRST_GLOBAL: u8 = 2;
const FIRST_LOCAL: u8 = 10;
/// From here on there is a sort for each kind that has no type of its own. Those are listed last.
const FIRST_CLUE: u8 = 30;
const TYPED_KINDS: usize = 21;
const SORTS: u8 = FIRST_CLUE + (RuleKind::ALL.len() - TYPED_KINDS) as u8;

fn shuffled<T>(items: impl IntoIterator<Item = T>, random: &mut Random) -> std::vec::IntoIter<T> {
    let mut items: Vec<_> = items.into_iter().collect();
    items.shuffle(random);
    items.into_iter()
}

fn pick<T>(items: impl IntoIterator<Item = T>, random: &mut Random) -> T {
    items.into_iter().choose(random).unwrap()
}

/// Rules, and a grid that keeps them.
struct Draft {
    rules: Rules,
    solution: Grid,
}

impl Draft {
    fn new(size: Size, random: &mut Random) -> Self {
        let (side, (height, width)) = (size.get(), size.box_shape());
        let digits: Vec<_> = shuffled(size.digits(), random).collect();
        let mut lines = |run: usize| -> Vec<usize> {
            let runs = shuffled(0..side / run, random);
            runs.flat_map(|at| shuffled(at * run..(at + 1) * run, random))
                .collect()
        };
        let (rows, columns) = (lines(height), lines(width));
        let solution = Grid::from_fn(size, |cell| {
            let (row, column) = (rows[cell.row()], columns[cell.column()]);
            Some(digits[(row % height * width + row / height + column) % side])
        });
        let rules = Rules::new(size, size.boxes(), []).unwrap();
        Self { rules, solution }
    }

    fn add(&mut self, sort: u8, random: &mut Random) {
        let size = self.rules.size();
        let mut regions = self.rules.regions().to_vec();
        match sort {
            0 if regions.len() > 1 => {
                for _ in 0..random.random_range(1..2 * size.get()) {
                    let twins = self.solution.cells_with(pick(size.digits(), random));
                    let at = random.random_range(1..regions.len());
                    let swapped = twins & (regions[at - 1] | regions[at]);
                    regions[at - 1] ^= swapped;
                    regions[at] ^= swapped;
                }
            }
            1 => regions.truncate(random.random_range(0..size.get())),
            _ => {}
        }
        let stated = self.rules.stated().iter().cloned();
        let rules = Rules::new(size, regions, stated.chain(self.rules_of(sort, random))).unwrap();
        if rules.is_solved_by(&self.solution) {
            self.rules = rules;
            return;
        }
        // Where all black dots are given, one more may bar its ratio everywhere else.
        if sort >= FIRST_LOCAL && self.rules.stated().contains(&Unmarked::Double.into()) {
            return;
        }
        assert!(
            (FIRST_GLOBAL..FIRST_LOCAL).contains(&sort),
            "{rules:?} {}",
            self.solution
        );
        // Some mixes have no solution, or none that is quick to find, and are passed over.
        let mut givens = Grid::empty(size);
        givens[pick(size.cells(), random)] = Some(pick(size.digits(), random));
        let puzzle = Puzzle::new(rules, givens).unwrap();
        let mut solver = Solver::new(&puzzle);
        let found = (0..20).map(|_| solver.work()).find(Poll::is_ready);
        if let Some(Poll::Ready(Some(solution))) = found.map(|it| it.map(Solutions::any)) {
            let rules = puzzle.rules().retaining(|_| true);
            *self = Self { rules, solution };
        }
    }

    fn value(&self, cell: Cell) -> u8 {
        self.solution[cell].map_or(0, Digit::get)
    }

    fn total(&self, cells: &[Cell]) -> u16 {
        cells.iter().map(|&cell| u16::from(self.value(cell))).sum()
    }

    /// A line of up to `length` cells, by king's moves, which `goes_on` likes at every step.
    fn walk(
        &self,
        length: usize,
        random: &mut Random,
        goes_on: impl Fn(&[Cell], Cell) -> bool,
    ) -> Vec<Cell> {
        let size = self.rules.size();
        let mut path = vec![pick(size.cells(), random)];
        while path.len() < length {
            let steps =
                (0..9).filter_map(|at| size.step(path[path.len() - 1], at / 3 - 1, at % 3 - 1));
            match steps
                .filter(|&cell| !path.contains(&cell) && goes_on(&path, cell))
                .choose(random)
            {
                Some(cell) => path.push(cell),
                None => break,
            }
        }
        path
    }

    fn rules_of(&self, sort: u8, random: &mut Random) -> Vec<Rule> {
        let size = self.rules.size();
        let length = random.random_range(2..=size.get());
        let is_new =
            |path: &[Cell], cell| path.iter().all(|&it| self.value(it) != self.value(cell));
        let last = |path: &[Cell]| self.value(path[path.len() - 1]);
        let cell = pick(size.cells(), random);
        let rule = match sort {
            0 | 1 => return Vec::new(),
            FIRST_CLUE.. => {
                let kind = RuleKind::ALL[TYPED_KINDS + usize::from(sort - FIRST_CLUE)];
                return Vec::from_iter((0..200).find_map(|_| self.clue(kind, random)));
            }
            2 => Diagonal::Falling.into(),
            3 => Diagonal::Rising.into(),
            4 => DisjointGroups::default().into(),
            5 => Rule::ANTI_KNIGHT,
            6 => Rule::ANTI_KING,
            7 => Unmarked::Consecutive.into(),
            8 => {
                let [two, three] = [2, 3].map(Relation::Ratio);
                let mut dots = pick([vec![two], vec![three], vec![two, three]], random);
                dots.insert(0, Relation::Difference(1));
                return self.all_marks(Unmarked::Double, &dots);
            }
            9 => return self.all_marks(Unmarked::Sum, &[Relation::X, Relation::V]),
            10 => {
                let place = |digit| pick(self.solution.cells_with(digit), random);
                Window::new(size.digits().iter().map(place).collect()).into()
            }
            11 => Window::new(self.walk(length, random, is_new).into_iter().collect()).into(),
            12 => return self.tiling(random),
            13..=15 => {
                let cells = self.walk(length, random, is_new);
                let sum = (sort > 13).then(|| self.total(&cells));
                Cage::new(cells.into_iter().collect(), sum).into()
            }
            16 | 17 => {
                Thermometer::new(self.walk(length, random, |path, it| self.value(it) > last(path)))
                    .into()
            }
            18..=20 => return self.arrow(1 + usize::from(sort == 20), random),
            21 | 22 => {
                let extends = |path: &[Cell], cell| {
                    let is_beside = |&it: &Cell| self.value(it).abs_diff(self.value(cell)) == 1;
                    is_new(path, cell) && path.iter().any(is_beside)
                };
                Renban::new(self.walk(length, random, extends)).into()
            }
            23 | 24 => {
                let gap = if sort == 23 {
                    Whisper::usual_gap(size)
                } else {
                    2
                };
                let path = self.walk(length, random, |path, it| {
                    self.value(it).abs_diff(last(path)) >= gap
                });
                Whisper::new(path, gap).into()
            }
            25..=27 => {
                let other = pick(size.neighbours(cell), random);
                let (a, b) = (self.value(cell), self.value(other));
                let ratio = Relation::Ratio(a.max(b) / a.min(b));
                let relations = [
                    Relation::X,
                    Relation::V,
                    ratio,
                    Relation::Difference(a.abs_diff(b)),
                ];
                return self.mark(cell, other, &relations).into_iter().collect();
            }
            28 if self.value(cell) % 2 == 1 => Allowed::Odd(cell).into(),
            28 => Allowed::Even(cell).into(),
            _ => {
                let others = DigitSet::from_bits(random.random()) & size.digits();
                Allowed::Listed(cell, others.with(self.solution[cell].unwrap())).into()
            }
        };
        vec![rule]
    }

    /// A rule of this kind at a random site, if the solution keeps it.
    fn clue(&self, kind: RuleKind, random: &mut Random) -> Option<Rule> {
        let size = self.rules.size();
        let (cell, length) = (pick(size.cells(), random), random.random_range(2..=7));
        let site = match kind.placement() {
            // The oracle knows no box indexer outside the regions.
            Placement::Cell => Site::on([pick(
                self.rules.regions().iter().copied().choose(random)?,
                random,
            )]),
            Placement::Corner => {
                let square = [(0, 0), (0, 1), (1, 0), (1, 1)];
                let site = Site::on(
                    square
                        .into_iter()
                        .filter_map(|it| size.step(cell, it.0, it.1)),
                );
                let digits = shuffled(site.cells.iter().flat_map(|&it| self.solution[it]), random);
                site.with_digits(digits.take(length - 1))
            }
            Placement::Twins => {
                let cells = self.walk(length, random, |_, _| true);
                let twin =
                    |&it: &Cell| pick(self.solution.cells_with(self.solution[it].unwrap()), random);
                Site::on(cells.clone()).with_others(cells.iter().map(twin))
            }
            Placement::Outside | Placement::Slant => {
                let side = size.get() as isize;
                let (edge, inwards) = pick([(-1, 1), (side, -1)], random);
                let (along, slant) = (pick(-1..=side, random), pick(-1..=1, random));
                match random.random() {
                    true => Site::outside(size, (edge, along), (inwards, slant)),
                    false => Site::outside(size, (along, edge), (slant, inwards)),
                }
            }
            _ => Site::on(self.walk(length, random, |_, _| true)),
        };
        let most = if kind.takes() == Takes::Number {
            256
        } else {
            0
        };
        let rules =
            (0..=most).map_while(|it| Rule::new(kind, site.clone().with_value(it), size).ok());
        rules
            .into_iter()
            .find(|rule| clues::keeps(&self.rules, rule, &self.solution))
    }

    /// The first of `relations` that is true of the two cells.
    fn mark(&self, one: Cell, other: Cell, relations: &[Relation]) -> Option<Rule> {
        let own = DigitSet::only(self.solution[one]?);
        let holds = |relation: &&Relation| {
            relation
                .partners(own)
                .contains(self.solution[other].unwrap())
        };
        Some(Pair::new(one, other, *relations.iter().find(holds)?).into())
    }

    fn all_marks(&self, rule: Unmarked, relations: &[Relation]) -> Vec<Rule> {
        let size = self.rules.size();
        let marks = |cell| {
            size.neighbours(cell)
                .iter()
                .filter_map(move |it| self.mark(cell, it, relations))
        };
        size.cells()
            .iter()
            .flat_map(marks)
            .chain([rule.into()])
            .collect()
    }

    /// Cages that cover the board, as in a killer.
    fn tiling(&self, random: &mut Random) -> Vec<Rule> {
        let (size, mut cages) = (self.rules.size(), Vec::new());
        let mut free = size.cells();
        while let Some(first) = free.first() {
            let mut cells = CellSet::only(first);
            for _ in 0..random.random_range(1..4) {
                let rim: CellSet = cells.iter().map(|cell| size.neighbours(cell)).collect();
                let held = self.solution.digits_in(cells);
                let fresh = (rim & free)
                    .iter()
                    .filter(|&it| !held.contains(self.solution[it].unwrap()));
                cells |= fresh.choose(random).into_iter().collect();
            }
            free -= cells;
            cages.push(Cage::new(cells, Some(self.solution.digits_in(cells).sum() as u16)).into());
        }
        cages
    }

    /// An arrow with a bulb of so many `figures`, if one turns up.
    fn arrow(&self, figures: usize, random: &mut Random) -> Vec<Rule> {
        let attempt = |_| {
            let line = self.walk(figures + 5, random, |_, _| true);
            let bulb: CellSet = line.iter().take(figures).copied().collect();
            let number = bulb
                .iter()
                .fold(0, |number, cell| number * 10 + self.total(&[cell]));
            let end = (figures + 1..=line.len())
                .find(|&end| self.total(&line[figures..end]) == number)?;
            Some(Arrow::new(bulb, line[figures - 1..end].to_vec()).into())
        };
        (0..100).find_map(attempt).into_iter().collect()
    }
}
