use std::time::Duration;

use sudoku_lab::logic::Level;

use super::*;
use crate::game::{Checking, Outcome, ThemeName};
use crate::input::{Action, Event};
use crate::session::Launch;
use crate::testing::{MemoryShelf, Player, VERY_HARD, WORKED_EXAMPLE, cell, digit};

fn relaunch(shelf: &MemoryShelf) -> Player {
    Player::launch(shelf, Launch::default())
}

fn game_file(shelf: &MemoryShelf) -> String {
    shelf
        .names()
        .unwrap()
        .into_iter()
        .find(|name| name.starts_with("game-") && name.ends_with(".json"))
        .unwrap()
}

fn a_game_in_progress() -> (MemoryShelf, Round) {
    let shelf = MemoryShelf::default();
    let mut player = Player::on_shelf(&shelf, WORKED_EXAMPLE);
    player.wait(2000);
    player.press("4 f Right 7 b v 3 Ctrl+z");
    let round = player.round().clone();
    (shelf, round)
}

#[test]
fn the_next_launch_resumes_with_history_and_clock() {
    let (shelf, round) = a_game_in_progress();
    let player = relaunch(&shelf);
    assert_eq!(*player.round(), round);
    assert_eq!(round.elapsed(), Duration::from_secs(2));
    assert!(player.app.session().unfinished().is_empty());
    assert_eq!(load(&shelf).games.len(), 1);
}

#[test]
fn a_damaged_file_is_set_aside_and_its_spare_used() {
    let damages: [fn(Vec<u8>) -> Vec<u8>; 4] = [
        |bytes| bytes[..bytes.len() / 2].to_vec(),
        |_| Vec::new(),
        |bytes| bytes.iter().map(|byte| byte ^ 0x85).collect(),
        // Still JSON, but the solution no longer fits the givens.
        |bytes| {
            String::from_utf8(bytes)
                .unwrap()
                .replace("483921657", "483921675")
                .into_bytes()
        },
    ];
    for damage in damages {
        let (shelf, round) = a_game_in_progress();
        let name = game_file(&shelf);
        let damaged = damage(shelf.read(&name).unwrap().unwrap());
        shelf.write(&name, &damaged).unwrap();

        let player = relaunch(&shelf);
        assert_eq!(*player.round(), round);
        player.expect("was damaged");
        assert_eq!(
            shelf.read(&format!("{name}.damaged-1")).unwrap(),
            Some(damaged)
        );
        assert!(!relaunch(&shelf).sees("was damaged"));
    }
}

#[test]
fn damaged_settings_and_statistics_are_reported_once() {
    let (shelf, _) = a_game_in_progress();
    relaunch(&shelf).press("m");
    for name in ["settings.json", "statistics.json"] {
        shelf.write(name, b"{").unwrap();
    }
    let saved = load(&shelf);
    assert_eq!(saved.problems.len(), 2);
    assert!(saved.settings.muted && saved.statistics.summary(Level::Easy).played == 1);
    assert_eq!(load(&shelf).problems, []);
}

#[test]
fn files_from_a_newer_version_are_left_intact() {
    let (shelf, newer) = (MemoryShelf::default(), br#"{"version":2,"data":[]}"#);
    let names = [
        "settings.json",
        "statistics.json",
        "game-00000000000000aa.json",
    ];
    names
        .iter()
        .for_each(|name| shelf.write(name, newer).unwrap());
    let mut player = relaunch(&shelf);
    player.expect("newer Sudoku Lab");
    player.press("m");
    player.finish();
    assert!(
        names
            .iter()
            .all(|name| shelf.read(name).unwrap().unwrap() == newer)
    );
    assert_eq!(player.reports, []);
}

#[test]
fn a_full_disk_gives_one_message_and_loses_nothing() {
    let (shelf, round) = a_game_in_progress();
    shelf.full.set(true);
    let mut player = relaunch(&shelf);
    player.press("h m");
    player.wait(1500);
    assert_eq!(player.reports.len(), 1);
    player.frame(0, vec![Event::Report(player.reports[0].clone())]);
    player.press("h");
    player.expect("You can play on");
    assert_eq!(load(&shelf).games[0].round, round);

    shelf.full.set(false);
    player.wait(1000);
    let saved = load(&shelf);
    assert_eq!(
        (
            saved.games.len(),
            &saved.games[0].round,
            saved.settings.muted
        ),
        (1, player.round(), true)
    );
}

#[test]
fn two_windows_on_one_game_each_keep_their_own() {
    let (shelf, _) = a_game_in_progress();
    let (mut first, mut second) = (relaunch(&shelf), relaunch(&shelf));
    first.enter(cell(9, 1), digit(6));
    second.enter(cell(9, 2), digit(9));
    first.wait(1000);

    let third = relaunch(&shelf);
    let unfinished = third.app.session().unfinished();
    assert_eq!((third.round(), unfinished.len()), (second.round(), 1));
    assert_eq!(&unfinished[0].round, first.round());
}

#[test]
fn two_windows_add_up_their_statistics() {
    let shelf = MemoryShelf::default();
    let seeded = |seed| {
        Player::launch(
            &shelf,
            Launch {
                seed: Some(seed),
                ..Launch::default()
            },
        )
    };
    let (mut first, mut second) = (seeded(1), seeded(2));
    first.finish();
    second.finish();
    let summary = load(&shelf).statistics.summary(Level::Easy);
    assert_eq!((summary.played, summary.won), (2, 2));
    assert!(!relaunch(&shelf).round().is_over());
}

#[test]
fn an_idle_window_does_not_hide_a_game_that_was_played_on() {
    let (shelf, _) = a_game_in_progress();
    let (mut busy, mut idle) = (relaunch(&shelf), relaunch(&shelf));
    busy.press("h");
    idle.wait(3000);
    let next = relaunch(&shelf);
    assert_eq!(
        (next.round(), next.app.session().unfinished().len()),
        (busy.round(), 0)
    );
}

#[test]
fn an_idle_window_does_not_erase_what_another_undid() {
    let shelf = MemoryShelf::default();
    Player::on_shelf(&shelf, WORKED_EXAMPLE).press("4");
    let (mut busy, mut idle) = (relaunch(&shelf), relaunch(&shelf));
    busy.press("h h Ctrl+z Ctrl+z");
    idle.wait(3000);
    assert_eq!(relaunch(&shelf).round(), busy.round());
}

#[test]
fn two_windows_keep_each_other_s_settings() {
    let shelf = MemoryShelf::default();
    let (mut first, mut second) = (relaunch(&shelf), relaunch(&shelf));
    first.press("m");
    second.press("i");
    let settings = load(&shelf).settings;
    assert!(settings.muted && settings.digit_first);
}

#[test]
fn a_game_is_dropped_only_when_the_player_confirms_it() {
    let shelf = MemoryShelf::default();
    // A puzzle that the player brought is kept once, even with no move made.
    Player::on_shelf(&shelf, VERY_HARD);
    let mut player = Player::on_shelf(&shelf, VERY_HARD);
    player.press("Ctrl+n");
    (0..20).for_each(|_| player.press("h Ctrl+n Enter"));

    let mut player = relaunch(&shelf);
    let games = player.app.session().unfinished();
    assert_eq!(
        (
            games.len(),
            games[20].round.puzzle.givens.to_string().as_str()
        ),
        (21, VERY_HARD)
    );
    let file = games[0].file;
    player.press("n");
    player.expect("Show 16 older games");
    player.click(Action::Discard {
        file,
        confirmed: false,
    });
    assert_eq!(load(&shelf).games.len(), 22);
    player.click(Action::Discard {
        file,
        confirmed: true,
    });
    assert_eq!(load(&shelf).games.len(), 21);
}

/// These files stay for good: whatever a release has written must open in every later one.
#[test]
fn version_1_opens_whole() {
    let shelf = MemoryShelf::default();
    for file in std::fs::read_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/tests/saves/v1")).unwrap() {
        let path = file.unwrap().path();
        shelf
            .write(
                path.file_name().unwrap().to_str().unwrap(),
                &std::fs::read(&path).unwrap(),
            )
            .unwrap();
    }
    let Saved {
        settings,
        statistics,
        games,
        packs,
        problems,
    } = load(&shelf);
    assert_eq!(problems, []);

    // Every field that was read is written back the same.
    let stored = |name: &str| {
        serde_json::from_slice::<serde_json::Value>(&shelf.read(name).unwrap().unwrap()).unwrap()["data"].take()
    };
    assert_eq!(
        serde_json::to_value(&settings).unwrap(),
        stored("settings.json")
    );
    assert_eq!(
        serde_json::to_value(&statistics).unwrap(),
        stored("statistics.json")
    );
    assert_eq!(
        serde_json::to_value(&games[0]).unwrap(),
        stored("game-00000000000000a1.json")
    );
    assert_eq!(
        serde_json::to_value(&packs[0]).unwrap(),
        stored("pack-00000000000000b1.json")
    );

    assert_eq!(
        (settings.theme, settings.checking),
        (ThemeName::ColourBlind, Checking::Clashes)
    );
    assert_eq!(
        statistics.summary(Level::Medium).best,
        Some(Duration::from_millis(247_500))
    );
    assert_eq!(
        packs[0].entry(1).unwrap().progress[cell(1, 1)],
        Some(digit(4))
    );
    let mut round = games[0].round.clone();
    assert_eq!(
        (round.wrong_attempts(), round.hints(), round.outcome()),
        (2, 1, None::<Outcome>)
    );
    round.redo();
    assert_eq!(round.square(cell(2, 2)).colour, Some(digit(3)));
    while round.can_undo() {
        round.undo();
    }
    assert_eq!(round.grid().to_string(), WORKED_EXAMPLE);
}
