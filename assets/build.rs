//! Lists the folders of text/, so that a new language needs no Rust.

use std::fmt::Write;
use std::path::{Path, PathBuf};
use std::{env, fs, io};

/// They are the web page's, and never reach the game.
const PAGE_WORDS: &str = "page.ftl";

fn sorted(folder: &Path) -> io::Result<Vec<PathBuf>> {
    let paths = fs::read_dir(folder)?.map(|entry| Ok(entry?.path()));
    let mut paths = paths.collect::<io::Result<Vec<_>>>()?;
    paths.sort();
    Ok(paths)
}

fn main() -> io::Result<()> {
    // A browser fetches a language's files when they are wanted.
    let embeds = env::var("CARGO_CFG_TARGET_ARCH").as_deref() != Ok("wasm32");
    println!("cargo::rerun-if-changed=text");
    println!("cargo::rerun-if-changed=fonts");
    let root = env::current_dir()?;
    let mut table = String::new();
    for folder in sorted(&root.join("text"))?
        .iter()
        .filter(|it| it.is_dir() && !it.ends_with("en"))
    {
        let code = folder.file_name().unwrap_or_default().to_string_lossy();
        let words = fs::read_to_string(folder.join("words.ftl")).unwrap_or_default();
        let name = words
            .lines()
            .find_map(|line| line.strip_prefix("language-name ="));
        let name = name.map_or(&*code, str::trim);
        let embed = |how: &str, files: Vec<PathBuf>| -> String {
            files
                .iter()
                .filter(|_| embeds)
                .map(|it| format!("include_{how}!({it:?}),"))
                .collect()
        };
        let is_source =
            |it: &PathBuf| it.extension() == Some("ftl".as_ref()) && !it.ends_with(PAGE_WORDS);
        let sources = embed(
            "str",
            sorted(folder)?.into_iter().filter(is_source).collect(),
        );
        let fonts = ["Regular.otf", "Bold.otf"].map(|it| root.join("fonts").join(&*code).join(it));
        let typeface = embed(
            "bytes",
            fonts.into_iter().filter(|it| it.exists()).collect(),
        );
        // Writing to a string cannot fail.
        _ = writeln!(
            table,
            "Translation {{ code: {code:?}, name: {name:?}, sources: &[{sources}], typeface: &[{typeface}] }},"
        );
    }
    let out_dir = PathBuf::from(env::var_os("OUT_DIR").ok_or(io::ErrorKind::NotFound)?);
    fs::write(out_dir.join("translations.rs"), format!("&[{table}]"))
}
