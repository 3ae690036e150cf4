use super::Screen;
use crate::input::{Action, Page};
use crate::session::Session;
use crate::ui::{Button, Ui};

pub struct BackupDialog;

impl Screen for BackupDialog {
    fn view(&self, _session: &Session, ui: &mut Ui) {
        ui.dialog(say!("backup-title"), 460.0, |ui, column| {
            ui.paragraph(column, say!("backup-what"), ui.body(), 12.0);
            ui.button_grid(
                column,
                1,
                &[Button::new(say!("backup-save"), Action::BackUp).active(true)],
            );
            column.cut_top(0.0, 20.0);
            ui.paragraph(column, say!("backup-how-it-merges"), ui.body(), 12.0);
            ui.button_grid(
                column,
                1,
                &[Button::new(say!("backup-restore"), Action::OpenFile)],
            );
        });
    }

    fn narration(&self, _session: &Session) -> String {
        format!("{}. {}", say!("backup-title"), say!("backup-what"))
    }

    fn page(&self) -> Option<Page> {
        Some(Page::Backup)
    }

    fn is_dialog(&self) -> bool {
        true
    }

    fn first_focus(&self) -> Option<Action> {
        Some(Action::BackUp)
    }
}
