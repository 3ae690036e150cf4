//! What costs a best time, and what cannot be had for free.

use std::time::Duration;

use chrono::NaiveDate;

use crate::game::{Checking, Delay, Record};
use crate::input::{Command, GuideMessage, PackMessage, Page, Place};
use crate::session::Launch;
use crate::testing::{MemoryShelf, Player, VERY_HARD, WORKED_EXAMPLE, WRONG_START, cell, digit};

#[test]
fn a_quick_return_from_the_solver_is_forgiven() {
    let mut player = Player::on(WRONG_START);
    player.press("Space");
    player.wait(70);
    player.expect("Playing");
    player.expect("Watching costs your best time");
    player.press("g");
    player.wait(4000);
    player.press("Esc Esc");
    player.click(Command::Visit(Place::Lab));
    player.click(Page::Guide);
    player.expect("Guide · 1 of 9");
    player.click(Command::Visit(Place::Play));
    player.finish();
    assert!(player.sees("Your first easy win.") && player.sees("No hints"));
}

#[test]
fn watching_for_longer_or_seeing_more_is_not() {
    let ways: [fn(&mut Player); 6] = [
        |player| {
            player.press("Space");
            player.wait(3000);
        },
        |player| player.press("End"),
        |player| player.press("5"),
        |player| player.press("r Esc"),
        |player| player.press("b"),
        |player| {
            player.app.session.prefs.set_delay(Delay::NONE);
            player.wait(16);
        },
    ];
    for see_more in ways {
        let mut player = Player::on(WRONG_START);
        player.press("Space");
        see_more(&mut player);
        player.press("Esc");
        player.finish();
        player.expect("Watched");
        assert!(!Record::of(player.round()).is_unaided());
    }
}

#[test]
fn the_guide_s_example_is_watched_like_any_other_puzzle() {
    let mut player = Player::on(VERY_HARD);
    player.press("Space g ]");
    player.click(GuideMessage::WorkedExample);
    player.press("Esc Esc Esc");
    assert!(!player.round().watched);
    player.paste(WORKED_EXAMPLE);
    assert!(player.round().watched);
}

#[test]
fn a_puzzle_that_was_only_looked_at_keeps_its_clock_and_hints() {
    let openers: [fn(&mut Player); 3] = [
        |player| player.press("d"),
        |player| player.paste(VERY_HARD),
        |player| {
            player.press("l");
            player.click(Page::Pack(0));
            player.click(PackMessage::Choose(3));
        },
    ];
    for (open, hint) in openers.into_iter().flat_map(|open| [(open, 0), (open, 1)]) {
        let shelf = MemoryShelf::default();
        let mut player = Player::on_shelf(&shelf, WORKED_EXAMPLE);
        open(&mut player);
        player.settle();
        player.wait(4000);
        if hint == 1 {
            player.press("e");
            player.wait_for("1 of 3");
        }
        player.paste(WORKED_EXAMPLE);
        let mut player = Player::launch(&shelf, Launch::default());
        open(&mut player);
        assert_eq!(
            (player.round().elapsed(), player.round().hints()),
            (Duration::from_secs(4), hint)
        );
    }
}

#[test]
fn switching_checking_on_counts_what_it_shows_once() {
    let mut player = Player::on(WORKED_EXAMPLE);
    let check = |player: &mut Player, checking| {
        player.app.session.prefs.settings.checking = checking;
        player.wait(0);
        (player.round().wrong_attempts(), player.round().hints())
    };
    check(&mut player, Checking::Off);
    player.press("4");
    assert_eq!(check(&mut player, Checking::Solution), (0, 0));
    check(&mut player, Checking::Clashes);
    player.press("Right 5");
    assert_eq!(check(&mut player, Checking::Solution), (1, 1));
    player.expect("counts as a hint");
    check(&mut player, Checking::Off);
    assert_eq!(check(&mut player, Checking::Solution), (1, 1));
}

#[test]
fn a_pause_outlasts_a_relaunch() {
    let shelf = MemoryShelf::default();
    Player::on_shelf(&shelf, WORKED_EXAMPLE).press("4 p");
    let mut player = Player::launch(&shelf, Launch::default());
    player.wait(3000);
    player.expect("Paused");
    assert_eq!(player.round().elapsed(), Duration::ZERO);
}

#[test]
fn the_clock_runs_just_while_the_board_is_in_sight() {
    for (key, is_in_sight) in [("F10", true), ("n", false)] {
        let mut player = Player::on(WORKED_EXAMPLE);
        player.resize(360.0, 640.0);
        player.press(key);
        player.wait(3000);
        assert_eq!(player.sees("3 2 6 9 3 5 1"), is_in_sight);
        assert_eq!(player.round().elapsed().is_zero(), !is_in_sight);
    }
}

#[test]
fn a_revealed_digit_stays_until_it_is_undone() {
    let mut player = Player::on(WORKED_EXAMPLE);
    player.press("h");
    let revealed = player.round().grid();
    let cell_of_hint = (revealed.filled() - player.round().givens().filled())
        .first()
        .unwrap();
    for wrong in [1, 2] {
        player.enter(cell_of_hint, digit(wrong));
    }
    player.expect("came from a hint");
    player.press("0");
    assert_eq!(
        (player.round().grid(), player.round().wrong_attempts()),
        (revealed, 0)
    );
    player.press("Ctrl+z");
    player.enter(cell(1, 1), digit(4));
    assert_eq!(player.round().grid().filled().len(), 33);
}

/// Everybody must get the same puzzle on a day, whichever release they have.
#[test]
fn the_dailies_never_change() {
    let dailies = [
        (
            (2026, 3, 14),
            "......48.45.16.9...812........7..3.2....5....9.3..6........526...2.13.59.79......",
        ),
        (
            (2026, 12, 25),
            "3....8.62.....915...9.....767.......53..2..74.......361.....4...264.....75.1....9",
        ),
        (
            (2028, 2, 29),
            "..9..38....21......5..7...621.7....53.......25....4.188...5..6......29....73..5..",
        ),
        (
            (2040, 1, 1),
            "...678.1..3..45....7.1...45.....17.3.89...65.3.79.....89...7.3....81..2..4.329...",
        ),
    ];
    for ((year, month, day), givens) in dailies {
        let mut player = Player::on(WORKED_EXAMPLE);
        player.time.today = NaiveDate::from_ymd_opt(year, month, day).unwrap();
        player.press("d");
        player.settle();
        assert_eq!(player.round().grid().to_string(), givens);
    }
}

#[test]
fn the_solver_is_no_free_check() {
    let mut player = Player::on(WORKED_EXAMPLE);
    player.app.session.prefs.settings.checking = Checking::Off;
    let blank = player.round().givens().blanks().first().unwrap();
    let right = crate::testing::solution_of(player.round().givens())[blank].unwrap();
    player.enter(blank, digit(right.get() % 9 + 1));
    player.press("Space");
    player.wait(16);
    player.expect("wrong digit set aside");
    player.press("Esc");
    assert!(!Record::of(player.round()).is_unaided());
}
