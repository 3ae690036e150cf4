//! The day's puzzles, the calendar and streaks.

use chrono::{Days, NaiveDate};
use sudoku_lab::generate::{Order, deal};

use crate::game::{Daily, Kind, PuzzleKey, Slot, digest};
use crate::input::{Action, Page};
use crate::session::Effect;
use crate::testing::{MemoryShelf, Player, WORKED_EXAMPLE};

fn play(player: &mut Player, slot: usize) {
    player.click(Action::Item(slot));
    player.settle();
}

fn streak(player: &Player) -> usize {
    player.app.session().statistics().streak(player.time.today)
}

#[test]
fn today_has_five_puzzles_and_the_medium_one_is_the_d_key_s() {
    let mut player = Player::on(WORKED_EXAMPLE);
    let mut dealt = Vec::new();
    for slot in 0..5 {
        player.click(Action::Open(Page::Today));
        player.expect("Saturday 14 March 2026");
        play(&mut player, slot);
        let round = player.round();
        assert_eq!(round.playable.as_daily().unwrap().slot, Slot::ALL[slot]);
        dealt.push(format!(
            "{} {}",
            Kind::of(round.rules()),
            round.playable.rating.unwrap().level()
        ));
    }
    assert_eq!(
        dealt,
        [
            "6 classic easy",
            "9 classic easy",
            "9 classic medium",
            "9 classic hard",
            "9 killer medium"
        ]
    );
    player.press("d");
    let medium = player.round().id;
    player.press("Shift+d");
    play(&mut player, 2);
    assert_eq!(
        (player.round().id, player.app.session().unfinished().len()),
        (medium, 5)
    );
}

/// Players compare results, and wins are kept by the day, so no release may deal others.
#[test]
fn a_week_of_dailies_is_as_it_has_always_been() {
    let week = NaiveDate::from_ymd_opt(2026, 12, 21)
        .unwrap()
        .iter_days()
        .take(7);
    let keys = week
        .flat_map(|day| Slot::ALL.map(|slot| Daily { day, slot }))
        .map(|daily| {
            let (kind, level) = (daily.kind(), Some(daily.level()));
            let dealt = deal(
                daily.seed(),
                Order::new(kind.size, kind.variant.unwrap(), level).unwrap(),
            )
            .unwrap();
            assert_eq!(
                Daily::of(
                    daily.day,
                    Kind::of(dealt.puzzle.rules()),
                    Some(dealt.rating.level())
                ),
                daily
            );
            PuzzleKey::of(&dealt.puzzle)
        });
    assert_eq!(
        digest(&serde_json::to_string(&keys.collect::<Vec<_>>()).unwrap()),
        "fd610755fe4ca6c5"
    );
}

#[test]
fn any_of_the_day_s_puzzles_keeps_a_streak_and_a_past_day_only_shows() {
    let shelf = MemoryShelf::default();
    let mut player = Player::on_shelf(&shelf, WORKED_EXAMPLE);
    let yesterday = player.time.today - Days::new(1);
    player.press("Shift+d");
    assert!(
        player
            .app
            .scene()
            .control(Action::Day(player.time.today + Days::new(1)))
            .is_none()
    );
    assert!(player.app.scene().control(Action::Next).is_none());
    player.click(Action::Day(yesterday));
    play(&mut player, 0);
    player.finish();
    assert_eq!(streak(&player), 0);

    player.press("Enter");
    player.expect("Friday 13 March");
    player.click(Action::ToEnd);
    play(&mut player, 0);
    player.think(7);
    player.finish();
    player.expect("Daily streak: 1 day.");

    let mut later = Player::launch(&shelf, Default::default());
    later.press("Shift+d");
    later.expect("Won in 0:07");
    assert_eq!(later.app.session().statistics().dailies_won().len(), 2);
    later.press("[ [ [");
    later.expect("December 2025");
    later.click(Action::Day(NaiveDate::from_ymd_opt(2025, 12, 31).unwrap()));
    later.expect("Wednesday 31 December 2025");
    later.expect("Thermo");
}

#[test]
fn a_won_daily_opens_its_review_and_its_shared_result_is_a_friend_s_daily() {
    let mut player = Player::on(WORKED_EXAMPLE);
    player.press("Shift+d");
    play(&mut player, 0);
    player.finish();
    player.press("Ctrl+n Shift+d");
    player.settle();
    player.click(Action::Item(0));
    player.click(Action::Share);
    let Some(Effect::CopyLink { preface, fragment }) = player.effects.last() else {
        panic!("nothing was shared");
    };

    let mut friend = Player::on(WORKED_EXAMPLE);
    friend.paste(&format!("{preface}{fragment}"));
    friend.settle();
    friend.finish();
    assert_eq!(streak(&friend), 1);

    // Where that day has not begun, it is a puzzle like any other.
    let mut early = Player::on(WORKED_EXAMPLE);
    early.time.today = early.time.today - Days::new(1);
    early.follow(fragment);
    assert_eq!(
        (early.round().puzzle(), early.round().playable.daily),
        (friend.round().puzzle(), None)
    );
}
