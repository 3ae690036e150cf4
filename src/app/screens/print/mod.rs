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

use super::puzzles::Order;
use super::{Reply, Screen, Update};
use crate::game::{BookletPlan, Id, Kind, Pack};
use crate::input::{Field, Intent, Page, PrintMessage};
use crate::language::catalogue;
use crate::session::{Budget, Effect, Notice, Session};
use crate::ui::{Form, Frame};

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
        if let Some(stored) = session
            .library
            .booklet(self.plan.id)
            .filter(|&it| *it != self.plan)
        {
            (self.contents, self.options) = (Contents::of(&stored.puzzles), stored.options());
            (self.plan, self.is_built, self.is_preview_stale) = (stored.clone(), true, true);
        }
    }

    fn store(&mut self, session: &mut Session) {
        if self.is_built && session.is_in_use() {
            let plan = BookletPlan::new(self.plan.id, &self.options, self.contents.plan());
            if plan != self.plan {
                session.library.keep_booklet(plan.clone());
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

    /// Stores what `change` makes of the booklet.
    fn revise(&mut self, session: &mut Session, change: impl FnOnce(&mut Self, &Session)) -> Reply {
        self.catch_up(session);
        let (count, was_choosing) = (self.contents.len(), self.chooser.is_some());
        change(self, session);
        self.is_built |= self.contents.len() != count;
        self.is_preview_stale = true;
        self.store(session);
        match self.chooser.is_some() == was_choosing {
            true => Reply::Done,
            false => Reply::Turned,
        }
    }

    fn adjust(&mut self, message: PrintMessage, session: &Session) {
        let packs = session.library.packs();
        match (message, &mut self.chooser) {
            (PrintMessage::AddNew, it) => {
                *it = Some(Chooser::New(Order::new(Kind::default(), Level::Easy)))
            }
            (PrintMessage::AddFromPack(pack), it) => *it = Some(Chooser::Pack { pack, page: 0 }),
            (PrintMessage::Order(message), Some(Chooser::New(order))) => order.update(message),
            (PrintMessage::Turn(share), Some(Chooser::Pack { pack, page })) => {
                *page = packs.get(*pack).map_or(0, |it| it.page_at(share));
            }
            (PrintMessage::Pick(index), Some(Chooser::Pack { pack, .. })) => {
                packs.get(*pack).inspect(|it| self.contents.pick(it, index));
            }
            (PrintMessage::Order(_) | PrintMessage::Turn(_) | PrintMessage::Pick(_), _) => {}
            (PrintMessage::More(group), _) => self.contents.more(group, packs),
            (PrintMessage::Fewer(group), _) => self.contents.fewer(group),
            (PrintMessage::DealAgain, _) => self.contents.deal_again(),
            (PrintMessage::PerPage(per_page), _) => self.options.per_page = per_page,
            (PrintMessage::Paper(paper), _) => self.options.paper = paper,
            (PrintMessage::ToggleCover, _) => {
                (self.options.cover, self.page) = (!self.options.cover, 0)
            }
            (PrintMessage::ToggleRatings, _) => self.options.hides_ratings ^= true,
            (PrintMessage::ToggleSolutions, _) => self.options.solutions ^= true,
        }
    }

    fn finish_choosing(&mut self) {
        if let Some(Chooser::New(order)) = self.chooser.take() {
            self.contents
                .deal(order.kind(), order.level, self.options.per_page.count());
        }
    }
}

impl Update for Print {
    type Message = PrintMessage;

    fn update(&mut self, message: PrintMessage, session: &mut Session) -> Reply {
        self.revise(session, |print, session| print.adjust(message, session))
    }
}

impl Screen for Print {
    fn respond(&mut self, intent: Intent, session: &mut Session) -> Reply {
        let is_choosing = self.chooser.is_some();
        match intent {
            Intent::Back if is_choosing => self.revise(session, |it, _| it.chooser = None),
            Intent::Confirm if is_choosing => self.revise(session, |it, _| it.finish_choosing()),
            Intent::Previous => self.revise(session, |it, _| it.page = it.page.saturating_sub(1)),
            Intent::Next => self.revise(session, |it, _| it.page += 1),
            Intent::Confirm | Intent::Print => {
                self.revise(session, |it, _| it.is_wanted = it.contents.len() > 0);
                self.save_if_wanted(session);
                Reply::Done
            }
            _ => Reply::NotMine,
        }
    }

    fn write(&mut self, field: Field, text: String, session: &mut Session) {
        self.catch_up(session);
        (self.is_built, self.is_preview_stale) = (true, true);
        match field {
            Field::Title => self.options.title = text,
            Field::Author => self.options.author = text,
            Field::Search => {}
        }
        self.store(session);
    }

    fn view<'a>(&'a self, session: &'a Session, form: Form) -> Frame<'a> {
        self.frame(session, form)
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

    fn page(&self) -> Option<Page> {
        self.is_builder.then_some(Page::Booklet)
    }
}
