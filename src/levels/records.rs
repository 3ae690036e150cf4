/// The lines of `text` that are not blank or comments. The tests read every one of them.
pub(super) fn records<T>(text: &'static str, parse: fn(&'static str) -> Option<T>) -> Vec<T> {
    let lines = text
        .lines()
        .filter(|line| !line.is_empty() && !line.starts_with('#'));
    lines
        .map(|line| parse(line).unwrap_or_else(|| panic!("malformed line in levels/: {line}")))
        .collect()
}
