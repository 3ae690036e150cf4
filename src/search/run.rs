use std::cell::{Cell as Shared, RefCell};
use std::future::poll_fn;
use std::task::Poll;

use super::board::Single;
use super::profile::DepthRange;
use super::{Snapshot, Step, Strategy};
use crate::{Cell, Digit};

pub(super) struct Run {
    pub state: RefCell<Snapshot>,
    pub last_step: Shared<u64>,
    pub last_move: Shared<u64>,
    pub depths: Shared<DepthRange>,
}

impl Run {
    pub fn new(state: Snapshot) -> Self {
        Self {
            depths: Shared::new(DepthRange::at(state.depth)),
            state: RefCell::new(state),
            last_step: Shared::new(0),
            last_move: Shared::new(0),
        }
    }

    #[inline]
    fn make(
        &self,
        cost: impl Fn(&Snapshot) -> u8,
        change: impl Fn(&mut Snapshot),
    ) -> impl Future<Output = ()> {
        poll_fn(move |_| {
            let state = &mut *self.state.borrow_mut();
            let step = state.moved_at + u64::from(cost(state));
            if step > self.last_step.get() || state.moves == self.last_move.get() {
                return Poll::Pending;
            }
            state.moved_at = step;
            state.moves += 1;
            change(state);
            self.depths
                .set(self.depths.get().join(DepthRange::at(state.depth)));
            Poll::Ready(())
        })
    }

    pub fn place(&self, cell: Cell, digit: Digit) -> impl Future<Output = ()> {
        self.make(
            move |s| clashes(s, digit.get() - 1) + 2,
            move |s| s.place(cell, digit),
        )
    }

    pub fn force(&self, single: Single) -> impl Future<Output = ()> {
        self.make(|_| 1, move |s| s.force(single))
    }

    pub fn erase(&self, cell: Cell, digit: Digit, dead_end: Cell) -> impl Future<Output = ()> {
        self.make(
            |s| clashes(s, 9) + 1,
            move |s| s.erase(cell, digit, dead_end),
        )
    }

    pub fn give_up(&self) -> impl Future<Output = ()> {
        self.make(|s| clashes(s, 9) + 1, |s| s.finish(Step::NoSolution))
    }

    pub fn finish(&self, step: Step) -> impl Future<Output = ()> {
        self.make(|_| 1, move |s| s.finish(step))
    }
}

#[inline]
fn clashes(state: &Snapshot, up_to: u8) -> u8 {
    match state.strategy {
        Strategy::Plain => 2 * (up_to - state.tried),
        _ => 0,
    }
}
