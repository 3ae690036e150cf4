//! Following a change through the model, until nothing has more to strike.

use std::{mem, slice};

use super::agenda::{Agenda, Due, SLOTS};
use super::board::{Board, MOST_HOUSES, is_settled};
use super::check::Check;
use super::combinations::Scratch;
use super::model::Model;
use super::tally::{Spread, Tally};
use crate::puzzle::{Cell, CellSet, Digit, DigitSet, Size};

/// A look at the houses takes about as long as following up so many changes.
const HOUSE_STEPS: usize = 20;
const STEPS_PER_MICROSECOND: usize = 40;

/// Where a dead end showed.
pub(super) enum Culprit<'a> {
    Cell(Cell),
    Cells(&'a [Cell]),
}

impl Culprit<'_> {
    pub fn cells(&self) -> &[Cell] {
        match self {
            Self::Cell(cell) => slice::from_ref(cell),
            Self::Cells(cells) => cells,
        }
    }
}

type Deduced<'a> = Result<(), Culprit<'a>>;

#[derive(Debug)]
pub(super) struct Deducer {
    pub board: Board,
    /// The cells that the latest deduction settled.
    pub settled: CellSet,
    agenda: Agenda,
    /// Each house's tally when its digits last made their claims.
    claimed: [Tally; MOST_HOUSES],
    scratch: Scratch,
    steps: usize,
}

impl Deducer {
    pub fn new(size: Size) -> Self {
        Self {
            board: Board::new(size),
            settled: CellSet::EMPTY,
            agenda: Agenda::new(),
            claimed: [Tally::full(size); MOST_HOUSES],
            scratch: Scratch::NEW,
            steps: 0,
        }
    }

    /// About how many microseconds it has worked since it was last asked.
    pub fn take_cost(&mut self) -> usize {
        1 + mem::take(&mut self.steps) / STEPS_PER_MICROSECOND
    }

    /// Strikes all that it can. No cell but the `changed` ones has changed since that was last done.
    pub fn deduce<'a>(&mut self, model: &'a Model, changed: &[Cell]) -> Deduced<'a> {
        self.agenda.begin();
        self.board.forget_changes();
        (self.settled, self.claimed) = (CellSet::EMPTY, self.board.state.tallies);
        (changed.iter()).for_each(|&cell| self.board.queue_if(true, cell));
        while self.board.has_changes() {
            self.follow_up(model)?;
            while let Some(due) = self.agenda.take() {
                self.run_slot(model, due)?;
            }
            self.claim_in_houses(model);
        }
        Ok(())
    }

    #[inline]
    fn run_slot<'a>(&mut self, model: &'a Model, due: Due) -> Deduced<'a> {
        let (checks, slot): (&[Check], _) = match due {
            Due::Stated(slot) => (&model.stated, slot),
            Due::Implied(slot) => (&model.implied, slot),
        };
        let mut at = slot;
        while let Some(check) = checks.get(at) {
            let outcome = check.run(
                &model.rules,
                &model.peers,
                &mut self.board,
                &mut self.scratch,
            );
            if matches!(due, Due::Implied(_)) {
                (self.agenda).review(slot, self.board.has_changes(), outcome.is_err());
            }
            self.steps += check.steps;
            outcome.map_err(|_| Culprit::Cells(&check.cells))?;
            if self.board.has_changes() {
                self.follow_up(model)?;
            }
            at += SLOTS;
        }
        Ok(())
    }

    /// Locked candidates and their like. A digit with many places seldom has a cell that sees all.
    fn claim_in_houses(&mut self, model: &Model) {
        for (house, at) in model.houses.iter().zip(0..MOST_HOUSES) {
            let tally = self.board.state.tallies[at];
            let thinned = tally.thinned(mem::replace(&mut self.claimed[at], tally));
            if !thinned.is_empty() {
                self.board.claim(&model.peers, house, thinned.digits());
                if !model.linked.is_empty() {
                    for digit in thinned.digits() & tally.twice() {
                        self.claim_across_links(model, house, digit);
                    }
                }
            }
        }
        self.steps += HOUSE_STEPS;
    }

    /// A cell that is linked to both of a digit's two places, or is one and is linked to the other,
    /// keeps only what suits one of them.
    fn claim_across_links(&mut self, model: &Model, house: &[Cell], digit: Digit) {
        let (mut places, mut count) = ([Cell::FIRST; Digit::COUNT], 0);
        for &cell in house {
            places[count % Digit::COUNT] = cell;
            count += usize::from(self.board.get(cell).contains(digit));
        }
        let [one, other] = places[..count] else {
            return;
        };
        let only = DigitSet::only(digit);
        for target in model.ties(one).near & model.ties(other).near {
            let left_by = |place| {
                let link = model
                    .ties(place)
                    .links
                    .iter()
                    .find(|it| it.target == target);
                link.map_or(only, |it| it.partners(only))
            };
            self.board.keep(target, left_by(one) | left_by(other));
        }
    }

    /// Passes each change on to its peers, houses and links, and wakes its checks.
    fn follow_up<'a>(&mut self, model: &'a Model) -> Deduced<'a> {
        let (board, mut done) = (&mut self.board, 0);
        while let Some(cell) = board.change(done) {
            (done, self.steps) = (done + 1, self.steps + 1);
            let (digits, ties) = (board.get(cell), model.ties(cell));
            let lost = Spread::new(board.note(cell));
            if is_settled(digits) {
                if digits.is_empty() {
                    return Err(Culprit::Cell(cell));
                } else if lost.is_empty() {
                    continue;
                }
                self.settled.insert(cell);
                board.strike(&ties.peers, digits);
                (ties.houses.iter())
                    .for_each(|&house| board.tally(house).place(Spread::new(digits)));
            }
            for &house in &ties.houses {
                let hidden = board.tally(house).lose(lost);
                if !hidden.is_empty() {
                    let cells = &model.houses[usize::from(house)];
                    (board.place(cells, hidden.digits())).map_err(|_| Culprit::Cells(cells))?;
                }
            }
            for link in &ties.links {
                board.keep(link.target, link.partners(digits));
            }
            self.agenda.wake(&ties.checks);
        }
        board.forget_changes();
        Ok(())
    }
}
