use sudoku_lab::levels::lessons;
use sudoku_lab::levels::packs;

use crate::game::Outcome;
use crate::input::Action;
use crate::testing::{Player, VERY_HARD, WORKED_EXAMPLE};

#[test]
fn a_hint_comes_in_three_stages_and_counts_once() {
    let mut player = Player::on(WORKED_EXAMPLE);
    player.press("e");
    player.expect("Where to look");
    player.press("e");
    player.expect("Apply");
    assert!(!player.round().has_progress());
    player.press("e");
    assert_eq!(
        (
            player.round().correct_grid().filled().len(),
            player.round().hints()
        ),
        (33, 1)
    );
    player.press("Ctrl+z");
    assert_eq!(player.round().grid().to_string(), WORKED_EXAMPLE);
}

#[test]
fn a_hint_names_a_mistake_first() {
    let mut player = Player::on(WORKED_EXAMPLE);
    player.press("5 Right 8 e");
    player.expect("The 5 at row 1, col 1 is not in the solution");
    player.click(Action::UndoMistakes);
    assert_eq!(
        (
            player.round().grid().to_string().as_str(),
            player.round().hints()
        ),
        (WORKED_EXAMPLE, 1)
    );

    player.press("f x 4 e");
    player.expect("rule out the digit that belongs there");
    player.press("e e");
    player.expect("Where to look");
}

#[test]
fn pressing_only_the_hint_key_wins_an_expert_puzzle() {
    let mut player = Player::on(packs()[3].puzzles[49].line);
    player.press("1");
    for _ in 0..600 {
        player.press("e");
    }
    assert_eq!(player.round().outcome(), Some(Outcome::Won));
}

#[test]
fn a_hard_hint_takes_frames_and_can_be_cancelled() {
    let mut player = Player::on(VERY_HARD);
    player.press("e Esc");
    player.wait(0);
    assert_eq!(player.round().hints(), 0);
    player.press("e e");
    player.wait_for("Apply");
    player.expect("1.");
}

#[test]
fn every_lesson_checks_its_answers_and_shows_progress() {
    let mut player = Player::on(WORKED_EXAMPLE);
    player.resize(1120.0, 1000.0);
    player.press("l");
    player.click(Action::Lessons);
    for (index, lesson) in lessons().iter().enumerate() {
        player.app.dispatch(Action::Item(index));
        player.wait(0);
        assert!(lesson.positions.len() >= 2);
        for position in &lesson.positions {
            let step = lesson.subject.answers(position).remove(0);
            let answer = *step.place.first().or(step.remove.first()).unwrap();
            let wrong = position.puzzle().size().digits() - position.candidates(answer.cell);
            wrong
                .iter()
                .take(1)
                .for_each(|digit| player.enter(answer.cell, digit));
            assert!(!player.sees("Right!"));
            player.enter(answer.cell, answer.digit);
            player.expect("Right!");
            player.press("Enter");
        }
    }
    player.expect(&format!("{0} of {0} lessons done", lessons().len()));
}

#[test]
fn a_pack_is_played_in_order() {
    let mut player = Player::on(WORKED_EXAMPLE);
    player.press("l");
    player.click(Action::Item(2));
    player.finish();
    player.press("Enter");
    assert_eq!(
        *player.round().givens(),
        packs()[0].puzzles[3].line.parse().unwrap()
    );
    player.press("l");
    player.expect("1 of 50 won");
}

#[test]
fn a_puzzle_that_is_in_two_packs_leads_on_in_the_one_it_was_played_from() {
    let mut player = Player::on(WORKED_EXAMPLE);
    player.paste(&format!("{}\n{VERY_HARD}", packs()[0].puzzles[0].line));
    player.click(Action::Item(0));
    player.finish();
    player.press("Enter");
    player.settle();
    assert_eq!(player.round().givens().to_string(), VERY_HARD);
}
