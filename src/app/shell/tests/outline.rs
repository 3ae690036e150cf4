//! What a screen reader is told, and what it can do.

use super::layout::each_screen;
use crate::game::Switch;
use crate::input::*;
use crate::testing::{KILLER, Player, WORKED_EXAMPLE, cell, digit};
use crate::ui::{Kind, Node, Role};

fn all(node: &Node) -> Vec<&Node> {
    let below = node.children.iter().flat_map(all);
    [node].into_iter().chain(below).collect()
}

fn find(player: &Player, is_wanted: impl Fn(&Node) -> bool) -> Node {
    let tree = player.app.outline();
    let found = all(&tree).into_iter().find(|node| is_wanted(node));
    found.expect("such a node").clone()
}

#[test]
fn every_control_has_a_name_and_one_node_has_the_focus() {
    each_screen(|player, place| {
        let tree = player.app.outline();
        let nodes = all(&tree);
        for control in &player.app.scene().controls {
            let node = nodes.iter().find(|node| match control.kind {
                Kind::Board(_) => node.role == Role::Grid,
                _ => node.action == Some(control.action),
            });
            let is_named = node.is_some_and(|node| node.name.contains(char::is_alphanumeric));
            assert!(is_named, "{:?} has no name {place}", control.action);
        }
        assert_eq!(nodes.iter().filter(|it| it.focused).count(), 1, "{place}");
    });
}

#[test]
fn the_focus_is_on_the_cursor_until_a_control_has_it() {
    let mut player = Player::on(WORKED_EXAMPLE);
    let mut focus_after = |keys| {
        player.press(keys);
        let node = find(&player, |node| node.focused);
        (node.role, node.name)
    };
    assert_eq!(
        focus_after("Shift+4"),
        (Role::GridCell, "corner notes 4".into())
    );
    assert_eq!(focus_after("5"), (Role::GridCell, "5, wrong".into()));
    assert_eq!(focus_after("Tab Tab Tab"), (Role::Button, "2".into()));
    assert_eq!(focus_after("o"), (Role::Main, "Settings".into()));
}

#[test]
fn a_cell_tells_of_its_cage() {
    let node = find(&Player::on(KILLER), |node| node.role == Role::GridCell);
    let cage = "Cage of 3 in 2 cells: row 1, col 1 and row 1, col 2.";
    assert_eq!(node.description, cage);
}

#[test]
fn only_what_is_on_the_top_screen_can_be_used() {
    let mut player = Player::on(WORKED_EXAMPLE);
    let moves = [Touch::Select(cell(1, 2)), Touch::Digit(digit(8))].map(|it| Event::Use(it.into()));
    let mute = Event::Use(Command::Toggle(Switch::Muted).into());
    player.frame(0, vec![mute.clone()]);
    player.press("o");
    player.frame(0, [&moves[..], &[mute]].concat());
    assert!(find(&player, |node| node.name == "Mute").on);
    assert!(!player.round().has_progress());
    player.press("Esc");
    player.frame(0, moves.into());
    assert_eq!(player.round().grid()[cell(1, 2)], Some(digit(8)));
}

#[test]
fn corner_notes_centre_notes_tints_and_links_each_have_their_own_words() {
    let mut player = Player::on(WORKED_EXAMPLE);
    player.press("Shift+4 Ctrl+5");
    assert_eq!(
        find(&player, |it| it.focused).name,
        "corner notes 4, centre notes 5"
    );
    player.press("Backspace f Shift+v 4 Shift+l 5 Right 5 Left");
    assert_eq!(
        find(&player, |it| it.focused).name,
        "corner notes 4 5, 4 tinted with colour 6, 5 has a strong link with 5 at row 1, col 2"
    );
}

#[test]
fn a_won_board_is_told_from_one_that_is_not_begun() {
    let mut player = Player::on(WORKED_EXAMPLE);
    let board = |player: &Player| find(player, |it| it.role == Role::Grid).name;
    assert_eq!(board(&player), "Board, not begun");
    player.press("4");
    assert_eq!(board(&player), "Board");
    player.finish();
    assert_eq!(board(&player), "Board, solved");
}
