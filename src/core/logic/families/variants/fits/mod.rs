//! What a whole line or cage allows once its cells' sight of each other is counted, and what all the
//! lines, cages and marks of one house allow together.

mod patch;
mod telling;

use super::classes::alternation;
use super::prelude::*;
use crate::logic::memory::FitResult;
use crate::puzzle::{Placement, Scope};
use patch::{MOST_CELLS, Patch};
use telling::Fit;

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
            let lost = excluded(board, None, &part, None, steps, budget);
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
        let lost = excluded(board, Some(house), &part, None, steps, budget);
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
        let lost = excluded(board, Some(house), &scopes(&own), None, steps, budget);
        let Some(&aim) = lost.iter().min_by_key(|it| {
            (
                !house.cells().contains(it.cell),
                board.candidates(it.cell).len(),
            )
        }) else {
            return;
        };
        // The step names only the rules that it needs.
        for spare in Vec::from_iter(own.iter().map(|it| it[0].cells)) {
            let rest: Vec<_> = own
                .iter()
                .copied()
                .filter(|it| it[0].cells != spare)
                .collect();
            if !excluded(
                board,
                Some(house),
                &scopes(&rest),
                Some(&[aim]),
                steps,
                budget,
            )
            .is_empty()
            {
                own = rest;
            }
        }
        let lost = excluded(
            board,
            Some(house),
            &scopes(&own),
            Some(&lost),
            steps,
            budget,
        );
        offer(board, Some(house), &scopes(&own), lost, steps);
    })
}

/// The empty cells that a fit has to fill.
fn open_cells(board: &Board, house: Option<House>, scopes: &[Scope]) -> CellSet {
    (cells(scopes) | house.map_or(CellSet::EMPTY, |it| it.cells())) & board.empty()
}

/// A fit's own candidates, and those that see several of its places for their digit.
fn at_stake(board: &Board, own: CellSet) -> Vec<Candidate> {
    let mut doubted = Vec::new();
    for digit in board.digits_in(own) {
        let places = board.places(digit);
        let seeing = (board.seeing_several(own & places) & places) - own;
        doubted.extend(seeing.iter().map(|cell| Candidate::new(cell, digit)));
    }
    doubted.extend(board.select(own, DigitSet::ALL));
    doubted
}

/// Those of the `listed` candidates that the ways exclude, or with no list, of all at stake.
fn excluded(
    board: &Board,
    house: Option<House>,
    scopes: &[Scope],
    listed: Option<&[Candidate]>,
    steps: &mut Steps,
    budget: &mut Budget,
) -> Vec<Candidate> {
    let open = open_cells(board, house, scopes);
    if open.len() > MOST_CELLS {
        return Vec::new();
    }
    budget.spend(1);
    let rules = scopes.iter().map(|it| (it.rule, it.cells)).collect();
    let key = (
        open,
        house.map(|it| it.index()),
        rules,
        listed.map(Vec::from),
    );
    let own = open.iter().map(|it| board.candidates(it).len()).sum();
    let before = steps.memory.fits.get(&key).filter(|it| it.own == own);
    if before.is_some_and(|it| it.is_clear) {
        return Vec::new();
    }
    let doubted = listed.map_or_else(|| at_stake(board, open), Vec::from);
    if let Some(same) = before.filter(|it| it.doubted == doubted.len()) {
        return same.lost.clone();
    }
    let mut patch = Patch::new(board, open, house, scopes);
    let lost = patch.excluded(&doubted);
    budget.spend(5 + patch.tries * (2 + scopes.len()) / 8);
    let result = FitResult {
        own,
        doubted: doubted.len(),
        lost: lost.clone(),
        is_clear: lost.is_empty() && !patch.has_given_up(),
    };
    steps.memory.fits.insert(key, result);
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
    // A step that places a digit says nothing of the other cells.
    let is_settled = |cell: &Cell| {
        let struck = lost.iter().filter(|it| it.cell == *cell).count();
        struck > 0 && struck + 1 == board.candidates(*cell).len()
    };
    let argued = match (all & board.empty()).iter().find(is_settled) {
        Some(cell) => CellSet::only(cell),
        None if is_inside => all,
        None => words::cells_of(&lost),
    };
    let reason = || {
        let mut statements = statements(board, &rules);
        if let Some(next) = scopes.iter().find_map(|it| alternation(board, it)) {
            statements = message!("list-sentences", rest = statements, next).into();
        }
        let phrases = Value::all(rules.iter().map(|it| it.phrase()));
        let start = match house {
            Some(house) => message!("house-fit", statements, house, rules = phrases),
            None => message!("rule-fit", statements, rules = phrases),
        };
        let fit = Fit {
            board: board.clone(),
            house,
            scopes: scopes.into(),
            open: all & board.empty(),
            lost: (lost.iter().copied())
                .filter(|it| argued.contains(it.cell))
                .collect(),
        };
        let focus = house.map_or_else(
            || Focus::Rule(rules[0].clone()),
            |it| Focus::Houses(vec![it]),
        );
        let reason = Reason::new(focus, move || {
            fit.evidence()
                .into_iter()
                .fold(start.clone(), |rest, next| {
                    message!("list-sentences", rest, next)
                })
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
