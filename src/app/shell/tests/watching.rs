use sudoku_lab::logic::Level;

use crate::game::Kind;
use crate::game::Outcome;
use crate::input::{Event, GuideMessage, Intent, Playback, SolverMessage};
use crate::session::{Cue, Effect};
use crate::testing::{BILLION_STEPS, Player, WORKED_EXAMPLE, solution_of};

#[test]
fn the_solver_keeps_its_pace_and_leaves_the_game_untouched() {
    let mut player = Player::on(WORKED_EXAMPLE);
    player.press("5");
    let before = player.round().grid();
    player.press("Space");
    player.expect("1 wrong digit set aside");
    (0..40).for_each(|_| player.wait(63));
    let text = player.text();
    let words: Vec<_> = text.split(' ').collect();
    let shown = |name: &str| -> u32 {
        words[words.iter().position(|&it| it == name).unwrap() - 1]
            .parse()
            .unwrap()
    };
    assert_eq!(shown("Conflicts") + shown("Placed"), shown("Tries"));
    assert_eq!(shown("Placed") + shown("Backtracks"), 40);
    assert!(player.sounds().contains(&Cue::Placement) && player.sounds().contains(&Cue::Backtrack));
    player.press("Esc");
    assert_eq!(player.round().grid(), before);
}

#[test]
fn an_accepted_solution_is_not_a_win() {
    let mut player = Player::on(WORKED_EXAMPLE);
    player.press("Space Enter End");
    player.expect("Step 3,362 / 3,362");
    player.press("Enter");
    assert_eq!(player.round().outcome(), Some(Outcome::SolvedBySolver));
    let summary = player
        .app
        .session()
        .library
        .statistics()
        .summary(Kind::default(), Level::Easy);
    assert_eq!((summary.played, summary.won), (1, 0));
}

#[test]
fn a_link_to_a_far_step_keeps_its_target_while_it_seeks() {
    let mut player = Player::on(WORKED_EXAMPLE);
    player.slices = 2;
    player.follow(&format!("#p={BILLION_STEPS}&strategy=plain&step=3000000"));
    player.expect("Going to step 3,000,000");
    player.press("Space");
    player.press("k");
    player.wait_for("Step 3,000,000 /");
    player.expect("Playing");
    let is_link = |effect: &Effect| matches!(effect, Effect::CopyLink { fragment: link, .. } if link.ends_with("step=3000000"));
    assert!(player.effects.iter().any(is_link));
    player.press("Esc");
    assert_eq!(player.round().grid().to_string(), BILLION_STEPS);
}

#[test]
fn the_race_answers_the_solver_s_keys() {
    let mut player = Player::on(WORKED_EXAMPLE);
    player.press("Space r Right Right Left");
    player.expect("Plain 1 step, 0 backtracks");
    player.click(Intent::CopyLink);
    player.press("g");
    player.expect("Guide · 1 of 9");
    let Some(Effect::CopyLink { fragment: link, .. }) = player.effects.pop() else {
        panic!()
    };
    player.follow(&link);
    player.expect("Plain 1 step, 0 backtracks");

    player.press("f");
    (0..290).for_each(|_| player.wait(100));
    player.expect("Steps so far");
    (0..12).for_each(|_| player.wait(100));
    player.expect("times the steps");
}

#[test]
fn a_nearly_full_board_is_worded_in_the_singular() {
    let solution = solution_of(&WORKED_EXAMPLE.parse().unwrap()).to_string();
    let mut player = Player::on(&solution.replacen('1', ".", 1));
    player.press("Space r End");
    player.wait_for("took 1 more step than Singles first");
    player.press("g ] ] ] ] ]");
    player.expect("9¹ ways");
    assert!(
        player
            .app
            .narration()
            .contains("1 digit long, and the recursion goes at most 1 call deep")
    );
    player.press("Esc Esc Esc 1");
    assert_eq!(player.round().outcome(), Some(Outcome::Won));
}

#[test]
fn the_guide_opens_the_worked_example_at_its_first_step() {
    let mut player = Player::on(BILLION_STEPS);
    player.press("Space g ]");
    player.click(GuideMessage::WorkedExample);
    player.expect("Step 1 / 3,362");
    player.expect("Try 1 at row 1, col 1.");
    player.press("Right");
    player.expect("1 cannot go at row 1, col 1.");
    player.press("Left Left");
    player.expect("Ready");
}

#[test]
fn a_long_search_plays_while_it_is_counted() {
    let mut player = Player::on(BILLION_STEPS);
    player.press("Space");
    player.wait(630);
    player.expect("at least");
    player.expect("8 Placed 2 Backtracks");
}

#[test]
fn finish_in_thirty_seconds_does() {
    let mut player = Player::on(WORKED_EXAMPLE);
    player.press("Space t f");
    (0..290).for_each(|_| player.wait(100));
    player.expect("Playing");
    (0..12).for_each(|_| player.wait(100));
    player.expect("Step 3,362 / 3,362");
}

#[test]
fn a_race_ends_in_a_chart() {
    let mut player = Player::on(WORKED_EXAMPLE);
    player.press("Space r End");
    player.wait_for("times the steps of Singles first");
    player.expect("3,362 steps, 151 backtracks");
}

#[test]
fn a_person_reasons_to_the_end() {
    let mut player = Player::on(WORKED_EXAMPLE);
    player.press("Space 5 End");
    player.wait_for("Step 50 / 50");
    player.press("Enter");
    assert_eq!(player.round().outcome(), Some(Outcome::SolvedBySolver));
}

#[test]
fn a_link_opens_one_moment_and_a_bad_one_changes_nothing() {
    let mut player = Player::on(BILLION_STEPS);
    let before = player.round().clone();
    player.frame(0, vec![Event::Link("#p=123".to_owned())]);
    player.expect("That link does not work");
    player.frame(
        0,
        vec![Event::Link(format!(
            "#p={WORKED_EXAMPLE}&strategy=plain&step=1263"
        ))],
    );
    player.expect("Step 1,263 / 3,362");
    player.expect("6 cannot go at row 5, col 4.");
    assert_eq!(player.round().grid(), before.grid());
}

#[test]
fn scrubbing_through_moves_lands_only_on_moves() {
    let mut player = Player::on(WORKED_EXAMPLE);
    player.press("Space Space");
    for tenth in 1..10 {
        player.ask(SolverMessage::Playback(Playback::Seek(tenth as f32 / 10.0)));
        let said = player.app.narration();
        assert!(
            said.contains(". Place ") || said.contains(". Erase "),
            "{said}"
        );
    }
}

#[test]
fn rating_a_hard_puzzle_does_not_hold_the_count_up() {
    let mut player = Player::on(crate::testing::VERY_HARD);
    player.press("Space");
    (0..2).for_each(|_| player.wait(0));
    player.expect("/ 941,055");
}

#[test]
fn nothing_moves_while_it_plays_and_the_caution_hides_no_sentence() {
    for (width, height) in [(1120.0, 760.0), (360.0, 640.0)] {
        let mut player = Player::on(WORKED_EXAMPLE);
        player.resize(width, height);
        player.press("Space t");
        let places =
            |player: &Player| Vec::from_iter(player.app.scene().controls.iter().map(|it| it.rect));
        player.wait(63);
        player.expect("Try 1 at row 1, col 1.");
        player.expect("costs your best time");
        let first = places(&player);
        for _ in 0..120 {
            player.wait(63);
            assert_eq!(places(&player), first);
        }
        assert!(!player.sees("best time"));
    }
}

#[test]
fn a_strategy_is_chosen_from_a_sheet_that_says_how_each_works() {
    let mut player = Player::on(WORKED_EXAMPLE);
    player.press("Space Space");
    player.choose("Strategy");
    player.expect("It guesses in the cell where the fewest digits fit.");
    player.choose("Bitmask");
    assert_eq!(player.app.depth(), 1);
    for text in ["Solver · Bitmask", "Row 1", "Free"] {
        player.expect(text);
    }
}
