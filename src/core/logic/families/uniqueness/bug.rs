//! The bivalue universal grave. If every empty cell had two candidates, and every digit two places
//! or none in each house, then taking the other candidate everywhere would turn any solution into a
//! second. So one of the extra candidates, which keep the grid from that state, is true.

use crate::logic::families::prelude::*;

/// More cells with extras than this leave nothing to conclude, and many graves to try.
const MOST_EXITS: usize = 6;
/// Telling the extras from the rest gives up after so many tries. It takes a dozen in a real grave.
const MOST_TRIES: usize = 400;

#[derive(Clone, Copy, Debug)]
enum Escape {
    /// The only extra candidate.
    OnlyExtra,
    /// Type 1: one of the extras of the only cell that has any.
    OnlyExit,
    /// Type 2: the one extra digit that the exits share.
    SameExtra(Digit),
    /// Type 3: an extra digit that completes a naked subset with `helpers`.
    Subset {
        house: House,
        helpers: CellSet,
        digits: DigitSet,
    },
    /// Type 4: one of two exits is `locked`, so the other is an extra.
    Locked { house: House, locked: Digit },
}

#[derive(Debug)]
struct Bug {
    extras: Vec<Candidate>,
    escape: Escape,
}

pub fn find(board: &Board, steps: &mut Steps) {
    let exits = board.empty() - board.bivalue();
    if exits.is_empty()
        || exits.has_more_than(MOST_EXITS)
        || !board.empty().is_subset(super::swappable(board))
    {
        return;
    }
    let mut grave = [CellSet::EMPTY; Digit::COUNT];
    for digit in board.digits() {
        grave[digit.index()] = board.places(digit) - exits;
    }
    dig(
        board,
        &mut grave,
        exits,
        &mut { MOST_TRIES },
        &mut |grave| {
            let mut extras = board.select(exits, DigitSet::ALL);
            extras.retain(|it| !grave[it.digit.index()].contains(it.cell));
            escapes(board, &extras, steps);
        },
    );
}

/// The places of each digit, without the extras.
type Grave = [CellSet; Digit::COUNT];

/// Visits each grave that keeps two candidates in each of the `undecided` cells.
fn dig(
    board: &Board,
    grave: &mut Grave,
    undecided: CellSet,
    tries: &mut usize,
    visit: &mut dyn FnMut(&Grave),
) {
    let can_pair = |house: &House, digit: Digit| match (grave[digit.index()] & house.cells()).len()
    {
        0 | 2 => true,
        1 => board.places_in(digit, *house).meets(undecided),
        _ => false,
    };
    if !(board.houses().iter()).all(|house| board.digits().all(|digit| can_pair(house, digit))) {
        return;
    }
    let Some(cell) = undecided.first() else {
        return visit(grave);
    };
    let mut digits = board.candidates(cell).iter();
    while let Some(one) = digits.next() {
        for other in digits.clone().take(*tries) {
            *tries = tries.saturating_sub(1);
            [one, other]
                .iter()
                .for_each(|it| grave[it.index()].insert(cell));
            dig(board, grave, undecided.without(cell), tries, visit);
            [one, other]
                .iter()
                .for_each(|it| grave[it.index()].remove(cell));
        }
    }
}

fn escapes(board: &Board, extras: &[Candidate], steps: &mut Steps) {
    let exits = words::cells_of(extras);
    let digits: DigitSet = extras.iter().map(|it| it.digit).collect();
    let mut plain = board.select(exits, DigitSet::ALL);
    plain.retain(|it| !extras.contains(it));
    let mut offer = |escape, bonus, remove| offer(board, extras, escape, bonus, remove, steps);
    match (extras.len(), exits.len(), digits.single()) {
        (1, ..) => return offer(Escape::OnlyExtra, 0, plain),
        (_, 1, _) => return offer(Escape::OnlyExit, 0, plain),
        (.., Some(extra)) => {
            let remove = board.select_digit(board.seeing_all(exits), extra);
            offer(Escape::SameExtra(extra), 1, remove);
        }
        _ => {}
    }
    for house in board.houses_holding(exits) {
        for locked in board.digits_in(exits) - digits {
            if exits.len() == 2 && board.places_in(locked, house) == exits {
                let remove = plain.iter().filter(|it| it.digit != locked).copied();
                offer(Escape::Locked { house, locked }, 1, remove.collect());
            }
        }
        let others = (board.empty() & house.cells()) - exits;
        let item = |cell| {
            (
                CellSet::only(cell),
                (board.candidates(cell) | digits).bits(),
            )
        };
        let items: Vec<_> = others.iter().map(item).collect();
        for size in (1..others.len().min(5)).filter(|_| digits.len() > 1) {
            combine(&items, size, size + 1, |helpers, digits| {
                let digits = DigitSet::from_bits(digits);
                let escape = Escape::Subset {
                    house,
                    helpers,
                    digits,
                };
                offer(
                    escape,
                    1 + size,
                    board.select(board.seeing_all(exits | helpers), digits),
                );
            });
        }
    }
}

fn offer(
    board: &Board,
    extras: &[Candidate],
    escape: Escape,
    bonus: usize,
    remove: Vec<Candidate>,
    steps: &mut Steps,
) {
    let technique = match escape {
        Escape::OnlyExtra => Technique::BugPlusOne,
        _ => Technique::Bug,
    };
    let (rating, first) = (technique.rating().plus(bonus), extras[0]);
    steps.offer(rating, extras.len(), || {
        let extras = extras.to_vec();
        let mut step = Deduction {
            remove,
            cells: words::cells_of(&extras),
            candidates: extras.clone(),
            ..Deduction::new(technique, rating, Bug { extras, escape })
        };
        match escape {
            Escape::OnlyExtra => {
                step.place.push(first);
                step.houses = board.houses_at(first.cell).to_vec();
                let around = board.peers(first.cell).with(first.cell);
                step.candidates = board.select_digit(around, first.digit);
            }
            Escape::OnlyExit | Escape::SameExtra(_) => {}
            Escape::Subset {
                house,
                helpers,
                digits,
            } => {
                step.houses.push(house);
                step.cells |= helpers;
                step.candidates.extend(board.select(helpers, digits));
            }
            Escape::Locked { house, locked } => {
                step.houses.push(house);
                step.candidates
                    .extend(board.select_digit(step.cells, locked));
            }
        }
        step
    });
}

impl Proof for Bug {
    fn focus(&self) -> Focus {
        Focus::Cell(self.extras[0].cell)
    }

    fn text(&self, step: &Deduction) -> Message {
        let (Candidate { cell, digit }, exits) = (self.extras[0], words::cells_of(&self.extras));
        let (exit, count) = (words::any_short(exits), exits.len());
        let reason = match self.escape {
            Escape::OnlyExtra => return message!("bug-plus-one", cell, digit),
            Escape::OnlyExit => message!("bug-only-exit", exit),
            Escape::SameExtra(digit) => {
                message!("unique-same-extra", digit, exit, count, number = 2)
            }
            Escape::Subset {
                house,
                helpers,
                digits,
            } => message!(
                "unique-subset",
                exits = words::short(exits),
                extras = Value::any(DigitSet::from_iter(self.extras.iter().map(|it| it.digit))),
                helpers = words::short(helpers),
                digits = Value::all(digits),
                house
            ),
            Escape::Locked { house, locked } => message!("bug-locked", house, locked, exit),
        };
        let at =
            |it: &Candidate| message!("digit-at", digit = it.digit, cells = words::cell(it.cell));
        let extras = Value::all(self.extras.iter().map(at));
        message!(
            "bug",
            extras,
            reason,
            removal = words::removal(&step.remove)
        )
    }
}
