//! The list of challenges, and how the player stands in each.

use crate::input::Page;
use crate::lab::{CHALLENGES, Challenge};
use crate::screens::Plain;
use crate::screens::names::joined;
use crate::session::Session;
use crate::ui::board::Board;
use crate::ui::prelude::*;
use crate::wording::fixed;

fn best(challenge: &Challenge, session: &Session) -> Option<u64> {
    session.library.statistics().course.best(challenge.id)
}

fn is_beaten(challenge: &Challenge, session: &Session) -> bool {
    best(challenge, session).is_some_and(|it| it < challenge.target)
}

pub fn beaten(session: &Session) -> String {
    let count = CHALLENGES
        .iter()
        .filter(|it| is_beaten(it, session))
        .count();
    say!("challenge-beaten", count, all = CHALLENGES.len())
}

fn figures(challenge: &Challenge, session: &Session) -> [Option<String>; 2] {
    [
        Some(say!("challenge-target", target = challenge.target)),
        best(challenge, session).map(|best| say!("challenge-best", best)),
    ]
}

/// The number to beat, and the best so far.
pub fn standing<'a>(challenge: &Challenge, session: &Session) -> View<'a> {
    let [target, best] = figures(challenge, session);
    let hue = if is_beaten(challenge, session) {
        Hue::Good
    } else {
        Hue::Grey
    };
    flow(each([
        target.map(|it| chip(Some(Icon::Flag), it, Hue::Amber)),
        best.map(|it| chip(Some(Icon::Trophy), it, hue)),
    ]))
}

pub fn challenges() -> Plain {
    Plain::page(Page::Challenges, |session, _| {
        let item = |(index, challenge): (usize, &'static Challenge)| {
            let board = thumbnail(|theme| Board::new(&challenge.puzzle(), theme));
            let sign = match is_beaten(challenge, session) {
                true => icon(Icon::Tick, Paint::Ink(Hue::Good)),
                false => icon(Icon::Right, Paint::Muted),
            };
            Item::new(fixed(&challenge.title), Page::Challenge(index))
                .remark(joined(figures(challenge, session)))
                .lead(board.square(64.0))
                .trail(sign)
                .card()
        };
        let cards = grid(2, each(CHALLENGES.iter().enumerate().map(item)));
        let page = column![
            text(say!("challenge-about")).muted(),
            cards.each_at_least(300.0).gap(Space::Medium)
        ];
        Frame::page(say!("challenge-title"))
            .subtitle(beaten(session))
            .scrolling(page.gap(Space::Large))
    })
}
