//! `sudoku-lab explain`

use std::io::{self, Write};

use serde::Serialize;
use sudoku_lab::format::any::{Entry, ReadError, one_line};
use sudoku_lab::logic::any::{Deduction, Options, all_steps, rate, technique_steps, walk};
use sudoku_lab::logic::{Level, Rating, Technique, TechniqueSet};
use sudoku_lab::puzzle::{Candidate, Position};
use sudoku_lab::solve::any::{Solutions, solve};

use super::batch;
use super::input::Input;
use super::lang::Lang;
use super::pipeline::{Output, Threads};
use super::status::{Failure, Status};
use crate::wording::{level_word, paragraph, words};

const EXAMPLES: &str = "\
Examples:
  sudoku-lab explain puzzle.txt               Every step from the givens to the solution
  sudoku-lab explain --resume progress.ss     The same, from where the player stopped
  sudoku-lab explain --all pencil-marks.txt   Every step that is open right now
  sudoku-lab explain --all --technique mutant-fish pencil-marks.txt
  sudoku-lab explain --json puzzles.txt       One JSON object a puzzle";

/// Explain a solution in steps that a person could find
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    #[command(flatten)]
    input: Input,
    /// Print one JSON object a line, a line a puzzle
    #[arg(long)]
    json: bool,
    /// List every step open in the position as given, with its progress and candidates
    #[arg(long)]
    all: bool,
    /// With --all, list only this technique's steps, and search without the usual limits
    #[arg(
        long,
        value_name = "NAME",
        requires = "all",
        hide_possible_values = true
    )]
    #[arg(value_parser = super::techniques())]
    technique: Option<Technique>,
    /// Solve on from the position as given, not from the givens alone
    #[arg(long, conflicts_with = "all")]
    resume: bool,
    #[command(flatten)]
    threads: Threads,

    #[command(flatten)]
    lang: Lang,
}

/// All that is printed about one puzzle.
struct Explanation {
    puzzle: String,
    steps: Vec<Deduction>,
    solved: bool,
    /// What `rate` says, if the steps are a solution from the givens.
    grade: Option<Rating>,
    /// Why the position lacks a unique solution.
    fault: Option<&'static str>,
}

pub fn run(args: &Args) -> Result<Status, Failure> {
    args.lang.speak();
    let explain_one = |entry: &Entry, output: &mut Output| {
        let explanation = Explanation::new(entry, args);
        if explanation.fault.is_some() {
            output.fail();
        }
        if args.json {
            explanation.to_json(args).write(output)
        } else {
            explanation.write(args, output)
        }
    };

    batch::run_with(&args.input, args.threads, explain_one, |error, output| {
        if args.json {
            Json::invalid(error).write(output)
        } else {
            writeln!(output, "{}\n", batch::invalid_line(error))
        }
    })
}

impl Explanation {
    fn new(entry: &Entry, args: &Args) -> Self {
        let mut position = if args.all || args.resume {
            entry.position()
        } else {
            Position::new(&entry.puzzle)
        };
        let solutions = solve(&entry.puzzle.with_givens(|cell| position.digits()[cell]));
        let is_open = |(cell, digit)| {
            position.digits()[cell].is_some() || position.candidates(cell).contains(digit)
        };
        let mut fault = match solutions {
            Solutions::One(solution) if solution.iter().all(is_open) => None,
            Solutions::Several(_) => Some("multiple solutions"),
            _ => Some("no solution"),
        };
        let mut options = Options::default().with_unique(fault.is_none());
        // The player's digits may have settled a puzzle whose givens do not, and then they can swap.
        if position.digits() != position.givens() && solve(&entry.puzzle).unique().is_none() {
            options.switched_off = TechniqueSet::of(&[Technique::AvoidableRectangle]);
        }
        let mut steps = Vec::new();
        if fault.is_none() || matches!(solutions, Solutions::Several(_)) {
            if let Some(technique) = args.technique {
                if !options.switched_off.contains(technique) {
                    steps = technique_steps(&position, options, technique);
                }
            } else if args.all {
                steps = all_steps(&position, options);
            } else {
                steps.extend(walk(&position, options));
                steps.iter().for_each(|step| step.apply(&mut position));
            }
        }
        // Candidates can single out one solution where the digits alone allow several.
        let solved = position.rules().is_solved_by(position.digits());
        fault.take_if(|_| solved);
        if fault.is_some() && matches!(solutions, Solutions::Several(_)) {
            batch::warn_of_caveat(entry);
        }
        let grade = if args.all || args.resume || fault.is_some() {
            None
        } else if steps
            .iter()
            .all(|step| step.technique.is_rated() && step.rating.level() < Level::Expert)
        {
            // So far the hints and the scale go the same way.
            steps.iter().map(|step| step.rating).max()
        } else {
            rate(&entry.puzzle).map(|grade| grade.rating)
        };
        Self {
            grade,
            puzzle: one_line(&Entry::new(entry.puzzle.clone())),
            steps,
            solved,
            fault,
        }
    }

    /// That of the hardest step of a solution, or of the easiest of all open steps.
    fn rating(&self, args: &Args) -> Option<Rating> {
        let ratings = self.steps.iter().map(|step| step.rating);
        let rating = if args.all {
            ratings.min()
        } else {
            ratings.max()
        };
        rating.filter(|_| self.fault.is_none())
    }

    fn write(&self, args: &Args, output: &mut impl Write) -> io::Result<()> {
        writeln!(output, "{}", self.puzzle)?;
        for (number, step) in (1..).zip(&self.steps) {
            let (technique, rating) = (step.technique.heading(), step.rating.to_string());
            writeln!(
                output,
                "{number:3}. {}",
                say!("explain-step", technique, rating, text = step.text())
            )?;
            for (number, line) in (1..).zip(lines(step)) {
                writeln!(output, "{number:8}) {line}")?;
            }
        }
        let count = self.steps.len();
        let ending = match (self.fault, self.rating(args)) {
            (Some(fault), _) => fault.to_owned(),
            (None, None) if !self.solved => say!("explain-none-open").to_owned(),
            (None, None) => say!("explain-already-solved").to_owned(),
            (None, Some(rating)) if args.all => {
                say!("explain-open", count, rating = rating.to_string())
            }
            (None, Some(hardest)) => {
                let rating = self.grade.unwrap_or(hardest);
                let solved = say!(
                    "explain-solved",
                    count,
                    rating = rating.to_string(),
                    level = level_word(rating.level())
                );
                let beyond = (hardest != rating)
                    .then(|| say!("explain-hardest", rating = hardest.to_string()));
                paragraph(&[solved].into_iter().chain(beyond).collect::<Vec<_>>())
            }
        };
        writeln!(output, "{ending}\n")
    }

    fn to_json(&self, args: &Args) -> Json {
        let triples = |candidates: &[Candidate]| {
            let triple = |it: &Candidate| {
                [
                    it.cell.row() + 1,
                    it.cell.column() + 1,
                    it.digit.get().into(),
                ]
            };
            candidates.iter().map(triple).collect()
        };
        let number = |rating: Rating| f64::from(rating.tenths()) / 10.0;
        let step = |step: &Deduction| JsonStep {
            technique: step.technique.name(),
            rating: number(step.rating),
            text: words(&step.text()),
            place: triples(&step.place),
            remove: triples(&step.remove),
            consequences: lines(step),
        };
        Json {
            puzzle: Some(self.puzzle.clone()),
            solved: self.solved,
            rating: self.rating(args).map(number),
            puzzle_rating: self.grade.map(number),
            steps: self.steps.iter().map(step).collect(),
            error: self.fault.map(str::to_owned),
        }
    }
}

#[derive(Default, Serialize)]
struct Json {
    puzzle: Option<String>,
    solved: bool,
    rating: Option<f64>,
    #[serde(skip_serializing_if = "Option::is_none")]
    puzzle_rating: Option<f64>,
    steps: Vec<JsonStep>,
    #[serde(skip_serializing_if = "Option::is_none")]
    error: Option<String>,
}

#[derive(Serialize)]
struct JsonStep {
    technique: &'static str,
    rating: f64,
    text: String,
    place: Vec<[usize; 3]>,
    remove: Vec<[usize; 3]>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    consequences: Vec<String>,
}

impl Json {
    fn invalid(error: &ReadError) -> Self {
        Self {
            puzzle: error.grid().map(|grid| grid.to_string()),
            error: Some(batch::invalid_line(error)),
            ..Self::default()
        }
    }

    fn write(&self, output: &mut impl Write) -> io::Result<()> {
        serde_json::to_writer(&mut *output, self)?;
        writeln!(output)
    }
}

fn lines(step: &Deduction) -> Vec<String> {
    step.consequences()
        .into_iter()
        .map(|line| words(&line.text))
        .collect()
}
