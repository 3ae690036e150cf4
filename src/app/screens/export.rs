//! Copying or saving a puzzle or a position in any format.

use sudoku_lab::format::{Entry, Format, Sheet, write};

use super::{Reply, Screen, Update};
use crate::game::ThemeName;
use crate::input::{ExportMessage, Intent, PictureKind};
use crate::picture::{PictureError, portrait};
use crate::session::{Effect, Notice, Session};
use crate::ui::Theme;
use crate::ui::prelude::*;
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
            .find(|&it| Some(it) == session.prefs.settings.export_format);
        chosen.or(self.formats().next()).unwrap_or(Format::Json)
    }

    fn has_progress(&self) -> bool {
        !self.entry.marks.is_empty()
    }

    fn wants_progress(&self, session: &Session) -> bool {
        session.prefs.settings.export_progress && self.has_progress()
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

impl Update for Export {
    type Message = ExportMessage;

    fn update(&mut self, message: ExportMessage, session: &mut Session) -> Reply {
        match message {
            ExportMessage::Format(format) => session.prefs.settings.export_format = Some(format),
            ExportMessage::ToggleProgress => session.prefs.settings.export_progress ^= true,
            ExportMessage::Picture(kind) => {
                let mut entry = self.entry.clone();
                if !self.wants_progress(session) {
                    entry.marks = Sheet::default();
                }
                let picture = portrait(&entry, kind, Theme::named(ThemeName::Light), None);
                save_picture(session, format!("sudoku.{}", kind.extension()), picture);
                return Reply::Close;
            }
        }
        Reply::Done
    }
}

impl Screen for Export {
    fn view<'a>(&'a self, session: &'a Session, _form: Form) -> Frame<'a> {
        let chosen = self.format(session);
        let formats = chips(
            self.formats()
                .map(|it| Choice::new(title(it), ExportMessage::Format(it), it == chosen)),
        );
        let (remark, is_wanted) = (self.remark(session), self.wants_progress(session));
        let progress = match self.has_progress() {
            true => switch(
                say!("export-with-my-progress"),
                remark,
                ExportMessage::ToggleProgress,
                is_wanted,
            ),
            false => caption(remark).view(),
        };
        let picture = |name, kind| {
            Button::new(name, ExportMessage::Picture(kind))
                .icon(Icon::Image)
                .small()
        };
        let pictures = vec![
            picture(say!("lab-save-svg"), PictureKind::Svg),
            picture(say!("lab-save-png"), PictureKind::Png),
        ];
        let parts = column![
            column![labelled(say!("export-format"), formats), progress],
            labelled(say!("export-as-a-picture"), flow(pictures)),
        ];
        let copy = Button::new(say!("export-copy"), Intent::Copy).icon(Icon::Copy);
        let save = Button::new(say!("export-save-as"), Intent::Confirm)
            .icon(Icon::Download)
            .main();
        Frame::sheet(say!("export-copy-or-save"), 560.0)
            .scrolling(parts.gap(Space::Large))
            .foot(even(vec![copy, save]))
    }

    fn respond(&mut self, intent: Intent, session: &mut Session) -> Reply {
        match intent {
            Intent::Copy => session.copy_as(self.text(session), &self.entry(session)),
            Intent::Confirm => {
                let name = format!("sudoku.{}", self.format(session).extension());
                let bytes = self.text(session).into_bytes();
                session.request(Effect::SaveFile { name, bytes });
            }
            _ => return Reply::NotMine,
        }
        Reply::Close
    }

    fn narration(&self, session: &Session) -> Option<String> {
        Some(say!(
            "export-copy-or-save-as",
            format = title(self.format(session)),
            remark = self.remark(session)
        ))
    }

    fn is_sheet(&self) -> bool {
        true
    }
}
