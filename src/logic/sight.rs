//! Naming the rules by which a step's cells see each other when they share no house.

use super::board::Board;
use super::deduction::Deduction;
use super::words;
use crate::message;
use crate::puzzle::{Allowed, Cause, Cell, CellSet, ChessMove, Rule, Rules};
use crate::text::Message;

/// More would bury the argument. The rules are still listed, for drawing.
const MOST_ASIDES: usize = 4;

/// Adds to `step` each such rule, and a few words on where it applies.
pub fn annotate(step: &mut Deduction, board: &Board) {
    if board.rules().stated().is_empty() {
        return;
    }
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
    for (from, rule, seen) in sights {
        if step.asides.len() < MOST_ASIDES {
            step.asides.push(aside(from, rule, seen));
        }
        if !step.rules.contains(rule) {
            step.rules.push(rule.clone());
        }
    }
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
