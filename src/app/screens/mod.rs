//! One module a screen: messages change state, and state becomes a frame of views.

mod check;
mod editor;
mod export;
mod fetch;
mod find;
mod guide;
mod learn;
mod make;
mod names;
mod plain;
mod play;
mod print;
mod puzzles;
mod review;
mod screen;
mod shared;
mod sheets;
mod slips;
mod steps;
mod verdict;
mod watch;
mod you;

use sudoku_lab::levels::{Stage, course};

use crate::game::Id;
use crate::input::{Page, Place, Scope};
use crate::lab::{EXAMPLES, Givens};
use crate::session::Session;

pub use check::scanned;
pub use editor::Editor;
pub use fetch::{offer as fetch_offer, unfetched};
pub use screen::{Reply, Screen};
pub use sheets::{reading, several_solutions, waiting};
pub use watch::{Race, Watch};

use plain::{Plain, menu_group};
use screen::{Receive, Route, Update};

/// The game's own screen, for the session's current round.
pub fn home(session: &Session) -> Box<dyn Screen> {
    Box::new(play::Play::new(session))
}

/// `None` if the game has no moves on record.
pub fn review(game: Id, session: &Session) -> Option<Box<dyn Screen>> {
    Some(Box::new(review::Review::of(game, session)?))
}

pub fn follow(route: Route) -> Box<dyn Screen> {
    match route {
        Route::Guide(givens) => Box::new(guide::Guide::new(givens)),
        Route::Run(givens, solver) => Box::new(Watch::new(givens).by(solver)),
        Route::Moment(givens, moment) => Box::new(Watch::new(givens).at(moment)),
    }
}

/// `None` for the game itself, and for what is not there. `beneath` is the screen that is on top now.
pub fn open(page: Page, beneath: Scope, session: &mut Session) -> Option<Box<dyn Screen>> {
    let example = || Givens::of(&guide::example());
    Some(match page {
        Page::Place(Place::Play) => return None,
        Page::Find => Box::new(find::Find::new(beneath, session)),
        Page::Rules => Box::new(sheets::rules()),

        Page::Place(Place::Puzzles) => Box::new(puzzles::Puzzles::new(session)),
        Page::NewGame => Box::new(puzzles::NewGame::new(session)),
        Page::Bring => Box::new(puzzles::bring()),
        Page::Calendar => Box::new(puzzles::Calendar::new(session)),
        Page::Packs => Box::new(puzzles::Packs::new(session)),
        Page::Pack(index) => Box::new(puzzles::PackPage::new(index, session)?),

        Page::Place(Place::Learn) => Box::new(learn::Learn::course()),
        Page::Techniques => Box::new(learn::Learn::techniques()),
        Page::Technique(technique) => Box::new(learn::StageScreen::open(
            page,
            Stage::of(technique)?,
            session,
        )),
        Page::Stage(index) => Box::new(learn::StageScreen::open(
            page,
            course().get(index)?,
            session,
        )),

        Page::Place(Place::Lab) => Box::new(watch::hub(example())),
        // Its own puzzle would give away what fog hides, or say what is not known.
        Page::Guide
            if session.round().rules().is_drawn() || session.round().rules().fog().is_some() =>
        {
            Box::new(guide::Guide::new(example()))
        }
        Page::Guide => Box::new(guide::Guide::new(Givens::of_round(session.round()))),
        Page::Solver => Box::new(Watch::new(example())),
        Page::Race => Box::new(Race::new(example(), None)),
        Page::Replay => Box::new(watch::Invitation),
        Page::SampleReplay => Box::new(Watch::of_replay(watch::sample_replay()?)),
        Page::LastReplay => Box::new(Watch::of_replay(session.replay.clone()?)),
        Page::Challenges => Box::new(watch::challenges()),
        Page::Challenge(index) => Box::new(watch::Builder::of_challenge(index)?),
        Page::Example(index) => {
            let example = EXAMPLES.get(index)?;
            let moment = example.moment(0, session.prefs.settings.lab);
            follow(Route::Moment(Givens::of(&example.puzzle()), moment))
        }

        Page::Place(Place::Make) => Box::new(make::Make::new(session)),
        Page::Check => return None,
        Page::Editor => Box::new(Editor::new(session)),
        Page::Booklet => Box::new(print::Print::booklet(session)),

        Page::Place(Place::You) => Box::new(you::hub()),
        Page::Statistics => Box::new(you::StatisticsPage::new(session)),
        Page::History => Box::new(you::History::at(0, session)),
        Page::Settings => Box::new(you::SettingsPage),
        Page::Backup => Box::new(you::backup()),
        Page::Help => Box::new(you::Help::default()),
    })
}
