//! Finds where a grid lies among a sheet's margins and dividers, and so its size. A lane is a row or
//! a column, and a set of them is a bit for each.

use std::ops::Range;

use super::cells::{self, is_usual, likely_size};
use super::frame::{self, BAR};
use super::row::Row;
use super::token::{Token, highest};
use crate::format::pencil_marks::solutions;
use crate::format::read::draft::{Draft, Found};
use crate::format::read::error::ReadError;

use crate::message;
use crate::puzzle::Size;

pub const MAX_LANES: usize = u128::BITS as usize;
/// If a grid could lie in more places than this, its edges are unclear.
const MAX_PLACES: usize = 12;

/// What some rows hold if they have the shape of a grid, and otherwise why they have not.
pub type Fit = Result<Found, ReadError>;

/// Rows without their rules and labels.
#[derive(Clone)]
pub struct Sheet<'a> {
    pub line: u64,
    /// Each with the ink of the rule above it.
    pub rows: &'a [(&'a Row, usize)],
    pub columns: Range<usize>,
    /// The mark of its blanks. Any other, in a lane of its own, draws the frame.
    pub blank: &'a Token,
    /// Whether its rows may lack their last blanks, and whether each character is a column.
    pub is_trimmed: bool,
    pub is_aligned: bool,
}

/// A board's rows and columns.
type Place = (Size, u128, u128);

pub fn lanes(mut set: u128) -> impl Iterator<Item = usize> + Clone {
    std::iter::from_fn(move || {
        let lane = (set != 0).then(|| set.trailing_zeros() as usize)?;
        set &= set - 1;
        Some(lane)
    })
}

pub fn set_of(are_in: impl Iterator<Item = bool>) -> u128 {
    let bits = are_in.take(MAX_LANES).enumerate();
    bits.filter(|it| it.1).map(|it| 1 << it.0).sum()
}

impl<'a> Sheet<'a> {
    pub fn cells(&self, row: &'a Row) -> &'a [Token] {
        let end = row.width().min(self.columns.end);
        row.tokens.get(self.columns.start..end).unwrap_or_default()
    }

    fn each_row(&self) -> impl Iterator<Item = &'a [Token]> + Clone {
        self.rows.iter().map(|it| self.cells(it.0))
    }

    /// The rows and the columns that must be the board's.
    fn used(&self) -> (u128, u128) {
        let is_certain = |it: &Token| it.is_figure() || matches!(it, Token::Blank('.'));
        let rows = set_of(
            self.rows
                .iter()
                .map(|it| it.0.tokens.iter().any(is_certain)),
        );
        let used = |row: &[Token]| set_of(row.iter().map(|it| it.is_figure() || it == self.blank));
        (rows, self.each_row().fold(0, |set, row| set | used(row)))
    }

    /// Every place where a board could lie, from the largest.
    fn places(&self, (rows, columns): (u128, u128), top: usize) -> Vec<Place> {
        let (height, tokens) = (self.rows.len(), self.each_row().flatten());
        let widths = lanes(rows).map(|at| self.cells(self.rows[at].0).len());
        let (narrowest, widest) = (widths.clone().min(), widths.max().unwrap_or(0));
        let width = match self.is_trimmed {
            true if self.is_aligned => MAX_LANES,
            false if self.is_aligned => widest,
            true => height.clamp(widest, widest + 2),
            false => narrowest.unwrap_or(0),
        };
        // A row that has lost a cell must not borrow its frame.
        let is_longer = |row: &[Token]| row.iter().skip(width).any(|it| *it != Token::Empty);
        if lanes(rows).any(|at| is_longer(self.cells(self.rows[at].0))) {
            return Vec::new();
        }
        let walls = |row: &Row| set_of(row.walls.iter().map(|&it| it >= BAR));
        let bars = || self.rows.iter().fold(0, |set, it| set | walls(it.0)) >> self.columns.start;
        // A proper puzzle lacks one digit at most, so a larger grid must show its size by its extent.
        let span =
            |set: u128| MAX_LANES - (set.leading_zeros() + set.trailing_zeros()).min(128) as usize;
        let is_shown = |&side: &usize| match self.is_aligned {
            true => side == top || is_usual(side) && side <= top.max(3) + 1,
            false => {
                side <= span(rows).max(span(columns)).max(top.max(3) + 1)
                    || side == widest.min(height)
            }
        };
        let least = rows.count_ones().max(columns.count_ones()) as usize;
        // Where blanks have a mark, every column of the board has something in it.
        let is_marked = tokens.clone().filter(|it| *it == self.blank).count() > height;
        let most = if is_marked {
            columns.count_ones() as usize
        } else {
            width
        };
        let sides = (least..=most.min(height)).rev().filter(is_shown);
        let sizes = sides.filter_map(|it| likely_size(it, top));
        let mut places = Vec::new();
        for size in sizes.filter(|it| !cells::is_too_small(*it, tokens.clone())) {
            let down = choices(size, rows, height, None);
            for across in choices(size, columns, width, self.is_aligned.then(bars)) {
                places.extend(down.iter().map(|&down| (size, down, across)));
            }
        }
        // An unusual size needs its highest digit, and one stray number makes no grid larger.
        let is_usual = |it: &Place| is_usual(it.0.get());
        let has_stray = top > 9 && tokens.filter(|it| it.value() > Some(9)).count() == 1;
        if has_stray && places.iter().any(|it| it.0 == Size::CLASSIC) {
            places.retain(|it| it.0 == Size::CLASSIC);
        } else if places.iter().any(|it| is_usual(it) && it.0.get() >= top) {
            places.retain(|it| is_usual(it) || it.0.get() == top);
        }
        places
    }

    /// The grid, in the one place that is possible, or that gives one solution, or that its digits
    /// fill to the edges, or that takes up the whole sheet.
    pub fn locate(&self) -> Fit {
        let (line, top, used) = (self.line, highest(self.each_row().flatten()), self.used());
        let places = self.places(used, top);
        match places[..] {
            [] => return Err(self.misfit(top)),
            [only] => return Ok(self.grid(only)),
            _ => {}
        }
        let first = places.iter().take(MAX_PLACES);
        let sound = first.filter_map(|it| Some((it, self.grid(*it).ok().filter(Draft::is_sound)?)));
        let sound: Vec<_> = sound.collect();
        let is_proper =
            |it: &Draft| solutions(&it.entry.puzzle).is_some_and(|it| it.unique().is_some());
        let proper: Vec<_> = sound.iter().filter(|it| is_proper(&it.1)).collect();
        let tight = sound
            .iter()
            .find(|(it, _)| (it.1, it.2) == used && it.0.get() == top);
        let side = places[0].0.get();
        let is_whole = side == self.rows.len()
            && self.each_row().all(|it| it.len() <= side)
            && !self.is_aligned;
        let is_settled = proper.len() == 1 && places.len() <= MAX_PLACES;
        Ok(match if is_settled { Some(proper[0]) } else { tight } {
            Some((place, draft)) if !is_whole || **place != places[0] => {
                let mut draft = draft.clone();
                let guess = message!("guess-margins", line, size = place.0);
                draft.entry.warnings.push(guess);
                Ok(draft)
            }
            _ if is_whole => self.grid(places[0]),
            _ => Err(ReadError::new(line, message!("read-unclear-margins", line))),
        })
    }

    fn grid(&self, (size, down, across): Place) -> Found {
        let rows: Vec<_> = lanes(down).map(|at| self.rows[at]).collect();
        let columns: Vec<_> = lanes(across).map(|at| at + self.columns.start).collect();
        let mut tokens = Vec::with_capacity(size.area());
        for (row, _) in &rows {
            let token = |&at: &usize| row.tokens.get(at).unwrap_or(&Token::Empty);
            tokens.extend(columns.iter().map(token));
        }
        let draft = cells::draft(size, &tokens, |row| rows[row].0.line)?;
        let width = frame::box_width(&rows, &columns);
        let width = width.map_err(|cause| ReadError::refused(draft.line, cause))?;
        draft.into_grid().with_box_width(width)
    }

    /// Why it is no grid, in terms of the size that it comes nearest to.
    fn misfit(&self, top: usize) -> ReadError {
        let (line, count) = (self.line, self.rows.len());
        let mut widths: Vec<_> = self.each_row().map(<[_]>::len).collect();
        widths.sort_unstable();
        let width = widths.get(count / 2).copied().unwrap_or(0);
        let is_likely = |&side: &usize| is_usual(side) && side >= top.min(9) || side == top.max(4);
        let likeliest = if top > 12 && width > 13 { 16 } else { 9 };
        let size = [width, count].into_iter().find(is_likely);
        let size = size.unwrap_or(likeliest);
        // A row that was cut short or broken in two explains more than the count does.
        let odd = self.rows.iter().find(|it| self.cells(it.0).len() != size);
        let Some((row, _)) = odd.filter(|_| !self.is_trimmed || width > size) else {
            return ReadError::new(line, message!("read-row-count", line, count, size));
        };
        let (line, count) = (row.line, self.cells(row).len());
        let message = match self.rows.iter().filter(|it| it.0.line == line).count() {
            1 => message!("read-row-length", line, count, size),
            _ => message!("read-inner-row-length", line, count, size),
        };
        ReadError::new(line, message)
    }
}

/// The ways to choose a board's lanes among `length`, with all that are `used`: evenly spaced,
/// perhaps with more room between boxes. Fields are taken as close together as they can be.
/// Characters, which come with the lanes of their `bars`, may have any spacing.
fn choices(size: Size, used: u128, length: usize, bars: Option<u128>) -> Vec<u128> {
    let (side, (height, width)) = (size.get(), size.box_shape());
    if used.count_ones() as usize == side && bars.is_none() {
        return Vec::from_iter((used.unbounded_shr(length as u32) == 0).then_some(used));
    }
    let (first, mut fits) = (used.trailing_zeros() as usize, Vec::new());
    let (pitches, extras) = if bars.is_some() { (6, 4) } else { (2, 1) };
    for (pitch, extra) in (1..=pitches).flat_map(|pitch| (0..=extras).map(move |it| (pitch, it))) {
        for width in [width, height] {
            let lane = |n: usize| n * pitch + n / width * extra;
            let even: u128 = (0..side).map(|n| 1u128.unbounded_shl(lane(n) as u32)).sum();
            let boxed =
                |n: usize| ((2 << ((width - 1) * pitch)) - 1u128).unbounded_shl(lane(n) as u32);
            let insides = (0..side).step_by(width).fold(0, |set, n| set | boxed(n));
            let starts = 0..length
                .min(MAX_LANES)
                .saturating_sub(lane(side - 1))
                .min(first + 1);
            let is_clear = |start: &usize| insides << start & bars.unwrap_or(0) == 0;
            let sets = starts.filter(is_clear).map(|start| even << start);
            fits.extend(sets.filter(|set| set & used == used));
        }
        if bars.is_none() && !fits.is_empty() {
            break;
        }
    }
    // Characters whose first column is empty may be indented or not. Take them as not.
    if bars.is_some() && fits.iter().any(|set| set & 1 == 1) {
        fits.retain(|set| set & 1 == 1);
    }
    // Choices that differ only in their empty lanes are one.
    let reading = |set: &u128| set_of(lanes(*set).map(|at| used >> at & 1 == 1));
    fits.sort_by_key(reading);
    fits.dedup_by_key(|it| reading(it));
    fits
}
