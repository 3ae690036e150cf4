//! The calm board, the way between the places, Find, and where messages go.

use crate::game::{Switch, ThemeName};
use crate::input::{Command, Event, Page, Place, PlayMessage};
use crate::session::{Launch, Notice};
use crate::testing::{KILLER, MemoryShelf, Player, VERY_HARD, WORKED_EXAMPLE};
use crate::ui::{Shape, Theme};

fn names(player: &Player) -> String {
    Vec::from_iter(player.controls().into_iter().map(|it| it.0)).join(", ")
}

#[test]
fn the_board_has_only_the_buttons_of_play_and_the_way_to_the_other_places() {
    let mut player = Player::on(WORKED_EXAMPLE);
    player.press("4");
    let own = "1, 2, 3, 4, 5, 6, 7, 8, 9, Undo, Erase, Notes, More, Hint, Watch it solve";
    assert_eq!(
        names(&player),
        format!("Pause, {own}, Play, Puzzles, Learn, Lab, Make, Find, You")
    );
    player.resize(360.0, 640.0);
    assert_eq!(names(&player), format!("{own}, Puzzles, Pause"));
}

#[test]
fn on_a_phone_the_board_fills_the_width_and_keeps_still_with_the_digits_right_under_it() {
    let mut player = Player::on(WORKED_EXAMPLE);
    player.resize(360.0, 640.0);
    let board = player.app.scene().board.unwrap().window;
    let key = player
        .app
        .scene()
        .control(player.controls()[0].1)
        .unwrap()
        .rect;
    assert!(
        board.w > 320.0 && key.y - board.bottom() < 16.0,
        "{board:?} {key:?}"
    );
    for keys in ["5", "e", "e e", "e", "Esc x", "b Esc"] {
        player.press(keys);
        let now = player.app.scene().board.unwrap().window;
        assert!(now == board || keys == "b Esc", "after {keys}");
    }
}

#[test]
fn a_tool_that_was_used_stays_at_hand_until_it_is_put_away() {
    let shelf = MemoryShelf::default();
    let mut player = Player::on_shelf(&shelf, WORKED_EXAMPLE);
    player.choose("More");
    player.choose("Centre notes");
    let mut player = Player::launch(&shelf, Launch::default());
    player.choose("Centre notes");
    player.press("4");
    assert!(
        !player
            .round()
            .square(crate::testing::cell(1, 1))
            .centre
            .is_empty()
    );
    player.choose("More");
    player.click(PlayMessage::PutToolsAway);
    assert!(!names(&player).contains("Centre"));
}

#[test]
fn a_daily_a_new_game_and_an_unfinished_one_are_two_taps_from_the_board() {
    for (width, height) in [(1120.0, 760.0), (360.0, 640.0)] {
        let mut player = Player::on(VERY_HARD);
        player.resize(width, height);
        player.press("h");
        let first = player.round().id;
        for start in ["Command(Daily", "Intent(Confirm", "Puzzles(Continue"] {
            let before = player.round().id;
            player.click(Command::Visit(Place::Puzzles));
            let scene = player.app.scene();
            let mut controls = scene
                .controls
                .iter()
                .filter(|it| format!("{:?}", it.action).starts_with(start));
            let in_sight = controls.find(|it| {
                scene
                    .control_at(it.rect.centre())
                    .is_some_and(|top| top.action == it.action)
            });
            player.click(
                in_sight
                    .unwrap_or_else(|| panic!("{start} is out of sight at {width}"))
                    .action,
            );
            player.settle();
            assert!(
                player.app.depth() == 0 && player.round().id != before,
                "{start}"
            );
        }
        assert!(player.round().id == first || player.round().playable.daily.is_some());
    }
}

#[test]
fn a_place_replaces_whatever_was_open_and_play_leads_back_to_the_board() {
    let mut player = Player::on(WORKED_EXAMPLE);
    player.press("l s");
    for place in [
        Place::Learn,
        Place::Lab,
        Place::Make,
        Place::You,
        Place::You,
    ] {
        player.click(Command::Visit(place));
        assert_eq!(
            (player.app.depth(), player.app.top().screen.page()),
            (1, Some(Page::Place(place)))
        );
    }
    player.click(Command::Visit(Place::Play));
    assert!(player.app.depth() == 0 && !player.round().watched);
}

fn find(player: &mut Player, words: &str) {
    player.press("Ctrl+k");
    player.write(words);
}

#[test]
fn find_shows_a_key_and_does_the_action_from_any_screen() {
    let mut player = Player::on(WORKED_EXAMPLE);
    player.press("o");
    find(&mut player, "fill cand");
    player.expect("Fill in all candidates Notes and colours F");
    player.press("Enter");
    assert!(player.app.depth() == 0 && player.round().has_progress());

    find(&mut player, "X-WING");
    player.press("Enter");
    assert!(matches!(
        player.app.top().screen.page(),
        Some(Page::Technique(_))
    ));
    player.press("Esc");
    find(&mut player, "no such thing");
    player.press("Enter");
    player.expect("Nothing has that name");
}

#[test]
fn the_solver_that_find_opens_spoils_no_game() {
    let mut player = Player::on(VERY_HARD);
    find(&mut player, "race");
    player.press("Enter End");
    player.wait_for("times the steps");
    assert!(!player.round().watched);
}

#[test]
fn a_message_ends_with_its_screen() {
    let mut player = Player::on(WORKED_EXAMPLE);
    for keys in ["o", "Esc", "Space", "Esc", "F10"] {
        player.frame(
            0,
            vec![Event::Report(Notice::trouble(
                "It went wrong",
                "Try again.",
            ))],
        );
        player.think(4);
        player.expect("It went wrong");
        player.press(keys);
        assert!(!player.sees("It went wrong"), "after {keys}");
    }
}

#[test]
fn tinted_cages_differ_from_those_that_they_touch() {
    let mut player = Player::on(KILLER);
    let tints = |player: &Player| {
        let paints = Theme::named(ThemeName::Light)
            .paints
            .map(|it| it.faded(Theme::SHADE));
        let tint = |shape: &Shape| match *shape {
            Shape::Fill { rect, colour, .. } if paints.contains(&colour) => Some((
                player.app.scene().board?.geometry.cell_at(rect.centre())?,
                colour,
            )),
            _ => None,
        };
        Vec::from_iter(player.app.scene().shapes.iter().filter_map(tint))
    };
    assert_eq!(tints(&player), []);
    player.press("F10");
    player.click(Command::Toggle(Switch::TintCages));
    player.press("Esc");
    let (tints, rules) = (tints(&player), player.round().rules());
    assert_eq!(tints.len(), 15, "all but the selected cell");
    for (cell, colour) in &tints {
        for (other, theirs) in tints
            .iter()
            .filter(|it| rules.size().neighbours(*cell).contains(it.0))
        {
            let is_one_cage = rules
                .stated()
                .iter()
                .any(|it| it.cells().contains(*cell) && it.cells().contains(*other));
            assert_eq!(colour == theirs, is_one_cage);
        }
    }
}
