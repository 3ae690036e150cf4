//! The dealer's own small solver, which knows only houses and peers. Its steps decide what a seed
//! deals, so it shares none with the real solver, which is then free to change.

use rand::RngExt;

use super::Random;
use super::judge::Judge;
use crate::puzzle::{Candidates, Cell, CellList, CellSet, Digit, DigitSet, Grid, Rules};

/// A layout that takes more guesses than this for each cell is best begun again.
const GUESSES_PER_CELL: usize = 4;
/// About how many cells a sweep of the board passes in a microsecond.
const CELLS_PER_MICROSECOND: usize = 80;

/// The hardest sort of step to take.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Reach {
    HiddenSingles,
    Singles,
    /// A digit leaves the cells that see all its places in a house.
    Claims,
}

pub(super) struct Basics<'a> {
    rules: &'a Rules,
    cells: CellList,
    houses: Vec<CellList>,
    /// By [`Cell::index`].
    peers: &'a [CellList],
}

/// By [`Cell::index`]. A cell has candidates or a digit, never both.
#[derive(Clone)]
struct Sheet {
    candidates: [DigitSet; Cell::COUNT],
    digits: [DigitSet; Cell::COUNT],
}

impl<'a> Basics<'a> {
    pub fn new(rules: &'a Rules) -> Self {
        let listed = |cells: CellSet| cells.iter().collect();
        Self {
            rules,
            cells: listed(rules.size().cells()),
            houses: rules.houses().iter().map(|it| listed(it.cells())).collect(),
            peers: rules.peer_lists(),
        }
    }

    /// About how many microseconds a sweep takes.
    pub fn sweep_cost(&self) -> usize {
        self.cells.len().div_ceil(CELLS_PER_MICROSECOND)
    }

    /// Works from `givens` until the `wanted` cells have their digits. If it sticks first, gives
    /// what it knows.
    pub fn stuck_before(&self, givens: &Grid, wanted: CellSet, reach: Reach) -> Option<Candidates> {
        let mut sheet = self.sheet_of(givens);
        // Most blanks are filled again by their own houses.
        for house in wanted.iter().flat_map(|cell| self.rules.houses_at(cell)) {
            self.place_hidden(&mut sheet, &self.houses[house.index()]);
        }
        while (wanted.iter()).any(|cell| sheet.digits[cell.index()].is_empty()) {
            let goes_on = self.sweep(&mut sheet, reach) == Some(true)
                || reach == Reach::Claims && self.claim(&mut sheet);
            if !goes_on {
                let known = |it: Cell| sheet.candidates[it.index()] | sheet.digits[it.index()];
                return Some(Candidates::from_fn(self.rules.size(), known));
            }
        }
        None
    }

    /// A random grid, if one is soon found.
    pub async fn fill(&self, judge: &mut Judge, random: &mut Random) -> Option<Grid> {
        let mut sheets = vec![self.sheet_of(&Grid::empty(self.rules.size()))];
        for _ in 0..GUESSES_PER_CELL * self.cells.len() {
            judge.spend(2 * self.sweep_cost()).await;
            let mut sheet = sheets.pop()?;
            let mut has_placed = Some(true);
            while has_placed == Some(true) {
                has_placed = self.sweep(&mut sheet, Reach::Singles);
            }
            if has_placed.is_none() {
                continue;
            }
            let Some(cell) = self.narrowest(&sheet) else {
                return Some(Grid::from_fn(self.rules.size(), |it| {
                    sheet.digits[it.index()].first()
                }));
            };
            let digits = sheet.candidates[cell.index()];
            let digit = (digits.iter()).nth(random.random_range(0..digits.len()))?;
            sheet.candidates[cell.index()].remove(digit);
            sheets.push(sheet.clone());
            self.place(&mut sheet, cell, DigitSet::only(digit));
            sheets.push(sheet);
        }
        None
    }

    fn sheet_of(&self, givens: &Grid) -> Sheet {
        let [mut candidates, mut digits] = [[DigitSet::EMPTY; Cell::COUNT]; 2];
        for &cell in &self.cells {
            digits[cell.index()] = givens[cell].map_or(DigitSet::EMPTY, DigitSet::only);
        }
        for cell in self.cells.iter().filter(|&&it| givens[it].is_none()) {
            let peers = self.peers[cell.index()].iter();
            candidates[cell.index()] = peers.fold(self.rules.size().digits(), |left, it| {
                left - digits[it.index()]
            });
        }
        Sheet { candidates, digits }
    }

    /// The first empty cell with the fewest candidates. With no single left, none beats two.
    fn narrowest(&self, sheet: &Sheet) -> Option<Cell> {
        let count = |cell: &Cell| sheet.candidates[cell.index()].len();
        let empty = (self.cells.iter().copied()).filter(|it| sheet.digits[it.index()].is_empty());
        (empty.clone().find(|cell| count(cell) == 2)).or_else(|| empty.min_by_key(count))
    }

    fn place(&self, sheet: &mut Sheet, cell: Cell, digit: DigitSet) {
        sheet.candidates[cell.index()] = DigitSet::EMPTY;
        sheet.digits[cell.index()] = digit;
        (self.peers[cell.index()].iter()).for_each(|peer| sheet.candidates[peer.index()] -= digit);
    }

    /// Places the singles that one pass meets, and says whether there were any. None at a dead end.
    fn sweep(&self, sheet: &mut Sheet, reach: Reach) -> Option<bool> {
        let mut has_placed = false;
        if reach >= Reach::Singles {
            for &cell in &self.cells {
                let (own, held) = (sheet.candidates[cell.index()], sheet.digits[cell.index()]);
                // One test finds both a naked single and an empty cell with no candidate.
                if (own.bits() & own.bits().wrapping_sub(1)) | held.bits() == 0 {
                    self.place(sheet, cell, DigitSet::only(own.first()?));
                    has_placed = true;
                }
            }
        }
        for house in &self.houses {
            has_placed |= self.place_hidden(sheet, house)?;
        }
        Some(has_placed)
    }

    /// The same for the hidden singles of one house.
    #[inline]
    fn place_hidden(&self, sheet: &mut Sheet, house: &[Cell]) -> Option<bool> {
        let [mut once, mut twice, mut held] = [DigitSet::EMPTY; 3];
        for cell in house {
            twice |= once & sheet.candidates[cell.index()];
            once |= sheet.candidates[cell.index()];
            held |= sheet.digits[cell.index()];
        }
        if once | held != self.rules.size().digits() {
            return None;
        }
        for digit in once - twice {
            let place = (house.iter()).find(|it| sheet.candidates[it.index()].contains(digit));
            self.place(sheet, *place?, DigitSet::only(digit));
        }
        Some(once != twice)
    }

    /// Says whether any claim struck a candidate.
    fn claim(&self, sheet: &mut Sheet) -> bool {
        let mut places = [CellSet::EMPTY; Digit::COUNT];
        for &cell in &self.cells {
            (sheet.candidates[cell.index()].iter()).for_each(|it| places[it.index()].insert(cell));
        }
        let mut has_struck = false;
        for digit in self.rules.size().digits() {
            let places = places[digit.index()];
            for house in self.rules.houses() {
                let peers = (places & house.cells())
                    .iter()
                    .map(|it| self.rules.peers(it));
                for cell in places & peers.reduce(|a, b| a & b).unwrap_or_default() {
                    sheet.candidates[cell.index()].remove(digit);
                    has_struck = true;
                }
            }
        }
        has_struck
    }
}
