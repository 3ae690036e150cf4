//! `sudoku-lab explain`

use std::io::{self, Write};

use serde::Serialize;
use sudoku_lab::format::Entry;
use sudoku_lab::logic::{
    Deduction, Finder, Level, Lister, Options, Rating, Technique, TechniqueSet, Walker,
};
use sudoku_lab::solve::Solutions;
use sudoku_lab::{Position, Puzzle};

use super::answer::{self, Fault, as_number, invalid_line, write_json};
use super::batch::Batch;
use super::lang::Lang;
use super::patience::{Patience, TimedOut};
use super::pipeline::Output;
use super::status::{Failure, Status};
use super::step_json::{StepJson, consequences};
use crate::game::hint_options;
use crate::wording::{level_word, paragraph};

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
    batch: Batch,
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
    lang: Lang,
}

/// All that is printed about one puzzle.
struct Explanation {
    puzzle: Puzzle,
    steps: Vec<Deduction>,
    solved: bool,
    /// What `rate` says, if the steps are a solution from the givens.
    grade: Option<Rating>,
    /// Why the position lacks a unique solution.
    fault: Option<Fault>,
}

pub fn run(args: &Args) -> Result<Status, Failure> {
    args.lang.speak();
    let work = |entry: &Entry, patience: &mut Patience, output: &mut Output| {
        if entry.puzzle.rules().is_drawn() {
            return refuse(Some(&entry.puzzle), Fault::Drawn.to_string(), args, output);
        }
        let explanation = match Explanation::new(entry, args, patience) {
            Ok(explanation) => explanation,
            Err(error) => return refuse(Some(&entry.puzzle), error.to_string(), args, output),
        };
        if explanation.fault.is_some() {
            output.fail();
        }
        match args.batch.json {
            true => write_json(&explanation.to_json(args), output),
            false => explanation.write(args, output),
        }
    };
    args.batch.run(None, work, |error, output| {
        refuse(error.puzzle(), invalid_line(error), args, output)
    })
}

fn refuse(
    puzzle: Option<&Puzzle>,
    why: String,
    args: &Args,
    output: &mut Output,
) -> io::Result<()> {
    output.fail();
    if !args.batch.json {
        return writeln!(output, "{why}\n");
    }
    let (puzzle, error) = (puzzle.cloned(), Some(why));
    write_json(
        &Json {
            puzzle,
            error,
            ..Json::default()
        },
        output,
    )
}

/// The steps that `args` ask for. A solution's are made in `position`.
fn steps(
    position: &mut Position,
    options: Options,
    args: &Args,
    patience: &mut Patience,
) -> Result<Vec<Deduction>, TimedOut> {
    if position.rules().fog().is_some() {
        return steps_in_fog(position, options.unique, args, patience);
    }
    let mut lister = match args.technique {
        Some(technique) if options.switched_off.contains(technique) => return Ok(Vec::new()),
        Some(technique) => Lister::of_technique(position, options, technique),
        None if args.all => Lister::new(position, options),
        None => {
            let (mut walker, mut steps) = (Walker::new(position, options), Vec::new());
            while let Some(step) = patience.wait(|| walker.work())? {
                patience.check()?;
                step.apply(position);
                steps.push(step);
            }
            return Ok(steps);
        }
    };
    patience.wait(|| lister.work())
}

/// The same, with each step found in what the digits before it have lit.
fn steps_in_fog(
    position: &mut Position,
    is_unique: bool,
    args: &Args,
    patience: &mut Patience,
) -> Result<Vec<Deduction>, TimedOut> {
    let mut right = position.digits().filled() - position.givens().filled();
    let mut steps: Vec<Deduction> = Vec::new();
    loop {
        let mut seen = Position::of(&position.puzzle().in_sight(right));
        let written = position.digits().iter().filter(|it| right.contains(it.0));
        written.for_each(|(cell, digit)| seen.place(cell, digit));
        steps.iter().for_each(|step| step.apply(&mut seen));
        let options = hint_options(seen.rules(), is_unique);
        if args.all {
            let mut lister = match args.technique {
                Some(technique) => Lister::of_technique(&seen, options, technique),
                None => Lister::new(&seen, options),
            };
            return patience.wait(|| lister.work());
        }
        let mut finder = Finder::new(&seen, options);
        let Some(step) = patience.wait(|| finder.work())? else {
            return Ok(steps);
        };
        step.apply(position);
        right |= step.place.iter().map(|it| it.cell).collect();
        steps.push(step);
    }
}

impl Explanation {
    fn new(entry: &Entry, args: &Args, patience: &mut Patience) -> Result<Self, TimedOut> {
        let mut position = if args.all || args.resume {
            entry.position()
        } else {
            Position::of(&entry.puzzle)
        };
        let solutions = answer::solutions(
            &entry.puzzle.with_givens(|cell| position.digits()[cell]),
            patience,
        )?;
        let is_open = |(cell, digit)| {
            position.digits()[cell].is_some() || position.candidates(cell).contains(digit)
        };
        let mut fault = match solutions {
            Solutions::One(solution) if solution.iter().all(is_open) => None,
            Solutions::Several(_) => Some(Fault::Several),
            _ => Some(Fault::NoSolution),
        };
        let mut options = Options::default().with_unique(fault.is_none());
        // The player's digits may have settled a puzzle whose givens do not, and then they can swap.
        if position.digits() != position.givens()
            && answer::solutions(&entry.puzzle, patience)?
                .unique()
                .is_none()
        {
            options.switched_off = TechniqueSet::of(&[Technique::AvoidableRectangle]);
        }
        let steps = match fault {
            Some(Fault::NoSolution) => Vec::new(),
            _ => steps(&mut position, options, args, patience)?,
        };
        // Candidates can single out one solution where the digits alone allow several.
        let solved = position.rules().is_solved_by(position.digits());
        fault.take_if(|_| solved);
        if fault == Some(Fault::Several) {
            answer::warn_of_caveat(entry);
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
            match answer::grade(entry, patience) {
                Err(Fault::TimedOut(error)) => return Err(error),
                grade => grade.ok().map(|it| it.rating),
            }
        };
        Ok(Self {
            grade,
            puzzle: entry.puzzle.clone(),
            steps,
            solved,
            fault,
        })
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
            for (number, line) in (1..).zip(consequences(step)) {
                writeln!(output, "{number:8}) {line}")?;
            }
        }
        let count = self.steps.len();
        let ending = match (self.fault, self.rating(args)) {
            (Some(fault), _) => fault.to_string(),
            (None, _) if !self.solved && !args.all && self.puzzle.rules().fog().is_some() => {
                say!("fog-stuck").to_owned()
            }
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
        Json {
            puzzle: Some(self.puzzle.clone()),
            solved: self.solved,
            rating: self.rating(args).map(as_number),
            puzzle_rating: self.grade.map(as_number),
            steps: self.steps.iter().map(StepJson::from).collect(),
            error: self.fault.map(|it| it.to_string()),
        }
    }
}

#[derive(Default, Serialize)]
struct Json {
    puzzle: Option<Puzzle>,
    solved: bool,
    rating: Option<f64>,
    #[serde(skip_serializing_if = "Option::is_none")]
    puzzle_rating: Option<f64>,
    steps: Vec<StepJson>,
    #[serde(skip_serializing_if = "Option::is_none")]
    error: Option<String>,
}
