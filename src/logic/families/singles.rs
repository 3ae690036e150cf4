//! Singles: the last cell of a house, the last place for a digit, the last digit for a cell.

use super::prelude::*;

pub const IN_LINE: Rating = Rating(15);

pub fn full_house(board: &Board, steps: &mut Steps) {
    for house in boxes_first() {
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

pub fn hidden_in_box(board: &Board, steps: &mut Steps) {
    hidden(board, boxes(), Technique::HiddenSingle.rating(), steps);
}

pub fn hidden_in_line(board: &Board, steps: &mut Steps) {
    hidden(board, lines(), IN_LINE, steps);
}

fn hidden(board: &Board, houses: impl Iterator<Item = House>, rating: Rating, steps: &mut Steps) {
    for house in houses {
        // The fewer cells there are to rule out, the shorter the argument.
        let open = board.empty() & house.cells();
        if open.is_empty() || !steps.wants(rating, open.len()) {
            continue;
        }
        for digit in Digit::all() {
            let Some(cell) = board.places_in(digit, house).single() else {
                continue;
            };
            steps.offer(rating, open.len(), || {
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
pub fn blockers(board: &Board, digit: Digit, mut cells: CellSet) -> (CellSet, CellSet) {
    let mut blockers = CellSet::EMPTY;
    while !cells.is_empty() {
        let reach = board
            .holders(digit)
            .iter()
            .map(|holder| ((holder.peers() & cells).len(), holder));
        let Some((1.., holder)) = reach.max() else {
            break;
        };
        blockers.insert(holder);
        cells -= holder.peers();
    }
    (blockers, cells)
}

pub fn naked(board: &Board, steps: &mut Steps) {
    let technique = Technique::NakedSingle;
    for cell in board.empty() {
        let Some(digit) = board.candidates(cell).single() else {
            continue;
        };
        let found = Candidate::new(cell, digit);
        let mut unseen = !DigitSet::only(digit);
        let (mut seen, mut cells) = (Vec::new(), CellSet::EMPTY);
        // The fullest house first, so that the others have little to add.
        let mut houses = cell.houses();
        houses.sort_by_key(|house| (house.cells() & board.empty()).len());
        for house in houses {
            let holder = |digit| board.holders(digit) & house.cells();
            let digits: DigitSet = unseen.iter().filter(|&it| !holder(it).is_empty()).collect();
            if !digits.is_empty() {
                cells = digits
                    .iter()
                    .fold(cells, |cells, digit| cells | holder(digit));
                seen.push((house, digits));
                unseen -= digits;
            }
        }
        steps.offer(technique.rating(), seen.len() + unseen.len(), || {
            Deduction {
                houses: seen.iter().map(|&(house, _)| house).collect(),
                cells,
                ..placing(
                    found,
                    technique,
                    technique.rating(),
                    Naked {
                        found,
                        seen,
                        struck: unseen,
                    },
                )
            }
        });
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

    fn text(&self, _: &Deduction) -> String {
        let (house, Candidate { cell, digit }) = (self.house, self.found);
        words::capital(format!(
            "{house} has every digit but {digit}, and only one empty cell. So {cell} is {digit}."
        ))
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

    fn text(&self, _: &Deduction) -> String {
        let (house, Candidate { cell, digit }) = (self.house, self.found);
        let count = self.blockers.len();
        let rule = format!(
            "the {digit}{} at {} {} out",
            words::agree(count, "", "s"),
            words::all(words::named(self.blockers)),
            words::agree(count, "rules", "rule"),
        );
        let struck = words::all(words::named(self.struck));
        let reason = match (self.blockers.is_empty(), self.struck.is_empty()) {
            (true, true) => "it has only one empty cell".to_owned(),
            (false, true) => format!("{rule} all but one of its empty cells"),
            (true, false) => format!("the {digit} has already been removed from {struck}"),
            (false, false) => format!(
                "the {digit} has already been removed from {struck}, and {rule} all but one of \
                 the other empty cells"
            ),
        };
        words::capital(format!(
            "{house} needs {}, but {reason}. The only place left for it is {cell}.",
            words::a(digit)
        ))
    }
}

#[derive(Debug)]
struct Naked {
    found: Candidate,
    seen: Vec<(House, DigitSet)>,
    /// Digits that the cell lost to earlier steps.
    struck: DigitSet,
}

impl Proof for Naked {
    fn focus(&self) -> Focus {
        let [_, _, square] = self.found.cell.houses();
        Focus::Houses(vec![square])
    }

    fn text(&self, _: &Deduction) -> String {
        let Candidate { cell, digit } = self.found;
        let seen = |&(house, digits): &(House, DigitSet)| {
            format!("its {} has {}", house.kind(), words::all(digits))
        };
        let mut reasons: Vec<_> = self.seen.iter().map(seen).collect();
        if !self.struck.is_empty() {
            let verb = words::agree(self.struck.len(), "has", "have");
            reasons.push(format!(
                "{} {verb} already been removed",
                words::all(self.struck)
            ));
        }
        format!(
            "Every digit but one is ruled out of {cell}: {}. So it must be {digit}.",
            reasons.join("; ")
        )
    }
}
