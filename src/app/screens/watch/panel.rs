//! The cards beside the solver's board: the step, counters, pseudocode and masks.

use std::time::Duration;

use sudoku_lab::puzzle::{Cell, DigitSet, House, HouseKind};
use sudoku_lab::search::any::{Line, Snapshot, Strategy, View};

use super::legend::legend;
use super::walkthrough::Walkthrough;
use super::{Track, Watch};
use crate::game::Solver;
use crate::input::Action;
use crate::screens::shared;
use crate::session::Notice;
use crate::ui::board::numeral;
use crate::ui::{Align, Button, CONTROL, Face, Figure, Rect, Style, Ui};
use crate::wording::{abbreviated, grouped, words};

/// How long a word about the player's own game stands in for the steps' reasons.
const CAUTION_TIME: Duration = Duration::from_secs(6);

impl Watch {
    pub(super) fn panel(&self, ui: &mut Ui, mut panel: Rect) {
        let (spacing, compact) = (ui.spacing(), ui.viewport.compact);
        if self.own && self.track.solution().is_some() {
            let accept = Button::new(say!("watch-accept-this-solution"), Action::Confirm)
                .with_key()
                .active(true);
            ui.button(panel.cut_bottom(CONTROL, spacing), &accept);
        }
        let (snapshot, strategy) = match (&self.track, self.solver) {
            (Track::Search(timeline, _), Solver::Search(strategy)) => {
                (timeline.snapshot(), strategy)
            }
            (Track::Person(walk), _) => return self.reasoning(ui, panel, walk),
            (Track::Search(..), Solver::Person) => return,
        };
        if !compact {
            ui.button_row(panel.cut_bottom(CONTROL, 10.0), &self.view_buttons());
            legend(ui, panel.cut_bottom(22.0, 10.0), strategy, self.heat_map);
        }
        ui.scrolling(panel, |ui, column| {
            ui.section(column, spacing, |ui, column| {
                self.step(ui, column, strategy, &snapshot)
            });
            ui.section(column, spacing, |ui, column| {
                counters(ui, column, &snapshot)
            });
            if compact {
                ui.button_row(column.cut_top(CONTROL, spacing), &self.view_buttons());
                legend(ui, column.cut_top(22.0, spacing), strategy, self.heat_map);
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
            (say!("watch-solved"), theme.good.ink)
        } else if track.is_at_end() {
            (say!("watch-finished"), theme.bad.ink)
        } else if self.goal.is_some() {
            (say!("watch-seeking"), theme.muted)
        } else if self.playing {
            (say!("watch-playing"), theme.player)
        } else {
            (
                if track.step() == 0 {
                    say!("watch-ready")
                } else {
                    say!("watch-paused")
                },
                theme.muted,
            )
        };
        let mut row = column.cut_top(16.0, 3.0);
        let style = Style::new(Face::Semibold, 12.0, colour).aligned(Align::Right);
        ui.label(row.cut_right(60.0, 0.0), status, style);
        let counter = say!(
            "watch-counter",
            step = track.step(),
            total = track.steps_counted(),
            counted = track.is_counted()
        );
        ui.label(row, &counter, ui.caption().sized(13.0));
    }

    /// The step's sentence and reason, in a fixed height so that the cards below stay still.
    fn step(&self, ui: &mut Ui, column: &mut Rect, strategy: Strategy, snapshot: &Snapshot) {
        self.status_line(ui, column);
        let ([sentence, mut reason], compact) = (self.sentences(), ui.viewport.compact);
        ui.label(
            column.cut_top(if compact { 21.0 } else { 26.0 }, 0.0),
            &sentence,
            ui.title().sized(if compact { 16.0 } else { 19.0 }),
        );
        let mut body = ui.body().sized(if compact { 12.0 } else { 14.0 });
        if let Some(caution) = self.caution() {
            (reason, body.colour) = (caution, ui.theme.bad.ink);
        }
        ui.paragraph(
            &mut column.cut_top(2.0 * body.line_height() - 2.0, 0.0),
            &reason,
            body,
            0.0,
        );
        // The pseudocode has scrolled out of sight, so its lit line is repeated here.
        if compact {
            let line = snapshot.step().map_or(0, |step| strategy.line_of(&step));
            code_line(
                ui,
                column.cut_top(18.0, -4.0),
                code(&strategy.pseudocode(snapshot.rules())[line]).trim(),
                true,
            );
        }
    }

    /// What watching means for the player's own game.
    fn caution(&self) -> Option<String> {
        let cost = match self.noted {
            _ if !self.costs_record => say!("watch-your-own-game-untouched"),
            false => say!("watch-watching-costs-your-best"),
            true => say!("watch-now-you-have-watched"),
        };
        let text = match self.set_aside {
            0 if self.costs_record => cost.to_owned(),
            0 => return None,
            wrong => say!("watch-set-aside", wrong, cost),
        };
        (self.age < CAUTION_TIME && (self.playing || !self.noted || self.track.is_at_end()))
            .then_some(text)
    }

    fn reasoning(&self, ui: &mut Ui, mut panel: Rect, walk: &Walkthrough) {
        if !ui.viewport.compact {
            let card = panel.cut_bottom(76.0, ui.spacing());
            let hardest = walk.made().map(|step| step.rating).max();
            let figures = [
                Figure::new(
                    say!("watch-placed"),
                    walk.made().map(|step| step.place.len()).sum::<usize>(),
                ),
                Figure::new(
                    say!("watch-ruled-out"),
                    walk.made().map(|step| step.remove.len()).sum::<usize>(),
                ),
                Figure::new(
                    say!("watch-hardest-step"),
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
            match (
                walk.deduction().filter(|_| self.goal.is_none()),
                self.sentences(),
            ) {
                (Some(step), _) => shared::explanation(ui, column, step),
                (None, [title, text]) => shared::notice(ui, column, &Notice::info(title, text)),
            }
        });
    }

    pub(super) fn view_buttons(&self) -> [Button; 3] {
        let view = |label: &'static str, view: View| {
            Button::new(label, Action::View(view)).active(self.view == view)
        };
        let heat_map = Button::new(say!("watch-heat-map"), Action::HeatMap).active(self.heat_map);
        [
            view(say!("watch-moves-only"), View::Moves),
            view(say!("watch-every-try"), View::EveryTry),
            heat_map,
        ]
    }
}

fn counters(ui: &mut Ui, column: &mut Rect, snapshot: &Snapshot) {
    let (counters, theme) = (snapshot.counters(), ui.theme);
    let number =
        if counters.tries < 10_000_000_000 && (column.w > 400.0 || counters.tries < 10_000_000) {
            grouped
        } else {
            abbreviated
        };
    let figures = [
        Figure::new(say!("watch-tries"), number(counters.tries)),
        Figure::new(say!("watch-conflicts"), number(counters.conflicts)),
        Figure::new(say!("watch-placed"), number(counters.placements))
            .coloured(Some(theme.good.ink)),
        Figure::new(say!("watch-backtracks"), number(counters.backtracks))
            .coloured(Some(theme.bad.ink)),
        Figure::new(say!("watch-depth"), snapshot.depth()),
    ];
    let row = column.cut_top(if ui.viewport.compact { 26.0 } else { 38.0 }, 0.0);
    ui.figures(row.centred(row.w, row.h + 8.0), &figures);
}

/// The lines spread out to fill `room`, within reason.
fn pseudocode(ui: &mut Ui, column: &mut Rect, room: f32, strategy: Strategy, snapshot: &Snapshot) {
    let lines = strategy.pseudocode(snapshot.rules());
    let lit = snapshot.step().map(|step| strategy.line_of(&step));
    let height = (room / lines.len() as f32).clamp(16.0, 26.0).floor();
    for (index, line) in lines.iter().enumerate() {
        code_line(
            ui,
            column.cut_top(height, 0.0),
            &code(line),
            lit == Some(index),
        );
    }
    column.cut_top((room - height * lines.len() as f32).max(0.0), 0.0);
}

fn code(line: &Line) -> String {
    "  ".repeat(line.indent) + &words(&line.text)
}

fn code_line(ui: &mut Ui, row: Rect, line: &str, lit: bool) {
    let theme = ui.theme;
    if lit {
        ui.fill(row.pad(-6.0, 0.0), 4.0, theme.trying.fill);
    }
    let size = if row.h < 19.0 { 12.0 } else { 14.0 };
    ui.label(
        row,
        line,
        Style::new(
            Face::Mono,
            size,
            if lit { theme.trying.ink } else { theme.text },
        ),
    );
}

/// The masks of the current cell's houses, and the digits that they leave.
fn masks(ui: &mut Ui, column: &mut Rect, snapshot: &Snapshot) {
    let theme = ui.theme;
    let first_empty = snapshot.grid().blanks().first();
    let cell = snapshot.step().and_then(|step| step.cell()).or(first_empty);
    let (houses, all) = (
        snapshot.rules().houses_at(cell.unwrap_or(Cell::FIRST)),
        snapshot.rules().size().digits(),
    );
    let used = (houses.iter()).fold(DigitSet::EMPTY, |used, &house| used | snapshot.used(house));
    let name = |house: House| match house.kind() {
        HouseKind::Diagonal => say!("watch-mask", house = house.kind()),
        _ => say!("watch-mask", house),
    };
    let masks = houses
        .iter()
        .map(|&house| (name(house), snapshot.used(house), theme.selected));
    let masks = masks.chain([(say!("watch-free").to_owned(), all - used, theme.good.fill)]);
    // Room for the cell with the most houses, so that the code below stays still.
    let most = snapshot
        .rules()
        .size()
        .cells()
        .iter()
        .map(|it| snapshot.rules().houses_at(it).len())
        .max();
    let across = if all.len() > 9 { 1 } else { 2 };
    let rows = (most.unwrap_or(0) + 1).div_ceil(across);
    for (mut row, (name, digits, fill)) in column
        .cut_top(23.0 * rows as f32 - 4.0, 6.0)
        .grid(across, rows, 4.0)
        .zip(masks)
    {
        ui.label(
            row.cut_left((row.w * 0.36).min(62.0), 0.0),
            &name,
            ui.caption(),
        );
        row.cut_right(0.0, 6.0);
        for (bit, digit) in row.columns(all.len(), 1.0).zip(all) {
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
