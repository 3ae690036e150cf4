//! The booklet builder's layout: its choices, and beside or under them a page as it will print.

use sudoku_lab::format::{Paper, PerPage};
use sudoku_lab::text::Value;

use super::Print;
use super::choosers::Chooser;
use crate::game::Source;
use crate::input::{Field, Intent, PrintMessage};
use crate::screens::names::level_title;
use crate::screens::shared::page_turns;
use crate::session::Session;
use crate::ui::prelude::*;

/// Of a sheet of A4, which is the taller paper.
const PAGE_SHAPE: f32 = 1.42;

impl Print {
    pub(super) fn frame<'a>(&'a self, session: &'a Session, form: Form) -> Frame<'a> {
        let is_beside = form == Form::Wide;
        let choices = match &self.chooser {
            Some(chooser) => column![self.chooser(chooser, session)],
            None => column![
                self.contents(session),
                self.layout(),
                (!is_beside).then(|| self.preview(false))
            ],
        };
        let (frame, choices) = (
            Frame::page(self.title()),
            scroll(choices.gap(Space::Medium)),
        );
        match is_beside {
            true => {
                let choices = column![choices, self.main_button()].gap(Space::Medium);
                frame.body(
                    row![choices.share(5.0), self.preview(true).share(4.0)]
                        .gap(Space::Wide)
                        .stretched()
                        .grow(),
                )
            }
            false => frame.body(choices).foot(self.main_button()),
        }
    }

    fn main_button<'a>(&self) -> Button<'a> {
        let (ready, total) = (self.contents.ready(&self.options), self.contents.len());
        let name = match self.chooser {
            Some(Chooser::New(_)) => say!("print-add-a-page").to_owned(),
            Some(Chooser::Pack { .. }) => say!("print-done").to_owned(),
            None if ready < total => {
                say!("print-preparing", ready, total, is_wanted = self.is_wanted)
            }
            None => say!("print-save-as-pdf").to_owned(),
        };
        Button::new(name, Intent::Confirm)
            .main_in(Hue::Teal)
            .enabled(total > 0 || self.chooser.is_some())
    }

    fn contents<'a>(&self, session: &Session) -> View<'a> {
        let (flawed, has_room) = (self.contents.flawed(), !self.contents.is_full());
        let flawed = (!flawed.is_empty()).then(|| {
            text(say!(
                "print-flawed",
                count = flawed.len(),
                numbers = Value::all(flawed)
            ))
            .hue(Hue::Bad)
        });
        let group = |(group, (source, count)): (usize, (&Source, usize))| {
            let (name, most) = describe(source, session);
            let fewer = Button::glyph(Icon::Minus, say!("print-fewer"), PrintMessage::Fewer(group));
            let more = Button::glyph(Icon::Plus, say!("print-more"), PrintMessage::More(group));
            let figure = label(count.to_string()).bold().centred().wide(CONTROL);
            let stepper =
                row![fewer, figure, more.enabled(has_room && count < most)].gap(Space::None);
            row![
                text(name).lines(2).grow(),
                stepper.fill(Paint::Window, RADIUS)
            ]
        };
        let add = |sign, name, message| {
            Button::new(name, message)
                .icon(sign)
                .small()
                .soft(Hue::Teal)
                .enabled(has_room)
        };
        let ways = vec![
            add(Icon::Plus, say!("print-add-new"), PrintMessage::AddNew),
            add(
                Icon::Library,
                say!("print-add-from-pack"),
                PrintMessage::AddFromPack(0),
            ),
        ];
        let has_dealt = (self.contents.groups()).any(|it| matches!(it.0, Source::Dealt(..)));
        let again = has_dealt.then(|| {
            Button::new(say!("print-deal-again"), PrintMessage::DealAgain).link(Hue::Teal)
        });
        let groups = column![each(self.contents.groups().enumerate().map(group))].gap(Space::Tight);
        card(column![
            row![heading(say!("print-puzzles")).grow(), again],
            flawed,
            groups,
            even(ways).each_at_least(190.0)
        ])
    }

    fn layout(&self) -> View<'_> {
        let options = &self.options;
        let count = |it: PerPage| {
            Choice::new(
                it.count().to_string(),
                PrintMessage::PerPage(it),
                it == options.per_page,
            )
        };
        let papers = [("A4", Paper::A4), (say!("print-letter"), Paper::Letter)];
        let papers = papers
            .map(|(name, it)| Choice::new(name, PrintMessage::Paper(it), it == options.paper));
        let pair = |first, second| {
            even(vec![first, second])
                .each_at_least(180.0)
                .gap(Space::Medium)
        };
        let lacks_letters = self.preview.as_ref().is_some_and(|it| !it.has_all_letters);
        card(column![
            pair(
                field(Field::Title, &options.title),
                field(Field::Author, &options.author)
            ),
            lacks_letters.then(|| caption(say!("print-letters-lacking"))),
            pair(
                labelled(
                    say!("print-puzzles-to-a-page"),
                    segments(PerPage::ALL.map(count))
                ),
                labelled(say!("print-paper"), segments(papers)),
            ),
            column![
                switch(
                    say!("print-cover"),
                    "",
                    PrintMessage::ToggleCover,
                    options.cover
                ),
                switch(
                    say!("print-ratings"),
                    "",
                    PrintMessage::ToggleRatings,
                    !options.hides_ratings
                ),
                switch(
                    say!("print-solutions-at-the-back"),
                    "",
                    PrintMessage::ToggleSolutions,
                    options.solutions
                ),
            ]
            .gap(Space::None),
        ])
    }

    /// One that `fills` takes the height that there is, and not the height that its width asks for.
    fn preview(&self, fills: bool) -> View<'_> {
        let Some(preview) = &self.preview else {
            return spring();
        };
        let paper = match fills {
            true => canvas(|ui, rect| ui.paper(rect, &preview.page)).grow(),
            false => picture(PAGE_SHAPE, |ui, rect| ui.paper(rect, &preview.page)),
        };
        let number = label(say!(
            "print-page",
            page = self.page + 1,
            pages = preview.pages
        ))
        .muted();
        let turns = row![number, page_turns(self.page, preview.pages - 1)].centred();
        column![paper, turns.high(BUTTON)].gap(Space::Medium).view()
    }
}

/// What a group is called, and how many puzzles it can have.
fn describe(source: &Source, session: &Session) -> (String, usize) {
    match source {
        Source::Given => (say!("print-this-puzzle").to_owned(), 1),
        &Source::Dealt(kind, level) => (
            format!("{} · {}", kind.title(), level_title(level)),
            usize::MAX,
        ),
        Source::Pack(key) => {
            let pack = session.library.packs().iter().find(|it| it.key() == *key);
            pack.map_or_else(Default::default, |it| {
                (say!("print-from-pack", pack = it.title()), it.puzzles.len())
            })
        }
    }
}
