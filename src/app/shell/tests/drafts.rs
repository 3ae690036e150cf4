//! A setter's work outlasts pastes, reloads and slips.

use sudoku_lab::generate::Symmetry;
use sudoku_lab::puzzle::{Rule, RuleKind, Size};

use super::editing::draw;
use crate::input::{
    Command, EditorMessage, Field, Intent, MakeMessage, Place, PlayMessage, PrintMessage,
    SetterMessage, Tool,
};
use crate::session::{Intake, Launch};
use crate::testing::{KILLER, MemoryShelf, Player, WORKED_EXAMPLE, WRONG_START, cell, puzzle};

fn launch(shelf: &MemoryShelf) -> Player {
    Player::launch(shelf, Launch::default())
}

/// Each draft's grid, less its last blanks. The latest is first.
fn grids(player: &Player) -> Vec<String> {
    let drafts = player.app.session().library.drafts().into_iter();
    let grids = drafts.map(|it| it.puzzle().unwrap().givens().to_string());
    grids.map(|it| it.trim_end_matches('.').into()).collect()
}

fn flawed(start: &str) -> String {
    format!("{start:.<81}")
}

#[test]
fn no_paste_or_other_size_overwrites_a_draft_and_each_keeps_its_undo() {
    let shelf = MemoryShelf::default();
    let mut player = Player::on_shelf(&shelf, WRONG_START);
    player.type_in("12");
    player.paste(&flawed("55"));
    player.press("6 Esc");
    player.paste(&flawed("77"));
    player.press("Esc F10");
    player.click(PlayMessage::Edit);
    player.press("r");
    player.click(EditorMessage::Size(Size::MIN));
    player.press("3 Esc");

    let mut player = launch(&shelf);
    let opened = WRONG_START.trim_end_matches('.');
    assert_eq!(grids(&player), ["3", opened, "77", "65", "12"]);
    player.press("t Ctrl+z Ctrl+z");
    assert_eq!(grids(&player)[0], opened);
    player.press("Ctrl+y Ctrl+y l");
    let edited = player.app.session().library.drafts()[3].id;
    player.click(MakeMessage::Open(edited));
    player.press("Ctrl+z");
    assert_eq!(grids(&player), ["55", "3", opened, "77", "12"]);
}

#[test]
fn a_new_draft_of_any_size_leaves_the_last_its_redo() {
    for side in [4, 6, 9] {
        let mut player = Player::on(WRONG_START);
        player.press("t r");
        player.click(EditorMessage::Size(Size::new(side).unwrap()));
        player.press("1 2 Ctrl+z Ctrl+z Shift+r 4");
        let drafts = player.app.session().library.drafts();
        assert!(drafts.iter().any(|it| it.can_redo()), "{side}");
    }
}

#[test]
fn the_same_paste_is_one_draft_and_a_draft_goes_only_when_that_is_confirmed() {
    let mut player = Player::on(WRONG_START);
    for start in ["55", "77", "55"] {
        player.paste(&flawed(start));
    }
    assert_eq!(grids(&player), ["55", "77"]);
    let id = player.app.session().library.drafts()[0].id;
    player.press("l");
    player.click(MakeMessage::AskToDiscard(id));
    player.choose("Keep it");
    player.click(MakeMessage::AskToDiscard(id));
    assert_eq!(grids(&player).len(), 2);
    player.click(MakeMessage::Discard(id));
    assert!(!player.offers(MakeMessage::Open(id)));
    assert_eq!(grids(&player), ["", "77"]);

    // The editor lay beneath, and must not bring the draft back.
    player.press("Esc 1");
    assert_eq!(grids(&player), ["1", "77"]);
}

#[test]
fn make_says_how_to_fill_its_lists_and_a_new_puzzle_overwrites_none() {
    let mut player = Player::on(WRONG_START);
    player.click(Command::Visit(Place::Make));
    player.expect("Whatever you type or paste in the editor is kept here.");
    player.expect("None yet.");
    for keys in ["1 2 Shift+s Esc", "3 Esc"] {
        player.choose("New puzzle");
        player.press(keys);
    }
    assert_eq!(grids(&player), ["3", "12"]);
    player.expect("My puzzles 1 puzzle");
    player.click(MakeMessage::Open(
        player.app.session().library.drafts()[1].id,
    ));
    player.press("4");
    assert_eq!(grids(&player), ["124", "3"]);
}

#[test]
fn a_killer_s_moves_take_little_room() {
    let shelf = MemoryShelf::default();
    let mut player = launch(&shelf);
    player.press("t");
    player.paste(KILLER);
    let before = shelf.bytes();
    (0..50).for_each(|_| player.press("1 Backspace"));
    assert!(shelf.bytes() - before < 2 * 100 * 100);
    (0..100).for_each(|_| player.press("Ctrl+z"));
    assert_eq!(player.draft().puzzle, puzzle(KILLER));
}

#[test]
fn a_title_is_stored_as_it_is_typed() {
    let shelf = MemoryShelf::default();
    let mut player = launch(&shelf);
    player.press("t 1 s");
    player.fill(Field::Title, "Half a ti");
    let mut player = launch(&shelf);
    assert_eq!(player.draft().title.as_deref(), Some("Half a ti"));
    player.press("t Ctrl+z");
    assert_eq!((player.draft().title, &*grids(&player)[0]), (None, "1"));
}

#[test]
fn a_booklet_outlasts_a_paste_and_a_reload_whatever_it_was_begun_with() {
    for way_in in ["Shift+m", "Ctrl+p"] {
        let shelf = MemoryShelf::default();
        let mut player = Player::on_shelf(&shelf, WORKED_EXAMPLE);
        player.wait(0);
        player.press(way_in);
        player.click(PrintMessage::AddFromPack(0));
        player.click(PrintMessage::Pick(2));
        player.click(Intent::Confirm);
        player.fill(Field::Title, "Club night");
        player.press("Tab Tab ] ]");
        while player.app.rest().is_zero() {
            player.wait(0);
        }
        let shown = player.text();
        player.paste(WORKED_EXAMPLE);

        let mut player = launch(&shelf);
        player.press(&format!("{way_in} ] ]"));
        while player.app.rest().is_zero() {
            player.wait(0);
        }
        assert!(shown.contains("Club night"));
        assert_eq!(player.text(), shown);
    }
}

#[test]
fn a_symmetry_is_shown_and_belongs_to_its_draft() {
    let mut player = Player::on(WRONG_START);
    player.press("t s");
    player.click(SetterMessage::Symmetry(Some(Symmetry::Rotational)));
    player.press("Esc 5 6 Esc t");
    player.expect("each clue has a partner");
    player.press("Shift+r 1 2 3");
    assert_eq!(grids(&player)[0], "123");
    assert!(!player.sees("Symmetry"));
}

#[test]
fn a_key_too_many_leaves_the_last_given() {
    let mut player = Player::on(WRONG_START);
    player.type_in(&format!("{}7", ".".repeat(80)));
    for key in ["Space", "0", "3"] {
        player.press(key);
        player.expect("one too many");
    }
    assert!(grids(&player)[0].ends_with('7'));
    player.press("Backspace 3");
    assert!(grids(&player)[0].ends_with('3'));
}

#[test]
fn clicks_choose_cages_and_never_take_their_cells() {
    let mut player = Player::on(WRONG_START);
    player.press("t");
    draw(&mut player, Tool::Rule(RuleKind::CAGE), &[11, 12]);
    draw(&mut player, Tool::Rule(RuleKind::CAGE), &[31, 32]);
    for (clicks, keys) in [
        ([(1, 1), (3, 1)], "9"),
        ([(5, 5), (1, 2)], "4"),
        ([(3, 2), (7, 7)], "2"),
    ] {
        for (row, column) in clicks {
            player.select(cell(row, column));
        }
        player.press(keys);
    }
    let puzzle = player.draft().puzzle;
    let cage = |rule: &Rule| match rule {
        Rule::Cage(cage) => (cage.sum.unwrap(), cage.cells.len()),
        _ => panic!(),
    };
    let mut cages = Vec::from_iter(puzzle.rules().stated().iter().map(cage));
    cages.sort();
    assert_eq!(cages, [(2, 1), (4, 2), (9, 2)]);
}

#[test]
fn a_flawed_puzzle_named_at_the_launch_opens_in_the_editor() {
    let no_solution = WORKED_EXAMPLE.replacen('.', "5", 1);
    for text in [flawed("55"), no_solution] {
        let import = Intake::new(None, text.clone().into()).finish().ok();
        let player = Player::launch(
            &MemoryShelf::default(),
            Launch {
                import,
                ..Launch::default()
            },
        );
        assert!(player.offers(EditorMessage::Palette));
        assert_eq!(player.draft().puzzle.givens().to_string(), text);
    }
}
