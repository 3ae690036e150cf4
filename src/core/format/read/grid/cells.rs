//! From a board's tokens to a draft: which symbols are its digits, and what each cell holds.

use super::token::{Token, highest, is_blank};
use crate::format::read::draft::{Draft, Found, placed};
use crate::format::read::error::{ReadError, fault};
use crate::format::read::{plain, regions};
use crate::format::words::quoted;
use crate::message;
use crate::puzzle::{CellSet, Digit, DigitSet, Grid, Puzzle, Size};

/// Among blanks, fewer groups of digits than this are mistyped digits and not candidates.
const MIN_MARKS: usize = 6;
/// The side of the square that a samurai's five grids are drawn in.
pub const SAMURAI: usize = 21;

pub fn is_usual(side: usize) -> bool {
    matches!(side, 4 | 6 | 8 | 9 | 12 | 16)
}

/// The size with this side, unless it is more likely a spoilt or framed 9 x 9 grid.
pub fn likely_size(side: usize, highest: usize) -> Option<Size> {
    Size::new(side).filter(|_| is_usual(side) || side < 9 || highest > 9)
}

/// Whether more of the tokens are too high for `size` than a slip would explain.
pub fn is_too_small<'a>(size: Size, tokens: impl Iterator<Item = &'a Token>) -> bool {
    size < Size::CLASSIC && tokens.filter(|it| it.is_above(size.get())).count() > 1
}

/// The size that has this many cells.
pub fn size_with_area(count: usize) -> Option<Size> {
    Size::new(count.isqrt()).filter(|size| size.area() == count)
}

pub fn too_large(line: u64, size: usize) -> ReadError {
    match size {
        SAMURAI => ReadError::refused(line, message!("read-samurai")),
        _ => fault!("read-too-large", line, size),
    }
}

/// The puzzle that `word` spells, with a character to a cell or one to each of its candidates.
pub fn from_word(line: u64, word: &str) -> Found {
    if let Ok(cells) = word.as_bytes().try_into()
        && plain::is_sound(cells)
    {
        return placed(line, Ok(Draft::new(Grid::from_line(cells))));
    }
    let mut tokens: Vec<_> = Token::from_run(word).collect();
    let side = (5..=Size::MAX.get()).find(|it| it.pow(3) == tokens.len());
    if let Some(side) = side.filter(|_| !tokens.iter().any(Token::is_bad)) {
        let digit = |token: &Token| Digit::new(token.value()? as u8);
        let token = |places: &[Token]| {
            let digits: DigitSet = places.iter().filter_map(digit).collect();
            let lone = digits.single().map(|it| Token::Number(it.get()));
            lone.unwrap_or(Token::Marks(digits))
        };
        tokens = tokens.chunks(side).map(token).collect();
    }
    from_line(line, &tokens)
}

/// The puzzle that is written on one line as `tokens`.
pub fn from_line(line: u64, tokens: &[Token]) -> Found {
    let (count, side, highest) = (tokens.len(), tokens.len().isqrt(), highest(tokens));
    match likely_size(side, highest).filter(|size| size.area() == count) {
        Some(size) if !is_too_small(size, tokens.iter()) => {
            return draft(size, &Vec::from_iter(tokens), |_| line);
        }
        None if side > 16 && side * side == count => return Err(too_large(line, side)),
        _ => {}
    }
    let is_near = |side: &usize| count.abs_diff(side * side) * 8 <= side * side;
    let near = (highest..=16).filter(|&it| is_usual(it)).find(is_near);
    let likeliest = if count > 200 && highest > 9 { 16 } else { 9 };
    let needed = near.unwrap_or(likeliest).pow(2);
    Err(fault!("read-puzzle-length", line, count, needed))
}

/// The puzzle with these cells in row order. `line_of` gives the line that a row stands on.
pub fn draft(size: Size, tokens: &[&Token], line_of: impl Fn(usize) -> u64) -> Found {
    let side = size.get();
    // A rare mark is a blank only where it is the commonest.
    let [mut zeros, mut blanks, mut rare, mut numbers] = [0; 4];
    let [mut letters, mut groups, mut placed] = [0; 3];
    for token in tokens {
        *match **token {
            Token::Blank('0') => &mut zeros,
            Token::Blank(mark) if mark != ' ' && !is_blank(mark) => &mut rare,
            Token::Letter('o' | 'O') => &mut rare,
            Token::Empty | Token::Blank(_) => &mut blanks,
            Token::Number(number) if side > 9 || number < 10 => &mut numbers,
            Token::Letter(_) => &mut letters,
            Token::Placed(_) => &mut placed,
            _ => &mut groups,
        } += 1;
    }
    let (mut draft, mut givens) = (Draft::new(Grid::empty(size)), Grid::empty(size));
    draft.line = line_of(0);
    if blanks.max(zeros) <= side
        && let Some(map) = map(size, tokens)
    {
        return Ok(Draft { map, ..draft });
    }
    // Digits may be written from `A`, or from 0 as in a Hexadoku.
    let is_past_g = || tokens.iter().any(|it| it.value() > Some(16));
    let is_from_a = numbers == 0 && letters > 1 && (side <= 9 || is_past_g());
    let has_other_blanks = blanks + rare > if side > 9 { 0 } else { zeros };
    let has_zero = has_other_blanks && (1..=side).contains(&zeros) || (zeros, side) == (16, 16);
    let is_from_zero = has_zero && !is_from_a && highest(tokens.iter().copied()) < side;
    let allows_marks = placed > 0 || groups >= MIN_MARKS || blanks + zeros < groups;
    let digit = |value: usize| Digit::new(value as u8).filter(|_| value <= side);
    let pair = |it: usize| Some(DigitSet::only(digit(it / 10)?).with(digit(it % 10)?));
    let given = |token: &Token| match token {
        Token::Letter(_) if is_from_a => digit(token.value()? - 9),
        Token::Number(10..) if letters > 1 && allows_marks => None,
        _ => digit(token.value()? + usize::from(is_from_zero)),
    };
    for (cell, token) in size.cells().iter().zip(tokens) {
        givens[cell] = given(token);
        match **token {
            _ if givens[cell].is_some() => {}
            Token::Empty | Token::Blank(' ') => {}
            // On a large board a zero beside other blanks is a digit, or one that has been mistyped.
            Token::Blank('0') if side <= 9 || zeros > blanks => {}
            Token::Blank(mark) if mark != '0' && (is_blank(mark) || blanks + zeros < rare) => {}
            Token::Letter('o' | 'O') if blanks + zeros < rare => {}
            Token::Placed(it) if it <= size.last_digit() => {
                draft.entry.marks[cell].digit = Some(it)
            }
            // A letter after a forum's candidates is a label.
            Token::Marks(it) if allows_marks && (side == 9 || it.is_subset(size.digits())) => {
                draft.note(cell, it)
            }
            Token::Number(n) if allows_marks && let Some(it) = pair(n.into()) => {
                draft.note(cell, it)
            }
            _ => {
                let (line, last) = (line_of(cell.row()), size.last_digit());
                let text = quoted(&token.to_string());
                return Err(fault!("read-not-a-cell", line, text, cell, last));
            }
        }
    }
    draft.entry.puzzle = Puzzle::plain(givens);
    // A grid that marks the player's digits means its other lone digits as givens.
    if draft.notes.is_some() && (placed == 0 || !draft.is_sound()) {
        let is_listed = |&(cell, digit): &_| draft.is_listed_around(cell, digit);
        for (cell, digit) in Vec::from_iter(givens.iter().filter(is_listed)) {
            givens[cell] = None;
            draft.note(cell, DigitSet::only(digit));
        }
        draft.entry.puzzle = Puzzle::plain(givens);
    }
    if is_from_zero && side != 16 {
        draft.entry.warnings.push(message!("guess-from-zero"));
    }
    Ok(draft)
}

/// The regions that the tokens label: as many as a row has cells, each that large. A solution
/// differs in that few of its neighbours are alike.
fn map(size: Size, tokens: &[&Token]) -> Option<Vec<CellSet>> {
    let regions = regions::labelled(size, tokens.iter().copied());
    let is_region = |(label, cells): (&&Token, &CellSet)| {
        let joined = cells.iter().filter(|&it| size.neighbours(it).meets(*cells));
        label.value().is_some() && cells.len() == size.get() && joined.count() * 2 > size.get()
    };
    let is_map = regions.iter().all(is_region);
    is_map.then(|| regions.into_values().collect())
}
