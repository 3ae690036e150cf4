//! The processor time and the memory that the game takes, as the kernel counts them.

use std::thread::sleep;
use std::time::{Duration, Instant};
use std::{env, fs};

use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng};

use super::{report, watch_endless};
use crate::support::{Desktop, Game};

const IDLE_TIME: Duration = Duration::from_secs(10);
const SOAK_SECONDS: u64 = 20;

/// Of all its threads, the software renderer's among them.
fn processor_time(game: &Game) -> Duration {
    let threads = fs::read_dir(format!("/proc/{}/task", game.process.id())).unwrap();
    let times = threads.map(|thread| {
        let figures = fs::read_to_string(thread.unwrap().path().join("schedstat")).unwrap();
        Duration::from_nanos(figures.split(' ').next().unwrap().parse().unwrap())
    });
    times.sum()
}

fn resident_megabytes(game: &Game) -> f64 {
    let status = fs::read_to_string(format!("/proc/{}/status", game.process.id())).unwrap();
    let line = status
        .lines()
        .find(|line| line.starts_with("VmRSS:"))
        .unwrap();
    line.split_whitespace()
        .nth(1)
        .unwrap()
        .parse::<f64>()
        .unwrap()
        / 1024.0
}

pub fn idle(desktop: &Desktop) {
    desktop.add_sound_card();
    let game = desktop.play("--seed 1");
    // The first sound starts the mixer, which then runs for good.
    game.press("h");
    sleep(Duration::from_secs(2));
    let (start, time, frames) = (Instant::now(), processor_time(&game), game.frames().len());
    sleep(IDLE_TIME);
    let share = (processor_time(&game) - time).div_duration_f64(start.elapsed());
    let detail = format!(
        "of a core; {} frames in {IDLE_TIME:?}",
        game.frames().len() - frames
    );
    report("clock ticking", share * 100.0, "%", 1.0, &detail);
    game.close();
}

/// Solves at no delay while the window takes ever new sizes.
pub fn memory(desktop: &Desktop) {
    let seconds = env::var("SUDOKU_SOAK_SECONDS").map_or(SOAK_SECONDS, |text| {
        text.parse()
            .expect("SUDOKU_SOAK_SECONDS must be a whole number")
    });
    let game = desktop.play(&watch_endless());
    let usual = game.size().map(u32::from);
    let mut rng = Xoshiro256PlusPlus::seed_from_u64(1);
    let (start, mut samples) = (Instant::now(), Vec::new());
    while start.elapsed().as_secs() < seconds || samples.len() < 4 {
        // A sample is taken at the usual size, as the window's own pixels are much of the memory.
        let sizes = [(); 4].map(|()| [rng.random_range(320..1920), rng.random_range(320..1200)]);
        for size in sizes.into_iter().chain([usual]) {
            desktop.resize(game.window, size);
            game.wait_frames(2);
        }
        samples.push(resident_megabytes(&game));
    }

    // The first quarter is for the glyph atlas and the allocator to reach their working sizes.
    let peaks = [0, 1, 2, 3].map(|index| {
        let quarter = &samples[samples.len() * index / 4..samples.len() * (index + 1) / 4];
        quarter.iter().copied().fold(0.0, f64::max)
    });
    let detail = format!(
        "peaks {peaks:.1?} MB; {} sizes in {seconds} s",
        samples.len() * 4
    );
    report(
        "last to second quarter",
        peaks[3] / peaks[1],
        "x",
        1.05,
        &detail,
    );
    game.close();
}
