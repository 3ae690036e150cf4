//! Notices a rule that is stated in a form that no reader knows, so that its puzzle does not pass
//! for a classic one.

use super::link::Link;
use crate::format::fpuzzles;
use crate::format::read::json::node::Node;
use crate::format::words::{self, quoted};
use crate::message;
use crate::puzzle::Size;
use crate::text::Message;

/// Parts of the names that programs give to rules.
const NAMES: &str = "cage killer jigsaw region irregular squiggly diagonal sudokux xsudoku windoku hypersudoku \
    antiknight antiking consecutive thermo arrow kropki renban whisper sandwich palindrome inequalit greaterthan \
    oddeven evenodd samurai constraint zones";

pub fn unread(name: &str) -> Message {
    message!("read-unread-rule", name = quoted(name))
}

pub fn is_named(name: &str) -> bool {
    let plain = name.replace(['_', '-', ' '], "").to_ascii_lowercase();
    fpuzzles::is_rule(name)
        || matches!(&*plain, "sum" | "sums" | "hyper")
        || NAMES.split_ascii_whitespace().any(|it| plain.contains(it))
}

/// Whether an object's member states a rule, by its key or as the kind of the puzzle.
pub fn in_member(key: &str, value: Node) -> bool {
    let text = value
        .json
        .trim_matches(['[', ']', '{', '}', '"', ' ', '\n']);
    if ["type", "kind", "variant", "variants", "mode", "gametype"]
        .iter()
        .any(|it| it.eq_ignore_ascii_case(key))
    {
        return text.len() < 100 && (is_named(text) || text.eq_ignore_ascii_case("x"));
    }
    let is_long = text.len() >= 36 && !text.contains("http");
    (value.json == "true" || is_long || !text.is_empty() && (value.is_list() || value.is_object()))
        && is_named(key)
}

/// Whether a value lists cells or sums, whatever it is called.
pub fn has_cells(value: Node) -> bool {
    let mut words = value.json.split(|c: char| !c.is_ascii_alphanumeric());
    let has_lists = || {
        value
            .items()
            .iter()
            .any(|it| it.items().len() > 1 && !it.json.contains(char::is_alphabetic))
    };
    (value.is_list() || value.is_object())
        && (words.any(|it| matches!(it, "cells" | "sum") || words::cell(it, Size::MAX).is_some())
            || has_lists())
}

/// The rule that a link's page or parameters name.
pub fn in_link(link: &Link) -> Option<Message> {
    let is_off = |value: &str| matches!(value, "0" | "false" | "no");
    let parameters = link
        .parameters
        .iter()
        .filter(|it| !is_off(&it.1) && !it.0.starts_with("utm_"));
    let mut names = link
        .page
        .split('/')
        .chain(parameters.flat_map(|(key, value)| [*key, value]));
    names.find(|it| it.len() < 40 && is_named(it)).map(unread)
}

/// The name of the rule that a line of code or YAML gives a value to, or a line that is a cage.
pub fn in_text(line: &str) -> Option<&str> {
    if !line
        .bytes()
        .any(|it| matches!(it, b':' | b'=' | b'c' | b'C'))
    {
        return None;
    }
    let mut marks = line.match_indices([':', '=']).take(64);
    let named = marks.find_map(|(at, _)| {
        let key = line[..at]
            .trim_end_matches([' ', '"', '\''])
            .rsplit([' ', '"', '\'', '{', ',', '.'])
            .next()?;
        let value = line[at + 1..].trim();
        let is_list =
            value.starts_with(['[', '{']) && !value[1..].trim_start().starts_with([']', '}']);
        let is_set = is_list
            || value.is_empty() && line[..at].trim() == key
            || value.to_lowercase().starts_with("true");
        (is_set && is_named(key)).then_some(key)
    });
    let is_cell = |word: &&str| words::cell(word, Size::MAX).is_some();
    let words = || {
        line.split([' ', ',', ':', '=', '+', '\t'])
            .filter(|it| !it.is_empty())
    };
    let is_cage = || {
        words().filter(is_cell).count() > 1
            && matches!(words().filter(|it| !is_cell(it)).collect::<Vec<_>>()[..], [sum] if sum.parse::<u8>().is_ok())
    };
    named.or_else(|| is_cage().then(|| line.trim()))
}
