//! Short chains of either-or choices for one digit: skyscrapers, kites, turbot fish and empty
//! rectangles with two choices, and X-chains with three or four.

use super::prelude::*;

pub const FOUR_LINKS: Rating = Rating(58);

/// The digit's place in `house` is in `from` or in `to`. Each lies within one box and one line.
#[derive(Clone, Copy, Debug, PartialEq)]
struct Choice {
    house: House,
    from: CellSet,
    to: CellSet,
    /// The digit's places that see all of `to`.
    beyond: CellSet,
}

/// Choices in which each `to` sees the next `from`, so the first `from` or the last `to` is true.
#[derive(Clone, Debug)]
struct Path {
    digit: Digit,
    choices: Vec<Choice>,
}

/// Finds the paths of exactly `length` choices.
pub fn find(board: &Board, length: usize, steps: &mut Steps) {
    for digit in Digit::all() {
        let choices = choices(board, digit);
        let mut path = Path {
            digit,
            choices: Vec::with_capacity(length),
        };
        for &first in &choices {
            let exposed = board.seeing(digit, first.from) - first.to;
            path.choices = vec![first];
            path.extend(
                &choices,
                length,
                first.from | first.to,
                exposed,
                &mut |path, targets| {
                    path.offer(board, targets, steps);
                },
            );
        }
    }
}

/// Every way to split the digit's places in a house in two, in both directions.
fn choices(board: &Board, digit: Digit) -> Vec<Choice> {
    let mut choices = Vec::new();
    for house in House::all() {
        let places = board.places_in(digit, house);
        let Some(first) = places.first() else {
            continue;
        };
        let start = choices.len();
        let mut split = |part: CellSet| {
            for (from, to) in [(part, places - part), (places - part, part)] {
                let choice = Choice {
                    house,
                    from,
                    to,
                    beyond: board.seeing(digit, to),
                };
                if !choices[start..].contains(&choice) {
                    choices.push(choice);
                }
            }
        };
        match places.len() {
            2 => split(CellSet::only(first)),
            3..=6 => {
                let crossing = places.iter().flat_map(Cell::houses);
                let parts = crossing.map(|other| places & other.cells());
                parts
                    .filter(|&part| houses_holding(places - part).count() >= 2)
                    .for_each(split);
            }
            _ => {}
        }
    }
    choices
}

impl Choice {
    fn is_grouped(&self) -> bool {
        (self.from | self.to).len() > 2
    }

    /// Whether it is a box's choice between a row and a column.
    fn turns_a_corner(&self) -> bool {
        self.house.kind() == HouseKind::Box && houses_holding(self.from | self.to).count() == 1
    }
}

impl Path {
    /// Grows to `length` choices in every way. `exposed` holds the places that see the start.
    fn extend(
        &mut self,
        choices: &[Choice],
        length: usize,
        used: CellSet,
        exposed: CellSet,
        visit: &mut impl FnMut(&Self, CellSet),
    ) {
        let beyond = self.choices[self.choices.len() - 1].beyond - used;
        if self.choices.len() == length {
            if !(exposed & beyond).is_empty() {
                visit(self, exposed & beyond);
            }
        } else if !(exposed - used).is_empty() {
            for &next in choices {
                if next.from.is_subset(beyond) && (next.to & used).is_empty() {
                    self.choices.push(next);
                    self.extend(choices, length, used | next.from | next.to, exposed, visit);
                    self.choices.pop();
                }
            }
        }
    }

    fn nodes(&self) -> impl Iterator<Item = CellSet> {
        self.choices
            .iter()
            .flat_map(|choice| [choice.from, choice.to])
    }

    fn offer(&self, board: &Board, targets: CellSet, steps: &mut Steps) {
        let kinds = || self.choices.iter().map(|choice| choice.house.kind());
        let grouped = self.choices.iter().any(Choice::is_grouped);
        let (shape, awkwardness) = if kinds().any(|kind| kind == HouseKind::Box) {
            (Technique::TurbotFish, 2)
        } else if kinds().all(|kind| kind == self.choices[0].house.kind()) {
            (Technique::Skyscraper, 0)
        } else {
            (Technique::TwoStringKite, 1)
        };
        let bonus = if grouped { 3 } else { awkwardness };
        let mut offer = |technique, rating| self.offer_as(board, technique, rating, targets, steps);
        match self.choices[..] {
            [first, second] => {
                let with_line = kinds().any(|kind| kind != HouseKind::Box);
                let rectangle = with_line && (first.turns_a_corner() || second.turns_a_corner());
                if rectangle {
                    offer(
                        Technique::EmptyRectangle,
                        Technique::EmptyRectangle.rating(),
                    );
                }
                // A skyscraper with a group in it goes by the name of finned X-Wing.
                if !(grouped && (rectangle || shape == Technique::Skyscraper)) {
                    offer(shape, Technique::Skyscraper.rating().plus(bonus));
                }
            }
            [_, _, _] => offer(Technique::XChain, Technique::XChain.rating().plus(bonus)),
            _ => offer(Technique::XChain, FOUR_LINKS.plus(bonus)),
        }
    }

    fn offer_as(
        &self,
        board: &Board,
        technique: Technique,
        rating: Rating,
        targets: CellSet,
        steps: &mut Steps,
    ) {
        let cells = self.nodes().fold(CellSet::EMPTY, |all, node| all | node);
        steps.offer(rating, cells.len(), || {
            let leaders = self.nodes().filter_map(CellSet::first);
            let chain: Vec<_> = leaders
                .map(|cell| Candidate::new(cell, self.digit))
                .collect();
            Deduction {
                remove: board.select_digit(targets, self.digit),
                houses: self.choices.iter().map(|choice| choice.house).collect(),
                cells,
                candidates: board.select_digit(cells, self.digit),
                links: Link::alternating(&chain),
                ..Deduction::new(technique, rating, self.clone())
            }
        });
    }
}

impl Proof for Path {
    fn focus(&self) -> Focus {
        let mut houses: Vec<_> = self.choices.iter().map(|choice| choice.house).collect();
        houses.sort_unstable();
        Focus::Houses(houses)
    }

    fn text(&self, step: &Deduction) -> String {
        let digit = self.digit;
        let (first, last) = (self.choices[0], self.choices[self.choices.len() - 1]);
        let [start, second, before_end, end] =
            [first.from, first.to, last.from, last.to].map(words::group);
        let removal = words::removal_seeing(&step.remove, words::every(first.from | last.to));
        if self.choices.len() == 2 {
            let shared = words::all(houses_holding(first.to | last.from).take(1));
            return format!(
                "In {}, the {digit} is at {start} or {second}; in {}, it is at {before_end} or \
                 {end}. Since {second} and {before_end} share {shared}, they cannot both be \
                 {digit}, so {start} or {end} must be. Remove {removal}.",
                first.house, last.house,
            );
        }
        format!(
            "In each of {}, the {digit} has only two ways to go. If {start} is not {digit}, then \
             {}, so one end of the chain or the other is {digit}. Remove {removal}.",
            words::houses(&step.houses),
            words::chain(self.nodes().map(|cells| (cells, digit))),
        )
    }
}
