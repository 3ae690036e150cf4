//! The puzzles in a line's links and game ids.

use super::fields;
use crate::format::read::draft::{Found, placed};
use crate::format::read::error::ReadError;
use crate::format::read::grid::cells;
use crate::format::read::programs::link::Link;
use crate::format::read::programs::{self, rules, sites, sudoku_pad};

/// An error is that of a link which cannot be read, and which a sentence only mentions.
pub fn in_line(line: u64, text: &str) -> Result<Vec<Found>, ReadError> {
    let (mut found, mut refusal) = (Vec::new(), None);
    for link in Link::all(text) {
        if let Some(reading) = programs::in_link(&link) {
            found.push(placed(line, reading));
        } else if let Some(cause) = sites::refusal(&link) {
            refusal = Some(ReadError::refused(line, cause).of_link(sites::short_link(&link)));
        } else {
            found.extend(in_parameters(line, &link));
        }
    }
    match refusal.filter(|_| found.is_empty() && fields::in_line(line, text).is_empty()) {
        Some(error) if text.trim().contains([' ', '\t', ',']) => Err(error),
        Some(error) => Ok(vec![Err(error)]),
        None => Ok(found),
    }
}

/// The puzzle that a link to any site spells out, unless the link speaks of further rules.
fn in_parameters(line: u64, link: &Link) -> Vec<Found> {
    let grid = |key: &str, word: &str| match (key, word.len()) {
        ("s", 14..81) => Some(cells::from_word(line, &sudoku_pad::unpack(word)?)),
        ("bd", _) => Some(cells::from_word(line, word)),
        ("p", _) if link.word.contains("#p=") => Some(cells::from_word(line, word)),
        _ => fields::in_word(line, word),
    };
    let parameters = link.parameters.iter();
    let grids = parameters.filter_map(|(key, value)| grid(key, value.split([',', ';']).next()?));
    let grids = fields::joined(grids, false);
    let is_jigsaw = grids
        .iter()
        .flatten()
        .any(|it| !it.entry.puzzle.rules().is_plain());
    let has_grid = !grids.is_empty() || link.page.split('/').any(fields::is_attempt);
    match rules::in_link(link).filter(|_| has_grid && !is_jigsaw) {
        Some(cause) => vec![Err(ReadError::refused(line, cause))],
        None => grids,
    }
}
