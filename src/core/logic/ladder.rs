//! The order in which techniques are tried.

use super::board::Board;
use super::families::chains::Kind;
use super::families::fish::Shape;
use super::families::forcing::{self, Tier};
use super::families::variants::{
    MOST_TERMS, arrows, bonds, cage_clash, cages, classes, clues, fits, leftovers, limits, lines,
    neighbours, shared_sight, totals, twins,
};
use super::families::{
    aligned, als, chains, colouring, death_blossom, direct, fish, intersections, single_digit,
    singles, subsets, sue_de_coq, templates, uniqueness, wings,
};
use super::steps::{FIXED_ORDER, Purpose, Steps};
use super::task::{FindDigit, Task};
use super::{Family, Rating, Technique as T, TechniqueSet};
use crate::budget::Budget;
use crate::puzzle::Rule;

/// One search, for one technique or a few that are found together.
pub struct Rung {
    /// No step that it finds rates lower, so it is skipped once a step as easy is in hand.
    pub floor: Rating,
    pub family: Family,
    pub techniques: TechniqueSet,
    pub serves: fn(Purpose) -> bool,
    /// A rating does not come this far with a step in hand.
    pub yields_to_earlier: bool,
    /// A listing of all steps ends before this rung, unless it would be empty.
    pub last_resort: bool,
    pub boards: Boards,
    pub search: Search,
}

/// The boards on which a rung is climbed.
#[derive(Clone, Copy)]
pub enum Boards {
    All,
    /// Those with a further rule, or with other regions than the usual boxes.
    Variant,
    /// Those with a rule that has no techniques of its own.
    Clued,
    UpToNine,
    /// Elsewhere the search would take too long, and its argument too long to read.
    Classic,
    NotClassic,
}

impl Boards {
    pub fn include(self, board: &Board) -> bool {
        match self {
            Self::All => true,
            Self::Variant => !board.rules().is_plain(),
            Self::Clued => matches!(board.rules().stated().last(), Some(Rule::Clue(_))),
            Self::UpToNine => !board.is_large(),
            Self::Classic => board.is_classic(),
            Self::NotClassic => !board.is_classic(),
        }
    }
}

pub enum Search {
    /// Runs in one piece of about `cost` microseconds, on a 9 x 9 board.
    Quick {
        cost: usize,
        find: fn(&Board, &mut Steps),
    },
    /// Runs in such a piece for each digit.
    ByDigit { cost: usize, find: FindDigit },
    /// Sets up a task, whose limits may depend on what the steps are for.
    Sliced(Start),
    /// Asks the solver, and so has progress to report.
    Trial,
}

type Start = fn(&Board, &Steps, &mut Budget) -> Task;

const OTHER_TOTALS: &[T] = &[T::Outies, T::InniesAndOuties];

#[rustfmt::skip]
pub const RUNGS: &[Rung] = &[
    quick(T::FullHouse, 0, singles::full_house),
    quick(T::CageRemainder, 1, cages::remainder),
    quick(T::ArrowSum, 1, arrows::last_cell),
    sliced(T::ClueLimits, |board, _, _| clues::task(board, ..=clues::PLAIN)).on(Boards::Clued),
    quick(T::HiddenSingle, 1, singles::hidden_in_region),
    quick(T::DotPair, 1, bonds::marked).and(&[T::XvPair]),
    quick(T::LastCandidate, 0, singles::last_candidate),
    quick(T::ThermometerBounds, 1, lines::thermometers),
    quick(T::WhisperRange, 1, lines::whispers),
    quick(T::SingleCombination, 3, cages::combinations).and(&[T::CageCombinations]),
    quick(T::ArrowBounds, 1, arrows::bounds),
    quick(T::RenbanRange, 1, lines::renbans),
    quick(T::UnmarkedPair, 3, bonds::unmarked),
    quick(T::HiddenSingle, 1, singles::hidden_elsewhere).from(singles::IN_LINE),
    quick(T::HighAndLow, 1, classes::by_turns),
    quick(T::CageDigit, 3, cages::needed_digit),
    sliced(T::CageCombinations, |board, _, _| cages::arrangements(board, 2..=2)),
    sliced(T::ArrowSum, |board, _, _| arrows::sums(board, 2..=2)).from(arrows::rating(2)),
    sliced(T::Innies, |board, _, _| totals::task(board, 1..=1)).and(OTHER_TOTALS),
    // Before the direct patterns, which outrank it unless it is a beginner who asks.
    quick(T::NakedSingle, 1, singles::naked),
    quick(T::DirectPointing, 3, direct::pointing),
    quick(T::DirectClaiming, 3, direct::claiming),
    quick(T::DirectHiddenPair, 5, |board, steps| direct::hidden(board, 2, steps)),
    sliced(T::ClueLimits, |board, _, _| clues::task(board, clues::WEIGHED..)).from(clues::WEIGHED).on(Boards::Clued),
    quick(T::NeededDigit, 4, shared_sight::needed_digit),
    quick(T::Leftovers, 8, leftovers::find),
    quick(T::DirectHiddenTriple, 6, |board, steps| direct::hidden(board, 3, steps)),
    quick(T::TwoPartners, 2, neighbours::two_partners),
    sliced(T::ArrowSum, |board, _, _| arrows::sums(board, 3..=3)).from(arrows::rating(3)),
    quick(T::Pointing, 2, intersections::pointing),
    quick(T::CommonPeer, 3, shared_sight::common_peer),
    sliced(T::Innies, |board, _, _| totals::task(board, 2..=2)).from(totals::rating(2, 1)).and(OTHER_TOTALS),
    quick(T::Claiming, 2, intersections::claiming),
    quick(T::LockedPair, 4, |board, steps| subsets::locked(board, 2, steps)),
    quick(T::NakedPair, 4, |board, steps| subsets::naked(board, 2, steps)),
    sliced(T::CageCombinations, |board, _, _| cages::arrangements(board, 3..=MOST_TERMS)).from(cages::rating(3)),
    sliced(T::ArrowSum, |board, _, _| arrows::sums(board, 4..=MOST_TERMS)).from(arrows::rating(4)),
    quick(T::BadNeighbour, 15, neighbours::bad_neighbour),
    quick(T::XWing, 5, |board, steps| fish::plain(board, 2, steps)),
    quick(T::HiddenPair, 5, |board, steps| subsets::hidden(board, 2, steps)),
    sliced(T::Innies, |board, _, _| totals::task(board, 3..=3)).from(totals::rating(3, 1)).and(OTHER_TOTALS),
    sliced(T::CageClash, |board, _, _| cage_clash::task(board)),
    quick(T::LockedTriple, 5, |board, steps| subsets::locked(board, 3, steps)),
    quick(T::NakedTriple, 5, |board, steps| subsets::naked(board, 3, steps)),
    quick(T::Swordfish, 6, |board, steps| fish::plain(board, 3, steps)),
    quick(T::HiddenTriple, 6, |board, steps| subsets::hidden(board, 3, steps)),
    quick(T::RemotePair, 3, colouring::remote_pair::find),
    each_digit(T::Skyscraper, 5, |board, digit, steps| single_digit::find(board, digit, 2, steps)).and(&[T::TwoStringKite, T::TurbotFish, T::EmptyRectangle]),
    sliced(T::HighAndLow, |board, _, _| classes::task(board, T::HighAndLow)).from(classes::COUNTED),
    sliced(T::Parity, |board, _, _| classes::task(board, T::Parity)),
    sliced(T::SumLimits, |board, _, _| limits::task(board)),
    sliced(T::RuleFit, |board, _, _| fits::alone(board)),
    quick(T::XyWing, 3, wings::xy),
    sliced(T::Innies, |board, _, _| totals::task(board, 4..=5)).from(totals::rating(4, 1)).and(OTHER_TOTALS),
    sliced(T::FinnedXWing, |board, steps, _| fish::task(board, Shape::Basic, 2..=2, steps)),
    quick(T::XyzWing, 3, wings::xyz),
    quick(T::UniqueRectangle, 40, uniqueness::find).and(&[T::UniqueLoop, T::HiddenRectangle]),
    quick(T::AvoidableRectangle, 15, uniqueness::avoidable::find),
    quick(T::EqualCells, 15, twins::find),
    sliced(T::HouseFit, |board, _, _| fits::in_a_house(board)),
    quick(T::NakedQuad, 6, |board, steps| subsets::naked(board, 4, steps)),
    sliced(T::HouseFit, |board, _, _| fits::together(board)).from(fits::SEVERAL),
    quick(T::Jellyfish, 8, |board, steps| fish::plain(board, 4, steps)),
    quick(T::HiddenQuad, 8, |board, steps| subsets::hidden(board, 4, steps)),
    quick(T::SimpleColouring, 6, colouring::simple::find),
    each_digit(T::XChain, 10, |board, digit, steps| single_digit::find(board, digit, 3, steps)),
    quick(T::WWing, 4, wings::w),
    sliced(T::SueDeCoq, |board, _, _| sue_de_coq::task(board)),
    sliced(T::AlsXz, |board, _, budget| als::xz(board, 4..=4, budget)),
    quick(T::BugPlusOne, 3, uniqueness::bug::find).and(&[T::Bug]),
    sliced(T::FinnedSwordfish, |board, steps, _| fish::task(board, Shape::Basic, 3..=3, steps)),
    each_digit(T::MultiColouring, 3, colouring::multi::find),
    each_digit(T::XChain, 14, |board, digit, steps| single_digit::find(board, digit, 4, steps)).from(single_digit::FOUR_LINKS),
    sliced(T::FinnedJellyfish, |board, steps, _| fish::task(board, Shape::Basic, 4..=4, steps)),
    sliced(T::AlsXz, |board, _, budget| als::xz(board, 5..=5, budget)).from(als::rating(5)),
    sliced(T::AlignedExclusion, |board, _, _| aligned::task(board, 2)),
    // The scale tries its six-cell wing before any chain. A hint prefers the chain, at one price.
    sliced(T::AlsXz, |board, _, budget| als::xz(board, 6..=6, budget)).from(als::rating(6)).only(|it| it == Purpose::Rating),
    sliced(T::XyChain, |board, steps, budget| chains::task(board, Kind::Xy, steps, budget)),
    sliced(T::XChain, |board, steps, budget| chains::task(board, Kind::X, steps, budget)).from(chains::LONG_X).vying(),
    sliced(T::AlsXz, |board, _, budget| als::xz(board, 6..=6, budget)).from(als::rating(6)).vying().only(|it| it != Purpose::Rating),
    sliced(T::Aic, |board, steps, budget| chains::task(board, Kind::Mixed, steps, budget)).vying(),
    sliced(T::FrankenFish, |board, steps, _| fish::task(board, Shape::Franken, 2..=4, steps)).on(Boards::UpToNine),
    quick(T::Medusa, 30, colouring::medusa::find),
    sliced(T::MutantFish, |board, steps, _| fish::task(board, Shape::Mutant, 2..=4, steps)).on(Boards::UpToNine),
    sliced(T::GroupedAic, |board, steps, budget| chains::task(board, Kind::Grouped, steps, budget)),
    sliced(T::AlsXz, |board, steps, budget| als::xz(board, 7..=als::most_cells(steps), budget)).from(als::rating(7)),
    sliced(T::AlsXyWing, |board, _, budget| als::xy_wing(board, budget)),
    sliced(T::DeathBlossom, death_blossom::task).on(Boards::UpToNine),
    sliced(T::AlsChain, |board, steps, budget| chains::task(board, Kind::Sets, steps, budget)).on(Boards::UpToNine),
    sliced(T::AlignedExclusion, |board, _, _| aligned::task(board, 3)).from(aligned::TRIPLE).on(Boards::UpToNine),
    sliced(T::GroupedAic, |board, steps, budget| chains::task(board, Kind::GroupsAndSets, steps, budget)).from(chains::THROUGH_A_SET).on(Boards::UpToNine),
    sliced(T::FrankenFish, |board, steps, _| fish::task(board, Shape::Franken, 5..=7, steps)).only(|it| it == Purpose::FullList).on(Boards::UpToNine),
    sliced(T::MutantFish, |board, steps, _| fish::task(board, Shape::Mutant, 5..=7, steps)).only(|it| it == Purpose::FullList).on(Boards::UpToNine),
    sliced(T::Template, |board, _, _| templates::task(board)).on(Boards::UpToNine),
    sliced(T::ForcingChain, |board, _, _| forcing::task(board, Tier::OneDigit)).last_resort(),
    sliced(T::ForcingChain, |board, _, _| forcing::task(board, Tier::Static)).from(Tier::Static.floor()),
    sliced(T::ForcingChain, |board, _, _| forcing::task(board, Tier::Dynamic)).from(Tier::Dynamic.floor()),
    sliced(T::ForcingChain, |board, _, _| forcing::task(board, Tier::Patterns)).from(Tier::Patterns.floor()).last_resort().on(Boards::UpToNine),
    sliced(T::ForcingChain, |board, _, _| forcing::task(board, Tier::Nested)).from(Tier::Nested.floor()).last_resort().on(Boards::Classic),
    Rung::new(T::Trial, Search::Trial).last_resort().on(Boards::NotClassic),
];

const fn quick(technique: T, cost: usize, find: fn(&Board, &mut Steps)) -> Rung {
    Rung::new(technique, Search::Quick { cost, find })
}

const fn each_digit(technique: T, cost: usize, find: FindDigit) -> Rung {
    Rung::new(technique, Search::ByDigit { cost, find })
}

const fn sliced(technique: T, start: Start) -> Rung {
    Rung::new(technique, Search::Sliced(start))
}

impl Rung {
    const fn new(technique: T, search: Search) -> Self {
        Self {
            floor: technique.rating(),
            family: technique.family(),
            techniques: TechniqueSet::of(&[technique]),
            serves: |_| true,
            yields_to_earlier: technique.is_classic() && technique.rating().0 >= FIXED_ORDER.0,
            last_resort: false,
            boards: if technique.is_classic() {
                Boards::All
            } else {
                Boards::Variant
            },
            search,
        }
    }

    const fn from(self, floor: Rating) -> Self {
        Self { floor, ..self }
    }

    /// It finds these techniques too.
    const fn and(self, others: &[T]) -> Self {
        Self {
            techniques: self.techniques.union(TechniqueSet::of(others)),
            ..self
        }
    }

    const fn only(self, serves: fn(Purpose) -> bool) -> Self {
        Self { serves, ..self }
    }

    /// To the scale, it and the rung before are one technique.
    const fn vying(self) -> Self {
        Self {
            yields_to_earlier: false,
            ..self
        }
    }

    const fn on(self, boards: Boards) -> Self {
        Self { boards, ..self }
    }

    const fn last_resort(self) -> Self {
        Self {
            last_resort: true,
            ..self
        }
    }
}
