//! The rules in words, under each puzzle of a page.

use super::Font;
use super::canvas::{Canvas, Point, Type};
use super::slot::Slot;
use super::style::INK;
use super::typesetter::{Typesetter, largest_size};
use crate::format::Entry;
use crate::message;

/// From one line to the next, as a multiple of the font's size.
const LEADING: f32 = 1.25;
/// The space between the board and the first line, in lines.
const GAP: f32 = 0.4;
const SMALLEST_SIZE: f32 = 5.0;
/// Their shares of the room beyond which the type shrinks, and beyond which they are cut short.
const USUAL_SHARE: f32 = 0.4;
const LARGEST_SHARE: f32 = 0.5;

#[derive(Default)]
pub struct Statements {
    size: f32,
    /// The lines of each slot.
    lines: Vec<Vec<String>>,
}

impl Statements {
    /// Sets them within `width`, and within their share of the `room` that they have with a board.
    pub fn fit(setter: &Typesetter, slots: &[Slot], width: f32, room: f32, size: f32) -> Self {
        let set = |size: f32| {
            let each = |slot: &Slot| lines(setter, &slot.puzzle.entry, width / size);
            let lines = slots.iter().map(each).collect();
            Self { size, lines }
        };
        let fits = |size| set(size).height() <= USUAL_SHARE * room;
        let size = largest_size(SMALLEST_SIZE..=size, 0.5, fits);
        let mut fitted = set(size);
        let most = (LARGEST_SHARE * room / (LEADING * size) - GAP) as usize;
        for lines in fitted.lines.iter_mut().filter(|lines| lines.len() > most) {
            lines.truncate(most);
            lines[most - 1] = setter.fit(
                &format!("{} …", lines[most - 1]),
                Font::Regular,
                width / size,
            );
        }
        fitted
    }

    /// The room that the longest takes.
    pub fn height(&self) -> f32 {
        let lines = self.lines.iter().map(Vec::len).max();
        lines.map_or(0.0, |lines| (lines as f32 + GAP) * LEADING * self.size)
    }

    /// Draws those of one slot, from their top left corner.
    pub fn draw(&self, canvas: &mut Canvas, slot: usize, (left, top): Point) {
        if let Some(lines) = self.lines.get(slot) {
            let (font, size, colour) = (Font::Regular, self.size, INK);
            let start = |line: u16| (left, top + (f32::from(line) + GAP) * LEADING * size);
            canvas.texts(Type { font, size, colour }, (1..).map(start).zip(lines));
        }
    }
}

/// The rules in force, and then the setter's own words.
fn lines(setter: &Typesetter, entry: &Entry, width: f32) -> Vec<String> {
    let own = (entry.ruleset.as_deref()).map(|words| setter.say(message!("booklet-setter", words)));
    let rules = entry.puzzle.rules();
    // Those of a drawn puzzle would be only some of its rules.
    let stated = (!rules.is_drawn() || own.is_none())
        .then(|| setter.catalogue.say_each(&rules.statements()));
    let paragraphs = stated.into_iter().chain(own);
    paragraphs
        .flat_map(|text| setter.wrap(&text, Font::Regular, width))
        .collect()
}
