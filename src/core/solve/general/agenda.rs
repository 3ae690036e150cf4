//! Which checks to run next. An implied check that seldom strikes anything is rested for a while.

/// Checks of a sort that are this far apart in their list share a bit, and run together.
pub(super) const SLOTS: usize = u128::BITS as usize;

/// An implied check pays one credit a run. It earns these for striking, and for a dead end.
const STRIKE_CREDIT: i16 = 50;
const DEAD_END_CREDIT: i16 = 200;
const MOST_CREDIT: i16 = 300;
/// What it has when it comes back from a rest.
const TRIAL_CREDIT: i16 = 4;
/// All rests end after so many deductions.
const REST: u32 = 256;

/// A bit for each slot of stated checks, and of implied ones.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Slots {
    pub stated: u128,
    pub implied: u128,
}

pub(super) enum Due {
    Stated(usize),
    Implied(usize),
}

#[derive(Debug)]
pub(super) struct Agenda {
    /// The checks that have yet to see a change.
    awake: Slots,
    resting: u128,
    credit: [i16; SLOTS],
    deductions: u32,
}

impl Agenda {
    pub fn new() -> Self {
        Self {
            awake: Slots::default(),
            resting: 0,
            credit: [MOST_CREDIT; SLOTS],
            deductions: 0,
        }
    }

    /// Begins a deduction, with nothing awake.
    pub fn begin(&mut self) {
        self.awake = Slots::default();
        self.deductions = (self.deductions + 1) % REST;
        if self.deductions == 0 {
            self.resting = 0;
        }
    }

    #[inline]
    pub fn wake(&mut self, slots: &Slots) {
        self.awake.stated |= slots.stated;
        self.awake.implied |= slots.implied;
    }

    /// Takes the first slot that is awake. Stated checks come first.
    #[inline]
    pub fn take(&mut self) -> Option<Due> {
        let take_first = |bits: &mut u128| {
            let first = bits.trailing_zeros() as usize;
            *bits &= *bits - 1;
            first
        };
        if self.awake.stated != 0 {
            return Some(Due::Stated(take_first(&mut self.awake.stated)));
        }
        self.awake.implied &= !self.resting;
        (self.awake.implied != 0).then(|| Due::Implied(take_first(&mut self.awake.implied)))
    }

    /// Accounts for a run of an implied check.
    #[inline]
    pub fn review(&mut self, slot: usize, has_struck: bool, is_dead_end: bool) {
        let earned =
            (STRIKE_CREDIT * i16::from(has_struck)).max(DEAD_END_CREDIT * i16::from(is_dead_end));
        let credit = &mut self.credit[slot];
        *credit = (*credit - 1 + earned).min(MOST_CREDIT);
        if *credit < 0 {
            *credit = TRIAL_CREDIT;
            self.resting |= 1 << slot;
        }
    }
}
