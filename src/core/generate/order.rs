//! What can be asked for.

use super::{DealError, Kind, Symmetry, Variant};
use crate::logic::Level;
use crate::message;
use crate::puzzle::Size;
use crate::text::Value;

impl Variant {
    /// The sizes at which it can be dealt, from the smallest. Some mixes fit none.
    pub fn sizes(self) -> impl Iterator<Item = Size> + Clone {
        Size::all().filter(move |&size| !self.levels(size).is_empty())
    }

    /// The levels at which it can be dealt at this size, from the easiest. Higher ones do not exist,
    /// or are too rare to wait for.
    pub fn levels(self, size: Size) -> &'static [Level] {
        if self.has_fog() {
            let clear = self.with_fog(false).levels(size);
            let count = if self.kinds().next().is_some() {
                Level::Hard as usize + 1
            } else {
                0
            };
            return &clear[..clear.len().min(count)];
        }
        let has_knight = self.has(Kind::AntiKnight);
        let layouts = self.kinds().filter(|kind| !kind.is_drawn()).count();
        // The kinds from the sandwich on are dealt in fewer mixes.
        let is_later = self.kinds().any(|kind| kind >= Kind::Sandwich);
        let hardest = match (size.get(), self.kinds().count()) {
            // A knight's moves leave few grids, and further houses next to none.
            (6, _) if has_knight && layouts > 1 || self.has(Kind::Windoku) => return &[],
            (9, _) if has_knight && layouts > 2 => return &[],
            // A quadruple's circle would hide a cage's sum.
            _ if self.has(Kind::Killer) && self.has(Kind::Quadruple) => return &[],
            (6, 1) if self.has(Kind::Sandwich) => Level::Medium,
            (9, 1 | 2) | (6, 1) if is_later => Level::Hard,
            _ if is_later => return &[],
            (4, 0) => Level::Easy,
            (6, 0) | (9, 4) => Level::Medium,
            (6, 1..=3) if has_knight => Level::Medium,
            (6, 1..=3) | (9, 2..=3) => Level::Hard,
            (9, 1) if self.has(Kind::Killer) => Level::Expert,
            (8 | 9 | 12 | 16, 0) | (9, 1) => Level::Master,
            _ => return &[],
        };
        &Level::ALL[..=hardest as usize]
    }
}

/// A size, a mix of kinds and a level that go together.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Order {
    pub(super) size: Size,
    pub(super) variant: Variant,
    pub(super) level: Option<Level>,
    pub(super) symmetry: Symmetry,
    /// A kind that is laid on a plain board to practise its techniques, and need not be needed.
    pub(super) extra: Option<Kind>,
}

impl Order {
    /// The order, if the variant [reaches](Variant::levels) that level at that size. With no level,
    /// the puzzle is whatever comes, from easy to hard.
    pub fn new(size: Size, variant: Variant, level: Option<Level>) -> Result<Self, DealError> {
        let levels = variant.levels(size);
        let refusal = match level {
            _ if variant.has_fog() && variant.kinds().next().is_none() => message!("deal-only-fog"),
            _ if variant.sizes().next().is_none() => {
                message!("deal-no-size", variant = variant.title())
            }
            _ if levels.is_empty() => {
                message!(
                    "deal-other-size",
                    variant = variant.title(),
                    size,
                    sizes = Value::any(variant.sizes())
                )
            }
            Some(level) if !levels.contains(&level) => {
                let (level, levels) = (level.name(), Value::any(levels.iter().map(|it| it.name())));
                message!(
                    "deal-other-level",
                    variant = variant.title(),
                    size,
                    level,
                    levels
                )
            }
            _ => {
                let symmetry = Symmetry::default();
                return Ok(Self {
                    size,
                    variant,
                    level,
                    symmetry,
                    extra: None,
                });
            }
        };
        Err(refusal.into())
    }

    /// The same, with its givens in this pattern.
    #[must_use]
    pub const fn with_symmetry(self, symmetry: Symmetry) -> Self {
        Self { symmetry, ..self }
    }

    /// Whether it is for 9 x 9 with no further rule.
    pub(super) fn is_classic(self) -> bool {
        (self.size, self.variant, self.extra) == (Size::CLASSIC, Variant::CLASSIC, None)
    }

    /// Its size.
    pub const fn size(self) -> Size {
        self.size
    }

    /// Its mix of kinds.
    pub const fn variant(self) -> Variant {
        self.variant
    }

    /// Its level, if it has one.
    pub const fn level(self) -> Option<Level> {
        self.level
    }
}
