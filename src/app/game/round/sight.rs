//! What the player can see of a puzzle under fog.

use std::cell::OnceCell;

use sudoku_lab::format::Sheet;
use sudoku_lab::{Grid, Puzzle};

use crate::game::Playable;

/// It is worked out when it is first wanted, and must be forgotten when the sheet changes.
#[derive(Clone, Debug, Default)]
pub struct Sight(OnceCell<Puzzle>);

impl Sight {
    pub fn of<'a>(&'a self, playable: &'a Playable, sheet: &Sheet, is_over: bool) -> &'a Puzzle {
        let puzzle = &playable.puzzle;
        if puzzle.rules().fog().is_none() {
            return puzzle;
        }
        self.0.get_or_init(|| {
            let entries = Grid::from_fn(puzzle.size(), |cell| sheet[cell].placed());
            let solution = Some(&playable.solution).filter(|_| !playable.is_unchecked());
            match is_over {
                true => puzzle.unfogged(),
                false => puzzle.lit_by(&entries, solution),
            }
        })
    }
}

/// It follows from the rest of a round, so it tells no two apart.
impl PartialEq for Sight {
    fn eq(&self, _: &Self) -> bool {
        true
    }
}

impl Eq for Sight {}
