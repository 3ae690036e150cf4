//! A newcomer's tips. Each goes when it is followed, and all of them with the first finished game.

use super::Play;
use crate::game::Tip;
use crate::input::{Action, Mode};
use crate::session::Session;

const ORDER: [Tip; 4] = [Tip::Digit, Tip::Notes, Tip::Hint, Tip::Solver];

/// The words of the tip that is due, if any.
pub fn due(session: &Session) -> Option<&'static str> {
    Some(match next(session)? {
        Tip::Digit => say!("tip-digit"),
        Tip::Notes => say!("tip-notes"),
        Tip::Hint => say!("tip-hint"),
        Tip::Solver => say!("tip-solver"),
    })
}

fn next(session: &Session) -> Option<Tip> {
    let is_due = |tip: &Tip| !session.settings.tips_done.contains(tip);
    (ORDER.into_iter().find(is_due)).filter(|_| session.statistics().finished().next().is_none())
}

impl Play {
    /// Ticks off any tip that `action` follows.
    pub(super) fn follow_tips(&self, action: Action, session: &mut Session) {
        let done: &[Tip] = match (action, self.mode) {
            _ if next(session).is_none() => return,
            (Action::DismissTips, _) => &ORDER,
            (Action::Digit(_), Mode::Digit) => &[Tip::Digit],
            (Action::Note(..), _) | (Action::Digit(_), Mode::Notes(_)) => &[Tip::Notes],
            (Action::Explain | Action::Reveal, _) => &[Tip::Hint],
            (Action::Watch, _) => &[Tip::Solver],
            _ => return,
        };
        session.settings.tips_done.extend(done);
    }
}
