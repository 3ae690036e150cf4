use super::checkpoints::Checkpoints;
use super::profile::Profile;
use super::{Counters, Replay, Search, Snapshot, Step, Strategy, View};
use crate::puzzle::{Grid, Puzzle};

/// Steps between checkpoints until they are first thinned.
const FIRST_INTERVAL: u64 = 1024;
/// The most checkpoints kept of a 9 x 9 board, at 1.5 KB each. A larger board has fewer.
const MAX_CHECKPOINTS: usize = 16_384;

/// A search with a playhead that can go to any step, in bounded memory.
///
/// One search scouts ahead, counting steps and leaving checkpoints. Another is the playhead,
/// which jumps by starting again from the checkpoint before its goal.
#[derive(Clone, Debug)]
pub struct Timeline {
    pub(super) scout: Search,
    playhead: Search,
    pub(super) checkpoints: Checkpoints,
    profile: Profile,
    replay: Option<Replay>,
}

impl Timeline {
    /// A timeline of the [plain](Puzzle::plain) puzzle with these givens.
    pub fn new(givens: Grid, strategy: Strategy) -> Self {
        Self::of(&givens.into(), strategy)
    }

    /// A timeline at step 0, with nothing counted.
    pub fn of(puzzle: &Puzzle, strategy: Strategy) -> Self {
        Self::scouted_by(Search::of(puzzle, strategy), puzzle)
    }

    /// The same for a replay, which can be counted as far as it has been read.
    pub fn replaying(replay: &Replay) -> Self {
        Self::scouted_by(Search::replaying(replay), replay.puzzle())
    }

    fn scouted_by(scout: Search, puzzle: &Puzzle) -> Self {
        let capacity = MAX_CHECKPOINTS * 81 / puzzle.size().area().max(81);
        Self {
            playhead: scout.clone(),
            checkpoints: Checkpoints::new(&scout.snapshot(), FIRST_INTERVAL, capacity),
            profile: Profile::new(),
            replay: scout.snapshot().replay().cloned(),
            scout,
        }
    }

    /// Counts up to `fuel_steps` more steps. The playhead stays where it is. Steps differ in cost a
    /// thousandfold: see [`Strategy::steps_per_slice`].
    pub fn count_ahead(&mut self, fuel_steps: u64) {
        let mut step = self.counted().steps;
        let goal = step.saturating_add(fuel_steps);
        while step < goal && !self.is_counted() {
            let stretch = (goal.min(self.checkpoints.due()) - step).min(self.profile.room());
            let taken = self.scout.advance(View::EveryTry, stretch);
            if taken == 0 {
                break;
            }
            step += taken;
            let depths = self.scout.take_depths();
            self.profile.record(taken, depths);
            self.checkpoints.record(depths);
            if step == self.checkpoints.due() {
                self.checkpoints.push(&self.scout.snapshot());
            }
        }
    }

    /// The steps counted so far, which are never fewer than the playhead's.
    pub fn counted(&self) -> Counters {
        self.scout.counters()
    }

    /// Whether [`Timeline::counted`] is the total.
    pub fn is_counted(&self) -> bool {
        self.scout.is_finished()
    }

    /// Whether there is nothing to count until more of a replay has been read.
    pub fn is_waiting(&self) -> bool {
        !self.is_counted() && self.replay.as_ref().map(Replay::steps) == Some(self.scout.steps())
    }

    /// The replay that it follows, if any.
    pub fn replay(&self) -> Option<&Replay> {
        self.replay.as_ref()
    }

    /// The state at the playhead.
    pub fn snapshot(&self) -> Snapshot {
        self.playhead.snapshot()
    }

    /// Moves on by `shown_steps` of `view`, counting them first if need be. Returns how many it
    /// moved: fewer at the end.
    pub fn advance(&mut self, view: View, shown_steps: u64) -> u64 {
        if shown_steps == 0 {
            return 0;
        }
        let before = self.playhead.counters().shown(view);
        let goal = before.saturating_add(shown_steps);
        while self.counted().shown(view) < goal && !self.is_counted() && !self.is_waiting() {
            self.count_ahead(goal - self.counted().shown(view));
        }
        self.go_to(view, goal.min(self.counted().shown(view)));
        self.playhead.counters().shown(view) - before
    }

    /// Goes to the previous step that `view` shows, or to step 0 if there is none.
    pub fn step_back(&mut self, view: View) {
        self.seek(self.playhead.counters().steps.saturating_sub(1));
        self.go_to(view, self.playhead.counters().shown(view));
    }

    /// Goes to the next backtrack, or to the end if there is none.
    pub fn next_backtrack(&mut self) {
        // At most 256 digits are written between two backtracks, so this is short.
        while self.advance(View::Moves, 1) == 1 {
            if let Some(Step::Backtrack { .. }) = self.snapshot().step() {
                break;
            }
        }
    }

    /// Goes to `step`, or to the last one counted if that is earlier.
    pub fn seek(&mut self, step: u64) {
        self.seek_towards(step, u64::MAX);
    }

    /// [`Timeline::seek`] in slices: replays at most `fuel_steps`, and says whether it arrived.
    ///
    /// Checkpoints drift apart as a search goes on, so after minutes of counting an endless one a
    /// whole seek no longer fits in a frame.
    pub fn seek_towards(&mut self, step: u64, fuel_steps: u64) -> bool {
        let goal = step.min(self.scout.steps());
        self.checkpoints.lead(&mut self.playhead, goal, fuel_steps)
    }

    /// Takes a slice of the way to the first step at which fewer than `floor` guesses stand, or
    /// else to the end, counting if need be. Says whether it arrived.
    pub fn unwind_towards(&mut self, floor: usize, fuel_steps: u64) -> bool {
        if self.playhead.steps() == self.scout.steps() {
            self.count_ahead(fuel_steps);
        }
        let counted = self.scout.steps();
        self.checkpoints
            .unwind(&mut self.playhead, floor, counted, fuel_steps)
    }

    /// The lowest and highest depth in each of `columns` equal shares of the counted steps.
    ///
    /// A share includes the depth that it starts from. Past 4,096 steps its edges are rounded
    /// outwards, by at most 1/2,048 of the whole.
    pub fn depth_profile(&self, columns: usize) -> Vec<(u16, u16)> {
        self.profile
            .columns(columns)
            .map(|depths| (depths.low as u16, depths.high as u16))
            .collect()
    }

    /// The memory held by the checkpoints, the depth profile and any replay.
    pub fn memory_bytes(&self) -> usize {
        let replay = self.replay.as_ref().map_or(0, Replay::memory_bytes);
        self.checkpoints.memory_bytes() + self.profile.memory_bytes() + replay
    }

    /// Puts the playhead on the step that is number `shown` among those of `view`.
    fn go_to(&mut self, view: View, shown: u64) {
        let distance = self.checkpoints.approach(&mut self.playhead, view, shown);
        self.playhead.advance(view, distance);
    }
}
