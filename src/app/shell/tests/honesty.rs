//! Records and words say what really happened.

use std::time::Duration;

use chrono::{DateTime, Days, NaiveDate};
use sudoku_lab::logic::Level;

use crate::game::{Kind, Outcome, Record};
use crate::input::*;
use crate::session::{Launch, Time};
use crate::testing::{
    MemoryShelf, Player, VERY_HARD, WORKED_EXAMPLE, WRONG_START, cell, digit, solution_of,
};

/// The worked example, with the player's right digits in all but so many cells.
pub fn all_but(left: usize) -> Player {
    let mut player = Player::on(WORKED_EXAMPLE);
    let givens = *player.round().givens();
    let solution = solution_of(&givens);
    for cell in givens.blanks().iter().skip(left) {
        player.enter(cell, solution[cell].unwrap());
    }
    player
}

#[test]
fn asking_again_after_a_reload_is_the_same_hint() {
    let shelf = MemoryShelf::default();
    Player::on_shelf(&shelf, WORKED_EXAMPLE).press("e");
    let mut player = Player::launch(&shelf, Launch::default());
    player.press("e Esc Shift+j Esc");
    assert_eq!(player.round().hints(), 1);
    player.press("4 e");
    assert_eq!(player.round().hints(), 2);
}

#[test]
fn a_puzzle_that_is_played_for_the_player_does_not_set_the_usual_time() {
    let summary = |player: &Player| {
        (player.app.session().library.statistics()).summary(Kind::default(), Level::Easy)
    };
    for (steps, outcome) in [(49, Outcome::SolvedBySolver), (48, Outcome::Won)] {
        let mut player = Player::on(WORKED_EXAMPLE);
        player.press("Shift+j 2");
        player.wait(0);
        player.press(&"Down ".repeat(steps));
        player.press("Enter");
        player.finish();
        assert_eq!(player.round().outcome(), Some(outcome));
        assert_eq!(player.round().hints() as usize, steps);
        assert_eq!(summary(&player).median, None);
        assert!(!player.app.narration().contains("Undo"));
    }
    let mut player = all_but(1);
    player.press("h");
    assert!(summary(&player).median.is_some());
}

#[test]
fn a_hint_that_wins_promises_no_undo() {
    let mut player = all_but(1);
    player.press("e e e");
    assert!(player.is_won());
    assert!(!player.sees("Undo takes"));
}

#[test]
fn a_return_from_the_solver_is_forgiven_only_if_no_right_digit_was_shown() {
    for (givens, is_forgiven) in [(WORKED_EXAMPLE, false), (WRONG_START, true)] {
        let mut player = Player::on(givens);
        player.press("Space");
        player.wait(70);
        player.press("Esc");
        assert_eq!(Record::of(player.round()).is_unaided(), is_forgiven);
    }
    let mut player = Player::on(VERY_HARD);
    player.press("F10");
    player.click(PlayMessage::Edit);
    player.wait_for("One solution");
    player.press("w");
    player.wait(70);
    assert!(player.round().watched);
}

#[test]
fn the_launch_resumes_the_last_game_and_history_keeps_its_order_when_the_clock_is_set_back() {
    let shelf = MemoryShelf::default();
    let mut player = Player::on_shelf(&shelf, VERY_HARD);
    player.press("h");
    player.paste(WORKED_EXAMPLE);
    player.finish();
    player.time.epoch -= 3_600_000;
    player.press("Enter");
    player.finish();
    let last_won = player.round().id;
    player.press("Enter h");
    let again = Player::launch(&shelf, Launch::default());
    assert_eq!(again.round(), player.round());
    assert_eq!(
        again
            .app
            .session()
            .library
            .statistics()
            .finished()
            .next()
            .unwrap()
            .id,
        last_won
    );
}

#[test]
fn history_knows_yesterday_on_the_day_that_the_clocks_go_forward() {
    /// They go from UTC to an hour ahead at one in the morning of 29 March 2026.
    fn london(epoch: u64) -> NaiveDate {
        let summer = if epoch >= 1_774_746_000_000 {
            3_600_000
        } else {
            0
        };
        DateTime::from_timestamp_millis(epoch as i64 + summer)
            .unwrap()
            .date_naive()
    }
    let half_past_eleven = 1_774_740_600_000;
    let mut player = Player::on(WORKED_EXAMPLE);
    player.time = Time::new(Duration::ZERO, half_past_eleven, london);
    player.finish();
    player.time = Time::new(Duration::ZERO, half_past_eleven + 12 * 3_600_000, london);
    player.press("Shift+n");
    player.expect("Yesterday");
}

#[test]
fn a_daily_keeps_a_streak_if_it_is_won_by_the_end_of_the_next_day() {
    for (days_later, days_kept) in [(1, 1), (2, 0)] {
        let mut player = Player::on(WORKED_EXAMPLE);
        player.press("d");
        player.wait_for("Today’s puzzle");
        player.time.today = player.time.today + Days::new(days_later);
        player.finish();
        assert_eq!(
            player.app.session().library.statistics().days_kept().len(),
            days_kept
        );
        assert!(!player.sees("0 days"));
    }
}

#[test]
fn each_position_in_a_pack_has_its_own_game() {
    let mut player = Player::on(WORKED_EXAMPLE);
    let positions = ["4", "Right 8"].map(|keys| {
        player.press(&format!("Shift+r {keys} Ctrl+c"));
        player.copied()
    });
    let mut player = Player::on(VERY_HARD);
    player.paste(&positions.join("\n"));
    let filled = [0, 1, 0].map(|index| {
        player.click(PackMessage::Choose(index));
        let filled = player.round().grid().filled() - player.round().givens().filled();
        player.ask(Page::Pack(player.app.session().library.packs().len() - 1));
        (filled.single().unwrap(), player.round().id)
    });
    assert_eq!([filled[0].0, filled[1].0], [cell(1, 1), cell(1, 2)]);
    assert_eq!(filled[2], filled[0]);
}

#[test]
fn pasting_the_game_in_play_goes_on_with_it() {
    let mut player = Player::on(WORKED_EXAMPLE);
    player.press("4 Right Shift+8 Ctrl+c");
    let (position, round) = (player.copied(), player.round().clone());
    player.press("k");
    let link = format!("https://example.org/{}", player.copied());
    for text in [&*link, WORKED_EXAMPLE, &position] {
        player.paste(text);
        assert_eq!(*player.round(), round);
        player.expect("You are playing that puzzle");
    }
    player.paste(VERY_HARD);
    player.paste(&link);
    assert_eq!(*player.round(), round);
}

#[test]
fn on_a_large_board_d_is_a_slip_and_not_the_daily() {
    let mut player = Player::on(&format!("1{}", ".".repeat(143)));
    player.press("Esc");
    let before = player.round().id;
    player.press("d Shift+d");
    player.expect("Use 1 to C");
    assert_eq!(player.round().id, before);
}

#[test]
fn a_language_that_does_not_load_is_not_chosen() {
    let mut player = Player::on(WORKED_EXAMPLE);
    crate::language::withhold("de");
    player.ask(Command::Speak(Some("de")));
    player.wait(0);
    assert_eq!(
        player.effects.last(),
        Some(&crate::session::Effect::FetchLanguage("de"))
    );
    player.frame(0, vec![Event::NoLanguage]);
    player.expect("did not load");
    assert_eq!(player.app.session().prefs.chosen_language(), None);
    player.enter(cell(1, 1), digit(4));
    assert_eq!(player.app.session().prefs.settings.language, None);
}
