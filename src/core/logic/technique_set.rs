//! A choice of techniques.

use std::fmt;
use std::ops::Not;

use super::Technique;

/// A set of techniques. `!` gives all the others.
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
pub struct TechniqueSet(u128);

impl Technique {
    pub(super) const UNRATED: TechniqueSet = TechniqueSet::of(&[
        Self::FinnedXWing,
        Self::FinnedSwordfish,
        Self::FinnedJellyfish,
        Self::WWing,
        Self::HiddenRectangle,
        Self::RemotePair,
        Self::SimpleColouring,
        Self::AlsXyWing,
        Self::SueDeCoq,
        Self::LockedPair,
        Self::LockedTriple,
        Self::FrankenFish,
        Self::MutantFish,
        Self::AvoidableRectangle,
        Self::MultiColouring,
        Self::Medusa,
        Self::GroupedAic,
        Self::AlsChain,
        Self::DeathBlossom,
        Self::Template,
        Self::HighAndLow,
        Self::Parity,
        Self::SumLimits,
        Self::EqualCells,
        Self::RuleFit,
        Self::HouseFit,
    ]);

    /// Whether ratings use it. The scale has no price for the others, which serve only as hints.
    pub const fn is_rated(self) -> bool {
        !Self::UNRATED.contains(self)
    }
}

impl TechniqueSet {
    /// The set with no member.
    pub const EMPTY: Self = Self(0);

    /// The set of these techniques.
    pub const fn of(mut techniques: &[Technique]) -> Self {
        let mut set = Self::EMPTY;
        while let [first, rest @ ..] = techniques {
            (set, techniques) = (set.with(*first), rest);
        }
        set
    }

    /// This set and `technique`.
    #[must_use]
    pub const fn with(self, technique: Technique) -> Self {
        Self(self.0 | 1 << technique as u32)
    }

    /// This set less `technique`.
    #[must_use]
    pub const fn without(self, technique: Technique) -> Self {
        Self(self.0 & !(1 << technique as u32))
    }

    /// Whether `technique` is a member.
    pub const fn contains(self, technique: Technique) -> bool {
        self.0 >> technique as u32 & 1 != 0
    }

    /// The members of either set.
    #[must_use]
    pub const fn union(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }

    /// Whether every member is also in `other`.
    pub const fn is_subset(self, other: Self) -> bool {
        self.0 & !other.0 == 0
    }

    /// Its members, in the order of [`Technique::ALL`] and then of [`Technique::VARIANT`].
    pub fn iter(self) -> impl Iterator<Item = Technique> {
        (Technique::EVERY.iter().copied()).filter(move |&it| self.contains(it))
    }
}

impl Not for TechniqueSet {
    type Output = Self;

    fn not(self) -> Self {
        Self(const { Self::of(Technique::EVERY).0 } & !self.0)
    }
}

impl FromIterator<Technique> for TechniqueSet {
    fn from_iter<I: IntoIterator<Item = Technique>>(techniques: I) -> Self {
        techniques.into_iter().fold(Self::EMPTY, Self::with)
    }
}

impl fmt::Debug for TechniqueSet {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_set().entries(self.iter()).finish()
    }
}
