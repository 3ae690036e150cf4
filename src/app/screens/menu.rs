//! A dialog of buttons, each of which closes it and acts on the screen beneath.

use sudoku_lab::text::Message;

use super::{Reply, Screen, shared};
use crate::game::{Id, Round, SavedGame, Switch};
use crate::input::{Action, Page, Scope};
use crate::session::Session;
use crate::ui::{Button, Ui};
use crate::wording::words;

struct Menu {
    title: &'static str,
    text: String,
    /// The screen beneath, whose keys work here too.
    keys: Scope,
    groups: Vec<(&'static str, Vec<Button>)>,
}

fn link_button() -> Option<Button> {
    // Only a web page has an address to link to.
    cfg!(target_arch = "wasm32").then(|| Button::new(say!("menu-copy-link"), Action::CopyLink))
}

pub fn game(round: &Round, has_bench: bool) -> Box<dyn Screen> {
    let can_move = !round.paused && !round.is_over();
    let page = |label: &'static str, page: Page| Button::new(label, Action::Open(page));
    let in_play =
        |label: &'static str, action: Action| Button::new(label, action).enabled(can_move);
    let pages = vec![
        page(say!("word-today"), Page::Today),
        page(say!("menu-new-game"), Page::NewGame),
        page(say!("menu-levels"), Page::Levels),
        page(say!("menu-statistics"), Page::Statistics),
        page(say!("history-title"), Page::History),
        page(say!("menu-settings"), Page::Settings),
        page(say!("backup-title"), Page::Backup),
        page(say!("menu-help"), Page::Help),
        page(say!("menu-guide-to-backtracking"), Page::Guide),
    ];
    let moves = vec![
        page(say!("menu-rules"), Page::Rules),
        in_play(say!("menu-fill-candidates"), Action::FillNotes),
        in_play(say!("menu-reveal-a-cell"), Action::Reveal),
        in_play(say!("menu-set-bookmark"), Action::SetBookmark),
        in_play(say!("menu-go-to-bookmark"), Action::ReturnToBookmark)
            .enabled(round.has_bookmark() && can_move),
        in_play(say!("menu-restart"), Action::Restart),
        in_play(say!("menu-before-my-first-mistake"), Action::UndoMistakes),
    ];
    let mut sharing = vec![
        Button::new(say!("menu-copy-position"), Action::Copy),
        page(say!("menu-copy-or-save-as"), Page::Export),
        Button::new(say!("menu-print"), Action::Print),
        page(say!("print-make-a-booklet"), Page::Booklet),
        Button::new(say!("setter-open"), Action::CheckGivens),
    ];
    sharing.extend(link_button());
    let groups = vec![
        (say!("menu-go-to"), pages),
        (say!("menu-this-game"), moves),
        (
            say!("bench-for-experts"),
            vec![
                in_play(say!("bench-tools"), Action::Toggle(Switch::Bench)).active(has_bench),
                in_play(say!("steps-title"), Action::Steps),
                page(say!("techniques-title"), Page::Techniques),
                in_play(say!("bench-select-all"), Action::SelectAll),
            ],
        ),
        (say!("menu-share"), sharing),
    ];
    Box::new(Menu {
        title: say!("menu-menu"),
        text: String::new(),
        keys: Scope::Play,
        groups,
    })
}

/// `groups` have a heading each.
pub fn solver(mut groups: Vec<(&'static str, Vec<Button>)>) -> Box<dyn Screen> {
    groups.retain(|(_, buttons)| !buttons.is_empty());
    Box::new(Menu {
        title: say!("menu-solver"),
        text: String::new(),
        keys: Scope::Solver,
        groups,
    })
}

/// `caveat` is a likely reason, if its file gives one.
pub fn several_solutions_warning(caveat: Option<Message>) -> Box<dyn Screen> {
    let text = say!("menu-proper-sudoku-has-just");
    let buttons = vec![
        Button::new(say!("menu-play-anyway"), Action::Confirm).active(true),
        Button::new(say!("menu-check-the-givens"), Action::CheckGivens),
    ];
    let paragraphs: Vec<_> = caveat.iter().map(words).chain([text.to_owned()]).collect();
    question(
        say!("menu-puzzle-has-several-solutions"),
        &paragraphs.join("\n"),
        buttons,
    )
}

pub fn editor(buttons: Vec<Button>) -> Box<dyn Screen> {
    Box::new(Menu {
        title: say!("menu-menu"),
        text: String::new(),
        keys: Scope::Page,
        groups: vec![("", buttons)],
    })
}

pub fn confirm_pack_removal() -> Box<dyn Screen> {
    let text = say!("menu-leaves-levels-screen-file");
    let buttons = vec![
        Button::new(say!("menu-remove"), Action::RemovePack { confirmed: true }),
        Button::new(say!("menu-keep-it"), Action::Confirm).active(true),
    ];
    question(say!("menu-remove-this-pack"), text, buttons)
}

pub fn confirm_discard(game: &SavedGame, session: &Session) -> Box<dyn Screen> {
    let buttons = vec![
        Button::new(
            say!("menu-discard"),
            Action::Discard {
                file: game.file,
                confirmed: true,
            },
        ),
        Button::new(say!("menu-keep-it"), Action::Open(Page::NewGame)).active(true),
    ];
    let [name, state] = shared::unfinished_game(game, session);
    let text = [&name, &state, say!("menu-its-digits-notes-will")].join("\n");
    question(say!("menu-discard-this-game"), &text, buttons)
}

pub fn confirm_draft_removal(id: Id, name: &str) -> Box<dyn Screen> {
    let confirmed = true;
    let buttons = vec![
        Button::new(say!("menu-discard"), Action::DiscardDraft { id, confirmed }),
        Button::new(say!("menu-keep-it"), Action::Drafts).active(true),
    ];
    question(say!("drafts-discard-it"), name, buttons)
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
        let is_long = self.groups.len() > 1 && ui.viewport.bounds.w > 640.0;
        ui.dialog(
            self.title,
            if is_long { 720.0 } else { 480.0 },
            |ui, column| {
                match self.groups.first() {
                    Some(("", _)) if self.text.is_empty() => {}
                    Some(("", _)) => ui.paragraph(column, &self.text, ui.body(), 16.0),
                    _ => _ = column.cut_top(-14.0, 0.0),
                }
                for (heading, buttons) in &self.groups {
                    if !heading.is_empty() {
                        ui.subheading(column, heading);
                    }
                    let buttons: Vec<Button> =
                        buttons.iter().cloned().map(Button::with_key).collect();
                    ui.button_grid(column, if is_long { 3 } else { 2 }, &buttons);
                }
            },
        );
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
