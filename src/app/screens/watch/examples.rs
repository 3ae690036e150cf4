//! The small examples, to choose from.

use crate::input::Action;
use crate::lab::examples_list;
use crate::screens::{Reply, Route, Screen};
use crate::session::Session;
use crate::ui::Ui;

pub struct Examples;

impl Screen for Examples {
    fn act(&mut self, action: Action, session: &mut Session) -> Reply {
        match action {
            Action::Example(index) => Route::example(index, session),
            _ => Reply::NotMine,
        }
    }

    fn view(&self, _session: &Session, ui: &mut Ui) {
        ui.dialog(say!("lab-examples"), 560.0, examples_list);
    }

    fn narration(&self, _session: &Session) -> String {
        say!("lab-examples").to_owned()
    }

    fn is_dialog(&self) -> bool {
        true
    }
}
