//! A game from its first board to its win.

use serde_json::json;
use sudoku_lab::{Cell, Size};

use crate::support::{Desktop, Rgb, WORKED_EXAMPLE, wait_for, wait_for_eq, wait_until};
use crate::{SOLUTION, STUBBORN, answered, answers, grid};

#[test]
#[ignore = "needs Xvfb"]
fn it_opens_on_a_random_board_with_the_first_empty_cell_selected() {
    let desktop = Desktop::new();
    let game = desktop.play("");
    game.press("ctrl+c");
    let givens = wait_for("a position", || {
        desktop.clipboard().parse::<sudoku_lab::Grid>().ok()
    });

    let (picture, board) = game.look();
    for cell in Size::CLASSIC.cells().iter() {
        assert_eq!(
            picture.has_digit(board, cell),
            givens[cell].is_some(),
            "{cell}"
        );
        let selected = picture.fill(board, cell) == Rgb::SELECTED;
        assert_eq!(selected, givens.blanks().first() == Some(cell), "{cell}");
    }
    game.close();
}

#[test]
#[ignore = "needs Xvfb"]
fn a_whole_game_is_won_by_keys_and_clicks() {
    let desktop = Desktop::new();
    let game = desktop.play_example();
    // The first row by keys alone, with a mistake, and a try at changing a given.
    game.press("4 Right 7 BackSpace 8 Right 1 Right 9 Right Right 1 Right Right 5 Right 7");
    desktop.expect_position(&game, &answered(6));
    game.enter(&answers()[6..48]);
    game.press("h");
    desktop.expect_position(&game, SOLUTION);

    let result = || {
        let record = desktop.records().pop()?;
        Some(json!([
            record["outcome"],
            record["wrong_attempts"],
            record["hints"]
        ]))
    };
    wait_for_eq(result, Some(json!(["won", 1, 1])));

    game.press("Return");
    game.wait_to_see("the next game", |picture, board| {
        Size::CLASSIC
            .cells()
            .iter()
            .any(|cell| picture.fill(board, cell) == Rgb::SELECTED)
    });
    game.close();
}

#[test]
#[ignore = "needs Xvfb"]
fn a_wrong_entry_stays_red_and_rings_its_clash() {
    let desktop = Desktop::new();
    let game = desktop.play_example();
    let [entry, clash, other] = [0, 2, 4].map(|index| Size::CLASSIC.nth_cell(index).unwrap());
    game.press("3 Down");
    game.wait_to_see("a red cell", |picture, board| {
        picture.fill(board, entry).is_red()
    });

    wait_until("the flash to be over", || {
        desktop.save().round["elapsed_ms"].as_u64() > Some(2000)
    });
    let (picture, board) = game.look();
    let ringed = |cell| picture.inside(board, cell, 0.0).any(Rgb::is_red);
    assert!(picture.fill(board, entry).is_red());
    assert!(ringed(clash) && !ringed(other));
    game.close();
    assert_eq!(desktop.save().round["wrong_attempts"], 1);
}

#[test]
#[ignore = "needs Xvfb"]
fn a_right_entry_flashes_green() {
    let desktop = Desktop::new();
    let game = desktop.play_example();
    // A busy machine may miss one flash, so there is another after each look.
    wait_until("a green flash", || {
        game.press("BackSpace 4");
        game.wait_frames(2);
        let (picture, board) = game.look();
        picture.fill(board, Cell::FIRST).is_green()
    });
    game.wait_to_see("the flash to fade", |picture, board| {
        picture.fill(board, Cell::FIRST) == Rgb::SELECTED && picture.has_digit(board, Cell::FIRST)
    });
    game.close();
}

#[test]
#[ignore = "needs Xvfb"]
fn a_pasted_puzzle_is_played_and_other_text_changes_nothing() {
    let desktop = Desktop::new();
    let game = desktop.play_example();

    let _owner = desktop.put_on_clipboard("Milk, eggs, 2 lemons");
    game.press("ctrl+v");
    game.wait_to_see("a complaint", |picture, board| {
        picture.beside(board).any(Rgb::is_red)
    });
    desktop.expect_position(&game, WORKED_EXAMPLE);

    let rows: Vec<_> = (0..9).map(|row| &STUBBORN[row * 9..][..9]).collect();
    let _owner = desktop.put_on_clipboard(&rows.join("\r\n"));
    game.press("ctrl+v");
    let givens = grid(STUBBORN);
    game.wait_to_see("the pasted puzzle", |picture, board| {
        Size::CLASSIC
            .cells()
            .iter()
            .all(|cell| picture.has_digit(board, cell) == givens[cell].is_some())
    });
    desktop.expect_position(&game, STUBBORN);
    game.close();
}
