//! Bitmask's masks: those of the current cell's houses, and the digits that they leave.

use sudoku_lab::puzzle::{Cell, DigitSet, House, HouseKind};
use sudoku_lab::search::Snapshot;

use crate::ui::board::numeral;
use crate::ui::prelude::*;

const HEIGHT: f32 = 18.0;

fn mask<'a>(name: String, digits: DigitSet, all: DigitSet, hue: Hue) -> View<'a> {
    let bit = |digit| {
        let (sign, hue) = match digits.contains(digit) {
            true => (numeral(digit), hue),
            false => ("·", Hue::Grey),
        };
        label(sign)
            .size(Type::Fine)
            .bold()
            .hue(hue)
            .centred()
            .high(HEIGHT)
            .fill(Paint::Wash(hue), 3.0)
    };
    let bits = even(each(all.iter().map(bit))).gap(Space::None);
    row![
        label(name).size(Type::Fine).muted().wide(56.0),
        bits.share(1.0)
    ]
    .gap(Space::Hair)
    .view()
}

pub fn masks<'a>(snapshot: &Snapshot) -> View<'a> {
    let (rules, first_empty) = (snapshot.rules(), snapshot.grid().blanks().first());
    let cell = snapshot.step().and_then(|step| step.cell()).or(first_empty);
    let (houses, all) = (
        rules.houses_at(cell.unwrap_or(Cell::FIRST)),
        rules.size().digits(),
    );
    let used = (houses.iter()).fold(DigitSet::EMPTY, |used, &house| used | snapshot.used(house));
    let name = |house: House| match house.kind() {
        HouseKind::Diagonal => say!("watch-mask-diagonal", kind = house.kind()),
        kind => say!("watch-mask", kind, number = house.number()),
    };
    let mut masks = each(
        houses
            .iter()
            .map(|&house| mask(name(house), snapshot.used(house), all, Hue::Blue)),
    );
    masks.push(mask(
        say!("watch-free").to_owned(),
        all - used,
        all,
        Hue::Good,
    ));
    // Room for the cell with the most houses, so that what is below stays still.
    let most = rules
        .size()
        .cells()
        .iter()
        .map(|it| rules.houses_at(it).len())
        .max();
    masks.resize_with(most.unwrap_or(0) + 1, || row![].high(HEIGHT));
    grid(if all.len() > 9 { 1 } else { 2 }, masks)
        .gap(Space::Tight)
        .view()
}
