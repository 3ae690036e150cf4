//! The rules as houses, peers, links and checks, with what a change to each cell bears on.

use std::array;
use std::sync::Arc;
use std::task::Poll;

use smallvec::SmallVec;

use super::agenda::{SLOTS, Slots};
use super::blend::Blender;
use super::board::{MOST_HOUSES, Peers};
use super::check::{Check, Kind};
use super::combinations::Combinations;
use super::implied;
use super::link::Link;
use super::sum::{MOST_TERMS, Sum};
use crate::budget::Budget;
use crate::puzzle::{
    Balance, Candidates, Cell, CellList, CellSet, DigitSet, Grid, Primitive, Rules, Scope, Total,
};

/// An implied sum of cells that may repeat is dropped if its cells and groups come to more than
/// this, as it would seldom rule anything out.
const LOOSEST_SUM: usize = 14;

/// What a change to one cell bears on.
#[derive(Debug, Default)]
pub(super) struct Ties {
    pub peers: CellList,
    /// Places in [`Model::houses`].
    pub houses: SmallVec<[u8; 8]>,
    pub links: Vec<Link>,
    /// The two ends of each link.
    pub near: CellSet,
    pub checks: Slots,
}

#[derive(Debug)]
pub(super) struct Model {
    pub rules: Arc<Rules>,
    pub cells: CellList,
    pub houses: Vec<CellList>,
    /// These include the cells of houses that the rules only imply.
    pub peers: Box<Peers>,
    pub stated: Vec<Check>,
    /// They only save guesses. Those that do most for their cost come first.
    pub implied: Vec<Check>,
    /// The stated sums, and all their cells.
    balances: Vec<Balance>,
    pub summed: CellSet,
    /// The cells that have a link.
    pub linked: CellSet,
    /// The search for blends of the sums, until it is over.
    blender: Option<Blender>,
    /// By [`Cell::index`].
    ties: Box<[Ties; Cell::COUNT]>,
}

impl Model {
    /// It has no implied checks yet.
    pub fn new(rules: &Arc<Rules>) -> Self {
        let mut model = Self {
            rules: Arc::clone(rules),
            cells: listed(rules.size().cells()),
            houses: Vec::new(),
            peers: Box::new(array::from_fn(|at| rules.peers(Cell::from_index(at)))),
            stated: Vec::new(),
            implied: Vec::new(),
            balances: Vec::new(),
            summed: CellSet::EMPTY,
            linked: CellSet::EMPTY,
            blender: Some(Blender::default()),
            ties: Box::new(array::from_fn(|_| Ties::default())),
        };
        let houses = rules.houses().iter().map(|house| house.cells());
        (houses.chain(implied::houses(rules)).take(MOST_HOUSES)).for_each(|it| model.add_house(it));
        for cell in rules.size().cells() {
            model.ties[cell.index()].peers = listed(model.peers[cell.index()]);
        }

        for &scope in rules.scopes() {
            match rules.primitive(&scope).balance() {
                Some(balance) if scope.cells.len() <= MOST_TERMS => model.add_sum(balance),
                _ => model.add_rule(scope),
            }
        }
        for (at, check) in model.stated.iter().enumerate() {
            (check.cells.iter())
                .for_each(|it| model.ties[it.index()].checks.stated |= 1 << (at % SLOTS));
        }
        model
    }

    #[inline]
    pub fn ties(&self, cell: Cell) -> &Ties {
        &self.ties[cell.index()]
    }

    fn add_house(&mut self, cells: CellSet) {
        for cell in cells {
            self.peers[cell.index()] |= cells.without(cell);
            self.ties[cell.index()].houses.push(self.houses.len() as u8);
        }
        self.houses.push(listed(cells));
    }

    fn add_rule(&mut self, scope: Scope) {
        let size = self.rules.size();
        if let [one, other] = listed(scope.cells)[..] {
            let differ = self.peers[one.index()].contains(other);
            let mut trial = Candidates::of(&Grid::empty(size));
            let primitive = self.rules.primitive(&scope);
            let table = match primitive {
                Primitive::Pairs(pairs) if pairs.path[..] == [one, other] => Some(pairs),
                _ => None,
            };
            let [forth, back] = Link::both_ways(size, [one, other], |own, partner| match table {
                _ if differ && own == partner => false,
                Some(pairs) => pairs.after(own).contains(partner),
                None => {
                    (trial[one], trial[other]) = (DigitSet::only(own), DigitSet::only(partner));
                    primitive.prune(&mut trial)
                }
            });
            self.linked |= scope.cells;
            self.ties[one.index()].near |= scope.cells;
            self.ties[other.index()].near |= scope.cells;
            self.ties[one.index()].links.push(forth);
            self.ties[other.index()].links.push(back);
        } else {
            let kind = match self.rules.primitive(&scope) {
                Primitive::Run(run) => {
                    Kind::Combinations(Combinations::new(&run.combinations(size)))
                }
                Primitive::Cases(cases) if let Some(ways) = cases.house_fillings() => {
                    Kind::Shares(Combinations::shared_out(size.digits(), &ways))
                }
                _ => Kind::Rule(scope),
            };
            let mut check = Check::new(scope.cells, kind);
            check.steps += self.rules.primitive(&scope).cost(scope.cells) / 16;
            self.stated.push(check);
        }
    }

    fn add_sum(&mut self, balance: Balance) {
        self.summed |= balance.cells();
        self.balances.push(balance);
        (self.stated).push(self.sum_check(balance, Sum::new(&self.peers, balance)));
    }

    pub fn add_implied(&mut self) {
        let mut sums = Vec::new();
        for balance in implied::sums(&self.rules, &self.balances) {
            let sum = Sum::new(&self.peers, balance);
            let looseness = balance.cells().len() + sum.group_count();
            if sum.group_count() <= 1 || looseness <= LOOSEST_SUM {
                let at = sums.partition_point(|&earlier| earlier <= looseness);
                sums.insert(at, looseness);
                self.implied.insert(at, self.sum_check(balance, sum));
            }
        }
        for balance in implied::overhangs(&self.rules, &self.balances) {
            if balance.cells().len() <= MOST_TERMS {
                (self.implied).push(self.sum_check(balance, Sum::new(&self.peers, balance)));
            }
        }
        for parts @ [one, other] in implied::leftovers(&self.rules) {
            (self.implied).push(Check::new(one | other, Kind::Leftovers(parts.map(listed))));
        }
        self.tie_implied();
    }

    pub fn is_blended(&self) -> bool {
        self.blender.is_none()
    }

    /// Does a piece of the search for blends, and adds them once it is over.
    pub fn blend(&mut self, budget: &mut Budget) {
        let Some(blender) = &mut self.blender else {
            return;
        };
        if let Poll::Ready(blends) = blender.advance(&self.rules, &self.balances, budget) {
            let check = |(cells, sum)| Check::new(cells, Kind::HighSum(sum));
            self.implied.extend(blends.into_iter().map(check));
            self.tie_implied();
            self.blender = None;
        }
    }

    fn tie_implied(&mut self) {
        for (at, check) in self.implied.iter().enumerate() {
            (check.cells.iter())
                .for_each(|it| self.ties[it.index()].checks.implied |= 1 << (at % SLOTS));
        }
    }

    fn sum_check(&self, balance: Balance, sum: Sum) -> Check {
        let cells = balance.cells();
        match sum.group_count() {
            // Nothing can make its total, which any cell may as well find out.
            0 => Check::new(CellSet::only(Cell::FIRST), Kind::Sum(sum)),
            1 => {
                let sign = if balance.added.is_empty() { -1 } else { 1 };
                let total = usize::try_from(sign * balance.total).unwrap_or(0);
                let sets = Total::combinations(self.rules.size(), cells.len(), total);
                Check::new(cells, Kind::Combinations(Combinations::new(sets)))
            }
            _ => Check::new(cells, Kind::Sum(sum)),
        }
    }
}

fn listed(cells: CellSet) -> CellList {
    cells.iter().collect()
}
