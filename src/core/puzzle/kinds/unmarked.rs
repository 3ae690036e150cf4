use super::pair::{BLACK_DOT, V, WHITE_DOT, X, amount};
use super::prelude::*;
use super::relation::Relation;
use crate::puzzle::Pairs;

/// All marks of some sort are given, so neighbours without one are not related in that way.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub enum Unmarked {
    /// Neighbours with no dot of either colour do not differ by 1.
    Consecutive,
    /// Of neighbours with no dot of either colour, neither is double the other. In a puzzle with
    /// black dots, it is instead each ratio that one of those states that is barred.
    Double,
    /// Neighbours with no X or V do not add up to 10 or 5.
    Sum,
}

/// Each of the black dots' `amounts` in rising order, or 2 if there is no black dot.
pub fn barred_ratios(amounts: impl Iterator<Item = u8>) -> Vec<u8> {
    let mut ratios: Vec<_> = amounts.collect();
    ratios.sort_unstable();
    ratios.dedup();
    if ratios.is_empty() {
        ratios.push(2);
    }
    ratios
}

/// Neighbours with neither of two `marks` between them stand in none of the `barred` relations.
fn bar(barred: &[Relation], marks: [&Spec; 2], to: &mut Lowering) {
    let marked: Vec<_> = (marks.iter().flat_map(|it| to.sites(it.id)))
        .map(Site::span)
        .collect();
    // A repeat is the row's or the column's to report.
    let fit = |one, other| one == other || !barred.iter().any(|it| it.holds(one, other));
    let mut pairs = Pairs::new(to.size, &[], &fit);
    pairs.are_peers = true;
    for cell in to.size.cells() {
        for other in to.size.neighbours(cell).iter().filter(|&it| it > cell) {
            let cells = CellSet::only(cell).with(other);
            if !marked.contains(&cells) {
                pairs.path = cells.iter().collect();
                to.require(cells, pairs.clone());
            }
        }
    }
}

pub static NON_CONSECUTIVE: Spec = Spec {
    lower: |_, to| bar(&[Relation::Difference(1)], [&WHITE_DOT, &BLACK_DOT], to),
    name: || message!("unmarked-consecutive-name"),
    statement: |_, _| message!("unmarked-consecutive-statement"),
    phrase: Some(|_| message!("the-lack-of-dots")),
    reason: Some(|_, _, would| message!("breach-unmarked-consecutive", would)),
    ..Spec::new(
        "non-consecutive",
        Placement::Board,
        Key::Own("nonconsecutive"),
        Style::Unseen,
    )
};

pub static ALL_BLACK_DOTS: Spec = Spec {
    lower: |_, to| {
        let ratios = barred_ratios(to.sites(BLACK_DOT.id).map(amount));
        let barred: Vec<_> = ratios.into_iter().map(Relation::Ratio).collect();
        bar(&barred, [&WHITE_DOT, &BLACK_DOT], to);
    },
    name: || message!("unmarked-double-name"),
    statement: |_, _| message!("unmarked-double-statement"),
    phrase: Some(|_| message!("the-lack-of-dots")),
    reason: Some(|_, fault, would| match fault {
        Fault::Pair(one, other)
            if let times @ 3.. = one.max(other).get() / one.min(other).get() =>
        {
            message!("breach-unmarked-ratio", times, would)
        }
        _ => message!("breach-unmarked-double", would),
    }),
    ..Spec::new(
        "all-black-dots",
        Placement::Board,
        Key::Negative("ratio"),
        Style::Unseen,
    )
};

pub static ALL_XV: Spec = Spec {
    lower: |_, to| bar(&[Relation::X, Relation::V], [&X, &V], to),
    name: || message!("unmarked-sum-name"),
    statement: |_, _| message!("unmarked-sum-statement"),
    phrase: Some(|_| message!("the-lack-of-xv")),
    reason: Some(|_, _, would| message!("breach-unmarked-sum", would)),
    ..Spec::new(
        "all-xv",
        Placement::Board,
        Key::Negative("xv"),
        Style::Unseen,
    )
};
