//! The editor's dialog of sizes, tools and rules.

use std::sync::Arc;

use sudoku_lab::puzzle::{Rules, Size};

use super::tool::switches;
use crate::input::{Action, Tool};
use crate::screens::{Reply, Screen};
use crate::session::Session;
use crate::ui::{Button, Ui};

pub struct Palette {
    pub rules: Arc<Rules>,
    pub tool: Tool,
}

impl Screen for Palette {
    fn act(&mut self, action: Action, _session: &mut Session) -> Reply {
        match action {
            Action::SetTool(_) | Action::ToggleRule(_) | Action::SetSize(_) => {
                Reply::CloseAnd(action)
            }
            _ => Reply::NotMine,
        }
    }

    fn view(&self, _session: &Session, ui: &mut Ui) {
        let tools = Tool::ALL
            .map(|tool| Button::new(tool.title(), Action::SetTool(tool)).active(tool == self.tool));
        let switch = |(index, (rule, name))| {
            Button::new(name, Action::ToggleRule(index)).active(self.rules.stated().contains(&rule))
        };
        let switches: Vec<Button> = switches().into_iter().enumerate().map(switch).collect();
        let size = |size: Size| {
            Button::new(size.to_string(), Action::SetSize(size)).active(size == self.rules.size())
        };
        let sizes: Vec<Button> = Size::all().map(size).collect();
        ui.dialog(say!("editor-size-and-rules"), 720.0, |ui, column| {
            let is_wide = column.w > 600.0;
            column.cut_top(-14.0, 0.0);
            ui.subheading(column, say!("editor-draw"));
            ui.button_grid(column, if is_wide { 5 } else { 3 }, &tools);
            ui.subheading(column, say!("editor-on-the-whole-board"));
            ui.button_grid(column, if is_wide { 4 } else { 2 }, &switches);
            ui.subheading(column, say!("editor-size-another-starts-empty"));
            ui.button_grid(column, if is_wide { 13 } else { 5 }, &sizes);
        });
    }

    fn narration(&self, _session: &Session) -> String {
        say!("editor-size-and-rules").to_owned()
    }

    fn is_dialog(&self) -> bool {
        true
    }
}
