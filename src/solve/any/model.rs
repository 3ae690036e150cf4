//! The rules as a list of checks, each woken by a change to one of its cells.

use std::sync::Arc;

use super::board::{Board, Outcome, ensure};
use super::implied;
use super::sum::Sum;
use crate::puzzle::{Cell, CellSet, DigitSet, Rules, Scope};

/// An implied sum of cells that may repeat is dropped if its cells and groups come to more than
/// this, as it would seldom rule anything out.
const LOOSEST_SUM: usize = 16;

/// Something that must hold of some cells.
#[derive(Debug)]
pub(super) struct Check {
    pub cells: Vec<Cell>,
    kind: Kind,
}

#[derive(Debug)]
enum Kind {
    /// They hold every digit.
    House,
    /// They keep a rule, which prunes for itself.
    Rule(Scope),
    Sum(Sum),
    /// The two parts hold the same digits.
    Leftovers([Vec<Cell>; 2]),
}

#[derive(Debug)]
pub(super) struct Model {
    pub rules: Arc<Rules>,
    pub checks: Vec<Check>,
    /// By [`Cell::index`].
    peers: Vec<Vec<Cell>>,
    /// For each cell, `words` words with a bit for each check that it is in.
    watchers: Vec<u64>,
    pub words: usize,
}

impl Model {
    pub fn new(rules: &Arc<Rules>) -> Self {
        let checks = checks(rules);
        let words = checks.len().div_ceil(64);
        let mut watchers = vec![0; words * Cell::COUNT];
        for (at, check) in checks.iter().enumerate() {
            for cell in &check.cells {
                watchers[cell.index() * words + at / 64] |= 1 << (at % 64);
            }
        }
        let mut peers: Vec<_> = (0..Cell::COUNT)
            .map(|at| rules.peers(Cell::from_index(at)))
            .collect();
        // The rules know nothing of the houses that they only imply.
        for house in checks.iter().filter(|check| check.is_house()) {
            let cells: CellSet = house.cells.iter().copied().collect();
            (cells.iter()).for_each(|cell| peers[cell.index()] |= cells.without(cell));
        }
        Self {
            rules: Arc::clone(rules),
            checks,
            peers: peers.into_iter().map(listed).collect(),
            watchers,
            words,
        }
    }

    #[inline]
    pub fn peers(&self, cell: Cell) -> &[Cell] {
        &self.peers[cell.index()]
    }

    #[inline]
    pub fn watchers(&self, cell: Cell) -> &[u64] {
        &self.watchers[cell.index() * self.words..][..self.words]
    }
}

fn listed(cells: CellSet) -> Vec<Cell> {
    cells.iter().collect()
}

/// Those that do most for their cost come first, and run first.
fn checks(rules: &Rules) -> Vec<Check> {
    let (mut checks, mut stated) = (Vec::new(), Vec::new());
    let mut add = |cells: CellSet, kind| {
        checks.push(Check {
            cells: listed(cells),
            kind,
        })
    };
    for &scope in rules.scopes() {
        match rules.stated()[scope.rule].constraint().balance() {
            Some(balance) => stated.push(balance),
            None => add(scope.cells, Kind::Rule(scope)),
        }
    }
    for &balance in &stated {
        add(balance.cells(), Kind::Sum(Sum::new(rules, balance)));
    }
    let houses = rules.houses().iter().map(|house| house.cells());
    (houses.chain(implied::houses(rules))).for_each(|cells| add(cells, Kind::House));
    for balance in implied::sums(rules, &stated) {
        let sum = Sum::new(rules, balance);
        match (balance.cells(), sum.group_count()) {
            // Nothing can make this total, which any cell may as well find out.
            (_, 0) if balance.total != 0 => add(CellSet::only(Cell::FIRST), Kind::Sum(sum)),
            (cells, 1) => add(cells, Kind::Sum(sum)),
            (cells, groups @ 2..) if cells.len() + groups <= LOOSEST_SUM => {
                add(cells, Kind::Sum(sum))
            }
            _ => {}
        }
    }
    for parts @ [one, other] in implied::leftovers(rules) {
        add(one | other, Kind::Leftovers(parts.map(listed)));
    }
    checks
}

impl Check {
    pub fn is_house(&self) -> bool {
        matches!(self.kind, Kind::House)
    }

    /// Strikes what it can. `before` is room to work in.
    #[inline]
    pub fn run(&self, rules: &Rules, board: &mut Board, before: &mut Vec<DigitSet>) -> Outcome {
        match &self.kind {
            Kind::House => board.fill_house(rules, &self.cells),
            Kind::Sum(sum) => sum.prune(rules, board),
            Kind::Leftovers(parts) => board.match_up(parts),
            Kind::Rule(scope) => {
                before.clear();
                before.extend(self.cells.iter().map(|&cell| board.candidates[cell]));
                let rule = rules.stated()[scope.rule].constraint();
                ensure(rule.prune(scope.cells, &mut board.candidates))?;
                for (&cell, &digits) in self.cells.iter().zip(&*before) {
                    if board.candidates[cell] != digits {
                        board.note_change(cell)?;
                    }
                }
                board.claim(rules, &self.cells, rule.needed(&board.candidates))
            }
        }
    }
}
