//! The grid that a search writes on, kept as a stack.

use crate::puzzle::{Candidate, Cell, Digit, DigitSet, Grid, House, HouseKind, Puzzle, Size};

/// Why a digit stands in a square.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Origin {
    Given,
    /// Among the places of its digit in the house with this index, or else among the cell's digits.
    Guessed(Option<u8>),
    /// By the house with this index, which has no other place for it, or else by the cell having no other digit.
    Forced(Option<u8>),
    /// A replay wrote it, and has since erased an older digit, so its call is over.
    Stray,
}

/// A cell and all that the search knows of it, side by side so that a move looks up nothing else.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Square {
    pub cell: Cell,
    /// The indices of its row, column and region. With no region, it has its row again.
    pub houses: [u8; 3],
    /// The last digit written here, even if it has since been erased.
    pub digit: Option<Digit>,
    pub origin: Origin,
    /// How many digits the search has written here.
    pub effort: u64,
}

impl Square {
    const PADDING: Self = Self {
        cell: Cell::FIRST,
        houses: [0; 3],
        digit: None,
        origin: Origin::Given,
        effort: 0,
    };

    /// The guess that stands or last stood here, if it was one.
    pub fn guess(&self) -> Option<Candidate> {
        let digit = self
            .digit
            .filter(|_| matches!(self.origin, Origin::Guessed(_)))?;
        Some(Candidate::new(self.cell, digit))
    }

    /// Where its region comes in order. Squares in no region come last.
    pub fn region(&self) -> u32 {
        let [row, _, region] = self.houses;
        if region == row {
            u32::MAX
        } else {
            region.into()
        }
    }

    /// Its houses, as indices that need no check.
    #[inline]
    pub fn masks(&self) -> [usize; 3] {
        self.houses.map(|house| usize::from(house) % MASKS)
    }
}

/// A grid whose digits are written and erased last in, first out.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Board<Squares = [Square; Cell::COUNT]> {
    /// The filled squares, oldest first, and then the empty ones, of which the first is written
    /// next. Those are in row order until [`Board::select`] is used.
    ///
    /// While it is written on they are inline, with padding after them: a write through a pointer
    /// would make the compiler load all else again.
    squares: Squares,
    area: usize,
    filled: usize,
    size: Size,
    /// The digits in each row, column and region.
    used: [DigitSet; MASKS],
}

/// Up to 48 houses, rounded up to a power of two: wrapping an index is cheaper than checking it.
pub(super) const MASKS: usize = 64;

/// A board that is only kept, and takes no more room than its size needs.
pub(super) type Packed = Board<Box<[Square]>>;

impl<Squares> Board<Squares> {
    fn with_squares<Other>(&self, squares: Other) -> Board<Other> {
        let Self {
            area,
            filled,
            size,
            used,
            ..
        } = *self;
        Board {
            squares,
            area,
            filled,
            size,
            used,
        }
    }
}

impl Packed {
    pub fn unpacked(&self) -> Board {
        let mut squares = [Square::PADDING; Cell::COUNT];
        squares[..self.area].copy_from_slice(&self.squares);
        self.with_squares(squares)
    }

    pub fn path(&self) -> Vec<Candidate> {
        path(&self.squares[..self.filled])
    }

    pub fn heap_bytes(&self) -> usize {
        size_of_val(&*self.squares)
    }
}

impl Board {
    pub fn new(puzzle: &Puzzle) -> Self {
        let (rules, givens, size) = (puzzle.rules(), puzzle.givens(), puzzle.size());
        let square = |cell: Cell| {
            let mut houses = [cell.row() as u8; 3];
            let masked = rules.houses_at(cell).iter().filter(|it| Self::has_mask(it));
            (houses.iter_mut().zip(masked)).for_each(|(own, house)| *own = house.index() as u8);
            Square {
                cell,
                houses,
                digit: givens[cell],
                origin: Origin::Given,
                effort: 0,
            }
        };
        let cells = givens.filled().iter().chain(givens.blanks());
        let mut used = [DigitSet::EMPTY; MASKS];
        for house in rules.houses().iter().filter(|it| Self::has_mask(it)) {
            used[house.index()] = givens.digits_in(house.cells());
        }
        let packed = Packed {
            squares: cells.map(square).collect(),
            area: size.area(),
            filled: givens.filled().len(),
            size,
            used,
        };
        packed.unpacked()
    }

    pub fn packed(&self) -> Packed {
        self.with_squares(self.squares().into())
    }

    /// Whether it keeps this house's digits. Other houses are left to [`Limits`](super::limits::Limits).
    #[inline]
    pub fn has_mask(house: &House) -> bool {
        house.kind() <= HouseKind::Region
    }

    /// Every square, in no useful order.
    pub fn squares(&self) -> &[Square] {
        &self.squares[..self.area]
    }

    /// The filled squares, oldest first.
    pub fn filled(&self) -> &[Square] {
        &self.squares[..self.filled]
    }

    /// The guesses that stand, oldest first.
    pub fn path(&self) -> Vec<Candidate> {
        path(self.filled())
    }

    pub fn empty(&self) -> &[Square] {
        &self.squares[self.filled..self.area]
    }

    /// The square that is written next. A full grid has none.
    #[inline]
    pub fn selected(&self) -> Option<&Square> {
        (self.filled < self.area).then(|| &self.squares[self.filled % Cell::COUNT])
    }

    /// Makes this empty cell the one that is written next.
    pub fn select(&mut self, cell: Cell) {
        if let Some(offset) = self.empty().iter().position(|square| square.cell == cell) {
            self.squares.swap(self.filled, self.filled + offset);
        }
    }

    pub fn grid(&self) -> Grid {
        let mut grid = Grid::empty(self.size);
        for square in self.filled() {
            grid[square.cell] = square.digit;
        }
        grid
    }

    /// The digits in a house that [has a mask](Board::has_mask), by its index.
    #[inline]
    pub fn used(&self, house: usize) -> DigitSet {
        self.used[house % MASKS]
    }

    /// The digits in the square's row, column and region.
    #[inline]
    pub fn seen(&self, square: &Square) -> DigitSet {
        let [row, column, region] = square.masks();
        self.used[row] | self.used[column] | self.used[region]
    }

    /// Writes a digit in the selected square.
    #[inline]
    pub fn push(&mut self, digit: Digit, origin: Origin) {
        let square = &mut self.squares[self.filled % Cell::COUNT];
        self.filled += 1;
        square.digit = Some(digit);
        square.origin = origin;
        square.effort += 1;
        for house in square.masks() {
            self.used[house].insert(digit);
        }
    }

    /// Erases the newest digit, which is `digit`, and leaves its square selected.
    #[inline]
    pub fn pop(&mut self, digit: Digit) {
        self.filled -= 1;
        for house in self.squares[self.filled % Cell::COUNT].masks() {
            self.used[house].remove(digit);
        }
    }

    /// Erases the digit in `cell`, however old, and leaves its square selected. Returns how many
    /// calls that ends. The masks are then wrong until [`Board::recount`].
    pub fn lift(&mut self, cell: Cell) -> usize {
        let Some(place) = self.filled().iter().rposition(|it| it.cell == cell) else {
            return 0;
        };
        let (newer, mut ended) = (&mut self.squares[place..self.filled], 0);
        if newer[0].guess().is_some() {
            for square in newer.iter_mut().filter(|it| it.guess().is_some()) {
                square.origin = Origin::Stray;
                ended += 1;
            }
        }
        newer.rotate_left(1);
        self.filled -= 1;
        ended
    }

    /// Makes the masks anew, as a replay may have had a digit twice in a house.
    pub fn recount(&mut self) {
        self.used = [DigitSet::EMPTY; MASKS];
        for square in &self.squares[..self.filled] {
            for (house, digit) in square.masks().into_iter().zip([square.digit; 3]) {
                self.used[house] |= digit.map_or(DigitSet::EMPTY, DigitSet::only);
            }
        }
    }
}

fn path(filled: &[Square]) -> Vec<Candidate> {
    filled.iter().filter_map(Square::guess).collect()
}
