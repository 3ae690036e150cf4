//! The four strategies side by side, at the same number of steps a second.

use std::time::Duration;

use sudoku_lab::search::{Search, Step, Strategy, View};

use super::board::{BLEND_BELOW, Givens, Glow, search_board};
use super::pace::{Pace, SLICE};
use super::solver_title;
use super::transport::{delay_control, play_button};
use crate::game::{Delay, Solver};
use crate::input::{Action, Scope};
use crate::screens::{Reply, Screen};
use crate::session::{Budget, Session};
use crate::ui::{Align, Button, CONTROL, Colour, Icon, Rect, Ui};
use crate::wording::{abbreviated, grouped};

const PLACES: [&str; 4] = ["1st", "2nd", "3rd", "4th"];
/// The height of a lane's name.
const HEADING: f32 = 24.0;
/// Past this a bar would not be seen to move at any delay but none.
const SCOUTED_STEPS: u64 = 200_000;

struct Lane {
    strategy: Strategy,
    search: Search,
    /// The same search, run ahead to find how long the chart's bars will get.
    scout: Search,
    glow: Glow,
}

pub struct Race {
    givens: Givens,
    lanes: [Lane; 4],
    playing: bool,
    /// Running with no delay, to get to the result.
    skipping: bool,
    pace: Pace,
}

impl Lane {
    fn steps(&self) -> u64 {
        self.search.counters().steps
    }

    fn wants_scouting(&self) -> bool {
        !self.scout.is_finished() && self.scout.counters().steps < SCOUTED_STEPS
    }

    fn title(&self) -> &'static str {
        solver_title(Solver::Search(self.strategy))
    }
}

impl Race {
    pub fn new(givens: Givens) -> Self {
        let lane = |strategy| Lane {
            strategy,
            search: Search::new(givens.start, strategy),
            scout: Search::new(givens.start, strategy),
            glow: Glow::default(),
        };
        Self {
            givens,
            lanes: Strategy::ALL.map(lane),
            playing: true,
            skipping: false,
            pace: Pace::default(),
        }
    }

    fn is_over(&self) -> bool {
        self.lanes.iter().all(|lane| lane.search.is_finished())
    }

    fn delay(&self, session: &Session) -> Delay {
        if self.skipping {
            Delay::NONE
        } else {
            session.delay()
        }
    }

    /// Returns the most steps that any lane took.
    fn advance(lanes: &mut [Lane], steps: u64) -> u64 {
        lanes
            .iter_mut()
            .map(|lane| lane.search.advance(View::EveryTry, steps))
            .max()
            .unwrap_or(0)
    }

    fn place(&self, lane: &Lane) -> Option<&'static str> {
        let ahead = self
            .lanes
            .iter()
            .filter(|other| other.search.is_finished() && other.steps() < lane.steps());
        lane.search.is_finished().then(|| PLACES[ahead.count()])
    }

    fn verdict(&self) -> String {
        let by_steps = |lane: &&Lane| lane.steps();
        let (Some(best), Some(worst)) = (
            self.lanes.iter().min_by_key(by_steps),
            self.lanes.iter().max_by_key(by_steps),
        ) else {
            return String::new();
        };
        match best.search.snapshot().step() {
            _ if !self.is_over() => "Steps so far".to_owned(),
            Some(Step::NoSolution) => "All four ran out: there is no solution".to_owned(),
            _ => {
                let ratio = worst.steps() as f64 / best.steps() as f64;
                let times = if ratio < 10.0 {
                    format!("{ratio:.1}")
                } else {
                    grouped(ratio.round() as u64)
                };
                format!(
                    "{} took {times} times the steps of {}",
                    worst.title(),
                    best.title()
                )
            }
        }
    }

    fn draw_lane(&self, ui: &mut Ui, rect: Rect, lane: &Lane) {
        let side = rect.w.min(rect.h - HEADING);
        let mut rect = rect.centred(side, side + HEADING);
        let mut heading = rect.cut_top(HEADING - 2.0, 2.0);
        if let Some(place) = self.place(lane) {
            ui.label(
                heading.cut_right(30.0, 0.0),
                place,
                ui.strong()
                    .coloured(ui.theme.good.ink)
                    .aligned(Align::Right),
            );
        }
        ui.label(heading, lane.title(), ui.strong());
        let mut board = search_board(&self.givens, &lane.search.snapshot(), true, ui.theme);
        lane.glow.apply(&mut board, ui.theme);
        ui.board(rect, &board);
    }

    fn draw_chart(&self, ui: &mut Ui, rect: Rect) {
        ui.card(rect);
        let mut inner = rect.inset(ui.padding());
        ui.label(inner.cut_top(20.0, 4.0), &self.verdict(), ui.strong());
        let most = self
            .lanes
            .iter()
            .map(|lane| lane.steps().max(lane.scout.counters().steps))
            .max()
            .unwrap_or(0)
            .max(1);
        for (row, lane) in inner.grid(1, 4, 0.0).zip(&self.lanes) {
            let counters = lane.search.counters();
            let work = match ui.viewport.compact {
                true => abbreviated(counters.steps),
                false => format!(
                    "{} steps, {} backtracks",
                    grouped(counters.steps),
                    grouped(counters.backtracks)
                ),
            };
            let colour = if lane.search.is_finished() {
                ui.theme.good.ink
            } else {
                ui.theme.accent
            };
            chart_row(
                ui,
                row,
                lane.title(),
                (counters.steps as f64 / most as f64) as f32,
                &work,
                colour,
            );
        }
    }
}

/// A name, a bar and a figure.
pub fn chart_row(ui: &mut Ui, mut row: Rect, name: &str, share: f32, figure: &str, colour: Colour) {
    let style = ui.body().sized(if row.w < 500.0 { 13.0 } else { 15.0 });
    let figure_width = if row.w < 700.0 { 60.0 } else { 330.0 };
    ui.label(
        row.cut_left(style.size * 6.2, 6.0),
        name,
        style.coloured(ui.theme.text),
    );
    ui.label(
        row.cut_right(figure_width, 8.0),
        figure,
        style.aligned(Align::Right),
    );
    ui.meter(row.centred(row.w, (row.h * 0.55).min(26.0)), share, colour);
}

impl Screen for Race {
    fn act(&mut self, action: Action, _session: &mut Session) -> Reply {
        match action {
            Action::Pause if self.is_over() => *self = Self::new(self.givens),
            Action::Pause => (self.playing, self.skipping) = (!self.playing, false),
            Action::ToStart => {
                *self = Self {
                    playing: false,
                    ..Self::new(self.givens)
                }
            }
            Action::ToEnd | Action::FinishSoon => (self.playing, self.skipping) = (true, true),
            Action::Next => {
                self.playing = false;
                Self::advance(&mut self.lanes, 1);
            }
            _ => return Reply::NotMine,
        }
        Reply::Done
    }

    fn view(&self, session: &Session, ui: &mut Ui) {
        let (spacing, viewport) = (ui.spacing(), ui.viewport);
        let mut area = ui.frame();
        let sideways = viewport.compact && !viewport.upright;
        let beside = sideways.then(|| {
            let width = area.h.min(area.w - 330.0);
            area = area.centred(area.w, area.h.min(width + 2.0 * HEADING));
            area.cut_left(width, 12.0)
        });
        ui.header(area.cut_top(CONTROL, spacing), "Race", &[]);
        let mut controls = area.cut_bottom(CONTROL, spacing);
        let columns = if viewport.compact { 2 } else { 4 };
        let boards = beside.unwrap_or_else(|| {
            let row = (area.w + spacing) / columns as f32 + HEADING;
            area.cut_top((row * (4 / columns) as f32).min(area.h - 132.0), spacing)
        });
        for (rect, lane) in boards.grid(columns, 4 / columns, spacing).zip(&self.lanes) {
            self.draw_lane(ui, rect, lane);
        }
        self.draw_chart(ui, area);
        let buttons = [
            Button::icon(Icon::ToStart, "To the start", Action::ToStart),
            play_button(self.playing, self.is_over(), viewport.compact),
            Button::icon(Icon::ToEnd, "Skip to the result", Action::ToEnd).active(self.skipping),
        ];
        ui.buttons_left(&mut controls, &buttons);
        delay_control(
            ui,
            controls.cut_right(controls.w.min(320.0), 0.0),
            session.delay(),
        );
    }

    fn narration(&self, _session: &Session) -> String {
        if self.is_over() {
            self.verdict()
        } else {
            "The four strategies are racing.".to_owned()
        }
    }

    fn pass_time(&mut self, time: Duration, session: &mut Session) {
        if self.playing {
            self.pace.pass_time(time, self.delay(session));
        }
        self.lanes
            .iter_mut()
            .for_each(|lane| lane.glow.pass_time(time));
    }

    fn work(&mut self, session: &mut Session, has_time: Budget) {
        let delay = self.delay(session);
        if self.playing {
            self.pace.run(delay, has_time, |steps| {
                Self::advance(&mut self.lanes, steps)
            });
        }
        if self.is_over() {
            (self.playing, self.skipping) = (false, false);
        }
        for lane in &mut self.lanes {
            while lane.wants_scouting() && has_time() {
                lane.scout.advance(View::EveryTry, SLICE);
            }
            if self.playing && !lane.search.is_finished() && delay.time() < BLEND_BELOW {
                lane.glow.absorb(&lane.search.snapshot());
            } else {
                lane.glow.clear();
            }
        }
    }

    fn rest(&self, session: &Session) -> Duration {
        if self.playing {
            self.pace.until_next_step(self.delay(session))
        } else {
            Duration::MAX
        }
    }

    fn scope(&self) -> Scope {
        Scope::Solver
    }
}
