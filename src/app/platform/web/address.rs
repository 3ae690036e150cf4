//! Keeps a link in the address bar for only as long as reloading it would lead to where the
//! player is.

use sudoku_lab::puzzle::Puzzle;

use super::Request;
use crate::game::{Link, Round};

/// What the part after `#` names.
#[derive(Clone, Debug)]
pub enum Address {
    Bare,
    Puzzle(Box<Puzzle>),
    Moment,
    Broken,
}

impl Address {
    pub fn of(fragment: &str) -> Self {
        match fragment.parse::<Link>() {
            Ok(link) if link.moment.is_some() => Self::Moment,
            Ok(link) => Self::Puzzle(Box::new(link.puzzle)),
            Err(_) => Self::Broken,
        }
    }

    /// `acted`: the player pressed something in this frame.
    pub fn update(&mut self, round: &Round, acted: bool) {
        let outdated = match self {
            Self::Bare => false,
            Self::Puzzle(puzzle) => **puzzle != *round.puzzle() || round.is_over(),
            Self::Moment => acted,
            Self::Broken => true,
        };
        if outdated {
            *self = Self::Bare;
            Request::ClearFragment.send();
        }
    }
}
