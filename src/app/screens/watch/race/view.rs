//! The race's boards, chart and verdict.

use sudoku_lab::search::Step;

use super::Race;
use super::lane::Lane;
use crate::input::{Intent, SolverMessage};
use crate::lab::{search_board, show_heat, steps_axis};
use crate::screens::shared::{self, Playhead};
use crate::screens::watch::transport::{delay_slider, finish_button};
use crate::session::Session;
use crate::ui::prelude::*;
use crate::ui::{Rect, Ui};
use crate::wording::{abbreviated, decimal, grouped};

/// The height of a lane's name.
const HEADING: f32 = 24.0;

impl Race {
    pub(super) fn frame<'a>(&'a self, session: &'a Session, form: Form) -> Frame<'a> {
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
            .subtitle(match form {
                Form::Upright => "",
                _ if self.givens.replay.is_some() => say!("race-moves-remark"),
                _ => say!("race-remark"),
            })
            .tools(
                Button::new(say!("menu-share"), Intent::CopyLink)
                    .icon(Icon::Share)
                    .small()
                    .enabled(self.givens.replay.is_none()),
            )
            .body(body.gap(Space::Medium).grow())
            .foot(foot)
    }

    fn rank(&self, lane: &Lane) -> Option<usize> {
        let ahead = self
            .lanes
            .iter()
            .filter(|other| other.is_finished() && !other.is_out() && other.steps() < lane.steps());
        lane.is_finished().then(|| ahead.count() + 1)
    }

    pub(super) fn verdict(&self) -> String {
        let placed = || self.lanes.iter().filter(|it| !it.is_out());
        let by_steps = |lane: &&Lane| lane.steps();
        let (Some(best), Some(worst)) =
            (placed().min_by_key(by_steps), placed().max_by_key(by_steps))
        else {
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
            let (name, hue) = match place {
                _ if lane.is_out() => (say!("race-out").to_owned(), Hue::Bad),
                1 => (say!("race-place", place), Hue::Good),
                _ => (say!("race-place", place), Hue::Grey),
            };
            label(name).size(size).bold().hue(hue).unshrinking()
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
            let hue = if lane.is_out() {
                Hue::Bad
            } else if lane.is_finished() {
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
