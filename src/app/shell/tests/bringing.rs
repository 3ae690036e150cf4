use crate::input::Action;
use crate::session::{Effect, Launch};
use crate::testing::{MemoryShelf, Player, SIX_SOLUTIONS, VERY_HARD, WORKED_EXAMPLE};

fn typed(grid: &str) -> Player {
    let mut player = Player::on(VERY_HARD);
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
    player.expect("Solved!");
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
            .packs()
            .len()
    };
    assert_eq!(packs(&shelf), 7);
    player.click(Action::RemovePack { confirmed: false });
    player.click(Action::RemovePack { confirmed: true });
    assert_eq!(packs(&shelf), 6);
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
    assert_eq!(player.round().puzzle.givens.to_string(), WORKED_EXAMPLE);
}

#[test]
fn a_position_is_saved_and_printed() {
    let mut player = Player::on(WORKED_EXAMPLE);
    player.press("4 Ctrl+s");
    player.click(Action::ToggleOption);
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
    let mut player = Player::on(VERY_HARD);
    player.press("Ctrl+v 4");
    player.paste(WORKED_EXAMPLE);
    assert!(player.round().grid().to_string().starts_with("4.3.2.6"));
    assert!(!player.app.session().unfinished()[0].round.has_progress());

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
        player.expect("sets no record");
    }
}
