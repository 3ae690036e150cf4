//! Takes the whole members out of a collection that has not closed yet, so that a list of a million
//! puzzles needs no more memory than a list of a thousand.

use std::ops::Range;

use super::node::{MAX_NESTING, Node};
use super::walk::Walk;
use crate::format::read::programs::rules;

/// A list or an object that has not closed yet.
pub struct Open {
    /// Where its whole members are.
    pub members: Range<usize>,
    /// What takes their place when they have been read.
    pub stub: String,
}

/// The lists and objects that `text` ends in, from the outermost, which opens at `start`.
pub fn open(text: &str, start: usize) -> Vec<Open> {
    let (all, mut rest, mut open) = (Node::new(0, text), &text[start..], Vec::new());
    while rest.starts_with(['[', '{']) && open.len() <= MAX_NESTING {
        let (node, start) = (Node::new(0, rest), all.place_of(rest) + 1);
        let end = |last: &Node| all.place_of(last.json) + last.json.len();
        let mut parts = node.parts();
        rest = &text[parts.last().map_or(start, end)..];
        rest = rest.trim_start_matches([' ', '\t', '\n', ',', ':']);
        let mut stub = String::from("null");
        if node.is_object() {
            parts.truncate(parts.len() / 2 * 2);
            stub.insert_str(0, "\"\":");
            // A rule holds for the members that are still to come.
            for (key, value) in node.members() {
                if rules::in_member(key, value) {
                    stub += &format!(",\"{key}\":{}", value.json.replace('\n', " "));
                }
            }
        }
        let members = start..parts.last().map_or(start, end);
        open.push(Open { members, stub });
    }
    open
}

/// The JSON of these lists, each within the one before, as far as their members are whole.
pub fn closed(text: &str, lists: &[Open]) -> String {
    let closer = |list: &Open| if list.stub == "null" { ']' } else { '}' };
    let whole = lists[0].members.start - 1..lists[lists.len() - 1].members.end;
    text[whole].to_owned() + &String::from_iter(lists.iter().rev().map(closer))
}

/// Whether `json` has several puzzles, and so is no part of one.
pub fn has_several(json: &str) -> bool {
    let mut trial = Walk::default();
    trial.read(Node::new(0, json)).len() + trial.backup.len() > 1
}
