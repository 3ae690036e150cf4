//! The place's own page, from which a daily, a new game and an unfinished one are each a tap away.

use std::time::Duration;

use sudoku_lab::generate::{Kind, Variant};

use super::new_game::unsaved;
use super::order::Order;
use super::packs::Progress;
use super::samples::sample;
use super::streak::{streak, streak_chip};
use super::tiles::{self, PuzzleTile, dailies, day_in_words, portrait, tile_row};
use crate::game::{Id, Round, SavedGame};
use crate::input::{
    Action, Command, EditorMessage, Intent, OrderMessage, Page, Place, PuzzlesMessage, Scope,
};
use crate::screens::names::unfinished_game;
use crate::screens::{Plain, Reply, Screen, Update, shared};
use crate::session::{Budget, Session};
use crate::ui::prelude::*;

/// The unfinished games that are listed at first. Older ones are kept too.
const SHORT_LIST: usize = 4;
/// Beside classic, in a wide window.
const FEATURED: [Kind; 5] = [
    Kind::Killer,
    Kind::Thermo,
    Kind::Arrow,
    Kind::Kropki,
    Kind::Diagonal,
];

pub struct Puzzles {
    order: Order,
    shows_older: bool,
    /// How many of the shipped packs' puzzles have been won, and how many there are.
    packs: (usize, usize),
}

fn send(message: OrderMessage) -> Action {
    PuzzlesMessage::Order(message).into()
}

/// The latest unfinished game that is not among the day's own tiles, with its file unless it is
/// the current one.
fn to_continue(session: &Session) -> Option<(&Round, Option<Id>)> {
    let current = session
        .round()
        .has_progress()
        .then(|| (session.round(), None));
    let others = session
        .games
        .unfinished()
        .into_iter()
        .map(|it| (&it.round, Some(it.file)));
    current
        .into_iter()
        .chain(others)
        .find(|it| it.0.playable.daily != Some(session.time.today))
}

impl Puzzles {
    pub fn new(session: &Session) -> Self {
        let best = session.library.statistics().best_stars();
        let shipped = session.library.packs().iter().filter(|it| it.id.is_none());
        let progress = shipped.map(|it| Progress::of(it, &best));
        let mut order = Order::usual(session);
        order.mixes = false;
        Self {
            order,
            shows_older: false,
            packs: progress.fold((0, 0), |sum, it| (sum.0 + it.won, sum.1 + it.total)),
        }
    }

    fn new_game<'a>(&self, form: Form) -> View<'a> {
        let (order, all) = (&self.order, say!("new-game-all-kinds"));
        let (levels, play) = (order.levels(send), order.button());
        let content = if form == Form::Wide {
            let kinds = [Variant::CLASSIC]
                .into_iter()
                .chain(FEATURED.map(Variant::from));
            let mut kinds = each(kinds.map(|it| order.kind_tile(it, send)));
            let more = column![
                icon(Icon::Kinds, Paint::Muted).square(28.0),
                caption(all).centred()
            ];
            kinds.push(
                more.centred()
                    .pad(Space::Large, Space::None)
                    .press(Press::new(Page::NewGame)),
            );
            column![
                even(kinds),
                row![levels.share(5.0), play.share(2.0)].gap(Space::Large)
            ]
            .gap(Space::Medium)
        } else {
            let kind = Item::new(order.kind().title(), Page::NewGame).remark(all);
            let kind = kind
                .lead(sample(order.variant).wide(CONTROL))
                .trail(icon(Icon::Right, Paint::Muted));
            match form {
                Form::Low => column![kind, row![levels.share(3.0), play.share(2.0)]],
                _ => column![kind, levels, play],
            }
        };
        let padding = if form == Form::Wide {
            Space::Large
        } else {
            Space::Small
        };
        section(
            say!("new-game-a-new-game"),
            card(content).pad(padding, padding),
        )
        .view()
    }

    fn unfinished<'a>(&self, session: &'a Session) -> Option<View<'a>> {
        let games = session.games.unfinished();
        let listed = if self.shows_older {
            games.len()
        } else {
            games.len().min(SHORT_LIST)
        };
        let game = |game: &&'a SavedGame| {
            let [name, state] = unfinished_game(game, session);
            let discard = (
                say!("new-game-discard-this-game"),
                PuzzlesMessage::AskToDiscard(game.file).into(),
            );
            let picture = portrait(game.round.puzzle(), Some(&game.round));
            shared::stored(
                Item::new(name, Command::Resume(game.file)).remark(state),
                picture,
                discard,
            )
        };
        let list = grid(2, each(games[..listed].iter().map(game))).each_at_least(360.0);
        let older = (listed < games.len()).then(|| {
            let name = say!("new-game-show-older", count = games.len() - listed);
            Button::new(name, PuzzlesMessage::ShowOlder).link(Hue::Blue)
        });
        (listed > 0).then(|| {
            section(say!("new-game-unfinished-games"), list)
                .with(older)
                .view()
        })
    }

    fn more<'a>(&self, is_phone: bool, has_calendar: bool) -> View<'a> {
        let (done, total) = self.packs;
        let calendar =
            Item::new(say!("today-calendar"), Page::Calendar).remark(say!("today-calendar-remark"));
        let items = [
            (!is_phone).then(scan_item),
            Some(
                Item::new(say!("levels-packs"), Page::Packs)
                    .remark(say!("levels-of-won", done, total))
                    .badge(Icon::Library, Hue::Rose),
            ),
            Some(
                Item::new(say!("new-game-bring"), Page::Bring)
                    .remark(say!("new-game-bring-remark"))
                    .badge(Icon::Link, Hue::Blue),
            ),
            has_calendar.then(|| calendar.badge(Icon::Calendar, Hue::Amber)),
        ];
        section(
            say!("new-game-more"),
            grid(3, each(items)).each_at_least(260.0),
        )
        .view()
    }
}

fn scan_item<'a>() -> Item<'a> {
    let item = Item::new(say!("check-scan"), Command::OpenPicture);
    item.remark(say!("check-scan-remark"))
        .badge(Icon::Camera, Hue::Violet)
}

fn continue_tile(round: &Round) -> PuzzleTile<'_> {
    PuzzleTile {
        name: say!("new-game-continue").to_owned(),
        remark: None,
        picture: portrait(round.puzzle(), Some(round)),
        stars: None,
        begun: Some(round),
        is_marked: true,
        action: PuzzlesMessage::Continue.into(),
    }
}

fn calendar_tile<'a>() -> View<'a> {
    let name = label(say!("today-calendar"))
        .size(Type::Caption)
        .bold()
        .hue(Hue::Amber);
    let face = column![
        icon(Icon::Calendar, Paint::Ink(Hue::Amber)).square(28.0),
        name
    ]
    .centred();
    face.fill(Paint::Wash(Hue::Amber), RADIUS)
        .press(Press::new(Page::Calendar))
}

impl Update for Puzzles {
    type Message = PuzzlesMessage;

    fn update(&mut self, message: PuzzlesMessage, session: &mut Session) -> Reply {
        match message {
            PuzzlesMessage::Order(message) => self.order.update(message),
            PuzzlesMessage::Continue => {
                if let Some((_, Some(file))) = to_continue(session) {
                    session.resume(file);
                }
                return Reply::Home;
            }
            PuzzlesMessage::ShowOlder => self.shows_older = true,
            PuzzlesMessage::AskToDiscard(file) => {
                if let Some(game) = session
                    .games
                    .unfinished()
                    .into_iter()
                    .find(|it| it.file == file)
                {
                    let [name, state] = unfinished_game(game, session);
                    let words = [&name, &state, say!("menu-its-digits-notes-will")].join("\n");
                    let discard = (say!("menu-discard"), PuzzlesMessage::Discard(file).into());
                    return Reply::open(Plain::question(
                        say!("menu-discard-this-game"),
                        words,
                        say!("menu-keep-it"),
                        discard,
                    ));
                }
            }
            PuzzlesMessage::Discard(file) => session.games.discard(file, &mut session.library),
        }
        Reply::Done
    }
}

impl Screen for Puzzles {
    fn view<'a>(&'a self, session: &'a Session, form: Form) -> Frame<'a> {
        let (today, is_phone) = (session.time.today, form == Form::Upright);
        let mut tiles =
            each(dailies(today, session).map(|it| PuzzleTile { remark: None, ..it }.view(form)));
        let resumed = to_continue(session).map(|it| continue_tile(it.0).view(form));
        // A phone's header has no room for the calendar, which takes the sixth tile while that is free.
        let more = self.more(is_phone, is_phone && resumed.is_some());
        tiles.extend(resumed.or_else(|| is_phone.then(calendar_tile)));
        let tools = match streak(session) {
            _ if is_phone => each([
                streak_chip(session),
                Some(Button::glyph(Icon::Camera, say!("check-scan"), Command::OpenPicture).view()),
            ]),
            days => each([
                (days > 0).then(|| {
                    chip(
                        Some(Icon::Flame),
                        say!("statistics-streak", days),
                        Hue::Amber,
                    )
                }),
                Some(
                    Button::new(say!("today-calendar"), Page::Calendar)
                        .link(Hue::Blue)
                        .view(),
                ),
            ]),
        };
        let body = column![
            tile_row(tiles, form),
            self.new_game(form),
            more,
            self.unfinished(session)
        ];
        let frame = Frame::page(say!("word-today"))
            .subtitle(day_in_words(today))
            .tools(tools);
        frame
            .news(unsaved(session))
            .scrolling(body.gap(if form == Form::Wide {
                Space::Wide
            } else {
                Space::Medium
            }))
    }

    fn respond(&mut self, intent: Intent, session: &mut Session) -> Reply {
        if intent != Intent::Confirm {
            return Reply::NotMine;
        }
        self.order.deal(session);
        Reply::Done
    }

    fn work(&mut self, session: &mut Session, has_time: Budget) {
        session.previews.work(session.time.today, has_time);
    }

    fn rest(&self, session: &Session) -> Duration {
        tiles::rest(session.time.today, session)
    }

    fn scope(&self) -> Scope {
        Scope::Place
    }

    fn page(&self) -> Option<Page> {
        Some(Page::Place(Place::Puzzles))
    }
}

/// The ways to bring a puzzle of one's own.
pub fn bring() -> Plain {
    let sheet = Plain::sheet(|_, _| {
        let ways = column![
            Item::new(say!("new-game-paste"), Command::Paste)
                .remark(say!("new-game-paste-remark"))
                .badge(Icon::Paste, Hue::Blue),
            Item::new(say!("new-game-open-a-file"), Command::OpenFile)
                .remark(say!("new-game-file-remark"))
                .badge(Icon::Folder, Hue::Amber),
            Item::new(say!("new-game-type-it-in"), EditorMessage::TypeIn)
                .remark(say!("new-game-type-remark"))
                .badge(Icon::Keyboard, Hue::Teal),
        ];
        Frame::sheet(say!("new-game-bring"), 480.0).scrolling(ways)
    });
    sheet.of(Page::Bring)
}
