//! The day's five puzzles, and a calendar of all the days before.

mod calendar;

use std::task::Poll;
use std::time::Duration;

use chrono::{Datelike, Months, NaiveDate};
use sudoku_lab::generate::Generator;
use sudoku_lab::puzzle::{Grid, Puzzle};

pub use calendar::streak;

use super::review::Review;
use super::shared::{daily_name, level_title};
use super::{Reply, Screen};
use crate::game::{Daily, Round, Slot};
use crate::input::{Action, Page};
use crate::session::{Budget, Session};
use crate::ui::board::Board;
use crate::ui::{Button, Icon, Rect, Ui};
use crate::wording::clock;

pub struct Today {
    day: NaiveDate,
    /// Any day of the month that the calendar shows.
    month: NaiveDate,
    /// The day's puzzles, for their pictures, and the work on the next.
    puzzles: Vec<Puzzle>,
    dealer: Option<Generator>,
}

/// How the player stands with one puzzle.
struct Standing<'a> {
    daily: Daily,
    won_in: Option<Duration>,
    begun: Option<&'a Round>,
}

impl Standing<'_> {
    fn remark(&self) -> String {
        match (self.won_in, self.begun, self.daily.slot) {
            (Some(time), ..) => say!("today-won-in", time = clock(time)),
            (_, Some(round), _) => say!("play-to-go", cells = round.grid().blanks().len()),
            (.., Slot::Variant) => level_title(self.daily.level()).to_owned(),
            _ => say!("game-size", size = self.daily.kind().size),
        }
    }
}

impl Today {
    pub fn new(session: &Session) -> Self {
        Self::on(session.time.today)
    }

    pub fn on(day: NaiveDate) -> Self {
        Self {
            day,
            month: day,
            puzzles: Vec::new(),
            dealer: None,
        }
    }

    fn daily(&self, index: usize) -> Option<Daily> {
        Some(Daily {
            day: self.day,
            slot: *Slot::ALL.get(index)?,
        })
    }

    fn standings<'a>(&self, session: &'a Session) -> Vec<Standing<'a>> {
        let (won, unfinished) = (session.statistics().dailies_won(), session.unfinished());
        let rounds = || {
            [session.round()]
                .into_iter()
                .chain(unfinished.iter().map(|it| &it.round))
        };
        let standing = |daily| Standing {
            daily,
            won_in: won.get(&daily).copied(),
            begun: rounds().find(|it| it.has_progress() && it.playable.as_daily() == Some(daily)),
        };
        (0..)
            .map_while(|index| self.daily(index))
            .map(standing)
            .collect()
    }

    /// A puzzle that has been won leads to its review, from which it can be played again.
    fn open(&self, daily: Daily, session: &mut Session) -> Reply {
        let is_begun = self
            .standings(session)
            .iter()
            .any(|it| it.daily == daily && it.begun.is_some());
        let wins = session
            .statistics()
            .finished()
            .filter(|it| it.is_won() && it.as_daily() == Some(daily));
        if let Some(review) = wins
            .last()
            .filter(|_| !is_begun)
            .and_then(|it| Review::of(it.id, session))
        {
            return Reply::open(review);
        }
        session.deal_daily(daily);
        Reply::Home
    }

    fn heading(&self) -> String {
        let day = self.day;
        say!(
            "today-date",
            weekday = day.weekday().number_from_monday(),
            day = day.day(),
            month = calendar::month_name(day),
            year = day.year()
        )
    }

    fn cards(&self, session: &Session, ui: &mut Ui, column: &mut Rect) {
        let (gap, is_list) = (ui.spacing(), column.w < 600.0);
        let places: Vec<Rect> = match is_list {
            true => Slot::ALL.map(|_| column.cut_top(60.0, gap)).into(),
            false => column
                .cut_top((column.w - 4.0 * gap) / 5.0 + 50.0, gap)
                .columns(5, gap)
                .collect(),
        };
        for (index, (rect, standing)) in places.into_iter().zip(self.standings(session)).enumerate()
        {
            let (theme, action, name) = (ui.theme, Action::Item(index), daily_name(standing.daily));
            let is_won = standing.won_in.is_some();
            ui.pressable(
                rect,
                action,
                if is_won { theme.good.fill } else { theme.card },
            );
            ui.name(action, || format!("{name}, {}", standing.remark()));
            let mut words = rect.inset(if is_list { 5.0 } else { 10.0 });
            let picture = match is_list {
                true => words.cut_left(words.h, 12.0),
                false => words.cut_top(words.w, 6.0),
            };
            let blank = Puzzle::plain(Grid::empty(standing.daily.kind().size));
            let mut board = Board::new(self.puzzles.get(index).unwrap_or(&blank), theme);
            standing
                .begun
                .inspect(|round| board.write(&round.grid(), theme.player));
            ui.board(picture, &board);
            let (icon, ink) = if is_won {
                (Icon::Tick, theme.good.ink)
            } else {
                (Icon::Play, theme.accent)
            };
            ui.icon(
                icon,
                words
                    .cut_right(if is_list { 36.0 } else { 20.0 }, 0.0)
                    .centre(),
                22.0,
                ink,
            );
            let mut lines = words.centred(words.w, 42.0);
            ui.label(lines.cut_top(23.0, 0.0), &name, ui.strong().sized(16.0));
            ui.label(lines, &standing.remark(), ui.body().sized(13.0));
        }
    }
}

impl Screen for Today {
    fn act(&mut self, action: Action, session: &mut Session) -> Reply {
        let today = session.time.today;
        match action {
            Action::Item(index) => {
                return self
                    .daily(index)
                    .map_or(Reply::Done, |daily| self.open(daily, session));
            }
            Action::Day(day) if day <= today => {
                *self = Self::on(day);
                return Reply::Turned;
            }
            Action::ToEnd => *self = Self::on(today),
            Action::Previous => {
                self.month = self
                    .month
                    .checked_sub_months(Months::new(1))
                    .unwrap_or(self.month)
            }
            Action::Next => {
                self.month = self
                    .month
                    .checked_add_months(Months::new(1))
                    .unwrap_or(today)
                    .min(today)
            }
            _ => return Reply::NotMine,
        }
        Reply::Done
    }

    fn view(&self, session: &Session, ui: &mut Ui) {
        let is_today = self.day == session.time.today;
        let back = (!is_today).then(|| Button::new(say!("word-today"), Action::ToEnd));
        let title = if is_today {
            say!("word-today")
        } else {
            say!("today-past-day")
        };
        let area = ui.page(title, back.as_slice());
        ui.scrolling(area, |ui, column| {
            let streak = say!(
                "statistics-streak",
                days = session.statistics().streak(session.time.today)
            );
            let mut row = column.cut_top(ui.strong().line_height(), 8.0);
            // In a small window the streak's own card is out of sight.
            if ui.viewport.compact {
                ui.label(
                    row.cut_right(ui.width(&streak, ui.caption()) + 1.0, 8.0),
                    &streak,
                    ui.caption(),
                );
            }
            ui.label(row, &self.heading(), ui.strong());
            self.cards(session, ui, column);
            ui.sections(
                column,
                400.0,
                [true, false],
                |ui, column, is_calendar| match is_calendar {
                    true => calendar::month(ui, column, self.month, self.day, session),
                    false => calendar::streak(ui, column, session),
                },
            );
        });
    }

    fn narration(&self, session: &Session) -> String {
        let won = self
            .standings(session)
            .iter()
            .filter(|it| it.won_in.is_some())
            .count();
        say!("today-day-spoken", day = self.heading(), won)
    }

    fn work(&mut self, _session: &mut Session, has_time: Budget) {
        while let Some(daily) = self.daily(self.puzzles.len()).filter(|_| has_time()) {
            let kind = daily.kind();
            if self.dealer.is_none() {
                self.dealer = kind.dealer(daily.seed(), daily.level()).ok();
            }
            match self.dealer.as_mut().map(Generator::work) {
                Some(Poll::Pending) => continue,
                Some(Poll::Ready(Ok(dealt))) => self.puzzles.push(dealt.puzzle),
                _ => self.puzzles.push(Puzzle::plain(Grid::empty(kind.size))),
            }
            self.dealer = None;
        }
    }

    fn rest(&self, _session: &Session) -> Duration {
        self.daily(self.puzzles.len())
            .map_or(Duration::MAX, |_| Duration::ZERO)
    }

    fn page(&self) -> Option<Page> {
        Some(Page::Today)
    }
}
