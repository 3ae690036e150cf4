//! The matrix of Dancing Links. A small one is shown whole, with its links; of a large one, only
//! what is linked in, so that it shrinks and grows back.

use sudoku_lab::puzzle::{HouseKind, Size};
use sudoku_lab::search::{Matrix, Need, Presence, Row};

use super::{Lab, Look};
use crate::game::Panel;
use crate::ui::{Align, Colour, Rect, Spot, Theme, Ui, point};

/// The room of a row or a column that the givens took out, beside that of any other.
const SLIVER: f32 = 0.22;
/// Of a large matrix, no more nodes than about this are drawn.
const MOST_NODES: usize = 5_000;

/// Where each row or column starts, and how thick it is.
fn spread(
    presences: impl Iterator<Item = Presence> + Clone,
    start: f32,
    room: f32,
    is_whole: bool,
) -> Vec<(f32, f32)> {
    let weight = |presence| match presence {
        Presence::Given if is_whole => SLIVER,
        Presence::Given => 0.0,
        _ => 1.0,
    };
    let pitch = (room / presences.clone().map(weight).sum::<f32>().max(1.0)).min(22.0);
    let place = |next: &mut f32, presence| {
        let is_gone = presence == Presence::Covered && !is_whole;
        let thickness = if is_gone {
            0.0
        } else {
            pitch * weight(presence)
        };
        *next += thickness;
        Some((*next - thickness, thickness))
    };
    presences.scan(start, place).collect()
}

fn kind_of(need: Need) -> Option<HouseKind> {
    match need {
        Need::Digit(house, _) => Some(house.kind()),
        _ => None,
    }
}

fn ink(row: &Row, theme: &Theme) -> Colour {
    match row.presence {
        Presence::Linked => theme.accent,
        Presence::Covered if row.is_chosen => theme.good.ink,
        Presence::Given if row.is_chosen => theme.muted,
        _ => theme.thin_line,
    }
}

struct Sheet<'a> {
    matrix: &'a Matrix,
    rect: Rect,
    xs: Vec<(f32, f32)>,
    ys: Vec<(f32, f32)>,
}

impl Lab {
    pub(super) fn draw_matrix(&self, ui: &mut Ui, mut rect: Rect, look: Look) {
        let (snapshot, theme) = (self.snapshot(), ui.theme);
        let Some(matrix) = snapshot.matrix() else {
            return;
        };
        let is_whole = snapshot.rules().size() == Size::MIN;
        let (across, down) = (
            matrix.columns.iter().map(|it| it.1),
            matrix.rows.iter().map(|it| it.presence),
        );
        let is_linked = |it: &Presence| *it == Presence::Linked;
        let (rows, columns) = (
            down.clone().filter(is_linked).count(),
            across.clone().filter(is_linked).count(),
        );
        self.chart_heading(ui, &mut rect, Panel::Matrix, "", look);
        let counts = say!(
            "lab-matrix-left",
            rows,
            all_rows = matrix.rows.len(),
            columns,
            all_columns = matrix.columns.len()
        );
        ui.label(rect.cut_top(18.0, 2.0), &counts, ui.caption());
        if rect.h > 260.0 {
            ui.fitted(
                rect.cut_bottom(34.0, 6.0),
                &say!("lab-matrix-key", is_whole),
                ui.caption(),
            );
        }

        let has_names = is_whole && rect.h > 240.0 && rect.w > 380.0;
        let names = rect.cut_left(if has_names { 46.0 } else { 0.0 }, 0.0);
        let (kinds, heads) = (
            rect.cut_top(15.0, 0.0),
            rect.cut_top(if has_names { 20.0 } else { 0.0 }, 2.0),
        );
        let (xs, ys) = (
            spread(across, rect.x, rect.w, is_whole),
            spread(down, rect.y, rect.h, is_whole),
        );
        ui.outline(rect.inset(-1.0), 0.0, 1.0, theme.thin_line);
        let end = |places: &[(f32, f32)]| places.last().map_or(0.0, |it| it.0 + it.1);
        let rect = Rect {
            w: end(&xs) - rect.x,
            h: end(&ys) - rect.y,
            ..rect
        };
        let sheet = Sheet {
            matrix: &matrix,
            rect,
            xs,
            ys,
        };
        sheet.kinds(ui, kinds);

        for call in snapshot.calls().iter().rev().take(1) {
            let place = matrix.columns.iter().position(|it| Some(it.0) == call.need);
            if let Some((x, w)) = place.map(|it| sheet.xs[it]).filter(|it| it.1 > 0.0) {
                let tone = if call.has_failed {
                    theme.bad
                } else {
                    theme.trying
                };
                ui.fill(
                    Rect {
                        x,
                        w: w.max(2.0),
                        ..rect
                    },
                    0.0,
                    tone.fill,
                );
            }
        }
        ui.surface(rect, Panel::Matrix);
        sheet.rows(ui, is_whole);
        if has_names {
            sheet.names(ui, names, heads);
        }
    }
}

impl Sheet<'_> {
    /// A band and a name for each kind of column.
    fn kinds(&self, ui: &mut Ui, row: Rect) {
        let mut first = 0;
        for (index, group) in self
            .matrix
            .columns
            .chunk_by(|a, b| kind_of(a.0) == kind_of(b.0))
            .enumerate()
        {
            let ((x, _), (last, w)) = (self.xs[first], self.xs[first + group.len() - 1]);
            let band = Rect {
                x,
                w: last + w - x,
                ..self.rect
            };
            ui.fill(
                band,
                0.0,
                ui.theme
                    .card
                    .mix(ui.theme.peer, if index % 2 == 0 { 1.0 } else { 0.3 }),
            );
            let name = match kind_of(group[0].0) {
                Some(kind) => say!("lab-matrix-kind", kind),
                None => say!("lab-matrix-cells").to_owned(),
            };
            let style = ui.caption().sized(11.0).centred();
            if ui.width(&name, style) + 2.0 <= band.w {
                ui.label(
                    Rect {
                        x,
                        w: band.w,
                        ..row
                    },
                    &name,
                    style,
                );
            }
            first += group.len();
        }
    }

    fn rows(&self, ui: &mut Ui, has_links: bool) {
        let (theme, pointed) = (ui.theme, ui.pointed().and_then(|it| it.cell));
        let shown = || {
            self.matrix
                .rows
                .iter()
                .zip(&self.ys)
                .filter(|it| it.1.1 > 0.0)
        };
        let stride = shown().map(|it| it.0.columns.len()).sum::<usize>() / MOST_NODES + 1;
        let middle = |(start, thickness): (f32, f32)| start + thickness / 2.0;
        let link = theme.card.mix(theme.accent, 0.45);
        for (row, &(y, h)) in shown().step_by(stride) {
            let band = Rect { y, h, ..self.rect };
            if row.presence != Presence::Given && pointed == Some(row.guess.cell) {
                ui.fill(band, 0.0, theme.selected);
            } else if row.is_chosen && row.presence == Presence::Covered {
                ui.fill(band, 0.0, theme.good.fill);
            }
            ui.spot(
                band,
                Spot {
                    panel: Panel::Matrix,
                    cell: Some(row.guess.cell),
                    step: None,
                },
            );
        }
        for (row, &place) in shown().filter(|it| has_links && it.0.presence == Presence::Linked) {
            let (y, xs) = (middle(place), || {
                row.columns.iter().map(|&it| middle(self.xs[it]))
            });
            let (left, right) = (xs().fold(f32::MAX, f32::min), xs().fold(0.0, f32::max));
            ui.fill(Rect::new(left, y - 0.5, right - left, 1.0), 0.0, link);
            xs().for_each(|x| {
                ui.fill(
                    Rect::new(x - 0.5, self.rect.y, 1.0, y - self.rect.y),
                    0.0,
                    link,
                )
            });
        }
        for (&(_, presence), &(x, w)) in self.matrix.columns.iter().zip(&self.xs) {
            if has_links && presence == Presence::Linked {
                ui.fill(
                    Rect::new(x + 1.0, self.rect.y - 2.0, w - 2.0, 4.0),
                    0.0,
                    theme.text,
                );
            }
        }
        for (row, &place) in shown().step_by(stride) {
            for &column in &row.columns {
                let side = (self.xs[column].1.min(place.1) * 0.75).clamp(2.0, 9.0);
                let centre = point(middle(self.xs[column]), middle(place));
                ui.fill(
                    Rect::around(centre, side, side),
                    if side > 4.0 { side } else { 0.0 },
                    ink(row, theme),
                );
            }
        }
    }

    /// Each row's guess beside it, and over each column a row and a column, or a house and a digit.
    fn names(&self, ui: &mut Ui, side: Rect, top: Rect) {
        let faded = |ui: &Ui, is_clear| {
            ui.caption().sized(9.0).coloured(if is_clear {
                ui.theme.text
            } else {
                ui.theme.muted
            })
        };
        for (row, &(y, h)) in self
            .matrix
            .rows
            .iter()
            .zip(&self.ys)
            .filter(|it| it.1.1 >= 8.0)
        {
            let (cell, digit) = (Need::Cell(row.guess.cell).label(), row.guess.digit);
            let style =
                faded(ui, row.is_chosen || row.presence == Presence::Linked).aligned(Align::Right);
            ui.label(
                Rect {
                    y,
                    h,
                    w: side.w - 5.0,
                    ..side
                },
                &say!("code-value-guess", cell, digit),
                style,
            );
        }
        for (&(need, presence), &(x, w)) in self
            .matrix
            .columns
            .iter()
            .zip(&self.xs)
            .filter(|it| it.1.1 >= 6.5)
        {
            let numbers = match need {
                Need::Digit(house, digit) => [house.number(), digit.get().into()],
                _ => need
                    .cell()
                    .map_or([0; 2], |cell| [cell.row() + 1, cell.column() + 1]),
            };
            for (line, number) in (Rect { x, w, ..top }).grid(1, 2, 0.0).zip(numbers) {
                ui.stamp(
                    number.to_string(),
                    line.centre() - point(0.0, 1.0),
                    faded(ui, presence == Presence::Linked),
                    1.0,
                );
            }
        }
    }
}
