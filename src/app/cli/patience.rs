//! Waiting for one puzzle's long work, for no longer than `--timeout`.

use std::io::{self, IsTerminal};
use std::task::Poll;
use std::time::{Duration, Instant};

use super::status::warn;

/// After this, someone at a terminal is told what is taking so long.
const LONG: Duration = Duration::from_secs(3);

/// The `--timeout` option.
#[derive(clap::Args, Clone, Copy, Debug, Default)]
pub struct Timeout {
    /// Give up on a puzzle after this long, and go on to the next [default: never]
    #[arg(long, value_name = "SECONDS", value_parser = seconds)]
    timeout: Option<Duration>,
}

fn seconds(text: &str) -> Result<Duration, &'static str> {
    let time = text
        .parse()
        .ok()
        .and_then(|it| Duration::try_from_secs_f64(it).ok());
    time.filter(|it| !it.is_zero())
        .ok_or("it must be a number above 0, such as 10 or 0.5")
}

impl Timeout {
    /// Starts the clock for the puzzle with this `number`, from 1.
    pub fn start(self, number: u64) -> Patience {
        Patience {
            number: Some(number),
            began: Instant::now(),
            limit: self.timeout.unwrap_or(Duration::MAX),
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("timed out")]
pub struct TimedOut;

pub struct Patience {
    /// Until it has been named as slow.
    number: Option<u64>,
    began: Instant,
    limit: Duration,
}

impl Patience {
    /// Repeats a slice of `work` until it is ready.
    pub fn wait<T>(&mut self, mut work: impl FnMut() -> Poll<T>) -> Result<T, TimedOut> {
        loop {
            if let Poll::Ready(result) = work() {
                return Ok(result);
            }
            self.check()?;
        }
    }

    pub fn check(&mut self) -> Result<(), TimedOut> {
        let lasted = self.began.elapsed();
        if let Some(number) = self.number.take_if(|_| lasted > LONG)
            && io::stderr().is_terminal()
        {
            warn(format_args!(
                "still working on puzzle {number}; --timeout sets a limit"
            ));
        }
        if lasted < self.limit {
            Ok(())
        } else {
            Err(TimedOut)
        }
    }
}
