//! Clues off the board that are true of a finished grid.

use rand::seq::SliceRandom;

use super::Random;
use super::marks::value;
use crate::puzzle::{Grid, Rule, RuleKind, Site};

/// One above each column, and one to the left of each row.
pub(super) fn sandwiches(solution: &Grid) -> Vec<Rule> {
    let size = solution.size();
    let views = (0..size.get() as isize).flat_map(|at| [((-1, at), (1, 0)), ((at, -1), (0, 1))]);
    let clue = |(vantage, heading)| {
        let site = Site::outside(size, vantage, heading);
        let values: Vec<_> = site.cells.iter().map(|&it| value(solution, it)).collect();
        let filling = values.split(|&it| it == 1 || it == size.get()).nth(1)?;
        let sum = filling.iter().sum::<usize>() as u16;
        Rule::new(RuleKind::SANDWICH, site.with_value(sum), size).ok()
    };
    views.filter_map(clue).collect()
}

/// A few more than a row has cells, on diagonals that are short enough to tell something. No two
/// share a place or a diagonal. Sandwiches leave them only the bottom and the right.
pub(super) fn little_killers(
    solution: &Grid,
    has_sandwiches: bool,
    random: &mut Random,
) -> Vec<Rule> {
    let (size, mut sites) = (solution.size(), Vec::new());
    let side = size.get() as isize;
    for (edge, inwards) in [(-1, 1), (side, -1)]
        .into_iter()
        .skip(has_sandwiches.into())
    {
        for (along, slant) in (0..side).flat_map(|along| [(along, -1), (along, 1)]) {
            sites.push(Site::outside(size, (edge, along), (inwards, slant)));
            sites.push(Site::outside(size, (along, edge), (slant, inwards)));
        }
    }
    sites.retain(|it| (2..=size.get() * 2 / 3).contains(&it.cells.len()));
    sites.shuffle(random);
    let mut chosen: Vec<Site> = Vec::new();
    for site in sites {
        if chosen
            .iter()
            .all(|it| it.vantage != site.vantage && it.span() != site.span())
        {
            chosen.push(site);
        }
    }
    chosen.truncate(size.get() * 4 / 3);
    let clue = |site: Site| {
        let sum = site
            .cells
            .iter()
            .map(|&it| value(solution, it))
            .sum::<usize>() as u16;
        Rule::new(RuleKind::LITTLE_KILLER, site.with_value(sum), size).ok()
    };
    chosen.into_iter().filter_map(clue).collect()
}
