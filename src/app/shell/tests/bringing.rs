use sudoku_lab::format::Format;
use sudoku_lab::logic::Level;

use crate::game::{Kind, Pack};
use crate::input::*;
use crate::session::{Effect, Launch};
use crate::testing::{MemoryShelf, Player, SIX_SOLUTIONS, VERY_HARD, WORKED_EXAMPLE, WRONG_START};

fn typed(grid: &str) -> Player {
    let mut player = Player::on(WRONG_START);
    player.type_in(grid);
    player
}

#[test]
fn a_failed_paste_leaves_the_game_as_it_was() {
    let mut player = Player::on(WORKED_EXAMPLE);
    player.press("4");
    let before = player.round().clone();
    let clashing =
        ".99..5.1.85.4....2432......1...69.83.9.....6.62.71...9......1945....4.37.4.3..6..";
    for (text, message) in [
        ("", "holds no puzzle"),
        (&VERY_HARD[1..], "80"),
        (clashing, "Two 9s in row 1"),
    ] {
        player.paste(text);
        player.expect(message);
        assert_eq!(*player.round(), before);
    }
}

#[test]
fn several_solutions_are_played_after_a_warning() {
    let mut player = Player::on(WORKED_EXAMPLE);
    player.paste(SIX_SOLUTIONS);
    player.expect("This puzzle has several solutions");
    player.press("Enter");
    player.finish();
    assert!(player.is_won());
}

#[test]
fn a_guess_is_owned_up_to_wherever_the_puzzle_goes() {
    let titled = |grid: &str| format!("#D {}\n{grid}\n", "long ".repeat(100));
    let unsolvable = VERY_HARD.replacen('.', "2", 1);
    let pack = titled(WRONG_START) + SIX_SOLUTIONS;
    for text in [titled(WRONG_START), titled(&unsolvable), pack] {
        let mut player = Player::on(WORKED_EXAMPLE);
        player.paste(&text);
        player.expect("The title was cut to");
    }
    let mut player = typed("1");
    player.paste(&titled(WORKED_EXAMPLE));
    player.expect("The title was cut to 200 characters. ");
}

#[test]
fn many_puzzles_become_a_pack_that_is_kept() {
    let shelf = MemoryShelf::default();
    let mut player = Player::on_shelf(&shelf, WORKED_EXAMPLE);
    player.paste(&format!(
        "{VERY_HARD}\n{}\n{SIX_SOLUTIONS}\n",
        &WORKED_EXAMPLE[1..]
    ));
    player.expect("0 of 2 won");
    player.expect("1 puzzle could not be read");
    let packs = |shelf| {
        Player::launch(shelf, Launch::default())
            .app
            .session()
            .library
            .packs()
            .len()
    };
    assert_eq!(packs(&shelf), Pack::shipped().count() + 1);
    player.click(PackMessage::AskToRemove);
    player.click(PackMessage::Remove);
    assert_eq!(packs(&shelf), Pack::shipped().count());
}

#[test]
fn the_editor_gives_each_verdict() {
    typed("11").expect("Two 1s in row 1");
    typed(SIX_SOLUTIONS).expect("shaded cells can be filled in more than one way");
    typed(&crate::testing::solution_of(&VERY_HARD.parse().unwrap()).to_string())
        .expect("Already solved");

    let mut player = typed(&format!("5{}", &WORKED_EXAMPLE[1..]));
    player.expect("No solution");
    player.press("w End");
    player.wait_for("No solution");
    player.expect("Finished");

    let mut player = typed(WORKED_EXAMPLE);
    player.wait_for("Easy 1.2");
    player.press("Enter");
    assert_eq!(player.round().givens().to_string(), WORKED_EXAMPLE);
}

#[test]
fn a_position_is_saved_and_printed() {
    let mut player = Player::on(WORKED_EXAMPLE);
    player.press("4 Ctrl+s");
    player.click(ExportMessage::ToggleProgress);
    player.press("Enter Ctrl+p Enter");
    let [
        ..,
        Effect::SaveFile { bytes: line, .. },
        Effect::SaveFile { name, bytes: pdf },
    ] = &player.effects[..]
    else {
        panic!("{:?}", player.effects);
    };
    assert!(line.starts_with(b"4.3.2.6") && pdf.starts_with(b"%PDF") && name == "sudoku.pdf");
}

#[test]
fn keys_after_a_paste_reach_the_pasted_puzzle() {
    let mut player = Player::on(WRONG_START);
    player.press("Ctrl+v 4");
    player.paste(WORKED_EXAMPLE);
    assert!(player.round().grid().to_string().starts_with("4.3.2.6"));
    assert!(
        !player.app.session().games.unfinished()[0]
            .round
            .has_progress()
    );

    player.press("Ctrl+v Right 8");
    player.wait(600);
    assert!(
        player.round().grid().to_string().starts_with("483.2.6"),
        "no answer came"
    );
}

#[test]
fn a_head_start_sets_no_record() {
    let mut watched_first = typed(WORKED_EXAMPLE);
    watched_first.press("w End Esc Enter");
    let part_solved = Player::on(&format!(":0000:x:+4{}:::", &WORKED_EXAMPLE[1..]));
    let mut replayed = Player::on(WORKED_EXAMPLE);
    replayed.press("h");
    replayed.finish();
    replayed.paste(WORKED_EXAMPLE);
    for mut player in [watched_first, part_solved, replayed] {
        player.finish();
        let summary = player
            .app
            .session()
            .library
            .statistics()
            .summary(Kind::default(), Level::Easy);
        assert!(summary.won > 0 && summary.best.is_none() && !player.sees("best"));
    }
}

/// A right digit, a wrong one, a hint, both kinds of note, a struck candidate and a colour.
fn with_work() -> Player {
    let mut player = Player::on(WORKED_EXAMPLE);
    player.press("4 Right 5 h Down Shift+4 Right Ctrl+7 Ctrl+4 Right Right v 3 z");
    player
}

fn copied(player: &mut Player) -> String {
    let copy = player.effects.iter().rev().find_map(|effect| match effect {
        Effect::Copy(text) => Some(text.clone()),
        _ => None,
    });
    copy.expect("something was copied")
}

#[test]
fn a_copied_position_pastes_back_as_it_was() {
    let mut untouched = Player::on(WORKED_EXAMPLE);
    untouched.press("Ctrl+c");
    assert_eq!(copied(&mut untouched), WORKED_EXAMPLE);
    for keys in ["Ctrl+c", "f x 4 Ctrl+c"] {
        let mut player = with_work();
        player.press(keys);
        let mut friend = Player::on(WRONG_START);
        friend.paste(&copied(&mut player));
        assert_eq!(friend.round().to_entry(), player.round().to_entry());
    }
}

#[test]
fn json_keeps_the_board_and_no_format_leads_to_a_false_accusation() {
    for format in Format::ALL.iter().copied() {
        let mut player = with_work();
        player.press("Up Left Left Left 0 Ctrl+s");
        assert_eq!(player.round().mistake(), None);
        player.click(ExportMessage::Format(format));
        player.click(ExportMessage::ToggleProgress);
        assert_eq!(
            player.sees("comes back just as it is"),
            format == Format::Json,
            "{format}"
        );
        player.press("Ctrl+c");
        let friend = Player::on(&copied(&mut player));
        assert_eq!(friend.round().mistake(), None, "{format}");
        assert!(format != Format::Json || friend.round().to_entry() == player.round().to_entry());
    }
}

#[test]
fn a_person_starts_from_the_player_s_eliminations() {
    let mut player = Player::on(VERY_HARD);
    player.press("Ctrl+1 Space 5");
    player.wait_for("Naked Single");
}

#[test]
fn a_post_that_gives_one_puzzle_twice_is_one_puzzle_and_pasted_packs_differ_in_name() {
    let mut player = Player::on(WRONG_START);
    let rows: Vec<_> = (0..9).map(|row| &WORKED_EXAMPLE[row * 9..][..9]).collect();
    player.paste(&format!(
        "Code: Select all\n{WORKED_EXAMPLE}\n\nCode: Select all\n{}\n",
        rows.join("\n")
    ));
    assert_eq!(player.round().grid().to_string(), WORKED_EXAMPLE);
    assert_eq!(player.round().playable.title, None);
    for other in [VERY_HARD, SIX_SOLUTIONS] {
        player.paste(&format!("{WORKED_EXAMPLE}\n{other}"));
    }
    player.expect("Pasted 14 March 2026 (2)");
}

#[test]
fn a_huge_paste_is_read_over_many_frames_and_can_be_cancelled() {
    let mut player = Player::on(WRONG_START);
    player.slices = 4;
    player.paste(&"\n".repeat(15 << 20));
    player.wait(400);
    player.expect("Reading…");
    player.press("Esc");
    assert!(player.app.session().wait().is_none() && !player.sees("Reading…"));
}

#[test]
fn a_pencil_mark_puzzle_keeps_its_candidates() {
    let solution = crate::testing::solution_of(&WORKED_EXAMPLE.parse().unwrap());
    let candidates = |(cell, digit): (sudoku_lab::puzzle::Cell, sudoku_lab::puzzle::Digit)| {
        let other = (digit.get() as usize + cell.index() * cell.index() % 7) % 9 + 1;
        (1..=9).map(move |it| {
            if it == digit.get() as usize || it == other {
                it.to_string()
            } else {
                ".".into()
            }
        })
    };
    let mut player = Player::on(&solution.iter().flat_map(candidates).collect::<String>());
    assert!(player.round().playable.unique && player.round().givens().filled().is_empty());
    while !player.round().is_over() {
        player.press("e");
    }
    assert_eq!(player.round().grid(), solution);
}
