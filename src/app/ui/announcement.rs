//! A passing message. It takes its room from the screen's scroll area, so it covers no control.

use super::{CONTROL, Rect, Style, Ui};

const PADDING: f32 = 10.0;
const GAP: f32 = 8.0;

impl Ui<'_> {
    /// Shows a message on the screen that is laid out next.
    pub fn announce(&mut self, title: &str, text: &str) {
        self.announcement = Some((title.to_owned(), text.to_owned()));
    }

    /// The height that the message, if there is one, will take from an area of this width.
    pub(super) fn announcement_room(&mut self, width: f32) -> f32 {
        let style = self.body();
        (self.announcement.clone())
            .map_or(0.0, |words| self.words_height(&words, width, style) + GAP)
    }

    /// Cuts the message off the foot of `area`, or takes all of one that is too small to share.
    pub fn place_announcement(&mut self, area: &mut Rect) {
        let Some(words) = self.announcement.take() else {
            return;
        };
        let mut style = self.body();
        let wanted = self.words_height(&words, area.w, style);
        let rect = area.cut_bottom(
            if wanted + GAP + CONTROL > area.h {
                area.h
            } else {
                wanted
            },
            GAP,
        );
        // The padding goes first, and then the type shrinks.
        while self.words_height(&words, rect.w, style) - 2.0 * PADDING > rect.h && style.size > 10.0
        {
            style.size -= 1.0;
        }
        self.fill(rect.pad(0.0, -2.0), 10.0, self.theme.text);
        let height = self.words_height(&words, rect.w, style);
        self.words(
            &words,
            &mut rect.centred(rect.w, height).inset(PADDING),
            style,
        );
    }

    fn words_height(&mut self, words: &(String, String), width: f32, style: Style) -> f32 {
        self.measure(width - 2.0 * PADDING, |ui, column| {
            ui.words(words, column, style)
        }) + 2.0 * PADDING
    }

    fn words(&mut self, (title, text): &(String, String), column: &mut Rect, style: Style) {
        let ink = self.theme.window;
        self.paragraph(
            column,
            title,
            self.strong().sized(style.size).coloured(ink),
            0.0,
        );
        self.paragraph(column, text, style.coloured(ink), 0.0);
    }
}
