//! Remote pairs: a line of cells in which two digits alternate.

use super::rating;
use crate::logic::families::prelude::*;

pub fn find(board: &Board, steps: &mut Steps) {
    let mut unvisited = board.bivalue();
    while let Some(cell) = unvisited.first() {
        let pair = board.candidates(cell);
        let twins = pair
            .iter()
            .fold(unvisited, |twins, digit| twins & board.places(digit));
        unvisited -= twins;
        if twins.len() >= 4 {
            for start in twins {
                RemotePair {
                    pair,
                    path: vec![start],
                }
                .extend(board, twins.without(start), steps);
            }
        }
    }
}

/// Cells with just the candidates `pair`, each of which sees the next.
#[derive(Clone, Debug)]
struct RemotePair {
    pair: DigitSet,
    path: Vec<Cell>,
}

impl RemotePair {
    /// Paths multiply with the number of peers.
    fn longest(board: &Board) -> usize {
        if board.is_classic() { 12 } else { 6 }
    }

    fn extend(&mut self, board: &Board, unused: CellSet, steps: &mut Steps) {
        let (length, start, end) = (
            self.path.len(),
            self.path[0],
            self.path[self.path.len() - 1],
        );
        let sees_ends = board.peers(start) & board.peers(end) & board.empty();
        if length >= 4 && length % 2 == 0 && !(board.digits_in(sees_ends) & self.pair).is_empty() {
            self.offer(board, steps);
        }
        let longer = rating(length + 1, Technique::RemotePair.rating());
        if length < Self::longest(board) && steps.wants(longer, length + 1) {
            for next in unused & board.peers(end) {
                self.path.push(next);
                self.extend(board, unused.without(next), steps);
                self.path.pop();
            }
        }
    }

    fn colours(&self) -> [CellSet; 2] {
        [0, 1].map(|first| self.path[first..].iter().step_by(2).copied().collect())
    }

    fn offer(&self, board: &Board, steps: &mut Steps) {
        let (technique, [odd, even]) = (Technique::RemotePair, self.colours());
        let rating = rating(self.path.len(), technique.rating());
        let link = |(index, cells): (usize, &[Cell])| {
            let digit = self.pair.iter().nth(index % 2)?;
            let [from, to] = [cells[0], cells[1]].map(|cell| Candidate::new(cell, digit));
            Some(Link::weak(from, to))
        };
        steps.offer(rating, self.path.len(), || Deduction {
            remove: board.select(
                (board.seeing_any(odd) & board.seeing_any(even)) - odd - even,
                self.pair,
            ),
            cells: odd | even,
            candidates: board.select(odd | even, self.pair),
            links: self.path.windows(2).enumerate().filter_map(link).collect(),
            ..Deduction::new(technique, rating, self.clone())
        });
    }
}

impl Proof for RemotePair {
    fn focus(&self) -> Focus {
        Focus::Cell(self.path[0])
    }

    fn text(&self, step: &Deduction) -> Message {
        let path = words::arrows(self.path.iter().copied().map(words::cell));
        let [odd, even] = self.colours().map(words::short);
        let removal = words::removal_seeing(&step.remove, message!("seen-groups"));
        message!(
            "remote-pair",
            path,
            pair = Value::any(self.pair),
            odd,
            even,
            removal
        )
    }
}
