//! How long a drill takes to appear when nothing has been dealt beforehand.

use std::process::ExitCode;
use std::time::{Duration, Instant};

use sudoku_lab::levels::{Dealer, Stage, course};

const SEEDS: u64 = 20;
const TARGET: Duration = Duration::from_millis(300);

fn time(dealer: impl FnOnce() -> Dealer) -> Duration {
    let start = Instant::now();
    let mut dealer = dealer();
    dealer.hurry();
    dealer.finish().expect("a drill");
    start.elapsed()
}

/// In rising order, with the worked example's among them.
fn times(stage: &'static Stage) -> Vec<Duration> {
    let drills = (0..SEEDS).map(|seed| time(|| Dealer::new(stage, seed)));
    let mut times = Vec::from_iter(drills.chain([time(|| Dealer::example(stage))]));
    times.sort();
    times
}

fn main() -> ExitCode {
    println!("course: the median and the longest wait for a drill, against {TARGET:?}");
    let mut longest = Duration::ZERO;
    for stage in course() {
        let times = times(stage);
        let (median, worst) = (times[times.len() / 2], times[times.len() - 1]);
        let verdict = if worst > TARGET { "  too slow" } else { "" };
        println!("{:24}{median:>10.1?}{worst:>10.1?}{verdict}", stage.id);
        longest = longest.max(worst);
    }
    println!(
        "the longest is {:.2} of the target",
        longest.div_duration_f64(TARGET)
    );
    ExitCode::from(u8::from(longest > TARGET))
}
