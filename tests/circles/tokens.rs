//! Just enough of Rust's lexical grammar to find paths.

/// The words, `::`s and single marks of `text`, without its comments, strings and characters.
pub fn tokens(mut text: &str) -> Vec<&str> {
    let mut tokens = Vec::new();
    while let Some(first) = text.chars().next() {
        let length = ignored(text).unwrap_or_else(|| {
            let length = match text.find(|it| !is_letter(it)).unwrap_or(text.len()) {
                0 if text.starts_with("::") => 2,
                0 => first.len_utf8(),
                word => word,
            };
            tokens.push(&text[..length]);
            length
        });
        text = &text[length..];
    }
    tokens
}

pub fn is_letter(character: char) -> bool {
    character.is_alphanumeric() || character == '_'
}

/// The length of the space, comment, string or character that `text` starts with.
fn ignored(text: &str) -> Option<usize> {
    let through = |from: usize, end: &str| {
        let found = text[from..].find(end);
        Some(found.map_or(text.len(), |at| from + at + end.len()))
    };
    let raw = text.strip_prefix("br").or(text.strip_prefix('r'));
    let hashes = raw.map(|rest| &rest[..rest.len() - rest.trim_start_matches('#').len()]);
    if let Some((rest, hashes)) = raw.zip(hashes)
        && let Some(inside) = rest[hashes.len()..].strip_prefix('"')
    {
        return through(text.len() - inside.len(), &format!("\"{hashes}"));
    }
    let mut characters = text.chars();
    match [(); 3].map(|()| characters.next()) {
        [Some('/'), Some('/'), _] => through(2, "\n"),
        [Some('/'), Some('*'), _] => through(2, "*/"),
        [Some('\''), Some('\\'), _] => through(3, "'"),
        [Some('\''), Some(only), Some('\'')] => Some(only.len_utf8() + 2),
        [Some('"'), ..] => {
            let mut is_escaped = true;
            let end = text.find(|it| {
                let ends = it == '"' && !is_escaped;
                is_escaped = it == '\\' && !is_escaped;
                ends
            });
            Some(end? + 1)
        }
        [Some(space), ..] if space.is_whitespace() => Some(space.len_utf8()),
        _ => None,
    }
}
