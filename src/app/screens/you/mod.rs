//! The player's own place: how it is going, and the way to the settings and to help.

mod backup;
mod help;
mod history;
mod settings;
mod statistics;
mod times;

use std::time::Duration;

use super::Plain;
use super::puzzles::streak_card;
use crate::game::Record;
use crate::input::{Page, Place};
use crate::session::Session;
use crate::ui::prelude::*;
use crate::wording::{clock, grouped};

pub use backup::backup;
pub use help::Help;
pub use history::History;
pub use settings::SettingsPage;
pub use statistics::StatisticsPage;

pub fn hub() -> Plain {
    Plain::page(Page::Place(Place::You), |session, _| {
        let pages = [
            (
                Page::Statistics,
                Icon::Chart,
                Hue::Blue,
                say!("statistics-statistics"),
                say!("you-statistics"),
            ),
            (
                Page::History,
                Icon::History,
                Hue::Amber,
                say!("history-title"),
                say!("you-history"),
            ),
            (
                Page::Settings,
                Icon::Settings,
                Hue::Violet,
                say!("settings-settings"),
                say!("you-settings"),
            ),
            (
                Page::Backup,
                Icon::Archive,
                Hue::Teal,
                say!("backup-title"),
                say!("you-backup"),
            ),
            (
                Page::Help,
                Icon::Help,
                Hue::Green,
                say!("menu-help"),
                say!("you-help"),
            ),
        ];
        let pages = pages.map(|(page, sign, hue, name, remark)| {
            Item::new(name, page).remark(remark).badge(sign, hue)
        });
        let standing = even(vec![streak_card(session), totals(session)]).each_at_least(320.0);
        let parts = column![standing, grid(2, each(pages)).each_at_least(320.0)];
        Frame::page(say!("place-you")).scrolling(parts.gap(Space::Large))
    })
}

fn totals<'a>(session: &Session) -> View<'a> {
    let wins = || {
        session
            .library
            .statistics()
            .finished()
            .filter(|it| it.is_won())
    };
    let time = wins().fold(Duration::ZERO, |sum, it| sum.saturating_add(it.time));
    let totals = [
        Figure::new(say!("statistics-won"), grouped(wins().count() as u64)),
        Figure::new(
            say!("you-stars"),
            grouped(wins().map(Record::stars).sum::<usize>() as u64),
        ),
        Figure::new(say!("you-time"), clock(time)),
    ];
    let content = match wins().next() {
        Some(_) => figures(totals, Type::Title),
        None => text(say!("you-no-wins")).muted().view(),
    };
    card(column![label(say!("you-wins")).bold(), content])
}
