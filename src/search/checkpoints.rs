//! Evenly spaced places at which to re-enter a search.

use super::any::{Counters, Snapshot, View};
use super::board::Packed;
use super::state::State;

/// A [`Snapshot`], packed to be kept.
#[derive(Clone, Debug)]
pub(super) struct Checkpoint {
    state: State<Packed>,
    pub counters: Counters,
}

impl Checkpoint {
    fn of(snapshot: &Snapshot) -> Box<Self> {
        let state = snapshot.state.with_board(snapshot.state.board.packed());
        let counters = snapshot.counters();
        Box::new(Self { state, counters })
    }

    pub fn snapshot(&self) -> Snapshot {
        Snapshot {
            state: self.state.with_board(self.state.board.unpacked()),
            steps: self.counters.steps,
        }
    }
}

/// Snapshots at step 0 and every `interval` steps after. When there are too many, every other one
/// goes and the interval doubles.
#[derive(Clone, Debug)]
pub(super) struct Checkpoints {
    #[expect(
        clippy::vec_box,
        reason = "growing and thinning must not copy megabytes in a frame"
    )]
    snapshots: Vec<Box<Checkpoint>>,
    interval: u64,
    capacity: usize,
}

impl Checkpoints {
    pub fn new(start: &Snapshot, interval: u64, capacity: usize) -> Self {
        Self {
            snapshots: vec![Checkpoint::of(start)],
            interval,
            capacity,
        }
    }

    /// The step at which the next one is wanted.
    pub fn due(&self) -> u64 {
        self.snapshots.len() as u64 * self.interval
    }

    /// Adds the one that is [`Checkpoints::due`].
    pub fn push(&mut self, snapshot: &Snapshot) {
        self.snapshots.push(Checkpoint::of(snapshot));
        if self.snapshots.len() > self.capacity {
            self.interval *= 2;
            let mut keep = [true, false].into_iter().cycle();
            self.snapshots.retain(|_| keep.next() == Some(true));
        }
    }

    /// The last one at which `view` has shown fewer than `shown` steps, or else the start.
    pub fn before(&self, view: View, shown: u64) -> &Checkpoint {
        let earlier = self
            .snapshots
            .partition_point(|kept| kept.counters.shown(view) < shown);
        &self.snapshots[earlier.saturating_sub(1)]
    }

    pub fn memory_bytes(&self) -> usize {
        self.snapshots.len()
            * (size_of::<Checkpoint>() + self.snapshots[0].state.board.heap_bytes())
            + self.snapshots.capacity() * size_of::<Box<Checkpoint>>()
    }
}
