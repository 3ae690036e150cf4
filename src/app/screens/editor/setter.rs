//! The setter's dialog: a title and an author, what the board shows, and My puzzles.

use sudoku_lab::generate::Symmetry;

use super::draft::Draft;
use crate::game::{PuzzleKey, Switch, is_blank};
use crate::input::{Action, Field};
use crate::screens::settings::switch;
use crate::screens::{Reply, Screen};
use crate::session::Session;
use crate::ui::{Button, Rect, Ui};

pub struct SetterDialog {
    draft: Draft,
    title: String,
    author: String,
    has_several_solutions: bool,
}

impl SetterDialog {
    pub fn new(draft: Draft, has_several_solutions: bool) -> Self {
        let [title, author] =
            [&draft.credits.title, &draft.credits.author].map(|it| it.clone().unwrap_or_default());
        Self {
            draft,
            title,
            author,
            has_several_solutions,
        }
    }

    /// The editor takes them up from the settings, as one move.
    fn store_words(&self, session: &mut Session) {
        let words = |text: &str| Some(text.trim().to_owned()).filter(|it| !it.is_empty());
        if let Some(mut draft) = Draft::stored(self.draft.slot, &session.settings) {
            (draft.credits.title, draft.credits.author) = (words(&self.title), words(&self.author));
            draft.store(&mut session.settings);
        }
    }

    fn keeping(&self, ui: &mut Ui, column: &mut Rect, session: &Session) {
        ui.field(column, Field::Title, &self.title);
        ui.field(column, Field::Author, &self.author);
        column.cut_top(0.0, 14.0);
        let is_kept = session
            .own_puzzles()
            .find(&PuzzleKey::of(&self.draft.puzzle))
            .is_some();
        let keep = Button::new(say!("setter-keep"), Action::Keep(true))
            .active(true)
            .enabled(!is_blank(&self.draft.puzzle));
        let remove = is_kept.then(|| Button::new(say!("setter-remove"), Action::Keep(false)));
        ui.button_grid(
            column,
            1,
            &[keep].into_iter().chain(remove).collect::<Vec<_>>(),
        );
    }

    fn tools(&self, ui: &mut Ui, column: &mut Rect, session: &Session) {
        column.cut_top(0.0, 10.0);
        switch(ui, column, session, Switch::PossibleDigits);
        switch(ui, column, session, Switch::RedundantClues);
        ui.subheading(column, say!("setter-symmetry"));
        let symmetries = [
            (say!("setter-no-symmetry"), None),
            (say!("setter-half-turn"), Some(Symmetry::Rotational)),
            (say!("setter-mirror"), Some(Symmetry::Mirror)),
            (say!("setter-diagonal"), Some(Symmetry::Diagonal)),
        ];
        let choice = |(name, it)| {
            Button::new(name, Action::SetSymmetry(it)).active(it == session.settings.symmetry)
        };
        ui.button_grid(column, 2, &symmetries.map(choice));
        column.cut_top(0.0, 14.0);
        ui.button_grid(
            column,
            1,
            &[Button::new(say!("setter-suggest"), Action::Suggest)
                .enabled(self.has_several_solutions)],
        );
    }
}

impl Screen for SetterDialog {
    fn act(&mut self, action: Action, session: &mut Session) -> Reply {
        if !matches!(action, Action::Type(_)) {
            self.store_words(session);
        }
        match action {
            Action::SetSymmetry(symmetry) => {
                session.settings.symmetry = symmetry;
                Reply::Done
            }
            Action::Keep(_) | Action::Suggest => Reply::CloseAnd(action),
            Action::Confirm => Reply::Close,
            _ => Reply::NotMine,
        }
    }

    fn write(&mut self, field: Field, text: String) {
        match field {
            Field::Title => self.title = text,
            Field::Author => self.author = text,
        }
    }

    fn view(&self, session: &Session, ui: &mut Ui) {
        ui.dialog(say!("setter-title"), 760.0, |ui, column| {
            column.cut_top(-14.0, 0.0);
            let mut beside = (column.w > 600.0).then(|| column.cut_right(column.w * 0.54, 28.0));
            self.keeping(ui, column, session);
            self.tools(ui, beside.as_mut().unwrap_or(column), session);
            column.y = beside.map_or(column.y, |it| it.y.max(column.y));
        });
    }

    fn narration(&self, _session: &Session) -> String {
        say!("setter-title").to_owned()
    }

    fn is_dialog(&self) -> bool {
        true
    }
}
