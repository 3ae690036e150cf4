//! Runs the real game on a display of its own. The game's benchmark uses this too.

mod desktop;
mod dragging;
mod game;
mod picture;
mod wine;

use std::fmt::Debug;
use std::process::{Child, Command};
use std::thread;
use std::time::{Duration, Instant};

pub use desktop::Desktop;
pub use game::{Frame, Game};
pub use picture::{Board, Picture, Rgb};
pub use wine::windows_program;

pub const BINARY: &str = env!("CARGO_BIN_EXE_sudoku-lab");
pub const WORKED_EXAMPLE: &str =
    "..3.2.6..9..3.5..1..18.64....81.29..7.......8..67.82....26.95..8..2.3..9..5.1.3..";

/// Long enough for a machine that is very busy. Only a failure waits it out.
const PATIENCE: Duration = Duration::from_secs(60);
const POLL: Duration = Duration::from_millis(10);

/// Looks again and again, and returns the first thing found.
#[track_caller]
pub fn wait_for<T>(what: &str, mut look: impl FnMut() -> Option<T>) -> T {
    let start = Instant::now();
    loop {
        if let Some(found) = look() {
            return found;
        }
        assert!(start.elapsed() < PATIENCE, "gave up waiting for {what}");
        thread::sleep(POLL);
    }
}

#[track_caller]
pub fn wait_until(what: &str, mut holds: impl FnMut() -> bool) {
    wait_for(what, || holds().then_some(()));
}

/// Like `assert_eq!`, for a value that may take a while to come right.
#[track_caller]
pub fn wait_for_eq<T: PartialEq + Debug>(mut look: impl FnMut() -> T, expected: T) {
    let start = Instant::now();
    let mut found = look();
    while found != expected && start.elapsed() < PATIENCE {
        thread::sleep(POLL);
        found = look();
    }
    assert_eq!(found, expected);
}

/// A child that is killed when it is dropped, so that a failed test leaves nothing running.
pub struct Process(Child);

impl Process {
    pub fn spawn(command: &mut Command) -> Self {
        let child = command.spawn();
        Self(child.unwrap_or_else(|error| panic!("cannot run {command:?}: {error}")))
    }

    pub fn id(&self) -> u32 {
        self.0.id()
    }

    pub fn is_running(&mut self) -> bool {
        self.0.try_wait().unwrap().is_none()
    }

    /// Waits for its end, which must be a success.
    #[track_caller]
    pub fn finish(mut self) {
        let status = self.0.wait().unwrap();
        assert!(status.success(), "{status}");
    }

    fn kill(&mut self) {
        self.0.kill().ok();
        self.0.wait().ok();
    }

    /// `name` is as in `kill -STOP`.
    pub fn signal(&self, name: &str) {
        let script = format!("kill -{name} {}", self.id());
        Self::spawn(Command::new("sh").args(["-c", &script])).finish();
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        self.kill();
    }
}
