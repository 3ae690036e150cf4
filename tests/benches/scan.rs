//! A 12-megapixel photo, against the time that its JPEG takes to decode and against half a second.

// The tests use more of these.
#![allow(dead_code)]

#[path = "../scan/board.rs"]
mod board;
#[path = "../scan/canvas.rs"]
mod canvas;

use std::hint::black_box;
use std::process::ExitCode;
use std::time::{Duration, Instant};

use sudoku_lab::Grid;
use sudoku_lab::scan::{Scanner, read};
use sudoku_lab::solve::solve;
use zune_jpeg::JpegDecoder;
use zune_jpeg::zune_core::bytestream::ZCursor;

use board::{BLUE, Board};

const TARGET: Duration = Duration::from_millis(500);
const ROUNDS: usize = 7;

fn best_time<T>(work: impl Fn() -> T) -> Duration {
    let time = |_| {
        let start = Instant::now();
        black_box(work());
        start.elapsed()
    };
    (0..ROUNDS).map(time).min().unwrap_or_default()
}

/// The longest slice, by each one's best time.
fn longest_slice(photo: &[u8]) -> Duration {
    let slices = |_| {
        let (mut scanner, mut times) = (Scanner::new(photo.to_vec(), None), Vec::new());
        loop {
            let start = Instant::now();
            let is_done = scanner.work().is_ready();
            times.push(start.elapsed());
            if is_done {
                return times;
            }
        }
    };
    let shorter = |a: Vec<Duration>, b| a.into_iter().zip(b).map(|(a, b)| a.min(b)).collect();
    let best = (0..ROUNDS).map(slices).reduce(shorter);
    best.into_iter().flatten().max().unwrap_or_default()
}

fn main() -> ExitCode {
    let board = Board {
        cell: 240.0,
        margin: [200.0; 2],
        ..Board::classic()
    };
    let solution = solve(&board.givens).unique().expect("a proper puzzle");
    let entries = Grid::from_fn(solution.size(), |it| {
        solution[it].filter(|_| board.givens[it].is_none())
    });
    let mut page = board.drawn();
    board.write(&mut page, &entries, BLUE);
    let puzzle = page.turned().photographed(4000, 3000).jpeg();
    assert_eq!(read(&puzzle).map(|it| it.givens), Ok(board.givens));
    let blank = board.page().photographed(4000, 3000).jpeg();

    println!("scan: a 12-megapixel JPEG, against {TARGET:?}");
    let mut longest = Duration::ZERO;
    for (name, photo) in [("filled in, sideways", puzzle), ("with no grid", blank)] {
        let time = best_time(|| read(&photo));
        let decoding = best_time(|| JpegDecoder::new(ZCursor::new(&photo)).decode());
        println!(
            "  {name:20} {:.1} MB {time:>9.1?}, {:.2} x decoding it; the longest slice is {:.1?}",
            photo.len() as f64 / 1e6,
            time.div_duration_f64(decoding),
            longest_slice(&photo),
        );
        longest = longest.max(time);
    }
    println!(
        "the longest is {:.2} of the target",
        longest.div_duration_f64(TARGET)
    );
    ExitCode::from(u8::from(longest > TARGET))
}
