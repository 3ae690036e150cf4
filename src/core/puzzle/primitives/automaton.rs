use smallvec::{SmallVec, smallvec};

use super::Fault;
use crate::puzzle::{Candidates, Cell, CellSet, Digit, DigitSet, Grid, Size};

/// The digits, read in order, lead from the state [`Automaton::START`] to [`Automaton::END`].
#[derive(Clone, Debug)]
pub(crate) struct Automaton {
    /// At most a house's worth.
    pub cells: Vec<Cell>,
    /// In the order of their places. No two places share a state.
    pub moves: Vec<Move>,
    states: usize,
}

/// Any of `digits` in the cell at `place` leads from one state to another.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Move {
    pub place: u8,
    pub from: u16,
    pub digits: DigitSet,
    pub to: u16,
}

/// A flag for each state.
type States = SmallVec<[bool; 256]>;

impl Automaton {
    const START: usize = 0;
    const END: usize = 1;

    /// `step` is given a place, a state and a value, and gives the next state if there is one.
    /// Whatever state the last cell leads to is accepted.
    pub fn new<State: Copy + PartialEq>(
        size: Size,
        cells: &[Cell],
        start: State,
        step: impl Fn(usize, State, i32) -> Option<State>,
    ) -> Self {
        let (mut moves, mut states) = (Vec::<Move>::new(), Self::END + 1);
        let (mut layer, mut first) = (vec![start], Self::START);
        for place in 0..cells.len() {
            let mut next = Vec::new();
            for (from, &state) in (first as u16..).zip(&layer) {
                for digit in size.digits() {
                    let Some(reached) = step(place, state, digit.get().into()) else {
                        continue;
                    };
                    let at = next
                        .iter()
                        .position(|&it| it == reached)
                        .unwrap_or_else(|| {
                            next.push(reached);
                            next.len() - 1
                        });
                    let is_last = place + 1 == cells.len();
                    let to = if is_last { Self::END } else { states + at } as u16;
                    match moves.last_mut() {
                        Some(last) if (last.from, last.to) == (from, to) => {
                            last.digits.insert(digit)
                        }
                        _ => moves.push(Move {
                            place: place as u8,
                            from,
                            digits: DigitSet::only(digit),
                            to,
                        }),
                    }
                }
            }
            (first, states) = (states, states + next.len());
            layer = next;
        }
        let mut automaton = Self {
            cells: cells.into(),
            moves,
            states,
        };
        let mut useful = Vec::new();
        automaton.each_useful(&[DigitSet::ALL; Digit::COUNT], |it| useful.push(*it));
        useful.reverse();
        automaton.moves = useful;
        automaton
    }

    fn reached(&self, own: &[DigitSet; Digit::COUNT]) -> States {
        let mut reached: States = smallvec![false; self.states];
        let flags = &mut reached[..];
        flags[Self::START] = true;
        for it in &self.moves {
            let is_open = !(it.digits & own[usize::from(it.place)]).is_empty();
            flags[usize::from(it.to)] |= flags[usize::from(it.from)] & is_open;
        }
        reached
    }

    /// Visits, from the last, the moves of the ways through that use only these digits.
    fn each_useful(&self, own: &[DigitSet; Digit::COUNT], mut visit: impl FnMut(&Move)) {
        let (reached, mut ending): (_, States) = (self.reached(own), smallvec![false; self.states]);
        let (reached, ending) = (&reached[..], &mut ending[..]);
        ending[Self::END] = true;
        for it in self.moves.iter().rev() {
            let is_open = !(it.digits & own[usize::from(it.place)]).is_empty();
            if is_open & reached[usize::from(it.from)] & ending[usize::from(it.to)] {
                ending[usize::from(it.from)] = true;
                visit(it);
            }
        }
    }

    fn gathered(&self, digits_at: impl Fn(Cell) -> DigitSet) -> [DigitSet; Digit::COUNT] {
        std::array::from_fn(|at| {
            self.cells
                .get(at)
                .map_or(DigitSet::EMPTY, |&it| digits_at(it))
        })
    }

    pub fn prune(&self, candidates: &mut Candidates) -> bool {
        let mut kept = [DigitSet::EMPTY; Digit::COUNT];
        let own = self.gathered(|cell| candidates[cell]);
        self.each_useful(&own, |it| kept[usize::from(it.place)] |= it.digits);
        (self.cells.iter().zip(kept)).all(|(&cell, kept)| candidates.keep(cell, kept))
    }

    pub fn fault(&self, cells: CellSet, grid: &Grid) -> Option<(Fault, CellSet)> {
        let own = self.gathered(|cell| grid[cell].map_or(DigitSet::ALL, DigitSet::only));
        (!self.reached(&own)[Self::END]).then_some((Fault::Mismatch, cells))
    }
}
