//! The names of the techniques, and the families that they fall into.

use std::fmt;
use std::str::FromStr;

use super::{ParseError, Rating};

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
}

impl Family {
    /// The families in the order in which to learn them.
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
    ];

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
        }
    }
}

/// Defines [`Technique`] from a table of variant, lowest rating, name, title and what to look for.
macro_rules! techniques {
    ($($family:ident { $($variant:ident $tenths:literal $name:literal $title:literal $cue:literal)* })*) => {
        /// A way to make progress. `Display` and `FromStr` use its [name](Technique::name).
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
        #[non_exhaustive]
        pub enum Technique {
            $($(#[doc = concat!($title, ": ", $cue, ".")] $variant,)*)*
        }

        impl Technique {
            /// Every technique, family by family.
            pub const ALL: &[Self] = &[$($(Self::$variant,)*)*];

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

            /// What to look for, with no digit named.
            pub(super) const fn cue(self) -> &'static str {
                match self { $($(Self::$variant => $cue,)*)* }
            }
        }
    };
}

techniques! {
    Singles {
        FullHouse 10 "full-house" "Full House"
            "only one cell is still empty"
        HiddenSingle 12 "hidden-single" "Hidden Single"
            "one digit has only one place left"
        NakedSingle 23 "naked-single" "Naked Single"
            "one cell has only one digit that fits"
    }
    Direct {
        DirectPointing 17 "direct-pointing" "Direct Pointing"
            "a digit held to one line of the first box has one place left in the second"
        DirectClaiming 19 "direct-claiming" "Direct Claiming"
            "a digit held to one box of the first line has one place left in the second"
        DirectHiddenPair 20 "direct-hidden-pair" "Direct Hidden Pair"
            "two digits need the same two cells, which leaves another digit one place"
        DirectHiddenTriple 25 "direct-hidden-triple" "Direct Hidden Triple"
            "three digits need the same three cells, which leaves another digit one place"
    }
    Intersections {
        Pointing 26 "pointing" "Pointing"
            "all the places for one digit lie in one row or column"
        Claiming 28 "claiming" "Claiming"
            "all the places for one digit lie in one box"
    }
    Subsets {
        NakedPair 30 "naked-pair" "Naked Pair"
            "two cells have the same two candidates and no others"
        NakedTriple 36 "naked-triple" "Naked Triple"
            "three cells have only three candidates between them"
        NakedQuad 50 "naked-quad" "Naked Quad"
            "four cells have only four candidates between them"
        HiddenPair 34 "hidden-pair" "Hidden Pair"
            "two digits fit only in the same two cells"
        HiddenTriple 40 "hidden-triple" "Hidden Triple"
            "three digits fit only in the same three cells"
        HiddenQuad 54 "hidden-quad" "Hidden Quad"
            "four digits fit only in the same four cells"
    }
    Fish {
        XWing 32 "x-wing" "X-Wing"
            "one digit’s places lie on only two crossing lines"
        Swordfish 38 "swordfish" "Swordfish"
            "one digit’s places lie on only three crossing lines"
        Jellyfish 52 "jellyfish" "Jellyfish"
            "one digit’s places lie on only four crossing lines"
        FinnedXWing 43 "finned-x-wing" "Finned X-Wing"
            "one digit’s places lie on two crossing lines, apart from extras in one box"
        FinnedSwordfish 57 "finned-swordfish" "Finned Swordfish"
            "one digit’s places lie on three crossing lines, apart from extras in one box"
        FinnedJellyfish 61 "finned-jellyfish" "Finned Jellyfish"
            "one digit’s places lie on four crossing lines, apart from extras in one box"
    }
    SingleDigit {
        Skyscraper 40 "skyscraper" "Skyscraper"
            "one digit has two places in each, and one pair of them lines up"
        TwoStringKite 41 "two-string-kite" "Two-String Kite"
            "one digit has two ways to go in each, and one way from each meets in a box"
        TurbotFish 42 "turbot-fish" "Turbot Fish"
            "one digit has two ways to go in each, and one way from each cannot both be right"
        EmptyRectangle 43 "empty-rectangle" "Empty Rectangle"
            "one digit keeps to one row and one column of the box, and has two places in the line"
    }
    Wings {
        XyWing 42 "xy-wing" "XY-Wing"
            "each of this cell’s two candidates forces the same digit into a cell that it sees"
        XyzWing 44 "xyz-wing" "XYZ-Wing"
            "this cell has three candidates, and sees two cells that each have two of them"
        WWing 55 "w-wing" "W-Wing"
            "a distant cell has the same two candidates, and a house links the two"
    }
    Uniqueness {
        UniqueRectangle 45 "unique-rectangle" "Unique Rectangle"
            "four corners are close to holding only the same two digits"
        HiddenRectangle 53 "hidden-rectangle" "Hidden Rectangle"
            "four corners share two digits, hidden among other candidates"
        UniqueLoop 46 "unique-loop" "Unique Loop"
            "a loop of cells is close to holding only the same two digits"
        BugPlusOne 56 "bug-plus-one" "BUG+1"
            "every other empty cell has exactly two candidates"
    }
    Colouring {
        RemotePair 40 "remote-pair" "Remote Pair"
            "a line of cells, each seeing the next, all have the same two candidates"
        SimpleColouring 54 "simple-colouring" "Simple Colouring"
            "follow one digit through the houses where it has two places, in alternate colours"
    }
    AlmostLockedSets {
        AlsXz 55 "als-xz" "ALS-XZ"
            "two groups of cells each have one candidate to spare, and compete for a digit"
        AlsXyWing 75 "als-xy-wing" "ALS-XY-Wing"
            "three groups of cells each have one candidate to spare, and one competes with both \
             others"
        SueDeCoq 55 "sue-de-coq" "Sue de Coq"
            "the cells where they cross, with a few more from each, have as many candidates as \
             cells"
    }
    Chains {
        XChain 54 "x-chain" "X-Chain"
            "follow one digit through houses where it has two ways to go"
        XyChain 65 "xy-chain" "XY-Chain"
            "follow cells with two candidates, each forcing the next"
        Aic 70 "aic" "Alternating Inference Chain"
            "suppose that one candidate is false, and follow what that forces"
    }
    Forcing {
        ForcingChain 75 "forcing-chain" "Forcing Chain"
            "try a candidate, and follow its consequences"
    }
}

impl Technique {
    /// Its title as it stands in a sentence: `an XY-Wing`.
    pub(super) fn phrase(self) -> String {
        let article = match self.title() {
            title if title.ends_with("ing") && !title.ends_with("Wing") => "",
            title if title.starts_with(['A', 'E', 'X']) => "an ",
            _ => "a ",
        };
        format!("{article}{}", self.title())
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
        let known = Self::ALL.iter().find(|technique| technique.name() == text);
        known
            .copied()
            .ok_or_else(|| ParseError::new(text, "a technique such as xy-wing"))
    }
}
