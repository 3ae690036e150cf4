//! The setter's sheet: a title and an author, what the board shows, and My puzzles.

use sudoku_lab::generate::Symmetry;

use crate::game::{Credits, Draft, PuzzleKey, Switch, is_blank};
use crate::input::{EditorMessage, Field, Intent, SetterMessage};
use crate::screens::shared::setting;
use crate::screens::{Reply, Screen, Update};
use crate::session::{Budget, Session};
use crate::ui::prelude::*;

pub struct SetterSheet {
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

impl SetterSheet {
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
        session.library.keep_draft(&mut self.draft);
    }

    /// Takes on what another window has made of the draft.
    fn catch_up(&mut self, session: &Session) {
        let is_news =
            |it: &&Draft| !it.covers(&self.draft) || it.moves_made() != self.draft.moves_made();
        if let Some(stored) = session.library.draft(self.draft.id).filter(is_news) {
            *self = Self::new(stored.clone(), self.has_several_solutions);
        }
    }

    fn keeping(&self, session: &Session) -> View<'_> {
        let own = session.library.own_puzzles();
        let is_kept = self.key.as_ref().is_some_and(|key| own.find(key).is_some());
        let keep = Button::new(say!("setter-keep"), EditorMessage::Keep(true)).icon(Icon::Library);
        let remove =
            is_kept.then(|| Button::new(say!("setter-remove"), EditorMessage::Keep(false)));
        let (title, author) = (
            field(Field::Title, &self.title),
            field(Field::Author, &self.author),
        );
        let keep = keep.main_in(Hue::Teal).enabled(self.key.is_some());
        column![title, author, spring(), keep, remove].view()
    }

    fn aids(&self, session: &Session) -> View<'_> {
        let symmetries = [
            None,
            Some(Symmetry::Rotational),
            Some(Symmetry::Mirror),
            Some(Symmetry::Diagonal),
        ];
        let choice = |it| {
            Choice::new(
                symmetry_name(it),
                SetterMessage::Symmetry(it),
                it == self.draft.symmetry,
            )
        };
        let suggest = Button::new(say!("setter-suggest"), EditorMessage::Suggest).icon(Icon::Hint);
        let aids = column![
            labelled(say!("setter-symmetry"), segments(symmetries.map(choice))),
            setting(Switch::PossibleDigits, session),
            setting(Switch::RedundantClues, session),
            spring(),
            suggest.enabled(self.has_several_solutions),
        ];
        aids.view()
    }
}

impl Update for SetterSheet {
    type Message = SetterMessage;

    fn update(
        &mut self,
        SetterMessage::Symmetry(symmetry): SetterMessage,
        session: &mut Session,
    ) -> Reply {
        self.catch_up(session);
        self.draft.symmetry = symmetry;
        session.library.keep_draft(&mut self.draft);
        Reply::Done
    }
}

impl Screen for SetterSheet {
    fn respond(&mut self, intent: Intent, _session: &mut Session) -> Reply {
        match intent {
            Intent::Confirm => Reply::Close,
            _ => Reply::NotMine,
        }
    }

    fn write(&mut self, field: Field, text: String, session: &mut Session) {
        self.catch_up(session);
        match field {
            Field::Title => self.title = text,
            Field::Author => self.author = text,
            Field::Search => {}
        }
        self.store_words(session);
    }

    fn work(&mut self, session: &mut Session, _has_time: Budget) {
        self.catch_up(session);
    }

    fn view<'a>(&'a self, session: &'a Session, _form: Form) -> Frame<'a> {
        let halves = even(vec![self.keeping(session), self.aids(session)]);
        Frame::sheet(say!("setter-title"), 780.0)
            .scrolling(halves.each_at_least(290.0).gap(Space::Wide))
    }

    fn is_sheet(&self) -> bool {
        true
    }
}
