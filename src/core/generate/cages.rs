//! Cutting a finished grid into killer cages.

use rand::seq::{IndexedRandom, IteratorRandom, SliceRandom};

use super::Random;
use super::regions::rim;
use crate::logic::Level;
use crate::puzzle::{Cage, Cell, CellSet, Digit, DigitSet, Grid, Rule, Rules};

/// The most cells in a cage.
const LARGEST: usize = 5;

/// The sizes that cages aim for, each as often as it is listed.
fn sizes(level: Option<Level>) -> &'static [usize] {
    match level {
        Some(Level::Easy) => &[2, 2, 2, 2, 3],
        Some(Level::Medium) | None => &[2, 2, 2, 3, 3, 4],
        Some(Level::Hard) => &[2, 2, 3, 3, 3, 4],
        Some(Level::Expert | Level::Master) => &[2, 3, 3, 3, 4, 4],
    }
}

/// Cages that cover `cells`. One has a single cell only if no neighbour can take that in.
pub(super) fn cut(
    solution: &Grid,
    cells: CellSet,
    level: Option<Level>,
    random: &mut Random,
) -> Vec<Rule> {
    let size = solution.size();
    let fits = |cage: CellSet, cell: Cell| solution.digits_in(cage.with(cell)).len() > cage.len();
    let mut free: Vec<_> = cells.iter().collect();
    free.shuffle(random);
    let (mut left, mut cages) = (cells, Vec::<CellSet>::new());
    // The most hemmed-in cell goes first, which leaves few alone and keeps cages from straggling.
    let mut freedom = [0; Cell::COUNT];
    let recount = |freedom: &mut [usize], cells: CellSet, left: CellSet| {
        for cell in cells {
            freedom[cell.index()] = (size.neighbours(cell) & left).len();
        }
    };
    recount(&mut freedom, left, left);
    while let Some(&first) = free.iter().min_by_key(|cell| freedom[cell.index()]) {
        let mut cage = CellSet::only(first);
        for _ in 1..*sizes(level).choose(random).unwrap_or(&2) {
            let next = (rim(size, cage) & left)
                .iter()
                .filter(|&cell| fits(cage, cell));
            cage |= next.choose(random).into_iter().collect();
        }
        left -= cage;
        recount(&mut freedom, rim(size, cage) & left, left);
        free.retain(|&cell| left.contains(cell));
        let takes_it = |other: &&mut CellSet| {
            cage.len() == 1
                && other.len() < LARGEST
                && other.meets(size.neighbours(first))
                && fits(**other, first)
        };
        match cages.iter_mut().filter(takes_it).min_by_key(|it| it.len()) {
            Some(other) => other.insert(first),
            None => cages.push(cage),
        }
    }
    let with_sum = |cells| Cage::new(cells, Some(solution.digits_in(cells).sum() as u16)).into();
    cages.into_iter().map(with_sum).collect()
}

/// The same `rules`, but with the cages at and beside `cell` cut another way.
pub(super) fn recut(
    solution: &Grid,
    rules: &[Rule],
    cell: Cell,
    level: Option<Level>,
    random: &mut Random,
) -> Vec<Rule> {
    let near = solution.size().neighbours(cell).with(cell);
    let is_near = |rule: &Rule| matches!(rule, Rule::Cage(cage) if cage.cells.meets(near));
    let (old, mut rules): (Vec<_>, Vec<_>) = rules.iter().cloned().partition(is_near);
    let cells = old.iter().map(Rule::cells).collect();
    let cuts = (0..3).map(|_| cut(solution, cells, level, random));
    let singles = |cages: &Vec<Rule>| cages.iter().filter(|it| it.cells().len() == 1).count();
    rules.extend(cuts.min_by_key(singles).into_iter().flatten());
    rules
}

/// The cells in which two digits of `solution` could trade places, and leave each cage and line the
/// digits that it had. That is how most cuts fail, and it is seen without a search.
pub(super) fn swappable(rules: &Rules, solution: &Grid) -> CellSet {
    let mut partners = [DigitSet::ALL; Cell::COUNT];
    for scope in rules.scopes() {
        let digits = solution.digits_in(scope.cells);
        (scope.cells.iter()).for_each(|cell| partners[cell.index()] &= digits);
    }
    let mut holders = [CellSet::EMPTY; Digit::COUNT];
    (solution.iter()).for_each(|(cell, digit)| holders[digit.index()].insert(cell));
    let (digits, mut swappable) = (rules.size().digits(), CellSet::EMPTY);
    for one in digits {
        for other in digits.iter().filter(|&it| it > one) {
            let pair = DigitSet::only(one).with(other);
            let mut free = holders[one.index()] | holders[other.index()];
            let is_held = |cell: &Cell| !pair.is_subset(partners[cell.index()]);
            let mut held: CellSet = free.iter().filter(is_held).collect();
            // A cell that keeps its digit makes its peers keep theirs.
            while !held.is_empty() {
                free -= held;
                held = free & held.iter().map(|cell| rules.peers(cell)).collect();
            }
            swappable |= free;
        }
    }
    swappable
}
