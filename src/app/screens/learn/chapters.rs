//! The lessons of one tab, as a path through its chapters.

use sudoku_lab::generate::Kind;
use sudoku_lab::levels::{Lesson, Subject};
use sudoku_lab::logic::Family;

use super::lesson::passed;
use crate::input::{Intent, LearnTab, Page};
use crate::screens::names::joined;
use crate::session::Session;
use crate::ui::prelude::*;
use crate::ui::{Axis, CARD_RADIUS, Stack};
use crate::wording::words;

const HUE: Hue = Hue::Violet;
/// The stops in one row of a wide window, and the thickness of the path between them.
const ACROSS: usize = 5;
const PATH: f32 = 4.0;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
enum Chapter {
    Basics,
    Patterns,
    Chains,
    Beyond,
    Places,
    Clues,
}

impl Chapter {
    fn of(subject: Subject) -> Self {
        use Family::*;
        match subject {
            Subject::Family(Singles | Direct | Intersections | Subsets | LockedSubsets) => {
                Self::Basics
            }
            Subject::Family(Fish | SingleDigit | Wings | Uniqueness | Colouring) => Self::Patterns,
            Subject::Family(AlmostLockedSets | Chains | Forcing) => Self::Chains,
            Subject::Family(_) => Self::Beyond,
            Subject::Kind(Kind::Diagonal | Kind::Jigsaw | Kind::Windoku | Kind::AntiKnight) => {
                Self::Places
            }
            _ => Self::Clues,
        }
    }

    fn tab(self) -> LearnTab {
        if self < Self::Places {
            LearnTab::Classic
        } else {
            LearnTab::Variants
        }
    }

    /// Its name, and what it is about.
    fn words(self) -> [&'static str; 2] {
        match self {
            Self::Basics => [say!("lesson-basics"), say!("lesson-basics-about")],
            Self::Patterns => [say!("lesson-patterns"), say!("lesson-patterns-about")],
            Self::Chains => [say!("lesson-reasoning"), say!("lesson-reasoning-about")],
            Self::Beyond => [say!("lesson-beyond"), say!("lesson-beyond-about")],
            Self::Places => [say!("lesson-places"), say!("lesson-places-about")],
            Self::Clues => [say!("lesson-clues"), say!("lesson-clues-about")],
        }
    }
}

/// A lesson, and how many of its positions have been answered.
pub struct Stop {
    pub subject: Subject,
    chapter: Chapter,
    number: usize,
    passed: usize,
    total: usize,
}

impl Stop {
    fn is_done(&self) -> bool {
        self.passed == self.total
    }

    fn disc<'a>(&self, is_next: bool, side: f32) -> View<'a> {
        let (sign, fill) = match self.is_done() {
            true => (icon(Icon::Tick, Paint::OnInk), Paint::Ink(HUE)),
            false if is_next => (icon(Icon::Play, Paint::Ink(HUE)), Paint::Wash(HUE)),
            false => (
                label(self.number.to_string())
                    .bold()
                    .muted()
                    .centred()
                    .view(),
                Paint::Wash(Hue::Grey),
            ),
        };
        let disc = row![sign].centred().square(side).fill(fill, side / 2.0);
        if is_next {
            disc.border(Paint::Ink(HUE), 3.0)
        } else {
            disc
        }
    }

    /// On a path along `axis`, which may go on before it and after it.
    fn view<'a>(&self, axis: Axis, [before, after]: [bool; 2], is_next: bool) -> View<'a> {
        let piece = |is_drawn: bool| {
            let piece = if axis == Axis::Across {
                spring().high(PATH)
            } else {
                spring().wide(PATH)
            };
            if is_drawn {
                piece.fill(Paint::Wash(HUE), 0.0)
            } else {
                piece
            }
        };
        let disc = self.disc(
            is_next,
            if axis == Axis::Across {
                BUTTON + 4.0
            } else {
                CONTROL
            },
        );
        let path = Stack::new(axis)
            .with(vec![piece(before), disc, piece(after)])
            .gap(Space::None)
            .centred();
        let (title, count) = (
            words(&self.subject.title()),
            say!(
                "lesson-of-counted",
                passed = self.passed,
                total = self.total
            ),
        );
        let press = Press::new(Page::Lesson(self.subject))
            .named(joined([Some(title.clone()), Some(count)]));
        let name = text(title).bold().lines(2);
        let name = if is_next || self.is_done() {
            name
        } else {
            name.muted()
        };
        let share = (self.passed > 0 && !self.is_done())
            .then(|| caption(format!("{}/{}", self.passed, self.total)).hue(HUE));
        match axis {
            Axis::Across => {
                let words = column![
                    name.size(Type::Caption).centred(),
                    share.map(|it| it.centred())
                ];
                let words = words.gap(Space::None).pad(Space::Hair, Space::None);
                column![path, words]
                    .gap(Space::Tight)
                    .pad(Space::None, Space::Tight)
                    .press(press)
            }
            Axis::Down => {
                let words = row![name.grow(), share.map(Part::unshrinking)];
                row![path.wide(CONTROL), words.grow()]
                    .gap(Space::Medium)
                    .stretched()
                    .high(BUTTON + 4.0)
                    .press(press)
            }
        }
    }
}

pub struct Course(Vec<Stop>);

impl Course {
    pub fn new(lessons: &[Lesson], tab: LearnTab, session: &Session) -> Self {
        let mut own = Vec::from_iter(
            lessons
                .iter()
                .map(|it| (Chapter::of(it.subject), it))
                .filter(|it| it.0.tab() == tab),
        );
        own.sort_by_key(|it| it.0);
        let stop = |(number, (chapter, lesson)): (usize, (Chapter, &Lesson))| Stop {
            subject: lesson.subject,
            chapter,
            number,
            passed: passed(lesson, session),
            total: lesson.positions.len(),
        };
        Self((1..).zip(own).map(stop).collect())
    }

    pub fn next(&self) -> Option<&Stop> {
        self.0.iter().find(|it| !it.is_done())
    }

    pub fn view<'a>(&self, form: Form) -> View<'a> {
        let chapters = (1..).zip(self.0.chunk_by(|a, b| a.chapter == b.chapter));
        let chapters = each(chapters.map(|(number, stops)| self.chapter(number, stops, form)));
        column![self.hero(form), chapters].gap(Space::Medium).view()
    }

    fn hero<'a>(&self, form: Form) -> View<'a> {
        let (done, total) = (
            self.0.iter().filter(|it| it.is_done()).count(),
            self.0.len(),
        );
        let is_begun = self.0.iter().any(|it| it.passed > 0);
        let (title, about, action) = match self.next() {
            Some(next) => (
                words(&next.subject.title()),
                say!("lesson-what-to-do", count = next.total),
                if is_begun {
                    say!("new-game-continue")
                } else {
                    say!("lesson-start")
                },
            ),
            None => (
                say!("lesson-all-done").to_owned(),
                say!("lesson-keep-practising").to_owned(),
                say!("techniques-practice"),
            ),
        };
        let over = if is_begun {
            say!("levels-of-lessons-done", done, total)
        } else {
            say!("lesson-first").to_owned()
        };
        let title = first_fit(
            label(title.clone())
                .size(Type::Title)
                .bold()
                .paint(Paint::OnInk),
            heading(title).paint(Paint::OnInk),
        );
        let words = column![
            text(over).paint(Paint::OnInk),
            title,
            text(about).paint(Paint::OnInk)
        ]
        .gap(Space::Hair);
        let button = row![label(action).bold().hue(HUE)].centred().high(BUTTON);
        let button = button
            .fill(Paint::OnInk, RADIUS)
            .press(Press::new(Intent::Confirm));
        let hero = match form {
            Form::Upright => column![words, button]
                .gap(Space::Medium)
                .pad(Space::Large, Space::Large),
            _ => row![words.grow(), button.wide(4.0 * BUTTON)]
                .gap(Space::Large)
                .pad(Space::Wide, Space::Large),
        };
        hero.fill(Paint::Ink(HUE), CARD_RADIUS)
    }

    fn chapter<'a>(&self, number: usize, stops: &[Stop], form: Form) -> View<'a> {
        let ([name, about], next) = (stops[0].chapter.words(), self.next().map(|it| it.number));
        let words = column![
            caption(say!("lesson-chapter", number)),
            heading(name),
            caption(about)
        ]
        .gap(Space::None);
        let path = |stops: &[Stop], axis| {
            let view = |(index, stop): (usize, &Stop)| {
                stop.view(
                    axis,
                    [index > 0, index + 1 < stops.len()],
                    next == Some(stop.number),
                )
            };
            each(stops.iter().enumerate().map(view))
        };
        let across = || {
            column![each(stops.chunks(ACROSS).map(|it| {
                grid(ACROSS, path(it, Axis::Across)).gap(Space::None)
            }))]
        };
        match form {
            Form::Wide => {
                card(row![words.share(1.0), across().share(3.4)]).pad(Space::Wide, Space::Medium)
            }
            Form::Low => card(column![words, across()]),
            Form::Upright => card(column![
                words,
                column![path(stops, Axis::Down)].gap(Space::None)
            ]),
        }
    }
}
