//! Making a PDF: of one puzzle, or a booklet of new ones and those of packs.

mod choosers;
mod contents;
mod view;

use std::ops::Range;
use std::task::Poll;
use std::time::Duration;

use sudoku_lab::format::PerPage;
use sudoku_lab::format::{self, Booklet, BookletOptions, Entry};
use sudoku_lab::logic::{Level, Rating};

use super::{Reply, Screen};
use crate::game::{BookletPlan, Id, Kind, Pack};
use crate::input::{Action, Field, Page};
use crate::language::catalogue;
use crate::session::{Budget, Effect, Notice, Session};
use crate::ui::Ui;

use choosers::Chooser;
use contents::Contents;

/// The page that is being looked at.
struct Preview {
    page: format::Page,
    pages: usize,
    has_all_letters: bool,
}

pub struct Print {
    /// What is stored of it, or else what it was begun with.
    plan: BookletPlan,
    /// The player has made something of it, so it is stored as it changes.
    is_built: bool,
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

fn options(per_page: PerPage) -> BookletOptions {
    let mut options = BookletOptions::default();
    options.per_page = per_page;
    options
}

impl Print {
    /// Goes on with any booklet that was begun with the same puzzles.
    fn new(options: BookletOptions, session: &Session, fill: impl FnOnce(&mut Contents)) -> Self {
        let mut contents = Contents::default();
        fill(&mut contents);
        let puzzles = contents.plan();
        let id = Id::of(&puzzles);
        let mut print = Self {
            plan: BookletPlan::new(id, &options, puzzles),
            is_built: false,
            contents,
            options,
            chooser: None,
            page: 0,
            preview: None,
            is_preview_stale: true,
            is_wanted: false,
            is_builder: false,
        };
        print.catch_up(session);
        print
    }

    pub fn of_puzzle(entry: Entry, rating: Option<Rating>, session: &Session) -> Self {
        Self::new(options(PerPage::One), session, |it| it.give(entry, rating))
    }

    pub fn of_pack(pack: &Pack, indices: Range<usize>, session: &Session) -> Self {
        Self::new(options(PerPage::Four), session, |it| {
            indices.for_each(|index| it.pick(pack, index))
        })
    }

    /// A booklet to start from.
    pub fn booklet(session: &Session) -> Self {
        let mut options = options(PerPage::Four);
        (options.cover, options.solutions) = (true, true);
        let print = Self::new(options, session, |it| {
            for level in [Level::Easy, Level::Medium, Level::Hard] {
                it.deal(Kind::default(), level, 4);
            }
        });
        Self {
            is_builder: true,
            is_built: true,
            ..print
        }
    }

    /// Takes on what is stored, which another window may have changed.
    fn catch_up(&mut self, session: &Session) {
        if let Some(stored) = session.booklet(self.plan.id).filter(|&it| *it != self.plan) {
            (self.contents, self.options) = (Contents::of(&stored.puzzles), stored.options());
            (self.plan, self.is_built, self.is_preview_stale) = (stored.clone(), true, true);
        }
    }

    fn store(&mut self, session: &mut Session) {
        if self.is_built && session.is_in_use() {
            let plan = BookletPlan::new(self.plan.id, &self.options, self.contents.plan());
            if plan != self.plan {
                session.keep_booklet(plan.clone());
                self.plan = plan;
            }
        }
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

    fn adjust(&mut self, action: Action, session: &mut Session) -> Reply {
        match action {
            Action::SetPerPage(per_page) => self.options.per_page = per_page,
            Action::SetPaper(paper) => self.options.paper = paper,
            Action::ToggleOption => self.options.solutions ^= true,
            Action::ToggleRatings => self.options.hides_ratings ^= true,
            Action::ToggleCover => (self.options.cover, self.page) = (!self.options.cover, 0),
            Action::More(group) => self.contents.more(group, session.packs()),
            Action::Fewer(group) => self.contents.fewer(group),
            Action::DealAgain => self.contents.deal_again(),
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
}

impl Screen for Print {
    fn act(&mut self, action: Action, session: &mut Session) -> Reply {
        self.catch_up(session);
        let count = self.contents.len();
        let reply = (self.choose(action, session)).unwrap_or_else(|| self.adjust(action, session));
        self.is_built |= self.contents.len() != count;
        self.is_preview_stale = true;
        self.store(session);
        reply
    }

    fn write(&mut self, field: Field, text: String, session: &mut Session) {
        self.catch_up(session);
        (self.is_built, self.is_preview_stale) = (true, true);
        match field {
            Field::Title => self.options.title = text,
            Field::Author => self.options.author = text,
        }
        self.store(session);
    }

    fn view(&self, session: &Session, ui: &mut Ui) {
        self.draw(session, ui);
    }

    fn work(&mut self, session: &mut Session, has_time: Budget) {
        self.catch_up(session);
        let was_busy = self.is_busy();
        while self.rest(session).is_zero() && has_time() {
            if let Poll::Ready(result) = self.contents.work(&self.options, &mut session.rng) {
                self.is_preview_stale = true;
                if let Err(error) = result {
                    self.is_wanted = false;
                    session.tell(Notice::of_failed_deal(&error));
                }
            }
        }
        if was_busy && !self.is_busy() {
            self.store(session);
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
