//! The editor's three puzzles, which versions 1 and 2 keep among the settings.

use serde::Deserialize;
use sudoku_lab::generate::Symmetry;
use sudoku_lab::puzzle::Puzzle;

use super::document::Document;
use crate::game::{Credits, Draft, Id};

#[derive(Default, Deserialize)]
#[serde(default)]
pub struct Slots {
    typed: Option<Puzzle>,
    pasted: Option<Puzzle>,
    cleared: Option<Puzzle>,
    typed_credits: Credits,
    pasted_credits: Credits,
    cleared_credits: Credits,
    symmetry: Option<Symmetry>,
}

impl Document for Slots {}

impl Slots {
    /// What was typed is the latest. The ids follow from the contents, so migrating the same
    /// settings twice, as from a backup, gives the same drafts.
    pub fn into_drafts(self) -> impl Iterator<Item = Draft> {
        let slots = [
            (self.cleared, self.cleared_credits, None),
            (self.pasted, self.pasted_credits, None),
            (self.typed, self.typed_credits, self.symmetry),
        ];
        let drafts = slots.into_iter().zip(1..).filter_map(|(slot, order)| {
            let (puzzle, credits, symmetry) = slot;
            let mut draft = Draft::new(Id(0), &credits.entry(&puzzle?));
            (draft.id, draft.order, draft.symmetry) = (Id::of(&draft), order, symmetry);
            Some(draft)
        });
        drafts.filter(|it| !it.is_empty())
    }
}
