use std::time::Duration;

use chrono::NaiveDate;

/// Says whether this frame has time for another slice of long work.
pub type Budget<'a> = &'a dyn Fn() -> bool;

/// The time, as the platform tells it.
#[derive(Clone, Copy, Debug)]
pub struct Time {
    /// Since the launch. It never runs backwards.
    pub running: Duration,
    /// Milliseconds since 1970.
    pub epoch: u64,
    /// The local date.
    pub today: NaiveDate,
    /// The local date at any moment. Only the platform knows when the clocks change.
    calendar: fn(u64) -> NaiveDate,
}

impl Time {
    pub fn new(running: Duration, epoch: u64, calendar: fn(u64) -> NaiveDate) -> Self {
        Self {
            running,
            epoch,
            today: calendar(epoch),
            calendar,
        }
    }

    /// `epoch` is in milliseconds since 1970.
    pub fn day_of(&self, epoch: u64) -> NaiveDate {
        (self.calendar)(epoch)
    }
}
