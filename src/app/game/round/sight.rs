//! What the player can see of a puzzle under fog.

use std::cell::OnceCell;

use sudoku_lab::Puzzle;
use sudoku_lab::format::Sheet;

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
            let is_right = |&cell: &_| {
                let digit = sheet[cell].placed();
                digit.is_some() && (playable.is_unchecked() || digit == playable.solution[cell])
            };
            match is_over {
                true => puzzle.unfogged(),
                false => puzzle.in_sight(puzzle.size().cells().iter().filter(is_right).collect()),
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
