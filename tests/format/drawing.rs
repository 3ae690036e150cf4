//! The shapes of a board, and the pages that they are printed on.

use sudoku_lab::drawing::{Drawing, Form, Ink, Layer};
use sudoku_lab::format::{BookletOptions, BookletPuzzle, PerPage};
use sudoku_lab::puzzle::{self, Rules, Size};

use crate::booklet::printed;
use crate::fpuzzles::EVERY_RULE;
use crate::{PUZZLE, only_entry};

fn drawing(json: &str) -> Drawing {
    Drawing::new(only_entry(json).puzzle.rules())
}

fn texts(drawing: &Drawing, layer: Layer) -> Vec<&str> {
    let texts = drawing.layer(layer).filter_map(|shape| match &shape.form {
        Form::Text { text, .. } => Some(text.as_str()),
        _ => None,
    });
    texts.collect()
}

#[test]
fn a_plain_board_has_walls_round_its_boxes() {
    for (side, walls) in [(4, 6), (6, 7), (7, 4), (9, 8), (12, 9), (16, 10)] {
        let drawing = Drawing::new(&Rules::plain(Size::new(side).unwrap()));
        let count = |ink| drawing.shapes().iter().filter(|it| it.ink == ink).count();
        assert_eq!(
            [count(Ink::Wall), count(Ink::CellEdge)],
            [walls, 2 * side + 2]
        );
    }
}

#[test]
fn every_rule_on_the_board_is_drawn_in_its_own_ink() {
    use Ink::*;
    let drawing = drawing(EVERY_RULE);
    for ink in [
        Tint(0),
        Tint(1),
        Window,
        Diagonal,
        Cage,
        Thermometer,
        Arrow,
        Hue(puzzle::Hue::Purple),
        Hue(puzzle::Hue::Green),
        Parity,
    ] {
        assert!(
            drawing.shapes().iter().any(|shape| shape.ink == ink),
            "{ink:?}"
        );
    }
    assert!(drawing.shapes().is_sorted_by_key(|shape| shape.layer));
    assert_eq!(texts(&drawing, Layer::Candidates), ["3", "4"]);
    assert!(texts(&drawing, Layer::Marks).ends_with(&["4", "3", "2", "V"]));
}

#[test]
fn a_cage_in_pieces_is_bridged_or_lettered() {
    let cage = |cells| {
        drawing(&format!(
            r#"{{"size":4,"killercage":[{{"cells":{cells},"value":"5"}}]}}"#
        ))
    };
    let touching = cage(r#"["R1C2","R2C1"]"#);
    assert_eq!(texts(&touching, Layer::Marks), ["5"]);
    assert!(
        touching
            .layer(Layer::Marks)
            .any(|it| matches!(it.form, Form::Path { .. }))
    );
    assert_eq!(
        texts(&cage(r#"["R1C1","R3C3"]"#), Layer::Marks),
        ["5a", "a"]
    );
}

#[test]
fn every_rule_in_force_is_stated_under_its_puzzle() {
    let entries = [EVERY_RULE, PUZZLE].map(only_entry);
    for per_page in PerPage::ALL {
        let mut options = BookletOptions::default();
        options.per_page = per_page;
        let shown = printed(&entries.clone().map(BookletPuzzle::new), &options).join(" ");
        for statement in entries.iter().flat_map(|it| it.puzzle.rules().statements()) {
            assert!(
                shown.contains(&statement.to_string()),
                "{statement} at {per_page:?}"
            );
        }
        assert!(shown.contains("The setter's words: B. C") && !shown.contains("Fill each row"));
    }
}

#[test]
fn a_dot_has_the_colour_that_its_rule_names() {
    for (rule, ink) in [("difference", Ink::White), ("ratio", Ink::Black)] {
        let drawing = drawing(&format!(
            r#"{{"size":4,"{rule}":[{{"cells":["R1C1","R1C2"]}}]}}"#
        ));
        let inks: Vec<_> = drawing.layer(Layer::Marks).map(|it| it.ink).collect();
        assert_eq!(inks, [ink, Ink::Mark]);
    }
}
