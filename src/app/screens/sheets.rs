//! Small sheets that only say something.

use sudoku_lab::text::Message;

use super::{Plain, Screen, names};
use crate::game::{Kind, Playable};
use crate::input::{Action, Intent, Page, PlayMessage};
use crate::session::{Notice, Session};
use crate::ui::prelude::*;
use crate::wording::words;

/// A sentence for each sort of rule in force.
pub fn statements(playable: &Playable) -> Vec<String> {
    playable
        .puzzle
        .rules()
        .statements()
        .iter()
        .map(words)
        .collect()
}

pub fn rules() -> Plain {
    Plain::sheet(rules_frame).of(Page::Rules)
}

fn rules_frame(session: &Session, _: Form) -> Frame<'_> {
    let playable = &session.round().playable;
    let own_words = playable
        .ruleset
        .as_deref()
        .map(|it| Notice::info(say!("rules-in-the-setters-words"), it));
    let rating = playable.rating.map(|it| {
        let takes = names::what_it_takes(it.level());
        Notice::info(
            names::grade(it),
            say!("rules-rating", takes, rating = it.to_string()),
        )
    });
    let checking = checking(playable);
    // Those of a drawn puzzle are only some of its rules, and the setter's words say all.
    let is_stated = checking.is_none() || own_words.is_none();
    let rules = is_stated.then(|| numbered(statements(playable).into_iter().map(text)));
    Frame::sheet(
        say!(
            "rules-rules",
            kind = Kind::of(playable.puzzle.rules()).title()
        ),
        520.0,
    )
    .subtitle(
        playable
            .author
            .as_deref()
            .map_or(String::new(), |author| say!("rules-set-by", author)),
    )
    .scrolling(
        column![
            rules,
            each(own_words.iter().chain(&checking).chain(&rating).map(remark))
        ]
        .gap(Space::Large),
    )
}

/// Words that had too little room.
pub fn reading(title: String, words: Vec<Notice>) -> Box<dyn Screen> {
    Box::new(Plain::sheet(move |_, _| {
        Frame::sheet(title.clone(), 520.0)
            .scrolling(column![each(words.iter().map(remark))].gap(Space::Large))
    }))
}

/// `caveat` is a likely reason, if its file gives one.
pub fn several_solutions(caveat: Option<Message>) -> Box<dyn Screen> {
    let reason = caveat.map_or(String::new(), |it| words(&it) + "\n");
    Box::new(Plain::question(
        say!("menu-puzzle-has-several-solutions"),
        reason + say!("menu-proper-sudoku-has-just"),
        say!("menu-play-anyway"),
        (say!("menu-check-the-givens"), PlayMessage::Edit.into()),
    ))
}

pub fn unwatchable() -> Plain {
    Plain::question(
        say!("drawn-unwatchable"),
        say!("drawn-unwatchable-why").to_owned(),
        say!("play-carry-on"),
        (say!("drawn-watch-another"), Page::Solver.into()),
    )
}

/// For a screen whose work is not kept.
pub fn leaving(leave: impl Into<Action>) -> Plain {
    Plain::question(
        say!("leave-title"),
        say!("leave-why").to_owned(),
        say!("leave-stay"),
        (say!("leave-anyway"), leave.into()),
    )
}

pub fn under_fog() -> Plain {
    Plain::question(
        say!("fog-watch"),
        say!("fog-watch-why").to_owned(),
        say!("play-carry-on"),
        (say!("fog-watch-anyway"), PlayMessage::WatchUnderFog.into()),
    )
}

/// How a drawn puzzle is checked.
pub fn checking(playable: &Playable) -> Option<Notice> {
    let (title, text) = match playable.is_unchecked() {
        true => (say!("drawn-unchecked"), say!("drawn-unchecked-how")),
        false => (say!("drawn-checked"), say!("drawn-checked-how")),
    };
    (playable.puzzle.rules().is_drawn()).then(|| Notice::info(title, text))
}

pub fn waiting() -> Box<dyn Screen> {
    Box::new(Plain::sheet(|session, _| {
        let wait = session.wait();
        Frame::sheet(wait.as_ref().map_or("", |it| it.title), 360.0)
            .scrolling(
                column![wait.map(|it| progress(it.progress, it.lasted))]
                    .pad(Space::None, Space::Small),
            )
            .foot(Button::new(say!("waiting-cancel"), Intent::Confirm))
    }))
}

/// Why an unchecked puzzle gets no hint.
pub fn no_solution() -> Notice {
    Notice::info(say!("drawn-unchecked"), say!("drawn-no-help"))
}
