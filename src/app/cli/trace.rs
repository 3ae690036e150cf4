//! `sudoku-lab trace`

use std::collections::HashMap;
use std::io::{self, Write};
use std::iter;
use std::path::PathBuf;

use serde_json::json;
use sudoku_lab::format::Entry;
use sudoku_lab::puzzle::Rules;
use sudoku_lab::search::{Need, Search, Step, Strategy, View};

use super::answer::invalid_line;
use super::batch::Batch;
use super::feed::Feed;
use super::input::Input;
use super::lang::Lang;
use super::moment::{Strategies, searchable};
use super::pipeline::{self, Output, Threads};
use super::status::{Failure, Status, warn};
use crate::language::catalogue;

const EXAMPLES: &str = "\
Examples:
  sudoku-lab trace puzzle.txt | less                        Every step, numbered and explained
  sudoku-lab trace puzzle.txt --moves --limit 500           Placements and backtracks, up to step 500
  sudoku-lab trace puzzles.txt --strategy fewest --summary  The totals for each puzzle
  sudoku-lab trace puzzle.txt --dot | dot -Tsvg > tree.svg  The search tree, drawn by Graphviz
  sudoku-lab trace --replay mine.replay --summary           Your own program's totals, and its bugs";

/// The most explanations that are kept for use again.
const MAX_KEPT: usize = 50_000;
/// The most guesses in a graph. Graphviz is slow long before that.
const MAX_GUESSES: u64 = 50_000;

/// Print the steps of a backtracking search
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    #[command(flatten)]
    input: Input,
    /// A preset, or one of your own as in cells=fewest,digits=down,propagate=naked
    #[arg(long, value_name = "NAME", default_value_t, value_parser = Strategies)]
    strategy: Strategy,
    /// Follow this replay of another program, and name what is wrong in it; `-` is standard input
    #[arg(long, value_name = "FILE", conflicts_with_all = ["file", "strategy"])]
    replay: Option<PathBuf>,
    /// Print only the totals, a line a puzzle
    #[arg(long)]
    summary: bool,
    /// Leave out tries and conflicts; the other steps keep their numbers
    #[arg(long, conflicts_with = "summary")]
    moves: bool,
    /// Print a JSON object for each step
    #[arg(long, conflicts_with = "summary")]
    json: bool,
    /// Print the search tree for Graphviz, if it has at most 50,000 guesses
    #[arg(long, conflicts_with_all = ["summary", "json"])]
    dot: bool,
    /// Stop each search at step N; a summary that is cut short ends with `unfinished`
    #[arg(long, value_name = "N")]
    limit: Option<u64>,

    #[command(flatten)]
    lang: Lang,
}

pub fn run(args: &Args) -> Result<Status, Failure> {
    args.lang.speak();
    if let Some(path) = &args.replay {
        let feeds = iter::once(Feed::open(path)?);
        return pipeline::run(feeds, Threads::ONE, |feed, output| {
            follow(feed, args, output)
        });
    }
    let work =
        |entry: &Entry, _: &mut _, output: &mut Output| match searchable(entry, args.strategy) {
            Err(why) => refuse(&format!("invalid: {why}"), args, output),
            Ok(puzzle) if args.dot => graph(Search::of(&puzzle, args.strategy), args, output),
            Ok(puzzle) => trace(Search::of(&puzzle, args.strategy), None, args, output),
        };
    Batch::in_turn(&args.input).run(None, work, |error, output| {
        refuse(&invalid_line(error), args, output)
    })
}

fn follow(mut feed: Feed, args: &Args, output: &mut Output) -> io::Result<()> {
    let (search, limit) = (
        Search::replaying(&feed.replay),
        args.limit.unwrap_or(u64::MAX),
    );
    if args.summary || args.dot {
        feed.read_to(limit);
    }
    match args.dot {
        true => graph(search, args, output)?,
        false => trace(search, Some(&mut feed), args, output)?,
    }
    output.flush()?;
    if feed.report(limit) == Status::SomeFailed {
        output.fail();
    }
    Ok(())
}

/// Puts `line` in place of a puzzle's steps, in a way that spoils no other puzzle's.
fn refuse(line: &str, args: &Args, output: &mut Output) -> io::Result<()> {
    output.fail();
    if args.dot {
        warn(line);
        Ok(())
    } else if args.json {
        writeln!(output, "{}", json!({ "error": line }))
    } else {
        writeln!(output, "{line}")
    }
}

/// The steps of a `feed` are printed as they come.
fn trace(
    mut search: Search,
    mut feed: Option<&mut Feed>,
    args: &Args,
    output: &mut Output,
) -> io::Result<()> {
    let limit = args.limit.unwrap_or(u64::MAX);
    if args.summary {
        search.advance(View::EveryTry, limit);
        let cut = if search.is_finished() {
            ""
        } else {
            " unfinished"
        };
        return writeln!(output, "{}{cut}", search.counters());
    }
    let view = if args.moves {
        View::Moves
    } else {
        View::EveryTry
    };
    // A search takes the same few thousand steps again and again, and wording one is slow.
    let mut kept = HashMap::new();
    let rules = search.snapshot().rules().clone();
    for number in 1..=limit {
        if let Some(feed) = feed.as_mut().filter(|it| it.replay.steps() < number) {
            output.flush()?;
            feed.read_to(number);
        }
        let Some(step) = search.next() else { break };
        if !step.is_shown_in(view) {
            continue;
        }
        if kept.len() == MAX_KEPT {
            kept.clear();
        }
        // A replay may write a digit that breaks a rule, which is then all there is to say of it.
        let cause = feed
            .as_ref()
            .and_then(|_| search.snapshot().conflict())
            .unwrap_or(step);
        let text = kept
            .entry((step, cause))
            .or_insert_with(|| explanation(&step, &cause, &rules));
        match args.json {
            true => write_json(number, &step, search.depth(), text, output)?,
            false => writeln!(output, "{number}\t{text}")?,
        }
    }
    Ok(())
}

fn explanation(step: &Step, cause: &Step, rules: &Rules) -> String {
    let sentences = [step.message()].into_iter().chain(cause.reason(rules));
    catalogue().say_each(&sentences.collect::<Vec<_>>())
}

fn write_json(
    number: u64,
    step: &Step,
    depth: u16,
    text: &str,
    output: &mut Output,
) -> io::Result<()> {
    let kind = match step {
        Step::Try { .. } => "try",
        Step::Conflict { .. } => "conflict",
        Step::Place { .. } => "place",
        Step::Force { .. } => "force",
        Step::Backtrack { .. } => "backtrack",
        Step::Solved => "solved",
        Step::Stopped => "stopped",
        _ => "no-solution",
    };
    let cell = json!(step.cell().map(|cell| [cell.row() + 1, cell.column() + 1]));
    let (digit, text) = (json!(step.digit().map(|digit| digit.get())), json!(text));
    writeln!(
        output,
        r#"{{"step":{number},"kind":"{kind}","cell":{cell},"digit":{digit},"depth":{depth},"text":{text}}}"#
    )
}

/// A node is named by the step that placed its guess, and is green if that stands at the end.
fn graph(mut search: Search, args: &Args, output: &mut Output) -> io::Result<()> {
    let (mut guesses, mut path) = (Vec::new(), vec![0]);
    while let Some(step) = search.next_move() {
        let number = search.counters().steps;
        match step {
            _ if args.limit.is_some_and(|limit| number > limit) => break,
            Step::Place { .. } if guesses.len() as u64 == MAX_GUESSES => {
                let cause =
                    format!("the tree has more than {MAX_GUESSES} guesses, too many for a graph");
                return refuse(
                    &format!("{cause}; use --limit or another --strategy"),
                    args,
                    output,
                );
            }
            Step::Place { cell, digit, .. } => {
                guesses.push((path[path.len() - 1], number, cell, digit));
                path.push(number);
            }
            Step::Backtrack { .. } => path.truncate(1 + usize::from(search.depth())),
            _ => {}
        }
    }
    writeln!(
        output,
        "digraph search {{\n  rankdir=LR;\n  node [shape=box, style=\"rounded,filled\"];"
    )?;
    writeln!(output, "  n0 [label=\"start\", fillcolor=white];")?;
    for (parent, number, cell, digit) in guesses {
        let (cell, fill) = (
            Need::Cell(cell).label(),
            if path.contains(&number) {
                "#d3f0da"
            } else {
                "#fbd9d7"
            },
        );
        writeln!(
            output,
            "  n{number} [label=\"{cell}={digit}\", fillcolor=\"{fill}\"];\n  n{parent} -> n{number};"
        )?;
    }
    writeln!(output, "}}")
}
