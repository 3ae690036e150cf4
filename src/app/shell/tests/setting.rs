//! The setter's tools, My puzzles, booklets and pictures.

use sudoku_lab::generate::Kind;
use sudoku_lab::generate::Symmetry;
use sudoku_lab::logic::Level;
use sudoku_lab::solve::count_solutions;

use crate::game::Pack;
use crate::input::{
    Command, EditorMessage, Event, ExportMessage, Field, Intent, OrderMessage, PackMessage, Page,
    PictureKind, Place, PrintMessage, SetterMessage,
};
use crate::session::Launch;
use crate::testing::{
    EVERY_RULE, KILLER, MemoryShelf, Player, SIX_SOLUTIONS, WORKED_EXAMPLE, cell,
};

fn editing(shelf: &MemoryShelf, puzzle: &str) -> Player {
    let mut player = Player::launch(shelf, Launch::default());
    player.press("t");
    player.paste(puzzle);
    player
}

fn titles(player: &Player) -> Vec<Option<String>> {
    player
        .app
        .session()
        .library
        .own_puzzles()
        .puzzles
        .into_iter()
        .map(|it| it.title)
        .collect()
}

#[test]
fn the_editor_counts_and_suggests_a_clue_that_undo_takes_back() {
    let mut player = editing(&MemoryShelf::default(), SIX_SOLUTIONS);
    player.wait_for("31 Clues 6 Solutions – Rating");
    player.press("h");
    player.wait_for("That leaves one solution");
    player.wait_for("32 Clues 1 Solutions");
    player.press("h");
    player.wait_for("just one solution already");
    player.press("Ctrl+z");
    player.wait_for("6 Solutions");
    player.press("Shift+r");
    player.wait_for("Over 1,000 Solutions");
}

#[test]
fn possible_digits_and_redundant_clues_are_shown_on_request() {
    let mut player = editing(
        &MemoryShelf::default(),
        "1234 34.. 2143 ....".replace(' ', "").as_str(),
    );
    let count =
        |player: &Player, digit: &str| player.text().split(' ').filter(|it| *it == digit).count();
    player.wait_for("2 Solutions");
    let before = ["1", "3"].map(|it| count(&player, it));
    player.press("p");
    assert_eq!(
        ["1", "3"].map(|it| count(&player, it)),
        [before[0] + 4, before[1] + 1]
    );
    player.press("u");
    player.wait_for("underlined clues can go");
}

#[test]
fn a_symmetry_is_kept_through_typing_erasing_and_suggesting() {
    let mut player = editing(&MemoryShelf::default(), &".".repeat(81));
    player.press("s");
    player.click(SetterMessage::Symmetry(Some(Symmetry::Rotational)));
    player.press("Esc 5");
    player.expect("The ringed cell needs a clue");
    player.press("6");
    let givens = |player: &Player| *player.draft().puzzle.givens();
    assert!(givens(&player)[cell(9, 9)].is_some());
    player.press("7 8");
    assert!(givens(&player)[cell(1, 2)].is_some());
    for column in [1, 2] {
        player.select(cell(1, column));
        player.press("Delete");
    }
    assert!(givens(&player).filled().is_empty());
    while count_solutions(&player.draft().puzzle, 2) > 1 {
        let before = givens(&player);
        player.press("h");
        while givens(&player) == before {
            player.wait(0);
        }
        assert!(!player.sees("ringed"));
    }
    player.wait_for("One solution");
}

#[test]
fn a_field_takes_typing_editing_and_a_paste_and_no_key_acts_meanwhile() {
    let mut player = editing(&MemoryShelf::default(), KILLER);
    player.press("s");
    player.fill(Field::Title, "Mk 2x");
    player.press("Backspace Home Delete Right");
    player.frame(0, vec![Event::Typed('ł')]);
    player.fill(Field::Author, "wrong");
    player.press("Ctrl+a");
    player.paste(" Дмитрий\r\n Ω ");
    player.press("Esc");
    assert_eq!(player.draft().title.as_deref(), Some("kł 2"));
    assert_eq!(player.draft().author.as_deref(), Some("Дмитрий Ω"));
    assert!(!player.app.session().prefs.settings.muted);
    player.press("Ctrl+z");
    assert_eq!(player.draft().author, None);
}

#[test]
fn my_puzzles_are_kept_across_windows_and_open_in_the_editor() {
    let shelf = MemoryShelf::default();
    let (mut one, mut other) = (
        editing(&shelf, KILLER),
        Player::launch(&shelf, Launch::default()),
    );
    other.press("t");
    other.paste(WORKED_EXAMPLE);
    one.press("s");
    one.fill(Field::Title, "Cages");
    one.click(EditorMessage::Keep(true));
    other.press("Shift+s");
    other.wait(0);
    one.wait(0);
    assert_eq!(
        [&one, &other].map(titles),
        [0, 1].map(|_| vec![Some("Cages".to_owned()), None])
    );

    let mut player = Player::launch(&shelf, Launch::default());
    let own = player
        .app
        .session()
        .library
        .packs()
        .iter()
        .position(|it| it.id == Pack::OWN)
        .unwrap();
    player.click(Command::Visit(Place::Make));
    player.click(Page::Pack(own));
    player.click(PackMessage::ToggleEditing);
    player.click(PackMessage::Choose(0));
    player.press("s");
    player.expect("Cages");
    player.click(EditorMessage::Keep(false));
    player.press("Esc");
    player.expect("0 of 1 won");
    assert_eq!(titles(&Player::launch(&shelf, Launch::default())), [None]);
}

#[test]
fn a_booklet_is_built_of_new_puzzles_and_a_pack_s_and_previewed() {
    let mut player = Player::on(WORKED_EXAMPLE);
    player.press("Shift+m");
    (0..4).for_each(|_| player.click(PrintMessage::Fewer(2)));
    player.click(PrintMessage::AddNew);
    for order in [
        OrderMessage::Variant(Kind::Killer.into()),
        OrderMessage::Size("6".parse().unwrap()),
        OrderMessage::Level(Level::Easy),
    ] {
        player.click(PrintMessage::Order(order));
    }
    player.choose("Add a page");
    for message in [
        PrintMessage::AddFromPack(0),
        PrintMessage::AddFromPack(2),
        PrintMessage::Pick(6),
    ] {
        player.click(message);
    }
    player.choose("Done");
    player.click(PrintMessage::More(3));
    player.fill(Field::Title, "Łódź");
    player.wait_for("14 puzzles, with solutions");
    player.press("Tab Tab Tab ] ] ] ]");
    player.expect("Page 5 of 7");
    player.expect("Hard no. 8");
    player.ask(PrintMessage::ToggleRatings);
    player.wait(0);
    assert!(player.sees("Puzzle 14") && !player.sees("Hard no. 8"));
    player.click(Intent::Confirm);
    while player.app.rest().is_zero() {
        player.wait(0);
    }
    let pdf = String::from_utf8_lossy(&player.saved_file().1).into_owned();
    assert_eq!(pdf.matches("/Type /Page\n").count(), 7);
    assert!(pdf.contains("/Title <FEFF014100F30064017A>"));
}

#[test]
fn any_puzzle_exports_as_a_picture_with_its_words() {
    let mut player = editing(
        &MemoryShelf::default(),
        &EVERY_RULE.replacen('{', r#"{"title":"A <&> Ж","author":"Zoë","#, 1),
    );
    player.press("Ctrl+s");
    player.click(ExportMessage::Picture(PictureKind::Svg));
    let svg = String::from_utf8(player.saved_file().1).unwrap();
    assert!(
        [">A &lt;&amp;&gt; Ж</text>", "By Zoë", "thermometer"]
            .iter()
            .all(|it| svg.contains(it)),
        "{svg}"
    );
    player.press("Ctrl+s");
    player.click(ExportMessage::Picture(PictureKind::Png));
    let (name, png) = player.saved_file();
    let reader = png::Decoder::new(&png[..]).read_info().unwrap();
    assert_eq!((name.as_str(), reader.info().width), ("sudoku.png", 1200));
}

#[test]
fn the_builder_names_a_flawed_puzzle_and_keeps_its_booklet_until_the_player_is_back() {
    let mut player = editing(&MemoryShelf::default(), SIX_SOLUTIONS);
    player.press("Ctrl+p");
    player.wait_for("Puzzle 1 has no solution or several");
    player.press("Esc Esc Shift+m");
    player.click(PrintMessage::Fewer(0));
    player.press("Esc Shift+m");
    player.expect("Print 11 puzzles");
}
