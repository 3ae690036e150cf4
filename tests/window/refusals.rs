//! What the game says when it will not open. These need no display.

use std::process::Command;

use crate::support::{BINARY, WORKED_EXAMPLE};

/// The exit code and the one line that was printed.
fn refusal(display: Option<&str>, puzzle: &str) -> (Option<i32>, String) {
    let data = tempfile::tempdir().unwrap();
    let output = Command::new(BINARY)
        .args(["--puzzle", puzzle, "--data-dir"])
        .arg(data.path())
        .env_remove("WAYLAND_DISPLAY")
        .env_remove("DISPLAY")
        .envs(display.map(|name| ("DISPLAY", name)))
        .output()
        .unwrap();
    let message = String::from_utf8(output.stderr).unwrap();
    assert_eq!(
        (output.stdout.len(), message.lines().count()),
        (0, 1),
        "{message}"
    );
    (output.status.code(), message)
}

#[test]
fn with_no_display_it_says_so_in_one_line() {
    for display in [None, Some("")] {
        let (code, message) = refusal(display, WORKED_EXAMPLE);
        assert_eq!(code, Some(2));
        assert!(message.contains("needs a display"), "{message}");
    }
}

#[test]
fn a_puzzle_that_cannot_be_read_is_refused_with_the_cause() {
    let (code, message) = refusal(None, &WORKED_EXAMPLE[1..]);
    assert_eq!(code, Some(1));
    assert!(message.contains("80"), "{message}");
}

#[test]
fn a_file_s_name_cannot_steer_the_terminal() {
    let output = Command::new(BINARY).arg("no\x1b[2Jfile").output().unwrap();
    let message = String::from_utf8(output.stderr).unwrap();
    assert!(
        message.contains("cannot read") && !message.contains('\x1b'),
        "{message:?}"
    );
}
