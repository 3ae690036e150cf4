//! One rule: a kind at a site. The kinds that have techniques of their own also have a type, which
//! is quicker to build and to look into.

use super::kinds::amount;
use super::site::short_name;
use super::{
    Allowed, Arrow, Cage, CellSet, ChessMove, Diagonal, DisjointGroups, Pair, PuzzleError,
    Relation, Renban, RuleKind, Site, Size, Thermometer, Unmarked, Whisper, Window,
};
use crate::message;
use crate::text::{Message, Value};

macro_rules! rules {
    ($($(#[$doc:meta])* $name:ident,)*) => {
        /// A rule beyond rows, columns and regions.
        #[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
        #[non_exhaustive]
        pub enum Rule {
            $($(#[$doc])* $name($name),)*
        }

        $(impl From<$name> for Rule {
            fn from(rule: $name) -> Self {
                Self::$name(rule)
            }
        })*
    };
}

// Stored puzzles list their rules in this order.
rules! {
    /// No repeats on a long diagonal.
    Diagonal,
    /// No repeats in an extra region.
    Window,
    /// No repeats in the same place of each box.
    DisjointGroups,
    /// No repeats a chess move apart.
    ChessMove,
    /// A killer cage.
    Cage,
    /// Digits that rise.
    Thermometer,
    /// Digits that add up to a circle's.
    Arrow,
    /// Consecutive digits in any order.
    Renban,
    /// Neighbours that differ widely.
    Whisper,
    /// A dot, an X or a V between two cells.
    Pair,
    /// What neighbours with no such mark may not be.
    Unmarked,
    /// A cell that is odd, even or one of a list.
    Allowed,
    /// A rule of any other kind.
    Clue,
}

/// A rule whose kind has no type of its own. [`Rule::new`] makes it.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Clue(RuleKind, Box<Site>);

impl Rule {
    /// No digit repeats a knight's move apart.
    pub const ANTI_KNIGHT: Self = Self::ChessMove(ChessMove::Knight);
    /// No digit repeats a king's move apart.
    pub const ANTI_KING: Self = Self::ChessMove(ChessMove::King);

    /// The rule of this kind at this site, if that makes sense on a board of this size.
    pub fn new(kind: RuleKind, site: Site, size: Size) -> Result<Self, PuzzleError> {
        let site = kind.tidied(site, size);
        kind.check(&site, size)?;
        let pair = |relation| Pair::new(site.cells[0], site.cells[1], relation).into();
        Ok(match kind {
            _ if kind == RuleKind::FALLING_DIAGONAL => Diagonal::Falling.into(),
            _ if kind == RuleKind::RISING_DIAGONAL => Diagonal::Rising.into(),
            _ if kind == RuleKind::WINDOW => Window::new(site.span()).into(),
            _ if kind == RuleKind::DISJOINT_GROUPS => DisjointGroups.into(),
            _ if kind == RuleKind::ANTI_KNIGHT => Self::ANTI_KNIGHT,
            _ if kind == RuleKind::ANTI_KING => Self::ANTI_KING,
            _ if kind == RuleKind::CAGE => Cage::new(site.span(), site.value).into(),
            _ if kind == RuleKind::THERMOMETER => Thermometer::new(site.cells).into(),
            _ if kind == RuleKind::ARROW => {
                Arrow::new(site.others.into_iter().collect(), site.cells).into()
            }
            _ if kind == RuleKind::RENBAN => Renban::new(site.cells).into(),
            _ if kind == RuleKind::WHISPER => {
                Whisper::new(site.cells.clone(), amount(&site)).into()
            }
            _ if kind == RuleKind::WHITE_DOT => pair(Relation::Difference(amount(&site))),
            _ if kind == RuleKind::BLACK_DOT => pair(Relation::Ratio(amount(&site))),
            _ if kind == RuleKind::X => pair(Relation::X),
            _ if kind == RuleKind::V => pair(Relation::V),
            _ if kind == RuleKind::NON_CONSECUTIVE => Unmarked::Consecutive.into(),
            _ if kind == RuleKind::ALL_BLACK_DOTS => Unmarked::Double.into(),
            _ if kind == RuleKind::ALL_XV => Unmarked::Sum.into(),
            _ if kind == RuleKind::ODD => Allowed::Odd(site.cells[0]).into(),
            _ if kind == RuleKind::EVEN => Allowed::Even(site.cells[0]).into(),
            _ if kind == RuleKind::LISTED => {
                Allowed::Listed(site.cells[0], site.digits.into_iter().collect()).into()
            }
            _ => Clue(kind, Box::new(site)).into(),
        })
    }

    /// Its kind.
    pub fn kind(&self) -> RuleKind {
        match self {
            Self::Diagonal(Diagonal::Falling) => RuleKind::FALLING_DIAGONAL,
            Self::Diagonal(Diagonal::Rising) => RuleKind::RISING_DIAGONAL,
            Self::Window(_) => RuleKind::WINDOW,
            Self::DisjointGroups(_) => RuleKind::DISJOINT_GROUPS,
            Self::ChessMove(ChessMove::Knight) => RuleKind::ANTI_KNIGHT,
            Self::ChessMove(ChessMove::King) => RuleKind::ANTI_KING,
            Self::Cage(_) => RuleKind::CAGE,
            Self::Thermometer(_) => RuleKind::THERMOMETER,
            Self::Arrow(_) => RuleKind::ARROW,
            Self::Renban(_) => RuleKind::RENBAN,
            Self::Whisper(_) => RuleKind::WHISPER,
            Self::Pair(pair) => match pair.relation {
                Relation::Difference(_) => RuleKind::WHITE_DOT,
                Relation::Ratio(_) => RuleKind::BLACK_DOT,
                Relation::X => RuleKind::X,
                Relation::V => RuleKind::V,
            },
            Self::Unmarked(Unmarked::Consecutive) => RuleKind::NON_CONSECUTIVE,
            Self::Unmarked(Unmarked::Double) => RuleKind::ALL_BLACK_DOTS,
            Self::Unmarked(Unmarked::Sum) => RuleKind::ALL_XV,
            Self::Allowed(Allowed::Odd(_)) => RuleKind::ODD,
            Self::Allowed(Allowed::Even(_)) => RuleKind::EVEN,
            Self::Allowed(Allowed::Listed(..)) => RuleKind::LISTED,
            Self::Clue(Clue(kind, _)) => *kind,
        }
    }

    /// Its site, from which [`Rule::new`] makes it again.
    pub fn site(&self) -> Site {
        match self {
            Self::Clue(Clue(_, site)) => Site::clone(site),
            Self::Cage(cage) => Site::on(cage.cells).with_value(cage.sum),
            Self::Thermometer(Thermometer { path }) | Self::Renban(Renban { path }) => {
                Site::on(path.clone())
            }
            Self::Arrow(arrow) => Site::on(arrow.path.clone()).with_others(arrow.bulb),
            Self::Whisper(line) => Site::on(line.path.clone()).with_value(u16::from(line.gap)),
            Self::Pair(pair) => Site::on(pair.cells).with_value(match pair.relation {
                Relation::Difference(amount) | Relation::Ratio(amount) => Some(amount.into()),
                Relation::X | Relation::V => None,
            }),
            &Self::Allowed(Allowed::Listed(cell, digits)) => Site::on([cell]).with_digits(digits),
            _ => Site::on(self.span()),
        }
    }

    /// The cells of its site: those that it is drawn on, or those that it looks along.
    pub fn span(&self) -> CellSet {
        match self {
            Self::Diagonal(_)
            | Self::DisjointGroups(_)
            | Self::ChessMove(_)
            | Self::Unmarked(_) => CellSet::EMPTY,
            Self::Window(Window { cells }) | Self::Cage(Cage { cells, .. }) => *cells,
            Self::Thermometer(Thermometer { path })
            | Self::Renban(Renban { path })
            | Self::Whisper(Whisper { path, .. }) => path.iter().copied().collect(),
            Self::Arrow(arrow) => arrow.bulb | arrow.path.iter().copied().collect(),
            Self::Pair(pair) => pair.cells.into_iter().collect(),
            Self::Allowed(allowed) => CellSet::only(allowed.cell()),
            Self::Clue(Clue(_, site)) => site.span(),
        }
    }

    /// The cells that it is drawn on. A rule of the whole board, or one off the board, has none.
    pub fn cells(&self) -> CellSet {
        match self {
            Self::Clue(Clue(kind, _)) if kind.placement().is_outside() => CellSet::EMPTY,
            _ => self.span(),
        }
    }

    /// What it is called: `Killer cage`.
    pub fn name(&self) -> Message {
        (self.kind().0.name)()
    }

    /// Its name and all that is written on it, for somebody who cannot see it: `Quadruple: 1, 4
    /// and 7`, `Sandwich: 15, from beside r1c3`.
    pub fn caption(&self) -> Message {
        let (name, site) = (self.kind().name(), self.site());
        let cell = short_name(site.cells.first().copied());
        match site.value {
            Some(value) if site.vantage.is_some() => message!("caption-outside", name, value, cell),
            Some(value) => message!("caption-with", name, value),
            None if site.digits.is_empty() => name,
            None => message!("caption-with", name, value = Value::all(site.digits)),
        }
    }

    /// What a sentence calls this one: `the 15 cage at r1c2`.
    pub fn phrase(&self) -> Message {
        self.kind().phrase(&self.site())
    }

    /// What it asks, in a sentence that is the same for all rules of its sort. Where that
    /// depends on a puzzle's other rules, [`Rules::statement`](super::Rules::statement) says how.
    pub fn statement(&self, size: Size) -> Message {
        (self.kind().0.statement)(&self.site(), size)
    }
}
