use super::prelude::*;

/// No digit repeats among the regions' first cells, nor among their second cells, and so on.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub struct DisjointGroups;

pub static DISJOINT_GROUPS: Spec = Spec {
    lower: |_, to| {
        for place in 0..to.size.get() {
            to.distinct(
                to.regions
                    .iter()
                    .filter_map(|it| it.iter().nth(place))
                    .collect(),
            );
        }
    },
    house: Some(HouseKind::Group),
    name: || message!("disjoint-groups-name"),
    statement: |_, _| message!("disjoint-groups-statement"),
    repeat: Some(|digit| message!("breach-group", digit)),
    ..Spec::new(
        "disjoint-groups",
        Placement::Board,
        Key::Own("disjointgroups"),
        Style::Unseen,
    )
};
