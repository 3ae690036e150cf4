//! Notices a rule that is stated in a form that no reader knows, so that its puzzle does not pass
//! for a classic one.

use std::borrow::Cow;

use super::link::Link;
use crate::format::fpuzzles;
use crate::format::read::json::node::Node;
use crate::format::words::{self, is_among, quoted};
use crate::message;
use crate::puzzle::{Grid, Size};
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
    let text = (value.json).trim_matches(['[', ']', '{', '}', '"', ' ', '\n']);
    if is_among("type kind variant variants mode gametype", key) {
        return text.len() < 100 && (is_named(text) || text.eq_ignore_ascii_case("x"));
    }
    let is_long = text.len() >= 36 && !text.contains("http");
    (value.json == "true" || is_long || !text.is_empty() && (value.is_list() || value.is_object()))
        && is_named(key)
}

/// Whether a value lists cells or sums, whatever it is called, or has a switch for each cell that
/// says more than which of `givens` are filled.
pub fn has_cells(value: Node, givens: &Grid) -> bool {
    if !value.is_list() && !value.is_object() {
        return false;
    }
    let mut words = value.json.split(|c: char| !c.is_ascii_alphanumeric());
    let is_numbers = |it: &Node| it.items().len() > 1 && !it.json.contains(char::is_alphabetic);
    let [on, off] = ["true", "false"].map(|it| value.json.matches(it).count());
    words.any(|it| matches!(it, "cells" | "sum") || is_cell(it))
        || value.items().iter().any(is_numbers)
        || on + off == givens.size().area() && ![on, off].contains(&givens.filled().len())
}

fn is_cell(word: &str) -> bool {
    words::cell(word, Size::MAX).is_some()
}

/// The rule that a link's page or parameters name.
pub fn in_link(link: &Link) -> Option<Message> {
    let is_on =
        |it: &&(&str, Cow<str>)| !is_among("0 false no", &it.1) && !it.0.starts_with("utm_");
    let parameters = link.parameters.iter().filter(is_on);
    let parameters = parameters.flat_map(|(key, value)| [*key, value]);
    let mut names = link.page.split('/').chain(parameters);
    names.find(|it| it.len() < 40 && is_named(it)).map(unread)
}

/// The name of the rule that a line of code or YAML gives a value to, or a line that is a cage.
pub fn in_text(line: &str) -> Option<&str> {
    let is_cage = || {
        let words = line.split([' ', ',', ':', '=', '+', '\t']);
        let (cells, others): (Vec<_>, Vec<_>) = words
            .filter(|it| !it.is_empty())
            .partition(|it| is_cell(it));
        cells.len() > 1 && matches!(others[..], [sum] if sum.parse::<u8>().is_ok())
    };
    let named = |(at, _): (usize, &str)| {
        let before = line[..at].trim_end_matches([' ', '"', '\'']);
        let key = before.rsplit([' ', '"', '\'', '{', ',', '.']).next()?;
        let value = line[at + 1..].trim();
        let items = value.strip_prefix(['[', '{']).map(str::trim_start);
        let is_set = items.is_some_and(|it| !it.starts_with([']', '}']))
            || value.is_empty() && line[..at].trim() == key
            || value.get(..4).is_some_and(|it| is_among("true", it));
        (is_set && is_named(key)).then_some(key)
    };
    line.bytes()
        .find(|it| matches!(it, b':' | b'=' | b'c' | b'C'))?;
    let key = line.match_indices([':', '=']).take(64).find_map(named);
    key.or_else(|| is_cage().then(|| line.trim()))
}
