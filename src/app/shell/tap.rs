//! Keeps a new control from taking a tap that was meant for the one that stood there a moment ago.

use std::time::Duration;

use crate::input::Action;
use crate::ui::Point;

/// A press this soon after a tap, and this many points from it, was aimed at what that tap was.
const SOON: Duration = Duration::from_millis(500);
const NEAR: f32 = 24.0;

/// A screen, by counts that change whenever another comes to the top, and any control on it.
pub type Target = ((u64, u64, usize), Option<Action>);

/// The latest tap that did something.
#[derive(Clone, Copy, Debug)]
pub struct Tap {
    pub at: Point,
    time: Duration,
    /// `None` once anything else has stood there.
    target: Option<Target>,
}

impl Tap {
    pub fn new(at: Point, time: Duration, target: Target) -> Self {
        let target = Some(target);
        Self { at, time, target }
    }

    /// Takes note of what stands there now.
    pub fn notice(&mut self, there: Target) {
        self.target.take_if(|it| *it != there);
    }

    /// Whether a press is the same tap again, for a target that has gone. A run of them is all in vain.
    pub fn is_repeated_in_vain(&mut self, at: Point, now: Duration) -> bool {
        let is_vain =
            self.target.is_none() && now < self.time + SOON && at.distance(self.at) < NEAR;
        if is_vain {
            self.time = now;
        }
        is_vain
    }
}
