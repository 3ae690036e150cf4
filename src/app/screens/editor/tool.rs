//! What each of the editor's tools makes of the cells that are drawn over.

use sudoku_lab::puzzle::{
    Allowed, Arrow, Cage, Cell, CellSet, Diagonal, DisjointGroups, Pair, PuzzleError, Relation,
    Renban, Rule, Rules, Size, Thermometer, Unmarked, Whisper, Window,
};

use crate::input::Tool;

/// The rules of the whole board, which are switched and not drawn, and their names.
pub fn switches() -> [(Rule, &'static str); 8] {
    [
        (Diagonal::Falling.into(), say!("editor-falling-diagonal")),
        (Diagonal::Rising.into(), say!("editor-rising-diagonal")),
        (Rule::ANTI_KNIGHT, say!("editor-anti-knight")),
        (Rule::ANTI_KING, say!("editor-anti-king")),
        (
            DisjointGroups::default().into(),
            say!("editor-disjoint-groups"),
        ),
        (Unmarked::Consecutive.into(), say!("editor-non-consecutive")),
        (Unmarked::Double.into(), say!("editor-all-black-dots-given")),
        (Unmarked::Sum.into(), say!("editor-all-x-v-given")),
    ]
}

/// `rules` with `rule`, or without it if they have it.
pub fn toggled(rules: &Rules, rule: Rule) -> Result<Rules, PuzzleError> {
    if rules.stated().contains(&rule) {
        Ok(rules.retaining(|&it| *it != rule))
    } else {
        rules.with([rule])
    }
}

impl Tool {
    pub const ALL: [Self; 15] = {
        use Tool::*;
        [
            Digits,
            Cage,
            Region,
            Window,
            Thermometer,
            Arrow,
            Renban,
            Whisper,
            WhiteDot,
            BlackDot,
            X,
            V,
            Odd,
            Even,
            Eraser,
        ]
    };

    pub(super) fn title(self) -> &'static str {
        match self {
            Self::Digits => say!("editor-digits"),
            Self::Cage => say!("editor-cage"),
            Self::Region => say!("editor-region"),
            Self::Window => say!("editor-window"),
            Self::Thermometer => say!("editor-thermometer"),
            Self::Arrow => say!("editor-arrow"),
            Self::Renban => say!("editor-renban"),
            Self::Whisper => say!("editor-whisper"),
            Self::WhiteDot => say!("editor-white-dot"),
            Self::BlackDot => say!("editor-black-dot"),
            Self::X => say!("editor-x-sum-of-10"),
            Self::V => say!("editor-v-sum-of-5"),
            Self::Odd => say!("editor-odd"),
            Self::Even => say!("editor-even"),
            Self::Eraser => say!("editor-erase-a-rule"),
        }
    }

    pub(super) fn how(self) -> &'static str {
        match self {
            Self::Digits => "",
            Self::Cage => say!("editor-drag-over-its-cells"),
            Self::Region => say!("editor-draw-over-as-many"),
            Self::Window => say!("editor-draw-over-as-many-cells"),
            Self::Thermometer => say!("editor-drag-from-bulb-tip"),
            Self::Arrow => say!("editor-drag-from-circle-tip"),
            Self::Renban | Self::Whisper => say!("editor-drag-along-line-pick"),
            Self::WhiteDot | Self::BlackDot | Self::X | Self::V => {
                say!("editor-drag-from-cell-its")
            }
            Self::Odd | Self::Even => say!("editor-pick-cell-same-again"),
            Self::Eraser => say!("editor-pick-cell-take-away"),
        }
    }

    /// The number of cells at which a stroke is finished.
    pub(super) fn most_cells(self, size: Size) -> usize {
        match self {
            Self::Digits | Self::Odd | Self::Even | Self::Eraser => 1,
            Self::WhiteDot | Self::BlackDot | Self::X | Self::V => 2,
            Self::Arrow | Self::Whisper => size.area(),
            _ => size.get(),
        }
    }

    /// The number of cells below which it cannot be.
    pub(super) fn least_cells(self, size: Size) -> usize {
        match self {
            Self::Cage => 1,
            Self::Window | Self::Region => size.get(),
            _ => self.most_cells(size).min(2),
        }
    }

    /// Whether the order of its cells matters.
    pub(super) fn is_line(self) -> bool {
        matches!(
            self,
            Self::Thermometer | Self::Arrow | Self::Renban | Self::Whisper
        )
    }

    /// Whether `cell` can follow `last`: a line's cells touch, and a mark's share an edge.
    pub(super) fn joins(self, last: Cell, cell: Cell, size: Size) -> bool {
        match self.most_cells(size) {
            2 => size.neighbours(last).contains(cell),
            _ => {
                !self.is_line()
                    || last
                        .row()
                        .abs_diff(cell.row())
                        .max(last.column().abs_diff(cell.column()))
                        == 1
            }
        }
    }

    /// `rules` after a finished stroke along `path`.
    pub(super) fn apply(self, rules: &Rules, path: &[Cell]) -> Result<Rules, PuzzleError> {
        let (size, cells): (_, CellSet) = (rules.size(), path.iter().copied().collect());
        let [first, last] =
            [path.first(), path.last()].map(|it| it.copied().unwrap_or(Cell::FIRST));
        let mark = |relation| Rule::from(Pair::new(first, last, relation));
        let rule: Rule = match self {
            Self::Region => return with_region(rules, cells),
            Self::Digits | Self::Eraser => return erased(rules, first),
            Self::Cage => return with_cage(rules, Cage::new(cells, None)),
            Self::Window => Window::new(cells).into(),
            Self::Thermometer => Thermometer::new(path.to_vec()).into(),
            Self::Arrow => Arrow::new(CellSet::only(first), path.to_vec()).into(),
            Self::Renban => Renban::new(path.to_vec()).into(),
            Self::Whisper => Whisper::new(path.to_vec(), Whisper::usual_gap(size)).into(),
            Self::WhiteDot => mark(Relation::Difference(1)),
            Self::BlackDot => mark(Relation::Ratio(2)),
            Self::X => mark(Relation::X),
            Self::V => mark(Relation::V),
            Self::Odd => Allowed::Odd(first).into(),
            Self::Even => Allowed::Even(first).into(),
        };
        // Two marks in one place would hide each other.
        let is_displaced = |it: &Rule| {
            let are_marks = matches!(
                (it, &rule),
                (Rule::Pair(_), Rule::Pair(_)) | (Rule::Allowed(_), Rule::Allowed(_))
            );
            are_marks && it.cells() == cells && *it != rule
        };
        toggled(&rules.retaining(|it| !is_displaced(it)), rule.clone())
    }
}

/// `cage` takes the place of those that it meets.
pub fn with_cage(rules: &Rules, cage: Cage) -> Result<Rules, PuzzleError> {
    let others = rules.retaining(|it| !matches!(it, Rule::Cage(it) if it.cells.meets(cage.cells)));
    others.with([cage.into()])
}

pub fn cage_at(rules: &Rules, cell: Cell) -> Option<Cage> {
    rules.stated().iter().find_map(|rule| match rule {
        &Rule::Cage(cage) if cage.cells.contains(cell) => Some(cage),
        _ => None,
    })
}

fn with_region(rules: &Rules, cells: CellSet) -> Result<Rules, PuzzleError> {
    let size = rules.size();
    let others = rules
        .regions()
        .iter()
        .copied()
        .filter(|it| !it.meets(cells));
    let mut regions: Vec<CellSet> = others.chain([cells]).collect();
    // The last region is whatever is left.
    let rest = size.cells() - regions.iter().copied().collect();
    regions.extend((rest.len() == size.get()).then_some(rest));
    Rules::new(size, regions, rules.stated().iter().cloned())
}

fn erased(rules: &Rules, cell: Cell) -> Result<Rules, PuzzleError> {
    let rest = rules.retaining(|it| !it.cells().contains(cell));
    if rest != *rules {
        return Ok(rest);
    }
    let regions = rules
        .regions()
        .iter()
        .copied()
        .filter(|it| !it.contains(cell));
    Rules::new(rules.size(), regions, rules.stated().iter().cloned())
}

#[cfg(test)]
mod tests {
    use rand::seq::IndexedRandom;
    use rand::{RngExt, SeedableRng};
    use sudoku_lab::puzzle::{Digit, Grid, Puzzle};

    use super::*;
    use crate::game::{Credits, Draft, Id, Rng};

    fn stroke(tool: Tool, size: Size, rng: &mut Rng) -> Vec<Cell> {
        let mut path = Vec::new();
        for _ in 0..rng.random_range(tool.least_cells(size)..=tool.most_cells(size)) {
            let follows = |&cell: &Cell| {
                !path.contains(&cell)
                    && path.last().is_none_or(|&last| tool.joins(last, cell, size))
            };
            let open: Vec<Cell> = size.cells().iter().filter(follows).collect();
            path.extend(open.choose(rng));
        }
        path
    }

    /// A draft that did not would count as damaged.
    #[test]
    fn whatever_is_drawn_reads_back_from_its_draft_and_is_undone() {
        let mut rng = Rng::seed_from_u64(1);
        for size in Size::all().flat_map(|size| [size; 4]) {
            let mut puzzle = Puzzle::plain(Grid::empty(size));
            let mut draft = Draft::new(Id(1), &Credits::default().entry(&puzzle));
            for _ in 0..20 {
                let (tool, mut givens) = (*Tool::ALL.choose(&mut rng).unwrap(), *puzzle.givens());
                let path = stroke(tool, size, &mut rng);
                let figure = rng.random_range(1..=size.get() as u8);
                let rules = match tool {
                    Tool::Digits => {
                        givens[path[0]] = Digit::new(figure);
                        toggled(
                            puzzle.rules(),
                            switches().choose(&mut rng).unwrap().0.clone(),
                        )
                    }
                    Tool::Cage => with_cage(
                        puzzle.rules(),
                        Cage::new(path.into_iter().collect(), Some(u16::from(figure) * 3)),
                    ),
                    _ => tool.apply(puzzle.rules(), &path),
                };
                puzzle = rules
                    .and_then(|it| Puzzle::new(it, givens))
                    .unwrap_or(puzzle);
                let before = draft.puzzle();
                let moves = draft.moves_made();
                draft.revise(&puzzle, Credits::default());
                let saved = serde_json::to_string(&draft).unwrap();
                let mut read: Draft = serde_json::from_str(&saved).unwrap();
                assert_eq!(read.puzzle().as_ref(), Some(&puzzle), "after {tool:?}");
                read.take_back_to(moves);
                assert_eq!(read.puzzle(), before, "after {tool:?}");
            }
        }
    }
}
