//! Brings the many look-alike characters down to ASCII, and finds where comments start.

use std::borrow::Cow;

/// `text` with ASCII for wide digits, box drawing, typographic marks and the like, one character
/// for one so that columns stay aligned. Invisible characters are dropped.
pub fn to_ascii(text: &str) -> Cow<'_, str> {
    if text.bytes().all(|byte| matches!(byte, b' '..=b'~' | b'\t')) {
        return text.into();
    }
    let mut plain = String::with_capacity(text.len());
    for character in text.chars() {
        match character {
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

/// `line` without what its way here has added: an e-mail's `>`, a terminal's colours, and a
/// forum's tags.
pub fn undecorated(mut line: &str) -> Cow<'_, str> {
    while let Some(rest) = line.trim_start_matches(' ').strip_prefix('>') {
        line = rest.strip_prefix(' ').unwrap_or(rest);
    }
    let (mut plain, mut copied) = (String::new(), 0);
    for (at, _) in line.match_indices('[') {
        let after = &line[at + 1..];
        let (start, length) = match line[..at].strip_suffix('\x1b') {
            Some(before) => (before.len(), colour_length(after)),
            None => (at, tag_length(after)),
        };
        if let Some(length) = length.filter(|_| start >= copied) {
            plain.push_str(&line[copied..start]);
            copied = at + 1 + length;
        }
    }
    match copied {
        0 => line.into(),
        _ => (plain + &line[copied..]).into(),
    }
}

/// The length of the rest of a terminal's escape sequence.
fn colour_length(text: &str) -> Option<usize> {
    let last = text
        .bytes()
        .take(32)
        .position(|byte| byte.is_ascii_alphabetic());
    last.map(|last| last + 1)
}

/// The length of the rest of a BBCode tag.
fn tag_length(text: &str) -> Option<usize> {
    const TAGS: [&str; 7] = [
        "b]", "code]", "code=", "color]", "color=", "quote]", "quote=",
    ];
    let name = text.strip_prefix('/').unwrap_or(text);
    let opens = |tag: &&str| {
        name.get(..tag.len())
            .is_some_and(|start| start.eq_ignore_ascii_case(tag))
    };
    TAGS.into_iter().find(opens)?;
    text.bytes()
        .take(64)
        .position(|byte| byte == b']')
        .map(|last| last + 1)
}

/// The text of the comment that `rest` starts with, if it starts with one.
pub fn comment(rest: &str) -> Option<&str> {
    let markers = ["#", "//", "/*", "% ", "%%"];
    let text = markers
        .iter()
        .find_map(|marker| rest.strip_prefix(marker))?;
    Some(text.trim_end().trim_end_matches("*/"))
}

const SPREADSHEET_ERRORS: [&str; 6] = ["#N/A", "#REF!", "#DIV/0!", "#VALUE!", "#NAME?", "#NUM!"];

/// `line` up to its comment, and the comment's text.
pub fn split_comment(line: &str) -> (&str, Option<&str>) {
    let mut starts = line.match_indices(['#', '/', '%']);
    let found = starts.find_map(|(at, _)| {
        let (before, rest) = line.split_at(at);
        let in_link = rest.starts_with("//") && before.ends_with(':');
        let is_cell = SPREADSHEET_ERRORS
            .iter()
            .any(|error| rest.starts_with(error));
        Some((
            before,
            Some(comment(rest).filter(|_| !in_link && !is_cell)?),
        ))
    });
    found.unwrap_or((line, None))
}
