//! The solver's screen.

use sudoku_lab::search::{Search, Step, Strategy};
use sudoku_lab::{Cell, CellSet, Size};

use crate::support::{
    Board, Desktop, Game, Picture, Rgb, WORKED_EXAMPLE, wait_for, wait_for_eq, wait_until,
};
use crate::{SOLUTION, STUBBORN, grid};

/// The green cells and the red ones.
fn coloured(picture: &Picture, board: Board) -> [CellSet; 2] {
    [Rgb::is_green, Rgb::is_red].map(|is| {
        Size::CLASSIC
            .cells()
            .iter()
            .filter(|&cell| is(picture.fill(board, cell)))
            .collect()
    })
}

/// Whether the board looks the same after some more frames.
fn is_still(game: &Game) -> bool {
    let cells = || {
        let (picture, board) = game.look();
        Size::CLASSIC
            .cells()
            .iter()
            .flat_map(|cell| picture.inside(board, cell, 0.1))
            .collect::<Vec<_>>()
    };
    let before = cells();
    game.wait_frames(3);
    cells() == before
}

#[test]
#[ignore = "needs Xvfb"]
fn a_placement_is_green_and_a_backtrack_red() {
    let (mut placed, mut erased) = (CellSet::EMPTY, CellSet::EMPTY);
    for step in Search::new(grid(WORKED_EXAMPLE), Strategy::Plain) {
        match step {
            Step::Place { cell, .. } => placed = placed.with(cell),
            Step::Backtrack { cell, .. } => {
                (placed, erased) = (placed.without(cell), CellSet::only(cell));
                break;
            }
            _ => {}
        }
    }

    let desktop = Desktop::new();
    let game = desktop.play_example();
    let colours = || {
        let (picture, board) = game.look();
        coloured(&picture, board)
    };
    game.press("space Home Right");
    wait_for_eq(colours, [CellSet::only(Cell::FIRST), CellSet::EMPTY]);
    game.press("b");
    wait_for_eq(colours, [placed, erased]);
    game.close();
}

#[test]
#[ignore = "needs Xvfb"]
fn left_alone_it_shows_placements_and_backtracks() {
    let desktop = Desktop::new();
    let game = desktop.play(&format!("--watch --puzzle {STUBBORN}"));
    game.wait_to_see("green and red", |picture, board| {
        coloured(picture, board)
            .iter()
            .all(|cells| !cells.is_empty())
    });
    game.close();
}

#[test]
#[ignore = "needs Xvfb"]
fn an_accepted_solution_is_not_a_win() {
    let desktop = Desktop::new();
    let game = desktop.play(&format!("--watch --delay 0 --puzzle {WORKED_EXAMPLE}"));
    game.wait_to_see("a full board", |picture, board| {
        Size::CLASSIC
            .cells()
            .iter()
            .all(|cell| picture.has_digit(board, cell))
    });
    game.press("Return");
    desktop.expect_position(&game, SOLUTION);
    game.close();
    assert_eq!(desktop.records()[0]["outcome"], "solved-by-solver");
}

#[test]
#[ignore = "needs Xvfb"]
fn a_billion_steps_at_no_delay_still_answer_space_and_escape() {
    let desktop = Desktop::new();
    let game = desktop.play(&format!("--delay 0 --puzzle {STUBBORN}"));
    game.press("9 space");
    game.wait_to_see("the search", |picture, board| {
        coloured(picture, board)[0].len() > 5
    });

    game.press("space");
    wait_until("a pause", || is_still(&game));
    game.press("ctrl+c");
    let paused_at = wait_for("a position", || {
        Some(desktop.copied_digits()).filter(|text| !text.is_empty())
    });
    assert!(paused_at.contains('.'), "the search ran to its end");

    game.press("space");
    wait_until("the search to go on", || !is_still(&game));
    game.press("Escape");
    desktop.expect_position(&game, &STUBBORN.replacen('.', "9", 1));
    game.close();
}

#[test]
#[ignore = "needs Xvfb"]
fn a_billion_steps_at_no_delay_close_at_once() {
    let desktop = Desktop::new();
    let game = desktop.play(&format!("--watch --delay 0 --puzzle {STUBBORN}"));
    wait_until("the search", || !is_still(&game));

    // Counted in frames, which a busy machine does not add to.
    desktop.ask_to_close(game.window);
    let asked_at = game.frames().len();
    assert!(game.wait_for_end() <= asked_at + 3);
}

#[test]
#[ignore = "needs Xvfb"]
fn a_link_opens_the_lab_as_an_argument_and_is_copied_and_pasted() {
    let link = |step| {
        format!(
            "#p={}&strategy=fewest&step={step}&show=board,stack&code=rust",
            WORKED_EXAMPLE.replace('.', "0")
        )
    };
    let desktop = Desktop::new();
    let game = desktop.play(&format!("https://example.org/{}", link(12)));
    game.press("Right k");
    wait_for_eq(|| desktop.clipboard(), link(13));

    let _owner = desktop.put_on_clipboard(&link(40));
    game.press("ctrl+v Left k");
    wait_for_eq(|| desktop.clipboard(), link(39));
    game.close();
}
