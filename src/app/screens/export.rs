//! Copying or saving a puzzle or a position in any format.

use sudoku_lab::format::{Entry, Format, Sheet, write};

use super::{Reply, Screen};
use crate::game::ThemeName;
use crate::input::{Action, Page, PictureKind};
use crate::picture::{PictureError, portrait};
use crate::session::{Effect, Notice, Session};
use crate::ui::{Button, Theme, Ui};
use crate::wording::words;

pub struct Export {
    entry: Entry,
}

fn title(format: Format) -> String {
    match format {
        Format::Line => say!("export-one-line").to_owned(),
        Format::Grid => say!("export-grid").to_owned(),
        Format::PencilMarks => say!("export-pencil-marks").to_owned(),
        Format::OpenSudoku => "OpenSudoku".to_owned(),
        Format::Json => "JSON".to_owned(),
        Format::FPuzzles => say!("export-f-puzzles").to_owned(),
        Format::SudokuPad => say!("export-sudokupad-link").to_owned(),
        other => format!(".{}", other.extension()),
    }
}

pub fn save_picture(session: &mut Session, name: String, picture: Result<Vec<u8>, PictureError>) {
    match picture {
        Ok(bytes) => session.request(Effect::SaveFile { name, bytes }),
        Err(error) => session.tell(Notice::trouble(say!("lab-no-picture"), error.to_string())),
    }
}

impl Export {
    pub fn new(entry: Entry) -> Self {
        Self { entry }
    }

    /// The formats that can hold its size and rules.
    fn formats(&self) -> impl Iterator<Item = Format> {
        Format::ALL
            .iter()
            .copied()
            .filter(|format| format.refusal(&self.entry).is_none())
    }

    /// The one last chosen, if it will do.
    fn format(&self, session: &Session) -> Format {
        let chosen = self
            .formats()
            .find(|&it| Some(it) == session.settings.export_format);
        chosen.or(self.formats().next()).unwrap_or(Format::Json)
    }

    fn has_progress(&self) -> bool {
        !self.entry.marks.is_empty()
    }

    fn wants_progress(&self, session: &Session) -> bool {
        session.settings.export_progress && self.has_progress()
    }

    /// Whether progress is asked of a format that has only givens.
    fn flattens(&self, session: &Session) -> bool {
        self.wants_progress(session) && !self.format(session).keeps_progress()
    }

    /// What is to be written.
    fn entry(&self, session: &Session) -> Entry {
        let mut entry = self.entry.clone();
        if self.flattens(session) {
            let digits = *entry.position().digits();
            entry.puzzle = entry.puzzle.with_givens(|cell| digits[cell]);
        }
        if self.flattens(session) || !self.wants_progress(session) {
            entry.marks = Sheet::default();
        }
        entry
    }

    fn text(&self, session: &Session) -> String {
        write(&self.entry(session), self.format(session)).unwrap_or_default()
    }

    fn remark(&self, session: &Session) -> String {
        match self.format(session).loss(&self.entry(session)) {
            _ if self.flattens(session) => say!("export-flattens").to_owned(),
            Some(loss) => words(&loss),
            None if self.wants_progress(session) => say!("export-board-comes-back-just").to_owned(),
            None => say!("export-only-puzzle-written").to_owned(),
        }
    }
}

impl Screen for Export {
    fn act(&mut self, action: Action, session: &mut Session) -> Reply {
        match action {
            Action::SetFormat(format) => session.settings.export_format = Some(format),
            Action::ToggleOption => session.settings.export_progress ^= true,
            Action::Copy => {
                session.copy_as(self.text(session), &self.entry(session));
                return Reply::Close;
            }
            Action::SavePicture(kind) => {
                let mut entry = self.entry.clone();
                if !self.wants_progress(session) {
                    entry.marks = Sheet::default();
                }
                save_picture(
                    session,
                    format!("sudoku.{}", kind.extension()),
                    portrait(&entry, kind, Theme::named(ThemeName::Light), None),
                );
                return Reply::Close;
            }
            Action::Confirm => {
                let name = format!("sudoku.{}", self.format(session).extension());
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
        let choice = |format: Format| {
            Button::new(title(format), Action::SetFormat(format))
                .active(format == self.format(session))
        };
        let formats: Vec<Button> = self.formats().map(choice).collect();
        ui.dialog(say!("export-copy-or-save"), 600.0, |ui, column| {
            ui.button_grid(column, if column.w < 420.0 { 2 } else { 4 }, &formats);
            column.cut_top(0.0, 8.0);
            if self.has_progress() {
                ui.switch_row(
                    column,
                    say!("export-with-my-progress"),
                    &self.remark(session),
                    Action::ToggleOption,
                    session.settings.export_progress,
                );
            } else {
                ui.paragraph(column, &self.remark(session), ui.body(), 0.0);
            }
            column.cut_top(0.0, 12.0);
            let save = Button::new(say!("export-save-as"), Action::Confirm)
                .with_key()
                .active(true);
            ui.button_grid(
                column,
                2,
                &[
                    Button::new(say!("export-copy"), Action::Copy).with_key(),
                    save,
                ],
            );
            ui.subheading(column, say!("export-as-a-picture"));
            let pictures = [
                (say!("lab-save-svg"), PictureKind::Svg),
                (say!("lab-save-png"), PictureKind::Png),
            ];
            ui.button_grid(
                column,
                2,
                &pictures.map(|(label, kind)| Button::new(label, Action::SavePicture(kind))),
            );
        });
    }

    fn narration(&self, session: &Session) -> String {
        say!(
            "export-copy-or-save-as",
            format = title(self.format(session)),
            remark = self.remark(session)
        )
    }

    fn page(&self) -> Option<Page> {
        Some(Page::Export)
    }

    fn is_dialog(&self) -> bool {
        true
    }
}
