//! The kinds of rule that can be dealt, and their mixes.

use std::fmt;
use std::str::FromStr;

use super::DealError;
use crate::logic::Family;
use crate::message;
use crate::puzzle::{HouseKind, Rule, RuleKind, Rules};
use crate::text::{Message, Value};

/// A kind of rule that can be dealt.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub enum Kind {
    /// Both long diagonals are houses.
    Diagonal,
    /// Irregular regions in place of boxes.
    Jigsaw,
    /// Four more boxes.
    Windoku,
    /// Cages with sums.
    Killer,
    /// No repeats a knight's move apart.
    AntiKnight,
    /// Thermometers.
    Thermo,
    /// Arrows.
    Arrow,
    /// White and black dots, of which not all need be given.
    Kropki,
    /// The sum between 1 and the highest digit, for each row and column.
    Sandwich,
    /// The sums of diagonals.
    LittleKiller,
    /// Renban lines.
    Renban,
    /// Whisper lines.
    Whisper,
    /// X and V, of which all are given unless they are mixed with another kind.
    Xv,
    /// Region sum lines.
    RegionSum,
    /// Digits on corners.
    Quadruple,
}

impl Kind {
    /// The family of techniques that its rule adds.
    pub fn family(self) -> Family {
        match self {
            Self::Diagonal | Self::Windoku | Self::AntiKnight => Family::Sight,
            Self::Jigsaw => Family::Leftovers,
            Self::Killer => Family::Cages,
            Self::Thermo | Self::Arrow | Self::Renban | Self::Whisper => Family::Lines,
            Self::Kropki | Self::Xv => Family::Marks,
            Self::Sandwich | Self::LittleKiller | Self::RegionSum | Self::Quadruple => {
                Family::Clues
            }
        }
    }

    /// How to use its rule: a few paragraphs, separated by blank lines.
    pub fn explanation(self) -> Message {
        match self {
            Self::Diagonal => message!("lesson-diagonal"),
            Self::Windoku => message!("lesson-windoku"),
            Self::Arrow => message!("lesson-arrow"),
            Self::Renban => message!("lesson-renban"),
            Self::Whisper => message!("lesson-whisper"),
            Self::Xv => message!("lesson-xv"),
            _ => self.family().explanation(),
        }
    }

    /// Every kind.
    pub const ALL: &[Self] = &[
        Self::Diagonal,
        Self::Jigsaw,
        Self::Windoku,
        Self::Killer,
        Self::AntiKnight,
        Self::Thermo,
        Self::Arrow,
        Self::Kropki,
        Self::Sandwich,
        Self::LittleKiller,
        Self::Renban,
        Self::Whisper,
        Self::Xv,
        Self::RegionSum,
        Self::Quadruple,
    ];

    /// Its name in lower case, for command lines and files.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Diagonal => "diagonal",
            Self::Jigsaw => "jigsaw",
            Self::Windoku => "windoku",
            Self::Killer => "killer",
            Self::AntiKnight => "anti-knight",
            Self::Thermo => "thermo",
            Self::Arrow => "arrow",
            Self::Kropki => "kropki",
            Self::Sandwich => "sandwich",
            Self::LittleKiller => "little-killer",
            Self::Renban => "renban",
            Self::Whisper => "whisper",
            Self::Xv => "xv",
            Self::RegionSum => "region-sum",
            Self::Quadruple => "quadruple",
        }
    }

    /// Its name for people: `Anti-knight`.
    pub fn title(self) -> Message {
        message!("variant-title", kind = self.name())
    }

    /// Its rule, in one sentence.
    pub fn statement(self) -> Message {
        message!("variant-statement", kind = self.name())
    }

    /// The kind that `rule` belongs to, if it can be dealt.
    pub fn of(rule: &Rule) -> Option<Self> {
        let own = rule.kind();
        Self::ALL
            .iter()
            .copied()
            .find(|it| it.rules().contains(&own))
    }

    const fn rules(self) -> &'static [RuleKind] {
        use RuleKind as R;
        match self {
            Self::Diagonal => &[R::FALLING_DIAGONAL, R::RISING_DIAGONAL],
            Self::Jigsaw => &[],
            Self::Windoku => &[R::WINDOW],
            Self::Killer => &[R::CAGE],
            Self::AntiKnight => &[R::ANTI_KNIGHT],
            Self::Thermo => &[R::THERMOMETER],
            Self::Arrow => &[R::ARROW],
            Self::Kropki => &[R::WHITE_DOT, R::BLACK_DOT],
            Self::Sandwich => &[R::SANDWICH],
            Self::LittleKiller => &[R::LITTLE_KILLER],
            Self::Renban => &[R::RENBAN],
            Self::Whisper => &[R::WHISPER],
            Self::Xv => &[R::X, R::V, R::ALL_XV],
            Self::RegionSum => &[R::REGION_SUM],
            Self::Quadruple => &[R::QUADRUPLE],
        }
    }

    /// Whether its rules are read off a finished grid and drawn on it, and not known beforehand.
    pub(super) const fn is_drawn(self) -> bool {
        !matches!(
            self,
            Self::Diagonal | Self::Jigsaw | Self::Windoku | Self::AntiKnight
        )
    }
}

/// A mix of any number of [`Kind`]s, perhaps under fog. `Display` and `FromStr` use
/// `diagonal,killer` or `killer,fog`, and `classic` for none.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Variant(u32);

impl Variant {
    /// Rows, columns and boxes alone, at any size.
    pub const CLASSIC: Self = Self(0);
    const FOG: u32 = 1 << 31;

    /// The mix that `rules` are, unless one of them is of no [`Kind`].
    pub fn of(rules: &Rules) -> Option<Self> {
        let jigsaw = (rules.region_kind() == HouseKind::Region).then_some(Some(Kind::Jigsaw));
        let mix: Option<Self> = rules.shown().map(Kind::of).chain(jigsaw).collect();
        Some(
            mix.filter(|_| !rules.is_drawn())?
                .with_fog(rules.fog().is_some()),
        )
    }

    /// Whether fog hides the board at the start.
    pub const fn has_fog(self) -> bool {
        self.0 & Self::FOG != 0
    }

    /// This mix under fog, or not.
    #[must_use]
    pub const fn with_fog(self, has_fog: bool) -> Self {
        Self(self.0 & !Self::FOG | if has_fog { Self::FOG } else { 0 })
    }

    /// Whether `kind` is in the mix.
    pub const fn has(self, kind: Kind) -> bool {
        self.0 >> kind as u32 & 1 != 0
    }

    /// This mix and `kind`.
    #[must_use]
    pub const fn with(self, kind: Kind) -> Self {
        Self(self.0 | 1 << kind as u32)
    }

    /// This mix less `kind`.
    #[must_use]
    pub const fn without(self, kind: Kind) -> Self {
        Self(self.0 & !(1 << kind as u32))
    }

    /// Its kinds, in the order of [`Kind::ALL`].
    pub fn kinds(self) -> impl Iterator<Item = Kind> + Clone {
        Kind::ALL
            .iter()
            .copied()
            .filter(move |&kind| self.has(kind))
    }

    /// Its name for people: `Classic`, `Killer`, `Diagonal and Killer`.
    pub fn title(self) -> Message {
        match self {
            Self::CLASSIC => message!("variant-classic"),
            _ if self.has_fog() => message!("variant-fog", kinds = self.with_fog(false).title()),
            _ => message!(
                "variant-mix",
                kinds = Value::all(self.kinds().map(Kind::title))
            ),
        }
    }
}

impl From<Kind> for Variant {
    fn from(kind: Kind) -> Self {
        Self::CLASSIC.with(kind)
    }
}

impl FromIterator<Kind> for Variant {
    fn from_iter<I: IntoIterator<Item = Kind>>(kinds: I) -> Self {
        kinds.into_iter().fold(Self::CLASSIC, Self::with)
    }
}

impl fmt::Display for Variant {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Self::CLASSIC => f.pad("classic"),
            _ if self.has_fog() => f.pad(&format!("{},fog", self.with_fog(false))),
            _ => f.pad(&self.kinds().map(Kind::name).collect::<Vec<_>>().join(",")),
        }
    }
}

impl fmt::Debug for Variant {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

impl FromStr for Variant {
    type Err = DealError;

    fn from_str(text: &str) -> Result<Self, DealError> {
        let kinds = || Kind::ALL.iter().copied();
        let kind = |name: &str| {
            let known = kinds().find(|kind| kind.name().eq_ignore_ascii_case(name));
            known.ok_or_else(|| {
                let (name, kinds) = (
                    name.escape_debug().to_string(),
                    Value::any(kinds().map(Kind::name).chain(["fog"])),
                );
                message!("deal-unknown-kind", name, kinds).into()
            })
        };
        let names = text.split(',').map(str::trim);
        let (fog, names): (Vec<_>, Vec<_>) = names
            .filter(|name| !name.eq_ignore_ascii_case("classic"))
            .partition(|name| name.eq_ignore_ascii_case("fog"));
        let mix: Result<Self, DealError> = names.into_iter().map(kind).collect();
        Ok(mix?.with_fog(!fog.is_empty()))
    }
}
