//! What the colours on the solver's board mean.

use sudoku_lab::puzzle::Digit;
use sudoku_lab::search::{CellState, Strategy};

use crate::lab::{tile, toned};
use crate::ui::board::Tile;
use crate::ui::{Align, Rect, Theme, Ui};

const SAMPLE: Digit = Digit::new(5).unwrap();

pub fn legend(ui: &mut Ui, mut row: Rect, strategy: Strategy, heat_map: bool) {
    if heat_map {
        return heat_scale(ui, row);
    }
    let entries = entries(strategy, ui.theme);
    let (side, style) = if row.w < 460.0 {
        (15.0, ui.caption().sized(10.0))
    } else {
        (22.0, ui.caption())
    };
    let needed = |ui: &Ui, name: &str| side + 4.0 + ui.width(name, style);
    let spare = (row.w
        - entries
            .iter()
            .map(|(name, _)| needed(ui, name))
            .sum::<f32>())
        / entries.len() as f32;
    for (name, tile) in entries {
        let mut entry = row.cut_left(needed(ui, name) + spare, 0.0);
        let sample = entry.cut_left(side, 4.0).centred(side, side);
        match tile {
            Some(tile) => ui.tile(sample, &tile),
            None => ui.badge(sample.centre(), side * 3.0, "2".to_owned()),
        }
        ui.label(entry, name, style);
    }
}

/// Only what the strategy can show. The entry with no tile is the badge that counts candidates.
fn entries(strategy: Strategy, theme: &Theme) -> Vec<(&'static str, Option<Tile>)> {
    let given = Tile {
        digit: Some(SAMPLE),
        bold: true,
        ..Tile::blank(theme)
    };
    let conflict = Tile {
        ring: Some(theme.bad.ink),
        ink: theme.bad.ink,
        ..given
    };
    let trying = (
        say!("watch-trying"),
        Some(toned(SAMPLE, theme.trying, theme)),
    );
    let placed = tile(CellState::Placed(SAMPLE), theme);
    let backtracked = (
        say!("watch-backtracked"),
        tile(CellState::Backtracked(SAMPLE), theme),
    );
    let given = (say!("watch-given"), Some(given));
    match strategy {
        Strategy::Plain => vec![
            given,
            trying,
            (say!("watch-placed"), placed),
            (say!("watch-conflict"), Some(conflict)),
            backtracked,
        ],
        Strategy::Fewest => vec![
            given,
            trying,
            (say!("watch-placed"), placed),
            backtracked,
            (say!("watch-candidates"), None),
        ],
        Strategy::Singles => {
            let forced = (say!("watch-forced"), tile(CellState::Forced(SAMPLE), theme));
            vec![
                trying,
                (say!("watch-guess"), placed),
                forced,
                backtracked,
                (say!("watch-candidates"), None),
            ]
        }
        _ => vec![given, trying, (say!("watch-placed"), placed), backtracked],
    }
}

fn heat_scale(ui: &mut Ui, mut row: Rect) {
    const BANDS: usize = 24;
    ui.label(
        row.cut_left(96.0, 6.0),
        say!("watch-seldom-written"),
        ui.caption(),
    );
    ui.label(
        row.cut_right(88.0, 6.0),
        say!("watch-most-written"),
        ui.caption().aligned(Align::Right),
    );
    for (index, band) in row.pad(0.0, 3.0).columns(BANDS, 0.0).enumerate() {
        ui.fill(band, 0.0, ui.theme.heat(index as f32 / (BANDS - 1) as f32));
    }
}
