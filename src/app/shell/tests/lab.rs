//! The lab, and what a teacher takes from it.

use sudoku_lab::search::Answer;

use crate::game::Panel;
use crate::input::{
    Command, Event, FilmMessage, Framing, GuideMessage, Page, PanelsMessage, PictureKind, Place,
    PlayMessage, Playback, QuizMessage, SolverMessage, Touch,
};
use crate::session::Effect;
use crate::testing::{
    BILLION_STEPS, KILLER, MemoryShelf, Player, VERY_HARD, WORKED_EXAMPLE, cell, digit, tap,
};
use crate::ui::{Face, Point, Rect, Shape, Spot, Theme, point};

fn at(givens: &str, moment: &str) -> Player {
    let mut player = Player::on(WORKED_EXAMPLE);
    player.slices = 100_000;
    player.follow(&format!("#p={givens}&{moment}"));
    (0..2).for_each(|_| player.wait(1000));
    player
}

fn in_lab() -> Player {
    at(
        WORKED_EXAMPLE,
        "step=2217&view=moves&show=board,stack,tree,code&code=python",
    )
}

fn spot(player: &Player, is_it: impl Fn(&Spot) -> bool) -> (Rect, Spot) {
    *player
        .app
        .scene()
        .spots
        .iter()
        .rfind(|it| is_it(&it.1))
        .unwrap()
}

fn surface(player: &Player, panel: Panel) -> Rect {
    player
        .app
        .scene()
        .control(Touch::Tap(panel, Point::ZERO).into())
        .unwrap()
        .rect
}

fn front(panel: Panel) -> SolverMessage {
    PanelsMessage::Front(panel).into()
}

fn saved(player: &mut Player) -> (String, Vec<u8>) {
    match player.effects.pop() {
        Some(Effect::SaveFile { name, bytes }) => (name, bytes),
        other => panic!("{other:?}"),
    }
}

#[test]
fn space_opens_the_large_board_until_the_lab_is_chosen() {
    let shelf = MemoryShelf::default();
    let mut player = Player::on_shelf(&shelf, WORKED_EXAMPLE);
    player.press("Space");
    assert!(player.sees("Backtracks") && !player.sees("Call stack"));
    player.press("l c Shift+f");
    let mut player = Player::on_shelf(&shelf, WORKED_EXAMPLE);
    player.press("Space");
    for text in ["Call stack", "Flame graph", "def solve"] {
        player.expect(text);
    }
}

#[test]
fn the_dead_end_the_return_and_the_erasing_light_in_their_turn() {
    let mut player = in_lab();
    player.press("Left");
    player.press("Right");
    player.expect("Step 2,217 /");
    assert!(player.sees("r5c6 failed") && !player.sees("returned False"));
    player.wait(300);
    for text in ["returned False", "digit = 3", "25 calls"] {
        player.expect(text);
    }
}

#[test]
fn pointing_at_a_row_a_cell_or_a_node_lights_the_others_and_a_click_goes_there() {
    let mut player = in_lab();
    let theme = Theme::named(player.app.session().prefs.settings.theme);
    let is_of = |panel| move |it: &Spot| it.panel == panel && it.cell == Some(cell(5, 4));
    let ((row, placed), (node, same)) = (
        spot(&player, is_of(Panel::Stack)),
        spot(&player, is_of(Panel::Tree)),
    );
    let places = [
        row.at(0.0, 0.5) - point(4.0, 0.0),
        player.place_of(cell(5, 4)),
        node.centre(),
    ];
    assert_eq!(placed.step, same.step);
    let lit = |player: &Player| {
        let is_lit = |at: Point, light| {
            let mut shapes = player.app.scene().shapes.iter();
            shapes.any(|it| matches!(it, Shape::Fill { rect, colour, .. } if rect.contains(at) && *colour == light))
        };
        [
            is_lit(places[0], theme.selected),
            is_lit(places[1], theme.selected),
            is_lit(places[2], theme.accent),
        ]
    };
    assert_eq!(lit(&player), [false; 3]);
    for at in places {
        player.frame(0, vec![Event::Move(at)]);
        assert_eq!(lit(&player), [true; 3]);
    }
    for at in places {
        let mut player = in_lab();
        player.frame(0, tap(at).into());
        player.expect("Place 4 at row 5, col 4.");
        assert!(
            player
                .app
                .narration()
                .starts_with(&format!("Step {}.", placed.step.unwrap()))
        );
    }
}

#[test]
#[ignore = "slow"]
fn stepping_over_and_out_follow_the_calls_however_long_they_run_at_length() {
    let mut player = at(BILLION_STEPS, "step=2&view=moves&show=stack");
    player.expect("Place 2 at row 1, col 1.");
    player.press("Down");
    player.wait_for("Erase 2 from row 1, col 1.");
    player.press("Down Right Right");
    player.expect("3 calls");
    player.press("Shift+Left");
    player.expect("2 calls");
    player.press("Up");
    player.wait_for("Erase 3 from row 1, col 1.");
    player.press("Up");
    player.wait_for("Step 1,314,330,447 / 1,314,330,447");
}

#[test]
#[ignore = "slow"]
fn the_flame_zooms_from_a_billion_steps_to_one_call_at_length() {
    let mut player = at(BILLION_STEPS, "step=5&show=flame");
    player.wait_for("/ 1,314,330,447");
    (0..9).for_each(|_| player.wait(1000));
    player.expect("step 1,000,000,000");
    let middle = surface(&player, Panel::Flame).centre();
    player.slices = 1;
    player.frame(0, vec![Event::Move(middle)]);
    (0..40).for_each(|_| player.frame(100, vec![Event::Wheel(-100.0)]));
    (0..40).for_each(|_| player.wait(100));
    assert!(
        player.sees("step 657,16") && player.sees(" = "),
        "{}",
        player.text()
    );
    player.frame(0, tap(middle).into());
    player.wait_for("Step 657,16");
}

#[test]
#[ignore = "slow"]
fn a_large_failed_branch_is_one_node_and_the_stack_scrolls_at_length() {
    let mut player = at(BILLION_STEPS, "step=2&view=moves&show=stack,tree");
    player.press("Down");
    player.wait_for("M guesses");
    let mut player = in_lab();
    assert!(!player.text().contains("r1c1"));
    let events = vec![
        Event::Move(surface(&player, Panel::Stack).centre()),
        Event::Wheel(5000.0),
    ];
    player.frame(0, events);
    player.expect("r1c1");
}

#[test]
fn dancing_links_has_a_matrix_and_a_lane_where_the_rules_are_an_exact_cover() {
    let mut player = at("2......1.4.3....", "step=0&view=moves&show=board,tree");
    player.press("6");
    player.expect("24 of 64 rows, 48 of 64 columns");
    player.press("Right Right Right");
    player.expect("15 of 64 rows, 36 of 64 columns");
    player.press("End");
    player.expect("24 of 64 rows, 48 of 64 columns");
    player.press("r");
    player.expect("Dancing Links");

    let mut player = Player::on(KILLER);
    player.press("Space 6");
    player.expect("needs an exact cover");
    player.wait(1);
    player.press("r");
    assert!(player.sees("Singles first") && !player.sees("Dancing Links "));
}

#[test]
fn the_quiz_explains_a_wrong_answer_and_keeps_a_score() {
    let mut player = at(WORKED_EXAMPLE, "step=0");
    player.press("y");
    player.expect("Which digit does it write next at row 1, col 1?");
    player.click(QuizMessage::Answer(Answer::Digit(digit(3))));
    for text in [
        "Not quite.",
        "3 cannot go there. Its row already has a 3",
        "0 of 1 right",
    ] {
        player.expect(text);
    }
    let mut seen = String::new();
    for _ in 0..200 {
        player.press("Enter");
        seen += &player.text();
        player.press("1");
    }
    assert!(
        seen.contains("Which cell does it write in next?")
            && seen.contains("How many guesses are erased")
    );
    assert!(player.app.session().prefs.settings.best_streak > 0);
}

#[test]
fn a_step_and_a_range_are_exported_and_the_playhead_comes_back() {
    let mut player = in_lab();
    player.press("e");
    player.click(SolverMessage::SavePicture(PictureKind::Svg));
    let (name, svg) = saved(&mut player);
    assert!(
        name == "step-2217.svg"
            && String::from_utf8(svg)
                .unwrap()
                .contains(">returned False</text>")
    );

    player.press("e");
    player.ask(FilmMessage::Length(0.0));
    player.expect("in 2 frames");
    player.slices = 0;
    player.click(SolverMessage::SaveGif(2));
    player.expect("Frame 1 of 2");
    (0..2).for_each(|_| player.wait(0));
    let (name, gif) = saved(&mut player);
    assert!(name.starts_with("steps-2217-") && gif.starts_with(b"GIF89a"));
    player.expect("Step 2,217 /");

    player.ask(SolverMessage::SaveGif(50));
    (0..3).for_each(|_| player.wait(0));
    player.press("Esc");
    assert!(player.effects.is_empty() && player.sees("Step 2,217 /"));
    player.press("Ctrl+p");
    assert_eq!(saved(&mut player).0, "worksheet.pdf");
    player.press("x");
    assert!(
        matches!(player.effects.pop(), Some(Effect::Copy(code)) if code.contains("0, 0, 3, 0, 2, 0, 6"))
    );
}

#[test]
fn a_link_carries_the_panels_and_leaves_the_visitor_s_own_choice_alone() {
    let mut player = in_lab();
    player.press("Shift+c Shift+f s k");
    let Some(Effect::CopyLink { fragment: link, .. }) = player.effects.pop() else {
        panic!()
    };
    assert!(
        link.ends_with("step=2217&show=board,stack,flame&code=python&view=moves&present=1"),
        "{link}"
    );
    assert!(!player.app.session().prefs.settings.lab.is_lab);

    let mut other = Player::on(BILLION_STEPS);
    other.paste(&format!("https://example.org/sudoku/{link}&embed=1\n"));
    assert!(other.sees("Flame graph") && !other.sees("Plain words") && !other.sees("Large board"));
    assert!(other.app.viewport().scale > 1.2, "presented large");
    other.press("Esc Esc");
    assert_eq!(other.app.depth(), 0);

    other.follow(&format!("{link}&embed=1"));
    other.press("Esc Esc");
    assert_eq!(other.app.depth(), 1);
    other.paste(&link.replace("flame", "fire"));
    other.expect("is not a list of panels");
}

#[test]
fn on_a_phone_the_panels_are_tabs() {
    let mut player = in_lab();
    player.resize(360.0, 640.0);
    assert!(player.sees("Call stack") && !player.sees("def solve"));
    player.click(front(Panel::Code));
    assert!(!player.sees("Call stack") && player.sees("def solve"));
    player.click(front(Panel::Flame));
    player.wait(1000);
    player.expect("step 2,000");
    let at = surface(&player, Panel::Flame).centre();
    player.frame(
        0,
        vec![Event::Pinch {
            at,
            factor: 20.0,
            shift: point(1.0, 0.0),
        }],
    );
    assert!(player.sees("step 1,") && !player.sees("step 2,000"));
}

#[test]
fn the_guide_s_first_figure_steps_and_opens_in_the_lab() {
    let mut player = Player::on(WORKED_EXAMPLE);
    player.press("Space g");
    player.expect("Solved.");
    let nodes = |player: &Player| player.app.scene().spots.len();
    assert_eq!(nodes(&player), 16);
    player.click(GuideMessage::Playback(Playback::ToStart));
    player.press(". . . ,");
    assert_eq!(nodes(&player), 2);
    player.click(GuideMessage::OpenInLab);
    player.expect("2 calls");
    player.press("n");
    player.click(Page::Example(4));
    player.press("End");
    player.expect("No solution.");
}

#[test]
#[ignore = "slow"]
fn a_step_that_is_asked_for_on_the_way_somewhere_counts_from_there_at_length() {
    let mut player = Player::on(WORKED_EXAMPLE);
    player.slices = 1;
    player.follow(&format!("#p={BILLION_STEPS}&step=4&view=moves&show=stack"));
    player.press("Right Right Right");
    player.expect("4 calls");
    player.press("Up Up Right");
    player.expect("Running the call");
    player.slices = 1000;
    player.wait_for("Place 4 at row 1, col 2.");
    let mut patient = at(BILLION_STEPS, "step=4&view=moves&show=stack");
    for key in "Right Right Right Up Up Right".split(' ') {
        patient.press(key);
        patient.wait(0);
    }
    assert_eq!(player.app.narration(), patient.app.narration());
}

#[test]
fn where_branches_choose_different_cells_each_node_names_its_own() {
    let player = at(VERY_HARD, "strategy=fewest&step=200&show=tree");
    let scene = player.app.scene();
    let inside = surface(&player, Panel::Tree).inset(30.0);
    let nodes: Vec<_> = scene
        .spots
        .iter()
        .filter(|it| inside.encloses(it.0))
        .collect();
    assert!(nodes.len() > 10);
    for (rect, spot) in nodes {
        let (name, room) = (format!("{:?}", spot.cell.unwrap()), rect.pad(0.0, -4.0));
        assert!(scene.shapes.iter().any(|it| matches!(it, Shape::Text { text, origin, .. } if *text == name && room.contains(*origin))));
    }
}

#[test]
fn each_chart_has_its_own_buttons_and_the_quiz_starts_from_a_move() {
    let mut player = at(WORKED_EXAMPLE, "step=7&show=tree,flame");
    player.expect("step 3,000");
    player.click(SolverMessage::Frame(Some(Panel::Flame), Framing::Closer));
    (0..3).for_each(|_| player.wait(1000));
    assert!(!player.sees("step 3,000"));
    player.press("y");
    assert!(player.sees("Which digit") && !player.sees("Try 4"));
}

#[test]
fn on_a_phone_the_code_is_readable_and_keeps_the_running_line_in_sight() {
    for (strategy, language) in [("plain", "python"), ("singles", "rust"), ("dlx", "words")] {
        let mut player = at(
            VERY_HARD,
            &format!("strategy={strategy}&step=1&show=code&code={language}"),
        );
        player.resize(360.0, 640.0);
        player.click(front(Panel::Code));
        let theme = Theme::named(player.app.session().prefs.settings.theme);
        for _ in 0..40 {
            player.press("Right");
            player.wait(1000);
            let code = player
                .app
                .scene()
                .shapes
                .iter()
                .filter_map(|shape| match shape {
                    Shape::Text {
                        face: Face::Mono,
                        text,
                        size,
                        colour,
                        ..
                    } => Some((text, *size, *colour)),
                    _ => None,
                });
            assert!(
                code.clone()
                    .all(|(text, size, _)| size >= 12.0 && !text.ends_with('…')),
                "{}",
                player.text()
            );
            assert!(
                code.clone().any(|it| it.2 != theme.text),
                "no line is lit: {}",
                player.text()
            );
        }
    }
}

#[test]
fn the_lab_s_main_action_spoils_no_game_and_this_puzzle_says_what_it_costs() {
    let mut player = Player::on(VERY_HARD);
    player.click(Command::Visit(Place::Lab));
    player.press("Enter End");
    player.wait_for("Step 3,362 / 3,362");
    player.press("Esc");
    player.click(Page::Race);
    player.press("End");
    player.wait_for("times the steps");
    player.press("Esc");
    player.expect("Watching costs this game its best time");
    player.click(PlayMessage::Watch);
    player.wait_for("/ 941,055");
    player.think(4);
    player.click(Command::Visit(Place::Lab));
    assert!(!player.sees("costs this game"));
}

#[test]
fn racing_the_example_is_watching_it() {
    let mut player = Player::on(WORKED_EXAMPLE);
    player.click(Command::Visit(Place::Lab));
    player.click(Page::Race);
    player.press("Esc");
    assert!(player.sees("This puzzle") && !player.sees("costs this game"));
}
