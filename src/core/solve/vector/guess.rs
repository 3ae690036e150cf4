//! Where to guess when deduction stalls.

use std::hint::select_unpredictable;

use super::board::{Board, Spot, Spots};
use super::boxes::Boxes;

/// How many equally small cells are compared. Where there are more, any guess decides much.
const SHORTLIST: usize = 8;

/// Of the cells with the fewest candidates, the one that sees the most open cells, so that the
/// guess decides the most. `None` if no cell is open: the board is solved.
#[inline(always)]
pub(super) fn best_guess<B: Boxes>(board: Board<B>) -> Option<Spot> {
    let mut rest = board.without_lowest();
    let open = rest.occupied();
    if open.is_empty() {
        return None;
    }
    // Each turn takes one more candidate from every cell, until some open cells run out.
    loop {
        rest = rest.without_lowest();
        let fewest = open.without(rest.occupied());
        if !fewest.is_empty() {
            return most_constraining(fewest, open);
        }
    }
}

#[inline(always)]
fn most_constraining(spots: Spots, open: Spots) -> Option<Spot> {
    let (mut best, mut most) = (None, 0);
    for spot in spots.take(SHORTLIST) {
        let peers = open.count_peers(spot);
        best = select_unpredictable(peers >= most, Some(spot), best);
        most = most.max(peers);
    }
    best
}
