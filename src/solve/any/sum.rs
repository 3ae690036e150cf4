//! Pruning by a sum, with the knowledge that peers differ.

use super::board::{Board, Outcome, ensure, is_settled};
use crate::puzzle::{Balance, Cage, Cell, CellSet, DigitSet, Rules};

/// A [`Balance`], cut into groups of cells that all see each other.
#[derive(Debug)]
pub(super) struct Sum {
    groups: Vec<Group>,
    total: i32,
}

#[derive(Debug)]
struct Group {
    cells: Vec<Cell>,
    /// 1 if they are added, and -1 if they are taken away.
    sign: i32,
}

impl Sum {
    pub fn new(rules: &Rules, balance: Balance) -> Self {
        let mut groups = Vec::new();
        for (mut left, sign) in [(balance.added, 1), (balance.taken, -1)] {
            while let Some(group) = largest_group(rules, left) {
                left -= group;
                let cells = group.iter().collect();
                groups.push(Group { cells, sign });
            }
        }
        let total = balance.total;
        Self { groups, total }
    }

    pub fn group_count(&self) -> usize {
        self.groups.len()
    }

    pub fn prune(&self, rules: &Rules, board: &mut Board) -> Outcome {
        let (mut rest, mut count, mut open_groups) = (self.total, 0, 0);
        let (mut open, mut signs) = ([Cell::FIRST; 16], [1; 16]);
        for group in &self.groups {
            let before = count;
            for &cell in &group.cells {
                let digits = board.candidates[cell];
                if is_settled(digits) {
                    rest -= group.sign * digits.low();
                } else {
                    // They are only used when there are too few to wrap round.
                    (open[count % 16], signs[count % 16]) = (cell, group.sign);
                    count += 1;
                }
            }
            open_groups += usize::from(count > before);
        }
        let term = |at: usize| (open[at], signs[at]);
        match count {
            0 => return ensure(rest == 0),
            1 => return board.keep(open[0], only(rest * signs[0])),
            2 => prune_two(rules, board, [term(0), term(1)], rest)?,
            3 => prune_three(rules, board, [term(0), term(1), term(2)], rest)?,
            _ if open_groups > 1 => self.prune_bounds(board)?,
            _ => {}
        }
        if open_groups == 1 {
            let cells = &open[..count];
            let (used, needed) = Cage::usable(&board.candidates, cells, rest * signs[0]);
            cells.iter().try_for_each(|&cell| board.keep(cell, used))?;
            board.claim(rules, cells, needed)?;
        }
        Ok(())
    }

    /// No cell can stray further from its least, or its most, than the whole sum can.
    fn prune_bounds(&self, board: &mut Board) -> Outcome {
        // How far the total is above the least that the cells can make, and below the most: first
        // with the digits of a group all different, and then with each cell by itself.
        let (mut room, mut loose_room) = ([self.total, -self.total], [self.total, -self.total]);
        for group in &self.groups {
            let (mut least, mut most) = (0, 0);
            for digits in group.cells.iter().map(|&cell| board.candidates[cell]) {
                least += digits.low();
                most += digits.high();
            }
            let [lowest, highest] = group.extremes(board);
            ensure(lowest.len() == group.cells.len() && highest.len() == group.cells.len())?;
            let tight = (lowest.sum() as i32, highest.sum() as i32);
            for (room, (least, most)) in [(&mut room, tight), (&mut loose_room, (least, most))] {
                let (least, most) = if group.sign > 0 {
                    (least, most)
                } else {
                    (-most, -least)
                };
                *room = [room[0] - least, room[1] + most];
            }
        }
        ensure(room[0] >= 0 && room[1] >= 0)?;
        if room[0].min(room[1]) >= board.candidates.size().get() as i32 - 1 {
            return Ok(());
        }
        for group in &self.groups {
            let facing = |[up, down]: [i32; 2]| {
                if group.sign > 0 {
                    [up, down]
                } else {
                    [down, up]
                }
            };
            let ([up, down], [loose_up, loose_down]) = (facing(room), facing(loose_room));
            let [lowest, highest] = group.extremes(board);
            let spread = |digits: DigitSet, up: i32, down: i32| {
                let around = |digit: i32| DigitSet::between(digit - down, digit + up);
                (digits.iter()).fold(DigitSet::EMPTY, |all, it| all | around(it.get().into()))
            };
            let reach = spread(lowest, up, 0) & spread(highest, 0, down);
            for &cell in &group.cells {
                let digits = board.candidates[cell];
                let own = DigitSet::between(digits.high() - loose_down, digits.low() + loose_up);
                board.keep(cell, reach & own)?;
            }
        }
        Ok(())
    }
}

impl Group {
    /// The lowest different digits that its cells could hold, going by each one's least candidate,
    /// and likewise the highest. A set is short if there are not enough.
    fn extremes(&self, board: &Board) -> [DigitSet; 2] {
        let [mut lowest, mut highest] = [DigitSet::EMPTY; 2];
        for digits in self.cells.iter().map(|&cell| board.candidates[cell]) {
            lowest |= only((DigitSet::between(digits.low(), 16) - lowest).low());
            highest |= only((DigitSet::between(1, digits.high()) - highest).high());
        }
        [lowest, highest]
    }
}

/// The set of the digit with this value, if there is one.
#[inline]
fn only(value: i32) -> DigitSet {
    DigitSet::from_bits(1_u16.unbounded_shl((value - 1) as u32))
}

/// All of `digits`, or none unless the cells are peers.
#[inline]
fn if_peers(rules: &Rules, one: Cell, other: Cell) -> DigitSet {
    if rules.peers(one).contains(other) {
        DigitSet::ALL
    } else {
        DigitSet::EMPTY
    }
}

/// Keeps just the digits with which two cells, each with its sign, make `total`.
fn prune_two(rules: &Rules, board: &mut Board, terms: [(Cell, i32); 2], total: i32) -> Outcome {
    let [(a, a_sign), (b, b_sign)] = terms;
    let differ = if_peers(rules, a, b);
    let [mut in_a, mut in_b] = [DigitSet::EMPTY; 2];
    for digit in board.candidates[a] {
        let own = DigitSet::only(digit);
        let partner = only((total - a_sign * own.low()) * b_sign) & board.candidates[b];
        let partner = partner - (own & differ);
        in_b |= partner;
        in_a |= if partner.is_empty() { partner } else { own };
    }
    board.keep(a, in_a)?;
    board.keep(b, in_b)
}

/// The same for three.
fn prune_three(rules: &Rules, board: &mut Board, terms: [(Cell, i32); 3], total: i32) -> Outcome {
    let [(a, a_sign), (b, b_sign), (c, c_sign)] = terms;
    let [ab, ac, bc] = [(a, b), (a, c), (b, c)].map(|(one, other)| if_peers(rules, one, other));
    let [mut in_a, mut in_b, mut in_c] = [DigitSet::EMPTY; 3];
    for first in board.candidates[a].iter().map(DigitSet::only) {
        let (rest, thirds) = (
            total - a_sign * first.low(),
            board.candidates[c] - (first & ac),
        );
        for second in (board.candidates[b] - (first & ab))
            .iter()
            .map(DigitSet::only)
        {
            let third = only((rest - b_sign * second.low()) * c_sign) & (thirds - (second & bc));
            let fits = if third.is_empty() {
                third
            } else {
                DigitSet::ALL
            };
            (in_a, in_b, in_c) = (in_a | first & fits, in_b | second & fits, in_c | third);
        }
    }
    board.keep(a, in_a)?;
    board.keep(b, in_b)?;
    board.keep(c, in_c)
}

/// As many of `cells` as see each other, by a greedy choice. None if there are no cells.
fn largest_group(rules: &Rules, cells: CellSet) -> Option<CellSet> {
    let (mut group, mut left) = (CellSet::EMPTY, cells);
    while let Some(cell) = left.iter().max_by_key(|&it| (rules.peers(it) & left).len()) {
        group.insert(cell);
        left &= rules.peers(cell);
        if group.len() == rules.size().get() {
            break;
        }
    }
    (!group.is_empty()).then_some(group)
}
