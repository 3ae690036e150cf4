//! Typing a puzzle in and drawing its rules, with a verdict after every change.

mod draft;
mod drawing;
mod findings;
mod palette;
mod setter;
mod tool;
mod verdict;
mod view;

use std::mem;
use std::time::Duration;

use sudoku_lab::format::any::Entry;
use sudoku_lab::generate::Symmetry;
use sudoku_lab::puzzle::{Cell, Digit, Size};

use super::card::Card;
use super::export::Export;
use super::print::Print;
use super::{Reply, Screen, Watch, menu};
use crate::game::{Moves, OwnChange, PackPuzzle, Selection, is_blank};
use crate::input::{Action, Page, Scope, Tool};
use crate::session::{Budget, Notice, Session};
use crate::ui::{Button, Ui};

use draft::{Draft, Slot};
use drawing::Stroke;
use findings::Findings;
use palette::Palette;
use setter::SetterDialog;
use verdict::Verdict;

pub struct Editor {
    draft: Draft,
    moves: Moves<Draft>,
    /// The cell that the last key filled or skipped, which the cursor has moved on from.
    just_typed: Option<Cell>,
    tool: Tool,
    stroke: Stroke,
    verdict: Verdict,
    findings: Findings,
    card: Card,
}

fn symmetry(session: &Session) -> Symmetry {
    session.settings.symmetry.unwrap_or(Symmetry::None)
}

impl Editor {
    /// On what the player last typed.
    pub fn new(session: &Session) -> Self {
        let (settings, mut moves) = (&session.settings, Moves::default());
        let puzzle = &settings.typed;
        if let Some(cleared) = settings.cleared.clone().filter(|_| is_blank(puzzle)) {
            moves.record(Draft::of_entry(
                &settings.cleared_credits.entry(&cleared),
                Slot::Typed,
            ));
        }
        Self {
            draft: Draft::stored(Slot::Typed, settings)
                .unwrap_or_else(|| Draft::new(puzzle.clone(), Slot::Typed)),
            moves,
            just_typed: None,
            tool: Tool::Digits,
            stroke: Stroke::default(),
            verdict: Verdict::on(puzzle),
            findings: Findings::on(puzzle, symmetry(session)),
            card: Card::default(),
        }
    }

    /// On a puzzle from elsewhere.
    pub fn on(entry: &Entry, session: &mut Session) -> Self {
        let mut editor = Self::new(session);
        editor.take_puzzle(entry, session);
        editor
    }

    /// Makes a change, which is a move unless it only takes the cursor elsewhere.
    fn edit(&mut self, session: &mut Session, change: impl FnOnce(&mut Draft)) {
        let before = self.draft.clone();
        change(&mut self.draft);
        if !before.is_like(&self.draft) {
            self.moves.record(before);
            self.settle(session);
        }
    }

    fn settle(&mut self, session: &mut Session) {
        self.draft.store(&mut session.settings);
        self.findings = Findings::on(&self.draft.puzzle, symmetry(session));
        (self.verdict, self.stroke) = (Verdict::on(&self.draft.puzzle), Stroke::default());
    }

    fn clear(&mut self, size: Size, session: &mut Session) {
        if !is_blank(&self.draft.puzzle) {
            session.settings.cleared = Some(self.draft.puzzle.clone());
            session.settings.cleared_credits = self.draft.credits.clone();
        }
        self.edit(session, |draft| draft.clear(size));
    }

    /// Takes on what the setter's dialog, or another window, has made of the draft.
    fn catch_up(&mut self, session: &mut Session) {
        let stored = Draft::stored(self.draft.slot, &session.settings);
        if let Some(theirs) = stored.filter(|it| !it.is_like(&self.draft)) {
            self.just_typed = None;
            self.edit(session, |draft| match draft.puzzle == theirs.puzzle {
                true => draft.credits = theirs.credits,
                false => *draft = theirs,
            });
        }
    }

    fn type_in(&mut self, digit: Option<Digit>, session: &mut Session) {
        let last = self.draft.puzzle.size().last_digit();
        if digit > Some(last) {
            return session.tell(Notice::info(
                say!("editor-not-on-this-board"),
                say!("editor-use-1-to", last),
            ));
        }
        self.just_typed = Some(self.draft.cursor);
        let symmetry = symmetry(session);
        self.edit(session, |draft| {
            let was_owed = draft.owed(symmetry).contains(draft.cursor);
            match digit {
                Some(_) => draft.write(draft.cursor, digit),
                None => draft.erase(symmetry),
            }
            let partner = symmetry.partner(draft.puzzle.size(), draft.cursor);
            let owed = draft.owed(symmetry).contains(partner).then_some(partner);
            // After a visit to a partner, typing goes on from the clue that led there.
            let next = draft.along(if was_owed { partner } else { draft.cursor }, 1);
            draft.cursor = owed.or(next).unwrap_or(draft.cursor);
        });
    }

    fn keep(&self, is_kept: bool, session: &mut Session) {
        let puzzle = PackPuzzle::from(self.draft.entry());
        let (change, text) = match is_kept {
            true => (
                OwnChange::Keep(vec![puzzle.rated(self.verdict.rating())]),
                say!("setter-kept"),
            ),
            false => (OwnChange::Remove(puzzle.key()), say!("setter-removed")),
        };
        session.change_own_puzzles(change);
        session.tell(Notice::info(say!("setter-my-puzzles"), text));
    }

    /// Returns whether `action` was one of typing.
    fn type_digits(
        &mut self,
        action: Action,
        just_typed: Option<Cell>,
        session: &mut Session,
    ) -> bool {
        let symmetry = symmetry(session);
        match action {
            Action::Select(cell) => self.draft.cursor = cell,
            Action::Digit(digit) => self.type_in(Some(digit), session),
            Action::Skip | Action::Zero => self.type_in(None, session),
            Action::Erase => self.edit(session, |draft| {
                let is_empty = draft.puzzle.givens()[draft.cursor].is_none();
                let behind = draft.along(draft.cursor, -1).filter(|_| is_empty);
                draft.cursor = just_typed.or(behind).unwrap_or(draft.cursor);
                draft.erase(symmetry);
            }),
            Action::Delete => self.edit(session, |draft| draft.erase(symmetry)),
            Action::InsertCell if self.draft.has_room() => {
                self.edit(session, |draft| draft.shift(1))
            }
            Action::InsertCell => {
                let text = say!("editor-last-cells-digit-would");
                session.tell(Notice::info(say!("editor-no-room-blank"), text));
            }
            Action::RemoveCell => self.edit(session, |draft| draft.shift(-1)),
            _ => return false,
        }
        true
    }
}

impl Screen for Editor {
    fn act(&mut self, action: Action, session: &mut Session) -> Reply {
        self.catch_up(session);
        let (puzzle, just_typed) = (self.draft.puzzle.clone(), self.just_typed.take());
        match action {
            _ if self.card.act(action) => return Reply::Turned,
            _ if self.tool != Tool::Digits && self.draw_rule(action, session) => {}
            _ if self.type_digits(action, just_typed, session) => {}
            Action::Move(way) => {
                self.draft.cursor = Selection::of(self.draft.cursor).neighbour(way, puzzle.size())
            }
            Action::Restart => self.clear(puzzle.size(), session),
            Action::SetSize(size) if size != puzzle.size() => self.clear(size, session),
            Action::SetTool(tool) => (self.tool, self.stroke) = (tool, Stroke::default()),
            Action::ToggleRule(index) => {
                if let Some((rule, _)) = tool::switches().into_iter().nth(index) {
                    self.change_rules(session, |rules| tool::toggled(rules, rule));
                }
            }
            Action::ToggleOption => {
                if let Some(other) = self.draft.other(&session.settings) {
                    self.edit(session, |draft| *draft = other);
                }
            }
            Action::Undo | Action::Redo => {
                let step = match action {
                    Action::Undo => self.moves.undo(),
                    _ => self.moves.redo(),
                };
                if let Some(other) = step {
                    mem::swap(other, &mut self.draft);
                    self.settle(session);
                }
            }
            Action::Tools => {
                let (rules, tool) = (puzzle.rules().clone(), self.tool);
                return Reply::open(Palette { rules, tool });
            }
            Action::Setter => {
                return Reply::open(SetterDialog::new(
                    self.draft.clone(),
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
                    .chain([Button::new(say!("new-game-paste"), Action::Paste)])
                    .chain(self.other_draft(session));
                return Reply::Open(menu::editor(buttons.collect()));
            }
            // The verdict has already given any warning.
            Action::Confirm => {
                if let Some(solutions) = self.verdict.solutions()
                    && session.play_solved(&self.draft.entry_with_progress(), solutions)
                {
                    return Reply::Home;
                }
            }
            Action::Watch if self.verdict.is_watchable() => {
                return Reply::open(Watch::of_puzzle(&puzzle));
            }
            Action::Copy => session.copy(&self.draft.entry()),
            Action::Open(Page::Export) => return Reply::open(Export::new(self.draft.entry())),
            Action::Print => {
                return Reply::open(Print::of_puzzle(self.draft.entry(), self.verdict.rating()));
            }
            _ => return Reply::NotMine,
        }
        Reply::Done
    }

    fn take_puzzle(&mut self, entry: &Entry, session: &mut Session) -> bool {
        let typed = &session.settings.typed;
        let slot = if is_blank(typed) || *typed == entry.puzzle {
            Slot::Typed
        } else {
            Slot::Pasted
        };
        self.just_typed = None;
        // What it replaces is opened first, so that Undo brings it back.
        if let Some(replaced) = self
            .draft
            .other(&session.settings)
            .filter(|it| it.slot == slot)
        {
            self.edit(session, |draft| *draft = replaced);
        }
        self.edit(session, |draft| *draft = Draft::of_entry(entry, slot));
        true
    }

    fn view(&self, session: &Session, ui: &mut Ui) {
        self.draw(session, ui);
    }

    fn narration(&self, _session: &Session) -> String {
        let cell = self.draft.cursor;
        let content = self.draft.puzzle.givens()[cell]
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
        if self.findings.symmetry != symmetry(session) {
            self.findings = Findings::on(&self.draft.puzzle, symmetry(session));
        }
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
        Some(self.draft.puzzle.size())
    }

    fn page(&self) -> Option<Page> {
        Some(Page::Editor)
    }
}
