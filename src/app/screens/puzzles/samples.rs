//! What each kind of puzzle looks like, as a 4 x 4.

use std::sync::LazyLock;

use sudoku_lab::format::read_all;
use sudoku_lab::generate::{Kind, Variant};
use sudoku_lab::puzzle::{Grid, Puzzle, Rules};

use crate::ui::board::Board;
use crate::ui::prelude::*;

static SAMPLES: LazyLock<Vec<(Variant, Puzzle)>> = LazyLock::new(|| {
    include_str!("samples.txt")
        .lines()
        .filter_map(read)
        .collect()
});

/// A kind, its givens, and a puzzle with its rules.
fn read(line: &str) -> Option<(Variant, Puzzle)> {
    let [kind, givens, rules] = Vec::from_iter(line.split(' ')).try_into().ok()?;
    let (givens, entry): (Grid, _) = (
        givens.parse().ok()?,
        read_all(rules.as_bytes()).pop()?.ok()?,
    );
    Some((
        kind.parse().ok()?,
        entry.puzzle.with_givens(|cell| givens[cell]),
    ))
}

/// Classic, and then each kind alone.
pub fn variants() -> impl Iterator<Item = Variant> {
    [Variant::CLASSIC]
        .into_iter()
        .chain(Kind::ALL.iter().map(|&it| it.into()))
}

/// A mix looks like the first of its kinds.
pub fn sample<'a>(variant: Variant) -> View<'a> {
    let kind = variant.kinds().next();
    let Some((_, puzzle)) = SAMPLES.iter().find(|it| it.0.kinds().next() == kind) else {
        return row![].view();
    };
    thumbnail(move |theme| {
        let mut board = Board::new(puzzle, theme);
        // This rule is not drawn, so its sample shows the cells that a digit's knight reaches.
        for (cell, _) in puzzle
            .givens()
            .iter()
            .filter(|_| kind == Some(Kind::AntiKnight))
        {
            board.tint(
                puzzle.rules().peers(cell) - Rules::plain(puzzle.size()).peers(cell),
                theme.bad.fill,
            );
        }
        board
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_kind_has_a_sample() {
        assert_eq!(
            Vec::from_iter(SAMPLES.iter().map(|it| it.0)),
            Vec::from_iter(variants())
        );
    }
}
