//! Getting about: clicks, drags, the way back, and where screens open.

use sudoku_lab::format::Format;
use sudoku_lab::generate::{Symmetry, minimal};
use sudoku_lab::logic::Level;

use crate::input::{
    Action, Event, ExportMessage, Intent, PackMessage, Page, PlayMessage, Playback, PuzzlesMessage,
    SettingsMessage, SolverMessage,
};
use crate::session::Launch;
use crate::testing::{MemoryShelf, Player, VERY_HARD, WORKED_EXAMPLE, tap};
use crate::ui::{Form, Kind, Shape, point};

#[test]
fn the_second_half_of_a_double_click_lands_nowhere() {
    for (size, keys, action) in [
        ((1120.0, 760.0), "Esc", Action::from(PlayMessage::Watch)),
        ((360.0, 640.0), "Esc", Action::from(PlayMessage::Watch)),
        ((360.0, 640.0), "n", Page::Packs.into()),
        ((360.0, 640.0), "n", Intent::Confirm.into()),
    ] {
        let [once, twice] = [1, 2].map(|clicks| {
            let mut player = Player::on(WORKED_EXAMPLE);
            player.resize(size.0, size.1);
            player.app.session.rng = rand::SeedableRng::seed_from_u64(1);
            player.press(keys);
            let at = player.app.scene().control(action).unwrap().rect.centre();
            player.frame(0, tap(at).into());
            player.frame(
                150,
                if clicks == 2 {
                    tap(at).into()
                } else {
                    Vec::new()
                },
            );
            player.text()
        });
        assert_eq!(once, twice, "{action:?}");
    }
}

#[test]
fn the_browser_s_back_closes_one_screen() {
    let mut player = Player::on(WORKED_EXAMPLE);
    player.press("Space g");
    for depth in [1, 0, 0] {
        player.frame(0, vec![Event::Back]);
        assert_eq!(player.app.depth(), depth);
    }
}

#[test]
fn a_scroll_that_starts_on_a_slider_leaves_it_alone() {
    let mut player = Player::on(WORKED_EXAMPLE);
    player.resize(360.0, 640.0);
    player.press("o");
    let (slider, delay) = (
        Action::from(SettingsMessage::Delay(0.0)),
        player.app.session().prefs.delay(),
    );
    let drag = |player: &mut Player, by| {
        let at = player
            .app
            .scene()
            .control(slider)
            .unwrap()
            .rect
            .at(0.1, 0.5);
        let moves = [0.2, 1.0].map(|share: f32| Event::Move(at + by * share));
        let events = [Event::Press { at, extend: false }]
            .into_iter()
            .chain(moves);
        player.frame(0, events.chain([Event::Release(at + by)]).collect());
    };
    drag(&mut player, point(3.0, -80.0));
    assert!(
        player.app.session().prefs.delay() == delay
            && player.app.top().router.attention().scroll > 0.0
    );
    drag(&mut player, point(200.0, 3.0));
    assert!(player.app.session().prefs.delay() > delay);
}

#[test]
fn the_playhead_has_room_to_be_taken_at_both_ends() {
    for (width, height) in [(360.0, 640.0), (1120.0, 760.0)] {
        let mut player = Player::on(WORKED_EXAMPLE);
        player.resize(width, height);
        player.press("Space");
        let control = *player
            .app
            .scene()
            .control(SolverMessage::Playback(Playback::Seek(0.0)).into())
            .unwrap();
        let Kind::Slider { track, .. } = control.kind else {
            panic!()
        };
        player.frame(0, tap(track.at(1.0, 0.5) + point(15.0, 0.0)).into());
        player.expect("Step 3,362 /");
        player.frame(0, tap(track.at(0.0, 0.5) - point(15.0, 0.0)).into());
        player.expect("Step 0 /");
    }
}

#[test]
fn a_short_wide_window_keeps_the_desktop_layout_and_a_phone_names_the_daily() {
    let mut player = Player::on(WORKED_EXAMPLE);
    player.press("d");
    player.resize(1366.0, 625.0);
    player.wait_for("Today’s puzzle");
    assert_eq!(player.app.viewport().form(), Form::Wide);
    player.resize(360.0, 640.0);
    player.expect("Today’s puzzle");
}

#[test]
fn a_phone_numbers_the_rows_and_keeps_nine_centre_notes_readable() {
    let mut player = Player::on(WORKED_EXAMPLE);
    player.resize(360.0, 640.0);
    player.press("c 1 2 3 4 5 6 7 8 9");
    let sizes = player
        .app
        .scene()
        .shapes
        .iter()
        .filter_map(|shape| match shape {
            Shape::Text { size, .. } => Some(*size),
            _ => None,
        });
    assert!(sizes.fold(f32::MAX, f32::min) >= 10.0);
    player.press("e");
    player.expect("1 1 2 2 3 3 4 4 5 5 6 6 7 7 8 8 9 9");
}

#[test]
fn an_unfinished_game_is_named_and_dated() {
    let mut player = Player::on(WORKED_EXAMPLE);
    player.press("4");
    player.paste(VERY_HARD);
    player.time.today = player.time.today + chrono::Days::new(3);
    player.press("n");
    let file = player.app.session().games.unfinished()[0].file;
    player.click(PuzzlesMessage::AskToDiscard(file));
    player.expect("Discard this game?");
    player.expect("Easy 14 March 2026 · 0:00 played · 48 cells to go");
}

#[test]
fn screens_open_as_they_were_left() {
    let shelf = MemoryShelf::default();
    let mut player = Player::on_shelf(&shelf, WORKED_EXAMPLE);
    player.press("4 Ctrl+s");
    player.click(ExportMessage::Format(Format::Json));
    player.click(ExportMessage::ToggleProgress);
    let puzzles = (0..260).map(|seed| format!("{}\n", minimal(seed, Symmetry::None)));
    player.paste(&puzzles.collect::<String>());
    player.wait_for("1 to 50");
    player.click(PackMessage::Turn(0.0));
    player.expect("151 to 200");

    let mut player = Player::launch(&shelf, Launch::default());
    player.press("l");
    player.choose("Pasted");
    player.expect("151 to 200");
    player.press("Esc Esc Ctrl+s");
    assert!(
        player.app.narration().contains("as JSON")
            && player.app.session().prefs.settings.export_progress
    );
}

#[test]
fn statistics_open_on_a_level_that_has_games() {
    let mut player = Player::on(WORKED_EXAMPLE);
    player.finish();
    player.app.session.deal(Default::default(), Level::Hard);
    player.settle();
    player.press("s");
    player.wait_for("Recent easy times");
}

#[test]
fn the_guide_s_arrows_only_ever_turn_pages() {
    let mut player = Player::on(WORKED_EXAMPLE);
    player.press("Space g Left Right Right Right Right Right Right Right Right Right Right Left");
    player.expect("Guide · 8 of 9");
}
