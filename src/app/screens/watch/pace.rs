//! Turns time into steps, so that the pace is the same at any frame rate.

use std::time::Duration;

use crate::game::Delay;
use crate::session::Budget;

/// The steps between two looks at the clock: a small share of a millisecond for any strategy.
pub const SLICE: u64 = 1024;
/// How often to look for more of a replay that is being piped in.
pub const ARRIVALS: Duration = Duration::from_millis(50);
const FINISH_TIME: Duration = Duration::from_secs(30);
const RATE_WINDOW: Duration = Duration::from_millis(500);

#[derive(Debug, Default)]
pub struct Pace {
    /// Steps due and not yet taken, with any fraction of one.
    owed: f64,
    /// The steps taken, and the time passed, since `rate` was last worked out.
    window: (u64, Duration),
    /// Steps a second, as measured.
    rate: Option<f64>,
    /// The time in which to finish. While it is set, it picks the delay.
    deadline: Option<Duration>,
}

impl Pace {
    pub fn rush(&mut self, on: bool) {
        self.deadline = on.then_some(FINISH_TIME);
    }

    pub fn is_rushing(&self) -> bool {
        self.deadline.is_some()
    }

    /// The delay that ends `steps_left` on time, if there is a time to end on.
    pub fn rushed_delay(&self, steps_left: u64) -> Option<Delay> {
        (self.deadline).map(|time| Delay::new(time.div_f64(steps_left.max(1) as f64)))
    }

    pub fn pass_time(&mut self, time: Duration, delay: Delay) {
        if delay != Delay::NONE {
            self.owed += time.div_duration_f64(delay.time());
        }
        self.deadline = self.deadline.map(|deadline| deadline.saturating_sub(time));
        self.window.1 += time;
        if self.window.1 >= RATE_WINDOW {
            let (steps, time) = std::mem::take(&mut self.window);
            self.rate = Some(steps as f64 / time.as_secs_f64());
        }
    }

    /// Takes the steps that are due, or as many as fit, and returns how many. `advance` is given a
    /// number of steps and returns how many it took.
    pub fn run(
        &mut self,
        delay: Delay,
        has_time: Budget,
        mut advance: impl FnMut(u64) -> u64,
    ) -> u64 {
        let due = if delay == Delay::NONE {
            u64::MAX
        } else {
            self.owed as u64
        };
        // What does not fit in this frame is forgiven, or a slow machine would never catch up.
        self.owed = self.owed.fract();
        let mut taken = 0;
        while taken < due {
            let step = advance(SLICE.min(due - taken));
            taken += step;
            if step == 0 || !has_time() {
                break;
            }
        }
        self.window.0 += taken;
        taken
    }

    pub fn until_next_step(&self, delay: Delay) -> Duration {
        delay.time().mul_f64((1.0 - self.owed).max(0.0))
    }

    /// How long `steps` will take: at this delay, or at the measured rate if the machine is slower.
    pub fn seconds_for(&self, steps: u64, delay: Delay) -> Option<f64> {
        let at_delay = (delay != Delay::NONE).then(|| delay.time().as_secs_f64());
        let measured = self
            .rate
            .filter(|&rate| rate > 0.0 && delay < Delay::from(1))
            .map(f64::recip);
        at_delay
            .into_iter()
            .chain(measured)
            .reduce(f64::max)
            .map(|each| each * steps as f64)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_pace_holds_at_any_frame_rate() {
        for (delay, expected) in [(63, 158), (1, 10_000), (2000, 5)] {
            for frame in [1, 4, 16, 100, 500] {
                let (mut pace, delay, mut steps) = (Pace::default(), Delay::from(delay), 0);
                for _ in 0..10_000 / frame {
                    pace.pass_time(Duration::from_millis(frame), delay);
                    steps += pace.run(delay, &|| true, |steps| steps);
                }
                assert!(
                    steps.abs_diff(expected) <= 1,
                    "{steps} steps at {delay}, {frame} ms a frame"
                );
            }
        }
    }

    #[test]
    fn no_delay_runs_until_the_budget_is_spent() {
        let looks = std::cell::Cell::new(0);
        let has_time = || looks.replace(looks.get() + 1) < 2;
        assert_eq!(
            Pace::default().run(Delay::NONE, &has_time, |steps| steps),
            3 * SLICE
        );
    }
}
