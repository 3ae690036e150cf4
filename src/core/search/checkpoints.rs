//! Evenly spaced places at which to re-enter a search.

use super::board::Packed;
use super::profile::DepthRange;
use super::state::State;
use super::{Counters, Search, Snapshot, View};
use crate::puzzle::Candidate;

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

    pub fn path(&self) -> Vec<Candidate> {
        self.state.board.path()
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
    /// From each to the next, and from the last as far as has been counted.
    depths: Vec<DepthRange>,
    interval: u64,
    capacity: usize,
}

impl Checkpoints {
    pub fn new(start: &Snapshot, interval: u64, capacity: usize) -> Self {
        Self {
            snapshots: vec![Checkpoint::of(start)],
            depths: vec![DepthRange::at(start.state.depth)],
            interval,
            capacity,
        }
    }

    /// The step at which the next one is wanted.
    pub fn due(&self) -> u64 {
        self.snapshots.len() as u64 * self.interval
    }

    pub fn interval(&self) -> u64 {
        self.interval
    }

    /// Notes depths that were passed through since the last one.
    pub fn record(&mut self, depths: DepthRange) {
        if let Some(last) = self.depths.last_mut() {
            *last = last.join(depths);
        }
    }

    /// Adds the one that is [`Checkpoints::due`].
    pub fn push(&mut self, snapshot: &Snapshot) {
        self.snapshots.push(Checkpoint::of(snapshot));
        self.depths.push(DepthRange::at(snapshot.state.depth));
        if self.snapshots.len() > self.capacity {
            self.interval *= 2;
            self.depths = self.depths.chunks(2).map(DepthRange::over).collect();
            let mut keep = [true, false].into_iter().cycle();
            self.snapshots.retain(|_| keep.next() == Some(true));
        }
    }

    /// Moves `search` to the one before the step that is number `shown` in `view`, unless it is
    /// already between the two. Returns how many steps of `view` are left to go.
    pub fn approach(&self, search: &mut Search, view: View, shown: u64) -> u64 {
        let (checkpoint, now) = (self.before(view, shown), search.counters());
        if now.shown(view) >= shown || now.steps < checkpoint.counters.steps {
            *search = Search::resume(checkpoint.snapshot());
        }
        shown - search.counters().shown(view)
    }

    /// Takes `search` at most `fuel` steps nearer to `step`. Returns whether it is there.
    pub fn lead(&self, search: &mut Search, step: u64, fuel: u64) -> bool {
        search.steps() == step || {
            let distance = self.approach(search, View::EveryTry, step);
            search.advance(View::EveryTry, distance.min(fuel)) == distance
        }
    }

    /// [`Search::unwind`], leaping over the intervals in which that cannot end, and going no
    /// further than the steps `counted`.
    pub fn unwind(&self, search: &mut Search, floor: usize, counted: u64, fuel: u64) -> bool {
        if let Some(checkpoint) = self.last_above(search.steps(), floor) {
            *search = Search::resume(checkpoint.snapshot());
        }
        let to_next = self.interval - search.steps() % self.interval;
        search.unwind(floor, fuel.min(to_next).min(counted - search.steps()))
    }

    /// The last one at which `view` has shown fewer than `shown` steps, or else the start.
    fn before(&self, view: View, shown: u64) -> &Checkpoint {
        let earlier = self
            .snapshots
            .partition_point(|kept| kept.counters.shown(view) < shown);
        &self.snapshots[earlier.saturating_sub(1)]
    }

    /// The one at `step`, if there is one.
    pub fn at(&self, step: u64) -> Option<&Checkpoint> {
        let kept = self.snapshots.get(self.index_of(step))?;
        (kept.counters.steps == step).then_some(kept)
    }

    /// The depths between two steps, widened to checkpoints.
    pub fn depths(&self, from: u64, to: u64) -> DepthRange {
        DepthRange::over(
            &self.depths[self.index_of(from)..=self.index_of(to.saturating_sub(1).max(from))],
        )
    }

    /// The furthest one after `step` that is reached with `floor` guesses standing all the way.
    fn last_above(&self, step: u64, floor: usize) -> Option<&Checkpoint> {
        let first = self.index_of(step);
        let stays = self.depths[first..].iter().take_while(|it| it.low >= floor);
        let last = (first + stays.count()).min(self.snapshots.len() - 1);
        (last > first).then(|| &*self.snapshots[last])
    }

    /// Of the last one that is not after `step`.
    fn index_of(&self, step: u64) -> usize {
        (step / self.interval).min(self.snapshots.len() as u64 - 1) as usize
    }

    pub fn memory_bytes(&self) -> usize {
        self.snapshots.len()
            * (size_of::<Checkpoint>() + self.snapshots[0].state.board.heap_bytes())
            + self.snapshots.capacity() * size_of::<Box<Checkpoint>>()
            + self.depths.capacity() * size_of::<DepthRange>()
    }
}
