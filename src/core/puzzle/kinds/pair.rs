use super::prelude::*;
use super::relation::Relation;
use crate::puzzle::Pairs;

/// A mark between two cells that says how their digits are related.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub struct Pair {
    /// How they are related.
    pub relation: Relation,
    /// The cells, in row order.
    pub cells: [Cell; 2],
}

impl Pair {
    /// The mark between these cells.
    pub fn new(one: Cell, other: Cell, relation: Relation) -> Self {
        let cells = [one.min(other), one.max(other)];
        Self { relation, cells }
    }
}

/// The number on a dot. One that is too large for it could be kept no more than the largest.
pub fn amount(site: &Site) -> u8 {
    site.number().try_into().unwrap_or(u8::MAX)
}

fn mark(relation: Relation, total: Option<i32>, site: &Site, to: &mut Lowering) {
    let mut pairs = Pairs::new(to.size, &site.cells, &|one, other| {
        relation.holds(one, other)
    });
    pairs.total = total;
    to.require(site.span(), pairs);
}

/// `r1c1 and r1c2`
fn both(site: &Site) -> Value {
    Value::all(site.cells.iter().map(|&cell| short_name(Some(cell))))
}

pub static WHITE_DOT: Spec = Spec {
    takes: Takes::OptionalNumber,
    usual_value: |_| Some(1),
    lower: |site, to| mark(Relation::Difference(amount(site)), None, site, to),
    name: || message!("difference-name"),
    statement: |site, _| message!("difference-statement", amount = site.number()),
    phrase: Some(|site| message!("the-white-dot", cells = both(site))),
    reason: Some(|site, _, would| message!("breach-difference", amount = site.number(), would)),
    ..Spec::new(
        "white-dot",
        Placement::Edge,
        Key::Own("difference"),
        Style::WhiteDot,
    )
};

pub static BLACK_DOT: Spec = Spec {
    takes: Takes::OptionalNumber,
    usual_value: |_| Some(2),
    lower: |site, to| mark(Relation::Ratio(amount(site)), None, site, to),
    name: || message!("ratio-name"),
    statement: |site, _| message!("ratio-statement", amount = site.number()),
    phrase: Some(|site| message!("the-black-dot", cells = both(site))),
    reason: Some(|site, _, would| message!("breach-ratio", amount = site.number(), would)),
    ..Spec::new(
        "black-dot",
        Placement::Edge,
        Key::Own("ratio"),
        Style::BlackDot,
    )
};

const fn letter(id: &'static str, letter: &'static str) -> Spec {
    Spec {
        name: || message!("sum-name"),
        statement: |_, _| message!("sum-statement"),
        ..Spec::new(
            id,
            Placement::Edge,
            Key::Lettered("xv", letter),
            Style::Letter(letter),
        )
    }
}

pub static X: Spec = Spec {
    lower: |site, to| mark(Relation::X, Some(10), site, to),
    title: Some(|| message!("letter-name", letter = "X", amount = 10)),
    phrase: Some(|site| message!("the-x", cells = both(site))),
    reason: Some(|_, _, would| message!("breach-sum", letter = "X", amount = 10, would)),
    ..letter("x", "X")
};

pub static V: Spec = Spec {
    lower: |site, to| mark(Relation::V, Some(5), site, to),
    title: Some(|| message!("letter-name", letter = "V", amount = 5)),
    phrase: Some(|site| message!("the-v", cells = both(site))),
    reason: Some(|_, _, would| message!("breach-sum", letter = "V", amount = 5, would)),
    ..letter("v", "V")
};
