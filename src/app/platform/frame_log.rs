//! Each frame's timings, written to the file that `SUDOKU_LAB_FRAME_LOG` names, if it is set.
//! docs/performance.md describes the lines.

use std::env;
use std::fs::File;
use std::io::Write;
use std::time::Duration;

const VARIABLE: &str = "SUDOKU_LAB_FRAME_LOG";

pub struct FrameLog(Option<File>);

impl FrameLog {
    pub fn from_environment() -> Self {
        Self(env::var_os(VARIABLE).and_then(|path| {
            File::create(path)
                .inspect_err(|error| eprintln!("sudoku-lab: cannot write {VARIABLE}: {error}"))
                .ok()
        }))
    }

    /// `moments` are when a frame began, and when it had been updated, drawn and shown.
    pub fn record(&mut self, moments: [Duration; 4]) {
        if let Some(file) = &mut self.0 {
            let [began, updated, drawn, shown] = moments.map(|moment| moment.as_micros() as u64);
            let (update, draw, show) = (updated - began, drawn - updated, shown - drawn);
            // One write a line, so that the log can be followed as it grows.
            let line = format!("{began} {update} {draw} {show}\n");
            file.write_all(line.as_bytes()).ok();
        }
    }
}
