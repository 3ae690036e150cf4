//! Fish: some lines whose places for a digit lie on as many crossing lines, with or without fins.

use super::prelude::*;

const PLAIN: [Technique; 3] = [Technique::XWing, Technique::Swordfish, Technique::Jellyfish];
const FINNED: [Technique; 3] = [
    Technique::FinnedXWing,
    Technique::FinnedSwordfish,
    Technique::FinnedJellyfish,
];

/// Within `base`, `digit` fits only in `cover` or at `fins`. Both are unions of whole lines.
#[derive(Clone, Copy, Debug)]
struct Fish {
    digit: Digit,
    along_rows: bool,
    base: CellSet,
    cover: CellSet,
    fins: CellSet,
}

pub fn plain(board: &Board, size: usize, steps: &mut Steps) {
    for_each_base(board, size, 0, |fish| {
        let targets = board.places(fish.digit) & (fish.cover - fish.base);
        if fish.cover.len() == 9 * size && !targets.is_empty() {
            fish.offer(board, PLAIN[size - 2], targets, steps);
        }
    });
}

pub fn finned(board: &Board, size: usize, steps: &mut Steps) {
    // A target lies in the cover and in the fins' box, which leaves the fins two lines at most.
    for_each_base(board, size, 2, |wide| {
        let places = board.places(wide.digit);
        for square in boxes().map(House::cells) {
            let (inside, outside) = (places & square & wide.base, places & (square - wide.base));
            if inside.is_empty() || outside.is_empty() {
                continue;
            }
            let needed = wide.crossing((places & wide.base) - square);
            let Some(spare) = size.checked_sub(needed.len() / 9) else {
                continue;
            };
            let optional = wide.cover_lines(wide.crossing(inside | outside) - needed);
            let optional: Vec<_> = optional
                .map(|line| (line.cells(), CellSet::EMPTY))
                .collect();
            combine(&optional, spare, 0, |added, _| {
                let cover = needed | added;
                let fish = Fish {
                    cover,
                    fins: inside - cover,
                    ..wide
                };
                if !fish.fins.is_empty() && !(outside & cover).is_empty() {
                    fish.offer(board, FINNED[size - 2], outside & cover, steps);
                }
            });
        }
    });
}

/// Visits each `size` parallel lines whose places span at most `size + slack` crossing lines.
fn for_each_base(board: &Board, size: usize, slack: usize, mut visit: impl FnMut(Fish)) {
    let mut items = Vec::with_capacity(9);
    for digit in Digit::all() {
        for along_rows in [true, false] {
            let (base, cover, fins) = (CellSet::ALL, CellSet::EMPTY, CellSet::EMPTY);
            let blank = Fish {
                digit,
                along_rows,
                base,
                cover,
                fins,
            };
            items.clear();
            for line in blank.base_lines() {
                let places = board.places_in(digit, line);
                if (2..=size + slack).contains(&places.len()) {
                    items.push((line.cells(), blank.crossing(places)));
                }
            }
            combine(&items, size, 9 * (size + slack), |base, cover| {
                visit(Fish {
                    base,
                    cover,
                    ..blank
                })
            });
        }
    }
}

/// The rows, or the columns, that lie wholly in `cells`.
fn lines_in(cells: CellSet, rows: bool) -> impl Iterator<Item = House> {
    let parallel = lines().skip(if rows { 0 } else { 9 }).take(9);
    parallel.filter(move |line| line.cells().is_subset(cells))
}

impl Fish {
    fn base_lines(self) -> impl Iterator<Item = House> {
        lines_in(self.base, self.along_rows)
    }

    fn cover_lines(self, cover: CellSet) -> impl Iterator<Item = House> {
        lines_in(cover, !self.along_rows)
    }

    /// The whole lines that cross the base at `cells`.
    fn crossing(self, cells: CellSet) -> CellSet {
        cells.iter().fold(CellSet::EMPTY, |lines, cell| {
            let [row, column, _] = cell.houses();
            lines | if self.along_rows { column } else { row }.cells()
        })
    }

    fn offer(self, board: &Board, technique: Technique, targets: CellSet, steps: &mut Steps) {
        let cells = board.places(self.digit) & self.base;
        steps.offer(technique.rating(), cells.len(), || Deduction {
            remove: board.select_digit(targets, self.digit),
            houses: self
                .base_lines()
                .chain(self.cover_lines(self.cover))
                .collect(),
            cells,
            candidates: board.select_digit(cells, self.digit),
            ..Deduction::new(technique, technique.rating(), self)
        });
    }
}

impl Proof for Fish {
    fn focus(&self) -> Focus {
        Focus::Houses(self.base_lines().collect())
    }

    fn text(&self, step: &Deduction) -> String {
        let digit = self.digit;
        let base: Vec<_> = self.base_lines().collect();
        let cover: Vec<_> = self.cover_lines(self.cover).collect();
        let (count, lines, crossing) = (
            words::number(base.len()),
            words::plural(base[0].kind()),
            words::plural(cover[0].kind()),
        );
        let confined = format!(
            "In {}, the {digit}s fit only in {}",
            words::houses(&base),
            words::houses(&cover)
        );
        let removal = words::removal(&step.remove);
        if self.fins.is_empty() {
            return format!(
                "{confined}, at {}. Each of those {count} {lines} needs {}, so between them they \
                 use up the {digit}s of those {count} {crossing}. Remove {removal}.",
                words::all(words::short(step.cells)),
                words::a(digit),
            );
        }
        let one = self.fins.len();
        format!(
            "{confined}, apart from the {} at {}. Either {} fin is {digit}, which uses up the \
             {digit} of its box, or those {count} {lines} use up the {digit}s of those {count} \
             {crossing}. Either way, remove {removal}.",
            words::agree(one, "fin", "fins"),
            words::all(words::named(self.fins)),
            words::agree(one, "the", "a"),
        )
    }

    fn premise(&self) -> (CellSet, DigitSet) {
        (
            self.base - self.cover - self.fins,
            DigitSet::only(self.digit),
        )
    }
}
