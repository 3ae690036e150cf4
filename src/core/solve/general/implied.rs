//! What the rules imply together, and none says alone. Guesses fall many times over with these.

use std::collections::BTreeSet;

use crate::puzzle::{Balance, CellSet, House, HouseKind, Rules};

/// Houses that share no cell, taken together. They hold each digit `count` times.
#[derive(Clone, Copy)]
struct Area {
    cells: CellSet,
    count: usize,
}

/// Each run of rows, and each of columns.
fn bands(rules: &Rules) -> Vec<Area> {
    let mut bands = Vec::new();
    for lines in rules.houses().chunks(rules.size().get()).take(2) {
        for first in 0..lines.len() {
            let mut cells = CellSet::EMPTY;
            for (count, line) in (1..).zip(&lines[first..]) {
                cells |= line.cells();
                bands.push(Area { cells, count });
            }
        }
    }
    bands
}

/// The bands, each other house, and each two or three regions that touch.
fn areas(rules: &Rules) -> Vec<Area> {
    let size = rules.size();
    let mut unions: BTreeSet<_> = rules
        .houses()
        .iter()
        .map(House::cells)
        .skip(2 * size.get())
        .collect();
    let mut last: BTreeSet<_> = rules.regions().iter().copied().collect();
    let with_rim = |&region: &CellSet| {
        (
            region,
            region.iter().map(|it| size.neighbours(it)).collect(),
        )
    };
    let regions: Vec<(CellSet, CellSet)> = rules.regions().iter().map(with_rim).collect();
    for _ in 0..2 {
        let grown = |cells: CellSet| {
            let beside = regions
                .iter()
                .filter(move |(region, rim)| rim.meets(cells) && !region.meets(cells));
            beside.map(move |&(region, _)| cells | region)
        };
        last = last.into_iter().flat_map(grown).collect();
        unions.extend(&last);
    }
    let area = |cells: CellSet| Area {
        cells,
        count: cells.len() / size.get(),
    };
    bands(rules)
        .into_iter()
        .chain(unions.into_iter().map(area))
        .collect()
}

/// Innies and outies: the short sums that are left when `stated` ones are taken from an area's.
pub(super) fn sums(rules: &Rules, stated: &[Balance]) -> BTreeSet<Balance> {
    let mut found = BTreeSet::new();
    if stated.is_empty() {
        return found;
    }
    let house_total = rules.size().digits().sum() as i32;
    let mut near: Vec<Balance> = Vec::new();
    for Area { cells, count } in areas(rules) {
        let whole = Balance::new(cells, CellSet::EMPTY, house_total * count as i32);
        near.clear();
        near.extend(stated.iter().filter(|it| it.cells().meets(cells)).copied());
        let take = |left: Balance, &part: &Balance| left.less(part).unwrap_or(left);
        let innies = near
            .iter()
            .filter(|it| it.added.is_subset(cells) && it.taken.is_empty())
            .fold(whole, take);
        let outies = near
            .iter()
            .filter(|it| !it.added.is_subset(cells))
            .fold(innies, take);
        let (mut shortest, mut length) = (innies, innies.cells().len());
        for part in near.iter().filter(|it| it.cells().meets(innies.cells())) {
            let shorter = take(shortest, part);
            if shorter.cells().len() < length {
                (shortest, length) = (shorter, shorter.cells().len());
            }
        }
        let sums = [innies, outies, shortest]
            .into_iter()
            .filter(|&it| it != whole && (it.total != 0 || !it.cells().is_empty()));
        found.extend(
            sums.filter(|it| it.cells().len() <= rules.size().get())
                .map(Balance::upright),
        );
    }
    stated.iter().for_each(|it| _ = found.remove(it));
    found
}

/// Whether some of `cells` do not see each other.
pub(super) fn may_repeat(rules: &Rules, cells: CellSet) -> bool {
    (cells.iter()).any(|cell| !cells.without(cell).is_subset(rules.peers(cell)))
}

/// What is left of long sums that together cover most of a region, when each such region is taken
/// from them. Little killers beside each other, or beside a diagonal,
/// can say far more together than alone.
pub(super) fn overhangs(rules: &Rules, stated: &[Balance]) -> BTreeSet<Balance> {
    let is_long = |it: &&Balance| it.taken.is_empty() && may_repeat(rules, it.added);
    let house_total = rules.size().digits().sum() as i32;
    let mut long: Vec<_> = stated.iter().filter(is_long).copied().collect();
    if long.is_empty() {
        return BTreeSet::new();
    }
    let diagonals = rules.houses_of(HouseKind::Diagonal);
    long.extend(diagonals.map(|it| Balance::new(it.cells(), CellSet::EMPTY, house_total)));
    let overhang = |&region: &CellSet| {
        let mut left = Balance::new(CellSet::EMPTY, CellSet::EMPTY, 0);
        for part in long.iter().filter(|it| it.added.meets(region)) {
            if !left.added.meets(part.added) {
                (left.added, left.total) = (left.added | part.added, left.total + part.total);
            }
        }
        let covered = left.added;
        let is_covered = |whole: &CellSet| 3 * (*whole & covered).len() > 2 * whole.len();
        for &whole in rules.regions().iter().filter(|it| is_covered(it)) {
            left = left.less(Balance::new(whole, CellSet::EMPTY, house_total))?;
        }
        (is_covered(&region) && !left.cells().is_empty()).then_some(left)
    };
    rules.regions().iter().filter_map(overhang).collect()
}

/// The law of leftovers: where two areas hold each digit as often, what each has outside the other
/// holds the same digits. It is worked out for a run of lines and the jigsaw pieces mostly in it.
pub(super) fn leftovers(rules: &Rules) -> BTreeSet<[CellSet; 2]> {
    let mut found = BTreeSet::new();
    let mut compare = |one: CellSet, other: CellSet| {
        if (1..=rules.size().get() - 2).contains(&(one - other).len()) {
            found.insert([
                (one - other).min(other - one),
                (one - other).max(other - one),
            ]);
        }
    };
    if rules.region_kind() == HouseKind::Region {
        for band in bands(rules) {
            let mostly_in = |region: &&CellSet| 2 * (**region & band.cells).len() > region.len();
            let regions: CellSet = rules.regions().iter().filter(mostly_in).copied().collect();
            if regions.len() == band.cells.len() {
                compare(band.cells, regions);
            }
        }
    }
    found
}

/// Houses that nobody drew: what is left of a band when windows fill all of it but a house's worth.
pub(super) fn houses(rules: &Rules) -> BTreeSet<CellSet> {
    let windows: Vec<_> = rules
        .houses_of(HouseKind::Window)
        .map(|it| it.cells())
        .collect();
    if windows.is_empty() {
        return BTreeSet::new();
    }
    let take = |left: CellSet, &window: &CellSet| {
        if window.is_subset(left) {
            left - window
        } else {
            left
        }
    };
    let left = bands(rules)
        .into_iter()
        .map(|band| windows.iter().fold(band.cells, take));
    let is_new = |&cells: &CellSet| rules.houses().iter().all(|house| house.cells() != cells);
    left.filter(|cells| cells.len() == rules.size().get())
        .filter(is_new)
        .collect()
}
