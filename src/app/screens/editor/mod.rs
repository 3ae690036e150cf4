//! Typing a puzzle in, with a verdict after every digit.

mod verdict;
mod view;

use std::mem;
use std::time::Duration;

use sudoku_lab::format::Entry;
use sudoku_lab::{Cell, Digit, Grid};

use super::export::Export;
use super::print::{Print, printable};
use super::{Reply, Screen, Watch};
use crate::game::{Moves, Selection, Settings};
use crate::input::{Action, Page, Scope};
use crate::session::{Budget, Import, Session};
use crate::ui::Ui;
use crate::wording::capitalised;

use verdict::Verdict;

/// Which of the editor's two stored grids is open.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Slot {
    Typed,
    /// Apart from the other, so that a paste costs no typing.
    Pasted,
}

impl Slot {
    fn other(self) -> Self {
        match self {
            Self::Typed => Self::Pasted,
            Self::Pasted => Self::Typed,
        }
    }

    fn grid(self, settings: &Settings) -> &Grid {
        match self {
            Self::Typed => &settings.typed,
            Self::Pasted => &settings.pasted,
        }
    }

    fn grid_mut(self, settings: &mut Settings) -> &mut Grid {
        match self {
            Self::Typed => &mut settings.typed,
            Self::Pasted => &mut settings.pasted,
        }
    }
}

/// All that undo brings back.
#[derive(Clone, Debug)]
struct Draft {
    grid: Grid,
    cursor: Cell,
    slot: Slot,
}

pub struct Editor {
    draft: Draft,
    moves: Moves<Draft>,
    /// The cell that the last key filled or skipped, which the cursor has moved on from.
    just_typed: Option<Cell>,
    verdict: Verdict,
}

impl Editor {
    /// On what the player last typed.
    pub fn new(session: &Session) -> Self {
        let grid = session.settings.typed;
        Self {
            draft: Draft {
                grid,
                cursor: Cell::FIRST,
                slot: Slot::Typed,
            },
            moves: Moves::default(),
            just_typed: None,
            verdict: Verdict::on(&grid),
        }
    }

    /// Makes a change, which is a move unless it only takes the cursor elsewhere.
    fn edit(&mut self, session: &mut Session, change: impl FnOnce(&mut Draft)) {
        let before = self.draft.clone();
        change(&mut self.draft);
        if (&before.grid, before.slot) != (&self.draft.grid, self.draft.slot) {
            self.moves.record(before);
            self.settle(session);
        }
    }

    fn settle(&mut self, session: &mut Session) {
        let Draft { grid, slot, .. } = &self.draft;
        *slot.grid_mut(&mut session.settings) = *grid;
        self.verdict = Verdict::on(grid);
    }

    fn type_in(&mut self, digit: Option<Digit>, session: &mut Session) {
        self.just_typed = Some(self.draft.cursor);
        self.edit(session, |draft| {
            draft.grid[draft.cursor] = digit;
            draft.cursor = draft.along(draft.cursor, 1).unwrap_or(draft.cursor);
        });
    }

    /// Whether the last cell is empty, so that inserting one would push no digit off the board.
    fn has_room(&self) -> bool {
        let last = Cell::all().last();
        last.is_some_and(|last| self.draft.grid[last].is_none())
    }
}

impl Draft {
    /// The cell so many places on in reading order, if there is one.
    fn along(&self, cell: Cell, by: isize) -> Option<Cell> {
        Cell::new(cell.index().checked_add_signed(by)?)
    }

    /// Moves the digits from the cursor on by one place, forwards or back.
    fn shift(&mut self, by: isize) {
        let source = |cell| self.along(cell, -by).filter(|&from| from >= self.cursor);
        self.grid = Grid::from_fn(|cell| match cell < self.cursor {
            true => self.grid[cell],
            false => self.grid[source(cell)?],
        });
    }
}

impl Screen for Editor {
    fn act(&mut self, action: Action, session: &mut Session) -> Reply {
        let Draft { grid, cursor, slot } = self.draft.clone();
        let just_typed = self.just_typed.take();
        match action {
            Action::Select(cell) => self.draft.cursor = cell,
            Action::Move(way) => self.draft.cursor = Selection::of(cursor).neighbour(way),
            Action::Digit(digit) => self.type_in(Some(digit), session),
            Action::Skip => self.type_in(None, session),
            Action::Erase => self.edit(session, |draft| {
                let behind = draft.along(cursor, -1).filter(|_| grid[cursor].is_none());
                draft.cursor = just_typed.or(behind).unwrap_or(cursor);
                draft.grid[draft.cursor] = None;
            }),
            Action::Delete => self.edit(session, |draft| draft.grid[cursor] = None),
            Action::InsertCell if self.has_room() => self.edit(session, |draft| draft.shift(1)),
            Action::InsertCell => session.tell(view::no_room()),
            Action::RemoveCell => self.edit(session, |draft| draft.shift(-1)),
            Action::Restart => self.edit(session, |draft| {
                (draft.grid, draft.cursor) = (Grid::EMPTY, Cell::FIRST);
            }),
            Action::ToggleOption => {
                let other = *slot.other().grid(&session.settings);
                self.edit(session, |draft| {
                    (draft.grid, draft.slot) = (other, slot.other())
                });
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
            // The verdict has already given any warning.
            Action::Confirm if self.verdict.is_playable() => {
                session.receive(Import::One(Entry::new(grid)));
                return Reply::Home;
            }
            Action::Watch if self.verdict.is_watchable() => {
                return Reply::open(Watch::of_grid(grid));
            }
            Action::Copy => session.copy("The puzzle", grid.to_string()),
            Action::Open(Page::Export) => return Reply::open(Export::new(Entry::new(grid))),
            Action::Print => {
                return Reply::open(Print::new(vec![printable(
                    grid,
                    None,
                    self.verdict.rating(),
                )]));
            }
            _ => return Reply::NotMine,
        }
        Reply::Done
    }

    fn take_puzzle(&mut self, puzzle: &Grid, session: &mut Session) -> bool {
        let typed = &session.settings.typed;
        let spares_nothing = typed.filled().is_empty() || typed == puzzle;
        let slot = if spares_nothing {
            Slot::Typed
        } else {
            Slot::Pasted
        };
        self.just_typed = None;
        self.edit(session, |draft| {
            *draft = Draft {
                grid: *puzzle,
                cursor: Cell::FIRST,
                slot,
            };
        });
        true
    }

    fn view(&self, session: &Session, ui: &mut Ui) {
        self.draw(session, ui);
    }

    fn narration(&self, _session: &Session) -> String {
        let Draft { grid, cursor, .. } = &self.draft;
        let content = grid[*cursor].map_or("empty".to_owned(), |digit| digit.to_string());
        format!(
            "{}: {content}. {}",
            capitalised(&cursor.to_string()),
            self.verdict.message(grid).spoken()
        )
    }

    fn work(&mut self, _session: &mut Session, has_time: Budget) {
        while self.verdict.is_pending() && has_time() {
            self.verdict.work();
        }
    }

    fn rest(&self, _session: &Session) -> Duration {
        if self.verdict.is_pending() {
            Duration::ZERO
        } else {
            Duration::MAX
        }
    }

    fn scope(&self) -> Scope {
        Scope::Editor
    }

    fn page(&self) -> Option<Page> {
        Some(Page::Editor)
    }
}
