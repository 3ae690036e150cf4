//! The source and every catalogue must name the same messages, with the same arguments.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::{Path, PathBuf};

use fluent_syntax::ast::{
    Entry, Expression, InlineExpression, Pattern, PatternElement, VariantKey,
};

type Names = BTreeSet<String>;

fn files(folder: &Path) -> Vec<PathBuf> {
    let paths = fs::read_dir(folder).unwrap().map(|it| it.unwrap().path());
    let expand = |path: PathBuf| {
        if path.is_dir() {
            files(&path)
        } else {
            vec![path]
        }
    };
    paths.flat_map(expand).collect()
}

fn sources(folder: &str) -> Vec<(PathBuf, String)> {
    let read = |path: PathBuf| (path.clone(), fs::read_to_string(path).unwrap());
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join(folder);
    let is_text = |path: &PathBuf| path.extension().is_none_or(|it| it != "bin");
    files(&folder)
        .into_iter()
        .filter(is_text)
        .map(read)
        .collect()
}

/// What a message refers to.
#[derive(Default)]
struct Needs {
    variables: Names,
    messages: Names,
    /// What it selects by, but for plural categories and digits, which are each language's own.
    keys: Names,
}

impl Needs {
    fn pattern(&mut self, pattern: &Pattern<&str>) {
        for element in &pattern.elements {
            if let PatternElement::Placeable { expression } = element {
                self.expression(expression);
            }
        }
    }

    fn expression(&mut self, expression: &Expression<&str>) {
        match expression {
            Expression::Inline(inline) => self.inline(inline),
            Expression::Select { selector, variants } => {
                self.inline(selector);
                for variant in variants {
                    self.pattern(&variant.value);
                    if let VariantKey::Identifier { name } = variant.key
                        && name.len() > 1
                        && !["zero", "one", "two", "few", "many", "other"].contains(&name)
                    {
                        self.keys.insert(name.into());
                    }
                }
            }
        }
    }

    fn inline(&mut self, inline: &InlineExpression<&str>) {
        match inline {
            InlineExpression::VariableReference { id } => self.variables.extend([id.name.into()]),
            InlineExpression::MessageReference { id, .. } => self.messages.extend([id.name.into()]),
            InlineExpression::FunctionReference { arguments, .. } => {
                arguments.positional.iter().for_each(|it| self.inline(it));
            }
            InlineExpression::Placeable { expression } => self.expression(expression),
            _ => {}
        }
    }
}

fn catalogue(language: &str) -> BTreeMap<String, Needs> {
    let mut messages = BTreeMap::new();
    for (path, text) in sources(&format!("assets/text/{language}")) {
        let resource = fluent_syntax::parser::parse(text.as_str())
            .unwrap_or_else(|(_, errors)| panic!("{}: {errors:?}", path.display()));
        for entry in resource.body {
            if let Entry::Message(message) = entry {
                let mut needs = Needs::default();
                needs.pattern(&message.value.unwrap());
                let id = message.id.name;
                assert!(
                    messages.insert(id.to_owned(), needs).is_none(),
                    "{id} twice"
                );
            }
        }
    }
    messages
}

/// A message's own `part`, with those of the messages that it refers to.
fn gathered(id: &str, catalogue: &BTreeMap<String, Needs>, part: fn(&Needs) -> &Names) -> Names {
    let needs = catalogue
        .get(id)
        .unwrap_or_else(|| panic!("{id} is missing"));
    let inherited = needs
        .messages
        .iter()
        .flat_map(|it| gathered(it, catalogue, part));
    inherited.chain(part(needs).iter().cloned()).collect()
}

/// The names of the arguments in what follows a message's id, up to the macro's closing bracket.
fn argument_names(rest: &str) -> Names {
    let (mut names, mut depth, mut in_string, mut in_generics) = (Names::new(), 0, false, false);
    for (at, character) in rest.char_indices() {
        match character {
            '"' => in_string = !in_string,
            _ if in_string => {}
            '(' | '[' | '{' => depth += 1,
            ')' if depth == 0 => break,
            ')' | ']' | '}' => depth -= 1,
            '<' | '>' if depth == 0 => in_generics = rest[..at].ends_with("::"),
            ',' if depth == 0 && !in_generics => {
                let letters = rest[at + 1..].trim_start().chars();
                let name: String = letters
                    .take_while(|c| c.is_alphanumeric() || *c == '_')
                    .collect();
                names.extend((!name.is_empty()).then_some(name));
            }
            _ => {}
        }
    }
    names
}

/// Each use of `message!`, the reader's `fault!` or the game's `say!` in the source: where, its id and its arguments' names.
fn uses() -> Vec<(PathBuf, String, Names)> {
    let mut uses = page_uses();
    for (path, text) in sources("src") {
        for (at, opening) in ["message!(", "fault!(", "say!("]
            .iter()
            .flat_map(|it| text.match_indices(it))
        {
            let call = text[at + opening.len()..].trim_start();
            if let Some((id, rest)) = call.strip_prefix('"').and_then(|it| it.split_once('"')) {
                uses.push((path.clone(), id.to_owned(), argument_names(rest)));
            }
        }
    }
    uses
}

/// Each of the web page's messages that its files name. They take no arguments.
fn page_uses() -> Vec<(PathBuf, String, Names)> {
    let mut uses = Vec::new();
    for path in files(&Path::new(env!("CARGO_MANIFEST_DIR")).join("assets/web")) {
        let text = String::from_utf8_lossy(&fs::read(&path).unwrap()).into_owned();
        let words = text.split(|it: char| !it.is_alphanumeric() && it != '-');
        let ids = words.filter(|word| word.starts_with("page-"));
        uses.extend(ids.map(|id| (path.clone(), id.to_owned(), Names::new())));
    }
    uses
}

#[test]
fn every_message_in_the_source_is_in_the_catalogue_with_its_arguments() {
    let (catalogue, uses) = (catalogue("en"), uses());
    assert!(uses.len() > 50);
    for (path, id, given) in uses {
        let needed = gathered(&id, &catalogue, |it| &it.variables);
        assert_eq!(given, needed, "the arguments of {id} in {}", path.display());
    }
}

#[test]
fn every_message_in_the_catalogue_is_used() {
    let catalogue = catalogue("en");
    let referred = catalogue.values().flat_map(|it| it.messages.clone());
    let used: Names = uses().into_iter().map(|it| it.1).chain(referred).collect();
    let unused: Vec<_> = catalogue.keys().filter(|id| !used.contains(*id)).collect();
    // The build script reads this one.
    assert_eq!(unused, ["language-name"]);
}

#[test]
fn every_translation_has_every_message_with_the_same_arguments_and_choices() {
    let folders = fs::read_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/assets/text")).unwrap();
    let languages: Names = folders
        .map(|it| it.unwrap().file_name().into_string().unwrap())
        .collect();
    assert!(
        ["de", "es", "fr", "ja"]
            .iter()
            .all(|&it| languages.contains(it))
    );
    let english = catalogue("en");
    for language in languages {
        let translation = catalogue(&language);
        for id in english.keys() {
            assert!(translation.contains_key(id), "{language} lacks {id}");
            let both = |part| [&english, &translation].map(|it| gathered(id, it, part));
            let ([wanted, given], [choices, offered]) =
                (both(|it| &it.variables), both(|it| &it.keys));
            assert_eq!(given, wanted, "the arguments of {id} in {language}");
            assert!(
                offered.is_superset(&choices),
                "{id} in {language} needs {choices:?}"
            );
        }
        let helpers: Names = translation
            .values()
            .flat_map(|it| it.messages.clone())
            .collect();
        let stray = translation
            .keys()
            .find(|id| !english.contains_key(*id) && !helpers.contains(*id));
        assert_eq!(stray, None, "in {language}");
    }
}
