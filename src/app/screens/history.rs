//! Finished games, to review or play again.

use sudoku_lab::format::Entry;

use super::result::name;
use super::shared::page_turns;
use super::{Reply, Screen};
use crate::game::{Past, Record};
use crate::input::{Action, Page};
use crate::session::Session;
use crate::ui::board::Board;
use crate::ui::{Button, CONTROL, Rect, Ui};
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
        let records = session.statistics().finished().skip(page * PAGE).take(PAGE);
        Self {
            page,
            games: records
                .map(|it| (it.clone(), session.puzzle_of(it)))
                .collect(),
        }
    }
}

fn last_page(session: &Session) -> usize {
    session.statistics().finished().count().saturating_sub(1) / PAGE
}

fn game(
    ui: &mut Ui,
    column: &mut Rect,
    (record, entry): &(Record, Option<Entry>),
    session: &Session,
) {
    let mut lines = column.cut_top(64.0, 10.0);
    if let Some(entry) = entry {
        let picture = lines.cut_left(64.0, 12.0);
        if ui.shows(picture) {
            ui.board(picture, &Board::new(&entry.puzzle, ui.theme));
        }
    }
    let outcome = match record.is_won() {
        true => say!("today-won-in", time = clock(record.time)),
        false => say!("play-solved-by-the-solver").to_owned(),
    };
    let when = (record.ended_at > 0)
        .then(|| day(session.time.day_of(record.ended_at), session.time.today) + " · ");
    let (name, small) = (name(record, entry.as_ref()), ui.body().sized(13.0));
    ui.label(lines.cut_top(24.0, 0.0), &name, ui.strong());
    ui.label(
        lines.cut_top(20.0, 0.0),
        &(when.unwrap_or_default() + &outcome),
        small,
    );
    ui.label(
        lines,
        &say!(
            "history-counts",
            wrong = record.wrong_attempts,
            hints = record.hints
        ),
        small,
    );
    let review = session
        .past(record.id)
        .is_some_and(Past::has_moves)
        .then(|| Button::new(say!("review-title"), Action::Review(Some(record.id))));
    let again = Button::new(say!("history-play-again"), Action::PlayAgain(record.id));
    let buttons = review
        .into_iter()
        .chain([again.enabled(entry.is_some() || record.daily.is_some())]);
    ui.button_row(column.cut_top(CONTROL, 0.0), &buttons.collect::<Vec<_>>());
}

impl Screen for History {
    fn act(&mut self, action: Action, session: &mut Session) -> Reply {
        *self = match action {
            Action::Previous => Self::at(self.page.saturating_sub(1), session),
            Action::Next => Self::at(self.page + 1, session),
            _ => return Reply::NotMine,
        };
        Reply::Turned
    }

    fn view(&self, session: &Session, ui: &mut Ui) {
        let area = ui.page(
            say!("history-title"),
            &page_turns(self.page, last_page(session)),
        );
        ui.scrolling(area, |ui, column| {
            ui.paragraph(column, &self.narration(session), ui.body(), 12.0);
            ui.sections(column, 330.0, &self.games, |ui, column, it| {
                game(ui, column, it, session)
            });
        });
    }

    fn narration(&self, session: &Session) -> String {
        say!(
            "history-intro",
            count = session.statistics().finished().count()
        )
    }

    fn page(&self) -> Option<Page> {
        Some(Page::History)
    }
}
