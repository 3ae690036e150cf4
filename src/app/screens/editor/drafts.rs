//! Moving between drafts, and the dialog that lists them.

use sudoku_lab::format::Entry;
use sudoku_lab::puzzle::{Grid, Puzzle, Size};

use super::Editor;
use crate::game::{Draft, Id, Kind};
use crate::input::Action;
use crate::screens::{Reply, Screen, menu, shared};
use crate::session::Session;
use crate::ui::board::Board;
use crate::ui::{Button, Ui};

pub fn blank(size: Size) -> Entry {
    Entry::new(Puzzle::plain(Grid::empty(size)))
}

/// What it is called, and how far it has got.
fn describe(entry: &Entry) -> [String; 2] {
    let kind = Kind::of(entry.puzzle.rules()).title();
    let givens = say!(
        "drafts-givens",
        count = entry.puzzle.givens().filled().len()
    );
    match entry.title.clone() {
        Some(title) => [title, format!("{kind} · {givens}")],
        None => [kind, givens],
    }
}

impl Editor {
    /// Opens `entry` as a draft of its own.
    pub(super) fn begin(&mut self, entry: &Entry, session: &mut Session) {
        let draft = session.begin_draft(entry);
        self.undone_drafts.clear();
        self.open(draft, session);
    }

    fn open(&mut self, mut draft: Draft, session: &mut Session) {
        session.keep_draft(&mut draft);
        self.show(draft);
    }

    /// The draft that was open before this one was begun.
    pub(super) fn earlier_draft<'a>(&self, session: &'a Session) -> Option<&'a Draft> {
        session.draft(self.draft.follows?)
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
            self.open(session.draft(later.id).cloned().unwrap_or(later), session);
        }
    }

    /// `None` if `action` is not one of the list's.
    pub(super) fn use_drafts(&mut self, action: Action, session: &mut Session) -> Option<Reply> {
        let size = self.sketch.puzzle.size();
        match action {
            Action::Drafts => return Some(Reply::open(Drafts::new(self.draft.id, session))),
            Action::Restart => self.begin(&blank(size), session),
            Action::SetSize(other) if other != size => self.begin(&blank(other), session),
            Action::OpenDraft(id) => {
                self.undone_drafts.clear();
                self.open(session.draft(id)?.clone(), session);
            }
            Action::DiscardDraft {
                id,
                confirmed: false,
            } => {
                let name = describe(&session.draft(id)?.entry()?).join("\n");
                return Some(Reply::Open(menu::confirm_draft_removal(id, &name)));
            }
            Action::DiscardDraft { id, .. } => {
                session.discard_draft(id);
                self.undone_drafts.clear();
                if id == self.draft.id {
                    self.begin(&blank(size), session);
                }
                return self.use_drafts(Action::Drafts, session);
            }
            _ => return None,
        }
        Some(Reply::Done)
    }
}

struct Drafts {
    open: Id,
    drafts: Vec<(Id, Entry)>,
}

impl Drafts {
    fn new(open: Id, session: &Session) -> Self {
        let drafts = session.drafts().into_iter().filter(|it| !it.is_empty());
        let drafts = drafts.filter_map(|it| Some((it.id, it.entry()?))).collect();
        Self { open, drafts }
    }

    fn introduction(&self) -> String {
        say!("drafts-intro", count = self.drafts.len())
    }
}

impl Screen for Drafts {
    fn act(&mut self, action: Action, _session: &mut Session) -> Reply {
        match action {
            Action::OpenDraft(_) | Action::DiscardDraft { .. } | Action::Restart => {
                Reply::CloseAnd(action)
            }
            _ => Reply::NotMine,
        }
    }

    fn view(&self, _session: &Session, ui: &mut Ui) {
        ui.dialog(say!("drafts-title"), 480.0, |ui, column| {
            ui.paragraph(column, &self.introduction(), ui.body(), 12.0);
            let new = Button::new(say!("drafts-new"), Action::Restart);
            ui.button_grid(column, 1, &[new.active(true)]);
            for &(id, ref entry) in &self.drafts {
                let discard = Action::DiscardDraft {
                    id,
                    confirmed: false,
                };
                let actions = [Action::OpenDraft(id), discard];
                shared::stored_puzzle(ui, column, actions, say!("drafts-discard"), |ui| {
                    let [name, mut state] = describe(entry);
                    if id == self.open {
                        state = say!("drafts-is-open", state);
                    }
                    (Board::new(&entry.puzzle, ui.theme), [name, state])
                });
            }
        });
    }

    fn narration(&self, _session: &Session) -> String {
        format!("{}. {}", say!("drafts-title"), self.introduction())
    }

    fn is_dialog(&self) -> bool {
        true
    }
}
