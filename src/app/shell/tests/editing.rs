use sudoku_lab::format::Entry;
use sudoku_lab::puzzle::{HouseKind, Rule, RuleKind, Size};

use crate::game::Link;
use crate::input::{
    Command, EditorKey, EditorMessage, Event, ExportMessage, Intent, MakeMessage, Tool,
};
use crate::session::Effect;
use crate::testing::{
    EVERY_RULE, KILLER, MemoryShelf, Player, WORKED_EXAMPLE, WRONG_START, cell, puzzle,
};

fn typed(grid: &str) -> Player {
    let mut player = Player::on(WRONG_START);
    player.type_in(grid);
    player
}

/// The editor's grid, less its last blanks.
fn grid(player: &mut Player) -> String {
    player.press("Ctrl+c");
    let Some(Effect::Copy(text)) = player.effects.pop() else {
        panic!()
    };
    text.trim_end_matches('.').to_owned()
}

#[test]
fn backspace_erases_what_was_just_typed_and_undo_brings_the_cursor_back() {
    let mut player = typed("1234");
    player.select(cell(1, 2));
    player.press("7 Backspace");
    assert_eq!(grid(&mut player), "1.34");
    player.press("8 Down Down Ctrl+z 9");
    assert_eq!(grid(&mut player), "1934");
    player.press("Delete Backspace");
    assert_eq!(grid(&mut player), "1..4");
}

#[test]
fn a_missed_or_an_extra_blank_is_mended_in_place() {
    let mut player = typed(&WORKED_EXAMPLE[1..]);
    player.select(cell(1, 1));
    player.click(Intent::Menu);
    player.click(EditorMessage::Key(EditorKey::InsertCell));
    player.wait_for("One solution");
    player.press("i x x x");
    assert_eq!(grid(&mut player), WORKED_EXAMPLE[2..].trim_end_matches('.'));

    player.enter(cell(9, 9), crate::testing::digit(7));
    let full = grid(&mut player);
    player.press("i");
    player.expect("No room for a blank");
    assert_eq!(grid(&mut player), full);
}

#[test]
fn no_paste_costs_the_draft() {
    let flawed = format!("55{}", &WORKED_EXAMPLE[2..]);
    for (leave_first, pasted) in [
        (true, flawed.as_str()),
        (false, &flawed),
        (false, WORKED_EXAMPLE),
    ] {
        let mut player = typed("1234");
        if leave_first {
            player.press("Esc");
        }
        player.paste(pasted);
        assert_eq!(grid(&mut player), pasted.trim_end_matches('.'));
        player.press("Ctrl+z");
        assert_eq!(grid(&mut player), "1234");
        player.press("Ctrl+y 9 Esc t");
        assert!(grid(&mut player).starts_with('9'));
        player.press("l");
        player.click(MakeMessage::Open(
            player.app.session().library.drafts()[1].id,
        ));
        assert_eq!(grid(&mut player), "1234");
        assert_eq!(player.round().grid().to_string(), WRONG_START);
    }
}

#[test]
fn undo_brings_back_the_work_on_an_earlier_paste() {
    let mut player = typed("1234");
    player.paste(WORKED_EXAMPLE);
    player.press("4");
    let worked_on = grid(&mut player);
    player.press("Esc t");
    player.paste(KILLER);
    player.press("Ctrl+z");
    assert_eq!(grid(&mut player), worked_on);
    player.press("Ctrl+z Ctrl+z");
    assert_eq!(grid(&mut player), "1234");
}

#[test]
fn the_editor_saves_by_the_usual_key() {
    let mut player = typed("1234");
    player.press("Ctrl+s Enter");
    assert!(
        matches!(player.effects.last(), Some(Effect::SaveFile { bytes, .. }) if bytes.starts_with(b"1234..."))
    );
}

#[test]
fn the_true_typo_is_a_suspect_with_the_digit_that_mends_it() {
    let mut player =
        typed("53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..39");
    player.wait_for("first: Row 9, col 8: 1 or 7 in place of 3.");
    typed(crate::testing::SIX_SOLUTIONS).wait_for("may be missing or mistyped");
}

fn on_empty_board(size: usize) -> Player {
    let mut player = Player::on(WRONG_START);
    player.press("t r");
    player.click(EditorMessage::Size(Size::new(size).unwrap()));
    player
}

/// Drags over cells, each given as two figures.
pub fn draw(player: &mut Player, tool: Tool, cells: &[usize]) {
    player.press("r");
    player.click(EditorMessage::Tool(tool));
    player.app.forget_click();
    let places: Vec<_> = cells
        .iter()
        .map(|it| player.place_of(cell(it / 10, it % 10)))
        .collect();
    let press = Event::Press {
        at: places[0],
        extend: false,
    };
    let moves = places.iter().copied().map(Event::Move);
    player.frame(
        0,
        [press]
            .into_iter()
            .chain(moves)
            .chain(places.last().copied().map(Event::Release))
            .collect(),
    );
}

#[test]
fn every_rule_is_drawn_by_dragging() {
    let mut player = on_empty_board(6);
    draw(&mut player, Tool::Rule(RuleKind::CAGE), &[12, 11, 21]);
    player.press("7");
    for (tool, cells) in [
        (Tool::Rule(RuleKind::THERMOMETER), &[13, 15][..]),
        (Tool::Rule(RuleKind::ARROW), &[23, 24, 25, 24, 34]),
        (Tool::Rule(RuleKind::RENBAN), &[41, 43]),
        (Tool::Rule(RuleKind::WHISPER), &[53, 54, 64]),
        (Tool::Rule(RuleKind::X), &[31, 32]),
        (Tool::Rule(RuleKind::WHITE_DOT), &[32, 31]),
        (Tool::Rule(RuleKind::BLACK_DOT), &[65, 66]),
        (Tool::Rule(RuleKind::V), &[44, 45]),
        (Tool::Rule(RuleKind::ODD), &[51]),
        (Tool::Rule(RuleKind::EVEN), &[61]),
        (Tool::Rule(RuleKind::WINDOW), &[16, 66]),
        (Tool::Eraser, &[26]),
    ] {
        draw(&mut player, tool, cells);
    }
    assert_eq!(player.draft().puzzle, puzzle(EVERY_RULE));
}

#[test]
fn a_killer_is_entered_by_keyboard_judged_and_played() {
    let mut player = on_empty_board(4);
    draw(&mut player, Tool::Rule(RuleKind::CAGE), &[11]);
    player.press("Shift+Right 3 Right Shift+Down 4 Right Shift+Up 6 Down Right Space Down Space 5 Right Up Space 4");
    player.press("Down Shift+Right 5 Right Shift+Down Shift+Left 6 Left Shift+Left 1 0");
    player.wait_for("The cage cannot reach 10");
    player.press("Left Right 7");
    player.wait_for("One solution");
    player.press("Enter");
    assert_eq!(*player.round().puzzle(), puzzle(KILLER));
}

#[test]
fn regions_are_redrawn_and_switches_undone() {
    let mut player = on_empty_board(4);
    draw(&mut player, Tool::Region, &[21, 11, 13]);
    let rules = player.draft().puzzle.rules().clone();
    assert_eq!(
        (rules.region_kind(), rules.regions().len()),
        (HouseKind::Region, 4)
    );
    player.press("r");
    player.click(EditorMessage::ToggleRule(2));
    assert_eq!(player.draft().puzzle.rules().stated().len(), 1);
    player.press("Ctrl+z");
    assert_eq!(*player.draft().puzzle.rules(), rules);
}

#[test]
fn a_cleared_draft_comes_back_on_a_later_visit() {
    let mut player = typed("1234");
    player.press("Shift+r Esc t");
    assert_eq!(grid(&mut player), "");
    player.press("Ctrl+z");
    assert_eq!(grid(&mut player), "1234");
}

#[test]
fn two_windows_share_one_draft() {
    let shelf = MemoryShelf::default();
    let mut first = Player::on_shelf(&shelf, WRONG_START);
    let mut second = Player::on_shelf(&shelf, WORKED_EXAMPLE);
    second.press("t");
    first.type_in("1234");
    second.wait(2000);
    second.wait(2000);
    assert_eq!(grid(&mut second), "1234");
}

#[test]
fn a_puzzle_keeps_its_words_in_the_editor() {
    let mut player = typed("");
    let rows = ["[{},{},{},{}]"; 3].join(",");
    player.paste(&format!(
        r#"{{"size":4,"title":"Mirror","ruleset":"The grey line is a palindrome.",
        "grid":[[{{"value":1,"given":true}},{{}},{{}},{{}}],{rows}]}}"#
    ));
    player.press("Esc t");
    player.wait_for("in words");
    player.press("Enter");
    let playable = &player.round().playable;
    assert_eq!(playable.title.as_deref(), Some("Mirror"));
    assert_eq!(
        playable.ruleset.as_deref(),
        Some("The grey line is a palindrome.")
    );
}

#[test]
fn the_game_s_own_link_opens_in_the_editor_and_backspace_shortens_a_sum() {
    let mut player = typed("");
    let link = Link::to(&Entry::new(puzzle(KILLER)), None);
    player.paste(&format!(
        "https://example.org/#{}",
        link.to_string().trim_start_matches('#')
    ));
    assert_eq!(player.draft().puzzle, puzzle(KILLER));

    player.press("Shift+r r");
    player.click(EditorMessage::Tool(Tool::Rule(RuleKind::CAGE)));
    player.press("Shift+Right 1 0 Backspace Backspace 3");
    let rules = player.draft().puzzle.rules().clone();
    assert!(matches!(rules.stated(), [Rule::Cage(cage)] if cage.sum == Some(3)));
}

#[test]
fn a_sum_is_one_step_of_undo() {
    let sums = |player: &Player| -> Vec<Option<u16>> {
        let rules = player.draft().puzzle.rules().clone();
        let sum = |rule: &Rule| match rule {
            Rule::Cage(cage) => cage.sum,
            _ => panic!(),
        };
        rules.stated().iter().map(sum).collect()
    };
    let mut player = on_empty_board(9);
    draw(&mut player, Tool::Rule(RuleKind::CAGE), &[11, 13]);
    player.press("1 6 Backspace 5 Left 1 5 Left 2 0");
    assert_eq!(sums(&player), [Some(20)]);
    for expected in [&[Some(15)][..], &[None], &[]] {
        player.press("Ctrl+z");
        assert_eq!(sums(&player), expected);
    }
    player.press("Ctrl+y Ctrl+y");
    assert_eq!(sums(&player), [Some(15)]);
}

#[test]
fn a_sum_beyond_the_board_s_is_refused_and_can_be_finished_otherwise() {
    let mut player = on_empty_board(9);
    draw(&mut player, Tool::Rule(RuleKind::CAGE), &[11, 13]);
    player.press("4 7");
    player.expect("cannot be above 45.");
    player.press("2");
    let rules = player.draft().puzzle.rules().clone();
    assert!(matches!(rules.stated(), [Rule::Cage(cage)] if cage.sum == Some(42)));
}

#[test]
fn progress_is_offered_for_saving_only_where_there_is_some() {
    let mut player = Player::on(WORKED_EXAMPLE);
    player.press("4 Ctrl+s");
    player.click(ExportMessage::ToggleProgress);
    player.expect("With my progress");
    player.press("Esc t 1 Ctrl+s");
    assert!(!player.sees("With my progress"));
    player.expect("Only the puzzle is written.");
}

#[test]
fn on_a_phone_the_verdict_unfolds_to_its_suspects_and_the_way_back() {
    let mut player = typed("1234");
    player.resize(360.0, 640.0);
    player
        .paste("53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..39");
    player.wait_for("likely a typo");
    player.click(Command::ReadAll);
    player.expect("Row 9, col 8: 1 or 7 in place of 3.");
    player.press("Esc");
    player.click(EditorMessage::Undo);
    assert_eq!(grid(&mut player), "1234");
    player.click(EditorMessage::Key(EditorKey::Skip));
}

#[test]
fn clues_outside_corners_clones_and_fog_are_set_as_their_tools_say() {
    let mut player = Player::on(KILLER);
    player.press("t");
    player.paste(&".".repeat(81));
    draw(&mut player, Tool::Rule(RuleKind::SANDWICH), &[53, 43]);
    player.press("1 5");
    draw(&mut player, Tool::Rule(RuleKind::LITTLE_KILLER), &[17, 28]);
    player.press("9 9 Backspace 1 2");
    draw(&mut player, Tool::Rule(RuleKind::QUADRUPLE), &[99]);
    player.press("4 1 4");
    draw(&mut player, Tool::Rule(RuleKind::CLONE), &[11, 12]);
    player.select(cell(4, 4));
    draw(&mut player, Tool::Light, &[55]);
    let wanted = r#"{"size":9,"foglight":["R5C5"],"sandwichsum":[{"cell":"R10C3","value":"15"}],
        "littlekillersum":[{"cell":"R0C6","direction":"DR","value":"12"}],
        "quadruple":[{"cells":["R8C8","R8C9","R9C8","R9C9"],"values":[1,4,4]}],
        "clone":[{"cells":["R1C1","R1C2"],"cloneCells":["R4C4","R4C5"]}]}"#;
    assert_eq!(player.draft().puzzle, puzzle(wanted));
    draw(&mut player, Tool::Eraser, &[93]);
    assert_eq!(player.draft().puzzle.rules().stated().len(), 3);
}

#[test]
fn a_wrong_total_and_a_skipped_blank_are_named() {
    let mut player = Player::on(KILLER);
    player.press("t");
    let cages = r#"[{"cells":["R1C1","R1C2"],"value":"3"},{"cells":["R1C3","R1C4"],"value":"6"}]"#;
    player.paste(&format!(r#"{{"size":4,"killercage":{cages}}}"#));
    player.wait_for("fill row 1 add up to 9, and must make 10");
    let whole = "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79";
    player.paste(&".".repeat(81));
    player.type_in(&format!("{}{}", &whole[..24], &whole[25..]));
    player.wait_for("A blank may have been skipped before row 3");
}
