//! Keys and clicks, however they are made and however fast they come.

use serde_json::json;
use sudoku_lab::{Cell, Size};

use crate::saves::name;
use crate::support::{Desktop, Game, Process, wait_for_eq, wait_until};
use crate::{answered, answers};

/// X11's codes for the places of the digits 1 to 9, whatever the layout prints on them.
const TOP_ROW: [u8; 9] = [10, 11, 12, 13, 14, 15, 16, 17, 18];
const NUMPAD: [u8; 9] = [87, 88, 89, 83, 84, 85, 79, 80, 81];
/// The first this many answers have all nine digits among them.
const EVERY_DIGIT: usize = 20;

/// The first answers, typed on `keys` with `prefix` held.
fn answers_on(keys: [u8; 9], prefix: &str) -> Vec<(Cell, String)> {
    let answers = &answers()[..EVERY_DIGIT];
    assert!((1..=9).all(|digit| answers.iter().any(|(_, key)| *key == digit.to_string())));
    let code = |digit: &str| keys[digit.parse::<usize>().unwrap() - 1];
    answers
        .iter()
        .map(|(cell, digit)| (*cell, format!("{prefix}{}", code(digit))))
        .collect()
}

/// Each cell gets a click, a wrong digit and the right one, so that any slip in order shows.
fn burst(in_one_frame: bool) {
    let desktop = Desktop::new();
    let game = desktop.play_example();
    let mut entries = answers();
    entries.pop();
    for (_, keys) in &mut entries {
        *keys = format!("{} {keys}", if keys == "1" { 2 } else { 1 });
    }
    let script = game.entries(&entries);
    if in_one_frame {
        game.process.signal("STOP");
        game.send(&script);
        game.process.signal("CONT");
    } else {
        game.send(&script);
    }
    desktop.expect_position(&game, &answered(entries.len()));
    game.close();

    let save = desktop.save();
    let cells: Vec<_> = save
        .moves()
        .iter()
        .map(|change| change[0]["cell"].clone())
        .collect();
    let twice_each: Vec<_> = entries
        .iter()
        .flat_map(|&(cell, _)| [name(cell), name(cell)])
        .collect();
    assert_eq!(cells, twice_each);
    assert_eq!(save.round["wrong_attempts"], entries.len());
}

#[test]
#[ignore = "needs Xvfb"]
fn a_fast_burst_is_neither_lost_nor_reordered() {
    burst(false);
}

#[test]
#[ignore = "needs Xvfb"]
fn a_burst_within_one_frame_is_neither_lost_nor_reordered() {
    burst(true);
}

#[test]
#[ignore = "needs Xvfb"]
fn the_numpad_enters_digits_whatever_num_lock_says() {
    let desktop = Desktop::new();
    let game = desktop.play_example();
    let entries = answers_on(NUMPAD, "");
    game.enter(&entries);
    desktop.expect_position(&game, &answered(EVERY_DIGIT));

    game.press("shift+r Num_Lock");
    desktop.expect_position(&game, &answered(0));
    game.enter(&entries);
    // The numpad's 0 erases the last of them.
    game.press("90");
    desktop.expect_position(&game, &answered(EVERY_DIGIT - 1));
    game.close();
}

#[test]
#[ignore = "needs Xvfb"]
fn azerty_enters_digits_and_undoes_with_its_own_z() {
    let desktop = Desktop::new();
    desktop.run("setxkbmap fr");
    let game = desktop.play_example();
    game.enter(&answers_on(TOP_ROW, "shift+"));
    desktop.expect_position(&game, &answered(EVERY_DIGIT));

    // Its Z is where QWERTY has W.
    game.press("ctrl+25");
    desktop.expect_position(&game, &answered(EVERY_DIGIT - 1));
    game.close();
}

#[test]
#[ignore = "needs Xvfb"]
fn qwertz_undoes_and_redoes_with_its_own_z_and_y() {
    let desktop = Desktop::new();
    desktop.run("setxkbmap de");
    let game = desktop.play_example();
    game.enter(&answers()[..3]);
    // They are in each other's places.
    game.press("ctrl+29 ctrl+29");
    desktop.expect_position(&game, &answered(1));
    game.press("ctrl+52");
    desktop.expect_position(&game, &answered(2));
    game.close();
}

#[test]
#[ignore = "needs Xvfb"]
fn a_layout_with_no_latin_letters_has_shortcuts_in_their_places() {
    let desktop = Desktop::new();
    desktop.run("setxkbmap ru");
    let game = desktop.play_example();
    let [h, z, c, r] = [43, 52, 54, 27];
    for (keys, count) in [
        (format!("{h}"), 1),
        (format!("Right {h}"), 2),
        (format!("ctrl+{z}"), 1),
        (format!("shift+{r}"), 0),
    ] {
        game.press(&format!("{keys} ctrl+{c}"));
        wait_for_eq(|| desktop.copied_digits(), answered(count));
    }
    game.close();
}

#[test]
#[ignore = "needs Xvfb"]
fn shift_and_the_numpad_make_notes_whatever_num_lock_says() {
    let desktop = Desktop::new();
    let game = desktop.play_example();
    let shifted = |keys: &[u8]| keys.iter().map(|key| format!("shift+{key} ")).collect();
    let [before, after]: [String; 2] = [shifted(&NUMPAD[..5]), shifted(&NUMPAD[5..])];
    game.press(&format!("{before} Num_Lock {after}"));
    let notes = json!({"cell": "r1c1", "corner": "123456789"});
    wait_for_eq(|| desktop.save().square(Cell::FIRST).clone(), notes);
    game.close();
}

#[test]
#[ignore = "needs Xvfb"]
fn shift_and_ctrl_turn_digits_into_notes() {
    let desktop = Desktop::new();
    let game = desktop.play_example();
    for key in TOP_ROW {
        game.press(&format!("shift+{key}"));
    }
    game.press("ctrl+4 ctrl+5");
    let notes = json!({"cell": "r1c1", "corner": "123456789", "centre": "45"});
    wait_for_eq(|| desktop.save().square(Cell::FIRST).clone(), notes);
    game.close();
}

#[test]
#[ignore = "needs Xvfb"]
fn dragging_and_ctrl_click_select_several_cells() {
    let desktop = Desktop::new();
    let game = desktop.play_example();
    let board = game.board();
    let cells =
        [(4, 1), (4, 2), (4, 3), (8, 8)].map(|(row, column)| Cell::at(row, column).unwrap());
    let [a, b, c, d] = cells.map(|cell| game.pointer_to(board.centre(cell)));
    game.send(&format!(
        "{a} mousedown 1 {b} {c} mouseup 1 {d} keydown ctrl click 1 keyup ctrl"
    ));
    game.press("x 2");

    let noted = || {
        let save = desktop.save();
        Size::CLASSIC
            .cells()
            .iter()
            .filter(|&cell| save.square(cell)["corner"] == "2")
            .collect()
    };
    wait_for_eq(noted, cells.to_vec());
    game.close();
}

#[test]
#[ignore = "needs Xvfb"]
fn a_right_click_strikes_a_note() {
    let desktop = Desktop::new();
    let game = desktop.play_example();
    let centre = || desktop.save().square(Cell::FIRST)["centre"].clone();
    game.press("ctrl+5");
    wait_for_eq(centre, json!("5"));
    game.send(&(game.pointer_to(game.board().centre(Cell::FIRST)) + "click 3"));
    wait_for_eq(centre, json!(null));
    game.close();
}

#[test]
#[ignore = "needs Xvfb"]
fn the_wheel_scrolls_a_page_down_and_back() {
    let desktop = Desktop::new();
    let game = desktop.play_example();
    let look = || desktop.picture(game.window, game.size()).unwrap();
    game.send(&(Game::keys("l") + &game.pointer_to([560, 400])));
    game.wait_frames(3);
    let top = look();
    game.send("click 5");
    wait_until("the page to move", || look() != top);
    game.send("click 4");
    wait_until("the top of the page", || look() == top);
    game.close();
}

#[test]
#[ignore = "needs Xvfb"]
fn ctrl_c_copies_however_long_it_is_held() {
    let desktop = Desktop::new();
    let game = desktop.play_example();
    for count in 1..=3 {
        game.enter(&answers()[count - 1..count]);
        game.send("keydown ctrl keydown c");
        game.wait_frames(3);
        game.send("keyup c keyup ctrl");
        wait_for_eq(|| desktop.copied_digits(), answered(count));
        game.wait_frames(2);
        assert_eq!(desktop.copied_digits(), answered(count));
    }
    game.close();
}

#[test]
#[ignore = "needs Xvfb"]
fn keys_that_copy_nothing_leave_the_clipboard_as_it_was() {
    let desktop = Desktop::new();
    let game = desktop.play_example();
    game.press("F1");
    for (script, text) in [
        ("key --delay 0 ctrl+x", "Milk"),
        ("keydown ctrl sleep 0.3 key x key c keyup ctrl", "Eggs"),
        ("key ctrl+c", "Lemons"),
    ] {
        let _owner = desktop.put_on_clipboard(text);
        game.send(script);
        game.wait_frames(3);
        wait_for_eq(|| desktop.clipboard(), text.to_owned());
    }
    game.close();
}

#[test]
#[ignore = "needs Xvfb"]
fn ctrl_neither_reads_nor_replaces_a_copied_picture() {
    let desktop = Desktop::new();
    let game = desktop.play_example();
    let picture = desktop.path("picture.png");
    std::fs::write(&picture, "pixels").unwrap();
    // It ends as soon as it has been asked for the picture, or has lost the clipboard.
    let mut xclip = desktop.command("xclip");
    xclip.args([
        "-quiet",
        "-loops",
        "1",
        "-selection",
        "clipboard",
        "-t",
        "image/png",
    ]);
    let mut owner = Process::spawn(xclip.arg(picture).stderr(std::process::Stdio::null()));
    game.press("s");
    for script in [
        "key ctrl+c",
        "key ctrl+x",
        "keydown Control_R",
        "keydown c",
        "keyup c keyup Control_R",
    ] {
        game.send(script);
        game.wait_frames(2);
    }
    assert!(owner.is_running());
    let mut paste = desktop.command("xclip");
    paste.args(["-o", "-selection", "clipboard", "-t", "image/png"]);
    assert_eq!(paste.output().unwrap().stdout, b"pixels");
    game.close();
}

#[test]
#[ignore = "needs Xvfb"]
fn a_drag_that_ends_outside_the_window_is_over() {
    let desktop = Desktop::new();
    let game = desktop.play_example();
    let board = game.board();
    let [start, passed] = [(4, 1), (4, 5)].map(|(row, column)| Cell::at(row, column).unwrap());
    game.send(&(game.pointer_to(board.centre(start)) + "mousedown 1"));
    game.wait_frames(3);
    game.send("mousemove 2000 1200 mouseup 1");
    game.send(&game.pointer_to(board.centre(passed)));
    game.press("x 2");

    wait_for_eq(
        || desktop.save().square(start)["corner"].clone(),
        json!("2"),
    );
    assert!(desktop.save().square(passed).is_null());
    game.close();
}

#[test]
#[ignore = "needs Xvfb"]
fn a_drag_that_leaves_the_window_and_comes_back_goes_on() {
    let desktop = Desktop::new();
    let game = desktop.play_example();
    let board = game.board();
    let [start, next] = [(4, 1), (4, 2)].map(|(row, column)| Cell::at(row, column).unwrap());
    let [to_start, to_next] = [start, next].map(|cell| game.pointer_to(board.centre(cell)));
    let there_and_back = format!("mousemove 2000 1200 sleep 0.2 {to_start}");
    for script in [&format!("{to_start} mousedown 1"), &there_and_back] {
        game.send(script);
        game.wait_frames(3);
    }
    game.send(&format!("{to_next} mouseup 1"));
    game.press("x 2");
    wait_for_eq(|| desktop.save().square(next)["corner"].clone(), json!("2"));
    game.close();
}

#[test]
#[ignore = "needs Xvfb"]
fn a_field_takes_what_is_typed() {
    let desktop = Desktop::new();
    let game = desktop.play_example();
    game.press("t 5 s Tab shift+c l u b space 1 x BackSpace Left Left exclam Escape");
    let title = || {
        let mut names = desktop.data_files().into_iter();
        let draft = names.find(|it| it.starts_with("draft-") && it.ends_with(".json"))?;
        Some(desktop.document(&draft)["credits"]["title"].take())
    };
    wait_for_eq(title, Some(json!("Club! 1")));
    game.close();
}

#[test]
#[ignore = "needs Xvfb"]
fn a_key_just_before_closing_is_kept() {
    let desktop = Desktop::new();
    let game = desktop.play_example();
    game.process.signal("STOP");
    game.press("4");
    desktop.ask_to_close(game.window);
    game.process.signal("CONT");
    game.wait_for_end();
    assert_eq!(desktop.save().square(Cell::FIRST)["digit"], "4");
}
