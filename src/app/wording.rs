//! Numbers and times as people write them.

use std::time::Duration;

use chrono::NaiveDate;

/// `3,362`
pub fn grouped(number: u64) -> String {
    match number {
        ..1000 => number.to_string(),
        _ => format!("{},{:03}", grouped(number / 1000), number % 1000),
    }
}

/// `622.6M`, for where all the digits would not fit.
pub fn abbreviated(number: u64) -> String {
    let units = [(1e12, 'T'), (1e9, 'B'), (1e6, 'M')];
    match units.into_iter().find(|&(size, _)| number as f64 >= size) {
        Some((size, letter)) => format!("{:.1}{letter}", number as f64 / size),
        None => grouped(number),
    }
}

/// `1 hint`, `2 hints`
pub fn counted(number: impl TryInto<u64>, noun: &str) -> String {
    let number = number.try_into().unwrap_or_default();
    format!(
        "{} {noun}{}",
        grouped(number),
        if number == 1 { "" } else { "s" }
    )
}

/// `4:07`, or `1:04:07` past an hour.
pub fn clock(time: Duration) -> String {
    let seconds = time.as_secs();
    match seconds / 3600 {
        0 => format!("{}:{:02}", seconds / 60, seconds % 60),
        hours => format!("{hours}:{:02}:{:02}", seconds / 60 % 60, seconds % 60),
    }
}

/// `Today`, `Yesterday` or `2026-12-20`
pub fn day(day: NaiveDate, today: NaiveDate) -> String {
    match (today - day).num_days() {
        0 => "Today".to_owned(),
        1 => "Yesterday".to_owned(),
        _ => day.to_string(),
    }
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
        s @ ..60 => format!("{s} s"),
        s @ ..HOUR => format!("{} min {} s", s / 60, s % 60),
        s if s < 2 * DAY => format!("{} h {} min", s / HOUR, s / 60 % 60),
        s if s < 730 * DAY => format!("{} days", s / DAY),
        s => format!("{} years", grouped(s / DAY / 365)),
    }
}

/// The text with its first letter in upper case.
pub fn capitalised(text: &str) -> String {
    let mut letters = text.chars();
    letters
        .next()
        .into_iter()
        .flat_map(char::to_uppercase)
        .chain(letters)
        .collect()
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
