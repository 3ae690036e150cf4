//! Drawing rules on the editor's board, by dragging or a cell at a time.

use sudoku_lab::puzzle::{Cage, Cell, PuzzleError, Rules};

use super::Editor;
use super::tool::{cage_at, with_cage};
use crate::game::Selection;
use crate::input::{Action, Tool};
use crate::session::{Notice, Session};
use crate::wording::sentence;

/// The rule that is being drawn.
#[derive(Debug, Default)]
pub struct Stroke {
    pub path: Vec<Cell>,
    /// The pointer has drawn on since it went down, so lifting it ends the stroke.
    dragged: bool,
    /// While figures add to the sum of the cursor's cage: how many moves came before the first.
    sum_began: Option<usize>,
}

impl Editor {
    /// Returns whether `action` was one of drawing.
    pub(super) fn draw_rule(&mut self, action: Action, session: &mut Session) -> bool {
        let (cursor, size) = (self.draft.cursor, self.draft.puzzle.size());
        let sum_began = self.stroke.sum_began.take();
        match action {
            Action::Select(cell) | Action::ToggleCell(cell) => self.pick(cell, session),
            Action::Skip => self.pick(cursor, session),
            // One stroke makes one mark, however far it goes on.
            Action::AddCell(_) if self.stroke.path.is_empty() && self.tool.most_cells(size) > 1 => {
            }
            Action::AddCell(cell) => {
                self.stroke.dragged = true;
                Selection::way(cursor, cell).for_each(|passed| self.extend(passed, session));
            }
            Action::Extend(way) => {
                self.extend(cursor, session);
                self.extend(Selection::of(cursor).neighbour(way, size), session);
            }
            Action::Lift => {
                if std::mem::take(&mut self.stroke.dragged) {
                    self.finish_stroke(session);
                }
            }
            Action::Confirm if !self.stroke.path.is_empty() => self.finish_stroke(session),
            Action::Back | Action::Undo if !self.stroke.path.is_empty() => {
                self.stroke = Stroke::default()
            }
            Action::Erase if !self.stroke.path.is_empty() => _ = self.stroke.path.pop(),
            Action::Erase if sum_began.is_some() => self.drop_figure(sum_began, session),
            Action::Erase | Action::Delete => {
                self.change_rules(session, |rules| Tool::Eraser.apply(rules, &[cursor]))
            }
            Action::Digit(digit) if self.tool == Tool::Cage && digit.get() <= 9 => {
                self.add_figure(digit.get(), sum_began, session)
            }
            Action::Zero if self.tool == Tool::Cage => self.add_figure(0, sum_began, session),
            _ => return false,
        }
        true
    }

    pub(super) fn change_rules(
        &mut self,
        session: &mut Session,
        change: impl FnOnce(&Rules) -> Result<Rules, PuzzleError>,
    ) {
        match change(self.draft.puzzle.rules()) {
            Ok(rules) => self.edit(session, |draft| draft.set_rules(rules)),
            Err(error) => session.tell(Notice::trouble(
                say!("editor-that-cannot-be-drawn"),
                sentence(error.message().clone()),
            )),
        }
    }

    /// A click: it adds a cell, takes the last one back, or starts again where it cannot join on.
    fn pick(&mut self, cell: Cell, session: &mut Session) {
        let size = self.draft.puzzle.size();
        self.draft.cursor = cell;
        match self.stroke.path.last() {
            Some(&last) if last == cell => {
                self.stroke.path.pop();
                return;
            }
            Some(&last) if !self.tool.joins(last, cell, size) => {
                self.finish_stroke(session);
                self.stroke.path.clear();
            }
            _ => {}
        }
        self.extend(cell, session);
    }

    fn extend(&mut self, cell: Cell, session: &mut Session) {
        let (size, path) = (self.draft.puzzle.size(), &mut self.stroke.path);
        self.draft.cursor = cell;
        if self.tool.is_line() && path.iter().rev().nth(1) == Some(&cell) {
            path.pop();
        } else if !path.contains(&cell)
            && path
                .last()
                .is_none_or(|&last| self.tool.joins(last, cell, size))
        {
            path.push(cell);
        }
        if path.len() == self.tool.most_cells(size) {
            self.finish_stroke(session);
        }
    }

    /// Makes the stroke a rule, if it has cells enough.
    fn finish_stroke(&mut self, session: &mut Session) {
        if self.stroke.path.len() >= self.tool.least_cells(self.draft.puzzle.size()) {
            let (tool, path) = (self.tool, std::mem::take(&mut self.stroke).path);
            self.draft.cursor = path.last().copied().unwrap_or(self.draft.cursor);
            self.change_rules(session, |rules| tool.apply(rules, &path));
        }
    }

    fn drop_figure(&mut self, sum_began: Option<usize>, session: &mut Session) {
        if let Some(cage) = cage_at(self.draft.puzzle.rules(), self.draft.cursor) {
            let sum = cage.sum.map(|sum| sum / 10).filter(|&sum| sum > 0);
            let began = self.set_sum(Cage::new(cage.cells, sum), sum_began, session);
            self.stroke.sum_began = cage.sum.map(|_| began);
        }
    }

    fn add_figure(&mut self, figure: u8, sum_began: Option<usize>, session: &mut Session) {
        // One cell of a cage that is there already only chooses that cage.
        if let [cell] = self.stroke.path[..]
            && cage_at(self.draft.puzzle.rules(), cell).is_some()
        {
            (self.draft.cursor, self.stroke) = (cell, Stroke::default());
        }
        self.finish_stroke(session);
        let Some(cage) = cage_at(self.draft.puzzle.rules(), self.draft.cursor) else {
            return;
        };
        let most = self.draft.puzzle.size().digits().sum() as u16;
        let begun = cage.sum.filter(|_| sum_began.is_some());
        // After as many figures as a sum can have, the next begins another.
        let begun = begun.filter(|sum| sum.checked_ilog10() < most.checked_ilog10());
        let sum = begun.unwrap_or(0) * 10 + u16::from(figure);
        if sum > most {
            self.stroke.sum_began = sum_began;
            let text = say!("editor-sum-too-large", most);
            return session.tell(Notice::trouble(say!("editor-not-on-this-board"), text));
        }
        let cage = Cage::new(cage.cells, (sum > 0).then_some(sum));
        self.stroke.sum_began = Some(self.set_sum(cage, sum_began, session));
    }

    /// All the figures of a sum are one move. Returns how many moves came before it.
    fn set_sum(&mut self, cage: Cage, began: Option<usize>, session: &mut Session) -> usize {
        let began = began.unwrap_or(self.moves.behind().len());
        self.change_rules(session, |rules| with_cage(rules, cage));
        let before = self.moves.behind().get(began);
        let has_changed = before.is_some_and(|before| !before.is_like(&self.draft));
        self.moves.keep_first(began + usize::from(has_changed));
        began
    }
}
