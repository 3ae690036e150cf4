//! A digit that must be in one of a few cells, all of which see the same other cell.

use super::prelude::*;
use crate::puzzle::Placement;

/// More than two places are harder to hold in mind.
const MANY_PLACES: Rating = Rating(31);
/// What a line or a mark needs is less plain than a renban's middle digits.
const UNLISTED: Rating = Rating(28);

/// Where the places are those of a house. If a second house holds them and the cell, that is an
/// intersection.
pub fn common_peer(board: &Board, steps: &mut Steps) {
    for &house in board.regions_first() {
        for digit in board.digits_in(house.cells()) {
            let places = board.places_in(digit, house);
            let targets = board.seeing(digit, places);
            if targets.is_empty()
                || targets.is_subset(board.houses_holding(places).map(|it| it.cells()).collect())
                || places.single().is_some()
            {
                continue;
            }
            let finding = Finding::new(board, Technique::CommonPeer, places);
            let finding = if places.has_more_than(2) {
                finding.rated(MANY_PLACES)
            } else {
                finding
            };
            finding.confine(steps, DigitSet::only(digit), || {
                Reason::new(Focus::Houses(vec![house]), move || {
                    message!(
                        "common-peer",
                        house,
                        digit,
                        cells = words::any_short(places),
                        count = places.len()
                    )
                })
            });
        }
    }
}

/// Where they are those of a line or a mark that cannot do without the digit.
pub fn needed_digit(board: &Board, steps: &mut Steps) {
    let (rules, mut possibilities) = (board.rules(), None);
    for scope in rules.scopes() {
        let rule = &rules.stated()[scope.rule];
        let rating = match rule {
            Rule::Renban(_) => Technique::NeededDigit.rating(),
            Rule::Cage(_) | Rule::Unmarked(_) | Rule::Allowed(_) => continue,
            // What a whole house needs is for the classic techniques to say.
            _ if rule.kind().placement() == Placement::Outside => continue,
            _ if rule.kind().placement() == Placement::Corner => Technique::NeededDigit.rating(),
            _ => UNLISTED,
        };
        for digit in board.digits_in(scope.cells) {
            let places = scope.cells & board.places(digit);
            if board.seeing(digit, places).is_empty() && places.single().is_none() {
                continue;
            }
            let without = possibilities.get_or_insert_with(|| board.possibilities());
            places.iter().for_each(|cell| without[cell].remove(digit));
            let is_needed = !rules.prune_scope(scope, without);
            scope
                .cells
                .iter()
                .for_each(|cell| without[cell] = board.possible(cell));
            if is_needed {
                let finding =
                    Finding::new(board, Technique::NeededDigit, scope.cells).rated(rating);
                finding.confine(steps, DigitSet::only(digit), || {
                    Reason::of(rule, move |rule| {
                        let (count, cells) = (places.len(), words::any_short(places));
                        message!("needed-digit", rule, digit, count, cells)
                    })
                });
            }
        }
    }
}
