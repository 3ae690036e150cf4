//! Brings the many look-alike characters down to ASCII, and finds where comments start.

use std::borrow::Cow;

use crate::format::words::is_among;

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
        '│' | '┆' | '┇' | '┊' | '┋' | '╎' | '╏' | '¦' => '|',
        '┃' | '║' | '‖' => '!',
        '─'..='╿' => '=',
        _ if "·•∙⋅・･。◦○◯〇␣□■▢▫▪◻◼☐⬜⬛░".contains(character) => {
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

/// `line` without an e-mail's `>`.
pub fn unquoted(mut line: &str) -> &str {
    while let Some(rest) = line.trim_start_matches(' ').strip_prefix('>') {
        line = rest.strip_prefix(' ').unwrap_or(rest);
    }
    line
}

/// `line` without a terminal's colours and a forum's tags.
pub fn undecorated(line: &str) -> Cow<'_, str> {
    let (mut plain, mut copied) = (String::new(), 0);
    for (at, _) in line.match_indices('[') {
        let mut after = line[at + 1..].bytes().take(64);
        let mut names = line[at + 1..]
            .trim_start_matches('/')
            .split([']', '=', '[']);
        let is_tag = names
            .next()
            .is_some_and(|it| is_among("b code color quote", it));
        let (start, last) = match line[..at].strip_suffix('\x1b') {
            Some(before) => (before.len(), after.position(|it| it.is_ascii_alphabetic())),
            None => (at, after.position(|it| is_tag && it == b']')),
        };
        if let Some(last) = last.filter(|_| start >= copied) {
            plain.push_str(&line[copied..start]);
            copied = at + last + 2;
        }
    }
    match copied {
        0 => line.into(),
        _ => (plain + &line[copied..]).into(),
    }
}

/// `line` up to its comment, and the comment's text.
pub fn split_comment(line: &str) -> (&str, Option<&str>) {
    /// A spreadsheet's errors, Lisp's arrays, and our own links.
    const NO_COMMENTS: &str = "#N/A #REF! #DIV/0! #VALUE! #NAME? #NUM! #( #2A( #p= #f=";
    let split = |at: usize| {
        let (before, rest) = line.split_at(at);
        let markers = ["#", "//", "/*", "% ", "%%"];
        let text = markers.iter().find_map(|it| rest.strip_prefix(it))?;
        let word = before.rsplit(' ').next().unwrap_or_default();
        let is_scheme = word.ends_with(':') && rest.starts_with("//");
        let is_link = is_scheme || word.contains("://") || word.contains("N4Ig");
        let is_listed = || NO_COMMENTS.split(' ').any(|it| rest.starts_with(it));
        let is_other = is_link || !text.starts_with(' ') && is_listed();
        (!is_other).then(|| (before, Some(text.trim_end().trim_end_matches("*/"))))
    };
    let mut places =
        (0..line.len()).filter(|&at| matches!(line.as_bytes()[at], b'#' | b'/' | b'%'));
    places.find_map(split).unwrap_or((line, None))
}
