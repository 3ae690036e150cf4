//! Backups, from one shelf to another.

use rand::{RngExt, SeedableRng};

use super::review::eventful;
use crate::game::{Id, Rng, SavedGame, ThemeName};
use crate::input::{Event, Page, SettingsMessage};
use crate::session::Launch;
use crate::store::{Saved, backup};
use crate::testing::{
    KILLER, MemoryShelf, Player, SIX_SOLUTIONS, WORKED_EXAMPLE, WRONG_START, cell, digit, puzzle,
};

fn back_up(player: &mut Player) -> Vec<u8> {
    player.press("Shift+o Enter Esc");
    player.saved_file().1
}

fn restore(player: &mut Player, bytes: &[u8]) {
    player.frame(
        0,
        vec![Event::Opened {
            name: Some("backup.json".into()),
            bytes: bytes.into(),
        }],
    );
}

fn choose_theme(player: &mut Player, theme: ThemeName) {
    player.ask(Page::Settings);
    player.click(SettingsMessage::Theme(Some(theme)));
    player.press("Esc");
}

/// A player with one of everything.
fn veteran() -> Player {
    let mut player = eventful(&MemoryShelf::default());
    choose_theme(&mut player, ThemeName::Dark);
    player.paste(&format!("{WRONG_START}\n{SIX_SOLUTIONS}"));
    player.press("Esc t");
    player.paste(KILLER);
    player.press("Shift+s Esc");
    player.paste(KILLER);
    player.enter(cell(1, 1), digit(1));
    player
}

#[test]
fn a_backup_moves_everything_and_a_second_restore_adds_nothing() {
    let (mut old, shelf) = (veteran(), MemoryShelf::default());
    let (bytes, mut new) = (back_up(&mut old), Player::launch(&shelf, Launch::default()));
    restore(&mut new, &bytes);
    new.expect(
        "Added 1 finished game, 1 unfinished game, 1 pack, 1 of your own puzzles and 1 draft.",
    );
    restore(&mut new, &bytes);
    new.expect("all here already");

    let new = Player::launch(&shelf, Launch::default());
    let (new, old) = (new.app.session(), old.app.session());
    assert_eq!(
        (
            new.round(),
            &new.prefs.settings,
            new.library.statistics(),
            new.library.packs()
        ),
        (
            old.round(),
            &old.prefs.settings,
            old.library.statistics(),
            old.library.packs()
        )
    );
    let won = old.library.statistics().finished().next().unwrap().id;
    assert!(new.library.past(won).is_some() && new.library.past(won) == old.library.past(won));
}

#[test]
fn restoring_replaces_no_setting_draft_or_game() {
    let (mut other, mut player) = (Player::on(WRONG_START), Player::on(WORKED_EXAMPLE));
    choose_theme(&mut other, ThemeName::Dark);
    other.press("4 m t 7 Esc");
    choose_theme(&mut player, ThemeName::ColourBlind);
    player.press("4 t 1 2 Esc");
    let (before, own) = (player.round().clone(), player.draft());
    restore(&mut player, &back_up(&mut other));
    let session = player.app.session();
    assert_eq!(
        (session.prefs.settings.theme, session.prefs.settings.muted),
        (ThemeName::ColourBlind, true)
    );
    assert_eq!(
        (session.round(), &session.games.unfinished()[0].round),
        (&before, other.round())
    );
    let drafts = session
        .library
        .drafts()
        .into_iter()
        .map(|it| it.entry().unwrap());
    assert_eq!(drafts.collect::<Vec<_>>(), [own, other.draft()]);
}

#[test]
fn restoring_leaves_a_cleared_draft_for_undo() {
    let mut player = Player::on(WORKED_EXAMPLE);
    player.press("t 1 2 Shift+r Esc");
    restore(&mut player, &back_up(&mut Player::on(WRONG_START)));
    player.press("t Ctrl+z");
    assert_eq!(player.draft().puzzle.givens().filled().len(), 2);
}

#[test]
fn a_game_goes_to_and_fro_and_is_kept_both_ways_when_it_forks() {
    let (mut desk, mut phone) = (
        Player::on(WORKED_EXAMPLE),
        Player::launch(&MemoryShelf::default(), Launch::default()),
    );
    desk.enter(cell(1, 1), digit(4));
    restore(&mut phone, &back_up(&mut desk));
    phone.enter(cell(1, 2), digit(8));
    restore(&mut desk, &back_up(&mut phone));
    assert_eq!(
        (desk.round(), desk.app.session().games.unfinished().len()),
        (phone.round(), 0)
    );

    desk.enter(cell(1, 4), digit(9));
    phone.enter(cell(1, 6), digit(1));
    restore(&mut desk, &back_up(&mut phone));
    assert_eq!(desk.round().grid()[cell(1, 4)], Some(digit(9)));
    assert_eq!(
        desk.app.session().games.unfinished()[0].round,
        *phone.round()
    );
}

#[test]
fn a_damaged_backup_is_refused_whole() {
    let (bytes, shelf) = (back_up(&mut veteran()), MemoryShelf::default());
    let mut player = Player::on_shelf(&shelf, WORKED_EXAMPLE);
    let (before, mut rng) = (shelf.files.borrow().clone(), Rng::seed_from_u64(1));
    for case in 0..200 {
        let (mut damaged, at) = (bytes.clone(), rng.random_range(30..bytes.len()));
        match case % 3 {
            0 => damaged.truncate(at),
            1 => damaged[at] ^= 1 << rng.random_range(0..7),
            _ => _ = damaged.remove(at),
        }
        restore(&mut player, &damaged);
        player.expect("backup.json was not opened");
    }
    assert_eq!(*shelf.files.borrow(), before);

    let text = String::from_utf8(bytes).unwrap();
    restore(
        &mut player,
        text.replace("\"version\":2}", "\"version\":3}").as_bytes(),
    );
    player.expect("from a newer Sudoku Lab");
    player.press("Shift+o");
    restore(&mut player, KILLER.as_bytes());
    player.expect("not a Sudoku Lab backup");
    assert_eq!(*player.round().puzzle(), puzzle(WORKED_EXAMPLE));

    let indented =
        serde_json::to_string_pretty(&text.parse::<serde_json::Value>().unwrap()).unwrap();
    assert!(backup::read(format!("\u{feff}{indented}").as_bytes()).is_ok());
}

#[test]
fn the_first_backup_format_restores_whole() {
    let mut player = Player::launch(&MemoryShelf::default(), Launch::default());
    restore(
        &mut player,
        include_bytes!("../../../../tests/saves/backup-1.json"),
    );
    player.expect(
        "Added 1 finished game, 1 unfinished game, 1 pack, 1 of your own puzzles and 1 draft.",
    );
    let session = player.app.session();
    let won = session.library.statistics().finished().next().unwrap().id;
    assert_eq!(
        session
            .library
            .past(won)
            .unwrap()
            .replay()
            .unwrap()
            .incidents()
            .len(),
        2
    );
}

#[test]
fn the_second_backup_format_restores_whole() {
    let mut player = Player::launch(&MemoryShelf::default(), Launch::default());
    restore(
        &mut player,
        include_bytes!("../../../../tests/saves/backup-2.json"),
    );
    player.expect("1 pack, 1 of your own puzzles and 1 draft.");
    assert_eq!(player.draft().title.as_deref(), Some("Corners"));
    player.press("Shift+m");
    player.expect("Club night");
}

#[test]
fn a_restore_stores_everything_even_if_the_store_was_emptied_behind_the_window() {
    for spared in ["window", "nothing"] {
        let shelf = MemoryShelf::default();
        let mut player = Player::launch(&shelf, Launch::default());
        let bytes = back_up(&mut veteran());
        restore(&mut player, &bytes);
        shelf.files.borrow_mut().retain(|name, _| name == spared);
        restore(&mut player, &bytes);

        let mut player = Player::launch(&shelf, Launch::default());
        let [before, mut after] =
            [bytes, back_up(&mut player)].map(|it| backup::read(&it).unwrap());
        (after.games[0].order, after.games[0].saved_at) =
            (before.games[0].order, before.games[0].saved_at);
        assert_eq!(after, before);
    }
}

#[test]
fn an_earlier_copy_of_a_game_adds_nothing() {
    for since in [
        "Right 8 b",
        "Ctrl+z",
        "Ctrl+z Right 8",
        "Space End Enter",
        "Space End Enter Enter",
    ] {
        let mut player = Player::on(WORKED_EXAMPLE);
        player.press("4 b");
        let bytes = back_up(&mut player);
        since.split(' ').for_each(|key| player.press(key));
        let before = player.round().clone();
        restore(&mut player, &bytes);
        assert_eq!(*player.round(), before, "{since}");
        assert!(
            player.app.session().games.unfinished().is_empty(),
            "{since}"
        );
    }
}

#[test]
#[ignore = "slow"]
fn thousands_of_games_are_restored_once_at_length() {
    let mut saved: Saved = backup::read(&back_up(&mut veteran())).unwrap();
    let (game, mut record) = (
        saved.games.remove(0),
        saved.statistics.finished().next().unwrap().clone(),
    );
    for number in 1..=2000 {
        let mut round = game.round.clone();
        (round.id, record.id) = (Id(number), Id(number + 2000));
        saved.games.push(SavedGame::new(round));
        saved.statistics.add(record.clone());
    }
    let (bytes, mut player) = (backup::write(&saved), Player::on(WRONG_START));
    restore(&mut player, &bytes);
    player.expect("Added 2,001 finished games, 2,000 unfinished games");
    restore(&mut player, &bytes);
    player.expect("all here already");
}

#[test]
fn a_draft_that_has_gone_on_here_or_there_is_still_one_draft() {
    let (mut desk, mut phone) = (Player::on(WRONG_START), Player::on(WRONG_START));
    desk.press("t 1 Esc");
    let first = back_up(&mut desk);
    restore(&mut phone, &first);
    phone.press("t 2 Esc");
    restore(&mut phone, &first);
    restore(&mut desk, &back_up(&mut phone));
    assert_eq!(
        [&desk, &phone].map(|it| it.app.session().library.drafts().len()),
        [1, 1]
    );
    assert_eq!(desk.draft(), phone.draft());

    desk.press("t 3 Esc");
    phone.press("t 4 Esc");
    (0..2).for_each(|_| restore(&mut desk, &back_up(&mut phone)));
    assert_eq!(desk.app.session().library.drafts().len(), 2);
}
