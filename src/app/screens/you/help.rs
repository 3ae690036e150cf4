//! How to play, the few keys that matter, and all the others for whoever asks.

use std::collections::BTreeSet;

use sudoku_lab::puzzle::Size;

use crate::input::{
    Action, Binding, HelpMessage, Intent, Keymap, Move, Page, PlayMessage, SECTIONS, Scope, Section,
};
use crate::screens::{Reply, Screen, Update};
use crate::session::Session;
use crate::ui::prelude::*;
use crate::wording::fixed;

#[derive(Default)]
pub struct Help {
    /// By their places in the table of keys.
    unfolded: BTreeSet<usize>,
}

fn how_to_play<'a>() -> View<'a> {
    let lessons = [
        (
            Icon::Grid,
            Hue::Blue,
            say!("help-aim"),
            say!("help-aim-how"),
        ),
        (
            Icon::Notes,
            Hue::Violet,
            say!("help-writing"),
            say!("help-writing-how"),
        ),
        (
            Icon::Hint,
            Hue::Amber,
            say!("help-stuck"),
            say!("help-stuck-how"),
        ),
        (
            Icon::Star,
            Hue::Green,
            say!("you-stars"),
            say!("help-stars-how"),
        ),
    ];
    let lesson = |(sign, hue, title, words): (_, _, &'a str, &'a str)| {
        card(column![
            row![icon(sign, Paint::Ink(hue)), text(title).bold().grow()],
            text(words).muted()
        ])
    };
    grid(2, each(lessons.map(lesson)))
        .each_at_least(280.0)
        .view()
}

fn key_line<'a>(name: &'a str, keys: Vec<String>) -> Option<View<'a>> {
    let has_keys = !keys.is_empty();
    let line = row![
        text(name).size(Type::Caption).grow(),
        each(keys.into_iter().map(keycap))
    ];
    has_keys.then(|| line.gap(Space::Tight).pad(Space::Small, Space::None))
}

fn key_list<'a>(lines: Vec<View<'a>>) -> View<'a> {
    grid(2, lines).each_at_least(320.0).view()
}

fn first_keys<'a>() -> View<'a> {
    let keymap = Keymap {
        scope: Scope::Play,
        size: Size::CLASSIC,
    };
    let line = |name, action: Action| key_line(name, Vec::from_iter(keymap.label(action)));
    let lines = [
        key_line(
            say!("keys-select-a-cell"),
            vec![say!("keys-arrows").to_owned()],
        ),
        key_line(
            say!("keys-corner-notes"),
            vec![format!("{}1–9", say!("keys-shift"))],
        ),
        line(say!("keys-erase"), PlayMessage::Move(Move::Erase).into()),
        line(say!("keys-undo"), PlayMessage::Undo.into()),
        line(say!("keys-hint"), PlayMessage::Hint.into()),
        line(
            say!("menu-reveal-a-cell"),
            PlayMessage::Move(Move::Reveal).into(),
        ),
        line(say!("keys-watch-it-solve"), PlayMessage::Watch.into()),
        line(say!("keys-back"), Intent::Back.into()),
    ];
    let find = Item::new(say!("find-title"), HelpMessage::Find)
        .remark(say!("help-find"))
        .badge(Icon::Search, Hue::Blue);
    let find = find.trail(row![keymap.label(Page::Find.into()).map(keycap)]);
    column![
        card(key_list(each(lines))).pad(Space::Small, Space::Large),
        find
    ]
    .view()
}

impl Help {
    fn fold<'a>(&self, index: usize, section: &Section) -> View<'a> {
        let is_open = self.unfolded.contains(&index);
        let sign = icon(if is_open { Icon::Up } else { Icon::Down }, Paint::Muted);
        let title = Item::new(fixed(&section.title), HelpMessage::Unfold(index))
            .trail(sign)
            .on(is_open);
        let line = |it: &Binding| key_line(fixed(&it.help), it.keys());
        let keys = is_open.then(|| {
            key_list(each(section.bindings.iter().map(line))).pad(Space::None, Space::Small)
        });
        column![title, keys].gap(Space::None).view()
    }
}

impl Update for Help {
    type Message = HelpMessage;

    fn update(&mut self, message: HelpMessage, _session: &mut Session) -> Reply {
        match message {
            HelpMessage::Unfold(index) if self.unfolded.contains(&index) => {
                self.unfolded.remove(&index)
            }
            HelpMessage::Unfold(index) => self.unfolded.insert(index),
            HelpMessage::Find => return Reply::Then(Page::Find.into()),
        };
        Reply::Done
    }
}

impl Screen for Help {
    fn view<'a>(&'a self, _session: &'a Session, _form: Form) -> Frame<'a> {
        let folds = column![each(
            SECTIONS
                .iter()
                .enumerate()
                .map(|(index, it)| self.fold(index, it))
        )];
        let folds = card(folds.gap(Space::None)).pad(Space::Small, Space::Small);
        let parts = column![
            how_to_play(),
            section(say!("help-first-keys"), first_keys()),
            section(say!("help-all-keys"), caption(say!("help-keyboard"))).with(folds),
        ];
        Frame::page(say!("menu-help")).scrolling(parts.gap(Space::Wide))
    }

    fn scope(&self) -> Scope {
        Scope::Place
    }

    fn page(&self) -> Option<Page> {
        Some(Page::Help)
    }
}
