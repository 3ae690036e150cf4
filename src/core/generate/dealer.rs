//! From a draft to a puzzle: take away all that a solver of the level can do without.

use std::future::poll_fn;
use std::ops::RangeInclusive;
use std::sync::Arc;

use rand::SeedableRng;
use rand::seq::SliceRandom;

use super::basics::{Basics, Reach};
use super::draft::draft;
use super::graded::ratings;
use super::judge::Judge;
use super::sift::Sifter;
use super::{Graded, Kind, Order, Random, cages, fog};
use crate::logic::{Level, Rating, Technique};
use crate::puzzle::{Candidates, CellSet, Grid, Puzzle, Rule, Rules, Size};

/// How often a killer's cages are cut again before it is allowed givens.
const RECUTS: usize = 40;
/// About how many microseconds each such cut takes, without the solver.
const RECUT_COST: usize = 40;
/// How many attempts keep a killer's cages covering the board, where it has no lines or dots.
const TIDY_ATTEMPTS: usize = 12;
/// A mix keeps at least this many cages, lines or dots of each kind.
const FEWEST_MARKS: usize = 2;
/// A grid with nothing drawn on it is dug this many times before another is made.
const DIGS_PER_GRID: usize = 4;
/// About how many sweeps of the [`Basics`] it takes to judge a blank.
const SWEEPS: usize = 4;

/// Tries until it has a puzzle. It pauses after each slice of work.
pub(super) async fn deal(seed: u64, order: Order) -> Graded {
    if let Some(level) = order.level.filter(|_| order.is_classic()) {
        let mut sifter = Sifter::new(seed, level, order.symmetry);
        return poll_fn(|_| sifter.work()).await;
    }
    let (mut judge, mut random) = (Judge::new(), Random::seed_from_u64(seed));
    let (mut failures, mut fogged) = (0, 0);
    loop {
        let Some(puzzle) = draft(order, &mut judge, &mut random).await else {
            continue;
        };
        let is_drawn = !puzzle.rules().scopes().is_empty();
        for _ in 0..if is_drawn { 1 } else { DIGS_PER_GRID } {
            let attempt = Attempt {
                order,
                failures,
                judge: &mut judge,
                random: &mut random,
                solution: *puzzle.givens(),
                best: puzzle.clone(),
                rating: Rating::ZERO,
                is_rated: false,
            };
            let mut graded = attempt.run().await;
            if let Some(clear) = graded.take_if(|_| order.variant.has_fog()) {
                let (solution, hardest) = (puzzle.givens(), *ratings(clear.rating.level()).end());
                let puzzle = fog::cover(
                    &clear.puzzle,
                    solution,
                    hardest,
                    fogged,
                    &mut judge,
                    &mut random,
                )
                .await;
                graded = puzzle.map(|puzzle| Graded { puzzle, ..clear });
                fogged += 1;
            }
            if let Some(graded) = graded {
                return graded;
            }
            failures += 1;
        }
    }
}

struct Attempt<'a> {
    order: Order,
    /// How many attempts came before.
    failures: usize,
    judge: &'a mut Judge,
    random: &'a mut Random,
    solution: Grid,
    /// The barest puzzle so far that is not too hard.
    best: Puzzle,
    /// Its rating, or else that of a puzzle to which the [`Basics`] lead from it.
    rating: Rating,
    is_rated: bool,
}

impl Attempt<'_> {
    async fn run(mut self) -> Option<Graded> {
        let Order { size, variant, .. } = self.order;
        if variant.has(Kind::Killer) {
            self.fit_cages().await?;
        }
        if self.best.givens().is_full() {
            self.dig().await;
        }
        let givens = self.best.givens().filled().len();
        if variant.has(Kind::Killer) && givens > size.get() / 2 {
            return None;
        }
        self.thin().await?;
        let (easiest, hardest) = self.ratings().into_inner();
        if !self.is_rated && self.rating.max(Technique::Claiming.rating()) >= easiest {
            self.rating = self.judge.rate(&self.best, hardest).await.ok()?;
        }
        let (puzzle, rating) = (self.best, self.rating);
        (rating >= easiest).then_some(Graded { puzzle, rating })
    }

    fn ratings(&self) -> RangeInclusive<Rating> {
        (self.order.level).map_or(
            *ratings(Level::Easy).start()..=*ratings(Level::Hard).end(),
            ratings,
        )
    }

    /// Takes `puzzle`, which has one solution, as the best if it is not too hard. Or else says
    /// where it is.
    async fn offer(&mut self, puzzle: Puzzle) -> Result<(), CellSet> {
        self.rating = self.judge.rate(&puzzle, *self.ratings().end()).await?;
        (self.best, self.is_rated) = (puzzle, true);
        Ok(())
    }

    /// Takes `puzzle` if it will do. It is the best one less `mark`.
    async fn try_without(&mut self, puzzle: Puzzle, mark: &Rule) -> bool {
        let known = Candidates::of(puzzle.givens());
        let rival = (self.judge).has_rival_at(puzzle.rules(), known, &self.solution, mark.span());
        !rival.await && self.offer(puzzle).await.is_ok()
    }

    /// The best puzzle's regions, with these rules and givens.
    fn puzzle(&self, stated: Vec<Rule>, givens: Grid) -> Option<Puzzle> {
        let regions = self.best.rules().regions().iter().copied();
        Puzzle::new(Rules::new(self.order.size, regions, stated).ok()?, givens).ok()
    }

    /// Cuts cages again where a solver with no givens gets stuck, until one does not.
    async fn fit_cages(&mut self) -> Option<()> {
        let blank = Grid::empty(self.order.size);
        let mut stated = self.best.rules().stated().to_vec();
        let mut cells: Vec<_> = self.order.size.cells().iter().collect();
        for _ in 0..RECUTS {
            let puzzle = self.puzzle(stated.clone(), blank)?;
            cells.shuffle(self.random);
            self.judge.spend(RECUT_COST).await;
            let swappable = cages::swappable(puzzle.rules(), &self.solution);
            let mut doubt = cells.iter().copied().find(|&it| swappable.contains(it));
            if doubt.is_none() {
                doubt = (self.judge.first_in_doubt(&puzzle, &self.solution, &cells)).await;
            }
            let cell = match doubt {
                Some(cell) => cell,
                None => match self.offer(puzzle).await {
                    Ok(()) => return Some(()),
                    Err(stuck) => *cells.iter().find(|&&it| stuck.contains(it))?,
                },
            };
            stated = cages::recut(&self.solution, &stated, cell, self.order.level, self.random);
        }
        self.best = self.puzzle(stated, self.solution)?;
        Some(())
    }

    /// Blanks the givens, an orbit at a time in random order.
    async fn dig(&mut self) {
        let mut orbits: Vec<_> = self.order.symmetry.orbits(self.order.size).collect();
        orbits.shuffle(self.random);
        let rules = Arc::clone(self.best.rules());
        let (basics, fewest) = (Basics::new(&rules), self.fewest_givens());
        let mut filled = rules.size().cells();
        for orbit in orbits {
            let kept = filled - orbit;
            if kept.len() >= fewest && self.try_blanking(&basics, orbit).await {
                filled = kept;
            }
        }
    }

    /// Blanks `orbit`, if the puzzle can do without it. The cheapest tests come first.
    async fn try_blanking(&mut self, basics: &Basics<'_>, orbit: CellSet) -> bool {
        let mut givens = *self.best.givens();
        orbit.iter().for_each(|cell| givens[cell] = None);
        let Ok(dug) = Puzzle::new(Arc::clone(self.best.rules()), givens) else {
            return false;
        };
        let stuck = |reach| basics.stuck_before(dug.givens(), orbit, reach);
        self.judge.spend(SWEEPS * basics.sweep_cost()).await;
        let is_easy = self.order.level == Some(Level::Easy);
        let singles = if is_easy {
            Reach::HiddenSingles
        } else {
            Reach::Singles
        };
        if let Some(known) = stuck(singles) {
            let is_basic = self.basics_suffice();
            if !is_basic
                && (self
                    .judge
                    .has_rival_at(dug.rules(), known, &self.solution, orbit))
                .await
            {
                return false;
            }
            self.judge.spend(SWEEPS * basics.sweep_cost()).await;
            if is_easy || stuck(Reach::Claims).is_some() {
                return !is_basic && self.offer(dug).await.is_ok();
            }
        }
        (self.best, self.is_rated) = (dug, false);
        true
    }

    /// Whether to dig only what the basics can fill in again: they see every rule, and the level
    /// asks for no more, or has been reached.
    fn basics_suffice(&self) -> bool {
        let is_met = |level| level <= Level::Medium || level == self.rating.level();
        self.best.rules().scopes().is_empty() && self.order.level.is_some_and(is_met)
    }

    /// An easy puzzle keeps enough givens for a beginner to have several moves to choose from. Each
    /// rule stands in for some, and more go if the rules keep turning out not to be needed.
    fn fewest_givens(&self) -> usize {
        let percent_kept = |kind| match kind {
            Kind::Jigsaw | Kind::Diagonal => 85,
            Kind::Windoku | Kind::AntiKnight => 70,
            Kind::Thermo
            | Kind::Arrow
            | Kind::Renban
            | Kind::Whisper
            | Kind::RegionSum
            | Kind::Sandwich
            | Kind::LittleKiller => 60,
            Kind::Kropki | Kind::Xv | Kind::Quadruple => 35,
            Kind::Killer => 0,
        };
        let Order {
            size,
            variant,
            level,
            ..
        } = self.order;
        let plain = if size > Size::CLASSIC {
            size.area() / 2
        } else {
            size.area() * 4 / 9
        };
        let givens =
            (variant.kinds()).fold(plain, |givens, kind| givens * percent_kept(kind) / 100);
        if level == Some(Level::Easy) {
            givens.saturating_sub(self.failures)
        } else {
            0
        }
    }

    /// Takes cages, lines and dots away until every kind in the mix is needed.
    async fn thin(&mut self) -> Option<()> {
        let variant = self.order.variant;
        let is_tidy = self.failures < TIDY_ATTEMPTS
            && !variant.without(Kind::Killer).kinds().any(Kind::is_drawn);
        let mut marks = self.best.rules().stated().to_vec();
        marks.retain(|it| {
            !is_tidy && Kind::of(it).is_some_and(|it| it.is_drawn() && variant.has(it))
        });
        marks.shuffle(self.random);
        // Once a kind is needed it stays so, as the puzzle only loses clues.
        for kind in variant.kinds() {
            while !self.needs(kind).await {
                loop {
                    let mark =
                        marks.remove(marks.iter().position(|it| Kind::of(it) != Some(kind))?);
                    let mut stated = self.best.rules().stated().to_vec();
                    stated.retain(|rule| *rule != mark);
                    let alike = stated.iter().filter(|it| Kind::of(it) == Kind::of(&mark));
                    if alike.count() >= FEWEST_MARKS {
                        let thinner = self.puzzle(stated, *self.best.givens())?;
                        if self.try_without(thinner, &mark).await {
                            break;
                        }
                    }
                }
            }
        }
        Some(())
    }

    /// Whether the best puzzle has several solutions without `kind`.
    async fn needs(&mut self, kind: Kind) -> bool {
        let (size, rules, givens) = (self.order.size, self.best.rules(), *self.best.givens());
        // A jigsaw that was cut to suit its grid must not be solved by taking it for boxes.
        let fits_boxes = || Rules::plain(size).is_solved_by(&self.solution);
        let regions = match kind {
            Kind::Jigsaw if fits_boxes() => size.boxes().collect(),
            Kind::Jigsaw => Vec::new(),
            _ => rules.regions().to_vec(),
        };
        let mut stated = rules.stated().to_vec();
        stated.retain(|it| Kind::of(it) != Some(kind));
        let rules = match stated.is_empty() && size.boxes().eq(regions.iter().copied()) {
            true => Ok(Rules::plain(size)),
            false => Rules::new(size, regions, stated).map(Arc::new),
        };
        match rules.and_then(|rules| Puzzle::new(rules, givens)) {
            Ok(puzzle) => self.judge.has_rival(&puzzle, &self.solution).await,
            Err(_) => false,
        }
    }
}
