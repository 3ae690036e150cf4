//! Puzzles that need a chosen technique: try one after another, and follow the hints through each.

use std::task::{Poll, ready};

use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};

use super::shuffle::shuffled;
use super::sift::DIGGING_COST;
use super::{DealError, Generator, Kind, Order, Random, Symmetry, Variant, minimal};
use crate::budget::{Budget, finish};
use crate::logic::{Deduction, Family, Level, Options, Rater, Rating, Technique, Walker};
use crate::message;
use crate::puzzle::{Grid, Position, Puzzle, Size};

/// The search gives up after this many slices, which is about ten seconds' work.
const MAX_SLICES: u32 = 50_000;
/// About how many microseconds it takes to set out on a puzzle.
const SETUP_COST: usize = 20;

/// A puzzle whose explained solution uses a technique, and the first place where it does.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Practice {
    /// The position, whose [puzzle](Position::puzzle) has one solution.
    pub position: Position,
    /// The easiest step there. [`technique_steps`](crate::logic::technique_steps) has the other
    /// right answers.
    pub step: Deduction,
}

/// A resumable [`practice`]. The puzzle does not depend on how the work is spread out. Drop it to
/// cancel.
#[derive(Debug)]
pub struct Seeker {
    technique: Technique,
    /// What to deal, and whether its level was asked for.
    order: Result<(Order, bool), DealError>,
    stock: Vec<Grid>,
    random: Random,
    attempts: u32,
    slices: u32,
    stage: Stage,
}

#[derive(Debug)]
enum Stage {
    Choosing,
    Dealing(Box<Generator>),
    /// A puzzle from the stock may not be of the level that was asked for.
    Rating(Box<Rater>, Box<Puzzle>),
    Walking(Box<Trail>),
    Done(Result<Box<Practice>, DealError>),
}

#[derive(Debug)]
struct Trail {
    walker: Walker,
    position: Position,
    found: Option<Practice>,
}

impl Seeker {
    /// A search that has done no work yet. It is among classic puzzles with nothing much harder in
    /// them, or among those of the kind that the technique belongs to.
    pub fn new(seed: u64, technique: Technique) -> Self {
        let variant = home(technique).map_or(Variant::CLASSIC, Variant::from);
        let order = Order::new(Size::CLASSIC, variant, None);
        Self::start(
            seed,
            technique,
            order.map(|it| it.with_symmetry(Symmetry::None)),
        )
    }

    /// A search among puzzles to `order`. The stock serves only classic ones without symmetry.
    pub fn to_order(seed: u64, technique: Technique, order: Order) -> Self {
        Self::start(seed, technique, Ok(order))
    }

    fn start(seed: u64, technique: Technique, order: Result<Order, DealError>) -> Self {
        let order = order.and_then(|order| fitted(order, technique));
        let takes_stock = order
            .as_ref()
            .is_ok_and(|(it, _)| it.is_classic() && it.symmetry == Symmetry::None);
        Self {
            technique,
            order,
            stock: if takes_stock {
                stock(technique)
            } else {
                Vec::new()
            },
            random: Random::seed_from_u64(seed),
            attempts: 0,
            slices: 0,
            stage: Stage::Choosing,
        }
    }

    /// Works for up to about a millisecond. Once it has a result, it gives that every time.
    pub fn work(&mut self) -> Poll<Result<Practice, DealError>> {
        let ((order, is_graded), mut budget) = (self.order.clone()?, Budget::slice());
        self.slices = self.slices.saturating_add(1);
        loop {
            self.stage = match &mut self.stage {
                Stage::Done(result) => return Poll::Ready(result.clone().map(|it| *it)),
                _ if self.slices > MAX_SLICES => {
                    let technique = self.technique.name();
                    Stage::Done(Err(message!("practice-gave-up", technique).into()))
                }
                _ if budget.is_spent() => return Poll::Pending,
                Stage::Choosing => self.choose(order, is_graded, &mut budget),
                Stage::Dealing(generator) => {
                    budget.spend(usize::MAX);
                    Stage::walking(&ready!(generator.work())?.puzzle, Rating::MAX)
                }
                Stage::Rating(rater, puzzle) => match ready!(rater.advance(&mut budget)) {
                    Some(grade) if Some(grade.rating.level()) == order.level => {
                        Stage::walking(puzzle, Rating::MAX)
                    }
                    _ => Stage::Choosing,
                },
                Stage::Walking(trail) => ready!(trail.advance(self.technique, &mut budget))
                    .map_or(Stage::Choosing, |it| Stage::Done(Ok(Box::new(it)))),
            };
        }
    }

    fn choose(&mut self, order: Order, is_graded: bool, budget: &mut Budget) -> Stage {
        budget.spend(SETUP_COST);
        self.attempts += 1;
        // Ties between steps fall differently after a shuffle, so even the stock is checked.
        let is_stock_s_turn = !is_graded || self.attempts % 2 == 1;
        if let Some(stocked) = self
            .stock
            .choose(&mut self.random)
            .filter(|_| is_stock_s_turn)
        {
            let puzzle = shuffled(stocked, &mut self.random).into();
            if is_graded {
                return Stage::Rating(Box::new(Rater::up_to(&puzzle, Rating::MAX)), puzzle.into());
            }
            return Stage::walking(&puzzle, Rating::MAX);
        }
        let seed = self.random.random();
        if is_graded || !order.is_classic() {
            return Stage::Dealing(Box::new(Generator::new(seed, order)));
        }
        budget.spend(DIGGING_COST);
        Stage::walking(
            &minimal(seed, order.symmetry).into(),
            ceiling(self.technique),
        )
    }
}

impl Stage {
    fn walking(puzzle: &Puzzle, ceiling: Rating) -> Self {
        let position = Position::of(puzzle);
        let walker = Walker::up_to(&position, Options::default().with_unique(true), ceiling);
        Self::Walking(Box::new(Trail {
            walker,
            position,
            found: None,
        }))
    }
}

impl Trail {
    fn advance(&mut self, technique: Technique, budget: &mut Budget) -> Poll<Option<Practice>> {
        while let Some(step) = ready!(self.walker.advance(budget)) {
            budget.spend(1);
            if step.technique == technique && self.found.is_none() {
                let (position, step) = (self.position.clone(), step.clone());
                self.found = Some(Practice { position, step });
            }
            step.apply(&mut self.position);
        }
        Poll::Ready(
            self.found
                .take()
                .filter(|_| self.position.digits().is_full()),
        )
    }
}

impl Order {
    /// Fails if it is plain without a search that no puzzle to this order needs `technique`.
    pub fn check_for(self, technique: Technique) -> Result<(), DealError> {
        fitted(self, technique).map(|_| ())
    }
}

/// The hardest step that a puzzle for practising `technique` should have.
fn ceiling(technique: Technique) -> Rating {
    let slack = if technique.family() == Family::Forcing {
        15
    } else {
        5
    };
    Rating(technique.rating().tenths() + slack)
}

/// Puzzles whose explained solution uses `technique`, if that is too rare to search for.
fn stock(technique: Technique) -> Vec<Grid> {
    let lines = include_str!("stock.txt").lines();
    let own = lines.filter_map(|line| line.strip_prefix(technique.name())?.strip_prefix(' '));
    own.filter_map(|puzzle| puzzle.parse().ok()).collect()
}

/// The kind of puzzle that needs `technique`, if there is one and classic ones do not.
fn home(technique: Technique) -> Option<Kind> {
    use Technique as T;
    Some(match technique {
        T::ThermometerBounds => Kind::Thermo,
        T::ArrowSum | T::ArrowBounds => Kind::Arrow,
        T::DotPair | T::TwoPartners | T::BadNeighbour | T::NeededDigit => Kind::Kropki,
        T::Leftovers | T::DirectClaiming => Kind::Jigsaw,
        T::ClueLimits => Kind::Sandwich,
        T::SumLimits | T::RuleFit | T::HouseFit => Kind::Arrow,
        T::Parity => Kind::Kropki,
        T::CommonPeer | T::EqualCells => Kind::AntiKnight,
        _ if technique == T::LastCandidate || technique.family() == Family::Cages => Kind::Killer,
        _ => return None,
    })
}

/// The kind that `technique` is about, if that is laid on a classic board where none is asked for.
fn extra(technique: Technique) -> Option<Kind> {
    match technique {
        Technique::RenbanRange => Some(Kind::Renban),
        Technique::WhisperRange | Technique::HighAndLow => Some(Kind::Whisper),
        Technique::XvPair | Technique::UnmarkedPair => Some(Kind::Xv),
        _ => None,
    }
}

/// The order with a level that suits `technique` if it needs one, and whether it came with one.
fn fitted(order: Order, technique: Technique) -> Result<(Order, bool), DealError> {
    let (level, kind) = (technique.rating().level(), home(technique));
    let (name, extra) = (technique.name(), extra(technique));
    let laid = extra.filter(|&it| !order.variant.has(it));
    let order = Order {
        extra: laid,
        ..order
    };
    match kind {
        None if laid.is_some() && order.variant != Variant::CLASSIC => {
            Err(message!("practice-no-kind", technique = name))
        }
        None if extra.is_none() && !technique.is_classic() => {
            Err(message!("practice-never-dealt", technique = name))
        }
        Some(kind) if order.variant == Variant::CLASSIC => Err(message!(
            "practice-other-kind",
            technique = name,
            kind = kind.name()
        )),
        // Below master, a rating is no lower than the technique's. Hints can undercut a higher one.
        _ if order.level.is_some_and(|it| it < level.min(Level::Expert)) => Err(message!(
            "practice-other-level",
            technique = name,
            level = level.name()
        )),
        _ if order.level.is_some() || order.is_classic() => Ok((order, order.level.is_some())),
        _ => {
            let levels = order.variant.levels(order.size).iter().copied();
            let level = levels.rev().find(|&it| it <= level.max(Level::Medium));
            Ok((Order { level, ..order }, false))
        }
    }
    .map_err(DealError::from)
}

/// A fresh position in which `technique` is the step to find, in a puzzle that needs it. Rare
/// techniques come from a stock of puzzles, shuffled. It fails for a trial, which no puzzle
/// that can be dealt needs, or if a long search finds none.
pub fn practice(seed: u64, technique: Technique) -> Result<Practice, DealError> {
    let mut seeker = Seeker::new(seed, technique);
    finish(|| seeker.work())
}
