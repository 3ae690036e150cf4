//! Game review, and the history of finished games.

use std::time::Duration;

use crate::game::Trouble;
use crate::input::{Command, Playback, ReviewMessage};
use crate::store::Shelf;
use crate::testing::{KILLER, MemoryShelf, Player, WORKED_EXAMPLE, cell, digit};

/// A stall of 40 seconds over notes, then a mistake that is undone, and then the rest at once.
pub fn eventful(shelf: &MemoryShelf) -> Player {
    let mut player = Player::on_shelf(shelf, WORKED_EXAMPLE);
    player.think(2);
    player.enter(cell(1, 1), digit(4));
    player.think(30);
    player.select(cell(1, 2));
    player.press("Shift+8");
    player.think(10);
    player.enter(cell(1, 2), digit(8));
    player.think(3);
    player.enter(cell(1, 4), digit(4));
    player.press("Ctrl+z Ctrl+y Ctrl+z");
    player.think(1);
    player.finish();
    player
}

#[test]
fn a_review_finds_the_stall_and_the_undone_mistake_after_a_relaunch() {
    let shelf = MemoryShelf::default();
    let game = eventful(&shelf).round().id;
    let mut player = Player::launch(&shelf, Default::default());
    let replay = player
        .app
        .session()
        .library
        .past(game)
        .unwrap()
        .replay()
        .unwrap();
    let incidents: Vec<_> = replay
        .incidents()
        .iter()
        .map(|it| (it.at.as_secs(), it.moves, it.trouble))
        .collect();
    let stall = Trouble::Stall {
        length: Duration::from_secs(40),
        ended_by_help: false,
    };
    let mistake = Trouble::Mistake(sudoku_lab::puzzle::Candidate::new(cell(1, 4), digit(4)));
    assert_eq!(incidents, [(2, 1, stall), (45, 3, mistake)]);
    let spent = replay.time_spent(replay.moves.len());
    assert_eq!(
        (
            spent[&cell(1, 2)].as_secs(),
            spent.values().sum::<Duration>().as_secs()
        ),
        (40, 46)
    );

    player.press("Shift+n");
    player.expect("Won in 0:46");
    player.click(Command::Review(Some(game)));
    player.expect("1 long stall and 1 mistake");
    player.click(ReviewMessage::Incident(1));
    player.expect("At 0:45 you put 4 in row 1, col 4");
    player.expect("Learn this");
    player.press("Enter");
    player.wait_for("Worked example");
}

#[test]
fn the_replay_steps_scrubs_and_plays_to_its_end() {
    let mut player = eventful(&MemoryShelf::default());
    player.click(Command::Review(None));
    player.press("Home Right Right");
    player.expect("Move 2 of 54 · 0:32");
    player
        .app
        .dispatch(ReviewMessage::Playback(Playback::Seek(0.5)).into());
    player.wait(0);
    player.expect("Move 1 of 54 · 0:23");
    player.press("Space");
    player.think(16);
    player.expect("Move 54 of 54 · 0:46");
    assert!(!player.app.rest().is_zero());
}

#[test]
fn an_unfinished_game_has_no_review_to_give_its_mistakes_away() {
    let mut player = Player::on(WORKED_EXAMPLE);
    player.press("5 Shift+e");
    player.expect("Nothing to review");
}

#[test]
fn a_game_of_version_1_can_be_played_again_but_not_reviewed() {
    let shelf = MemoryShelf::default();
    shelf
        .write(
            "statistics.json",
            include_bytes!("../../../../tests/saves/v1/statistics.json"),
        )
        .unwrap();
    let mut player = Player::on_shelf(&shelf, KILLER);
    let record = player
        .app
        .session()
        .library
        .statistics()
        .finished()
        .find(|it| it.daily.is_none())
        .unwrap()
        .clone();
    player.press("Shift+n");
    assert!(
        player
            .app
            .scene()
            .control(Command::Review(Some(record.id)).into())
            .is_none()
    );
    player.click(Command::PlayAgain(record.id));
    player.settle();
    assert_eq!(
        Some(player.round().puzzle()),
        record.puzzle.puzzle().as_ref()
    );
    assert!(player.round().head_start);
}

#[test]
fn an_endless_game_loses_its_log() {
    let mut player = Player::on(KILLER);
    player.press("f");
    player.press(&"Ctrl+z Ctrl+y ".repeat(400));
    player.finish();
    assert!(
        !player
            .app
            .session()
            .library
            .past(player.round().id)
            .unwrap()
            .has_moves()
    );
}
