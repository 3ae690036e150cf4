//! The editor's layout.

use sudoku_lab::puzzle::{CellSet, Size};

use super::Editor;
use crate::input::{Action, Page, Tool};
use crate::screens::shared;
use crate::session::{Notice, Session};
use crate::ui::board::Board;
use crate::ui::{Button, CONTROL, Icon, Rect, Theme, Ui};
use crate::wording::words;

pub fn sharing() -> [Button; 5] {
    [
        Button::new(say!("drafts-title"), Action::Drafts),
        Button::new(say!("setter-button"), Action::Setter),
        Button::new(say!("editor-open"), Action::OpenFile),
        Button::new(say!("editor-save"), Action::Open(Page::Export)),
        Button::new(say!("editor-print"), Action::Print),
    ]
}

impl Editor {
    pub(super) fn draw(&self, session: &Session, ui: &mut Ui) {
        let size = self.sketch.puzzle.size();
        let mut stage = ui.stage(ui.frame(), 296.0 + shared::extra_pad_height(ui, size));
        ui.playable_board(stage.board, &self.board(session, ui.theme));

        if !self.card.covers_keys(ui) {
            let is_compact = ui.viewport.compact;
            let figures = stage
                .panel
                .cut_top(if is_compact { 36.0 } else { 74.0 }, ui.spacing());
            if !is_compact {
                ui.card(figures);
            }
            ui.figures(figures.pad(ui.padding(), 0.0), &self.figures());
        }
        let action_row = stage.panel.cut_bottom(CONTROL, ui.spacing());
        if !self.card.covers_keys(ui) {
            self.keys(session, ui, &mut stage.panel);
        }
        ui.button_row(action_row, &self.action_buttons());
        (self.card).draw(ui, stage.panel, &self.notices(session), &[]);

        let mut buttons = vec![
            Button::new(say!("editor-rules"), Action::Tools)
                .with_key()
                .active(self.tool != Tool::Digits),
        ];
        match ui.viewport.compact {
            true => buttons.push(Button::icon(Icon::More, say!("editor-menu"), Action::Menu)),
            false => buttons.extend(sharing()),
        }
        let title = self.draft.credits().title.as_deref();
        let title = title.unwrap_or(say!("editor-type-it-in"));
        ui.header(stage.header, title, &buttons);
    }

    /// The tools and any pad, cut off the foot of `panel`.
    fn keys(&self, session: &Session, ui: &mut Ui, panel: &mut Rect) {
        let tool_row = panel.cut_bottom(CONTROL, ui.spacing());
        let keys = |last: Button| {
            [last]
                .into_iter()
                .chain(ui.zoom_button(self.sketch.puzzle.rules()))
                .collect::<Vec<_>>()
        };
        match self.tool {
            Tool::Digits => {
                let keys = keys(Button::new(say!("editor-blank"), Action::Skip));
                shared::simple_pad(ui, panel, self.sketch.puzzle.size(), &keys);
            }
            Tool::Cage => {
                let keys = keys(Button::new("0", Action::Zero));
                shared::simple_pad(ui, panel, Size::CLASSIC, &keys);
            }
            _ => {}
        }
        ui.button_row(tool_row, &self.tool_buttons(session, ui));
    }

    fn tool_buttons(&self, session: &Session, ui: &Ui) -> Vec<Button> {
        let is_drawing = !self.stroke.path.is_empty();
        let mut buttons = vec![
            Button::icon(Icon::Undo, say!("editor-undo"), Action::Undo).enabled(
                is_drawing || self.draft.moves_made() > 0 || self.earlier_draft(session).is_some(),
            ),
            Button::icon(Icon::Redo, say!("editor-redo"), Action::Redo)
                .enabled(self.draft.can_redo() || !self.undone_drafts.is_empty()),
            Button::icon(Icon::Erase, say!("editor-erase"), Action::Erase),
        ];
        if self.tool == Tool::Digits {
            return buttons
                .into_iter()
                .chain([
                    Button::icon(
                        Icon::InsertCell,
                        say!("editor-insert-a-blank-here"),
                        Action::InsertCell,
                    ),
                    Button::icon(
                        Icon::RemoveCell,
                        say!("editor-remove-this-cell"),
                        Action::RemoveCell,
                    ),
                    Button::new(say!("editor-clear"), Action::Restart),
                ])
                .collect();
        }
        buttons.extend(
            ui.zoom_button(self.sketch.puzzle.rules())
                .filter(|_| self.tool != Tool::Cage),
        );
        buttons.push(Button::new(
            Tool::Digits.title(),
            Action::SetTool(Tool::Digits),
        ));
        buttons
    }

    fn action_buttons(&self) -> [Button; 2] {
        let (open, size) = (self.verdict.is_open(), self.sketch.puzzle.size());
        let watch = Button::new(say!("editor-watch-it-solve"), Action::Watch)
            .enabled(self.verdict.is_watchable());
        let onward = match self.stroke.path.len() {
            0 => Button::new(
                if open {
                    say!("editor-play-anyway")
                } else {
                    say!("editor-play")
                },
                Action::Confirm,
            )
            .active(!open)
            .enabled(self.verdict.is_playable()),
            cells => Button::new(say!("editor-finish-it"), Action::Confirm)
                .active(true)
                .enabled(cells >= self.tool.least_cells(size)),
        };
        [watch, onward].map(Button::with_key)
    }

    fn notices(&self, session: &Session) -> Vec<Notice> {
        let mut notices = vec![self.verdict.message()];
        if let Some(caveat) = self.entry().caveat().filter(|_| self.verdict.is_open()) {
            notices[0].text = format!("{} {}", words(&caveat), notices[0].text);
        }
        let rules = self.sketch.puzzle.rules();
        let loose = (rules.size().cells() - rules.regions().iter().copied().collect()).len();
        if loose > 0 {
            let text = say!("editor-cells-no-region-only", loose);
            notices.push(Notice::info(say!("editor-regions"), text));
        }
        notices.extend(self.remarks(session));
        if self.tool != Tool::Digits {
            let first = if super::is_blank(&self.sketch.puzzle) {
                0..1
            } else {
                1..1
            };
            notices.splice(first, [Notice::info(self.tool.title(), self.tool.how())]);
        }
        notices
    }

    fn board(&self, session: &Session, theme: &Theme) -> Board<'static> {
        // A line is shown as it is drawn, as if it ended here.
        let (mut shown, path) = (self.sketch.clone(), &self.stroke.path);
        if self.tool.is_line()
            && path.len() > 1
            && let Ok(rules) = self.tool.apply(shown.puzzle.rules(), path)
        {
            shown.set_rules(rules);
        }
        let mut board = Board::new(&shown.puzzle, theme);
        board.numbered = true;
        self.verdict.mark(&mut board, theme);
        self.mark_findings(&mut board, session, theme);
        board.tint(path.iter().copied().collect(), theme.same_digit);
        let fill = board[shown.cursor].fill;
        board.select(CellSet::only(shown.cursor), shown.cursor, theme);
        if fill == theme.bad.fill {
            board[shown.cursor].fill = fill;
        }
        board
    }
}
