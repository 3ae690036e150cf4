//! Lines and marks that are true of a finished grid, and keep clear of each other.

use rand::RngExt;
use rand::seq::{IteratorRandom, SliceRandom};

use super::Random;
use crate::logic::Level;
use crate::puzzle::{
    Arrow, Cell, CellSet, Digit, DigitSet, Grid, Pair, Relation, Renban, Rule, RuleKind, Site,
    Thermometer, Whisper,
};

/// Each line is the longest of this many tries.
const TRIES: usize = 24;
const STRAIGHT: [(isize, isize); 4] = [(0, 1), (1, 0), (0, -1), (-1, 0)];
const SLANTED: [(isize, isize); 4] = [(1, 1), (1, -1), (-1, -1), (-1, 1)];

pub(super) fn value(solution: &Grid, cell: Cell) -> usize {
    solution[cell].map_or(0, Digit::get).into()
}

pub(super) struct Pen<'a> {
    solution: &'a Grid,
    /// The cells that lines run through.
    taken: CellSet,
}

impl<'a> Pen<'a> {
    pub fn new(solution: &'a Grid) -> Self {
        let taken = CellSet::EMPTY;
        Self { solution, taken }
    }

    /// A thermometer of three cells or more, which runs along rows and columns.
    pub fn thermometer(&mut self, random: &mut Random) -> Option<Rule> {
        let (solution, longest) = (self.solution, self.solution.size().get() * 2 / 3);
        let rises = |path: &[Cell], next| {
            // Small steps leave room to go on.
            let rise = |&last| value(solution, next).checked_sub(value(solution, last));
            path.len() < longest && path.last().and_then(rise).is_some_and(|rise| rise <= 4)
        };
        Some(Thermometer::new(self.line(&[STRAIGHT], rises, random)?).into())
    }

    /// A renban of three to five cells.
    pub fn renban(&mut self, random: &mut Random) -> Option<Rule> {
        let solution = self.solution;
        let extends_run = |path: &[Cell], next| {
            let run: DigitSet = path.iter().filter_map(|&it| solution[it]).collect();
            let ends = Relation::Difference(1).partners(run) - run;
            path.len() < 5 && solution[next].is_some_and(|it| ends.contains(it))
        };
        Some(Renban::new(self.line(&[STRAIGHT, SLANTED], extends_run, random)?).into())
    }

    /// A whisper of three to six cells.
    pub fn whisper(&mut self, random: &mut Random) -> Option<Rule> {
        let (solution, gap) = (self.solution, Whisper::usual_gap(self.solution.size()));
        let leaps = |path: &[Cell], next| {
            let leap = |&last| value(solution, next).abs_diff(value(solution, last));
            path.len() < 6 && path.last().is_some_and(|it| leap(it) >= gap.into())
        };
        Some(Whisper::new(self.line(&[STRAIGHT, SLANTED], leaps, random)?, gap).into())
    }

    /// An arrow that adds up two or three cells.
    pub fn arrow(&mut self, random: &mut Random) -> Option<Rule> {
        let value = |cell| value(self.solution, cell);
        let shaft = |path: &[Cell]| path[1..].iter().map(|&it| value(it)).sum::<usize>();
        let stays_under = |path: &[Cell], next| {
            let room = value(path[0]) - shaft(path) - usize::from(path.len() == 1);
            path.len() < 4 && value(next) <= room
        };
        let paths =
            (0..2 * TRIES).filter_map(|_| self.walk(&[STRAIGHT, SLANTED], stays_under, random));
        let path = paths
            .filter(|path| shaft(path) == value(path[0]))
            .max_by_key(Vec::len)?;
        self.taken |= path.iter().copied().collect();
        Some(Arrow::new(CellSet::only(path[0]), path).into())
    }

    /// A region sum line of three to seven cells, which comes to each of its regions once.
    pub fn region_sum(&mut self, regions: &[CellSet], random: &mut Random) -> Option<Rule> {
        let solution = self.solution;
        let region = |cell: Cell| regions.iter().position(|it| it.contains(cell));
        let sums = |path: &[Cell]| -> Vec<usize> {
            let runs = path.chunk_by(|&one, &next| region(one) == region(next));
            runs.map(|run| run.iter().map(|&it| value(solution, it)).sum())
                .collect()
        };
        let keeps_level = |path: &[Cell], next| {
            let (sums, more) = (sums(path), value(solution, next));
            let (goal, own) = (sums[0], sums[sums.len() - 1]);
            let fits = match region(next) == region(path[path.len() - 1]) {
                true if sums.len() == 1 => path.len() < 3,
                true => own + more <= goal,
                false => {
                    own == goal && more <= goal && path.iter().all(|&it| region(it) != region(next))
                }
            };
            fits && path.len() < 7
        };
        let paths =
            (0..4 * TRIES).filter_map(|_| self.walk(&[STRAIGHT, SLANTED], keeps_level, random));
        let is_level =
            |path: &Vec<Cell>| matches!(sums(path)[..], [first, .., last] if first == last);
        let path = paths
            .filter(|it| it.len() >= 3)
            .filter(is_level)
            .max_by_key(Vec::len)?;
        self.taken |= path.iter().copied().collect();
        Rule::new(RuleKind::REGION_SUM, Site::on(path), solution.size()).ok()
    }

    /// Up to `count` quadruples that share no edge, on corners that no line crosses. Above the easy
    /// level some show fewer than four digits.
    pub fn quadruples(&self, count: usize, level: Option<Level>, random: &mut Random) -> Vec<Rule> {
        let size = self.solution.size();
        let mut corners: Vec<_> = CellSet::block(0, 0, size.get() - 1, size.get() - 1)
            .iter()
            .collect();
        corners.shuffle(random);
        let mut rules: Vec<Rule> = Vec::new();
        for corner in corners {
            let cells = CellSet::block(corner.row(), corner.column(), 2, 2);
            let site = Site::on(cells);
            let is_crossed = [[0, 3], [1, 2]]
                .iter()
                .any(|ends| ends.iter().all(|&at| self.taken.contains(site.cells[at])));
            if rules.len() < count
                && !is_crossed
                && rules.iter().all(|it| (it.cells() & cells).len() < 2)
            {
                let mut digits: Vec<_> = cells.iter().filter_map(|it| self.solution[it]).collect();
                digits.shuffle(random);
                if level != Some(Level::Easy) {
                    digits.truncate(random.random_range(2..=5_u8).into());
                }
                rules.extend(Rule::new(
                    RuleKind::QUADRUPLE,
                    site.with_digits(digits),
                    size,
                ));
            }
        }
        rules
    }

    /// Every mark of these sorts that could be drawn clear of the lines, in random order.
    pub fn pairs(&self, relations: [Relation; 2], random: &mut Random) -> Vec<Rule> {
        let size = self.solution.size();
        let pair = |one: Cell, other: Cell| {
            let is_clear = one < other && !CellSet::only(one).with(other).is_subset(self.taken);
            let (own, digit) = (DigitSet::only(self.solution[one]?), self.solution[other]?);
            let mut relations = relations.into_iter();
            let relation = relations.find(|it| is_clear && it.partners(own).contains(digit))?;
            Some(Pair::new(one, other, relation).into())
        };
        let around =
            |cell| (size.neighbours(cell).iter()).filter_map(move |other| pair(cell, other));
        let mut pairs: Vec<_> = size.cells().iter().flat_map(around).collect();
        pairs.shuffle(random);
        pairs
    }

    /// Takes the longest of several walks, if it has three cells or more.
    fn line(
        &mut self,
        steps: &[[(isize, isize); 4]],
        goes_on: impl Fn(&[Cell], Cell) -> bool,
        random: &mut Random,
    ) -> Option<Vec<Cell>> {
        let paths = (0..TRIES).filter_map(|_| self.walk(steps, &goes_on, random));
        let path = paths.filter(|path| path.len() >= 3).max_by_key(Vec::len)?;
        self.taken |= path.iter().copied().collect();
        Some(path)
    }

    /// A line from a free cell, for as long as `goes_on` lets it. It crosses no line, and never
    /// turns back on itself.
    fn walk(
        &self,
        steps: &[[(isize, isize); 4]],
        goes_on: impl Fn(&[Cell], Cell) -> bool,
        random: &mut Random,
    ) -> Option<Vec<Cell>> {
        let size = self.solution.size();
        let mut last = (size.cells() - self.taken).iter().choose(random)?;
        let (mut path, mut taken, mut heading) = (vec![last], self.taken.with(last), (0, 0));
        loop {
            let is_taken = |down, right| {
                size.step(last, down, right)
                    .is_none_or(|it| taken.contains(it))
            };
            let open = steps.as_flattened().iter().filter_map(|&(down, right)| {
                let next = size
                    .step(last, down, right)
                    .filter(|&it| !taken.contains(it))?;
                let may_cross = is_taken(down, 0) && is_taken(0, right);
                let turns_back = down * heading.0 + right * heading.1 < 0;
                (!may_cross && !turns_back && goes_on(&path, next)).then_some((next, (down, right)))
            });
            let Some(step) = open.choose(random) else {
                return Some(path);
            };
            (last, heading) = step;
            path.push(last);
            taken.insert(last);
        }
    }
}
