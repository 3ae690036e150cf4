//! Wings: whichever way one choice falls, one of a few cells gets the same digit.

use super::prelude::*;

pub fn xy(board: &Board, steps: &mut Steps) {
    pivoted(board, Technique::XyWing, 2, steps);
}

pub fn xyz(board: &Board, steps: &mut Steps) {
    pivoted(board, Technique::XyzWing, 3, steps);
}

/// Finds pivots with `width` candidates that see two pincers with two each, three digits in all.
fn pivoted(board: &Board, technique: Technique, width: usize, steps: &mut Steps) {
    let bivalue = board.bivalue();
    for pivot in board.empty() {
        let own = board.candidates(pivot);
        if own.len() != width {
            continue;
        }
        let mut pincers = (bivalue & board.peers(pivot)).iter();
        while let Some(one) = pincers.next() {
            for other in pincers.clone() {
                let (left, right) = (board.candidates(one), board.candidates(other));
                if let Some(digit) = (left & right).single()
                    && own.without(digit) == left ^ right
                    && let (Some(x), Some(y)) = ((left - right).first(), (right - left).first())
                {
                    let pincers = [Candidate::new(one, x), Candidate::new(other, y)];
                    Pivoted {
                        pivot,
                        own,
                        pincers,
                        digit,
                    }
                    .offer(board, technique, steps);
                }
            }
        }
    }
}

#[derive(Clone, Copy, Debug)]
struct Pivoted {
    pivot: Cell,
    own: DigitSet,
    /// Each pincer, with its candidate other than `digit`.
    pincers: [Candidate; 2],
    digit: Digit,
}

impl Pivoted {
    fn offer(self, board: &Board, technique: Technique, steps: &mut Steps) {
        let [one, other] = self.pincers;
        let cells = CellSet::from_iter([self.pivot, one.cell, other.cell]);
        let targets = board.seeing(self.digit, cells & board.places(self.digit));
        if targets.is_empty() {
            return;
        }
        let arm = |pincer: Candidate| {
            let (cause, effect) = (
                Candidate::new(self.pivot, pincer.digit),
                Candidate::new(pincer.cell, self.digit),
            );
            [Link::weak(cause, pincer), Link::strong(pincer, effect)]
        };
        steps.offer(technique.rating(), 3, || Deduction {
            remove: board.select_digit(targets, self.digit),
            cells,
            candidates: board.select(cells, DigitSet::ALL),
            links: self.pincers.into_iter().flat_map(arm).collect(),
            ..Deduction::new(technique, technique.rating(), self)
        });
    }
}

impl Proof for Pivoted {
    fn focus(&self) -> Focus {
        Focus::Cell(self.pivot)
    }

    fn text(&self, step: &Deduction) -> Message {
        let Self {
            pivot,
            own,
            pincers: [one, other],
            digit,
        } = *self;
        let ([x, y], choices) = ([one.digit, other.digit], Value::any(own));
        let [pivot, one, other] = [pivot, one.cell, other.cell].map(words::cell);
        let count = own.len();
        let removal = words::removal_seeing(&step.remove, message!("seen-wing", count));
        message!(
            "pivoted-wing",
            pivot,
            choices,
            x,
            one,
            y,
            other,
            digit,
            count,
            removal
        )
    }
}

pub fn w(board: &Board, steps: &mut Steps) {
    let mut bivalue = board.bivalue().iter();
    while let Some(one) = bivalue.next() {
        let pair = board.candidates(one);
        let is_twin =
            |other: &Cell| board.candidates(*other) == pair && !board.peers(one).contains(*other);
        for other in bivalue.clone().filter(is_twin) {
            for (bridged, digit) in pair
                .iter()
                .flat_map(|it| pair.without(it).iter().map(move |digit| (it, digit)))
            {
                let targets = board.places(digit) & board.peers(one) & board.peers(other);
                if targets.is_empty() {
                    continue;
                }
                for &house in board.houses() {
                    let places = board.places_in(bridged, house);
                    if let Some(near) = (places & board.peers(one)).single()
                        && let Some(far) = places.without(near).single()
                        && board.peers(other).contains(far)
                    {
                        let wing = Bridged {
                            cells: [one, near, far, other],
                            house,
                            bridged,
                            digit,
                        };
                        wing.offer(board, targets, steps);
                    }
                }
            }
        }
    }
}

#[derive(Clone, Copy, Debug)]
struct Bridged {
    /// A twin, the two places for `bridged` in `house`, and the other twin.
    cells: [Cell; 4],
    house: House,
    bridged: Digit,
    digit: Digit,
}

impl Bridged {
    fn offer(self, board: &Board, targets: CellSet, steps: &mut Steps) {
        let technique = Technique::WWing;
        let mut chain = vec![Candidate::new(self.cells[0], self.digit)];
        chain.extend(self.cells.map(|cell| Candidate::new(cell, self.bridged)));
        chain.push(Candidate::new(self.cells[3], self.digit));
        steps.offer(technique.rating(), 4, || Deduction {
            remove: board.select_digit(targets, self.digit),
            houses: vec![self.house],
            cells: self.cells.into_iter().collect(),
            links: Link::alternating(&Vec::from_iter(chain.iter().map(|&it| it.into()))),
            candidates: chain,
            ..Deduction::new(technique, technique.rating(), self)
        });
    }
}

impl Proof for Bridged {
    fn focus(&self) -> Focus {
        Focus::Cell(self.cells[0])
    }

    fn text(&self, step: &Deduction) -> Message {
        let Self {
            cells,
            house,
            bridged,
            digit,
        } = *self;
        let [one, near, far, other] = cells.map(words::cell);
        let pair = Value::any(DigitSet::from_iter([bridged, digit]));
        let removal = words::removal_seeing(&step.remove, words::every(2));
        message!(
            "w-wing", one, other, pair, bridged, near, far, house, digit, removal
        )
    }
}
