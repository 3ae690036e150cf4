//! Setters' drawings, fog, and short links.

use sudoku_lab::format::{Entry, Format, write};
use sudoku_lab::logic::Level;
use sudoku_lab::message;
use sudoku_lab::puzzle::Grid;

use crate::game::{Outcome, PackPuzzle, PuzzleKey, ThemeName};
use crate::input::{Command, Event, Intent, PictureKind, PlayMessage};
use crate::picture::portrait;
use crate::session::{Effect, Launch};
use crate::testing::{DRAWN, FOGGY, KILLER, MemoryShelf, Player, cell, digit, puzzle};
use crate::ui::Theme;

fn fill(player: &mut Player, digits: &str) {
    for (cell, digit) in digits.parse::<Grid>().unwrap().iter() {
        if player.round().givens()[cell].is_none() {
            player.enter(cell, digit);
        }
    }
}

#[test]
fn a_drawn_puzzle_is_judged_by_its_setters_solution_and_survives_a_restart() {
    let shelf = MemoryShelf::default();
    let mut player = Player::on_shelf(&shelf, DRAWN);
    player.settle();
    player.expect("Digits in the moat rise.");
    // Rows, columns and boxes allow this.
    fill(&mut player, "2143341243211234");
    assert!(!player.round().is_over() && player.round().wrong_attempts() == 8);
    player.wait(2000);

    let mut player = Player::launch(&shelf, Launch::default());
    assert_eq!(*player.round().puzzle(), puzzle(DRAWN));
    fill(&mut player, "........12344321");
    assert!(player.is_won());
    player.wait(3000);
    player.expect("The gate opens.");
    assert_eq!(player.round().playable.rating, None);
}

#[test]
fn hints_and_the_solver_say_what_they_cannot_know() {
    let mut player = Player::on(DRAWN);
    player.settle();
    player.press("e e e");
    assert_eq!(player.round().grid()[cell(1, 4)], Some(digit(3)));
    for _ in 0..30 {
        player.press("e");
        player.think(1);
        if player.sees("This needs the setter") {
            break;
        }
    }
    let blanks = player.round().grid().blanks().len();
    player.choose("Reveal a cell");
    assert_eq!(player.round().grid().blanks().len(), blanks - 1);
    assert!(player.round().wrong_cells().is_empty());
    player.press("Space");
    player.expect("The solver cannot read this puzzle");
    assert!(!player.round().watched);
}

#[test]
fn with_no_solution_it_is_played_unchecked_and_is_never_a_win() {
    let mut player = Player::on(&DRAWN.replace(r#","solution":"2143341212344321""#, ""));
    player.settle();
    player.expect("Only repeats are shown");
    for key in ["h", "e", "Shift+j"] {
        player.press(key);
        player.expect("no hint could be trusted");
    }
    assert_eq!(
        (player.round().hints(), player.round().grid().filled().len()),
        (0, 3)
    );
    fill(&mut player, "2143341243211234");
    assert!(!player.round().is_over() && player.round().wrong_attempts() == 0);
    player.choose("Finish");
    assert_eq!(player.round().outcome(), Some(Outcome::Unchecked));
    player.expect("cannot count as a win");
}

#[test]
fn decoration_changes_no_key_and_a_drawing_has_its_own() {
    let key = |text: &str| PuzzleKey::of(&puzzle(text));
    let decorated = KILLER.replacen('{', r#"{"text":[{"cells":["R1C1"],"value":"x"}],"#, 1);
    assert!(puzzle(&decorated).rules().artwork().is_some());
    assert_eq!(key(&decorated), key(KILLER));
    let stored = PackPuzzle::from(Entry::new(puzzle(&decorated)));
    assert_eq!(stored.key(), key(KILLER));
    assert_ne!(key(DRAWN), key(&DRAWN.replace("2.5,3.5", "2.5,2.5")));
    assert_eq!(key(DRAWN), key(&DRAWN.replace("Moat", "Ditch")));
}

#[test]
fn fog_lifts_round_a_right_digit_for_as_long_as_it_stays() {
    let shelf = MemoryShelf::default();
    let mut player = Player::on_shelf(&shelf, FOGGY);
    player.settle();
    let lit = |player: &Player| player.round().rules().lit().len();
    player.enter(cell(2, 2), digit(1));
    assert_eq!(lit(&player), 4);
    player.enter(cell(2, 2), digit(4));
    assert_eq!(lit(&player), 9);
    player.press("Ctrl+z");
    assert_eq!(lit(&player), 4);
    // A given under the fog is written like any other cell.
    player.enter(cell(4, 4), digit(1));
    player.wait(2000);
    let mut player = Player::launch(&shelf, Launch::default());
    assert_eq!(
        (lit(&player), player.round().givens()[cell(4, 4)]),
        (5, Some(digit(1)))
    );
    player.press("Ctrl+c");
    assert_eq!(puzzle(&player.copied()), puzzle(FOGGY));
    fill(&mut player, "1234341221434321");
    assert!(player.is_won() && lit(&player) == 16);
}

#[test]
fn nothing_that_is_shown_said_or_drawn_depends_on_what_the_fog_hides() {
    let other = FOGGY.replace(
        r#"["R3C3","R3C4"],"value":"7""#,
        r#"["R3C3","R4C3","R4C2"],"value":"9""#,
    );
    let other = other.replace(
        r#"[{},{},{},{"value":1"#,
        r#"[{"value":4,"given":true},{},{},{"value":1"#,
    );
    let seen = [FOGGY, &other].map(|text| {
        let mut player = Player::on(text);
        player.settle();
        let mut seen = Vec::new();
        for keys in [
            "f",
            "Down Down Right Right",
            "e",
            "e",
            "Esc Shift+j",
            "Esc Shift+i 4",
            "Shift+l 4",
        ] {
            player.press(keys);
            player.think(1);
            seen.push(format!(
                "{:?} {:?} {}",
                player.app.scene().shapes,
                player.app.outline(),
                player.app.narration()
            ));
        }
        let picture = portrait(
            &player.round().to_entry(),
            PictureKind::Svg,
            Theme::named(ThemeName::Light),
            None,
        );
        seen.push(String::from_utf8(picture.unwrap()).unwrap());
        seen
    });
    for (number, (one, other)) in seen[0].iter().zip(&seen[1]).enumerate() {
        assert!(one == other, "look {number} differs");
    }
}

#[test]
fn hints_alone_finish_a_dealt_fog_and_the_solver_asks_before_it_looks() {
    let mut player = Player::on(KILLER);
    let kind = "6 killer,fog".parse().unwrap();
    player.app.session.deal(kind, Level::Medium);
    player.settle();
    player.press("Space");
    player.expect("The solver sees under the fog");
    player.press("Esc");
    assert!(!player.round().watched);
    for _ in 0..900 {
        if !player.round().is_over() {
            player.press("e");
            player.wait(20);
            assert!(!player.sees("No step is in sight"));
        }
    }
    assert!(player.is_won());

    let mut player = Player::on(FOGGY);
    player.settle();
    player.press("Space");
    player.click(PlayMessage::WatchUnderFog);
    assert!(player.round().watched && player.app.depth() == 1);
}

const ADDRESS: &str = "https://sudokupad.app/api/puzzle/abc12";

/// A player who has pasted a short link, and agreed to fetch it.
fn fetching() -> Player {
    let mut player = Player::on(KILLER);
    player.paste("https://sudokupad.app/abc12");
    player.expect("Fetch this puzzle?");
    assert!(
        !player
            .effects
            .iter()
            .any(|it| matches!(it, Effect::Fetch(_)))
    );
    player.app.ask(Command::Fetch.into());
    player.run(400, Vec::new());
    assert!(player.effects.contains(&Effect::Fetch(ADDRESS.into())));
    player.expect("Asking sudokupad.app");
    player
}

#[test]
fn a_short_link_is_fetched_when_the_player_agrees() {
    let mut player = fetching();
    let link = write(&Entry::new(puzzle(DRAWN)), Format::SudokuPad).unwrap();
    let body = link.trim_start_matches("https://sudokupad.app/");
    player.run(0, vec![Event::Fetched(ADDRESS.into(), Ok(body.into()))]);
    player.settle();
    assert_eq!(
        (player.round().puzzle(), player.app.depth()),
        (&puzzle(DRAWN), 0)
    );
}

#[test]
fn a_fetch_can_be_cancelled_and_one_that_fails_gives_the_address() {
    let mut player = fetching();
    player.app.ask(Intent::Confirm.into());
    player.run(0, vec![Event::Fetched(ADDRESS.into(), Ok(DRAWN.into()))]);
    player.settle();
    assert_eq!(
        (player.round().puzzle(), player.app.depth()),
        (&puzzle(KILLER), 0)
    );

    let mut player = fetching();
    player.run(
        0,
        vec![Event::Fetched(
            ADDRESS.into(),
            Err(message!("fetch-too-slow")),
        )],
    );
    player.wait(300);
    player.expect("took too long");
    player.choose("Copy the address");
    assert_eq!((player.copied(), player.app.depth()), (ADDRESS.into(), 0));
}
