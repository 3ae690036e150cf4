//! The starter packs, and the positions of each kind's lesson.

use std::error::Error;
use std::fmt::Write;

use sudoku_lab::format::{Entry, one_line};
use sudoku_lab::generate::{Graded, Kind, Order, deal, series_seed};
use sudoku_lab::levels::Pack;
use sudoku_lab::logic::{Level, Options, Technique, next_step, rate};
use sudoku_lab::puzzle::{Position, Size};

use crate::{FIRST_SEED, NOTICE};

const STARTER_SIZE: usize = 12;
/// The search for a position gives up after this many puzzles.
const SEARCH_LIMIT: usize = 2_000;

/// The pack's puzzles rated afresh, or new ones if it has none.
pub fn starter(pack: &Pack) -> Result<String, Box<dyn Error>> {
    let mut puzzles: Vec<_> = pack.puzzles.iter().map(|it| it.puzzle()).collect();
    if puzzles.is_empty() {
        puzzles.extend(dealt(pack)?.into_iter().map(|it| it.puzzle));
    }
    let mut text = format!(
        "# The {} starter pack, in rising order: puzzle, rating.\n\
         # These puzzles never change. `cargo run --release --example make_levels` rates them.\n",
        pack.name
    );
    for puzzle in puzzles {
        let grade = rate(&puzzle).ok_or("a starter has no unique solution")?;
        writeln!(text, "{puzzle} {}", grade.rating)?;
    }
    Ok(text)
}

/// As many of each level up to hard as the pack's size and variant reach.
fn dealt(pack: &Pack) -> Result<Vec<Graded>, Box<dyn Error>> {
    let mut levels = pack.variant.levels(pack.size).to_vec();
    levels.retain(|&level| level <= Level::Hard);
    let mut puzzles = Vec::new();
    for (number, &level) in (0..).zip(levels.iter().cycle().take(STARTER_SIZE)) {
        let order = Order::new(pack.size, pack.variant, Some(level))?;
        puzzles.push(deal(series_seed(FIRST_SEED, Some(level), number), order)?);
    }
    puzzles.sort_by_key(|it| (it.rating, it.puzzle.givens().blanks().len()));
    Ok(puzzles)
}

/// What each position of a kind's lesson is to need.
fn exercises(kind: Kind) -> &'static [Technique] {
    use Technique as T;
    match kind {
        Kind::Killer => &[
            T::CageRemainder,
            T::SingleCombination,
            T::CageDigit,
            T::Innies,
            T::Outies,
        ],
        Kind::Jigsaw => &[T::Leftovers; 3],
        Kind::Thermo => &[T::ThermometerBounds; 3],
        Kind::Arrow => &[T::ArrowBounds, T::ArrowBounds, T::ArrowSum],
        Kind::Kropki => &[T::DotPair, T::DotPair, T::TwoPartners],
        Kind::Diagonal | Kind::Windoku | Kind::AntiKnight => &[T::CommonPeer; 3],
        _ => &[],
    }
}

pub fn practice_positions() -> Result<String, Box<dyn Error>> {
    let mut text = format!("# Positions to practise each kind on, as JSON with marks.\n{NOTICE}\n");
    // Each position is from a puzzle of its own, and none from a starter.
    let mut seeds = FIRST_SEED..;
    for &kind in Kind::ALL {
        let order = Order::new(Size::CLASSIC, kind.into(), Some(Level::Medium))?;
        for &technique in exercises(kind) {
            let mut dealt = seeds
                .by_ref()
                .take(SEARCH_LIMIT)
                .flat_map(|seed| deal(seed, order));
            let position = dealt.find_map(|it| needing(technique, Position::of(&it.puzzle)));
            let position = position.ok_or(format!("no position needs {technique}"))?;
            writeln!(text, "{}", one_line(&marked(&position)))?;
        }
    }
    Ok(text)
}

/// The first position on the way from `position` whose easiest step is `technique`.
fn needing(technique: Technique, mut position: Position) -> Option<Position> {
    let options = Options::default().with_beginner_order(true);
    loop {
        match next_step(&position, options)? {
            step if step.technique == technique => return Some(position),
            step => step.apply(&mut position),
        }
    }
}

/// The entry whose marks lead to `position`.
fn marked(position: &Position) -> Entry {
    let mut entry = Entry::new(position.puzzle().clone());
    for cell in position.givens().blanks() {
        entry.marks[cell].digit = position.digits()[cell];
    }
    let unstruck = entry.position();
    for cell in position.digits().blanks() {
        entry.marks[cell].struck = unstruck.candidates(cell) - position.candidates(cell);
    }
    entry
}
