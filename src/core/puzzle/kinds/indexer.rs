//! A cell whose digit says where in a house the number of the cell's own place goes.

use super::prelude::*;

fn index(cell: Cell, house: CellSet, to: &mut Lowering) {
    let own = house.iter().filter(|&it| it <= cell).count() as i32;
    for (place, other) in (1..).zip(house).filter(|it| it.1 != cell) {
        // The house has that number only once, so this holds both ways.
        to.pairs(&[cell, other], &|pointer, held| {
            (pointer == place) == (held == own)
        });
    }
}

pub static ROW_INDEXER: Spec = Spec {
    lower: |site, to| {
        let column = CellSet::block(0, site.cells[0].column(), to.size.get(), 1);
        index(site.cells[0], column, to);
    },
    name: || message!("row-indexer-name"),
    statement: |_, _| message!("row-indexer-statement"),
    ..Spec::new(
        "row-indexer",
        Placement::Cell,
        Key::Gathered("rowindexer"),
        Style::Index {
            hue: Hue::Green,
            bar: (0.05, 0.3),
        },
    )
};

pub static COLUMN_INDEXER: Spec = Spec {
    lower: |site, to| {
        let row = CellSet::block(site.cells[0].row(), 0, 1, to.size.get());
        index(site.cells[0], row, to);
    },
    name: || message!("column-indexer-name"),
    statement: |_, _| message!("column-indexer-statement"),
    ..Spec::new(
        "column-indexer",
        Placement::Cell,
        Key::Gathered("columnindexer"),
        Style::Index {
            hue: Hue::Red,
            bar: (0.3, 0.05),
        },
    )
};

pub static BOX_INDEXER: Spec = Spec {
    lower: |site, to| {
        if let Some(&region) = to.regions.iter().find(|it| it.contains(site.cells[0])) {
            index(site.cells[0], region, to);
        }
    },
    name: || message!("box-indexer-name"),
    statement: |_, _| message!("box-indexer-statement"),
    ..Spec::new(
        "box-indexer",
        Placement::Cell,
        Key::Gathered("boxindexer"),
        Style::Index {
            hue: Hue::Blue,
            bar: (0.14, 0.14),
        },
    )
};
