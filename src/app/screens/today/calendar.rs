//! A month of days, each with a dot for each of its puzzles, and the streak.

use chrono::{Datelike, NaiveDate};

use crate::game::{Daily, Slot, days_back_from};
use crate::input::Action;
use crate::session::Session;
use crate::ui::{Button, CONTROL, Figure, Icon, Rect, Ui};
use crate::wording::{date, weekday};

const ROW: f32 = 44.0;

pub fn month_name(day: NaiveDate) -> String {
    say!("today-month-name", month = day.month())
}

/// The month that has the day `shown`.
pub fn month(
    ui: &mut Ui,
    column: &mut Rect,
    shown: NaiveDate,
    chosen: NaiveDate,
    session: &Session,
) {
    let (today, won, theme) = (
        session.time.today,
        session.statistics().dailies_won(),
        ui.theme,
    );
    let first = shown.with_day(1).unwrap_or(shown);
    let days: Vec<_> = first
        .iter_days()
        .take(shown.num_days_in_month().into())
        .collect();
    let mut header = column.cut_top(CONTROL, 4.0);
    ui.buttons_left(
        &mut header,
        &[Button::icon(
            Icon::Left,
            say!("today-earlier"),
            Action::Previous,
        )],
    );
    let later = Button::icon(Icon::Right, say!("today-later"), Action::Next)
        .enabled(days.last() < Some(&today));
    ui.buttons_right(&mut header, &[later]);
    ui.label(
        header,
        &say!(
            "today-month",
            month = month_name(shown),
            year = shown.year()
        ),
        ui.strong().centred(),
    );

    let (names, skipped) = (
        column.cut_top(20.0, 0.0),
        first.weekday().num_days_from_monday() as usize,
    );
    for (rect, day) in names.columns(7, 0.0).zip(&days[(7 - skipped) % 7..]) {
        ui.label(rect, &weekday(*day), ui.caption().centred());
    }
    let weeks = (skipped + days.len()).div_ceil(7);
    for (rect, day) in column
        .cut_top(weeks as f32 * ROW, 0.0)
        .grid(7, weeks, 2.0)
        .skip(skipped)
        .zip(days)
    {
        let wins = Slot::ALL.map(|slot| won.contains_key(&Daily { day, slot }));
        let count = wins.iter().filter(|&&it| it).count();
        if day <= today {
            let action = Action::Day(day);
            ui.pressable(
                rect,
                action,
                if count > 0 {
                    theme.good.fill
                } else {
                    theme.window
                },
            );
            ui.name(action, || {
                say!("today-day-spoken", day = date(day), won = count)
            });
        }
        if day == chosen {
            ui.outline(rect, 8.0, 2.0, theme.accent);
        }
        let style = if day == today { ui.strong() } else { ui.body() };
        let style = style.coloured(if day <= today {
            theme.text
        } else {
            theme.muted
        });
        ui.stamp(
            day.day().to_string(),
            rect.at(0.5, if count > 0 { 0.38 } else { 0.5 }),
            style,
            1.0,
        );
        let dots = Rect::around(rect.at(0.5, 0.76), 35.0, 7.0).columns(5, 0.0);
        for (dot, is_won) in dots.zip(wins).filter(|_| count > 0) {
            match is_won {
                true => ui.disc(dot.centre(), 2.5, theme.good.ink),
                false => ui.outline(dot.centred(5.0, 5.0), 2.5, 1.0, theme.muted),
            }
        }
    }
}

pub fn streak(ui: &mut Ui, column: &mut Rect, session: &Session) {
    let (statistics, today, theme) = (session.statistics(), session.time.today, ui.theme);
    let kept = statistics.days_kept();
    ui.paragraph(
        column,
        &say!("statistics-streak", days = statistics.streak(today)),
        ui.title().sized(26.0),
        14.0,
    );
    let mut week: Vec<_> = days_back_from(today).take(7).collect();
    week.reverse();
    for (mut slot, day) in column.cut_top(58.0, 14.0).columns(7, 0.0).zip(week) {
        ui.label(
            slot.cut_top(18.0, 4.0),
            &weekday(day),
            ui.caption().centred(),
        );
        ui.disc(
            slot.centre(),
            16.0,
            if kept.contains(&day) {
                theme.good.fill
            } else {
                theme.button
            },
        );
        if kept.contains(&day) {
            ui.icon(Icon::Tick, slot.centre(), 20.0, theme.good.ink);
        }
    }
    let run_to = |&last| {
        days_back_from(last)
            .take_while(|day| kept.contains(day))
            .count()
    };
    let ends = kept
        .iter()
        .filter(|day| day.succ_opt().is_none_or(|next| !kept.contains(&next)));
    let figures = [
        Figure::new(say!("today-longest"), ends.map(run_to).max().unwrap_or(0)),
        Figure::new(say!("today-dailies-won"), statistics.dailies_won().len()),
    ];
    ui.figures(column.cut_top(52.0, 10.0), &figures);
    ui.paragraph(column, say!("today-how-streaks-go"), ui.body(), 0.0);
}
