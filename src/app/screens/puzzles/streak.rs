//! The days in a row on which a daily was won.

use crate::game::days_back_from;
use crate::session::Session;
use crate::ui::prelude::*;
use crate::wording::weekday;

const DISC: f32 = 32.0;

pub(super) fn streak(session: &Session) -> usize {
    session.library.statistics().streak(session.time.today)
}

/// Unless there is no streak.
pub fn streak_chip<'a>(session: &Session) -> Option<View<'a>> {
    let days = streak(session);
    (days > 0).then(|| {
        chip(
            Some(Icon::Flame),
            say!("today-streak-days", days),
            Hue::Amber,
        )
    })
}

/// The streak, over the last seven days.
pub fn streak_card<'a>(session: &Session) -> View<'a> {
    let (today, kept) = (session.time.today, session.library.statistics().days_kept());
    let day = |day| {
        let (fill, ink) = match kept.contains(&day) {
            true if day == today => (Paint::Gold, Some(Paint::OnGold)),
            true => (Paint::Wash(Hue::Amber), Some(Paint::Ink(Hue::Amber))),
            false => (Paint::Wash(Hue::Grey), None),
        };
        let disc = row![ink.map(|it| icon(Icon::Tick, it).square(16.0))]
            .centred()
            .square(DISC);
        let name = label(weekday(day)).size(Type::Fine).muted().centred();
        column![disc.fill(fill, DISC / 2.0), name]
            .gap(Space::Tight)
            .centred()
    };
    let mut week = each(days_back_from(today).take(7).map(day));
    week.reverse();
    let title = match streak(session) {
        0 => row![
            icon(Icon::Flame, Paint::Muted),
            text(say!("today-no-streak")).bold().grow()
        ],
        days => row![
            icon(Icon::FlameFilled, Paint::Gold),
            text(say!("statistics-streak", days)).bold().grow()
        ],
    };
    card(column![title, even(week).gap(Space::None)]).pad(Space::Medium, Space::Medium)
}

/// The same, with its records and its rule.
pub(super) fn streak_in_full<'a>(session: &Session) -> View<'a> {
    let statistics = session.library.statistics();
    let kept = statistics.days_kept();
    let run_to = |&last| {
        days_back_from(last)
            .take_while(|day| kept.contains(day))
            .count()
    };
    let ends = kept
        .iter()
        .filter(|day| day.succ_opt().is_none_or(|next| !kept.contains(&next)));
    let records = [
        Figure::new(say!("today-longest"), ends.map(run_to).max().unwrap_or(0)),
        Figure::new(say!("today-dailies-won"), statistics.dailies_won().len()),
    ];
    let rule = column![
        figures(records, Type::Title),
        text(say!("today-how-streaks-go")).muted()
    ];
    column![
        streak_card(session),
        card(rule.gap(Space::Medium).gathered()).grow()
    ]
    .gap(Space::Medium)
    .view()
}
