//! The `marks` of our own JSON, which say exactly what the player has written.

use super::item::Item;
use crate::format::{Colours, Ink, Marks, Sheet, Tints, read_links, words};
use crate::message;
use crate::puzzle::{Digit, DigitSet, Puzzle, Size};
use crate::text::Message;

/// Whether `item` is such marks, and not another program's member of the same name.
pub fn are_ours(item: &Item) -> bool {
    let is_cell = |cell: &Item| {
        cell.key
            .as_ref()
            .and_then(|key| words::cell(key, Size::MAX))
            .is_some()
    };
    item.key.as_deref() == Some("marks")
        && item
            .members()
            .iter()
            .any(|it| (is_cell(it) && it.is_object()) || (is_links(it) && it.text().is_some()))
}

pub fn read(item: &Item, puzzle: &Puzzle) -> Result<Sheet, Message> {
    let read_cell = |item: &Item| {
        let name = item.key.as_deref().unwrap_or_default();
        let cell = words::cell(name, puzzle.size()).ok_or_else(|| fault(name))?;
        let mut marks = marks(item.members(), puzzle.size())?;
        marks.digit.take_if(|_| puzzle.givens()[cell].is_some());
        Ok((cell, marks))
    };
    let cells = item.members().iter().filter(|it| !is_links(it));
    let mut sheet: Sheet = cells.map(read_cell).collect::<Result<_, Message>>()?;
    if let Some(links) = item.members().iter().find(|it| is_links(it)) {
        let text = links.text().unwrap_or("[");
        sheet.links = read_links(text, puzzle.size()).ok_or_else(|| fault(text))?;
    }
    Ok(sheet)
}

fn is_links(item: &Item) -> bool {
    item.key.as_deref() == Some("links")
}

fn fault(text: &str) -> Message {
    message!("marks-value", text = words::quoted(text))
}

/// Members that a later version may add are passed over.
fn marks(members: &[Item], size: Size) -> Result<Marks, Message> {
    let mut marks = Marks::default();
    for member in members {
        let text = member.text().unwrap_or("[");
        let digits = |size: Size| {
            let digits: Option<DigitSet> = text.chars().map(Digit::from_char).collect();
            let digits = digits.filter(|digits| digits.is_subset(size.digits()));
            digits.ok_or_else(|| fault(text))
        };
        match (member.key.as_deref().unwrap_or_default(), text) {
            ("digit", _) => marks.digit = Some(digits(size)?.single().ok_or_else(|| fault(text))?),
            ("ink", "player") => marks.ink = Ink::Player,
            ("ink", "draft") => marks.ink = Ink::Draft,
            ("ink", "hint") => marks.ink = Ink::Hint,
            ("ink", "solver") => marks.ink = Ink::Solver,
            ("ink", _) => return Err(fault(text)),
            ("corner", _) => marks.corner = digits(size)?,
            ("centre", _) => marks.centre = digits(size)?,
            // A claim strikes all that it does not list, which may be digits beyond the board's.
            ("struck", _) => marks.struck = digits(Size::MAX)?,
            ("colours", _) => marks.colours = Colours(digits(Size::MAX)?),
            ("tints", _) => marks.tints = Tints::read(text, size).ok_or_else(|| fault(text))?,
            ("listed", _) => marks.listed = text == "true",
            _ => {}
        }
    }
    Ok(marks)
}
