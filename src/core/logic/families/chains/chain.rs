//! A finished chain: what it proves, and how it is drawn and told.

use super::kind::{Kind, Shape};
use crate::logic::families::als::{self, Als};
use crate::logic::families::prelude::*;

#[derive(Debug)]
pub struct Chain {
    pub kind: Kind,
    pub shape: Shape,
    /// Joined by a strong link, a weak one, and so on to a last strong one.
    pub nodes: Vec<Node>,
    /// For each strong link, the almost locked set that it lies in, if any.
    pub sets: Vec<Option<Als>>,
}

impl Chain {
    pub fn new(kind: Kind, shape: Shape) -> Self {
        Self {
            kind,
            shape,
            nodes: Vec::new(),
            sets: Vec::new(),
        }
    }

    pub fn cells(&self) -> CellSet {
        let in_sets = self.sets.iter().flatten().map(|set| set.cells);
        (self.nodes.iter().map(|it| it.cells).chain(in_sets)).collect()
    }

    /// The sets that the text names.
    fn named_sets(&self) -> Vec<Als> {
        self.sets.iter().flatten().copied().collect()
    }

    /// The candidates that are false both if the first node is true and if the last is.
    pub fn removals(&self, board: &Board) -> Vec<Candidate> {
        let (last, is_loop) = (self.sets.len() - 1, self.shape == Shape::Loop);
        let [one, other] = [0, 1].map(|side| {
            let mut rivals = CandidateSet::default();
            for link in (0..=last).filter(|&link| is_loop || link == side * last) {
                let [held, denied] = [side, 1 - side].map(|end| self.nodes[2 * link + end]);
                match &self.sets[link] {
                    Some(set) if is_loop || self.kind == Kind::Sets => {
                        for node in set.nodes(board).into_iter().filter(|&it| it != denied) {
                            rivals.add_rivals_of(board, node);
                        }
                    }
                    _ => rivals.add_rivals_of(board, held),
                }
            }
            rivals
        });
        let mut remove = one.shared_with(&other, board);
        if self.shape == Shape::Returning {
            // Placing the digit will strike it from the cell's peers.
            remove.retain(|it| self.nodes[0].cells.contains(it.cell));
        }
        if self.kind == Kind::Sets && !is_loop {
            // Its argument speaks only of the digits that both end sets would hold.
            let held = |link: usize, spare: Node| {
                self.sets[link].map_or(DigitSet::EMPTY, |set| set.digits.without(spare.digit))
            };
            let shared = held(0, self.nodes[1]) & held(last, self.nodes[2 * last]);
            let is_seen = |it: &Candidate, link: usize| {
                self.sets[link].is_some_and(|set| set.exposed(it.digit).contains(it.cell))
            };
            remove.retain(|it| shared.contains(it.digit) && is_seen(it, 0) && is_seen(it, last));
        }
        remove
    }

    pub fn deduction(self, rating: Rating, remove: Vec<Candidate>) -> Deduction {
        let (start, end) = (self.nodes[0], self.nodes[self.nodes.len() - 1]);
        let mut links = Link::alternating(&self.nodes);
        if self.shape == Shape::Loop {
            links.push(Link::weak(end, start));
        }
        let returns = self.shape == Shape::Returning;
        let nodes = self.nodes[usize::from(returns)..].iter();
        Deduction {
            place: start.candidates().filter(|_| returns).collect(),
            remove,
            cells: self.cells(),
            groups: self.sets.iter().flatten().map(|set| set.cells).collect(),
            candidates: nodes.flat_map(|it| it.candidates()).collect(),
            links,
            ..Deduction::new(self.kind.technique(), rating, self)
        }
    }

    /// What follows from the first node being false.
    fn steps(&self) -> Message {
        let (cell, digit) = (words::group(self.nodes[0].cells), self.nodes[0].digit);
        if self.kind == Kind::Xy {
            let held = self.nodes.iter().skip(1).step_by(2);
            let chain = words::arrows(held.map(|it| words::claim(it.cells, it.digit, true)));
            return message!("chain-of-cells", cell, digit, chain);
        }
        let chain = words::chain(self.nodes.iter().map(|it| (it.cells, it.digit)));
        let chain = message!("chain-of-links", cell, digit, chain);
        match &self.named_sets()[..] {
            [] => chain,
            sets => {
                let (groups, count) = (als::describe(sets), sets.len());
                message!("chain-through-sets", groups, count, chain)
            }
        }
    }
}

impl Proof for Chain {
    fn focus(&self) -> Focus {
        Focus::Cell(self.nodes[0].leader().cell)
    }

    fn text(&self, step: &Deduction) -> Message {
        let (start, end) = (self.nodes[0], self.nodes[self.nodes.len() - 1]);
        let [first, last] = [start, end].map(|it| words::claim(it.cells, it.digit, true));
        let (chain, removal) = (self.steps(), words::removal(&step.remove));
        let ends = start.cells | end.cells;
        match self.shape {
            Shape::Open if self.kind == Kind::Sets => {
                let removed =
                    Value::all(step.remove.iter().map(|it| it.digit).collect::<DigitSet>());
                let [one, other] = [1, self.nodes.len() - 2].map(|it| self.nodes[it].digit);
                let letter = String::from_iter(('A'..).nth(self.sets.len() - 1));
                let seen = message!("seen-both-sets", removed = removed.clone());
                let removal = words::removal_seeing(&step.remove, seen);
                message!("chain-of-sets", chain, one, other, letter, removed, removal)
            }
            Shape::Open if start.digit == end.digit => {
                let removal = words::removal_seeing(&step.remove, words::every(ends.len()));
                message!("chain-same-ends", chain, first, last, removal)
            }
            Shape::Open if ends.len() == 2 && !start.cells.meets(end.cells) => {
                message!("chain-crossed-ends", chain, first, last, removal)
            }
            Shape::Open => message!("chain-other-ends", chain, first, last, removal),
            Shape::Returning => {
                message!(
                    "chain-returning",
                    chain,
                    cell = start.leader().cell,
                    digit = start.digit
                )
            }
            Shape::Loop => {
                message!(
                    "chain-loop",
                    chain,
                    has_sets = !step.groups.is_empty(),
                    removal
                )
            }
        }
    }
}
