//! The hint's ladder, and what it shows on the board.

use sudoku_lab::generate::Kind;
use sudoku_lab::levels::packs;

use crate::testing::{Player, WORKED_EXAMPLE};

#[test]
fn one_button_leads_from_where_to_why_to_writing_it_with_a_reveal_beside_it() {
    let mut player = Player::on(WORKED_EXAMPLE);
    player.choose("Hint");
    player.expect("Where to look 1 of 3");
    player.choose("Show me why");
    assert!(player.sees("2 of 3") && player.sees("Learn this") && player.sees("Reveal a cell"));
    player.choose("Write the");
    assert_eq!(
        (player.round().grid().filled().len(), player.round().hints()),
        (33, 1)
    );
    player.choose("Hint");
    player.choose("Reveal a cell");
    assert_eq!(player.round().grid().filled().len(), 34);
}

#[test]
fn no_hint_of_a_killer_floods_the_board() {
    let pack = packs()
        .into_iter()
        .find(|it| it.variant == Kind::Killer.into());
    let mut player = Player::on(pack.unwrap().puzzles[0].line);
    for _ in 0..25 {
        player.press("e e");
        player.wait_for("2 of 3");
        let shown = player.app.scene().notes.len();
        assert!(
            (1..=90).contains(&shown),
            "{shown} candidates: {}",
            player.text()
        );
        player.press("e");
    }
}
