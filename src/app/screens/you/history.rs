//! Finished games, to review or play again.

use sudoku_lab::format::Entry;

use crate::game::{Outcome, Past, Record};
use crate::input::{Command, Intent, Page, Scope};
use crate::screens::names::{describe_record, joined};
use crate::screens::shared::page_turns;
use crate::screens::{Receive, Reply, Screen};
use crate::session::Session;
use crate::ui::board::Board;
use crate::ui::prelude::*;
use crate::wording::{clock, day};

const PAGE: usize = 24;

pub struct History {
    page: usize,
    /// The page's games, with their puzzles where those are known.
    games: Vec<(Record, Option<Entry>)>,
}

impl History {
    pub fn at(page: usize, session: &Session) -> Self {
        let page = page.min(last_page(session));
        let records = session
            .library
            .statistics()
            .finished()
            .skip(page * PAGE)
            .take(PAGE);
        Self {
            page,
            games: records
                .map(|it| (it.clone(), session.library.puzzle_of(it)))
                .collect(),
        }
    }
}

fn last_page(session: &Session) -> usize {
    session
        .library
        .statistics()
        .finished()
        .count()
        .saturating_sub(1)
        / PAGE
}

fn introduction(session: &Session) -> String {
    say!(
        "history-intro",
        count = session.library.statistics().finished().count()
    )
}

fn game<'a>((record, entry): &'a (Record, Option<Entry>), session: &Session) -> View<'a> {
    let outcome = match record.is_won() {
        true => say!("today-won-in", time = clock(record.time)),
        false if record.outcome == Some(Outcome::Unchecked) => say!("drawn-finished").to_owned(),
        false => say!("play-solved-by-the-solver").to_owned(),
    };
    let when = (record.ended_at > 0)
        .then(|| day(session.time.day_of(record.ended_at), session.time.today));
    let name = text(describe_record(record, entry.as_ref()))
        .bold()
        .lines(2);
    let words = column![
        row![
            name.grow(),
            record.is_won().then(|| stars(record.stars(), 16.0))
        ],
        caption(joined([when, Some(outcome)])),
        caption(say!(
            "history-counts",
            wrong = record.wrong_attempts,
            hints = record.hints
        )),
    ];
    let picture = entry
        .as_ref()
        .map(|it| thumbnail(|theme| Board::new(&it.puzzle, theme)).wide(64.0));
    let has_moves = session.library.past(record.id).is_some_and(Past::has_moves);
    let review =
        Button::new(say!("review-title"), Command::Review(Some(record.id))).icon(Icon::History);
    let again =
        Button::new(say!("history-play-again"), Command::PlayAgain(record.id)).icon(Icon::Restart);
    let again = again
        .link(Hue::Blue)
        .enabled(entry.is_some() || record.daily.is_some());
    let about = row![picture, words.gap(Space::Hair).grow()].gap(Space::Medium);
    let ways = row![spring(), has_moves.then(|| review.link(Hue::Blue)), again].gap(Space::None);
    card(column![about.grow(), ways].gap(Space::None)).pad(Space::Medium, Space::Small)
}

impl Receive for History {}

impl Screen for History {
    fn view<'a>(&'a self, session: &'a Session, _form: Form) -> Frame<'a> {
        let (frame, introduction) = (Frame::page(say!("history-title")), introduction(session));
        if self.games.is_empty() {
            let play = Item::new(say!("keys-new-game"), Page::NewGame);
            return frame.scrolling(column![
                play.remark(introduction).badge(Icon::Play, Hue::Amber)
            ]);
        }
        let games =
            grid(3, each(self.games.iter().map(|it| game(it, session)))).each_at_least(300.0);
        frame
            .subtitle(introduction)
            .tools(page_turns(self.page, last_page(session)))
            .scrolling(games)
    }

    fn respond(&mut self, intent: Intent, session: &mut Session) -> Reply {
        *self = match intent {
            Intent::Previous => Self::at(self.page.saturating_sub(1), session),
            Intent::Next => Self::at(self.page + 1, session),
            _ => return Reply::NotMine,
        };
        Reply::Turned
    }

    fn narration(&self, session: &Session) -> Option<String> {
        Some(introduction(session))
    }

    fn scope(&self) -> Scope {
        Scope::Place
    }

    fn page(&self) -> Option<Page> {
        Some(Page::History)
    }
}
