//! A month of days, each with a dot for each of its puzzles, and the chosen day's five.

use std::time::Duration;

use chrono::{Datelike, Months, NaiveDate};

use super::streak::streak_in_full;
use super::tiles::{self, dailies, day_in_words, month_name, tile_row};
use crate::game::Daily;
use crate::input::{CalendarMessage, Intent, Page, Scope};
use crate::screens::{Reply, Screen, Update};
use crate::session::{Budget, Session};
use crate::ui::prelude::*;
use crate::wording::{date, weekday};

const DOT: f32 = 5.0;

pub struct Calendar {
    day: NaiveDate,
    /// Any day of the month that is shown.
    month: NaiveDate,
}

impl Calendar {
    /// On the day of the daily that is on the board, or else on today.
    pub fn new(session: &Session) -> Self {
        let today = session.time.today;
        let day = session
            .round()
            .playable
            .daily
            .map_or(today, |it| it.min(today));
        Self { day, month: day }
    }

    fn month<'a>(&self, session: &Session) -> View<'a> {
        let (today, won) = (
            session.time.today,
            session.library.statistics().dailies_won(),
        );
        let first = self.month.with_day(1).unwrap_or(self.month);
        let days = Vec::from_iter(first.iter_days().take(first.num_days_in_month().into()));
        let title = say!(
            "today-month",
            month = month_name(first),
            year = first.year()
        );
        let header = row![
            Button::glyph(Icon::Left, say!("today-earlier"), Intent::Previous),
            label(title).bold().centred().grow(),
            Button::glyph(Icon::Right, say!("today-later"), Intent::Next)
                .enabled(days.last() < Some(&today)),
        ];
        let skipped = first.weekday().num_days_from_monday() as usize;
        let week = days.iter().skip((7 - skipped) % 7).take(7);
        let mut cells = each(week.map(|&day| caption(weekday(day)).lines(1).centred()));
        cells.extend((0..skipped).map(|_| spring()));
        cells.extend(days.iter().map(|&day| {
            self.cell(
                day,
                today,
                Daily::all_of(day).map(|it| won.contains_key(&it)),
            )
        }));
        card(column![header, grid(7, cells).gap(Space::Hair)].gap(Space::None))
            .pad(Space::Small, Space::Small)
    }

    fn cell<'a>(&self, day: NaiveDate, today: NaiveDate, wins: [bool; 5]) -> View<'a> {
        let won = wins.iter().filter(|&&it| it).count();
        let dot = |is_won| {
            let dot = row![].square(DOT).fill(
                if is_won {
                    Paint::Ink(Hue::Amber)
                } else {
                    Paint::Card
                },
                DOT / 2.0,
            );
            dot.border(Paint::Ink(Hue::Amber), 0.5)
        };
        let number = label(day.day().to_string()).centred();
        let number = if day == today {
            number.bold().hue(Hue::Blue)
        } else {
            number
        };
        let dots = (won > 0).then(|| row![each(wins.map(dot))].gap(Space::Hair));
        let mut cell = column![number, dots]
            .gap(Space::Hair)
            .centred()
            .high(CONTROL);
        if won > 0 {
            cell = cell.fill(Paint::Wash(Hue::Amber), RADIUS);
        } else if day == self.day {
            cell = cell.fill(Paint::Card, RADIUS);
        }
        if day == self.day {
            cell = cell.border(Paint::Ink(Hue::Blue), 2.0);
        }
        let press = Press::new(CalendarMessage::Day(day)).named(say!(
            "today-day-spoken",
            day = date(day),
            won
        ));
        cell.press(press.on(day == self.day).enabled(day <= today))
    }
}

impl Update for Calendar {
    type Message = CalendarMessage;

    fn update(&mut self, message: CalendarMessage, session: &mut Session) -> Reply {
        self.day = match message {
            CalendarMessage::Day(day) => day.min(session.time.today),
            CalendarMessage::Today => session.time.today,
        };
        self.month = self.day;
        Reply::Done
    }
}

impl Screen for Calendar {
    fn view<'a>(&'a self, session: &'a Session, form: Form) -> Frame<'a> {
        let today = session.time.today;
        let tiles = tile_row(
            each(dailies(self.day, session).map(|it| it.view(form))),
            form,
        );
        let (month, day, streak) = (
            self.month(session),
            section(day_in_words(self.day), tiles),
            streak_in_full(session),
        );
        let body = match form {
            Form::Wide => column![even(vec![month, streak]).gap(Space::Medium), day],
            _ => column![month, day, streak],
        };
        let is_away = self.day != today || self.month.with_day(1) != today.with_day(1);
        let back = is_away.then(|| {
            Button::new(say!("word-today"), CalendarMessage::Today)
                .link(Hue::Blue)
                .view()
                .touchable()
        });
        Frame::page(say!("today-calendar"))
            .tools(back)
            .scrolling(body.gap(Space::Large))
    }

    fn respond(&mut self, intent: Intent, session: &mut Session) -> Reply {
        let month = match intent {
            Intent::Previous => self.month.checked_sub_months(Months::new(1)),
            Intent::Next => self.month.checked_add_months(Months::new(1)),
            _ => return Reply::NotMine,
        };
        self.month = month.unwrap_or(self.month).min(session.time.today);
        Reply::Done
    }

    fn narration(&self, session: &Session) -> Option<String> {
        let won = dailies(self.day, session)
            .iter()
            .filter(|it| it.stars.is_some())
            .count();
        Some(say!("today-day-spoken", day = date(self.day), won))
    }

    fn work(&mut self, session: &mut Session, has_time: Budget) {
        session.previews.work(self.day, has_time);
    }

    fn rest(&self, session: &Session) -> Duration {
        tiles::rest(self.day, session)
    }

    fn scope(&self) -> Scope {
        Scope::Place
    }

    fn page(&self) -> Option<Page> {
        Some(Page::Calendar)
    }
}
