//! Stars, praise, the lesson and the next puzzle.

use crate::game::{Record, Slot};
use crate::input::{Page, PlayMessage};
use crate::session::Cue;
use crate::testing::{Player, WORKED_EXAMPLE};

#[test]
fn the_stars_are_for_solving_for_no_hint_and_for_no_wrong_digit() {
    for (keys, stars, words) in [
        ("", 3, "Solved No hints None wrong"),
        ("h", 2, "Solved 1 hint None wrong"),
        ("5", 2, "Solved No hints 1 wrong"),
        ("Space End Esc 5", 1, "Solved Watched 1 wrong"),
    ] {
        let mut player = Player::on(WORKED_EXAMPLE);
        player.press(keys);
        player.finish();
        (0..20).for_each(|_| player.wait(100));
        player.expect(words);
        assert_eq!(Record::of(player.round()).stars(), stars);
        assert_eq!(
            player
                .sounds()
                .iter()
                .filter(|&&it| it == Cue::Star)
                .count(),
            stars
        );
        assert!(player.sees("Your first easy win.") && !player.sees("no record"));
    }
}

#[test]
fn a_game_that_the_solver_finished_has_no_star() {
    let mut player = Player::on(WORKED_EXAMPLE);
    player.press("Space End");
    player.wait(0);
    player.press("Enter");
    assert!(Record::of(player.round()).stars() == 0 && player.sees("Solved by the solver"));
}

#[test]
fn a_win_is_the_fastest_of_the_month_only_if_that_is_so() {
    let mut player = Player::launch(&Default::default(), Default::default());
    let mut win = |seconds, days_later: u64| {
        player.time.epoch += days_later * 86_400_000;
        player.time.today = player.time.day_of(player.time.epoch);
        player.think(seconds);
        player.finish();
        let is_said = player.sees("this month");
        player.press("Enter");
        player.settle();
        is_said
    };
    assert_eq!(
        [win(2, 0), win(9, 31), win(6, 0), win(7, 0)],
        [false, false, true, false]
    );
}

#[test]
fn a_stall_leads_to_the_lesson_that_would_have_ended_it() {
    let mut player = Player::on(WORKED_EXAMPLE);
    player.press("4");
    player.think(130);
    player.finish();
    player.wait_for("You stalled for 2:10");
    let course = &player.app.session().library.statistics().course;
    assert_eq!(course.next_review(), player.time.today.succ_opt());
    player.choose("You stalled");
    assert!(matches!(
        player.app.top().screen.page(),
        Some(Page::Technique(_))
    ));
}

#[test]
fn a_daily_leads_to_the_next_that_is_open() {
    let mut player = Player::on(WORKED_EXAMPLE);
    player.press("d");
    player.settle();
    player.finish();
    player.expect("1 day in a row");
    player.choose("Next: today’s Hard");
    player.settle();
    assert_eq!(
        player.round().playable.as_daily().map(|it| it.slot),
        Some(Slot::Hard)
    );
}

#[test]
fn on_a_phone_the_message_that_a_result_was_copied_hides_none_of_it() {
    let mut player = Player::on(WORKED_EXAMPLE);
    player.think(3);
    player.finish();
    player.resize(360.0, 640.0);
    player.click(PlayMessage::Share);
    player.expect("Copied");
    assert!(player.sees("0:03") && player.app.scene().scroll.unwrap().range == 0.0);
}
