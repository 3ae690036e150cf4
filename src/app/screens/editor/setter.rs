//! The setter's dialog: a title and an author, what the board shows, and My puzzles.

use sudoku_lab::generate::Symmetry;

use crate::game::{Credits, Draft, PuzzleKey, Switch, is_blank};
use crate::input::{Action, Field};
use crate::screens::settings::switch;
use crate::screens::{Reply, Screen};
use crate::session::{Budget, Session};
use crate::ui::{Button, Rect, Ui};

pub struct SetterDialog {
    draft: Draft,
    /// As they are typed, with any spaces at their ends.
    title: String,
    author: String,
    /// How many moves the draft had before the words were changed, which is one move in all.
    began: usize,
    /// Unless the puzzle is blank.
    key: Option<PuzzleKey>,
    has_several_solutions: bool,
}

pub fn symmetry_name(symmetry: Option<Symmetry>) -> &'static str {
    match symmetry {
        Some(Symmetry::Rotational) => say!("setter-half-turn"),
        Some(Symmetry::Mirror) => say!("setter-mirror"),
        Some(Symmetry::Diagonal) => say!("setter-diagonal"),
        _ => say!("setter-no-symmetry"),
    }
}

impl SetterDialog {
    pub fn new(draft: Draft, has_several_solutions: bool) -> Self {
        let Credits { title, author, .. } = draft.credits().clone();
        let puzzle = draft.puzzle().filter(|it| !is_blank(it));
        Self {
            title: title.unwrap_or_default(),
            author: author.unwrap_or_default(),
            began: draft.moves_made(),
            key: puzzle.as_ref().map(PuzzleKey::of),
            draft,
            has_several_solutions,
        }
    }

    fn store_words(&mut self, session: &mut Session) {
        let words = |text: &str| Some(text.trim().to_owned()).filter(|it| !it.is_empty());
        let credits = Credits {
            title: words(&self.title),
            author: words(&self.author),
            ..self.draft.credits().clone()
        };
        self.draft.take_back_to(self.began);
        if let Some(puzzle) = self.draft.puzzle() {
            self.draft.revise(&puzzle, credits);
        }
        session.keep_draft(&mut self.draft);
    }

    /// Takes on what another window has made of the draft.
    fn catch_up(&mut self, session: &Session) {
        let is_news =
            |it: &&Draft| !it.covers(&self.draft) || it.moves_made() != self.draft.moves_made();
        if let Some(stored) = session.draft(self.draft.id).filter(is_news) {
            *self = Self::new(stored.clone(), self.has_several_solutions);
        }
    }

    fn keeping(&self, ui: &mut Ui, column: &mut Rect, session: &Session) {
        ui.field(column, Field::Title, &self.title);
        ui.field(column, Field::Author, &self.author);
        column.cut_top(0.0, 14.0);
        let own = session.own_puzzles();
        let is_kept = self.key.as_ref().is_some_and(|key| own.find(key).is_some());
        let keep = Button::new(say!("setter-keep"), Action::Keep(true))
            .active(true)
            .enabled(self.key.is_some());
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
            None,
            Some(Symmetry::Rotational),
            Some(Symmetry::Mirror),
            Some(Symmetry::Diagonal),
        ];
        let choice = |it| {
            Button::new(symmetry_name(it), Action::SetSymmetry(it))
                .active(it == self.draft.symmetry)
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
        self.catch_up(session);
        match action {
            Action::SetSymmetry(symmetry) => {
                self.draft.symmetry = symmetry;
                session.keep_draft(&mut self.draft);
                Reply::Done
            }
            Action::Keep(_) | Action::Suggest => Reply::CloseAnd(action),
            Action::Confirm => Reply::Close,
            _ => Reply::NotMine,
        }
    }

    fn write(&mut self, field: Field, text: String, session: &mut Session) {
        self.catch_up(session);
        match field {
            Field::Title => self.title = text,
            Field::Author => self.author = text,
        }
        self.store_words(session);
    }

    fn work(&mut self, session: &mut Session, _has_time: Budget) {
        self.catch_up(session);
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
