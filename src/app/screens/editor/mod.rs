//! Typing a puzzle in and drawing its rules, with a verdict after every change.

mod drafts;
mod drawing;
mod findings;
mod palette;
mod setter;
mod sketch;
mod tool;
mod verdict;
mod view;

use std::time::Duration;

use sudoku_lab::format::Entry;
use sudoku_lab::generate::Symmetry;
use sudoku_lab::puzzle::{Cell, Digit, Size};

use super::card::Card;
use super::export::Export;
use super::print::Print;
use super::{Reply, Screen, Watch, menu};
use crate::game::{Draft, Link, PackPuzzle, Selection, is_blank};
use crate::input::{Action, Page, Scope, Tool};
use crate::session::{Budget, Notice, Session};
use crate::ui::{Button, Ui};

use drawing::Stroke;
use findings::Findings;
use palette::Palette;
use setter::SetterDialog;
use sketch::Sketch;
use verdict::Verdict;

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
    card: Card,
}

impl Editor {
    /// On the draft that was open last.
    pub fn new(session: &mut Session) -> Self {
        let blank = drafts::blank(Size::CLASSIC);
        let mut editor = Self {
            draft: session.begin_draft(&blank),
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
            card: Card::default(),
        };
        if let Some(&latest) = session.drafts().first() {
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
        session.keep_draft(&mut self.draft);
        self.reconsider();
    }

    /// Takes on what the setter's dialog, or another window, has made of the draft.
    fn catch_up(&mut self, session: &Session) {
        let latest = || {
            session
                .drafts()
                .first()
                .copied()
                .filter(|_| self.draft.is_empty())
        };
        let stored = session.draft(self.draft.id).or_else(latest);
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
            let next = sketch.along(if was_owed { partner } else { sketch.cursor }, 1);
            sketch.cursor = owed.or(next).unwrap_or(sketch.cursor);
        });
    }

    fn keep(&self, is_kept: bool, session: &mut Session) {
        let puzzle = PackPuzzle::from(self.entry()).rated(self.verdict.rating());
        session.change_own_puzzles(|own| match is_kept {
            true => own.keep(puzzle),
            false => own.remove(&puzzle.key()),
        });
        let text = match is_kept {
            true => say!("setter-kept"),
            false => say!("setter-removed"),
        };
        session.tell(Notice::info(say!("setter-my-puzzles"), text));
    }

    /// Returns whether `action` was one of typing.
    fn type_digits(
        &mut self,
        action: Action,
        just_typed: Option<Cell>,
        session: &mut Session,
    ) -> bool {
        let symmetry = self.symmetry();
        match action {
            Action::Select(cell) => self.sketch.cursor = cell,
            Action::Digit(digit) => self.type_in(Some(digit), just_typed, session),
            Action::Skip | Action::Zero => self.type_in(None, just_typed, session),
            Action::Erase => self.edit(session, |sketch| {
                let is_empty = sketch.puzzle.givens()[sketch.cursor].is_none();
                let behind = sketch.along(sketch.cursor, -1).filter(|_| is_empty);
                sketch.cursor = just_typed.or(behind).unwrap_or(sketch.cursor);
                sketch.erase(symmetry);
            }),
            Action::Delete => self.edit(session, |sketch| sketch.erase(symmetry)),
            Action::InsertCell if self.sketch.has_room() => {
                self.edit(session, |sketch| sketch.shift(1))
            }
            Action::InsertCell => {
                let text = say!("editor-last-cells-digit-would");
                session.tell(Notice::info(say!("editor-no-room-blank"), text));
            }
            Action::RemoveCell => self.edit(session, |sketch| sketch.shift(-1)),
            _ => return false,
        }
        true
    }
}

impl Screen for Editor {
    fn act(&mut self, action: Action, session: &mut Session) -> Reply {
        self.catch_up(session);
        let (puzzle, just_typed) = (self.sketch.puzzle.clone(), self.just_typed.take());
        match action {
            _ if self.card.act(action) => return Reply::Turned,
            _ if self.tool != Tool::Digits && self.draw_rule(action, session) => {}
            _ if self.type_digits(action, just_typed, session) => {}
            Action::Move(way) => {
                self.sketch.cursor = Selection::of(self.sketch.cursor).neighbour(way, puzzle.size())
            }
            _ if let Some(reply) = self.use_drafts(action, session) => return reply,
            Action::SetTool(tool) => (self.tool, self.stroke) = (tool, Stroke::default()),
            Action::ToggleRule(index) => {
                if let Some((rule, _)) = tool::switches().into_iter().nth(index) {
                    self.change_rules(session, |rules| tool::toggled(rules, rule));
                }
            }
            Action::Undo => self.undo(session),
            Action::Redo => self.redo(session),
            Action::Tools => {
                let (rules, tool) = (puzzle.rules().clone(), self.tool);
                return Reply::open(Palette { rules, tool });
            }
            Action::Setter => {
                return Reply::open(SetterDialog::new(
                    self.draft_at_cursor(),
                    self.verdict.is_open(),
                ));
            }
            Action::Keep(is_kept) if !is_blank(&puzzle) => self.keep(is_kept, session),
            Action::Back => {
                session.dismiss_notice();
                return Reply::Close;
            }
            Action::Suggest => self.findings.ask_for_a_clue(),
            Action::Menu => {
                let buttons = view::sharing()
                    .into_iter()
                    .chain([Button::new(say!("new-game-paste"), Action::Paste)]);
                return Reply::Open(menu::editor(buttons.collect()));
            }
            // The verdict has already given any warning.
            Action::Confirm => {
                if let Some(solutions) = self.verdict.solutions()
                    && let Some(entry) = self.draft.entry()
                    && session.play_solved(&entry, solutions)
                {
                    return Reply::Home;
                }
            }
            Action::Watch if self.verdict.is_watchable() => {
                return Reply::open(Watch::of_puzzle(&puzzle));
            }
            Action::Copy => session.copy(&self.entry()),
            Action::CopyLink => session.copy_link(&Link::to(&self.entry(), None)),
            Action::Open(Page::Export) => return Reply::open(Export::new(self.entry())),
            Action::Print => {
                return Reply::open(Print::of_puzzle(
                    self.entry(),
                    self.verdict.rating(),
                    session,
                ));
            }
            _ => return Reply::NotMine,
        }
        Reply::Done
    }

    fn take_puzzle(&mut self, entry: &Entry, session: &mut Session) -> bool {
        self.begin(entry, session);
        true
    }

    fn view(&self, session: &Session, ui: &mut Ui) {
        self.draw(session, ui);
    }

    fn narration(&self, _session: &Session) -> String {
        let cell = self.sketch.cursor;
        let content = self.sketch.puzzle.givens()[cell]
            .map_or(say!("editor-empty").to_owned(), |digit| digit.to_string());
        say!(
            "editor-spoken",
            cell,
            content,
            verdict = self.verdict.message().spoken()
        )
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
        match self.verdict.is_pending() || self.findings.is_pending(&session.settings) {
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
