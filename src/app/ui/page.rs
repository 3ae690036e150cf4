//! The frames that screens share: board and panel, a plain page, a dialog, and their cards.

use super::{Button, CONTROL, Colour, Face, Icon, Rect, Style, Ui};
use crate::input::Action;

const PANEL_WIDTH: f32 = 376.0;
const COMPACT_PANEL_WIDTH: f32 = 324.0;
/// Added to a small window's margins above and left of the board, for its row and column numbers.
const NUMBERS: f32 = 6.0;

/// Where the parts of a screen with a board go.
#[derive(Clone, Copy, Debug)]
pub struct Stage {
    pub header: Rect,
    pub board: Rect,
    pub panel: Rect,
}

/// A number with a caption over it.
#[derive(Clone, Debug)]
pub struct Figure {
    pub caption: &'static str,
    pub value: String,
    pub colour: Option<Colour>,
}

impl Figure {
    pub fn new(caption: &'static str, value: impl ToString) -> Self {
        Self {
            caption,
            value: value.to_string(),
            colour: None,
        }
    }

    pub fn coloured(self, colour: Option<Colour>) -> Self {
        Self { colour, ..self }
    }
}

impl Ui<'_> {
    /// The window less its margins.
    pub fn frame(&self) -> Rect {
        let mut frame = self.viewport.bounds;
        if self.viewport.compact {
            return frame.inset(8.0);
        }
        frame.cut_top(0.0, 20.0);
        frame.cut_bottom(0.0, 32.0);
        frame.pad(32.0, 0.0)
    }

    /// The space between cards in this window.
    pub fn spacing(&self) -> f32 {
        if self.viewport.compact { 6.0 } else { 12.0 }
    }

    /// Gives the board all the room that a panel leaves: beside it, or `panel_height` under it.
    pub fn stage(&self, mut area: Rect, panel_height: f32) -> Stage {
        let gap = self.spacing();
        if self.viewport.upright {
            let side =
                (area.w - 2.0 * NUMBERS).min(area.h - CONTROL - panel_height - 2.0 * gap - NUMBERS);
            area = area.narrowed(side.max(414.0));
            let header = area.cut_top(CONTROL, gap + NUMBERS);
            let board = area.cut_top(side, gap).narrowed(side);
            Stage {
                header,
                board,
                panel: area,
            }
        } else if self.viewport.compact {
            let side = area.h.min(area.w - COMPACT_PANEL_WIDTH - 2.0 * gap);
            area = area.centred(area.w.min(side + 480.0), side.max(area.h.min(600.0)));
            let mut board = area.cut_left(side, 2.0 * gap).centred(side, side);
            board.cut_top(0.0, NUMBERS);
            board.cut_left(0.0, NUMBERS);
            Stage {
                header: area.cut_top(CONTROL, gap),
                board,
                panel: area,
            }
        } else {
            let header_room = CONTROL + 20.0;
            let side = (area.h - header_room).min(area.w - PANEL_WIDTH - 32.0);
            area = area.centred(
                area.w.min(side + 520.0),
                area.h.min(side.max(600.0) + header_room),
            );
            let header = area.cut_top(CONTROL, 20.0);
            let board = Rect {
                h: side,
                ..area.cut_left(side, 32.0)
            };
            Stage {
                header,
                board,
                panel: area,
            }
        }
    }

    /// The way back, cut off the left of a header.
    pub fn back_button(&mut self, header: &mut Rect, label: &'static str) {
        let button = if self.viewport.compact {
            Button::icon(Icon::Left, label, Action::Back)
        } else {
            Button::new(label, Action::Back).with_key()
        };
        self.buttons_left(header, &[button]);
    }

    /// The way back, a title, and buttons on the right.
    pub fn header(&mut self, mut header: Rect, title: &str, buttons: &[Button]) {
        self.back_button(&mut header, say!("control-back"));
        if !buttons.is_empty() {
            self.buttons_right(&mut header, buttons);
        }
        header.cut_left(0.0, self.gap());
        self.label(header, title, self.title());
    }

    /// A screen without a board. Returns the room under its header.
    pub fn page(&mut self, title: &str, buttons: &[Button]) -> Rect {
        let mut area = self.frame().narrowed(1056.0);
        let gap = if self.viewport.compact { 10.0 } else { 20.0 };
        self.header(area.cut_top(CONTROL, gap), title, buttons);
        area
    }

    /// A card over the screen beneath, as tall as its content and scrolling if it must.
    pub fn dialog(&mut self, title: &str, width: f32, content: impl Fn(&mut Self, &mut Rect)) {
        let bounds = self.viewport.bounds;
        self.fill(bounds, 0.0, self.theme.scrim);
        let padding = if self.viewport.compact { 14.0 } else { 24.0 };
        let room = bounds.inset(8.0).narrowed(width);
        let width = room.w - 2.0 * padding;
        let body = self.measure(width, &content) + self.announcement_room(width);
        let wanted = body + CONTROL + 12.0 + 2.0 * padding;
        let mut card = room.centred(room.w, wanted.min(room.h));
        // A tall one keeps its top still, and so its controls, as its content changes.
        if self.viewport.compact && card.h > 0.6 * room.h {
            card.y = room.y;
        }
        self.fill(card, 16.0, self.theme.card);
        self.scene.dialog = Some(card);

        let mut inner = card.inset(padding);
        let mut header = inner.cut_top(CONTROL, 12.0);
        self.scrolling(inner, &content);
        self.buttons_right(
            &mut header,
            &[Button::icon(
                Icon::Close,
                say!("control-close"),
                Action::Back,
            )],
        );
        self.label(header, title, self.title());
    }

    /// The space inside a card's edge.
    pub fn padding(&self) -> f32 {
        if self.viewport.compact { 10.0 } else { 16.0 }
    }

    /// A card as tall as its content, cut off the top of `column`.
    pub fn section(
        &mut self,
        column: &mut Rect,
        gap: f32,
        content: impl FnOnce(&mut Self, &mut Rect),
    ) {
        let padding = self.padding();
        let behind = self.scene.shapes.len();
        let mut inner = Rect::column(
            column.x + padding,
            column.y + padding,
            column.w - 2.0 * padding,
        );
        content(self, &mut inner);
        self.card(column.cut_top(inner.y + padding - column.y, gap));
        self.scene.shapes[behind..].rotate_right(1);
    }

    /// A card for each item, in as many columns of `least_width` as fit. Each goes in the shortest.
    pub fn sections<T>(
        &mut self,
        area: &mut Rect,
        least_width: f32,
        items: impl IntoIterator<Item = T>,
        content: impl Fn(&mut Self, &mut Rect, T),
    ) {
        let gap = self.spacing();
        let across = ((area.w / least_width) as usize).max(1);
        let mut columns: Vec<Rect> = area.columns(across, gap).collect();
        for item in items {
            if let Some(shortest) = columns.iter_mut().min_by(|a, b| a.y.total_cmp(&b.y)) {
                self.section(shortest, gap, |ui, column| content(ui, column, item));
            }
        }
        area.y = columns
            .iter()
            .map(|column| column.y - gap)
            .fold(area.y, f32::max);
    }

    /// A card that fills `rect`, whose content scrolls if it must.
    pub fn scrolling_card(&mut self, rect: Rect, content: impl FnOnce(&mut Self, &mut Rect)) {
        self.card(rect);
        self.scrolling(self.card_room(rect), content);
    }

    /// What a card that fills `rect` leaves for its content.
    pub fn card_room(&self, rect: Rect) -> Rect {
        rect.pad(self.padding(), self.padding() - 4.0)
    }

    /// A small heading over a group, with room above it.
    pub fn subheading(&mut self, column: &mut Rect, text: &str) {
        column.cut_top(0.0, 14.0);
        let style = Style::new(Face::Semibold, 13.0, self.theme.muted);
        self.paragraph(column, text, style, 6.0);
    }

    /// Figures side by side, each as wide as it needs and sharing what is left.
    pub fn figures(&mut self, mut rect: Rect, figures: &[Figure]) {
        let full_size = if rect.h < 44.0 { 16.0 } else { 23.0 };
        let caption = self
            .caption()
            .sized(if rect.h < 44.0 { 11.0 } else { 12.0 });
        // The least width keeps columns still as a count passes 9 and 99.
        let width = |ui: &Self, figure: &Figure, value: Style| {
            let text = ui
                .width(figure.caption, caption)
                .max(ui.width(&figure.value, value));
            text.max(value.size * 2.0) + 8.0
        };
        let total = |value: Style| -> f32 {
            figures
                .iter()
                .map(|figure| width(self, figure, value))
                .sum()
        };
        let mut value = Style::new(Face::Semibold, full_size, self.theme.text);
        while total(value) > rect.w && value.size > 11.0 {
            value.size -= 1.0;
        }
        let needed = total(value);
        let spare = (rect.w - needed) / figures.len() as f32;
        for figure in figures {
            let column = rect.cut_left(width(self, figure, value) + spare, 0.0);
            let mut column = column.centred(column.w, full_size * 1.2 + 16.0);
            column.cut_right(0.0, 4.0);
            self.label(column.cut_top(16.0, 0.0), figure.caption, caption);
            self.label(
                column,
                &figure.value,
                value.coloured(figure.colour.unwrap_or(value.colour)),
            );
        }
    }
}
