//! The `marks` of our own JSON, which say exactly what the player has written.

use serde_json::{Map, Value};

use crate::format::annotations::{Tints, read_links};
use crate::format::marks::{Colours, Ink, Marks, Sheet};
use crate::format::words;
use crate::message;
use crate::puzzle::{Digit, DigitSet, Puzzle, Size};
use crate::text::Message;

/// The marks, or `None` if `value` is another program's member of the same name.
pub fn read(value: &Value, puzzle: &Puzzle) -> Option<Result<Sheet, Message>> {
    let is_ours = |(key, value): (&String, &Value)| {
        words::cell(key, Size::MAX).is_some() && value.is_object()
            || key == "links" && value.is_string()
    };
    let members = value.as_object().filter(|it| it.iter().any(is_ours))?;
    Some(sheet(members, puzzle))
}

fn sheet(members: &Map<String, Value>, puzzle: &Puzzle) -> Result<Sheet, Message> {
    let (mut sheet, size) = (Sheet::default(), puzzle.size());
    for (key, value) in members {
        if key == "links" {
            let links = value.as_str().and_then(|it| read_links(it, size));
            sheet.links = links.ok_or_else(|| fault(value))?;
            continue;
        }
        let cell = words::cell(key, size).ok_or_else(|| fault(&key.as_str().into()))?;
        for (key, value) in value.as_object().ok_or_else(|| fault(value))? {
            add(&mut sheet[cell], key, value, size).ok_or_else(|| fault(value))?;
        }
        let is_given = puzzle.givens()[cell].is_some() && puzzle.rules().lit().contains(cell);
        sheet[cell].digit.take_if(|_| is_given);
    }
    Ok(sheet)
}

fn fault(value: &Value) -> Message {
    let text = value
        .as_str()
        .map_or_else(|| value.to_string(), String::from);
    message!("marks-value", text = words::quoted(&text))
}

/// Members that a later version may add are passed over.
fn add(marks: &mut Marks, key: &str, value: &Value, size: Size) -> Option<()> {
    let digits = |size: Size| {
        let digits: Option<DigitSet> = value.as_str()?.chars().map(Digit::from_char).collect();
        digits.filter(|digits| digits.is_subset(size.digits()))
    };
    match (key, value.as_str()) {
        ("digit", _) => marks.digit = Some(digits(size)?.single()?),
        ("ink", Some("player")) => marks.ink = Ink::Player,
        ("ink", Some("draft")) => marks.ink = Ink::Draft,
        ("ink", Some("hint")) => marks.ink = Ink::Hint,
        ("ink", Some("solver")) => marks.ink = Ink::Solver,
        ("ink", _) => return None,
        ("corner", _) => marks.corner = digits(size)?,
        ("centre", _) => marks.centre = digits(size)?,
        // A claim strikes all that it does not list, which may be digits beyond the board's.
        ("struck", _) => marks.struck = digits(Size::MAX)?,
        ("colours", _) => marks.colours = Colours(digits(Size::MAX)?),
        ("tints", text) => marks.tints = Tints::read(text?, size)?,
        ("listed", _) => marks.listed = *value == true,
        _ => {}
    }
    Some(())
}
