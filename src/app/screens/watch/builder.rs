//! Building a strategy from three choices, freely or to beat a challenge.

use std::time::Duration;

use sudoku_lab::format::Entry;
use sudoku_lab::search::{
    CellOrder, DigitOrder, Propagation, Recipe, Search, Strategy, View as Shown,
};

use super::challenges::standing;
use crate::game::Solver;
use crate::input::{BuilderMessage, Intent, Page, Scope, SolverMessage};
use crate::lab::{CHALLENGES, Challenge, Givens, Ingredient};
use crate::screens::{Reply, Route, Screen, Update};
use crate::session::{Budget, Cue, Session};
use crate::ui::board::Board;
use crate::ui::prelude::*;
use crate::wording::{fixed, grouped};

/// Some recipes would never end, and by this many it is plain that one is poor.
const MOST_PLACEMENTS: u64 = 1_000_000;

pub struct Builder {
    givens: Givens,
    /// By its index.
    challenge: Option<usize>,
    recipe: Recipe,
    /// It runs the recipe unseen, to count its placements.
    trial: Search,
    /// The count is of the player's choice, and has yet to be entered for the challenge.
    is_attempt: bool,
}

fn cell_words(order: CellOrder) -> [&'static str; 2] {
    match order {
        CellOrder::Boxes => [say!("build-boxes"), say!("build-boxes-how")],
        CellOrder::Fewest => [say!("build-fewest"), say!("watch-how-fewest")],
        CellOrder::Most => [say!("build-most"), say!("build-most-how")],
        CellOrder::Random => [say!("build-random"), say!("build-random-how")],
        _ => [say!("build-reading"), say!("build-reading-how")],
    }
}

fn digit_words(order: DigitOrder) -> [&'static str; 2] {
    match order {
        DigitOrder::Down => [say!("build-down"), say!("build-down-how")],
        DigitOrder::LeastConstraining => [say!("build-kindest"), say!("build-kindest-how")],
        DigitOrder::Random => [say!("build-random"), say!("build-random-how")],
        _ => [say!("build-up"), say!("build-up-how")],
    }
}

fn propagation_words(propagation: Propagation) -> [&'static str; 2] {
    match propagation {
        Propagation::Naked => [say!("build-naked"), say!("build-naked-how")],
        Propagation::Hidden => [say!("build-hidden"), say!("build-hidden-how")],
        _ => [say!("build-none"), say!("build-none-how")],
    }
}

/// `Fewest candidates · Lowest first · Nothing`
pub fn recipe_words(recipe: Recipe) -> String {
    let (cells, digits) = (cell_words(recipe.cells), digit_words(recipe.digits));
    [
        cells[0],
        digits[0],
        propagation_words(recipe.propagation)[0],
    ]
    .join(" · ")
}

/// The choices for one ingredient, over what the `chosen` one does.
fn chooser<'a, T: Copy + PartialEq>(
    name: &'static str,
    (all, chosen): (&[T], T),
    words: fn(T) -> [&'static str; 2],
    choose: fn(T) -> BuilderMessage,
) -> View<'a> {
    let choice = |&it: &T| Choice::new(words(it)[0], choose(it), it == chosen);
    let choices = column![chips(all.iter().map(choice)), caption(words(chosen)[1])];
    labelled(name, choices.gap(Space::Tight))
}

impl Builder {
    /// A sheet over the solver's screen.
    pub fn new(givens: Givens, recipe: Recipe) -> Self {
        Self {
            trial: Search::of(&givens.start, Strategy::Built(recipe)),
            givens,
            challenge: None,
            recipe,
            is_attempt: false,
        }
    }

    pub fn of_challenge(index: usize) -> Option<Self> {
        let givens = Givens::of(&CHALLENGES.get(index)?.puzzle());
        Some(Self {
            challenge: Some(index),
            ..Self::new(givens, Recipe::default())
        })
    }

    fn challenge(&self) -> Option<&'static Challenge> {
        CHALLENGES.get(self.challenge?)
    }

    fn is_counting(&self) -> bool {
        !self.trial.is_finished() && self.trial.counters().placements <= MOST_PLACEMENTS
    }

    fn has_won(&self) -> bool {
        let placements = self.trial.counters().placements;
        self.trial.is_finished() && self.challenge().is_some_and(|it| placements < it.target)
    }

    /// The challenge to go on to, once this one is beaten.
    fn next(&self) -> Option<Page> {
        let next = self.challenge? + 1;
        (self.has_won() && next < CHALLENGES.len()).then_some(Page::Challenge(next))
    }

    fn count(&self) -> String {
        match self.trial.counters().placements {
            placements if self.trial.is_finished() => say!("build-placements", placements),
            _ if self.is_counting() => say!("build-counting").to_owned(),
            _ => say!("build-too-many", most = grouped(MOST_PLACEMENTS)),
        }
    }

    fn choosers(&self) -> View<'_> {
        let Recipe {
            cells,
            digits,
            propagation,
        } = self.recipe;
        let free = self.challenge().map_or(Ingredient::ALL, |it| it.free);
        let choosers = free.iter().map(|it| match it {
            Ingredient::Cells => chooser(
                say!("build-cells"),
                (CellOrder::ALL, cells),
                cell_words,
                BuilderMessage::Cells,
            ),
            Ingredient::Digits => chooser(
                say!("build-digits"),
                (DigitOrder::ALL, digits),
                digit_words,
                BuilderMessage::Digits,
            ),
            Ingredient::Propagation => chooser(
                say!("build-propagation"),
                (Propagation::ALL, propagation),
                propagation_words,
                BuilderMessage::Propagation,
            ),
        });
        column![each(choosers)].gap(Space::Large).view()
    }

    /// The count, beside the main action.
    fn result(&self) -> View<'_> {
        let count = text(self.count()).bold().lines(2);
        let watch = Button::new(say!("lab-hero-watch"), Intent::Confirm);
        row![
            self.has_won()
                .then(|| icon(Icon::Tick, Paint::Ink(Hue::Good))),
            if self.has_won() {
                count.hue(Hue::Good)
            } else {
                count
            }
            .grow(),
            watch.icon(Icon::Play).main_in(Hue::Green).unshrinking()
        ]
        .view()
    }

    fn contest<'a>(&'a self, challenge: &Challenge, session: &Session, form: Form) -> Frame<'a> {
        let board = thumbnail(|theme| Board::new(&self.givens.puzzle, theme));
        let lesson = self.has_won().then(|| {
            let words = text(fixed(&challenge.lesson)).pad(Space::Medium, Space::Medium);
            words.fill(Paint::Wash(Hue::Good), RADIUS)
        });
        let onward = [
            self.next()
                .map(|_| Button::new(say!("challenge-next"), Intent::Next).icon(Icon::Right)),
            (challenge.is_open())
                .then(|| Button::new(say!("challenge-copy"), Intent::Copy).icon(Icon::Copy)),
        ];
        let onward = flow(each(onward.map(|it| it.map(Button::small))));
        let task = column![text(fixed(&challenge.task)), standing(challenge, session)];
        let frame = Frame::page(fixed(&challenge.title));
        if form == Form::Wide {
            let work = column![task, self.choosers(), self.result(), lesson, onward];
            let both = row![
                board.square(340.0).unshrinking(),
                work.gap(Space::Large).share(1.0)
            ];
            return frame.scrolling(column![card(both.gap(Space::Wide).flush())]);
        }
        let top = row![task.share(1.0), board.square(120.0).unshrinking()]
            .gap(Space::Medium)
            .flush();
        frame
            .scrolling(column![top, self.choosers(), lesson, onward].gap(Space::Large))
            .foot(self.result())
    }
}

impl Update for Builder {
    type Message = BuilderMessage;

    fn update(&mut self, message: BuilderMessage, _session: &mut Session) -> Reply {
        let mut recipe = self.recipe;
        match message {
            BuilderMessage::Cells(order) => recipe.cells = order,
            BuilderMessage::Digits(order) => recipe.digits = order,
            BuilderMessage::Propagation(propagation) => recipe.propagation = propagation,
        }
        if self.challenge().is_none_or(|it| it.allows(recipe)) {
            self.trial = Search::of(&self.givens.start, Strategy::Built(recipe));
            (self.recipe, self.is_attempt) = (recipe, true);
        }
        Reply::Done
    }
}

impl Screen for Builder {
    fn view<'a>(&'a self, session: &'a Session, form: Form) -> Frame<'a> {
        match self.challenge() {
            Some(challenge) => self.contest(challenge, session, form),
            None => Frame::sheet(say!("build-title"), 680.0)
                .scrolling(self.choosers())
                .foot(self.result()),
        }
    }

    fn respond(&mut self, intent: Intent, session: &mut Session) -> Reply {
        let solver = Solver::Search(Strategy::Built(self.recipe));
        match intent {
            Intent::Confirm if self.is_sheet() => {
                Reply::CloseAnd(SolverMessage::Use(solver).into())
            }
            Intent::Confirm => Route::Run(self.givens.clone(), solver).go(),
            Intent::Next if let Some(next) = self.next() => Reply::CloseAnd(next.into()),
            Intent::Copy => {
                session.copy(&Entry::new(self.givens.puzzle.clone()));
                Reply::Done
            }
            _ => Reply::NotMine,
        }
    }

    fn narration(&self, _session: &Session) -> Option<String> {
        Some(format!("{}. {}", recipe_words(self.recipe), self.count()))
    }

    fn work(&mut self, session: &mut Session, has_time: Budget) {
        let slice = Strategy::Built(self.recipe).steps_per_slice(self.givens.start.rules());
        while self.is_counting() && has_time() {
            self.trial.advance(Shown::EveryTry, slice);
        }
        if let Some(challenge) = self.challenge()
            && self.trial.is_finished()
            && std::mem::take(&mut self.is_attempt)
        {
            let placements = self.trial.counters().placements;
            (session.library).update_statistics(|it| it.course.enter(challenge.id, placements));
            if self.has_won() {
                session.play(Cue::Star);
            }
        }
    }

    fn rest(&self, _session: &Session) -> Duration {
        if self.is_counting() {
            Duration::ZERO
        } else {
            Duration::MAX
        }
    }

    fn scope(&self) -> Scope {
        if self.is_sheet() {
            Scope::Page
        } else {
            Scope::Place
        }
    }

    fn page(&self) -> Option<Page> {
        self.challenge.map(Page::Challenge)
    }

    fn is_sheet(&self) -> bool {
        self.challenge.is_none()
    }
}
