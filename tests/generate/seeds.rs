//! Dailies, contests and links name a puzzle by its seed, so what a seed deals never changes.

use sha2::{Digest, Sha256};
use sudoku_lab::generate::{Symmetry, deal, graded, minimal, practice, series_seed};
use sudoku_lab::logic::{Level, Technique};

use crate::{FIRST_KINDS, order};

fn digest(text: &str) -> String {
    let bytes = Sha256::digest(text);
    bytes[..8]
        .iter()
        .map(|byte| format!("{byte:02x}"))
        .collect()
}

#[test]
fn classic_deals_are_as_released() {
    let mut text = String::new();
    for (number, symmetry) in (0..).zip(Symmetry::ALL) {
        text += &minimal(series_seed(3, None, number), symmetry).to_string();
        for level in Level::ALL {
            let dealt = graded(series_seed(3, Some(level), number), level, symmetry);
            text += &format!("{} {}", dealt.puzzle, dealt.rating);
        }
    }
    assert_eq!(digest(&text), "6c689bd28896d18f");
}

#[test]
fn deals_with_no_level_are_as_released() {
    let mut text = String::new();
    for name in FIRST_KINDS.iter().map(|it| it.name()).chain(["classic"]) {
        let dealt = deal(11, order(9, name, None)).unwrap();
        text += &format!("{} {}", dealt.puzzle, dealt.rating);
    }
    assert_eq!(digest(&text), "a77a5c185c05248a");
}

#[test]
fn practice_puzzles_are_as_released() {
    let mut text = String::new();
    for name in [
        "naked-pair",
        "x-wing",
        "jellyfish",
        "hidden-quad",
        "xv-pair",
    ] {
        let technique: Technique = name.parse().unwrap();
        let position = practice(2, technique).unwrap().position;
        text += &position.puzzle().to_string();
        text += &position.digits().to_string();
    }
    assert_eq!(digest(&text), "cb7af1e1ade9be73");
}
