//! A finished game played back, with where the time went and what was there to be found.

mod openings;
mod view;

use std::time::Duration;

use sudoku_lab::format::Entry;
use sudoku_lab::logic::{Deduction, Technique};
use sudoku_lab::puzzle::Position;

use super::names::{daily_name, describe_record, joined};
use super::{Reply, Screen, Update};
use crate::game::{Id, Incident, Record, Replay};
use crate::input::{Intent, Page, Playback, ReviewMessage, Scope};
use crate::session::{Budget, Session};
use crate::ui::{Form, Frame};
use crate::wording::{clock, date};

pub use openings::Openings;

/// However long the game took, its replay takes no longer than this.
const LONGEST_REPLAY: Duration = Duration::from_secs(30);

/// Copies a win and a link to its puzzle. Neither has a digit of the solution.
/// `title` is what the game calls the puzzle, if its setter gave it no name.
pub fn share(record: &Record, entry: &Entry, title: Option<String>, session: &mut Session) {
    let mut named = entry.clone();
    named.title = title.or(named.title);
    let puzzle = match record.as_daily() {
        Some(daily) => joined(
            [
                say!("common-daily", day = date(daily.day)),
                daily_name(daily),
            ]
            .map(Some),
        ),
        None => describe_record(record, Some(&named)),
    };
    let result = say!(
        "play-result",
        puzzle,
        time = clock(record.time),
        wrong = record.wrong_attempts,
        hints = record.hints,
        watched = record.watched || record.head_start
    );
    session.share(entry, record.as_daily(), Some(result));
}

pub struct Review {
    game: Id,
    is_won: bool,
    openings: Openings,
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
        let replay = session.library.past(game)?.replay()?;
        Some(Self {
            is_won: session.library.statistics().has_won(game),
            game,
            time: replay.length(),
            moves: replay.moves.len(),
            playing: false,
            shows_time_map: true,
            chosen: None,
            openings: Openings::new(replay),
        })
    }

    fn replay(&self) -> &Replay {
        &self.openings.replay
    }

    fn incidents(&self) -> &[Incident] {
        &self.openings.incidents
    }

    fn go_to(&mut self, moves: usize) {
        self.moves = moves.min(self.replay().moves.len());
        (self.time, self.playing, self.chosen) =
            (self.replay().time_after(self.moves), false, None);
    }

    fn seek(&mut self, time: Duration) {
        self.time = time.min(self.replay().length());
        (self.moves, self.chosen) = (self.replay().moves_by(self.time), None);
    }

    fn choose(&mut self, index: usize) {
        if let Some(&Incident { at, moves, .. }) = self.incidents().get(index) {
            (self.time, self.moves, self.playing, self.chosen) = (at, moves, false, Some(index));
        }
    }

    fn is_at_end(&self) -> bool {
        self.moves == self.replay().moves.len()
    }

    fn opening(&self) -> Option<(&Position, &Deduction)> {
        self.openings.at(self.chosen?)
    }

    /// The technique of that step.
    fn to_practise(&self) -> Option<Technique> {
        self.opening().map(|it| it.1.technique)
    }

    fn play(&mut self, playback: Playback) {
        match playback {
            Playback::Toggle => {
                let playing = !self.playing;
                if self.is_at_end() {
                    self.go_to(0);
                }
                (self.playing, self.chosen) = (playing, None);
            }
            Playback::Forward => self.go_to(self.moves + 1),
            Playback::Backward => self.go_to(self.moves.saturating_sub(1)),
            Playback::ToStart => self.go_to(0),
            Playback::ToEnd => self.go_to(usize::MAX),
            Playback::Seek(share) => {
                self.seek(self.replay().length().mul_f64(share.clamp(0.0, 1.0).into()))
            }
        }
    }
}

impl Update for Review {
    type Message = ReviewMessage;

    fn update(&mut self, message: ReviewMessage, session: &mut Session) -> Reply {
        match message {
            ReviewMessage::Playback(playback) => self.play(playback),
            ReviewMessage::TimeMap => {
                (self.shows_time_map, self.chosen) = (!self.shows_time_map, None);
                return Reply::Done;
            }
            ReviewMessage::Incident(index) => self.choose(index),
            ReviewMessage::LaterIncident => self.choose(self.chosen.map_or(0, |it| it + 1)),
            ReviewMessage::EarlierIncident => self.choose(
                self.chosen
                    .unwrap_or(self.incidents().len())
                    .saturating_sub(1),
            ),
            ReviewMessage::WholeGame => self.go_to(usize::MAX),
            ReviewMessage::Share => {
                let win = session
                    .library
                    .statistics()
                    .ending(self.game)
                    .filter(|it| it.is_won());
                if let Some((entry, record)) =
                    win.and_then(|it| Some((session.library.puzzle_of(it)?, it.clone())))
                {
                    share(&record, &entry, None, session);
                }
            }
        }
        Reply::Turned
    }
}

impl Screen for Review {
    fn view<'a>(&'a self, _session: &'a Session, form: Form) -> Frame<'a> {
        self.frame(form)
    }

    fn respond(&mut self, intent: Intent, session: &mut Session) -> Reply {
        match (intent, self.to_practise()) {
            (Intent::Back, _) if self.chosen.is_some() => {
                self.update(ReviewMessage::WholeGame, session)
            }
            (Intent::Confirm, Some(technique)) => Reply::Then(Page::Technique(technique).into()),
            _ => Reply::NotMine,
        }
    }

    fn narration(&self, _session: &Session) -> Option<String> {
        Some(match self.chosen {
            Some(index) => self.account(index).spoken(),
            None => format!("{}. {}", self.playhead(), self.summary()),
        })
    }

    fn pass_time(&mut self, time: Duration, _session: &mut Session) {
        if self.playing {
            let speed = self
                .replay()
                .length()
                .div_duration_f64(LONGEST_REPLAY)
                .max(1.0);
            self.seek(self.time + time.mul_f64(speed));
            self.playing = !self.is_at_end();
        }
    }

    fn work(&mut self, _session: &mut Session, has_time: Budget) {
        self.openings.work(has_time);
    }

    fn rest(&self, _session: &Session) -> Duration {
        match self.playing || !self.openings.is_done() {
            true => Duration::ZERO,
            false => Duration::MAX,
        }
    }

    fn scope(&self) -> Scope {
        Scope::Review
    }
}
