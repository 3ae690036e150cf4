//! Adding puzzles to a booklet: new ones of some kind and level, or some of a pack.

use super::Print;
use crate::game::Pack;
use crate::input::PrintMessage;
use crate::screens::puzzles::Order;
use crate::screens::shared::page_slider;
use crate::session::Session;
use crate::ui::prelude::*;

pub enum Chooser {
    New(Order),
    Pack { pack: usize, page: usize },
}

impl Print {
    pub(super) fn chooser<'a>(&self, chooser: &'a Chooser, session: &'a Session) -> View<'a> {
        match *chooser {
            Chooser::New(ref order) => order.view(|it| PrintMessage::Order(it).into()),
            Chooser::Pack { pack, page } => {
                let packs = session.library.packs();
                let choice = |(index, it): (usize, &Pack)| {
                    Choice::new(it.title(), PrintMessage::AddFromPack(index), index == pack)
                };
                let choices = labelled(
                    say!("print-pack"),
                    chips(packs.iter().enumerate().map(choice)),
                );
                card(
                    column![choices, packs.get(pack).map(|it| self.numbers(it, page))]
                        .gap(Space::Large),
                )
            }
        }
    }

    fn numbers<'a>(&self, pack: &Pack, page: usize) -> View<'a> {
        let (picked, last, shown) = (
            self.contents.picked(pack),
            pack.last_page(),
            pack.page(page),
        );
        let has_titles = pack.puzzles[shown.clone()]
            .iter()
            .any(|it| it.title.is_some());
        let number = |index: usize| {
            let is_picked = picked.contains(&index);
            let name =
                (pack.puzzles[index].title.clone()).unwrap_or_else(|| (index + 1).to_string());
            let button = Button::new(name, PrintMessage::Pick(index))
                .small()
                .on(is_picked);
            button
                .enabled(is_picked || !self.contents.is_full())
                .pad(Space::Tight, Space::None)
        };
        let numbers = grid(10, each(shown.map(number))).each_at_least(if has_titles {
            200.0
        } else {
            BUTTON
        });
        let slider =
            (last > 0).then(|| page_slider(page, last, |it| PrintMessage::Turn(it).into()));
        labelled(
            say!("print-picked", count = picked.len()),
            column![slider, numbers.gap(Space::Tight)],
        )
    }
}
