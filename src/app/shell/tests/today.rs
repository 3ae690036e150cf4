//! The day's puzzles, the calendar, streaks and the rest of the Puzzles page.

use chrono::{Days, NaiveDate};
use sudoku_lab::format::Entry;
use sudoku_lab::generate::{self, Order, deal};
use sudoku_lab::logic::Level;

use crate::game::{Daily, Kind, Link, PuzzleKey, Slot, digest};
use crate::input::{
    Action, CalendarMessage, Command, Intent, OrderMessage, Page, PuzzlesMessage, ReviewMessage,
};
use crate::testing::{MemoryShelf, Player, VERY_HARD, WORKED_EXAMPLE};

fn daily(day: NaiveDate, slot: usize) -> Action {
    Command::Daily(Daily::all_of(day)[slot]).into()
}

fn play(player: &mut Player, slot: usize) {
    player.click(daily(player.time.today, slot));
    player.settle();
}

fn streak(player: &Player) -> usize {
    player
        .app
        .session()
        .library
        .statistics()
        .streak(player.time.today)
}

#[test]
fn today_has_five_puzzles_and_the_medium_one_is_the_d_key_s() {
    let mut player = Player::on(WORKED_EXAMPLE);
    let mut dealt = Vec::new();
    for slot in 0..5 {
        player.press("n");
        player.expect("Saturday 14 March");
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
        (
            player.round().id,
            player.app.session().games.unfinished().len()
        ),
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
    player.click(Page::Calendar);
    let tomorrow = CalendarMessage::Day(player.time.today + Days::new(1));
    assert!(player.app.scene().control(tomorrow.into()).is_none());
    assert!(player.app.scene().control(Intent::Next.into()).is_none());
    player.click(CalendarMessage::Day(yesterday));
    player.click(daily(yesterday, 0));
    player.settle();
    player.finish();
    assert_eq!(streak(&player), 0);

    player.press("n");
    player.click(Page::Calendar);
    player.expect("Friday 13 March");
    player.click(CalendarMessage::Today);
    play(&mut player, 0);
    player.think(7);
    player.finish();
    player.expect("1 day in a row");

    let mut later = Player::launch(&shelf, Default::default());
    later.press("Shift+d");
    later.expect("1 day in a row");
    later.click(Page::Calendar);
    later.expect("Won in 0:07");
    assert_eq!(
        later.app.session().library.statistics().dailies_won().len(),
        2
    );
    later.press("[ [ [");
    later.expect("December 2025");
    later.click(CalendarMessage::Day(
        NaiveDate::from_ymd_opt(2025, 12, 31).unwrap(),
    ));
    later.expect("Wednesday 31 December");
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
    play(&mut player, 0);
    player.click(ReviewMessage::Share);
    let (shared, today) = (player.copied(), Daily::all_of(player.time.today)[0]);
    assert!(shared.contains("14 March 2026 · Mini"), "{shared}");
    let puzzle = player.app.session().previews.of(today).unwrap().clone();
    let fragment = &format!(
        "{}{}",
        Link::to(&Entry::new(puzzle.clone()), None),
        today.link_suffix()
    );

    let mut friend = Player::on(WORKED_EXAMPLE);
    friend.paste(&shared);
    friend.settle();
    assert_eq!(*friend.round().puzzle(), puzzle);
    assert_eq!(friend.round().playable.as_daily(), Some(today));

    // The web game's own link says by itself whose daily it is.
    let mut friend = Player::on(WORKED_EXAMPLE);
    friend.follow(fragment);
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

#[test]
fn a_daily_a_new_game_and_continue_are_in_sight_on_a_small_phone_in_every_language() {
    for code in ["en", "de", "es", "fr", "ja"] {
        let mut player = Player::on(WORKED_EXAMPLE);
        player.resize(360.0, 640.0);
        player.app.dispatch(Command::Speak(Some(code)).into());
        player.press("4 n");
        let (scene, today) = (player.app.scene(), player.time.today);
        let others = [Intent::Confirm.into(), PuzzlesMessage::Continue.into()];
        for action in (0..5).map(|slot| daily(today, slot)).chain(others) {
            let bottom = scene.control(action).unwrap().rect.bottom();
            assert!(
                bottom <= scene.scroll.unwrap().rect.bottom(),
                "{code}: {action:?}"
            );
        }
    }
}

#[test]
fn continue_goes_back_to_the_latest_game_that_was_begun() {
    let mut player = Player::on(WORKED_EXAMPLE);
    player.press("n");
    assert!(!player.sees("Continue"));
    player.press("Esc 4 n");
    let begun = player.round().id;
    player.click(PuzzlesMessage::Continue);
    player.expect("Hint");
    player.paste(VERY_HARD);
    player.settle();
    assert_ne!(player.round().id, begun);
    player.press("n");
    player.click(PuzzlesMessage::Continue);
    assert_eq!(player.round().id, begun);
}

#[test]
fn the_main_button_deals_what_was_chosen_and_that_becomes_the_usual() {
    let mut player = Player::on(WORKED_EXAMPLE);
    let diagonal = generate::Kind::Diagonal.into();
    player.press("n");
    player.click(PuzzlesMessage::Order(OrderMessage::Variant(diagonal)));
    player.click(PuzzlesMessage::Order(OrderMessage::Level(Level::Medium)));
    player.choose("Play Diagonal, medium");
    player.settle();
    let first = player.round().id;
    player.press("n Enter");
    player.settle();
    let round = player.round();
    assert_ne!(round.id, first);
    assert_eq!(Kind::of(round.rules()).variant, Some(diagonal));
    assert_eq!(round.playable.rating.unwrap().level(), Level::Medium);
}

#[test]
fn the_pictures_are_the_day_s_puzzles_and_are_dealt_once() {
    let mut player = Player::on(WORKED_EXAMPLE);
    let today = player.time.today;
    player.press("n");
    player.settle();
    play(&mut player, 1);
    let previews = &player.app.session().previews;
    assert_eq!(
        previews.of(Daily::all_of(today)[1]),
        Some(player.round().puzzle())
    );
    assert_eq!(previews.missing(today), None);
}
