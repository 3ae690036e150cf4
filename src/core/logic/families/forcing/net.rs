//! Following an assumption, breadth first, until it stalls or contradicts itself.

use super::Tier;
use super::trail::{ByClaim, Cause, Claim, Contradiction, FactId, Trail};

use crate::logic::families::prelude::*;
use crate::logic::families::{fish, intersections, subsets};
use crate::logic::task::scaled;

/// An assumption and its consequences so far.
#[derive(Debug)]
pub struct Net {
    tier: Tier,
    pub trail: Trail,
    pub state: State,
    /// The first fact whose consequences are still to be drawn.
    pending: FactId,
}

/// What a nested trial changes, and gives back when it fails.
#[derive(Clone, Debug)]
pub struct State {
    /// The candidates that are still possible. True ones stay, as their cells' only candidates.
    pub board: Board,
    known: ByClaim<Option<FactId>>,
    /// The cells that have lost a candidate since the stated rules last had their say.
    changed: CellSet,
}

impl State {
    pub fn new(board: &Board) -> Self {
        Self {
            board: board.clone(),
            known: ByClaim::new(board, None),
            changed: board.size().cells(),
        }
    }
}

impl Net {
    pub fn new(state: State, tier: Tier, assumption: Claim) -> Self {
        let mut net = Self {
            tier,
            trail: Trail::default(),
            state,
            pending: FactId::FIRST,
        };
        net.record(assumption, Cause::Assumed, []);
        net
    }

    /// The fact that makes `claim`, if there is one.
    pub fn fact(&self, claim: Claim) -> Option<FactId> {
        self.state.known.get(claim)
    }

    /// Records a claim about a candidate of which nothing is known.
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
            budget.spend(1 + (self.trail.len() - before) / 8);
            outcome?;
            if self.tier >= Tier::Dynamic && !base.ruled().is_empty() {
                self.apply_rules(base, budget)?;
            }
            if self.tier == Tier::Patterns && self.pending == self.trail.end() {
                budget.spend(scaled(20, base));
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
        if self.tier != Tier::Static {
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
        for &house in base.houses_at(cell) {
            if let Some(last) = self
                .state
                .board
                .places_in(digit, house)
                .without(cell)
                .single()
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
        let (before, end) = (self.state.board.possibilities(), self.trail.end());
        let mut after = before.clone();
        for scope in rules
            .scopes()
            .iter()
            .filter(|scope| scope.cells.meets(changed))
        {
            budget.spend(scaled(0, base));
            let (open, kept) = (
                scope.cells & base.empty(),
                rules.prune_scope(scope, &mut after),
            );
            let lost = if kept {
                let lost = |cell| {
                    (before[cell] - after[cell])
                        .iter()
                        .map(move |it| Candidate::new(cell, it))
                };
                open.iter().flat_map(lost).collect()
            } else {
                // Emptying one cell is enough for a contradiction.
                let fewest = open.iter().min_by_key(|&cell| before[cell].len());
                self.state
                    .board
                    .select(fewest.into_iter().collect(), DigitSet::ALL)
            };
            scope
                .cells
                .iter()
                .for_each(|cell| after[cell] = before[cell]);
            for lost in lost {
                self.conclude(Claim::no(lost), Cause::Rule(scope.rule as u16), |net| {
                    let others = open.without(lost.cell).iter();
                    others
                        .flat_map(|cell| net.narrowing(base, cell, end))
                        .collect::<Vec<_>>()
                })?;
            }
        }
        Ok(())
    }

    /// The facts before `end` that say what `cell` may hold: its digit, or else its losses.
    fn narrowing(&self, base: &Board, cell: Cell, end: FactId) -> Vec<FactId> {
        let digit = self.state.board.candidates(cell).single();
        let settled = digit.and_then(|digit| self.fact(Claim::yes(Candidate::new(cell, digit))));
        let mut facts = settled.map_or_else(
            || self.losses(base, CellSet::only(cell), DigitSet::ALL),
            |it| vec![it],
        );
        facts.retain(|&fact| fact < end);
        facts
    }

    fn apply_patterns(&mut self, base: &Board) -> Result<(), Contradiction> {
        let (board, mut steps) = (&self.state.board, Steps::all());
        intersections::pointing(board, &mut steps);
        intersections::claiming(board, &mut steps);
        subsets::naked(board, 2, &mut steps);
        subsets::hidden(board, 2, &mut steps);
        fish::plain(board, 2, &mut steps);
        let before = self.trail.end();
        for step in steps.take() {
            let (cells, digits) = step.proof.premise();
            let mut parents = self.losses(base, cells, digits);
            parents.retain(|&parent| parent < before);
            for &lost in &step.remove {
                self.conclude(
                    Claim::no(lost),
                    Cause::Pattern(step.technique, step.houses[0].index() as u8),
                    |_| parents.clone(),
                )?;
            }
        }
        Ok(())
    }

    /// The facts that took any of `digits` from any of `cells`.
    fn losses(&self, base: &Board, cells: CellSet, digits: DigitSet) -> Vec<FactId> {
        let in_cell = |cell| {
            (base.candidates(cell) & digits)
                .iter()
                .map(move |digit| Candidate::new(cell, digit))
        };
        cells
            .iter()
            .flat_map(in_cell)
            .filter_map(|it| self.fact(Claim::no(it)))
            .collect()
    }

    /// Records `claim` unless it is known already, and checks it against what is known.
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
