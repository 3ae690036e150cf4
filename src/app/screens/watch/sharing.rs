//! The step on show, as a position and as a link.

use sudoku_lab::format::Entry;

use super::Watch;
use super::stepping::Goal;
use crate::game::{Credits, Link, Moment, Panel, Setup};
use crate::lab::Lab;
use crate::session::{Notice, Session};

pub fn no_link() -> Notice {
    Notice::trouble(say!("system-nothing-was-copied"), say!("replay-no-link"))
}

impl Watch {
    /// The puzzle, with the digits now on the board as progress.
    pub(super) fn entry(&self) -> Entry {
        let (mut entry, grid) = (Entry::new(self.givens.puzzle.clone()), self.track.grid());
        for cell in self.givens.puzzle.givens().blanks() {
            entry.marks[cell].digit = grid[cell];
        }
        entry
    }

    fn link(&self, session: &Session, is_embedded: bool) -> Link {
        let setup = self.setup(session);
        let moment = Moment {
            solver: self.solver,
            view: self.view,
            step: match self.goal {
                Some(Goal::Step(step)) => step,
                _ => self.track.step(),
            },
            setup: Some(setup).filter(|it| it.is_lab || it.language != Setup::default().language),
            heat_map: self.heat_map,
            flame: (self.track.lab().and_then(Lab::flame_zoom)).filter(|_| {
                self.derived_panels(session)
                    .is_some_and(|it| it.has(Panel::Flame))
            }),
            is_presented: self.is_presented,
            is_embedded,
            ..Moment::default()
        };
        let own = (self.givens.puzzle == *session.round().puzzle())
            .then(|| session.round().playable.entry());
        let credits = self.linked.as_deref().or(own.as_ref()).map(Credits::of);
        Link::to(
            &credits.unwrap_or_default().entry(&self.givens.start),
            Some(moment),
        )
    }

    pub(super) fn copy_link(&self, session: &mut Session, is_embedded: bool) {
        match self.is_replay() {
            true => session.tell(no_link()),
            false => session.copy_link(&self.link(session, is_embedded)),
        }
    }
}
