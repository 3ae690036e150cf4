//! The timeline, the playhead's buttons and the delay.

use super::Watch;
use super::pace::Pace;
use super::replaying::hue;
use crate::game::{Delay, Solver};
use crate::input::{Playback, SolverMessage};
use crate::lab::Lab;
use crate::screens::names::joined;
use crate::screens::shared::{self, Playhead};
use crate::session::Session;
use crate::ui::prelude::*;
use crate::wording::{decimal, span};

/// A debugger's steps.
pub fn debugger_steps() -> [(Icon, &'static str, SolverMessage); 3] {
    [
        (
            Icon::StepOver,
            say!("lab-step-over"),
            SolverMessage::StepOver,
        ),
        (Icon::StepOut, say!("lab-step-out"), SolverMessage::StepOut),
        (
            Icon::Backtrack,
            say!("watch-to-the-next-backtrack"),
            SolverMessage::NextBacktrack,
        ),
    ]
}

pub fn delay_slider<'a>(delay: Delay) -> View<'a> {
    let send = |it| SolverMessage::Delay(it).into();
    Slider {
        name: say!("watch-delay"),
        value: delay.fraction(),
        notch: Delay::NOTCH,
        send,
    }
    .labelled(delay.to_string())
}

pub fn finish_button<'a>(pace: &Pace, is_at_end: bool) -> Button<'a> {
    let button = Button::glyph(
        Icon::Stopwatch,
        say!("watch-finish-in-30-seconds"),
        SolverMessage::FinishSoon,
    );
    button.on(pace.is_rushing()).enabled(!is_at_end)
}

impl Watch {
    pub(super) fn transport<'a>(&self) -> View<'a> {
        let is_at_start = self.track.step() == 0 && self.goal.is_none();
        let at = Playhead {
            is_playing: self.playing,
            is_at_start,
            is_at_end: self.track.is_at_end(),
        };
        shared::transport(at, Hue::Green, |it| SolverMessage::Playback(it).into())
    }

    pub(super) fn debugger<'a>(&self) -> Vec<Button<'a>> {
        let button = |(sign, name, message)| {
            Button::glyph(sign, name, message).enabled(!self.track.is_at_end())
        };
        debugger_steps().map(button).into()
    }

    pub(super) fn delay_slider<'a>(&self, session: &Session) -> View<'a> {
        delay_slider(self.delay(session))
    }

    pub(super) fn finish_button<'a>(&self) -> Button<'a> {
        finish_button(&self.pace, self.track.is_at_end())
    }

    pub(super) fn timeline(&self, session: &Session) -> Timeline<'_> {
        let (title, top): (_, fn(f32) -> String) = match self.solver {
            Solver::Search(_) => (say!("watch-depth"), |depth| depth.to_string()),
            Solver::Person => (say!("watch-difficulty"), |tenths| decimal(tenths / 10.0)),
        };
        let last = self.track.steps_counted();
        let axis = |step: u64| say!("lab-axis-step", step);
        let share = |step: u64| (step as f64 / last.max(1) as f64) as f32;
        let findings = self.track.lab().map(Lab::findings).unwrap_or_default();
        Timeline {
            title: joined([Some(title.to_owned()), self.time_left(session)]).into(),
            top,
            ends: [axis(0), axis(last)],
            profile: Box::new(|columns| self.track.profile(columns)),
            playhead: share(self.track.step()),
            marks: findings
                .iter()
                .map(|it| (share(it.step).min(1.0), hue(it)))
                .collect(),
            send: |it| SolverMessage::Playback(Playback::Seek(it)).into(),
        }
    }

    fn time_left(&self, session: &Session) -> Option<String> {
        let steps = Some(self.track.steps_left(self.view)).filter(|&it| it > 0)?;
        let time = span(self.pace.seconds_for(steps, self.delay(session))?);
        Some(match self.track.is_counted() {
            true => say!("watch-left", time),
            false => say!("watch-over", time),
        })
    }
}
