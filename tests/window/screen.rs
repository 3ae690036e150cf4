//! The window on its screen: size, scale and redrawing.

use std::time::Instant;

use sudoku_lab::Cell;

use crate::support::{Desktop, Game, Rgb, wait_for_eq, wait_until};
use crate::{answered, answers};

pub const USUAL_SIZE: [u16; 2] = [1120, 760];

#[test]
#[ignore = "needs Xvfb"]
fn f11_goes_full_screen_and_back() {
    let desktop = Desktop::new();
    let _openbox = desktop.start_window_manager();
    let game = desktop.play_example();
    let usual = game.board();
    let wait_for_window = |game: &Game, size| {
        wait_for_eq(|| (game.size(), desktop.focused()), (size, game.window));
    };
    wait_for_window(&game, USUAL_SIZE);

    game.press("F11");
    wait_for_window(&game, Desktop::SIZE);
    game.wait_to_see("a larger board", |_, board| board.side > usual.side * 3 / 2);
    game.enter(&answers()[..1]);
    desktop.expect_position(&game, &answered(1));
    game.close();

    // It is remembered, and so is the size to go back to.
    let game = desktop.play("");
    for size in [Desktop::SIZE, USUAL_SIZE, Desktop::SIZE] {
        wait_for_window(&game, size);
        game.press("F11");
    }
    wait_for_window(&game, USUAL_SIZE);
    wait_for_eq(|| game.board(), usual);
    game.enter(&answers()[1..2]);
    desktop.expect_position(&game, &answered(2));
    game.close();
}

#[test]
#[ignore = "needs Xvfb"]
fn a_resized_window_is_laid_out_anew_and_remembered() {
    let desktop = Desktop::new();
    let game = desktop.play_example();
    desktop.resize(game.window, [420, 800]);
    wait_for_eq(
        || desktop.document("settings.json")["window"].to_string(),
        "[420,800]".to_owned(),
    );
    game.wait_to_see("a board that fits", |_, board| {
        board.left + board.side < 420
    });
    game.enter(&answers()[..12]);
    desktop.expect_position(&game, &answered(12));
    game.close();

    let game = desktop.play("");
    assert_eq!(game.size(), [420, 800]);
    game.close();
}

/// Of the pixels that a given's ink touches, the share that it covers only in part.
fn blur(game: &Game) -> f32 {
    let (picture, board) = game.look();
    let greens = picture
        .inside(board, Cell::at(4, 8).unwrap(), 0.15)
        .map(|Rgb([_, green, _])| green);
    let inked: Vec<_> = greens.filter(|&green| green < 240).collect();
    inked.iter().filter(|&&green| green > 45).count() as f32 / inked.len() as f32
}

#[test]
#[ignore = "needs Xvfb"]
fn at_192_dpi_all_is_twice_the_size_sharp_and_rightly_hit() {
    let desktop = Desktop::new();
    let game = desktop.play_example();
    let (usual, usual_blur) = (game.board(), blur(&game));
    game.close();

    desktop.set_dpi(192);
    let game = desktop.play_example();
    wait_for_eq(|| game.size(), USUAL_SIZE.map(|side| side * 2));
    // Cells are whole pixels, so nine of them can be a few pixels off.
    game.wait_to_see("a board of twice the size", |_, board| {
        board.side.abs_diff(usual.side * 2) <= 18
    });

    // A picture that was stretched would have as much blur, and lines that fade at their edges.
    assert!(
        blur(&game) < usual_blur * 0.7,
        "{} against {usual_blur}",
        blur(&game)
    );
    let (picture, board) = game.look();
    let [from, y] = board.centre(Cell::at(4, 1).unwrap());
    for x in from..board.centre(Cell::at(4, 7).unwrap())[0] {
        let pixel = picture.at([x, y]);
        assert!(
            [Rgb::CARD, Rgb::THIN_LINE, Rgb::BOX_LINE].contains(&pixel),
            "{pixel:?} at {x}"
        );
    }

    let corners = [[0.1, 0.1], [0.9, 0.1], [0.9, 0.9], [0.1, 0.9]]
        .into_iter()
        .cycle();
    let entry = |((cell, key), corner): (&(Cell, String), _)| {
        game.click_at(board.at(*cell, corner)) + &Game::keys(key)
    };
    game.send(
        &answers()[..48]
            .iter()
            .zip(corners)
            .map(entry)
            .collect::<String>(),
    );
    desktop.expect_position(&game, &answered(48));
    game.close();
}

#[test]
#[ignore = "needs Xvfb"]
fn an_idle_game_draws_only_when_its_clock_ticks() {
    let desktop = Desktop::new();
    let game = desktop.play_example();
    game.send("mousemove 2000 1000");
    wait_until("the start-up to be over", || {
        desktop.save().round["elapsed_ms"].as_u64() > Some(2000)
    });

    // The player is at work in another window.
    let (start, before) = (Instant::now(), game.frames().len());
    let picture = game.look().0;
    while start.elapsed().as_secs() < 3 {
        game.send(&"mousemove_relative 1 0 sleep 0.02 mousemove_relative -- -1 0 ".repeat(10));
    }
    let (frames, seconds) = (
        game.frames().len() - before,
        start.elapsed().as_secs() as usize,
    );
    assert!(frames <= seconds + 3, "{frames} frames in {seconds} s");
    game.wait_to_see("the clock to move on", |now, _| *now != picture);
    game.close();
}
