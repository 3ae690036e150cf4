//! What the commands about a search share: one puzzle, a strategy and its steps.

use std::ffi::OsStr;
use std::str::FromStr;

use clap::builder::{PossibleValue, TypedValueParser};
use clap::{Arg, Command};
use sudoku_lab::format::Entry;
use sudoku_lab::puzzle::Puzzle;
use sudoku_lab::search::Strategy;

use super::answer::{Fault, invalid_line};
use super::input::Input;
use super::pipeline::terminal_progress_bar;
use super::status::{Failure, warn};

/// Parses a preset or a recipe, and lets the help and the shell completions list the presets.
#[derive(Clone)]
pub struct Strategies;

impl TypedValueParser for Strategies {
    type Value = Strategy;

    fn parse_ref(
        &self,
        command: &Command,
        arg: Option<&Arg>,
        value: &OsStr,
    ) -> Result<Strategy, clap::Error> {
        Strategy::from_str.parse_ref(command, arg, value)
    }

    fn possible_values(&self) -> Option<Box<dyn Iterator<Item = PossibleValue> + '_>> {
        let names = Strategy::ALL.iter().map(|it| it.name());
        Some(Box::new(names.map(PossibleValue::new)))
    }
}

/// `N`, or `A..B` with both ends.
#[derive(Clone, Copy, Debug, Default)]
pub struct Steps {
    pub first: u64,
    pub last: u64,
}

impl FromStr for Steps {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let (first, last) = text.split_once("..").unwrap_or((text, text));
        match (first.parse(), last.parse()) {
            (Ok(first), Ok(last)) if first <= last => Ok(Self { first, last }),
            (Ok(_), Ok(_)) => Err("the range ends before it starts"),
            _ => Err("give a step, such as 370, or a range, such as 0..40"),
        }
    }
}

/// The input's first puzzle. One that is invalid is reported.
pub fn first_entry(input: &Input) -> Result<Option<Entry>, Failure> {
    let mut source = input.open(|_| indicatif::ProgressBar::hidden())?;
    let mut chunk = source.next_chunk(2).unwrap_or_default().into_iter();
    let Some(first) = chunk.next() else {
        return source.finish().map(|()| None);
    };
    if chunk.next().is_some() {
        warn("only the first puzzle is used");
    }
    Ok(first.map_err(|error| warn(invalid_line(&error))).ok())
}

/// The whole puzzle, as the search sees it, or why `strategy` cannot search it.
pub fn searchable(entry: &Entry, strategy: Strategy) -> Result<Puzzle, String> {
    let rules = entry.puzzle.rules();
    match strategy.refusal(rules) {
        _ if rules.is_drawn() => Err(Fault::Drawn.to_string()),
        Some(why) => Err(why.to_string()),
        None => Ok(entry.puzzle.unfogged()),
    }
}

/// Gets through `steps` in stretches, with a progress bar. `take` says whether the search goes on.
pub fn in_stretches(steps: u64, stretch: u64, mut take: impl FnMut(u64) -> bool) {
    let bar = terminal_progress_bar(Some(steps));
    let mut left = steps;
    while left > 0 && take(stretch.min(left)) {
        left -= stretch.min(left);
        bar.set_position(steps - left);
    }
}
