use std::time::Duration;

use sudoku_lab::logic::Level;

use super::shared::{level_title, level_word};
use super::{Reply, Screen, today};
use crate::game::{Kind, Record, Summary};
use crate::input::{Action, Page};
use crate::session::Session;
use crate::ui::{Align, Button, CONTROL, Rect, Style, Ui};
use crate::wording::clock;

const CHARTED_GAMES: usize = 20;

pub struct StatisticsPage {
    kind: Kind,
    /// The level in the chart.
    level: Level,
}

impl StatisticsPage {
    /// On the kind and level nearest to hand that have something to show.
    pub fn new(session: &Session) -> Self {
        let (statistics, in_play) = (session.statistics(), Kind::of(session.round().rules()));
        let latest = statistics.latest().map(|(kind, _)| kind);
        let kind = latest
            .clone()
            .find(|&kind| kind == in_play)
            .or(latest.clone().next());
        Self::of(kind.unwrap_or(in_play), session)
    }

    fn of(kind: Kind, session: &Session) -> Self {
        let (statistics, usual) = (session.statistics(), session.usual_level());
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

    /// A tab for each kind that has been played, if there is a choice.
    fn tabs(&self, ui: &mut Ui, column: &mut Rect, session: &Session) {
        let kinds = session.statistics().kinds();
        if kinds.iter().any(|&kind| kind != Kind::default()) {
            let tab = |(index, kind): (usize, Kind)| {
                Button::new(kind.title(), Action::Item(index)).active(kind == self.kind)
            };
            ui.button_flow(
                column,
                &kinds.into_iter().enumerate().map(tab).collect::<Vec<_>>(),
            );
            column.cut_top(0.0, ui.spacing());
        }
    }

    fn table(&self, ui: &mut Ui, column: &mut Rect, session: &Session) {
        let headings = [
            "",
            say!("statistics-played"),
            say!("statistics-won"),
            say!("statistics-best"),
            say!("statistics-median"),
        ]
        .map(str::to_owned);
        table_row(ui, column.cut_top(20.0, 2.0), &headings, ui.caption());
        for (index, level) in Level::ALL.into_iter().enumerate() {
            let row = column.cut_top(CONTROL, 0.0);
            ui.pressable(
                row,
                Action::Tab(index),
                if level == self.level {
                    ui.theme.same_digit
                } else {
                    ui.theme.card
                },
            );
            let Summary {
                played,
                won,
                best,
                median,
            } = session.statistics().summary(self.kind, level);
            let time = |time: Option<Duration>| time.map_or("–".to_owned(), clock);
            let cells = [
                level_title(level).to_owned(),
                played.to_string(),
                won.to_string(),
                time(best),
                time(median),
            ];
            table_row(ui, row, &cells, ui.body().coloured(ui.theme.text));
        }
    }

    fn chart(&self, ui: &mut Ui, column: &mut Rect, session: &Session) {
        let theme = ui.theme;
        ui.paragraph(
            column,
            &say!("statistics-recent-times", level = level_word(self.level)),
            ui.strong(),
            8.0,
        );
        let mut plot = column.cut_top(170.0, 8.0);
        let slots = CHARTED_GAMES.min((plot.w / 34.0) as usize).max(1);
        let mut recent: Vec<&Record> = session
            .statistics()
            .wins(self.kind, self.level)
            .rev()
            .take(slots)
            .collect();
        recent.reverse();
        ui.fill(plot.cut_bottom(1.0, 0.0), 0.0, theme.thin_line);
        let Some(longest) = recent.iter().map(|record| record.time).max() else {
            return ui.label(
                plot,
                say!("statistics-win-game-level-see"),
                ui.body().centred(),
            );
        };
        for (mut slot, record) in plot.columns(slots, 0.0).zip(recent) {
            let share = record
                .time
                .div_duration_f32(longest.max(Duration::from_secs(1)));
            let bar = slot
                .cut_bottom(((slot.h - 18.0) * share).max(4.0), 0.0)
                .pad(4.0, 0.0);
            draw_bar(ui, bar, record.is_unaided());
            ui.label(
                slot.cut_bottom(18.0, 0.0),
                &clock(record.time),
                ui.caption().sized(11.0).centred(),
            );
        }
        let mut legend = column.cut_top(16.0, 0.0);
        for (name, unaided) in [
            (say!("statistics-unaided"), true),
            (say!("statistics-with-help-sets-no"), false),
        ] {
            draw_bar(ui, legend.cut_left(12.0, 6.0).centred(12.0, 12.0), unaided);
            let width = (ui.width(name, ui.caption()) + 1.0).min(legend.w);
            ui.label(legend.cut_left(width, 14.0), name, ui.caption());
        }
    }
}

fn draw_bar(ui: &mut Ui, rect: Rect, unaided: bool) {
    if unaided {
        ui.fill(rect, 2.0, ui.theme.accent);
    } else {
        ui.outline(rect, 2.0, 1.5, ui.theme.accent);
    }
}

fn table_row(ui: &mut Ui, row: Rect, cells: &[String], style: Style) {
    for (index, (rect, text)) in row
        .pad(10.0, 0.0)
        .columns(cells.len(), 2.0)
        .zip(cells)
        .enumerate()
    {
        ui.label(
            rect,
            text,
            if index == 0 {
                ui.strong()
            } else {
                style.aligned(Align::Right)
            },
        );
    }
}

fn daily(ui: &mut Ui, column: &mut Rect, session: &Session) {
    today::streak(ui, column, session);
    column.cut_top(0.0, 12.0);
    ui.button_grid(
        column,
        1,
        &[Button::new(say!("today-keys"), Action::Open(Page::Today))],
    );
}

impl Screen for StatisticsPage {
    fn act(&mut self, action: Action, session: &mut Session) -> Reply {
        match action {
            Action::Tab(index) => self.level = Level::ALL.get(index).copied().unwrap_or(self.level),
            Action::Item(index) => {
                if let Some(kind) = session.statistics().kinds().into_iter().nth(index) {
                    *self = Self::of(kind, session);
                }
            }
            _ => return Reply::NotMine,
        }
        Reply::Done
    }

    fn view(&self, session: &Session, ui: &mut Ui) {
        let area = ui.page(
            say!("statistics-statistics"),
            &[Button::new(
                say!("history-title"),
                Action::Open(Page::History),
            )],
        );
        ui.scrolling(area, |ui, column| {
            self.tabs(ui, column, session);
            ui.sections(
                column,
                400.0,
                [true, false],
                |ui, column, is_table| match is_table {
                    true => self.table(ui, column, session),
                    false => daily(ui, column, session),
                },
            );
            column.cut_top(0.0, ui.spacing());
            ui.section(column, 0.0, |ui, column| self.chart(ui, column, session));
        });
    }

    fn narration(&self, session: &Session) -> String {
        let Summary {
            played, won, best, ..
        } = session.statistics().summary(self.kind, self.level);
        say!(
            "statistics-spoken",
            level = level_title(self.level),
            played,
            won,
            timed = best.is_some(),
            best = best.map(clock).unwrap_or_default()
        )
    }

    fn page(&self) -> Option<Page> {
        Some(Page::Statistics)
    }
}
