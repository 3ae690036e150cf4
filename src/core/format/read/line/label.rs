//! The names that rows are given.

/// `line` without a name for its row: `A |`, `r1`, `Row 1:`, `1)`, `[1,]`, `grid[0] =` or a bullet.
///
/// A bare number, or a name in a field of its own, can only be told from a cell by the other
/// rows, so it stays.
pub fn strip(line: &str) -> &str {
    let text = line.trim_start_matches(' ');
    if let Some(cell) = yaml_member(text) {
        return cell;
    }
    let rest = after_name(text)
        .or_else(|| after_number(text))
        .or_else(|| after_syntax(text));
    let rest = rest.map(|rest| rest.strip_prefix([':', '.', ')']).unwrap_or(rest));
    rest.filter(|rest| rest.starts_with([' ', '|', '[']))
        .unwrap_or(line)
}

/// Whether `word` is a letter that may name a row.
pub fn is_letter(word: &str) -> bool {
    matches!(word.as_bytes(), [b'A'..=b'K' | b'a'..=b'k'])
}

fn after_digit(text: &str) -> Option<&str> {
    text.strip_prefix(|c: char| c.is_ascii_digit())
}

fn after_name(text: &str) -> Option<&str> {
    let (name, rest) = text.split_at(text.find(|c: char| !c.is_alphabetic())?);
    match name.to_ascii_lowercase().as_str() {
        "r" => after_digit(rest),
        "row" | "line" => after_digit(rest.trim_start()),
        _ => (is_letter(name) && rest.trim_start().starts_with(['|', ':'])).then_some(rest),
    }
}

fn after_number(text: &str) -> Option<&str> {
    let rest = after_digit(text)?;
    let after_colon = rest.strip_prefix(':').filter(|cells| !cells.contains(':'));
    rest.strip_prefix(')').or(after_colon)
}

fn after_syntax(text: &str) -> Option<&str> {
    let bulleted = text.strip_prefix("- ").filter(|rest| rest.starts_with('['));
    let indexed = || after_digit(text.strip_prefix('[')?)?.strip_prefix(",]");
    let assigned = || Some(text.split_once("] =")?.1);
    bulleted.or_else(indexed).or_else(assigned)
}

/// YAML gives each number of a nested list a line: `- - 5`, then `- 3`.
fn yaml_member(text: &str) -> Option<&str> {
    let member = text.strip_prefix("- ")?.trim_start_matches("- ");
    (text.len() <= "- - - 5".len() && after_digit(member) == Some("")).then_some(member)
}
