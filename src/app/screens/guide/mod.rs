//! A short illustrated guide to backtracking.

mod chapters;
mod figures;
mod live;

use std::time::Duration;

use sudoku_lab::puzzle::Puzzle;
use sudoku_lab::search::Strategy;

use super::names::solver_title;
use super::{Reply, Route, Screen, Update, shared, watch};
use crate::game::{Moment, Panel, Solver, Switch};
use crate::input::{GuideMessage, Intent, Page, Scope, Touch};
use crate::lab::{Example, Givens, WORKED_EXAMPLE, plain};
use crate::session::{Budget, Session};
use crate::ui::prelude::*;
use crate::wording::fixed;

use chapters::{Block, CHAPTERS, Picture};
use live::Live;

pub struct Guide {
    /// The board that the reader came from.
    givens: Givens,
    chapter: usize,
    figures: figures::Figures,
    live: Option<Live>,
}

pub fn example() -> Puzzle {
    plain(WORKED_EXAMPLE)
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

    fn block(&self, block: &Block) -> View<'_> {
        let button = |name: String, sign, message| {
            flow(Button::new(name, message).icon(sign).soft(Hue::Green))
        };
        match block {
            Block::Text(words) => text(fixed(words)).view(),
            Block::Heading(words) => heading(fixed(words)).view(),
            Block::Steps(steps) => numbered(steps.iter().map(|it| text(fixed(it)))),
            Block::Cost => card(text(chapters::cost(&self.givens.start))),
            &Block::Run(strategy) => {
                let solver = Solver::Search(strategy);
                let name = say!("guide-run-on-this-board", solver = solver_title(solver));
                button(name, Icon::Play, GuideMessage::Run(solver))
            }
            Block::InLab => button(
                say!("guide-open-in-lab").into(),
                Icon::Panels,
                GuideMessage::OpenInLab,
            ),
            Block::Examples => watch::examples(),
            Block::SlowExample => button(
                say!("guide-watch-struggle-with-one").into(),
                Icon::Play,
                GuideMessage::SlowExample,
            ),
            Block::Example => button(
                say!("guide-step-through-worked-example").into(),
                Icon::Play,
                GuideMessage::WorkedExample,
            ),
        }
    }

    fn words(&self) -> View<'_> {
        let next = CHAPTERS.get(self.chapter + 1).map(|it| {
            let next = Button::new(
                say!("guide-next", title = it.title.clone()),
                Intent::Confirm,
            );
            if self.live.is_some() {
                next
            } else {
                next.main_in(Hue::Green)
            }
        });
        let blocks = CHAPTERS[self.chapter]
            .blocks
            .iter()
            .map(|it| self.block(it));
        column![each(blocks), next].gap(Space::Large).view()
    }

    /// Steering a figure is watching its puzzle.
    fn note(&self, session: &mut Session) {
        if let Some(live) = &self.live {
            session.mark_watched(&live.lab.givens.puzzle);
        }
    }
}

impl Update for Guide {
    type Message = GuideMessage;

    fn update(&mut self, message: GuideMessage, session: &mut Session) -> Reply {
        match (message, &mut self.live) {
            (GuideMessage::Playback(playback), Some(live)) => {
                live.play_back(playback);
                self.note(session);
                Reply::Done
            }
            (GuideMessage::OpenInLab, Some(live)) => {
                let small = small_example(live.panel);
                let moment = small.moment(live.lab.step(), session.prefs.settings.lab);
                Route::Moment(Givens::of(&small.puzzle()), moment).go()
            }
            (GuideMessage::Playback(_) | GuideMessage::OpenInLab, None) => Reply::Done,
            (GuideMessage::Run(solver), _) => Route::Run(self.givens.clone(), solver).go(),
            (GuideMessage::SlowExample, _) => {
                let givens = Givens::of(&plain(figures::SEVENTEEN_CLUES));
                Route::Run(givens, Solver::Search(Strategy::Plain)).go()
            }
            (GuideMessage::WorkedExample, _) => {
                // Stepping through it is watching it, however briefly.
                session.mark_watched(&example());
                Route::Moment(
                    Givens::of(&example()),
                    Moment {
                        step: 1,
                        ..Moment::default()
                    },
                )
                .go()
            }
        }
    }
}

impl Screen for Guide {
    fn view<'a>(&'a self, _session: &'a Session, form: Form) -> Frame<'a> {
        let chapter = &CHAPTERS[self.chapter];
        let figure = match chapter.picture {
            Picture::Still(figure) => Some(
                column![
                    self.figures
                        .view(figure, if form == Form::Wide { 420.0 } else { 250.0 })
                ]
                .view(),
            ),
            Picture::Live(..) => self.live.as_ref().map(|it| it.view(form)),
        };
        let (title, page) = (
            fixed(&chapter.title),
            say!(
                "guide-title",
                page = self.chapter + 1,
                pages = CHAPTERS.len()
            ),
        );
        let turns = shared::page_turns(self.chapter, CHAPTERS.len() - 1);
        if form != Form::Wide {
            let parts = column![heading(title), figure, self.words()].gap(Space::Medium);
            return Frame::page(page)
                .tools(turns)
                .scrolling(parts.at_most_wide(560.0));
        }
        let frame = Frame::page(title).subtitle(page).tools(turns);
        let figure = figure.map(|it| it.share(if self.live.is_some() { 1.7 } else { 1.0 }));
        frame.body(
            row![figure, scroll(self.words()).share(1.0)]
                .gap(Space::Wide)
                .stretched()
                .grow(),
        )
    }

    fn respond(&mut self, intent: Intent, _session: &mut Session) -> Reply {
        match intent {
            Intent::Previous => self.turn_to(self.chapter.saturating_sub(1)),
            Intent::Next | Intent::Confirm => self.turn_to(self.chapter + 1),
            _ => return Reply::NotMine,
        }
        Reply::Turned
    }

    fn touch(&mut self, touch: Touch, session: &mut Session) -> Reply {
        if !self.live.as_mut().is_some_and(|live| live.touch(touch)) {
            return Reply::NotMine;
        }
        self.note(session);
        Reply::Done
    }

    fn scope(&self) -> Scope {
        Scope::Guide
    }

    fn narration(&self, _session: &Session) -> Option<String> {
        let chapter = &CHAPTERS[self.chapter];
        let spoken = |block: &Block| match block {
            Block::Text(text) | Block::Heading(text) => Some(fixed(text).to_owned()),
            Block::Steps(steps) => Some(steps.iter().map(fixed).collect::<Vec<_>>().join(" ")),
            Block::Cost => Some(chapters::cost(&self.givens.start)),
            _ => None,
        };
        let words: Vec<_> = chapter.blocks.iter().filter_map(spoken).collect();
        Some(format!("{}. {}", fixed(&chapter.title), words.join(" ")))
    }

    fn pass_time(&mut self, time: Duration, session: &mut Session) {
        if let Some(live) = &mut self.live {
            live.pass_time(time, session.prefs.is_on(Switch::ReducedMotion));
        }
    }

    fn work(&mut self, session: &mut Session, _has_time: Budget) {
        if let Some(live) = &mut self.live {
            live.catch_up(session.prefs.is_on(Switch::ReducedMotion));
        }
    }

    fn rest(&self, _session: &Session) -> Duration {
        self.live.as_ref().map_or(Duration::MAX, Live::rest)
    }

    fn page(&self) -> Option<Page> {
        Some(Page::Guide)
    }
}
