//! What one module defines, imports and mentions.

use std::collections::{BTreeMap, BTreeSet};

use crate::tokens::is_letter;

pub type Path<'a> = Vec<&'a str>;
/// A crate's modules, by their paths from its root.
pub type Modules<'a> = BTreeMap<Path<'a>, Module<'a>>;

const ITEMS: [&str; 7] = ["struct", "enum", "trait", "type", "fn", "const", "static"];

#[derive(Default)]
pub struct Module<'a> {
    pub file: &'a str,
    pub items: BTreeSet<&'a str>,
    /// Each imported name, or `*`, with its path.
    pub imports: Vec<(&'a str, Path<'a>)>,
    /// The paths in its code and its private imports. A re-export is no use of its own.
    pub mentions: BTreeSet<Path<'a>>,
}

/// Adds the module at `place`, and those inside it but for its unit tests.
pub fn read<'a>(modules: &mut Modules<'a>, file: &'a str, place: Path<'a>, tokens: &[&'a str]) {
    let mut module = Module {
        file,
        ..Module::default()
    };
    let (mut at, mut depth) = (0, 0);
    while at < tokens.len() {
        let before = at.checked_sub(1).map_or("", |it| tokens[it]);
        match tokens[at..] {
            ["mod", name, "{", ..] => {
                let length = block_length(&tokens[at + 2..]);
                if !tokens[..at].ends_with(&["cfg", "(", "test", ")", "]"]) {
                    let inner = [&place[..], &[name]].concat();
                    read(modules, file, inner, &tokens[at + 3..at + 1 + length]);
                }
                at += 1 + length;
            }
            ["use", next, ..] if next != "<" => {
                let mut imports = Vec::new();
                at += 1 + import(&tokens[at + 1..], Vec::new(), &mut imports);
                if !matches!(before, "pub" | ")") {
                    module
                        .mentions
                        .extend(imports.iter().map(|it| it.1.clone()));
                }
                module.imports.extend(imports);
            }
            ["{", ..] => depth += 1,
            ["}", ..] => depth -= 1,
            [name, ..] if ITEMS.contains(&before) && !ITEMS.contains(&name) => {
                // A macro's types are defined inside its braces.
                let is_item = depth == 0 || matches!(before, "struct" | "enum");
                module.items.extend(is_item.then_some(name));
            }
            [first, ..]
                if first.starts_with(is_letter) && !matches!(before, "." | "::" | "mod") =>
            {
                let more = tokens[at + 1..]
                    .chunks_exact(2)
                    .take_while(|it| it[0] == "::");
                let path = [first].into_iter().chain(more.map(|it| it[1]));
                module.mentions.insert(path.collect());
            }
            _ => {}
        }
        at += 1;
    }
    modules.insert(place, module);
}

/// How many tokens the braces at the start of `tokens` span.
fn block_length(tokens: &[&str]) -> usize {
    let mut depth = 0;
    let closes = |&token: &&str| {
        depth += i32::from(token == "{") - i32::from(token == "}");
        depth == 0
    };
    tokens.iter().position(closes).unwrap() + 1
}

/// Reads one tree of a `use` under `path`, and returns how many tokens it has.
fn import<'a>(
    tokens: &[&'a str],
    mut path: Path<'a>,
    into: &mut Vec<(&'a str, Path<'a>)>,
) -> usize {
    let (mut at, mut name) = (0, None);
    loop {
        match tokens[at] {
            "," | "}" | ";" => break,
            "{" => {
                while tokens[at] != "}" {
                    at += 1 + import(&tokens[at + 1..], path.clone(), into);
                }
                return at + 1;
            }
            "as" => (name, at) = (Some(tokens[at + 1]), at + 1),
            "*" => name = Some("*"),
            "self" if !path.is_empty() => {}
            "::" | "$" => {}
            segment => path.push(segment),
        }
        at += 1;
    }
    if at > 0 {
        into.push((name.unwrap_or(path[path.len() - 1]), path));
    }
    at
}
