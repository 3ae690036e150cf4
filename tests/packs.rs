//! A win is recorded by its puzzle, so a pack that has shipped never changes. Its ratings may be
//! corrected, and other packs added.

use sha2::{Digest, Sha256};
use sudoku_lab::levels::{Pack, lessons, packs};

/// Each pack's name, and the SHA-256 of its puzzles, a line each.
const SHIPPED: [(&str, &str); 6] = [
    (
        "Easy",
        "4752cc2243ada054471f3ff5fc96b2c356e52621daba214a447f96a6f297dba2",
    ),
    (
        "Medium",
        "88d4988dc28feb6087a023960c1a0133a104bc5d86c5c324fbcee3f7d651e75b",
    ),
    (
        "Hard",
        "0626081c5c6159ba48437eccb2254c72cbbd40b4d9b2f3ae33287fa343156de4",
    ),
    (
        "Expert",
        "ae80edce38c16e3c41548fb9c7acfcc0e95631333de36130d2e0a7067d3022d8",
    ),
    (
        "Master",
        "79659080e84b14f308f5c1764f9bd1f2e5f33df3980df84af83014551dc1ac7d",
    ),
    (
        "Classics",
        "e61418328e1c4b68609dac32780c9d2ac3296a3f13ffc1d4fc4a9420cbd28973",
    ),
];

#[test]
fn the_shipped_packs_keep_their_puzzles_and_their_order() {
    let packs = packs();
    assert!(packs.len() >= SHIPPED.len());
    for (pack, shipped) in packs.iter().zip(SHIPPED) {
        let lines: String = pack
            .puzzles
            .iter()
            .map(|it| format!("{}\n", it.puzzle()))
            .collect();
        assert_eq!((pack.name, digest(&lines).as_str()), shipped);
    }
}

fn digest(text: &str) -> String {
    let bytes = Sha256::digest(text);
    bytes.iter().map(|byte| format!("{byte:02x}")).collect()
}

#[test]
fn the_starter_packs_keep_their_names_and_their_puzzles_text() {
    let digest_of = |packs: &[Pack]| {
        let mut text = String::new();
        for pack in packs {
            for listed in &pack.puzzles {
                text += &format!("{} {}\n", pack.name, listed.puzzle());
            }
        }
        digest(&text)
    };
    let packs = packs();
    let (first, later) = packs[SHIPPED.len()..].split_at(13);
    assert_eq!(
        digest_of(first),
        "3c4c589c97af1ba872a3bdf13d8cf10382d0db430026932b3769bd4436e5b227"
    );
    assert_eq!(
        digest_of(later),
        "42c279a3ec3f813a4666ef4c503256c7e0085e57c8b5a36f5f3ace7d3c81a97d"
    );
}

#[test]
fn the_lessons_keep_their_positions_and_their_order() {
    let mut text = String::new();
    for lesson in lessons() {
        for position in &lesson.positions {
            let puzzle = position.puzzle();
            text += &format!("{:?} {puzzle} {}", lesson.subject, position.digits());
            for cell in position.digits().blanks() {
                text += &format!(" {}", position.candidates(cell));
            }
        }
    }
    assert_eq!(
        digest(&text),
        "124fd58c1e5fe20772ea9a5682c283545a6286202835c6451779d3f2d093d64b"
    );
}
