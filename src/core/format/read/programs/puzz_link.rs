//! puzz.link and its mirrors: `p?sudoku/9/9/g8h632…`.

use super::link::Link;
use super::sites::damaged;
use crate::format::read::draft::{Draft, Reading};
use crate::format::words::quoted;
use crate::message;
use crate::puzzle::{Digit, Grid, Size};

pub fn in_link(link: &Link) -> Option<Reading> {
    let is_page = matches!(link.page.rsplit('/').next()?, "p" | "p.html");
    let query = link.parameters.first().filter(|_| is_page)?.0;
    let (kind, rest) = query.split_once('/')?;
    if !matches!(kind, "sudoku" | "sudoku_edit" | "sudoku_play") {
        return Some(Err(message!("read-other-puzzle", name = quoted(kind))));
    }
    let givens = givens(rest.trim_end_matches(['/', '.', ',']));
    Some(givens.map(Draft::new).ok_or_else(|| damaged("puzz.link")))
}

/// A hexadecimal figure is a given, as are two after `-`, and `g` to `z` are 1 to 20 blanks.
fn givens(text: &str) -> Option<Grid> {
    let [width, height, body] = text.split('/').collect::<Vec<_>>()[..] else {
        return None;
    };
    let size: Size = width.parse().ok().filter(|_| width == height)?;
    let (mut grid, mut place, mut symbols) = (Grid::empty(size), 0, body.chars());
    while let Some(symbol) = symbols.next() {
        let mut figure = || symbols.next()?.to_digit(16);
        let value = match symbol {
            '-' => figure()? * 16 + figure()?,
            _ => symbol.to_digit(36)?,
        };
        if symbol != '-' && value > 15 {
            place += value as usize - 15;
        } else {
            let digit = Digit::new(value as u8).filter(|it| *it <= size.last_digit())?;
            (grid[size.nth_cell(place)?], place) = (Some(digit), place + 1);
        }
    }
    (place == size.area()).then_some(grid)
}
