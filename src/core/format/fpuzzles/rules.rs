//! The keys that state rules, both ways. Any other key is a rule that the game lacks.

use std::collections::BTreeMap;

use serde_json::{Value, json};

use super::item;
use super::json::{Under, is_empty, kinds_under, part};
use crate::format::scl::{fog_members, is_light};
use crate::message;
use crate::puzzle::{Allowed, Cell, DigitSet, Key, Placement, Rule, RuleKind, Rules, Site, Size};
use crate::text::{Catalogue, Message};

pub const DECORATION: [&str; 5] = ["line", "cage", "circle", "rectangle", "text"];

/// The keys that are read elsewhere, or that say nothing of the puzzle.
const NO_RULE: [&str; 16] = [
    "cellColours",
    "drawing",
    "fogofwar",
    "foglight",
    "triggereffect",
    "metadata",
    "successMessage",
    "size",
    "grid",
    "title",
    "author",
    "ruleset",
    "solution",
    "disabledlogic",
    "truecandidatesoptions",
    "highlightConflicts",
];

/// Whether `key` is known to state a rule.
pub fn is_rule(key: &str) -> bool {
    kinds_under(key).next().is_some() || ["negative", "fogofwar", "foglight"].contains(&key)
}

/// Whether `key` must be a rule that the game lacks.
pub fn is_unknown(key: &str) -> bool {
    !is_rule(key) && !DECORATION.contains(&key) && !NO_RULE.contains(&key)
}

/// The kind that a member of `negative` states.
pub fn negative(sort: &Value) -> Option<RuleKind> {
    let mut kinds = RuleKind::ALL.iter().copied();
    kinds.find(|it| matches!(it.0.key, Key::Negative(name) if sort == name))
}

fn switch(key: &str) -> Option<RuleKind> {
    kinds_under(key).find(|kind| kind.placement() == Placement::Board)
}

/// An object with more unknown keys than this is hardly a puzzle, so they are not all named.
const MAX_NAMED: usize = 8;

/// The rules, and the names of those that the game lacks.
pub fn read(puzzle: &Value, size: Size) -> Result<(Vec<Rule>, Vec<Message>), Message> {
    let (mut rules, mut switched, mut lacking) = (Vec::new(), Vec::new(), Vec::new());
    for (key, value) in
        (puzzle.as_object().into_iter().flatten()).filter(|(_, value)| !is_empty(value))
    {
        let (key, under) = (key.as_str(), Under { key, size });
        if let Some(kind) = switch(key) {
            switched.extend(under.switch(value)?.then_some(kind));
        } else if let Some(kind) = kinds_under(key).next() {
            for member in under.list(value)?.iter().filter(|it| !is_light(it)) {
                rules.extend(item::read(kind, under, under.object(member)?)?);
            }
        } else if key == "negative" {
            for sort in under.list(value)?.iter().filter(|it| *it != "foglight") {
                match negative(sort) {
                    Some(kind) => switched.push(kind),
                    None => lacking.push(message!(
                        "fpuzzles-all-given",
                        part = part(sort.as_str().unwrap_or(key))
                    )),
                }
            }
        } else if is_unknown(key) {
            lacking.push(part(key));
        }
    }
    // SudokuPad checks for repeats by these.
    for (key, value) in puzzle
        .get("metadata")
        .and_then(Value::as_object)
        .into_iter()
        .flatten()
    {
        match switch(key) {
            _ if *value != true && *value != "true" => {}
            Some(kind) => switched.push(kind),
            None if key == "norowcol" => return Err(message!("drawn-repeats")),
            None => {}
        }
    }
    rules.extend(
        switched
            .into_iter()
            .flat_map(|it| Rule::new(it, Site::default(), size)),
    );
    lacking.truncate(MAX_NAMED);
    Ok((rules, lacking))
}

/// The members of an object that state `rules`.
pub fn write(rules: &Rules) -> BTreeMap<&'static str, Value> {
    let mut members = BTreeMap::new();
    for rule in rules.shown() {
        let (kind, site) = (rule.kind(), rule.site());
        let item = |kind| item::write(kind, &site, rules.size());
        let items = match kind.0.key {
            Key::Own(key) if kind.placement() == Placement::Board => {
                members.insert(key, true.into());
                continue;
            }
            Key::Own(key) | Key::Gathered(key) | Key::Lettered(key, _) => vec![(key, item(kind))],
            Key::Negative(name) => vec![("negative", name.into())],
            // An empty list would read as no list. No digit is both odd and even.
            Key::Grid if listed(rules, site.cells[0]) == Some(DigitSet::EMPTY) => {
                vec![("odd", item(RuleKind::ODD)), ("even", item(RuleKind::EVEN))]
            }
            Key::Grid => continue,
        };
        (items.into_iter()).for_each(|(key, item)| append(&mut members, key, item));
    }
    let fog = rules.fog().into_iter().flat_map(fog_members);
    fog.for_each(|(key, item)| append(&mut members, key, item));
    members
}

/// The digits that all of `cell`'s lists allow, if it has any list.
pub fn listed(rules: &Rules, cell: Cell) -> Option<DigitSet> {
    let lists = rules.shown().filter_map(|rule| match *rule {
        Rule::Allowed(Allowed::Listed(at, digits)) if at == cell => Some(digits),
        _ => None,
    });
    lists
        .reduce(|all, list| all & list)
        .map(|all| all & rules.size().digits())
}

pub fn append(members: &mut BTreeMap<&'static str, Value>, key: &'static str, item: Value) {
    if let Value::Array(items) = members.entry(key).or_insert(json!([])) {
        items.push(item);
    }
}

/// The setter's `own` words, and then a paragraph that states every rule.
pub fn worded(own: Option<&str>, rules: &Rules) -> String {
    let stated = Catalogue::english().say_each(&rules.statements());
    own.map_or(String::new(), |own| format!("{own}\n\n")) + &stated
}

/// The setter's own part of a ruleset that may have come from [`worded`].
pub fn own_words(ruleset: &str, rules: &Rules) -> Option<String> {
    let own = match ruleset.strip_suffix(&worded(None, rules)) {
        Some("") => return None,
        Some(before) => before.strip_suffix("\n\n"),
        None => None,
    };
    Some(own.unwrap_or(ruleset).into())
}
