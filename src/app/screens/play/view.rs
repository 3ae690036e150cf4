//! The game's layout, wide and compact.

use sudoku_lab::puzzle::{Grid, Puzzle};

use super::message::Words;
use super::{Hint, Play, pad};
use crate::game::{Checking, Mistake, Switch};
use crate::input::{Action, Page};
use crate::screens::card;
use crate::screens::shared::{self, describe, level_title};
use crate::session::{Notice, Session};
use crate::ui::board::Board;
use crate::ui::{Button, CONTROL, Figure, Icon, Rect, Ui};
use crate::wording::clock;

/// What the panel needs when it is under the board.
const PANEL_HEIGHT: f32 = 242.0;

impl Play {
    pub(super) fn draw(&self, session: &Session, ui: &mut Ui) {
        let size = session.round().size();
        let stage = ui.stage(
            ui.frame(),
            PANEL_HEIGHT + shared::extra_pad_height(ui, size) + bench_height(session, ui),
        );
        let board = stage.board;
        if session.round().paused {
            cover(ui, board, &Puzzle::plain(Grid::empty(size)));
        } else {
            ui.playable_board(board, &self.board(session, ui.theme));
        }

        let mut panel = stage.panel;
        if !ui.viewport.compact {
            ui.card(panel.cut_top(74.0, ui.spacing()));
            ui.figures(
                Rect {
                    h: 74.0,
                    ..stage.panel
                }
                .pad(22.0, 0.0),
                &figures(session, ui, false),
            );
        }
        match &self.hint {
            _ if session.round().is_over() => self.ending(session, ui, panel),
            Some(Hint::Shown(found)) if !session.round().paused => {
                self.foot(session, ui, &mut panel);
                ui.scrolling_card(panel, |ui, column| {
                    shared::explanation(ui, column, &found.step)
                });
            }
            _ if ui.viewport.compact => self.compact_panel(session, ui, panel),
            _ => self.wide_panel(session, ui, panel),
        }
        self.header(session, ui, stage.header);
        if !session.is_on(Switch::ReducedMotion) {
            self.motion.confetti(ui, board);
        }
    }

    fn header(&self, session: &Session, ui: &mut Ui, mut row: Rect) {
        if ui.viewport.compact {
            let today = Button::icon(
                Icon::Calendar,
                say!("word-today"),
                Action::Open(Page::Today),
            );
            ui.buttons_right(
                &mut row,
                &[today, self.pause_button(session), menu_button()],
            );
            let puzzle = &session.round().playable;
            let caption = if puzzle.daily.is_some() {
                say!("play-daily-puzzle")
            } else {
                say!("play-level")
            };
            let level = Figure::new(
                caption,
                puzzle.rating.map_or("–", |it| level_title(it.level())),
            );
            let all: Vec<Figure> = [level]
                .into_iter()
                .chain(figures(session, ui, true))
                .collect();
            return ui.figures(row.pad(2.0, 0.0), &all);
        }
        let name = row.cut_left(ui.width("Sudoku Lab", ui.title()) + 1.0, 6.0);
        ui.label(name, "Sudoku Lab", ui.title());
        let about = describe(&session.round().playable, session);
        let page = |(label, page)| Button::new(label, Action::Open(page));
        let mut buttons = vec![
            page((say!("word-today"), Page::Today)).with_icon(Icon::Calendar),
            page((say!("play-new-game"), Page::NewGame)),
            page((say!("play-levels"), Page::Levels)),
            page((say!("play-statistics"), Page::Statistics)),
            page((say!("play-settings"), Page::Settings)),
            page((say!("play-help"), Page::Help)),
            menu_button(),
        ];
        // The puzzle's name comes before pages that are in the menu too.
        let room = row.w - ui.width(&about, ui.body()).min(400.0) - 24.0;
        for spare in [3, 2, 2] {
            if ui.buttons_width(&buttons) > room {
                buttons.remove(spare);
            }
        }
        ui.buttons_right(&mut row, &buttons);
        let rect = row.cut_left(
            (ui.width(&about, ui.body()) + 17.0).max(CONTROL).min(row.w),
            0.0,
        );
        if !about.is_empty() {
            ui.pressable(rect, Action::Open(Page::Rules), ui.theme.window);
        }
        ui.label(
            Rect {
                y: rect.y + 2.0,
                ..rect
            }
            .pad(8.0, 0.0),
            &about,
            ui.body(),
        );
    }

    fn wide_panel(&self, session: &Session, ui: &mut Ui, mut panel: Rect) {
        let spacing = ui.spacing();
        let bench = bench_height(session, ui);
        let pad_height =
            (panel.h - 358.0 - bench).clamp(if bench > 0.0 { 136.0 } else { 148.0 }, 230.0);
        ui.button_row(panel.cut_top(CONTROL, spacing), &self.mode_buttons());
        if bench > 0.0 {
            ui.button_row(panel.cut_top(CONTROL, spacing), &self.bench_buttons());
        }
        self.digit_keys(session, ui, panel.cut_top(pad_height, spacing));
        let [undo, redo] = pad::history_buttons(session);
        let fill = Button::icon(
            Icon::FillNotes,
            say!("play-fill-in-all-candidates"),
            Action::FillNotes,
        );
        let tools = [
            undo,
            redo,
            pad::erase_button(),
            fill,
            self.pause_button(session),
        ];
        ui.button_row(panel.cut_top(CONTROL, spacing), &tools);

        self.foot(session, ui, &mut panel);
        let message = match self.message(session) {
            Words::Tip(tip) => return tip_card(ui, panel, &tip),
            Words::Notice(notice) => notice,
        };
        ui.scrolling_card(panel, |ui, column| {
            shared::notice(ui, column, &message);
            if let Some(Hint::Thinking { .. }) = &self.hint {
                column.cut_top(0.0, 10.0);
                ui.progress(column.cut_top(8.0, 0.0), None, session.time.running);
            }
        });
    }

    fn compact_panel(&self, session: &Session, ui: &mut Ui, mut panel: Rect) {
        self.foot(session, ui, &mut panel);
        if !self.card.covers_keys(ui) {
            self.compact_keys(session, ui, &mut panel);
        }
        match self.message(session) {
            Words::Tip(tip) if !self.card.covers_keys(ui) => tip_card(ui, panel, &tip),
            words => self.card.draw(ui, panel, &[words.notice()], &[]),
        }
    }

    fn compact_keys(&self, session: &Session, ui: &mut Ui, panel: &mut Rect) {
        let gap = ui.gap();
        let extra = shared::extra_pad_height(ui, session.round().size());
        let pad = panel.cut_bottom(
            (panel.h - 130.0 - bench_height(session, ui)).clamp(90.0 + extra, 124.0 + extra),
            gap,
        );
        if session.is_on(Switch::Bench) {
            ui.button_row(panel.cut_bottom(CONTROL, gap), &self.bench_buttons());
        }
        let mut modes = panel.cut_bottom(CONTROL, gap);
        let mut history = modes.cut_right(2.0 * CONTROL + gap, gap);
        ui.button_row(modes, &self.mode_buttons());
        ui.buttons_left(&mut history, &pad::history_buttons(session));
        self.digit_keys(session, ui, pad);
    }

    /// The buttons at the panel's foot. They keep their places through a hint's three stages.
    fn foot(&self, session: &Session, ui: &mut Ui, panel: &mut Rect) {
        // Not in Reveal's place, or one tap too many on that would end the game.
        let can_finish = self.hint.is_none() && session.round().formality().is_some();
        let last = |watch| match can_finish {
            true => Button::new(say!("play-finish"), Action::Finish).active(true),
            false => Button::new(watch, Action::Watch).with_key(),
        };
        if self.has_options() {
            return self.options(session, ui, panel.cut_bottom(CONTROL, ui.spacing()));
        } else if ui.viewport.compact || session.is_on(Switch::Bench) {
            let mut buttons = self.help_buttons(session, say!("play-reveal"), say!("play-explain"));
            buttons.push(last(say!("play-watch")));
            return ui.button_row(panel.cut_bottom(CONTROL, ui.spacing()), &buttons);
        }
        let last_row = panel.cut_bottom(CONTROL, ui.spacing());
        let buttons = self.help_buttons(
            session,
            say!("play-reveal-a-cell"),
            say!("play-explain-a-step"),
        );
        ui.button_row(panel.cut_bottom(CONTROL, ui.spacing()), &buttons);
        ui.button(last_row, &last(say!("play-watch-it-solve")));
    }

    /// Reveal and Explain, or what a hint or a draft needs in their place.
    fn help_buttons(
        &self,
        session: &Session,
        reveal: &'static str,
        explain: &'static str,
    ) -> Vec<Button> {
        let button = |label: &'static str, action: Action| Button::new(label, action).with_key();
        let next = |label: &'static str| button(label, Action::Explain).active(true);
        let go_back = button(say!("play-go-back"), Action::UndoMistakes);
        match self.hint {
            Some(Hint::Thinking { .. }) => vec![button(say!("play-cancel"), Action::Back)],
            Some(Hint::Mistake(Mistake::WrongDigit { .. })) => {
                vec![go_back, next(say!("play-erase"))]
            }
            Some(Hint::Mistake(Mistake::LostCandidate(_))) => {
                vec![go_back, next(say!("play-put-it-back"))]
            }
            Some(Hint::Pointer(_)) => vec![
                button(say!("play-close"), Action::Back),
                next(say!("play-show-me")),
            ],
            Some(Hint::Shown(_)) => vec![
                button(say!("play-close"), Action::Back),
                next(say!("play-apply")),
            ],
            None if !session.round().drafts().is_empty() => {
                vec![
                    button(say!("play-confirm"), Action::Confirm).active(true),
                    button(explain, Action::Explain),
                ]
            }
            None => vec![
                button(reveal, Action::Reveal),
                button(explain, Action::Explain),
            ],
        }
    }

    fn pause_button(&self, session: &Session) -> Button {
        Button::icon(Icon::Pause, say!("play-pause"), Action::Pause)
            .active(session.round().paused)
            .enabled(!session.round().is_over())
    }
}

fn tip_card(ui: &mut Ui, rect: Rect, tip: &Notice) {
    let dismiss = Button::icon(Icon::Close, say!("tip-dismiss"), Action::DismissTips);
    card::dismissible(ui, rect, tip, &dismiss);
}

/// The room that the expert's row of tools takes.
fn bench_height(session: &Session, ui: &Ui) -> f32 {
    if session.is_on(Switch::Bench) {
        CONTROL + ui.spacing()
    } else {
        0.0
    }
}

fn menu_button() -> Button {
    Button::icon(Icon::More, say!("play-menu"), Action::Menu)
}

fn figures(session: &Session, ui: &Ui, brief: bool) -> Vec<Figure> {
    let round = session.round();
    let time = Figure::new(say!("play-time"), clock(round.elapsed()));
    let caption = if brief {
        say!("play-wrong")
    } else {
        say!("play-wrong-attempts")
    };
    let wrong = match (session.settings.checking, round.wrong_attempts()) {
        (Checking::Off, _) => Figure::new(caption, "–"),
        (_, count) => Figure::new(caption, count).coloured((count > 0).then_some(ui.theme.bad.ink)),
    };
    let time = (round.is_over() || !session.is_on(Switch::HideTimer)).then_some(time);
    let unsaved = Figure::new(say!("play-saved"), say!("play-no")).coloured(Some(ui.theme.bad.ink));
    time.into_iter()
        .chain([wrong, Figure::new(say!("play-hints"), round.hints())])
        .chain(session.save_failure().map(|_| unsaved))
        .collect()
}

/// An empty board with the way back in.
fn cover(ui: &mut Ui, board: Rect, blank: &Puzzle) {
    ui.board(board, &Board::new(blank, ui.theme));
    ui.fill(board.inset(-1.0), 6.0, ui.theme.window.faded(0.88));
    let mut middle = board.centred(200.0, 104.0);
    ui.label(
        middle.cut_top(CONTROL, 16.0),
        say!("play-paused"),
        ui.title().sized(28.0).centred(),
    );
    ui.button(
        middle,
        &Button::new(say!("play-carry-on"), Action::Confirm)
            .with_icon(Icon::Play)
            .active(true),
    );
}
