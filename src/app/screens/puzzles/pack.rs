//! One pack's puzzles, a page at a time.

use sudoku_lab::puzzle::Puzzle;

use super::packs::{Progress, numbered_as};
use super::tiles::{PuzzleTile, portrait};
use crate::game::{self, Pack};
use crate::input::{Action, Intent, PackMessage, Page, Scope};
use crate::screens::names::level_title;
use crate::screens::print::Print;
use crate::screens::{Editor, Plain, Reply, Screen, Update, shared};
use crate::session::{Budget, Session};
use crate::ui::prelude::*;
use crate::wording::grouped;

pub struct PackPage {
    /// `None` once the pack has gone.
    index: Option<usize>,
    progress: Progress,
    page: usize,
    /// Those on the page, which are slow to read.
    puzzles: Vec<(usize, Puzzle)>,
    /// A click on one of the player's own puzzles opens it in the editor.
    edits: bool,
}

impl PackPage {
    /// Where the player left it, or else at its next puzzle.
    pub fn new(index: usize, session: &Session) -> Option<Self> {
        let pack = session.library.packs().get(index)?;
        let progress = Progress::of(pack, &session.library.statistics().best_stars());
        let left =
            (session.prefs.settings.levels_at.as_ref()).filter(|it| it.pack == Some(pack.key()));
        let page = left.map_or(Pack::page_of(progress.next.unwrap_or(0)), |it| it.page);
        let mut screen = Self {
            index: Some(index),
            progress,
            page,
            puzzles: Vec::new(),
            edits: false,
        };
        screen.read(pack);
        Some(screen)
    }

    fn pack<'a>(&self, session: &'a Session) -> Option<&'a Pack> {
        session
            .library
            .packs()
            .get(self.index?)
            .filter(|it| self.progress.is_of(it))
    }

    fn read(&mut self, pack: &Pack) {
        self.page = self.page.min(pack.last_page());
        let read = |index: usize| Some((index, pack.puzzles[index].entry()?.puzzle));
        self.puzzles = pack.page(self.page).filter_map(read).collect();
    }

    fn turn_to(&mut self, page: usize, session: &mut Session) -> Reply {
        if let Some(pack) = self.pack(session) {
            self.page = page;
            self.read(pack);
            session.prefs.settings.levels_at = Some(game::PackPage {
                pack: Some(pack.key()),
                page: self.page,
            });
        }
        Reply::Turned
    }

    fn play(&self, index: usize, session: &mut Session) -> Reply {
        match self
            .index
            .is_some_and(|pack| session.play_from_pack(pack, index))
        {
            true => Reply::Home,
            false => Reply::Done,
        }
    }

    fn tiles<'a>(&'a self, pack: &'a Pack, session: &'a Session, form: Form) -> View<'a> {
        let (best, own_level) = (session.library.statistics().best_stars(), pack.level());
        let tile = |(index, puzzle): &'a (usize, Puzzle)| {
            let (member, begun) = (
                pack.puzzles.get(*index)?,
                session.games.begun(|it| it.puzzle() == puzzle),
            );
            let level = member
                .rating
                .map(|it| it.level())
                .filter(|&it| Some(it) != own_level);
            let tile = PuzzleTile {
                name: member
                    .title
                    .clone()
                    .unwrap_or_else(|| grouped(*index as u64 + 1)),
                remark: level.map(|it| level_title(it).to_owned()),
                picture: portrait(puzzle, begun),
                stars: best.get(&member.key()).copied(),
                begun,
                is_marked: self.progress.next == Some(*index),
                action: PackMessage::Choose(*index).into(),
            };
            Some(tile.view(form))
        };
        let is_titled = pack.puzzles[pack.page(0)]
            .iter()
            .any(|it| it.title.is_some());
        let least = if form == Form::Wide { 140.0 } else { 100.0 };
        let least = if is_titled { 1.5 * least } else { least };
        grid(6, each(self.puzzles.iter().map(tile)))
            .each_at_least(least)
            .view()
    }

    /// Which puzzles are shown, and the ways through the pages.
    fn pager<'a>(&self, pack: &Pack) -> Option<View<'a>> {
        let (turns, shown) = (
            shared::page_turns(self.page, pack.last_page())?,
            pack.page(self.page),
        );
        let range = label(say!(
            "levels-range",
            first = shown.start + 1,
            last = shown.end
        ))
        .size(Type::Caption)
        .bold();
        let slider = shared::page_slider(self.page, pack.last_page(), |it| {
            PackMessage::Turn(it).into()
        });
        Some(
            row![range.wide(116.0), slider.grow(), turns]
                .gap(Space::Tight)
                .view(),
        )
    }
}

impl Update for PackPage {
    type Message = PackMessage;

    fn update(&mut self, message: PackMessage, session: &mut Session) -> Reply {
        let Some(pack) = self.pack(session) else {
            return Reply::Close;
        };
        match message {
            PackMessage::Choose(index) => match pack
                .puzzles
                .get(index)
                .filter(|_| self.edits)
                .and_then(|it| it.entry())
            {
                Some(entry) => Reply::open(Editor::on(&entry, session)),
                None => self.play(index, session),
            },
            PackMessage::Turn(share) => self.turn_to(pack.page_at(share), session),
            PackMessage::ToggleEditing => {
                self.edits = !self.edits && pack.id == Pack::OWN;
                Reply::Done
            }
            PackMessage::AskToRemove => {
                let (words, remove) = (
                    say!("menu-leaves-levels-screen-file"),
                    (say!("menu-remove"), PackMessage::Remove.into()),
                );
                Reply::open(Plain::question(
                    say!("menu-remove-this-pack"),
                    words.to_owned(),
                    say!("menu-keep-it"),
                    remove,
                ))
            }
            PackMessage::Remove => {
                self.index.inspect(|&it| session.library.remove_pack(it));
                Reply::CloseAnd(Page::Packs.into())
            }
        }
    }
}

impl Screen for PackPage {
    fn view<'a>(&'a self, session: &'a Session, form: Form) -> Frame<'a> {
        let Some(pack) = self.pack(session) else {
            return Frame::page(say!("levels-packs"));
        };
        let is_own = pack.id == Pack::OWN;
        let remove = Button::glyph(
            Icon::Discard,
            say!("levels-remove-this-pack"),
            PackMessage::AskToRemove,
        );
        let edit = is_own.then(|| {
            switch(
                say!("setter-edit-on-click"),
                "",
                PackMessage::ToggleEditing,
                self.edits,
            )
        });
        let play = |next| {
            Button::new(
                say!("levels-play", puzzle = numbered_as(next)),
                Intent::Confirm,
            )
            .main()
            .small()
        };
        let status = row![
            self.progress.view().share(1.0),
            self.progress.next.map(|it| play(it).unshrinking())
        ];
        let frame = Frame::page(pack.title())
            .tools((pack.id.is_some() && !is_own).then_some(remove))
            .tools(Button::glyph(
                Icon::Print,
                say!("levels-print"),
                Intent::Print,
            ))
            .status(status.gap(Space::Wide))
            .scrolling(column![edit, self.tiles(pack, session, form)]);
        match self.pager(pack) {
            Some(pager) => frame.foot(pager),
            None => frame,
        }
    }

    fn respond(&mut self, intent: Intent, session: &mut Session) -> Reply {
        match (intent, self.pack(session), self.progress.next) {
            (Intent::Previous, ..) => self.turn_to(self.page.saturating_sub(1), session),
            (Intent::Next, ..) => self.turn_to(self.page + 1, session),
            (Intent::Print, Some(pack), _) => {
                Reply::open(Print::of_pack(pack, pack.page(self.page), session))
            }
            (Intent::Confirm, Some(_), Some(next)) => self.play(next, session),
            _ => Reply::NotMine,
        }
    }

    fn work(&mut self, session: &mut Session, _has_time: Budget) {
        self.index = session
            .library
            .packs()
            .iter()
            .position(|it| self.progress.is_of(it));
        if let Some(pack) = self
            .pack(session)
            .filter(|it| !self.progress.is_current(it))
        {
            self.progress = Progress::of(pack, &session.library.statistics().best_stars());
            self.read(pack);
        }
    }

    fn take_due(&mut self) -> Option<Action> {
        self.index.is_none().then(|| Intent::Back.into())
    }

    fn scope(&self) -> Scope {
        Scope::Place
    }

    fn page(&self) -> Option<Page> {
        Some(self.index.map_or(Page::Packs, Page::Pack))
    }
}
