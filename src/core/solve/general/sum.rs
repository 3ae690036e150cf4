//! Pruning by a sum, with the knowledge that peers differ.

use std::hint::select_unpredictable;

use super::board::{Board, Outcome, Peers, ensure, is_settled, mirrored, only_if};
use crate::puzzle::{Balance, Cell, CellSet, Digit, DigitSet};

/// The most cells in a sum.
pub(super) const MOST_TERMS: usize = 32;

/// A [`Balance`] in which all is added: a digit d that is taken away counts as 17 - d. Values
/// count from 0, so that each is the place of its bit.
#[derive(Debug)]
pub(super) struct Sum {
    /// In groups of cells that all see each other.
    terms: Vec<Term>,
    total: i32,
}

#[derive(Clone, Copy, Debug)]
struct Term {
    cell: Cell,
    is_taken: bool,
    /// Whether it is in the group of the term before.
    follows: bool,
}

impl Term {
    /// The values that it may have, and the same counted down from the top.
    #[inline]
    fn values(self, board: &Board) -> [DigitSet; 2] {
        let digits = board.get(self.cell);
        let both = [digits, mirrored(digits)];
        select_unpredictable(self.is_taken, [both[1], both[0]], both)
    }

    #[inline]
    fn keep(self, board: &mut Board, values: DigitSet) {
        board.keep(
            self.cell,
            select_unpredictable(self.is_taken, mirrored(values), values),
        );
    }
}

/// The least that some terms can come to.
#[derive(Clone, Copy, Default)]
struct Floor {
    /// With each term at its lowest, and with those of a group all different too.
    loose: i32,
    tight: i32,
    /// The values that the latest group has for that.
    used: u32,
}

impl Floor {
    #[inline]
    fn add(&mut self, values: DigitSet, follows: bool) {
        let values = u32::from(values.bits());
        self.used &= u32::from(follows).wrapping_neg();
        let free = (values | values.wrapping_neg()) & !self.used;
        self.used |= free & free.wrapping_neg();
        self.loose += values.trailing_zeros() as i32;
        self.tight += free.trailing_zeros() as i32;
    }

    /// The values that a term can have without the sum's going over `total`. Its group has `used`.
    #[inline]
    fn reach(self, total: i32, values: DigitSet, used: u32) -> DigitSet {
        let lowest = u32::from(values.bits() & values.bits().wrapping_neg());
        // Without the term, its group saves no more than the top of the run that it is in.
        let past_run = used.wrapping_add(lowest) & !used;
        let below = |bit: u32, room: i32| (bit << room.min(16)).wrapping_sub(1);
        let reach = below(past_run, total - self.tight) & below(lowest << 1, total - self.loose);
        DigitSet::from_bits(reach as u16)
    }
}

impl Sum {
    pub fn new(peers: &Peers, balance: Balance) -> Self {
        let mut groups = Vec::new();
        for (mut left, is_taken) in [(balance.added, false), (balance.taken, true)] {
            while let Some(group) = largest_group(peers, left) {
                left -= group;
                groups.push((group, is_taken));
            }
        }
        Self::of_groups(&groups, balance.total)
    }

    /// Each group's cells see each other, and are added or taken. A cell may be in several.
    pub fn of_groups(groups: &[(CellSet, bool)], mut total: i32) -> Self {
        let mut terms = Vec::new();
        for &(group, is_taken) in groups {
            terms.extend(group.iter().enumerate().map(|(at, cell)| Term {
                cell,
                is_taken,
                follows: at > 0,
            }));
            total += group.len() as i32 * if is_taken { 16 } else { -1 };
        }
        Self { terms, total }
    }

    pub fn group_count(&self) -> usize {
        self.terms.iter().filter(|term| !term.follows).count()
    }

    /// Exact for up to three open cells. With more, none can stray further than the whole sum can.
    /// Without `FLOOR` it saves the work of finding the least that they can come to.
    pub fn prune<const FLOOR: bool>(&self, peers: &Peers, board: &mut Board) -> Outcome {
        let (mut rest, mut count, mut open) = (self.total, 0, [0_u8; 4]);
        let mut floors = [Floor::default(); 2];
        let mut used = [[0; 2]; MOST_TERMS];
        for (at, term) in self.terms.iter().enumerate() {
            let [rising, falling] = term.values(board);
            if FLOOR {
                floors[0].add(rising, term.follows);
            }
            floors[1].add(falling, term.follows);
            used[at % MOST_TERMS] = [floors[0].used, floors[1].used];
            let is_open = !is_settled(rising);
            rest -= (rising.low() - 1) * i32::from(!is_open);
            open[count.min(3)] = at as u8;
            count += usize::from(is_open);
        }
        let totals = [self.total, 15 * self.terms.len() as i32 - self.total];
        let room = (totals[0] - floors[0].tight).min(totals[1] - floors[1].tight);
        ensure(room >= 0)?;
        let term = |at: usize| self.terms[usize::from(open[at])];
        match count {
            0 => {}
            1 => term(0).keep(board, DigitSet::from_bits(1_u16.unbounded_shl(rest as u32))),
            2 => prune_two(peers, board, [term(0), term(1)], rest)?,
            3 => prune_three(peers, board, [term(0), term(1), term(2)], rest)?,
            _ if room >= board.state.candidates.size().get() as i32 - 1 => {}
            _ => {
                let (mut group, mut is_last) = ([0; 2], true);
                for (at, term) in self.terms.iter().enumerate().rev() {
                    group = select_unpredictable(is_last, used[at % MOST_TERMS], group);
                    let values = term.values(board);
                    let reach =
                        |way: usize| floors[way].reach(totals[way], values[way], group[way]);
                    let below = if FLOOR { reach(0) } else { DigitSet::ALL };
                    term.keep(board, below & mirrored(reach(1)));
                    is_last = !term.follows;
                }
            }
        }
        Ok(())
    }
}

/// All values if the two terms cannot have the same one, and otherwise none.
#[inline]
fn clash(peers: &Peers, one: Term, other: Term) -> DigitSet {
    let differ = peers[one.cell.index()].contains(other.cell) & (one.is_taken == other.is_taken);
    only_if(differ, DigitSet::ALL)
}

/// The values that make `total` with one of those that are `falling` when counted from the top.
#[inline]
fn partners(falling: DigitSet, total: i32) -> DigitSet {
    DigitSet::from_bits((u64::from(falling.bits()).unbounded_shl(total as u32) >> 15) as u16)
}

/// The value that makes `total` when doubled, if there is one.
#[inline]
fn half(total: i32) -> DigitSet {
    only_if(
        total & 1 == 0,
        DigitSet::from_bits(1_u16.unbounded_shl((total >> 1) as u32)),
    )
}

/// Keeps just the values with which two terms make `total`.
fn prune_two(peers: &Peers, board: &mut Board, [a, b]: [Term; 2], total: i32) -> Outcome {
    let twin = half(total) & clash(peers, a, b);
    let ([in_a, a_falling], [_, b_falling]) = (a.values(board), b.values(board));
    let for_a = partners(b_falling, total) - twin;
    ensure(!(for_a & in_a).is_empty())?;
    a.keep(board, for_a);
    b.keep(board, partners(a_falling, total) - twin);
    Ok(())
}

/// The same for three.
fn prune_three(peers: &Peers, board: &mut Board, [a, b, c]: [Term; 3], total: i32) -> Outcome {
    let [ab, ac, bc] = [clash(peers, a, b), clash(peers, a, c), clash(peers, b, c)];
    let ([in_b, b_falling], [in_c, c_falling]) = (b.values(board), c.values(board));
    let [mut for_a, mut for_b, mut for_c] = [DigitSet::EMPTY; 3];
    for digit in a.values(board)[0] {
        let (own, own_falling) = (
            DigitSet::only(digit),
            DigitSet::from_bits(0x8000 >> digit.index()),
        );
        let rest = total - digit.index() as i32;
        let twin = half(rest) & bc;
        let seconds = partners(c_falling - (own_falling & ac), rest) & (in_b - (own & ab) - twin);
        for_c |= partners(b_falling - (own_falling & ab), rest) & (in_c - (own & ac) - twin);
        for_b |= seconds;
        for_a |= only_if(!seconds.is_empty(), own);
    }
    ensure(!for_a.is_empty())?;
    a.keep(board, for_a);
    b.keep(board, for_b);
    c.keep(board, for_c);
    Ok(())
}

/// As many of `cells` as see each other, by a greedy choice. None if there are no cells.
fn largest_group(peers: &Peers, cells: CellSet) -> Option<CellSet> {
    let (mut group, mut left) = (CellSet::EMPTY, cells);
    while let Some(cell) = left
        .iter()
        .max_by_key(|&it| (peers[it.index()] & left).len())
    {
        group.insert(cell);
        left &= peers[cell.index()];
        if group.len() == Digit::COUNT {
            break;
        }
    }
    (!group.is_empty()).then_some(group)
}
