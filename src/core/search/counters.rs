use std::fmt;

/// Which steps are shown. Steps keep the numbers of the full sequence in both views.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum View {
    /// Placements, forced digits, backtracks and the last step.
    #[default]
    Moves,
    /// Every step, tries and conflicts included.
    EveryTry,
}

/// How many steps of each kind a search has taken.
///
/// The four kinds add up to `steps`, but for the last step of a finished search.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Counters {
    /// All steps.
    pub steps: u64,
    /// Digits tried.
    pub tries: u64,
    /// Tries that clashed.
    pub conflicts: u64,
    /// Digits written, whether guessed or forced.
    pub placements: u64,
    /// Guesses erased.
    pub backtracks: u64,
}

impl Counters {
    /// How many of these steps `view` shows.
    pub const fn shown(&self, view: View) -> u64 {
        match view {
            View::Moves => self.steps - self.tries - self.conflicts,
            View::EveryTry => self.steps,
        }
    }
}

/// `steps=3362 tries=1605 conflicts=1405 placements=200 backtracks=151`
impl fmt::Display for Counters {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(
            f,
            "steps={} tries={} conflicts={} placements={} backtracks={}",
            self.steps, self.tries, self.conflicts, self.placements, self.backtracks
        )
    }
}
