//! Choosing the next puzzle, or going back to an unfinished one.

use sudoku_lab::logic::Level;

use super::shared::{self, level_title};
use super::{Reply, Screen};
use crate::input::{Action, Page};
use crate::session::Session;
use crate::store::SavedGame;
use crate::ui::board::Board;
use crate::ui::{Align, Button, CONTROL, Icon, Rect, Ui};
use crate::wording::counted;

/// The unfinished games that are listed at first. Older ones are kept too.
const SHORT_LIST: usize = 5;

pub struct NewGame {
    usual: Level,
    shows_all: bool,
}

impl NewGame {
    pub fn new(session: &Session) -> Self {
        Self {
            usual: session.usual_level(),
            shows_all: false,
        }
    }
}

fn what_it_takes(level: Level) -> &'static str {
    match level {
        Level::Easy => "Hidden singles",
        Level::Medium => "Naked singles, pointing, claiming",
        Level::Hard => "Pairs, triples, simple fish",
        Level::Expert => "Wings, kites, rectangles",
        Level::Master => "Chains",
    }
}

/// What becomes of the game in progress.
fn warning(session: &Session) -> Option<&'static str> {
    let text = match session.save_failure() {
        None => "Leave the game in progress? You can come back to it here.",
        Some(_) => {
            "Saving is failing. You can come back to the game in progress here, but only until you close the window."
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
    let round = &game.round;
    column.cut_top(0.0, ui.gap());
    let mut row = column.cut_top(64.0, 0.0);
    let discard = Button::icon(
        Icon::Close,
        "Discard this game",
        Action::Discard {
            file: game.file,
            confirmed: false,
        },
    );
    let corner = row.cut_right(CONTROL, ui.gap());
    ui.pressable(row, Action::Resume(game.file), ui.theme.button);
    ui.button(corner, &discard);

    if !ui.shows(row) {
        return;
    }
    let mut inner = row.inset(4.0);
    let mut board = Board::new(&round.puzzle.givens, ui.theme);
    board.write(&round.grid(), ui.theme.player);
    ui.board(inner.cut_left(56.0, 10.0), &board);
    let mut lines = inner.centred(inner.w, 40.0);
    let [name, state] = shared::unfinished_game(game, session);
    ui.label(lines.cut_top(21.0, 0.0), &name, ui.strong());
    ui.label(lines, &state, ui.body().sized(13.0));
}

impl Screen for NewGame {
    fn act(&mut self, action: Action, _session: &mut Session) -> Reply {
        if action != Action::ToggleOption {
            return Reply::NotMine;
        }
        self.shows_all = true;
        Reply::Done
    }

    fn view(&self, session: &Session, ui: &mut Ui) {
        let (statistics, today) = (session.statistics(), session.time.today);
        let daily = match (statistics.has_won_daily(today), statistics.streak(today)) {
            (true, days) => format!("Won today. Streak: {}", counted(days, "day")),
            (false, 0) => "A new one each day".to_owned(),
            (false, days) => format!("Keep your streak of {}", counted(days, "day")),
        };
        ui.dialog("New game", 480.0, |ui, column| {
            if let Some(warning) = warning(session) {
                ui.paragraph(column, warning, ui.body(), 12.0);
            }
            for level in Level::ALL {
                choice(
                    ui,
                    column,
                    Action::Deal(level),
                    &level_title(level),
                    what_it_takes(level),
                );
            }
            choice(ui, column, Action::Daily, "Daily puzzle", &daily);
            column.cut_top(-ui.gap(), 0.0);
            ui.subheading(column, "Bring your own");
            let type_in = Button::new("Type it in", Action::Open(Page::Editor));
            ui.button_grid(
                column,
                3,
                &[
                    type_in,
                    Button::new("Paste", Action::Paste),
                    Button::new("Open a file", Action::OpenFile),
                ],
            );
            if !session.unfinished().is_empty() {
                ui.subheading(column, "Unfinished games");
                column.cut_top(-ui.gap(), 0.0);
                let games = session.unfinished();
                let (listed, older) = games.split_at(if self.shows_all {
                    games.len()
                } else {
                    games.len().min(SHORT_LIST)
                });
                listed
                    .iter()
                    .for_each(|game| unfinished_game(ui, column, game, session));
                if !older.is_empty() {
                    column.cut_top(0.0, ui.gap());
                    let label = format!("Show {}", counted(older.len(), "older game"));
                    ui.button_grid(column, 1, &[Button::new(label, Action::ToggleOption)]);
                }
            }
        });
    }

    fn narration(&self, session: &Session) -> String {
        format!("New game. {}", warning(session).unwrap_or_default())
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
