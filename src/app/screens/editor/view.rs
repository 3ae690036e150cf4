//! The editor's layout.

use sudoku_lab::puzzle::{CellSet, Size, Takes};

use super::{Editor, sample};
use crate::input::{Command, EditorKey, EditorMessage, Intent, Page, Place, Scope, Tool};
use crate::screens::{Plain, menu_group, shared};
use crate::session::{Notice, Session};
use crate::ui::Theme;
use crate::ui::board::{Board, zoom_button};
use crate::ui::prelude::*;
use crate::wording::words;

pub fn more() -> Plain {
    Plain::menu(Scope::Editor, |_, _| {
        let key = EditorMessage::Key;
        let this = vec![
            Item::entry(Icon::Tools, say!("setter-title"), EditorMessage::Setter),
            Item::entry(
                Icon::Backtrack,
                say!("editor-watch-it-solve"),
                EditorMessage::Watch,
            ),
            Item::entry(
                Icon::InsertCell,
                say!("editor-insert-a-blank-here"),
                key(EditorKey::InsertCell),
            ),
            Item::entry(
                Icon::RemoveCell,
                say!("editor-remove-this-cell"),
                key(EditorKey::RemoveCell),
            ),
        ];
        let sharing = vec![
            Item::entry(Icon::Download, say!("editor-save"), Intent::Export),
            Item::entry(Icon::Print, say!("editor-print"), Intent::Print),
            Item::entry(Icon::Link, say!("menu-copy-link"), Intent::CopyLink),
        ];
        let another = vec![
            Item::entry(Icon::Plus, say!("drafts-new"), EditorMessage::NewDraft),
            Item::entry(Icon::Make, say!("drafts-title"), Page::Place(Place::Make)),
            Item::entry(Icon::Folder, say!("editor-open"), Command::OpenFile),
            Item::entry(Icon::Paste, say!("new-game-paste"), Command::Paste),
        ];
        let groups = column![
            menu_group(say!("print-this-puzzle"), this),
            menu_group(say!("menu-share"), sharing),
            menu_group(say!("editor-another-puzzle"), another),
        ];
        Frame::sheet(say!("play-more"), 640.0).scrolling(groups.gap(Space::Medium))
    })
}

impl Editor {
    pub(super) fn frame<'a>(&'a self, session: &'a Session, form: Form) -> Frame<'a> {
        let title = self
            .draft
            .credits()
            .title
            .as_deref()
            .unwrap_or(say!("editor-type-it-in"));
        let can_undo = self.is_drawing()
            || self.draft.moves_made() > 0
            || self.earlier_draft(session).is_some();
        let can_redo = self.draft.can_redo() || !self.undone_drafts.is_empty();
        let type_size = if form == Form::Wide {
            Type::Heading
        } else {
            Type::Body
        };
        Frame::stage(title, shared::board(|theme| self.board(session, theme)))
            .tools(zoom_button(self.sketch.puzzle.rules(), form))
            .tools(
                Button::glyph(Icon::Undo, say!("editor-undo"), EditorMessage::Undo)
                    .enabled(can_undo),
            )
            .tools(
                Button::glyph(Icon::Redo, say!("editor-redo"), EditorMessage::Redo)
                    .enabled(can_redo),
            )
            .status(figures(self.figures(), type_size).pad(Space::Small, Space::Hair))
            .body(column![self.keys(form), self.tools()])
            .remarks(self.notices(session))
            .foot(self.actions(form))
    }

    /// The digits or, for a tool that takes none, how it is used.
    fn keys<'a>(&self, form: Form) -> View<'a> {
        match self.tool {
            _ if self.tool == Tool::Digits || self.tool.takes() == Takes::Digits => {
                plain_keypad(self.sketch.puzzle.size(), None, form)
            }
            _ if self.shows_figures() => {
                let zero = label("0").size(Type::Heading).hue(Hue::Blue).centred();
                let zero = zero.fill(Paint::Card, RADIUS).border(Paint::Line, 1.0);
                let press = Press::new(EditorMessage::Key(EditorKey::Zero));
                plain_keypad(Size::CLASSIC, Some(zero.press(press)), form)
            }
            tool => {
                let words =
                    column![label(tool.title()).bold(), caption(tool.how())].gap(Space::None);
                let face = row![sample(tool).wide(BUTTON), words.grow()].gap(Space::Medium);
                face.pad(Space::Small, Space::Tight)
                    .fill(Paint::Wash(Hue::Teal), RADIUS)
            }
        }
    }

    /// A dot or a line seldom has a number, so its keys would only be in the way.
    fn shows_figures(&self) -> bool {
        self.tool == Tool::CAGE || self.tool.takes() == Takes::Number
    }

    fn tools<'a>(&self) -> View<'a> {
        let first = match self.tool {
            Tool::Digits => Button::tool(
                Icon::Blank,
                say!("editor-blank"),
                EditorMessage::Key(EditorKey::Skip),
            ),
            _ => Button::tool(
                Icon::Grid,
                Tool::Digits.title(),
                EditorMessage::Tool(Tool::Digits),
            ),
        };
        let tools = vec![
            first,
            Button::tool(
                Icon::Erase,
                say!("editor-erase"),
                EditorMessage::Key(EditorKey::Erase),
            ),
            Button::tool(Icon::Shapes, say!("editor-rules"), EditorMessage::Palette),
            Button::tool(Icon::More, say!("play-more"), Intent::Menu),
        ];
        even(tools).gap(Space::Tight).view()
    }

    fn actions<'a>(&self, form: Form) -> View<'a> {
        let least = self.tool.least_cells(self.sketch.puzzle.size());
        let (name, is_ready) = match self.stroke.path.len() {
            0 if self.verdict.is_open() => (say!("editor-play-anyway"), self.verdict.is_playable()),
            0 => (say!("editor-play"), self.verdict.is_playable()),
            cells => (say!("editor-finish-it"), cells >= least),
        };
        let onward = Button::new(name, Intent::Confirm).enabled(is_ready);
        // A puzzle with several solutions is not one to press on with.
        let onward = match self.verdict.is_open() && !self.is_drawing() {
            true => onward.soft(Hue::Teal),
            false => onward.main_in(Hue::Teal),
        };
        let watch = Button::new(say!("editor-watch-it-solve"), EditorMessage::Watch);
        let watch = watch.enabled(self.verdict.is_watchable());
        // Whoever has typed in a proper puzzle has probably begun it on paper.
        let is_proper = self.verdict.is_playable() && !self.verdict.is_open();
        let own = is_proper.then(|| Button::new(say!("check-add-own"), EditorMessage::AddOwn));
        match form {
            Form::Wide => grid(1, each([own, Some(watch), Some(onward)])).view(),
            _ => grid(2, each([own.unwrap_or(watch), onward])).view(),
        }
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
        // A blank board's verdict is about typing, and the other tools have their own words.
        if self.tool != Tool::Digits && super::is_blank(&self.sketch.puzzle) {
            notices.remove(0);
        }
        if self.shows_figures() || self.tool.takes() == Takes::Digits {
            let how = Notice::info(self.tool.title(), self.tool.how());
            notices.insert(usize::from(!super::is_blank(&self.sketch.puzzle)), how);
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
        let mut board = Board::new(&shown.puzzle.unfogged(), theme);
        board.numbered = true;
        board.tint(
            board.size().cells() - shown.puzzle.rules().lit(),
            theme.paints[8].mix(theme.card, 0.6),
        );
        self.verdict.mark(&mut board, theme);
        self.mark_findings(&mut board, session, theme);
        board.tint(path.iter().copied().collect(), theme.same_digit);
        let aim = self.stroke.aim.as_ref().filter(|_| self.tool.needs_more());
        board.tint(aim.map_or(CellSet::EMPTY, |it| it.span()), theme.same_digit);
        let fill = board[shown.cursor].fill;
        board.select(CellSet::only(shown.cursor), shown.cursor, theme);
        if fill == theme.bad.fill {
            board[shown.cursor].fill = fill;
        }
        board
    }
}
