//! What the colours on the solver's board mean.

use sudoku_lab::puzzle::Digit;
use sudoku_lab::search::{CellState, Strategy};

use crate::lab::{tile, toned};
use crate::ui::Theme;
use crate::ui::board::Tile;
use crate::ui::prelude::*;

const SAMPLE: Digit = Digit::new(5).unwrap();

const SIDE: f32 = 18.0;

type Sample = fn(&Theme) -> Option<Tile>;

pub fn legend<'a>(strategy: Strategy, heat_map: bool) -> View<'a> {
    if heat_map {
        return heat_scale();
    }
    let entry = |(name, sample): (&'a str, Sample)| {
        let sample = canvas(move |ui, rect| {
            if let Some(tile) = sample(ui.theme) {
                ui.tile(rect, &tile);
            }
        });
        row![sample.square(SIDE), label(name).size(Type::Fine).muted()].gap(Space::Tight)
    };
    flow(each(entries(strategy).into_iter().map(entry)))
}

/// Only what the strategy can show.
fn entries(strategy: Strategy) -> Vec<(&'static str, Sample)> {
    let given: Sample = |theme| {
        Some(Tile {
            digit: Some(SAMPLE),
            bold: true,
            ..Tile::blank(theme)
        })
    };
    let conflict: Sample = |theme| {
        let ink = theme.bad.ink;
        Some(Tile {
            digit: Some(SAMPLE),
            ring: Some(ink),
            ink,
            ..Tile::blank(theme)
        })
    };
    let trying: Sample = |theme| Some(toned(SAMPLE, theme.trying, theme));
    let placed: Sample = |theme| tile(CellState::Placed(SAMPLE), theme);
    let forced: Sample = |theme| tile(CellState::Forced(SAMPLE), theme);
    let backtracked: Sample = |theme| tile(CellState::Backtracked(SAMPLE), theme);
    let counted: Sample = |theme| {
        Some(Tile {
            count: Some(4),
            ..Tile::blank(theme)
        })
    };

    let mut entries = match strategy {
        _ if strategy.forces() => vec![
            (say!("watch-guess"), placed),
            (say!("watch-forced"), forced),
        ],
        _ => vec![(say!("watch-given"), given), (say!("watch-placed"), placed)],
    };
    entries.push((say!("watch-backtracked"), backtracked));
    entries.extend((strategy != Strategy::Replay).then_some((say!("watch-trying"), trying)));
    entries.extend(match strategy {
        Strategy::Plain | Strategy::Replay => Some((say!("watch-conflict"), conflict)),
        _ if strategy.counts_candidates() => Some((say!("watch-candidates"), counted)),
        _ => None,
    });
    entries
}

fn heat_scale<'a>() -> View<'a> {
    const BANDS: usize = 24;
    let scale = canvas(|ui, rect| {
        for (index, band) in rect.columns(BANDS, 0.0).enumerate() {
            ui.fill(band, 0.0, ui.theme.heat(index as f32 / (BANDS - 1) as f32));
        }
    });
    let end = |name| label(name).size(Type::Fine).muted();
    row![
        end(say!("watch-seldom-written")),
        scale.high(12.0).grow(),
        end(say!("watch-most-written"))
    ]
    .high(SIDE)
}
