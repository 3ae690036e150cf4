//! The kinds of puzzle, each as a small board with its rule.

use sudoku_lab::generate::{Kind, Variant};
use sudoku_lab::puzzle::{
    Arrow, Cage, Cell, CellSet, Diagonal, Grid, Pair, Puzzle, Relation, Rule, Rules, Size,
    Thermometer, Window,
};

use super::NewGame;
use crate::input::Action;
use crate::ui::board::Board;
use crate::ui::{Button, Rect, Ui};
use crate::wording::{paragraph, words};

/// A 4 x 4 that shows what a kind looks like.
pub struct Sample {
    variant: Variant,
    puzzle: Puzzle,
}

pub fn samples() -> Vec<Sample> {
    let kinds = [None]
        .into_iter()
        .chain(Kind::ALL.iter().copied().map(Some));
    let sample = |kind: Option<Kind>| {
        Some(Sample {
            variant: kind.into_iter().collect(),
            puzzle: picture(kind)?,
        })
    };
    kinds.filter_map(sample).collect()
}

fn picture(kind: Option<Kind>) -> Option<Puzzle> {
    let size = Size::MIN;
    let path = |places: &[usize]| -> Vec<Cell> {
        places.iter().filter_map(|&it| size.nth_cell(it)).collect()
    };
    let set = |places: &[usize]| -> CellSet { path(places).into_iter().collect() };
    let dot = |one, other, relation| {
        Some(Rule::from(Pair::new(
            size.nth_cell(one)?,
            size.nth_cell(other)?,
            relation,
        )))
    };
    let mut regions: Vec<CellSet> = size.boxes().collect();
    let (givens, rules): (_, Vec<Rule>) = match kind {
        Some(Kind::Diagonal) => ("", vec![Diagonal::Falling.into(), Diagonal::Rising.into()]),
        Some(Kind::Jigsaw) => {
            regions = [[0, 1, 2, 4], [3, 5, 6, 7], [8, 9, 10, 12], [11, 13, 14, 15]]
                .map(|it| set(&it))
                .into();
            ("", Vec::new())
        }
        Some(Kind::Windoku) => ("", vec![Window::new(set(&[5, 6, 9, 10])).into()]),
        Some(Kind::Killer) => (
            "",
            vec![
                Cage::new(set(&[0, 1]), Some(3)).into(),
                Cage::new(set(&[4, 5]), Some(7)).into(),
            ],
        ),
        Some(Kind::AntiKnight) => (".....1..........", vec![Rule::ANTI_KNIGHT]),
        Some(Kind::Thermo) => ("", vec![Thermometer::new(path(&[13, 9, 6, 7])).into()]),
        Some(Kind::Arrow) => (
            "",
            vec![Arrow::new(set(&[12]), path(&[12, 9, 6, 7])).into()],
        ),
        Some(Kind::Kropki) => {
            let (white, black) = (Relation::Difference(1), Relation::Ratio(2));
            (
                "",
                vec![
                    dot(0, 1, white)?,
                    dot(3, 7, black)?,
                    dot(8, 12, black)?,
                    dot(10, 11, white)?,
                    dot(4, 5, black)?,
                ],
            )
        }
        Some(_) => return None,
        None => ("1..4..2..1..3..2", Vec::new()),
    };
    Puzzle::new(
        Rules::new(size, regions, rules).ok()?,
        givens.parse().unwrap_or(Grid::empty(size)),
    )
    .ok()
}

/// The rule of each kind in the mix.
pub fn statement(variant: Variant) -> String {
    let sentences: Vec<String> = variant
        .kinds()
        .map(|kind| words(&kind.statement()))
        .collect();
    match variant {
        Variant::CLASSIC => say!("new-game-classic-rule").to_owned(),
        _ => paragraph(&sentences),
    }
}

impl Sample {
    fn draw(&self, ui: &mut Ui, rect: Rect) {
        let mut board = Board::new(&self.puzzle, ui.theme);
        // This rule is not drawn, so its sample shows the cells that a digit's knight reaches.
        if self.variant.has(Kind::AntiKnight) {
            for (cell, _) in self.puzzle.givens().iter() {
                let reached = self.puzzle.rules().peers(cell) - Rules::plain(Size::MIN).peers(cell);
                board.tint(reached, ui.theme.bad.fill);
            }
        }
        // Cages need larger cells, so only one box of theirs is shown.
        let side = rect.w.min(rect.h);
        let (rect, zoom) = (
            rect.centred(side, side),
            if self.variant.has(Kind::Killer) {
                1.96
            } else {
                1.0
            },
        );
        ui.clipped(rect, |ui| {
            ui.board(
                Rect {
                    w: side * zoom,
                    h: side * zoom,
                    ..rect
                },
                &board,
            )
        });
    }
}

impl NewGame {
    /// A row for each kind, with its sentence.
    pub(super) fn kind_list(&self, ui: &mut Ui, column: &mut Rect) {
        for sample in &self.samples {
            let row = column.cut_top(56.0, 3.0);
            self.kind_button(ui, row, sample);
            let mut inner = row.inset(3.0);
            sample.draw(ui, inner.cut_left(inner.h, 10.0));
            let (sentence, style) = (statement(sample.variant), ui.body().sized(12.0));
            let content = |ui: &mut Ui, column: &mut Rect| {
                ui.label(
                    column.cut_top(17.0, 0.0),
                    &words(&sample.variant.title()),
                    ui.strong().sized(14.0),
                );
                ui.paragraph(column, &sentence, style, 0.0);
            };
            let height = ui.measure(inner.w, content);
            content(ui, &mut inner.centred(inner.w, height));
        }
        self.mix_switch(ui, column);
    }

    /// The same in two rows, for a small window. Only the chosen kind's sentence is shown.
    pub(super) fn kind_strip(&self, ui: &mut Ui, column: &mut Rect) {
        let mut places = column
            .cut_top(132.0, 8.0)
            .grid(self.samples.len().div_ceil(2), 2, 4.0);
        for (sample, place) in self.samples.iter().zip(&mut places) {
            self.kind_button(ui, place, sample);
            let mut inner = place.pad(1.0, 3.0);
            let style = ui.caption().sized(11.0).coloured(ui.theme.text).centred();
            ui.label(
                inner.cut_bottom(13.0, 1.0),
                &words(&sample.variant.title()),
                style,
            );
            sample.draw(ui, inner);
        }
        let mix = Button::new(say!("new-game-mix"), Action::ToggleOption).active(self.mixes);
        places.for_each(|place| ui.button(place, &mix));
    }

    fn mix_switch(&self, ui: &mut Ui, column: &mut Rect) {
        ui.switch_row(
            column,
            say!("new-game-mix-several-rules"),
            "",
            Action::ToggleOption,
            self.mixes,
        );
    }

    fn kind_button(&self, ui: &mut Ui, rect: Rect, sample: &Sample) {
        let is_chosen = sample
            .variant
            .kinds()
            .next()
            .map_or(self.variant == Variant::CLASSIC, |it| self.variant.has(it));
        let action = Action::SetVariant(sample.variant);
        // A mix that fits no size is not offered.
        if self.after_choosing(sample.variant).sizes().next().is_some() {
            ui.pressable(
                rect,
                action,
                if is_chosen {
                    ui.theme.selected
                } else {
                    ui.theme.button
                },
            );
            ui.name(action, || {
                say!(
                    "new-game-kind",
                    kind = sample.variant.title(),
                    rule = statement(sample.variant),
                    chosen = is_chosen
                )
            });
        }
        if is_chosen {
            ui.outline(rect, 8.0, 1.5, ui.theme.accent);
        }
    }
}
