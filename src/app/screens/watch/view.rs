//! The solver's screen with its large board, and the words that the workbench shares with it.

use std::time::Duration;

use sudoku_lab::search::{Snapshot, Strategy};

use super::Watch;
use super::legend::legend;
use super::masks::masks;
use super::replaying::verdict;
use super::walkthrough::Walkthrough;
use super::watched::Watched;
use crate::input::{Intent, PanelsMessage, SolverMessage};
use crate::lab::{Caption, Lab};
use crate::screens::names::solver_title;
use crate::screens::shared;
use crate::session::{Notice, Session};
use crate::ui::board::zoom_button;
use crate::ui::prelude::*;
use crate::wording::{abbreviated, decimal, grouped};

/// How long a word about the player's own game is shown.
const CAUTION_TIME: Duration = Duration::from_secs(6);
/// From so many steps, there is room for the numbers alone.
const LONG_COUNT: u64 = 10_000_000;
/// The heights of the step in words, beside a large board and in a small window.
const SENTENCE: [f32; 2] = [120.0, 65.0];
/// In a small window the controls give way to the words.
const LOW_CONTROLS: f32 = 3.0 * CONTROL + 26.0;

pub fn menu_button<'a>() -> Button<'a> {
    Button::glyph(Icon::More, say!("watch-menu"), Intent::Menu)
}

impl Watch {
    pub(super) fn title(&self, form: Form) -> String {
        let name = solver_title(self.solver);
        match form {
            Form::Wide if !self.is_replay() => format!("{} · {name}", say!("menu-solver")),
            _ => name.to_owned(),
        }
    }

    /// `Step 12 / 3,362 · Playing`
    pub(super) fn progress(&self, form: Form) -> String {
        let (track, step) = (&self.track, self.track.step());
        let status = match self.goal {
            _ if track.solution().is_some() => say!("watch-solved"),
            _ if track.is_at_end() => say!("watch-finished"),
            Some(_) => say!("watch-seeking"),
            None if self.playing => say!("watch-playing"),
            None if step == 0 => say!("watch-ready"),
            None => say!("watch-paused"),
        };
        let counter = say!(
            "watch-counter",
            step,
            total = track.steps_counted(),
            counted = track.is_counted()
        );
        match form {
            _ if track.steps_counted() < LONG_COUNT => format!("{counter} · {status}"),
            Form::Wide => counter,
            _ => say!("lab-step", step),
        }
    }

    pub(super) fn caption(&self) -> Caption {
        let [sentence, reason] = match &self.filming {
            Some(it) => [
                say!("lab-filming", made = it.made, frames = it.frames),
                say!("lab-filming-cancel").to_owned(),
            ],
            None => self.sentences(),
        };
        Caption {
            counter: None,
            sentence,
            reason,
        }
    }

    /// What watching means for the player's own game.
    pub(super) fn caution(&self) -> Option<Notice> {
        let cost = match self.noted {
            _ if !self.costs_record => say!("watch-your-own-game-untouched"),
            false => say!("watch-watching-costs-your-best"),
            true => say!("watch-now-you-have-watched"),
        };
        let text = match self.set_aside {
            0 if self.costs_record => cost.to_owned(),
            0 => return None,
            wrong => say!("watch-set-aside", wrong, cost),
        };
        let is_due =
            self.age < CAUTION_TIME && (self.playing || !self.noted || self.track.is_at_end());
        is_due.then(|| Notice::info("", text))
    }

    pub(super) fn accept_button<'a>(&self, name: &'a str) -> Option<Button<'a>> {
        let can_accept = self.own && self.track.solution().is_some();
        can_accept.then(|| {
            Button::new(name, Intent::Confirm)
                .icon(Icon::Tick)
                .main_in(Hue::Green)
        })
    }

    pub(super) fn strategy_button<'a>(&self) -> Button<'a> {
        Button::new(say!("menu-strategy"), SolverMessage::Strategies).icon(Icon::Sliders)
    }

    pub(super) fn stage<'a>(&'a self, session: &'a Session, form: Form) -> Frame<'a> {
        let look = self.look(session);
        let board = shared::board(move |theme| match &self.track {
            Watched::Search(lab) => lab.board(look, theme),
            Watched::Person(walk) => walk.board(&self.givens, theme),
        });
        let facts = match &self.track {
            Watched::Search(lab) => self.search_facts(lab, form),
            Watched::Person(walk) => self.reasoning(walk, form),
        };
        let inside = Button::new(
            say!("lab-look-inside"),
            SolverMessage::Panels(PanelsMessage::Toggle),
        );
        let inside = inside
            .icon(Icon::Panels)
            .enabled(self.track.lab().is_some());
        let further = even(vec![self.strategy_button().small(), inside.small()]);
        let pace = row![self.delay_slider(session).grow(), self.finish_button()];
        let controls = column![self.timeline(session), self.transport(), pace].gap(Space::Tight);
        let frame = Frame::stage(self.title(form), board)
            .tools(zoom_button(self.givens.start.rules(), form))
            .steady(
                column![row![].high(SENTENCE[1] + 50.0), row![].high(LOW_CONTROLS)]
                    .gap(Space::Tight),
            );
        match form {
            Form::Wide => frame
                .scrolling(column![facts].gap(Space::Medium))
                .foot(column![further, controls].gap(Space::Medium)),
            _ => frame
                .subtitle(self.progress(form))
                .scrolling(column![facts, further])
                .foot(controls.high(LOW_CONTROLS)),
        }
    }

    /// The step in words. Accept comes here, where no other control has been.
    fn sentence(&self, form: Form) -> View<'_> {
        let counter = (form == Form::Wide).then(|| self.progress(form));
        let words = match self.accept_button(say!("watch-accept-this-solution")) {
            Some(accept) => {
                let sentence = label(self.caption().sentence).size(Type::Heading).bold();
                column![
                    counter.map(|it| caption(it).lines(1)),
                    sentence.grow(),
                    accept
                ]
                .gap(Space::None)
                .view()
            }
            None => Caption {
                counter,
                ..self.caption()
            }
            .words(),
        };
        match form {
            Form::Wide => card(words)
                .pad(Space::Large, Space::Medium)
                .high(SENTENCE[0]),
            _ => words.high(SENTENCE[1]),
        }
    }

    fn search_facts(&self, lab: &Lab, form: Form) -> Vec<View<'_>> {
        let (snapshot, strategy) = (lab.snapshot(), lab.strategy());
        let mut facts = vec![self.sentence(form), counters(&snapshot, form)];
        facts.extend(verdict(lab));
        facts.extend((strategy == Strategy::Bitmask).then(|| masks(&snapshot)));
        facts.push(legend(strategy, self.heat_map));
        facts
    }

    fn reasoning<'a>(&'a self, walk: &'a Walkthrough, form: Form) -> Vec<View<'a>> {
        let words = match walk.deduction().filter(|_| self.goal.is_none()) {
            Some(step) if form == Form::Wide => {
                let words = column![
                    caption(self.progress(form)).lines(1),
                    shared::explanation(step)
                ];
                card(words.gap(Space::Hair))
                    .pad(Space::Large, Space::Medium)
                    .at_least(SENTENCE[0])
            }
            Some(step) => shared::explanation(step).at_least(SENTENCE[1]),
            None => self.sentence(form),
        };
        let hardest = walk.made().map(|step| step.rating).max();
        let counts = [
            Figure::new(
                say!("watch-placed"),
                walk.made().map(|step| step.place.len()).sum::<usize>(),
            )
            .hue(Hue::Good),
            Figure::new(
                say!("watch-ruled-out"),
                walk.made().map(|step| step.remove.len()).sum::<usize>(),
            )
            .hue(Hue::Bad),
            Figure::new(
                say!("watch-hardest-step"),
                hardest.map_or("–".to_owned(), decimal),
            ),
        ];
        vec![
            words,
            steady_row(
                counts,
                if form == Form::Wide {
                    Type::Title
                } else {
                    Type::Body
                },
            ),
        ]
    }
}

/// Each keeps its place as its number grows.
fn steady_row<'a>(figures: impl IntoIterator<Item = Figure>, size: Type) -> View<'a> {
    even(each(figures.into_iter().map(|it| it.sized(size))))
        .gap(Space::Tight)
        .view()
}

fn counters<'a>(snapshot: &Snapshot, form: Form) -> View<'a> {
    let counters = snapshot.counters();
    let number = if counters.tries.max(counters.placements)
        < if form == Form::Wide {
            100_000_000
        } else {
            1_000_000
        } {
        grouped
    } else {
        abbreviated
    };
    let moves = [
        Figure::new(say!("watch-placed"), number(counters.placements)).hue(Hue::Good),
        Figure::new(say!("watch-backtracks"), number(counters.backtracks)).hue(Hue::Bad),
    ];
    let rest = [
        Figure::new(say!("watch-tries"), number(counters.tries)),
        Figure::new(say!("watch-conflicts"), number(counters.conflicts)),
        Figure::new(say!("watch-depth"), snapshot.depth()),
    ];
    match form {
        // A replay shows no tries.
        _ if snapshot.replay().is_some() => {
            let size = if form == Form::Wide && counters.steps < 100_000 {
                Type::Title
            } else {
                Type::Body
            };
            steady_row(moves.into_iter().chain(rest.into_iter().skip(2)), size)
        }
        Form::Wide => column![steady_row(moves, Type::Title), steady_row(rest, Type::Body)].view(),
        _ => {
            // Backtracks has the longest name.
            let shares = moves.into_iter().chain(rest).zip([1.0, 1.1, 1.0, 1.0, 1.0]);
            row![each(
                shares.map(|(it, share)| it.sized(Type::Body).share(share))
            )]
            .gap(Space::Hair)
            .view()
        }
    }
}
