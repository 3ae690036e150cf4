//! The game ids of Solo, from Simon Tatham's Puzzles: `3x3:2_5h6b…`.
//!
//! After the givens, a jigsaw has its regions, and a killer its cages and then their sums.

use super::link::Link;
use super::sites::damaged;
use super::sudoku_pad::diagonals;
use crate::format::read::draft::{Draft, Reading};
use crate::format::read::regions;
use crate::message;
use crate::puzzle::{Cage, Cell, CellSet, Digit, Grid, Rule, Size};

/// An id may be the end of a link to the game. Before its colon stands `2x3`, `3x3x`, `3x3k` or `9j`.
pub fn in_link(link: &Link) -> Option<Reading> {
    let (kind, body) = link.word.rsplit('#').next()?.split_once(':')?;
    let (height, rest) = number(kind)?;
    let boxed = rest.strip_prefix('x').and_then(number);
    let (width, flags) = boxed.or(rest.contains('j').then_some((1, rest)))?;
    let is_symbol = |c: char| matches!(c, 'a'..='z' | '0'..='9' | '_' | ',');
    let has_runs = body.contains(|c: char| c == '_' || c.is_alphabetic());
    if !flags.chars().all(|it| "jxk".contains(it)) || !body.chars().all(is_symbol) || !has_runs {
        return None;
    }
    let side = usize::from(height) * usize::from(width);
    // It may be a label, such as `9x9:`, before a line with `x` or `_` for its blanks.
    let is_line = body.len() == 81 && !body.contains(|c: char| c.is_alphabetic() && c != 'x');
    match Size::new(side).and_then(|size| read(size, width.into(), flags, body)) {
        None if is_line => None,
        None if side > Size::MAX.get() => Some(Err(message!("fpuzzles-size", found = side))),
        reading => reading.or_else(|| Some(Err(damaged("Solo")))),
    }
}

/// The number that `text` starts with, and the rest.
fn number(text: &str) -> Option<(u16, &str)> {
    let rest = text.trim_start_matches(|c: char| c.is_ascii_digit());
    Some((text[..text.len() - rest.len()].parse().ok()?, rest))
}

fn read(size: Size, box_width: usize, flags: &str, body: &str) -> Option<Reading> {
    let (mut parts, mut givens) = (body.split(','), Grid::empty(size));
    for (cell, value) in values(parts.next()?, size)? {
        let digit = Digit::new(value.try_into().ok()?);
        givens[cell] = Some(digit.filter(|it| *it <= size.last_digit())?);
    }
    let regions = match flags.contains('j') || box_width == 1 {
        true => pieces(parts.next()?, size)?,
        false => regions::boxes(size, box_width),
    };
    let mut rules = Vec::from_iter(diagonals().into_iter().filter(|_| flags.contains('x')));
    if flags.contains('k') {
        let (cages, sums) = (pieces(parts.next()?, size)?, values(parts.next()?, size)?);
        let sum = |cage: CellSet| sums.iter().find(|it| cage.contains(it.0)).map(|it| it.1);
        rules.extend(cages.iter().map(|&it| Rule::from(Cage::new(it, sum(it)))));
    }
    let is_all = parts.next().is_none();
    is_all.then(|| Draft::new(givens).with_rules(Some(regions), rules))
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
    let edges = |symbol| {
        std::iter::repeat_n(true, run_length(symbol).min(25))
            .chain((symbol != b'z').then_some(false))
    };
    let (is_open, gaps): (Vec<_>, _) = (text.bytes().flat_map(edges).collect(), size.get() - 1);
    let edge = |one: Cell, other: Cell| match one.row() == other.row() {
        true => one.row() * gaps + one.column(),
        false => (size.get() + one.column()) * gaps + one.row(),
    };
    // A last wall, beyond the board, ends the list.
    (is_open.len() == 2 * size.get() * gaps + 1)
        .then(|| regions::pieces(size, |one, other| is_open[edge(one, other)]))
}
