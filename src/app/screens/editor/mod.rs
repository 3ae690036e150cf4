//! Typing a puzzle in and drawing its rules, with a verdict after every change.

mod clues;
mod drafts;
mod drawing;
mod findings;
mod palette;
mod samples;
mod setter;
mod sketch;
mod tool;
mod view;

use std::time::Duration;

use sudoku_lab::format::Entry;
use sudoku_lab::generate::Symmetry;
use sudoku_lab::puzzle::{Cell, Digit, Size};

use super::check::Check;
use super::export::Export;
use super::print::Print;
use super::verdict::Verdict;
use super::{Reply, Screen, Update, Watch};
use crate::game::{Draft, Link, PackPuzzle, Selection, is_blank};
use crate::input::{EditorKey, EditorMessage, Intent, Page, Scope, Tool, Touch};
use crate::lab::Givens;
use crate::session::{Budget, Notice, Session};
use crate::ui::{Form, Frame};

pub(super) use drafts::blank;
pub(super) use samples::sample;

use drawing::Stroke;
use findings::Findings;
use setter::SetterSheet;
use sketch::Sketch;

pub struct Editor {
    draft: Draft,
    /// The draft's puzzle, read, and the cursor.
    sketch: Sketch,
    /// Those that Undo has left for an earlier one, for Redo to go back to.
    undone_drafts: Vec<Draft>,
    /// The cell that the last key filled or skipped, which the cursor has moved on from.
    just_typed: Option<Cell>,
    tool: Tool,
    stroke: Stroke,
    verdict: Verdict,
    findings: Findings,
}

impl Editor {
    /// On the draft that was open last.
    pub fn new(session: &mut Session) -> Self {
        let blank = blank(Size::CLASSIC);
        let mut editor = Self {
            draft: session.library.begin_draft(&blank),
            undone_drafts: Vec::new(),
            just_typed: None,
            tool: Tool::Digits,
            stroke: Stroke::default(),
            verdict: Verdict::on(&blank.puzzle),
            findings: Findings::on(&blank.puzzle, Symmetry::None),
            sketch: Sketch {
                puzzle: blank.puzzle,
                cursor: Cell::FIRST,
            },
        };
        if let Some(&latest) = session.library.drafts().first() {
            editor.show(latest.clone());
        }
        editor
    }

    /// On a puzzle from elsewhere.
    pub fn on(entry: &Entry, session: &mut Session) -> Self {
        let mut editor = Self::new(session);
        editor.begin(entry, session);
        editor
    }

    fn symmetry(&self) -> Symmetry {
        self.draft.symmetry.unwrap_or(Symmetry::None)
    }

    /// The puzzle and its words.
    fn entry(&self) -> Entry {
        self.draft.credits().entry(&self.sketch.puzzle)
    }

    fn draft_at_cursor(&self) -> Draft {
        let mut draft = self.draft.clone();
        draft.cursor = self.sketch.cursor;
        draft
    }

    fn show(&mut self, draft: Draft) {
        if let Some(puzzle) = draft.puzzle() {
            let cursor = draft.cursor;
            (self.draft, self.sketch, self.just_typed) = (draft, Sketch { puzzle, cursor }, None);
            self.reconsider();
        }
    }

    fn reconsider(&mut self) {
        self.findings = Findings::on(&self.sketch.puzzle, self.symmetry());
        (self.verdict, self.stroke) = (Verdict::on(&self.sketch.puzzle), Stroke::default());
    }

    /// Makes a change, which is a move unless it only takes the cursor elsewhere.
    fn edit(&mut self, session: &mut Session, change: impl FnOnce(&mut Sketch)) {
        let before = self.sketch.clone();
        change(&mut self.sketch);
        if before.puzzle != self.sketch.puzzle {
            self.draft.cursor = before.cursor;
            self.record(session);
        }
    }

    /// Makes a move of the difference between the sketch and the draft.
    fn record(&mut self, session: &mut Session) {
        self.draft
            .revise(&self.sketch.puzzle, self.draft.credits().clone());
        self.draft.cursor = self.sketch.cursor;
        self.undone_drafts.clear();
        session.library.keep_draft(&mut self.draft);
        self.reconsider();
    }

    /// Takes on what the setter's sheet, Make or another window has made of the draft.
    fn catch_up(&mut self, session: &Session) {
        // Discarding the open draft leaves an empty one in its place.
        let takes_over = |it: &&Draft| self.draft.is_empty() || it.is_empty();
        let latest = || session.library.drafts().first().copied().filter(takes_over);
        let stored = session.library.draft(self.draft.id).or_else(latest);
        if let Some(stored) = stored.filter(|&it| *it != self.draft) {
            self.show(stored.clone());
        }
    }

    fn type_in(&mut self, digit: Option<Digit>, just_typed: Option<Cell>, session: &mut Session) {
        let last = self.sketch.puzzle.size().last_digit();
        if digit > Some(last) {
            return session.tell(Notice::info(
                say!("editor-not-on-this-board"),
                say!("editor-use-1-to", last),
            ));
        }
        self.just_typed = Some(self.sketch.cursor);
        // Only in the last cell does the cursor stay, and one key too many must not write over it.
        if just_typed == self.just_typed {
            let text = say!("editor-past-the-end-how");
            return session.tell(Notice::info(say!("editor-past-the-end"), text));
        }
        let symmetry = self.symmetry();
        self.edit(session, |sketch| {
            let was_owed = sketch.owed(symmetry).contains(sketch.cursor);
            match digit {
                Some(_) => sketch.write(sketch.cursor, digit),
                None => sketch.erase(symmetry),
            }
            let partner = symmetry.partner(sketch.puzzle.size(), sketch.cursor);
            let owed = sketch.owed(symmetry).contains(partner).then_some(partner);
            // After a visit to a partner, typing goes on from the clue that led there.
            let from = if was_owed { partner } else { sketch.cursor };
            let next = (1..=2)
                .filter_map(|by| sketch.along(from, by))
                .find(|&it| it != sketch.cursor);
            sketch.cursor = owed.or(next).unwrap_or(sketch.cursor);
        });
    }

    fn keep(&self, is_kept: bool, session: &mut Session) {
        let puzzle = PackPuzzle::from(self.entry()).rated(self.verdict.rating());
        session.library.change_own_puzzles(|own| match is_kept {
            true => own.keep(puzzle),
            false => own.remove(&puzzle.key()),
        });
        let text = match is_kept {
            true => say!("setter-kept"),
            false => say!("setter-removed"),
        };
        session.tell(Notice::info(say!("setter-my-puzzles"), text));
    }

    fn type_key(&mut self, key: EditorKey, just_typed: Option<Cell>, session: &mut Session) {
        let symmetry = self.symmetry();
        match key {
            EditorKey::Skip | EditorKey::Zero => self.type_in(None, just_typed, session),
            EditorKey::Erase => self.edit(session, |sketch| {
                let is_empty = sketch.puzzle.givens()[sketch.cursor].is_none();
                let behind = sketch.along(sketch.cursor, -1).filter(|_| is_empty);
                sketch.cursor = just_typed.or(behind).unwrap_or(sketch.cursor);
                sketch.erase(symmetry);
            }),
            EditorKey::Delete => self.edit(session, |sketch| sketch.erase(symmetry)),
            EditorKey::InsertCell if self.sketch.has_room() => {
                self.edit(session, |sketch| sketch.shift(1))
            }
            EditorKey::InsertCell => {
                let text = say!("editor-last-cells-digit-would");
                session.tell(Notice::info(say!("editor-no-room-blank"), text));
            }
            EditorKey::RemoveCell => self.edit(session, |sketch| sketch.shift(-1)),
        }
    }

    /// Whatever is done ends a run of typing. Returns the cell and the sum that it had reached.
    fn begin_action(&mut self, session: &Session) -> (Option<Cell>, Option<usize>) {
        self.catch_up(session);
        (self.just_typed.take(), self.stroke.sum_began.take())
    }

    fn is_drawing(&self) -> bool {
        !self.stroke.path.is_empty()
    }
}

impl Update for Editor {
    type Message = EditorMessage;

    fn update(&mut self, message: EditorMessage, session: &mut Session) -> Reply {
        let (just_typed, sum_began) = self.begin_action(session);
        let puzzle = self.sketch.puzzle.clone();
        match message {
            EditorMessage::Key(key) if self.draw_by_key(key, sum_began, session) => {}
            EditorMessage::Key(key) => self.type_key(key, just_typed, session),
            EditorMessage::Undo if self.is_drawing() => self.stroke = Stroke::default(),
            EditorMessage::Undo => self.undo(session),
            EditorMessage::Redo => self.redo(session),
            EditorMessage::NewDraft => self.begin(&blank(puzzle.size()), session),
            EditorMessage::TypeIn => self.begin(&blank(Size::CLASSIC), session),
            EditorMessage::Size(size) if size != puzzle.size() => self.begin(&blank(size), session),
            EditorMessage::Palette => return Reply::open(palette::sheet(puzzle, self.tool)),
            EditorMessage::Tool(tool) => (self.tool, self.stroke) = (tool, Stroke::default()),
            EditorMessage::ToggleRule(index) => {
                if let Some(rule) = tool::switches(puzzle.size()).nth(index) {
                    self.change_rules(session, |rules| tool::toggled(rules, rule));
                }
            }
            EditorMessage::Setter => {
                return Reply::open(SetterSheet::new(
                    self.draft_at_cursor(),
                    self.verdict.is_open(),
                ));
            }
            EditorMessage::Suggest => self.findings.ask_for_a_clue(),
            EditorMessage::Keep(is_kept) if !is_blank(&puzzle) => self.keep(is_kept, session),
            EditorMessage::Watch if self.verdict.is_watchable() => {
                return Reply::open(Watch::new(Givens::of(&puzzle)));
            }
            EditorMessage::AddOwn if self.verdict.is_playable() => {
                return Reply::open(Check::of_typed(self.entry()));
            }
            EditorMessage::AddOwn
            | EditorMessage::Size(_)
            | EditorMessage::Keep(_)
            | EditorMessage::Watch => {}
        }
        Reply::Done
    }
}

impl Screen for Editor {
    fn respond(&mut self, intent: Intent, session: &mut Session) -> Reply {
        self.begin_action(session);
        match intent {
            Intent::Back if self.is_drawing() => self.stroke = Stroke::default(),
            Intent::Confirm if self.is_drawing() => self.finish_stroke(session),
            // The verdict has already given any warning.
            Intent::Confirm => {
                if let Some(solutions) = self.verdict.solutions()
                    && let Some(entry) = self.draft.entry()
                    && session.play_solved(&entry, solutions)
                {
                    return Reply::Home;
                }
            }
            Intent::Menu => return Reply::open(view::more()),
            Intent::Copy => session.copy(&self.entry()),
            Intent::CopyLink => session.copy_link(&Link::to(&self.entry(), None)),
            Intent::Export => return Reply::open(Export::new(self.entry())),
            Intent::Print => {
                return Reply::open(Print::of_puzzle(
                    self.entry(),
                    self.verdict.rating(),
                    session,
                ));
            }
            Intent::Back | Intent::Previous | Intent::Next => return Reply::NotMine,
        }
        Reply::Done
    }

    fn touch(&mut self, touch: Touch, session: &mut Session) -> Reply {
        let (just_typed, sum_began) = self.begin_action(session);
        match touch {
            _ if self.draw_by_touch(touch, sum_began, session) => {}
            Touch::Select(cell) => self.sketch.cursor = cell,
            Touch::Digit(digit) => self.type_in(Some(digit), just_typed, session),
            Touch::Move(way) => {
                self.sketch.cursor =
                    Selection::of(self.sketch.cursor).neighbour(way, self.sketch.puzzle.size())
            }
            _ => return Reply::NotMine,
        }
        Reply::Done
    }

    fn take_puzzle(&mut self, entry: &Entry, session: &mut Session) -> bool {
        self.begin(entry, session);
        true
    }

    fn view<'a>(&'a self, session: &'a Session, form: Form) -> Frame<'a> {
        self.frame(session, form)
    }

    fn narration(&self, _session: &Session) -> Option<String> {
        let cell = self.sketch.cursor;
        let content = self.sketch.puzzle.givens()[cell]
            .map_or(say!("editor-empty").to_owned(), |digit| digit.to_string());
        Some(say!(
            "editor-spoken",
            cell,
            content,
            verdict = self.verdict.message().spoken()
        ))
    }

    fn work(&mut self, session: &mut Session, has_time: Budget) {
        self.catch_up(session);
        // They take turns, as either may be slow.
        while self.rest(session).is_zero() && has_time() {
            self.verdict.work();
            self.investigate(session);
        }
    }

    fn rest(&self, session: &Session) -> Duration {
        match self.verdict.is_pending() || self.findings.is_pending(&session.prefs.settings) {
            true => Duration::ZERO,
            false => Duration::MAX,
        }
    }

    fn scope(&self) -> Scope {
        Scope::Editor
    }

    fn size(&self, _session: &Session) -> Option<Size> {
        Some(self.sketch.puzzle.size())
    }

    fn page(&self) -> Option<Page> {
        Some(Page::Editor)
    }
}
