//! Everything in one file, to keep or to take to another device.

use serde::{Deserialize, Serialize};
use serde_json::{Value, json};
use sudoku_lab::message;
use sudoku_lab::text::Message;

use super::SavedGame;
use super::document::Document;
use crate::game::{OwnPuzzles, Pack, Past, Settings, Statistics, digest};

/// Its first key, even when they are sorted.
const MARK: &str = "backup-of";
const VERSION: u64 = 1;

#[derive(Debug, Serialize, Deserialize)]
pub struct Backup {
    pub settings: Settings,
    pub statistics: Statistics,
    pub games: Vec<SavedGame>,
    pub packs: Vec<Pack>,
    pub own: OwnPuzzles,
    pub pasts: Vec<Past>,
}

impl Backup {
    pub fn to_bytes(&self) -> Vec<u8> {
        let data = json!(self);
        let checksum = digest(&data.to_string());
        json!({ MARK: "Sudoku Lab", "checksum": checksum, "data": data, "version": VERSION })
            .to_string()
            .into_bytes()
    }

    /// Whether `bytes` are meant as one, however damaged.
    pub fn is_one(bytes: &[u8]) -> bool {
        let head = String::from_utf8_lossy(&bytes[..bytes.len().min(200)]);
        head.contains(MARK) && head.contains("Sudoku Lab")
            || head.contains("\"checksum\"") && head.contains("\"games\"")
    }

    /// All of it, or a clause that says why none of it is used.
    pub fn read(bytes: &[u8]) -> Result<Self, Message> {
        let damaged = || message!("backup-damaged");
        if !Self::is_one(bytes) {
            return Err(message!("backup-is-none"));
        }
        let bytes = bytes.strip_prefix("\u{feff}".as_bytes()).unwrap_or(bytes);
        let file: Value = serde_json::from_slice(bytes).map_err(|_| damaged())?;
        let data = file["data"].to_string();
        match file["version"].as_u64() {
            Some(VERSION) if file["checksum"] == digest(&data) => {}
            Some(version) if version > VERSION => return Err(message!("backup-newer")),
            _ => return Err(damaged()),
        }
        let backup = serde_json::from_slice::<Self>(data.as_bytes());
        backup.ok().filter(Self::is_sound).ok_or_else(damaged)
    }

    fn is_sound(&self) -> bool {
        self.games.iter().all(Document::is_sound)
            && self.packs.iter().all(Document::is_sound)
            && self.own.is_sound()
    }
}
