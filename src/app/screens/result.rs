//! A finished game's name, and its result to share.

use sudoku_lab::format::Entry;

use super::shared::{daily_name, level_title};
use crate::game::{Kind, Link, Record};
use crate::session::{Effect, Notice, Session};
use crate::wording::{clock, date};

pub fn name(record: &Record, entry: Option<&Entry>) -> String {
    let parts = match record.as_daily() {
        Some(daily) => [
            Some(say!("common-daily", day = date(daily.day))),
            Some(daily_name(daily)),
        ],
        None => {
            let kind = (record.kind != Kind::default() || record.level.is_none())
                .then(|| record.kind.title());
            [
                entry.and_then(|it| it.title.clone()).or(kind),
                record.level.map(|it| level_title(it).to_owned()),
            ]
        }
    };
    parts.into_iter().flatten().collect::<Vec<_>>().join(" · ")
}

/// Copies a win and a link to its puzzle. Neither has a digit of the solution.
/// `title` is what the game calls the puzzle, if its setter gave it no name.
pub fn share(record: &Record, entry: &Entry, title: Option<String>, session: &mut Session) {
    let mut named = entry.clone();
    named.title = title.or(named.title);
    let result = say!(
        "play-result",
        puzzle = name(record, Some(&named)),
        time = clock(record.time),
        wrong = record.wrong_attempts,
        hints = record.hints,
        watched = record.watched || record.head_start
    );
    let daily = record
        .as_daily()
        .map(|it| it.link_suffix())
        .unwrap_or_default();
    session.request(Effect::CopyLink {
        preface: format!("{}{result}\n", Link::SHARED),
        fragment: format!("{}{daily}", Link::to(entry, None)),
    });
    session.tell(Notice::info(
        say!("notice-copied"),
        say!("play-result-copied"),
    ));
}
