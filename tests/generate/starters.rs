use sha2::{Digest, Sha256};
use sudoku_lab::generate::Kind;
use sudoku_lab::levels::{Lesson, Pack, Subject, lessons, packs};
use sudoku_lab::logic::{Level, Options, next_step};
use sudoku_lab::solve::solve;

use crate::{FIRST_KINDS, assert_well_set};

fn starters() -> Vec<Pack> {
    packs().split_off(6)
}

#[test]
fn each_kind_has_a_well_set_pack_that_starts_easy() {
    for &kind in Kind::ALL {
        assert!(starters().iter().any(|pack| pack.variant == kind.into()));
    }
    for pack in starters() {
        let puzzles = &pack.puzzles;
        assert_eq!(
            (puzzles.len(), puzzles[0].rating.level()),
            (12, Level::Easy)
        );
        assert!(
            puzzles.is_sorted_by_key(|it| it.rating.level()),
            "{}",
            pack.name
        );
        for listed in puzzles {
            assert_well_set(&listed.puzzle(), listed.rating, pack.size, pack.variant);
        }
    }
}

/// Players' wins are recorded by these puzzles.
#[test]
fn the_starters_never_change() {
    let mut hash = Sha256::new();
    for puzzle in starters()[..13]
        .iter()
        .flat_map(|pack| &pack.puzzles)
        .map(|it| it.puzzle())
    {
        let rules = puzzle.rules();
        let shapes = rules
            .stated()
            .iter()
            .map(|it| it.cells())
            .chain(rules.regions().to_vec());
        hash.update(
            shapes
                .flatten()
                .map(|cell| cell.index() as u8)
                .collect::<Vec<_>>(),
        );
        hash.update(format!(
            "{} {}",
            puzzle.givens(),
            solve(&puzzle).unique().unwrap()
        ));
    }
    let digest: String = hash.finalize()[..8]
        .iter()
        .map(|byte| format!("{byte:02x}"))
        .collect();
    assert_eq!(digest, "3d6a6a71bc86299f");
}

#[test]
fn each_kind_has_a_lesson_whose_family_is_the_easiest_step() {
    for &kind in FIRST_KINDS {
        let is_its = |lesson: &Lesson| lesson.subject == Subject::Kind(kind);
        let lesson = lessons().into_iter().find(is_its).unwrap();
        assert!(lesson.subject.explanation().to_string().contains(".\n\n"));
        assert!(lesson.positions.len() >= 3, "{kind:?}");
        for position in &lesson.positions {
            let (solution, open) = (
                solve(position.puzzle()).unique().unwrap(),
                position.possibilities(),
            );
            assert!(
                solution
                    .iter()
                    .all(|(cell, digit)| open[cell].contains(digit))
            );
            let easiest = next_step(position, Options::default().with_beginner_order(true));
            assert_eq!(easiest.unwrap().technique.family(), lesson.subject.family());
        }
    }
}

/// A win is recorded by its puzzle's line, so that must be what the puzzle is written as.
#[test]
fn a_puzzle_is_stored_as_its_one_line() {
    for listed in packs().into_iter().flat_map(|pack| pack.puzzles) {
        assert_eq!(listed.puzzle().to_string(), listed.line);
    }
}
