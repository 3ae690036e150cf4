//! Singles: the last cell of a house, the last place for a digit, the last digit for a cell.

use super::prelude::*;

pub const IN_LINE: Rating = Rating(15);

pub fn full_house(board: &Board, steps: &mut Steps) {
    for &house in board.regions_first() {
        if let Some(cell) = (board.empty() & house.cells()).single()
            && let Some(digit) = board.candidates(cell).single()
        {
            let (technique, found) = (Technique::FullHouse, Candidate::new(cell, digit));
            steps.offer(technique.rating(), 0, || Deduction {
                houses: vec![house],
                cells: house.cells().without(cell),
                ..placing(
                    found,
                    technique,
                    technique.rating(),
                    FullHouse { house, found },
                )
            });
        }
    }
}

pub fn hidden_in_region(board: &Board, steps: &mut Steps) {
    hidden(
        board,
        board.regions().iter(),
        Technique::HiddenSingle.rating(),
        steps,
    );
}

pub fn hidden_elsewhere(board: &Board, steps: &mut Steps) {
    hidden(board, board.non_regions(), IN_LINE, steps);
}

fn hidden<'a>(
    board: &Board,
    houses: impl Iterator<Item = &'a House>,
    rating: Rating,
    steps: &mut Steps,
) {
    for &house in houses {
        let open = board.empty() & house.cells();
        let (mut once, mut twice, mut count) = (DigitSet::EMPTY, DigitSet::EMPTY, 0);
        for digits in open.iter().map(|cell| board.candidates(cell)) {
            twice |= once & digits;
            once |= digits;
            count += 1;
        }
        for digit in once - twice {
            let Some(cell) = board.places_in(digit, house).first() else {
                continue;
            };
            // The fewer cells there are to rule out, the shorter the argument.
            steps.offer(rating, count, || {
                let found = Candidate::new(cell, digit);
                let (blockers, struck) = blockers(board, digit, open.without(cell));
                let proof = Hidden {
                    house,
                    found,
                    blockers,
                    struck,
                };
                Deduction {
                    houses: vec![house],
                    cells: blockers,
                    ..placing(found, Technique::HiddenSingle, rating, proof)
                }
            });
        }
    }
}

/// A few cells holding `digit` that rule it out of `cells`, and those of `cells` that none sees.
fn blockers(board: &Board, digit: Digit, mut cells: CellSet) -> (CellSet, CellSet) {
    let mut blockers = CellSet::EMPTY;
    while !cells.is_empty() {
        let reach = board
            .holders(digit)
            .iter()
            .map(|holder| ((board.peers(holder) & cells).len(), holder));
        let Some((1.., holder)) = reach.max() else {
            break;
        };
        blockers.insert(holder);
        cells -= board.peers(holder);
    }
    (blockers, cells)
}

pub fn naked(board: &Board, steps: &mut Steps) {
    naked_among(
        board,
        board.empty() - board.ruled(),
        Technique::NakedSingle,
        steps,
    );
}

/// Cages, lines and dots are solved with notes, among which a naked single stands out.
pub fn last_candidate(board: &Board, steps: &mut Steps) {
    naked_among(
        board,
        board.empty() & board.ruled(),
        Technique::LastCandidate,
        steps,
    );
}

fn naked_among(board: &Board, cells: CellSet, technique: Technique, steps: &mut Steps) {
    for cell in cells {
        if let Some(digit) = board.candidates(cell).single() {
            Naked::new(board, Candidate::new(cell, digit)).offer(technique, steps);
        }
    }
}

/// The start of a step that places `found`.
pub fn placing(
    found: Candidate,
    technique: Technique,
    rating: Rating,
    proof: impl Proof + 'static,
) -> Deduction {
    Deduction {
        place: vec![found],
        candidates: vec![found],
        ..Deduction::new(technique, rating, proof)
    }
}

#[derive(Debug)]
struct FullHouse {
    house: House,
    found: Candidate,
}

impl Proof for FullHouse {
    fn focus(&self) -> Focus {
        Focus::Houses(vec![self.house])
    }

    fn text(&self, _: &Deduction) -> Message {
        let (house, Candidate { cell, digit }) = (self.house, self.found);
        message!("full-house", house, cell, digit)
    }
}

#[derive(Debug)]
struct Hidden {
    house: House,
    found: Candidate,
    blockers: CellSet,
    /// Cells that lost the digit to an earlier step.
    struck: CellSet,
}

impl Proof for Hidden {
    fn focus(&self) -> Focus {
        Focus::Houses(vec![self.house])
    }

    fn text(&self, _: &Deduction) -> Message {
        let (house, Candidate { cell, digit }) = (self.house, self.found);
        let (count, blockers) = (self.blockers.len(), words::named(self.blockers));
        let struck = words::named(self.struck);
        match (count, self.struck.is_empty()) {
            (0, true) => message!("hidden-single-alone", house, digit, cell),
            (_, true) => message!("hidden-single-blocked", house, digit, cell, count, blockers),
            (0, false) => message!("hidden-single-struck", house, digit, cell, struck),
            (_, false) => message!(
                "hidden-single-mixed",
                house,
                digit,
                cell,
                count,
                blockers,
                struck
            ),
        }
    }

    fn sightings(&self, _: &Deduction, board: &Board) -> Vec<(Cell, Cell)> {
        let open = (board.empty() & self.house.cells()).without(self.found.cell);
        let in_a_house = |cell| {
            board
                .houses_at(cell)
                .iter()
                .any(|it| it.cells().meets(self.blockers))
        };
        let cause = |cell| match (board.peers(cell) & self.blockers).first() {
            Some(blocker) => Some((blocker, cell)).filter(|_| !in_a_house(cell)),
            None => {
                (!board.rules().allowed(cell).contains(self.found.digit)).then_some((cell, cell))
            }
        };
        open.iter().filter_map(cause).collect()
    }

    fn struck(&self) -> Vec<Candidate> {
        let lost = |cell| Candidate::new(cell, self.found.digit);
        self.struck.iter().map(lost).collect()
    }
}

#[derive(Debug)]
struct Naked {
    found: Candidate,
    /// The cell's region, or else its row.
    home: House,
    seen: Vec<(House, DigitSet)>,
    /// Digits that only peers outside its houses hold.
    beyond: DigitSet,
    /// A cell for each digit that it sees.
    holders: CellSet,
    /// Digits that the cell lost to earlier steps, or to its own mark.
    struck: DigitSet,
}

impl Naked {
    fn new(board: &Board, found @ Candidate { cell, digit }: Candidate) -> Self {
        let (mut struck, mut holders) = (board.size().digits().without(digit), CellSet::EMPTY);
        let mut look = |cells: CellSet| {
            let before = struck;
            for digit in before {
                if let Some(holder) = (board.holders(digit) & cells).first() {
                    holders.insert(holder);
                    struck.remove(digit);
                }
            }
            before - struck
        };
        let mut houses = board.houses_at(cell).to_vec();
        let home = *houses
            .iter()
            .find(|it| it.is_region())
            .unwrap_or(&houses[0]);
        // The fullest house first, so that the others have little to add.
        houses.sort_by_key(|house| (house.cells() & board.empty()).len());
        let seen = houses.into_iter().map(|house| (house, look(house.cells())));
        let seen = seen.filter(|(_, digits)| !digits.is_empty()).collect();
        let beyond = look(board.peers(cell));
        Self {
            found,
            home,
            seen,
            beyond,
            holders,
            struck,
        }
    }

    fn offer(self, technique: Technique, steps: &mut Steps) {
        let rating = technique.rating();
        let size = self.seen.len() + self.beyond.len() + self.struck.len();
        steps.offer(rating, size, || Deduction {
            houses: self.seen.iter().map(|&(house, _)| house).collect(),
            cells: self.holders,
            ..placing(self.found, technique, rating, self)
        });
    }
}

impl Proof for Naked {
    fn focus(&self) -> Focus {
        Focus::Houses(vec![self.home])
    }

    fn text(&self, _: &Deduction) -> Message {
        let Candidate { cell, digit } = self.found;
        let seen = |&(house, digits): &(House, DigitSet)| match house.kind() {
            HouseKind::Diagonal | HouseKind::Group => {
                message!("naked-single-house", house, digits = Value::all(digits))
            }
            kind => message!("naked-single-own", kind, digits = Value::all(digits)),
        };
        let mut reasons: Vec<_> = self.seen.iter().map(seen).collect();
        if !self.beyond.is_empty() {
            reasons.push(message!(
                "naked-single-beyond",
                digits = Value::all(self.beyond)
            ));
        }
        if let count @ 1.. = self.struck.len() {
            reasons.push(message!(
                "naked-single-struck",
                digits = Value::all(self.struck),
                count
            ));
        }
        message!(
            "naked-single",
            cell,
            digit,
            reasons = words::clauses(reasons)
        )
    }

    fn sightings(&self, _: &Deduction, board: &Board) -> Vec<(Cell, Cell)> {
        let cell = self.found.cell;
        let marked = !self.struck.is_subset(board.rules().allowed(cell));
        let seen = self.holders.iter().chain(marked.then_some(cell));
        seen.map(|other| (cell, other)).collect()
    }

    fn struck(&self) -> Vec<Candidate> {
        let lost = |digit| Candidate::new(self.found.cell, digit);
        self.struck.iter().map(lost).collect()
    }
}
