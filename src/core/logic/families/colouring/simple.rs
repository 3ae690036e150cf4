//! Simple colouring: one cluster of one digit.

use super::rating;
use crate::logic::families::prelude::*;

pub fn find(board: &Board, steps: &mut Steps) {
    for digit in board.digits() {
        for cluster in Cluster::all(board, digit, 4) {
            if let Some(clash) = cluster.clash(board) {
                cluster.offer(board, Some(clash), steps);
            }
            cluster.offer(board, None, steps);
        }
    }
}

/// Cells joined by houses in which `digit` has two places. One colour is all true, one all false.
#[derive(Clone, Debug)]
pub(super) struct Cluster {
    pub digit: Digit,
    pub start: Cell,
    pub colours: [CellSet; 2],
    pub links: Vec<Link>,
}

impl Cluster {
    /// The clusters of `digit` that have at least `fewest` cells.
    pub fn all(board: &Board, digit: Digit, fewest: usize) -> Vec<Self> {
        let (mut clusters, mut uncoloured) = (Vec::new(), board.places(digit));
        while let Some(start) = uncoloured.first() {
            let cluster = Self::grow(board, Candidate::new(start, digit));
            uncoloured -= cluster.cells();
            if cluster.cells().len() >= fewest {
                clusters.push(cluster);
            }
        }
        clusters
    }

    pub fn by_colour(&self, board: &Board) -> [Vec<Candidate>; 2] {
        (self.colours).map(|colour| board.select_digit(colour, self.digit))
    }

    fn grow(board: &Board, Candidate { cell: start, digit }: Candidate) -> Self {
        let colours = [CellSet::only(start), CellSet::EMPTY];
        let mut cluster = Self {
            digit,
            start,
            colours,
            links: Vec::new(),
        };
        let mut waiting = CellSet::only(start);
        while let Some(cell) = waiting.first() {
            waiting.remove(cell);
            let opposite = usize::from(cluster.colours[0].contains(cell));
            for &house in board.houses_at(cell) {
                if let Some(partner) = board.places_in(digit, house).without(cell).single()
                    && !cluster.cells().contains(partner)
                {
                    cluster.colours[opposite].insert(partner);
                    waiting.insert(partner);
                    let [from, to] = [cell, partner].map(|cell| Candidate::new(cell, digit));
                    cluster.links.push(Link::strong(from, to));
                }
            }
        }
        cluster
    }

    pub fn cells(&self) -> CellSet {
        self.colours[0] | self.colours[1]
    }

    /// A colour that meets itself in a house, with that house.
    fn clash(&self, board: &Board) -> Option<(CellSet, House)> {
        self.colours.into_iter().find_map(|colour| {
            let house = board
                .houses()
                .iter()
                .copied()
                .find(|house| (house.cells() & colour).has_more_than(1))?;
            Some((colour, house))
        })
    }

    fn offer(&self, board: &Board, clash: Option<(CellSet, House)>, steps: &mut Steps) {
        let (technique, cells) = (Technique::SimpleColouring, self.cells());
        let targets = match clash {
            Some((colour, _)) => colour,
            None => (board.seeing_any(self.colours[0]) & board.seeing_any(self.colours[1])) - cells,
        };
        if (targets & board.places(self.digit)).is_empty() {
            return;
        }
        let rating = rating(cells.len(), technique.rating());
        steps.offer(rating, cells.len(), || Deduction {
            remove: board.select_digit(targets, self.digit),
            houses: clash.map(|(_, house)| house).into_iter().collect(),
            cells,
            candidates: board.select_digit(cells, self.digit),
            links: self.links.clone(),
            colours: self.by_colour(board).into(),
            ..Deduction::new(technique, rating, self.clone())
        });
    }
}

impl Proof for Cluster {
    fn focus(&self) -> Focus {
        Focus::Cell(self.start)
    }

    fn text(&self, step: &Deduction) -> Message {
        let (digit, [one, other]) = (self.digit, self.colours.map(words::short));
        let Some(&house) = step.houses.first() else {
            let removal = words::removal_seeing(&step.remove, message!("seen-colours"));
            return message!("colouring-trap", digit, one, other, removal);
        };
        let twins = words::short(words::cells_of(&step.remove) & house.cells());
        let removal = words::removal(&step.remove);
        message!("colouring-wrap", digit, one, other, twins, house, removal)
    }
}
