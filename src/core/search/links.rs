//! Knuth's Dancing Links: an exact cover as a sparse matrix of doubly linked nodes.
//!
//! A row is a digit in a cell. It has a node in the column of that cell, and one in that digit's
//! column of each of the cell's houses.

use std::iter::successors;
use std::ops::{Index, IndexMut};

use super::board::Board;
use super::need::Column;
use crate::puzzle::{Candidate, Cell, CellSet, Digit, Primitive, Rules};

/// A node's place in [`Links::nodes`]. Even 128 houses of 16 cells need fewer than 40,000.
pub(super) type Link = u16;

/// The head of the ring of columns.
const ROOT: Link = 0;

#[derive(Clone, Copy, Debug)]
pub(super) struct Node {
    left: Link,
    right: Link,
    up: Link,
    down: Link,
    /// The head of its column.
    head: Link,
    /// For a head: how many rows its column has.
    size: u16,
    row: Candidate,
}

#[derive(Clone, Debug, Default)]
pub(super) struct Links {
    /// The root, then a head for each [`Column`] by its number, then the rows' nodes.
    nodes: Vec<Node>,
}

/// Whether the rules ask only that each house hold each digit once, of those that a cell may have.
pub(super) fn is_exact_cover(rules: &Rules) -> bool {
    let has_only_houses = |cell: Cell| {
        let houses = rules.houses_at(cell).iter().map(|house| house.cells());
        rules.peers(cell).is_subset(houses.collect::<CellSet>())
    };
    rules
        .primitives()
        .all(|(_, it)| matches!(it, Primitive::Only(_)))
        && rules.size().cells().iter().all(has_only_houses)
}

/// The columns of a puzzle's matrix, in their order.
pub(super) fn columns(rules: &Rules) -> impl Iterator<Item = Column> {
    let digits = rules.size().digits();
    let of_house = move |house| digits.iter().map(move |it| Column::of_digit(house, it));
    let of_cells = rules.size().cells().iter().map(Column::of_cell);
    of_cells.chain((0..rules.houses().len()).flat_map(of_house))
}

/// The rows of a puzzle's matrix, in their order.
pub(super) fn rows(rules: &Rules) -> impl Iterator<Item = Candidate> {
    let of_cell = |cell| (rules.allowed(cell).iter()).map(move |it| Candidate::new(cell, it));
    rules.size().cells().iter().flat_map(of_cell)
}

/// The columns in which `row` has a node.
pub(super) fn columns_of(rules: &Rules, row: Candidate) -> impl Iterator<Item = Column> {
    let houses = rules.houses_at(row.cell).iter();
    let of_houses = houses.map(move |house| Column::of_digit(house.index(), row.digit));
    [Column::of_cell(row.cell)].into_iter().chain(of_houses)
}

const fn head_of(column: Column) -> Link {
    column.0 + 1
}

impl Links {
    /// The matrix that is left once the digits on `board` have been chosen, oldest first.
    pub fn new(rules: &Rules, board: &Board) -> Self {
        let mut links = Self::default();
        let unused = Candidate::new(Cell::FIRST, Digit::from_index(0));
        for head in ROOT..=columns(rules).last().map_or(ROOT, head_of) {
            links.add_node(head, unused);
        }
        for column in columns(rules) {
            links.join_ring(ROOT, head_of(column));
        }
        for row in rows(rules) {
            let first = links.nodes.len() as Link;
            for head in columns_of(rules, row).map(head_of) {
                let node = links.add_node(head, row);
                links.join_ring(first, node);
                (links[node].up, links[node].down) = (links[head].up, head);
                links.relink(node);
            }
        }
        for square in board.filled() {
            // A given that clashes has lost its row, and such a search ends before it starts.
            let node = links
                .nodes_in(Column::of_cell(square.cell))
                .find(|&node| Some(links[node].row.digit) == square.digit);
            node.into_iter().for_each(|node| links.choose(node));
        }
        links
    }

    /// A node that is linked only to itself.
    fn add_node(&mut self, head: Link, row: Candidate) -> Link {
        let own = self.nodes.len() as Link;
        self.nodes.push(Node {
            left: own,
            right: own,
            up: own,
            down: own,
            head,
            size: 0,
            row,
        });
        own
    }

    /// Puts `node` last in the ring across that starts at `first`.
    fn join_ring(&mut self, first: Link, node: Link) {
        let last = self[first].left;
        (self[node].left, self[node].right) = (last, first);
        (self[last].right, self[first].left) = (node, node);
    }

    /// The columns that are left.
    pub fn open_columns(&self) -> impl Iterator<Item = Column> {
        let heads = successors(Some(self[ROOT].right), |&head| Some(self[head].right));
        heads
            .take_while(|&head| head != ROOT)
            .map(|head| Column(head - 1))
    }

    /// The first of the columns with the fewest rows.
    pub fn tightest_column(&self) -> Option<Column> {
        self.open_columns().min_by_key(|&it| self[head_of(it)].size)
    }

    /// The nodes that are left in a column, from the top.
    pub fn nodes_in(&self, column: Column) -> impl Iterator<Item = Link> {
        let head = head_of(column);
        let nodes = successors(Some(self[head].down), |&node| Some(self[node].down));
        nodes.take_while(move |&node| node != head)
    }

    pub fn row(&self, node: Link) -> Candidate {
        self[node].row
    }

    /// Takes a row into the solution: its columns go, and so does every row that shares one.
    pub fn choose(&mut self, node: Link) {
        let first = self.first_in_row(node);
        self.cover(self[first].head);
        let mut next = self[first].right;
        while next != first {
            self.cover(self[next].head);
            next = self[next].right;
        }
    }

    /// Undoes the latest [`Links::choose`], which was of `row`.
    pub fn give_up(&mut self, row: Candidate) {
        // Covering a column leaves its own nodes in it, and the cell's was covered first.
        let column = Column::of_cell(row.cell);
        let Some(first) = self.nodes_in(column).find(|&it| self[it].row == row) else {
            return;
        };
        let mut next = self[first].left;
        while next != first {
            self.uncover(self[next].head);
            next = self[next].left;
        }
        self.uncover(self[first].head);
    }

    /// A row's nodes were made one after another.
    fn first_in_row(&self, mut node: Link) -> Link {
        while self[node].left < node {
            node = self[node].left;
        }
        node
    }

    fn cover(&mut self, head: Link) {
        let Node { left, right, .. } = self[head];
        (self[left].right, self[right].left) = (right, left);
        let mut row = self[head].down;
        while row != head {
            let mut node = self[row].right;
            while node != row {
                self.unlink(node);
                node = self[node].right;
            }
            row = self[row].down;
        }
    }

    /// [`Links::cover`], backwards.
    fn uncover(&mut self, head: Link) {
        let mut row = self[head].up;
        while row != head {
            let mut node = self[row].left;
            while node != row {
                self.relink(node);
                node = self[node].left;
            }
            row = self[row].up;
        }
        let Node { left, right, .. } = self[head];
        (self[left].right, self[right].left) = (head, head);
    }

    /// Its neighbours forget it, but it remembers them.
    fn unlink(&mut self, node: Link) {
        let Node { up, down, head, .. } = self[node];
        (self[up].down, self[down].up) = (down, up);
        self[head].size -= 1;
    }

    fn relink(&mut self, node: Link) {
        let Node { up, down, head, .. } = self[node];
        (self[up].down, self[down].up) = (node, node);
        self[head].size += 1;
    }
}

impl Index<Link> for Links {
    type Output = Node;

    fn index(&self, link: Link) -> &Node {
        &self.nodes[usize::from(link)]
    }
}

impl IndexMut<Link> for Links {
    fn index_mut(&mut self, link: Link) -> &mut Node {
        &mut self.nodes[usize::from(link)]
    }
}
