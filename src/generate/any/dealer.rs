//! From a draft to a puzzle: take away all that a solver of the level can do without.

use std::future::poll_fn;
use std::ops::RangeInclusive;

use rand::SeedableRng;
use rand::seq::{IteratorRandom, SliceRandom};

use super::draft::draft;
use super::judge::Judge;
use super::{Graded, Kind, Order, Random, cages};
use crate::generate::{self, graded::ratings};
use crate::logic::{Level, Rating};
use crate::puzzle::{CellSet, Grid, Puzzle, Rule, Rules, Size};

/// How often a killer's cages are cut again before it is allowed givens.
const RECUTS: usize = 40;
/// How many attempts keep a killer's cages covering the board, where it has no lines or dots.
const TIDY_ATTEMPTS: usize = 12;
/// A mix keeps at least this many cages, lines or dots of each kind.
const FEWEST_MARKS: usize = 2;

/// Tries until it has a puzzle. It pauses after each slice of work.
pub(super) async fn deal(seed: u64, order: Order) -> Graded {
    if let Some(level) = order.level.filter(|_| order.is_classic()) {
        let mut generator = generate::Generator::new(seed, level, order.symmetry);
        let generate::Graded { puzzle, rating } = poll_fn(|_| generator.work()).await;
        let puzzle = puzzle.into();
        return Graded { puzzle, rating };
    }
    let (mut judge, mut random) = (Judge::new(), Random::seed_from_u64(seed));
    let mut failures = 0;
    loop {
        if let Some(puzzle) = draft(order, &mut judge, &mut random).await {
            let attempt = Attempt {
                order,
                failures,
                judge: &mut judge,
                random: &mut random,
                solution: *puzzle.givens(),
                best: Graded {
                    puzzle,
                    rating: Rating::ZERO,
                },
            };
            if let Some(graded) = attempt.run().await {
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
    best: Graded,
}

impl Attempt<'_> {
    async fn run(mut self) -> Option<Graded> {
        let Order { size, variant, .. } = self.order;
        if variant.has(Kind::Killer) {
            self.fit_cages().await?;
        }
        self.dig().await;
        let givens = self.best.puzzle.givens().filled().len();
        if variant.has(Kind::Killer) && givens > size.get() / 2 {
            return None;
        }
        self.thin().await?;
        self.ratings()
            .contains(&self.best.rating)
            .then_some(self.best)
    }

    fn ratings(&self) -> RangeInclusive<Rating> {
        (self.order.level).map_or(
            *ratings(Level::Easy).start()..=*ratings(Level::Hard).end(),
            ratings,
        )
    }

    /// Takes `puzzle` as the best if it is not too hard, or else says where it is.
    async fn offer(&mut self, puzzle: Puzzle) -> Result<(), CellSet> {
        let ceiling = *self.ratings().end();
        let rating = self.judge.rate(&puzzle, &self.solution, ceiling).await?;
        self.best = Graded { puzzle, rating };
        Ok(())
    }

    /// The best puzzle's regions, with these rules and givens.
    fn puzzle(&self, stated: Vec<Rule>, givens: Grid) -> Option<Puzzle> {
        let regions = self.best.puzzle.rules().regions().iter().copied();
        Puzzle::new(Rules::new(self.order.size, regions, stated).ok()?, givens).ok()
    }

    /// Cuts cages again where a solver with no givens gets stuck, until one does not.
    async fn fit_cages(&mut self) -> Option<()> {
        let blank = Grid::empty(self.order.size);
        let mut stated = self.best.puzzle.rules().stated().to_vec();
        for _ in 0..RECUTS {
            let Err(stuck) = self.offer(self.puzzle(stated.clone(), blank)?).await else {
                return Some(());
            };
            let cell = stuck.iter().choose(self.random)?;
            stated = cages::recut(&self.solution, &stated, cell, self.order.level, self.random);
        }
        self.best.puzzle = self.puzzle(stated, self.solution)?;
        Some(())
    }

    /// Blanks the givens, an orbit at a time in random order.
    async fn dig(&mut self) {
        let mut orbits: Vec<_> = self.order.symmetry.orbits_on(self.order.size).collect();
        orbits.shuffle(self.random);
        for orbit in orbits {
            let (puzzle, solution) = (&self.best.puzzle, &self.solution);
            let (filled, kept) = (puzzle.givens().filled(), puzzle.givens().filled() - orbit);
            if kept != filled && kept.len() >= self.fewest_givens() {
                let dug = puzzle.with_givens(|cell| solution[cell].filter(|_| kept.contains(cell)));
                let _ = self.offer(dug).await;
            }
        }
    }

    /// An easy puzzle keeps enough givens for a beginner to have several moves to choose from. Each
    /// rule stands in for some, and more go if the rules keep turning out not to be needed.
    fn fewest_givens(&self) -> usize {
        let percent_kept = |kind| match kind {
            Kind::Jigsaw | Kind::Diagonal => 85,
            Kind::Windoku | Kind::AntiKnight => 70,
            Kind::Thermo | Kind::Arrow => 60,
            Kind::Kropki => 35,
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
        let mut marks = self.best.puzzle.rules().stated().to_vec();
        marks.retain(|it| !is_tidy && Kind::of(it).is_some_and(Kind::is_drawn));
        marks.shuffle(self.random);
        // Once a kind is needed it stays so, as the puzzle only loses clues.
        for kind in variant.kinds() {
            while !self.needs(kind).await {
                loop {
                    let mark =
                        marks.remove(marks.iter().position(|it| Kind::of(it) != Some(kind))?);
                    let mut stated = self.best.puzzle.rules().stated().to_vec();
                    stated.retain(|rule| *rule != mark);
                    let alike = stated.iter().filter(|it| Kind::of(it) == Kind::of(&mark));
                    if alike.count() >= FEWEST_MARKS {
                        let thinner = self.puzzle(stated, *self.best.puzzle.givens())?;
                        if self.offer(thinner).await.is_ok() {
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
        let (rules, givens) = (self.best.puzzle.rules(), *self.best.puzzle.givens());
        // A jigsaw that was cut to suit its grid must not be solved by taking it for boxes.
        let fits_boxes = Rules::plain(rules.size()).is_solved_by(&self.solution);
        let regions = match kind {
            Kind::Jigsaw => rules.size().boxes().filter(|_| fits_boxes).collect(),
            _ => rules.regions().to_vec(),
        };
        let stated = rules
            .stated()
            .iter()
            .filter(|it| Kind::of(it) != Some(kind));
        let rules = Rules::new(rules.size(), regions, stated.cloned());
        match rules.and_then(|rules| Puzzle::new(rules, givens)) {
            Ok(puzzle) => self
                .judge
                .rival(&puzzle, &self.solution)
                .await
                .flatten()
                .is_some(),
            Err(_) => false,
        }
    }
}
