//! The game is killed, and launched again.

use std::thread::sleep;
use std::time::{Duration, Instant};

use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng};
use sudoku_lab::Cell;

use crate::answered;
use crate::saves::Save;
use crate::support::{Desktop, Process, wait_until};

const KILLS: usize = 100;
/// The moves that one life may have time for.
const MOVES: usize = 40;

/// Move 0 is a digit. Each later one turns a note in the second cell on or off, 1 to 9 in a round.
fn note_key(index: usize) -> String {
    ((index - 1) % 9 + 1).to_string()
}

/// Checks that `save` holds the first so many of those moves and no others, and returns how many.
fn moves_in(save: &Save) -> usize {
    let mut notes = [false; 9];
    for (index, undo) in save.moves().iter().enumerate().skip(1) {
        let before: String = ('1'..='9')
            .zip(notes)
            .filter_map(|(digit, on)| on.then_some(digit))
            .collect();
        assert_eq!(undo[0]["cell"], "r1c2");
        assert_eq!(
            undo[0]["corner"].as_str().unwrap_or(""),
            before,
            "move {index}"
        );
        notes[(index - 1) % 9] ^= true;
    }
    save.moves().len()
}

#[test]
#[ignore = "needs Xvfb"]
fn killed_a_hundred_times_it_always_resumes() {
    let mut rng = Xoshiro256PlusPlus::seed_from_u64(1);
    let desktop = Desktop::new();
    let launched = Instant::now();
    let game = desktop.play_example();
    let start_up = launched.elapsed();
    game.press("4");
    desktop.expect_position(&game, &answered(1));
    game.close();
    let round = desktop.save().round["id"].clone();

    let mut kept = 1;
    for life in 0..KILLS {
        if life % 4 == 0 {
            // While it starts, and moves the game to a new file.
            let _killed_after = Process::spawn(&mut desktop.game_command(""));
            sleep(start_up.mul_f32(rng.random_range(0.0..1.2)));
        } else {
            let game = desktop.play("");
            let mut typist = desktop.command("xdotool");
            typist
                .args(["key", "--delay", "10", "x"])
                .args((kept..kept + MOVES).map(note_key));
            let typist = Process::spawn(&mut typist);
            // A game that had not resumed could never save more moves than were kept.
            wait_until("a new move", || desktop.save().moves().len() > kept);
            kept += 1;
            sleep(Duration::from_micros(rng.random_range(0..150_000)));
            game.kill();
            typist.finish();
        }

        let save = desktop.save();
        let found = moves_in(&save);
        assert!(
            found >= kept,
            "life {life} went from {kept} moves to {found}"
        );
        assert_eq!(save.round["id"], round);
        kept = found;
    }

    let game = desktop.play("");
    desktop.expect_position(&game, &answered(1));
    game.close();
    assert_eq!(desktop.saves().len(), 1);
    assert_eq!(moves_in(&desktop.save()), kept);
    assert!(
        !desktop
            .data_files()
            .iter()
            .any(|name| name.contains("damaged"))
    );
}

#[test]
#[ignore = "needs Xvfb"]
fn a_kill_loses_at_most_the_last_second() {
    // In memory, because a disk that others are using can itself take a second.
    let desktop = Desktop::with_files_in("/dev/shm");
    let game = desktop.play_example();
    let clock = || {
        let frames = game.frames();
        frames[frames.len() - 1].began - frames[0].began
    };
    wait_until("the clock to run", || clock() > Duration::from_secs(2));
    game.press("4");
    game.wait_to_see("the digit", |picture, board| {
        picture.has_digit(board, Cell::FIRST)
    });
    let played = clock();
    sleep(Duration::from_secs(1));
    game.kill();

    let saved = Duration::from_millis(desktop.save().round["elapsed_ms"].as_u64().unwrap());
    assert!(
        saved.as_secs() >= played.as_secs(),
        "{saved:?} of {played:?}"
    );
    let game = desktop.play("");
    desktop.expect_position(&game, &answered(1));
    game.close();
    assert!(desktop.save().round["elapsed_ms"].as_u64() >= Some(saved.as_millis() as u64));
}
