//! Everything in one file, to keep or to take to another device.

use serde_json::{Value, json};
use sudoku_lab::message;
use sudoku_lab::text::Message;

use super::Saved;
use super::document::Document;
use crate::game::digest;

/// Its first key, even when they are sorted.
const MARK: &str = "backup-of";
/// Version 1 holds what versions 1 and 2 of the files do, and version 2 what version 3 does.
const VERSION: u64 = 2;

pub fn write(saved: &Saved) -> Vec<u8> {
    let data = json!(saved);
    let checksum = digest(&data.to_string());
    json!({ MARK: "Sudoku Lab", "checksum": checksum, "data": data, "version": VERSION })
        .to_string()
        .into_bytes()
}

/// Whether `bytes` are meant as one, however damaged.
pub fn is_one(bytes: &[u8]) -> bool {
    let head = String::from_utf8_lossy(&bytes[..bytes.len().min(200)]);
    head.contains(MARK) && head.contains("Sudoku Lab")
        || head.contains("\"checksum\"")
            && (head.contains("\"games\"") || head.contains("\"booklets\""))
}

/// All of it, or a clause that says why none of it is used.
pub fn read(bytes: &[u8]) -> Result<Saved, Message> {
    let damaged = || message!("backup-damaged");
    if !is_one(bytes) {
        return Err(message!("backup-is-none"));
    }
    let bytes = bytes.strip_prefix("\u{feff}".as_bytes()).unwrap_or(bytes);
    let file: Value = serde_json::from_slice(bytes).map_err(|_| damaged())?;
    let data = file["data"].to_string();
    let version = match file["version"].as_u64() {
        Some(version @ 1..=VERSION) if file["checksum"] == digest(&data) => version,
        Some(version) if version > VERSION => return Err(message!("backup-newer")),
        _ => return Err(damaged()),
    };
    // From text, as the files are, so that the browser's build holds one parser for each type.
    let mut saved: Saved = serde_json::from_slice(data.as_bytes()).map_err(|_| damaged())?;
    if version < VERSION {
        let settings = file["data"]["settings"].to_string();
        saved.take_slots(serde_json::from_slice(settings.as_bytes()).map_err(|_| damaged())?);
        saved.statistics.migrate();
        saved.games.iter_mut().for_each(Document::migrate);
        saved.packs.iter_mut().for_each(Document::migrate);
    }
    let is_sound = saved.games.iter().all(Document::is_sound)
        && saved.packs.iter().all(Document::is_sound)
        && saved.drafts.iter().all(Document::is_sound)
        && saved.own.is_sound();
    is_sound.then_some(saved).ok_or_else(damaged)
}
