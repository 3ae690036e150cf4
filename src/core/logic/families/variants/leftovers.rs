//! The law of leftovers. Some lines hold the same digits as that many regions, so the cells that
//! only the lines have hold the same digits as those that only the regions have.

use std::cmp::Reverse;

use super::prelude::*;

/// With more cells on each side, there is little to learn and much to read.
const MOST_CELLS: usize = 6;

pub fn find(board: &Board, steps: &mut Steps) {
    if board.rules().region_kind() != HouseKind::Region {
        return;
    }
    let (side, mut regions) = (board.size().get(), board.regions().to_vec());
    for parallel in board.lines().chunks(side) {
        // The lines up to one edge stand for those up to the other, whose leftovers are the same.
        let from_edges =
            (1..=side / 2).flat_map(|count| [&parallel[..count], &parallel[side - count..]]);
        let inner = (1..=3).flat_map(|count| parallel[1..side - 1].windows(count));
        for lines in from_edges.chain(inner) {
            let band: CellSet = lines.iter().map(House::cells).collect();
            regions.sort_by_cached_key(|region| {
                (Reverse((region.cells() & band).len()), region.index())
            });
            if let Some(regions) = regions.get(..lines.len()) {
                compare(board, lines, regions, steps);
            }
        }
    }
}

fn compare(board: &Board, lines: &[House], regions: &[House], steps: &mut Steps) {
    let [band, pieces]: [CellSet; 2] =
        [lines, regions].map(|it| it.iter().map(House::cells).collect());
    let groups = [band - pieces, pieces - band];
    let rating = match groups[0].len() {
        1..=3 => Technique::Leftovers.rating(),
        4..=MOST_CELLS => Rating(33),
        _ => return,
    };
    let finding = |cells| Finding::new(board, Technique::Leftovers, cells).rated(rating);
    let reason = |go_on: Message| {
        let (band, mut pieces) = (lines.to_vec(), regions.to_vec());
        pieces.sort_unstable();
        let reason = Reason::new(Focus::Houses(band.clone()), move || {
            let (count, lines, regions) =
                (band.len(), words::houses(&band), words::houses(&pieces));
            let [a, b] = groups.map(|cells| words::commas(cells.iter().map(words::cell)));
            message!(
                "leftovers",
                lines,
                regions,
                count,
                a,
                b,
                go_on = go_on.clone()
            )
        });
        reason.with_groups(groups)
    };
    for ([own, other], [letter, other_letter]) in
        [(groups, ["A", "B"]), ([groups[1], groups[0]], ["B", "A"])]
    {
        let placed = |digit, cells: CellSet| (board.holders(digit) & cells).len();
        let owed: DigitSet = board
            .digits()
            .filter(|&it| placed(it, other) > placed(it, own))
            .collect();
        for digit in owed {
            finding(own).confine(steps, DigitSet::only(digit), || {
                let cells = words::any_short(own & board.places(digit));
                reason(message!(
                    "leftovers-owe",
                    letter,
                    other_letter,
                    digit,
                    cells
                ))
            });
        }
        let allowed = owed | board.digits_in(other);
        let lacking = board.digits_in(own) - allowed;
        if !lacking.is_empty() {
            finding(own).narrow(
                steps,
                |_| allowed,
                || {
                    let matched = lacking.iter().any(|it| placed(it, other) > 0);
                    reason(message!(
                        "leftovers-lack",
                        letter,
                        other_letter,
                        matched,
                        digits = Value::any(lacking)
                    ))
                },
            );
        }
    }
}
