//! A booklet that is being built, as it is stored.

use serde::{Deserialize, Serialize};
use sudoku_lab::format::{BookletOptions, Paper, PerPage};
use sudoku_lab::logic::Level;

use super::text_form::is_default;
use super::{Id, Kind, PackPuzzle};

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct BookletPlan {
    /// It follows from what the booklet was begun with, so that printing that again finds it.
    pub id: Id,
    title: String,
    author: String,
    per_page: usize,
    letter: bool,
    cover: bool,
    solutions: bool,
    hides_ratings: bool,
    pub puzzles: Vec<Planned>,
}

/// Where a booklet's puzzle comes from.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Source {
    /// The game or the editor.
    Given,
    Dealt(Kind, Level),
    /// A pack's key.
    Pack(String),
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Planned {
    pub source: Source,
    /// None while it is yet to be dealt.
    #[serde(default, skip_serializing_if = "is_default")]
    pub puzzle: Option<PackPuzzle>,
    /// Its index in its pack, and what it is called there.
    #[serde(default, skip_serializing_if = "is_default")]
    pub place: Option<(usize, Option<String>)>,
}

impl BookletPlan {
    pub fn new(id: Id, options: &BookletOptions, puzzles: Vec<Planned>) -> Self {
        Self {
            id,
            title: options.title.clone(),
            author: options.author.clone(),
            per_page: options.per_page.count(),
            letter: options.paper == Paper::Letter,
            cover: options.cover,
            solutions: options.solutions,
            hides_ratings: options.hides_ratings,
            puzzles,
        }
    }

    pub fn options(&self) -> BookletOptions {
        let mut options = BookletOptions::default();
        (options.title, options.author) = (self.title.clone(), self.author.clone());
        let mut layouts = PerPage::ALL.into_iter();
        options.per_page =
            (layouts.find(|it| it.count() == self.per_page)).unwrap_or(PerPage::Four);
        options.paper = if self.letter {
            Paper::Letter
        } else {
            Paper::A4
        };
        (options.cover, options.solutions) = (self.cover, self.solutions);
        options.hides_ratings = self.hides_ratings;
        options
    }
}
