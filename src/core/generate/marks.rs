//! Lines and marks that are true of a finished grid, and keep clear of each other.

use rand::seq::{IteratorRandom, SliceRandom};

use super::Random;
use crate::puzzle::{
    Arrow, Cell, CellSet, Digit, DigitSet, Grid, Pair, Relation, Renban, Rule, Thermometer, Whisper,
};

/// Each line is the longest of this many tries.
const TRIES: usize = 24;
const STRAIGHT: [(isize, isize); 4] = [(0, 1), (1, 0), (0, -1), (-1, 0)];
const SLANTED: [(isize, isize); 4] = [(1, 1), (1, -1), (-1, -1), (-1, 1)];

fn value(solution: &Grid, cell: Cell) -> usize {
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
