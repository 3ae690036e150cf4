//! A puzzle as one object of our own JSON.
//!
//! A classic position has `progress` and `notes`, which other programs can use, and `marks` only
//! where they fall short. A puzzle with rules is a link in `puzzle`, so that no program that looks
//! there for a grid takes it for a classic one.

use crate::format::annotations::write_links;
use crate::format::entry::Entry;
use crate::format::fpuzzles;
use crate::format::json_object::Object;
use crate::format::marks::{Ink, Marks, Sheet};
use crate::format::text_board::{self, TextBoard};
use crate::puzzle::DigitSet;

pub fn object(entry: &Entry) -> String {
    let (mut object, classic) = (Object::default(), TextBoard::of(entry));
    let puzzle = match entry.puzzle.rules().is_bare() {
        true => entry.puzzle.givens().to_string(),
        false => fpuzzles::link::write(
            "fpuzzles",
            &fpuzzles::stored(&Entry::new(entry.puzzle.clone())),
        ),
    };
    object.add("puzzle", puzzle);
    object.add_some("title", entry.title.as_ref());
    if let Some(board) = &classic {
        let progress = Some(&board.progress).filter(|it| **it != text_board::EMPTY);
        object.add_some("progress", progress.map(ToString::to_string));
        object.add_some(
            "notes",
            board
                .notes
                .as_ref()
                .map(|it| it.each_ref().map(DigitSet::to_string).to_vec()),
        );
    }
    object.add_some("author", entry.author.as_ref());
    object.add_some("ruleset", entry.ruleset.as_ref());
    object.add_some("decorated", entry.is_decorated.then_some(true));
    let says_all = |board: TextBoard| {
        !board.is_pencil_mark_puzzle() && Entry::from(board).marks == entry.marks
    };
    if !entry.marks.is_empty() && !classic.is_some_and(says_all) {
        object.add("marks", sheet(&entry.marks));
    }
    object.to_string()
}

fn sheet(sheet: &Sheet) -> Object {
    let mut object = Object::default();
    for (cell, written) in sheet.iter() {
        object.add(format!("{cell:?}"), marks(written));
    }
    object.add_some(
        "links",
        (!sheet.links.is_empty()).then(|| write_links(&sheet.links)),
    );
    object
}

fn marks(marks: &Marks) -> Object {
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
    let mut object = Object::default();
    for (key, text) in texts {
        object.add_some(key, Some(text).filter(|it| !it.is_empty()));
    }
    object.add_some("listed", marks.listed.then_some(true));
    object
}
