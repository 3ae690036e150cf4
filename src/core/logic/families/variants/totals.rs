//! The rule of 45: a house's digits have a known total, so the cages in it fix the sum of the cells
//! that they leave over (innies) or that stick out (outies).

use std::ops::RangeInclusive;

use super::cages::{Rest, rests};
use super::prelude::*;
use super::sum::{self, Sum};

/// The rating of a sum over this many cells, drawn from this many houses.
pub const fn rating(cells: usize, houses: usize) -> Rating {
    let [one, several] = match cells {
        ..=1 => [Technique::Innies.rating().0, 21],
        2 => [27, 30],
        3 => [33, 36],
        4 => [42, 45],
        _ => [50, 53],
    };
    Rating(if houses == 1 { one } else { several })
}

/// Houses that share no cell, by their places in the list of houses.
#[derive(Clone, Copy)]
struct Area {
    houses: u128,
    cells: CellSet,
}

/// The empty `innies` less the empty `outies` make `total`, once the `counted` cages are taken out.
struct Balance {
    innies: CellSet,
    outies: CellSet,
    counted: CellSet,
    total: i32,
}

/// Finds the sums over so many cells.
pub fn task(board: &Board, sizes: RangeInclusive<usize>) -> Task {
    let mut cages: Vec<Rest> = Vec::new();
    let mut caged = CellSet::EMPTY;
    // Cages that overlap cannot be added together.
    for rest in rests(board) {
        if !caged.meets(rest.cells) {
            caged |= rest.cells;
            cages.push(rest);
        }
    }
    let areas = if cages.is_empty() {
        Vec::new()
    } else {
        areas(board)
    };
    for_each(areas.into_iter(), move |area, board, steps, budget| {
        budget.spend(1 + cages.len() / 64);
        if !steps.wants(rating(*sizes.start(), area.count()), 0) {
            return;
        }
        let mut earlier = None;
        for balance in area.balances(board, &cages) {
            let cells = balance.innies | balance.outies;
            if sizes.contains(&cells.len()) && earlier.replace(cells) != Some(cells) {
                balance.offer(board, area, &cages, steps, budget);
            }
        }
    })
}

/// Each house, each run of neighbouring lines, and each two or three regions that touch.
fn areas(board: &Board) -> Vec<Area> {
    let size = board.size();
    let mut areas: Vec<_> = board
        .houses()
        .iter()
        .map(|&house| Area::of(&[house]))
        .collect();
    for lines in board.lines().chunks(size.get()) {
        areas.extend(
            (2..=size.get() / 2)
                .flat_map(|count| lines.windows(count))
                .map(Area::of),
        );
    }
    let regions = board.regions();
    let beside = |region: &House| {
        region
            .cells()
            .iter()
            .map(|cell| size.neighbours(cell))
            .collect()
    };
    let around: Vec<CellSet> = regions.iter().map(beside).collect();
    let touch = |one: usize, other: usize| usize::from(around[one].meets(regions[other].cells()));
    for (a, b) in (0..regions.len()).flat_map(|b| (0..b).map(move |a| (a, b))) {
        areas.extend((touch(a, b) > 0).then(|| Area::of(&[regions[a], regions[b]])));
        let joined =
            (b + 1..regions.len()).filter(|&c| touch(a, b) + touch(a, c) + touch(b, c) >= 2);
        areas.extend(joined.map(|c| Area::of(&[regions[a], regions[b], regions[c]])));
    }
    areas
}

impl Area {
    fn of(houses: &[House]) -> Self {
        Self {
            houses: houses
                .iter()
                .fold(0, |bits, house| bits | 1 << house.index()),
            cells: houses.iter().map(House::cells).collect(),
        }
    }

    fn count(self) -> usize {
        self.houses.count_ones() as usize
    }

    fn total(self, board: &Board) -> i32 {
        board.size().digits().sum() as i32 * self.count() as i32
    }

    /// With only the cages inside counted, with all that reach in, and with those mostly inside.
    fn balances(self, board: &Board, cages: &[Rest]) -> [Balance; 3] {
        let open = self.cells & board.empty();
        let total = self.total(board) - sum::placed(board, self.cells);
        let mut counts = [(CellSet::EMPTY, total); 3];
        for rest in cages.iter().filter(|rest| rest.cells.meets(open)) {
            let (inside, outside) = (rest.cells & open, rest.cells - open);
            let whole = outside.is_empty();
            let counted = [whole, true, whole || outside.len() < inside.len()];
            for ((cells, total), _) in counts.iter_mut().zip(counted).filter(|it| it.1) {
                *cells |= rest.cells;
                *total -= rest.sum;
            }
        }
        counts.map(|(counted, total)| Balance {
            innies: open - counted,
            outies: counted - open,
            counted,
            total,
        })
    }
}

impl Balance {
    fn offer(
        &self,
        board: &Board,
        area: Area,
        cages: &[Rest],
        steps: &mut Steps,
        budget: &mut Budget,
    ) {
        let Self {
            innies,
            outies,
            counted,
            total,
        } = *self;
        let count = (innies | outies).len();
        let (technique, harder) = match (innies.is_empty(), outies.is_empty()) {
            (_, true) => (Technique::Innies, 0),
            (true, _) => (Technique::Outies, 0),
            _ => (Technique::InniesAndOuties, 10),
        };
        let rating = rating(count, area.count()).plus(harder);
        if counted.is_empty() || !steps.wants(rating, 0) {
            return;
        }
        let terms =
            (innies.iter().map(|cell| (cell, 1))).chain(outies.iter().map(|cell| (cell, -1)));
        let Some(sum) = Sum::new(board, terms, total) else {
            return;
        };
        let finding = Finding::new(board, technique, innies | outies).rated(rating);
        finding.narrow(steps, sum.usable(budget), || {
            let within = |house: &&House| area.houses >> house.index() & 1 != 0;
            let houses: Vec<_> = board.houses().iter().filter(within).copied().collect();
            let cages = cages.iter().filter(|rest| rest.cells.is_subset(counted));
            let rules: Vec<_> = cages.map(|rest| rest.rule()).collect();
            let told = Told {
                houses: houses.clone(),
                whole: area.total(board),
                placed: sum::placed(board, area.cells),
                innies,
                outies,
                sum: sum.clone(),
            };
            Reason::new(Focus::Houses(houses), move || told.words()).with_rules(&rules)
        });
    }
}

struct Told {
    houses: Vec<House>,
    /// What all the houses' digits add up to, and those placed so far.
    whole: i32,
    placed: i32,
    innies: CellSet,
    outies: CellSet,
    sum: Sum,
}

impl Told {
    fn words(&self) -> Message {
        let Self {
            whole,
            placed,
            sum: Sum { total, .. },
            ..
        } = *self;
        let (houses, missing) = (words::houses(&self.houses), whole - placed);
        let start = message!(
            "total",
            houses,
            count = self.houses.len(),
            whole,
            placed,
            missing
        );
        let (caged, partly) = (missing - total, placed > 0);
        let (innies, outies) = (words::short(self.innies), words::short(self.outies));
        let count = self.sum.cells().len();
        let ways = || self.sum.tell(sum::addition);
        match (self.innies.is_empty(), self.outies.is_empty(), count) {
            (_, true, 1) => message!("innie", start, caged, partly, total, innies),
            (_, true, _) => message!("innies", start, caged, partly, total, innies, ways = ways()),
            (true, _, 1) => message!("outie", start, caged, partly, total = -total, outies),
            (true, _, _) => message!(
                "outies",
                start,
                caged,
                partly,
                total = -total,
                outies,
                ways = ways()
            ),
            _ => {
                let side = |cells: CellSet| {
                    cells
                        .iter()
                        .map(words::cell)
                        .collect::<Vec<_>>()
                        .join(" + ")
                };
                let equation = match (side(self.innies), side(self.outies), total) {
                    (left, right, 0) => format!("{left} = {right}"),
                    (left, right, 1..) => format!("{left} = {right} + {total}"),
                    (left, right, _) => format!("{right} = {left} + {}", -total),
                };
                message!("innies-and-outies", start, caged, innies, outies, equation)
            }
        }
    }
}
