//! The arithmetic of the selected cells.

use sudoku_lab::puzzle::{Cage, Candidates, CellSet, DigitSet, Grid, Rule};

use crate::game::Round;
use crate::session::Notice;

/// A longer list would be no help.
const MOST_COMBINATIONS: usize = 24;

/// What the selected cells add up to, or what the cage that they are in can still hold.
pub fn of(round: &Round, cells: CellSet) -> Option<Notice> {
    let grid = round.grid();
    let cages = round.rules().stated().iter().filter_map(|rule| match rule {
        Rule::Cage(cage) => Some((cage, cage.sum?)),
        _ => None,
    });
    if let Some((cage, sum)) = cages.clone().find(|(cage, _)| cells.is_subset(cage.cells)) {
        let title = say!("play-cage", sum, cells = cage.cells.len());
        return Some(Notice::info(title, combinations(round, cage, &grid)));
    }
    // Whole cages count as their sums, which is what the rule of 45 needs.
    let (mut loose, mut total) = (cells, 0);
    for (cage, sum) in cages {
        if cage.cells.is_subset(loose) {
            (loose, total) = (loose - cage.cells, total + u32::from(sum));
        }
    }
    let digits = loose.iter().filter_map(|cell| grid[cell]);
    let total = total + digits.map(|digit| u32::from(digit.get())).sum::<u32>();
    let open = (loose & grid.blanks()).len();
    let text = say!("play-sum-of", open, cells = cells.len());
    (cells.len() > 1 && total > 0).then(|| Notice::info(say!("play-sum", total), text))
}

/// Those that the digits on the board and the player's own notes leave open.
fn combinations(round: &Round, cage: &Cage, grid: &Grid) -> String {
    let unseen = |cell| round.rules().allowed(cell) - grid.digits_in(round.rules().peers(cell));
    let candidates = Candidates::from_fn(round.size(), |cell| match grid[cell] {
        Some(digit) => DigitSet::only(digit),
        None if cage.cells.contains(cell) => unseen(cell) & round.square(cell).open_digits(),
        None => DigitSet::ALL,
    });
    let mut open: Vec<String> = cage
        .open_combinations(&candidates)
        .map(|it| {
            it.iter()
                .map(|digit| digit.to_string())
                .collect::<Vec<_>>()
                .join("+")
        })
        .collect();
    open.sort();
    match open.len() {
        0 => say!("play-no-combination-fits-digits").to_owned(),
        count @ ..=MOST_COMBINATIONS => say!(
            "play-combinations",
            count,
            list = sudoku_lab::text::Value::any(open)
        ),
        count => say!("play-combinations-are-still-open", count),
    }
}
