//! What is said and shown when a game is over.

use std::time::Duration;

use super::Play;
use crate::game::{Kind, Outcome, Past, Record};
use crate::input::Action;
use crate::session::{Mood, Notice, Session};
use crate::ui::{Button, CONTROL, Figure, Icon, Rect, Ui};
use crate::wording::{clock, level_word, paragraph};

pub fn notice(outcome: Outcome, session: &Session) -> Notice {
    if outcome == Outcome::SolvedBySolver {
        return Notice::info(
            say!("play-solved-by-the-solver"),
            say!("play-counts-as-played-but"),
        );
    }
    let record = Record::of(session.round());
    let streak = || session.statistics().streak(session.time.today);
    let sentences = [
        Some(comparison(&record, session)),
        record
            .daily
            .filter(|_| !record.late)
            .map(|_| say!("play-streak", days = streak())),
        why_no_record(&record).map(str::to_owned),
        session.save_failure().map(|it| it.text()),
    ];
    let text: Vec<_> = sentences.into_iter().flatten().collect();
    Notice::new(Mood::Good, say!("play-solved"), paragraph(&text))
}

/// How the time stands among the player's other wins of this kind and level.
fn comparison(record: &Record, session: &Session) -> String {
    let Some(level) = record.level else {
        return say!("play-well-done").to_owned();
    };
    let wins = || {
        session
            .statistics()
            .wins(record.kind, level)
            .filter(|it| it.id != record.id)
    };
    let best = wins().filter(|it| it.is_unaided()).map(|it| it.time).min();
    let others = wins().count();
    let is_slower = |it: &&Record| record.is_timed() && it.time > record.time;
    let slower = wins().filter(is_slower).count();
    let level = level_word(level);
    let comparison = match best {
        Some(best) if record.is_unaided() && best >= record.time + Duration::from_secs(1) => {
            say!("play-new-best", level, margin = clock(best - record.time))
        }
        _ if others == 0 => say!("play-first-win", level),
        _ if record.is_unaided() && best.is_none_or(|it| it >= record.time) => {
            say!("play-your-best-time", level)
        }
        _ if slower > 0 => say!("play-faster-than", level, slower, others),
        _ => say!("play-another-win", level, count = others + 1),
    };
    match record.kind == Kind::default() {
        true => comparison,
        false => say!("play-win-of-kind", kind = record.kind.title(), comparison),
    }
}

fn why_no_record(record: &Record) -> Option<&'static str> {
    match record {
        _ if record.hints > 0 => Some(say!("play-won-with-hints-sets")),
        _ if record.watched => Some(say!("play-you-watched-solver-on")),
        _ => record.head_start.then(|| say!("play-you-had-head-start")),
    }
}

/// The player's best and usual times at this kind and level, once there are several wins.
fn standing(session: &Session) -> Option<Vec<Figure>> {
    let record = Record::of(session.round());
    let summary = session.statistics().summary(record.kind, record.level?);
    let time = |it: Option<Duration>| it.map_or("–".to_owned(), clock);
    (summary.won > 1).then(|| {
        vec![
            Figure::new(say!("play-best"), time(summary.best)),
            Figure::new(say!("play-usual"), time(summary.median)),
            Figure::new(say!("play-wins"), summary.won),
        ]
    })
}

impl Play {
    pub(super) fn ending(&self, session: &Session, ui: &mut Ui, mut panel: Rect) {
        let (message, theme) = (self.message(session).notice(), ui.theme);
        let is_won = session.round().outcome() == Some(Outcome::Won);
        let is_daily = session.round().playable.daily.is_some();
        let next = Button::new(
            if is_daily {
                say!("today-keys")
            } else {
                say!("play-next-game")
            },
            Action::Confirm,
        )
        .with_key()
        .active(true);
        let share = is_won.then(|| Button::new(say!("play-share"), Action::Share));
        let has_review = session
            .past(session.round().id)
            .is_some_and(Past::has_moves);
        let review = has_review.then(|| Button::new(say!("review-title"), Action::Review(None)));
        let watch = Button::new(say!("play-watch"), Action::Watch);
        ui.button(panel.cut_bottom(48.0, ui.spacing()), &next);
        ui.button_row(
            panel.cut_bottom(CONTROL, ui.spacing()),
            &review
                .into_iter()
                .chain(share)
                .chain([watch])
                .collect::<Vec<_>>(),
        );
        let is_tall = panel.h > 300.0;
        let standing = (is_won && is_tall).then(|| standing(session)).flatten();
        let content = |ui: &mut Ui, column: &mut Rect| {
            if is_tall {
                let badge = column.cut_top(64.0, 12.0).centre();
                let tone = if is_won { theme.good } else { theme.trying };
                ui.disc(badge, 32.0, tone.fill);
                ui.icon(Icon::Tick, badge, 42.0, tone.ink);
            }
            let title = ui.title().centred();
            if is_tall || !is_won {
                ui.paragraph(column, &message.title, title.sized(22.0), 2.0);
            }
            if is_won {
                let time = clock(session.round().elapsed());
                let (text, size) = match is_tall {
                    true => (time, 64.0),
                    false => (format!("{} {time}", message.title), 32.0),
                };
                ui.label(
                    column.cut_top(size * 1.2, 2.0),
                    &text,
                    title.sized(size).coloured(theme.good.ink),
                );
            }
            ui.paragraph(
                column,
                &message.text,
                ui.body().coloured(theme.text).centred(),
                0.0,
            );
            if let Some(figures) = &standing {
                ui.figures(column.cut_top(74.0, 0.0).pad(12.0, 0.0), figures);
            }
        };
        ui.card(panel);
        let inner = panel.pad(ui.padding(), 4.0);
        let height = ui.measure(inner.w, content);
        ui.scrolling(inner.centred(inner.w, height.min(inner.h)), content);
    }
}
