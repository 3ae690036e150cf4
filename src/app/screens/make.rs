//! The place for making things: a new puzzle, the drafts, My puzzles and booklets.

use sudoku_lab::format::Entry;
use sudoku_lab::puzzle::{RuleKind, Size};

use super::editor::{blank, sample};
use super::{Editor, Plain, Reply, Screen, Update, shared};
use crate::game::{Draft, Id, Kind, Pack};
use crate::input::{Intent, MakeMessage, Page, Place, Scope, Tool};
use crate::session::{Budget, Session};
use crate::ui::board::Board;
use crate::ui::prelude::*;

#[derive(Default)]
pub struct Make {
    /// Each with its puzzle, which is too slow to read for every frame.
    drafts: Vec<(Draft, Entry)>,
}

/// What it is called, and how far it has got.
fn describe(entry: &Entry) -> [String; 2] {
    let kind = Kind::of(entry.puzzle.rules()).title();
    let givens = say!(
        "drafts-givens",
        count = entry.puzzle.givens().filled().len()
    );
    match entry.title.clone() {
        Some(title) => [title, format!("{kind} · {givens}")],
        None => [kind, givens],
    }
}

impl Make {
    pub fn new(session: &Session) -> Self {
        let mut make = Self::default();
        make.catch_up(session);
        make
    }

    fn catch_up(&mut self, session: &Session) {
        let stored = session
            .library
            .drafts()
            .into_iter()
            .filter(|it| !it.is_empty());
        if stored.clone().ne(self.drafts.iter().map(|it| &it.0)) {
            self.drafts = stored
                .filter_map(|it| Some((it.clone(), it.entry()?)))
                .collect();
        }
    }

    fn entry(&self, id: Id) -> Option<&Entry> {
        self.drafts.iter().find(|it| it.0.id == id).map(|it| &it.1)
    }
}

fn invitation<'a>(form: Form, has_drafts: bool) -> View<'a> {
    let words = column![
        heading(say!("make-invitation")),
        text(say!("make-invitation-how"))
    ];
    let new = Button::new(say!("make-new"), Intent::Confirm)
        .icon(Icon::Plus)
        .main_in(Hue::Teal);
    let samples = even(each(
        [
            Tool::Digits,
            Tool::CAGE,
            Tool::Rule(RuleKind::THERMOMETER),
            Tool::Rule(RuleKind::ARROW),
        ]
        .map(sample),
    ));
    let face = match form {
        // A small window needs the room for them.
        Form::Upright | Form::Low if has_drafts => return new.view(),
        Form::Upright => column![words, samples, new],
        _ => row![
            column![words, row![new]].gap(Space::Large).share(1.0),
            samples.share(1.0)
        ],
    };
    let padding = if form == Form::Wide {
        Space::Wide
    } else {
        Space::Large
    };
    card(face.gap(padding)).pad(padding, padding)
}

fn own_puzzles<'a>(session: &Session) -> Item<'a> {
    let packs = session.library.packs();
    let own = packs.iter().position(|it| it.id == Pack::OWN);
    let remark = match own {
        Some(index) => say!(
            "booklet-contents",
            count = packs[index].puzzles.len(),
            solutions = false
        ),
        None => say!("make-own-empty").to_owned(),
    };
    let item = Item::new(
        say!("setter-my-puzzles"),
        own.map_or(Page::Editor, Page::Pack),
    );
    item.remark(remark).badge(Icon::Library, Hue::Teal)
}

fn draft<'a>((draft, entry): &'a (Draft, Entry)) -> View<'a> {
    let [name, state] = describe(entry);
    let item = Item::new(name, MakeMessage::Open(draft.id)).remark(state);
    let discard = (
        say!("drafts-discard"),
        MakeMessage::AskToDiscard(draft.id).into(),
    );
    shared::stored(
        item,
        thumbnail(|theme| Board::new(&entry.puzzle, theme)),
        discard,
    )
}

impl Update for Make {
    type Message = MakeMessage;

    fn update(&mut self, message: MakeMessage, session: &mut Session) -> Reply {
        let library = &mut session.library;
        match message {
            MakeMessage::Open(id) => library.draft(id).cloned().map_or(Reply::Done, |mut draft| {
                session.library.keep_draft(&mut draft);
                Reply::open(Editor::new(session))
            }),
            MakeMessage::AskToDiscard(id) => self.entry(id).map_or(Reply::Done, |entry| {
                let (name, discard) = (
                    describe(entry).join("\n"),
                    (say!("menu-discard"), MakeMessage::Discard(id).into()),
                );
                Reply::open(Plain::question(
                    say!("drafts-discard-it"),
                    name,
                    say!("menu-keep-it"),
                    discard,
                ))
            }),
            MakeMessage::Discard(id) => {
                let was_open = library.drafts().first().is_some_and(|it| it.id == id);
                library.discard_draft(id);
                if let Some(entry) = self.entry(id).filter(|_| was_open) {
                    let mut empty = library.begin_draft(&blank(entry.puzzle.size()));
                    library.keep_draft(&mut empty);
                }
                Reply::Done
            }
        }
    }
}

impl Screen for Make {
    fn view<'a>(&'a self, session: &'a Session, form: Form) -> Frame<'a> {
        let booklet =
            Item::new(say!("make-booklet"), Page::Booklet).remark(say!("make-booklet-what"));
        let more = even(vec![
            own_puzzles(session),
            booklet.badge(Icon::Booklet, Hue::Rose),
        ]);
        let introduction = text(say!("drafts-intro", count = self.drafts.len())).muted();
        let drafts = grid(2, each(self.drafts.iter().map(draft))).each_at_least(300.0);
        let parts = column![
            invitation(form, !self.drafts.is_empty()),
            more.each_at_least(280.0),
            section(say!("drafts-title"), introduction).with(drafts),
        ];
        Frame::page(say!("place-make")).scrolling(parts.gap(Space::Large))
    }

    fn respond(&mut self, intent: Intent, session: &mut Session) -> Reply {
        match intent {
            Intent::Confirm => Reply::open(Editor::on(&blank(Size::CLASSIC), session)),
            _ => Reply::NotMine,
        }
    }

    fn work(&mut self, session: &mut Session, _has_time: Budget) {
        self.catch_up(session);
    }

    fn scope(&self) -> Scope {
        Scope::Place
    }

    fn page(&self) -> Option<Page> {
        Some(Page::Place(Place::Make))
    }
}
