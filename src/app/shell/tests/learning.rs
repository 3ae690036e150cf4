use sudoku_lab::levels::packs;
use sudoku_lab::logic::Level;

use crate::game::Outcome;
use crate::input::{Event, Move, PackMessage, Page, PlayMessage};
use crate::testing::{Player, VERY_HARD, WORKED_EXAMPLE};

#[test]
fn a_hint_comes_in_three_stages_and_counts_once() {
    let mut player = Player::on(WORKED_EXAMPLE);
    player.press("e");
    player.expect("Where to look");
    player.press("e");
    player.expect("Write the 1");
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
    player.click(PlayMessage::Move(Move::UndoMistakes));
    assert_eq!(
        (
            player.round().grid().to_string().as_str(),
            player.round().hints()
        ),
        (WORKED_EXAMPLE, 0),
        "the board had shown it already"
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
    player.wait_for("2 of 3");
    player.expect("1.");
}

#[test]
fn a_pack_is_played_in_order() {
    let mut player = Player::on(WORKED_EXAMPLE);
    player.press("l");
    player.click(Page::Pack(0));
    player.click(PackMessage::Choose(2));
    player.finish();
    player.press("Enter");
    assert_eq!(
        *player.round().givens(),
        packs()[0].puzzles[3].line.parse().unwrap()
    );
    player.press("l");
    player.expect("1 of 50 won");
    player.click(Page::Pack(0));
    player.press("Enter");
    player.finish();
    player.press("l");
    player.expect("Next: No. 2");
}

#[test]
fn a_puzzle_says_its_level_only_where_that_is_not_its_pack_s() {
    let mut player = Player::on(WORKED_EXAMPLE);
    player.resize(1120.0, 1000.0);
    player.press("l");
    player.click(Page::Pack(3));
    let masters = packs()[3]
        .puzzles
        .iter()
        .filter(|it| it.rating.level() == Level::Master)
        .count();
    assert!(masters > 0 && !player.sees("Master"));
    player.frame(0, vec![Event::Wheel(5000.0)]);
    assert_eq!(player.text().matches("Master").count(), masters);
    assert_eq!(player.text().matches("Expert").count(), 1);
}

#[test]
fn a_puzzle_that_is_in_two_packs_leads_on_in_the_one_it_was_played_from() {
    let mut player = Player::on(WORKED_EXAMPLE);
    player.paste(&format!("{}\n{VERY_HARD}", packs()[0].puzzles[0].line));
    player.click(PackMessage::Choose(0));
    player.finish();
    player.press("Enter");
    player.settle();
    assert_eq!(player.round().givens().to_string(), VERY_HARD);
}
