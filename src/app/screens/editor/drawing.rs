//! Drawing rules on the editor's board, by dragging or a cell at a time.

use sudoku_lab::puzzle::{Cell, Placement, PuzzleError, RuleKind, Rules, Site, Takes};

use super::Editor;
use super::tool::{site_at, with_copy, with_rule};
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
    /// Where the last stroke was, for the number, the digits or the copy that may follow it.
    pub aim: Option<Site>,
    /// While figures add to a number: how many moves came before the first.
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
            Touch::AddCell(_) if self.stroke.aim.is_some() => {}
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
            Touch::Digit(digit) if self.tool.takes() == Takes::Digits => self.list(digit, session),
            Touch::Digit(digit) if self.takes_figures() && digit.get() <= 9 => {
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
            EditorKey::Zero if self.takes_figures() => self.add_figure(0, sum_began, session),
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
        if let Some(site) = self.stroke.aim.take()
            && let Some(kind) = self
                .tool
                .kind()
                .filter(|it| it.placement() == Placement::Twins)
        {
            return match with_copy(site, cell, size) {
                Some(site) => self.change_rules(session, |rules| with_rule(rules, kind, site)),
                None => session.tell(Notice::trouble(
                    say!("editor-that-cannot-be-drawn"),
                    say!("editor-copy-does-not-fit"),
                )),
            };
        }
        match self.stroke.path.last() {
            Some(&last) if last == cell => {
                self.stroke.path.pop();
                return;
            }
            Some(&last) if self.chooses_cage(cell) || !self.tool.joins(last, cell) => {
                // A lone click before one on a cage was a slip, not a cage of one cell.
                if self.tool != Tool::CAGE || self.stroke.path.len() > 1 {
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
        self.tool == Tool::CAGE && (self.is_caged(cell) || self.chosen_cage().is_some())
    }

    fn is_caged(&self, cell: Cell) -> bool {
        site_at(
            self.sketch.puzzle.rules(),
            RuleKind::CAGE,
            &Site::on([cell]),
        )
        .is_some()
    }

    /// The stroke's one cell, if that is in a cage: it only chooses that cage.
    fn chosen_cage(&self) -> Option<Cell> {
        match self.stroke.path[..] {
            [cell] if self.tool == Tool::CAGE && self.is_caged(cell) => Some(cell),
            _ => None,
        }
    }

    fn extend(&mut self, cell: Cell, session: &mut Session) {
        let (size, path) = (self.sketch.puzzle.size(), &mut self.stroke.path);
        self.sketch.cursor = cell;
        if self.tool.is_line() && path.iter().rev().nth(1) == Some(&cell) {
            path.pop();
        } else if !path.contains(&cell)
            && path.last().is_none_or(|&last| self.tool.joins(last, cell))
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
            if !tool.needs_more() {
                self.change_rules(session, |rules| tool.apply(rules, &path));
            }
            let is_open =
                tool != Tool::CAGE && (tool.needs_more() || tool.takes() != Takes::Nothing);
            self.stroke.aim = is_open.then(|| tool.site(&path, self.sketch.puzzle.size()));
        }
    }
}
