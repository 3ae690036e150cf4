//! Templates: the ways to place one digit in every house that lacks it. A cell that no way uses
//! cannot have the digit, and a cell that every way uses must.

use std::task::Poll;

use super::prelude::*;

/// The search for a way through one cell gives up after so many choices, and keeps the cell.
const PATIENCE: usize = 2_000;
/// With the cells that other digits must have taken into account.
const WITH_OTHERS: Rating = Rating(85);

/// Those of the places for `digit` that are part of some way to place it. The answer is kept, as
/// several searches ask, and most steps leave a digit's places as they were.
pub fn usable_places(
    board: &Board,
    digit: Digit,
    steps: &mut Steps,
    budget: &mut Budget,
) -> CellSet {
    let (places, known) = (
        board.places(digit),
        steps.memory.usable.entry(digit).or_default(),
    );
    if known.0 != places {
        *known = (places, usable(board, digit, places, budget));
    }
    known.1
}

/// Those of the `open` places for `digit` that are part of some way to place it within them.
fn usable(board: &Board, digit: Digit, open: CellSet, budget: &mut Budget) -> CellSet {
    let lacks = |cells: &CellSet| !cells.meets(board.holders(digit));
    let needy: Vec<_> = board
        .houses()
        .iter()
        .map(House::cells)
        .filter(lacks)
        .collect();
    let (mut usable, mut open) = (CellSet::EMPTY, open);
    let patience = if board.is_large() {
        PATIENCE / 50
    } else {
        PATIENCE
    };
    while let Some(cell) = (open - usable).first() {
        let mut left = patience;
        let rest = open.without(cell) - board.peers(cell);
        match complete(board, &needy, CellSet::only(cell), rest, &mut left) {
            Some(way) => usable |= way,
            None => open.remove(cell),
        }
        budget.spend(((patience - left) * needy.len()).div_ceil(128));
    }
    usable
}

/// Adds `open` cells to those `chosen` until every `needy` house has one, or patience runs out.
fn complete(
    board: &Board,
    needy: &[CellSet],
    chosen: CellSet,
    open: CellSet,
    patience: &mut usize,
) -> Option<CellSet> {
    let rooms = needy.iter().filter(|it| !it.meets(chosen));
    let room = rooms
        .map(|&it| it & open)
        .min_by_key(|it| it.iter().take(3).count());
    let Some(room) = room.filter(|_| *patience > 0) else {
        return Some(chosen);
    };
    *patience -= 1;
    room.iter().find_map(|cell| {
        let open = open.without(cell) - board.peers(cell);
        complete(board, needy, chosen.with(cell), open, patience)
    })
}

#[derive(Debug)]
struct Template {
    digit: Digit,
    first: Cell,
    /// The cells that other digits must have, in the order in which that was found.
    reserved: Vec<Node>,
}

/// Looks at each digit alone, and then again and again with what the others must have.
pub fn task(board: &Board) -> Task {
    let (mut waiting, mut is_first_round) = (board.digits(), true);
    let (mut reserved, mut known): (Vec<Node>, _) = (Vec::new(), 0);
    let mut found = [CellSet::EMPTY; Digit::COUNT];
    Box::new(move |board, steps, budget| {
        let Some(digit) = waiting.next() else {
            let is_settled = reserved.len() == known;
            (waiting, is_first_round, known) = (board.digits(), false, reserved.len());
            return if is_settled {
                Poll::Ready(())
            } else {
                Poll::Pending
            };
        };
        let places = board.places(digit);
        let others = reserved[..known].iter().filter(|it| it.digit != digit);
        let taken: CellSet = others.map(|it| it.cells).collect();
        let ways = match places.meets(taken) {
            true => usable(board, digit, places - taken, budget),
            false => usable_places(board, digit, steps, budget),
        };
        if ways.is_empty() || std::mem::replace(&mut found[digit.index()], ways) == ways {
            return Poll::Pending;
        }
        let is_alone =
            |&cell: &Cell| ways & board.houses_at(cell)[0].cells() == CellSet::only(cell);
        let certain: CellSet = ways.iter().filter(is_alone).collect();
        let rating = if is_first_round {
            Technique::Template.rating()
        } else {
            WITH_OTHERS
        };
        // Removals and placements are separate steps, as a player would make them.
        for (remove, place) in [(places - ways, CellSet::EMPTY), (CellSet::EMPTY, certain)] {
            steps.offer(rating, places.len() + place.len(), || {
                let others = reserved[..known].iter().filter(|it| it.digit != digit);
                let proof = Template {
                    digit,
                    first: ways.first().unwrap_or(Cell::FIRST),
                    reserved: others.copied().collect(),
                };
                Deduction {
                    place: board.select_digit(place, digit),
                    remove: board.select_digit(remove, digit),
                    cells: ways,
                    candidates: board.select_digit(ways, digit),
                    ..Deduction::new(Technique::Template, rating, proof)
                }
            });
        }
        let cells = reserved.iter().fold(certain, |cells, it| cells - it.cells);
        if !cells.is_empty() {
            reserved.push(Node::new(digit, cells));
        }
        Poll::Pending
    })
}

impl Proof for Template {
    fn focus(&self) -> Focus {
        Focus::Cell(self.first)
    }

    fn text(&self, step: &Deduction) -> Message {
        let digit = self.digit;
        let at = |it: &Node| message!("digit-at", digit = it.digit, cells = words::short(it.cells));
        let ways = match &self.reserved[..] {
            [] => message!("template-ways", digit),
            reserved => {
                let reserved = words::clauses(reserved.iter().map(at));
                message!("template-ways-left", digit, reserved)
            }
        };
        if step.place.is_empty() {
            let cells = words::any_short(words::cells_of(&step.remove));
            return message!(
                "template-removes",
                ways,
                cells,
                removal = words::removal(&step.remove)
            );
        }
        let cells = words::short(words::cells_of(&step.place));
        message!("template-places", ways, cells, digit)
    }

    fn sightings(&self, _: &Deduction, _: &Board) -> Vec<(Cell, Cell)> {
        Vec::new()
    }
}
