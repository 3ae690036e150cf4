//! A puzzle as one object of our own JSON.
//!
//! Version 0.1 knows `puzzle`, `title`, `progress` and `notes`, so a classic position has those,
//! and `marks` only where they fall short. A puzzle with rules is a link in `puzzle`, which that
//! version refuses; it would take any nested grid for a classic one.

use serde_json::Value;

use crate::format::text_board::{self, TextBoard};
use crate::format::words::json_string;
use crate::format::{Entry, Ink, Marks, Sheet, fpuzzles, pencil_marks, write_links};
use crate::puzzle::DigitSet;

fn classic_members(entry: &TextBoard) -> String {
    let mut members = format!("\"puzzle\":\"{}\"", entry.givens);
    add_text(&mut members, "title", &entry.title);
    if entry.progress != text_board::EMPTY {
        members += &format!(",\"progress\":\"{}\"", entry.progress);
    }
    if let Some(notes) = &entry.notes {
        let notes: Value = notes.iter().map(DigitSet::to_string).collect();
        members += &format!(",\"notes\":{notes}");
    }
    members
}

pub fn object(entry: &Entry) -> String {
    let classic = TextBoard::of(entry);
    let mut members = match &classic {
        Some(classic) => classic_members(classic),
        None => {
            let puzzle = match entry.puzzle.rules().is_plain() {
                true => entry.puzzle.givens().to_string(),
                false => fpuzzles::link::write(&Entry::new(entry.puzzle.clone())),
            };
            let mut members = format!("\"puzzle\":\"{puzzle}\"");
            add_text(&mut members, "title", &entry.title);
            members
        }
    };
    add_text(&mut members, "author", &entry.author);
    add_text(&mut members, "ruleset", &entry.ruleset);
    if entry.is_decorated {
        members += ",\"decorated\":true";
    }
    let says_all = |classic: TextBoard| {
        pencil_marks::puzzle(&classic).is_none() && Entry::from(classic).marks == entry.marks
    };
    if !entry.marks.is_empty() && !classic.is_some_and(says_all) {
        members += &format!(",\"marks\":{{{}}}", sheet(&entry.marks));
    }
    ["{", &members, "}"].concat()
}

fn add_text(members: &mut String, key: &str, text: &Option<String>) {
    if let Some(text) = text {
        *members += &format!(",\"{key}\":{}", json_string(text));
    }
}

fn sheet(sheet: &Sheet) -> String {
    let links =
        (!sheet.links.is_empty()).then(|| format!("\"links\":\"{}\"", write_links(&sheet.links)));
    let cells = sheet.iter();
    let cells = cells.map(|(cell, written)| format!("\"{cell:?}\":{{{}}}", marks(written)));
    cells.chain(links).collect::<Vec<_>>().join(",")
}

fn marks(marks: &Marks) -> String {
    let ink = match marks.ink {
        Ink::Player => "",
        Ink::Draft => "draft",
        Ink::Hint => "hint",
        Ink::Solver => "solver",
    };
    let digit = marks.digit.map(|digit| digit.to_string());
    let texts = [
        ("digit", digit.unwrap_or_default()),
        ("ink", ink.into()),
        ("corner", marks.corner.to_string()),
        ("centre", marks.centre.to_string()),
        ("struck", marks.struck.to_string()),
        ("colours", marks.colours.0.to_string()),
        ("tints", marks.tints.to_string()),
    ];
    let texts = texts.iter().filter(|(_, text)| !text.is_empty());
    let members = texts.map(|(key, text)| format!("\"{key}\":\"{text}\""));
    let listed = marks.listed.then(|| "\"listed\":true".into());
    members.chain(listed).collect::<Vec<_>>().join(",")
}
