//! A dialog of buttons, each of which closes it and acts on the screen beneath.

use super::watch::{solver_title, solvers};
use super::{Reply, Screen, shared};
use crate::game::{Round, Solver};
use crate::input::{Action, Page, Scope};
use crate::session::Session;
use crate::store::SavedGame;
use crate::ui::{Button, Ui};

struct Menu {
    title: &'static str,
    text: String,
    /// The screen beneath, whose keys work here too.
    keys: Scope,
    groups: Vec<(&'static str, Vec<Button>)>,
}

fn link_button() -> Option<Button> {
    // Only a web page has an address to link to.
    cfg!(target_arch = "wasm32").then(|| Button::new("Copy link", Action::CopyLink))
}

pub fn game(round: &Round) -> Box<dyn Screen> {
    let can_move = !round.paused && !round.is_over();
    let page = |label: &'static str, page: Page| Button::new(label, Action::Open(page));
    let in_play =
        |label: &'static str, action: Action| Button::new(label, action).enabled(can_move);
    let pages = vec![
        page("New game", Page::NewGame),
        page("Levels", Page::Levels),
        page("Statistics", Page::Statistics),
        page("Settings", Page::Settings),
        page("Help", Page::Help),
        page("Guide to backtracking", Page::Guide),
    ];
    let moves = vec![
        in_play("Fill candidates", Action::FillNotes),
        in_play("Reveal a cell", Action::Reveal),
        in_play("Set bookmark", Action::SetBookmark),
        in_play("Go to bookmark", Action::ReturnToBookmark)
            .enabled(round.has_bookmark() && can_move),
        in_play("Restart", Action::Restart),
        in_play("Before my first mistake", Action::UndoMistakes),
    ];
    let mut sharing = vec![
        Button::new("Copy position", Action::Copy),
        page("Copy or save as…", Page::Export),
        Button::new("Print…", Action::Print),
    ];
    sharing.extend(link_button());
    let groups = vec![("This game", moves), ("Share", sharing), ("Go to", pages)];
    Box::new(Menu {
        title: "Menu",
        text: String::new(),
        keys: Scope::Play,
        groups,
    })
}

/// `views` are the buttons for what the solver shows.
pub fn solver(current: Solver, views: Vec<Button>) -> Box<dyn Screen> {
    let choice = |solver: Solver| {
        Button::new(solver_title(solver), Action::Solver(solver)).active(solver == current)
    };
    let sharing = [Button::new("Copy position", Action::Copy)]
        .into_iter()
        .chain(link_button());
    let groups = vec![
        ("Strategy", solvers().map(choice).collect()),
        ("Show", views),
        ("Share", sharing.collect()),
    ];
    Box::new(Menu {
        title: "Solver",
        text: String::new(),
        keys: Scope::Solver,
        groups,
    })
}

pub fn several_solutions_warning() -> Box<dyn Screen> {
    let text = "A proper Sudoku has just one, so a given may be missing. You can play it all the same: \
        any way of finishing it wins, but at some point you will have to choose.";
    let buttons = vec![
        Button::new("Play anyway", Action::Confirm).active(true),
        Button::new("Check the givens", Action::CheckGivens),
    ];
    question("This puzzle has several solutions", text, buttons)
}

pub fn confirm_pack_removal() -> Box<dyn Screen> {
    let text = "It leaves the Levels screen. The file that it came from, and your statistics, stay as they are.";
    let buttons = vec![
        Button::new("Remove", Action::RemovePack { confirmed: true }),
        Button::new("Keep it", Action::Confirm).active(true),
    ];
    question("Remove this pack?", text, buttons)
}

pub fn confirm_discard(game: &SavedGame, session: &Session) -> Box<dyn Screen> {
    let buttons = vec![
        Button::new(
            "Discard",
            Action::Discard {
                file: game.file,
                confirmed: true,
            },
        ),
        Button::new("Keep it", Action::Open(Page::NewGame)).active(true),
    ];
    let [name, state] = shared::unfinished_game(game, session);
    let text = format!("{name}\n{state}\nIts digits and notes will be gone for good.");
    question("Discard this game?", &text, buttons)
}

fn question(title: &'static str, text: &str, answers: Vec<Button>) -> Box<dyn Screen> {
    Box::new(Menu {
        title,
        text: text.to_owned(),
        keys: Scope::Page,
        groups: vec![("", answers)],
    })
}

impl Screen for Menu {
    fn act(&mut self, action: Action, _session: &mut Session) -> Reply {
        match action {
            Action::Back | Action::Menu | Action::Confirm => Reply::Close,
            _ => Reply::CloseAnd(action),
        }
    }

    fn view(&self, _session: &Session, ui: &mut Ui) {
        ui.dialog(self.title, 480.0, |ui, column| {
            ui.paragraph(
                column,
                &self.text,
                ui.body(),
                if self.text.is_empty() { -14.0 } else { 16.0 },
            );
            for (heading, buttons) in &self.groups {
                if !heading.is_empty() {
                    ui.subheading(column, heading);
                }
                let buttons: Vec<Button> = buttons.iter().cloned().map(Button::with_key).collect();
                ui.button_grid(column, 2, &buttons);
            }
        });
    }

    fn narration(&self, _session: &Session) -> String {
        format!("{}. {}", self.title, self.text)
    }

    fn scope(&self) -> Scope {
        self.keys
    }

    fn is_dialog(&self) -> bool {
        true
    }
}
