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
            let reached = picked(waters.spans, !base).any(|span| span & cover != 0);
            if reached && cover.count_ones() as usize == size {
                let targets = union(waters.crossing, cover) - union(waters.lines, base);
                waters.offer(PLAIN[size - 2], [base, cover], None, targets, steps);
            }
        });
    }
}

pub fn finned(board: &Board, digit: Digit, size: usize, steps: &mut Steps) {
    // A target lies in the cover and in the fins' box, which leaves the fins the box's other lines.
    let slack = (board.size().box_shape().1 - 1).min(3);
    for waters in Waters::both(board, digit) {
        waters.for_each_base(size, slack, |base, _| {
            let in_base = board.places(digit) & union(waters.lines, base);
            for &region in board.regions() {
                let (inside, outside) = (
                    in_base & region.cells(),
                    board.places_in(digit, region) - in_base,
                );
                if inside.is_empty() || outside.is_empty() {
                    continue;
                }
                let needed = waters.crossing_at(in_base - inside);
                let Some(spare) = size.checked_sub(needed.count_ones() as usize) else {
                    continue;
                };
                let optional = waters.crossing_at(inside | outside) & !needed;
                let optional: Vec<(u16, _)> =
                    picked(0.., optional).map(|line| (1 << line, 0)).collect();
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

fn union(lines: &[House], chosen: u16) -> CellSet {
    picked(lines, chosen).map(House::cells).collect()
}

impl<'a> Waters<'a> {
    /// Along the rows, and along the columns.
    fn both(board: &'a Board, digit: Digit) -> [Self; 2] {
        let (rows, columns) = board.lines().split_at(board.size().get());
        let mut spans = [[0; Digit::COUNT]; 2];
        for cell in board.places(digit) {
            spans[0][cell.row()] |= 1 << cell.column();
            spans[1][cell.column()] |= 1 << cell.row();
        }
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
            if (2..=size + slack).contains(&(span.count_ones() as usize)) {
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
            let base: Vec<_> = picked(self.lines, base).copied().collect();
            let cover: Vec<_> = picked(self.crossing, cover).copied().collect();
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
        let [base, cover] = [&self.base, &self.cover].map(|lines| union(lines, u16::MAX));
        (base - cover, DigitSet::only(self.digit))
    }
}
