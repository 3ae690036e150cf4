//! A hint in three stages: where to look, why, and doing it.

use std::task::Poll;

use sudoku_lab::logic::TechniqueSet;
use sudoku_lab::logic::{Deduction, Finder};
use sudoku_lab::puzzle::Position;

use super::Play;
use crate::game::{Checking, Mistake, Selection};
use crate::input::Move;
use crate::screens::sheets::no_solution;
use crate::session::{Budget, Cue, Notice, Session};

pub enum Hint {
    /// `presses` counts those that came meanwhile, so that none is lost.
    Thinking {
        finder: Box<Finder>,
        position: Box<Position>,
        presses: u8,
    },
    Mistake(Mistake),
    /// No step follows from the rules that are known, or in sight.
    Stuck,
    Pointer(Box<Found>),
    Shown(Box<Found>),
}

pub struct Found {
    pub position: Position,
    pub step: Deduction,
    /// It is what the player's own links prove.
    pub is_own: bool,
}

impl Play {
    pub(super) fn advance_hint(&mut self, session: &mut Session) {
        match self.hint.take() {
            None => self.begin_hint(session),
            Some(Hint::Thinking {
                finder,
                position,
                presses,
            }) => {
                self.hint = Some(Hint::Thinking {
                    finder,
                    position,
                    presses: presses.saturating_add(1),
                });
            }
            Some(Hint::Mistake(Mistake::WrongDigit { .. })) => {
                let wrong = session.round().wrong_cells();
                session.round_mut().erase(wrong);
            }
            Some(Hint::Mistake(Mistake::LostCandidate(_))) => {
                session.round_mut().restore_candidates()
            }
            Some(Hint::Stuck) => self.make_move(Move::Reveal, session),
            Some(Hint::Pointer(found)) => self.hint = Some(Hint::Shown(found)),
            Some(Hint::Shown(found)) => {
                let checking = session.prefs.settings.checking;
                let placement = match found.is_own {
                    true => session.round_mut().conclude(&found.step, checking),
                    false => session.round_mut().apply(&found.step, checking),
                };
                self.show(placement, Cue::Entry, session);
                if !session.round().is_over() {
                    session.tell(Notice::info(say!("play-applied"), outcome(&found.step)));
                }
            }
        }
    }

    fn begin_hint(&mut self, session: &mut Session) {
        let round = session.round();
        if round.playable.is_unchecked() {
            return session.tell(no_solution());
        }
        if let Some(mistake) = round.mistake() {
            self.selection = Selection::of(mistake.cell());
            // The board may have said so already.
            let shown = round.flagged_cells(session.prefs.settings.checking) & round.wrong_cells();
            if session.prefs.settings.checking != Checking::Solution
                || !shown.contains(mistake.cell())
            {
                session.round_mut().count_question();
            }
            return self.offer(Hint::Mistake(mistake), session);
        }
        let position = Box::new(round.position());
        let options = session.hint_options();
        let finder = Box::new(Finder::new(&position, options));
        self.hint = Some(Hint::Thinking {
            finder,
            position,
            presses: 0,
        });
        // Most hints take one slice, and are then ready for the very next key.
        self.think_once(session);
    }

    pub(super) fn think(&mut self, session: &mut Session, has_time: Budget) {
        while matches!(self.hint, Some(Hint::Thinking { .. })) && has_time() {
            self.think_once(session);
        }
    }

    fn think_once(&mut self, session: &mut Session) {
        let Some(Hint::Thinking {
            finder,
            position,
            presses,
        }) = &mut self.hint
        else {
            return;
        };
        match finder.work() {
            Poll::Pending => {}
            Poll::Ready(Some(step)) => {
                let (presses, found) = (
                    *presses,
                    Found {
                        position: (**position).clone(),
                        step,
                        is_own: false,
                    },
                );
                if session.round_mut().count_question() {
                    let (technique, today) = (found.step.technique, session.time.today);
                    session.library.change_statistics(|statistics| {
                        statistics.skills.add_hint(technique);
                        statistics.course.stumble(technique, today);
                    });
                }
                self.offer(Hint::Pointer(Box::new(found)), session);
                (0..presses).for_each(|_| self.advance_hint(session));
            }
            Poll::Ready(None)
                if position.rules().is_drawn() || position.rules().fog().is_some() =>
            {
                self.hint = Some(Hint::Stuck);
            }
            Poll::Ready(None) => {
                self.hint = None;
                let text = match session.prefs.settings.switched_off == TechniqueSet::EMPTY {
                    true => say!("play-what-left-can-be"),
                    false => say!("techniques-some-are-off"),
                };
                session.tell(Notice::info(say!("play-nothing-follows-for-certain"), text));
            }
        }
    }

    fn offer(&mut self, hint: Hint, session: &mut Session) {
        self.hint = Some(hint);
        session.play(Cue::Hint);
    }
}

/// What applying `step` did.
fn outcome(step: &Deduction) -> String {
    match (&step.place[..], &step.remove[..]) {
        ([it, ..], _) => say!(
            "play-placed-undo-takes-back",
            digit = it.digit,
            cell = it.cell
        ),
        (_, [it]) => say!(
            "play-removed-from-undo-takes",
            digit = it.digit,
            cell = it.cell
        ),
        (_, removed) => say!("play-removed-candidates-undo-takes", count = removed.len()),
    }
}
