//! The strategies side by side, at the same number of steps a second.

use std::time::Duration;

use sudoku_lab::format::Entry;
use sudoku_lab::puzzle::Puzzle;
use sudoku_lab::search::{Step, Strategy, Timeline, View};

use super::END;
use super::pace::{Pace, SLICE};
use super::transport::delay_control;
use crate::game::{Delay, Link, Moment, Solver};
use crate::input::{Action, Page, Scope, Slider};
use crate::lab::{BLEND_BELOW, Givens, Glow, search_board, show_heat};
use crate::screens::shared::play_button;
use crate::screens::shared::{chart_row, solver_title};
use crate::screens::{Reply, Route, Screen};
use crate::session::{Budget, Session};
use crate::ui::{Align, Button, CONTROL, Icon, Rect, Ui};
use crate::wording::{abbreviated, decimal, grouped};

/// The height of a lane's name.
const HEADING: f32 = 24.0;
/// Past this a bar would not be seen to move at any delay but none.
const SCOUTED_STEPS: u64 = 200_000;

struct Lane {
    strategy: Strategy,
    search: Timeline,
    glow: Glow,
}

pub struct Race {
    givens: Givens,
    lanes: Vec<Lane>,
    /// The steps that every lane can take between two looks at the clock.
    slice: u64,
    playing: bool,
    /// A step to get to with no delay.
    goal: Option<u64>,
    heat_map: bool,
    pace: Pace,
}

impl Lane {
    fn steps(&self) -> u64 {
        self.search.snapshot().counters().steps
    }

    fn is_finished(&self) -> bool {
        self.search.is_counted() && self.steps() == self.search.counted().steps
    }

    /// Counting ahead tells how long the chart's bars will get and, in a rush, how fast to go.
    fn wants_counting(&self, rushing: bool) -> bool {
        !self.search.is_counted() && (rushing || self.search.counted().steps < SCOUTED_STEPS)
    }

    fn title(&self) -> &'static str {
        solver_title(Solver::Search(self.strategy))
    }
}

impl Race {
    pub fn new(givens: Givens) -> Self {
        let strategies = Strategy::ALL
            .iter()
            .filter(|it| it.suits(givens.start.rules()));
        let lane = |&strategy| Lane {
            strategy,
            search: Timeline::of(&givens.start, strategy),
            glow: Glow::default(),
        };
        Self {
            lanes: strategies.clone().map(lane).collect(),
            slice: strategies
                .map(|it| it.steps_per_slice(givens.start.rules()))
                .fold(SLICE, u64::min),
            givens,
            playing: true,
            goal: None,
            heat_map: false,
            pace: Pace::default(),
        }
    }

    /// Paused at `moment`.
    pub fn at(puzzle: &Puzzle, moment: Moment) -> Self {
        Self {
            goal: Some(moment.step),
            playing: false,
            heat_map: moment.heat_map,
            ..Self::new(Givens::of(puzzle))
        }
    }

    /// Where it is going, while it is on its way.
    fn seeking(&self) -> Option<String> {
        Some(match self.goal? {
            END => say!("watch-going-to-the-end").to_owned(),
            step => say!("watch-going-to-step", step),
        })
    }

    /// The step that the lanes which have not finished are on.
    fn step(&self) -> u64 {
        self.lanes.iter().map(Lane::steps).max().unwrap_or(0)
    }

    fn steps_counted(&self) -> u64 {
        let counts = self.lanes.iter().map(|lane| lane.search.counted().steps);
        counts.max().unwrap_or(0)
    }

    fn restart(&mut self, playing: bool) {
        *self = Self {
            playing,
            heat_map: self.heat_map,
            ..Self::new(self.givens.clone())
        };
    }

    fn is_over(&self) -> bool {
        self.lanes.iter().all(|lane| lane.is_finished())
    }

    fn delay(&self, session: &Session) -> Delay {
        let rushed = self.pace.rushed_delay(self.steps_counted() - self.step());
        rushed.unwrap_or(session.delay())
    }

    /// Returns the most steps that any lane took.
    fn advance(lanes: &mut [Lane], steps: u64) -> u64 {
        lanes
            .iter_mut()
            .map(|lane| lane.search.advance(View::EveryTry, steps))
            .max()
            .unwrap_or(0)
    }

    fn place(&self, lane: &Lane) -> Option<String> {
        let ahead = self
            .lanes
            .iter()
            .filter(|other| other.is_finished() && other.steps() < lane.steps());
        lane.is_finished()
            .then(|| say!("race-place", place = ahead.count() + 1))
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
            _ if !self.is_over() => {
                (self.seeking()).unwrap_or_else(|| say!("watch-steps-so-far").to_owned())
            }
            Some(Step::NoSolution) => say!("race-all-ran-out").to_owned(),
            _ if worst.steps() == best.steps() => {
                say!("watch-tie", steps = best.steps())
            }
            _ if worst.steps() < 2 * best.steps() => {
                say!(
                    "watch-close-race",
                    more = worst.steps() - best.steps(),
                    worst = worst.title(),
                    best = best.title()
                )
            }
            _ => {
                let ratio = worst.steps() as f64 / best.steps() as f64;
                let times = if ratio < 10.0 {
                    decimal((ratio * 10.0).round() / 10.0)
                } else {
                    grouped(ratio.round() as u64)
                };
                say!(
                    "watch-took-times-steps",
                    worst = worst.title(),
                    times,
                    best = best.title()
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
                heading.cut_right(ui.width(&place, ui.strong()) + 1.0, 2.0),
                &place,
                ui.strong()
                    .coloured(ui.theme.good.ink)
                    .aligned(Align::Right),
            );
        }
        let size = if side < 130.0 { 12.0 } else { ui.strong().size };
        ui.label(heading, lane.title(), ui.strong().sized(size));
        let snapshot = lane.search.snapshot();
        let mut board = search_board(&self.givens, &snapshot, true, ui.theme);
        lane.glow.apply(&mut board, ui.theme);
        if self.heat_map {
            show_heat(&mut board, &snapshot, ui.theme);
        }
        ui.board(rect, &board);
    }

    fn draw_chart(&self, ui: &mut Ui, rect: Rect) {
        ui.card(rect);
        let mut inner = rect.inset(ui.padding());
        ui.place_announcement(&mut inner);
        if inner.h < 80.0 {
            return;
        }
        let verdict = self.verdict();
        let height = if 0.85 * ui.width(&verdict, ui.strong()) > inner.w {
            30.0
        } else {
            20.0
        };
        ui.label(inner.cut_top(height, 4.0), &verdict, ui.strong());
        let most = self.steps_counted().max(1);
        for (row, lane) in inner.grid(1, self.lanes.len(), 0.0).zip(&self.lanes) {
            let counters = lane.search.snapshot().counters();
            let work = match ui.viewport.compact {
                true => abbreviated(counters.steps),
                false => say!(
                    "watch-lane-work",
                    steps = counters.steps,
                    backtracks = counters.backtracks
                ),
            };
            let colour = if lane.is_finished() {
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

impl Screen for Race {
    fn act(&mut self, action: Action, session: &mut Session) -> Reply {
        let step = self.step();
        match action {
            Action::Pause if self.is_over() => self.restart(true),
            Action::Pause => {
                (self.playing, self.goal) = (!self.playing && self.goal.is_none(), None)
            }
            Action::ToStart => self.restart(false),
            Action::ToEnd => self.goal = Some(END),
            Action::FinishSoon => {
                self.pace.rush(true);
                self.playing = true;
            }
            Action::Next => {
                (self.playing, self.goal) = (false, None);
                Self::advance(&mut self.lanes, 1);
            }
            Action::Previous => {
                (self.playing, self.goal) = (false, None);
                let leaders = self.lanes.iter_mut().filter(|lane| lane.steps() == step);
                leaders.for_each(|lane| lane.search.step_back(View::EveryTry));
            }
            Action::HeatMap => self.heat_map = !self.heat_map,
            Action::Open(Page::Guide) => return Route::Guide(self.givens.clone()).go(),
            Action::Copy => session.copy(&Entry::new(self.givens.puzzle.clone())),
            Action::CopyLink => {
                let moment = Moment {
                    step: self.goal.unwrap_or(step),
                    race: true,
                    heat_map: self.heat_map,
                    ..Moment::default()
                };
                session.copy_link(&Link::to(
                    &Entry::new(self.givens.start.clone()),
                    Some(moment),
                ));
            }
            // These are about one search, which is on the screen beneath.
            Action::Solver(_) | Action::View(_) | Action::NextBacktrack => {
                return Reply::CloseAnd(action);
            }
            Action::Race => return Reply::Close,
            Action::LongerDelay | Action::ShorterDelay | Action::Slide(Slider::Delay, _) => {
                self.pace.rush(false);
                return Reply::NotMine;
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
            let width = (area.h * self.lanes.len().div_ceil(2) as f32 / 2.0).min(area.w - 330.0);
            area = area.centred(area.w, area.h.min(width + 2.0 * HEADING));
            area.cut_left(width, 12.0)
        });
        let extras = [
            Button::icon(Icon::StepBack, say!("watch-step-back"), Action::Previous),
            Button::icon(Icon::StepForward, say!("watch-step-forward"), Action::Next),
            Button::icon(
                Icon::Stopwatch,
                say!("watch-finish-in-30-seconds"),
                Action::FinishSoon,
            )
            .active(self.pace.is_rushing()),
        ];
        ui.header(area.cut_top(CONTROL, spacing), say!("watch-race"), &extras);
        let mut controls = area.cut_bottom(CONTROL, spacing);
        let rows = if viewport.compact { 2 } else { 1 };
        let columns = self.lanes.len().div_ceil(rows);
        let boards = beside.unwrap_or_else(|| {
            let row = (area.w + spacing) / columns as f32 + HEADING;
            area.cut_top((row * rows as f32).min(area.h - 150.0), spacing)
        });
        for (rect, lane) in boards.grid(columns, rows, spacing).zip(&self.lanes) {
            self.draw_lane(ui, rect, lane);
        }
        self.draw_chart(ui, area);
        let buttons = [
            Button::icon(Icon::ToStart, say!("watch-to-the-start"), Action::ToStart),
            play_button(
                self.playing || self.goal.is_some(),
                self.is_over(),
                viewport.compact,
            ),
            Button::icon(Icon::ToEnd, say!("watch-skip-to-the-result"), Action::ToEnd)
                .active(self.goal.is_some()),
        ];
        ui.buttons_left(&mut controls, &buttons);
        delay_control(
            ui,
            controls.cut_right(controls.w.min(320.0), 0.0),
            self.delay(session),
        );
    }

    fn narration(&self, _session: &Session) -> String {
        if self.is_over() {
            self.verdict()
        } else {
            self.seeking()
                .unwrap_or_else(|| say!("race-under-way").to_owned())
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
        while let Some(goal) = self.goal.filter(|_| has_time()) {
            let steps = self.slice.min(goal.saturating_sub(self.step()));
            self.goal = self
                .goal
                .filter(|_| Self::advance(&mut self.lanes, steps) > 0);
        }
        if self.playing && self.goal.is_none() {
            self.pace.run(delay, has_time, |steps| {
                Self::advance(&mut self.lanes, steps.min(self.slice))
            });
        }
        if self.is_over() {
            self.playing = false;
            self.pace.rush(false);
        }
        for lane in &mut self.lanes {
            while lane.wants_counting(self.pace.is_rushing()) && has_time() {
                lane.search.count_ahead(self.slice);
            }
            let is_fast = self.goal.is_some() || (self.playing && delay.time() < BLEND_BELOW);
            if is_fast && !lane.is_finished() {
                lane.glow.absorb(&lane.search.snapshot());
            } else {
                lane.glow.clear();
            }
        }
    }

    fn rest(&self, session: &Session) -> Duration {
        if self.goal.is_some() || self.pace.is_rushing() && self.playing {
            Duration::ZERO
        } else if self.playing {
            self.pace.until_next_step(self.delay(session))
        } else {
            Duration::MAX
        }
    }

    fn scope(&self) -> Scope {
        Scope::Solver
    }
}
