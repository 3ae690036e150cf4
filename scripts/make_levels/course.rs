//! The puzzles that the course's stages fall back on.

use std::error::Error;
use std::fmt::Write;
use std::fs;
use std::path::Path;
use std::task::Poll;

use sudoku_lab::levels::{Dealer, Stage, course};
use sudoku_lab::logic::{Deduction, walk};
use sudoku_lab::{Position, Puzzle};

use crate::{FIRST_SEED, NOTICE};

/// One for each drill and one for the whole puzzle. A variant is long, and has many drills in it.
const CLASSIC: usize = 6;
const VARIANT: usize = 2;
/// It gives up on a stage after this much work.
const MOST_SLICES: u32 = 100_000;

/// Keeps the puzzles that still suit their stage, and deals the rest. It saves after each stage.
pub fn restock(file: &Path) -> Result<(), Box<dyn Error>> {
    let old = fs::read_to_string(file)?;
    let lines_of = |stage: &'static Stage| {
        old.lines()
            .filter_map(|line| line.strip_prefix(stage.id)?.strip_prefix(' '))
    };
    let mut stock: Vec<Vec<String>> = course()
        .iter()
        .map(|it| lines_of(it).map(str::to_owned).collect())
        .collect();
    for stage in course() {
        let kept = stock[stage.index].iter().map(|it| it.parse());
        stock[stage.index] = stocked(stage, kept.collect::<Result<_, _>>()?)?;
        let mut text =
            format!("# A stage and a puzzle for it. Its first has its worked example.\n{NOTICE}\n");
        for (stage, puzzles) in course().iter().zip(&stock) {
            puzzles
                .iter()
                .try_for_each(|it| writeln!(text, "{} {it}", stage.id))?;
        }
        fs::write(file, text)?;
    }
    Ok(())
}

fn stocked(stage: &'static Stage, mut puzzles: Vec<Puzzle>) -> Result<Vec<String>, Box<dyn Error>> {
    let suits = |puzzle: &Puzzle| first_own_step(stage, puzzle).is_some();
    puzzles.retain(suits);
    let wanted = if stage.chapter.is_classic {
        CLASSIC
    } else {
        VARIANT
    };
    let supplied = stage.lesson_puzzles().into_iter().filter(suits).count();
    let seed = FIRST_SEED + 1_000 * stage.index as u64;
    let (mut dealer, mut slices) = (Dealer::fresh(stage, seed), 0..MOST_SLICES);
    while puzzles.len() + supplied < wanted {
        if slices.next().is_none() {
            eprintln!(
                "{} has only {} puzzles: it may need something later",
                stage.id,
                puzzles.len()
            );
            break;
        }
        if let Poll::Ready(drill) = dealer.work() {
            let puzzle = drill?.position.puzzle().clone();
            puzzles.extend((!puzzles.contains(&puzzle)).then_some(puzzle));
        }
    }
    puzzles
        .sort_by_cached_key(|it| first_own_step(stage, it).map(|step| awkwardness(stage, &step)));
    Ok(puzzles.iter().map(Puzzle::to_string).collect())
}

/// An example is small. Before notes, it takes a few digits on the board to show the idea at all.
fn awkwardness(stage: &Stage, step: &Deduction) -> impl Ord + use<> {
    let size = if stage.has_notes {
        step.candidates.len()
    } else {
        step.cells.len().abs_diff(3)
    };
    (step.technique != stage.technique, step.rating, size)
}

/// `None` unless what is known at `stage` solves the puzzle.
fn first_own_step(stage: &Stage, puzzle: &Puzzle) -> Option<Deduction> {
    let mut position = Position::of(puzzle);
    let steps = Vec::from_iter(walk(&position, stage.options()));
    steps.iter().for_each(|it| it.apply(&mut position));
    let own = steps
        .into_iter()
        .find(|it| stage.own.contains(it.technique));
    own.filter(|_| position.digits().is_full())
}
