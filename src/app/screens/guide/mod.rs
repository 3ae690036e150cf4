//! A short illustrated guide to backtracking.

mod figures;
mod live;
mod text;

use std::time::Duration;

use sudoku_lab::puzzle::{Grid, Puzzle, Size};
use sudoku_lab::search::Strategy;

use super::shared::solver_title;
use super::{Reply, Route, Screen, shared};
use crate::game::{Moment, Panel, Solver, Switch};
use crate::input::{Action, Page};
use crate::lab::{Example, Givens, examples_list};
use crate::session::{Budget, Session};
use crate::ui::{Button, Icon, Rect, Ui};
use crate::wording::fixed;

use live::Live;
use text::{Block, CHAPTERS, Picture};

pub const WORKED_EXAMPLE: &str =
    "..3.2.6..9..3.5..1..18.64....81.29..7.......8..67.82....26.95..8..2.3..9..5.1.3..";

pub struct Guide {
    /// The board that the reader came from.
    givens: Givens,
    chapter: usize,
    figures: figures::Figures,
    live: Option<Live>,
}

fn classic(givens: &str) -> Puzzle {
    Puzzle::plain(givens.parse().unwrap_or(Grid::empty(Size::CLASSIC)))
}

fn example() -> Puzzle {
    classic(WORKED_EXAMPLE)
}

/// The small example that goes with a panel.
fn small_example(panel: Panel) -> Example {
    if panel == Panel::Matrix {
        Example::LINKS
    } else {
        Example::FIRST
    }
}

fn live_figure(chapter: usize) -> Option<Live> {
    let Picture::Live(panel, moves) = CHAPTERS[chapter].picture else {
        return None;
    };
    let small = small_example(panel);
    // Only a longer search makes a flame.
    let puzzle = if panel == Panel::Flame {
        example()
    } else {
        small.puzzle()
    };
    Some(Live::new(&puzzle, small.strategy, panel, moves))
}

impl Guide {
    pub fn new(givens: Givens) -> Self {
        Self {
            givens,
            chapter: 0,
            figures: figures::Figures::new(example()),
            live: live_figure(0),
        }
    }

    fn turn_to(&mut self, chapter: usize) {
        self.chapter = chapter.min(CHAPTERS.len() - 1);
        self.live = live_figure(self.chapter);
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
                Block::InLab => ui.button_flow(
                    column,
                    &[Button::new(say!("guide-open-in-lab"), Action::Lab)],
                ),
                Block::Examples => {
                    column.cut_top(0.0, 6.0);
                    examples_list(ui, column);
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
        if let Some(live) = &mut self.live
            && live.act(action)
        {
            session.mark_watched(&live.lab.givens.puzzle);
            return Reply::Done;
        }
        match (action, CHAPTERS[self.chapter].picture) {
            (Action::Previous, _) => self.turn_to(self.chapter.saturating_sub(1)),
            (Action::Next | Action::Confirm, _) => self.turn_to(self.chapter + 1),
            (Action::Solver(solver), _) => return Route::Run(self.givens.clone(), solver).go(),
            (Action::Example(index), _) => return Route::example(index, session),
            (Action::Lab, Picture::Live(panel, _)) => {
                let (small, step) = (
                    small_example(panel),
                    self.live.as_ref().map_or(0, |it| it.lab.step()),
                );
                return Route::Moment(
                    Givens::of(&small.puzzle()),
                    small.moment(step, session.settings.lab),
                )
                .go();
            }
            (Action::Item(_), _) => {
                let givens = Givens::of(&classic(figures::SEVENTEEN_CLUES));
                return Route::Run(givens, Solver::Search(Strategy::Plain)).go();
            }
            (Action::Watch, _) => {
                // Stepping through it is watching it, however briefly.
                session.mark_watched(&example());
                return Route::Moment(
                    Givens::of(&example()),
                    Moment {
                        step: 1,
                        ..Moment::default()
                    },
                )
                .go();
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
        let compact = ui.viewport.compact;
        let figure =
            |ui: &mut Ui, column: &mut Rect| match (CHAPTERS[self.chapter].picture, &self.live) {
                (Picture::Still(figure), _) => ui.section(column, 12.0, |ui, column| {
                    self.figures.draw(ui, column, figure)
                }),
                (_, Some(live)) => live.draw(
                    ui,
                    column.cut_top(if compact { 390.0 } else { column.h }, 12.0),
                ),
                _ => {}
            };
        if compact {
            return ui.scrolling(area.narrowed(560.0), |ui, column| {
                figure(ui, column);
                self.words(ui, column);
            });
        }
        let width = if self.live.is_some() {
            area.w * 0.54
        } else {
            (area.h - 110.0).min(area.w * 0.47)
        };
        figure(ui, &mut area.cut_left(width, 36.0));
        ui.scrolling(area, |ui, column| self.words(ui, column));
    }

    fn narration(&self, _session: &Session) -> String {
        let chapter = &CHAPTERS[self.chapter];
        let spoken = |block: &Block| match block {
            Block::Text(text) | Block::Heading(text) => Some(fixed(text).to_owned()),
            Block::Steps(steps) => Some(steps.iter().map(fixed).collect::<Vec<_>>().join(" ")),
            Block::Cost => Some(text::cost(&self.givens.start)),
            _ => None,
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

    fn pass_time(&mut self, time: Duration, session: &mut Session) {
        if let Some(live) = &mut self.live {
            live.pass_time(time, session.is_on(Switch::ReducedMotion));
        }
    }

    fn work(&mut self, session: &mut Session, _has_time: Budget) {
        if let Some(live) = &mut self.live {
            live.catch_up(session.is_on(Switch::ReducedMotion));
        }
    }

    fn rest(&self, _session: &Session) -> Duration {
        self.live.as_ref().map_or(Duration::MAX, Live::rest)
    }

    fn page(&self) -> Option<Page> {
        Some(Page::Guide)
    }
}
