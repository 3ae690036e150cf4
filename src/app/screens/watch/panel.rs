//! The cards beside the solver's board: the step, counters, pseudocode, masks and legend.

use sudoku_lab::search::{CellState, Snapshot, Strategy, View};
use sudoku_lab::{Cell, Digit, DigitSet};

use super::board::{tile, toned};
use super::walkthrough::Walkthrough;
use super::{Track, Watch};
use crate::game::Solver;
use crate::input::Action;
use crate::screens::shared;
use crate::session::Notice;
use crate::ui::board::{Tile, numeral};
use crate::ui::{Align, Button, CONTROL, Face, Figure, Rect, Style, Ui};
use crate::wording::{abbreviated, capitalised, grouped};

impl Watch {
    pub(super) fn panel(&self, ui: &mut Ui, mut panel: Rect) {
        let (spacing, compact) = (ui.spacing(), ui.viewport.compact);
        if self.own && self.track.solution().is_some() {
            let accept = Button::new("Accept this solution", Action::Confirm)
                .with_key()
                .active(true);
            ui.button(panel.cut_bottom(CONTROL, spacing), &accept);
        }
        let (snapshot, strategy) = match (&self.track, self.solver) {
            (Track::Search(timeline), Solver::Search(strategy)) => (timeline.snapshot(), strategy),
            (Track::Person(walk), _) => return self.reasoning(ui, panel, walk),
            (Track::Search(_), Solver::Person) => return,
        };
        if !compact {
            self.view_buttons(ui, panel.cut_bottom(CONTROL, 10.0));
            self.legend(ui, panel.cut_bottom(22.0, 10.0), strategy);
        }
        ui.scrolling(panel, |ui, column| {
            ui.section(column, spacing, |ui, column| self.step(ui, column));
            ui.section(column, spacing, |ui, column| {
                counters(ui, column, &snapshot)
            });
            if compact {
                self.view_buttons(ui, column.cut_top(CONTROL, spacing));
                self.legend(ui, column.cut_top(22.0, spacing), strategy);
            }
            let used = column.y - panel.y + ui.scroll();
            ui.section(column, 0.0, |ui, column| {
                let top = column.y;
                if strategy == Strategy::Bitmask {
                    masks(ui, column, &snapshot);
                }
                let room = panel.h - used - 2.0 * ui.padding() - (column.y - top);
                pseudocode(ui, column, room, strategy, &snapshot);
            });
        });
    }

    /// `Step 12 / 3,362`, and what the solver is doing.
    fn status_line(&self, ui: &mut Ui, column: &mut Rect) {
        let (track, theme) = (&self.track, ui.theme);
        let (status, colour) = if track.solution().is_some() {
            ("Solved", theme.good.ink)
        } else if track.is_at_end() {
            ("Finished", theme.bad.ink)
        } else if self.goal.is_some() {
            ("Seeking…", theme.muted)
        } else if self.playing {
            ("Playing", theme.player)
        } else {
            (
                if track.step() == 0 { "Ready" } else { "Paused" },
                theme.muted,
            )
        };
        let mut row = column.cut_top(16.0, 3.0);
        let style = Style::new(Face::Semibold, 12.0, colour).aligned(Align::Right);
        ui.label(row.cut_right(60.0, 0.0), status, style);
        let bound = if track.is_counted() { "" } else { "at least " };
        let counter = format!(
            "Step {} / {bound}{}",
            grouped(track.step()),
            grouped(track.steps_counted())
        );
        ui.label(row, &counter, ui.caption().sized(13.0));
        if let Some(notice) = self.set_aside_notice() {
            ui.paragraph(
                column,
                &notice.spoken(),
                ui.caption().coloured(theme.bad.ink),
                2.0,
            );
        }
    }

    fn step(&self, ui: &mut Ui, column: &mut Rect) {
        self.status_line(ui, column);
        let [sentence, reason] = self.track.sentences();
        let (heading, body) = if ui.viewport.compact {
            (16.0, 13.0)
        } else {
            (19.0, 14.0)
        };
        ui.label(
            column.cut_top(heading + 7.0, 0.0),
            &sentence,
            ui.title().sized(heading),
        );
        // Always two lines, so that the cards below stay still.
        let body = ui.body().sized(body);
        let lines = if ui.viewport.compact || column.w < 520.0 {
            2.0
        } else {
            1.0
        };
        ui.paragraph(
            &mut column.cut_top(lines * body.line_height() - 4.0, 0.0),
            &reason,
            body,
            0.0,
        );
    }

    fn reasoning(&self, ui: &mut Ui, mut panel: Rect, walk: &Walkthrough) {
        if !ui.viewport.compact {
            let card = panel.cut_bottom(76.0, ui.spacing());
            let hardest = walk.made().map(|step| step.rating).max();
            let figures = [
                Figure::new(
                    "Placed",
                    walk.made().map(|step| step.place.len()).sum::<usize>(),
                ),
                Figure::new(
                    "Ruled out",
                    walk.made().map(|step| step.remove.len()).sum::<usize>(),
                ),
                Figure::new(
                    "Hardest step",
                    hardest.map_or("–".to_owned(), |rating| rating.to_string()),
                ),
            ];
            ui.card(card);
            ui.figures(card.pad(ui.padding(), 0.0), &figures);
        }
        ui.scrolling_card(panel, |ui, column| {
            column.cut_top(0.0, 4.0);
            self.status_line(ui, column);
            column.cut_top(0.0, 4.0);
            match (walk.deduction(), walk.sentences()) {
                (Some(step), _) => shared::explanation(ui, column, step),
                (None, [title, text]) => shared::notice(ui, column, &Notice::info(title, text)),
            }
        });
    }

    fn view_buttons(&self, ui: &mut Ui, row: Rect) {
        let view = |label: &'static str, view: View| {
            Button::new(label, Action::View(view)).active(self.view == view)
        };
        let heat_map = Button::new("Heat map", Action::HeatMap).active(self.heat_map);
        ui.button_row(
            row,
            &[
                view("Moves only", View::Moves),
                view("Every try", View::EveryTry),
                heat_map,
            ],
        );
    }

    fn legend(&self, ui: &mut Ui, mut row: Rect, strategy: Strategy) {
        let theme = ui.theme;
        if self.heat_map {
            ui.label(row.cut_left(96.0, 6.0), "Seldom written", ui.caption());
            ui.label(
                row.cut_right(88.0, 6.0),
                "Most written",
                ui.caption().aligned(Align::Right),
            );
            for (index, band) in row.pad(0.0, 3.0).columns(24, 0.0).enumerate() {
                ui.fill(band, 0.0, theme.heat(index as f32 / 23.0));
            }
            return;
        }
        let Some(five) = Digit::new(5) else { return };
        let given = Tile {
            digit: Some(five),
            bold: true,
            ..Tile::blank(theme)
        };
        let singles = strategy == Strategy::Singles;
        // Only the plain strategy tries digits that clash, and only one forces any.
        let entries = [
            ("Given", Some(given)),
            ("Trying", Some(toned(five, theme.trying, theme))),
            (
                if singles { "Guess" } else { "Placed" },
                tile(CellState::Placed(five), theme),
            ),
            (
                "Forced",
                tile(CellState::Forced(five), theme).filter(|_| singles),
            ),
            (
                "Conflict",
                Some(Tile {
                    ring: Some(theme.bad.ink),
                    ink: theme.bad.ink,
                    ..given
                })
                .filter(|_| !singles),
            ),
            ("Backtracked", tile(CellState::Backtracked(five), theme)),
        ];
        let entries: Vec<(&str, Tile)> = entries
            .into_iter()
            .filter_map(|(name, tile)| Some((name, tile?)))
            .collect();
        let (side, style) = if row.w < 400.0 {
            (17.0, ui.caption().sized(11.0))
        } else {
            (22.0, ui.caption())
        };
        let needed: f32 = entries
            .iter()
            .map(|(name, _)| side + 4.0 + ui.width(name, style))
            .sum();
        let spare = (row.w - needed) / entries.len() as f32;
        for (name, tile) in entries {
            let mut entry = row.cut_left(side + 4.0 + ui.width(name, style) + spare, 0.0);
            ui.tile(entry.cut_left(side, 4.0).centred(side, side), &tile);
            ui.label(entry, name, style);
        }
    }
}

fn counters(ui: &mut Ui, column: &mut Rect, snapshot: &Snapshot) {
    let (counters, theme) = (snapshot.counters(), ui.theme);
    let fits = counters.tries
        < if column.w > 440.0 {
            10_000_000
        } else {
            1_000_000
        };
    let number = if fits { grouped } else { abbreviated };
    let figures = [
        Figure::new("Tries", number(counters.tries)),
        Figure::new("Conflicts", number(counters.conflicts)),
        Figure::new("Placed", number(counters.placements)).coloured(Some(theme.good.ink)),
        Figure::new("Backtracks", number(counters.backtracks)).coloured(Some(theme.bad.ink)),
        Figure::new("Depth", snapshot.depth()),
    ];
    let row = column.cut_top(if ui.viewport.compact { 26.0 } else { 38.0 }, 0.0);
    ui.figures(row.centred(row.w, row.h + 8.0), &figures);
}

/// The lines spread out to fill `room`, within reason.
fn pseudocode(ui: &mut Ui, column: &mut Rect, room: f32, strategy: Strategy, snapshot: &Snapshot) {
    let (theme, lines) = (ui.theme, strategy.pseudocode());
    let lit = snapshot.step().map(|step| strategy.line_of(&step));
    let height = (room / lines.len() as f32).clamp(16.0, 26.0).floor();
    let style = Style::new(
        Face::Mono,
        if height < 19.0 { 12.0 } else { 14.0 },
        theme.text,
    );
    for (index, line) in lines.iter().enumerate() {
        let row = column.cut_top(height, 0.0);
        if lit == Some(index) {
            ui.fill(row.pad(-6.0, 0.0), 4.0, theme.trying.fill);
        }
        ui.label(
            row,
            line,
            if lit == Some(index) {
                style.coloured(theme.trying.ink)
            } else {
                style
            },
        );
    }
    column.cut_top((room - height * lines.len() as f32).max(0.0), 0.0);
}

/// The current cell's three masks, and the digits that they leave.
fn masks(ui: &mut Ui, column: &mut Rect, snapshot: &Snapshot) {
    let theme = ui.theme;
    let first_empty = (!snapshot.grid().filled()).first();
    let cell = snapshot.step().and_then(|step| step.cell()).or(first_empty);
    let houses = cell.unwrap_or(Cell::FIRST).houses();
    let used = houses
        .iter()
        .fold(DigitSet::EMPTY, |used, &house| used | snapshot.used(house));
    let masks = houses.map(|house| {
        (
            capitalised(&house.to_string()),
            snapshot.used(house),
            theme.selected,
        )
    });
    let rows = masks
        .into_iter()
        .chain([("Free".to_owned(), !used, theme.good.fill)]);
    for (mut row, (name, digits, fill)) in column.cut_top(42.0, 6.0).grid(2, 2, 4.0).zip(rows) {
        ui.label(
            row.cut_left((row.w * 0.36).min(62.0), 0.0),
            &name,
            ui.caption(),
        );
        row.cut_right(0.0, 6.0);
        for (bit, digit) in row.columns(9, 1.0).zip(Digit::all()) {
            let set = digits.contains(digit);
            ui.fill(bit, 2.0, if set { fill } else { theme.peer });
            let style = Style::new(
                Face::Semibold,
                11.0,
                if set { theme.text } else { theme.muted },
            );
            ui.stamp(
                if set { numeral(digit) } else { "·" },
                bit.centre(),
                style,
                1.0,
            );
        }
    }
}
