//! From a picture to a game.

use sudoku_lab::format::Entry;
use sudoku_lab::puzzle::{CellSet, Grid};
use sudoku_lab::scan::{Corners, Picture, Reading, Scan, ScanError};
use sudoku_lab::solve::solve;

use crate::game::ThemeName;
use crate::input::{CheckMessage, Event, Intent, Page, PictureKind, Touch};
use crate::picture::portrait;
use crate::session::Arrival;
use crate::testing::{KILLER, Player, WORKED_EXAMPLE, cell, digit, puzzle, tap};
use crate::ui::{Kind, Theme, point};

/// The worked example as the game draws it, with a right 4 and a wrong 7 of the player's.
pub fn screenshot() -> Vec<u8> {
    let mut entry = Entry::new(puzzle(WORKED_EXAMPLE));
    (entry.marks[cell(1, 1)].digit, entry.marks[cell(1, 2)].digit) =
        (Some(digit(4)), Some(digit(7)));
    portrait(
        &entry,
        PictureKind::Png,
        Theme::named(ThemeName::Light),
        Some(400),
    )
    .unwrap()
}

fn open(player: &mut Player, bytes: Vec<u8>) {
    let name = Some("photo.png".to_owned());
    player.frame(0, vec![Event::Opened { name, bytes }]);
    player.wait(0);
}

fn paper() -> Picture {
    let rgba = [220, 215, 200, 255].repeat(64);
    Picture {
        width: 8,
        height: 8,
        rgba,
    }
}

/// Shows what a scanner might have made of a picture: `reading`, of the worked example.
pub fn show(player: &mut Player, reading: Result<(), ScanError>) {
    let (mut givens, mut entries): (Grid, _) = (
        WORKED_EXAMPLE.parse().unwrap(),
        Grid::empty(Default::default()),
    );
    (givens[cell(1, 3)], entries[cell(2, 2)]) = (Some(digit(8)), Some(digit(7)));
    let unsure = CellSet::only(cell(1, 3)).with(cell(2, 2));
    let reading = reading.map(|()| Reading {
        givens,
        entries,
        unsure,
        unsure_givens: unsure,
        is_proper: false,
        straightened: paper(),
    });
    let scan = Scan {
        overview: Some(paper()),
        corners: Corners::default(),
        reading,
    };
    player
        .app
        .arrive(Arrival::Scanned(screenshot().into(), Box::new(scan)));
    player.wait(0);
}

#[test]
fn the_games_own_picture_leads_to_the_first_mistake_in_two_steps() {
    let mut player = Player::on(KILLER);
    open(&mut player, screenshot());
    player.expect("Is this your puzzle?");
    player.expect("2 of yours");
    player.click(CheckMessage::Stuck);
    assert_eq!(
        (player.round().puzzle(), player.app.depth()),
        (&puzzle(WORKED_EXAMPLE), 0)
    );
    assert_eq!(player.round().wrong_cells(), CellSet::only(cell(1, 2)));
    player.expect("a wrong digit");
    player.choose("Go back");
    assert_eq!(player.round().grid().to_string()[..3], *"4.3");
}

#[test]
fn a_doubtful_digit_is_asked_about_before_it_is_called_wrong() {
    let mut player = Player::on(KILLER);
    show(&mut player, Ok(()));
    player.press("3 1 Ctrl+z");
    player.wait_for("One solution");
    player.expect("Is the marked digit 7?");
    player.press("Esc");
    player.expect("Leave this puzzle?");
    player.choose("Stay");
    player.click(CheckMessage::Stuck);
    player.expect("It may have been misread");
    player.press("7 e");
    player.expect("a wrong digit");
}

#[test]
fn another_picture_leaves_the_corrections_to_go_back_to() {
    let mut player = Player::on(KILLER);
    show(&mut player, Ok(()));
    show(&mut player, Ok(()));
    player.press("3");
    show(&mut player, Ok(()));
    assert_eq!(player.app.depth(), 2);
    player.press("Esc");
    player.expect("Is the marked digit 7?");
}

#[test]
fn a_double_tap_answers_one_question() {
    let mut player = Player::on(KILLER);
    show(&mut player, Ok(()));
    let key = player
        .app
        .scene()
        .control(Touch::Digit(digit(3)).into())
        .unwrap()
        .rect
        .centre();
    player.frame(0, tap(key).into());
    player.frame(100, tap(key).into());
    player.expect("Is the marked digit 7?");
}

#[test]
fn a_puzzle_that_was_finished_on_paper_is_not_played() {
    let mut player = Player::on(KILLER);
    player.press("t");
    player.paste(WORKED_EXAMPLE);
    player.wait_for("One solution");
    player.choose("Add my digits");
    let example = puzzle(WORKED_EXAMPLE);
    let solution = solve(&example).unique().unwrap();
    (example.givens().blanks().iter()).for_each(|it| player.enter(it, solution[it].unwrap()));
    player.expect("Solved");
    player.press("e Enter");
    assert_eq!(
        (player.round().puzzle(), player.app.depth()),
        (&puzzle(KILLER), 0)
    );
}

#[test]
fn typing_in_from_paper_leaves_the_last_draft_alone() {
    let mut player = Player::on(KILLER);
    player.press("t 5 Esc");
    player.ask(Page::Bring);
    player.choose("Type it in");
    player.press("7");
    assert_eq!(player.app.session().library.drafts().len(), 2);
}

#[test]
fn each_unsure_cell_is_asked_about_and_a_digit_can_change_hands() {
    let mut player = Player::on(KILLER);
    show(&mut player, Ok(()));
    player.expect("2 to check");
    player.expect("Is the marked digit 8?");
    assert!(!player.offers(Intent::Confirm));
    player.press("3");
    player.expect("Is the marked digit 7?");
    player.press("6");
    assert!(!player.sees("to check"));
    player.click(CheckMessage::Own(false));
    player.expect("0 of yours");
    player.press("Space Enter");
    assert_eq!(*player.round().puzzle(), puzzle(WORKED_EXAMPLE));
    assert_eq!(player.round().square(cell(2, 2)).digit, Some(digit(6)));
}

#[test]
fn corners_are_dragged_where_the_grid_was_missed() {
    let mut player = Player::on(KILLER);
    show(&mut player, Err(ScanError::NoGrid));
    let handle = |player: &Player| {
        *player
            .app
            .scene()
            .control(CheckMessage::Corner(0).into())
            .unwrap()
    };
    let (from, Kind::Handle(track)) = (handle(&player).rect.centre(), handle(&player).kind) else {
        panic!("no handle");
    };
    let (at, to) = (
        from + point(5.0, 0.0),
        track.at(0.03, 0.04) + point(5.0, 0.0),
    );
    player.frame(
        0,
        vec![
            Event::Press { at, extend: false },
            Event::Move(to),
            Event::Release(to),
        ],
    );
    assert!(handle(&player).rect.centre().distance(track.at(0.03, 0.04)) < 1.0);
    for (corner, place) in [
        (1, point(0.97, 0.04)),
        (2, point(0.97, 0.97)),
        (3, point(0.03, 0.97)),
    ] {
        player.app.ask(CheckMessage::Corner(corner).into());
        player.app.ask(Touch::Drag(place).into());
    }
    player.press("Enter");
    player.wait_for("Is this your puzzle?");
    player.wait_for("One solution");
    assert_eq!(player.app.depth(), 1);
}

#[test]
fn a_damaged_picture_changes_nothing() {
    let mut player = Player::on(KILLER);
    open(&mut player, screenshot()[..60].to_vec());
    player.expect("The picture was not read");
    assert_eq!(
        (player.round().puzzle(), player.app.depth()),
        (&puzzle(KILLER), 0)
    );
}

#[test]
fn a_typed_puzzle_takes_the_players_own_digits_too() {
    let mut player = Player::on(KILLER);
    player.press("t");
    player.paste(WORKED_EXAMPLE);
    player.wait_for("One solution");
    player.choose("Add my digits");
    player.press("4 8 . 1 e");
    assert_eq!(*player.round().puzzle(), puzzle(WORKED_EXAMPLE));
    assert_eq!(player.round().grid().to_string()[..9], *"483.216..");
    player.wait_for("1 of 3");
}
