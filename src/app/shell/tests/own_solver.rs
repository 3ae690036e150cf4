//! Built strategies, replays of the player's own program, and the challenges.

use sudoku_lab::search::{CellOrder, DigitOrder, Propagation, ReplayReader, Search, Strategy};

use crate::input::{
    Action, BuilderMessage, Command, Intent, Page, PictureKind, Place, SolverMessage,
};
use crate::lab::CHALLENGES;
use crate::session::{Import, Launch};
use crate::testing::{MemoryShelf, Player, WORKED_EXAMPLE};

pub const FORGETFUL: &str = include_str!("../../screens/watch/forgetful.replay");

fn player() -> Player {
    let mut player = Player::on(WORKED_EXAMPLE);
    player.slices = 100_000;
    player
}

#[test]
fn a_built_strategy_is_counted_watched_copied_linked_and_raced() {
    let mut player = player();
    player.ask(Command::Visit(Place::Lab));
    player.choose("Build a strategy");
    player.expect("200 placements");
    player.click(BuilderMessage::Cells(CellOrder::Boxes));
    player.click(BuilderMessage::Digits(DigitOrder::Down));
    player.expect("650 placements");
    player.choose("Watch it solve");
    player.press("l End");
    player.wait_for("Step 1,902 / 1,902");
    player.expect("cell = next empty, by box, or done");
    player.press("x");
    assert!(
        player
            .copied()
            .contains("for digit in high_first(board, cell):")
    );

    player.press("r End");
    player.wait_for("Your strategy");
    player.press("k");
    let link = player.copied();
    assert!(link.contains("&strategy=cells=boxes,digits=down,propagate=none&"));
    let mut friend = self::player();
    friend.follow(&link);
    friend.expect("Your strategy");
    friend.press("Esc End");
    friend.wait_for("Step 1,902 / 1,902");
}

#[test]
fn a_pasted_replay_leads_to_its_bug_and_leaves_the_game_alone() {
    let mut player = player();
    player.press("4");
    let grid = player.round().grid();
    player.paste(FORGETFUL);
    player.expect("Your program");
    player.expect("is never erased on the way back");
    player.choose("Go to step");
    assert!(player.app.narration().contains("never erased"));
    player.press("d");
    player.expect("2 problems");
    player.expect("gives up with");
    assert_eq!(player.round().grid(), grid);
}

#[test]
fn a_replay_has_the_panels_and_pictures_but_no_link_or_quiz() {
    let mut player = player();
    player.paste(FORGETFUL);
    player.press("l Home Right Right");
    player.wait(1000);
    for shown in ["Call stack", "Search tree", "1 2 5", "r1c2 = 5"] {
        player.expect(shown);
    }
    player.ask(SolverMessage::SavePicture(PictureKind::Svg));
    assert_eq!(player.saved_file().0, "step-2.svg");
    player.press("x");
    assert!(player.copied().contains("--replay"));
    player.press("k");
    player.expect("A link has no room for a replay");
    for action in [SolverMessage::Predict.into(), Action::from(Intent::Print)] {
        player.ask(action);
        player.expect("Not for a replay");
    }
    player.press("3");
    player.expect("Fewest first");
    player.ask(SolverMessage::Strategies);
    player.choose("Your program");
    assert!(player.offers(SolverMessage::Findings));
    player.press("r End");
    player.wait_for("Out");
}

#[test]
fn a_piped_replay_is_shown_as_it_arrives() {
    let mut reader = ReplayReader::default();
    reader.read(b"41.2....2.1.142.\n1 3 3\n").unwrap();
    let launch = Launch {
        import: reader.replay().cloned().map(Import::Replay),
        ..Launch::default()
    };
    let mut player = Player::launch(&MemoryShelf::default(), launch);
    (0..5).for_each(|_| player.wait(100));
    player.expect("Place 3 at row 1, col 3.");
    player.expect("Still arriving");
    player.press("Up");
    player.wait(1000);
    assert!(!player.app.rest().is_zero() && player.app.rest().as_secs() < 1);

    reader
        .read(b"2 1 3\n2 2 2\n2 3 4\n2 4 1\n3 2 3\n3 4 4\n4 4 3")
        .unwrap();
    assert!(reader.finish().is_ready());
    player.press("End");
    player.wait_for("Solved.");
    player.expect("No problem found");

    player.press("Esc");
    player.choose("Watch your program");
    player.choose("Your last replay");
    player.press("End");
    player.wait_for("Solved.");
}

#[test]
fn pasted_code_is_only_text() {
    let folder = tempfile::tempdir().unwrap();
    let trace = folder.path().join("ran");
    let mut player = player();
    player.paste(&format!(
        "open({trace:?}, 'w')\ndef solve(board):\n    pass\n"
    ));
    player.expect("Nothing was pasted");
    assert!(!trace.exists());
}

#[test]
fn a_challenge_keeps_its_best() {
    let shelf = MemoryShelf::default();
    let mut player = Player::on_shelf(&shelf, WORKED_EXAMPLE);
    player.ask(Page::Challenges);
    player.expect("0 of 5 beaten");
    player.choose("Think before you guess");
    assert!(!player.offers(BuilderMessage::Cells(CellOrder::Fewest)));
    player.ask(BuilderMessage::Cells(CellOrder::Fewest));
    player.click(BuilderMessage::Propagation(Propagation::Naked));
    player.wait_for("Your best: 2,201");
    assert!(!player.sees("Each forced digit forces more"));
    player.click(BuilderMessage::Propagation(Propagation::Hidden));
    player.wait_for("Each forced digit forces more");
    player.click(BuilderMessage::Propagation(Propagation::Naked));
    player.wait_for("2,201 placements");
    player.wait(5000);

    let mut player = Player::launch(&shelf, Launch::default());
    player.ask(Page::Challenges);
    player.expect("1 of 5 beaten");
    player.expect("Your best: 107");
}

#[test]
fn only_a_sound_replay_counts_in_the_open_challenge() {
    let (challenge, mut player) = (&CHALLENGES[4], player());
    let mut search = Search::of(&challenge.puzzle(), Strategy::Dlx);
    search.by_ref().for_each(drop);
    let mut answer = challenge.puzzle().to_string();
    for (cell, digit) in search.snapshot().grid().iter() {
        answer += &format!("\n{} {} {digit}", cell.row() + 1, cell.column() + 1);
    }
    let searched = answer.replacen('\n', "\n1 2 2\n1 2 0\n", 1);
    for (text, best) in [
        (&searched[..200], None),
        (&answer, None),
        (&searched, Some(61)),
    ] {
        player.paste(text);
        player.wait(100);
        let course = &player.app.session.library.statistics().course;
        assert_eq!(course.best(challenge.id), best);
    }
}
