//! What the benchmarks share: timing whole processes side by side, and printing the ratios.

// Each benchmark uses a different part.
#![allow(dead_code)]

use std::env;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::time::{Duration, Instant};

/// A comparison repeats until it has had this many rounds and this much time.
const MIN_ROUNDS: usize = 5;
const MIN_TIME: Duration = Duration::from_millis(1500);

/// The folder of public puzzle sets.
pub fn corpus_dir() -> PathBuf {
    let folder = env::var_os("SUDOKU_CORPUS");
    folder
        .expect("set SUDOKU_CORPUS to the folder of puzzle sets")
        .into()
}

/// `program` with `args`, which are separated by spaces.
pub fn command(program: impl AsRef<Path>, args: &str) -> Command {
    let mut command = Command::new(program.as_ref());
    command.args(args.split_whitespace());
    command
}

/// `sudoku-lab`, as a plain release build makes it.
pub fn sudoku_lab(args: &str) -> Command {
    command(env!("CARGO_BIN_EXE_sudoku-lab"), args)
}

/// Builds `src/core/examples/peer.rs` for the native CPU, in a folder that keeps the flag to itself.
pub fn build_peer() -> PathBuf {
    let folder = Path::new(env!("CARGO_TARGET_TMPDIR")).join("peer");
    let status = command(
        env!("CARGO"),
        "build --quiet --release --package sudoku-lab-core --example peer",
    )
    .current_dir(env!("CARGO_MANIFEST_DIR"))
    .env("CARGO_TARGET_DIR", &folder)
    .env("CARGO_ENCODED_RUSTFLAGS", "-Ctarget-cpu=native")
    .status();
    assert!(status.unwrap().success(), "the peer did not build");
    folder.join("release/examples/peer")
}

/// The command whose time carries recorded figures from one machine to another.
pub fn unit_of_time() -> Command {
    let mut peer = command(build_peer(), "solve");
    peer.arg(corpus_dir().join("speed/hardest-11plus.txt"));
    peer
}

/// Times `ours` beside the same command of the program that `SUDOKU_RELEASE` names.
pub fn against_release(count: usize, ours: &mut Command, target: f64) {
    let name = "  against the release";
    let Some(program) = env::var_os("SUDOKU_RELEASE") else {
        return println!("  {name}: NOT MEASURED, as SUDOKU_RELEASE names no program");
    };
    let mut release = Command::new(program);
    release.args(ours.get_args());
    print_ratio(name, count, best_times([ours, &mut release]), target);
}

/// What `command` prints.
pub fn output_of(command: &mut Command) -> String {
    let output = command.stdout(Stdio::piped()).output().unwrap();
    String::from_utf8(output.stdout).unwrap()
}

/// The best wall time of each command, from start to exit. They take turns, so that a busy spell
/// on the machine falls on all alike.
pub fn best_times<const N: usize>(mut commands: [&mut Command; N]) -> [Duration; N] {
    let (mut best, mut rounds, start) = ([Duration::MAX; N], 0, Instant::now());
    while rounds < MIN_ROUNDS || start.elapsed() < MIN_TIME {
        for (command, best) in commands.iter_mut().zip(&mut best) {
            let start = Instant::now();
            let status = command.stdout(Stdio::null()).status().unwrap();
            *best = start.elapsed().min(*best);
            // 1 says only that some puzzle had no unique solution.
            assert!(
                matches!(status.code(), Some(0 | 1)),
                "{command:?}: {status}"
            );
        }
        rounds += 1;
    }
    best
}

/// Prints how many times as fast as `baseline` we are, from each one's time for `count` puzzles.
pub fn print_ratio(name: &str, count: usize, [ours, baseline]: [Duration; 2], target: f64) {
    let each = |time: Duration| time.as_secs_f64() * 1e6 / count as f64;
    let ratio = baseline.div_duration_f64(ours);
    let verdict = if ratio >= target { "" } else { "  MISSED" };
    let (ours, baseline) = (each(ours), each(baseline));
    println!(
        "  {name:28} {ratio:5.2} x  ({ours:8.2} against {baseline:8.2} µs); target {target}{verdict}"
    );
}

/// Runs the parts that are named after `--`, as in `cargo bench --bench variants -- solve`, or else all.
pub fn run_named(parts: &[(&str, fn())]) {
    let is_named = |name: &str| env::args().any(|argument| argument == name);
    let runs_all = !parts.iter().any(|(name, _)| is_named(name));
    for (name, run) in parts {
        if runs_all || is_named(name) {
            run();
        }
    }
}
