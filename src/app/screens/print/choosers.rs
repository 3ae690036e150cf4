//! Adding puzzles to a booklet: new ones of some kind and level, or some of a pack.

use sudoku_lab::generate::{self, Variant};
use sudoku_lab::puzzle::Size;

use super::Print;
use crate::game::{Kind, Pack};
use crate::input::{Action, Slider};
use crate::screens::Reply;
use crate::screens::shared::{level_title, page_slider};
use crate::session::Session;
use crate::ui::{Button, CONTROL, Rect, Ui};
use crate::wording::words;

#[derive(Clone, Copy)]
pub enum Chooser {
    New(Variant, Size),
    Pack { pack: usize, page: usize },
}

impl Print {
    /// `None` if `action` is not one of choosing.
    pub(super) fn choose(&mut self, action: Action, session: &Session) -> Option<Reply> {
        let before = self.chooser.is_some();
        self.chooser = match (action, self.chooser) {
            (Action::AddNew, _) => Some(Chooser::New(Variant::CLASSIC, Size::CLASSIC)),
            (Action::AddFromPack, _) => Some(Chooser::Pack { pack: 0, page: 0 }),
            (Action::Back | Action::Confirm, Some(_)) => None,
            (Action::SetVariant(variant), Some(Chooser::New(_, size))) => Some(Chooser::New(
                variant,
                variant.sizes().find(|&it| it == size).unwrap_or_default(),
            )),
            (Action::SetSize(size), Some(Chooser::New(variant, _))) => {
                Some(Chooser::New(variant, size))
            }
            (Action::Deal(level), Some(Chooser::New(variant, size))) => {
                self.contents.deal(
                    Kind::new(size, variant),
                    level,
                    self.options.per_page.count(),
                );
                None
            }
            (Action::Tab(pack), Some(Chooser::Pack { .. })) => {
                Some(Chooser::Pack { pack, page: 0 })
            }
            (Action::Slide(Slider::Pages, share), Some(Chooser::Pack { pack, .. })) => {
                let page = session.packs().get(pack)?.page_at(share);
                Some(Chooser::Pack { pack, page })
            }
            (Action::Item(index), Some(Chooser::Pack { pack, .. })) => {
                self.contents.pick(session.packs().get(pack)?, index);
                self.chooser
            }
            _ => return None,
        };
        Some(if before == self.chooser.is_some() {
            Reply::Done
        } else {
            Reply::Turned
        })
    }

    pub(super) fn draw_chooser(
        &self,
        chooser: Chooser,
        session: &Session,
        ui: &mut Ui,
        column: &mut Rect,
    ) {
        match chooser {
            Chooser::New(variant, size) => new_puzzles(ui, column, variant, size),
            Chooser::Pack { pack, page } => {
                ui.subheading(column, say!("print-pack"));
                let tab = |(index, it): (usize, &Pack)| {
                    Button::new(it.title(), Action::Tab(index)).active(index == pack)
                };
                ui.button_flow(
                    column,
                    &session
                        .packs()
                        .iter()
                        .enumerate()
                        .map(tab)
                        .collect::<Vec<_>>(),
                );
                session
                    .packs()
                    .get(pack)
                    .inspect(|pack| self.numbers(ui, column, pack, page));
            }
        }
    }

    fn numbers(&self, ui: &mut Ui, column: &mut Rect, pack: &Pack, page: usize) {
        let (picked, last) = (self.contents.picked(pack), pack.last_page());
        ui.subheading(column, &say!("print-picked", count = picked.len()));
        if last > 0 {
            page_slider(ui, column.cut_top(CONTROL, 4.0), page, last);
        }
        let shown = pack.page(page);
        let has_titles = pack.puzzles[shown.clone()]
            .iter()
            .any(|it| it.title.is_some());
        let across = (column.w / if has_titles { 220.0 } else { 52.0 }).max(1.0) as usize;
        let rows = shown.len().div_ceil(across).max(1);
        let places = column
            .cut_top(rows as f32 * (CONTROL + 4.0) - 4.0, 0.0)
            .grid(across, rows, 4.0);
        for (rect, index) in places.zip(shown) {
            let is_picked = picked.contains(&index);
            let name = pack.puzzles[index]
                .title
                .clone()
                .unwrap_or_else(|| (index + 1).to_string());
            let button = Button::new(name, Action::Item(index));
            ui.button(
                rect,
                &button
                    .active(is_picked)
                    .enabled(is_picked || !self.contents.is_full()),
            );
        }
    }
}

fn new_puzzles(ui: &mut Ui, column: &mut Rect, variant: Variant, size: Size) {
    ui.subheading(column, say!("print-kind"));
    let variants = [Variant::CLASSIC]
        .into_iter()
        .chain(generate::Kind::ALL.iter().map(|&it| it.into()));
    let kind =
        |it: Variant| Button::new(words(&it.title()), Action::SetVariant(it)).active(it == variant);
    ui.button_grid(column, 3, &variants.map(kind).collect::<Vec<_>>());
    ui.subheading(column, say!("new-game-size"));
    let side = |it: Size| Button::new(it.to_string(), Action::SetSize(it)).active(it == size);
    ui.button_grid(column, 6, &variant.sizes().map(side).collect::<Vec<_>>());
    ui.subheading(column, say!("print-add-at-level"));
    let level = |&it| Button::new(level_title(it), Action::Deal(it));
    ui.button_grid(
        column,
        3,
        &variant.levels(size).iter().map(level).collect::<Vec<_>>(),
    );
}
