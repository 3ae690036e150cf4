//! Fitting text to a width, for the window and the PDF alike.
//!
//! The caller measures: `ends` gives, for each character of a text, how far from the start it ends.

use std::borrow::Cow;

use unicode_linebreak::linebreaks;

/// How many bytes of `text` fit in `width`.
fn fitting(text: &str, width: f32, ends: impl Iterator<Item = f32>) -> usize {
    let mut characters = text.char_indices().zip(ends);
    let first_over = characters.find(|&(_, end)| end > width);
    first_over.map_or(text.len(), |((index, _), _)| index)
}

/// `text` in lines of at most `width`. They break where Unicode allows or, failing that, anywhere.
///
/// ```
/// let ends = |_| (1..).map(|count| count as f32);
/// assert_eq!(sudoku_lab::text::wrap("one two three", 7.0, ends), ["one two", "three"]);
/// ```
pub fn wrap<'t, I>(text: &'t str, width: f32, ends: impl Fn(&'t str) -> I) -> Vec<&'t str>
where
    I: Iterator<Item = f32>,
{
    let mut lines = Vec::new();
    for mut rest in text.lines() {
        loop {
            let first = rest.chars().next().map_or(0, char::len_utf8);
            let fits = fitting(rest, width, ends(rest)).max(first);
            if fits == rest.len() {
                lines.push(rest);
                break;
            }
            // Spaces may hang over the edge.
            let reach = rest.len() - rest[fits..].trim_start_matches(' ').len();
            let breaks = linebreaks(rest)
                .map(|it| it.0)
                .take_while(|&at| at <= reach);
            let (line, after) = rest.split_at(breaks.last().unwrap_or(fits));
            lines.push(line.trim_end());
            rest = after.trim_start();
            if rest.is_empty() {
                break;
            }
        }
    }
    lines
}

/// `text` or, if it is wider than `width`, as much as fits before an ellipsis.
pub fn shortened<'t, I>(text: &'t str, width: f32, ends: impl Fn(&'t str) -> I) -> Cow<'t, str>
where
    I: Iterator<Item = f32>,
{
    if fitting(text, width, ends(text)) == text.len() {
        return text.into();
    }
    let room = width - ends("…").next().unwrap_or(0.0);
    format!("{}…", text[..fitting(text, room, ends(text))].trim_end()).into()
}

#[cfg(test)]
mod tests {
    use super::*;

    fn ends(_: &str) -> impl Iterator<Item = f32> + use<> {
        (1..).map(|count| count as f32)
    }

    #[test]
    fn lines_break_between_words_and_long_words_anywhere() {
        assert_eq!(
            wrap("ab cd  \n\nefghijk l", 5.0, ends),
            ["ab cd", "", "efghi", "jk l"]
        );
        assert_eq!(wrap("ab", 0.0, ends), ["a", "b"]);
        assert_eq!(wrap("oui non\u{a0}!", 7.0, ends), ["oui", "non\u{a0}!"]);
    }

    #[test]
    fn no_japanese_line_starts_with_a_stop_or_ends_with_an_opening_bracket() {
        assert_eq!(wrap("数字です。次へ", 4.0, ends), ["数字で", "す。次へ"]);
        assert_eq!(wrap("次は「メモ」", 3.0, ends), ["次は", "「メ", "モ」"]);
    }

    #[test]
    fn what_is_too_long_ends_in_an_ellipsis() {
        assert_eq!(shortened("abc def", 7.0, ends), "abc def");
        assert_eq!(shortened("abc def", 5.0, ends), "abc…");
    }
}
