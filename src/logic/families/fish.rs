//! Fish: some lines whose places for a digit lie on as many crossing lines, with or without fins.

use super::prelude::*;

const PLAIN: [Technique; 3] = [Technique::XWing, Technique::Swordfish, Technique::Jellyfish];
const FINNED: [Technique; 3] = [
    Technique::FinnedXWing,
    Technique::FinnedSwordfish,
    Technique::FinnedJellyfish,
];

/// The board as one digit's fish see it. Sets of lines are bits.
struct Waters<'a> {
    board: &'a Board,
    digit: Digit,
    lines: &'a [House],
    crossing: &'a [House],
    /// For each of `lines`, the crossing lines on which it has a place.
    spans: [u16; Digit::COUNT],
}

/// Within `base`, `digit` fits only in `cover` or at `fins`.
#[derive(Debug)]
struct Fish {
    digit: Digit,
    base: Vec<House>,
    cover: Vec<House>,
    /// The fins, and the kind of region that they share.
    fins: Option<(CellSet, HouseKind)>,
}

pub fn plain(board: &Board, size: usize, steps: &mut Steps) {
    for waters in board.digits().flat_map(|digit| Waters::both(board, digit)) {
        waters.for_each_base(size, 0, |base, cover| {
            let reaches = |line: usize| waters.spans[line] & cover != 0;
            if count_bits(cover) == size && ones(!base).any(reaches) {
                let targets = union(waters.crossing, cover) - union(waters.lines, base);
                waters.offer(PLAIN[size - 2], [base, cover], None, targets, steps);
            }
        });
    }
}

pub fn finned(board: &Board, digit: Digit, size: usize, steps: &mut Steps) {
    // A target lies in the cover and in the fins' box, which leaves the fins the box's other lines.
    let slack = (board.size().box_shape().1 - 1).min(3);
    let beside = |region: &House| spans(board.places(digit) - region.cells());
    let beside: Vec<_> = board.regions().iter().map(beside).collect();
    for (way, waters) in Waters::both(board, digit).into_iter().enumerate() {
        waters.for_each_base(size, slack, |base, _| {
            let in_base = board.places(digit) & union(waters.lines, base);
            for (&region, beside) in board.regions().iter().zip(&beside) {
                let needed = ones(base).fold(0, |needed, line| needed | beside[way][line]);
                let Some(spare) = size.checked_sub(count_bits(needed)) else {
                    continue;
                };
                let (inside, outside) = (
                    in_base & region.cells(),
                    board.places_in(digit, region) - in_base,
                );
                if inside.is_empty() || outside.is_empty() {
                    continue;
                }

                let optional = waters.crossing_at(inside | outside) & !needed;
                let optional: Vec<(u16, _)> = ones(optional).map(|line| (1 << line, 0)).collect();
                combine(&optional, spare, 0, |added, _| {
                    let cover = union(waters.crossing, needed | added);
                    if !inside.is_subset(cover) && outside.meets(cover) {
                        let (lines, fins) =
                            ([base, needed | added], (inside - cover, region.kind()));
                        waters.offer(FINNED[size - 2], lines, Some(fins), outside & cover, steps);
                    }
                });
            }
        });
    }
}

/// For each row the columns in which it has one of `cells`, and for each column the rows.
fn spans(cells: CellSet) -> [[u16; Digit::COUNT]; 2] {
    let mut spans = [[0; Digit::COUNT]; 2];
    for cell in cells {
        spans[0][cell.row()] |= 1 << cell.column();
        spans[1][cell.column()] |= 1 << cell.row();
    }
    spans
}

fn union(lines: &[House], chosen: u16) -> CellSet {
    ones(chosen).map(|line| lines[line].cells()).collect()
}

impl<'a> Waters<'a> {
    /// Along the rows, and along the columns.
    fn both(board: &'a Board, digit: Digit) -> [Self; 2] {
        let (rows, columns) = board.lines().split_at(board.size().get());
        let spans = spans(board.places(digit));
        [(rows, columns, spans[0]), (columns, rows, spans[1])].map(|(lines, crossing, spans)| {
            Self {
                board,
                digit,
                lines,
                crossing,
                spans,
            }
        })
    }

    /// Visits each `size` lines whose places span at most `size + slack` crossing lines.
    fn for_each_base(&self, size: usize, slack: usize, visit: impl FnMut(u16, u16)) {
        let (mut items, mut count) = ([(0, 0); Digit::COUNT], 0);
        for (line, &span) in self.spans[..self.lines.len()].iter().enumerate() {
            if (2..=size + slack).contains(&count_bits(span)) {
                items[count] = (1 << line, span);
                count += 1;
            }
        }
        combine(&items[..count], size, size + slack, visit);
    }

    /// The crossing lines through `cells`.
    fn crossing_at(&self, cells: CellSet) -> u16 {
        let along_rows = self.lines[0].kind() == HouseKind::Row;
        let line = |cell: Cell| {
            if along_rows {
                cell.column()
            } else {
                cell.row()
            }
        };
        cells.iter().fold(0, |lines, cell| lines | 1 << line(cell))
    }

    fn offer(
        &self,
        technique: Technique,
        [base, cover]: [u16; 2],
        fins: Option<(CellSet, HouseKind)>,
        targets: CellSet,
        steps: &mut Steps,
    ) {
        let Self { board, digit, .. } = *self;
        let cells = board.places(digit) & union(self.lines, base);
        steps.offer(technique.rating(), cells.len(), || {
            let base: Vec<_> = ones(base).map(|line| self.lines[line]).collect();
            let cover: Vec<_> = ones(cover).map(|line| self.crossing[line]).collect();
            Deduction {
                remove: board.select_digit(targets, digit),
                houses: [&base[..], &cover[..]].concat(),
                cells,
                candidates: board.select_digit(cells, digit),
                ..Deduction::new(
                    technique,
                    technique.rating(),
                    Fish {
                        digit,
                        base,
                        cover,
                        fins,
                    },
                )
            }
        });
    }
}

impl Proof for Fish {
    fn focus(&self) -> Focus {
        Focus::Houses(self.base.clone())
    }

    fn text(&self, step: &Deduction) -> Message {
        let (digit, count, rows) = (
            self.digit,
            self.base.len(),
            self.base[0].kind() == HouseKind::Row,
        );
        let (base, cover) = (words::houses(&self.base), words::houses(&self.cover));
        let removal = words::removal(&step.remove);
        let Some((fins, kind)) = self.fins else {
            let cells = words::short(step.cells);
            return message!("fish", base, digit, cover, cells, count, rows, removal);
        };
        let (fin_count, fins) = (fins.len(), words::named(fins));
        message!(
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
        )
    }

    fn is_regular(&self, _: &Deduction) -> bool {
        self.fins.is_none_or(|(_, kind)| kind == HouseKind::Box)
    }

    fn sightings(&self, _: &Deduction, _: &Board) -> Vec<(Cell, Cell)> {
        Vec::new()
    }

    fn premise(&self) -> (CellSet, DigitSet) {
        let [base, cover]: [CellSet; 2] =
            [&self.base, &self.cover].map(|lines| lines.iter().map(House::cells).collect());
        (base - cover, DigitSet::only(self.digit))
    }
}
