use chrono::NaiveDate;
use serde::{Deserialize, Serialize};
use sudoku_lab::format::Entry;
use sudoku_lab::logic::{Rating, Technique};
use sudoku_lab::puzzle::{CellSet, Grid, Pair, Puzzle, Relation, Rule, Unmarked};
use sudoku_lab::solve::{Solutions, solve_within};

use super::text_form::is_default;
use super::{Daily, Kind};

/// The most slices that a solver gets where the game cannot wait for it: about a tenth of a second.
const PATIENCE: usize = 200;
/// What it gets at each later move, for an entry that it could not decide.
const SECOND_LOOK: usize = 2;

/// A puzzle that has something left to do, and what is known about it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Playable {
    #[serde(rename = "givens")]
    pub puzzle: Puzzle,
    /// When there are several, this follows the one that the player is heading for. An
    /// [unchecked](sudoku_lab::Rules::is_unchecked) puzzle has only its givens here.
    pub(super) solution: Grid,
    /// The entries that are not in that solution, and may yet be in another: the solver gave up.
    #[serde(default, skip_serializing_if = "is_default")]
    undecided: CellSet,
    pub unique: bool,
    #[serde(default, skip_serializing_if = "is_default")]
    pub rating: Option<Rating>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub title: Option<String>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub author: Option<String>,
    /// The setter's own words about its rules.
    #[serde(default, skip_serializing_if = "is_default")]
    pub ruleset: Option<String>,
    /// The player typed, pasted or opened it.
    #[serde(default, skip_serializing_if = "is_default")]
    pub brought: bool,
    /// The day whose daily puzzle this is.
    #[serde(default, skip_serializing_if = "is_default")]
    pub daily: Option<NaiveDate>,
    /// It is a daily that was begun after its day, or won after the next.
    #[serde(default, skip_serializing_if = "is_default")]
    pub late: bool,
    /// The technique that it was made to practise.
    #[serde(default, skip_serializing_if = "is_default")]
    pub practises: Option<Technique>,
    /// The [key](super::Pack::key) of the pack that it was played from, and its index there.
    #[serde(default, skip_serializing_if = "is_default")]
    pub place: Option<(String, usize)>,
}

impl Playable {
    /// `None` if there is nothing to play. `solutions` are those of the entry's puzzle, unless it is drawn.
    pub fn new(entry: &Entry, solutions: Solutions) -> Option<Self> {
        let (rules, givens) = (entry.puzzle.rules(), *entry.puzzle.givens());
        let solutions = match rules.artwork().filter(|_| rules.is_drawn()) {
            Some(artwork) => artwork
                .solution()
                .map_or(Solutions::Several(givens), Solutions::One),
            None => solutions,
        };
        Some(Self {
            puzzle: entry.puzzle.clone(),
            solution: solutions
                .any()
                .filter(|_| !entry.puzzle.givens().is_full())?,
            undecided: CellSet::EMPTY,
            unique: solutions.unique().is_some(),
            rating: None,
            title: entry.title.clone(),
            author: entry.author.clone(),
            ruleset: entry.ruleset.clone(),
            brought: false,
            daily: None,
            late: false,
            practises: None,
            place: None,
        })
    }

    pub fn as_daily(&self) -> Option<Daily> {
        Some(Daily::of(
            self.daily?,
            Kind::of(self.puzzle.rules()),
            self.rating.map(Rating::level),
        ))
    }

    pub fn solutions(&self) -> Solutions {
        match self.unique {
            true => Solutions::One(self.solution),
            false => Solutions::Several(self.solution),
        }
    }

    /// The puzzle and its words, for a file.
    pub fn entry(&self) -> Entry {
        let mut entry = Entry::new(self.puzzle.clone());
        entry.title.clone_from(&self.title);
        entry.author.clone_from(&self.author);
        entry.ruleset.clone_from(&self.ruleset);
        entry
    }

    /// Versions 1 and 2 barred the ratio 1:2 wherever all dots were given, whatever the dots said.
    /// Such a puzzle is solved again, and without that rule if it now has no solution.
    pub fn migrate(&mut self) {
        let (rules, barring) = (self.puzzle.rules(), Rule::from(Unmarked::Double));
        let is_other_ratio = |rule: &Rule| matches!(rule, Rule::Pair(Pair { relation: Relation::Ratio(times), .. }) if *times != 2);
        if !rules.stated().contains(&barring) || !rules.stated().iter().any(is_other_ratio) {
            return;
        }
        let found = solve_within(&self.puzzle, PATIENCE);
        if !rules.is_solved_by(&self.solution) {
            match found.and_then(Solutions::any) {
                Some(solution) => self.solution = solution,
                None => {
                    let eased =
                        Puzzle::new(rules.retaining(|it| **it != barring), *self.puzzle.givens());
                    self.puzzle = eased.unwrap_or_else(|_| self.puzzle.clone());
                }
            }
        }
        (self.unique, self.rating) = (found.and_then(Solutions::unique).is_some(), None);
    }

    /// Whether the stored solution really completes the givens.
    pub(super) fn is_sound(&self) -> bool {
        match self.is_unchecked() {
            true => self.solution == *self.puzzle.givens(),
            false => self.is_won_by(&self.solution),
        }
    }

    pub fn is_unchecked(&self) -> bool {
        self.puzzle.rules().is_unchecked()
    }

    pub(super) fn is_won_by(&self, grid: &Grid) -> bool {
        self.puzzle.is_solved_by(grid)
            && (!self.puzzle.rules().is_drawn() || *grid == self.solution)
    }

    /// Moves to a solution that agrees with more of `entries`, if there is one. Entries that
    /// already agree keep their standing, so the blame falls on the newcomer.
    pub(super) fn follow(&mut self, entries: &Grid) {
        self.follow_within(entries, PATIENCE);
    }

    /// The same, with at most so many slices of the solver for an entry.
    pub(super) fn follow_within(&mut self, entries: &Grid, patience: usize) {
        if self.unique || self.is_unchecked() {
            return;
        }
        let earlier = std::mem::take(&mut self.undecided);
        for (cell, digit) in entries.iter() {
            if self.solution[cell] == Some(digit) {
                continue;
            }
            let mut wanted = self.agreeing(entries);
            wanted[cell] = Some(digit);
            // Fog may hide a given that the player has written over.
            let givens = self.puzzle.givens();
            let slices = match earlier.contains(cell) {
                true => patience.min(SECOND_LOOK),
                false => patience,
            };
            match solve_within(
                &self
                    .puzzle
                    .with_givens(|cell| givens[cell].or(wanted[cell])),
                slices,
            ) {
                Some(found) => self.solution = found.any().unwrap_or(self.solution),
                None => self.undecided.insert(cell),
            }
        }
    }

    /// The cells of `entries` that are known to leave no way to finish.
    pub(super) fn wrong_among(&self, entries: &Grid) -> CellSet {
        let strays = entries.filled() - self.agreeing(entries).filled();
        if self.undecided.is_empty() {
            return strays;
        }
        // Undecided entries were each tried alone, and may break a rule between them.
        let trusted = |cell| !strays.contains(cell) || self.undecided.contains(cell);
        let hoped = Grid::from_fn(entries.size(), |cell| {
            entries[cell].filter(|_| trusted(cell))
        });
        let broken: CellSet = self
            .puzzle
            .rules()
            .breaches(&hoped)
            .map(|it| it.cells)
            .collect();
        strays - (self.undecided - broken)
    }

    /// `entries` less those that are not in the solution.
    pub(super) fn agreeing(&self, entries: &Grid) -> Grid {
        if self.is_unchecked() {
            return *entries;
        }
        let agrees = |cell| entries[cell].filter(|&digit| self.solution[cell] == Some(digit));
        Grid::from_fn(entries.size(), agrees)
    }
}
