//! The tools for solving by hand, and the lists of steps.

use sudoku_lab::format::write_links;
use sudoku_lab::generate::practice;
use sudoku_lab::logic::Technique;
use sudoku_lab::logic::{Deduction, all_steps};
use sudoku_lab::puzzle::{Candidate, Cell};

use crate::input::*;
use crate::session::Effect;
use crate::testing::{MemoryShelf, Player, WORKED_EXAMPLE, cell, digit, tap};
use crate::ui::{Point, Shape, Theme};

fn note(player: &Player, candidate: Candidate) -> Point {
    let notes = &player.app.scene().notes;
    notes
        .iter()
        .find(|it| it.1 == candidate)
        .unwrap()
        .0
        .centre()
}

fn candidate(row: usize, column: usize, value: u8) -> Candidate {
    Candidate::new(cell(row, column), digit(value))
}

/// A game at a position whose easiest step is of `technique`.
fn needing(technique: Technique) -> (Player, Deduction) {
    let dealt = practice(1, technique).unwrap();
    let mut player = Player::on(&dealt.position.puzzle().givens().to_string());
    let checking = player.app.session.prefs.settings.checking;
    player
        .app
        .session
        .round_mut()
        .play_to(&dealt.position, 1, checking);
    player.press("f");
    (player, dealt.step)
}

#[test]
fn the_newcomer_s_screen_has_none_of_it() {
    let mut player = Player::on(WORKED_EXAMPLE);
    assert!(!player.sees("Tint") && !player.offers(PlayMessage::Steps));
    player.press("F10");
    player.click(PlayMessage::Bench(BenchMessage::Toggle));
    player.expect("Strike Tint Link Filter Steps");
}

#[test]
fn a_right_click_strikes_a_candidate_and_brings_it_back() {
    let mut player = Player::on(WORKED_EXAMPLE);
    player.press("f");
    let at = note(&player, candidate(1, 1, 5));
    player.press("Ctrl+z");
    player.frame(0, vec![Event::Secondary(at)]);
    assert_eq!(player.round().square(Cell::FIRST).corner.to_string(), "4");
    assert_eq!(player.round().position().candidates(Cell::FIRST).len(), 1);
    player.frame(0, vec![Event::Secondary(at)]);
    assert_eq!(player.round().square(Cell::FIRST).corner.to_string(), "45");
    player.press("Shift+x 4");
    assert_eq!(player.round().square(Cell::FIRST).corner.to_string(), "5");
}

#[test]
fn tints_colours_links_and_the_filter_are_saved_copied_and_undone() {
    let shelf = MemoryShelf::default();
    let mut player = Player::on_shelf(&shelf, WORKED_EXAMPLE);
    player.press("f");
    player.press("Shift+v 4 Shift+v");
    player.frame(0, tap(note(&player, candidate(1, 1, 5))).into());
    player.press("v 1 3 Shift+l 4 5 Right Shift+Down 7 Shift+i 7 8 Shift+p");
    let entry = player.round().to_entry();
    let first = entry.marks[Cell::FIRST];
    assert_eq!(
        (first.tints.to_string(), first.colours.iter().collect()),
        ("46 52".to_owned(), vec![1, 3])
    );
    assert_eq!(
        write_links(&entry.marks.links),
        "4r1c1=5r1c1 5r1c1-7r1c2+r2c2"
    );

    player.press("Ctrl+c");
    let Some(Effect::Copy(text)) = player.effects.pop() else {
        panic!()
    };
    assert_eq!(Player::on(&text).round().to_entry().marks, entry.marks);

    let mut reloaded = Player::launch(&shelf, Default::default());
    assert_eq!(
        (reloaded.round().to_entry(), reloaded.round().filter),
        (entry, player.round().filter)
    );
    reloaded.press(&["Ctrl+z"; 7].join(" "));
    assert!(reloaded.round().to_entry().marks.is_empty());
}

#[test]
fn a_filter_picks_out_digits_and_pairs_and_shades_the_rest() {
    let mut player = Player::on(WORKED_EXAMPLE);
    player.press("Shift+i 4 Shift+p Shift+h");
    let (filter, position) = (player.round().filter, player.round().own_position());
    let (matching, shaded) = (
        filter.matching(&position),
        filter.shaded(&position, Default::default()),
    );
    assert!(
        matching.contains(Cell::FIRST)
            && !matching.contains(cell(1, 2))
            && !shaded.contains(cell(1, 2))
    );
    assert!(shaded.contains(cell(3, 1)));
    let green = |player: &Player| {
        let fill = Theme::named(player.app.session.prefs.settings.theme)
            .good
            .fill;
        let shapes = player.app.scene().shapes.iter();
        shapes
            .filter(|it| matches!(it, Shape::Fill { colour, .. } if *colour == fill))
            .count()
    };
    assert_eq!(
        green(&player),
        matching.len() - 1,
        "but for the selected cell"
    );
    player.press("Backspace");
    assert_eq!(green(&player), 0);
}

#[test]
fn a_double_click_selects_the_like_and_ctrl_a_all() {
    let mut player = Player::on(WORKED_EXAMPLE);
    let coloured = |player: &Player| player.round().to_entry().marks.iter().count();
    let clicks = [
        tap(player.place_of(cell(1, 3))),
        tap(player.place_of(cell(1, 3))),
    ];
    player.frame(0, clicks.concat());
    player.press("v 1");
    assert_eq!(coloured(&player), WORKED_EXAMPLE.matches('3').count());
    player.press("Ctrl+a 2");
    assert_eq!(coloured(&player), 81);

    player.press("t");
    player.frame(
        500,
        [
            tap(player.place_of(cell(2, 2))),
            tap(player.place_of(cell(2, 2))),
        ]
        .concat(),
    );
    assert!(
        player
            .app
            .narration()
            .to_lowercase()
            .contains("row 2, col 2")
    );
}

#[test]
fn a_drawn_chain_is_judged_and_carried_out_as_the_player_s_own() {
    let (mut player, step) = needing(Technique::XyChain);
    player.press("Shift+l");
    let nodes: Vec<_> = [step.links[0].from]
        .into_iter()
        .chain(step.links.iter().map(|it| it.to))
        .collect();
    let pick = |player: &mut Player, node| player.frame(0, tap(note(player, node)).into());
    nodes[..2].iter().for_each(|&node| pick(&mut player, node));
    let stray = player
        .app
        .scene()
        .notes
        .iter()
        .map(|it| it.1)
        .find(|it| it.cell != nodes[1].cell && it.digit != nodes[1].digit);
    pick(&mut player, stray.unwrap());
    player.press("Enter");
    player.expect("The chain does not hold");

    player.press("Esc Ctrl+z Ctrl+z");
    nodes.iter().for_each(|&node| pick(&mut player, node));
    player.press("Enter");
    player.expect("XY-Chain");
    player.press("Enter");
    let position = player.round().position();
    assert!(
        step.remove
            .iter()
            .all(|it| !position.candidates(it.cell).contains(it.digit))
    );
    assert!(player.round().links().is_empty() && player.round().hints() == 0);
}

#[test]
fn any_open_step_can_be_read_link_by_link_and_applied() {
    let (mut player, step) = needing(Technique::XyChain);
    let open = all_steps(
        &player.round().position(),
        player.app.session.hint_options(),
    );
    player.press("Shift+j");
    player.wait_for("XY-Chain");
    let count = open
        .iter()
        .filter(|it| it.technique == step.technique)
        .count();
    player.expect(&format!("{count} step"));
    player.click(StepsMessage::Unfold(step.technique));
    player.press("Right Right");
    player.expect("Link 2 of");
    assert!(player.app.narration().starts_with("If "));
    let before = player.round().position();
    player.press("Enter");
    assert!(
        player.round().position() != before
            && player.round().hints() == 1
            && player.app.depth() == 0
    );
}

#[test]
fn the_path_counts_its_techniques_and_is_played_to_any_step_in_one_move() {
    let dealt = practice(1, Technique::XWing).unwrap();
    let mut player = Player::on(&dealt.position.puzzle().givens().to_string());
    let start = player.round().grid();
    player.press("Shift+j 2");
    player.wait_for("× X-Wing");
    player.ask(StepsMessage::Read(9));
    player.wait(0);
    player.expect("Step 10 of");
    player.press("Enter");
    player.expect("10 steps are on the board");
    assert!(player.round().grid() != start && player.round().mistake().is_none());
    player.press("Ctrl+z");
    assert_eq!(player.round().grid(), start);
}

#[test]
fn a_hint_leaves_out_what_is_switched_off_and_suggests_what_to_practise() {
    let (mut player, step) = needing(Technique::XWing);
    player.press("e e");
    player.wait_for("X-Wing");
    player.press("Esc Shift+y");
    player.expect("Practise: X-Wing");
    player.click(LearnMessage::ShowSwitches);
    player.click(LearnMessage::ToggleUse(step.technique));
    player.press("Esc e e");
    player.wait_for("2 of 3");
    assert!(!player.sees("X-Wing"));
}

#[test]
fn undo_and_redo_take_the_line_s_end_with_them() {
    let mut player = Player::on(WORKED_EXAMPLE);
    let drawn = |player: &Player| write_links(player.round().links());
    player.press("f Shift+l 4 5 Right 7 Ctrl+z Right Left 8");
    assert_eq!(drawn(&player), "4r1c1=5r1c1 5r1c1-8r1c2");
    player.press("Ctrl+z Ctrl+z Ctrl+y Ctrl+y Right 7");
    assert_eq!(drawn(&player), "4r1c1=5r1c1 5r1c1-8r1c2 8r1c2=7r1c2");
    player.press("Shift+r 4");
    assert_eq!(drawn(&player), "");
}

#[test]
fn a_tint_never_draws_a_digit_that_is_no_candidate() {
    let mut player = Player::on(WORKED_EXAMPLE);
    player.press("Shift+v 3");
    player.expect("3 is not a candidate");
    player.press("5");
    assert_eq!(player.app.scene().notes.len(), 1);
    player.press("z");
    player.enter(cell(1, 8), digit(5));
    assert_eq!(player.app.scene().notes, []);
}
