//! The files in tests/saves stay for good: whatever a release has written must open in every later one.

use std::fs;

use super::*;
use crate::game::{Checking, Outcome, PuzzleKey, ThemeName};
use crate::store::document::{self, Document};

/// Loads a version's folder, and checks that all that was read is written back the same.
fn opened(version: u32) -> Saved {
    let (shelf, copy) = (MemoryShelf::default(), MemoryShelf::default());
    for file in fs::read_dir(format!(
        "{}/tests/saves/v{version}",
        env!("CARGO_MANIFEST_DIR")
    ))
    .unwrap()
    {
        let file = file.unwrap();
        shelf
            .write(
                file.file_name().to_str().unwrap(),
                &fs::read(file.path()).unwrap(),
            )
            .unwrap();
    }
    let saved = load(&shelf);
    assert_eq!(saved.problems, []);

    fn write(copy: &MemoryShelf, name: &str, data: &impl Document) {
        document::write(copy, name, data).unwrap();
    }
    write(&copy, "settings.json", &saved.settings);
    write(&copy, "statistics.json", &saved.statistics);
    write(
        &copy,
        &format!("game-{}.json", saved.games[0].file),
        &saved.games[0],
    );
    write(
        &copy,
        &format!("pack-{}.json", saved.packs[0].key()),
        &saved.packs[0],
    );
    if version > 1 {
        write(&copy, "my-puzzles.json", &saved.own);
        write(
            &copy,
            &format!("past-{}.json", saved.pasts[0].id),
            &saved.pasts[0],
        );
    }
    for name in shelf.list().unwrap().keys() {
        let json = |shelf: &MemoryShelf| {
            serde_json::from_slice::<serde_json::Value>(&shelf.read(name).unwrap().unwrap())
                .unwrap()
        };
        assert_eq!(json(&copy), json(&shelf), "{name}");
    }
    saved
}

#[test]
fn version_1_opens_whole() {
    let Saved {
        settings,
        statistics,
        games,
        packs,
        ..
    } = opened(1);
    assert_eq!(
        (settings.theme, settings.checking),
        (ThemeName::ColourBlind, Checking::Clashes)
    );
    assert_eq!(
        statistics.summary(Kind::default(), Level::Medium).best,
        Some(Duration::from_millis(247_500))
    );
    assert_eq!(
        packs[0].puzzles[1].entry().unwrap().marks[cell(1, 1)].digit,
        Some(digit(4))
    );
    let mut round = games[0].round.clone();
    assert_eq!(
        (round.wrong_attempts(), round.hints(), round.outcome()),
        (2, 1, None::<Outcome>)
    );
    round.redo();
    assert_eq!(round.square(cell(2, 2)).colours, [3].into_iter().collect());
    while round.can_undo() {
        round.undo();
    }
    assert_eq!(round.grid().to_string(), WORKED_EXAMPLE);
}

#[test]
fn version_2_opens_whole() {
    let Saved {
        settings,
        statistics,
        games,
        packs,
        ..
    } = opened(2);
    let round = &games[0].round;
    assert!(round.paused && round.has_unjudged_mistake());
    assert_eq!(settings.typed, *round.puzzle());
    assert_eq!(settings.kind.title(), "Diagonal and Killer 6 × 6");
    // The key must come out the same for ever, or wins would be orphaned.
    assert!(statistics.has_played(round.puzzle()) && statistics.has_watched(round.puzzle()));
    assert_eq!(packs[0].puzzles[0].key(), PuzzleKey::of(round.puzzle()));
    assert_eq!(
        statistics
            .summary(Kind::of(round.rules()), Level::Easy)
            .played,
        1
    );
    assert_eq!(
        packs[0].puzzles[1].entry().unwrap().marks[cell(16, 10)].digit,
        Some(digit(16))
    );
}
