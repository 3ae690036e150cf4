//! Two windows on one shelf.

use super::*;
use crate::testing::keys;

#[test]
fn two_windows_that_play_on_at_once_each_keep_their_own() {
    let (shelf, _) = a_game_in_progress();
    let (mut first, mut second) = (relaunch(&shelf), relaunch(&shelf));
    // Both move before either hears of the other.
    first.run(0, keys("6"));
    second.run(0, keys("9"));
    first.wait(1000);
    second.wait(1000);

    let third = relaunch(&shelf);
    let unfinished = third.app.session().unfinished();
    assert_eq!((third.round(), unfinished.len()), (second.round(), 1));
    assert_eq!(&unfinished[0].round, first.round());
}

#[test]
fn a_setting_changed_in_one_window_leaves_the_other_s_selection_and_mode() {
    let shelf = MemoryShelf::default();
    let mut first = Player::on_shelf(&shelf, WORKED_EXAMPLE);
    let mut second = Player::on_shelf(&shelf, crate::testing::BILLION_STEPS);
    first.press("Down Down x");
    second.press("i");
    first.wait(1000);
    first.press("2");
    assert!(
        first
            .app
            .narration()
            .starts_with("Row 3, column 1: notes 2.")
    );
}

#[test]
fn a_window_opened_on_another_puzzle_leaves_the_first_one_s_game_alone() {
    let (shelf, _) = a_game_in_progress();
    let mut first = relaunch(&shelf);
    let file = load(&shelf).games[0].file;

    let second = Player::on_shelf(&shelf, crate::testing::BILLION_STEPS);
    first.wait(1000);
    assert_eq!(second.app.session().unfinished()[0].file, file);
    first.press("6");
    let games = load(&shelf).games;
    let own: Vec<_> = games
        .iter()
        .filter(|it| it.round.id == first.round().id)
        .collect();
    assert_eq!((own.len(), own[0].file), (1, file));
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
    let summary = load(&shelf)
        .statistics
        .summary(Kind::default(), Level::Easy);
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
fn an_idle_window_leaves_the_other_s_bookmark_clock_and_redo_alone() {
    let (shelf, _) = a_game_in_progress();
    let (mut idle, mut busy) = (relaunch(&shelf), relaunch(&shelf));
    busy.press("h b h Ctrl+z");
    (0..5).for_each(|_| busy.wait(4000));
    idle.time.epoch = busy.time.epoch + 1000;
    idle.run(1000, Vec::new());
    idle.wait(1000);
    let saved = load(&shelf);
    assert_eq!(saved.games.len(), 1);
    assert_eq!(saved.games[0].round, *busy.round());
}

#[test]
fn the_game_follows_the_player_from_window_to_window() {
    let (shelf, _) = a_game_in_progress();
    let (mut first, mut second) = (relaunch(&shelf), relaunch(&shelf));
    for _ in 0..3 {
        second.press("h");
        first.press("h");
    }
    assert_eq!(first.round().hints(), 6);
    assert!(first.app.session().unfinished().is_empty());
    let saved = load(&shelf);
    assert_eq!(
        (saved.games.len(), &saved.games[0].round),
        (1, first.round())
    );
}

#[test]
fn a_window_follows_the_game_even_if_its_clock_has_put_its_file_back() {
    let (shelf, _) = a_game_in_progress();
    let mut idle = relaunch(&shelf);
    idle.press("h");
    let before = shelf.files.borrow().clone();
    let mut busy = relaunch(&shelf);
    busy.press("h");
    for (name, bytes) in before {
        shelf.files.borrow_mut().entry(name).or_insert(bytes);
    }
    idle.wait(1000);
    busy.wait(0);
    assert_eq!(idle.round().grid(), busy.round().grid());
    assert_eq!(load(&shelf).games.len(), 1);
    assert!(busy.app.session().unfinished().is_empty());
}

#[test]
fn a_game_won_in_one_window_is_over_in_the_other_and_counts_once() {
    for next_game in [false, true] {
        let (shelf, _) = a_game_in_progress();
        let (mut idle, mut busy) = (relaunch(&shelf), relaunch(&shelf));
        busy.finish();
        if next_game {
            busy.press("Enter");
        }
        idle.wait(2000);
        idle.expect("Solved!");
        idle.press("Enter");
        let summary = load(&shelf)
            .statistics
            .summary(Kind::default(), Level::Easy);
        assert_eq!((summary.played, summary.won), (1, 1));
        assert!(relaunch(&shelf).app.session().unfinished().is_empty());
    }
}

#[test]
fn a_window_sees_the_other_s_daily_streak_and_packs() {
    let shelf = MemoryShelf::default();
    let (mut idle, mut busy) = (
        Player::on_shelf(&shelf, VERY_HARD),
        Player::on_shelf(&shelf, WORKED_EXAMPLE),
    );
    busy.press("d");
    busy.wait_for("Daily");
    busy.press("h");
    idle.press("d");
    assert_eq!(idle.round().grid(), busy.round().grid());

    idle.finish();
    idle.paste(&format!("{VERY_HARD}\n{WORKED_EXAMPLE}"));
    busy.press("s");
    busy.expect("1 day in a row");
    assert_eq!(busy.app.session().packs(), idle.app.session().packs());
}
