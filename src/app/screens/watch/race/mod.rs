//! The strategies side by side, at the same number of steps a second.

mod lane;
mod view;

use std::time::Duration;

use sudoku_lab::format::Entry;
use sudoku_lab::puzzle::Puzzle;
use sudoku_lab::search::{Recipe, Strategy, View};

use super::END;
use super::pace::{ARRIVALS, Pace, SLICE};
use super::sharing::no_link;
use crate::game::{Delay, Link, Moment, Solver};
use crate::input::{Intent, Place, Playback, Scope, SolverMessage};
use crate::lab::{BLEND_BELOW, Givens};
use crate::screens::{Reply, Route, Screen, Update};
use crate::session::{Budget, Session};
use crate::ui::{Form, Frame};

use lane::Lane;

pub struct Race {
    givens: Givens,
    /// The player's own strategy, which has a lane too.
    built: Option<Recipe>,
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

impl Race {
    pub fn new(givens: Givens, built: Option<Recipe>) -> Self {
        let rules = givens.start.rules();
        let presets = Strategy::ALL.iter().copied().filter(|it| it.suits(rules));
        let replay = givens.replay.is_some().then_some(Strategy::Replay);
        let strategies = presets.chain(built.map(Strategy::Built)).chain(replay);
        // A replay has no tries, so beside one nobody's count.
        let view = replay.map_or(View::EveryTry, |_| View::Moves);
        Self {
            lanes: (strategies.clone().map(|it| Lane::new(&givens, it, view))).collect(),
            slice: (strategies.map(|it| it.steps_per_slice(rules))).fold(SLICE, u64::min),
            givens,
            built,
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
        let built = match moment.solver {
            Solver::Search(Strategy::Built(recipe)) => Some(recipe),
            _ => None,
        };
        Self {
            goal: Some(moment.step),
            playing: false,
            heat_map: moment.heat_map,
            ..Self::new(Givens::of(puzzle), built).over_a_search()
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
        let counts = self.lanes.iter().map(Lane::steps_counted);
        counts.max().unwrap_or(0)
    }

    fn restart(&mut self, playing: bool) {
        *self = Self {
            playing,
            heat_map: self.heat_map,
            is_over_a_search: self.is_over_a_search,
            ..Self::new(self.givens.clone(), self.built)
        };
    }

    fn is_over(&self) -> bool {
        self.lanes.iter().all(|lane| lane.is_finished())
    }

    fn delay(&self, session: &Session) -> Delay {
        let rushed = self.pace.rushed_delay(self.steps_counted() - self.step());
        rushed.unwrap_or(session.prefs.delay())
    }

    /// Returns the most steps that any lane took. One that had to wait for its replay catches up.
    fn advance(lanes: &mut [Lane], steps: u64, slice: u64) -> u64 {
        let step = lanes.iter().map(Lane::steps).max().unwrap_or(0) + steps.min(slice);
        let taken = lanes.iter_mut().map(|lane| lane.advance_to(step, slice));
        taken.max().unwrap_or(0)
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
                Self::advance(&mut self.lanes, 1, self.slice);
            }
            Playback::Backward => {
                (self.playing, self.goal) = (false, None);
                let step = self.step();
                let leaders = self.lanes.iter_mut().filter(|lane| lane.steps() == step);
                leaders.for_each(Lane::step_back);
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
            solver: Solver::Search(self.built.map_or(Strategy::Plain, Strategy::Built)),
            step,
            race: true,
            heat_map: self.heat_map,
            ..Moment::default()
        };
        Link::to(&Entry::new(self.givens.start.clone()), Some(moment))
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
        self.frame(session, form)
    }

    fn respond(&mut self, intent: Intent, session: &mut Session) -> Reply {
        match intent {
            Intent::Previous => self.play_back(Playback::Backward),
            Intent::Next => self.play_back(Playback::Forward),
            Intent::Copy => session.copy(&Entry::new(self.givens.puzzle.clone())),
            Intent::CopyLink if self.givens.replay.is_some() => session.tell(no_link()),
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
            let steps = goal.saturating_sub(self.step());
            self.goal = self
                .goal
                .filter(|_| Self::advance(&mut self.lanes, steps, self.slice) > 0);
        }
        if self.playing && self.goal.is_none() {
            self.pace.run(delay, has_time, |steps| {
                Self::advance(&mut self.lanes, steps, self.slice)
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
        let is_held_up = |lane: &Lane| lane.is_finished() || lane.is_held_up();
        if self.playing && self.lanes.iter().all(is_held_up) {
            ARRIVALS
        } else if self.goal.is_some() || self.pace.is_rushing() && self.playing {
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
