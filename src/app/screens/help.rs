//! The rules, and every key in the table of bindings.

use sudoku_lab::text::Value;

use super::Screen;
use crate::input::Page;
use crate::input::bindings::{SECTIONS, Section};
use crate::session::Session;
use crate::ui::{Face, Rect, Style, Ui};
use crate::wording::fixed;

fn basics() -> [&'static str; 2] {
    [say!("help-basics"), say!("help-keyboard")]
}

pub struct Help;

fn keys(ui: &mut Ui, column: &mut Rect, section: &Section) {
    ui.paragraph(column, fixed(&section.title), ui.strong(), 6.0);
    let cap = Style::new(Face::Semibold, 11.0, ui.theme.text).centred();
    for binding in section.bindings {
        let mut row = column.cut_top(22.0, 3.0);
        for key in binding.keys().iter().rev() {
            let rect = row.cut_right((ui.width(key, cap) + 12.0).max(22.0), 4.0);
            ui.fill(rect, 5.0, ui.theme.button);
            ui.label(rect, key, cap);
        }
        ui.label(row, fixed(&binding.help), ui.body().sized(13.0));
    }
}

impl Screen for Help {
    fn view(&self, _session: &Session, ui: &mut Ui) {
        let area = ui.page(say!("help-help-and-keys"), &[]);
        ui.scrolling(area, |ui, column| {
            ui.paragraph(column, basics()[0], ui.body().coloured(ui.theme.text), 6.0);
            ui.paragraph(column, basics()[1], ui.body(), ui.spacing());
            ui.sections(column, 320.0, SECTIONS, keys);
        });
    }

    fn narration(&self, _session: &Session) -> String {
        let bindings = SECTIONS.iter().flat_map(|section| section.bindings);
        let keys: Vec<String> = bindings
            .map(|b| {
                say!(
                    "help-binding",
                    keys = Value::any(b.keys()),
                    action = b.help.clone()
                )
            })
            .collect();
        format!(
            "{} {} {}",
            say!("help-spoken"),
            basics().join(" "),
            keys.join(" ")
        )
    }

    fn page(&self) -> Option<Page> {
        Some(Page::Help)
    }
}
