//! What searches keep from one step of a solution to the next. It saves work, and changes no result.

use std::collections::BTreeMap;

use crate::puzzle::{Candidate, CellSet, Digit};

#[derive(Debug, Default)]
pub struct Memory {
    /// The latest search of each fit.
    pub fits: BTreeMap<FitKey, FitResult>,
    /// For each digit, the places that it had, and those of them that some template uses.
    pub usable: BTreeMap<Digit, (CellSet, CellSet)>,
    /// For a rung that looks at one digit at a time, the places among which it last found nothing.
    pub barren: BTreeMap<(usize, Digit), CellSet>,
}

/// A fit's empty cells, house and scopes, and the candidates in doubt unless all were.
pub type FitKey = (
    CellSet,
    Option<usize>,
    Vec<(usize, CellSet)>,
    Option<Vec<Candidate>>,
);

/// Candidates only dwindle, so as many as before are the same ones.
#[derive(Debug)]
pub struct FitResult {
    /// How many candidates its cells had, and how many were in doubt.
    pub own: usize,
    pub doubted: usize,
    pub lost: Vec<Candidate>,
    /// Whether it found room for them all, as it then would for fewer.
    pub is_clear: bool,
}
