//! A board as a screen reader's grid.

use std::sync::Arc;

use sudoku_lab::drawing::{Form, Ink, Shape};
use sudoku_lab::puzzle::{Cell, CellSet, DigitSet, HouseKind, Rule, Rules};
use sudoku_lab::text::Value;

use super::rules::drawing_of;
use super::{Board, Geometry};
use crate::input::Touch;
use crate::ui::{Node, Rect, Role, Theme};
use crate::wording::words;

pub(super) fn grid(board: &Board, geometry: &Geometry, theme: &Theme) -> Node {
    let (bounds, rules) = (geometry.bounds(), drawn_rules(&board.rules));
    let cell = |cell: Cell| {
        let on_it = rules.iter().filter(|it| it.0.contains(cell));
        Node {
            description: on_it.map(|it| &*it.1).collect::<Vec<_>>().join(" "),
            action: Some(Touch::Select(cell).into()),
            on: board.selection.contains(cell),
            ..Node::new(
                Role::GridCell,
                board.spoken(cell, theme),
                geometry.cell(cell),
            )
        }
    };
    let row = |cells: &[Cell]| {
        let Rect { y, h, .. } = geometry.cell(cells[0]);
        Node {
            children: cells.iter().copied().map(cell).collect(),
            ..Node::new(Role::Row, "", Rect { y, h, ..bounds })
        }
    };
    let cells: Vec<Cell> = board.size().cells().iter().collect();
    Node {
        children: cells.chunks(board.size().get()).map(row).collect(),
        ..Node::new(
            Role::Grid,
            board.state.unwrap_or(say!("control-board")),
            bounds,
        )
    }
}

/// Each rule that is drawn on some cells or looks along them, and each region of a jigsaw, in a sentence.
fn drawn_rules(rules: &Arc<Rules>) -> Vec<(CellSet, String)> {
    let regions = rules.houses_of(rules.region_kind());
    let regions = regions
        .filter(|_| rules.region_kind() != HouseKind::Box)
        .map(|house| (house.cells(), words(&house.name())));
    let lit = rules.lit();
    let stated = rules.shown().map(|rule| {
        let is_whole = rule.cells().is_subset(lit);
        let has_label = rule.cells().first().is_some_and(|it| lit.contains(it));
        let name = match rule {
            Rule::Cage(cage) if let Some(sum) = cage.sum.filter(|_| has_label) => match is_whole {
                true => say!("play-cage", sum, cells = cage.cells.len()),
                false => say!("spoken-into-fog", rule = rule.caption()),
            },
            _ if is_whole => words(&rule.caption()),
            _ => say!("spoken-into-fog", rule = rule.name()),
        };
        (
            if is_whole {
                rule.span()
            } else {
                rule.cells() & lit
            },
            name,
        )
    });
    let sentence = |(cells, rule): (CellSet, String)| {
        (
            cells,
            say!("control-rule-on", rule, cells = Value::all(cells)),
        )
    };
    let seen = regions.chain(stated).filter(|it| !it.0.is_empty());
    seen.map(sentence).chain(setters_words(rules)).collect()
}

/// The text of a setter's own drawing, each with the cell that is nearest to it.
fn setters_words(rules: &Arc<Rules>) -> Vec<(CellSet, String)> {
    let (drawing, last) = (drawing_of(rules), rules.size().get() - 1);
    let written = |shape: &Shape| match &shape.form {
        Form::Text { centre, text, .. } if matches!(shape.ink, Ink::Own(_)) => {
            let cell = Cell::at((centre.1 as usize).min(last), (centre.0 as usize).min(last))?;
            Some((
                CellSet::only(cell),
                say!("spoken-drawn", text = text.as_str()),
            ))
        }
        _ => None,
    };
    drawing.shapes().iter().filter_map(written).collect()
}

fn listed(digits: DigitSet) -> String {
    Vec::from_iter(digits.iter().map(|it| it.to_string())).join(" ")
}

impl Board<'_> {
    /// All that is in a cell, in words.
    pub fn spoken(&self, cell: Cell, theme: &Theme) -> String {
        let tile = &self[cell];
        let is_hint = tile.dotted && tile.ink == theme.given_away;
        let mut parts = Vec::from_iter(match tile.digit {
            Some(digit) if is_hint => Some(say!("play-hint", digit)),
            Some(digit) if tile.bold => Some(say!("play-given", digit)),
            Some(digit) if tile.underlined => Some(say!("play-draft", digit)),
            Some(digit) => Some(digit.to_string()),
            None => (!tile.is_written()).then(|| say!("play-empty").to_owned()),
        });
        if tile.shows_notes() {
            parts.extend(
                (!tile.corner.is_empty())
                    .then(|| say!("spoken-corner", digits = listed(tile.corner))),
            );
            parts.extend(
                (!tile.centre.is_empty())
                    .then(|| say!("spoken-centre", digits = listed(tile.centre))),
            );
            let tints = tile
                .tints
                .iter()
                .filter(|it| (tile.corner | tile.centre).contains(it.0));
            parts.extend(tints.map(|(digit, number)| say!("spoken-tint", digit, number)));
        }
        for link in &self.links {
            let [from, to] = link.ends();
            for (own, other) in [(from, to), (to, from)]
                .into_iter()
                .filter(|it| it.0.cells.contains(cell))
            {
                let (digit, there) = (own.digit, Value::all(other.cells));
                parts.push(say!(
                    "spoken-link",
                    strong = link.strong,
                    digit,
                    other = other.digit,
                    there
                ));
            }
        }
        let signs = [
            (!self.rules.lit().contains(cell), say!("spoken-under-fog")),
            (tile.flagged, say!("control-cell-wrong")),
            (tile.struck, say!("control-cell-struck")),
            (tile.dotted && !is_hint, say!("control-cell-dotted")),
        ];
        parts.extend(signs.iter().filter(|it| it.0).map(|it| it.1.to_owned()));
        // A cell's only colour is its fill.
        let is_painted = |&number: &u8| {
            tile.fill == theme.paint(number) || tile.paints.iter().any(|it| it == number)
        };
        let paints = (1..=theme.paints.len() as u8).filter(is_painted);
        parts.extend(paints.map(|number| say!("bench-colour", number)));
        parts.join(", ")
    }
}
