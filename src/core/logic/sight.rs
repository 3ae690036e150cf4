//! Naming the rules that a step leans on: those by which its cells see each other when they share
//! no house, and those that bar a digit at a glance.

use super::board::Board;
use super::deduction::Deduction;
use super::{Family, words};
use crate::message;
use crate::puzzle::{Allowed, Candidate, Cause, Cell, CellSet, ChessMove, DigitSet, Rule, Rules};
use crate::text::{Message, Value};

/// More would bury the argument. The rules are still listed, for drawing.
const MOST_ASIDES: usize = 4;

/// Adds to `step` each such rule, and a few words on where it applies.
pub fn annotate(step: &mut Deduction, board: &Board) {
    if board.rules().stated().is_empty() {
        return;
    }
    step.is_last_resort = step.technique.family() == Family::Forcing;
    let mut sights: Vec<(Cell, &Rule, CellSet)> = Vec::new();
    for (from, to) in step.proof.sightings(step, board) {
        let Some(rule) = rule_between(board.rules(), from, to) else {
            continue;
        };
        if sights
            .iter()
            .any(|sight| sight.0 == to && sight.2.contains(from))
        {
            continue;
        }
        match sights
            .iter_mut()
            .find(|sight| (sight.0, sight.1) == (from, rule))
        {
            Some(sight) => sight.2.insert(to),
            None => sights.push((from, rule, CellSet::only(to))),
        }
    }
    let sights = sights
        .into_iter()
        .map(|(from, rule, seen)| (rule, aside(from, rule, seen)));
    for (rule, aside) in sights.chain(bars(&step.proof.struck(), board)) {
        if step.asides.len() < MOST_ASIDES {
            step.asides.push(aside);
        }
        if !step.rules.contains(rule) {
            step.rules.push(rule.clone());
        }
    }
}

/// The rules that the `struck` candidates would break at once, each with a few words.
fn bars<'a>(struck: &[Candidate], board: &'a Board) -> Vec<(&'a Rule, Message)> {
    let mut bars: Vec<(Cell, &Rule, DigitSet)> = Vec::new();
    for &Candidate { cell, digit } in struck {
        let breach = board.rules().objection(board.grid(), cell, digit);
        if let Some(Cause::Fault(rule, _)) = breach.map(|it| it.cause)
            && board.rules().allowed(cell).contains(digit)
        {
            match bars.iter_mut().find(|bar| (bar.0, bar.1) == (cell, rule)) {
                Some(bar) => bar.2.insert(digit),
                None => bars.push((cell, rule, DigitSet::only(digit))),
            }
        }
    }
    let worded = |(cell, rule, digits): (Cell, &'a Rule, DigitSet)| {
        let (cell, digits, name) = (words::cell(cell), Value::all(digits), rule.name());
        (rule, message!("aside-barred", cell, digits, name))
    };
    bars.into_iter().map(worded).collect()
}

fn rule_between(rules: &Rules, one: Cell, other: Cell) -> Option<&Rule> {
    if one == other {
        let marks = [Allowed::Odd(one), Allowed::Even(one)].map(Rule::Allowed);
        return rules.stated().iter().find(|rule| marks.contains(rule));
    }
    let any_digit = rules.size().last_digit();
    match rules
        .peers(one)
        .contains(other)
        .then(|| rules.repeat(one, other, any_digit))??
        .cause
    {
        Cause::Repeat(rule, _) => Some(rule),
        _ => None,
    }
}

fn aside(from: Cell, rule: &Rule, seen: CellSet) -> Message {
    let (cell, seen) = (words::cell(from), words::short(seen));
    match rule {
        Rule::Allowed(Allowed::Odd(_)) => message!("aside-odd", cell),
        Rule::Allowed(_) => message!("aside-even", cell),
        Rule::ChessMove(ChessMove::Knight) => message!("aside-knight", cell, seen),
        Rule::ChessMove(_) => message!("aside-king", cell, seen),
        Rule::Cage(_) => message!("aside-cage", cell, seen),
        Rule::Renban(_) => message!("aside-renban", cell, seen),
        Rule::Window(_) => message!("aside-window", cell, seen),
        _ => message!("aside-sees", cell, seen),
    }
}
