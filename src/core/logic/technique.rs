//! The names of the techniques, and the families that they fall into.

use std::fmt;
use std::str::FromStr;

use super::{ParseError, Rating};
use crate::message;
use crate::text::Message;

/// Techniques that share one idea, and so one lesson.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub enum Family {
    /// A digit with one place, or a cell with one candidate.
    Singles,
    /// A small pattern that leaves a hidden single at once.
    Direct,
    /// A digit confined to where a box and a line cross.
    Intersections,
    /// As many cells as digits, within one house.
    Subsets,
    /// As many rows as columns, for one digit.
    Fish,
    /// Two linked either-or choices for one digit.
    SingleDigit,
    /// Three or four cells that force a digit into one of two.
    Wings,
    /// Patterns that would give a puzzle a second solution.
    Uniqueness,
    /// Cells that alternate between two states.
    Colouring,
    /// Groups of cells with one candidate to spare.
    AlmostLockedSets,
    /// Lines of alternating strong and weak links.
    Chains,
    /// Following an assumption to its consequences.
    Forcing,
    /// A naked subset that lies in two houses at once.
    LockedSubsets,
    /// Fish with boxes among their houses, or with rows and columns mixed.
    ComplexFish,
    /// Second solutions among the digits already placed, or in the whole grid.
    AdvancedUniqueness,
    /// Colouring with several clusters, or several digits.
    AdvancedColouring,
    /// Chains through groups of cells and almost locked sets.
    GroupedChains,
    /// Listing every way to fill a few cells, or to place one digit.
    Enumeration,
    /// What a cage's sum, or the sum of a house, allows.
    Cages,
    /// What a thermometer, an arrow, a renban or a whisper allows.
    Lines,
    /// What a mark between two cells allows, or the lack of one.
    Marks,
    /// Where a jigsaw's regions and its lines fail to match.
    Leftovers,
    /// A digit whose places all see one cell, by any rule.
    Sight,
    /// What any other rule allows.
    Clues,
}

impl Family {
    /// How its techniques work: a few paragraphs, separated by blank lines.
    pub fn explanation(self) -> Message {
        match self {
            Self::Singles => message!("lesson-singles"),
            Self::Direct => message!("lesson-direct"),
            Self::Intersections => message!("lesson-intersections"),
            Self::Subsets => message!("lesson-subsets"),
            Self::Fish => message!("lesson-fish"),
            Self::SingleDigit => message!("lesson-single-digit"),
            Self::Wings => message!("lesson-wings"),
            Self::Uniqueness => message!("lesson-uniqueness"),
            Self::Colouring => message!("lesson-colouring"),
            Self::AlmostLockedSets => message!("lesson-almost-locked-sets"),
            Self::Chains => message!("lesson-chains"),
            Self::Forcing => message!("lesson-forcing"),
            Self::LockedSubsets => message!("lesson-locked-subsets"),
            Self::ComplexFish => message!("lesson-complex-fish"),
            Self::AdvancedUniqueness => message!("lesson-advanced-uniqueness"),
            Self::AdvancedColouring => message!("lesson-advanced-colouring"),
            Self::GroupedChains => message!("lesson-grouped-chains"),
            Self::Enumeration => message!("lesson-enumeration"),
            Self::Leftovers => message!("lesson-jigsaw"),
            Self::Cages => message!("lesson-killer"),
            Self::Sight => message!("lesson-anti-knight"),
            Self::Lines => message!("lesson-thermo"),
            Self::Marks => message!("lesson-kropki"),
            Self::Clues => message!("lesson-clues"),
        }
    }

    /// The families that only puzzles with further rules have.
    pub const VARIANT: &[Self] = &[
        Self::Cages,
        Self::Lines,
        Self::Marks,
        Self::Leftovers,
        Self::Sight,
        Self::Clues,
    ];

    /// The classic families, in the order in which to learn them. Those after forcing chains
    /// refine earlier ones.
    pub const ALL: &[Self] = &[
        Self::Singles,
        Self::Direct,
        Self::Intersections,
        Self::Subsets,
        Self::Fish,
        Self::SingleDigit,
        Self::Wings,
        Self::Uniqueness,
        Self::Colouring,
        Self::AlmostLockedSets,
        Self::Chains,
        Self::Forcing,
        Self::LockedSubsets,
        Self::ComplexFish,
        Self::AdvancedUniqueness,
        Self::AdvancedColouring,
        Self::GroupedChains,
        Self::Enumeration,
    ];

    /// Its [title](Family::title), to be said in any language.
    pub fn heading(self) -> Message {
        match self {
            Self::Singles => message!("family-singles"),
            Self::Direct => message!("family-direct"),
            Self::Intersections => message!("family-intersections"),
            Self::Subsets => message!("family-subsets"),
            Self::Fish => message!("family-fish"),
            Self::SingleDigit => message!("family-single-digit"),
            Self::Wings => message!("family-wings"),
            Self::Uniqueness => message!("family-uniqueness"),
            Self::Colouring => message!("family-colouring"),
            Self::AlmostLockedSets => message!("family-almost-locked-sets"),
            Self::Chains => message!("family-chains"),
            Self::Forcing => message!("family-forcing"),
            Self::LockedSubsets => message!("family-locked-subsets"),
            Self::ComplexFish => message!("family-complex-fish"),
            Self::AdvancedUniqueness => message!("family-advanced-uniqueness"),
            Self::AdvancedColouring => message!("family-advanced-colouring"),
            Self::GroupedChains => message!("family-grouped-chains"),
            Self::Enumeration => message!("family-enumeration"),
            Self::Cages => message!("family-cages"),
            Self::Lines => message!("family-lines"),
            Self::Marks => message!("family-marks"),
            Self::Leftovers => message!("family-leftovers"),
            Self::Sight => message!("family-sight"),
            Self::Clues => message!("family-clues"),
        }
    }

    /// Its name as a heading.
    pub const fn title(self) -> &'static str {
        match self {
            Self::Singles => "Singles",
            Self::Direct => "Direct patterns",
            Self::Intersections => "Intersections",
            Self::Subsets => "Subsets",
            Self::Fish => "Fish",
            Self::SingleDigit => "Single-digit patterns",
            Self::Wings => "Wings",
            Self::Uniqueness => "Uniqueness",
            Self::Colouring => "Colouring",
            Self::AlmostLockedSets => "Almost locked sets",
            Self::Chains => "Chains",
            Self::Forcing => "Forcing chains",
            Self::LockedSubsets => "Locked subsets",
            Self::ComplexFish => "Complex fish",
            Self::AdvancedUniqueness => "More on uniqueness",
            Self::AdvancedColouring => "More colouring",
            Self::GroupedChains => "Chains of groups",
            Self::Enumeration => "Listing the ways",
            Self::Cages => "Cages",
            Self::Lines => "Lines",
            Self::Marks => "Dots and letters",
            Self::Leftovers => "Leftovers",
            Self::Sight => "Shared sight",
            Self::Clues => "Other clues",
        }
    }
}

/// Defines [`Technique`] from a table of variant, lowest rating, name and English title.
macro_rules! techniques {
    ($($family:ident { $($variant:ident $tenths:literal $name:literal $title:literal )* })*) => {
        /// A way to make progress. `Display` and `FromStr` use its [name](Technique::name).
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
        #[non_exhaustive]
        pub enum Technique {
            $($(#[doc = concat!($title, ".")] $variant,)*)*
        }

        impl Technique {
            pub(super) const EVERY: &[Self] = &[$($(Self::$variant,)*)*];

            /// Its name for programs: `xy-wing`.
            pub const fn name(self) -> &'static str {
                match self { $($(Self::$variant => $name,)*)* }
            }

            /// Its name for people: `XY-Wing`.
            pub const fn title(self) -> &'static str {
                match self { $($(Self::$variant => $title,)*)* }
            }

            /// The family that it belongs to.
            pub const fn family(self) -> Family {
                match self { $($(Self::$variant => Family::$family,)*)* }
            }

            /// The rating of its easiest form.
            pub const fn rating(self) -> Rating {
                match self { $($(Self::$variant => Rating($tenths),)*)* }
            }
        }
    };
}

techniques! {
    Singles {
        FullHouse 10 "full-house" "Full House"
        HiddenSingle 12 "hidden-single" "Hidden Single"
        NakedSingle 23 "naked-single" "Naked Single"
    }
    Direct {
        DirectPointing 17 "direct-pointing" "Direct Pointing"
        DirectClaiming 19 "direct-claiming" "Direct Claiming"
        DirectHiddenPair 20 "direct-hidden-pair" "Direct Hidden Pair"
        DirectHiddenTriple 25 "direct-hidden-triple" "Direct Hidden Triple"
    }
    Intersections {
        Pointing 26 "pointing" "Pointing"
        Claiming 28 "claiming" "Claiming"
    }
    Subsets {
        NakedPair 30 "naked-pair" "Naked Pair"
        NakedTriple 36 "naked-triple" "Naked Triple"
        NakedQuad 50 "naked-quad" "Naked Quad"
        HiddenPair 34 "hidden-pair" "Hidden Pair"
        HiddenTriple 40 "hidden-triple" "Hidden Triple"
        HiddenQuad 54 "hidden-quad" "Hidden Quad"
    }
    Fish {
        XWing 32 "x-wing" "X-Wing"
        Swordfish 38 "swordfish" "Swordfish"
        Jellyfish 52 "jellyfish" "Jellyfish"
        FinnedXWing 43 "finned-x-wing" "Finned X-Wing"
        FinnedSwordfish 57 "finned-swordfish" "Finned Swordfish"
        FinnedJellyfish 61 "finned-jellyfish" "Finned Jellyfish"
    }
    SingleDigit {
        Skyscraper 40 "skyscraper" "Skyscraper"
        TwoStringKite 41 "two-string-kite" "Two-String Kite"
        TurbotFish 42 "turbot-fish" "Turbot Fish"
        EmptyRectangle 43 "empty-rectangle" "Empty Rectangle"
    }
    Wings {
        XyWing 42 "xy-wing" "XY-Wing"
        XyzWing 44 "xyz-wing" "XYZ-Wing"
        WWing 55 "w-wing" "W-Wing"
    }
    Uniqueness {
        UniqueRectangle 45 "unique-rectangle" "Unique Rectangle"
        HiddenRectangle 53 "hidden-rectangle" "Hidden Rectangle"
        UniqueLoop 46 "unique-loop" "Unique Loop"
        BugPlusOne 56 "bug-plus-one" "BUG+1"
    }
    Colouring {
        RemotePair 40 "remote-pair" "Remote Pair"
        SimpleColouring 54 "simple-colouring" "Simple Colouring"
    }
    AlmostLockedSets {
        AlsXz 55 "als-xz" "ALS-XZ"
        AlsXyWing 75 "als-xy-wing" "ALS-XY-Wing"
        SueDeCoq 55 "sue-de-coq" "Sue de Coq"
    }
    Chains {
        XChain 54 "x-chain" "X-Chain"
        XyChain 65 "xy-chain" "XY-Chain"
        Aic 70 "aic" "Alternating Inference Chain"
    }
    Forcing {
        ForcingChain 75 "forcing-chain" "Forcing Chain"
    }
    LockedSubsets {
        LockedPair 30 "locked-pair" "Locked Pair"
        LockedTriple 36 "locked-triple" "Locked Triple"
    }
    ComplexFish {
        FrankenFish 66 "franken-fish" "Franken Fish"
        MutantFish 70 "mutant-fish" "Mutant Fish"
    }
    AdvancedUniqueness {
        AvoidableRectangle 45 "avoidable-rectangle" "Avoidable Rectangle"
        Bug 56 "bug" "Bivalue Universal Grave"
    }
    AdvancedColouring {
        MultiColouring 58 "multi-colouring" "Multi-Colouring"
        Medusa 68 "medusa" "3D Medusa"
    }
    GroupedChains {
        GroupedAic 71 "grouped-aic" "Grouped Chain"
        AlsChain 74 "als-chain" "ALS Chain"
        DeathBlossom 75 "death-blossom" "Death Blossom"
    }
    Enumeration {
        AlignedExclusion 62 "aligned-exclusion" "Aligned Exclusion"
        Template 78 "template" "Template"
    }

    Singles {
        LastCandidate 12 "last-candidate" "Last Candidate"
    }
    Cages {
        CageRemainder 11 "cage-remainder" "Cage Remainder"
        SingleCombination 14 "single-combination" "Single Combination"
        CageCombinations 15 "cage-combinations" "Cage Combinations"
        CageDigit 15 "cage-digit" "Cage Digit"
        CageClash 34 "cage-clash" "Cage Clash"
        Innies 15 "innies" "Innies"
        Outies 15 "outies" "Outies"
        InniesAndOuties 37 "innies-and-outies" "Innies and Outies"
    }
    Lines {
        ThermometerBounds 13 "thermometer-bounds" "Thermometer Bounds"
        ArrowSum 11 "arrow-sum" "Arrow Sum"
        ArrowBounds 14 "arrow-bounds" "Arrow Bounds"
        RenbanRange 14 "renban-range" "Renban Range"
        WhisperRange 13 "whisper-range" "Whisper Range"
    }
    Marks {
        DotPair 12 "dot-pair" "Dot Pair"
        XvPair 12 "xv-pair" "XV Pair"
        UnmarkedPair 14 "unmarked-pair" "Unmarked Pair"
        TwoPartners 25 "two-partners" "Two Partners"
        BadNeighbour 32 "bad-neighbour" "Bad Neighbour"
    }
    Leftovers {
        Leftovers 24 "leftovers" "Law of Leftovers"
    }
    Sight {
        CommonPeer 27 "common-peer" "Common Peer"
        NeededDigit 24 "needed-digit" "Needed Digit"
    }
    Clues {
        ClueLimits 11 "clue-limits" "Clue Limits"
        HighAndLow 15 "high-and-low" "High and Low"
        Parity 40 "parity" "Parity"
        SumLimits 40 "sum-limits" "Sum Limits"
        EqualCells 45 "equal-cells" "Equal Cells"
        RuleFit 41 "rule-fit" "Rule Fit"
        HouseFit 46 "house-fit" "House Fit"
    }
    Forcing {
        Trial 120 "trial" "Trial"
    }
}

impl Technique {
    const CLASSIC_COUNT: usize = Self::LastCandidate as usize;

    /// Every technique of classic puzzles, family by family.
    pub const ALL: &[Self] = Self::EVERY.split_at(Self::CLASSIC_COUNT).0;

    /// The further techniques of other sizes and rules, family by family.
    pub const VARIANT: &[Self] = Self::EVERY.split_at(Self::CLASSIC_COUNT).1;

    /// Whether it is one of [`Technique::ALL`].
    pub const fn is_classic(self) -> bool {
        (self as usize) < Self::CLASSIC_COUNT
    }

    /// Its [title](Technique::title), to be said in any language.
    pub fn heading(self) -> Message {
        message!("technique-title", technique = self.name())
    }
}

impl fmt::Display for Technique {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

impl FromStr for Technique {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        let known = Self::EVERY
            .iter()
            .find(|technique| technique.name() == text);
        known
            .copied()
            .ok_or_else(|| ParseError::new(text, "a technique such as xy-wing"))
    }
}
