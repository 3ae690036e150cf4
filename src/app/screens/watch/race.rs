//! The strategies side by side, at the same number of steps a second.

use std::time::Duration;

use sudoku_lab::format::Entry;
use sudoku_lab::puzzle::Puzzle;
use sudoku_lab::search::{Step, Strategy, Timeline, View as Shown};

use super::END;
use super::pace::{Pace, SLICE};
use super::transport::{delay_slider, finish_button};
use crate::game::{Delay, Link, Moment, Solver};
use crate::input::{Intent, Place, Playback, Scope, SolverMessage};
use crate::lab::{BLEND_BELOW, Givens, Glow, search_board, show_heat, steps_axis};
use crate::screens::names::solver_title;
use crate::screens::shared::{self, Playhead};
use crate::screens::{Reply, Route, Screen, Update};
use crate::session::{Budget, Session};
use crate::ui::prelude::*;
use crate::ui::{Rect, Ui};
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
    /// The screen beneath shows one search of the same puzzle.
    is_over_a_search: bool,
    /// The puzzle has been noted as watched.
    is_noted: bool,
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
            is_over_a_search: false,
            is_noted: false,
        }
    }

    pub(super) fn over_a_search(self) -> Self {
        Self {
            is_over_a_search: true,
            ..self
        }
    }

    /// Paused at `moment`.
    pub fn at(puzzle: &Puzzle, moment: Moment) -> Self {
        Self {
            goal: Some(moment.step),
            playing: false,
            heat_map: moment.heat_map,
            ..Self::new(Givens::of(puzzle)).over_a_search()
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
            is_over_a_search: self.is_over_a_search,
            ..Self::new(self.givens.clone())
        };
    }

    fn is_over(&self) -> bool {
        self.lanes.iter().all(|lane| lane.is_finished())
    }

    fn delay(&self, session: &Session) -> Delay {
        let rushed = self.pace.rushed_delay(self.steps_counted() - self.step());
        rushed.unwrap_or(session.prefs.delay())
    }

    /// Returns the most steps that any lane took.
    fn advance(lanes: &mut [Lane], steps: u64) -> u64 {
        lanes
            .iter_mut()
            .map(|lane| lane.search.advance(Shown::EveryTry, steps))
            .max()
            .unwrap_or(0)
    }

    fn rank(&self, lane: &Lane) -> Option<usize> {
        let ahead = self
            .lanes
            .iter()
            .filter(|other| other.is_finished() && other.steps() < lane.steps());
        lane.is_finished().then(|| ahead.count() + 1)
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

    fn play_back(&mut self, playback: Playback) {
        match playback {
            Playback::Toggle if self.is_over() => self.restart(true),
            Playback::Toggle => {
                (self.playing, self.goal) = (!self.playing && self.goal.is_none(), None)
            }
            Playback::ToStart => self.restart(false),
            Playback::ToEnd => self.goal = Some(END),
            Playback::Forward => {
                (self.playing, self.goal) = (false, None);
                Self::advance(&mut self.lanes, 1);
            }
            Playback::Backward => {
                (self.playing, self.goal) = (false, None);
                let step = self.step();
                let leaders = self.lanes.iter_mut().filter(|lane| lane.steps() == step);
                leaders.for_each(|lane| lane.search.step_back(Shown::EveryTry));
            }
            Playback::Seek(_) => {}
        }
    }

    fn set_delay(&mut self, delay: Delay, session: &mut Session) {
        self.pace.rush(false);
        session.prefs.set_delay(delay);
    }

    fn link(&self) -> Link {
        let step = self.goal.unwrap_or(self.step());
        let moment = Moment {
            step,
            race: true,
            heat_map: self.heat_map,
            ..Moment::default()
        };
        Link::to(&Entry::new(self.givens.start.clone()), Some(moment))
    }

    /// In as many columns as make the boards largest.
    fn draw_lanes(&self, ui: &mut Ui, area: Rect) {
        let (count, gap) = (self.lanes.len(), Space::Medium.points());
        let side = |columns: usize| {
            let share = |length: f32, parts: usize| (length + gap) / parts as f32 - gap;
            share(area.w, columns)
                .min(share(area.h, count.div_ceil(columns)) - HEADING)
                .floor()
        };
        let columns = (1..=count).max_by_key(|&it| side(it) as i32).unwrap_or(1);
        let line = |lanes| {
            row![each(
                <[Lane]>::iter(lanes).map(|it| self.lane(it, side(columns)))
            )]
            .gap(Space::Medium)
            .gathered()
        };
        ui.show(
            area,
            &column![each(self.lanes.chunks(columns).map(line))]
                .gap(Space::Medium)
                .gathered()
                .view(),
        );
    }

    fn lane<'a>(&'a self, lane: &'a Lane, side: f32) -> View<'a> {
        let size = if side < 160.0 { Type::Fine } else { Type::Body };
        let rank = self.rank(lane).map(|place| {
            let hue = if place == 1 { Hue::Good } else { Hue::Grey };
            label(say!("race-place", place))
                .size(size)
                .bold()
                .hue(hue)
                .unshrinking()
        });
        let board = picture(1.0, move |ui, rect| {
            let snapshot = lane.search.snapshot();
            let mut board = search_board(&self.givens, &snapshot, true, ui.theme);
            lane.glow.apply(&mut board, ui.theme);
            if self.heat_map {
                show_heat(&mut board, &snapshot, ui.theme);
            }
            ui.board(rect, &board);
        });
        let name = row![label(lane.title()).size(size).bold().grow(), rank].gap(Space::Hair);
        column![name.high(HEADING), board]
            .gap(Space::None)
            .wide(side)
    }

    fn chart(&self, form: Form) -> View<'_> {
        let most = self.steps_counted().max(1);
        let line = |lane: &Lane| {
            let (steps, backtracks) = (lane.steps(), lane.search.snapshot().counters().backtracks);
            let work = match form {
                Form::Wide => say!("watch-lane-work", steps, backtracks),
                _ => abbreviated(steps),
            };
            let hue = if lane.is_finished() {
                Hue::Good
            } else {
                Hue::Blue
            };
            bar(lane.title(), (steps as f64 / most as f64) as f32, work, hue)
                .high(if form == Form::Wide { 36.0 } else { 20.0 })
        };
        let style = move |ui: &Ui| {
            ui.strong().sized(
                if form == Form::Wide {
                    Type::Heading
                } else {
                    Type::Body
                }
                .points(),
            )
        };
        let verdict = canvas(move |ui, rect| ui.label(rect, &self.verdict(), style(ui)));
        let bars = column![
            verdict.high(36.0),
            each(self.lanes.iter().map(line)),
            steps_axis(most)
        ];
        card(bars.gap(Space::None)).pad(Space::Large, Space::Small)
    }
}

impl Update for Race {
    type Message = SolverMessage;

    fn update(&mut self, message: SolverMessage, session: &mut Session) -> Reply {
        match message {
            SolverMessage::Playback(playback) => self.play_back(playback),
            SolverMessage::FinishSoon => {
                self.pace.rush(true);
                self.playing = true;
            }
            SolverMessage::Delay(share) => self.set_delay(Delay::from_fraction(share), session),
            SolverMessage::LongerDelay => self.set_delay(session.prefs.delay().longer(), session),
            SolverMessage::ShorterDelay => self.set_delay(session.prefs.delay().shorter(), session),
            SolverMessage::HeatMap => self.heat_map = !self.heat_map,
            SolverMessage::Guide => return Route::Guide(self.givens.clone()).go(),
            SolverMessage::Race => return Reply::Close,
            SolverMessage::Use(_) | SolverMessage::View(_) | SolverMessage::NextBacktrack
                if self.is_over_a_search =>
            {
                return Reply::CloseAnd(message.into());
            }
            SolverMessage::Use(solver) => return Route::Run(self.givens.clone(), solver).go(),
            // The rest are about one search's panels.
            _ => {}
        }
        Reply::Done
    }
}

impl Screen for Race {
    fn view<'a>(&'a self, session: &'a Session, form: Form) -> Frame<'a> {
        let lanes = canvas(|ui, area| self.draw_lanes(ui, area));
        let body = match form {
            Form::Low => row![
                lanes.share(1.0),
                column![self.chart(form)].gathered().share(1.0)
            ]
            .stretched(),
            _ => column![lanes.grow(), self.chart(form)],
        };
        let at = Playhead {
            is_playing: self.playing || self.goal.is_some(),
            is_at_start: self.step() == 0,
            is_at_end: self.is_over(),
        };
        let transport = shared::transport(at, Hue::Green, |it| SolverMessage::Playback(it).into());
        let pace = row![
            delay_slider(self.delay(session)).grow(),
            finish_button(&self.pace, at.is_at_end)
        ];
        let foot = match form {
            Form::Upright => column![transport, pace].gap(Space::Tight).view(),
            _ => even(each([transport, pace.view()]))
                .gap(Space::Wide)
                .at_most_wide(720.0),
        };
        Frame::whole(say!("watch-race"))
            .subtitle(if form == Form::Upright {
                ""
            } else {
                say!("race-remark")
            })
            .tools(
                Button::new(say!("menu-share"), Intent::CopyLink)
                    .icon(Icon::Share)
                    .small(),
            )
            .body(body.gap(Space::Medium).grow())
            .foot(foot)
    }

    fn respond(&mut self, intent: Intent, session: &mut Session) -> Reply {
        match intent {
            Intent::Previous => self.play_back(Playback::Backward),
            Intent::Next => self.play_back(Playback::Forward),
            Intent::Copy => session.copy(&Entry::new(self.givens.puzzle.clone())),
            Intent::CopyLink => session.copy_link(&self.link()),
            _ => return Reply::NotMine,
        }
        Reply::Done
    }

    fn narration(&self, _session: &Session) -> Option<String> {
        Some(match self.is_over() {
            true => self.verdict(),
            false => self
                .seeking()
                .unwrap_or_else(|| say!("race-under-way").to_owned()),
        })
    }

    fn place(&self) -> Option<Place> {
        Some(Place::Lab)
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
        if session.is_in_use() && !std::mem::replace(&mut self.is_noted, true) {
            session.mark_watched(&self.givens.puzzle);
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
