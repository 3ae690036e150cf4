//! What a kind of rule says of itself. Each is described in a file of `kinds`.

use std::cmp::Ordering;
use std::fmt;
use std::hash::{Hash, Hasher};
use std::ops::RangeInclusive;

use super::site::short_name;
use super::{
    Cell, CellSet, Digit, Fault, HouseKind, Lowering, Placement, Site, Size, Style, Takes,
};
use crate::message;
use crate::text::Message;

/// A kind of rule: the killer cage, the thermometer. [`RuleKind::ALL`] lists them, and
/// [`Rule::new`](super::Rule::new) makes a rule of one.
#[derive(Clone, Copy)]
pub struct RuleKind(pub(crate) &'static Spec);

pub(crate) struct Spec {
    pub id: &'static str,
    pub placement: Placement,
    pub key: Key,
    pub style: Style,
    /// Whether SudokuPad draws it from its key, though it drops others in this style.
    pub is_in_sudokupad: bool,
    pub takes: Takes,
    /// The number that it has where none is written.
    pub usual_value: fn(Size) -> Option<u16>,

    /// How many cells it may have.
    pub count: fn(Size) -> RangeInclusive<usize>,
    /// Whether its path may come to a cell twice.
    pub may_revisit: bool,
    /// Whether its other cells are a bulb, which is the path's first cell where none is given.
    pub has_bulb: bool,
    /// Whatever else its shape needs.
    pub check: fn(&Site) -> Result<(), Flaw>,

    /// What it means.
    pub lower: fn(&Site, &mut Lowering),
    /// What its sets with no repeats are called when they hold every digit, if they are houses then.
    pub house: Option<HouseKind>,

    pub name: fn() -> Message,
    /// What tells it from another kind of the same name.
    pub title: Option<fn() -> Message>,
    pub statement: fn(&Site, Size) -> Message,
    /// The next three have general words to fall back on. This is `the 15 cage at r1c2`.
    pub phrase: Option<fn(&Site) -> Message>,
    /// That a digit is twice in one of its sets.
    pub repeat: Option<fn(Digit) -> Message>,
    /// A fault in words. The flag is for a digit that is only being tried.
    pub reason: Option<fn(&Site, Fault, bool) -> Message>,
}

/// Where f-puzzles states a kind.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Key {
    /// Under this key, in the form of its placement.
    Own(&'static str),
    /// Under a key that it shares, with this letter as its value.
    Lettered(&'static str, &'static str),
    /// Under this key, where one member lists the cells of many rules.
    Gathered(&'static str),
    /// As this member of `negative`.
    Negative(&'static str),
    /// In the cells of `grid`.
    Grid,
}

/// Why a site does not suit its kind.
pub(crate) enum Flaw {
    /// It has so many cells, and should have a number in this range.
    Count(usize, RangeInclusive<usize>),
    Repeated(Cell),
    OffBoard(Cell),
    /// Its cells are not as its placement has them.
    Shape,
    /// It lacks its number or its digits, or has digits that do not fit.
    Value,
}

impl Flaw {
    pub fn unless_within(count: usize, range: RangeInclusive<usize>) -> Result<(), Self> {
        match range.contains(&count) {
            true => Ok(()),
            false => Err(Self::Count(count, range)),
        }
    }

    pub fn unless_simple(path: &[Cell]) -> Result<(), Self> {
        let mut seen = CellSet::EMPTY;
        for &cell in path {
            if seen.contains(cell) {
                return Err(Self::Repeated(cell));
            }
            seen.insert(cell);
        }
        Ok(())
    }
}

impl Spec {
    /// What a kind starts from. It must still be given its name, its sentence and its meaning.
    pub const fn new(id: &'static str, placement: Placement, key: Key, style: Style) -> Self {
        Self {
            id,
            placement,
            key,
            style,
            is_in_sudokupad: false,
            takes: Takes::Nothing,
            usual_value: |_| None,
            count: match placement {
                Placement::Board => |_| 0..=0,
                Placement::Cell => |_| 1..=1,
                Placement::Edge => |_| 2..=2,
                Placement::Corner => |_| 4..=4,
                Placement::Path => |size| 1..=2 * size.area(),
                Placement::Twins => |size| 1..=size.area(),
                Placement::Region | Placement::Outside | Placement::Slant => |size| 1..=size.get(),
            },
            may_revisit: matches!(placement, Placement::Path),
            has_bulb: false,
            check: |_| Ok(()),
            lower: |_, _| {},
            house: None,
            name: || Message::new(""),
            title: None,
            statement: |_, _| Message::new(""),
            phrase: None,
            repeat: None,
            reason: None,
        }
    }
}

impl RuleKind {
    /// Its name for programs, which never changes: `little-killer`.
    pub const fn id(self) -> &'static str {
        self.0.id
    }

    /// Where its rules stand.
    pub const fn placement(self) -> Placement {
        self.0.placement
    }

    /// What is written on them.
    pub const fn takes(self) -> Takes {
        self.0.takes
    }

    /// The number that one has where none is written, if there is such a number.
    pub fn usual_value(self, size: Size) -> Option<u16> {
        (self.0.usual_value)(size)
    }

    /// How many [cells](Site::cells) one may have.
    pub fn cell_count(self, size: Size) -> RangeInclusive<usize> {
        (self.0.count)(size)
    }

    /// Its name for people, which no other kind has: `Killer cage`, `Rising diagonal`.
    pub fn name(self) -> Message {
        self.0.title.unwrap_or(self.0.name)()
    }

    /// What its usual form asks, in a sentence.
    pub fn statement(self, size: Size) -> Message {
        let value = self.usual_value(size).unwrap_or(1);
        (self.0.statement)(&Site::default().with_value(value), size)
    }

    /// The site in the one form that this kind has for it, less whatever the kind has no use for.
    pub(super) fn tidied(self, mut site: Site, size: Size) -> Site {
        let placement = self.placement();
        match placement {
            Placement::Board => site.cells.clear(),
            Placement::Edge | Placement::Corner | Placement::Region => site.cells.sort(),
            _ => {}
        }
        if self.0.has_bulb && site.others.is_empty() {
            site.others.extend(site.cells.first());
        } else if !self.0.has_bulb && placement != Placement::Twins {
            site.others.clear();
        }
        site.vantage.take_if(|_| !placement.is_outside());
        site.value = site.value.or(self.usual_value(size));
        (site.value).take_if(|_| matches!(self.takes(), Takes::Nothing | Takes::Digits));
        site.digits.retain(|_| self.takes() == Takes::Digits);
        site.digits.sort();
        site
    }

    /// Why a rule at `site` would make no sense, as a clause that can follow a colon.
    pub(super) fn check(self, site: &Site, size: Size) -> Result<(), Message> {
        self.flaw(site, size).map_err(|flaw| {
            let (rule, first) = ((self.0.name)(), site.span().first());
            let cell = first.unwrap_or(Cell::FIRST);
            match flaw {
                Flaw::OffBoard(cell) => message!("rules-off-board", rule, cell, size),
                Flaw::Repeated(cell) => message!("rules-repeated-cell", rule, cell),
                Flaw::Count(count, range) if count < *range.start() => {
                    let least = first.map_or(1, |_| *range.start());
                    message!("rules-too-few", rule, cell, least)
                }
                Flaw::Count(count, range) => {
                    message!("rules-too-many", rule, cell, count, most = *range.end())
                }
                Flaw::Shape => {
                    let needs = match self.placement() {
                        Placement::Corner => "corner",
                        Placement::Outside => "line",
                        Placement::Slant => "diagonal",
                        _ => "twins",
                    };
                    message!("rules-shape", rule, cell, needs)
                }
                Flaw::Value => message!("rules-value", rule, cell),
            }
        })
    }

    fn flaw(self, site: &Site, size: Size) -> Result<(), Flaw> {
        if let Some(cell) = (site.span() - size.cells()).first() {
            return Err(Flaw::OffBoard(cell));
        }
        (self.0.check)(site)?;
        if !self.0.may_revisit {
            Flaw::unless_simple(&site.cells)?;
        }
        Flaw::unless_within(site.cells.len(), self.cell_count(size))?;
        let looks_along = |slants: bool| {
            let (vantage, heading @ (down, right)) = site.vantage.zip(site.heading())?;
            let is_outside = size.step(Cell::FIRST, vantage.0, vantage.1).is_none();
            let is_step = down.unsigned_abs().max(right.unsigned_abs()) == 1;
            let is_whole = Site::outside(size, vantage, heading).cells == site.cells;
            Some(is_outside && is_step && is_whole && slants == (down * right != 0))
        };
        let is_placed = match self.placement() {
            Placement::Corner => {
                let square = [(0, 0), (0, 1), (1, 0), (1, 1)]
                    .map(|(down, right)| size.step(site.cells[0], down, right));
                site.cells.iter().copied().map(Some).eq(square)
            }
            Placement::Twins => site.cells.len() == site.others.len(),
            Placement::Outside => looks_along(false) == Some(true),
            Placement::Slant => looks_along(true) == Some(true),
            _ => true,
        };
        if !is_placed {
            Err(Flaw::Shape)
        } else if self.takes() == Takes::Number && site.value.is_none()
            || self.placement() == Placement::Corner
                && site.digits.last() > Some(&size.last_digit())
        {
            Err(Flaw::Value)
        } else {
            Ok(())
        }
    }

    pub(super) fn phrase(self, site: &Site) -> Message {
        let (name, cell) = (self.name(), short_name(site.cells.first().copied()));
        match self.0.phrase {
            Some(phrase) => phrase(site),
            None if self.placement().is_outside() => {
                message!("the-outside-clue", name, value = site.number(), cell)
            }
            None => message!("the-clue", name, cell),
        }
    }
}

impl PartialEq for RuleKind {
    fn eq(&self, other: &Self) -> bool {
        self.id() == other.id()
    }
}

impl Eq for RuleKind {}

impl PartialOrd for RuleKind {
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

/// By id, so that a new kind reorders no others.
impl Ord for RuleKind {
    fn cmp(&self, other: &Self) -> Ordering {
        self.id().cmp(other.id())
    }
}

impl Hash for RuleKind {
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.id().hash(state);
    }
}

impl fmt::Debug for RuleKind {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.id())
    }
}
