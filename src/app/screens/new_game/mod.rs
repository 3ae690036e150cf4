//! Choosing the next puzzle, or going back to an unfinished one.

mod kinds;

use sudoku_lab::generate::Variant;
use sudoku_lab::logic::Level;
use sudoku_lab::puzzle::Size;

use super::shared::{self, level_title};
use super::{Reply, Screen};
use crate::game::Kind;
use crate::game::SavedGame;
use crate::input::{Action, Page};
use crate::session::Session;
use crate::ui::board::Board;
use crate::ui::{Align, Button, CONTROL, Rect, Ui};

/// The unfinished games that are listed at first. Older ones are kept too.
const SHORT_LIST: usize = 5;

pub struct NewGame {
    size: Size,
    variant: Variant,
    /// Choosing a kind adds it to those chosen, and does not replace them.
    mixes: bool,
    samples: Vec<kinds::Sample>,
    usual: Level,
    shows_all: bool,
}

impl NewGame {
    pub fn new(session: &Session) -> Self {
        let kind = session.usual_kind();
        let variant = kind.variant.unwrap_or_default();
        Self {
            size: kind.size,
            variant,
            mixes: variant.kinds().count() > 1,
            samples: kinds::samples(),
            usual: kind.nearest(session.usual_level()).unwrap_or(Level::Easy),
            shows_all: false,
        }
    }

    fn kind(&self) -> Kind {
        Kind::new(self.size, self.variant)
    }

    /// The mix that choosing `variant` leads to.
    fn after_choosing(&self, variant: Variant) -> Variant {
        match variant.kinds().next().filter(|_| self.mixes) {
            Some(kind) if self.variant.has(kind) => self.variant.without(kind),
            Some(kind) => self.variant.with(kind),
            None => variant,
        }
    }

    fn choose(&mut self, variant: Variant) {
        let keeps_size =
            variant != Variant::CLASSIC && variant.sizes().any(|size| size == self.size);
        if !keeps_size {
            self.size = variant
                .sizes()
                .min_by_key(|size| size.get().abs_diff(9))
                .unwrap_or_default();
        }
        self.variant = variant;
    }

    /// The sizes and the levels of the chosen kind, and the day's puzzle.
    fn levels(&self, session: &Session, ui: &mut Ui, column: &mut Rect) {
        let kind = self.kind();
        ui.paragraph(column, &kind.title(), ui.strong(), 0.0);
        if ui.viewport.compact {
            ui.paragraph(
                column,
                &kinds::statement(self.variant),
                ui.body().sized(13.0),
                0.0,
            );
        }
        column.cut_top(0.0, 6.0);
        let size = |size: Size| {
            Button::new(size.to_string(), Action::SetSize(size)).active(size == self.size)
        };
        let mut row = column.cut_top(CONTROL, ui.gap());
        let name = say!("new-game-size");
        ui.label(
            row.cut_left(ui.width(name, ui.caption()).clamp(32.0, 39.0) + 2.0, 4.0),
            name,
            ui.caption(),
        );
        ui.button_row(row, &self.variant.sizes().map(size).collect::<Vec<_>>());
        for &level in kind.levels() {
            let remark = if kind == Kind::default() {
                shared::what_it_takes(level)
            } else {
                ""
            };
            choice(ui, column, Action::Deal(level), level_title(level), remark);
        }
        let (statistics, today) = (session.statistics(), session.time.today);
        let daily = match (
            statistics.days_kept().contains(&today),
            statistics.streak(today),
        ) {
            (true, days) => say!("new-game-won-today", days),
            (false, 0) => say!("new-game-new-one-each-day").to_owned(),
            (false, days) => say!("new-game-keep-streak", days),
        };
        choice(
            ui,
            column,
            Action::Open(Page::Today),
            say!("word-today"),
            &daily,
        );
        column.cut_top(-ui.gap(), 0.0);
    }

    fn own_puzzles(&self, session: &Session, ui: &mut Ui, column: &mut Rect) {
        ui.subheading(column, say!("new-game-bring-your-own"));
        let ways = [
            Button::new(say!("new-game-type-it-in"), Action::Open(Page::Editor)),
            Button::new(say!("new-game-paste"), Action::Paste),
            Button::new(say!("new-game-open-a-file"), Action::OpenFile),
        ];
        ui.button_grid(column, 3, &ways);
        let games = session.unfinished();
        if games.is_empty() {
            return;
        }
        ui.subheading(column, say!("new-game-unfinished-games"));
        column.cut_top(-ui.gap(), 0.0);
        let (listed, older) = games.split_at(games.len().min(if self.shows_all {
            usize::MAX
        } else {
            SHORT_LIST
        }));
        listed
            .iter()
            .for_each(|game| unfinished_game(ui, column, game, session));
        if !older.is_empty() {
            column.cut_top(0.0, ui.gap());
            let label = say!("new-game-show-older", count = older.len());
            ui.button_grid(column, 1, &[Button::new(label, Action::ShowAll)]);
        }
    }
}

/// What becomes of the game in progress.
fn warning(session: &Session) -> Option<&'static str> {
    let text = match session.save_failure() {
        None => say!("new-game-leave-game-progress-you"),
        Some(_) => {
            say!("new-game-saving-failing-you-can")
        }
    };
    session.round().has_progress().then_some(text)
}

/// A wide button with a name on the left and a remark on the right.
fn choice(ui: &mut Ui, column: &mut Rect, action: Action, name: &str, remark: &str) {
    let rect = column.cut_top(CONTROL, ui.gap());
    ui.pressable(rect, action, ui.theme.button);
    let mut inner = rect.pad(14.0, 0.0);
    ui.label(
        inner.cut_left(ui.width(name, ui.strong()) + 1.0, 8.0),
        name,
        ui.strong(),
    );
    ui.label(inner, remark, ui.body().sized(13.0).aligned(Align::Right));
}

fn unfinished_game(ui: &mut Ui, column: &mut Rect, game: &SavedGame, session: &Session) {
    let (round, file) = (&game.round, game.file);
    let actions = [
        Action::Resume(file),
        Action::Discard {
            file,
            confirmed: false,
        },
    ];
    shared::stored_puzzle(
        ui,
        column,
        actions,
        say!("new-game-discard-this-game"),
        |ui| {
            let mut board = Board::new(round.puzzle(), ui.theme);
            board.write(&round.grid(), ui.theme.player);
            (board, shared::unfinished_game(game, session))
        },
    );
}

impl Screen for NewGame {
    fn act(&mut self, action: Action, session: &mut Session) -> Reply {
        match action {
            Action::Deal(level) => session.deal(self.kind(), level),
            Action::SetSize(size) if self.variant.sizes().any(|it| it == size) => self.size = size,
            Action::SetVariant(variant) => self.choose(self.after_choosing(variant)),
            Action::ToggleOption => self.mixes = !self.mixes,
            Action::ShowAll => self.shows_all = true,
            _ => return Reply::NotMine,
        }
        Reply::Done
    }

    fn view(&self, session: &Session, ui: &mut Ui) {
        let is_wide = !ui.viewport.compact;
        ui.dialog(
            say!("new-game-new-game"),
            if is_wide { 900.0 } else { 480.0 },
            |ui, column| {
                if let Some(warning) = warning(session) {
                    ui.paragraph(column, warning, ui.body(), 12.0);
                }
                let mut beside = is_wide.then(|| column.cut_right(420.0, 28.0));
                if beside.is_none() {
                    self.kind_strip(ui, column);
                }
                self.levels(session, ui, column);
                self.own_puzzles(session, ui, column);
                if let Some(beside) = &mut beside {
                    self.kind_list(ui, beside);
                    column.y = column.y.max(beside.y);
                }
            },
        );
    }

    fn narration(&self, session: &Session) -> String {
        say!(
            "new-game-spoken",
            warning = warning(session).unwrap_or_default()
        )
    }

    fn page(&self) -> Option<Page> {
        Some(Page::NewGame)
    }

    fn is_dialog(&self) -> bool {
        true
    }

    fn first_focus(&self) -> Option<Action> {
        Some(Action::Deal(self.usual))
    }
}
