use super::{Need, View};
use crate::message;
use crate::puzzle::{Breach, Candidate, Cause, Cell, CellSet, Digit, Fault, House, Rules};
use crate::text::Message;

/// One thing that a search does.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Step {
    /// A digit is considered. A conflict or a placement follows.
    Try {
        /// Where.
        cell: Cell,
        /// What.
        digit: Digit,
    },
    /// The digit just tried would break a rule.
    Conflict {
        /// Where it was tried.
        cell: Cell,
        /// What was tried.
        digit: Digit,
        /// The first rule that it breaks. [`Step::breach`] looks it up.
        obstacle: Obstacle,
        /// The filled cells that it breaks the rule with, if any.
        with: CellSet,
    },
    /// The digit just tried is written in as a guess.
    Place {
        /// Where.
        cell: Cell,
        /// What.
        digit: Digit,
        /// The house among whose cells it is a guess, or `None` if it is among the cell's digits.
        house: Option<House>,
    },
    /// A digit is written in because nothing else is possible.
    Force {
        /// Where.
        cell: Cell,
        /// What.
        digit: Digit,
        /// The house with no other place for the digit, or `None` if the cell has no other digit.
        house: Option<House>,
    },
    /// The latest guess is erased, with the digits that it forced.
    Backtrack {
        /// Where the guess was.
        cell: Cell,
        /// What it was.
        digit: Digit,
        /// What ran out of guesses. A replay does not say, and has the guess's own cell here.
        dead_end: Need,
        /// How many forced digits go with the guess.
        forced: u16,
    },
    /// The last step: the grid is full.
    Solved,
    /// The last step: the givens break a rule, or nothing is left to try.
    NoSolution,
    /// The last step of a replay that has neither solved its puzzle nor rightly given up.
    Stopped,
}

/// What stands in a digit's way: a [`Cause`] that borrows nothing.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Obstacle {
    /// This house has the digit already.
    House(House),
    /// The rule at this place in [`Rules::stated`] forbids a repeat.
    Repeat(usize),
    /// The digits would not keep the rule at this place.
    Fault(usize, Fault),
}

impl Obstacle {
    fn of(cause: Cause<'_>, rules: &Rules) -> Option<Self> {
        let place = |rule| rules.stated().binary_search(rule).ok();
        Some(match cause {
            Cause::House(house, _) => Self::House(house),
            Cause::Repeat(rule, _) => Self::Repeat(place(rule)?),
            Cause::Fault(rule, fault) => Self::Fault(place(rule)?, fault),
        })
    }
}

impl Step {
    /// The conflict of `digit` in `cell`, to which `breach` is the objection.
    pub(super) fn conflict(
        cell: Cell,
        digit: Digit,
        breach: Breach<'_>,
        rules: &Rules,
    ) -> Option<Self> {
        let (obstacle, with) = (
            Obstacle::of(breach.cause, rules)?,
            breach.cells.without(cell),
        );
        Some(Self::Conflict {
            cell,
            digit,
            obstacle,
            with,
        })
    }

    /// The cell that it acts on. The last step has none.
    pub const fn cell(&self) -> Option<Cell> {
        match *self {
            Self::Try { cell, .. }
            | Self::Conflict { cell, .. }
            | Self::Place { cell, .. }
            | Self::Force { cell, .. }
            | Self::Backtrack { cell, .. } => Some(cell),
            Self::Solved | Self::NoSolution | Self::Stopped => None,
        }
    }

    /// The digit that it tries, writes or erases. The last step has none.
    pub const fn digit(&self) -> Option<Digit> {
        match *self {
            Self::Try { digit, .. }
            | Self::Conflict { digit, .. }
            | Self::Place { digit, .. }
            | Self::Force { digit, .. }
            | Self::Backtrack { digit, .. } => Some(digit),
            Self::Solved | Self::NoSolution | Self::Stopped => None,
        }
    }

    /// Both of those.
    pub fn guess(&self) -> Option<Candidate> {
        Some(Candidate::new(self.cell()?, self.digit()?))
    }

    /// Whether `view` shows it.
    pub const fn is_shown_in(&self, view: View) -> bool {
        !matches!(
            (view, self),
            (View::Moves, Self::Try { .. } | Self::Conflict { .. })
        )
    }

    /// For a conflict under the search's `rules`: the rule, and the cells that show it.
    pub fn breach<'a>(&self, rules: &'a Rules) -> Option<Breach<'a>> {
        let Self::Conflict {
            cell,
            digit,
            obstacle,
            with,
        } = *self
        else {
            return None;
        };
        let cause = match obstacle {
            Obstacle::House(house) => Cause::House(house, digit),
            Obstacle::Repeat(rule) => Cause::Repeat(rules.stated().get(rule)?, digit),
            Obstacle::Fault(rule, fault) => Cause::Fault(rules.stated().get(rule)?, fault),
        };
        Some(Breach {
            cause,
            cells: with.with(cell),
        })
    }

    /// Its [message](Step::message) in English.
    pub fn sentence(&self) -> String {
        self.message().to_string()
    }

    /// What happens: `6 cannot go at row 5, col 4.`
    pub fn message(&self) -> Message {
        match *self {
            Self::Try { cell, digit } => message!("search-try", digit, cell),
            Self::Conflict { cell, digit, .. } => message!("search-conflict", digit, cell),
            Self::Place { cell, digit, .. } => message!("search-place", digit, cell),
            Self::Force { cell, digit, .. } => message!("search-force", digit, cell),
            Self::Backtrack { cell, digit, .. } => message!("search-backtrack", digit, cell),
            Self::Solved => message!("search-solved"),
            Self::NoSolution => message!("search-no-solution"),
            Self::Stopped => message!("search-stopped"),
        }
    }

    /// Why it happens under the search's `rules`: `The cage would pass 15.` A try has no reason.
    pub fn reason(&self, rules: &Rules) -> Option<Message> {
        let (kind, judged) = (|house: House| house.kind().name().id(), judged_by(rules));
        Some(match *self {
            Self::Try { .. } => return None,
            Self::Conflict {
                digit,
                obstacle: Obstacle::House(house),
                with,
                ..
            } => {
                message!(
                    "search-conflict-reason",
                    kind = kind(house),
                    digit,
                    with = with.first()?
                )
            }
            Self::Conflict { .. } => self.breach(rules)?.objection(),
            Self::Place {
                digit,
                house: Some(house),
                ..
            } => message!("search-place-in-house-reason", house, digit),
            Self::Place { digit, .. } => message!("search-place-reason", judged, digit),
            Self::Force { house: None, .. } => message!("search-naked-reason"),
            Self::Force {
                digit,
                house: Some(house),
                ..
            } => {
                message!("search-hidden-reason", kind = kind(house), digit)
            }
            Self::Backtrack { cell, dead_end, .. } if dead_end == Need::Cell(cell) => {
                message!("search-taken-back-reason")
            }
            Self::Backtrack {
                dead_end: Need::Digit(house, digit),
                ..
            } => message!("search-backtrack-house-reason", house, digit),
            Self::Backtrack {
                dead_end: Need::Cell(dead_end),
                forced,
                ..
            } => {
                message!("search-backtrack-reason", dead_end, forced)
            }
            Self::Solved => message!("search-solved-reason", judged),
            Self::NoSolution => message!("search-no-solution-reason", judged),
            Self::Stopped => message!("search-stopped-reason"),
        })
    }
}

/// What a digit is checked against, for the catalogue to choose its words by.
pub(super) fn judged_by(rules: &Rules) -> &'static str {
    let side = rules.size().get();
    match rules.houses().len() {
        _ if !rules.stated().is_empty() => "rules",
        count if count == 2 * side => "lines",
        _ if rules.is_plain() => "boxes",
        _ if rules.regions().len() == side => "regions",
        _ => "rules",
    }
}
