//! Brings `levels/` up to date: fills any empty starter pack, rates the packs afresh, and remakes the
//! lessons' positions. It never changes a pack's puzzles, by which players' wins are recorded.
//!
//!     cargo run --release --example make_levels

mod variants;

use std::error::Error;
use std::fmt::Write;
use std::fs;
use std::ops::RangeInclusive;
use std::path::Path;

use sudoku_lab::generate::{Symmetry, minimal};
use sudoku_lab::levels::any::packs;
use sudoku_lab::logic::{Deduction, Family, Level, Options, Technique, next_step, rate};
use sudoku_lab::{Cell, Grid, Position};

const NOTICE: &str = "# Made by `cargo run --release --example make_levels`.";
/// The search for practice positions gives up after this many puzzles.
const SEARCH_LIMIT: u64 = 200_000;
/// Far from the seeds that people type, so that those give other puzzles.
const FIRST_SEED: u64 = 1 << 40;

fn main() -> Result<(), Box<dyn Error>> {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("levels");
    for name in Level::ALL.map(Level::name).into_iter().chain(["classics"]) {
        let pack = folder.join(format!("{name}.txt"));
        fs::write(&pack, rated_afresh(&fs::read_to_string(&pack)?)?)?;
    }
    for pack in packs() {
        fs::write(
            folder.join(format!("starters/{}.txt", pack.name)),
            variants::starter(pack)?,
        )?;
    }
    fs::write(
        folder.join("lessons/variants.txt"),
        variants::practice_positions()?,
    )?;
    fs::write(folder.join("lessons/positions.txt"), practice_positions()?)?;
    Ok(())
}

/// The pack with its ratings replaced, and its titles and comments kept.
fn rated_afresh(pack: &str) -> Result<String, Box<dyn Error>> {
    let mut text = String::new();
    for line in pack.lines() {
        match line.splitn(3, ' ').collect::<Vec<_>>()[..] {
            [puzzle, _, ref title @ ..] if !line.starts_with('#') => {
                let grade =
                    rate(&puzzle.parse()?).ok_or(format!("{puzzle} has no unique solution"))?;
                let rating = grade.rating.to_string();
                writeln!(text, "{}", [&[puzzle, &rating], title].concat().join(" "))?;
            }
            _ => writeln!(text, "{line}")?,
        }
    }
    Ok(text)
}

/// A position that a lesson needs.
struct Exercise {
    technique: Technique,
    tenths: RangeInclusive<u8>,
    position: Option<Position>,
}

/// An easy form of each technique, and a second where one example is too few.
fn exercises() -> Vec<Exercise> {
    // Direct claiming never comes first: direct pointing always finds the same single.
    let techniques = Technique::ALL
        .iter()
        .filter(|&&it| it != Technique::DirectClaiming);
    let easy_forms = techniques.map(|&technique| {
        let lowest = technique.rating().tenths();
        (technique, lowest..=lowest + if lowest < 65 { 0 } else { 2 })
    });
    let seconds = [
        (Technique::HiddenSingle, 15..=15),
        (Technique::Pointing, 26..=26),
        (Technique::Claiming, 28..=28),
        (Technique::UniqueRectangle, 45..=45),
        (Technique::SimpleColouring, 54..=58),
        (Technique::ForcingChain, 82..=82),
        (Technique::ForcingChain, 87..=87),
    ];
    let exercise = |(technique, tenths)| Exercise {
        technique,
        tenths,
        position: None,
    };
    let mut exercises: Vec<_> = easy_forms.chain(seconds).map(exercise).collect();
    exercises.sort_by_key(|it| (it.technique.family(), *it.tenths.start()));
    exercises
}

impl Exercise {
    fn accepts(&self, position: &Position, step: &Deduction) -> bool {
        // The first lessons are for players who keep no notes, so nothing may have been struck.
        self.position.is_none()
            && step.technique == self.technique
            && self.tenths.contains(&step.rating.tenths())
            && (step.technique.family() > Family::Direct || struck(position).is_empty())
    }
}

fn practice_positions() -> Result<String, Box<dyn Error>> {
    let options = Options {
        unique: true,
        beginner_order: true,
    };
    let mut exercises = exercises();
    for seed in FIRST_SEED..FIRST_SEED + SEARCH_LIMIT {
        let open = exercises.iter().filter(|it| it.position.is_none());
        let Some(hardest) = open.map(|it| *it.tenths.end()).max() else {
            break;
        };
        let mut position = Position::new(minimal(seed, Symmetry::None));
        while let Some(step) =
            next_step(&position, options).filter(|step| step.rating.tenths() <= hardest)
        {
            if let Some(exercise) = exercises.iter_mut().find(|it| it.accepts(&position, &step)) {
                exercise.position = Some(position);
                break;
            }
            step.apply(&mut position);
        }
    }

    let mut text = format!(
        "# Positions to practise on: the easiest technique, the givens, the digits placed since,\n\
         # and the candidates struck as row, column, digit.\n{NOTICE}\n"
    );
    for Exercise {
        technique,
        position,
        ..
    } in exercises
    {
        let position = position.ok_or(format!("no position needs {technique}"))?;
        let givens = position.givens();
        let placed =
            Grid::from_fn(|cell| position.digits()[cell].filter(|_| givens[cell].is_none()));
        writeln!(text, "{technique} {givens} {placed}{}", struck(&position))?;
    }
    Ok(text)
}

/// ` 479 512`: the candidates that the position lacks although its digits allow them.
fn struck(position: &Position) -> String {
    let in_cell = |cell: Cell| {
        let digits = position.digits().allowed(cell) - position.candidates(cell);
        digits
            .iter()
            .map(move |digit| format!(" {}{}{digit}", cell.row() + 1, cell.column() + 1))
    };
    (!position.digits().filled())
        .iter()
        .flat_map(in_cell)
        .collect()
}
