//! Which rule some digits break, where, and why.

use super::{Cell, CellSet, Digit, DigitSet, Fault, Grid, House, Rule, Rules};
use crate::message;
use crate::text::Message;

/// A rule that the digits on a board break.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Breach<'a> {
    /// Which, and how.
    pub cause: Cause<'a>,
    /// The filled cells at fault. A rule that no digits could keep may have none.
    pub cells: CellSet,
}

/// The rule behind a [`Breach`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Cause<'a> {
    /// The digit is twice in a house.
    House(House, Digit),
    /// The digit is twice where this rule forbids that.
    Repeat(&'a Rule, Digit),
    /// The digits do not keep this rule about their values.
    Fault(&'a Rule, Fault),
}

impl Breach<'_> {
    /// What is wrong, in a sentence: `The cage comes to more than 15.`
    pub fn reason(&self) -> Message {
        self.words(false)
    }

    /// The same, of a digit that is only being tried: `The cage would pass 15.`
    pub fn objection(&self) -> Message {
        self.words(true)
    }

    fn words(&self, would: bool) -> Message {
        match self.cause {
            Cause::House(house, digit) => message!("breach-house", house, digit),
            Cause::Repeat(rule, digit) if let Some(repeat) = rule.kind().0.repeat => repeat(digit),
            Cause::Fault(rule, fault) if let Some(reason) = rule.kind().0.reason => {
                reason(&rule.site(), fault, would)
            }
            Cause::Repeat(rule, _) | Cause::Fault(rule, _) => {
                message!("breach-clue", rule = rule.phrase(), would)
            }
        }
    }

    /// The cells to mark so as to show the rule: the house, the cage or the line, or else those at
    /// fault.
    pub fn extent(&self) -> CellSet {
        match self.cause {
            Cause::House(house, _) => house.cells(),
            Cause::Repeat(rule, _) | Cause::Fault(rule, _) => rule.span() | self.cells,
        }
    }
}

impl Rules {
    /// Everything that `grid` breaks at a glance: first repeats, in row order, then other rules.
    /// A full grid with no breach is a solution.
    pub fn breaches<'a>(&'a self, grid: &Grid) -> impl Iterator<Item = Breach<'a>> {
        let mut later = [CellSet::EMPTY; Digit::COUNT];
        (grid.iter()).for_each(|(cell, digit)| later[digit.index()].insert(cell));
        let repeats = grid.iter().flat_map(move |(cell, digit)| {
            later[digit.index()].remove(cell);
            let twins = (self.peers(cell) & later[digit.index()]).iter();
            twins.filter_map(move |twin| self.repeat(cell, twin, digit))
        });
        repeats.chain(self.faults(grid, self.size().cells()))
    }

    /// Whether `grid` is full and keeps every rule.
    pub fn is_solved_by(&self, grid: &Grid) -> bool {
        grid.size() == self.size() && grid.is_full() && self.breaches(grid).next().is_none()
    }

    /// The first rule that `digit` would break in `cell`, whatever that holds now: a house in the
    /// order of [`Rules::houses`], then another repeat, then any other rule.
    pub fn objection(&self, grid: &Grid, cell: Cell, digit: Digit) -> Option<Breach<'_>> {
        let twins = self.peers(cell) & grid.cells_with(digit);
        let mut in_houses = self.houses_at(cell).iter();
        let in_house = in_houses.find_map(|house| (house.cells() & twins).first());
        if let Some(twin) = in_house.or(twins.first()) {
            return self.repeat(cell, twin, digit);
        }
        let mut tried = *grid;
        tried[cell] = Some(digit);
        self.faults(&tried, CellSet::only(cell)).next()
    }

    /// The digits to which there is no [objection](Rules::objection) in `cell`.
    pub fn fitting(&self, grid: &Grid, cell: Cell) -> DigitSet {
        let mut tried = *grid;
        let fits = |&digit: &Digit| {
            tried[cell] = Some(digit);
            self.faults(&tried, CellSet::only(cell)).next().is_none()
        };
        let unseen = self.allowed(cell) - grid.digits_in(self.peers(cell));
        unseen.iter().filter(fits).collect()
    }

    /// The breach that `digit` in both of two cells makes, if they are peers.
    pub fn repeat(&self, one: Cell, other: Cell, digit: Digit) -> Option<Breach<'_>> {
        let cells = CellSet::only(one).with(other);
        let rule = || self.groups().iter().find(|it| cells.is_subset(it.1));
        let mut houses = self.houses_at(one).iter();
        let cause = match houses.find(|house| house.cells().contains(other)) {
            Some(&house) => Cause::House(house, digit),
            None => Cause::Repeat(&self.stated()[rule()?.0], digit),
        };
        Some(Breach { cause, cells })
    }

    /// The faults in the scopes that meet `cells`.
    fn faults<'a>(&'a self, grid: &Grid, cells: CellSet) -> impl Iterator<Item = Breach<'a>> {
        let scopes = (self.scopes().iter()).filter(move |scope| scope.cells.meets(cells));
        scopes.filter_map(move |scope| {
            let (fault, at) = self.fault(scope, grid)?;
            Some(Breach {
                cause: Cause::Fault(&self.stated()[scope.rule], fault),
                cells: at.iter().filter(|&cell| grid[cell].is_some()).collect(),
            })
        })
    }
}
