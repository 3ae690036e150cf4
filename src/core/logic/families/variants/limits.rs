//! The least and the most that sums can be, alone or added up, where their cells see each other.

use std::cmp::Reverse;

use super::prelude::*;
use super::sum;

/// For each rule after the first, and for setting them against a house's total.
const EACH_FURTHER: usize = 2;
const AGAINST_A_HOUSE: usize = 1;
const MOST_RULES: usize = 3;
/// A longer equation would not be read.
const MOST_TERMS: usize = 14;

/// Empty cells whose digits, each times its weight, add up to `total`.
#[derive(Clone, Default)]
struct Equation {
    terms: Vec<(Cell, i32)>,
    total: i32,
    /// Places in the list of stated rules.
    rules: Vec<usize>,
    /// The house whose total has been taken from theirs.
    against: Option<House>,
}

/// Cells of one weight that all see each other, and what they add up to at the least. For a weight
/// below zero, that is at the most.
#[derive(Clone, Copy)]
struct Group {
    cells: CellSet,
    weight: i32,
    bound: i32,
}

pub fn task(board: &Board) -> Task {
    let rules = board.rules();
    let stated = rules.scopes().iter().filter_map(|scope| {
        let balance = rules.primitive(scope).balance()?;
        let mut equation = Equation {
            total: balance.total,
            rules: vec![scope.rule],
            ..Equation::default()
        };
        equation.add_cells(board, balance.added, 1);
        equation.add_cells(board, balance.taken, -1);
        (equation.terms.len() > 1).then_some(equation)
    });
    let stated = Vec::from_iter(stated);
    let houses = board.regions_first().filter(|_| !stated.is_empty());
    let pieces = Vec::from_iter([None].into_iter().chain(houses.copied().map(Some)));
    for_each(pieces.into_iter(), move |house, board, steps, budget| {
        let mut weigh = |equation: &Equation| {
            budget.spend(1);
            equation.weigh(board, house, steps);
        };
        let Some(house) = house else {
            return stated.iter().for_each(weigh);
        };
        let inside = |equation: &Equation| {
            let cells = equation.terms.iter().filter(|it| it.1 > 0);
            cells.filter(|it| house.cells().contains(it.0)).count()
        };
        let mut near = Vec::from_iter(stated.iter().filter(|it| inside(it) > 0));
        near.sort_by_key(|it| Reverse(inside(it)));
        near.truncate(MOST_RULES);
        for chosen in 1..1_u16 << near.len() {
            let mut all = Equation::default();
            ones(chosen).for_each(|at| all.add(near[at]));
            if all.rules.len() > 1 {
                weigh(&all);
            }
            if 2 * inside(&all) > (house.cells() & board.empty()).len() {
                all.add_cells(board, house.cells(), -1);
                all.total -= board.size().digits().sum() as i32;
                all.against = Some(house);
                weigh(&all);
            }
        }
    })
}

impl Equation {
    fn add_term(&mut self, cell: Cell, weight: i32) {
        match self.terms.iter_mut().find(|it| it.0 == cell) {
            Some(term) => term.1 += weight,
            None => self.terms.push((cell, weight)),
        }
        self.terms.retain(|it| it.1 != 0);
    }

    fn add_cells(&mut self, board: &Board, cells: CellSet, weight: i32) {
        self.total -= weight * sum::placed(board, cells);
        (cells & board.empty())
            .iter()
            .for_each(|it| self.add_term(it, weight));
    }

    fn add(&mut self, other: &Self) {
        other.terms.iter().for_each(|it| self.add_term(it.0, it.1));
        self.total += other.total;
        self.rules.extend(&other.rules);
    }

    /// Cells that see each other are taken together, and those of `house` first.
    fn groups(&self, board: &Board, house: Option<House>) -> Vec<(CellSet, i32)> {
        let is_inside = |cell| house.is_some_and(|it| it.cells().contains(cell));
        let terms = |inside| {
            self.terms
                .iter()
                .filter(move |it| is_inside(it.0) == inside)
        };
        let mut groups: Vec<(CellSet, i32)> = Vec::new();
        for &(cell, weight) in terms(true).chain(terms(false)) {
            let suits =
                |it: &&mut (CellSet, i32)| it.1 == weight && it.0.is_subset(board.peers(cell));
            match groups.iter_mut().find(suits) {
                Some(group) => group.0.insert(cell),
                None => groups.push((CellSet::only(cell), weight)),
            }
        }
        groups
    }

    fn weigh(&self, board: &Board, house: Option<House>, steps: &mut Steps) {
        let rating = (Technique::SumLimits.rating())
            .plus(EACH_FURTHER * (self.rules.len() - 1))
            .plus(AGAINST_A_HOUSE * usize::from(self.against.is_some()));
        if self.terms.len() > MOST_TERMS || !steps.wants(rating, 0) {
            return;
        }
        let cells = self.groups(board, house);
        // The most that a sum can be is the least of its negative.
        for sign in [1, -1] {
            let group = |&(cells, weight): &(CellSet, i32)| Group {
                cells,
                weight: sign * weight,
                bound: bound(board, cells, sign * weight, None),
            };
            let groups = Vec::from_iter(cells.iter().map(group));
            let spare =
                sign * self.total - groups.iter().map(|it| it.weight * it.bound).sum::<i32>();
            let heaviest = groups.iter().map(|it| it.weight.abs()).max().unwrap_or(0);
            if !(0..heaviest * (board.size().get() as i32 - 1)).contains(&spare) {
                continue;
            }
            let allowed = |cell| {
                let own = groups.iter().find(|it| it.cells.contains(cell));
                let fits = |&digit: &Digit| {
                    own.is_none_or(|it| {
                        let tried = Some(Candidate::new(cell, digit));
                        it.weight * (bound(board, it.cells, it.weight, tried) - it.bound) <= spare
                    })
                };
                !board.candidates(cell) | board.candidates(cell).iter().filter(fits).collect()
            };
            let all = groups.iter().map(|it| it.cells).collect();
            let finding = Finding::new(board, Technique::SumLimits, all).rated(rating);
            finding.narrow(steps, allowed, || self.reason(board, house, &groups, spare));
        }
    }

    fn reason(&self, board: &Board, house: Option<House>, groups: &[Group], spare: i32) -> Reason {
        let mut rules = Vec::from_iter(self.rules.iter().map(|&at| &board.rules().stated()[at]));
        rules.dedup();
        let phrases = Value::all(rules.iter().map(|it| it.phrase()));
        let (rules_named, equation) = (phrases, self.written());
        let start = match self.against {
            Some(house) => {
                let whole = board.size().digits().sum() as i32;
                message!(
                    "limits-against",
                    rules = rules_named,
                    house,
                    whole,
                    equation
                )
            }
            None => message!("limits-equation", rules = rules_named, equation),
        };
        let limit = |group: &Group| {
            let cells = Vec::from_iter(group.cells.iter().map(words::cell)).join(" + ");
            match group.weight > 0 {
                true => message!("at-least", cells, count = 1, limit = group.bound),
                false => message!("at-most", cells, count = 1, limit = group.bound),
            }
        };
        let limits = words::clauses(groups.iter().map(limit));
        let focus = house.map_or(Focus::Rule(rules[0].clone()), |it| Focus::Houses(vec![it]));
        let words = move || {
            message!(
                "limits",
                start = start.clone(),
                limits = limits.clone(),
                spare
            )
        };
        Reason::new(focus, words).with_rules(rules)
    }

    /// `r1c1 + r1c2 = 2 × r1c3 + 4`
    fn written(&self) -> String {
        let side = |sign: i32| {
            let term = |&(cell, weight): &(Cell, i32)| match sign * weight {
                ..=0 => None,
                1 => Some(words::cell(cell)),
                times => Some(format!("{times} × {}", words::cell(cell))),
            };
            let mut parts = Vec::from_iter(self.terms.iter().filter_map(term));
            if sign * self.total < 0 || parts.is_empty() {
                parts.push((-sign * self.total).max(0).to_string());
            }
            parts.join(" + ")
        };
        format!("{} = {}", side(1), side(-1))
    }
}

/// The least that `cells` add up to if they all differ, or for a weight below zero the most. Each
/// takes the first of their digits that is still free and not before its own first candidate.
fn bound(board: &Board, cells: CellSet, weight: i32, tried: Option<Candidate>) -> i32 {
    let (mut free, mut total, mut rest) = (board.digits_in(cells), 0, cells);
    if let Some(Candidate { cell, digit }) = tried {
        (free, total, rest) = (free.without(digit), sum::value(digit), cells.without(cell));
    }
    let offered = free;
    for own in rest.iter().map(|cell| board.candidates(cell) & offered) {
        let taken = match weight > 0 {
            true => (free & DigitSet::between(own.low(), 16)).low(),
            false => (free & DigitSet::between(1, own.high())).high(),
        };
        (free, total) = (free - DigitSet::between(taken, taken), total + taken);
    }
    total
}
