//! Fish: some base houses whose places for a digit lie in as many cover houses, apart from fins.
//! Unless a fin is true, the bases use up the digit in every cover.

mod hunt;

pub use hunt::task;

use super::prelude::*;
use crate::logic::Family;

const PLAIN: [Technique; 3] = [Technique::XWing, Technique::Swordfish, Technique::Jellyfish];
const FINNED: [Technique; 3] = [
    Technique::FinnedXWing,
    Technique::FinnedSwordfish,
    Technique::FinnedJellyfish,
];

/// Which houses a fish is made of.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Shape {
    /// Rows against columns.
    Basic,
    /// The same, with regions on either side.
    Franken,
    Mutant,
}

#[derive(Debug)]
struct Fish {
    digit: Digit,
    shape: Shape,
    base: Vec<House>,
    cover: Vec<House>,
    /// The places in no cover, or in two bases.
    fins: CellSet,
    /// A region that holds the fins and the removals, if there is one.
    region: Option<HouseKind>,
}

/// Finds the basic fish without fins. These are naked subsets of lines, which is quicker to see.
pub fn plain(board: &Board, size: usize, steps: &mut Steps) {
    plain_among(board, board.size().digits(), size, steps);
}

pub fn plain_among(board: &Board, digits: DigitSet, size: usize, steps: &mut Steps) {
    let (rows, columns) = board.lines().split_at(board.size().get());
    for digit in digits & board.size().digits() {
        // For each row the columns in which it has a place, and for each column the rows.
        let mut spans = [[0; Digit::COUNT]; 2];
        for cell in board.places(digit) {
            spans[0][cell.row()] |= 1 << cell.column();
            spans[1][cell.column()] |= 1 << cell.row();
        }
        for (lines, crossing, spans) in [(rows, columns, spans[0]), (columns, rows, spans[1])] {
            let (mut items, mut count) = ([(0_u16, 0); Digit::COUNT], 0);
            for (line, &span) in spans[..lines.len()].iter().enumerate() {
                if (2..=size).contains(&count_bits(span)) {
                    items[count] = (1 << line, span);
                    count += 1;
                }
            }
            combine(&items[..count], size, size, |base, cover| {
                if count_bits(cover) == size && ones(!base).any(|line| spans[line] & cover != 0) {
                    let base: Vec<_> = ones(base).map(|line| lines[line]).collect();
                    let cover: Vec<_> = ones(cover).map(|line| crossing[line]).collect();
                    let catch = Catch::of(board, digit, &base, &cover);
                    catch.offer(board, Shape::Basic, &base, &cover, steps);
                }
            });
        }
    }
}

/// What some bases and as many covers prove.
struct Catch {
    digit: Digit,
    cells: CellSet,
    fins: CellSet,
    targets: CellSet,
}

/// The cells in at least one of `houses`, and in at least two.
fn overlaps(houses: &[House]) -> [CellSet; 2] {
    let add =
        |[once, twice]: [CellSet; 2], it: &House| [once | it.cells(), twice | (once & it.cells())];
    houses.iter().fold([CellSet::EMPTY; 2], add)
}

impl Catch {
    fn of(board: &Board, digit: Digit, base: &[House], cover: &[House]) -> Self {
        let ([in_base, in_two_bases], [covered, covered_twice]) = (overlaps(base), overlaps(cover));
        let cells = board.places(digit) & in_base;
        let fins = (cells - covered) | (cells & in_two_bases);
        // A place in two covers would use up both, and leave too few for the other bases.
        let targets = board.seeing(digit, fins) & ((covered - in_base) | covered_twice);
        Self {
            digit,
            cells,
            fins,
            targets,
        }
    }

    fn offer(
        self,
        board: &Board,
        shape: Shape,
        base: &[House],
        cover: &[House],
        steps: &mut Steps,
    ) {
        let Self {
            digit,
            cells,
            fins,
            targets,
        } = self;
        let technique = match shape {
            Shape::Basic if fins.is_empty() => PLAIN[base.len() - 2],
            _ => shape.technique(base.len()),
        };
        let rating = match technique.family() {
            Family::Fish => technique.rating(),
            _ => shape.rating(base.len()),
        };
        steps.offer(rating, cells.len(), || {
            let region = board.houses_holding(fins | targets).find(House::is_region);
            let fish = Fish {
                digit,
                shape,
                base: base.to_vec(),
                cover: cover.to_vec(),
                fins,
                region: region.map(|it| it.kind()),
            };
            Deduction {
                remove: board.select_digit(targets, digit),
                houses: [base, cover].concat(),
                covers: cover.to_vec(),
                fins: board.select_digit(fins, digit),
                cells,
                candidates: board.select_digit(cells, digit),
                ..Deduction::new(technique, rating, fish)
            }
        });
    }
}

impl Shape {
    /// The technique of a fish with fins and so many bases.
    fn technique(self, size: usize) -> Technique {
        match self {
            Self::Basic => FINNED[size - 2],
            Self::Franken => Technique::FrankenFish,
            Self::Mutant => Technique::MutantFish,
        }
    }

    fn rating(self, size: usize) -> Rating {
        let bonus = if self == Self::Basic {
            0
        } else {
            2 * (size - 2)
        };
        self.technique(size).rating().plus(bonus)
    }
}

impl Proof for Fish {
    fn focus(&self) -> Focus {
        Focus::Houses(self.base.clone())
    }

    fn text(&self, step: &Deduction) -> Message {
        let (digit, count) = (self.digit, self.base.len());
        let rows = self.base[0].kind() == HouseKind::Row;
        let (base, cover) = (words::houses(&self.base), words::houses(&self.cover));
        let (fin_count, fins) = (self.fins.len(), words::named(self.fins));
        let removal = words::removal(&step.remove);
        match (self.shape, fin_count, self.region) {
            (Shape::Basic, 0, _) => {
                let cells = words::short(step.cells);
                message!("fish", base, digit, cover, cells, count, rows, removal)
            }
            (Shape::Basic, _, Some(kind)) => message!(
                "finned-fish",
                base,
                digit,
                cover,
                fins,
                fin_count,
                kind,
                count,
                rows,
                removal
            ),
            _ => {
                let bitten = words::cells_of(&step.remove).meets(step.cells);
                let holds = message!("complex-fish-holds", count, digit, bitten);
                if fin_count == 0 {
                    return message!("complex-fish", base, digit, cover, holds, removal);
                }
                let removal = words::removal_seeing(&step.remove, message!("seen-fins", fin_count));
                let overlap = self.fins.meets(overlaps(&self.base)[1]);
                message!(
                    "finned-complex-fish",
                    overlap,
                    base,
                    digit,
                    cover,
                    fins,
                    fin_count,
                    holds,
                    removal
                )
            }
        }
    }

    fn is_regular(&self, _: &Deduction) -> bool {
        self.fins.is_empty() || self.region == Some(HouseKind::Box)
    }

    fn sightings(&self, step: &Deduction, _: &Board) -> Vec<(Cell, Cell)> {
        let seen = |fin| step.remove.iter().map(move |lost| (fin, lost.cell));
        self.fins.iter().flat_map(seen).collect()
    }

    fn premise(&self) -> (CellSet, DigitSet) {
        let cells = overlaps(&self.base)[0] - overlaps(&self.cover)[0];
        (cells, DigitSet::only(self.digit))
    }
}
