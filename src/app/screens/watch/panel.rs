//! The cards beside the solver's board: the step, counters, pseudocode and masks.

use std::time::Duration;

use sudoku_lab::puzzle::{Cell, DigitSet, House, HouseKind};
use sudoku_lab::search::{Snapshot, Strategy, View};

use super::Watch;
use super::legend::legend;
use super::track::Watched;
use super::walkthrough::Walkthrough;
use crate::input::Action;
use crate::lab::{Caption, Lab, Look};
use crate::screens::shared;
use crate::session::{Notice, Session};
use crate::ui::board::numeral;
use crate::ui::{Button, CONTROL, Face, Figure, Rect, Style, Theme, Ui};
use crate::wording::{abbreviated, decimal, grouped};

/// How long a word about the player's own game stands in for the steps' reasons.
const CAUTION_TIME: Duration = Duration::from_secs(6);

impl Watch {
    pub(super) fn panel(&self, ui: &mut Ui, mut panel: Rect, session: &Session) {
        let (spacing, compact) = (ui.spacing(), ui.viewport.compact);
        if self.own && self.track.solution().is_some() {
            let accept = Button::new(say!("watch-accept-this-solution"), Action::Confirm)
                .with_key()
                .active(true);
            ui.button(panel.cut_bottom(CONTROL, spacing), &accept);
        }
        let lab = match &self.track {
            Watched::Search(lab) => lab,
            Watched::Person(walk) => return self.reasoning(ui, panel, walk),
        };
        let (snapshot, strategy, look) = (lab.snapshot(), lab.strategy(), self.look(session));
        if !compact {
            ui.button_row(panel.cut_bottom(CONTROL, 10.0), &self.view_buttons());
            legend(ui, panel.cut_bottom(22.0, 10.0), strategy, self.heat_map);
        }
        ui.scrolling(panel, |ui, column| {
            ui.section(column, spacing, |ui, column| {
                self.step_card(ui, column, lab, look)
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
                lab.listing(
                    ui,
                    column.cut_top(room.max(16.0 * lab.line_count(look) as f32), 0.0),
                    look,
                    false,
                );
            });
        });
    }

    pub(super) fn caption(&self, theme: &Theme) -> Caption {
        let track = &self.track;
        let status = if track.solution().is_some() {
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
        let counter = say!(
            "watch-counter",
            step = track.step(),
            total = track.steps_counted(),
            counted = track.is_counted()
        );
        let [sentence, reason] = match &self.filming {
            Some(it) => [
                say!("lab-filming", made = it.made, frames = it.frames),
                say!("lab-filming-cancel").to_owned(),
            ],
            None => self.sentences(),
        };
        let caution = self.caution();
        Caption {
            counter,
            status: Some(status),
            sentence,
            warns: caution.is_some(),
            reason: caution.unwrap_or(reason),
        }
    }

    /// The step's sentence and reason, in a fixed height so that the cards below stay still.
    fn step_card(&self, ui: &mut Ui, column: &mut Rect, lab: &Lab, look: Look) {
        let compact = ui.viewport.compact;
        self.caption(ui.theme)
            .draw(ui, column.cut_top(if compact { 72.0 } else { 83.0 }, 0.0));
        // The code has scrolled out of sight, so its running line is repeated here.
        if compact {
            lab.listing(ui, column.cut_top(18.0, -4.0), look, true);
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
                    hardest.map_or("–".to_owned(), decimal),
                ),
            ];
            ui.card(card);
            ui.figures(card.pad(ui.padding(), 0.0), &figures);
        }
        ui.scrolling_card(panel, |ui, column| {
            column.cut_top(0.0, 4.0);
            self.caption(ui.theme)
                .status_line(ui, column.cut_top(16.0, 3.0));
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
        HouseKind::Diagonal => say!("watch-mask-diagonal", kind = house.kind()),
        kind => say!("watch-mask", kind, number = house.number()),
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
