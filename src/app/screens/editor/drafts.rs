//! Moving between drafts.

use sudoku_lab::format::Entry;
use sudoku_lab::puzzle::{Grid, Puzzle, Size};

use super::Editor;
use crate::game::Draft;
use crate::session::Session;

pub fn blank(size: Size) -> Entry {
    Entry::new(Puzzle::plain(Grid::empty(size)))
}

impl Editor {
    /// Opens `entry` as a draft of its own. A setter's drawing would not follow its changes.
    pub(super) fn begin(&mut self, entry: &Entry, session: &mut Session) {
        let draft = session.library.begin_draft(&entry.undecorated());
        self.undone_drafts.clear();
        self.open(draft, session);
    }

    fn open(&mut self, mut draft: Draft, session: &mut Session) {
        session.library.keep_draft(&mut draft);
        self.show(draft);
    }

    /// The draft that was open before this one was begun.
    pub(super) fn earlier_draft<'a>(&self, session: &'a Session) -> Option<&'a Draft> {
        session.library.draft(self.draft.follows?)
    }

    /// Undo goes on past a draft's first move to the draft before it.
    pub(super) fn undo(&mut self, session: &mut Session) {
        let mut draft = self.draft_at_cursor();
        if draft.undo() {
            self.open(draft, session);
        } else if let Some(earlier) = self.earlier_draft(session).cloned() {
            self.undone_drafts.push(draft);
            self.open(earlier, session);
        }
    }

    pub(super) fn redo(&mut self, session: &mut Session) {
        let mut draft = self.draft_at_cursor();
        if draft.redo() {
            self.open(draft, session);
        } else if let Some(later) = self.undone_drafts.pop() {
            // An empty one is not stored. Any other that is gone has been discarded.
            let stored = session.library.draft(later.id).cloned();
            if let Some(later) = stored.or(Some(later).filter(Draft::is_empty)) {
                self.open(later, session);
            }
        }
    }
}
