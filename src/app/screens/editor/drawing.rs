//! Drawing rules on the editor's board, by dragging or a cell at a time.

use sudoku_lab::puzzle::{Cage, Cell, PuzzleError, Rules};

use super::Editor;
use super::tool::{cage_at, with_cage};
use crate::game::Selection;
use crate::input::{EditorKey, Tool, Touch};
use crate::session::{Notice, Session};
use crate::wording::sentence;

/// The rule that is being drawn.
#[derive(Debug, Default)]
pub struct Stroke {
    pub path: Vec<Cell>,
    /// The pointer has drawn on since it went down, so lifting it ends the stroke.
    dragged: bool,
    /// While figures add to the sum of the cursor's cage: how many moves came before the first.
    pub sum_began: Option<usize>,
}

impl Editor {
    /// Returns whether `touch` was one of drawing.
    pub(super) fn draw_by_touch(
        &mut self,
        touch: Touch,
        sum_began: Option<usize>,
        session: &mut Session,
    ) -> bool {
        let (cursor, size) = (self.sketch.cursor, self.sketch.puzzle.size());
        match touch {
            _ if self.tool == Tool::Digits => return false,
            Touch::Select(cell) | Touch::ToggleCell(cell) => self.pick(cell, session),
            // One stroke makes one mark, however far it goes on.
            Touch::AddCell(_) if !self.is_drawing() && self.tool.most_cells(size) > 1 => {}
            Touch::AddCell(cell) => {
                self.stroke.dragged = true;
                Selection::way(cursor, cell).for_each(|passed| self.extend(passed, session));
            }
            Touch::Extend(way) => {
                self.extend(cursor, session);
                self.extend(Selection::of(cursor).neighbour(way, size), session);
            }
            Touch::Lift => {
                if std::mem::take(&mut self.stroke.dragged) {
                    self.finish_stroke(session);
                }
            }
            Touch::Digit(digit) if self.tool == Tool::Cage && digit.get() <= 9 => {
                self.add_figure(digit.get(), sum_began, session)
            }
            _ => return false,
        }
        true
    }

    /// Returns whether `key` was one of drawing.
    pub(super) fn draw_by_key(
        &mut self,
        key: EditorKey,
        sum_began: Option<usize>,
        session: &mut Session,
    ) -> bool {
        let cursor = self.sketch.cursor;
        match key {
            _ if self.tool == Tool::Digits => return false,
            EditorKey::Skip => self.pick(cursor, session),
            EditorKey::Erase if self.is_drawing() => _ = self.stroke.path.pop(),
            EditorKey::Erase if sum_began.is_some() => self.drop_figure(sum_began, session),
            EditorKey::Erase | EditorKey::Delete => {
                self.change_rules(session, |rules| Tool::Eraser.apply(rules, &[cursor]))
            }
            EditorKey::Zero if self.tool == Tool::Cage => self.add_figure(0, sum_began, session),
            EditorKey::Zero | EditorKey::InsertCell | EditorKey::RemoveCell => return false,
        }
        true
    }

    pub(super) fn change_rules(
        &mut self,
        session: &mut Session,
        change: impl FnOnce(&Rules) -> Result<Rules, PuzzleError>,
    ) {
        match change(self.sketch.puzzle.rules()) {
            Ok(rules) => self.edit(session, |sketch| sketch.set_rules(rules)),
            Err(error) => session.tell(Notice::trouble(
                say!("editor-that-cannot-be-drawn"),
                sentence(error.message().clone()),
            )),
        }
    }

    /// A click: it adds a cell, takes the last one back, or starts again where it cannot join on.
    fn pick(&mut self, cell: Cell, session: &mut Session) {
        let size = self.sketch.puzzle.size();
        self.sketch.cursor = cell;
        match self.stroke.path.last() {
            Some(&last) if last == cell => {
                self.stroke.path.pop();
                return;
            }
            Some(&last) if self.chooses_cage(cell) || !self.tool.joins(last, cell, size) => {
                // A lone click before one on a cage was a slip, not a cage of one cell.
                if self.tool != Tool::Cage || self.stroke.path.len() > 1 {
                    self.finish_stroke(session);
                }
                self.stroke.path.clear();
            }
            _ => {}
        }
        self.extend(cell, session);
    }

    /// A click on a cage, or after one, never takes cells from it. Dragging over it does.
    fn chooses_cage(&self, cell: Cell) -> bool {
        self.tool == Tool::Cage && (self.is_caged(cell) || self.chosen_cage().is_some())
    }

    fn is_caged(&self, cell: Cell) -> bool {
        cage_at(self.sketch.puzzle.rules(), cell).is_some()
    }

    /// The stroke's one cell, if that is in a cage: it only chooses that cage.
    fn chosen_cage(&self) -> Option<Cell> {
        match self.stroke.path[..] {
            [cell] if self.tool == Tool::Cage && self.is_caged(cell) => Some(cell),
            _ => None,
        }
    }

    fn extend(&mut self, cell: Cell, session: &mut Session) {
        let (size, path) = (self.sketch.puzzle.size(), &mut self.stroke.path);
        self.sketch.cursor = cell;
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
    pub(super) fn finish_stroke(&mut self, session: &mut Session) {
        if let Some(cell) = self.chosen_cage() {
            (self.sketch.cursor, self.stroke) = (cell, Stroke::default());
        } else if self.stroke.path.len() >= self.tool.least_cells(self.sketch.puzzle.size()) {
            let (tool, path) = (self.tool, std::mem::take(&mut self.stroke).path);
            self.sketch.cursor = path.last().copied().unwrap_or(self.sketch.cursor);
            self.change_rules(session, |rules| tool.apply(rules, &path));
        }
    }

    fn drop_figure(&mut self, sum_began: Option<usize>, session: &mut Session) {
        if let Some(cage) = cage_at(self.sketch.puzzle.rules(), self.sketch.cursor) {
            let sum = cage.sum.map(|sum| sum / 10).filter(|&sum| sum > 0);
            let began = self.set_sum(Cage::new(cage.cells, sum), sum_began, session);
            self.stroke.sum_began = cage.sum.map(|_| began);
        }
    }

    fn add_figure(&mut self, figure: u8, sum_began: Option<usize>, session: &mut Session) {
        self.finish_stroke(session);
        let Some(cage) = cage_at(self.sketch.puzzle.rules(), self.sketch.cursor) else {
            return;
        };
        let most = self.sketch.puzzle.size().digits().sum() as u16;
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
        let began = began.unwrap_or(self.draft.moves_made());
        self.change_rules(session, |rules| with_cage(rules, cage));
        self.draft.take_back_to(began);
        self.record(session);
        began
    }
}
