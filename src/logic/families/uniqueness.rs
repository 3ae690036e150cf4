//! Unique rectangles and loops. If some empty cells, two in each house that they touch, ended up
//! holding only two digits, then swapping those digits would give a second solution.

use super::prelude::*;

/// Cells that must not all end up as one of `pair`.
#[derive(Clone, Copy, Debug)]
struct Deadly {
    pair: DigitSet,
    cells: CellSet,
    /// Those of `cells` that have other candidates too.
    exits: CellSet,
}

/// How the pattern must be avoided.
#[derive(Clone, Copy, Debug)]
enum Escape {
    /// Type 1: by its one exit.
    OnlyExit,
    /// Types 2 and 5: by the one extra digit that its exits share.
    SameExtra(Digit),
    /// Type 3: by an extra digit that completes a naked subset with `helpers`.
    Subset {
        house: House,
        helpers: CellSet,
        digits: DigitSet,
        extras: DigitSet,
    },
    /// Type 4: one exit is `locked`, so neither can be the pair's other digit.
    Locked { house: House, locked: Digit },
    /// Type 6: `locked` fills one diagonal, and it cannot be that of the exits.
    Diagonal { lines: [House; 2], locked: Digit },
    /// Hidden rectangle: the row and column of `corner` hold `locked` to the rectangle.
    Hidden {
        corner: Cell,
        opposite: Cell,
        locked: Digit,
    },
}

pub fn find(board: &Board, steps: &mut Steps) {
    let bivalue = board.bivalue();
    let mut earlier = CellSet::EMPTY;
    for start in bivalue {
        let pair = board.candidates(start);
        let places = || pair.iter().map(|digit| board.places(digit));
        let both = places().fold(CellSet::ALL, |all, places| all & places);
        let either = places().fold(CellSet::EMPTY, |all, places| all | places);
        // Each pattern is grown from the first of its cells that has no other candidate.
        let plain = both & bivalue;
        let shapes = Shapes {
            board,
            pair,
            plain,
            both,
            allowed: either - (plain & earlier),
        };
        let alone = Side::default().with(start);
        shapes.grow([alone, Side::default()], &mut |deadly| {
            deadly.escapes(board, steps)
        });
        earlier.insert(start);
    }
}

/// The search for deadly patterns on one pair of digits.
struct Shapes<'a> {
    board: &'a Board,
    pair: DigitSet,
    /// The cells that have just the pair.
    plain: CellSet,
    /// The cells that have both digits of the pair.
    both: CellSet,
    allowed: CellSet,
}

/// The cells of a pattern that would share a digit.
#[derive(Clone, Copy, Default)]
struct Side {
    cells: CellSet,
    seen: CellSet,
}

impl Side {
    fn with(self, cell: Cell) -> Self {
        Self {
            cells: self.cells.with(cell),
            seen: self.seen | cell.peers(),
        }
    }

    /// A house that this side touches and `other` does not.
    fn unmatched(self, other: Self) -> Option<House> {
        let mut houses = self.cells.iter().flat_map(Cell::houses);
        houses.find(|house| (house.cells() & other.cells).is_empty())
    }
}

impl Shapes<'_> {
    /// Adds cells until both sides touch the same houses.
    fn grow(&self, [one, other]: [Side; 2], visit: &mut impl FnMut(Deadly)) {
        let cells = one.cells | other.cells;
        let is_exit = |cell: &Cell| !self.board.candidates(*cell).is_subset(self.pair);
        let exits: CellSet = (cells - self.plain).iter().filter(is_exit).collect();
        // A rectangle may have lost candidates, or hide among many. A loop may not.
        let extras = self.board.digits_in(exits) - self.pair;
        if cells.len() > 4 && (!cells.is_subset(self.both) || (exits.len() > 2 && extras.len() > 1))
        {
            return;
        }
        let (house, matched, lacking) = match (one.unmatched(other), other.unmatched(one)) {
            (Some(house), _) => (house, one, other),
            (_, Some(house)) => (house, other, one),
            _ => {
                let fits = |side: Side, digit| side.cells.is_subset(self.board.places(digit));
                let possible =
                    |it| fits(one, it) && self.pair.without(it).iter().all(|it| fits(other, it));
                if self.pair.iter().any(possible) && !exits.is_empty() {
                    visit(Deadly {
                        pair: self.pair,
                        cells,
                        exits,
                    });
                }
                return;
            }
        };
        for cell in (self.allowed & house.cells()) - cells - lacking.seen {
            self.grow([matched, lacking.with(cell)], visit);
        }
    }
}

impl Deadly {
    fn is_rectangle(self) -> bool {
        self.cells.len() == 4
    }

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
                board.select_digit(seeing_all(exits), extra),
            );
        }
        for house in houses_holding(exits).filter(|_| exits.len() == 2) {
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
                .map(|cell| (CellSet::only(cell), board.candidates(cell) | extras))
                .collect();
            for size in 1..others.len() {
                combine(&items, size, size + 1, |helpers, digits| {
                    // A large naked subset is as easy to see as the small hidden one beside it.
                    let bonus = size.min(others.len() - size);
                    let remove = board.select(seeing_all(exits | helpers), digits);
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
        if self.is_rectangle() {
            self.diagonal_escapes(board, steps);
        }
    }

    fn diagonal_escapes(self, board: &Board, steps: &mut Steps) {
        for opposite in self.cells - self.exits {
            let unseen = self.cells.without(opposite)
                - opposite.houses()[0].cells()
                - opposite.houses()[1].cells();
            let Some(corner) = unseen.single() else {
                continue;
            };
            let ([row, column, _], [far_row, far_column, _]) = (corner.houses(), opposite.houses());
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
            Escape::Hidden { corner, .. } => houses.extend(&corner.houses()[..2]),
        }
        steps.offer(
            rating,
            cells.len() + self.exits.len() + houses.len(),
            || Deduction {
                remove,
                houses,
                cells,
                candidates,
                ..Deduction::new(
                    technique,
                    rating,
                    Avoided {
                        deadly: self,
                        escape,
                    },
                )
            },
        );
    }
}

#[derive(Debug)]
struct Avoided {
    deadly: Deadly,
    escape: Escape,
}

impl Proof for Avoided {
    fn focus(&self) -> Focus {
        let touched = |house: &House| !(house.cells() & self.deadly.cells).is_empty();
        Focus::Houses(boxes().filter(touched).collect())
    }

    fn text(&self, step: &Deduction) -> String {
        let Deadly { pair, cells, exits } = self.deadly;
        let (any_exit, removal) = (
            words::any(words::short(exits)),
            words::removal(&step.remove),
        );
        let other = |digit| words::all(pair.without(digit));
        let (number, reason) = match self.escape {
            Escape::OnlyExit => (
                Some(1),
                format!("Only {any_exit} has another candidate, so it must avoid both digits"),
            ),
            Escape::SameExtra(extra) => (
                Some(if houses_holding(exits).count() > 0 {
                    2
                } else {
                    5
                }),
                format!(
                    "The only way out is {} at {any_exit}, so no cell that sees {} can be {extra}",
                    words::a(extra),
                    words::every(exits)
                ),
            ),
            Escape::Subset {
                house,
                helpers,
                digits,
                extras,
            } => (
                Some(3),
                format!(
                    "So one of {} is {}, and that cell, together with {}, uses up {} in {house}",
                    words::all(words::short(exits)),
                    words::any(extras),
                    words::all(words::short(helpers)),
                    words::all(digits),
                ),
            ),
            Escape::Locked { house, locked } => (
                Some(4),
                format!(
                    "In {house}, the {locked} must be at {any_exit}, so making the other one {} would complete that pattern",
                    other(locked)
                ),
            ),
            Escape::Diagonal { lines, locked } => (
                Some(6),
                format!(
                    "In {}, the {locked}s fit only at those corners, so they take one diagonal, \
                     and the one through {} would complete that pattern",
                    words::houses(&lines),
                    words::all(words::short(exits)),
                ),
            ),
            Escape::Hidden {
                corner,
                opposite,
                locked,
            } => (
                None,
                format!(
                    "In the row and the column of {corner:?}, the {locked} fits only at those corners, so making that cell {0} would put \
                     {locked} in both neighbouring corners and {0} in {opposite:?}, completing that pattern",
                    other(locked),
                ),
            ),
        };
        let kind = number.map_or_else(String::new, |number| format!(" (type {number})"));
        format!(
            "If {} held only {}, the two digits could be swapped, and the puzzle would have two solutions. \
             {reason}{kind}. Remove {removal}.",
            words::all(words::short(cells)),
            words::all(pair),
        )
    }
}
