//! Finds where a grid lies among a sheet's margins and dividers, and so its size.

use super::cells::{self, is_usual, likely_size};
use super::frame;
use super::lanes::{self, Lanes};
use super::row::Row;
use super::token::{Token, highest};
use crate::format::read::draft::{Draft, Found};
use crate::format::read::error::{ReadError, fault};
use crate::message;
use crate::puzzle::Size;

/// If a grid could lie in more places than this, its edges are unclear.
const MAX_PLACES: usize = 12;

/// What some rows hold if they have the shape of a grid, and otherwise why they have not.
pub type Fit = Result<Found, ReadError>;

/// A board's rows and columns.
type Place = (Size, Lanes, Lanes);

/// The cells of a row from its token at `start`, and the ink of the rule above it.
#[derive(Clone, Copy)]
pub struct Line<'a> {
    pub row: &'a Row,
    pub cells: &'a [Token],
    pub start: usize,
    pub rule: usize,
}

impl Line<'_> {
    pub fn without(mut self, first: usize, last: usize) -> Self {
        let kept = first..self.cells.len().saturating_sub(last);
        (self.cells, self.start) = (self.cells.get(kept).unwrap_or(&[]), self.start + first);
        self
    }
}

/// Rows without their rules and labels.
pub struct Sheet<'a> {
    pub line: u64,
    pub lines: &'a [Line<'a>],
    /// The mark of its blanks. Any other, in a lane of its own, draws the frame.
    pub blank: &'a Token,
}

impl Sheet<'_> {
    fn tokens(&self) -> impl Iterator<Item = &Token> {
        self.lines.iter().flat_map(|it| it.cells)
    }

    /// The grid, in the one place that is possible, or that gives one solution, or that its digits
    /// fill to the edges, or that takes up the whole sheet.
    pub fn locate(&self) -> Fit {
        let (line, top) = (self.line, highest(self.tokens()));
        let is_certain = |it: &Line| it.row.has_figures() || it.cells.contains(&Token::DOT);
        let is_used = |it: &Token| it.is_figure() || it == self.blank;
        let used = self.lines.iter().map(|it| lanes::of(it.cells, is_used));
        let rows = lanes::of(self.lines, is_certain);
        let columns = used.fold(0, |all, set| all | set);
        let places = self.places(rows, columns, top);
        let largest = match places[..] {
            [] => return Err(self.misfit(top)),
            [only] => return Ok(self.grid(only)),
            [largest, ..] => largest,
        };
        let side = largest.0.get();
        let is_whole = side == self.lines.len() && side == self.lines[0].cells.len();
        let grid = |&place: &Place| Some((place, self.grid(place).ok().filter(Draft::is_sound)?));
        let sound: Vec<_> = places.iter().take(MAX_PLACES).filter_map(grid).collect();

        // A spreadsheet saves the margins before a grid, but none after it.
        let last = (1 << side) - (1 << side.saturating_sub(top));
        let is_last = !is_whole || !is_usual(side) || rows == last && columns == last;
        let is_tight = |it: Place| (it.0.get(), it.1, it.2) == (top, rows, columns) && is_last;
        let chosen = match Vec::from_iter(sound.iter().filter(|it| it.1.is_proper()))[..] {
            [only] if places.len() <= MAX_PLACES => Some(only),
            _ => sound.iter().find(|it| is_tight(it.0)),
        };
        match chosen.filter(|it| !is_whole || it.0 != largest).cloned() {
            Some(((size, ..), mut draft)) => {
                let guess = message!("guess-margins", line, size);
                draft.entry.warnings.push(guess);
                Ok(Ok(draft))
            }
            None if is_whole => Ok(self.grid(largest)),
            None => Ok(Err(fault!("read-unclear-margins", line))),
        }
    }

    /// Every place where a board with these `rows` and `columns` could lie, from the largest.
    fn places(&self, rows: Lanes, columns: Lanes, top: usize) -> Vec<Place> {
        let height = self.lines.len();
        let mut certain = lanes::each(rows).map(|at| self.lines[at].cells);
        let width = certain.clone().map(<[_]>::len).min().unwrap_or(0);
        // Where blanks have a mark, every column of the board has something in it.
        let is_marked = self.tokens().filter(|it| *it == self.blank).count() > height;
        // A row that has lost a cell must not borrow its frame or its margin.
        let is_spare = |it: &Token| it.is_empty() && !is_marked;
        if !certain.all(|it| it[width..].iter().all(is_spare)) {
            return Vec::new();
        }
        // A proper puzzle lacks one digit at most, so a larger grid must show its size by its extent.
        let most = lanes::span(rows).max(lanes::span(columns)).max(top + 1);
        let most = (most..=16).find(|&it| is_usual(it)).unwrap_or(most);
        let is_shown = |&side: &usize| side <= most || side == width.min(height);

        let [down, across] = [rows, columns].map(|it| it.count_ones() as usize);
        let sides = down.max(across)..=height.min(if is_marked { across } else { width });
        let sides = sides.rev().filter(is_shown);
        let sizes = sides.filter_map(|it| likely_size(it, top));
        let mut places = Vec::new();
        for size in sizes.filter(|it| !cells::is_too_small(*it, self.tokens())) {
            for across in choices(size, columns, width) {
                let downs = choices(size, rows, height).into_iter();
                places.extend(downs.map(|down| (size, down, across)));
            }
        }
        // An unusual size needs its highest digit, and one stray number makes no grid larger.
        let is_likely = |it: &Place| is_usual(it.0.get()) && it.0.get() >= top;
        let has_stray = top > 9 && self.tokens().filter(|it| it.value() > Some(9)).count() == 1;
        if has_stray && places.iter().any(|it| it.0 == Size::CLASSIC) {
            places.retain(|it| it.0 == Size::CLASSIC);
        } else if places.iter().any(is_likely) {
            places.retain(|it| is_usual(it.0.get()) || it.0.get() == top);
        }
        places
    }

    fn grid(&self, (size, down, across): Place) -> Found {
        let lines: Vec<_> = lanes::each(down).map(|at| self.lines[at]).collect();
        let columns: Vec<_> = lanes::each(across).collect();
        let (mut tokens, mut walls) = (Vec::with_capacity(size.area()), Vec::new());
        for line in &lines {
            let token = |&at: &usize| line.cells.get(at).unwrap_or(&Token::Empty);
            tokens.extend(columns.iter().map(token));
            walls.push((line.row.walls.get(line.start..).unwrap_or(&[]), line.rule));
        }
        let draft = cells::draft(size, &tokens, |row| lines[row].row.line)?;
        let width = frame::box_width(&walls, &columns);
        let width = width.map_err(|cause| ReadError::refused(draft.line, cause))?;
        draft.into_grid().with_box_width(width)
    }

    /// Why it is no grid, in terms of the size that it comes nearest to.
    fn misfit(&self, top: usize) -> ReadError {
        let (line, count) = (self.line, self.lines.len());
        let mut widths: Vec<_> = self.lines.iter().map(|it| it.cells.len()).collect();
        widths.sort_unstable();
        let width = widths.get(count / 2).copied().unwrap_or(0);
        let is_likely = |&side: &usize| is_usual(side) && side >= top.min(9) || side == top.max(4);
        let size = [width, count].into_iter().find(is_likely);
        let size = size.unwrap_or(if top > 12 && width > 13 { 16 } else { 9 });
        // A row that was cut short or broken in two explains more than the count does.
        let Some(odd) = self.lines.iter().find(|it| it.cells.len() != size) else {
            return fault!("read-row-count", line, count, size);
        };
        let (line, count) = (odd.row.line, odd.cells.len());
        match self.lines.iter().filter(|it| it.row.line == line).count() {
            1 => fault!("read-row-length", line, count, size),
            _ => fault!("read-inner-row-length", line, count, size),
        }
    }
}

/// The ways to choose a board's lanes among `length`, with all that are `used`: side by side if
/// they can be, or else with dividers after each box or each cell.
fn choices(size: Size, used: Lanes, length: usize) -> Vec<Lanes> {
    let (side, (height, width)) = (size.get(), size.box_shape());
    let laid = |(extra, width)| lanes::laid(side, [1, extra, width], used, length);
    let dividers = [(1, width), (1, height), (1, 1), (2, width), (2, height)];
    let mut fits = [(0, side)].into_iter().chain(dividers).map(laid);
    fits.find(|it| !it.is_empty()).unwrap_or_default()
}
