//! The strings with colons that forums post: JSudoku's killers, and HoDoKu's library.

use super::link::Link;
use super::sites::damaged;
use super::sudoku_pad::diagonals;
use crate::format::read::draft::{Draft, Reading};
use crate::format::read::grid::cells;
use crate::format::read::regions;
use crate::puzzle::{Cage, Digit, Grid, Rule, Size};

/// `3x3:`, `d` for diagonals, `:k:`, and then each cell's sum x 256 + cage.
pub fn j_sudoku(link: &Link) -> Option<Reading> {
    let (head, body) = link.word.split_once(":k:")?;
    let (boxes, flags) = head.rsplit_once(':')?;
    let (height, width) = boxes.rsplit([',', ';', '=']).next()?.split_once('x')?;
    let (height, width) = (height.parse::<u8>().ok()?, width.parse::<u8>().ok()?);
    let read = || {
        let size = Size::new(usize::from(height) * usize::from(width))?;
        // The last colon shows that the last number is whole.
        let numbers = body.strip_suffix(':')?.split(':').map(|it| it.parse().ok());
        let numbers: Vec<u32> = numbers.collect::<Option<_>>()?;
        let mut rules = Vec::new();
        for (number, cells) in regions::labelled(size, numbers.iter()) {
            let sum = u16::try_from(number / 256).ok()?;
            rules.extend((sum > 0).then(|| Rule::from(Cage::new(cells, Some(sum)))));
        }
        rules.extend(diagonals().into_iter().filter(|_| flags == "d"));
        let is_whole = numbers.len() == size.area() && matches!(flags, "" | "d") && height == width;
        is_whole.then(|| Draft::new(Grid::empty(size)).with_rules(None, rules))
    };
    Some(read().unwrap_or_else(|| Err(damaged("JSudoku"))))
}

/// `:technique:digits:puzzle:struck candidates:…`, where a candidate is its digit, row and column.
pub fn hodoku(link: &Link) -> Option<Reading> {
    let mut fields = link.rest.strip_prefix(':')?.split(':').skip(2);
    let puzzle = fields.next().filter(|it| it.len() >= 70)?;
    let mut read = || {
        let mut draft = cells::from_word(0, puzzle).ok()?;
        let size = Some(draft.size()).filter(|it| *it == Size::CLASSIC)?;
        for triple in fields.next().unwrap_or_default().split_whitespace() {
            let digit = |it| Digit::from_char(it).filter(|it| it.get() <= 9);
            let digits: Vec<_> = triple.chars().map(digit).collect::<Option<_>>()?;
            let [digit, row, column] = digits.try_into().ok()?;
            draft.strike(size.cell(row.index(), column.index())?, digit);
        }
        Some(draft)
    };
    Some(read().ok_or_else(|| damaged("HoDoKu")))
}
