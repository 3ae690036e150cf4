//! A breadth-first search of the graph, so that each end is reached by a shortest chain.

use std::collections::VecDeque;
use std::ops::{Range, RangeInclusive};
use std::task::Poll;

use super::chain::Chain;
use super::graph::{Graph, Vertex};
use super::kind::{Kind, Shape, weight};
use crate::logic::families::prelude::*;

/// The last vertex of a chain. Along a chain they are false and true by turns.
#[derive(Clone, Copy)]
struct Visit {
    vertex: usize,
    before: Option<usize>,
    /// Whether the chain has a [telling](Vertex::is_telling) vertex.
    is_telling: bool,
    /// What its almost locked sets add to its rating.
    weight: usize,
}

/// The chains from one start after another.
pub struct Search {
    lengths: RangeInclusive<usize>,
    is_full: bool,
    start: usize,
    /// Which of the start's strong links the chains in hand begin with.
    firsts: Range<usize>,
    visits: Vec<Visit>,
    /// The visits whose strong links are still to follow, in order, each with its count of them.
    waiting: VecDeque<(usize, usize)>,
    /// Rows of bits: the vertices reached as false and as true, in each phase. A full list has
    /// several phases, so that a chain is not hidden by a shorter one that goes by another name.
    reached: Vec<u64>,
}

fn has(row: &[u64], vertex: usize) -> bool {
    row[vertex / 64] >> (vertex % 64) & 1 != 0
}

impl Search {
    pub fn new(kind: Kind, steps: &Steps) -> Self {
        Self {
            lengths: kind.lengths(steps),
            is_full: steps.is_full_list(),
            start: 0,
            firsts: 0..0,
            visits: Vec::new(),
            waiting: VecDeque::new(),
            reached: Vec::new(),
        }
    }

    /// Lengthens a few chains, or sets out from the next start.
    pub fn advance(
        &mut self,
        board: &Board,
        graph: &Graph,
        steps: &mut Steps,
        budget: &mut Budget,
    ) -> Poll<()> {
        if self.waiting.is_empty() {
            return self.set_out(graph);
        }
        let before = self.visits.len();
        for _ in 0..16 {
            if let Some((denied, links)) = self.waiting.pop_front() {
                self.lengthen(board, graph, denied, links, steps, budget);
            }
        }
        budget.spend(1 + (self.visits.len() - before) / 16);
        Poll::Pending
    }

    fn set_out(&mut self, graph: &Graph) -> Poll<()> {
        let Some(start) = graph.vertices.get(self.start) else {
            return Poll::Ready(());
        };
        let (done, all) = (self.firsts.end, start.strong.len());
        if done == all {
            (self.start, self.firsts) = (self.start + 1, 0..0);
            return Poll::Pending;
        }
        // What a loop or a chain of sets removes depends on its first link, not just its start.
        self.firsts = done..if self.is_full { done + 1 } else { all };
        self.reached.clear();
        self.reached
            .resize(self.row(graph, usize::MAX, true, true) + graph.width(), 0);
        self.visits.clear();
        let visit = Visit {
            vertex: self.start,
            before: None,
            is_telling: start.is_telling,
            weight: 0,
        };
        let first = self.visit(self.row(graph, 1, visit.is_telling, false), visit);
        self.waiting.push_back((first, 1));
        Poll::Pending
    }

    /// Where the row of `reached` begins for such a chain's last vertex.
    fn row(&self, graph: &Graph, links: usize, is_telling: bool, holds: bool) -> usize {
        let phase = 2 * (links.min(*self.lengths.start()) - 1) + usize::from(is_telling);
        (2 * if self.is_full { phase } else { 0 } + usize::from(holds)) * graph.width()
    }

    /// Follows each strong link from a vertex that is false, as the last of so many `links`.
    fn lengthen(
        &mut self,
        board: &Board,
        graph: &Graph,
        denied: usize,
        links: usize,
        steps: &mut Steps,
        budget: &mut Budget,
    ) {
        let (start, from) = (
            &graph.vertices[self.start],
            &graph.vertices[self.visits[denied].vertex],
        );
        let weight =
            self.visits[denied].weight + from.set.map_or(0, |set| weight(&graph.sets[set]));
        if !steps.wants(graph.kind.rating(links, Shape::Loop, weight), links) {
            return;
        }
        let ends = if links == 1 {
            &from.strong[self.firsts.clone()]
        } else {
            &from.strong
        };
        for &end in ends {
            let (visit, node) = (
                Visit {
                    weight,
                    ..self.after(graph, denied, end)
                },
                graph.vertices[end].node,
            );
            let row = self.row(graph, links, visit.is_telling, true);
            let is_new = !has(&self.reached[row..], end);
            // Another way round a loop, or into the last set, can remove more.
            let closes = self.is_full
                && (has(graph.weak(end), self.start)
                    || (graph.kind == Kind::Sets && node.digit == start.node.digit));
            let returns = node == start.node;
            if !(is_new || closes) || (!returns && self.crosses(graph, denied, end)) {
                continue;
            }
            let held = self.visit(row, visit);
            if visit.is_telling && self.lengths.contains(&links) {
                budget.spend(self.offer(board, graph, held, links, steps));
            }
            if is_new && !returns && links < *self.lengths.end() {
                self.deny_rivals(graph, held, links + 1);
            }
        }
    }

    /// Follows each weak link from a vertex that is true, on to the strong link number `links`.
    fn deny_rivals(&mut self, graph: &Graph, held: usize, links: usize) {
        let Visit {
            vertex, is_telling, ..
        } = self.visits[held];
        let rows = [false, true].map(|it| self.row(graph, links, it, false));
        for (word, &rivals) in graph.weak(vertex).iter().enumerate() {
            let mut rivals = rivals & !self.reached[rows[usize::from(is_telling)] + word];
            while rivals != 0 {
                let rival = 64 * word + rivals.trailing_zeros() as usize;
                rivals &= rivals - 1;
                let visit = self.after(graph, held, rival);
                let row = rows[usize::from(visit.is_telling)];
                if !has(&self.reached[row..], rival) && !self.crosses(graph, held, rival) {
                    let denied = self.visit(row, visit);
                    self.waiting.push_back((denied, links));
                }
            }
        }
    }

    fn after(&self, graph: &Graph, before: usize, vertex: usize) -> Visit {
        let earlier = self.visits[before];
        Visit {
            vertex,
            before: Some(before),
            is_telling: earlier.is_telling || graph.vertices[vertex].is_telling,
            weight: earlier.weight,
        }
    }

    fn visit(&mut self, row: usize, visit: Visit) -> usize {
        self.reached[row + visit.vertex / 64] |= 1 << (visit.vertex % 64);
        self.visits.push(visit);
        self.visits.len() - 1
    }

    /// The chain that ends at `last`, from there back to its start.
    fn back_from<'a>(&'a self, graph: &'a Graph, last: usize) -> impl Iterator<Item = &'a Vertex> {
        std::iter::successors(Some(last), |&it| self.visits[it].before)
            .map(|it| &graph.vertices[self.visits[it].vertex])
    }

    /// Whether the chain to `last` has been at `vertex`, or left its set. Then it holds a shorter
    /// chain, and the vertex is better left to another.
    fn crosses(&self, graph: &Graph, last: usize, vertex: usize) -> bool {
        let is_reached = |row| has(&self.reached[row..], vertex);
        if !self.is_full && !graph.kind.has_sets() && !is_reached(0) && !is_reached(graph.width()) {
            return false;
        }
        let Vertex { node, set, .. } = &graph.vertices[vertex];
        let is_met = |it: &Vertex| it.node == *node || (set.is_some() && it.set == *set);
        let mut earlier = self.back_from(graph, last).skip(1);
        // A chain of sets may come back to its first, to show that this does without a digit.
        let spared = if self.is_full && graph.kind == Kind::Sets {
            2
        } else {
            0
        };
        earlier.any(is_met) && earlier.count() >= spared
    }

    /// Offers the chain that ends at `last`, if it proves anything. Returns about what that cost.
    fn offer(
        &self,
        board: &Board,
        graph: &Graph,
        last: usize,
        links: usize,
        steps: &mut Steps,
    ) -> usize {
        let (kind, Visit { vertex, weight, .. }) = (graph.kind, self.visits[last]);
        let (start, end) = (
            &graph.vertices[self.visits[0].vertex],
            &graph.vertices[vertex],
        );
        let is_exposed = |one: &Vertex, other: &Vertex| {
            one.cell.is_some_and(|cell| other.exposed.contains(cell))
        };
        let proves_something = if start.node.digit == end.node.digit {
            start.exposed.meets(end.exposed)
        } else {
            kind.turns_in_cells() && (is_exposed(start, end) || is_exposed(end, start))
        };
        let shape = match kind {
            _ if has(graph.weak(vertex), self.visits[0].vertex) => Shape::Loop,
            // The scale has no price for an open XY-chain but that of any other chain.
            Kind::Xy if steps.is_rating() || start.node == end.node => return 0,
            _ if start.node == end.node && start.cell.is_some() && kind != Kind::Sets => {
                Shape::Returning
            }
            _ if proves_something => Shape::Open,
            _ => return 0,
        };
        let mut rating = kind.rating(links, shape, weight);
        if !steps.wants(rating, links) {
            return 0;
        }
        let mut chain = Chain::new(kind, shape);
        for (index, vertex) in self.back_from(graph, last).enumerate() {
            chain.nodes.push(vertex.node);
            if index % 2 == 0 {
                chain.sets.push(vertex.set.map(|it| graph.sets[it]));
            }
        }
        chain.nodes.reverse();
        chain.sets.reverse();
        let mut remove = chain.removals(board);
        if steps.is_rating() && shape == Shape::Loop {
            // The scale's cycles remove nothing from their own cells. That takes an open chain.
            remove.retain(|it| !chain.cells().contains(it.cell));
            if remove.is_empty() && kind != Kind::Xy {
                (chain.shape, rating) = (Shape::Open, kind.rating(links, Shape::Open, weight));
                remove = chain.removals(board);
            }
        }
        if !remove.is_empty() {
            steps.offer(rating, links, || chain.deduction(rating, remove));
        }
        1 + links
    }
}
