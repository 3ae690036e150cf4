//! A step as data.

use std::fmt;
use std::sync::Arc;

use super::board::Board;
use super::link::{Link, Node};
use super::{Rating, Technique, words};
use crate::message;
use crate::puzzle::{Candidate, Cell, CellSet, DigitSet, House, HouseKind, Position, Rule, Size};
use crate::text::{Message, Value};

/// One step of reasoning: what it concludes, and the pattern that proves it.
#[derive(Clone, Debug)]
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
    /// The sets of cells that the text calls A, B, C and so on: almost locked sets.
    pub groups: Vec<CellSet>,
    /// The candidates that make up the pattern.
    pub candidates: Vec<Candidate>,
    /// The inferences between candidates, in the order of the argument.
    pub links: Vec<Link>,
    /// For a fish, those of `houses` that cover the others' places.
    pub covers: Vec<House>,
    /// For a fish, those of `candidates` that are its fins.
    pub fins: Vec<Candidate>,
    /// For a colouring, `candidates` by colour. Each two in turn are opposites.
    pub colours: Vec<Vec<Candidate>>,
    /// The stated rules that take part: a cage, a line, a dot, or one that makes two cells peers.
    pub rules: Vec<Rule>,
    /// Whether it is a forcing chain or a trial in a puzzle with further rules. Its setter is unlikely
    /// to have meant that, so a player may rather be shown a digit.
    pub is_last_resort: bool,
    /// What the text takes for granted that a classic puzzle would not have.
    pub(super) asides: Vec<Message>,
    pub(super) proof: Arc<dyn Proof>,
}

/// One line of a forcing chain.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Consequence {
    /// The line in words.
    pub text: Message,
    /// The candidate that it decides, and whether as true. A contradiction decides none.
    pub claim: Option<(Candidate, bool)>,
}

/// A family's own record of a pattern, put into words only when somebody asks.
pub(super) trait Proof: fmt::Debug + Send + Sync {
    fn focus(&self) -> Focus;

    fn text(&self, step: &Deduction) -> Message;

    /// Whether the pattern is made of rows, columns and boxes, as the technique's usual cue says.
    fn is_regular(&self, step: &Deduction) -> bool {
        (step.houses.iter()).all(|house| house.is_line() || house.kind() == HouseKind::Box)
    }

    /// The pairs of cells that the argument needs to see each other. A cell that is paired with
    /// itself has lost a digit to its own mark.
    fn sightings(&self, step: &Deduction, _: &Board) -> Vec<(Cell, Cell)> {
        let weak = step.links.iter().filter(|link| !link.strong);
        let removals = (step.remove.iter())
            .flat_map(|&lost| step.candidates.iter().map(move |&cause| (cause, lost)));
        let across = |[one, other]: [Node; 2]| {
            (one.candidates()).flat_map(move |from| other.candidates().map(move |to| (from, to)))
        };
        (weak.map(Link::ends).flat_map(across).chain(removals))
            .filter(|(one, other)| one.digit == other.digit && one != other)
            .map(|(one, other)| (one.cell, other.cell))
            .collect()
    }

    /// The candidates of which its text says only that they are gone.
    fn struck(&self) -> Vec<Candidate> {
        Vec::new()
    }

    fn consequences(&self) -> Vec<Consequence> {
        Vec::new()
    }

    /// The cells that must lack these digits for the pattern to stand. Only the patterns that
    /// forcing chains call on need say.
    fn premise(&self) -> (CellSet, DigitSet) {
        (Size::MAX.cells(), DigitSet::ALL)
    }
}

/// Where to send somebody who wants to find a step for themselves.
#[derive(Clone, Debug)]
pub(super) enum Focus {
    Houses(Vec<House>),
    Rule(Rule),
    Cell(Cell),
}

impl Deduction {
    /// A step with nothing filled in, to be completed with struct update syntax.
    pub(super) fn new(technique: Technique, rating: Rating, proof: impl Proof + 'static) -> Self {
        Self {
            technique,
            rating,
            place: Vec::new(),
            remove: Vec::new(),
            houses: Vec::new(),
            cells: CellSet::EMPTY,
            groups: Vec::new(),
            candidates: Vec::new(),
            links: Vec::new(),
            covers: Vec::new(),
            fins: Vec::new(),
            colours: Vec::new(),
            rules: Vec::new(),
            is_last_resort: false,
            asides: Vec::new(),
            proof: Arc::new(proof),
        }
    }

    /// Where to look and with which technique. It gives no digit away.
    pub fn pointer(&self) -> Message {
        let (technique, regular) = (self.technique.name(), self.proof.is_regular(self));
        let pointer = match self.proof.focus() {
            Focus::Houses(houses) => {
                message!(
                    "pointer-in",
                    technique,
                    regular,
                    place = words::houses(&houses)
                )
            }
            Focus::Rule(rule) => {
                message!("pointer-at", technique, regular, rule = rule.phrase())
            }
            Focus::Cell(cell) => message!("pointer-from", technique, regular, cell),
        };
        match self.is_last_resort {
            true => message!("pointer-last-resort", pointer),
            false => pointer,
        }
    }

    /// The cells that [`Deduction::pointer`] speaks of.
    pub fn region(&self) -> CellSet {
        match self.proof.focus() {
            Focus::Houses(houses) => houses.iter().map(House::cells).collect(),
            Focus::Rule(rule) => rule.span(),
            Focus::Cell(cell) => CellSet::only(cell),
        }
    }

    /// Why the step holds, in a few sentences that name its cells.
    pub fn text(&self) -> Message {
        let text = self.proof.text(self);
        if self.asides.is_empty() {
            return text;
        }
        message!(
            "step-with-asides",
            text,
            asides = Value::all(self.asides.iter().cloned())
        )
    }

    /// A forcing chain's argument, a line at a time; empty for other techniques.
    /// Lines refer to one another by number, counting from 1.
    pub fn consequences(&self) -> Vec<Consequence> {
        self.proof.consequences()
    }

    /// Makes the step's placements and removals.
    pub fn apply(&self, position: &mut Position) {
        for &candidate in &self.remove {
            position.strike(candidate);
        }
        for candidate in &self.place {
            position.place(candidate.cell, candidate.digit);
        }
    }

    pub(super) fn apply_to_board(&self, board: &mut Board) {
        self.remove.iter().for_each(|&it| board.strike(it));
        self.place.iter().for_each(|&it| board.place(it));
    }
}

/// Steps are equal when they draw the same conclusion from the same pattern.
impl PartialEq for Deduction {
    fn eq(&self, other: &Self) -> bool {
        (self.technique, self.rating, self.cells) == (other.technique, other.rating, other.cells)
            && (&self.place, &self.remove) == (&other.place, &other.remove)
            && (&self.houses, &self.links) == (&other.houses, &other.links)
            && self.candidates == other.candidates
    }
}

impl Eq for Deduction {}
