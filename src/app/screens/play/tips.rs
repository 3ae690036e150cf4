//! A newcomer's tips. Each goes when it is followed, and all of them with the first finished game.

use crate::game::Tip;
use crate::input::{Mode, Move, PlayMessage, Touch};
use crate::session::Session;

const ORDER: [Tip; 4] = [Tip::Digit, Tip::Notes, Tip::Hint, Tip::Solver];

/// The words of the tip that is due, if any.
pub fn due(session: &Session) -> Option<&'static str> {
    let is_due = |tip: &Tip| !session.prefs.settings.tips_done.contains(tip);
    let is_new = session.library.statistics().finished().next().is_none();
    Some(match ORDER.into_iter().find(is_due).filter(|_| is_new)? {
        Tip::Digit => say!("tip-digit"),
        Tip::Notes => say!("tip-notes"),
        Tip::Hint => say!("tip-hint"),
        Tip::Solver => say!("tip-solver"),
    })
}

fn tick_off(tips: &[Tip], session: &mut Session) {
    if due(session).is_some() {
        session.prefs.settings.tips_done.extend(tips);
    }
}

pub fn follow_message(message: PlayMessage, session: &mut Session) {
    match message {
        PlayMessage::DismissTips => tick_off(&ORDER, session),
        PlayMessage::Hint | PlayMessage::Move(Move::Reveal) => tick_off(&[Tip::Hint], session),
        PlayMessage::Watch => tick_off(&[Tip::Solver], session),
        _ => {}
    }
}

pub fn follow_touch(touch: Touch, mode: Mode, session: &mut Session) {
    match (touch, mode) {
        (Touch::Digit(_), Mode::Digit) => tick_off(&[Tip::Digit], session),
        (Touch::Note(..), _) | (Touch::Digit(_), Mode::Notes(_)) => {
            tick_off(&[Tip::Notes], session)
        }
        _ => {}
    }
}
