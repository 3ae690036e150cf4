//! The best thing that is true of a win.

use std::time::Duration;

use chrono::Datelike;

use crate::game::{Kind, Record};
use crate::session::Session;
use crate::wording::{clock, level_word};

pub fn praise(record: &Record, session: &Session) -> String {
    let Some(level) = record.level else {
        return say!("play-well-done").to_owned();
    };
    let wins = session.library.statistics().wins(record.kind, level);
    let others = Vec::from_iter(wins.filter(|it| it.id != record.id));
    let best = others
        .iter()
        .filter(|it| it.is_unaided())
        .map(|it| it.time)
        .min();
    let is_slower = |it: &Record| record.is_timed() && it.time > record.time;
    let slower = others.iter().filter(|it| is_slower(it)).count();
    let month = |day: chrono::NaiveDate| (day.year(), day.month());
    let is_recent =
        |it: &&&Record| month(session.time.day_of(it.ended_at)) == month(session.time.today);
    let recent = Vec::from_iter(others.iter().filter(is_recent));
    let level = level_word(level);
    let comparison = match best {
        Some(best) if record.is_unaided() && best >= record.time + Duration::from_secs(1) => {
            say!("play-new-best", level, margin = clock(best - record.time))
        }
        _ if others.is_empty() => say!("play-first-win", level),
        _ if record.is_unaided() && best.is_none_or(|it| it >= record.time) => {
            say!("play-your-best-time", level)
        }
        _ if !recent.is_empty()
            && slower < others.len()
            && recent.iter().all(|it| is_slower(it)) =>
        {
            say!("play-fastest-this-month", level)
        }
        _ if slower > 0 => say!("play-faster-than", level, slower, others = others.len()),
        _ => say!("play-another-win", level, count = others.len() + 1),
    };
    match record.kind == Kind::default() {
        true => comparison,
        false => say!("play-win-of-kind", kind = record.kind.title(), comparison),
    }
}
