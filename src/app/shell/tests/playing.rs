use std::time::Duration;

use sudoku_lab::logic::Level;
use sudoku_lab::solve::solve;

use crate::game::{Checking, Outcome, Switch};
use crate::input::*;
use crate::session::{Cue, Effect, Launch};
use crate::testing::{MemoryShelf, Player, WORKED_EXAMPLE, cell, chord, digit, tap};

fn seeded(seed: u64) -> Player {
    Player::launch(
        &MemoryShelf::default(),
        Launch {
            seed: Some(seed),
            ..Launch::default()
        },
    )
}

#[test]
fn a_random_game_is_played_to_a_win_and_offers_the_next() {
    let mut player = seeded(7);
    let givens = *player.round().givens();
    assert_eq!(givens, *seeded(7).round().givens());
    assert!(solve(player.round().puzzle()).unique().is_some());
    player.wait(4000);
    player.finish();
    player.wait(3000);

    assert_eq!(
        (player.round().outcome(), player.round().elapsed()),
        (Some(Outcome::Won), Duration::from_secs(4))
    );
    assert!(player.sounds().ends_with(&[Cue::Win, Cue::Star]));
    player.expect("Solved No hints None wrong");
    player.expect("0:04 Your first easy win.");
    player.press("Enter");
    assert!(*player.round().givens() != givens && !player.round().is_over());
}

#[test]
fn keys_and_clicks_in_one_frame_keep_their_order() {
    let mut player = Player::on(WORKED_EXAMPLE);
    let key = |name| Event::Key {
        chord: chord(name),
        repeat: false,
    };
    let pad_six = player
        .app
        .scene()
        .control(Touch::Digit(digit(6)).into())
        .unwrap()
        .rect
        .centre();
    let mut events = vec![key("4"), key("Right"), key("8")];
    events.extend(tap(player.place_of(cell(2, 2))));
    events.extend(tap(pad_six));
    events.extend([
        key("Right"),
        key("7"),
        key("Up"),
        key("Right"),
        key("9"),
        key("0"),
        key("Ctrl+c"),
    ]);
    player.frame(0, events);
    let Some(Effect::Copy(copied)) = player.effects.last() else {
        panic!()
    };
    let expected = format!("483.2.6..967{}", &WORKED_EXAMPLE[12..]);
    assert_eq!(Player::on(copied).round().grid().to_string(), expected);
}

#[test]
fn keys_after_a_new_game_reach_the_new_board() {
    let mut player = Player::on(WORKED_EXAMPLE);
    player.press("n");
    player.choose("Master");
    player.press("Enter h");
    player.wait_for("1 hint");
    assert_eq!(
        player.round().playable.rating.unwrap().level(),
        Level::Master
    );
}

#[test]
fn a_new_game_asks_only_when_there_is_progress() {
    let mut player = Player::on(WORKED_EXAMPLE);
    player.press("4 Ctrl+n");
    player.expect("A new game");
    player.press("Esc");
    assert_eq!(player.round().givens().to_string(), WORKED_EXAMPLE);
    player.press("Ctrl+n Enter");
    let second = *player.round().givens();
    player.press("Ctrl+n");
    assert_ne!(*player.round().givens(), second);

    player.press("n");
    player.click(Command::Resume(
        player.app.session().games.unfinished()[0].file,
    ));
    assert!(player.round().grid().to_string().starts_with("4.3.2.6"));
}

#[test]
fn the_clock_counts_only_play() {
    let mut player = Player::on(WORKED_EXAMPLE);
    for (away, back) in [("p", "p"), ("Space", "Esc"), ("F1", "Esc")] {
        player.wait(1000);
        player.press(away);
        player.wait(3000);
        player.press(back);
    }
    player.wait(8 * 3_600_000);
    player.expect("0:03");
    (0..900).for_each(|_| player.wait(4000));
    player.expect("1:00:03");
}

#[test]
fn a_pause_hides_the_board_and_takes_no_moves() {
    let mut player = Player::on(WORKED_EXAMPLE);
    player.expect("3 2 6 9 3 5 1");
    player.press("p 4 h");
    assert!(!player.sees("3 2 6 9 3 5 1") && !player.round().has_progress());

    player.press("p o");
    player.click(Command::Toggle(Switch::PauseOnFocusLoss));
    player.press("Esc");
    player.frame(0, vec![Event::FocusLost]);
    player.expect("Paused");
}

#[test]
fn with_checking_off_right_and_wrong_digits_look_and_sound_alike() {
    let after = |key| {
        let mut player = Player::on(WORKED_EXAMPLE);
        player.press("o");
        player.click(SettingsMessage::Checking(Checking::Off));
        player.press(key);
        (
            player.sounds(),
            player.app.narration().replacen(&key[4..], "_", 1),
            player.round().wrong_attempts(),
        )
    };
    assert_eq!(after("Esc 4"), after("Esc 5"));
}

#[test]
fn a_drag_selects_several_cells_and_a_digit_then_notes_them() {
    let mut player = Player::on(WORKED_EXAMPLE);
    let [from, to] = [cell(1, 1), cell(1, 4)].map(|cell| player.place_of(cell));
    let extra = Event::Press {
        at: player.place_of(cell(3, 1)),
        extend: true,
    };
    player.frame(
        0,
        vec![
            Event::Press {
                at: from,
                extend: false,
            },
            Event::Move(to),
            Event::Release(to),
            extra,
        ],
    );
    player.press("5 Ctrl+2 v 1");
    for cell in [cell(1, 1), cell(1, 2), cell(1, 4), cell(3, 1)] {
        let square = player.round().square(cell);
        assert_eq!(
            (
                square.corner.single(),
                square.centre.single(),
                square.colours.iter().collect()
            ),
            (Some(digit(5)), Some(digit(2)), vec![1])
        );
    }
}

#[test]
fn digit_first_writes_where_the_player_clicks() {
    let mut player = Player::on(WORKED_EXAMPLE);
    player.press("i 4");
    assert!(!player.round().has_progress());
    [cell(1, 1), cell(2, 5), cell(1, 1)]
        .into_iter()
        .for_each(|cell| player.select(cell));
    assert_eq!(
        player.round().grid().filled() - player.round().givens().filled(),
        [cell(2, 5)].into_iter().collect()
    );
}

#[test]
fn muting_silences_every_sound() {
    let mut player = Player::on(WORKED_EXAMPLE);
    player.press("5 4 h m h Right 1");
    assert_eq!(player.sounds(), [Cue::Mistake, Cue::Entry, Cue::Hint]);
}

#[test]
fn the_daily_puzzle_follows_the_date_and_builds_a_streak() {
    let (mut player, mut other) = (seeded(1), seeded(2));
    for days in 1..=2 {
        player.press("d");
        other.press("d");
        player.wait_for("Today’s puzzle");
        other.wait_for("Today’s puzzle");
        assert_eq!(player.round().givens(), other.round().givens());
        player.finish();
        player.expect(["1 day in a row", "2 days in a row"][days - 1]);
        player.time.today = player.time.today.succ_opt().unwrap();
        other.time.today = player.time.today;
    }
}

#[test]
fn the_narration_names_the_cell() {
    let mut player = Player::on(WORKED_EXAMPLE);
    player.press("Shift+4");
    let said = player.app.narration();
    assert!(
        said.starts_with("Row 1, column 1: corner notes 4."),
        "{said}"
    );
}
