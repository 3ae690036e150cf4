use crate::message;
use crate::puzzle::constraint::Constraint;
use crate::puzzle::{CellSet, Digit, HouseKind, Size};
use crate::text::Message;

/// No digit repeats among the regions' first cells, nor among their second cells, and so on.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub struct DisjointGroups;

impl Constraint for DisjointGroups {
    fn name(&self) -> Message {
        message!("disjoint-groups-name")
    }

    fn statement(&self, _: Size) -> Message {
        message!("disjoint-groups-statement")
    }

    fn distinct(&self, size: Size, regions: &[CellSet]) -> Vec<CellSet> {
        let group = |place| {
            regions
                .iter()
                .filter_map(|it| it.iter().nth(place))
                .collect()
        };
        (0..size.get()).map(group).collect()
    }

    fn house_kind(&self) -> Option<HouseKind> {
        Some(HouseKind::Group)
    }

    fn repeat(&self, digit: Digit) -> Option<Message> {
        Some(message!("breach-group", digit))
    }
}
