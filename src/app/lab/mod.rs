//! A search and the panels that show its recursion. The solver's screen, the guide and exported
//! pictures all draw these.

mod board;
mod caption;
mod challenges;
mod chart;
mod code;
mod examples;
mod flame;
mod layout;
mod matrix;
mod stack;
mod tree;

use std::time::Duration;

use sudoku_lab::puzzle::Cell;
use sudoku_lab::search::{
    Finding, Flaw, Language, Replay, Snapshot, Step, Strategy, Timeline, View,
};

use crate::game::{Panel, Panels};
use crate::input::{Framing, Gesture};
use crate::session::Budget;
use crate::ui::{Point, Rect, Ui};
use crate::wording::words;

pub use board::{BLEND_BELOW, Givens, Glow, search_board, show_heat, tile, toned};
pub use caption::Caption;
pub use challenges::{CHALLENGES, Challenge, Ingredient};
pub use chart::steps_axis;
pub use code::language_choices;
pub use examples::{EXAMPLES, Example, WORKED_EXAMPLE, plain};
pub use layout::Plan;
pub use stack::call_stack;

use flame::FlameChart;
use tree::TreeChart;

/// How long each line of a step is lit before the next is.
const BEAT: Duration = Duration::from_millis(260);
/// In this time a chart goes most of the way to where it has been sent.
const GLIDE: Duration = Duration::from_millis(70);

/// How the panels are drawn.
#[derive(Clone, Copy, Debug, Default)]
pub struct Look {
    pub view: View,
    pub heat_map: bool,
    pub language: Language,
    /// The panels have their buttons, and say what a click does.
    pub has_controls: bool,
    /// A chart has buttons for the others that could take its place.
    pub switches_charts: bool,
}

pub struct Lab {
    pub givens: Givens,
    pub timeline: Timeline,
    /// The steps to take between two looks at the clock.
    pub slice: u64,
    pub glow: Glow,
    tree: TreeChart,
    flame: FlameChart,
    /// How many of the newest calls are scrolled out of sight.
    stack_scroll: f32,
    /// The step whose lines are being lit in turn, for how long they have been, and each one's time.
    beats: (u64, Duration, Duration),
    /// Whether the tree and the flame had caught up, and how many steps had been counted then.
    derived: Option<(bool, u64)>,
}

pub fn panel_name(panel: Panel) -> &'static str {
    match panel {
        Panel::Board => say!("lab-board"),
        Panel::Code => say!("lab-code"),
        Panel::Stack => say!("lab-stack"),
        Panel::Tree => say!("lab-tree"),
        Panel::Flame => say!("lab-flame"),
        Panel::Matrix => say!("lab-matrix"),
    }
}

impl Lab {
    pub fn new(givens: Givens, strategy: Strategy) -> Self {
        let timeline = givens.timeline(strategy);
        Self {
            slice: strategy.steps_per_slice(givens.start.rules()),
            glow: Glow::default(),
            tree: TreeChart::new(&timeline),
            flame: FlameChart::new(&timeline),
            stack_scroll: 0.0,
            beats: (0, Duration::ZERO, Duration::ZERO),
            derived: None,
            timeline,
            givens,
        }
    }

    pub fn snapshot(&self) -> Snapshot {
        self.timeline.snapshot()
    }

    pub fn strategy(&self) -> Strategy {
        self.snapshot().strategy()
    }

    pub fn step(&self) -> u64 {
        self.snapshot().counters().steps
    }

    /// What is wrong in its replay, if it has one.
    pub fn findings(&self) -> Vec<Finding> {
        self.timeline
            .replay()
            .map(Replay::findings)
            .unwrap_or_default()
    }

    /// The one that the step at the playhead shows. A bad end shows the last.
    fn finding(&self) -> Option<Finding> {
        let (snapshot, findings) = (self.snapshot(), self.findings().into_iter());
        let mut of_moves = findings.filter(|it| it.flaw != Flaw::Unreadable);
        match snapshot.step() {
            Some(Step::Stopped) => of_moves.next_back(),
            _ => of_moves.find(|it| it.step == snapshot.counters().steps),
        }
    }

    /// What the step at the playhead does, and why.
    pub fn sentences(&self) -> [String; 2] {
        let snapshot = self.snapshot();
        let Some(step) = snapshot.step() else {
            return [say!("watch-ready-to-start"), say!("lab-first-call")].map(str::to_owned);
        };
        let reason = self.finding().map(|it| it.message).or(snapshot.reason());
        [
            words(&step.message()),
            reason.as_ref().map(words).unwrap_or_default(),
        ]
    }

    /// Lets the charts glide or, if they are to be `still`, puts them where they were sent.
    pub fn pass_time(&mut self, time: Duration, still: bool) {
        let pull = if still {
            1.0
        } else {
            1.0 - (-time.div_duration_f32(GLIDE)).exp()
        };
        self.beats.1 += time;
        self.glow.pass_time(time);
        self.tree.glide(pull);
        self.flame.glide(pull);
    }

    /// Lights a new step's lines in turn, all within `time`.
    pub fn start_beats(&mut self, time: Duration) {
        if self.beats.0 != self.step() {
            let beat = Some(BEAT.min(time / 3)).filter(|&it| it >= BEAT / 4);
            self.beats = (self.step(), Duration::ZERO, beat.unwrap_or_default());
        }
    }

    /// Brings the tree and the flame up to the playhead, with at least one slice of work. With no
    /// `panels` neither is wanted.
    pub fn derive(&mut self, panels: Option<Panels>, has_time: Budget) {
        self.derived = None;
        while let Some(panels) = panels {
            let has_tree = self.tree.follow(&self.timeline, self.slice);
            let has_flame =
                !panels.has(Panel::Flame) || self.flame.follow(&self.timeline, self.slice);
            let is_done = has_tree && has_flame;
            self.derived = Some((is_done, self.timeline.counted().steps));
            if is_done || !has_time() {
                break;
            }
        }
    }

    /// Does all of that and ends every motion, for a picture.
    pub fn settle(&mut self, panels: Panels) {
        // The flame's depths follow from its strips, and those from its steps.
        for _ in 0..3 {
            self.derive(Some(panels), &|| true);
            self.pass_time(3 * BEAT, true);
        }
    }

    /// Whether the panels will change though the playhead does not.
    pub fn is_moving(&self) -> bool {
        let is_behind = self
            .derived
            .is_some_and(|it| it != (true, self.timeline.counted().steps));
        is_behind
            || self.beats.1 < 2 * self.beats.2
            || self.tree.is_gliding()
            || self.flame.is_gliding()
    }

    /// The step that placed the guess which stands in `cell`.
    pub fn step_of(&self, cell: Cell) -> Option<u64> {
        self.tree
            .standing()
            .find(|it| it.guess.cell == cell)
            .map(|it| it.placed)
    }

    /// The step that made the call at `depth`, once the tree has come that far.
    pub fn step_of_caller(&self, depth: usize) -> Option<u64> {
        depth.checked_sub(1).map_or(Some(0), |above| {
            Some(self.tree.standing().nth(above)?.placed)
        })
    }

    /// The first and the last step that the flame graph shows, unless it shows them all.
    pub fn flame_zoom(&self) -> Option<(u64, u64)> {
        self.flame.zoomed_steps()
    }

    pub fn zoom_flame(&mut self, steps: (u64, u64)) {
        self.flame.zoom_to(steps);
    }

    /// The step that a click on a panel's bare surface stands for.
    pub fn step_under(&self, panel: Panel, share: Point) -> Option<u64> {
        (panel == Panel::Flame).then(|| self.flame.step_at(share.x))
    }

    pub fn steer(&mut self, panel: Panel, gesture: Gesture) {
        match panel {
            Panel::Tree => self.tree.steer(gesture),
            Panel::Flame => self.flame.steer(gesture),
            Panel::Stack => {
                let hidden = stack::most_hidden(self.snapshot().calls().len(), gesture.size.y);
                let rows = gesture.shift.y / stack::row_height(gesture.size.y);
                self.stack_scroll = (self.stack_scroll.min(hidden) - rows).clamp(0.0, hidden);
            }
            _ => {}
        }
    }

    pub fn frame(&mut self, panel: Panel, framing: Framing) {
        match panel {
            Panel::Flame => self.flame.frame(framing),
            Panel::Tree => self.tree.frame(framing),
            _ => {}
        }
    }

    pub fn draw(&self, ui: &mut Ui, panel: Panel, rect: Rect, look: Look) {
        if panel == Panel::Board {
            let mut board = self.board(look, ui.theme);
            let pointed = ui.pointed().and_then(|it| it.cell);
            if let Some(cell) = pointed.filter(|&it| board.size().cells().contains(it)) {
                board[cell].fill = ui.theme.selected;
            }
            return ui.playable_board(rect, &board);
        }
        ui.card(rect);
        let inner = rect.pad(12.0, 8.0);
        match panel {
            Panel::Code => self.code(ui, inner, look),
            Panel::Stack => call_stack(
                ui,
                inner,
                &self.snapshot(),
                self.tree.nodes(),
                self.stack_scroll,
            ),
            Panel::Tree => self.draw_tree(ui, inner, look),
            Panel::Flame => self.draw_flame(ui, inner, look),
            _ => self.draw_matrix(ui, inner, look),
        }
    }
}
