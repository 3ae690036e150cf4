//! Solving steps as HoDoKu and forums write them, whose figures would pass for rows.

use super::{cells, record};
use crate::format::read::token::Token;

/// Whether `text` rules something out, as in `r1c3<>4`, or concludes, as in `=> r1c3=4`.
pub fn is_step(text: &str) -> bool {
    let is_figure = |c: char| c.is_ascii_digit();
    let concludes = |(_, rest): (_, &str)| rest.starts_with(is_figure);
    let rules_out = |(before, _): (&str, _)| before.trim_end_matches(is_figure).ends_with('c');
    // A row or a puzzle may have a step beside it, and JSON may have one in its words.
    text.contains('>')
        && !text.contains("{\"")
        && (text.split_once("=> r").is_some_and(concludes)
            || text.split_once("<>").is_some_and(rules_out))
        && cells::split(text)
            .is_none_or(|cells| cells.len() != 9 || cells.iter().any(Token::is_bad))
        && record::in_fields(0, text).is_empty()
}
