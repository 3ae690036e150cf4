//! The order in which techniques are tried.

use std::task::Poll;

use super::board::Board;
use super::budget::Budget;
use super::families::forcing::{self, Tier};
use super::families::variants::{
    MOST_TERMS, arrows, bonds, cage_clash, cages, leftovers, lines, neighbours, shared_sight,
    totals,
};
use super::families::{
    als, chains, colouring, direct, fish, intersections, single_digit, singles, subsets,
    sue_de_coq, uniqueness, wings,
};
use super::steps::Steps;
use super::{Family, Rating, Technique as T};
use crate::puzzle::Digit;

/// One search, for one technique or a few that are found together.
pub struct Rung {
    /// No step that it finds rates lower, so it is skipped once a step as easy is in hand.
    pub floor: Rating,
    pub family: Family,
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
    /// Sets up a task.
    Sliced(fn(&Board, &mut Budget) -> Task),
    /// Asks the solver, and so has progress to report.
    Trial,
}

type FindDigit = fn(&Board, Digit, &mut Steps);

/// A long search. Each call does one small piece of it, and charges that to the budget.
pub type Task = Box<dyn FnMut(&Board, &mut Steps, &mut Budget) -> Poll<()> + Send + Sync>;

/// The task whose pieces are a visit to each item.
pub fn for_each<I: Iterator + Send + Sync + 'static>(
    mut items: I,
    mut visit: impl FnMut(I::Item, &Board, &mut Steps, &mut Budget) + Send + Sync + 'static,
) -> Task {
    Box::new(move |board, steps, budget| match items.next() {
        Some(item) => {
            visit(item, board, steps, budget);
            Poll::Pending
        }
        None => Poll::Ready(()),
    })
}

pub fn by_digit(board: &Board, cost: usize, find: FindDigit) -> Task {
    for_each(board.digits(), move |digit, board, steps, budget| {
        budget.spend(scaled(cost, board));
        find(board, digit, steps);
    })
}

/// What costs `cost` on a classic board costs on this one.
pub fn scaled(cost: usize, board: &Board) -> usize {
    if board.is_classic() {
        cost
    } else {
        ((cost + 1) * board.size().area() * board.houses().len()).div_ceil(1500)
    }
}

#[rustfmt::skip]
pub const RUNGS: &[Rung] = &[
    quick(T::FullHouse, 0, singles::full_house),
    quick(T::CageRemainder, 1, cages::remainder),
    quick(T::ArrowSum, 1, arrows::last_cell),
    quick(T::HiddenSingle, 1, singles::hidden_in_region),
    quick(T::DotPair, 1, bonds::marked),
    quick(T::LastCandidate, 0, singles::last_candidate),
    quick(T::ThermometerBounds, 1, lines::thermometers),
    quick(T::WhisperRange, 1, lines::whispers),
    quick(T::SingleCombination, 3, cages::combinations),
    quick(T::ArrowBounds, 1, arrows::bounds),
    quick(T::RenbanRange, 1, lines::renbans),
    quick(T::UnmarkedPair, 3, bonds::unmarked),
    quick(T::HiddenSingle, 1, singles::hidden_elsewhere).from(singles::IN_LINE),
    quick(T::CageDigit, 3, cages::needed_digit),
    sliced(T::CageCombinations, |board, _| cages::arrangements(board, 2..=2)),
    sliced(T::ArrowSum, |board, _| arrows::sums(board, 2..=2)).from(arrows::rating(2)),
    sliced(T::Innies, |board, _| totals::task(board, 1..=1)),
    // Before the direct patterns, which outrank it unless it is a beginner who asks.
    quick(T::NakedSingle, 1, singles::naked),
    quick(T::DirectPointing, 3, direct::pointing),
    quick(T::DirectClaiming, 3, direct::claiming),
    quick(T::DirectHiddenPair, 5, |board, steps| direct::hidden(board, 2, steps)),
    quick(T::NeededDigit, 4, shared_sight::needed_digit),
    quick(T::Leftovers, 8, leftovers::find),
    quick(T::DirectHiddenTriple, 6, |board, steps| direct::hidden(board, 3, steps)),
    quick(T::TwoPartners, 2, neighbours::two_partners),
    sliced(T::ArrowSum, |board, _| arrows::sums(board, 3..=3)).from(arrows::rating(3)),
    quick(T::Pointing, 2, intersections::pointing),
    quick(T::CommonPeer, 3, shared_sight::common_peer),
    sliced(T::Innies, |board, _| totals::task(board, 2..=2)).from(totals::rating(2, 1)),
    quick(T::Claiming, 2, intersections::claiming),
    quick(T::NakedPair, 4, |board, steps| subsets::naked(board, 2, steps)),
    sliced(T::CageCombinations, |board, _| cages::arrangements(board, 3..=MOST_TERMS)).from(cages::rating(3)),
    sliced(T::ArrowSum, |board, _| arrows::sums(board, 4..=MOST_TERMS)).from(arrows::rating(4)),
    quick(T::BadNeighbour, 15, neighbours::bad_neighbour),
    quick(T::XWing, 5, |board, steps| fish::plain(board, 2, steps)),
    quick(T::HiddenPair, 5, |board, steps| subsets::hidden(board, 2, steps)),
    sliced(T::Innies, |board, _| totals::task(board, 3..=3)).from(totals::rating(3, 1)),
    sliced(T::CageClash, |board, _| cage_clash::task(board)),
    quick(T::NakedTriple, 5, |board, steps| subsets::naked(board, 3, steps)),
    quick(T::Swordfish, 6, |board, steps| fish::plain(board, 3, steps)),
    quick(T::HiddenTriple, 6, |board, steps| subsets::hidden(board, 3, steps)),
    quick(T::RemotePair, 3, colouring::remote_pair),
    each_digit(T::Skyscraper, 5, |board, digit, steps| single_digit::find(board, digit, 2, steps)),
    quick(T::XyWing, 3, wings::xy),
    sliced(T::Innies, |board, _| totals::task(board, 4..=5)).from(totals::rating(4, 1)),
    each_digit(T::FinnedXWing, 3, |board, digit, steps| fish::finned(board, digit, 2, steps)),
    quick(T::XyzWing, 3, wings::xyz),
    quick(T::UniqueRectangle, 40, uniqueness::find),
    quick(T::NakedQuad, 6, |board, steps| subsets::naked(board, 4, steps)),
    quick(T::Jellyfish, 8, |board, steps| fish::plain(board, 4, steps)),
    quick(T::HiddenQuad, 8, |board, steps| subsets::hidden(board, 4, steps)),
    quick(T::SimpleColouring, 6, colouring::simple),
    each_digit(T::XChain, 10, |board, digit, steps| single_digit::find(board, digit, 3, steps)),
    quick(T::WWing, 4, wings::w),
    sliced(T::SueDeCoq, |board, _| sue_de_coq::task(board)),
    sliced(T::AlsXz, |board, budget| als::xz(board, 4..=4, budget)),
    quick(T::BugPlusOne, 1, uniqueness::bug::find),
    each_digit(T::FinnedSwordfish, 6, |board, digit, steps| fish::finned(board, digit, 3, steps)),
    each_digit(T::XChain, 14, |board, digit, steps| single_digit::find(board, digit, 4, steps)).from(single_digit::FOUR_LINKS),
    each_digit(T::FinnedJellyfish, 10, |board, digit, steps| fish::finned(board, digit, 4, steps)),
    sliced(T::AlsXz, |board, budget| als::xz(board, 5..=5, budget)).from(als::rating(5)),
    sliced(T::XyChain, |board, _| chains::task(board, chains::Kind::Xy)),
    sliced(T::XChain, |board, _| chains::task(board, chains::Kind::X)).from(chains::LONG_X),
    sliced(T::AlsXz, |board, budget| als::xz(board, 6..=6, budget)).from(als::rating(6)),
    sliced(T::Aic, |board, _| chains::task(board, chains::Kind::Mixed)),
    sliced(T::AlsXz, |board, budget| als::xz(board, 7..=16, budget)).from(als::rating(7)),
    sliced(T::AlsXyWing, als::xy_wing),
    sliced(T::ForcingChain, |board, _| forcing::task(board, Tier::OneDigit)).last_resort(),
    sliced(T::ForcingChain, |board, _| forcing::task(board, Tier::Static)).from(Tier::Static.floor()),
    sliced(T::ForcingChain, |board, _| forcing::task(board, Tier::Dynamic)).from(Tier::Dynamic.floor()),
    sliced(T::ForcingChain, |board, _| forcing::task(board, Tier::Patterns)).from(Tier::Patterns.floor()).last_resort().on(Boards::UpToNine),
    sliced(T::ForcingChain, |board, _| forcing::task(board, Tier::Nested)).from(Tier::Nested.floor()).last_resort().on(Boards::Classic),
    Rung::new(T::Trial, Search::Trial).last_resort().on(Boards::NotClassic),
];

const fn quick(technique: T, cost: usize, find: fn(&Board, &mut Steps)) -> Rung {
    Rung::new(technique, Search::Quick { cost, find })
}

const fn each_digit(technique: T, cost: usize, find: FindDigit) -> Rung {
    Rung::new(technique, Search::ByDigit { cost, find })
}

const fn sliced(technique: T, start: fn(&Board, &mut Budget) -> Task) -> Rung {
    Rung::new(technique, Search::Sliced(start))
}

impl Rung {
    const fn new(technique: T, search: Search) -> Self {
        Self {
            floor: technique.rating(),
            family: technique.family(),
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
