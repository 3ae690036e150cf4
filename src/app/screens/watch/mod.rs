//! The solver's screen: a timeline to play, step and scrub.

mod board;
mod legend;
mod pace;
mod panel;
mod race;
mod track;
mod transport;
mod view;
mod walkthrough;

use std::time::Duration;

use sudoku_lab::Grid;
use sudoku_lab::search::{Step, Strategy, View};

use super::guide::Guide;
use super::{Reply, Screen, menu};
use crate::game::{Delay, Link, Moment, Solver};
use crate::input::{Action, Scope, Slider};
use crate::session::{Budget, Cue, Effect, Session};
use crate::ui::Ui;

pub use board::{Givens, search_board};
pub use race::chart_row;

use board::Glow;
use pace::Pace;
use race::Race;
use track::Track;

const FINISH_TIME: Duration = Duration::from_secs(30);
/// Sounds closer together than this would be a buzz.
const SOUND_GAP: Duration = Duration::from_millis(60);

pub struct Watch {
    givens: Givens,
    /// It shows the player's own game, so its solution can be accepted.
    own: bool,
    /// How many of the player's digits were wrong, and so left out.
    set_aside: usize,
    solver: Solver,
    view: View,
    heat_map: bool,
    track: Track,
    playing: bool,
    pace: Pace,
    /// A step to get to, which may take some frames of counting.
    goal: Option<u64>,
    /// The time in which to finish. While it is set, it picks the delay.
    deadline: Option<Duration>,
    /// The delay for reasoning, whose steps take longer to read than a search's.
    reading_delay: Delay,
    glow: Glow,
    /// How long it has been open.
    age: Duration,
    last_sound: Duration,
}

pub fn solver_title(solver: Solver) -> &'static str {
    match solver {
        Solver::Search(Strategy::Plain) => "Plain",
        Solver::Search(Strategy::Bitmask) => "Bitmask",
        Solver::Search(Strategy::Fewest) => "Fewest first",
        Solver::Search(Strategy::Singles) => "Singles first",
        Solver::Person => "Like a person",
    }
}

pub fn solvers() -> impl Iterator<Item = Solver> {
    Strategy::ALL
        .into_iter()
        .map(Solver::Search)
        .chain([Solver::Person])
}

impl Watch {
    pub fn of_grid(grid: Grid) -> Self {
        Self::new(Givens::of(grid))
    }

    /// The player's board as it stands, less its wrong digits; once it is over, from the start.
    pub fn of_round(session: &mut Session) -> Self {
        let round = session.round();
        let puzzle = round.puzzle.givens;
        if round.is_over() {
            return Self::of_grid(puzzle);
        }
        let (start, set_aside) = (round.correct_grid(), round.wrong_cells().len());
        session.mark_watched(&puzzle);
        Self {
            own: true,
            set_aside,
            ..Self::new(Givens { puzzle, start })
        }
    }

    pub(super) fn new(givens: Givens) -> Self {
        let solver = Solver::Search(Strategy::Plain);
        Self {
            givens,
            own: false,
            set_aside: 0,
            solver,
            view: View::Moves,
            heat_map: false,
            track: Track::new(givens.start, solver),
            playing: true,
            pace: Pace::default(),
            goal: None,
            deadline: None,
            reading_delay: Delay::from(2000),
            glow: Glow::default(),
            age: Duration::ZERO,
            last_sound: Duration::ZERO,
        }
    }

    /// Paused at `moment`.
    pub fn at(mut self, moment: Moment) -> Self {
        self.switch_to(moment.solver);
        Self {
            view: moment.view,
            goal: Some(moment.step),
            playing: false,
            ..self
        }
    }

    pub(super) fn by(mut self, solver: Solver) -> Self {
        self.switch_to(solver);
        self
    }

    fn switch_to(&mut self, solver: Solver) {
        let was_running = self.playing || self.track.is_at_end();
        (self.solver, self.track) = (solver, Track::new(self.givens.start, solver));
        (self.deadline, self.pace) = (None, Pace::default());
        // Reasoning is for reading, so it waits at its first step.
        (self.playing, self.goal) = match solver {
            Solver::Person => (false, Some(1)),
            Solver::Search(_) => (was_running, None),
        };
    }

    fn delay(&self, session: &Session) -> Delay {
        match self.deadline {
            Some(time) => Delay::new(time.div_f64(self.track.steps_left(self.view).max(1) as f64)),
            None if self.solver == Solver::Person => self.reading_delay,
            None => session.delay(),
        }
    }

    fn set_delay(&mut self, delay: Delay, session: &mut Session) {
        self.deadline = None;
        match self.solver {
            Solver::Person => self.reading_delay = delay,
            Solver::Search(_) => session.set_delay(delay),
        }
    }

    fn go_to(&mut self, step: u64) {
        self.goal = Some(step).filter(|&step| !self.track.seek_towards(step));
        if self.goal.is_none() {
            self.track.settle_on(self.view);
        }
    }

    /// Stops, so as to move by hand.
    fn halt(&mut self) -> &mut Track {
        (self.playing, self.goal) = (false, None);
        &mut self.track
    }

    fn sound(&mut self, session: &mut Session) {
        let cue = match &self.track {
            Track::Search(timeline) => match timeline.snapshot().step() {
                Some(Step::Place { .. } | Step::Force { .. }) => Cue::Placement,
                Some(Step::Backtrack { .. }) => Cue::Backtrack,
                Some(Step::Solved) => return session.play(Cue::Hint),
                _ => return,
            },
            Track::Person(_) => Cue::Placement,
        };
        let gap = if self.delay(session).time() < SOUND_GAP / 2 {
            SOUND_GAP * 3
        } else {
            SOUND_GAP / 2
        };
        if session.time.running >= self.last_sound + gap {
            self.last_sound = session.time.running;
            session.play(cue);
        }
    }

    fn moment(&self) -> Moment {
        Moment {
            solver: self.solver,
            view: self.view,
            step: self.track.step(),
        }
    }
}

impl Screen for Watch {
    fn act(&mut self, action: Action, session: &mut Session) -> Reply {
        let view = self.view;
        match action {
            Action::Pause if self.track.is_at_end() => {
                self.go_to(0);
                self.playing = true;
            }
            Action::Pause => (self.playing, self.goal) = (!self.playing, None),
            Action::Next => {
                if self.halt().advance(view, 1) > 0 {
                    self.sound(session);
                }
            }
            Action::Previous => self.halt().step_back(view),
            Action::NextBacktrack => self.halt().next_backtrack(),
            Action::ToStart | Action::ToEnd => {
                self.halt();
                self.go_to(if action == Action::ToStart {
                    0
                } else {
                    u64::MAX
                });
            }
            Action::Slide(Slider::Timeline, share) => {
                self.go_to((f64::from(share) * self.track.steps_counted() as f64).round() as u64);
            }
            Action::FinishSoon => {
                (self.deadline, self.playing, self.goal) = (Some(FINISH_TIME), true, None)
            }
            Action::LongerDelay => self.set_delay(self.delay(session).longer(), session),
            Action::ShorterDelay => self.set_delay(self.delay(session).shorter(), session),
            Action::Slide(Slider::Delay, fraction) => {
                self.set_delay(Delay::from_fraction(fraction), session)
            }
            Action::Solver(solver) if solver != self.solver => self.switch_to(solver),
            Action::View(view) => {
                self.view = view;
                self.track.settle_on(view);
            }
            Action::HeatMap => self.heat_map = !self.heat_map,
            Action::Race => return Reply::open(Race::new(self.givens)),
            Action::Guide => return Reply::open(Guide::new(self.givens)),
            Action::Menu => {
                return Reply::Open(menu::solver(self.solver, self.view_buttons().into()));
            }
            Action::Confirm if self.own => {
                if let Some(solution) = self.track.solution() {
                    session.round_mut().accept(&solution);
                    return Reply::Home;
                }
            }
            Action::Copy => session.copy("The position", self.track.grid().to_string()),
            Action::CopyLink => {
                let link = Link {
                    givens: self.givens.start,
                    moment: Some(self.moment()),
                };
                session.request(Effect::CopyLink(link.to_string()));
            }
            _ => return Reply::NotMine,
        }
        Reply::Done
    }

    fn view(&self, session: &Session, ui: &mut Ui) {
        self.draw(session, ui);
    }

    fn narration(&self, _session: &Session) -> String {
        let [sentence, reason] = self.track.sentences();
        format!("Step {}. {sentence} {reason}", self.track.step())
    }

    fn pass_time(&mut self, time: Duration, session: &mut Session) {
        if self.playing {
            self.pace.pass_time(time, self.delay(session));
            self.deadline = self.deadline.map(|deadline| deadline.saturating_sub(time));
        }
        self.glow.pass_time(time);
        self.age += time;
    }

    fn work(&mut self, session: &mut Session, has_time: Budget) {
        while let Some(goal) = self.goal.filter(|_| has_time()) {
            self.go_to(goal);
        }
        let delay = self.delay(session);
        if self.playing && self.goal.is_none() {
            let (track, view) = (&mut self.track, self.view);
            if self
                .pace
                .run(delay, has_time, |steps| track.advance(view, steps))
                > 0
            {
                self.sound(session);
            }
            if self.track.is_at_end() {
                (self.playing, self.deadline) = (false, None);
            }
        }
        while self.track.wants_counting() && has_time() {
            self.track.count_ahead();
        }
        self.glow.follow(
            &self.track,
            self.playing && delay.time() < board::BLEND_BELOW,
        );
    }

    fn rest(&self, session: &Session) -> Duration {
        match self.playing {
            _ if self.goal.is_some() || self.track.wants_counting() => Duration::ZERO,
            true => self.pace.until_next_step(self.delay(session)),
            false => Duration::MAX,
        }
    }

    fn scope(&self) -> Scope {
        Scope::Solver
    }
}
