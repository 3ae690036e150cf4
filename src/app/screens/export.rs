//! Copying or saving a puzzle or a position in any format.

use sudoku_lab::Grid;
use sudoku_lab::format::{self, Entry, Format};

use super::{Reply, Screen};
use crate::input::{Action, Page};
use crate::session::{Effect, Session};
use crate::ui::{Button, Ui};

pub struct Export {
    entry: Entry,
}

fn chosen(session: &Session) -> Format {
    session.settings.export_format.unwrap_or(Format::Line)
}

fn title(format: Format) -> String {
    match format {
        Format::Line => "One line".to_owned(),
        Format::Grid => "Grid".to_owned(),
        Format::PencilMarks => "Pencil marks".to_owned(),
        Format::OpenSudoku => "OpenSudoku".to_owned(),
        Format::Json => "JSON".to_owned(),
        other => format!(".{}", other.extension()),
    }
}

impl Export {
    pub fn new(entry: Entry) -> Self {
        Self { entry }
    }

    fn text(&self, session: &Session) -> String {
        let Entry {
            givens, progress, ..
        } = self.entry;
        let mut entry = self.entry.clone();
        if !session.settings.export_progress {
            (entry.progress, entry.notes) = (Grid::EMPTY, None);
        } else if !chosen(session).keeps_progress() {
            entry.givens = Grid::from_fn(|cell| givens[cell].or(progress[cell]));
            entry.progress = Grid::EMPTY;
        }
        format::write(&entry, chosen(session))
    }

    fn remark(&self, session: &Session) -> &'static str {
        match (
            session.settings.export_progress,
            chosen(session).keeps_progress(),
            chosen(session).keeps_notes(),
        ) {
            (false, ..) => "Only the givens are written.",
            (true, true, true) => "Your digits and your notes are kept.",
            (true, true, false) => "Your digits are kept. This format has no notes.",
            (true, false, true) => "Your notes are kept, and your digits become givens.",
            (true, false, false) => "Your digits become givens. This format has no notes.",
        }
    }
}

impl Screen for Export {
    fn act(&mut self, action: Action, session: &mut Session) -> Reply {
        match action {
            Action::SetFormat(format) => session.settings.export_format = Some(format),
            Action::ToggleOption => session.settings.export_progress ^= true,
            Action::Copy => {
                session.copy(
                    if session.settings.export_progress {
                        "The position"
                    } else {
                        "The puzzle"
                    },
                    self.text(session),
                );
                return Reply::Close;
            }
            Action::Confirm => {
                let name = format!("sudoku.{}", chosen(session).extension());
                session.request(Effect::SaveFile {
                    name,
                    bytes: self.text(session).into_bytes(),
                });
                return Reply::Close;
            }
            _ => return Reply::NotMine,
        }
        Reply::Done
    }

    fn view(&self, session: &Session, ui: &mut Ui) {
        let choice = |&format: &Format| {
            Button::new(title(format), Action::SetFormat(format)).active(format == chosen(session))
        };
        let formats: Vec<Button> = Format::ALL.iter().map(choice).collect();
        ui.dialog("Copy or save", 520.0, |ui, column| {
            ui.button_grid(column, if column.w < 420.0 { 2 } else { 4 }, &formats);
            column.cut_top(0.0, 8.0);
            ui.switch_row(
                column,
                "With my progress",
                self.remark(session),
                Action::ToggleOption,
                session.settings.export_progress,
            );
            column.cut_top(0.0, 12.0);
            let save = Button::new("Save as…", Action::Confirm)
                .with_key()
                .active(true);
            ui.button_grid(
                column,
                2,
                &[Button::new("Copy", Action::Copy).with_key(), save],
            );
        });
    }

    fn narration(&self, session: &Session) -> String {
        format!(
            "Copy or save as {}. {}",
            title(chosen(session)),
            self.remark(session)
        )
    }

    fn page(&self) -> Option<Page> {
        Some(Page::Export)
    }

    fn is_dialog(&self) -> bool {
        true
    }
}
