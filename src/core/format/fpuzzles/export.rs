//! An entry for other programs, which get its rules in words, its solution and drawings too.

use super::drawing::COLOURS;
use super::rules::{self, DECORATION};
use super::{decoration, write};
use crate::format::entry::Entry;
use crate::format::scl::items;
use crate::message;
use crate::puzzle::{Puzzle, Size};
use crate::solve::{Solutions, solve_within};
use crate::text::Message;

/// The solver's slices for an export, which are some seconds' work, and for saying what one loses.
const PATIENCE: usize = 10_000;
const GLANCE: usize = 20;

/// The object, on one line.
pub fn export(entry: &Entry) -> String {
    let (puzzle, rules, mut worded) = (&entry.puzzle, entry.puzzle.rules(), entry.clone());
    if !rules.is_drawn() {
        worded.ruleset = Some(rules::worded(entry.ruleset.as_deref(), rules));
    }
    let source = write::source(rules).unwrap_or_default();
    let own = &source["fpuzzles"];
    let shown = rules
        .shown()
        .flat_map(|it| decoration::of(it, puzzle.size()));
    let lists = Vec::from_iter(DECORATION.into_iter().chain(["negative"]));
    let drawn = lists
        .iter()
        .map(|&key| items(&own[key]).map(move |it| (key, it.clone())));
    let mut object = write::object(&worded, shown.chain(drawn.flatten()), &own[COLOURS]);
    for (key, value) in own.as_object().into_iter().flatten() {
        object.add_some(
            key,
            Some(value).filter(|_| key != COLOURS && !lists.contains(&&**key)),
        );
    }
    let solution = (!rules.is_drawn()).then(|| solve_within(puzzle, PATIENCE)?.unique());
    object.add_some(
        "solution",
        solution
            .flatten()
            .map(|it| Vec::from_iter(it.iter().map(|it| it.1.get()))),
    );
    object.to_string()
}

/// The check that SudokuPad cannot make of an export, as a phrase. It judges further rules only by
/// the solution, and that only up to 9.
pub fn lost_check(puzzle: &Puzzle) -> Option<Message> {
    let cause = match puzzle.rules().stated() {
        _ if puzzle.rules().is_drawn() => return None,
        [] => return None,
        _ => match solve_within(puzzle, GLANCE) {
            Some(Solutions::One(_)) if puzzle.size() <= Size::CLASSIC => return None,
            Some(Solutions::One(_)) => "large",
            Some(_) => "improper",
            None => "slow",
        },
    };
    Some(message!("part-check", cause))
}
