//! A finished game played back, with where the time went and what was there to be found.

mod view;

use std::task::Poll;
use std::time::Duration;

use sudoku_lab::logic::{Deduction, Finder, Options};
use sudoku_lab::puzzle::Position;

use super::practice::{Practice, can_practise};
use super::{Reply, Screen, result};
use crate::game::{Direction, Id, Incident, Replay};
use crate::input::{Action, Scope, Slider};
use crate::session::{Budget, Session};
use crate::ui::Ui;

/// However long the game took, its replay takes no longer than this.
const LONGEST_REPLAY: Duration = Duration::from_secs(30);

/// The easiest step that was open at an incident.
struct Opening {
    position: Position,
    step: Option<Deduction>,
}

pub struct Review {
    game: Id,
    is_won: bool,
    replay: Replay,
    incidents: Vec<Incident>,
    /// Those of the first incidents, and the work on the next.
    openings: Vec<Opening>,
    finder: Option<(Finder, Position)>,
    /// The playhead. Several moves can share a time, so it has both.
    time: Duration,
    moves: usize,
    playing: bool,
    shows_time_map: bool,
    /// The incident that is being read.
    chosen: Option<usize>,
}

impl Review {
    /// `None` if the game has no moves on record.
    pub fn of(game: Id, session: &Session) -> Option<Self> {
        let replay = session.past(game)?.replay()?;
        Some(Self {
            is_won: session.statistics().has_won(game),
            game,
            incidents: replay.incidents(),
            openings: Vec::new(),
            finder: None,
            time: replay.length(),
            moves: replay.moves.len(),
            playing: false,
            shows_time_map: true,
            chosen: None,
            replay,
        })
    }

    fn go_to(&mut self, moves: usize) {
        self.moves = moves.min(self.replay.moves.len());
        (self.time, self.playing, self.chosen) = (self.replay.time_after(self.moves), false, None);
    }

    fn seek(&mut self, time: Duration) {
        self.time = time.min(self.replay.length());
        (self.moves, self.chosen) = (self.replay.moves_by(self.time), None);
    }

    fn choose(&mut self, index: usize) {
        if let Some(&Incident { at, moves, .. }) = self.incidents.get(index) {
            (self.time, self.moves, self.playing, self.chosen) = (at, moves, false, Some(index));
        }
    }

    fn is_at_end(&self) -> bool {
        self.moves == self.replay.moves.len()
    }

    fn opening(&self) -> Option<(&Position, &Deduction)> {
        let opening = self.openings.get(self.chosen?)?;
        Some((&opening.position, opening.step.as_ref()?))
    }
}

impl Screen for Review {
    fn act(&mut self, action: Action, session: &mut Session) -> Reply {
        match action {
            Action::Pause => {
                let playing = !self.playing;
                if self.is_at_end() {
                    self.go_to(0);
                }
                (self.playing, self.chosen) = (playing, None);
            }
            Action::Next => self.go_to(self.moves + 1),
            Action::Previous => self.go_to(self.moves.saturating_sub(1)),
            Action::ToStart => self.go_to(0),
            Action::ToEnd => self.go_to(usize::MAX),
            Action::Slide(Slider::Timeline, share) => {
                self.seek(self.replay.length().mul_f64(share.clamp(0.0, 1.0).into()))
            }
            Action::HeatMap => (self.shows_time_map, self.chosen) = (!self.shows_time_map, None),
            Action::Item(index) => self.choose(index),
            Action::Move(Direction::Down) => self.choose(self.chosen.map_or(0, |it| it + 1)),
            Action::Move(Direction::Up) => self.choose(
                self.chosen
                    .unwrap_or(self.incidents.len())
                    .saturating_sub(1),
            ),
            Action::Back | Action::ShowAll if self.chosen.is_some() => self.go_to(usize::MAX),
            Action::Share => {
                let record = session
                    .statistics()
                    .ending(self.game)
                    .filter(|it| it.is_won())
                    .cloned();
                if let Some((entry, record)) =
                    record.and_then(|it| Some((session.puzzle_of(&it)?, it)))
                {
                    result::share(&record, &entry, None, session);
                }
            }
            Action::Practise(_) | Action::Confirm => {
                let technique = self
                    .opening()
                    .map(|it| it.1.technique)
                    .filter(|&it| can_practise(it));
                return technique.map_or(Reply::Done, |it| {
                    Reply::open(Practice::new(it, false, session))
                });
            }
            _ => return Reply::NotMine,
        }
        Reply::Turned
    }

    fn view(&self, _session: &Session, ui: &mut Ui) {
        self.draw(ui);
    }

    fn narration(&self, _session: &Session) -> String {
        match self.chosen {
            Some(index) => self.account(index).spoken(),
            None => format!("{}. {}", self.place(), self.summary()),
        }
    }

    fn pass_time(&mut self, time: Duration, _session: &mut Session) {
        if self.playing {
            let speed = self
                .replay
                .length()
                .div_duration_f64(LONGEST_REPLAY)
                .max(1.0);
            self.seek(self.time + time.mul_f64(speed));
            self.playing = !self.is_at_end();
        }
    }

    fn work(&mut self, _session: &mut Session, has_time: Budget) {
        while let Some(incident) = self
            .incidents
            .get(self.openings.len())
            .filter(|_| has_time())
        {
            let (finder, _) = self.finder.get_or_insert_with(|| {
                let position = self.replay.position(incident.moves);
                let options = Options::default()
                    .with_unique(self.replay.unique)
                    .with_beginner_order(true);
                (Finder::new(&position, options), position)
            });
            if let Poll::Ready(step) = finder.work() {
                self.openings.extend(
                    self.finder
                        .take()
                        .map(|(_, position)| Opening { position, step }),
                );
            }
        }
    }

    fn rest(&self, _session: &Session) -> Duration {
        match self.playing || self.openings.len() < self.incidents.len() {
            true => Duration::ZERO,
            false => Duration::MAX,
        }
    }

    fn scope(&self) -> Scope {
        Scope::Review
    }
}
