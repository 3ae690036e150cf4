//! Every pack, with how far the player has got in it.

use std::collections::HashMap;

use sudoku_lab::puzzle::Puzzle;

use super::tiles::portrait;
use crate::game::{Pack, PackPuzzle, PuzzleKey};
use crate::input::{Page, Scope};
use crate::screens::{Receive, Screen};
use crate::session::{Budget, Session};
use crate::ui::prelude::*;
use crate::wording::grouped;

/// It goes through the whole pack, which can be long, so screens keep it.
pub struct Progress {
    pub won: usize,
    pub total: usize,
    stars: usize,
    /// The first that has not been won.
    pub next: Option<usize>,
    key: String,
    last: Option<PuzzleKey>,
}

impl Progress {
    pub fn of(pack: &Pack, best: &HashMap<&PuzzleKey, usize>) -> Self {
        let stars = Vec::from_iter(pack.puzzles.iter().map(|it| best.get(&it.key()).copied()));
        Self {
            won: stars.iter().flatten().count(),
            total: stars.len(),
            stars: stars.iter().flatten().sum(),
            next: stars.iter().position(Option::is_none),
            key: pack.key(),
            last: pack.puzzles.last().map(PackPuzzle::key),
        }
    }

    pub fn is_of(&self, pack: &Pack) -> bool {
        self.key == pack.key()
    }

    /// The editor, or another window, may have changed the pack.
    pub fn is_current(&self, pack: &Pack) -> bool {
        self.is_of(pack)
            && self.total == pack.puzzles.len()
            && self.last == pack.puzzles.last().map(PackPuzzle::key)
    }

    pub fn view<'a>(&self) -> View<'a> {
        let won = caption(say!("levels-of-won", done = self.won, total = self.total)).lines(1);
        let stars = label(grouped(self.stars as u64)).size(Type::Caption).bold();
        let stars = row![icon(Icon::StarFilled, Paint::Gold).square(14.0), stars].gap(Space::Tight);
        let line = row![won.grow(), (self.stars > 0).then(|| stars.unshrinking())];
        column![
            meter(self.won as f32 / self.total.max(1) as f32, Hue::Amber),
            line
        ]
        .gap(Space::Tight)
        .view()
    }
}

/// For each of the library's packs, its progress and the puzzle that stands for it.
pub struct Packs(Vec<(Progress, Option<Puzzle>)>);

impl Packs {
    pub fn new(session: &Session) -> Self {
        let best = session.library.statistics().best_stars();
        let read = |pack: &Pack| {
            let progress = Progress::of(pack, &best);
            let next = pack
                .puzzles
                .get(progress.next.unwrap_or(0))
                .and_then(PackPuzzle::entry);
            (progress, next.map(|it| it.puzzle))
        };
        Self(session.library.packs().iter().map(read).collect())
    }

    fn group<'a>(
        &'a self,
        title: &'a str,
        session: &'a Session,
        belongs: fn(&Pack) -> bool,
    ) -> Option<View<'a>> {
        let packs = session.library.packs().iter().zip(&self.0).enumerate();
        let cards = each(packs.filter(|(_, (pack, _))| belongs(pack)).map(
            |(index, (pack, (progress, puzzle)))| {
                let next = match progress.next {
                    Some(next) => caption(say!("levels-next", puzzle = numbered_as(next))),
                    None => caption(say!("levels-all-won")).bold().hue(Hue::Good),
                };
                let words = column![label(pack.title()).bold(), next.lines(1)].gap(Space::None);
                let words = column![words, progress.view()].gap(Space::Tight);
                let face = row![
                    puzzle.as_ref().map(|it| portrait(it, None).wide(72.0)),
                    words.grow()
                ];
                card(face.gap(Space::Medium))
                    .pad(Space::Medium, Space::Medium)
                    .press(Press::new(Page::Pack(index)))
            },
        ));
        (!cards.is_empty()).then(|| section(title, grid(3, cards).each_at_least(260.0)).view())
    }
}

/// `No. 7`
pub fn numbered_as(index: usize) -> String {
    say!("levels-number", number = index + 1)
}

impl Receive for Packs {}

impl Screen for Packs {
    fn view<'a>(&'a self, session: &'a Session, _form: Form) -> Frame<'a> {
        let groups = column![
            self.group(say!("levels-yours"), session, |it| it.id.is_some()),
            self.group(say!("levels-classic"), session, |it| it.id.is_none()
                && it.kind().is_none()),
            self.group(say!("levels-other-kinds"), session, |it| it
                .kind()
                .is_some()),
        ];
        Frame::page(say!("levels-packs")).scrolling(groups.gap(Space::Wide))
    }

    fn work(&mut self, session: &mut Session, _has_time: Budget) {
        let packs = session.library.packs();
        if packs.len() != self.0.len()
            || packs
                .iter()
                .zip(&self.0)
                .any(|(pack, it)| !it.0.is_current(pack))
        {
            *self = Self::new(session);
        }
    }

    fn scope(&self) -> Scope {
        Scope::Place
    }

    fn page(&self) -> Option<Page> {
        Some(Page::Packs)
    }
}
