//! One cell's digit and the signs on it.

use sudoku_lab::format::{Colours, Tints};
use sudoku_lab::puzzle::{Digit, DigitSet};

use crate::ui::{Colour, Face, Point, Rect, Style, Theme, Ui, point};

/// Below this many points a cell shows a dot in place of its digit.
const LEGIBLE_CELL: f32 = 8.0;

/// How one cell looks.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Tile {
    pub fill: Colour,
    pub digit: Option<Digit>,
    pub ink: Colour,
    pub bold: bool,
    /// The digit's size, 1 at rest.
    pub swell: f32,
    /// Backtracked: a line through the digit.
    pub struck: bool,
    /// Wrong: a flag in the corner.
    pub flagged: bool,
    /// Not the player's own, or not a guess: a dot in the corner.
    pub dotted: bool,
    /// Not confirmed: a line under the digit.
    pub underlined: bool,
    pub ring: Option<Colour>,
    pub corner: DigitSet,
    pub centre: DigitSet,
    /// Over the fill, side by side.
    pub paints: Colours,
    pub tints: Tints,
    /// So many pips along its foot.
    pub count: Option<usize>,
    /// So many seconds, on its lower edge.
    pub badge: Option<usize>,
    /// It has no part in what is being explained.
    pub dimmed: bool,
}

impl Tile {
    pub fn blank(theme: &Theme) -> Self {
        Self {
            fill: theme.card,
            digit: None,
            ink: theme.text,
            bold: false,
            swell: 1.0,
            struck: false,
            flagged: false,
            dotted: false,
            underlined: false,
            ring: None,
            corner: DigitSet::EMPTY,
            centre: DigitSet::EMPTY,
            paints: Colours::default(),
            tints: Tints::NONE,
            count: None,
            badge: None,
            dimmed: false,
        }
    }

    pub fn shows_notes(&self) -> bool {
        self.digit.is_none() && self.is_written()
    }

    pub fn is_written(&self) -> bool {
        self.digit.is_some() || !(self.corner | self.centre).is_empty()
    }
}

/// A digit as text, with no allocation.
pub fn numeral(digit: Digit) -> &'static str {
    &"123456789ABCDEFG"[digit.index()..=digit.index()]
}

impl Ui<'_> {
    /// One cell on its own, as in a legend.
    pub fn tile(&mut self, rect: Rect, tile: &Tile) {
        self.fill(rect, 3.0, tile.fill);
        self.tile_content(rect, tile, false);
    }

    /// All but its fill and its notes. With `has_sums` the top left corner is taken.
    pub(super) fn tile_content(&mut self, rect: Rect, tile: &Tile, has_sums: bool) {
        let side = rect.w;
        let stroke = (side / 30.0).max(1.3);
        match tile.digit {
            Some(_) if side < LEGIBLE_CELL => self.disc(rect.centre(), side * 0.28, tile.ink),
            Some(digit) => {
                let face = if tile.bold {
                    Face::Semibold
                } else {
                    Face::Regular
                };
                let size = (side * 0.58).max(side.min(16.0) * 0.8).round();
                self.stamp(
                    numeral(digit),
                    rect.centre(),
                    Style::new(face, size, tile.ink),
                    tile.swell,
                );
            }
            None => {}
        }
        if let Some(count) = tile.count {
            let pitch = side * 0.8 / count.max(7) as f32;
            for pip in
                Rect::around(rect.at(0.5, 0.88), pitch * count as f32, pitch).columns(count, 0.0)
            {
                self.fill(pip.inset(pitch * 0.2), 0.0, self.theme.muted.faded(0.7));
            }
        }
        if tile.struck {
            self.fill(rect.centred(side * 0.5, stroke), 0.0, tile.ink);
        }
        if tile.underlined {
            self.fill(
                Rect::around(rect.at(0.5, 0.83), side * 0.4, stroke),
                0.0,
                tile.ink,
            );
        }
        if tile.dotted {
            self.disc(
                if has_sums {
                    rect.at(0.8, 0.2)
                } else {
                    rect.at(0.15, 0.15)
                },
                (side * 0.05).max(1.5),
                tile.ink,
            );
        }
        if tile.flagged {
            let size = self.viewport.snap(side * 0.24);
            let corner = rect.at(1.0, 0.0);
            self.quad(
                [
                    corner - point(size, 0.0),
                    corner,
                    corner,
                    corner + point(0.0, size),
                ],
                tile.ink,
            );
        }
        if let Some(colour) = tile.ring {
            self.outline(rect, 0.0, (side / 22.0).max(1.5), colour);
        }
    }

    /// A small label that cannot be taken for a note. `cell` is the width of a cell.
    pub fn badge(&mut self, centre: Point, cell: f32, text: String) {
        let style = Style::new(
            Face::Semibold,
            (cell * 0.16).max(8.0).round(),
            self.theme.card,
        );
        let height = style.size + 4.0;
        self.fill(
            Rect::around(centre, (self.width(&text, style) + 4.0).max(height), height),
            height / 2.0,
            self.theme.muted,
        );
        self.stamp(text, centre, style, 1.0);
    }
}
