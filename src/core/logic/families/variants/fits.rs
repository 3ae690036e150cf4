//! What a whole line or cage allows once its cells' sight of each other is counted, and what all the
//! lines, cages and marks of one house allow together.

use super::patch::Patch;
use super::prelude::*;
use crate::puzzle::{Placement, Primitive, Scope};

/// A house with several rules. Each further one makes it a little harder.
pub const SEVERAL: Rating = Rating(50);
const EACH_FURTHER: usize = 3;
/// Nobody holds more rules in mind at once.
const MOST_RULES: usize = 5;

/// The scopes that still relate two empty cells, rule by rule. Where marks are absent there is
/// nothing to look at, so each such pair of neighbours stands alone.
fn parts(board: &Board) -> Vec<Vec<Scope>> {
    let rules = board.rules();
    let is_open = |it: &&Scope| (it.cells & board.empty()).has_more_than(1);
    let scopes: Vec<_> = rules.scopes().iter().filter(is_open).copied().collect();
    let are_one = |one: &Scope, other: &Scope| one.rule == other.rule && is_drawn(board, one);
    scopes.chunk_by(are_one).map(Vec::from).collect()
}

fn is_drawn(board: &Board, scope: &Scope) -> bool {
    board.rules().stated()[scope.rule].kind().placement() != Placement::Board
}

fn cells(part: &[Scope]) -> CellSet {
    part.iter().map(|it| it.cells).collect()
}

/// Each rule by itself.
pub fn alone(board: &Board) -> Task {
    for_each(parts(board).into_iter(), |part, board, steps, budget| {
        if is_drawn(board, &part[0]) {
            let lost = excluded(board, None, &part, None, budget);
            offer(board, None, &part, lost, steps);
        }
    })
}

/// Each house with one rule that has several cells in it.
pub fn in_a_house(board: &Board) -> Task {
    let mut both = Vec::new();
    for part in parts(board)
        .into_iter()
        .filter(|it| is_drawn(board, &it[0]))
    {
        let open = cells(&part) & board.empty();
        let houses = board
            .regions_first()
            .filter(|it| (it.cells() & open).has_more_than(1));
        both.extend(houses.map(|&house| (house, part.clone())));
    }
    for_each(both.into_iter(), |(house, part), board, steps, budget| {
        let lost = excluded(board, Some(house), &part, None, budget);
        offer(board, Some(house), &part, lost, steps);
    })
}

/// Each house with all its rules, of which a step keeps only those that it needs.
pub fn together(board: &Board) -> Task {
    let (parts, houses) = (parts(board), Vec::from_iter(board.regions_first().copied()));
    for_each(houses.into_iter(), move |house, board, steps, budget| {
        let inside = |part: &&Vec<Scope>| (cells(part) & house.cells() & board.empty()).len();
        let mut own: Vec<_> = parts
            .iter()
            .filter(|it| inside(it) > usize::from(!is_drawn(board, &it[0])))
            .collect();
        own.sort_by_key(inside);
        let scopes = |own: &[&Vec<Scope>]| -> Vec<Scope> {
            own.iter().copied().flatten().copied().collect()
        };
        // On a large board one house would take longer than a frame.
        if own.len() < 2 || board.is_large() {
            return;
        }
        let lost = excluded(board, Some(house), &scopes(&own), None, budget);
        let Some(&aim) = lost.iter().min_by_key(|it| {
            (
                !house.cells().contains(it.cell),
                board.candidates(it.cell).len(),
            )
        }) else {
            return;
        };
        for at in (0..own.len())
            .map(|at| own[at][0].cells)
            .collect::<Vec<_>>()
        {
            let rest: Vec<_> = own.iter().copied().filter(|it| it[0].cells != at).collect();
            if !excluded(board, Some(house), &scopes(&rest), Some(&[aim]), budget).is_empty() {
                own = rest;
            }
        }
        let lost = excluded(board, Some(house), &scopes(&own), Some(&lost), budget);
        offer(board, Some(house), &scopes(&own), lost, steps);
    })
}

/// Those of the `doubted` candidates that the ways exclude. Without a list it tries the patch's
/// own, and those that see several of its places for their digit.
fn excluded(
    board: &Board,
    house: Option<House>,
    scopes: &[Scope],
    doubted: Option<&[Candidate]>,
    budget: &mut Budget,
) -> Vec<Candidate> {
    let mut patch = Patch::new(board, house, scopes);
    let own = patch.cells;
    let all = || {
        let mut all = board.select(board.empty() - own, DigitSet::ALL);
        all.retain(|it| (board.peers(it.cell) & own & board.places(it.digit)).has_more_than(1));
        all.extend(board.select(own, DigitSet::ALL));
        all
    };
    let lost = patch.excluded(doubted.map_or_else(all, Vec::from));
    budget.spend(10 + patch.tries * (1 + scopes.len() / 4));
    lost
}

fn offer(
    board: &Board,
    house: Option<House>,
    scopes: &[Scope],
    lost: Vec<Candidate>,
    steps: &mut Steps,
) {
    let mut rules: Vec<_> = scopes
        .iter()
        .map(|it| &board.rules().stated()[it.rule])
        .collect();
    rules.sort();
    rules.dedup();
    let (technique, rating) = match (house, rules.len()) {
        _ if lost.is_empty() => return,
        (None, _) => (Technique::RuleFit, Technique::RuleFit.rating()),
        (_, 1) => (Technique::HouseFit, Technique::HouseFit.rating()),
        (_, count @ 2..=MOST_RULES) => (
            Technique::HouseFit,
            SEVERAL.plus(EACH_FURTHER * (count - 2)),
        ),
        _ => return,
    };
    let all = cells(scopes) | house.map_or(CellSet::EMPTY, |it| it.cells());
    let is_inside = lost.iter().any(|it| all.contains(it.cell));
    let reason = || {
        let mut statements: Vec<_> = rules.iter().map(|it| board.rules().statement(it)).collect();
        statements.dedup();
        statements.extend(scopes.iter().find_map(|it| alternation(board, it)));
        let (statements, phrases) = (
            words::sentences(statements),
            Value::all(rules.iter().map(|it| it.phrase())),
        );
        let focus = house.map_or_else(
            || Focus::Rule(rules[0].clone()),
            |it| Focus::Houses(vec![it]),
        );
        let reason = Reason::new(focus, move || {
            let (statements, rules) = (statements.clone(), phrases.clone());
            let start = match house {
                Some(house) => message!("house-fit", statements, house, rules),
                None => message!("rule-fit", statements, rules),
            };
            if is_inside {
                start
            } else {
                message!("fit-outside", start)
            }
        });
        reason.with_rules(rules.iter().copied())
    };
    let finding = Finding::new(board, technique, all).rated(rating);
    if is_inside {
        let allowed = |cell| {
            !DigitSet::from_iter(lost.iter().filter(|it| it.cell == cell).map(|it| it.digit))
        };
        finding.narrow(steps, allowed, reason);
    } else {
        finding.exclude(
            steps,
            lost.iter().map(|it| it.digit).collect(),
            lost.clone(),
            reason,
        );
    }
}

/// That a line's digits go low and high by turns, if its gap makes them.
fn alternation(board: &Board, scope: &Scope) -> Option<Message> {
    let (rules, half) = (board.rules(), board.size().get() as i32 / 2);
    let (Rule::Whisper(_), Primitive::Pairs(pairs)) =
        (&rules.stated()[scope.rule], rules.primitive(scope))
    else {
        return None;
    };
    let low = DigitSet::between(1, half);
    let high = board.size().digits() - DigitSet::between(1, board.size().get() as i32 - half);
    let alternates = |digit| {
        pairs
            .after(digit)
            .is_subset(if low.contains(digit) { high } else { low })
    };
    let [low, high] = [low, high].map(words::choice);
    board
        .digits()
        .all(alternates)
        .then(|| message!("whisper-turns", low, high))
}
