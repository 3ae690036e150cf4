//! What the coroutine shares with its owner, and the moves at which it can pause.

use std::cell::RefCell;
use std::pin::Pin;
use std::task::{Context, Poll};

use super::choice::{self, Single};
use super::limits::Limits;
use super::links::{Link, Links};
use super::need::Column;
use super::profile::DepthRange;
use super::recipe::{DigitOrder, Propagation};
use super::state::State;
use super::tape::Ending;
use crate::puzzle::{Candidate, Cell, Digit, Digits};

/// The memory that a search's owner reads and refuels between polls.
pub(super) struct Shared {
    pub state: State,
    pub limits: Limits,
    /// Empty but in Dancing Links.
    pub links: Links,
    /// The number of digits.
    pub side: usize,
    /// The fuel: no move is made whose step number is beyond this.
    pub last_step: u64,
    /// The fuel is cut off by the backtrack that leaves fewer guesses than this.
    pub floor: usize,
    /// The depths passed through since the owner last reset this.
    pub depths: DepthRange,
}

impl Shared {
    #[cold]
    pub fn reach_new_low(&mut self) {
        self.depths.low = self.state.depth;
        if self.state.depth < self.floor {
            self.last_step = self.state.moved_at;
        }
    }
}

/// `plain`, which takes a step for each digit that clashes.
pub(super) const EVERY_DIGIT: u8 = 0;
/// The default recipe, which has nothing to choose, and so is worth compiling apart.
pub(super) const IN_ORDER: u8 = 1;
pub(super) const ANY_RECIPE: u8 = 2;
pub(super) const EXACT_COVER: u8 = 3;

/// The coroutine's hold on a search of the kind `S`, which is one of those above. As that is a
/// constant, each is compiled without the others' branches.
///
/// Each move is a future that is ready at once while there is fuel. Pausing at every step would
/// be many times slower, as each poll has to walk down the whole chain of calls.
#[derive(Clone, Copy)]
pub(super) struct Run<'a, const S: u8>(pub &'a RefCell<Shared>);

impl<const S: u8> Run<'_, S> {
    /// Whether the search has yet to move and its givens break a rule.
    pub fn starts_with_clash(self) -> bool {
        let state = &self.0.borrow().state;
        state.moved_at == 0 && state.rules.breaches(&state.board.grid()).next().is_some()
    }

    /// The digit to fill in next without guessing.
    #[inline]
    pub fn next_single(self) -> Option<Single> {
        if S != ANY_RECIPE {
            return None;
        }
        let Shared { state, limits, .. } = &mut *self.0.borrow_mut();
        let propagation = state.strategy.recipe()?.propagation;
        if propagation == Propagation::None {
            return None;
        }
        limits.update(&state.board, Cell::COUNT);
        choice::single(propagation, &state.rules, &state.board, limits)
    }

    /// Selects the cell to guess in, and gives it with the higher digits that do not clash there.
    #[inline(always)]
    pub fn next_cell(self) -> Option<(Cell, Digits)> {
        let Shared { state, limits, .. } = &mut *self.0.borrow_mut();
        if S == ANY_RECIPE {
            limits.update(&state.board, Cell::COUNT);
            let cell = choice::cell(state.strategy.recipe()?, &state.rules, &state.board, limits);
            state.board.select(cell?);
        } else {
            limits.update(&state.board, 1);
        }
        let square = state.board.selected()?;
        let higher = state.untried() & limits.allowed(&state.board, square);
        Some((square.cell, higher.iter()))
    }

    /// The selected cell's next guess. Going up, that is taken from the `higher` digits.
    #[inline(always)]
    pub fn next_digit(self, higher: &mut Digits) -> Option<Digit> {
        if S != ANY_RECIPE {
            return higher.next();
        }
        let Shared { state, limits, .. } = &mut *self.0.borrow_mut();
        if state.strategy.recipe()?.digits == DigitOrder::Up {
            return higher.next();
        }
        limits.update(&state.board, Cell::COUNT);
        state.next_digit(|square| limits.allowed(&state.board, square))
    }

    /// Rejects the selected cell's digits below `digit`, then tries that and places it.
    #[inline]
    pub fn place(self, digit: Digit) -> impl Future<Output = ()> {
        let below = digit.index();
        self.when_fuelled(
            move |shared| Self::steps_to_reject(&shared.state, below) + 2,
            move |shared| {
                shared.state.place(digit, None);
                shared.depths.high = shared.depths.high.max(shared.state.depth);
            },
        )
    }

    /// The first of the columns with the fewest rows.
    pub fn next_column(self) -> Option<Column> {
        self.0.borrow().links.tightest_column()
    }

    /// The first row of `column` that has not been given up.
    pub fn next_row(self, column: Column) -> Option<(Link, Candidate)> {
        let Shared { state, links, .. } = &mut *self.0.borrow_mut();
        let mut rows = links.nodes_in(column).map(|node| (node, links.row(node)));
        let (node, row) = rows.find(|&(_, row)| Some(row) > state.erased_guess())?;
        state.trying = Some((row, column));
        Some((node, row))
    }

    /// Tries the row of `node`, which is in `column`, and chooses it.
    pub fn choose(self, node: Link, column: Column) -> impl Future<Output = ()> {
        self.when_fuelled(
            |_| 2,
            move |shared| {
                let row = shared.links.row(node);
                shared.links.choose(node);
                shared.state.trying = None;
                shared.state.board.select(row.cell);
                shared.state.place(row.digit, column.house());
                shared.depths.high = shared.depths.high.max(shared.state.depth);
            },
        )
    }

    pub fn force(self, single: Single) -> impl Future<Output = ()> {
        self.when_fuelled(|_| 1, move |shared| shared.state.force(single))
    }

    /// Rejects the rest of the digits at `dead_end`, then erases the guess `digit` that led there.
    #[inline]
    pub fn erase(self, digit: Digit, dead_end: Column) -> impl Future<Output = ()> {
        self.when_fuelled(
            |shared| Self::steps_to_reject(&shared.state, shared.side) + 1,
            move |shared| {
                if S == ANY_RECIPE {
                    shared.state.erase_forced();
                }
                shared.state.erase(digit, dead_end);
                if S == EXACT_COVER
                    && let Some(guess) = shared.state.erased_guess()
                {
                    shared.links.give_up(guess);
                }
                if shared.state.depth < shared.depths.low {
                    shared.reach_new_low();
                }
            },
        )
    }

    /// Rejects the rest of the first cell's digits, then ends without a solution.
    pub fn give_up(self, dead_end: Column) -> impl Future<Output = ()> {
        self.when_fuelled(
            |shared| Self::steps_to_reject(&shared.state, shared.side) + 1,
            move |shared| {
                (shared.state.ending, shared.state.dead_end) = (Some(Ending::Exhausted), dead_end)
            },
        )
    }

    /// Ends with the step `last` and no other.
    pub fn finish(self, last: Ending) -> impl Future<Output = ()> {
        self.when_fuelled(|_| 1, move |shared| shared.state.ending = Some(last))
    }

    /// The steps that it takes to get past the selected cell's first `digits` digits, when those
    /// still untried all clash: a try and a conflict each for `plain`. The others skip them.
    #[inline]
    fn steps_to_reject(state: &State, digits: usize) -> usize {
        match S {
            EVERY_DIGIT => 2 * (digits - state.tried()),
            _ => 0,
        }
    }

    /// Waits until there is fuel for the `steps` that end in a move, and then makes its `change`.
    #[inline]
    fn when_fuelled(
        self,
        steps: impl Fn(&Shared) -> usize + Copy,
        change: impl Fn(&mut Shared) + Copy,
    ) -> impl Future<Output = ()> {
        Move {
            shared: self.0,
            steps,
            change,
        }
    }
}

/// The future of one move. It is not a `poll_fn`, which the compiler declines to inline here.
struct Move<'a, Steps, Change> {
    shared: &'a RefCell<Shared>,
    steps: Steps,
    change: Change,
}

impl<Steps, Change> Future for Move<'_, Steps, Change>
where
    Steps: Fn(&Shared) -> usize + Copy,
    Change: Fn(&mut Shared) + Copy,
{
    type Output = ();

    #[inline(always)]
    fn poll(self: Pin<&mut Self>, _: &mut Context<'_>) -> Poll<()> {
        // Copied out first, so that they can stay in registers while the state is written.
        let Self {
            shared,
            steps,
            change,
        } = *self;
        let shared = &mut *shared.borrow_mut();
        let step = shared.state.moved_at + steps(shared) as u64;
        if step > shared.last_step {
            return Poll::Pending;
        }
        shared.state.moved_at = step;
        change(shared);
        Poll::Ready(())
    }
}
