//! Making a PDF: of one puzzle, or a booklet of new ones and those of packs.

mod choosers;
mod contents;
mod view;

use std::ops::Range;
use std::task::Poll;
use std::time::Duration;

use sudoku_lab::format::PerPage;
use sudoku_lab::format::any::{self, Booklet, BookletOptions, Entry};
use sudoku_lab::logic::{Level, Rating};

use super::{Reply, Screen};
use crate::game::{Kind, Pack};
use crate::input::{Action, Field, Page};
use crate::language::catalogue;
use crate::session::{Budget, Effect, Notice, Session};
use crate::ui::Ui;

use choosers::Chooser;
use contents::Contents;

/// The page that is being looked at.
struct Preview {
    page: any::Page,
    pages: usize,
    has_all_letters: bool,
}

pub struct Print {
    contents: Contents,
    options: BookletOptions,
    /// It takes the place of the options while puzzles are being added.
    chooser: Option<Chooser>,
    /// From 0.
    page: usize,
    preview: Option<Preview>,
    is_preview_stale: bool,
    /// The PDF is to be saved as soon as its puzzles are ready.
    is_wanted: bool,
    /// It was opened to make a booklet, and not to print what was on show.
    is_builder: bool,
}

impl Print {
    fn new(per_page: PerPage, fill: impl FnOnce(&mut Contents)) -> Self {
        let (mut contents, mut options) = (Contents::default(), BookletOptions::default());
        options.per_page = per_page;
        fill(&mut contents);
        Self {
            contents,
            options,
            chooser: None,
            page: 0,
            preview: None,
            is_preview_stale: true,
            is_wanted: false,
            is_builder: false,
        }
    }

    pub fn of_puzzle(entry: Entry, rating: Option<Rating>) -> Self {
        Self::new(PerPage::One, |it| it.give(entry, rating))
    }

    pub fn of_pack(pack: &Pack, indices: Range<usize>) -> Self {
        Self::new(PerPage::Four, |it| {
            indices.for_each(|index| it.pick(pack, index))
        })
    }

    /// A booklet to start from.
    pub fn booklet() -> Self {
        let levels = [Level::Easy, Level::Medium, Level::Hard];
        let mut print = Self::new(PerPage::Four, |it| {
            levels
                .into_iter()
                .for_each(|level| it.deal(Kind::default(), level, 4))
        });
        (
            print.options.cover,
            print.options.solutions,
            print.is_builder,
        ) = (true, true, true);
        print
    }

    fn is_busy(&self) -> bool {
        self.contents.ready(&self.options) < self.contents.len()
    }

    fn title(&self) -> String {
        say!("print-title", count = self.contents.len())
    }

    fn save_if_wanted(&mut self, session: &mut Session) {
        if !self.is_busy() && std::mem::take(&mut self.is_wanted) {
            let bytes = Booklet::new(
                &self.contents.puzzles(&self.options),
                &self.options,
                catalogue(),
            )
            .pdf();
            session.request(Effect::SaveFile {
                name: "sudoku.pdf".to_owned(),
                bytes,
            });
        }
    }

    fn refresh_preview(&mut self) {
        let puzzles = self.contents.puzzles(&self.options);
        let booklet = Booklet::new(&puzzles, &self.options, catalogue());
        self.page = self.page.min(booklet.page_count() - 1);
        self.preview = Some(Preview {
            page: booklet.page(self.page),
            pages: booklet.page_count(),
            has_all_letters: booklet.title_is_printable() && booklet.unprintable().next().is_none(),
        });
    }
}

impl Screen for Print {
    fn act(&mut self, action: Action, session: &mut Session) -> Reply {
        self.is_preview_stale = true;
        if let Some(reply) = self.choose(action, session) {
            return reply;
        }
        match action {
            Action::SetPerPage(per_page) => self.options.per_page = per_page,
            Action::SetPaper(paper) => self.options.paper = paper,
            Action::ToggleOption => self.options.solutions ^= true,
            Action::ToggleRatings => self.options.hides_ratings ^= true,
            Action::ToggleCover => (self.options.cover, self.page) = (!self.options.cover, 0),
            Action::More(group) => self.contents.more(group, session.packs()),
            Action::Fewer(group) => self.contents.fewer(group),
            Action::Previous => self.page = self.page.saturating_sub(1),
            Action::Next => self.page += 1,
            Action::Confirm | Action::Print => {
                self.is_wanted = self.contents.len() > 0;
                self.save_if_wanted(session);
            }
            _ => return Reply::NotMine,
        }
        Reply::Done
    }

    fn write(&mut self, field: Field, text: String) {
        self.is_preview_stale = true;
        match field {
            Field::Title => self.options.title = text,
            Field::Author => self.options.author = text,
        }
    }

    fn view(&self, session: &Session, ui: &mut Ui) {
        self.draw(session, ui);
    }

    fn work(&mut self, session: &mut Session, has_time: Budget) {
        while self.rest(session).is_zero() && has_time() {
            if let Poll::Ready(result) = self.contents.work(&self.options, &mut session.rng) {
                self.is_preview_stale = true;
                if let Err(error) = result {
                    self.is_wanted = false;
                    session.tell(Notice::of_failed_deal(&error));
                }
            }
        }
        self.save_if_wanted(session);
        if std::mem::take(&mut self.is_preview_stale) {
            self.refresh_preview();
        }
    }

    fn rest(&self, _session: &Session) -> Duration {
        if self.is_busy() || !self.contents.is_checked() {
            Duration::ZERO
        } else {
            Duration::MAX
        }
    }

    fn narration(&self, _session: &Session) -> String {
        self.title()
    }

    fn page(&self) -> Option<Page> {
        self.is_builder.then_some(Page::Booklet)
    }
}
