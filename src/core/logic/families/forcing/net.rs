//! Following an assumption, breadth first, until it stalls or contradicts itself.

use std::ops::RangeInclusive;

use smallvec::SmallVec;

use super::Tier;
use super::trail::{ByClaim, Cause, Claim, Contradiction, FactId, Trail};
use crate::logic::families::prelude::*;
use crate::logic::families::{fish, intersections, subsets};
use crate::logic::task::scaled;
use crate::puzzle::Candidates;

type Facts = SmallVec<[FactId; 32]>;

/// An assumption and its consequences so far.
#[derive(Debug)]
pub struct Net {
    tier: Tier,
    pub trail: Trail,
    pub state: State,
    /// The first fact whose consequences are still to be drawn.
    pending: FactId,
    /// Where the rules prune.
    sheet: Candidates,
}

/// What a nested trial changes, and gives back when it fails.
#[derive(Clone, Debug)]
pub struct State {
    /// The candidates that are still possible. True ones stay, as their cells' only candidates.
    pub board: Board,
    known: ByClaim<Option<FactId>>,
    /// By [`House::index`].
    houses: Vec<Stock>,
    /// The cells that have lost a candidate since the stated rules last had their say.
    changed: CellSet,
}

/// A house's digits.
#[derive(Clone, Copy, Debug)]
struct Stock {
    /// How many places each has.
    places: [u8; Digit::COUNT],
    /// Those that have lost one since patterns were last sought.
    thinned: DigitSet,
}

impl State {
    /// What has nothing to say about `board` is not asked again until its cells change.
    pub fn new(board: &Board, tier: Tier) -> Self {
        let stock = |&house: &House| {
            let mut places = [0; Digit::COUNT];
            for digit in board.digits() {
                places[digit.index()] = board.places_in(digit, house).len() as u8;
            }
            let thinned = board.size().digits();
            Stock { places, thinned }
        };
        let mut houses = Vec::from_iter(board.houses().iter().map(stock));
        if tier == Tier::Patterns && patterns(board, &houses).is_empty() {
            houses
                .iter_mut()
                .for_each(|it| it.thinned = DigitSet::EMPTY);
        }
        let (rules, before) = (board.rules(), board.possibilities());
        let unsettled = rules.scopes().iter().filter(|scope| {
            let mut after = before.clone();
            !rules.prune_scope(scope, &mut after) || after != before
        });
        Self {
            board: board.clone(),
            known: ByClaim::new(board, None),
            houses,
            changed: unsettled.map(|it| it.cells).collect(),
        }
    }

    pub fn place_count(&self, house: &House, digit: Digit) -> usize {
        self.houses[house.index()].places[digit.index()].into()
    }
}

impl Stock {
    /// The thinned digits with so many places.
    fn thinned_to(&self, counts: RangeInclusive<u8>) -> DigitSet {
        let push = |bits, count| bits << 1 | u16::from(counts.contains(count));
        self.thinned & DigitSet::from_bits(self.places.iter().rfold(0, push))
    }
}

/// The intersections, pairs and X-Wings that rest on a digit which is thinned in one of `houses`.
fn patterns(board: &Board, houses: &[Stock]) -> Vec<Deduction> {
    let (mut steps, mut in_two_places) = (Steps::all(), DigitSet::EMPTY);
    let bivalue = board.bivalue();
    for &house in board.regions_first() {
        let stock = &houses[house.index()];
        if stock.thinned.is_empty() {
            continue;
        }
        intersections::based_in(board, house, stock.thinned_to(2..=u8::MAX), &mut steps);
        subsets::naked_pairs_in(board, house, bivalue, &mut steps);
        let paired = stock.thinned_to(2..=2);
        if !paired.is_empty() {
            subsets::hidden_pairs_in(board, house, &mut steps);
        }
        if house.is_line() {
            in_two_places |= paired;
        }
    }
    fish::plain_among(board, in_two_places, 2, &mut steps);
    steps.take()
}

impl Net {
    pub fn new(state: &State, tier: Tier, assumption: Claim) -> Self {
        let mut net = Self {
            tier,
            trail: Trail::default(),
            state: state.clone(),
            pending: FactId::FIRST,
            sheet: state.board.possibilities(),
        };
        net.record(assumption, Cause::Assumed, []);
        net
    }

    /// Begins again from `state` with another assumption, in the memory that it has.
    pub fn restart(&mut self, state: &State, assumption: Claim) {
        (self.trail.facts().iter()).for_each(|it| self.state.known.set(it.claim, None));
        self.trail.clear();
        self.state.board.clone_from(&state.board);
        self.state.houses.clone_from(&state.houses);
        (self.state.changed, self.pending) = (state.changed, FactId::FIRST);
        self.record(assumption, Cause::Assumed, []);
    }

    /// The fact that makes `claim`, if there is one.
    #[inline]
    pub fn fact(&self, claim: Claim) -> Option<FactId> {
        self.state.known.get(claim)
    }

    /// Records a claim about a candidate of which nothing is known.
    #[inline]
    pub fn record(
        &mut self,
        claim: Claim,
        cause: Cause,
        parents: impl IntoIterator<Item = FactId>,
    ) -> FactId {
        let id = self.trail.push(claim, cause, parents);
        self.state.known.set(claim, Some(id));
        id
    }

    /// Goes back to a state in which nothing was pending. The trail keeps its facts.
    pub fn restore(&mut self, state: State) {
        (self.state, self.pending) = (state, self.trail.end());
    }

    /// Draws every consequence. `base` is the board on which the assumption was made.
    pub fn follow(&mut self, base: &Board, budget: &mut Budget) -> Result<(), Contradiction> {
        loop {
            let before = self.trail.len();
            let outcome = self.follow_singles(base);
            budget.spend(1 + (self.trail.len() - before) / 16);
            outcome?;
            if self.tier >= Tier::Dynamic && !base.ruled().is_empty() {
                self.apply_rules(base, budget)?;
            }
            if self.tier == Tier::Patterns && self.pending == self.trail.end() {
                budget.spend(scaled(4, base));
                self.apply_patterns(base)?;
            }
            if self.pending == self.trail.end() {
                return Ok(());
            }
        }
    }

    fn follow_singles(&mut self, base: &Board) -> Result<(), Contradiction> {
        while self.pending < self.trail.end() {
            let id = self.pending;
            self.pending = id.next();
            match self.trail[id].claim {
                Claim {
                    candidate,
                    holds: true,
                } => self.exclude_rivals(candidate, id)?,
                Claim {
                    candidate,
                    holds: false,
                } => self.find_singles(base, candidate)?,
            }
        }
        Ok(())
    }

    fn exclude_rivals(
        &mut self,
        Candidate { cell, digit }: Candidate,
        id: FactId,
    ) -> Result<(), Contradiction> {
        if self.tier != Tier::OneDigit {
            for other in self.state.board.candidates(cell).without(digit) {
                self.conclude(
                    Claim::no(Candidate::new(cell, other)),
                    Cause::Excluded,
                    |_| [id],
                )?;
            }
        }
        for peer in self.state.board.places(digit) & self.state.board.peers(cell) {
            self.conclude(
                Claim::no(Candidate::new(peer, digit)),
                Cause::Excluded,
                |_| [id],
            )?;
        }
        Ok(())
    }

    fn find_singles(&mut self, base: &Board, lost: Candidate) -> Result<(), Contradiction> {
        let Candidate { cell, digit } = lost;
        // A static chain forgets each loss at once, so it follows only two-way choices.
        let is_kept = self.tier == Tier::Static;
        if !is_kept {
            self.state.board.strike(lost);
            self.state.changed.insert(cell);
        }
        if self.tier != Tier::OneDigit
            && let Some(last) = self.state.board.candidates(cell).without(digit).single()
        {
            let found = Claim::yes(Candidate::new(cell, last));
            self.conclude(found, Cause::LastInCell, |net| {
                net.losses(base, CellSet::only(cell), !DigitSet::only(last))
            })?;
        }
        for house in base.houses_at(cell) {
            let stock = &mut self.state.houses[house.index()];
            let left = stock.places[digit.index()] - 1;
            stock.places[digit.index()] = left + u8::from(is_kept);
            stock.thinned.insert(digit);
            if left == 1
                && let Some(last) =
                    (self.state.board.places_in(digit, *house).without(cell)).first()
            {
                let (found, rest) = (
                    Claim::yes(Candidate::new(last, digit)),
                    house.cells().without(last),
                );
                self.conclude(found, Cause::LastInHouse(house.index() as u8), |net| {
                    net.losses(base, rest & base.places(digit), DigitSet::only(digit))
                })?;
            }
        }
        Ok(())
    }

    /// Lets each rule about values whose cells have changed strike what it can.
    fn apply_rules(&mut self, base: &Board, budget: &mut Budget) -> Result<(), Contradiction> {
        let (rules, changed) = (base.rules(), std::mem::take(&mut self.state.changed));
        let end = self.trail.end();
        for scope in rules.scopes().iter().filter(|it| it.cells.meets(changed)) {
            budget.spend(1);
            let (open, board) = (scope.cells & base.empty(), &self.state.board);
            (scope.cells.iter()).for_each(|cell| self.sheet[cell] = board.possible(cell));
            let mut losers = open;
            if !rules.prune_scope(scope, &mut self.sheet) {
                // Emptying one cell is enough for a contradiction.
                let fewest = open.iter().min_by_key(|&it| board.candidates(it).len());
                fewest.inspect(|&it| self.sheet[it] = DigitSet::EMPTY);
                losers = fewest.into_iter().collect();
            }
            for cell in losers {
                let mut causes = None;
                for digit in self.state.board.candidates(cell) - self.sheet[cell] {
                    let lost = Claim::no(Candidate::new(cell, digit));
                    self.conclude(lost, Cause::Rule(scope.rule as u16), |net| {
                        let causes = causes
                            .get_or_insert_with(|| net.narrowing(base, open.without(cell), end));
                        causes.iter().copied()
                    })?;
                }
            }
        }
        Ok(())
    }

    /// The facts before `end` that say what each of `cells` may hold: its digit, or else its losses.
    fn narrowing(&self, base: &Board, cells: CellSet, end: FactId) -> Facts {
        let mut facts = Facts::new();
        for cell in cells {
            let digit = self.state.board.candidates(cell).single();
            match digit.and_then(|digit| self.fact(Claim::yes(Candidate::new(cell, digit)))) {
                Some(settled) => facts.push(settled),
                None => self.add_losses(cell, base.candidates(cell), &mut facts),
            }
        }
        facts.retain(|fact| *fact < end);
        facts
    }

    fn apply_patterns(&mut self, base: &Board) -> Result<(), Contradiction> {
        let State { board, houses, .. } = &mut self.state;
        let steps = patterns(board, houses);
        houses
            .iter_mut()
            .for_each(|it| it.thinned = DigitSet::EMPTY);
        let before = self.trail.end();
        for step in steps {
            let (cells, digits) = step.proof.premise();
            let mut parents = self.losses(base, cells, digits);
            parents.retain(|parent| *parent < before);
            for &lost in &step.remove {
                self.conclude(
                    Claim::no(lost),
                    Cause::Pattern(step.technique, step.houses[0].index() as u8),
                    |_| parents.iter().copied(),
                )?;
            }
        }
        Ok(())
    }

    /// The facts that took any of `digits` from any of `cells`.
    #[inline]
    fn losses(&self, base: &Board, cells: CellSet, digits: DigitSet) -> Facts {
        let mut facts = Facts::new();
        for cell in cells {
            self.add_losses(cell, base.candidates(cell) & digits, &mut facts);
        }
        facts
    }

    #[inline]
    fn add_losses(&self, cell: Cell, digits: DigitSet, facts: &mut Facts) {
        for digit in digits {
            if let Some(loss) = self.fact(Claim::no(Candidate::new(cell, digit))) {
                facts.push(loss);
            }
        }
    }

    /// Records `claim` unless it is known already, and checks it against what is known.
    #[inline]
    fn conclude<P: IntoIterator<Item = FactId>>(
        &mut self,
        claim: Claim,
        cause: Cause,
        parents: impl FnOnce(&Self) -> P,
    ) -> Result<(), Contradiction> {
        if self.fact(claim).is_some() {
            return Ok(());
        }
        let id = self.record(claim, cause, parents(self));
        self.fact(claim.opposite())
            .map_or(Ok(()), |opposite| Err([opposite, id]))
    }
}
