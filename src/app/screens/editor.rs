//! Typing a puzzle in, with a verdict after every digit.

use std::task::Poll;
use std::time::Duration;

use sudoku_lab::format::Entry;
use sudoku_lab::logic::{Grade, Rater};
use sudoku_lab::solve::{mending_givens, undetermined_cells};
use sudoku_lab::{Cell, CellSet, Clash, Digit, Grid};

use super::export::Export;
use super::print::{Print, printable};
use super::{Reply, Screen, Watch, shared};
use crate::game::{Puzzle, Selection, Unplayable};
use crate::input::{Action, Page, Scope};
use crate::session::{Budget, Import, Mood, Notice, Session};
use crate::ui::board::Board;
use crate::ui::{Button, CONTROL, Icon, Theme, Ui};
use crate::wording::{capitalised, counted};

/// No puzzle with fewer givens has just one solution.
const FEWEST_GIVENS: usize = 17;

enum Verdict {
    Clash(Clash),
    /// With the givens whose removal would mend it.
    NoSolution(CellSet),
    /// With the cells that differ between solutions.
    Several(CellSet),
    Rating(Box<Rater>),
    Rated(Option<Grade>),
    Full,
}

impl Verdict {
    fn on(grid: &Grid) -> Self {
        match Puzzle::new(*grid) {
            Err(Unplayable::Clash(clash)) => Self::Clash(clash),
            Err(Unplayable::NoSolution) => Self::NoSolution(mending_givens(grid)),
            Err(Unplayable::Full) => Self::Full,
            Ok(puzzle) if puzzle.unique => Self::Rating(Box::new(Rater::new(grid))),
            Ok(_) => Self::Several(undetermined_cells(grid)),
        }
    }
}

pub struct Editor {
    grid: Grid,
    selection: Selection,
    undo: Vec<Grid>,
    redo: Vec<Grid>,
    verdict: Verdict,
}

impl Editor {
    pub fn new(grid: Grid) -> Self {
        let selection = Selection::of(Cell::FIRST);
        Self {
            grid,
            selection,
            undo: Vec::new(),
            redo: Vec::new(),
            verdict: Verdict::on(&grid),
        }
    }

    fn set(&mut self, grid: Grid) {
        (self.grid, self.verdict) = (grid, Verdict::on(&grid));
    }

    fn change(&mut self, grid: Grid) {
        if grid != self.grid {
            self.undo.push(self.grid);
            self.redo.clear();
            self.set(grid);
        }
    }

    fn write(&mut self, digit: Option<Digit>) {
        let mut grid = self.grid;
        grid[self.selection.cursor()] = digit;
        self.change(grid);
    }

    /// Moves along in reading order, and stops at either end.
    fn step(&mut self, by: isize) {
        let next = self
            .selection
            .cursor()
            .index()
            .checked_add_signed(by)
            .and_then(Cell::new);
        self.selection = next.map_or(self.selection, Selection::of);
    }

    fn is_playable(&self) -> bool {
        matches!(
            self.verdict,
            Verdict::Several(_) | Verdict::Rating(_) | Verdict::Rated(_)
        )
    }

    fn message(&self) -> Notice {
        let givens = self.grid.filled().len();
        match &self.verdict {
            Verdict::Several(_) if givens == 0 => Notice::info(
                "Type the givens",
                "Go row by row. A digit moves on to the next cell, and Space or 0 leaves one empty.",
            ),
            Verdict::Several(_) if givens < FEWEST_GIVENS => Notice::info(
                "Several solutions so far",
                format!(
                    "It has {}. One solution takes at least {FEWEST_GIVENS}.",
                    counted(givens, "given")
                ),
            ),
            Verdict::Several(open) => {
                let text = format!(
                    "The {} shaded cells can be filled in more than one way, so a given may be missing. If you play it, any solution wins.",
                    open.len()
                );
                Notice::info("Several solutions", text)
            }
            Verdict::Clash(clash) => Notice::trouble(
                "The givens clash",
                format!(
                    "{}. Change one of the ringed digits.",
                    capitalised(&clash.to_string())
                ),
            ),
            Verdict::NoSolution(suspects) => Notice::trouble(
                "No solution",
                match suspects.single() {
                    Some(cell) => format!(
                        "Removing the flagged given at {cell} makes it solvable, so that one is likely a typo."
                    ),
                    None if suspects.is_empty() => {
                        "No one given is to blame, so check them all. Or watch the search run out."
                            .to_owned()
                    }
                    None => format!(
                        "{} givens are flagged. Removing any one of them makes it solvable, so one is likely a typo.",
                        suspects.len()
                    ),
                },
            ),
            Verdict::Rated(Some(grade)) => {
                let text = format!(
                    "{}. Its hardest step: {}.",
                    shared::grade(grade.rating),
                    grade.technique.title()
                );
                Notice::new(Mood::Good, "One solution", text)
            }
            Verdict::Rating(_) => Notice::new(Mood::Good, "One solution", "Rating it…"),
            Verdict::Rated(None) => Notice::new(Mood::Good, "One solution", "It is ready to play."),
            Verdict::Full => Notice::info(
                "Already solved",
                "The grid is full and correct. Erase some digits to make a puzzle of it.",
            ),
        }
    }

    fn board(&self, theme: &Theme) -> Board<'static> {
        let mut board = Board::new(&self.grid, theme);
        board.selection = self.selection.cells();
        board.tint(board.selection, theme.selected);
        match self.verdict {
            Verdict::Clash(_) => {
                board.ring(self.grid.clashing_cells(), theme.bad.ink);
                self.grid
                    .clashing_cells()
                    .iter()
                    .for_each(|cell| board[cell].ink = theme.bad.ink);
            }
            Verdict::NoSolution(suspects) => {
                board.tint(suspects, theme.bad.fill);
                suspects.iter().for_each(|cell| {
                    (board[cell].ink, board[cell].flagged) = (theme.bad.ink, true)
                });
            }
            Verdict::Several(open) if self.grid.filled().len() >= FEWEST_GIVENS => {
                board.tint(open, theme.trying.fill);
                open.iter().for_each(|cell| {
                    (board[cell].ink, board[cell].dotted) = (theme.trying.ink, true)
                });
            }
            _ => {}
        }
        board
    }
}

impl Screen for Editor {
    fn act(&mut self, action: Action, session: &mut Session) -> Reply {
        match action {
            Action::Select(cell) => self.selection = Selection::of(cell),
            Action::Move(way) => self.selection = Selection::of(self.selection.neighbour(way)),
            Action::Digit(digit) => {
                self.write(Some(digit));
                self.step(1);
            }
            Action::Skip => {
                self.write(None);
                self.step(1);
            }
            Action::Erase => {
                self.step(-isize::from(self.grid[self.selection.cursor()].is_none()));
                self.write(None);
            }
            Action::Restart => {
                self.change(Grid::EMPTY);
                self.selection = Selection::of(Cell::FIRST);
            }
            Action::Undo | Action::Redo => {
                let (from, to) = if action == Action::Undo {
                    (&mut self.undo, &mut self.redo)
                } else {
                    (&mut self.redo, &mut self.undo)
                };
                if let Some(grid) = from.pop() {
                    to.push(self.grid);
                    self.set(grid);
                }
            }
            // The verdict has already given any warning.
            Action::Confirm if self.is_playable() => {
                session.receive(Import::One(Entry::new(self.grid)));
                return Reply::Home;
            }
            Action::Watch if !matches!(self.verdict, Verdict::Clash(_)) => {
                session.mark_watched(&self.grid);
                return Reply::open(Watch::of_grid(self.grid));
            }
            Action::Copy => session.copy("The puzzle", self.grid.to_string()),
            Action::Open(Page::Export) => return Reply::open(Export::new(Entry::new(self.grid))),
            Action::Print => {
                let rating = if let Verdict::Rated(Some(grade)) = &self.verdict {
                    Some(grade.rating)
                } else {
                    None
                };
                return Reply::open(Print::new(vec![printable(self.grid, None, rating)]));
            }
            _ => return Reply::NotMine,
        }
        session.settings.typed = self.grid;
        Reply::Done
    }

    fn view(&self, _session: &Session, ui: &mut Ui) {
        let mut stage = ui.stage(ui.frame(), 262.0);
        let spacing = ui.spacing();
        ui.playable_board(stage.board, &self.board(ui.theme));

        let open = matches!(self.verdict, Verdict::Several(_));
        let play = if open { "Play anyway" } else { "Play" };
        let actions = [
            Button::new("Watch it solve", Action::Watch)
                .with_key()
                .enabled(!matches!(self.verdict, Verdict::Clash(_))),
            Button::new(play, Action::Confirm)
                .with_key()
                .active(!open)
                .enabled(self.is_playable()),
        ];
        let tools = [
            Button::icon(Icon::Undo, "Undo", Action::Undo).enabled(!self.undo.is_empty()),
            Button::icon(Icon::Redo, "Redo", Action::Redo).enabled(!self.redo.is_empty()),
            Button::icon(Icon::Erase, "Erase", Action::Erase),
            Button::new("Clear", Action::Restart),
        ];
        let action_row = stage.panel.cut_bottom(CONTROL, spacing);
        let tool_row = stage.panel.cut_bottom(CONTROL, spacing);
        let pad = stage
            .panel
            .cut_bottom(if ui.viewport.compact { 88.0 } else { 128.0 }, spacing);
        shared::simple_pad(ui, pad, &Button::new("Blank", Action::Skip));
        ui.button_row(tool_row, &tools);
        ui.button_row(action_row, &actions);
        ui.scrolling_card(stage.panel, |ui, column| {
            shared::notice(ui, column, &self.message())
        });
        let sharing = [
            Button::new("Save…", Action::Open(Page::Export)),
            Button::new("Print…", Action::Print),
        ];
        ui.header(stage.header, "Type it in", &sharing);
    }

    fn narration(&self, _session: &Session) -> String {
        let cell = self.selection.cursor();
        let content = self.grid[cell].map_or("empty".to_owned(), |digit| digit.to_string());
        format!(
            "{}: {content}. {}",
            capitalised(&cell.to_string()),
            self.message().spoken()
        )
    }

    fn work(&mut self, _session: &mut Session, has_time: Budget) {
        while let Verdict::Rating(rater) = &mut self.verdict
            && has_time()
        {
            if let Poll::Ready(grade) = rater.work() {
                self.verdict = Verdict::Rated(grade);
            }
        }
    }

    fn rest(&self, _session: &Session) -> Duration {
        if matches!(self.verdict, Verdict::Rating(_)) {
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
