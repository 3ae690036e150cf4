//! Other sizes and rules, through the whole game.

use sudoku_lab::generate::{Kind as RuleKind, Variant};
use sudoku_lab::levels::packs;
use sudoku_lab::logic::Level;
use sudoku_lab::puzzle::{HouseKind, Size};

use crate::game::{Checking, Kind, Outcome, ThemeName};
use crate::input::*;
use crate::session::{Effect, Launch, Notice};
use crate::testing::{
    EVERY_RULE, KILLER, MemoryShelf, Player, WORKED_EXAMPLE, cell, digit, puzzle, sixteen,
};
use crate::ui::{Colour, Fonts, Rect, Shape, Theme, point};

#[test]
fn every_kind_is_chosen_dealt_and_won_by_hints() {
    let shelf = MemoryShelf::default();
    let mut player = Player::on_shelf(&shelf, WORKED_EXAMPLE);
    for &rule in RuleKind::ALL {
        let variant = Variant::from(rule);
        let kind = Kind::new(variant.sizes().next().unwrap(), variant);
        player.ask(Page::NewGame);
        player.click(OrderMessage::Variant(variant));
        player.click(OrderMessage::Size(kind.size));
        player.click(OrderMessage::Level(Level::Easy));
        player.click(Intent::Confirm);
        player.settle();
        assert_eq!(Kind::of(player.round().rules()), kind);
        player.expect(&kind.title());
        while !player.round().is_over() {
            player.press("e");
        }
        let summary = player
            .app
            .session()
            .library
            .statistics()
            .summary(kind, Level::Easy);
        assert_eq!((summary.played, summary.won), (1, 1));
    }
    let mut player = Player::launch(&shelf, Launch::default());
    player.settle();
    let last = RuleKind::ALL.last().map(|&it| it.into());
    assert_eq!(Kind::of(player.round().rules()).variant, last);
    player.ask(Page::NewGame);
    player.click(OrderMessage::Variant(Variant::CLASSIC));
    player.click(OrderMessage::Level(Level::Easy));
    player.click(Intent::Confirm);
    assert!(player.round().puzzle().classic().is_some());
}

#[test]
fn rules_can_be_mixed() {
    let mut player = Player::on(WORKED_EXAMPLE);
    player.ask(Page::NewGame);
    player.click(OrderMessage::ToggleMixing);
    for rule in [RuleKind::Killer, RuleKind::Diagonal] {
        player.click(OrderMessage::Variant(rule.into()));
    }
    player.click(OrderMessage::Level(Level::Easy));
    player.click(Intent::Confirm);
    player.settle();
    assert_eq!(
        Kind::of(player.round().rules()).to_string(),
        "9 diagonal,killer"
    );
}

#[test]
fn a_long_deal_shows_a_dialog_and_can_be_cancelled() {
    let mut player = Player::on(WORKED_EXAMPLE);
    player.slices = 1;
    player
        .app
        .session
        .deal(Kind::new(Size::MAX, Variant::CLASSIC), Level::Master);
    player.press("4");
    player.wait(400);
    player.expect("Making a puzzle…");
    player.click(Intent::Confirm);
    player.wait(0);
    assert!(player.app.depth() == 0 && !player.round().has_progress());
    assert_eq!(player.round().grid().to_string(), WORKED_EXAMPLE);
}

#[test]
fn a_broken_rule_is_named_and_notes_follow_the_rules() {
    let mut player = Player::on(KILLER);
    player.app.session.prefs.settings.checking = Checking::Clashes;
    player.expect("Cage of 3 in 2 cells It can only be 1+2.");
    player.press("f");
    let notes =
        |player: &Player, row, column| player.round().square(cell(row, column)).corner.to_string();
    assert_eq!([notes(&player, 1, 1), notes(&player, 2, 1)], ["12", "1234"]);
    player.enter(cell(3, 1), digit(2));
    assert_eq!(notes(&player, 2, 1), "3");
    player.enter(cell(2, 1), digit(4));
    player.expect("The cage comes to more than 5.");
    player.press("5");
    player.expect("Use 1 to 4.");
    player.press("w");
    player.expect("The digits in a cage differ");
}

#[test]
fn selected_cells_are_added_up() {
    let mut player = Player::on(WORKED_EXAMPLE);
    player.press("Shift+Right Shift+Right Shift+Right Shift+Right");
    player.expect("Sum: 5 That leaves out 3 empty cells.");
    let mut player = Player::on(KILLER);
    player.press("Shift+Right Shift+Right Shift+Down");
    player.expect("Sum: 7 That is all 4 selected cells.");
}

#[test]
fn every_strategy_solves_a_variant_and_a_conflict_names_its_rule() {
    for strategy in 1..=5 {
        let mut player = Player::on(KILLER);
        player.press(&format!("Space {strategy} End"));
        player.wait_for("Accept this solution");
        player.press("Enter");
        assert_eq!(player.round().grid().to_string(), "1234341221434321");
    }
    let mut player =
        Player::on(r#"{"size":4,"killercage":[{"cells":["R1C1","R1C2"],"value":"7"}]}"#);
    player.press("Enter Space t Right Right");
    assert!(
        player
            .app
            .narration()
            .ends_with("The cage could not reach 7.")
    );
    player.press("r End");
    player.wait_for("times the steps");
}

#[test]
fn a_variant_survives_a_relaunch_a_copy_and_a_link() {
    let shelf = MemoryShelf::default();
    let mut player = Player::on_shelf(&shelf, EVERY_RULE);
    player.press("Enter 1 Right Ctrl+2 v 3 Ctrl+c");
    player.ask(Intent::CopyLink);
    player.wait(0);
    let [
        ..,
        Effect::Copy(copy),
        Effect::CopyLink { fragment: link, .. },
    ] = &player.effects[..]
    else {
        panic!()
    };
    assert_eq!(
        Player::launch(&shelf, Launch::default()).round(),
        player.round()
    );
    assert_eq!(
        Player::on(copy).round().to_entry(),
        player.round().to_entry()
    );
    for by_pasting in [false, true] {
        let mut friend = Player::on(WORKED_EXAMPLE);
        match by_pasting {
            true => friend.paste(&format!("https://example.org/{link}")),
            false => friend.follow(link),
        }
        assert_eq!(*friend.round().puzzle(), puzzle(EVERY_RULE));
    }
}

#[test]
fn a_rule_that_the_game_lacks_is_named_and_one_in_words_is_suspected() {
    let mut player = Player::on(WORKED_EXAMPLE);
    player.paste(r#"{"size":4,"antiking":true,"snake":[{"lines":[["R1C1","R2C2"]]}]}"#);
    player.expect("snake");
    assert!(player.round().playable.is_unchecked());
    player.paste(r#"{"size":4,"odd":[{"cell":"R1C1"}],"ruleset":"Blue lines alternate."}"#);
    player.expect("several solutions");
    player.expect("words");
}

#[test]
fn a_large_board_takes_letters_and_on_a_phone_is_magnified_and_dragged() {
    let mut player = Player::on(&sixteen());
    player.press("Shift+e Shift+g");
    let first = player.round().givens().blanks().first().unwrap();
    assert_eq!(player.round().square(first).corner.to_string(), "EG");

    player.resize(360.0, 640.0);
    player.click(Command::Zoom);
    let board = |player: &Player| player.app.scene().board.unwrap();
    assert!(board(&player).geometry.unit() >= 39.0);
    let (from, before) = (board(&player).window.centre(), player.place_of(cell(8, 8)));
    let (to, said) = (from - point(100.0, 60.0), player.app.narration());
    player.frame(
        0,
        vec![
            Event::Press {
                at: from,
                extend: false,
            },
            Event::Move(to),
            Event::Release(to),
        ],
    );
    assert!(
        player
            .place_of(cell(8, 8))
            .distance(before - point(100.0, 60.0))
            < 2.0
    );
    assert_eq!(player.app.narration(), said);

    player.press("Up Left");
    let cursor = board(&player).cursor.unwrap();
    assert!(board(&player).window.contains(player.place_of(cursor)));
    player.frame(
        0,
        vec![Event::Pinch {
            at: from,
            factor: 0.1,
            shift: point(0.0, 0.0),
        }],
    );
    assert!(board(&player).geometry.unit() < 20.0);
    player.finish();
    assert_eq!(player.round().outcome(), Some(Outcome::Won));
}

/// On the first puzzle of a kind's starter pack.
fn on_starter(kind: RuleKind) -> Player {
    let pack = packs().into_iter().find(|it| it.variant == kind.into());
    Player::on(pack.unwrap().puzzles[0].line)
}

#[test]
fn a_wait_does_not_repeat_an_earlier_message() {
    let mut player = Player::on(WORKED_EXAMPLE);
    player.frame(0, vec![Event::Report(Notice::info("Old news", ""))]);
    player.resize(360.0, 640.0);
    player.slices = 1;
    (player.app.session).deal(Kind::new(Size::MAX, Variant::CLASSIC), Level::Master);
    player.wait(400);
    player.expect("Making a puzzle…");
    assert!(!player.sees("Old news"));
}

#[test]
fn on_a_phone_a_cage_s_combinations_are_one_tap_away() {
    let cage = r#"{"cells":["R1C1","R1C2","R1C3","R1C4"],"value":"20"}"#;
    let mut player = Player::on(&format!(r#"{{"size":9,"killercage":[{cage}]}}"#));
    player.press("Enter");
    player.resize(360.0, 640.0);
    assert!(player.sees("Cage of 20") && !player.sees("3+4+6+7"));
    player.click(Command::ReadAll);
    player.expect("3+4+6+7");
    player.press("Esc");
    assert!(player.offers(PlayMessage::Move(Move::Erase)));
}

#[test]
fn a_jigsaw_s_regions_are_numbered_while_a_hint_may_name_them() {
    let mut player = on_starter(RuleKind::Jigsaw);
    let numbers = |player: &Player| -> Vec<(String, usize)> {
        let (scene, rules) = (player.app.scene(), player.round().rules());
        let ink = Theme::named(player.app.session().prefs.settings.theme).on_accent;
        let number = |shape: &Shape| match shape {
            Shape::Text {
                text,
                origin,
                colour,
                ..
            } if *colour == ink => {
                let cell = scene.board?.geometry.cell_at(*origin)?;
                let mut regions = rules.houses_of(HouseKind::Region);
                let region = regions.find(|it| it.cells().contains(cell))?;
                Some((text.to_string(), region.number()))
            }
            _ => None,
        };
        scene.shapes.iter().filter_map(number).collect()
    };
    assert_eq!(numbers(&player), []);
    let expected: Vec<_> = (1..=9).map(|number| (number.to_string(), number)).collect();
    for _stage in ["where", "why"] {
        player.press("e");
        assert_eq!(numbers(&player), expected);
    }
}

#[test]
fn a_killer_s_notes_are_nearly_as_large_as_a_classic_s_on_a_phone() {
    let mut player = on_starter(RuleKind::Killer);
    player.app.resize(point(720.0, 1280.0), 2.0);
    player.press("f");
    let (scene, ink) = (player.app.scene(), Theme::named(ThemeName::Light).muted);
    let board = scene.board.unwrap().window;
    let size = |shape: &Shape| match *shape {
        Shape::Text {
            origin,
            size,
            colour,
            ..
        } if colour == ink && board.contains(origin) => Some(size),
        _ => None,
    };
    let sizes: Vec<f32> = scene.shapes.iter().filter_map(size).collect();
    assert!(sizes.iter().all(|&size| size >= 9.0), "{sizes:?}");
    assert!(sizes.iter().filter(|&&size| size >= 10.0).count() * 2 > sizes.len());
}

#[test]
fn thin_lines_fade_behind_notes() {
    // The theme's own test holds notes legible on these two.
    let theme = Theme::named(ThemeName::Dark);
    let is_faint = |colour: &Colour| [theme.paints[8], theme.selected].contains(colour);
    for kind in [RuleKind::Arrow, RuleKind::Diagonal] {
        let mut player = on_starter(kind);
        player.app.session.prefs.choose_theme(Some(ThemeName::Dark));
        let inks_in_blanks = |player: &Player| -> Vec<Colour> {
            let (scene, blanks) = (player.app.scene(), player.round().grid().blanks());
            let ink = |shape: &Shape| match *shape {
                Shape::Line {
                    from, to, colour, ..
                } => {
                    let cell = scene.board?.geometry.cell_at(from.midpoint(to))?;
                    blanks.contains(cell).then_some(colour)
                }
                _ => None,
            };
            scene.shapes.iter().filter_map(ink).collect()
        };
        player.wait(0);
        assert!(!inks_in_blanks(&player).iter().any(is_faint));
        player.press("f");
        let inks = inks_in_blanks(&player);
        assert!(!inks.is_empty() && inks.iter().all(is_faint), "{kind:?}");
    }
}

#[test]
fn notes_keep_clear_of_dots() {
    let mut player = on_starter(RuleKind::Kropki);
    player.press("f");
    let (scene, fonts) = (player.app.scene(), player.app.fonts());
    let board = scene.board.unwrap().window;
    let ring = |shape: &Shape| match *shape {
        Shape::Outline { rect, .. } if rect.w < 30.0 && board.contains(rect.centre()) => Some(rect),
        _ => None,
    };
    let dots: Vec<Rect> = scene.shapes.iter().filter_map(ring).collect();
    assert!(dots.len() > 10);
    for shape in &scene.shapes {
        if let Shape::Text {
            text,
            origin,
            face,
            size,
            ..
        } = shape
        {
            let (width, height) = (fonts.width(text, *face, *size), size * Fonts::CAP_HEIGHT);
            let figure = Rect::new(origin.x, origin.y - height, width, height).inset(-1.0);
            assert!(
                dots.iter().all(|dot| dot.overlap(figure).is_none()),
                "{text} at {origin}"
            );
        }
    }
}
