//! Copying puzzles and links, and saying so.

use sudoku_lab::format::{Entry, Format, one_line, write};

use super::{Effect, Notice, Session};
use crate::game::{Daily, Link};

/// The web game's address, if a desktop build was given it.
pub const ADDRESS: Option<&str> = option_env!("SUDOKU_LAB_ADDRESS");
const HAS_ADDRESS: bool = cfg!(target_arch = "wasm32") || ADDRESS.is_some();

impl Session {
    /// Copies a puzzle, with any marks on it.
    pub fn copy(&mut self, entry: &Entry) {
        self.copy_as(one_line(entry), entry);
    }

    /// Copies `text`, which is `entry` in some format.
    pub fn copy_as(&mut self, text: String, entry: &Entry) {
        let words = match entry.marks.is_empty() {
            true => say!("notice-puzzle-on-clipboard"),
            false => say!("notice-position-on-clipboard"),
        };
        self.copy_and_tell(Effect::Copy(text), words);
    }

    /// Copies a link that only this game opens.
    pub fn copy_link(&mut self, link: &Link) {
        let words = match link.moment {
            _ if !HAS_ADDRESS => say!("lab-link-copied"),
            Some(moment) if moment.is_embedded => say!("lab-embedding-copied"),
            _ => say!("system-link-opens-on-clipboard"),
        };
        let (preface, fragment) = (String::new(), link.to_string());
        self.copy_and_tell(Effect::CopyLink { preface, fragment }, words);
    }

    /// Copies any `result`, and a link to the puzzle that a friend can open in a browser.
    pub fn share(&mut self, entry: &Entry, daily: Option<Daily>, result: Option<String>) {
        let words = match result {
            Some(_) => say!("play-result-copied"),
            None => say!("system-link-opens-on-clipboard"),
        };
        let preface = result.map_or(String::new(), |it| format!("{}{it}\n", Link::SHARED));
        let effect = match write(entry, Format::SudokuPad) {
            Ok(link) if !HAS_ADDRESS => {
                // That link cannot say that it is a daily, so a line of the result does.
                let day = daily.filter(|_| !preface.is_empty()).map(Daily::tag);
                Effect::Copy(preface + &day.map_or(String::new(), |it| it + "\n") + link.trim())
            }
            _ => {
                let day = daily.map(Daily::link_suffix).unwrap_or_default();
                let fragment = format!("{}{day}", Link::to(entry, None));
                Effect::CopyLink { preface, fragment }
            }
        };
        self.copy_and_tell(effect, words);
    }

    fn copy_and_tell(&mut self, effect: Effect, words: &str) {
        self.request(effect);
        self.tell(Notice::info(say!("notice-copied"), words));
    }
}
