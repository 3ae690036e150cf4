//! Two windows on one shelf.

use super::*;
use crate::game::{Checking, ThemeName};
use crate::input::*;
use crate::testing::{BILLION_STEPS, keys};

fn files(shelf: &MemoryShelf) -> impl PartialEq + std::fmt::Debug + use<> {
    shelf.list().unwrap()
}

#[test]
fn a_window_that_was_not_used_last_changes_nothing_and_shows_the_other_s_game() {
    let (shelf, _) = a_game_in_progress();
    let (mut idle, mut busy) = (relaunch(&shelf), relaunch(&shelf));
    busy.press("h b h Ctrl+z");
    busy.think(20);
    let before = files(&shelf);
    idle.resize(800.0, 600.0);
    idle.frame(1000, vec![Event::FocusLost]);
    idle.think(5);
    assert_eq!(files(&shelf), before);
    assert_eq!(idle.round(), busy.round());
    idle.expect("Another window was used last");
    assert_eq!(relaunch(&shelf).round(), busy.round());
}

#[test]
fn the_clock_that_is_shown_is_the_one_that_is_saved() {
    let (shelf, _) = a_game_in_progress();
    let mut first = relaunch(&shelf);
    first.think(3);
    drop(relaunch(&shelf));
    first.think(15);
    assert_eq!(first.round().elapsed().as_secs(), 5);
    first.frame(0, vec![Event::FocusGained]);
    first.think(15);
    first.expect("0:20");
    relaunch(&shelf).expect("0:20");
}

#[test]
fn an_idle_window_judges_nothing_and_takes_on_the_other_s_settings() {
    let shelf = MemoryShelf::default();
    let (mut idle, mut busy) = (Player::on_shelf(&shelf, WORKED_EXAMPLE), relaunch(&shelf));
    busy.press("o");
    busy.click(SettingsMessage::Checking(Checking::Off));
    busy.press("Esc 5");
    idle.think(2);
    busy.press("4");
    idle.press("Right");
    assert_eq!(idle.app.session().prefs.settings.checking, Checking::Off);
    for round in [idle.round(), relaunch(&shelf).round()] {
        assert_eq!((round.wrong_attempts(), round.hints()), (0, 0));
    }
}

#[test]
fn the_game_follows_the_player_from_window_to_window_however_quickly() {
    let (shelf, _) = a_game_in_progress();
    let (mut first, mut second) = (relaunch(&shelf), relaunch(&shelf));
    for _ in 0..3 {
        for window in [&mut second, &mut first] {
            // Neither hears of the other but by being used.
            window.run(0, keys("h"));
            window.wait(0);
        }
    }
    assert_eq!(first.round().hints(), 6);
    assert!(first.app.session().games.unfinished().is_empty());
    let saved = load(&shelf);
    assert_eq!(
        (saved.games.len(), &saved.games[0].round),
        (1, first.round())
    );
}

#[test]
fn work_that_a_window_had_not_saved_when_another_was_used_is_kept_on_its_return() {
    let (shelf, _) = a_game_in_progress();
    let mut first = relaunch(&shelf);
    shelf.full.set(true);
    first.press("6 t 1 2 Esc");
    let unsaved = first.round().grid();
    shelf.full.set(false);
    let mut second = relaunch(&shelf);
    second.press("9 i");
    first.think(2);
    assert_eq!(first.round().grid(), unsaved);
    first.press("Right");

    let third = relaunch(&shelf);
    let session = third.app.session();
    let grids = [
        session.round().grid(),
        session.games.unfinished()[0].round.grid(),
    ];
    assert!(grids.contains(&unsaved) && grids.contains(&second.round().grid()));
    assert!(session.prefs.settings.digit_first);
    assert_eq!(third.draft().puzzle.givens().filled().len(), 2);
}

#[test]
fn a_setting_changed_in_one_window_leaves_the_other_s_selection_and_mode() {
    let shelf = MemoryShelf::default();
    let mut first = Player::on_shelf(&shelf, WORKED_EXAMPLE);
    let mut second = Player::on_shelf(&shelf, BILLION_STEPS);
    first.press("Down Down x");
    second.press("m");
    first.wait(1000);
    first.press("2");
    let spoken = first.app.narration();
    assert!(
        spoken.starts_with("Row 3, column 1: corner notes 2."),
        "{spoken}"
    );
}

#[test]
fn each_window_keeps_to_its_own_puzzle_and_the_launch_resumes_the_last_used() {
    let (shelf, round) = a_game_in_progress();
    let mut first = relaunch(&shelf);
    let mut second = Player::on_shelf(&shelf, BILLION_STEPS);
    second.press("h");
    first.wait(1000);
    first.press("6");
    assert_eq!(first.round().id, round.id);
    assert_eq!(
        first.app.session().games.unfinished()[0].round,
        *second.round()
    );
    assert_eq!(load(&shelf).games.len(), 2);
    assert_eq!(relaunch(&shelf).round(), first.round());
}

#[test]
fn two_windows_add_up_their_statistics_and_settings() {
    let shelf = MemoryShelf::default();
    let seeded = |seed| {
        let seed = Some(seed);
        Player::launch(
            &shelf,
            Launch {
                seed,
                ..Launch::default()
            },
        )
    };
    let (mut first, mut second) = (seeded(1), seeded(2));
    first.press("m");
    first.finish();
    second.press("o");
    second.click(SettingsMessage::Theme(Some(ThemeName::Dark)));
    second.press("Esc");
    second.finish();
    let Saved {
        statistics,
        settings,
        ..
    } = load(&shelf);
    let summary = statistics.summary(Kind::default(), Level::Easy);
    assert_eq!((summary.played, summary.won), (2, 2));
    assert!(settings.muted && settings.theme == ThemeName::Dark);
    assert!(!relaunch(&shelf).round().is_over());
}

#[test]
fn a_game_won_in_one_window_is_over_in_the_other_and_counts_once() {
    let (shelf, _) = a_game_in_progress();
    let (mut idle, mut busy) = (relaunch(&shelf), relaunch(&shelf));
    busy.finish();
    idle.wait(2000);
    assert!(idle.is_won());
    idle.press("Enter");
    let summary = (load(&shelf).statistics).summary(Kind::default(), Level::Easy);
    assert_eq!((summary.played, summary.won), (1, 1));
    assert!(relaunch(&shelf).app.session().games.unfinished().is_empty());
}

#[test]
fn a_game_that_was_finished_and_left_elsewhere_does_not_come_back() {
    let (shelf, _) = a_game_in_progress();
    let (mut idle, mut busy) = (relaunch(&shelf), relaunch(&shelf));
    busy.finish();
    busy.press("Enter");
    idle.press("Right");
    assert_eq!(idle.round(), busy.round());
    assert_eq!(load(&shelf).games.len(), 1);
}

#[test]
fn a_window_sees_the_other_s_daily_streak_and_packs() {
    let shelf = MemoryShelf::default();
    let (mut idle, mut busy) = (
        Player::on_shelf(&shelf, VERY_HARD),
        Player::on_shelf(&shelf, WORKED_EXAMPLE),
    );
    busy.press("d");
    busy.wait_for("Today’s puzzle");
    busy.press("h");
    idle.press("d");
    assert_eq!(idle.round().grid(), busy.round().grid());

    idle.finish();
    idle.paste(&format!("{VERY_HARD}\n{WORKED_EXAMPLE}"));
    busy.press("n");
    busy.expect("1 day in a row");
    assert_eq!(
        busy.app.session().library.packs(),
        idle.app.session().library.packs()
    );
}

#[test]
fn a_shelf_that_takes_nothing_does_not_wipe_what_is_in_memory() {
    let shelf = MemoryShelf::default();
    shelf.full.set(true);
    let mut player = Player::on_shelf(&shelf, WORKED_EXAMPLE);
    for key in ["m", "h", "h"] {
        player.press(key);
    }
    assert!(player.app.session().prefs.settings.muted && player.round().hints() == 2);
}
