//! Unique rectangles and loops. If some empty cells, two in each house that they touch, ended up
//! holding only two digits, then swapping those digits would give a second solution.

pub mod avoidable;
pub mod bug;
mod deadly;
mod shapes;
mod wording;

use super::prelude::*;
use deadly::{Deadly, Escape, swappable};
use wording::Avoided;

pub fn find(board: &Board, steps: &mut Steps) {
    shapes::for_each_deadly(board, |deadly| {
        // The scale sees a pattern only while every cell of it has both digits.
        let has_pair = |cell| deadly.pair.is_subset(board.candidates(cell));
        if !steps.is_rating() || deadly.cells.iter().all(has_pair) {
            deadly.escapes(board, steps);
        }
    });
}

impl Deadly {
    fn escapes(self, board: &Board, steps: &mut Steps) {
        let Self { pair, exits, .. } = self;
        let mut offer = |escape, bonus, remove| self.offer(board, escape, bonus, remove, steps);
        if exits.len() == 1 {
            return offer(Escape::OnlyExit, 0, board.select(exits, pair));
        }
        let extras = board.digits_in(exits) - pair;
        if let Some(extra) = extras.single() {
            offer(
                Escape::SameExtra(extra),
                0,
                board.select_digit(board.seeing_all(exits), extra),
            );
        }
        for house in board.houses_holding(exits).filter(|_| exits.len() == 2) {
            for locked in pair.iter().filter(|&it| self.confines(board, it, house)) {
                offer(
                    Escape::Locked { house, locked },
                    0,
                    board.select(exits, pair.without(locked)),
                );
            }
            let others = (board.empty() & house.cells()) - exits;
            let items: Vec<_> = others
                .iter()
                .map(|cell| {
                    (
                        CellSet::only(cell),
                        (board.candidates(cell) | extras).bits(),
                    )
                })
                .collect();
            for size in 1..others
                .len()
                .min(if board.is_large() { 4 } else { usize::MAX })
            {
                combine(&items, size, size + 1, |helpers, digits| {
                    let digits = DigitSet::from_bits(digits);
                    // A large naked subset is as easy to see as the small hidden one beside it.
                    let bonus = size.min(others.len() - size);
                    let remove = board.select(board.seeing_all(exits | helpers), digits);
                    offer(
                        Escape::Subset {
                            house,
                            helpers,
                            digits,
                            extras,
                        },
                        bonus,
                        remove,
                    );
                });
            }
        }
        if self.is_rectangle() && !steps.is_rating() {
            self.diagonal_escapes(board, steps);
        }
    }

    fn diagonal_escapes(self, board: &Board, steps: &mut Steps) {
        for opposite in self.cells - self.exits {
            let [far_row, far_column] = board.row_and_column(opposite);
            let unseen = self.cells - far_row.cells() - far_column.cells();
            let Some(corner) = unseen.single() else {
                continue;
            };
            let [row, column] = board.row_and_column(corner);
            for locked in self.pair {
                let confined = |lines: [House; 2]| {
                    lines.iter().all(|&line| self.confines(board, locked, line))
                };
                if confined([row, column]) {
                    let remove = board.select(CellSet::only(corner), self.pair.without(locked));
                    self.offer(
                        board,
                        Escape::Hidden {
                            corner,
                            opposite,
                            locked,
                        },
                        0,
                        remove,
                        steps,
                    );
                }
                for lines in [[far_row, row], [far_column, column]] {
                    if !self.exits.contains(corner) && confined(lines) {
                        let remove = board.select_digit(self.exits, locked);
                        self.offer(board, Escape::Diagonal { lines, locked }, 1, remove, steps);
                    }
                }
            }
        }
    }

    /// Whether `house` must put `digit` in one of the pattern's cells.
    fn confines(self, board: &Board, digit: Digit, house: House) -> bool {
        let places = board.places_in(digit, house);
        !places.is_empty() && places.is_subset(self.cells)
    }

    fn offer(
        self,
        board: &Board,
        escape: Escape,
        bonus: usize,
        remove: Vec<Candidate>,
        steps: &mut Steps,
    ) {
        if remove.is_empty() {
            return;
        }
        let (technique, length_bonus) = match (escape, self.cells.len()) {
            (Escape::Hidden { .. }, _) => (Technique::HiddenRectangle, 0),
            (_, 4) => (Technique::UniqueRectangle, 0),
            (_, 6) => (Technique::UniqueLoop, 0),
            (_, 8) => (Technique::UniqueLoop, 1),
            _ => (Technique::UniqueLoop, 4),
        };
        let rating = technique.rating().plus(bonus + length_bonus);
        let mut candidates = board.select(self.cells, self.pair);
        let (mut cells, mut houses) = (self.cells, Vec::new());
        match escape {
            Escape::OnlyExit => {}
            Escape::SameExtra(extra) => candidates.extend(board.select_digit(self.exits, extra)),
            Escape::Subset {
                house,
                helpers,
                digits,
                extras,
            } => {
                candidates.extend(board.select(self.exits, extras));
                candidates.extend(board.select(helpers, digits));
                cells |= helpers;
                houses.push(house);
            }
            Escape::Locked { house, .. } => houses.push(house),
            Escape::Diagonal { lines, .. } => houses.extend(lines),
            Escape::Hidden { corner, .. } => houses.extend(board.row_and_column(corner)),
        }
        steps.offer(
            rating,
            cells.len() + self.exits.len() + houses.len(),
            || Deduction {
                remove,
                houses,
                cells,
                candidates,
                ..Deduction::new(technique, rating, Avoided::new(board, self, escape))
            },
        );
    }
}
