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

use sudoku_lab::format::any::Entry;
use sudoku_lab::puzzle::Puzzle;
use sudoku_lab::search::any::{Step, Strategy, View};

use super::guide::Guide;
use super::{Reply, Screen, menu};
use crate::game::{Delay, Link, Moment, Record, Round, Solver};
use crate::input::{Action, Page, Scope, Slider};
use crate::session::{Budget, Cue, Effect, Session};
use crate::ui::Ui;

pub use board::{Givens, search_board};
pub use race::{Race, chart_row};

use board::Glow;
use pace::Pace;
use track::Track;

/// Leaving within this time is taken for a slip, and costs the puzzle nothing.
const GRACE: Duration = Duration::from_secs(3);
const END: u64 = u64::MAX;
/// Sounds closer together than this would be a buzz.
const SOUND_GAP: Duration = Duration::from_millis(60);

pub struct Watch {
    givens: Givens,
    /// It shows the player's own game, so its solution can be accepted.
    own: bool,
    /// It was opened from outside the game, so leaving it leads to its own puzzle.
    linked: bool,
    /// That game could set a best time, until now.
    costs_record: bool,
    /// The puzzle has been noted as watched.
    noted: bool,
    /// How many of the player's digits were wrong, and so left out.
    set_aside: usize,
    /// That tells of a mistake which checking had not shown.
    betrays_mistake: bool,
    solver: Solver,
    view: View,
    heat_map: bool,
    track: Track,
    playing: bool,
    pace: Pace,
    /// A step to get to, which may take some frames of counting.
    goal: Option<u64>,
    /// The delay for reasoning, whose steps take longer to read than a search's.
    reading_delay: Delay,
    glow: Glow,
    /// How long it has been open.
    age: Duration,
    last_sound: Duration,
}

impl Watch {
    pub fn of_puzzle(puzzle: &Puzzle) -> Self {
        Self::new(Givens::of(puzzle))
    }

    pub fn of_round(round: &Round) -> Self {
        Self {
            own: !round.is_over(),
            costs_record: !round.is_over() && Record::of(round).is_unaided(),
            set_aside: round.wrong_cells().len(),
            betrays_mistake: round.has_unjudged_mistake(),
            ..Self::new(Givens::of_round(round))
        }
    }

    pub fn leading_to_its_puzzle(self) -> Self {
        Self {
            linked: true,
            ..self
        }
    }

    pub(super) fn new(givens: Givens) -> Self {
        let solver = Solver::Search(Strategy::Plain);
        Self {
            track: Track::new(&givens, solver),
            givens,
            own: false,
            linked: false,
            costs_record: false,
            noted: false,
            set_aside: 0,
            betrays_mistake: false,
            solver,
            view: View::Moves,
            heat_map: false,
            playing: true,
            pace: Pace::default(),
            goal: None,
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
        (self.solver, self.track) = (solver, Track::new(&self.givens, solver));
        self.pace = Pace::default();
        // Reasoning is for reading, so it waits at its first step.
        (self.playing, self.goal) = match solver {
            Solver::Person => (false, Some(1)),
            Solver::Search(_) => (was_running, None),
        };
    }

    fn delay(&self, session: &Session) -> Delay {
        match self.pace.rushed_delay(self.track.steps_left(self.view)) {
            Some(delay) => delay,
            None if self.solver == Solver::Person => self.reading_delay,
            None => session.delay(),
        }
    }

    fn set_delay(&mut self, delay: Delay, session: &mut Session) {
        self.pace.rush(false);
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
            Track::Search(timeline, _) => match timeline.snapshot().step() {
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

    /// The puzzle, with the digits now on the board as progress.
    fn entry(&self) -> Entry {
        let (mut entry, grid) = (Entry::new(self.givens.puzzle.clone()), self.track.grid());
        for cell in self.givens.puzzle.givens().blanks() {
            entry.marks[cell].digit = grid[cell];
        }
        entry
    }

    fn moment(&self) -> Moment {
        Moment {
            solver: self.solver,
            view: self.view,
            step: self.goal.unwrap_or(self.track.step()),
            race: false,
        }
    }

    /// What the step at the playhead does and why, or where the playhead is going.
    fn sentences(&self) -> [String; 2] {
        let heading = match self.goal {
            None => return self.track.sentences(),
            Some(END) => say!("watch-going-to-the-end").to_owned(),
            Some(step) => say!("watch-going-to-step", step),
        };
        [heading, say!("watch-search-has-be-run").to_owned()]
    }

    /// Notes that the puzzle has been watched, so that it sets no best time.
    fn note(&mut self, session: &mut Session) {
        if !std::mem::replace(&mut self.noted, true) {
            session.mark_watched(&self.givens.puzzle);
        }
    }

    /// Whether it has shown more than a slip of the finger would.
    fn has_told_much(&self) -> bool {
        let was_sent = self.linked || self.solver != Solver::Search(Strategy::Plain);
        self.age >= GRACE || was_sent || self.betrays_mistake || self.track.is_at_end()
    }
}

/// Whether `action` takes the search further than playing for a moment would.
fn shows_more(action: Action) -> bool {
    use Action::{FinishSoon, NextBacktrack, Race, Slide, Solver, ToEnd};
    matches!(
        action,
        FinishSoon | NextBacktrack | Race | Slide(Slider::Timeline, _) | Solver(_) | ToEnd
    )
}

impl Screen for Watch {
    fn act(&mut self, action: Action, session: &mut Session) -> Reply {
        let view = self.view;
        if shows_more(action) {
            self.note(session);
        }
        match action {
            Action::Pause if self.track.is_at_end() => {
                self.go_to(0);
                self.playing = true;
            }
            // The end is no place to play on from, but any other step on the way is.
            Action::Pause => {
                (self.playing, self.goal) = (!self.playing, self.goal.filter(|&it| it != END))
            }
            Action::Next => {
                if self.halt().advance(view, 1) > 0 {
                    self.sound(session);
                }
            }
            Action::Previous => self.halt().step_back(view),
            Action::NextBacktrack => self.halt().next_backtrack(),
            Action::ToStart | Action::ToEnd => {
                self.halt();
                self.go_to(if action == Action::ToStart { 0 } else { END });
            }
            Action::Slide(Slider::Timeline, share) => {
                self.go_to((f64::from(share) * self.track.steps_counted() as f64).round() as u64);
            }
            Action::FinishSoon => {
                self.pace.rush(true);
                self.playing = true;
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
            Action::Race => return Reply::open(Race::new(self.givens.clone())),
            Action::Open(Page::Guide) => return Reply::open(Guide::new(self.givens.clone())),
            Action::Back if self.linked && !self.givens.is_within(session.round()) => {
                session.play_from_link(&self.givens.puzzle);
                return Reply::Home;
            }
            Action::Menu => {
                return Reply::Open(menu::solver(self.solver, self.view_buttons().into()));
            }
            Action::Confirm if self.own => {
                if let Some(solution) = self.track.solution() {
                    session.round_mut().accept(&solution);
                    return Reply::Home;
                }
            }
            Action::Copy => session.copy(&self.entry()),
            Action::CopyLink => {
                let link = Link {
                    puzzle: self.givens.start.clone(),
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
        let [sentence, reason] = self.sentences();
        say!("watch-spoken", step = self.track.step(), sentence, reason)
    }

    fn pass_time(&mut self, time: Duration, session: &mut Session) {
        if self.playing {
            self.pace.pass_time(time, self.delay(session));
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
                self.playing = false;
                self.pace.rush(false);
            }
        }
        while self.track.wants_counting() && has_time() {
            self.track.count_ahead();
        }
        if self.has_told_much() {
            self.note(session);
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
