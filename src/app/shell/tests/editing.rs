use crate::input::Action;
use crate::session::Effect;
use crate::testing::{Player, VERY_HARD, WORKED_EXAMPLE, cell};

fn typed(grid: &str) -> Player {
    let mut player = Player::on(VERY_HARD);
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
    player.click(Action::InsertCell);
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
        assert_eq!(grid(&mut player), "1234");
        player.wait(4000);
        player.wait(4000);
        player.click(Action::ToggleOption);
        assert!(grid(&mut player).starts_with('9'));
        assert_eq!(player.round().grid().to_string(), VERY_HARD);
    }
}

#[test]
fn the_editor_saves_by_the_usual_key() {
    let mut player = typed("1234");
    player.press("Ctrl+s Enter");
    assert!(
        matches!(player.effects.last(), Some(Effect::SaveFile { bytes, .. }) if bytes.starts_with(b"1234..."))
    );
}
