//! Games played and won, and their times, for each kind and level.

use std::time::Duration;

use sudoku_lab::logic::Level;

use super::times;
use crate::game::{Kind, Summary};
use crate::input::{Page, Scope, StatisticsMessage};
use crate::screens::names::level_title;
use crate::screens::{Reply, Screen, Update};
use crate::session::Session;
use crate::ui::Text;
use crate::ui::prelude::*;
use crate::wording::{clock, level_word};

pub struct StatisticsPage {
    kind: Kind,
    /// The level in the chart.
    level: Level,
}

impl StatisticsPage {
    /// On the kind and level nearest to hand that have something to show.
    pub fn new(session: &Session) -> Self {
        let (statistics, in_play) = (
            session.library.statistics(),
            Kind::of(session.round().puzzle().rules()),
        );
        let latest = statistics.latest().map(|(kind, _)| kind);
        let kind = latest
            .clone()
            .find(|&kind| kind == in_play)
            .or(latest.clone().next());
        Self::of(kind.unwrap_or(in_play), session)
    }

    fn of(kind: Kind, session: &Session) -> Self {
        let (statistics, usual) = (session.library.statistics(), session.usual_level());
        let played = statistics.latest().filter(|it| it.0 == kind).map(|it| it.1);
        let played = played
            .clone()
            .find(|&level| level == usual)
            .into_iter()
            .chain(played);
        let won = played
            .clone()
            .find(|&level| statistics.wins(kind, level).next().is_some());
        let level = won.or(played.clone().next()).unwrap_or(usual);
        Self { kind, level }
    }

    /// Those that have been played, if there is a choice.
    fn kinds<'a>(&self, session: &Session) -> Option<View<'a>> {
        let kinds = session.library.statistics().kinds();
        let choice =
            |it: Kind| Choice::new(it.title(), StatisticsMessage::Kind(it), it == self.kind);
        let has_choice = kinds.iter().any(|&it| it != Kind::default());
        has_choice.then(|| chips(kinds.into_iter().map(choice)))
    }

    fn table<'a>(&self, session: &Session) -> View<'a> {
        let headings = [
            say!("statistics-played"),
            say!("statistics-won"),
            say!("statistics-best"),
            say!("statistics-median"),
        ];
        let headings = table_row("", headings.map(|it| caption(it).lines(1)));
        let level = |level: Level| {
            let Summary {
                played,
                won,
                best,
                median,
            } = session.library.statistics().summary(self.kind, level);
            let time = |time: Option<Duration>| time.map_or("–".to_owned(), clock);
            let cells = [
                played.to_string(),
                won.to_string(),
                time(best),
                time(median),
            ];
            let line = table_row(level_title(level), cells.map(label)).high(CONTROL);
            let line = match level == self.level {
                true => line
                    .fill(Paint::Wash(Hue::Blue), RADIUS)
                    .border(Paint::Ink(Hue::Blue), 1.5),
                false => line,
            };
            line.press(Press::new(StatisticsMessage::Level(level)).on(level == self.level))
        };
        card(column![headings, each(Level::ALL.map(level))].gap(Space::Hair))
            .pad(Space::Small, Space::Medium)
    }

    fn chart<'a>(&self, session: &'a Session) -> View<'a> {
        let wins = Vec::from_iter(session.library.statistics().wins(self.kind, self.level));
        let chart = match wins.is_empty() {
            true => text(say!("statistics-win-game-level-see")).muted().view(),
            false => times::chart(wins),
        };
        card(section(
            say!("statistics-recent-times", level = level_word(self.level)),
            chart,
        ))
    }
}

fn table_row<'a>(name: &'a str, cells: [Text<'a>; 4]) -> View<'a> {
    let cells = each(cells.map(|it| it.right().share(1.0)));
    row![label(name).bold().share(1.2), cells]
        .gap(Space::Hair)
        .pad(Space::Small, Space::None)
}

impl Update for StatisticsPage {
    type Message = StatisticsMessage;

    fn update(&mut self, message: StatisticsMessage, session: &mut Session) -> Reply {
        match message {
            StatisticsMessage::Kind(kind) => *self = Self::of(kind, session),
            StatisticsMessage::Level(level) => self.level = level,
        }
        Reply::Done
    }
}

impl Screen for StatisticsPage {
    fn view<'a>(&'a self, session: &'a Session, _form: Form) -> Frame<'a> {
        let parts = column![
            self.kinds(session),
            self.table(session),
            self.chart(session)
        ];
        let history = Button::new(say!("history-title"), Page::History).link(Hue::Blue);
        Frame::page(say!("statistics-statistics"))
            .tools(history)
            .scrolling(parts.gap(Space::Medium))
    }

    fn scope(&self) -> Scope {
        Scope::Place
    }

    fn narration(&self, session: &Session) -> Option<String> {
        let Summary {
            played, won, best, ..
        } = session.library.statistics().summary(self.kind, self.level);
        Some(say!(
            "statistics-spoken",
            level = level_title(self.level),
            played,
            won,
            timed = best.is_some(),
            best = best.map(clock).unwrap_or_default()
        ))
    }

    fn page(&self) -> Option<Page> {
        Some(Page::Statistics)
    }
}
