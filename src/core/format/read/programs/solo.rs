//! The game ids of Solo, from Simon Tatham's Puzzles: `3x3:2_5h6b…`.
//!
//! After the givens, a jigsaw has its regions, and a killer its cages and then their sums.

use crate::format::Entry;
use crate::format::read::draft::{Draft, Found};
use crate::format::read::error::Cause;
use crate::format::read::line::record;
use crate::puzzle::{Cage, Cell, CellSet, Diagonal, Digit, Grid, Puzzle, Rule, Rules, Size};

/// What stands before the colon.
struct Kind {
    box_height: usize,
    box_width: usize,
    is_jigsaw: bool,
    is_diagonal: bool,
    is_killer: bool,
}

/// The puzzle of the first id in `text`, which may be the end of a link to the game.
pub fn find(line: u64, text: &str) -> Option<Found> {
    let text = text.replace("%3A", ":").replace("%2C", ",");
    let mut ids = text
        .split([' ', '\t', '#', '"', '\''])
        .filter_map(|word| word.split_once(':'));
    ids.find_map(|(kind, cells)| {
        let kind = Kind::parse(kind)?;
        let is_symbol = |c: char| matches!(c, 'a'..='z' | '0'..='9' | '_' | ',');
        let is_id =
            cells.chars().all(is_symbol) && cells.contains(|c: char| c == '_' || c.is_alphabetic());
        if !is_id {
            return None;
        }
        let side = kind.box_height * kind.box_width;
        let cause = match Size::new(side).map(|size| puzzle(&kind, size, cells)) {
            Some(Some(puzzle)) => match Cause::clash(&puzzle) {
                Some(clash) => clash,
                None => return Some(Ok(Draft::general(line, Entry::new(puzzle)))),
            },
            // It may be a label, such as `9x9:`, before a line with `x` or `_` for its blanks.
            _ if cells.len() == 81 && record::is_attempt(cells) => return None,
            None if side > Size::MAX.get() => Cause::OtherSize(side),
            _ => Cause::Damaged("Solo"),
        };
        Some(Err(cause.at(line)))
    })
}

/// The number that `text` starts with, and the rest.
fn number(text: &str) -> Option<(u16, &str)> {
    let rest = text.trim_start_matches(|c: char| c.is_ascii_digit());
    Some((text[..text.len() - rest.len()].parse().ok()?, rest))
}

impl Kind {
    /// `2x3`, `3x3x`, `3x3k` or `9j`.
    fn parse(text: &str) -> Option<Self> {
        let (height, rest) = number(text)?;
        let (width, flags) = match rest.strip_prefix('x').and_then(number) {
            Some(width_and_flags) => width_and_flags,
            None if rest.contains('j') => (1, rest),
            None => return None,
        };
        let is_known = flags.chars().all(|flag| "jxk".contains(flag)) && height.max(width) < 100;
        is_known.then(|| Self {
            box_height: height.into(),
            box_width: width.into(),
            is_jigsaw: flags.contains('j') || width == 1,
            is_diagonal: flags.contains('x'),
            is_killer: flags.contains('k'),
        })
    }
}

fn puzzle(kind: &Kind, size: Size, text: &str) -> Option<Puzzle> {
    let mut parts = text.split(',');
    let mut givens = Grid::empty(size);
    for (cell, value) in values(parts.next()?, size)? {
        let digit = Digit::new(value.try_into().ok()?);
        givens[cell] = Some(digit.filter(|&digit| digit <= size.last_digit())?);
    }
    let regions = if kind.is_jigsaw {
        pieces(parts.next()?, size)?
    } else {
        let (height, width) = (kind.box_height, kind.box_width);
        let block =
            |at: usize| CellSet::block(at / height * height, at % height * width, height, width);
        (0..size.get()).map(block).collect()
    };
    let mut rules: Vec<Rule> = Vec::new();
    if kind.is_diagonal {
        rules.extend([Diagonal::Falling, Diagonal::Rising].map(Rule::from));
    }
    if kind.is_killer {
        let (cages, sums) = (pieces(parts.next()?, size)?, values(parts.next()?, size)?);
        let sum = |cage: CellSet| sums.iter().find(|it| cage.contains(it.0)).map(|it| it.1);
        rules.extend(
            cages
                .into_iter()
                .map(|cage| Rule::from(Cage::new(cage, sum(cage)))),
        );
    }
    let rules = Rules::new(size, regions, rules).ok();
    Puzzle::new(rules.filter(|_| parts.next().is_none())?, givens).ok()
}

/// The cells that hold a number. `a` to `z` are so many blanks, and `_` parts two numbers.
fn values(mut text: &str, size: Size) -> Option<Vec<(Cell, u16)>> {
    let (mut values, mut place) = (Vec::new(), 0);
    while let Some(&first) = text.as_bytes().first() {
        if first.is_ascii_digit() {
            let (value, rest) = number(text)?;
            values.push((size.nth_cell(place)?, value));
            (text, place) = (rest, place + 1);
        } else {
            (text, place) = (&text[1..], place + run_length(first));
        }
    }
    (place == size.area()).then_some(values)
}

fn run_length(symbol: u8) -> usize {
    usize::from(symbol.saturating_sub(b'a' - 1))
}

/// The pieces that walls cut the board into. The edges are taken across each row and then down each
/// column. A symbol is so many open edges and then a wall, but `z` is 25 and no wall.
fn pieces(text: &str, size: Size) -> Option<Vec<CellSet>> {
    let gaps = size.get() - 1;
    let cells_beside = |edge: usize| match (edge / gaps, edge % gaps) {
        (row, at) if row < size.get() => size.cell(row, at).zip(size.cell(row, at + 1)),
        (line, at) => size
            .cell(at, line - size.get())
            .zip(size.cell(at + 1, line - size.get())),
    };
    let mut pieces: Vec<_> = size.cells().iter().map(CellSet::only).collect();
    let mut edge = 0;
    for symbol in text.bytes() {
        for _ in 0..run_length(symbol).min(25) {
            let (one, other) = cells_beside(edge)?;
            let is_joined = |piece: &mut CellSet| piece.contains(one) || piece.contains(other);
            let joined = pieces.extract_if(.., is_joined).collect();
            pieces.push(joined);
            edge += 1;
        }
        edge += usize::from(symbol != b'z');
    }
    // A last wall, beyond the board, ends the list.
    (edge == 2 * size.get() * gaps + 1).then_some(pieces)
}
