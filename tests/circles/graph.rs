//! Which file uses which, and the circles in that.

use std::collections::{BTreeMap, BTreeSet};

use crate::module::{self, Modules, Path};
use crate::tokens::tokens;

/// For each file, the files that it uses, each with a name that it takes from there.
type Uses<'a> = BTreeMap<&'a str, BTreeMap<&'a str, &'a str>>;

/// Longer chains of re-exports than this are globs that lead back to each other.
const MOST_HOPS: usize = 8;

/// Each group of files that all depend on each other, as a line for each use among them.
pub fn circles(roots: &[&str], lenient: &[&str], sources: &[(String, String)]) -> Vec<String> {
    let mut uses = Uses::new();
    for modules in crates(roots, sources).values() {
        for (place, module) in modules {
            let is_lenient = lenient.iter().any(|it| module.file.starts_with(it));
            let is_parent = |file: &str| {
                file.strip_suffix("mod.rs")
                    .is_some_and(|it| module.file.starts_with(it))
            };
            for path in &module.mentions {
                for target in resolve(modules, place, path, MOST_HOPS) {
                    if let Target::Item(file, name) = target
                        && file != module.file
                        && !(is_lenient && is_parent(file))
                    {
                        uses.entry(module.file).or_default().insert(file, name);
                    }
                }
            }
        }
    }
    let reach: BTreeMap<_, _> = uses.keys().map(|&it| (it, reached(&uses, it))).collect();
    let circle_of = |file: &&str| -> Vec<_> {
        let leads_back = |other: &&str| reach.get(other).is_some_and(|it| it.contains(file));
        reach[file].iter().copied().filter(leads_back).collect()
    };
    let circles: BTreeSet<_> = uses
        .keys()
        .map(circle_of)
        .filter(|it| !it.is_empty())
        .collect();
    circles
        .iter()
        .map(|circle| describe(&uses, circle))
        .collect()
}

fn describe(uses: &Uses, circle: &[&str]) -> String {
    let mut lines = Vec::new();
    for from in circle {
        let inside = uses[from].iter().filter(|it| circle.contains(it.0));
        lines.extend(inside.map(|(to, name)| format!("{from} -> {to} ({name})")));
    }
    lines.join("\n")
}

fn reached<'a>(uses: &Uses<'a>, start: &'a str) -> BTreeSet<&'a str> {
    let (mut seen, mut waiting) = (BTreeSet::new(), vec![start]);
    while let Some(file) = waiting.pop() {
        let next = uses.get(file).into_iter().flat_map(BTreeMap::keys);
        waiting.extend(next.filter(|&&it| seen.insert(it)));
    }
    seen
}

fn crates<'a>(
    roots: &[&'a str],
    sources: &'a [(String, String)],
) -> BTreeMap<&'a str, Modules<'a>> {
    let mut crates = BTreeMap::<_, Modules>::new();
    for (file, text) in sources {
        let below = |&root: &&'a str| Some((root, file.strip_prefix(&root[..=root.rfind('/')?])?));
        let nearest = roots.iter().filter_map(below).min_by_key(|it| it.1.len());
        let (root, rest) = nearest.unwrap_or_else(|| panic!("{file} is in no crate"));
        let names = rest.trim_end_matches(".rs").split('/');
        let place = names.filter(|&it| it != "mod" && file != root).collect();
        module::read(crates.entry(root).or_default(), file, place, &tokens(text));
    }
    crates
}

enum Target<'a> {
    Module(Path<'a>),
    /// Its file and its name.
    Item(&'a str, &'a str),
}

/// What `path` may mean in the module at `place`: a module and a function can share a name.
fn resolve<'a>(
    modules: &Modules<'a>,
    place: &Path<'a>,
    path: &[&'a str],
    hops: usize,
) -> Vec<Target<'a>> {
    let mut found = vec![Target::Module(place.clone())];
    for &name in path {
        let inner = found.iter().find_map(|target| match target {
            Target::Module(inner) => Some(inner),
            Target::Item(..) => None,
        });
        let Some(inner) = inner else { break };
        found = match name {
            "crate" => vec![Target::Module(Vec::new())],
            "self" => vec![Target::Module(inner.clone())],
            "super" => vec![Target::Module(inner[..inner.len() - 1].to_vec())],
            _ => look_up(modules, inner, name, hops),
        };
    }
    found
}

fn look_up<'a>(
    modules: &Modules<'a>,
    place: &Path<'a>,
    name: &'a str,
    hops: usize,
) -> Vec<Target<'a>> {
    let (Some(module), Some(hops)) = (modules.get(place), hops.checked_sub(1)) else {
        return Vec::new();
    };
    let child = [&place[..], &[name]].concat();
    let mut found = Vec::from_iter(
        modules
            .contains_key(&child)
            .then_some(Target::Module(child)),
    );
    found.extend(
        module
            .items
            .contains(name)
            .then_some(Target::Item(module.file, name)),
    );
    for (_, path) in module.imports.iter().filter(|it| it.0 == name) {
        found.extend(resolve(modules, place, path, hops));
    }
    if found.is_empty() {
        for (_, path) in module.imports.iter().filter(|it| it.0 == "*") {
            found.extend(resolve(modules, place, &[path, &[name][..]].concat(), hops));
        }
    }
    found
}
