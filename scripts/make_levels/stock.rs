//! The stock of puzzles for techniques that are too rare to wait for.

use std::collections::BTreeMap;
use std::error::Error;
use std::fmt::Write;

use rand::rngs::Xoshiro256PlusPlus;
use rand::seq::{IndexedRandom, IteratorRandom, SliceRandom};
use rand::{RngExt, SeedableRng};
use sudoku_lab::generate::{Symmetry, minimal};
use sudoku_lab::logic::Technique as T;
use sudoku_lab::logic::{Options, walk};
use sudoku_lab::solve::solve;
use sudoku_lab::{Grid, Position, Rules};

use crate::{FIRST_SEED, NOTICE};

/// Those that take a fresh search more than about a tenth of a second.
const RARE: &[T] = &[
    T::NakedQuad,
    T::HiddenQuad,
    T::Jellyfish,
    T::FinnedSwordfish,
    T::FinnedJellyfish,
    T::UniqueLoop,
    T::BugPlusOne,
    T::SimpleColouring,
    T::AlsXyWing,
    T::LockedTriple,
    T::FrankenFish,
    T::MutantFish,
    T::AvoidableRectangle,
    T::Bug,
    T::MultiColouring,
    T::Medusa,
    T::AlsChain,
    T::DeathBlossom,
    T::AlignedExclusion,
    T::Template,
];
const EACH: usize = 8;
/// Puzzles that share more givens than this count as one.
const MOST_SHARED: usize = 15;
const SEARCH_LIMIT: u64 = 2_000_000;

pub type Stock = BTreeMap<T, Vec<Grid>>;

/// The puzzles of `old` that still serve, and as many new ones as it takes. Any of `leads` that
/// needs a rare technique is a place to start.
pub fn replenished(old: &str, leads: &[Grid]) -> Result<Stock, Box<dyn Error>> {
    let mut shelves: Stock = RARE.iter().map(|&it| (it, Vec::new())).collect();
    // Every puzzle met that needs the technique. Its neighbours are far likelier to need it too.
    let mut met = shelves.clone();
    let mut known = Vec::new();
    for line in old.lines().filter(|line| !line.starts_with('#')) {
        let (technique, puzzle) = line.split_once(' ').ok_or("malformed stock")?;
        known.push((puzzle.parse()?, Some(technique.parse::<T>()?)));
    }
    known.extend(leads.iter().map(|&it| (it, None)));
    let mut known = known.into_iter();
    let mut rng = Xoshiro256PlusPlus::seed_from_u64(FIRST_SEED);
    for _ in 0..SEARCH_LIMIT {
        let short = shelves.iter().filter(|(_, shelf)| shelf.len() < EACH);
        let Some((wanted, _)) = short.choose(&mut rng) else {
            return Ok(shelves);
        };
        let (puzzle, own_shelf) = known.next().unwrap_or_else(|| {
            let recent = &met[wanted][met[wanted].len().saturating_sub(4)..];
            match recent.choose(&mut rng).filter(|_| rng.random_ratio(7, 8)) {
                Some(puzzle) => (neighbour(puzzle, &mut rng), None),
                None => (minimal(rng.random(), Symmetry::None), None),
            }
        });
        let steps = walk(
            &Position::of(&puzzle.into()),
            Options::default().with_unique(true),
        );
        // Forcing chains take long, both to find and to practise through.
        let steps: Vec<_> = steps
            .take_while(|it| it.technique != T::ForcingChain)
            .collect();
        let is_solved =
            steps.iter().map(|it| it.place.len()).sum::<usize>() + puzzle.filled().len() == 81;
        let hardest = steps.iter().map(|it| it.rating.tenths()).max();
        for (&technique, shelf) in &mut shelves {
            let own = steps.iter().filter(|it| it.technique == technique);
            let Some(own) = own.map(|it| it.rating.tenths()).max() else {
                continue;
            };
            let met = met.entry(technique).or_default();
            if !met.contains(&puzzle) {
                met.push(puzzle);
            }
            let is_like = |other: &Grid| {
                puzzle
                    .iter()
                    .filter(|&(cell, it)| other[cell] == Some(it))
                    .count()
                    > MOST_SHARED
            };
            if is_solved
                && hardest <= Some(own + 5)
                && shelf.len() < EACH
                && own_shelf.is_none_or(|it| it == technique)
                && !shelf.iter().any(is_like)
            {
                shelf.push(puzzle);
                eprintln!("{technique} {puzzle}");
            }
        }
    }
    Err("the stock is still short".into())
}

/// A minimal puzzle with a given taken out, and others put in to make up for it.
fn neighbour(puzzle: &Grid, rng: &mut Xoshiro256PlusPlus) -> Grid {
    let mut grid = *puzzle;
    for cell in puzzle.filled().iter().sample(rng, 1) {
        grid[cell] = None;
    }
    while solve(&grid).unique().is_none() {
        let mut fuller = grid;
        if let Some(cell) = grid.blanks().iter().choose(rng) {
            fuller[cell] = Rules::plain(grid.size())
                .fitting(&grid, cell)
                .iter()
                .choose(rng);
        }
        if solve(&fuller).any().is_some() {
            grid = fuller;
        }
    }
    let mut givens: Vec<_> = grid.filled().iter().collect();
    givens.shuffle(rng);
    for cell in givens {
        let given = grid[cell].take();
        if solve(&grid).unique().is_none() {
            grid[cell] = given;
        }
    }
    grid
}

pub fn text(stock: &Stock) -> Result<String, Box<dyn Error>> {
    let mut text = format!("# Puzzles whose explained solution uses a rare technique.\n{NOTICE}\n");
    for (technique, puzzles) in stock {
        for puzzle in puzzles {
            writeln!(text, "{technique} {puzzle}")?;
        }
    }
    Ok(text)
}
