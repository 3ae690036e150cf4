use super::pair::{mismatch, narrow};
use crate::message;
use crate::puzzle::constraint::Constraint;
use crate::puzzle::{Candidates, Cell, CellSet, DigitSet, Fault, Grid, PairMarks, Relation, Size};
use crate::text::Message;

/// All marks of some sort are given, so neighbours without one are not related in that way.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub enum Unmarked {
    /// Neighbours with no dot of either colour do not differ by 1.
    Consecutive,
    /// Of neighbours with no dot of either colour, neither is double the other. In a puzzle with
    /// black dots, it is instead each ratio that one of those states that is barred.
    Double,
    /// Neighbours with no X or V do not add up to 10 or 5.
    Sum,
}

impl Unmarked {
    /// The digits that can stand, with no mark, beside one of `digits`.
    pub(crate) fn partners(self, marks: &PairMarks, digits: DigitSet) -> DigitSet {
        let barred = |only| match self {
            Self::Consecutive => only | Relation::Difference(1).partners(only),
            Self::Double => (marks.ratios().iter()).fold(only, |all, &times| {
                all | Relation::Ratio(times).partners(only)
            }),
            Self::Sum => only | Relation::X.partners(only) | Relation::V.partners(only),
        };
        (digits.iter()).fold(DigitSet::EMPTY, |all, digit| {
            all | !barred(DigitSet::only(digit))
        })
    }

    fn is_lifted_by(self, relation: Relation) -> bool {
        (self == Self::Sum) == matches!(relation, Relation::X | Relation::V)
    }
}

fn two(scope: CellSet) -> Option<[Cell; 2]> {
    let mut cells = scope.iter();
    Some([cells.next()?, cells.next()?])
}

impl Constraint for Unmarked {
    fn name(&self) -> Message {
        match self {
            Self::Consecutive => message!("unmarked-consecutive-name"),
            Self::Double => message!("unmarked-double-name"),
            Self::Sum => message!("unmarked-sum-name"),
        }
    }

    fn statement(&self, _: Size) -> Message {
        match self {
            Self::Consecutive => message!("unmarked-consecutive-statement"),
            Self::Double => message!("unmarked-double-statement"),
            Self::Sum => message!("unmarked-sum-statement"),
        }
    }

    fn scopes(&self, size: Size, marks: &PairMarks) -> Vec<CellSet> {
        let pairs = |cell| {
            let later = size.neighbours(cell).iter().filter(move |&it| it > cell);
            later.map(move |other| CellSet::only(cell).with(other))
        };
        let is_bare = |&pair: &CellSet| !marks.between(pair).any(|it| self.is_lifted_by(it));
        size.cells()
            .iter()
            .flat_map(pairs)
            .filter(is_bare)
            .collect()
    }

    fn prune(&self, scope: CellSet, marks: &PairMarks, candidates: &mut Candidates) -> bool {
        two(scope).is_none_or(|cells| narrow(cells, candidates, |it| self.partners(marks, it)))
    }

    fn fault(&self, scope: CellSet, marks: &PairMarks, grid: &Grid) -> Option<(Fault, CellSet)> {
        let cells = two(scope)?;
        // A repeat is the row's or the column's to report.
        let found = mismatch(cells, grid, |digit| digit | self.partners(marks, digit))?;
        if *self != Self::Double {
            return Some(found);
        }
        let (one, other) = (grid[cells[0]]?.get(), grid[cells[1]]?.get());
        Some((Fault::Ratio(one.max(other) / one.min(other)), scope))
    }

    fn reason(&self, fault: Fault, would: bool) -> Option<Message> {
        Some(match self {
            Self::Consecutive => message!("breach-unmarked-consecutive", would),
            Self::Double => match fault {
                Fault::Ratio(times @ 3..) => message!("breach-unmarked-ratio", times, would),
                _ => message!("breach-unmarked-double", would),
            },
            Self::Sum => message!("breach-unmarked-sum", would),
        })
    }
}
