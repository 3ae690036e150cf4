//! The one general hint: what the primitives of a rule with no techniques of its own strike.

use std::ops::RangeBounds;

use super::prelude::*;
use super::sum::{MOST_LISTED, MOST_TERMS, Sum};
use crate::puzzle::{self, Candidates, Grid, Pairs, Primitive, Scope};

/// From one placed digit to one other cell.
const FROM_A_DIGIT: Rating = Rating(12);
/// From the digits on the board, or from a few cells' lowest and highest candidates.
const AT_A_GLANCE: Rating = Rating(14);
/// From the candidates of a few cells.
pub const PLAIN: Rating = Rating(15);
/// From those of more.
pub const WEIGHED: Rating = Rating(22);
/// By listing the ways to fill three cells.
const THREE: Rating = Rating(26);
/// From the candidates of many cells, or by listing the ways to fill more than three.
const MANY: Rating = Rating(31);

/// The most empty cells that are still a few.
const FEW: usize = 4;

/// Finds the steps with these ratings.
pub fn task(board: &Board, ratings: impl RangeBounds<Rating> + Send + Sync + 'static) -> Task {
    let is_open = |scope: &&Scope| {
        matches!(board.rules().stated()[scope.rule], Rule::Clue(_))
            && scope.cells.meets(board.empty())
    };
    let scopes: Vec<_> = board
        .rules()
        .scopes()
        .iter()
        .filter(is_open)
        .copied()
        .collect();
    let known = [Candidates::of(board.grid()), board.possibilities()];
    for_each(scopes.into_iter(), move |scope, board, steps, budget| {
        let primitive = board.rules().primitive(&scope);
        budget.spend(1 + primitive.cost(scope.cells) / 128);
        let mut part = Part {
            board,
            rule: &board.rules().stated()[scope.rule],
            cells: scope.cells,
            primitive,
            ratings: &|rating| ratings.contains(&rating),
            steps,
        };
        match primitive {
            Primitive::Pairs(pairs) => part.pairs(pairs),
            Primitive::Sum(sum) => part.sum(sum, &known[1], budget),
            _ => part.ways(&known),
        }
    })
}

/// One primitive of a rule.
struct Part<'a> {
    board: &'a Board,
    rule: &'a Rule,
    cells: CellSet,
    primitive: &'a Primitive,
    ratings: &'a dyn Fn(Rating) -> bool,
    steps: &'a mut Steps,
}

impl<'a> Part<'a> {
    fn finding(&self, cells: CellSet, rating: Rating) -> Option<Finding<'a>> {
        let is_wanted = (self.ratings)(rating) && self.steps.wants(rating, 0);
        is_wanted.then(|| Finding::new(self.board, Technique::ClueLimits, cells).rated(rating))
    }

    fn open(&self) -> usize {
        (self.cells & self.board.empty()).len()
    }

    fn pruned(&self, known: &Candidates) -> Option<Candidates> {
        let mut left = known.clone();
        self.primitive.prune(&mut left).then_some(left)
    }

    fn pairs(&mut self, pairs: &Pairs) {
        let (board, rule) = (self.board, self.rule);
        let both_ways = |[one, next]: [Cell; 2]| [(one, next, true), (next, one, false)];
        for (from, to, is_forth) in pairs.links().flat_map(both_ways) {
            let (digits, differ) = (board.possible(from), board.peers(from).contains(to));
            let partners = digits.iter().fold(DigitSet::EMPTY, |all, digit| {
                let own = if is_forth {
                    pairs.after(digit)
                } else {
                    pairs.before(digit)
                };
                all | if differ { own.without(digit) } else { own }
            });
            let rating = board.digit_at(from).map_or(PLAIN, |_| FROM_A_DIGIT);
            let Some(finding) = self.finding(CellSet::only(from).with(to), rating) else {
                continue;
            };
            let allowed = |cell| if cell == to { partners } else { DigitSet::ALL };
            finding.narrow(self.steps, allowed, || {
                let statement = board.rules().statement(rule);
                Reason::of(rule, move |_| {
                    let (cell, digits) = (words::cell(from), words::choice(digits));
                    let (other, partners) = (words::cell(to), words::choice(partners));
                    message!(
                        "bond-allows",
                        demand = statement.clone(),
                        cell,
                        digits,
                        other,
                        partners
                    )
                })
            });
        }
    }

    fn sum(&mut self, whole: &puzzle::Sum, known: &Candidates, budget: &mut Budget) {
        let (board, rule, open) = (self.board, self.rule, self.open());
        let reason = |ways: Message| {
            let statement = board.rules().statement(rule);
            let equation = equation(whole, board.grid(), &[]);
            Reason::of(rule, move |rule| {
                let (statement, equation, ways) =
                    (statement.clone(), equation.clone(), ways.clone());
                message!("clue-sum", statement, rule, equation, ways)
            })
        };
        let bounds = if open <= FEW { AT_A_GLANCE } else { WEIGHED };
        if let Some(finding) = self.finding(self.cells, bounds).filter(|_| open > 1)
            && let Some(left) = self.pruned(known)
        {
            finding.narrow(
                self.steps,
                |cell| left[cell],
                || reason(message!("clue-bounds")),
            );
        }
        let listing = match open {
            1 => Technique::ClueLimits.rating(),
            2 => PLAIN,
            3 => THREE,
            _ => MANY,
        };
        if let Some(finding) = self.finding(self.cells, listing)
            && let Some(sum) = Sum::new(board, whole.terms.iter().copied(), whole.total)
        {
            let ways = || sum.tell(|way| equation(whole, board.grid(), way));
            finding.narrow(self.steps, sum.usable(budget), || reason(ways()));
        }
    }

    /// By the digits alone, and then by the candidates.
    fn ways(&mut self, known: &[Candidates; 2]) {
        let (board, rule, primitive) = (self.board, self.rule, self.primitive);
        let by_candidates = match self.open() {
            ..=FEW => PLAIN,
            open if open <= MOST_TERMS => WEIGHED,
            _ => MANY,
        };
        for (known, rating) in known.iter().zip([AT_A_GLANCE, by_candidates]) {
            let Some(finding) = self.finding(self.cells, rating) else {
                continue;
            };
            let Some(left) = self.pruned(known) else {
                return;
            };
            finding.narrow(
                self.steps,
                |cell| left[cell],
                || {
                    let (statement, noted) = (board.rules().statement(rule), rating != AT_A_GLANCE);
                    let sums = match primitive {
                        Primitive::Cases(cases) => cases.open_addends(known),
                        _ => Vec::new(),
                    };
                    Reason::of(rule, move |rule| {
                        let start =
                            message!("clue-ways", statement = statement.clone(), rule, noted);
                        if sums.is_empty() || sums.len() > MOST_LISTED || sums[0].is_empty() {
                            return start;
                        }
                        let ways = Value::any(sums.iter().map(|&it| words::addition(it)));
                        message!("clue-addends", start, ways)
                    })
                },
            );
        }
    }
}

/// `r1c1 + 4 = r2c2`, with the digit of each cell that is filled in `grid` or in `way`.
fn equation(sum: &puzzle::Sum, grid: &Grid, way: &[Candidate]) -> String {
    let term = |cell: Cell| {
        let tried = way.iter().find(|it| it.cell == cell).map(|it| it.digit);
        (tried.or(grid[cell])).map_or_else(|| words::cell(cell), |it| it.get().to_string())
    };
    let side = |sign: i32, constant: i32| {
        let terms = sum.terms.iter().filter(|it| it.1.signum() == sign);
        let mut terms: Vec<_> = terms.map(|it| term(it.0)).collect();
        terms.extend((constant != 0 || terms.is_empty()).then(|| constant.to_string()));
        terms.join(" + ")
    };
    format!("{} = {}", side(1, 0), side(-1, sum.total))
}
