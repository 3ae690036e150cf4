//! The links that one kind of chain may use.

use std::task::Poll;

use super::Kind;
use crate::logic::candidates::ByCandidate;
use crate::logic::families::als::{self, Als};
use crate::logic::families::prelude::*;
use crate::logic::families::single_digit;

/// A node that has a strong link.
pub struct Vertex {
    pub node: Node,
    /// Its cell, unless it is a group.
    pub cell: Option<Cell>,
    /// The places for its digit that see all its cells.
    pub exposed: CellSet,
    /// The set that it is a digit of. Its strong links are to the set's other digits.
    pub set: Option<usize>,
    /// Whether a chain through it deserves the kind's name.
    pub is_telling: bool,
    pub strong: Vec<usize>,
}

pub struct Graph {
    pub kind: Kind,
    pub vertices: Vec<Vertex>,
    pub sets: Vec<Als>,
    /// For each vertex a row of bits: those that it has a weak link to.
    weak: Vec<u64>,
}

impl Graph {
    /// The graph with its strong links alone.
    pub fn new(board: &Board, kind: Kind, steps: &Steps, budget: &mut Budget) -> Self {
        let mut graph = Self {
            kind,
            vertices: Vec::new(),
            sets: Vec::new(),
            weak: Vec::new(),
        };
        if kind != Kind::Sets {
            graph.add_choices(board);
        }
        if kind.has_sets() {
            graph.sets = als::all_sets(board, als::largest_of_many(steps), budget);
            graph.sets.retain(|set| set.size > 1 || kind == Kind::Sets);
            if kind == Kind::GroupsAndSets && steps.is_full_list() {
                let bent = als::bent_sets(board, &graph.sets, budget);
                graph.sets.extend(bent);
            }
            (0..graph.sets.len()).for_each(|set| graph.add_set(board, set));
        }
        budget.spend(5 + graph.vertices.len() / 4);
        graph
    }

    /// Adds the cells and houses that have two ways to go.
    fn add_choices(&mut self, board: &Board) {
        let mut singles = ByCandidate::new(board, None);
        for from in board.select(board.empty(), DigitSet::ALL) {
            for to in partners(board, from) {
                if self.kind
                    != if from.cell == to.cell {
                        Kind::X
                    } else {
                        Kind::Xy
                    }
                {
                    self.add_link(board, [from.into(), to.into()], &mut singles);
                }
            }
        }
        if matches!(self.kind, Kind::Grouped | Kind::GroupsAndSets) {
            for digit in board.digits() {
                for choice in single_digit::choices(board, digit) {
                    let ends = [choice.from, choice.to].map(|cells| Node::new(digit, cells));
                    self.add_link(board, ends, &mut singles);
                }
            }
        }
    }

    fn add_link(
        &mut self,
        board: &Board,
        ends: [Node; 2],
        singles: &mut ByCandidate<Option<usize>>,
    ) {
        let [from, to] = ends.map(|node| match node.single() {
            Some(it) => *singles[it].get_or_insert_with(|| self.add(board, node, None)),
            None => (self.vertices.iter().rposition(|it| it.node == node))
                .unwrap_or_else(|| self.add(board, node, None)),
        });
        if !self.vertices[from].strong.contains(&to) {
            self.vertices[from].strong.push(to);
        }
    }

    fn add_set(&mut self, board: &Board, index: usize) {
        let (set, first) = (self.sets[index], self.vertices.len());
        // A digit that rules nothing out leads nowhere, but is still locked when the set is.
        for node in set.nodes(board) {
            let fills_a_cell = self.kind.turns_in_cells() && node.single().is_some();
            if fills_a_cell || !board.seeing(node.digit, node.cells).is_empty() {
                self.add(board, node, Some(index));
            }
        }
        let all = first..self.vertices.len();
        for vertex in all.clone() {
            self.vertices[vertex].strong = all.clone().filter(|&it| it != vertex).collect();
        }
    }

    fn add(&mut self, board: &Board, node: Node, set: Option<usize>) -> usize {
        let cell = node.cells.single();
        self.vertices.push(Vertex {
            node,
            cell,
            exposed: board.seeing(node.digit, node.cells),
            set,
            is_telling: match self.kind {
                Kind::Grouped => cell.is_none(),
                Kind::GroupsAndSets | Kind::Sets => set.is_some_and(|it| self.sets[it].size > 1),
                _ => true,
            },
            strong: Vec::new(),
        });
        self.vertices.len() - 1
    }

    /// Adds the weak links of one more vertex, unless all have them.
    pub fn join(&mut self, budget: &mut Budget) -> Poll<()> {
        let (row, width) = (self.weak.len(), self.width());
        let Some(one) = self.vertices.get(row / width) else {
            return Poll::Ready(());
        };
        self.weak.resize(row + width, 0);
        let in_cell = one.cell.filter(|_| self.kind.turns_in_cells());
        for (index, other) in self.vertices.iter().enumerate() {
            let is_rival = if other.node.digit == one.node.digit {
                other.node.cells.is_subset(one.exposed)
            } else {
                in_cell.is_some()
                    && other.cell == in_cell
                    && (one.set.is_none() || one.set != other.set)
            };
            self.weak[row + index / 64] |= u64::from(is_rival) << (index % 64);
        }
        budget.spend(width / 4);
        Poll::Pending
    }

    /// The words in a row of bits.
    pub fn width(&self) -> usize {
        self.vertices.len() / 64 + 1
    }

    pub fn weak(&self, vertex: usize) -> &[u64] {
        &self.weak[vertex * self.width()..][..self.width()]
    }
}

/// The candidates that are true if `candidate` is false.
pub fn partners(
    board: &Board,
    Candidate { cell, digit }: Candidate,
) -> impl Iterator<Item = Candidate> {
    let in_cell = board.candidates(cell).without(digit).single();
    let in_houses = (board.houses_at(cell).iter())
        .filter_map(move |&house| board.places_in(digit, house).without(cell).single());
    (in_cell.map(|digit| Candidate::new(cell, digit)).into_iter())
        .chain(in_houses.map(move |cell| Candidate::new(cell, digit)))
}
