//! What each kind of puzzle looks like, as a 4 x 4 or else as the first of its starter pack.

use std::sync::LazyLock;

use sudoku_lab::generate::{Kind, Variant};
use sudoku_lab::levels::packs;
use sudoku_lab::puzzle::{
    Arrow, Cage, Cell, CellSet, Diagonal, Pair, Puzzle, Relation, Rule, Rules, Size, Thermometer,
    Window,
};

use crate::ui::board::Board;
use crate::ui::prelude::*;

const SIZE: Size = Size::MIN;

/// Classic, and then each kind alone.
pub fn variants() -> impl Iterator<Item = Variant> {
    [Variant::CLASSIC]
        .into_iter()
        .chain(Kind::ALL.iter().map(|&it| it.into()))
}

/// A mix looks like the first of its kinds.
pub fn sample<'a>(variant: Variant) -> View<'a> {
    static SAMPLES: LazyLock<Vec<(Option<Kind>, Puzzle)>> = LazyLock::new(|| {
        let kinds = variants().map(|it| it.kinds().next());
        kinds
            .filter_map(|kind| Some((kind, puzzle(kind).or_else(|| starter(kind?))?)))
            .collect()
    });
    let kind = variant.kinds().next();
    let Some((_, puzzle)) = SAMPLES.iter().find(|it| it.0 == kind) else {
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
                puzzle.rules().peers(cell) - Rules::plain(SIZE).peers(cell),
                theme.bad.fill,
            );
        }
        board
    })
}

fn starter(kind: Kind) -> Option<Puzzle> {
    let pack = packs().into_iter().find(|it| it.variant == kind.into())?;
    pack.puzzles.first()?.line.parse().ok()
}

fn puzzle(kind: Option<Kind>) -> Option<Puzzle> {
    let path = |places: &[usize]| -> Vec<Cell> {
        places.iter().filter_map(|&it| SIZE.nth_cell(it)).collect()
    };
    let set = |places: &[usize]| -> CellSet { path(places).into_iter().collect() };
    let mut regions: Vec<CellSet> = SIZE.boxes().collect();
    let (givens, rules): (_, Vec<Rule>) = match kind {
        None => ("1..4..2..1..3..2", Vec::new()),
        Some(Kind::Diagonal) => (
            ".2.....2......1.",
            vec![Diagonal::Falling.into(), Diagonal::Rising.into()],
        ),
        Some(Kind::Jigsaw) => {
            regions = [[0, 1, 2, 4], [3, 5, 6, 7], [8, 9, 10, 12], [11, 13, 14, 15]]
                .map(|it| set(&it))
                .into();
            ("1......3.4......", Vec::new())
        }
        Some(Kind::Windoku) => (
            "1.....2........3",
            vec![Window::new(set(&[5, 6, 9, 10])).into()],
        ),
        Some(Kind::Killer) => {
            let cages: [(&[usize], _); 5] = [
                (&[0, 1, 4], 6),
                (&[2, 3, 7], 9),
                (&[5, 6, 10], 8),
                (&[8, 9, 12, 13], 10),
                (&[11, 14, 15], 7),
            ];
            (
                "................",
                cages
                    .map(|(cells, sum)| Cage::new(set(cells), Some(sum)).into())
                    .into(),
            )
        }
        Some(Kind::AntiKnight) => (".....1..........", vec![Rule::ANTI_KNIGHT]),
        Some(Kind::Thermo) => (
            "2..............3",
            vec![Thermometer::new(path(&[13, 9, 6, 7])).into()],
        ),
        Some(Kind::Arrow) => (
            ".3............2.",
            vec![Arrow::new(set(&[12]), path(&[12, 9, 6, 7])).into()],
        ),
        Some(Kind::Kropki) => {
            let (white, black) = (Relation::Difference(1), Relation::Ratio(2));
            let dots = [
                (0, 1, white),
                (3, 7, black),
                (8, 12, black),
                (10, 11, white),
                (4, 5, black),
            ];
            let dot = |(one, other, relation)| {
                Some(Pair::new(SIZE.nth_cell(one)?, SIZE.nth_cell(other)?, relation).into())
            };
            (
                "..3..........1..",
                dots.into_iter().filter_map(dot).collect(),
            )
        }
        Some(_) => return None,
    };
    Puzzle::new(Rules::new(SIZE, regions, rules).ok()?, givens.parse().ok()?).ok()
}
