//! What the subcommands find out about a puzzle, and its line of JSON.

use std::io::{self, Write};

use serde::Serialize;
use sudoku_lab::format::{Entry, ReadError};
use sudoku_lab::logic::{Grade, Level, Rater, Rating};
use sudoku_lab::solve::{Solutions, Solver, solve};
use sudoku_lab::{Grid, Puzzle};

use super::patience::{Patience, TimedOut};
use super::status::warn;

/// Why a puzzle gets no answer. Scripts read these words, so they are never translated.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Fault {
    #[error("no solution")]
    NoSolution,
    #[error("multiple solutions")]
    Several,
    #[error(
        "invalid: some of its rules are only drawn or put in words, and the file has no solution"
    )]
    Unchecked,
    #[error(
        "invalid: some of its rules are only drawn or put in words, so no step or rating could be trusted"
    )]
    Drawn,
    #[error(transparent)]
    TimedOut(#[from] TimedOut),
}

pub fn solutions(puzzle: &Puzzle, patience: &mut Patience) -> Result<Solutions, TimedOut> {
    // A classic takes microseconds, on a solver of its own.
    if puzzle.classic().is_some() {
        return Ok(solve(puzzle));
    }
    let mut solver = Solver::new(puzzle);
    patience.wait(|| solver.work())
}

pub fn solution(entry: &Entry, patience: &mut Patience) -> Result<Grid, Fault> {
    let rules = entry.puzzle.rules();
    if let Some(artwork) = rules.artwork().filter(|_| rules.is_drawn()) {
        let solution = artwork.solution().ok_or(Fault::Unchecked)?;
        warn(format_args!(
            "{} has rules that are only drawn or put in words, so the setter's solution could not be checked",
            name(entry)
        ));
        return Ok(solution);
    }
    match solutions(&entry.puzzle, patience)? {
        Solutions::One(solution) => Ok(solution),
        Solutions::None => Err(Fault::NoSolution),
        Solutions::Several(_) => {
            warn_of_caveat(entry);
            Err(Fault::Several)
        }
    }
}

pub fn grade(entry: &Entry, patience: &mut Patience) -> Result<Grade, Fault> {
    if entry.puzzle.rules().is_drawn() {
        return Err(Fault::Drawn);
    }
    let mut rater = Rater::new(&entry.puzzle);
    match patience.wait(|| rater.work())? {
        Some(grade) => Ok(grade),
        None => solution(entry, patience).and(Err(Fault::NoSolution)),
    }
}

/// For an entry that has several solutions: says if it may have a rule that could not be read.
pub fn warn_of_caveat(entry: &Entry) {
    if let Some(caveat) = entry.caveat() {
        warn(format_args!(
            "{} has several solutions. {caveat}",
            name(entry)
        ));
    }
}

fn name(entry: &Entry) -> String {
    (entry.title.as_ref()).map_or("a puzzle".into(), |title| format!("\"{title}\""))
}

/// `invalid: <why>`. A clash names its own place, so it goes without the line's number.
pub fn invalid_line(error: &ReadError) -> String {
    match error.clash() {
        Some(clash) => format!("invalid: {clash}"),
        None if error.short_link().is_some() => {
            format!("invalid: {error}; --fetch asks that site for it")
        }
        None => format!("invalid: {error}"),
    }
}

/// The hardest technique that a puzzle needs.
pub fn technique_name(puzzle: &Puzzle, grade: Grade) -> &'static str {
    match puzzle.givens().is_full() {
        true => "none",
        false => grade.technique.name(),
    }
}

pub fn as_number(rating: Rating) -> f64 {
    f64::from(rating.tenths()) / 10.0
}

pub fn write_json(value: &impl Serialize, output: &mut impl Write) -> io::Result<()> {
    serde_json::to_writer(&mut *output, value)?;
    writeln!(output)
}

/// A line of `solve --json`, `rate --json` or `generate --json`.
#[derive(Default, Serialize)]
pub struct Answer {
    puzzle: Option<Puzzle>,
    #[serde(skip_serializing_if = "Option::is_none")]
    solution: Option<Grid>,
    #[serde(flatten)]
    grade: Option<Rated>,
    #[serde(skip_serializing_if = "Option::is_none")]
    error: Option<String>,
}

#[derive(Serialize)]
struct Rated {
    rating: f64,
    level: Level,
    technique: &'static str,
}

impl Answer {
    pub fn on(puzzle: Option<&Puzzle>) -> Self {
        let puzzle = puzzle.cloned();
        Self {
            puzzle,
            ..Self::default()
        }
    }

    pub fn solved(self, solution: Option<Grid>) -> Self {
        Self { solution, ..self }
    }

    pub fn graded(self, grade: Option<Grade>) -> Self {
        let grade = self
            .puzzle
            .as_ref()
            .zip(grade)
            .map(|(puzzle, grade)| Rated {
                rating: as_number(grade.rating),
                level: grade.rating.level(),
                technique: technique_name(puzzle, grade),
            });
        Self { grade, ..self }
    }

    pub fn failed(self, error: Option<impl ToString>) -> Self {
        let error = error.map(|it| it.to_string());
        Self { error, ..self }
    }
}
