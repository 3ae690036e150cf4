//! What every screen is, and how it answers.

use std::time::Duration;

use sudoku_lab::format::Entry;
use sudoku_lab::puzzle::Size;

use crate::game::{Moment, Solver};
use crate::input::{Action, Field, Intent, Page, Place, Scope, Touch};
use crate::lab::Givens;
use crate::session::{Budget, Session};
use crate::ui::{Form, Frame};

/// What a screen made of an action.
pub enum Reply {
    Done,
    /// Done, and its content is new, so it shows from the top.
    Turned,
    /// Done, and the same controls now answer another question.
    MovedOn,
    Open(Box<dyn Screen>),
    /// Open a screen that this one must not depend on.
    Go(Box<Route>),
    /// Do this as well.
    Then(Action),
    Close,
    /// Close, and give this action to the screen beneath.
    CloseAnd(Action),
    /// Close everything over the game.
    Home,
    /// Left for the shell.
    NotMine,
}

impl Reply {
    pub(super) fn open(screen: impl Screen + 'static) -> Self {
        Self::Open(Box::new(screen))
    }
}

/// Screens that lead to each other.
pub enum Route {
    Guide(Givens),
    /// Playing from the start.
    Run(Givens, Solver),
    /// Paused.
    Moment(Givens, Moment),
}

impl Route {
    pub(super) fn go(self) -> Reply {
        Reply::Go(Box::new(self))
    }
}

/// For a screen with messages of its own.
pub trait Update {
    type Message: TryFrom<Action>;

    fn update(&mut self, message: Self::Message, session: &mut Session) -> Reply;
}

/// [`Update`], whatever the message's type. A screen with none implements it with nothing in it.
pub trait Receive {
    fn takes(&self, _action: Action) -> bool {
        false
    }

    fn receive(&mut self, _action: Action, _session: &mut Session) -> Reply {
        Reply::NotMine
    }
}

impl<T: Update> Receive for T {
    fn takes(&self, action: Action) -> bool {
        T::Message::try_from(action).is_ok()
    }

    fn receive(&mut self, action: Action, session: &mut Session) -> Reply {
        T::Message::try_from(action).map_or(Reply::NotMine, |it| self.update(it, session))
    }
}

/// A message that the top screen does not take goes to the nearest beneath that does, and closes
/// those over it. That is all that a menu needs.
pub trait Screen: Receive {
    /// It reads state and changes none.
    fn view<'a>(&'a self, session: &'a Session, form: Form) -> Frame<'a>;

    fn respond(&mut self, _intent: Intent, _session: &mut Session) -> Reply {
        Reply::NotMine
    }

    fn touch(&mut self, _touch: Touch, _session: &mut Session) -> Reply {
        Reply::NotMine
    }

    /// What a screen reader should say of it now, if that is more than its title.
    fn narration(&self, _session: &Session) -> Option<String> {
        None
    }

    /// Called each frame that it is visible, before that frame's actions.
    fn pass_time(&mut self, _time: Duration, _session: &mut Session) {}

    /// Called each frame that it is visible, after that frame's actions.
    fn work(&mut self, _session: &mut Session, _has_time: Budget) {}

    /// How long it will look the same, if left alone.
    fn rest(&self, _session: &Session) -> Duration {
        Duration::MAX
    }

    fn lose_focus(&mut self, _session: &mut Session) {}

    /// Takes a puzzle that was pasted or opened while it is on top, if it has a use for one.
    fn take_puzzle(&mut self, _entry: &Entry, _session: &mut Session) -> bool {
        false
    }

    /// Takes the new text of one of its fields.
    fn write(&mut self, _field: Field, _text: String, _session: &mut Session) {}

    /// An action that it had put off, and is now ready for.
    fn take_due(&mut self) -> Option<Action> {
        None
    }

    fn scope(&self) -> Scope {
        Scope::Page
    }

    /// The size of its board, if digits are entered on it.
    fn size(&self, _session: &Session) -> Option<Size> {
        None
    }

    /// Only one screen of a page is open at a time.
    fn page(&self) -> Option<Page> {
        None
    }

    /// The place that the rail marks while it is open. With none, that of the screen beneath.
    fn place(&self) -> Option<Place> {
        self.page()?.place()
    }

    /// Whether its frame is a sheet, so that the screen beneath shows round it.
    fn is_sheet(&self) -> bool {
        false
    }

    /// Whether it wants everything drawn large.
    fn is_presented(&self) -> bool {
        false
    }

    /// The position in which it waits for a step to be found, and that step.
    #[cfg(test)]
    fn asked(&self) -> Option<(sudoku_lab::Position, sudoku_lab::logic::Deduction)> {
        None
    }

    fn first_focus(&self) -> Option<Action> {
        None
    }
}
