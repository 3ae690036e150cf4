//! What only Windows can get wrong. These run under Wine, with most of the other tests.

use std::fs;
use std::io::{BufRead, BufReader};
use std::process::{Command, Stdio};

use serde_json::json;
use sudoku_lab::{Cell, Size};

use crate::saving::{complains, play_on_unsaved, with_a_game_saved};
use crate::screen::USUAL_SIZE;
use crate::support::{
    Desktop, Game, Process, WORKED_EXAMPLE, wait_for_eq, wait_until, windows_program,
};
use crate::{SOLUTION, STUBBORN, answered, answers, grid};

fn program() -> String {
    windows_program().expect("SUDOKU_LAB_EXE is not set: run .ci/windows")
}

fn windows_desktop() -> Desktop {
    program();
    Desktop::new()
}

/// See wine/neighbour.c.
fn neighbour(desktop: &Desktop) -> Command {
    let mut wine = desktop.command("wine");
    wine.arg("neighbour");
    wine
}

impl Game<'_> {
    /// For its first second, a window's size and focus do not count.
    fn wait_to_settle(&self) {
        let began = || self.frames().last().unwrap().began;
        let start = began();
        wait_until("the window to settle", || (began() - start).as_secs() >= 1);
        self.wait_frames(1);
    }
}

#[test]
#[ignore = "needs Wine"]
fn the_program_has_an_icon() {
    let desktop = windows_desktop();
    let output = neighbour(&desktop).args(["icons", &program()]).output();
    assert_eq!(output.unwrap().stdout, b"1");
}

#[test]
#[ignore = "needs Wine"]
fn a_subcommand_follows_the_prompt_s_redirections_and_spares_its_input() {
    let desktop = windows_desktop();
    fs::copy(program(), desktop.path("lab.exe")).unwrap();
    fs::write(desktop.path("in"), WORKED_EXAMPLE).unwrap();
    let status = |line| {
        let output = desktop.command("wine").args(["cmd", "/c", line]).output();
        output.unwrap().status.code()
    };
    let read = |name| fs::read_to_string(desktop.path(name)).unwrap();

    assert_eq!(status("lab solve < in > out"), Some(0));
    assert_eq!(read("out").trim_end(), SOLUTION);
    for line in [
        "lab print -o in < in",
        "lab print in -o IN",
        "lab solve in >> in",
    ] {
        assert_eq!(status(line), Some(2), "{line}");
    }
    assert_eq!(read("in"), WORKED_EXAMPLE);
}

#[test]
#[ignore = "needs Wine"]
fn at_150_percent_every_launch_has_the_same_size_and_is_rightly_hit() {
    let desktop = windows_desktop();
    desktop.set_dpi(144);
    desktop.play_example().close();
    for count in 1..=3 {
        let game = desktop.play("");
        wait_for_eq(|| game.size(), USUAL_SIZE.map(|side| side * 3 / 2));
        game.enter(&answers()[count - 1..count]);
        desktop.expect_position(&game, &answered(count));
        game.wait_to_settle();
        game.close();
    }
}

#[test]
#[ignore = "needs Wine"]
fn minimising_pauses_and_quitting_then_keeps_the_size() {
    let desktop = windows_desktop();
    let settings = r#"{"version":1,"data":{"pause_on_focus_loss":true}}"#;
    fs::create_dir(desktop.data()).unwrap();
    fs::write(desktop.data().join("settings.json"), settings).unwrap();
    let _openbox = desktop.start_window_manager();
    let game = desktop.play_example();
    game.press("4");
    desktop.resize(game.window, [900, 700]);
    let saved = || desktop.document("settings.json")["window"].take();
    wait_for_eq(saved, json!([900, 700]));

    game.send(&format!("windowminimize --sync {}", game.window));
    wait_for_eq(|| desktop.save().round["paused"].clone(), json!(true));
    game.wait_to_settle();
    game.close();
    assert_eq!(saved(), json!([900, 700]));
}

#[test]
#[ignore = "needs Wine"]
fn saving_waits_for_another_window_s_lock() {
    program();
    let desktop = with_a_game_saved();
    let mut holder = neighbour(&desktop);
    holder.arg("lock").arg(desktop.data().join("lock"));
    holder.stdin(Stdio::piped()).stdout(Stdio::piped());
    let mut holder = holder.spawn().unwrap();
    let mut said = BufReader::new(holder.stdout.take().unwrap()).lines();
    assert_eq!(said.next().unwrap().unwrap(), "locked");

    // Waiting for it closes its input.
    play_on_unsaved(&desktop, desktop.play(""), || {
        assert!(holder.wait().unwrap().success());
    });
}

#[test]
#[ignore = "needs Wine"]
fn the_games_of_a_first_and_a_second_window_are_both_kept() {
    let desktop = windows_desktop();
    let _openbox = desktop.start_window_manager();
    let first = desktop.play(&format!("--puzzle {STUBBORN}"));
    first.press("9");
    wait_for_eq(|| desktop.save().moves().len(), 1);

    let second = desktop.play_example();
    wait_for_eq(|| desktop.focused(), second.window);
    second.press("4");
    desktop.expect_position(&second, &answered(1));
    second.close();

    wait_for_eq(|| desktop.focused(), first.window);
    first.press("Right 8");
    desktop.expect_position(&first, &STUBBORN.replacen("..", "98", 1));
    first.press("alt+F4");
    first.wait_for_end();

    let saves = desktop.saves();
    for (column, digit) in [(0, "4"), (1, "8")] {
        let cell = Cell::at(0, column).unwrap();
        let has_it = saves.iter().filter(|it| it.square(cell)["digit"] == digit);
        assert_eq!(has_it.count(), 1, "{digit}");
    }
}

#[test]
#[ignore = "needs Wine"]
fn the_numpad_makes_a_note_when_windows_hides_shift() {
    let desktop = windows_desktop();
    let game = desktop.play_example();
    game.wait_frames(2);
    // Num Lock, and then what a keyboard's driver makes of Shift+7 and Shift+2: Home and Down.
    Process::spawn(neighbour(&desktop).args(["press", "90:45", "24:47", "28:50"])).finish();
    let notes = json!({"cell": "r1c1", "corner": "27"});
    wait_for_eq(|| desktop.save().square(Cell::FIRST).clone(), notes);
    game.close();
}

#[test]
#[ignore = "needs Wine"]
fn keys_that_copy_nothing_never_take_the_clipboard() {
    let desktop = windows_desktop();
    let game = desktop.play_example();
    let mut owner = desktop.put_on_clipboard("Milk");
    game.press("ctrl+x F1 ctrl+c Escape 4");
    wait_for_eq(|| desktop.save().moves().len(), 1);
    game.wait_frames(2);
    // Had it been taken and its text put back, a picture or a file on it would be lost.
    assert!(owner.is_running());
    game.close();
}

#[test]
#[ignore = "needs Wine"]
fn a_dropped_folder_is_refused_and_a_dropped_puzzle_is_played() {
    let desktop = windows_desktop();
    let game = desktop.play_example();
    desktop.drop_on(game.window, &desktop.data());
    wait_until("a complaint", || complains(&game));
    desktop.expect_position(&game, WORKED_EXAMPLE);

    let file = desktop.path("stubborn.txt");
    fs::write(&file, STUBBORN).unwrap();
    desktop.drop_on(game.window, &file);
    let givens = grid(STUBBORN);
    game.wait_to_see("the dropped puzzle", |picture, board| {
        Size::CLASSIC
            .cells()
            .iter()
            .all(|cell| picture.has_digit(board, cell) == givens[cell].is_some())
    });
    game.close();
}
