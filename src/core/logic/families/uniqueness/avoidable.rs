//! Avoidable rectangles. Digits that the player placed could be swapped as well as candidates, so
//! four corners without a given must not end up holding only two digits.

use crate::logic::families::prelude::*;

#[derive(Debug)]
struct Avoidable {
    /// What the empty corners would take to complete the pattern.
    completion: Vec<Candidate>,
    filled: CellSet,
    /// The one other candidate of those corners, if there are two or three of them.
    extra: Option<Digit>,
    regions: Vec<House>,
}

pub fn find(board: &Board, steps: &mut Steps) {
    let swappable = super::swappable(board);
    let (placed, empty) = (board.placed() & swappable, board.empty() & swappable);
    for corner in placed {
        let [row, column] = board.row_and_column(corner).map(|it| it.cells());
        for beside in (row & (placed | empty)).without(corner) {
            for below in (column & (placed | empty)).without(corner) {
                if let Some(opposite) = Cell::at(below.row(), beside.column())
                    && (placed | empty).contains(opposite)
                    && [beside, below, opposite]
                        .iter()
                        .any(|&it| empty.contains(it))
                    && let Some(digit) = board.digit_at(corner)
                    && board.possible(opposite).contains(digit)
                {
                    for other in board.possible(beside) & board.possible(below) {
                        let sides = [(digit, [corner, opposite]), (other, [beside, below])];
                        offer(
                            board,
                            sides.map(|(it, cells)| Node::new(it, cells.into_iter().collect())),
                            steps,
                        );
                    }
                }
            }
        }
    }
}

/// Each of the two `diagonals` could be filled with its digit.
fn offer(board: &Board, diagonals: [Node; 2], steps: &mut Steps) {
    let [one, other] = diagonals.map(|it| it.cells);
    let cells = one | other;
    let is_balanced = |house: &House| house.cells().meets(one) == house.cells().meets(other);
    if !board.houses().iter().all(is_balanced) {
        return;
    }
    let open = diagonals.map(|it| board.select_digit(it.cells, it.digit));
    let completion = open.concat();
    let extras_of = |it: &Candidate| board.candidates(it.cell).without(it.digit);
    let extras: DigitSet = completion.iter().flat_map(extras_of).collect();
    let (extra, remove) = match (completion.len(), extras.single()) {
        (1, _) => (None, completion.clone()),
        (_, Some(extra)) if completion.iter().all(|it| !extras_of(it).is_empty()) => {
            let targets = board.seeing_all(cells & board.empty());
            (Some(extra), board.select_digit(targets, extra))
        }
        _ => return,
    };
    let technique = Technique::AvoidableRectangle;
    let rating = technique.rating().plus(extra.iter().count());
    steps.offer(rating, completion.len(), || {
        let regions = board.regions().iter().filter(|it| it.cells().meets(cells));
        let mut regions: Vec<_> = regions.copied().collect();
        if regions.is_empty() {
            regions.extend(cells.first().map(|cell| board.row_and_column(cell)[0]));
        }
        let proof = Avoidable {
            filled: cells - board.empty(),
            completion: completion.clone(),
            extra,
            regions,
        };
        Deduction {
            remove,
            cells,
            candidates: match extra {
                Some(_) => board.select(cells, DigitSet::ALL),
                None => completion,
            },
            ..Deduction::new(technique, rating, proof)
        }
    });
}

impl Proof for Avoidable {
    fn focus(&self) -> Focus {
        Focus::Houses(self.regions.clone())
    }

    fn text(&self, step: &Deduction) -> Message {
        let is = |it: &Candidate| words::claim(CellSet::only(it.cell), it.digit, true);
        let pattern = message!(
            "avoidable-pattern",
            completion = Value::all(self.completion.iter().map(is)),
            filled = words::short(self.filled)
        );
        let removal = words::removal(&step.remove);
        let Some(digit) = self.extra else {
            return message!("avoidable-only-exit", pattern, removal);
        };
        let exits = words::cells_of(&self.completion);
        let (exit, count, number) = (words::any_short(exits), exits.len(), 2);
        message!(
            "avoidable-same-extra",
            pattern,
            digit,
            exit,
            count,
            number,
            removal
        )
    }
}
