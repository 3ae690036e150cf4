//! How long frames take, from the game's frame log.

use std::thread::sleep;
use std::time::Duration;

use super::{report, watch_endless};
use crate::support::{Desktop, Frame, Game, wait_until};

/// Seventeen givens leave room for the most notes.
const SPARSE: &str =
    "..............3.85..1.2.......5.7.....4...1...9.......5......73..2.1........4...9";
/// Dancing Links sees through the others at once.
const HARD_TO_COVER: &str = "\
    .B...95....8.3F............2...19F.........................4.9..\
    .......7....C..6....9.......4..5D8.......BC.............3.......\
    B....4....D....3.....5...FA......C.3.8E..G....6A.9.F............\
    2....D......B.........A..7......8...5....C...29.....B3.......D7.";
const BUDGET: Duration = Duration::from_millis(8);
const NOTE_FRAMES: usize = 600;
const SOLVER_FRAMES: usize = 200;

/// The median, the 99th percentile and the greatest of the times, in milliseconds.
fn percentiles(frames: &[Frame], time: fn(&Frame) -> Duration) -> [f64; 3] {
    let mut times: Vec<_> = frames.iter().map(time).collect();
    times.sort();
    [50, 99, 100]
        .map(|percent| times[(times.len() * percent).div_ceil(100) - 1].as_secs_f64() * 1e3)
}

fn report_frames(name: &str, frames: &[Frame], time: fn(&Frame) -> Duration, limit: f64) {
    let [median, high, worst] = percentiles(frames, time);
    let [shown, ..] = percentiles(frames, |frame| frame.show);
    let detail = format!(
        "99th percentile of {}; median {median:.2}, worst {worst:.2}; shown in {shown:.1}",
        frames.len()
    );
    report(name, high, "ms", limit, &detail);
}

/// Every candidate as a corner note and as a centre note, while the player moves about and marks.
pub fn notes(desktop: &Desktop) {
    // With one row given, nearly every cell has fifteen candidates.
    let large = format!("{:.<256}", "123456789ABCDEFG");
    for (name, puzzle, keys, limit) in [
        ("update and draw", SPARSE, "x f c f", 2.0),
        ("the same, 16 x 16", &large, "Return x r q r", 4.0),
    ] {
        let game = desktop.play(&format!("--puzzle {puzzle}"));
        game.press(keys);
        game.wait_frames(3);
        let first = game.frames().len();
        while game.frames().len() < first + NOTE_FRAMES {
            game.send(&format!(
                "key --delay 25 {}",
                "Right 5 5 Right Down ".repeat(20)
            ));
        }
        report_frames(
            name,
            &game.frames()[first..],
            |frame| frame.update + frame.draw,
            limit,
        );
        game.close();
    }
}

/// The whole update, so the solver's slice and the layout after it.
pub fn slices(desktop: &Desktop) {
    let game = desktop.play(&watch_endless());
    let solvers = [
        ("plain", "1"),
        ("bitmask", "2"),
        ("fewest first", "3"),
        ("singles first", "4"),
        ("lab, with the tree", "1 l"),
        ("lab, with the flame", "shift+f z z z"),
        ("race", "r"),
    ];
    let limit = BUDGET.as_secs_f64() * 1e3 + 1.0;
    for (name, key) in solvers {
        report_frames(name, &busy_frames(&game, key), |frame| frame.update, limit);
    }
    game.close();
    let game = desktop.play(&format!("--watch --delay 0 --puzzle {HARD_TO_COVER}"));
    report_frames(
        "dancing links, 16 x 16",
        &busy_frames(&game, "6"),
        |frame| frame.update,
        limit,
    );
    game.close();
}

/// The frames after `key` in which the solver had enough to do.
fn busy_frames(game: &Game, key: &str) -> Vec<Frame> {
    game.press(key);
    let first = game.frames().len();
    let mut busy = Vec::new();
    wait_until("the solver's frames", || {
        // Looking more often would take time from the game.
        sleep(Duration::from_millis(500));
        busy = game.frames().split_off(first);
        busy.retain(|frame| frame.update >= BUDGET / 2);
        busy.len() >= SOLVER_FRAMES
    });
    busy
}
