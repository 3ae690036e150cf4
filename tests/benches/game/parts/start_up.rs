//! From the launch to the first frame on the screen, beside a window with nothing in it.

use std::env;
use std::process::Command;
use std::thread::sleep;
use std::time::{Duration, Instant};

use macroquad::prelude::{Color, Conf, clear_background, next_frame};

use super::report;
use crate::support::{Desktop, Process, Rgb, wait_until};

/// With this argument the benchmark is the baseline.
pub const EMPTY_WINDOW: &str = "--empty-window";
const ROUNDS: usize = 15;

/// The least that a macroquad program can do, in the game's size and colour.
pub fn empty_window() {
    let conf = Conf {
        window_width: 1120,
        window_height: 760,
        ..Conf::default()
    };
    let Rgb([red, green, blue]) = Rgb::WINDOW;
    macroquad::Window::from_config(conf, async move {
        loop {
            clear_background(Color::from_rgba(red, green, blue, 255));
            next_frame().await;
        }
    });
}

pub fn compare(desktop: &Desktop) {
    let mut empty = desktop.command(env::current_exe().unwrap());
    empty.arg(EMPTY_WINDOW);
    // They take turns, so that a busy spell falls on both alike.
    let [mut ours, mut baseline] = [Duration::MAX; 2];
    for seed in 0..ROUNDS {
        let mut game = desktop.game_command(&format!("--seed {seed}"));
        ours = ours.min(time_to_show(desktop, &mut game, true));
        baseline = baseline.min(time_to_show(desktop, &mut empty, false));
    }
    let detail = format!("{ours:.0?} against {baseline:.0?} for an empty window");
    report(
        "first board",
        ours.div_duration_f64(baseline),
        "x",
        1.5,
        &detail,
    );
}

fn time_to_show(desktop: &Desktop, command: &mut Command, has_board: bool) -> Duration {
    let look = |size| desktop.picture(desktop.root(), size).unwrap();
    let is_shown = || look([1, 1]).at([0, 0]) == Rgb::WINDOW;
    wait_until("a clear screen", || !is_shown());

    let start = Instant::now();
    let _running = Process::spawn(command);
    while !is_shown() {
        assert!(start.elapsed().as_secs() < 60, "{command:?} showed nothing");
        sleep(Duration::from_millis(1));
    }
    let time = start.elapsed();
    assert_eq!(look([1120, 760]).board().is_some(), has_board);
    time
}
