//! The things that must hold of a few cells, and how each is enforced.

use super::board::{Board, Outcome, Peers, ensure};
use super::combinations::{Combinations, Scratch};
use super::sum::Sum;
use crate::puzzle::{CellList, CellSet, Rules, Scope};

const USUAL_STEPS: usize = 3;

#[derive(Debug)]
pub(super) struct Check {
    pub cells: CellList,
    kind: Kind,
    /// About how many changes could be followed up in the time that it takes.
    pub steps: usize,
}

#[derive(Debug)]
pub(super) enum Kind {
    /// They keep a rule, which prunes for itself.
    Rule(Scope),
    Combinations(Combinations),
    /// The same for a whole house, which makes its own claims.
    Shares(Combinations),
    Sum(Sum),
    /// An implied sum whose total is near the most that it can be.
    HighSum(Sum),
    /// The two parts hold the same digits.
    Leftovers([CellList; 2]),
}

impl Check {
    pub fn new(cells: CellSet, kind: Kind) -> Self {
        let cells = cells.iter().collect();
        Self {
            cells,
            kind,
            steps: USUAL_STEPS,
        }
    }

    /// Strikes what it can. No change may be waiting.
    #[inline]
    pub fn run(
        &self,
        rules: &Rules,
        peers: &Peers,
        board: &mut Board,
        scratch: &mut Scratch,
    ) -> Outcome {
        match &self.kind {
            Kind::Rule(scope) => {
                ensure(rules.prune_scope(scope, &mut board.state.candidates))?;
                (self.cells.iter()).for_each(|&cell| board.queue_if(!board.is_noted(cell), cell));
            }
            Kind::Combinations(sets) => {
                let needed = sets.prune::<false>(&self.cells, board, scratch)?;
                board.claim(peers, &self.cells, needed);
            }
            Kind::Shares(ways) => _ = ways.prune::<true>(&self.cells, board, scratch)?,
            Kind::Sum(sum) => sum.prune::<true>(peers, board)?,
            Kind::HighSum(sum) => sum.prune::<false>(peers, board)?,
            Kind::Leftovers([one, other]) => {
                let (here, there) = (board.offered(one), board.offered(other));
                if here != there {
                    board.strike(one, !there);
                    board.strike(other, !here);
                }
            }
        }
        Ok(())
    }
}
