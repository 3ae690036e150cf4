//! The stages of one tab, as a path through its chapters.

use sudoku_lab::levels::{Role, Stage, course};

use super::names::{chapter_title, stage_title};
use crate::game::Progress;
use crate::input::{Intent, LearnMessage, Page};
use crate::screens::names::joined;
use crate::session::Session;
use crate::ui::prelude::*;
use crate::ui::{Axis, CARD_RADIUS, Stack};
use crate::wording::day;

const HUE: Hue = Hue::Violet;
/// The stops in one row of a wide window, and the thickness of the path between them.
const ACROSS: usize = 5;
const PATH: f32 = 4.0;
const STAR: f32 = 14.0;

/// A stage, with its number on the path and the stars that it has earned.
struct Stop {
    stage: &'static Stage,
    number: usize,
    stars: usize,
}

impl Stop {
    fn is_done(&self) -> bool {
        self.stars > 0
    }

    fn press<'a>(&self) -> Press<'a> {
        let stars = self
            .is_done()
            .then(|| say!("course-stars", stars = self.stars));
        Press::new(Page::Stage(self.stage.index))
            .named(joined([Some(stage_title(self.stage)), stars]))
    }

    fn aside<'a>(&self) -> View<'a> {
        let name = label(stage_title(self.stage)).size(Type::Caption);
        let face = row![name, self.is_done().then(|| stars(self.stars, STAR))];
        let face = face.pad(Space::Medium, Space::None).high(CONTROL);
        face.fill(Paint::Card, RADIUS)
            .border(Paint::Line, 1.0)
            .press(self.press())
    }

    fn disc<'a>(&self, is_next: bool, side: f32) -> View<'a> {
        let (sign, fill) = match self.is_done() {
            true => (icon(Icon::Tick, Paint::OnInk), Paint::Ink(HUE)),
            false if is_next => (icon(Icon::Play, Paint::Ink(HUE)), Paint::Wash(HUE)),
            false if self.stage.role == Role::Test => {
                (icon(Icon::Trophy, Paint::Muted), Paint::Wash(Hue::Grey))
            }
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
        let (name, press) = (text(stage_title(self.stage)).bold().lines(2), self.press());
        let name = if is_next || self.is_done() {
            name
        } else {
            name.muted()
        };
        let stars = self.is_done().then(|| stars(self.stars, STAR));
        match axis {
            Axis::Across => {
                let words = column![
                    name.size(Type::Caption).centred(),
                    stars.map(|it| row![it].centred())
                ];
                let words = words.gap(Space::Hair).pad(Space::Hair, Space::None);
                column![path, words]
                    .gap(Space::Tight)
                    .pad(Space::None, Space::Tight)
                    .press(press)
            }
            Axis::Down => {
                let words = row![name.grow(), stars.map(Part::unshrinking)];
                row![path.wide(CONTROL), words.grow()]
                    .gap(Space::Medium)
                    .stretched()
                    .high(BUTTON + 4.0)
                    .press(press)
            }
        }
    }
}

pub struct Course<'s> {
    stops: Vec<Stop>,
    progress: &'s Progress,
    is_classic: bool,
}

impl<'s> Course<'s> {
    pub fn new(is_classic: bool, session: &'s Session) -> Self {
        let (progress, mut number) = (&session.library.statistics().course, 0);
        let own = course()
            .iter()
            .filter(|it| it.chapter.is_classic == is_classic);
        let stops = own.map(|stage| {
            number += usize::from(stage.role != Role::Side);
            Stop {
                stage,
                number,
                stars: progress.stars(stage),
            }
        });
        Self {
            stops: stops.collect(),
            progress,
            is_classic,
        }
    }

    pub fn view<'a>(&self, session: &Session, form: Form) -> View<'a> {
        let chapters = (1..).zip(
            self.stops
                .chunk_by(|a, b| a.stage.chapter == b.stage.chapter),
        );
        let chapters = each(chapters.map(|(number, stops)| self.chapter(number, stops, form)));
        let offers = each([self.review(session), self.placement().map(Part::view)]);
        let offers = (!offers.is_empty()).then(|| even(offers).each_at_least(300.0));
        column![self.hero(form), offers, chapters]
            .gap(Space::Medium)
            .view()
    }

    fn review<'a>(&self, session: &Session) -> Option<View<'a>> {
        let (today, next) = (session.time.today, self.progress.next_review()?);
        let (title, due) = (say!("course-review"), self.progress.due(today));
        if due.is_empty() {
            let words = column![
                text(title).bold(),
                caption(say!("course-review-next", day = day(next, today)))
            ];
            let sign = row![icon(Icon::Tick, Paint::Ink(HUE))]
                .centred()
                .square(CONTROL);
            let face = row![sign, words.gap(Space::None).grow()].gap(Space::Medium);
            return Some(card(face).pad(Space::Medium, Space::Medium));
        }
        let item = Item::new(title, LearnMessage::Review)
            .remark(joined(due.iter().map(|it| Some(stage_title(it)))));
        Some(item.badge(Icon::History, HUE).view())
    }

    /// It is offered until the player has passed a test.
    fn placement<'a>(&self) -> Option<Item<'a>> {
        let is_tested = self
            .stops
            .iter()
            .any(|it| it.stage.role == Role::Test && it.is_done());
        let item = Item::new(say!("course-placement"), LearnMessage::Placement);
        let item = item
            .remark(say!("course-placement-about"))
            .badge(Icon::Flag, HUE);
        (self.is_classic && !is_tested).then_some(item)
    }

    fn hero<'a>(&self, form: Form) -> View<'a> {
        let is_begun =
            self.stops.iter().any(Stop::is_done) || (self.is_classic && self.progress.is_placed());
        let action = if is_begun {
            say!("new-game-continue")
        } else {
            say!("lesson-start")
        };
        let (over, title, about, action) = match self.progress.next(self.is_classic) {
            Some(next) => {
                let is_test = next.role == Role::Test;
                (
                    say!("course-up-next", is_test),
                    stage_title(next),
                    say!("course-what-to-do", is_test),
                    action,
                )
            }
            None => {
                let stars: usize = self.stops.iter().map(|it| it.stars).sum();
                let over = say!("course-stars-of", stars, total = 3 * self.stops.len());
                let about = say!("lesson-keep-practising").to_owned();
                (
                    over,
                    say!("lesson-all-done").to_owned(),
                    about,
                    say!("techniques-practice"),
                )
            }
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
        let (chapter, next) = (stops[0].stage.chapter, self.progress.next(self.is_classic));
        let words = column![
            caption(say!("lesson-chapter", number)),
            heading(chapter_title(chapter)),
            caption(say!("course-opens", level = chapter.level.name()))
        ]
        .gap(Space::None);
        let (stops, sides) =
            stops.split_at(stops.partition_point(|it| it.stage.role != Role::Side));
        let sides = (!sides.is_empty()).then(|| {
            labelled(
                say!("course-side-paths"),
                flow(each(sides.iter().map(Stop::aside))),
            )
        });
        let path = |stops: &[Stop], axis| {
            let view = |(index, stop): (usize, &Stop)| {
                stop.view(
                    axis,
                    [index > 0, index + 1 < stops.len()],
                    next == Some(stop.stage),
                )
            };
            each(stops.iter().enumerate().map(view))
        };
        // One stop is not left alone in a row.
        let columns = ACROSS + usize::from(stops.len() % ACROSS == 1);
        let across = || {
            column![each(stops.chunks(columns).map(|it| {
                grid(columns, path(it, Axis::Across)).gap(Space::None)
            }))]
        };
        match form {
            Form::Wide => card(row![words.share(1.0), column![across(), sides].share(3.4)])
                .pad(Space::Wide, Space::Medium),
            Form::Low => card(column![words, across(), sides]),
            Form::Upright => card(column![
                words,
                column![path(stops, Axis::Down)].gap(Space::None),
                sides
            ]),
        }
    }
}
