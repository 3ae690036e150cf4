//! The record of what an assumption led to, and why.

use std::num::NonZeroU32;
use std::ops::{Index, Range};

use crate::logic::Technique;
use crate::logic::board::Board;
use crate::logic::candidates::ByCandidate;
use crate::puzzle::Candidate;

/// That a candidate is true, or that it is false.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Claim {
    pub candidate: Candidate,
    pub holds: bool,
}

impl Claim {
    pub fn yes(candidate: Candidate) -> Self {
        Self {
            candidate,
            holds: true,
        }
    }

    pub fn no(candidate: Candidate) -> Self {
        Self {
            candidate,
            holds: false,
        }
    }

    pub fn opposite(self) -> Self {
        Self {
            holds: !self.holds,
            ..self
        }
    }
}

/// A value for each claim.
#[derive(Clone, Debug)]
pub struct ByClaim<T>(ByCandidate<[T; 2]>);

impl<T: Copy> ByClaim<T> {
    pub fn new(board: &Board, value: T) -> Self {
        Self(ByCandidate::new(board, [value; 2]))
    }

    pub fn get(&self, claim: Claim) -> T {
        self.0[claim.candidate][usize::from(claim.holds)]
    }

    pub fn set(&mut self, claim: Claim, value: T) {
        self.0[claim.candidate][usize::from(claim.holds)] = value;
    }
}

/// Houses and rules are given by their places in the lists of them, to keep a fact small.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Cause {
    Assumed,
    /// Its one parent is true, and conflicts with it.
    Excluded,
    /// Its parents rule out the rest of its cell.
    LastInCell,
    /// Its parents rule out its digit in the rest of the house.
    LastInHouse(u8),
    /// Its parents leave a pattern that rules it out.
    Pattern(Technique, u8),
    /// Its parents leave no way to keep this stated rule with it.
    Rule(u16),
    /// Its parents are the two sides of a contradiction that followed from this trial.
    Refuted(FactId),
}

#[derive(Clone, Debug)]
pub struct Fact {
    pub claim: Claim,
    pub cause: Cause,
    /// The number of facts on the longest path from an assumption to this one.
    pub depth: u32,
    parents: Range<u32>,
}

/// A fact's place in its trail. Parents come before their children.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct FactId(NonZeroU32);

impl FactId {
    pub const FIRST: Self = Self(NonZeroU32::MIN);

    fn at(index: usize) -> Self {
        Self(NonZeroU32::MIN.saturating_add(index as u32))
    }

    fn index(self) -> usize {
        self.0.get() as usize - 1
    }

    pub fn next(self) -> Self {
        Self(self.0.saturating_add(1))
    }
}

/// Two facts that say opposite things of one candidate.
pub type Contradiction = [FactId; 2];

#[derive(Clone, Debug, Default)]
pub struct Trail {
    facts: Vec<Fact>,
    parents: Vec<FactId>,
}

impl Trail {
    pub fn len(&self) -> usize {
        self.facts.len()
    }

    pub fn clear(&mut self) {
        self.facts.clear();
        self.parents.clear();
    }

    /// The id that the next fact will get.
    pub fn end(&self) -> FactId {
        FactId::at(self.len())
    }

    pub fn facts(&self) -> &[Fact] {
        &self.facts
    }

    pub fn find(&self, claim: Claim) -> Option<FactId> {
        let index = self.facts.iter().position(|it| it.claim == claim);
        index.map(FactId::at)
    }

    #[inline]
    pub fn push(
        &mut self,
        claim: Claim,
        cause: Cause,
        parents: impl IntoIterator<Item = FactId>,
    ) -> FactId {
        let (id, start, mut deepest) = (self.end(), self.parents.len(), 0);
        for parent in parents {
            deepest = self[parent].depth.max(deepest);
            self.parents.push(parent);
        }
        let parents = start as u32..self.parents.len() as u32;
        self.facts.push(Fact {
            claim,
            cause,
            depth: deepest + 1,
            parents,
        });
        id
    }

    pub fn parents(&self, id: FactId) -> &[FactId] {
        let Range { start, end } = self[id].parents;
        &self.parents[start as usize..end as usize]
    }

    /// The length of the [support](Trail::support) of one goal. `marks` is room to work in.
    pub fn support_len(&self, goal: FactId, marks: &mut Vec<bool>) -> usize {
        marks.clear();
        marks.resize(goal.index() + 1, false);
        marks[goal.index()] = true;
        let (mut count, mut end) = (0, marks.len());
        while let Some(last) = marks[..end].iter().rposition(|&it| it) {
            (count, end) = (count + 1, last);
            for parent in self.parents(FactId::at(last)) {
                marks[parent.index()] = true;
            }
        }
        count
    }

    /// The `goals` and all that they rest on, in order.
    pub fn support(&self, goals: &[FactId]) -> Vec<FactId> {
        let mut included = vec![false; self.len()];
        let (mut support, mut waiting) = (Vec::new(), goals.to_vec());
        while let Some(id) = waiting.pop() {
            if !std::mem::replace(&mut included[id.index()], true) {
                support.push(id);
                waiting.extend(self.parents(id));
            }
        }
        support.sort_unstable();
        support
    }
}

impl Index<FactId> for Trail {
    type Output = Fact;

    fn index(&self, id: FactId) -> &Fact {
        &self.facts[id.index()]
    }
}
