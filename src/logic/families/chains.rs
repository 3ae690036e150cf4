//! Alternating inference chains: "not this, so that, so not this, so that". Either the first
//! candidate or the last is true, so whatever conflicts with both is false.

use super::prelude::*;
use crate::logic::candidates::{ByCandidate, CandidateSet};

/// The floor for X-chains too long for [`super::single_digit`].
pub const LONG_X: Rating = Rating(66);

/// Which links a chain may use.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Kind {
    /// One digit throughout.
    X,
    /// Strong links within cells, weak links between them.
    Xy,
    Mixed,
}

pub fn task(board: &Board, kind: Kind) -> Task {
    let all = board.select(board.empty(), DigitSet::ALL).into_iter();
    let starts: Vec<_> = all
        .filter(|&it| kind.partners(board, it).next().is_some())
        .collect();
    let unreached = ByCandidate::new(board, None);
    let mut search = Search {
        kind,
        linked: starts.iter().copied().collect(),
        false_after: unreached.clone(),
        true_after: unreached,
    };
    for_each(starts.into_iter(), move |start, board, steps, budget| {
        let visited = search.explore(board, start, steps);
        budget.spend(1 + visited / 8);
    })
}

impl Kind {
    /// The candidates that are true if `candidate` is false.
    pub fn partners(
        self,
        board: &Board,
        Candidate { cell, digit }: Candidate,
    ) -> impl Iterator<Item = Candidate> {
        let in_cell = board
            .candidates(cell)
            .without(digit)
            .single()
            .filter(|_| self != Self::X);
        let houses = if self == Self::Xy {
            &[]
        } else {
            board.houses_at(cell)
        };
        let in_houses = houses
            .iter()
            .filter_map(move |&house| board.places_in(digit, house).without(cell).single());
        let in_cell = in_cell.map(|digit| Candidate::new(cell, digit));
        in_cell
            .into_iter()
            .chain(in_houses.map(move |cell| Candidate::new(cell, digit)))
    }

    /// The rating of a chain with this many strong links.
    fn rating(self, links: usize, shape: Shape) -> Rating {
        // An open chain is judged with the candidate that it removes, as one link longer.
        let length = if shape == Shape::Open {
            2 * links
        } else {
            2 * links - 2
        };
        match self {
            Self::X => LONG_X.lengthened(length),
            Self::Xy => Technique::XyChain.rating().lengthened(length),
            Self::Mixed => Technique::Aic.rating().lengthened(length),
        }
    }

    fn technique(self) -> Technique {
        match self {
            Self::X => Technique::XChain,
            Self::Xy => Technique::XyChain,
            Self::Mixed => Technique::Aic,
        }
    }

    /// Shorter chains than this go by other names.
    fn fewest_links(self) -> usize {
        match self {
            Self::X => 5,
            Self::Xy => 3,
            Self::Mixed => 2,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
enum Shape {
    Open,
    /// The ends conflict with each other, so every weak link is strong as well.
    Loop,
    /// The ends are the same candidate, which is therefore true.
    Returning,
}

/// A breadth-first search, so that each end is reached by a shortest chain.
struct Search {
    kind: Kind,
    /// The candidates that have a strong link.
    linked: CandidateSet,
    /// For each candidate reached as false, the true one before it; and the other way round.
    false_after: ByCandidate<Option<Candidate>>,
    true_after: ByCandidate<Option<Candidate>>,
}

impl Search {
    /// Offers the chains that begin with `start` being false. Returns how many candidates it met.
    fn explore(&mut self, board: &Board, start: Candidate, steps: &mut Steps) -> usize {
        let (mut not_yet_false, mut not_yet_true) = (self.linked, self.linked);
        not_yet_false.remove(start);
        self.false_after[start] = None;
        let (mut frontier, mut next) = (vec![start], Vec::new());
        let (mut links, mut visited) = (1, 0);
        while !frontier.is_empty() && steps.wants(self.kind.rating(links, Shape::Loop), links) {
            visited += frontier.len();
            for denied in frontier.drain(..) {
                for end in self.kind.partners(board, denied) {
                    if !not_yet_true.contains(end) {
                        continue;
                    }
                    self.true_after[end] = Some(denied);
                    // A chain that crosses itself holds a shorter one: leave the node to another.
                    let crosses = |node| self.back_from(end).skip(1).any(|earlier| earlier == node);
                    if end != start && !not_yet_false.contains(end) && crosses(end) {
                        continue;
                    }
                    not_yet_true.remove(end);
                    if links >= self.kind.fewest_links() {
                        self.offer(board, start, end, links, steps);
                    }
                    if end == start {
                        continue;
                    }
                    let known = next.len();
                    let rivals = not_yet_false.rivals(board, end, self.kind == Kind::Mixed);
                    next.extend(
                        rivals.filter(|&rival| not_yet_true.contains(rival) || !crosses(rival)),
                    );
                    for &rival in &next[known..] {
                        not_yet_false.remove(rival);
                        self.false_after[rival] = Some(end);
                    }
                }
            }
            std::mem::swap(&mut frontier, &mut next);
            links += 1;
        }
        visited
    }

    fn offer(
        &self,
        board: &Board,
        start: Candidate,
        end: Candidate,
        links: usize,
        steps: &mut Steps,
    ) {
        let sees = board.peers(start.cell).contains(end.cell);
        let shape = match (start.cell == end.cell, start.digit == end.digit) {
            (true, true) => Shape::Returning,
            (false, true) if sees => Shape::Loop,
            (false, true) => Shape::Open,
            _ if self.kind != Kind::Mixed => return,
            (true, false) => Shape::Loop,
            (false, false) if sees => Shape::Open,
            (false, false) => return,
        };
        let mut remove = conflicting_with_both(board, start, end);
        if remove.is_empty() || (shape == Shape::Returning && self.kind == Kind::Xy) {
            return;
        }
        let rating = self.kind.rating(links, shape);
        steps.offer(rating, links, || {
            let (kind, mut nodes) = (self.kind, Vec::from_iter(self.back_from(end)));
            nodes.reverse();
            let mut links = Link::alternating(&nodes);
            if shape == Shape::Loop {
                let weak = links.iter().filter(|link| !link.strong);
                remove
                    .extend(weak.flat_map(|link| conflicting_with_both(board, link.from, link.to)));
                links.push(Link {
                    from: end,
                    to: start,
                    strong: false,
                });
            }
            Deduction {
                place: Vec::from_iter((shape == Shape::Returning).then_some(start)),
                remove,
                cells: nodes.iter().map(|node| node.cell).collect(),
                candidates: nodes[usize::from(shape == Shape::Returning)..].to_vec(),
                links,
                ..Deduction::new(kind.technique(), rating, Chain { kind, shape, nodes })
            }
        });
    }

    /// The chain that was found to `end`, from there back to its start.
    fn back_from(&self, end: Candidate) -> impl Iterator<Item = Candidate> {
        let before = |&(node, holds): &(Candidate, bool)| {
            let causes = if holds {
                &self.true_after
            } else {
                &self.false_after
            };
            Some((causes[node]?, !holds))
        };
        std::iter::successors(Some((end, true)), before).map(|(node, _)| node)
    }
}

/// The candidates that are false if either `one` or `other` is true.
fn conflicting_with_both(board: &Board, one: Candidate, other: Candidate) -> Vec<Candidate> {
    if one.cell == other.cell {
        board.select(
            CellSet::only(one.cell),
            !DigitSet::from_iter([one.digit, other.digit]),
        )
    } else if one.digit == other.digit {
        board.select_digit(board.peers(one.cell) & board.peers(other.cell), one.digit)
    } else {
        let crossed = [
            Candidate::new(one.cell, other.digit),
            Candidate::new(other.cell, one.digit),
        ];
        crossed.into_iter().filter(|&it| board.has(it)).collect()
    }
}

#[derive(Debug)]
struct Chain {
    kind: Kind,
    shape: Shape,
    nodes: Vec<Candidate>,
}

impl Proof for Chain {
    fn focus(&self) -> Focus {
        Focus::Cell(self.nodes[0].cell)
    }

    fn text(&self, step: &Deduction) -> Message {
        let (start, end) = (self.nodes[0], self.nodes[self.nodes.len() - 1]);
        let node = |it: &Candidate| (CellSet::only(it.cell), it.digit);
        let is = |it: &Candidate| words::claim(CellSet::only(it.cell), it.digit, true);
        let (cell, digit) = (words::cell(start.cell), start.digit);
        let chain = if self.kind == Kind::Xy {
            let chain = words::arrows(self.nodes.iter().skip(1).step_by(2).map(is));
            message!("chain-of-cells", cell, digit, chain)
        } else {
            message!(
                "chain-of-links",
                cell,
                digit,
                chain = words::chain(self.nodes.iter().map(node))
            )
        };
        let (first, last, removal) = (is(&start), is(&end), words::removal(&step.remove));
        match self.shape {
            Shape::Open if start.digit == end.digit => {
                let removal = words::removal_seeing(&step.remove, words::every(2));
                message!("chain-same-ends", chain, first, last, removal)
            }
            Shape::Open => message!("chain-crossed-ends", chain, first, last, removal),
            Shape::Returning => message!("chain-returning", chain, cell = start.cell, digit),
            Shape::Loop => message!("chain-loop", chain, removal),
        }
    }
}
