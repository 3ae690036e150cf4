//! Short chains of either-or choices for one digit: skyscrapers, kites, turbot fish and empty
//! rectangles with two choices, and X-chains with three or four.

use super::prelude::*;

pub const FOUR_LINKS: Rating = Rating(58);

/// The digit's place in `house` is in `from` or in `to`. A group lies where two houses cross.
#[derive(Clone, Copy, Debug)]
pub struct Choice {
    house: House,
    pub from: CellSet,
    pub to: CellSet,
    /// The digit's places that see all of `to`.
    beyond: CellSet,
}

/// Choices in which each `to` sees the next `from`, so the first `from` or the last `to` is true.
#[derive(Clone, Debug)]
struct Path {
    digit: Digit,
    choices: Vec<Choice>,
    /// A house in which the first two choices meet, once the path is chosen.
    meeting: Option<House>,
}

/// Finds the paths of exactly `length` choices.
pub fn find(board: &Board, digit: Digit, length: usize, steps: &mut Steps) {
    let web = Web::new(choices(board, digit));
    let mut path = Vec::with_capacity(length);
    for (index, first) in web.choices.iter().enumerate() {
        let exposed = board.seeing(digit, first.from) - first.to;
        path.clear();
        path.push(index);
        web.extend(
            &mut path,
            length,
            first.from | first.to,
            exposed,
            &mut |path, targets| {
                let choices = path.iter().map(|&index| web.choices[index]).collect();
                Path {
                    digit,
                    choices,
                    meeting: None,
                }
                .offer(board, targets, steps);
            },
        );
    }
}

/// One digit's choices, and which can follow which.
struct Web {
    choices: Vec<Choice>,
    /// The followers of choice `i` are `followers[starts[i]..starts[i + 1]]`.
    followers: Vec<usize>,
    starts: Vec<usize>,
}

impl Web {
    fn new(choices: Vec<Choice>) -> Self {
        let (mut followers, mut starts) = (
            Vec::with_capacity(4 * choices.len()),
            Vec::with_capacity(choices.len() + 1),
        );
        starts.push(0);
        let leaders: Vec<_> = choices
            .iter()
            .filter_map(|choice| choice.from.first())
            .collect();
        for choice in &choices {
            let onward = choice.beyond - choice.from;
            let follows = |&next: &usize| {
                onward.contains(leaders[next]) && choices[next].from.is_subset(onward)
            };
            followers.extend((0..choices.len()).filter(follows));
            starts.push(followers.len());
        }
        Self {
            choices,
            followers,
            starts,
        }
    }

    /// Grows `path` to `length` choices in every way. `exposed` holds the unused places that see
    /// its start.
    fn extend(
        &self,
        path: &mut Vec<usize>,
        length: usize,
        used: CellSet,
        exposed: CellSet,
        visit: &mut impl FnMut(&[usize], CellSet),
    ) {
        let last = path[path.len() - 1];
        for &index in &self.followers[self.starts[last]..self.starts[last + 1]] {
            let (next, is_last) = (&self.choices[index], path.len() + 1 == length);
            let cells = next.from | next.to;
            let exposed = if is_last {
                exposed & next.beyond
            } else {
                exposed
            } - cells;
            if !exposed.is_empty() && !cells.meets(used) {
                path.push(index);
                if is_last {
                    visit(path, exposed);
                } else {
                    self.extend(path, length, used | cells, exposed, visit);
                }
                path.pop();
            }
        }
    }
}

/// Every way to split the digit's places in a house in two, in both directions.
pub fn choices(board: &Board, digit: Digit) -> Vec<Choice> {
    let mut choices = Vec::with_capacity(64);
    for &house in board.houses() {
        let places = board.places_in(digit, house);
        let Some(first) = places.first() else {
            continue;
        };
        let start = choices.len();
        let mut split = |part: CellSet| {
            for (from, to) in [(part, places - part), (places - part, part)] {
                if choices[start..].iter().all(|it: &Choice| it.from != from) {
                    let beyond = board.seeing(digit, to);
                    choices.push(Choice {
                        house,
                        from,
                        to,
                        beyond,
                    });
                }
            }
        };
        match places.iter().take(7).count() {
            2 => split(CellSet::only(first)),
            3..=6 => {
                let crossing = places.iter().flat_map(|cell| board.houses_at(cell));
                let parts = crossing.map(|other| places & other.cells());
                parts
                    .filter(|&part| board.houses_holding(places - part).count() >= 2)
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
    fn turns_a_corner(&self, board: &Board) -> bool {
        let in_line = |cells| board.houses_holding(cells).any(|house| house.is_line());
        self.house.kind() == HouseKind::Box
            && in_line(self.from)
            && in_line(self.to)
            && !in_line(self.from | self.to)
    }
}

impl Path {
    fn nodes(&self) -> impl Iterator<Item = CellSet> {
        self.choices
            .iter()
            .flat_map(|choice| [choice.from, choice.to])
    }

    fn meeting(&self, board: &Board) -> Option<House> {
        board
            .houses_holding(self.choices[0].to | self.choices[1].from)
            .next()
    }

    fn offer(&self, board: &Board, targets: CellSet, steps: &mut Steps) {
        let kinds = || self.choices.iter().map(|choice| choice.house.kind());
        let grouped = self.choices.iter().any(Choice::is_grouped);
        let lines = self
            .choices
            .iter()
            .filter(|choice| choice.house.is_line())
            .count();
        let meets_plainly = self
            .meeting(board)
            .is_some_and(|it| it.is_line() || it.is_region());
        let (shape, awkwardness) = if lines < self.choices.len() || !meets_plainly {
            (Technique::TurbotFish, 2)
        } else if kinds().all(|kind| kind == self.choices[0].house.kind()) {
            (Technique::Skyscraper, 0)
        } else {
            (Technique::TwoStringKite, 1)
        };
        let bonus = if grouped { 3 } else { awkwardness };
        // A skyscraper with a group in it goes by the name of finned X-Wing, but not on the scale.
        let is_fish = shape == Technique::Skyscraper && !steps.is_rating();
        let mut offer = |technique, rating| self.offer_as(board, technique, rating, targets, steps);
        match self.choices[..] {
            [first, second] => {
                let rectangle =
                    lines > 0 && (first.turns_a_corner(board) || second.turns_a_corner(board));
                if rectangle {
                    offer(
                        Technique::EmptyRectangle,
                        Technique::EmptyRectangle.rating(),
                    );
                }
                if !(grouped && (rectangle || is_fish)) {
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
            let chain = Vec::from_iter(self.nodes().map(|cells| Node::new(self.digit, cells)));
            Deduction {
                remove: board.select_digit(targets, self.digit),
                houses: self.choices.iter().map(|choice| choice.house).collect(),
                cells,
                candidates: board.select_digit(cells, self.digit),
                links: Link::alternating(&chain),
                ..Deduction::new(
                    technique,
                    rating,
                    Self {
                        meeting: self.meeting(board),
                        ..self.clone()
                    },
                )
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

    fn text(&self, step: &Deduction) -> Message {
        let digit = self.digit;
        let (first, last) = (self.choices[0], self.choices[self.choices.len() - 1]);
        let [start, second, third, end] =
            [first.from, first.to, last.from, last.to].map(words::group);
        let removal =
            words::removal_seeing(&step.remove, words::every((first.from | last.to).len()));
        let (first, last) = (first.house, last.house);
        match (self.choices.len(), self.meeting) {
            (2, Some(house)) => message!(
                "two-choices",
                first,
                last,
                digit,
                start,
                second,
                third,
                end,
                house,
                removal
            ),
            (2, None) => message!(
                "two-choices-seen",
                first,
                last,
                digit,
                start,
                second,
                third,
                end,
                removal
            ),
            _ => {
                let chain = words::chain(self.nodes().map(|cells| (cells, digit)));
                message!(
                    "many-choices",
                    houses = words::houses(&step.houses),
                    digit,
                    start,
                    chain,
                    removal
                )
            }
        }
    }

    fn is_regular(&self, _: &Deduction) -> bool {
        self.meeting
            .is_none_or(|house| house.kind() != HouseKind::Region)
    }

    fn sightings(&self, step: &Deduction, _: &Board) -> Vec<(Cell, Cell)> {
        let ends = self.choices[0].from | self.choices[self.choices.len() - 1].to;
        let joints = self
            .choices
            .windows(2)
            .map(|pair| (pair[0].to, pair[1].from));
        let pairs = |(one, other): (CellSet, CellSet)| {
            one.iter()
                .flat_map(move |from| other.iter().map(move |to| (from, to)))
        };
        joints
            .chain([(ends, words::cells_of(&step.remove))])
            .flat_map(pairs)
            .collect()
    }
}
