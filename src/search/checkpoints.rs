//! Evenly spaced places at which to re-enter a search.

use super::any::{Snapshot, View};

/// Snapshots at step 0 and every `interval` steps after. When there are too many, every other one
/// goes and the interval doubles.
#[derive(Clone, Debug)]
pub(super) struct Checkpoints {
    #[expect(
        clippy::vec_box,
        reason = "growing and thinning must not copy megabytes in a frame"
    )]
    snapshots: Vec<Box<Snapshot>>,
    interval: u64,
    capacity: usize,
}

impl Checkpoints {
    pub fn new(start: Snapshot, interval: u64, capacity: usize) -> Self {
        Self {
            snapshots: vec![Box::new(start)],
            interval,
            capacity,
        }
    }

    /// The step at which the next one is wanted.
    pub fn due(&self) -> u64 {
        self.snapshots.len() as u64 * self.interval
    }

    /// Adds the one that is [`Checkpoints::due`].
    pub fn push(&mut self, snapshot: Snapshot) {
        self.snapshots.push(Box::new(snapshot));
        if self.snapshots.len() > self.capacity {
            self.interval *= 2;
            let mut keep = [true, false].into_iter().cycle();
            self.snapshots.retain(|_| keep.next() == Some(true));
        }
    }

    /// The last one at which `view` has shown fewer than `shown` steps, or else the start.
    pub fn before(&self, view: View, shown: u64) -> &Snapshot {
        let earlier = self
            .snapshots
            .partition_point(|kept| kept.counters().shown(view) < shown);
        &self.snapshots[earlier.saturating_sub(1)]
    }

    pub fn memory_bytes(&self) -> usize {
        self.snapshots.len() * self.snapshots[0].memory_bytes()
            + self.snapshots.capacity() * size_of::<Box<Snapshot>>()
    }
}
