//! Brings the many look-alike characters down to ASCII, and finds where comments start.

use std::borrow::Cow;

/// `text` with ASCII for wide digits, box drawing, typographic marks and the like, one character
/// for one so that columns stay aligned. Invisible characters and terminal colours are dropped.
pub fn to_ascii(text: &str) -> Cow<'_, str> {
    if text.bytes().all(|byte| matches!(byte, b' '..=b'~' | b'\t')) {
        return text.into();
    }
    let mut plain = String::with_capacity(text.len());
    let mut characters = text.chars();
    while let Some(character) = characters.next() {
        match character {
            '\x1b' => drop(characters.find(char::is_ascii_alphabetic)),
            '\x1a' | '\u{ad}' | '\u{200b}'..='\u{200f}' | '\u{202a}'..='\u{202e}' => {}
            '\u{2060}' | '\u{20e3}' | '\u{fe0f}' | '\u{feff}' => {}
            // Word processors make this of three dots.
            '…' => plain.push_str("..."),
            _ => plain.push(look_alike(character)),
        }
    }
    plain.into()
}

fn look_alike(character: char) -> char {
    let shifted = |from: char, to: u8| char::from(to + (character as u32 - from as u32) as u8);
    match character {
        '！'..='～' => shifted('！', b'!'),
        '٠'..='٩' => shifted('٠', b'0'),
        '۰'..='۹' => shifted('۰', b'0'),
        '०'..='९' => shifted('०', b'0'),
        '①'..='⑨' => shifted('①', b'1'),
        '│' | '┃' | '║' | '┆' | '┇' | '┊' | '┋' | '╎' | '╏' | '¦' | '‖' => '|',
        '─'..='╿' => '=',
        '·' | '•' | '∙' | '⋅' | '・' | '･' | '。' | '◦' | '○' | '◯' | '〇' | '␣' => {
            '.'
        }
        '□' | '■' | '▢' | '▫' | '▪' | '◻' | '◼' | '☐' | '⬜' | '⬛' | '░' => {
            '.'
        }
        '‐'..='―' | '−' | 'ー' => '-',
        '×' => 'x',
        '、' => ',',
        '“' | '”' | '„' => '"',
        '‘' | '’' => '\'',
        '\t' => '\t',
        _ if character.is_whitespace() => ' ',
        _ => character,
    }
}

/// `line` without the `>` marks that quote it in an e-mail or a forum.
pub fn unquoted(mut line: &str) -> &str {
    while let Some(rest) = line.trim_start_matches(' ').strip_prefix('>') {
        line = rest.strip_prefix(' ').unwrap_or(rest);
    }
    line
}

/// The text of the comment that `rest` starts with, if it starts with one.
pub fn comment(rest: &str) -> Option<&str> {
    let markers = ["#", "//", "/*", "%"];
    let text = markers
        .iter()
        .find_map(|marker| rest.strip_prefix(marker))?;
    Some(text.trim_end().trim_end_matches("*/"))
}

/// `line` up to its comment, and the comment's text.
pub fn split_comment(line: &str) -> (&str, Option<&str>) {
    let mut starts = line.match_indices(['#', '/', '%']);
    let found = starts.find_map(|(at, _)| {
        let (before, rest) = line.split_at(at);
        let in_link = rest.starts_with("//") && before.ends_with(':');
        Some((before, Some(comment(rest).filter(|_| !in_link)?)))
    });
    found.unwrap_or((line, None))
}
