use super::pair::{mismatch, narrow};
use crate::message;
use crate::puzzle::rule::Constraint;
use crate::puzzle::{
    Candidates, Cell, CellSet, DigitSet, Fault, Grid, Relation, Rule, Rules, Size,
};
use crate::text::Message;

/// All marks of some sort are given, so neighbours without one are not related in that way.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub enum Unmarked {
    /// Neighbours with no dot of either colour do not differ by 1.
    Consecutive,
    /// Of neighbours with no dot of either colour, neither is double the other.
    Double,
    /// Neighbours with no X or V do not add up to 10 or 5.
    Sum,
}

impl Unmarked {
    /// The digits that can stand, with no mark, beside one of `digits`.
    pub fn partners(self, digits: DigitSet) -> DigitSet {
        let barred = |digit| match (self, DigitSet::only(digit)) {
            (Self::Consecutive, only) => only | Relation::Difference(1).partners(only),
            (Self::Double, only) => only | Relation::Ratio(2).partners(only),
            (Self::Sum, only) => only | Relation::X.partners(only) | Relation::V.partners(only),
        };
        (digits.iter()).fold(DigitSet::EMPTY, |all, digit| all | !barred(digit))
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

    fn scopes(&self, rules: &Rules) -> Vec<CellSet> {
        let lifts = |rule: &&Rule| matches!(rule, Rule::Pair(it) if self.is_lifted_by(it.relation));
        let marked: Vec<_> = rules
            .stated()
            .iter()
            .filter(lifts)
            .map(Rule::cells)
            .collect();
        let pairs = |cell| {
            let later = rules
                .size()
                .neighbours(cell)
                .iter()
                .filter(move |&it| it > cell);
            later.map(move |other| CellSet::only(cell).with(other))
        };
        let pairs = rules.size().cells().iter().flat_map(pairs);
        pairs.filter(|pair| !marked.contains(pair)).collect()
    }

    fn prune(&self, scope: CellSet, candidates: &mut Candidates) -> bool {
        two(scope).is_none_or(|cells| narrow(cells, candidates, |it| self.partners(it)))
    }

    fn fault(&self, scope: CellSet, grid: &Grid) -> Option<(Fault, CellSet)> {
        // A repeat is the row's or the column's to report.
        mismatch(two(scope)?, grid, |digit| digit | self.partners(digit))
    }

    fn reason(&self, _: Fault, would: bool) -> Option<Message> {
        Some(match self {
            Self::Consecutive => message!("breach-unmarked-consecutive", would),
            Self::Double => message!("breach-unmarked-double", would),
            Self::Sum => message!("breach-unmarked-sum", would),
        })
    }
}
