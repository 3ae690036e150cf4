//! No file under `src/` may depend on itself through others.

mod graph;
mod module;
mod tokens;

use std::fs;
use std::path::Path;

use graph::circles;

/// The root file of each crate. A file belongs to the root whose folder is nearest above it.
const ROOTS: &[&str] = &[
    "src/lib.rs",
    "src/core/lib.rs",
    "src/scan/lib.rs",
    "src/app/main.rs",
];
/// In these folders a file may use what a `mod.rs` above it defines.
const LENIENT: &[&str] = &["src/app/"];

fn sources(folder: &str) -> Vec<(String, String)> {
    let folder_path = Path::new(env!("CARGO_MANIFEST_DIR")).join(folder);
    let mut found = Vec::new();
    for entry in fs::read_dir(folder_path).unwrap().map(Result::unwrap) {
        let name = format!("{folder}/{}", entry.file_name().to_string_lossy());
        if entry.path().is_dir() {
            found.extend(sources(&name));
        } else if name.ends_with(".rs") {
            found.push((name, fs::read_to_string(entry.path()).unwrap()));
        }
    }
    found
}

#[test]
fn no_file_depends_on_itself() {
    let sources = sources("src");
    assert!(
        ROOTS
            .iter()
            .all(|root| sources.iter().any(|it| it.0 == *root))
    );
    let circles = circles(ROOTS, LENIENT, &sources);
    assert!(circles.is_empty(), "\n{}", circles.join("\n\n"));
}

#[test]
fn a_circle_is_seen_through_re_exports_globs_and_bare_paths() {
    let with = |other: &str| {
        let sources = [
            (
                "src/lib.rs",
                "mod a; mod b; pub use a::A; mod all { pub use crate::a::*; }",
            ),
            (
                "src/a.rs",
                "use super::b::{self as other}; pub struct A(other::B);",
            ),
            ("src/b/mod.rs", other),
        ];
        circles(
            &["src/lib.rs"],
            &[],
            &sources.map(|(name, text)| (name.into(), text.into())),
        )
    };
    for circular in [
        "use crate::A; pub struct B(Box<A>);",
        "use crate::all::*; pub struct B(Box<A>);",
        "pub struct B(Box<super::a::A>);",
    ] {
        assert_eq!(
            with(circular),
            ["src/a.rs -> src/b/mod.rs (B)\nsrc/b/mod.rs -> src/a.rs (A)"]
        );
    }
    for harmless in [
        "use crate::all::*; pub struct B;",
        "/// [`crate::A`]\npub struct B; const C: (char, &str) = ('\"', \"crate::A\");",
        "pub struct B; #[cfg(test)] mod tests { use crate::A; }",
    ] {
        assert_eq!(with(harmless), [""; 0], "{harmless}");
    }
}
