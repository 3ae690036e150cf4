//! A figure that is a real search, to step through.

use std::time::Duration;

use sudoku_lab::puzzle::Puzzle;
use sudoku_lab::search::{Strategy, View as Shown};

use crate::game::{Panel, Panels};
use crate::input::{Framing, GuideMessage, Playback, Touch};
use crate::lab::{Givens, Lab, Look};
use crate::screens::shared::{self, Playhead};
use crate::ui::prelude::*;

/// All the moves of a small search go by at this pace, and those of a larger one in the same time.
const MOVE_TIME: Duration = Duration::from_millis(800);
const MOST_SLOW_MOVES: u32 = 30;

pub struct Live {
    pub lab: Lab,
    pub panel: Panel,
    playing: bool,
    waited: Duration,
}

impl Live {
    /// The board and one other `panel`, after so many `moves`.
    pub fn new(puzzle: &Puzzle, strategy: Strategy, panel: Panel, moves: u64) -> Self {
        let mut lab = Lab::new(Givens::of(puzzle), strategy);
        lab.timeline.count_ahead(u64::MAX);
        lab.timeline.advance(Shown::Moves, moves);
        lab.frame(Panel::Tree, Framing::Fit);
        lab.settle(Panels::only(panel));
        Self {
            lab,
            panel,
            playing: false,
            waited: Duration::ZERO,
        }
    }

    fn is_at_end(&self) -> bool {
        self.lab.snapshot().is_finished()
    }

    pub fn play_back(&mut self, playback: Playback) {
        let (is_at_end, timeline) = (self.is_at_end(), &mut self.lab.timeline);
        let last = timeline.counted().steps;
        match playback {
            Playback::Backward => timeline.step_back(Shown::Moves),
            Playback::Forward | Playback::Toggle if is_at_end => timeline.seek(0),
            Playback::Forward => drop(timeline.advance(Shown::Moves, 1)),
            Playback::ToStart => timeline.seek(0),
            Playback::ToEnd => timeline.seek(last),
            Playback::Seek(share) => timeline.seek((share * last as f32) as u64),
            Playback::Toggle => {}
        }
        (self.playing, self.waited) = (
            playback == Playback::Toggle && !self.playing,
            Duration::ZERO,
        );
    }

    /// Says whether `touch` was for it.
    pub fn touch(&mut self, touch: Touch) -> bool {
        match touch {
            Touch::GoTo(step) => self.lab.timeline.seek(step),
            Touch::Tap(panel, share) => {
                if let Some(step) = self.lab.step_under(panel, share) {
                    self.lab.timeline.seek(step);
                }
            }
            Touch::Steer(panel, gesture) => self.lab.steer(panel, gesture),
            _ => return false,
        }
        self.playing = false;
        true
    }

    fn move_time(&self) -> Duration {
        let moves = self.lab.timeline.counted().shown(Shown::Moves) as u32;
        MOVE_TIME * MOST_SLOW_MOVES / moves.max(MOST_SLOW_MOVES)
    }

    pub fn pass_time(&mut self, time: Duration, is_still: bool) {
        self.lab.pass_time(time, is_still);
        self.waited += time;
        if self.playing && self.waited >= self.move_time() {
            self.waited = Duration::ZERO;
            self.lab.timeline.advance(Shown::Moves, 1);
            self.playing = !self.is_at_end();
        }
    }

    pub fn catch_up(&mut self, is_still: bool) {
        self.lab.derive(Some(Panels::only(self.panel)), &|| true);
        self.lab.start_beats(if is_still {
            Duration::ZERO
        } else {
            self.move_time()
        });
    }

    pub fn rest(&self) -> Duration {
        match self.playing {
            _ if self.lab.is_moving() => Duration::ZERO,
            true => self.move_time().saturating_sub(self.waited),
            false => Duration::MAX,
        }
    }

    pub fn view(&self, form: Form) -> View<'_> {
        let look = Look::default();
        let panel = |panel| canvas(move |ui, rect| self.lab.draw(ui, panel, rect, look));
        let (board, side) = match (form, self.panel) {
            (Form::Wide, Panel::Matrix) => {
                (panel(Panel::Board).pad(Space::Medium, Space::Medium), 150.0)
            }
            (Form::Wide, _) => (panel(Panel::Board).pad(Space::Medium, Space::Medium), 200.0),
            _ => (thumbnail(move |theme| self.lab.board(look, theme)), 140.0),
        };
        let at = Playhead {
            is_playing: self.playing,
            is_at_start: self.lab.step() == 0,
            is_at_end: self.is_at_end(),
        };
        let transport = shared::transport(at, Hue::Green, |it| GuideMessage::Playback(it).into());
        let (words, chart) = (self.lab.caption().card(), panel(self.panel));
        let chart = if form == Form::Wide {
            chart.grow()
        } else {
            chart.high(250.0)
        };
        let top = row![board.square(side), words.high(side.min(140.0)).grow()];
        column![top, transport.at_most_wide(360.0), chart].view()
    }
}
