//! What reaches the sound card.

use crate::answered;
use crate::support::{Desktop, Game, WORKED_EXAMPLE, wait_for, wait_until};

const RATE: usize = Desktop::SAMPLE_RATE;
/// The samples that a pitch is judged by. No sound is shorter.
const GLIMPSE: usize = RATE / 25;
/// In hertz. Good news sounds higher than this, and bad news lower.
const MIDDLE: usize = 450;

/// The pitch of each sound so far, in hertz. Sounds that overlap count as one.
fn pitches(desktop: &Desktop) -> Vec<usize> {
    let samples = desktop.heard();
    let mut pitches = Vec::new();
    let mut silence = usize::MAX;
    for ahead in samples.windows(GLIMPSE) {
        if ahead[0] == 0.0 {
            silence = silence.saturating_add(1);
        } else if std::mem::take(&mut silence) > RATE / 100 {
            let waves = ahead
                .windows(2)
                .filter(|pair| pair[0] < 0.0 && pair[1] >= 0.0);
            pitches.push(waves.count() * RATE / GLIMPSE);
        }
    }
    pitches
}

fn first_pitch(desktop: &Desktop) -> usize {
    wait_for("a sound", || pitches(desktop).first().copied())
}

#[test]
#[ignore = "needs Xvfb"]
fn an_entry_is_heard() {
    let desktop = Desktop::new();
    desktop.add_sound_card();
    let game = desktop.play_example();
    game.press("4");
    assert!(first_pitch(&desktop) > MIDDLE);
    game.close();
}

#[test]
#[ignore = "needs Xvfb"]
fn mute_is_silent_until_m() {
    let desktop = Desktop::new();
    desktop.add_sound_card();
    let game = desktop.play(&format!("--mute --puzzle {WORKED_EXAMPLE}"));
    game.press("4");
    desktop.expect_position(&game, &answered(1));
    // Had the entry sounded, it would come before the mistake.
    game.press("m Right 7");
    assert!(first_pitch(&desktop) < MIDDLE);
    game.close();
    assert_eq!(pitches(&desktop).len(), 1);
}

#[test]
#[ignore = "needs Xvfb"]
fn the_solver_sounds_its_placements_and_backtracks() {
    let desktop = Desktop::new();
    desktop.add_sound_card();
    let game = desktop.play(&format!("--watch --delay 200 --puzzle {WORKED_EXAMPLE}"));
    wait_for("a placement", || {
        pitches(&desktop).into_iter().find(|&pitch| pitch > MIDDLE)
    });
    wait_for("a backtrack", || {
        pitches(&desktop).into_iter().find(|&pitch| pitch < MIDDLE)
    });
    game.close();
}

#[test]
#[ignore = "needs Xvfb"]
fn with_no_sound_card_nothing_is_printed() {
    let desktop = Desktop::new();
    let game = desktop.play_example();
    game.press("4 Right 7 8");
    desktop.expect_position(&game, &answered(2));
    // Closing checks what was printed.
    game.close();
}

fn play_until_heard(desktop: &Desktop, game: &Game) {
    wait_until("a sound", || {
        game.press("BackSpace 4");
        game.wait_frames(2);
        !pitches(desktop).is_empty()
    });
}

#[test]
#[ignore = "needs Xvfb"]
fn sound_comes_with_a_card_and_returns_with_it() {
    let desktop = Desktop::new();
    let game = desktop.play_example();
    for _ in 0..2 {
        game.press("BackSpace 4 BackSpace");
        desktop.expect_position(&game, &answered(0));
        let _card = desktop.start_sound_server();
        play_until_heard(&desktop, &game);
        desktop.expect_position(&game, &answered(1));
    }
    // Closing checks what was printed.
    game.close();
}
