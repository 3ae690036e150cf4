//! One module a screen: actions change state, and state becomes a picture.

mod backup;
mod card;
mod editor;
mod exercise;
mod export;
mod guide;
mod help;
mod history;
mod lesson;
mod levels;
mod menu;
mod new_game;
mod play;
mod practice;
mod print;
mod result;
mod review;
mod rules;
mod settings;
mod shared;
mod statistics;
mod steps;
mod techniques;
mod today;
mod waiting;
mod watch;

use std::time::Duration;

use crate::game::{Id, Moment, Solver};
use crate::input::{Action, Field, Page, Scope};
use crate::lab::{EXAMPLES, Givens};
use crate::session::{Budget, Session};
use crate::ui::Ui;
use sudoku_lab::format::Entry;
use sudoku_lab::puzzle::Size;

#[cfg(test)]
pub use card::FOLD;
pub use editor::Editor;
#[cfg(test)]
pub use guide::WORKED_EXAMPLE;
pub use levels::Levels;
pub use menu::{confirm_discard, several_solutions_warning};
#[cfg(test)]
pub use shared::solvers;
pub use watch::{Race, Watch};

/// What a screen made of an action.
pub enum Reply {
    Done,
    /// Done, and its content is new, so it shows from the top.
    Turned,
    Open(Box<dyn Screen>),
    /// Open a screen that this one must not depend on.
    Go(Box<Route>),
    Close,
    /// Close, and give this action to the screen beneath.
    CloseAnd(Action),
    /// Close everything over the game.
    Home,
    /// Left for the shell.
    NotMine,
}

impl Reply {
    fn open(screen: impl Screen + 'static) -> Self {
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
    fn go(self) -> Reply {
        Reply::Go(Box::new(self))
    }

    fn example(index: usize, session: &Session) -> Reply {
        EXAMPLES.get(index).map_or(Reply::Done, |it| {
            Self::Moment(Givens::of(&it.puzzle()), it.moment(0, session.settings.lab)).go()
        })
    }

    pub fn screen(self) -> Box<dyn Screen> {
        match self {
            Self::Guide(givens) => Box::new(guide::Guide::new(givens)),
            Self::Run(givens, solver) => Box::new(Watch::new(givens).by(solver)),
            Self::Moment(givens, moment) => Box::new(Watch::new(givens).at(moment)),
        }
    }
}

pub trait Screen {
    fn act(&mut self, _action: Action, _session: &mut Session) -> Reply {
        Reply::NotMine
    }

    /// Lays the screen out. It reads state and changes none.
    fn view(&self, session: &Session, ui: &mut Ui);

    /// What a screen reader should say of it now.
    fn narration(&self, session: &Session) -> String;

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

    fn page(&self) -> Option<Page> {
        None
    }

    /// Whether the screen beneath shows round it.
    fn is_dialog(&self) -> bool {
        false
    }

    /// Whether it wants everything drawn large.
    fn is_presented(&self) -> bool {
        false
    }

    fn first_focus(&self) -> Option<Action> {
        None
    }

    /// Whether it has a place of its own for the session's notice.
    fn shows_notices(&self, _session: &Session) -> bool {
        false
    }
}

/// The game's own screen, for the session's current round.
pub fn home(session: &Session) -> Box<dyn Screen> {
    Box::new(play::Play::new(session))
}

/// `None` if the game has no moves on record.
pub fn review(game: Id, session: &Session) -> Option<Box<dyn Screen>> {
    Some(Box::new(review::Review::of(game, session)?))
}

pub fn waiting() -> Box<dyn Screen> {
    Box::new(waiting::Waiting)
}

pub fn open(page: Page, session: &mut Session) -> Box<dyn Screen> {
    match page {
        Page::NewGame => Box::new(new_game::NewGame::new(session)),
        Page::Levels => Box::new(Levels::as_left(session)),
        Page::Statistics => Box::new(statistics::StatisticsPage::new(session)),
        Page::Settings => Box::new(settings::SettingsPage),
        Page::Rules => Box::new(rules::RulesDialog),
        Page::Techniques => Box::new(techniques::Techniques),
        Page::Today => Box::new(today::Today::new(session)),
        Page::History => Box::new(history::History::at(0, session)),
        Page::Backup => Box::new(backup::BackupDialog),
        Page::Booklet => Box::new(print::Print::booklet(session)),
        Page::Help => Box::new(help::Help),
        Page::Editor => Box::new(Editor::new(session)),
        Page::Export => Box::new(export::Export::new(session.round().to_entry())),
        Page::Guide => Box::new(guide::Guide::new(Givens::of_round(session.round()))),
    }
}
