//! Tips, help that listens, and a win.

use std::time::Duration;

use sudoku_lab::puzzle::{Cell, DigitSet, Grid};
use sudoku_lab::solve::solve;

use crate::game::{Outcome, Switch};
use crate::input::*;
use crate::session::Launch;
use crate::testing::{KILLER, MemoryShelf, Player, WORKED_EXAMPLE, cell, digit};

fn notes(player: &Player, cell: Cell) -> DigitSet {
    player
        .round()
        .corner_notes(&player.app.session().prefs.settings)(cell)
}

fn digits(values: &[u8]) -> DigitSet {
    values.iter().map(|&it| digit(it)).collect()
}

fn solution(player: &Player) -> Grid {
    solve(player.round().puzzle()).unique().unwrap()
}

fn solve_all_but(player: &mut Player, left: usize) {
    let (blanks, solution) = (player.round().grid().blanks(), solution(player));
    for cell in blanks.iter().skip(left) {
        player.enter(cell, solution[cell].unwrap());
    }
}

#[test]
fn each_tip_goes_when_it_is_followed() {
    let mut player = Player::on(WORKED_EXAMPLE);
    for (tip, keys) in [
        ("Pick a cell", "4"),
        ("Press Notes", "Right x 8 z"),
        ("Stuck?", "e Esc"),
        ("Press Space", "Space Esc"),
    ] {
        player.expect(tip);
        player.press(keys);
    }
    assert!(!player.sees("Press Space"));
}

#[test]
fn tips_stay_dismissed_and_end_with_the_first_finished_game() {
    let shelf = MemoryShelf::default();
    let mut player = Player::on_shelf(&shelf, WORKED_EXAMPLE);
    player.press("F10");
    player.choose("No more tips");
    assert!(!Player::launch(&shelf, Launch::default()).sees("Pick a cell"));

    let mut player = Player::on(WORKED_EXAMPLE);
    player.finish();
    player.press("Enter");
    assert!(player.sees("Hint") && !player.sees("Press Notes"));
}

#[test]
fn a_reveal_takes_the_selected_cell_if_it_is_empty_and_says_where() {
    let mut player = Player::on(WORKED_EXAMPLE);
    player.press("Right h");
    assert_eq!(player.round().grid()[cell(1, 2)], Some(digit(8)));
    player.expect("Revealed: 8");
    player.expect("the selected cell");
    player.press("h");
    player.expect("first select an empty cell");
    assert_eq!(player.round().grid().filled().len(), 34);
    player.press(&"h ".repeat(47));
    assert!(player.is_won() && !player.sees("Revealed"));
}

#[test]
fn live_candidates_follow_digits_erasing_undo_and_strikes() {
    let mut player = Player::on(WORKED_EXAMPLE);
    player.ask(Command::Toggle(Switch::LiveCandidates));
    let neighbour = cell(1, 2);
    for (keys, expected) in [
        ("Esc", &[4, 5, 7, 8][..]),
        ("4", &[5, 7, 8]),
        ("Right Shift+7", &[5, 8]),
        ("Left 0", &[4, 5, 8]),
        ("Ctrl+z", &[5, 8]),
        ("Right Shift+7", &[5, 7, 8]),
        ("Left 5", &[4, 5, 7, 8]),
    ] {
        player.press(keys);
        assert_eq!(notes(&player, neighbour), digits(expected), "{keys}");
    }
    assert_eq!(player.round().hints(), 0);
}

#[test]
fn enter_or_a_double_click_writes_a_lone_note() {
    let mut player = Player::on(WORKED_EXAMPLE);
    player.press("Shift+4 Shift+5 Enter");
    assert_eq!(player.round().grid()[cell(1, 1)], None);
    player.press("Shift+5 Enter Right Ctrl+8");
    player.ask(Touch::SelectLike(Some(cell(1, 2))));
    assert!(player.round().grid().to_string().starts_with("483"));
}

#[test]
fn the_last_singles_are_offered_and_are_no_hint() {
    for puzzle in [WORKED_EXAMPLE, KILLER] {
        let mut player = Player::on(puzzle);
        player.press(".");
        assert!(!player.round().has_progress());
        let left = player.round().size().area() / 8;
        solve_all_but(&mut player, left);
        let last = player.round().grid().blanks().first().unwrap();
        let truth = solution(&player)[last].unwrap();
        player.enter(last, digit(truth.get() % 4 + 1));
        assert!(!player.sees("Finish"));
        player.press("Ctrl+z");
        player.click(PlayMessage::Move(Move::Finish));
        assert_eq!(
            (player.round().outcome(), player.round().hints()),
            (Some(Outcome::Won), 0)
        );
    }
}

#[test]
fn a_win_is_compared_with_the_player_s_others() {
    let mut player = Player::launch(
        &MemoryShelf::default(),
        Launch {
            seed: Some(7),
            ..Launch::default()
        },
    );
    for (seconds, verdict) in [
        (9, "Your first easy win."),
        (4, "Your best easy time, by 0:05."),
        (6, "Faster than 1 of your 2 other easy wins."),
        (12, "That makes 4 easy wins."),
    ] {
        (0..seconds).for_each(|_| player.wait(1000));
        player.finish();
        assert_eq!(player.round().elapsed(), Duration::from_secs(seconds));
        player.expect(verdict);
        player.press("Enter");
        player.settle();
    }
}

#[test]
fn a_shared_result_pastes_back_as_the_bare_puzzle() {
    for puzzle in [WORKED_EXAMPLE, KILLER] {
        let mut player = Player::on(puzzle);
        player.press("h");
        player.finish();
        player.click(PlayMessage::Share);
        let shared = player.copied();
        assert!(
            shared
                .contains("\nSolved in 0:00, with no mistakes and 1 hint.\nhttps://sudokupad.app/"),
            "{shared}"
        );

        let mut friend = Player::launch(&MemoryShelf::default(), Launch::default());
        friend.paste(&shared);
        assert_eq!(friend.round().puzzle(), player.round().puzzle());
        assert!(!friend.round().has_progress());
    }
}

#[test]
fn the_rating_explains_itself() {
    let mut player = Player::on(WORKED_EXAMPLE);
    player.press("F10");
    player.click(Page::Rules);
    player.expect("Easy 1.2 Looking is enough. The number, 1.2, scores");
}

#[test]
fn asking_again_with_no_move_between_is_the_same_hint() {
    let mut player = Player::on(WORKED_EXAMPLE);
    player.press("e Esc e Esc Shift+j Esc");
    assert_eq!(player.round().hints(), 1);
    player.press("4 e");
    assert_eq!(player.round().hints(), 2);
}
