//! Almost locked sets: n cells of one house with n + 1 candidates. Such a set can do without
//! any one of its digits, but then it must hold all the others.

use std::ops::RangeInclusive;

use super::prelude::*;
use crate::logic::task::scaled;

/// The rating of a pattern of almost locked sets over this many cells.
pub const fn rating(cells: usize) -> Rating {
    match cells {
        ..=4 => Technique::AlsXz.rating(),
        5 => Rating(62),
        6 => Rating(66),
        _ => Rating(75).plus(cells - 7),
    }
}

/// Only notes made for the purpose have more sets than this, and chains of them would fill memory.
const MOST_SETS: usize = 1_500;

/// The most cells in the two sets of an ALS-XZ.
pub fn most_cells(steps: &Steps) -> usize {
    if steps.is_rating() { 7 } else { 16 }
}

/// The most cells in each set of a pattern that may have any number of sets.
pub fn largest_of_many(steps: &Steps) -> usize {
    if steps.is_full_list() { 8 } else { 3 }
}

#[derive(Clone, Copy, Debug)]
pub struct Als {
    pub cells: CellSet,
    pub size: usize,
    pub digits: DigitSet,
    /// For each digit, its places elsewhere that see all its places in the set.
    exposed: [CellSet; Digit::COUNT],
    /// The union of `exposed`.
    reach: CellSet,
    /// For a [bent](bent_sets) set, the one candidate of its odd cell that the others do not see.
    /// It counts as a digit of its own, and is left out of `digits` and `exposed`.
    outlet: Option<Candidate>,
}

/// The sets of up to `largest` cells, the smallest first.
pub fn all_sets(board: &Board, largest: usize, budget: &mut Budget) -> Vec<Als> {
    let (mut sets, largest) = (
        Vec::new(),
        largest.min(if board.is_large() { 4 } else { 8 }),
    );
    let open = |house: House| (house.cells() & board.empty()).iter();
    let item = |cell| (CellSet::only(cell), board.candidates(cell).bits());
    let houses: Vec<(_, Vec<_>)> = board
        .houses()
        .iter()
        .copied()
        .map(|house| (house, open(house).map(item).collect()))
        .collect();
    for size in 1..=largest {
        for (house, items) in &houses {
            combine(items, size, size + 1, |cells, digits| {
                let digits = DigitSet::from_bits(digits);
                if digits.len() > size
                    && sets.len() < MOST_SETS
                    && board.houses_holding(cells).next() == Some(*house)
                {
                    sets.push(Als::new(board, cells, digits));
                }
            });
        }
    }
    budget.spend(scaled(5 * largest, board) + sets.len() / 8);
    sets
}

/// Each of `sets` with a cell from outside its house, all of whose candidates but one see all their
/// places in the set. No digit can repeat among those cells either, so they too can spare only one.
pub fn bent_sets(board: &Board, sets: &[Als], budget: &mut Budget) -> Vec<Als> {
    let mut bent = Vec::new();
    for set in sets {
        for cell in set.reach - set.cells {
            let (own, cells) = (board.candidates(cell), set.cells.with(cell));
            let mut unseen = own.iter().filter(|&it| !set.exposed(it).contains(cell));
            if let (3.., Some(digit), None) = (own.len(), unseen.next(), unseen.next())
                && board.houses_holding(cells).next().is_none()
                && bent.len() < MOST_SETS
            {
                let mut wider = Als::new(board, cells, set.digits);
                wider.exposed[digit.index()] = set.exposed(digit);
                wider.outlet = Some(Candidate::new(cell, digit));
                bent.push(wider);
            }
        }
    }
    budget.spend(sets.len() / 4);
    bent
}

impl Als {
    fn new(board: &Board, cells: CellSet, digits: DigitSet) -> Self {
        let (mut exposed, mut reach) = ([CellSet::EMPTY; Digit::COUNT], CellSet::EMPTY);
        for digit in digits {
            exposed[digit.index()] = board.seeing(digit, cells & board.places(digit));
            reach |= exposed[digit.index()];
        }
        Self {
            cells,
            size: cells.len(),
            digits,
            exposed,
            reach,
            outlet: None,
        }
    }

    /// That the set holds `digit`.
    pub fn node(&self, board: &Board, digit: Digit) -> Node {
        let outlet = self.outlet.filter(|it| it.digit == digit).map(|it| it.cell);
        Node::new(
            digit,
            (self.cells & board.places(digit)) - outlet.into_iter().collect(),
        )
    }

    /// Nodes of which all but one are true, or all.
    pub fn nodes(&self, board: &Board) -> Vec<Node> {
        let nodes = self.digits.iter().map(|digit| self.node(board, digit));
        nodes.chain(self.outlet.map(Node::from)).collect()
    }

    pub fn exposed(&self, digit: Digit) -> CellSet {
        self.exposed[digit.index()]
    }

    /// The digits that both sets have but only one can hold.
    fn contested(&self, other: &Self, board: &Board) -> DigitSet {
        if (self.reach & other.cells).is_empty() {
            return DigitSet::EMPTY;
        }
        let sees_all =
            |digit: &Digit| (other.cells & board.places(*digit)).is_subset(self.exposed(*digit));
        (self.digits & other.digits)
            .iter()
            .filter(sees_all)
            .collect()
    }

    /// The candidates that go if each of `digits` is in this set or in `other`.
    fn excluded(&self, other: &Self, digits: DigitSet, board: &Board) -> Vec<Candidate> {
        let mut excluded = Vec::new();
        for digit in digits {
            excluded.extend(board.select_digit(self.exposed(digit) & other.exposed(digit), digit));
        }
        excluded
    }

    fn excludes_any(&self, other: &Self, digits: DigitSet) -> bool {
        digits
            .iter()
            .any(|digit| !(self.exposed(digit) & other.exposed(digit)).is_empty())
    }

    /// `group A (r1c2, r1c3) has 2, 5 and 7`
    fn describe(&self, letter: char) -> Message {
        let cells = words::commas(self.cells.iter().map(words::cell));
        let (letter, digits) = (letter.to_string(), Value::all(self.digits));
        match self.outlet {
            Some(Candidate { cell, digit }) => {
                message!(
                    "als-bent-group",
                    letter,
                    cells,
                    digits,
                    digit,
                    cell = words::cell(cell)
                )
            }
            None => message!("als-group", letter, cells, digits),
        }
    }
}

/// Each of `sets` under its letter, with its digits.
pub fn describe(sets: &[Als]) -> Value {
    words::clauses((sets.iter().zip('A'..)).map(|(set, letter)| set.describe(letter)))
}

/// What the scale adds for a wing of `size` cells: most if its fullest cell has three candidates.
fn wing_bonus(board: &Board, body: &Als, size: usize) -> usize {
    let counts = body.cells.iter().map(|cell| board.candidates(cell).len());
    match size {
        4 | 5 => (size - 3).saturating_sub(counts.max().unwrap_or(0).abs_diff(3)),
        _ => 0,
    }
}

/// Finds pairs of sets that have `sizes` cells in all. The scale knows only the wings, in which one
/// set is a single cell.
pub fn xz(board: &Board, sizes: RangeInclusive<usize>, budget: &mut Budget) -> Task {
    let sets = all_sets(board, sizes.end() - 1, budget);
    for_each(0..sets.len(), move |index, board, steps, budget| {
        let (one, larger) = (&sets[index], &sets[index + 1..]);
        if steps.is_rating() && one.size > 1 {
            return;
        }
        let first = larger.partition_point(|other| one.size + other.size < *sizes.start());
        let last = larger.partition_point(|other| {
            let size = one.size + other.size;
            size < *sizes.start() || (size <= *sizes.end() && steps.wants(rating(size), size))
        });
        budget.spend((last - first).div_ceil(64));
        for other in larger[first..last]
            .iter()
            .filter(|other| (one.cells & other.cells).is_empty())
        {
            let contested = one.contested(other, board);
            let shared = (one.digits & other.digits) - contested;
            let remove = match contested.len() {
                1 if one.excludes_any(other, shared) => one.excluded(other, shared, board),
                2 => {
                    let locked =
                        [one, other].map(|set| set.excluded(set, set.digits - contested, board));
                    [one.excluded(other, contested, board), locked.concat()].concat()
                }
                _ => continue,
            };
            let size = one.size + other.size;
            let bonus = match size {
                _ if steps.is_rating() => wing_bonus(board, other, size),
                4 => usize::from(one.size > 1),
                5 => usize::from(one.size > 1) + usize::from(contested.len() == 1),
                _ => 0,
            };
            let sets = || Sets::new(board, vec![*one, *other], contested.iter().collect());
            let rating = rating(size).plus(bonus);
            if !remove.is_empty() {
                steps.offer(rating, size, || {
                    sets().deduction(board, Technique::AlsXz, rating, remove)
                });
            }
        }
    })
}

/// Finds a pivot set that contests a different digit with each of two others.
pub fn xy_wing(board: &Board, budget: &mut Budget) -> Task {
    let technique = Technique::AlsXyWing;
    let rating = move |size: usize| technique.rating().plus(size.saturating_sub(5));
    let sets = all_sets(board, 8, budget);
    for_each(0..sets.len(), move |index, board, steps, budget| {
        let pivot = &sets[index];
        let mut arms = Vec::new();
        for set in sets
            .iter()
            .take_while(|set| steps.wants(rating(pivot.size + set.size + 1), 0))
        {
            arms.extend(pivot.contested(set, board).iter().map(|digit| (set, digit)));
        }
        budget.spend(sets.len() / 64 + arms.len().pow(2) / 256);
        for (index, &(one, x)) in arms.iter().enumerate() {
            for &(other, y) in &arms[index + 1..] {
                let shared = (one.digits & other.digits).without(x).without(y);
                let size = pivot.size + one.size + other.size;
                if !steps.wants(rating(size), size) {
                    break;
                }
                if x != y
                    && size > 3
                    && one.reach.meets(other.reach)
                    && !one.cells.is_subset(other.cells)
                    && one.excludes_any(other, shared)
                {
                    steps.offer(rating(size), size, || {
                        let sets = Sets::new(board, vec![*one, *pivot, *other], vec![x, y]);
                        sets.deduction(
                            board,
                            technique,
                            rating(size),
                            one.excluded(other, shared, board),
                        )
                    });
                }
            }
        }
    })
}

/// Two sets that contest one digit or two, or three sets that contest one with each neighbour.
#[derive(Debug)]
struct Sets {
    sets: Vec<Als>,
    /// The house of each set that is more than one cell.
    houses: Vec<House>,
    /// Those, and a house for each lone cell that is in none of them.
    focus: Vec<House>,
    contested: Vec<Digit>,
}

impl Sets {
    fn new(board: &Board, sets: Vec<Als>, contested: Vec<Digit>) -> Self {
        let groups = sets.iter().filter(|set| set.size > 1);
        let mut houses: Vec<_> = groups
            .filter_map(|set| board.houses_holding(set.cells).next())
            .collect();
        houses.sort_unstable();
        houses.dedup();
        let mut focus = houses.clone();
        for set in &sets {
            if !focus.iter().any(|house| set.cells.is_subset(house.cells())) {
                let around = || board.houses_holding(set.cells);
                focus.extend(around().find(House::is_region).or(around().next()));
            }
        }
        focus.sort_unstable();
        Self {
            sets,
            houses,
            focus,
            contested,
        }
    }

    fn deduction(
        self,
        board: &Board,
        technique: Technique,
        rating: Rating,
        remove: Vec<Candidate>,
    ) -> Deduction {
        let cells = self
            .sets
            .iter()
            .fold(CellSet::EMPTY, |all, set| all | set.cells);
        let neighbours = self.sets.windows(2).cycle();
        let links = neighbours.zip(&self.contested).map(|(sets, &digit)| {
            Link::weak(sets[0].node(board, digit), sets[1].node(board, digit))
        });
        let key_digits = remove
            .iter()
            .map(|it| it.digit)
            .chain(self.contested.iter().copied());
        Deduction {
            houses: self.houses.clone(),
            cells,
            groups: self.sets.iter().map(|set| set.cells).collect(),
            candidates: board.select(cells, key_digits.collect()),
            links: links.collect(),
            remove,
            ..Deduction::new(technique, rating, self)
        }
    }
}

impl Proof for Sets {
    fn focus(&self) -> Focus {
        Focus::Houses(self.focus.clone())
    }

    fn text(&self, step: &Deduction) -> Message {
        let removed = Value::all(step.remove.iter().map(|it| it.digit).collect::<DigitSet>());
        let groups = describe(&self.sets);
        let seeing = |seen| words::removal_seeing(&step.remove, seen);
        match (self.sets.len(), &self.contested[..]) {
            (2, &[x]) => {
                let removal = seeing(message!("seen-both-sets", removed = removed.clone()));
                message!("als-xz", groups, x, removed, removal)
            }
            (2, &[x, y]) => message!(
                "als-xz-double",
                groups,
                x,
                y,
                removal = words::removal(&step.remove)
            ),
            (_, contested) => {
                let removal = seeing(message!("seen-outer-sets", removed = removed.clone()));
                let contested = Value::any(contested.iter().copied());
                message!("als-xy-wing", groups, contested, removed, removal)
            }
        }
    }
}
