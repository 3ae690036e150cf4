//! The dialog over a wait for a puzzle.

use super::Screen;
use crate::input::Action;
use crate::session::{Session, Wait};
use crate::ui::{Button, Ui};

pub struct Waiting;

impl Screen for Waiting {
    fn view(&self, session: &Session, ui: &mut Ui) {
        let Some(Wait {
            title,
            progress,
            lasted,
        }) = session.wait()
        else {
            return;
        };
        ui.dialog(title, 360.0, |ui, column| {
            ui.progress(column.cut_top(8.0, 18.0), progress, lasted);
            ui.button_grid(
                column,
                1,
                &[Button::new(say!("waiting-cancel"), Action::Cancel)],
            );
        });
    }

    fn narration(&self, session: &Session) -> String {
        session
            .wait()
            .map(|wait| wait.title.to_owned())
            .unwrap_or_default()
    }

    fn is_dialog(&self) -> bool {
        true
    }
}
