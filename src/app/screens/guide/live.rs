//! A figure that is a real search, to step through.

use std::time::Duration;

use sudoku_lab::puzzle::Puzzle;
use sudoku_lab::search::{Strategy, View};

use crate::game::{Direction, Panel, Panels};
use crate::input::{Action, Framing};
use crate::lab::{Givens, Lab, Look};
use crate::ui::{Button, CONTROL, Icon, Rect, Ui};

/// All the moves of a small search go by at this pace, and those of a larger one in the same time.
const MOVE_TIME: Duration = Duration::from_millis(800);
const MOST_SLOW_MOVES: u32 = 30;

pub struct Live {
    pub lab: Lab,
    panel: Panel,
    playing: bool,
    waited: Duration,
}

impl Live {
    /// The board and one other `panel`, after so many `moves`.
    pub fn new(puzzle: &Puzzle, strategy: Strategy, panel: Panel, moves: u64) -> Self {
        let mut lab = Lab::new(Givens::of(puzzle), strategy);
        lab.timeline.count_ahead(u64::MAX);
        lab.timeline.advance(View::Moves, moves);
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

    /// Says whether `action` was for it.
    pub fn act(&mut self, action: Action) -> bool {
        let (is_at_end, timeline) = (self.is_at_end(), &mut self.lab.timeline);
        match action {
            Action::Move(Direction::Left) => timeline.step_back(View::Moves),
            Action::Move(_) | Action::Pause if is_at_end => timeline.seek(0),
            Action::Move(_) => drop(timeline.advance(View::Moves, 1)),
            Action::ToStart => timeline.seek(0),
            Action::Pause => {}
            Action::GoTo(step) => timeline.seek(step),
            Action::Tap(panel, share) => {
                if let Some(step) = self.lab.step_under(panel, share) {
                    self.lab.timeline.seek(step);
                }
            }
            Action::Steer(panel, gesture) => self.lab.steer(panel, gesture),
            _ => return false,
        }
        (self.playing, self.waited) = (action == Action::Pause && !self.playing, Duration::ZERO);
        true
    }

    fn move_time(&self) -> Duration {
        let moves = self.lab.timeline.counted().shown(View::Moves) as u32;
        MOVE_TIME * MOST_SLOW_MOVES / moves.max(MOST_SLOW_MOVES)
    }

    pub fn pass_time(&mut self, time: Duration, is_still: bool) {
        self.lab.pass_time(time, is_still);
        self.waited += time;
        if self.playing && self.waited >= self.move_time() {
            self.waited = Duration::ZERO;
            self.lab.timeline.advance(View::Moves, 1);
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

    pub fn draw(&self, ui: &mut Ui, mut rect: Rect) {
        let (gap, look) = (ui.spacing(), Look::default());
        let buttons = [
            Button::icon(Icon::ToStart, say!("watch-to-the-start"), Action::ToStart),
            Button::icon(
                Icon::StepBack,
                say!("watch-step-back"),
                Action::Move(Direction::Left),
            ),
            match self.playing {
                true => Button::icon(Icon::Pause, say!("watch-pause"), Action::Pause),
                false => Button::icon(Icon::Play, say!("watch-play"), Action::Pause),
            }
            .active(true),
            Button::icon(
                Icon::StepForward,
                say!("watch-step-forward"),
                Action::Move(Direction::Right),
            ),
        ];
        let share = match self.panel {
            Panel::Matrix => 0.3,
            Panel::Tree | Panel::Flame if !ui.viewport.compact => 0.52,
            _ => 0.42,
        };
        let mut top = rect.cut_top((rect.w * share).max(140.0).min(rect.h * 0.48), gap);
        let mut board = top.cut_left(top.h, gap);
        if ui.viewport.compact {
            ui.board(board, &self.lab.board(look, ui.theme));
        } else {
            board.cut_top(0.0, 16.0);
            board.cut_left(0.0, 16.0);
            self.lab.draw(ui, Panel::Board, board, look);
        }
        top.cut_top((top.h - 190.0).max(0.0), 0.0);
        ui.button_row(top.cut_bottom(CONTROL, gap), &buttons);
        self.lab.caption().card(ui, top);
        self.lab.draw(ui, self.panel, rect, look);
    }
}
