//! Any stretch of a search as a flame graph, derived from a timeline's checkpoints.

use std::ops::Range;

use super::profile::DepthRange;
use super::{Search, Timeline, View};
use crate::puzzle::Candidate;

/// Some steps in a row, too few to tell apart at the scale in use.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Strip {
    /// The step before its first, and its last.
    pub steps: Range<u64>,
    /// The fewest guesses that stand at either end or between.
    pub low: usize,
    /// The most.
    pub high: usize,
    /// The guesses that stand at its end.
    path: Vec<Candidate>,
}

impl Strip {
    fn new(steps: Range<u64>, depths: DepthRange, path: Vec<Candidate>) -> Self {
        let DepthRange { low, high } = depths;
        Self {
            steps,
            low,
            high,
            path,
        }
    }
}

/// A guess that stands from one [`Strip`] into the next.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Bar {
    /// The digit and its cell.
    pub guess: Candidate,
    /// How many guesses stood before it.
    pub depth: usize,
    /// Steps at which it stands: all of them, if a strip is one step.
    pub steps: Range<u64>,
}

/// A stretch of a search in about as many strips as a picture has room for.
///
/// Strips at least as wide as the checkpoints' interval are read from them at once. Narrower ones
/// are replayed a slice at a time, and meanwhile the best that is at hand is shown.
#[derive(Clone, Debug)]
pub struct Flame {
    shown: Vec<Strip>,
    /// The steps wanted, and how many go to a strip: a power of two.
    wanted: (Range<u64>, u64),
    /// The wanted strips so far, until they are all there.
    replayed: Option<Vec<Strip>>,
    /// The depths of the strip that the walker is in the middle of.
    depths: Option<DepthRange>,
    walker: Search,
}

impl Flame {
    /// A flame of no steps. It must be given no other timeline.
    pub fn new(timeline: &Timeline) -> Self {
        Self {
            shown: Vec::new(),
            wanted: (0..0, 1),
            replayed: None,
            depths: None,
            walker: timeline.scout.clone(),
        }
    }

    /// Turns to those of `steps` that have been counted, in at most `strips` and two more.
    pub fn look(&mut self, timeline: &Timeline, steps: Range<u64>, strips: usize) {
        let counted = timeline.scout.steps();
        let (start, end) = (steps.start.min(counted), steps.end.min(counted));
        let width = (end.saturating_sub(start).div_ceil(strips.max(1) as u64)).next_power_of_two();
        let steps = start - start % width..end.max(start).next_multiple_of(width).min(counted);
        if self.wanted == (steps.clone(), width) {
            return;
        }
        let mut known = self.replayed.take().unwrap_or_else(|| self.shown.clone());
        let interval = timeline.checkpoints.interval();
        let covers = |first: &Strip, last: &Strip| {
            let is_finer = first.steps.end - first.steps.start < interval;
            is_finer && first.steps.start <= steps.start && steps.end <= last.steps.end
        };
        let ends = self.shown.first().zip(self.shown.last());
        if width >= interval || !ends.is_some_and(|(first, last)| covers(first, last)) {
            self.shown = from_checkpoints(timeline, &steps, width.max(interval));
        }
        if width < interval {
            known.retain(|it| {
                steps.contains(&it.steps.start) && it.steps.end - it.steps.start == width
            });
            if known
                .first()
                .is_some_and(|it| it.steps.start != steps.start)
            {
                known.clear();
            }
            (self.replayed, self.depths) = (Some(known), None);
        }
        self.wanted = (steps, width);
    }

    /// Does one slice of replaying, and says whether the strips are as fine as was asked.
    pub fn work(&mut self, timeline: &Timeline, mut fuel_steps: u64) -> bool {
        let ((steps, width), walker) = (&self.wanted, &mut self.walker);
        while let Some(strips) = &mut self.replayed {
            let start = strips.last().map_or(steps.start, |it| it.steps.end);
            if start >= steps.end {
                self.shown = self.replayed.take().unwrap_or_default();
                break;
            }
            if self.depths.is_none() {
                if fuel_steps == 0 || !timeline.checkpoints.lead(walker, start, fuel_steps) {
                    return false;
                }
                walker.take_depths();
            }
            let end = (start + width).min(steps.end);
            fuel_steps -= walker.advance(View::EveryTry, fuel_steps.min(end - walker.steps()));
            let depths = walker.take_depths();
            let depths = self.depths.take().map_or(depths, |it| it.join(depths));
            if walker.steps() < end {
                self.depths = Some(depths);
                return false;
            }
            strips.push(Strip::new(start..end, depths, walker.path()));
        }
        true
    }

    /// In order. They may reach beyond the steps that were asked for.
    pub fn strips(&self) -> &[Strip] {
        &self.shown
    }

    /// The guesses that outlast a strip.
    pub fn bars(&self) -> Vec<Bar> {
        let (mut open, mut bars): (Vec<Bar>, _) = (Vec::new(), Vec::new());
        for (index, strip) in self.shown.iter().enumerate() {
            let lasting = strip.low.min(open.len());
            for bar in open.drain(lasting..) {
                let steps = bar.steps.start..strip.steps.start + 1;
                bars.push(Bar { steps, ..bar });
            }
            for (depth, &guess) in strip.path.iter().enumerate().skip(lasting) {
                let is_older = index == 0 && depth < strip.low;
                let start = if is_older {
                    strip.steps.start
                } else {
                    strip.steps.end
                };
                open.push(Bar {
                    guess,
                    depth,
                    steps: start..start,
                });
            }
        }
        let end = self.shown.last().map_or(0, |it| it.steps.end + 1);
        open.iter_mut().for_each(|bar| bar.steps.end = end);
        bars.extend(open);
        bars
    }
}

/// `width` is a multiple of the interval.
fn from_checkpoints(timeline: &Timeline, steps: &Range<u64>, width: u64) -> Vec<Strip> {
    let (checkpoints, scout) = (&timeline.checkpoints, &timeline.scout);
    let strip = |index: u64| {
        let (start, end) = (index * width, ((index + 1) * width).min(scout.steps()));
        let path = (checkpoints.at(end)).map_or_else(|| scout.path(), |it| it.path());
        Strip::new(start..end, checkpoints.depths(start, end), path)
    };
    (steps.start / width..steps.end.div_ceil(width))
        .map(strip)
        .collect()
}
