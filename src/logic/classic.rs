//! Steps and ratings in the 9 x 9 types at the top of the crate.

use std::task::Poll;

use super::{Family, Grade, Rating, Technique, any};
use crate::budget::Budget;
use crate::{Candidate, CellSet, Grid, House, Position, puzzle};

/// One step of reasoning: what it concludes, and the pattern that proves it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Deduction {
    /// The technique used.
    pub technique: Technique,
    /// How hard the step is.
    pub rating: Rating,
    /// The digits that it places.
    pub place: Vec<Candidate>,
    /// The candidates that it rules out.
    pub remove: Vec<Candidate>,
    /// The houses that the pattern lies in.
    pub houses: Vec<House>,
    /// The pattern's cells. For a single, the filled cells that do the ruling out.
    pub cells: CellSet,
    /// The sets of cells that the text calls A, B and C, if it names any.
    pub groups: Vec<CellSet>,
    /// The candidates that make up the pattern.
    pub candidates: Vec<Candidate>,
    /// The inferences between candidates, in the order of the argument.
    pub links: Vec<Link>,
    general: Box<any::Deduction>,
}

/// An inference from one candidate to another.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Link {
    /// The candidate argued from.
    pub from: Candidate,
    /// The candidate argued to.
    pub to: Candidate,
    /// Strong: `from` being false makes `to` true. Weak: `from` being true makes `to` false.
    pub strong: bool,
}

/// One line of a forcing chain.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Consequence {
    /// The line in words.
    pub text: String,
    /// The candidate that it decides, and whether as true. A contradiction decides none.
    pub claim: Option<(Candidate, bool)>,
}

impl Deduction {
    fn new(step: any::Deduction) -> Self {
        let narrow = |all: &[puzzle::Candidate]| all.iter().filter_map(|it| it.classic()).collect();
        let link = |link: &any::Link| {
            Some(Link {
                from: link.from.classic()?,
                to: link.to.classic()?,
                strong: link.strong,
            })
        };
        Self {
            technique: step.technique,
            rating: step.rating,
            place: narrow(&step.place),
            remove: narrow(&step.remove),
            houses: step.houses.iter().filter_map(|it| it.classic()).collect(),
            cells: step.cells.classic(),
            groups: step.groups.iter().map(|it| it.classic()).collect(),
            candidates: narrow(&step.candidates),
            links: step.links.iter().filter_map(link).collect(),
            general: Box::new(step),
        }
    }

    /// Where to look and with which technique. It gives no digit away.
    pub fn pointer(&self) -> String {
        self.general.pointer().to_string()
    }

    /// The cells that [`Deduction::pointer`] speaks of.
    pub fn region(&self) -> CellSet {
        self.general.region().classic()
    }

    /// Why the step holds, in a few sentences that name its cells.
    pub fn text(&self) -> String {
        self.general.text().to_string()
    }

    /// A forcing chain's argument, a line at a time; empty for other techniques.
    /// Lines refer to one another by number, counting from 1.
    pub fn consequences(&self) -> Vec<Consequence> {
        let line = |line: any::Consequence| Consequence {
            text: line.text.to_string(),
            claim: line
                .claim
                .and_then(|(it, holds)| Some((it.classic()?, holds))),
        };
        self.general.consequences().into_iter().map(line).collect()
    }

    /// Makes the step's placements and removals.
    pub fn apply(&self, position: &mut Position) {
        self.remove.iter().for_each(|&it| position.strike(it));
        self.place
            .iter()
            .for_each(|it| position.place(it.cell, it.digit));
    }
}

/// Which steps to offer. The default is safe on any grid, and keeps to the rating scale's order.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Options {
    /// The givens are known to have one solution, which allows the uniqueness techniques.
    pub unique: bool,
    /// Offer a naked single before any direct pattern, as a beginner would find them.
    pub beginner_order: bool,
}

impl From<Options> for any::Options {
    fn from(
        Options {
            unique,
            beginner_order,
        }: Options,
    ) -> Self {
        Self::default()
            .with_unique(unique)
            .with_beginner_order(beginner_order)
    }
}

/// A resumable search for the easiest step, and the shortest of its kind. Drop it to cancel.
#[derive(Debug)]
pub struct Finder(any::Finder);

impl Finder {
    /// A search of `position` that has done no work yet.
    pub fn new(position: &Position, options: Options) -> Self {
        Self(any::Finder::new(&position.into(), options.into()))
    }

    /// Works for up to about a millisecond. The result is `None` if the grid is full or plainly
    /// broken, or if every candidate left is part of some solution. It is given once.
    pub fn work(&mut self) -> Poll<Option<Deduction>> {
        self.0.work().map(|step| step.map(Deduction::new))
    }
}

/// The easiest step, and the shortest of its kind: a [`Finder`] run to its end.
pub fn next_step(position: &Position, options: Options) -> Option<Deduction> {
    any::next_step(&position.into(), options.into()).map(Deduction::new)
}

/// Every step open in `position`, the easiest first, with the shortest proof of each conclusion
/// that each technique reaches. Forcing chains are listed only if nothing else is open.
pub fn all_steps(position: &Position, options: Options) -> Vec<Deduction> {
    let steps = any::all_steps(&position.into(), options.into());
    steps.into_iter().map(Deduction::new).collect()
}

/// The steps of one family, as [`all_steps`] would list them if there were no other family.
pub fn family_steps(position: &Position, options: Options, family: Family) -> Vec<Deduction> {
    let steps = any::family_steps(&position.into(), options.into(), family);
    steps.into_iter().map(Deduction::new).collect()
}

/// A resumable [`rate`].
#[derive(Debug)]
pub struct Rater(any::Rater);

impl Rater {
    /// Checks that `puzzle` has one solution, and gets ready to rate it.
    pub fn new(puzzle: &Grid) -> Self {
        Self(any::Rater::new(&(*puzzle).into()))
    }

    /// For a puzzle known to have one solution. Gives up if it rates above `ceiling`.
    pub(crate) fn up_to(puzzle: &Grid, ceiling: Rating) -> Self {
        Self(any::Rater::up_to(&(*puzzle).into(), ceiling))
    }

    /// Works for up to about a millisecond. The result is `None` without a unique solution.
    pub fn work(&mut self) -> Poll<Option<Grade>> {
        self.0.work()
    }

    pub(crate) fn advance(&mut self, budget: &mut Budget) -> Poll<Option<Grade>> {
        self.0.advance(budget)
    }
}

/// The puzzle's grade, or `None` unless it has exactly one solution.
pub fn rate(puzzle: &Grid) -> Option<Grade> {
    any::rate(&(*puzzle).into())
}
