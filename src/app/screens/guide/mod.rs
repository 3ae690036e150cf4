//! A short illustrated guide to backtracking.

mod figures;
mod text;

use sudoku_lab::puzzle::{Grid, Puzzle, Size};
use sudoku_lab::search::any::{Strategy, View};

use super::shared::solver_title;
use super::watch::Givens;
use super::{Reply, Screen, Watch, shared};
use crate::game::{Moment, Solver};
use crate::input::{Action, Page};
use crate::session::Session;
use crate::ui::{Button, Icon, Rect, Ui};
use crate::wording::fixed;

use text::{Block, CHAPTERS};

pub const WORKED_EXAMPLE: &str =
    "..3.2.6..9..3.5..1..18.64....81.29..7.......8..67.82....26.95..8..2.3..9..5.1.3..";

pub struct Guide {
    /// The board that the reader came from.
    givens: Givens,
    chapter: usize,
    figures: figures::Figures,
}

fn classic(givens: &str) -> Puzzle {
    Puzzle::plain(givens.parse().unwrap_or(Grid::empty(Size::CLASSIC)))
}

fn example() -> Puzzle {
    classic(WORKED_EXAMPLE)
}

impl Guide {
    pub fn new(givens: Givens) -> Self {
        Self {
            givens,
            chapter: 0,
            figures: figures::Figures::new(example()),
        }
    }

    fn words(&self, ui: &mut Ui, column: &mut Rect) {
        let chapter = &CHAPTERS[self.chapter];
        let body = ui
            .body()
            .sized(if ui.viewport.compact { 14.0 } else { 17.0 });
        ui.paragraph(
            column,
            fixed(&chapter.title),
            ui.title().sized(body.size * 1.5),
            10.0,
        );
        for block in chapter.blocks {
            match block {
                Block::Text(text) => ui.paragraph(column, fixed(text), body, 0.0),
                Block::Heading(text) => {
                    ui.paragraph(column, fixed(text), ui.strong().sized(body.size), -10.0)
                }
                Block::Steps(steps) => shared::numbered(
                    ui,
                    column,
                    &steps.iter().map(fixed).collect::<Vec<_>>(),
                    body,
                ),
                Block::Cost => ui.paragraph(
                    column,
                    &text::cost(&self.givens.start),
                    body.coloured(ui.theme.text),
                    0.0,
                ),
                &Block::Run(strategy) => {
                    let solver = Solver::Search(strategy);
                    let label = say!("guide-run-on-this-board", solver = solver_title(solver));
                    ui.button_flow(
                        column,
                        &[Button::new(label, Action::Solver(solver)).with_icon(Icon::Play)],
                    );
                }
                Block::SlowExample => {
                    let button =
                        Button::new(say!("guide-watch-struggle-with-one"), Action::Item(0));
                    ui.button_flow(column, &[button.with_icon(Icon::Play)]);
                }
                Block::Example => {
                    let button =
                        Button::new(say!("guide-step-through-worked-example"), Action::Watch);
                    ui.button_flow(column, &[button.with_icon(Icon::Play).active(true)]);
                }
            }
            column.cut_top(0.0, 12.0);
        }
        if let Some(next) = CHAPTERS.get(self.chapter + 1) {
            ui.button_flow(
                column,
                &[Button::new(
                    say!("guide-next", title = next.title.clone()),
                    Action::Confirm,
                )
                .with_key()],
            );
        }
    }
}

impl Screen for Guide {
    fn act(&mut self, action: Action, session: &mut Session) -> Reply {
        match action {
            Action::Previous => self.chapter = self.chapter.saturating_sub(1),
            Action::Next | Action::Confirm => {
                self.chapter = (self.chapter + 1).min(CHAPTERS.len() - 1)
            }
            Action::Solver(solver) => {
                return Reply::open(Watch::new(self.givens.clone()).by(solver));
            }
            Action::Item(_) => {
                return Reply::open(Watch::of_puzzle(&classic(figures::SEVENTEEN_CLUES)));
            }
            Action::Watch => {
                // Stepping through it is watching it, however briefly.
                session.mark_watched(&example());
                let moment = Moment {
                    solver: Solver::Search(Strategy::Plain),
                    view: View::EveryTry,
                    step: 1,
                    race: false,
                };
                return Reply::open(Watch::of_puzzle(&example()).at(moment));
            }
            _ => return Reply::NotMine,
        }
        Reply::Turned
    }

    fn view(&self, _session: &Session, ui: &mut Ui) {
        let buttons = [
            Button::icon(
                Icon::StepBack,
                say!("guide-previous-page"),
                Action::Previous,
            )
            .enabled(self.chapter > 0),
            Button::icon(Icon::StepForward, say!("guide-next-page"), Action::Next)
                .enabled(self.chapter + 1 < CHAPTERS.len()),
        ];
        let mut area = ui.page(
            &say!(
                "guide-title",
                page = self.chapter + 1,
                pages = CHAPTERS.len()
            ),
            &buttons,
        );
        let figure = |ui: &mut Ui, column: &mut Rect| {
            self.figures.draw(ui, column, CHAPTERS[self.chapter].figure)
        };
        if ui.viewport.compact {
            return ui.scrolling(area.narrowed(560.0), |ui, column| {
                ui.section(column, 12.0, figure);
                self.words(ui, column);
            });
        }
        ui.section(
            &mut area.cut_left((area.h - 110.0).min(area.w * 0.47), 36.0),
            0.0,
            figure,
        );
        ui.scrolling(area, |ui, column| self.words(ui, column));
    }

    fn narration(&self, _session: &Session) -> String {
        let chapter = &CHAPTERS[self.chapter];
        let spoken = |block: &Block| match block {
            Block::Text(text) | Block::Heading(text) => Some(fixed(text).to_owned()),
            Block::Steps(steps) => Some(steps.iter().map(fixed).collect::<Vec<_>>().join(" ")),
            Block::Cost => Some(text::cost(&self.givens.start)),
            Block::Run(_) | Block::Example | Block::SlowExample => None,
        };
        format!(
            "{}. {}",
            fixed(&chapter.title),
            chapter
                .blocks
                .iter()
                .filter_map(spoken)
                .collect::<Vec<_>>()
                .join(" ")
        )
    }

    fn page(&self) -> Option<Page> {
        Some(Page::Guide)
    }
}
