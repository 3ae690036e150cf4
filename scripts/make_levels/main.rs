//! Brings `levels/` up to date: fills any empty starter pack, rates the packs afresh, restocks the
//! rare techniques, and finds the lessons' positions. It never changes a pack's puzzles or a
//! lesson's positions, by which players' progress is recorded.
//!
//!     cargo run --release --example make_levels
//!
//! It stocks any stage of the course that is short of puzzles too. With `course` it does only that.

mod course;
mod lessons;
mod stock;
mod variants;

use std::error::Error;
use std::fmt::Write;
use std::fs;
use std::path::Path;

use sudoku_lab::Grid;
use sudoku_lab::levels::{Subject, lessons, packs};
use sudoku_lab::logic::{Level, rate};

const NOTICE: &str = "# Made by `cargo run --release --example make_levels`.";
/// Far from the seeds that people type, so that those give other puzzles.
const FIRST_SEED: u64 = 1 << 40;

fn main() -> Result<(), Box<dyn Error>> {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("levels");
    course::restock(&folder.join("course/stock.txt"))?;
    if std::env::args().any(|it| it == "course") {
        return Ok(());
    }
    for name in Level::ALL.map(Level::name).into_iter().chain(["classics"]) {
        let pack = folder.join(format!("{name}.txt"));
        fs::write(&pack, rated_afresh(&fs::read_to_string(&pack)?)?)?;
    }
    for pack in &packs()[Level::ALL.len() + 1..] {
        fs::write(
            folder.join(format!("starters/{}.txt", pack.name)),
            variants::starter(pack)?,
        )?;
    }
    let variants_file = folder.join("lessons/variants.txt");
    if fs::read_to_string(&variants_file)?
        .lines()
        .all(|line| line.starts_with('#'))
    {
        fs::write(variants_file, variants::practice_positions()?)?;
    }
    let stock_file = folder.join("../src/core/generate/stock.txt");
    let positions_file = folder.join("lessons/positions.txt");
    let positions = lessons()
        .into_iter()
        .filter(|it| matches!(it.subject, Subject::Family(_)))
        .flat_map(|it| it.positions);
    let leads: Vec<_> = positions.map(|it| *it.givens()).collect();
    let stock = stock::replenished(&fs::read_to_string(&stock_file)?, &leads)?;
    fs::write(stock_file, stock::text(&stock)?)?;
    let positions = lessons::completed(&fs::read_to_string(&positions_file)?, &stock)?;
    fs::write(positions_file, positions)?;
    Ok(())
}

/// The pack with its ratings replaced, and its titles and comments kept.
fn rated_afresh(pack: &str) -> Result<String, Box<dyn Error>> {
    let mut text = String::new();
    for line in pack.lines() {
        match line.splitn(3, ' ').collect::<Vec<_>>()[..] {
            [puzzle, _, ref title @ ..] if !line.starts_with('#') => {
                let grade = rate(&puzzle.parse::<Grid>()?)
                    .ok_or(format!("{puzzle} has no unique solution"))?;
                let rating = grade.rating.to_string();
                writeln!(text, "{}", [&[puzzle, &rating], title].concat().join(" "))?;
            }
            _ => writeln!(text, "{line}")?,
        }
    }
    Ok(text)
}
