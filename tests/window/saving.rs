//! Damaged files, disks that refuse, and a second window.

use std::fs::{self, Permissions};
use std::os::unix::fs::{MetadataExt, PermissionsExt, symlink};

use sudoku_lab::Cell;

use crate::support::{Desktop, Game, Rgb, WORKED_EXAMPLE, wait_for_eq, wait_until};
use crate::{SOLUTION, STUBBORN, answered, answers};

/// Bad news is the only red beside the board, so long as no wrong digit has been entered.
pub fn complains(game: &Game) -> bool {
    let (picture, board) = game.look();
    picture.beside(board).any(Rgb::is_red)
}

/// Leaves the worked example saved with two moves made.
pub fn with_a_game_saved() -> Desktop {
    let desktop = Desktop::new();
    let game = desktop.play_example();
    game.enter(&answers()[..2]);
    desktop.expect_position(&game, &answered(2));
    assert!(!complains(&game));
    game.close();
    desktop
}

#[test]
#[ignore = "needs Xvfb"]
fn a_truncated_file_is_set_aside_and_its_last_good_copy_used() {
    let desktop = with_a_game_saved();
    let file = desktop.save().file;
    let mut bytes = fs::read(&file).unwrap();
    bytes.truncate(bytes.len() / 2);
    fs::write(&file, &bytes).unwrap();

    let game = desktop.play("");
    wait_until("a message", || complains(&game));
    desktop.expect_position(&game, &answered(2));
    game.close();
    assert_eq!(
        fs::read(file.with_extension("json.damaged-1")).unwrap(),
        bytes
    );
}

#[test]
#[ignore = "needs Xvfb"]
fn a_file_from_a_newer_version_is_left_intact() {
    let desktop = with_a_game_saved();
    let (file, newer) = (
        desktop.data().join("settings.json"),
        r#"{"version":999,"data":[]}"#,
    );
    fs::write(&file, newer).unwrap();

    let game = desktop.play("");
    wait_until("a message", || complains(&game));
    game.press("m");
    desktop.expect_position(&game, &answered(2));
    game.close();
    assert_eq!(fs::read_to_string(file).unwrap(), newer);
}

/// `game` has resumed from [`with_a_game_saved`], but cannot write until `mend` is called.
pub fn play_on_unsaved(desktop: &Desktop, game: Game, mend: impl FnOnce()) {
    wait_until("a message", || complains(&game));
    game.enter(&answers()[2..4]);
    // A move clears any other message once it has been up for five seconds.
    let first = game.frames().last().unwrap().began.as_secs();
    wait_until("time to read the warning", || {
        game.press("ctrl+z ctrl+y");
        game.wait_frames(2);
        assert!(complains(&game), "the warning has gone");
        game.frames().last().unwrap().began.as_secs() > first + 6
    });
    desktop.expect_position(&game, &answered(4));
    assert_eq!(desktop.save().moves().len(), 2);

    mend();
    wait_for_eq(|| desktop.save().moves().len(), 4);
    wait_until("the warning to go", || !complains(&game));
    game.close();
}

#[test]
#[ignore = "needs Xvfb"]
fn a_read_only_folder_gives_a_lasting_warning_and_play_goes_on() {
    let desktop = with_a_game_saved();
    let set_mode =
        |mode| fs::set_permissions(desktop.data(), Permissions::from_mode(mode)).unwrap();
    set_mode(0o555);
    // Root writes whatever the permissions say, unless it gives that power up.
    let wrapper: &[&str] = match fs::metadata(desktop.data()).unwrap().uid() {
        0 => &[
            "setpriv",
            "--bounding-set=-dac_override",
            "--inh-caps=-dac_override",
        ],
        _ => &[],
    };
    let game = Game::start(&desktop, desktop.game_command_under(wrapper, ""));
    play_on_unsaved(&desktop, game, || set_mode(0o755));
}

#[test]
#[ignore = "needs Xvfb"]
fn a_full_disk_gives_a_lasting_warning_and_play_goes_on() {
    let desktop = with_a_game_saved();
    // Every save is first written under this name, and the kernel answers "no space left".
    let draft = desktop.data().join("draft.tmp");
    symlink("/dev/full", &draft).unwrap();
    play_on_unsaved(&desktop, desktop.play(""), || {
        fs::remove_file(draft).unwrap()
    });
}

/// Opens a window, and moves it aside to make room for another.
fn play_aside<'a>(desktop: &'a Desktop, args: &str) -> Game<'a> {
    let game = desktop.play(args);
    game.send(&format!(
        "windowmove {} {} 0",
        game.window,
        Desktop::SIZE[0] / 2
    ));
    game
}

#[test]
#[ignore = "needs Xvfb"]
fn two_windows_lose_neither_games_nor_statistics() {
    let desktop = Desktop::new();
    let first = play_aside(&desktop, &format!("--puzzle {STUBBORN}"));
    let second = desktop.play_example();
    second.enter(&answers()[..20]);
    first.enter(&[(Cell::FIRST, "9".to_owned())]);
    second.enter(&answers()[20..]);
    desktop.expect_position(&second, SOLUTION);
    second.close();
    first.focus();
    first.press("Right 8");
    let position = STUBBORN.replacen("..", "98", 1);
    desktop.expect_position(&first, &position);
    first.close();

    let records = desktop.records();
    let outcome = |puzzle| {
        records
            .iter()
            .find(|game| game["puzzle"] == puzzle)
            .map(|game| game["outcome"].as_str())
    };
    assert_eq!(
        [WORKED_EXAMPLE, STUBBORN].map(outcome),
        [Some(Some("won")), Some(None)]
    );
    let game = desktop.play("");
    desktop.expect_position(&game, &position);
    game.close();
}

#[test]
#[ignore = "needs Xvfb"]
fn two_windows_on_one_game_play_one_line_of_it() {
    let desktop = with_a_game_saved();
    let windows = [play_aside(&desktop, ""), desktop.play("")];
    for (turn, entry) in answers()[2..8].iter().enumerate() {
        windows[turn % 2].enter(std::slice::from_ref(entry));
        wait_for_eq(|| desktop.save().moves().len(), 3 + turn);
    }
    // The one that was not used last shows the game all the same.
    windows[0].wait_to_see("the last digit", |picture, board| {
        picture.has_digit(board, answers()[7].0)
    });
    windows.into_iter().for_each(Game::close);
    assert_eq!(desktop.saves().len(), 1);
    desktop.expect_position(&desktop.play(""), &answered(8));
}

#[test]
#[ignore = "needs Xvfb"]
fn a_flawed_puzzle_named_at_the_launch_becomes_a_draft() {
    let desktop = Desktop::new();
    // The 6 clashes. The 5 clashes with nothing, but that cell needs a 4.
    for digit in ["6", "5"] {
        let flawed = WORKED_EXAMPLE.replacen('.', digit, 1);
        let game = desktop.play(&format!("--puzzle {flawed}"));
        wait_until("its draft", || {
            let names = desktop.data_files().into_iter();
            let mut drafts = names.filter(|it| it.starts_with("draft-"));
            drafts.any(|name| desktop.document(&name)["puzzle"] == flawed)
        });
        game.close();
    }
}

#[test]
#[ignore = "needs Xvfb"]
fn a_saved_size_is_fitted_to_the_screen() {
    let desktop = Desktop::new();
    std::fs::create_dir_all(desktop.data()).unwrap();
    let settings = r#"{"version":1,"data":{"window":[5000,3000]}}"#;
    std::fs::write(desktop.data().join("settings.json"), settings).unwrap();
    let game = desktop.play_example();
    let [width, height] = game.size();
    // Windows needs a few pixels for its borders.
    let room = Desktop::SIZE[0] - 16..=Desktop::SIZE[0];
    assert!(room.contains(&width) && height < Desktop::SIZE[1]);
    game.close();
}
