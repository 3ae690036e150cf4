//! A finished grid, with all the rules of its variant laid on it.

use super::basics::Basics;
use super::judge::Judge;
use super::marks::Pen;
use super::{Kind, Order, Random, Variant, cages, outside, regions};
use crate::puzzle::{
    CellSet, Diagonal, Grid, Puzzle, Relation, Rule, Rules, Size, Unmarked, Window,
};

/// A board with one kind of line has a line for so many cells.
const CELLS_PER_LINE: usize = 11;
/// The same for quadruples.
const CELLS_PER_QUADRUPLE: usize = 7;
/// Tries at a trade between a jigsaw's pieces, for each cell.
const TRADES: usize = 6;
/// About how many microseconds it takes to try a trade, to draw a line and to cut all the cages.
const TRADE_COST: usize = 2;
const LINE_COST: usize = 40;
const CUT_COST: usize = 60;

/// A puzzle whose givens are its whole solution, unless this try came to nothing.
pub(super) async fn draft(order: Order, judge: &mut Judge, random: &mut Random) -> Option<Puzzle> {
    let Order { size, variant, .. } = order;
    let mut stated: Vec<_> = variant
        .kinds()
        .flat_map(|it| fixed_rules(it, size))
        .collect();
    let mut regions: Vec<_> = size.boxes().collect();
    // With further houses or peers few jigsaws can be filled, so those are cut to suit a grid.
    let cuts_first = variant.has(Kind::Jigsaw) && stated.is_empty();
    if cuts_first {
        regions = jigsaw(size, None, judge, random).await?;
    }
    let rules = Rules::new(size, regions.clone(), stated.clone()).ok()?;
    let solution = Basics::new(&rules).fill(judge, random).await?;
    if variant.has(Kind::Jigsaw) && !cuts_first {
        regions = jigsaw(size, Some(&solution), judge, random).await?;
    } else if order.extra.is_none() && !variant.kinds().any(Kind::is_drawn) {
        return Puzzle::new(rules, solution).ok();
    }

    let has = |kind| variant.has(kind) || order.extra == Some(kind);
    let mut pen = Pen::new(&solution);
    // The kinds share the board between them.
    let shares = variant.kinds().filter(|it| it.is_drawn()).count().max(1);
    for _ in 0..size.area().div_ceil(CELLS_PER_LINE * shares).max(2) {
        for &kind in Kind::ALL.iter().filter(|&&it| has(it)) {
            stated.extend(match kind {
                Kind::Thermo => pen.thermometer(random),
                Kind::Arrow => pen.arrow(random),
                Kind::Renban => pen.renban(random),
                Kind::Whisper => pen.whisper(random),
                Kind::RegionSum => pen.region_sum(&regions, random),
                _ => continue,
            });
            judge.spend(LINE_COST).await;
        }
    }
    if has(Kind::Quadruple) {
        let count = size.area().div_ceil(CELLS_PER_QUADRUPLE * shares);
        stated.extend(pen.quadruples(count, order.level, random));
    }
    if has(Kind::Sandwich) {
        stated.extend(outside::sandwiches(&solution));
    }
    if has(Kind::LittleKiller) {
        stated.extend(outside::little_killers(
            &solution,
            has(Kind::Sandwich),
            random,
        ));
    }
    if has(Kind::Xv) {
        stated.extend(pen.pairs([Relation::X, Relation::V], random));
        // In a mix some marks are left out, or taken away later.
        stated
            .extend((variant.without(Kind::Xv) == Variant::CLASSIC).then(|| Unmarked::Sum.into()));
    }
    if has(Kind::Kropki) {
        let mut dots = pen.pairs([Relation::Ratio(2), Relation::Difference(1)], random);
        if has(Kind::Xv) {
            dots.retain(|dot| stated.iter().all(|it| it.cells() != dot.cells()));
        }
        stated.extend(dots.into_iter().take(size.area() * 4 / 5 / (1 + shares)));
    }
    if variant.has(Kind::Killer) {
        stated.extend(cages::cut(&solution, size.cells(), order.level, random));
        judge.spend(CUT_COST).await;
    }
    Puzzle::new(Rules::new(size, regions, stated).ok()?, solution).ok()
}

/// The rules of `kind` that are the same in every puzzle.
fn fixed_rules(kind: Kind, size: Size) -> Vec<Rule> {
    match kind {
        Kind::Diagonal => vec![Diagonal::Falling.into(), Diagonal::Rising.into()],
        Kind::AntiKnight => vec![Rule::ANTI_KNIGHT],
        Kind::Windoku => {
            let side = size.box_shape().0;
            let starts = (1..size.get() - side).step_by(side + 1);
            let window = move |top, left| Window::new(CellSet::block(top, left, side, side)).into();
            let row = |top| starts.clone().map(move |left| window(top, left));
            starts.clone().flat_map(row).collect()
        }
        _ => Vec::new(),
    }
}

/// Irregular regions. If there is a `solution` already, each holds every digit of it.
async fn jigsaw(
    size: Size,
    solution: Option<&Grid>,
    judge: &mut Judge,
    random: &mut Random,
) -> Option<Vec<CellSet>> {
    let mut regions: Vec<_> = size.boxes().collect();
    let may_trade = |one, other| solution.is_none_or(|grid| grid[one] == grid[other]);
    for _ in 0..TRADES * size.area() {
        regions::trade(size, &mut regions, may_trade, random);
        judge.spend(TRADE_COST).await;
    }
    regions::are_irregular(size, &regions).then_some(regions)
}
