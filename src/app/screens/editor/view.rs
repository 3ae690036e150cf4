//! The editor's layout.

use sudoku_lab::CellSet;

use super::{Editor, Slot};
use crate::input::{Action, Page};
use crate::screens::shared;
use crate::session::{Notice, Session};
use crate::ui::board::Board;
use crate::ui::{Button, CONTROL, Icon, Rect, Theme, Ui};

pub fn no_room() -> Notice {
    let text = "The last cell's digit would fall off the board. Erase it first.";
    Notice::info("No room for a blank", text)
}

impl Editor {
    pub(super) fn draw(&self, session: &Session, ui: &mut Ui) {
        let mut stage = ui.stage(ui.frame(), 262.0);
        let spacing = ui.spacing();
        ui.playable_board(stage.board, &self.board(ui.theme));

        let open = self.verdict.is_open();
        let play = if open { "Play anyway" } else { "Play" };
        let actions = [
            Button::new("Watch it solve", Action::Watch)
                .with_key()
                .enabled(self.verdict.is_watchable()),
            Button::new(play, Action::Confirm)
                .with_key()
                .active(!open)
                .enabled(self.verdict.is_playable()),
        ];
        let tools = [
            Button::icon(Icon::Undo, "Undo", Action::Undo).enabled(!self.moves.behind().is_empty()),
            Button::icon(Icon::Redo, "Redo", Action::Redo).enabled(!self.moves.ahead().is_empty()),
            Button::icon(Icon::Erase, "Erase", Action::Erase),
            Button::icon(Icon::InsertCell, "Insert a blank here", Action::InsertCell),
            Button::icon(Icon::RemoveCell, "Remove this cell", Action::RemoveCell),
            Button::new("Clear", Action::Restart),
        ];
        let action_row = stage.panel.cut_bottom(CONTROL, spacing);
        let tool_row = stage.panel.cut_bottom(CONTROL, spacing);
        let pad = stage
            .panel
            .cut_bottom(if ui.viewport.compact { 88.0 } else { 128.0 }, spacing);
        shared::simple_pad(ui, pad, &Button::new("Blank", Action::Skip));
        ui.button_row(tool_row, &tools);
        ui.button_row(action_row, &actions);
        ui.scrolling_card(stage.panel, |ui, column| {
            shared::notice(ui, column, &self.verdict.message(&self.draft.grid));
            self.other_grid(session, ui, column);
        });
        let sharing = [
            Button::new("Save…", Action::Open(Page::Export)),
            Button::new("Print…", Action::Print),
        ];
        let title = match self.draft.slot {
            Slot::Typed => "Type it in",
            Slot::Pasted => "Check it",
        };
        ui.header(stage.header, title, &sharing);
    }

    /// The way to the grid that is not open, if there is anything in it.
    fn other_grid(&self, session: &Session, ui: &mut Ui, column: &mut Rect) {
        let other = self.draft.slot.other();
        if !other.grid(&session.settings).filled().is_empty() {
            let label = match other {
                Slot::Typed => "Back to what I typed",
                Slot::Pasted => "Open the grid last pasted",
            };
            column.cut_top(0.0, 10.0);
            ui.button_flow(column, &[Button::new(label, Action::ToggleOption)]);
        }
    }

    fn board(&self, theme: &Theme) -> Board<'static> {
        let mut board = Board::new(&self.draft.grid, theme);
        (board.selection, board.numbered) = (CellSet::only(self.draft.cursor), true);
        board.tint(board.selection, theme.selected);
        self.verdict.mark(&mut board, &self.draft.grid, theme);
        board
    }
}
