//! The game's words, which are in `text/`, and numbers and times as people write them.

use std::cell::RefCell;
use std::collections::HashMap;
use std::time::Duration;

use chrono::{Datelike, NaiveDate};
use sudoku_lab::logic::Level;
use sudoku_lab::text::Message;

use crate::language::catalogue;

/// The words of a message, which is given as to [`sudoku_lab::message`]: a `&'static str` if it has
/// no arguments, and otherwise a `String`.
macro_rules! say {
    ($id:literal $(,)?) => {
        $crate::wording::fixed(&sudoku_lab::message!($id))
    };
    ($($message:tt)+) => {
        $crate::wording::words(&sudoku_lab::message!($($message)+))
    };
}

pub fn words(message: &Message) -> String {
    catalogue().say(message)
}

/// The words of a message that is one of a few, such as a label. Each is made once, and kept.
pub fn fixed(message: &Message) -> &'static str {
    thread_local! {
        static KNOWN: RefCell<HashMap<(&'static str, Message), &'static str>> = RefCell::default();
    }
    KNOWN.with_borrow_mut(|known| {
        *known
            .entry((catalogue().code(), message.clone()))
            .or_insert_with(|| words(message).leak())
    })
}

/// `3,362`
pub fn grouped(number: u64) -> String {
    say!("word-number", number)
}

/// With the language's own point.
pub fn decimal(number: impl ToString) -> String {
    say!("word-decimal", number = number.to_string())
}

/// `622.6M`, for where all the digits would not fit.
pub fn abbreviated(number: u64) -> String {
    let powers = say!("word-powers")
        .split(' ')
        .filter_map(|it| 10_u64.checked_pow(it.parse().ok()?));
    let Some((place, unit)) = powers
        .enumerate()
        .filter(|it| number >= it.1.max(1_000_000))
        .last()
    else {
        return grouped(number);
    };
    let number = format!("{:.1}", number as f64 / unit as f64);
    match place {
        0 => say!("word-millions", number),
        1 => say!("word-billions", number),
        _ => say!("word-trillions", number),
    }
}

/// `4:07`, or `1:04:07` past an hour.
pub fn clock(time: Duration) -> String {
    let seconds = time.as_secs();
    match seconds / 3600 {
        0 => format!("{}:{:02}", seconds / 60, seconds % 60),
        hours => format!("{hours}:{:02}:{:02}", seconds / 60 % 60, seconds % 60),
    }
}

/// `Today`, `Yesterday` or `20 December 2026`
pub fn day(day: NaiveDate, today: NaiveDate) -> String {
    match (today - day).num_days() {
        0 => say!("word-today").to_owned(),
        1 => say!("word-yesterday").to_owned(),
        _ => date(day),
    }
}

/// `20 December 2026`
pub fn date(date: NaiveDate) -> String {
    say!(
        "word-date",
        year = date.year(),
        month = say!("today-month-name", month = date.month()),
        day = date.day()
    )
}

/// `Mon`
pub fn weekday(day: NaiveDate) -> String {
    say!("word-weekday", weekday = day.weekday().number_from_monday())
}

/// `⁴⁹`
pub fn raised(number: usize) -> String {
    let raise = |figure: u8| "⁰¹²³⁴⁵⁶⁷⁸⁹".chars().nth(usize::from(figure - b'0'));
    number.to_string().bytes().filter_map(raise).collect()
}

/// `2 min 12 s`: a length of time, to the precision that matters at its size.
pub fn span(seconds: f64) -> String {
    const HOUR: u64 = 3600;
    const DAY: u64 = 24 * HOUR;
    match seconds.ceil() as u64 {
        seconds @ ..60 => say!("word-seconds", seconds),
        s @ ..HOUR => say!("word-minutes", minutes = s / 60, seconds = s % 60),
        s if s < 2 * DAY => say!("word-hours", hours = s / HOUR, minutes = s / 60 % 60),
        s if s < 730 * DAY => say!("word-days", days = s / DAY),
        s => say!("word-years", years = s / DAY / 365),
    }
}

/// The level as a word within a sentence.
pub fn level_word(level: Level) -> &'static str {
    match level {
        Level::Easy => say!("common-easy"),
        Level::Medium => say!("common-medium"),
        Level::Hard => say!("common-hard"),
        Level::Expert => say!("common-expert"),
        Level::Master => say!("common-master"),
    }
}

/// Sentences as one paragraph.
pub fn paragraph(sentences: &[String]) -> String {
    sentences.join(say!("sentence-gap"))
}

/// A clause as a sentence of its own.
pub fn sentence(clause: Message) -> String {
    say!("word-sentence", clause)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn numbers_and_times_read_well() {
        assert_eq!(grouped(1_314_030_007), "1,314,030,007");
        assert_eq!(abbreviated(622_577_597), "622.6M");
        assert_eq!(clock(Duration::from_secs(247)), "4:07");
        assert_eq!(clock(Duration::from_secs(3600 + 7)), "1:00:07");
        assert_eq!(span(131.2), "2 min 12 s");
        assert_eq!(span(8_716_000.0), "100 days");
    }
}
