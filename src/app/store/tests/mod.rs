mod room;
mod samples;
mod windows;

use std::time::Duration;

use sudoku_lab::format::Entry;
use sudoku_lab::logic::Level;

use super::*;
use crate::game::{Kind, Round};
use crate::input::*;
use crate::session::{Effect, Intake, Launch, Time};
use crate::shell::App;
use crate::testing::{MemoryShelf, Player, VERY_HARD, WORKED_EXAMPLE, cell, digit};

fn relaunch(shelf: &MemoryShelf) -> Player {
    Player::launch(shelf, Launch::default())
}

fn game_file(shelf: &MemoryShelf) -> String {
    shelf
        .list()
        .unwrap()
        .into_keys()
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
    assert!(player.app.session().games.unfinished().is_empty());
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
    assert!(
        saved.settings.muted
            && saved
                .statistics
                .summary(Kind::default(), Level::Easy)
                .played
                == 1
    );
    assert_eq!(load(&shelf).problems, []);
}

#[test]
fn files_from_a_newer_version_are_left_intact() {
    let (shelf, newer) = (MemoryShelf::default(), br#"{"version":4,"data":[]}"#);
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
fn a_full_disk_is_warned_of_for_as_long_as_it_lasts_and_loses_nothing() {
    let (shelf, round) = a_game_in_progress();
    shelf.full.set(true);
    let mut player = relaunch(&shelf);
    player.press("h m");
    player.wait(1500);
    assert_eq!(player.reports.len(), 1);
    for key in ["h", "b", "h"] {
        player.press(key);
        player.expect("Not saved");
        player.think(5);
        player.expect("You can play on");
    }
    assert_eq!(load(&shelf).games[0].round, round);

    shelf.full.set(false);
    player.wait(1000);
    assert!(!player.sees("Not saved") && player.sees("Saving works again"));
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
fn a_win_that_could_not_be_saved_is_saved_with_no_further_move() {
    let (shelf, _) = a_game_in_progress();
    let mut player = relaunch(&shelf);
    shelf.full.set(true);
    player.finish();
    shelf.full.set(false);
    player.wait(1000);
    assert!(load(&shelf).statistics.has_won(player.round().id));
}

#[test]
fn a_game_that_cannot_be_saved_is_not_said_to_be_kept() {
    let (shelf, _) = a_game_in_progress();
    let mut player = relaunch(&shelf);
    shelf.full.set(true);
    player.press("h");
    player.wait(4000);
    player.wait(4000);
    player.paste(VERY_HARD);
    player.expect("Your last game is not saved");
    assert!(!player.sees("is kept"));
}

#[test]
fn a_pack_is_stored_once_and_can_be_removed_to_make_room() {
    let shelf = MemoryShelf::default();
    let packs = || {
        shelf
            .list()
            .unwrap()
            .into_keys()
            .filter(|name| name.starts_with("pack-"))
            .collect::<Vec<_>>()
    };
    relaunch(&shelf).paste(&format!("{VERY_HARD}\n{WORKED_EXAMPLE}"));
    let [name] = &packs()[..] else {
        panic!("{:?}", packs())
    };
    shelf
        .write(&format!("{name}.bak"), b"as version 1 left it")
        .unwrap();
    let mut player = relaunch(&shelf);

    shelf.full.set(true);
    player.press("h l");
    player.click(Page::Pack(player.app.session().library.packs().len() - 1));
    player.click(PackMessage::AskToRemove);
    player.click(PackMessage::Remove);
    assert_eq!(packs(), [""; 0]);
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
    let games = player.app.session().games.unfinished();
    assert_eq!(
        (games.len(), games[20].round.givens().to_string().as_str()),
        (21, VERY_HARD)
    );
    let file = games[0].file;
    player.press("n");
    assert!(player.offers(PuzzlesMessage::ShowOlder));
    player.click(PuzzlesMessage::AskToDiscard(file));
    assert_eq!(load(&shelf).games.len(), 22);
    player.click(PuzzlesMessage::Discard(file));
    assert_eq!(load(&shelf).games.len(), 21);
}

#[test]
fn a_launch_on_a_puzzle_saves_no_other() {
    let import = Intake::new(None, VERY_HARD.into()).finish().ok();
    let (launch, time) = (
        Launch {
            import,
            ..Launch::default()
        },
        Time::new(Duration::ZERO, 0, crate::testing::day_in_utc),
    );
    let mut app = App::new(Saved::default(), launch, time, 0);
    let saved_givens = |effect| match effect {
        Effect::Store(Job::Game(game)) => Some(game.round.givens().to_string()),
        _ => None,
    };
    let effects = app.frame(Vec::new(), time, &|| true).into_iter();
    assert_eq!(
        Vec::from_iter(effects.filter_map(saved_givens)),
        [VERY_HARD]
    );
}
