//! Sorting digits into low and high, or into odd and even, and counting each sort in a house.

use super::bonds::{Bond, drawn};
use super::prelude::*;
use crate::puzzle::{Candidates, Primitive, Scope, Size};

/// A house whose digits of one sort are all taken.
pub const COUNTED: Rating = Rating(40);
/// The same after trying a sort in one cell.
const SUPPOSED: Rating = Rating(44);

/// The digits of one sort.
#[derive(Clone, Copy, PartialEq)]
struct Class {
    name: &'static str,
    digits: DigitSet,
}

impl Class {
    /// On a board of odd size, the middle digit is neither.
    fn low_and_high(size: Size) -> [Self; 2] {
        let (last, half) = (size.get() as i32, size.get() as i32 / 2);
        [("low", 1, half), ("high", last - half + 1, last)].map(|(name, from, to)| Self {
            name,
            digits: DigitSet::between(from, to),
        })
    }

    fn odd_and_even(size: Size) -> [Self; 2] {
        [("odd", 0), ("even", 1)].map(|(name, first)| Self {
            name,
            digits: size.digits().iter().skip(first).step_by(2).collect(),
        })
    }

    fn one(self) -> Message {
        message!("class-one", class = self.name)
    }

    fn all(self) -> Message {
        let (count, digits) = (self.digits.len(), words::choice(self.digits));
        message!("class-all", class = self.name, count, digits)
    }
}

/// That a line's digits go low and high by turns, if its gap makes them.
pub fn alternation(board: &Board, scope: &Scope) -> Option<Message> {
    let rules = board.rules();
    let (Rule::Whisper(_), Primitive::Pairs(pairs)) =
        (&rules.stated()[scope.rule], rules.primitive(scope))
    else {
        return None;
    };
    let [low, high] = Class::low_and_high(board.size()).map(|it| it.digits);
    let alternates = |digit| match (low.contains(digit), high.contains(digit)) {
        (true, _) => pairs.after(digit).is_subset(high),
        (_, true) => pairs.after(digit).is_subset(low),
        _ => pairs.after(digit).is_empty(),
    };
    (board.digits().all(alternates)).then(|| {
        let [low, high] = [low, high].map(words::choice);
        message!("whisper-turns", low, high)
    })
}

/// One cell that is low or high settles which of the two each cell of its whisper line is.
pub fn by_turns(board: &Board, steps: &mut Steps) {
    let classes = Class::low_and_high(board.size());
    for scope in board.rules().scopes() {
        let rule @ Rule::Whisper(line) = &board.rules().stated()[scope.rule] else {
            continue;
        };
        let settled = line.path.iter().enumerate().find_map(|(at, &cell)| {
            let is_own = |it: &Class| board.possible(cell).is_subset(it.digits);
            Some((at, cell, classes.iter().position(is_own)?))
        });
        let Some((start, cell, side)) = settled else {
            continue;
        };
        let allowed = |cell| {
            let visits = line.path.iter().enumerate().filter(|it| *it.1 == cell);
            visits.fold(DigitSet::ALL, |left, (at, _)| {
                left & classes[(side + start + at) % 2].digits
            })
        };
        let is_narrowed = |&cell: &Cell| !board.candidates(cell).is_subset(allowed(cell));
        // A single neighbour is plainer as a pair.
        if scope.cells.iter().filter(is_narrowed).count() > 1
            && let Some(turns) = alternation(board, scope)
        {
            let words = move |rule| {
                let (turns, cell, class) = (turns.clone(), words::cell(cell), classes[side].one());
                message!("class-by-turns", turns, rule, cell, class)
            };
            let finding = Finding::new(board, Technique::HighAndLow, scope.cells).foremost();
            finding.narrow(steps, allowed, || Reason::of(rule, words));
        }
    }
}

/// At least `count` of a house's digits of some class are in `cells`, by `rule`.
#[derive(Clone, Copy)]
struct Share<'a> {
    rule: &'a Rule,
    cells: CellSet,
    count: usize,
}

/// Who takes the digits of a class in a house.
struct Census<'a> {
    house: House,
    /// The cells that can hold no other.
    sure: CellSet,
    shares: Vec<Share<'a>>,
}

impl<'a> Census<'a> {
    fn new(
        board: &'a Board,
        bonds: &[Bond<'a>],
        known: &Candidates,
        house: House,
        class: Class,
    ) -> Self {
        let is_sure = |&cell: &Cell| known[cell].is_subset(class.digits);
        let sure: CellSet = house.cells().iter().filter(is_sure).collect();
        let (mut free, mut shares) = ((house.cells() & board.empty()) - sure, Vec::new());
        for scope in board.rules().scopes() {
            let cells = scope.cells & free;
            if !cells.has_more_than(1) {
                continue;
            }
            let held = |digits: DigitSet| (digits & class.digits).len();
            let least = match board.rules().primitive(scope) {
                Primitive::Run(run) => run.open_runs(known).map(held).min(),
                Primitive::Total(total) => total.plausible_combinations(known).map(held).min(),
                _ => continue,
            };
            let elsewhere = (scope.cells - cells)
                .iter()
                .filter(|&it| held(known[it]) > 0);
            if let count @ 1.. = least.unwrap_or(0).saturating_sub(elsewhere.count()) {
                let rule = &board.rules().stated()[scope.rule];
                shares.push(Share { rule, cells, count });
                free -= cells;
            }
        }
        for bond in bonds {
            let [one, other] = bond.cells;
            if free.contains(one)
                && free.contains(other)
                && (bond.partners(board, known[one] - class.digits) & known[other])
                    .is_subset(class.digits)
            {
                let (rule, cells, count) = (bond.rule, CellSet::from_iter(bond.cells), 1);
                shares.push(Share { rule, cells, count });
                free -= cells;
            }
        }
        Self {
            house,
            sure,
            shares,
        }
    }

    fn count(&self) -> usize {
        self.sure.len() + self.shares.iter().map(|it| it.count).sum::<usize>()
    }

    fn cells(&self) -> CellSet {
        self.sure | self.shares.iter().map(|it| it.cells).collect()
    }

    /// `words` is given the statements of the rules, and the list of who takes how many.
    fn reason(
        &self,
        board: &Board,
        mut rules: Vec<&'a Rule>,
        words: impl Fn(Value, Value) -> Message + Send + Sync + 'static,
    ) -> Reason {
        rules.extend(self.shares.iter().map(|it| it.rule));
        let statements = statements(board, &rules);
        let sure = (!self.sure.is_empty()).then(|| {
            let (count, cells) = (self.sure.len(), words::short(self.sure));
            message!("class-sure", count, cells)
        });
        let share = |it: &Share| {
            let (count, cells) = (it.count, words::short(it.cells));
            message!("class-share", count, cells)
        };
        let shares = words::clauses(sure.into_iter().chain(self.shares.iter().map(share)));
        let words = move || words(statements.clone(), shares.clone());
        Reason::new(Focus::Houses(vec![self.house]), words).with_rules(rules)
    }
}

/// Counts low and high digits, or for [`Technique::Parity`] odd and even ones.
pub fn task(board: &Board, technique: Technique) -> Task {
    let classes = match technique {
        Technique::Parity => Class::odd_and_even(board.size()),
        _ => Class::low_and_high(board.size()),
    };
    let bonded: CellSet = drawn(board).flat_map(|it| it.cells).collect();
    let pieces = (bonded & board.empty()).iter().map(Some);
    let known = board.possibilities();
    for_each(
        [None].into_iter().chain(pieces),
        move |piece, board, steps, budget| {
            let bonds = Vec::from_iter(drawn(board));
            let count = Count {
                board,
                technique,
                classes,
                bonds,
            };
            budget.spend(if piece.is_none() { 40 } else { 5 });
            for class in classes {
                match piece {
                    None => count.taken(&known, class, steps),
                    Some(cell) => count.supposed(known.clone(), cell, class, steps),
                }
            }
        },
    )
}

struct Count<'a> {
    board: &'a Board,
    technique: Technique,
    classes: [Class; 2],
    bonds: Vec<Bond<'a>>,
}

impl Count<'_> {
    fn taken(&self, known: &Candidates, class: Class, steps: &mut Steps) {
        let board = self.board;
        for &house in board.regions_first() {
            let census = Census::new(board, &self.bonds, known, house, class);
            if census.shares.is_empty() || census.count() != class.digits.len() {
                continue;
            }
            let takers = census.cells();
            let allowed = |cell| match takers.contains(cell) {
                true => DigitSet::ALL,
                false => !class.digits,
            };
            let finding = Finding::new(board, self.technique, house.cells()).rated(COUNTED);
            finding.narrow(steps, allowed, || {
                census.reason(board, Vec::new(), move |statements, shares| {
                    message!("class-taken", statements, house, all = class.all(), shares)
                })
            });
        }
    }

    fn supposed(&self, mut known: Candidates, cell: Cell, class: Class, steps: &mut Steps) {
        let board = self.board;
        if !steps.wants(SUPPOSED, 0)
            || known[cell].is_subset(class.digits)
            || !known.keep(cell, class.digits)
        {
            return;
        }
        // The cells that it puts in each class, and the rules that it goes by.
        let (mut sorted, mut rules) = ([CellSet::EMPTY; 2], Vec::new());
        let mut waiting = vec![cell];
        while let Some(from) = waiting.pop() {
            for (bond, to) in (self.bonds.iter()).filter_map(|it| Some((it, it.across(from)?))) {
                let left = bond.partners(board, known[from]) & known[to];
                let is_news =
                    |it: &Class| left.is_subset(it.digits) && !known[to].is_subset(it.digits);
                if let Some(side) = self.classes.iter().position(is_news)
                    && !left.is_empty()
                {
                    known[to] &= self.classes[side].digits;
                    sorted[side].insert(to);
                    rules.push(bond.rule);
                    waiting.push(to);
                }
            }
        }
        for (crowded, newcomers) in self.classes.into_iter().zip(sorted) {
            let houses = board
                .regions_first()
                .filter(|it| it.cells().meets(newcomers));
            for &house in houses {
                let census = Census::new(board, &self.bonds, &known, house, crowded);
                if census.count() <= crowded.digits.len() {
                    continue;
                }
                let allowed = |it| {
                    if it == cell {
                        !class.digits
                    } else {
                        DigitSet::ALL
                    }
                };
                let finding = Finding::new(board, self.technique, census.cells().with(cell));
                finding.rated(SUPPOSED).narrow(steps, allowed, || {
                    let followers = newcomers & house.cells();
                    census.reason(board, rules.clone(), move |statements, shares| {
                        let (cell, cells) = (words::cell(cell), words::short(followers));
                        let (class, other, all) = (class.one(), crowded.one(), crowded.all());
                        message!(
                            "class-crowded",
                            statements,
                            cell,
                            class,
                            other,
                            cells,
                            house,
                            all,
                            shares
                        )
                    })
                });
            }
        }
    }
}
