//! Which lines of text name a puzzle, and which only stand near one.

use crate::format::words;

/// A longer line is a sentence.
const MAX_CHARS: usize = 100;

/// The title in a line of text, unless it is a sentence, markup, or the heads of columns.
pub fn of_text(text: &str) -> Option<String> {
    let text = text.trim_matches([' ', '\t', ',', ';', ':', '#', '=', '*', '|']);
    let text = match text.split_once(": ") {
        Some((key, name)) if matches!(key.to_lowercase().as_str(), "title" | "name") => name,
        _ => text,
    };
    let quoted = text.strip_prefix('"').and_then(|it| it.strip_suffix('"'));
    let text = quoted.filter(|inner| !inner.contains('"')).unwrap_or(text);
    let is_code = text.starts_with(['[', '{', '`', '\\', '!'])
        || text.contains(" = ")
        || text.ends_with(['[', '{']);
    let has_letters = text.contains(|c: char| c.is_alphanumeric() || c == '\u{fffd}');
    let is_title = text.chars().count() <= MAX_CHARS && has_letters;
    words::one_line(text).filter(|_| is_title && !is_code && !is_heads(text) && !is_chrome(text))
}

/// Whether `text` is what a forum or a chat shows around a post or a block of code.
fn is_chrome(text: &str) -> bool {
    const LABELS: &str = "||code|select all|select|copy|copy code|text|plaintext|quote|reply|share|top|\
        spoiler|hidden text|show|hide|expand|click to expand|tout sélectionner|alles auswählen|\
        seleccionar todo|";
    const OPENINGS: &str =
        "posts:|joined:|location:|posted:|last edited by |originally posted by |display posts from";
    let text = text.to_lowercase();
    let mut labels = text.split([':', '[', ']', '(', ')', '|', '.', '…']);
    let is_label = |it: &str| LABELS.contains(&["|", it.trim(), "|"].concat());
    labels.all(is_label)
        || text.len() > 8 && OPENINGS.split('|').any(|it| text.starts_with(it))
        || text.ends_with(" wrote")
        || text.ends_with(" said")
        || (text.contains("by ") && text.contains(" » "))
}

fn is_heads(text: &str) -> bool {
    let words = text.split([' ', ',', ';', '|']);
    words.filter(|word| matches!(word.len(), 1 | 2)).count() >= 9
        || text.contains('\t')
        || (text.contains([',', ';']) && !text.contains(' '))
}

/// The title in a comment above a puzzle. SudoCue's headers are comments that start with a
/// capital: `D` for the description, `A` for the author, and so on.
pub fn of_comment(comment: &str) -> Option<String> {
    const WORDS: [&str; 4] = ["Daily", "Day", "Diabolical", "Difficult"];
    let is_word = WORDS.iter().any(|word| comment.starts_with(word));
    if let Some(description) = comment.strip_prefix('D').filter(|_| !is_word) {
        return words::one_line(&words::with_plain_figures(description));
    }
    let value = comment.strip_prefix(['A', 'B', 'C', 'H', 'L', 'N', 'S', 'U']);
    let is_header = value
        .is_some_and(|value| !value.starts_with(char::is_lowercase) || value.starts_with("http"));
    of_text(comment).filter(|_| !is_header)
}

/// Whether `text`, among puzzles of one line each, looks like a heading and not a spoilt entry.
pub fn is_heading(text: &str) -> bool {
    text.starts_with(|c: char| !c.is_ascii_lowercase())
        || text.ends_with(':')
        || text.contains([',', ';', '\t', '='])
        || (text.ends_with(|c: char| c.is_ascii_digit()) && text.contains(' '))
}

/// Whether `text` is a caption that has only figures: a date, a time, or the grid's size.
pub fn is_figures(text: &str) -> bool {
    if !text.contains(['0', '-', '/', ':', 'x']) {
        return false;
    }
    let text = text.trim_matches([' ', ',', ';', '\t']);
    let first = text.split([' ', ',', ';', '\t']).next().unwrap_or_default();
    let is_time = matches!(text.as_bytes(), [b'0'..=b'2', _, b':', b'0'..=b'5', _]);
    let is_square =
        |(a, b): (&str, &str)| a.trim() == b.trim() && matches!(a.trim().parse(), Ok(4..=25u8));
    is_time || text.split_once('x').is_some_and(is_square) || is_date(first)
}

/// `2026-03-14`, `20260314`, `14.03.2026` or `3/14/26`.
fn is_date(word: &str) -> bool {
    let parts: Vec<_> = match word.len() == 8 && word.bytes().all(|byte| byte.is_ascii_digit()) {
        true => vec![&word[..4], &word[4..6], &word[6..]],
        false => word.split(['-', '.', '/']).collect(),
    };
    let is_day = |part: &str| part.len() <= 2 && matches!(part.parse(), Ok(1..=31u8));
    let is_year = |part: &str| matches!((part.len(), part.parse()), (4, Ok(1900..2040u16)));
    let is_date = match parts[..] {
        [year, month, day] if is_year(year) => is_day(month) && is_day(day),
        [day, month, year] => {
            is_day(day) && is_day(month) && (is_year(year) || (word.len() == 8 && is_day(year)))
        }
        _ => false,
    };
    // With dots and no zero, as in `3.14.1985`, it is as good a row.
    is_date && (!word.contains('.') || word.contains('0'))
}

/// Whether `text` is a solving step, which rules something out (`r1c3<>4`) or concludes (`=> r1c3=4`).
pub fn is_step(text: &str) -> bool {
    let is_figure = |c: char| c.is_ascii_digit();
    let concludes = |it: (_, &str)| it.1.starts_with(is_figure);
    let rules_out = |it: (&str, _)| it.0.trim_end_matches(is_figure).ends_with('c');
    text.split_once("=> r").is_some_and(concludes) || text.split_once("<>").is_some_and(rules_out)
}
