//! From a board's tokens to a draft: which symbols are its digits, and what each cell holds.

use super::token::{Token, highest, is_blank};
use crate::format::read::draft::{Draft, Found};
use crate::format::read::error::ReadError;
use crate::format::read::{plain, regions};
use crate::format::words::quoted;
use crate::message;
use crate::puzzle::{CellSet, Digit, DigitSet, Grid, Size};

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
    let is_too_high =
        |it: &&Token| matches!(it, Token::Number(..=9)) && it.value() > Some(size.get());
    size < Size::CLASSIC && tokens.filter(is_too_high).count() > 1
}

/// The size that has this many cells.
pub fn size_with_area(count: usize) -> Option<Size> {
    Size::new(count.isqrt()).filter(|size| size.area() == count)
}

pub fn too_large(line: u64, size: usize) -> ReadError {
    match size {
        SAMURAI => ReadError::refused(line, message!("read-samurai")),
        _ => ReadError::new(line, message!("read-too-large", line, size)),
    }
}

/// The puzzle that `word` spells, with a character to a cell or one to each of its candidates.
pub fn from_word(line: u64, word: &str) -> Found {
    if let Ok(cells) = word.as_bytes().try_into()
        && plain::is_sound(cells)
    {
        return Ok(Draft {
            line,
            ..Draft::new(Grid::from_line(cells))
        });
    }
    let tokens = Token::from_run(word);
    let size = Size::all().find(|it| it.get() > 4 && it.get().pow(3) == tokens.len());
    let Some(size) = size.filter(|_| !tokens.iter().any(Token::is_bad)) else {
        return from_line(line, &tokens);
    };
    let cell = |places: &[Token]| {
        let digits: DigitSet = places
            .iter()
            .filter_map(|it| Digit::new(it.value()? as u8))
            .collect();
        digits
            .single()
            .map_or(Token::Marks(digits), |it| Token::Number(it.get()))
    };
    from_line(
        line,
        &tokens.chunks(size.get()).map(cell).collect::<Vec<_>>(),
    )
}

/// The puzzle that is written on one line as `tokens`.
pub fn from_line(line: u64, tokens: &[Token]) -> Found {
    let (count, side, highest) = (tokens.len(), tokens.len().isqrt(), highest(tokens));
    match likely_size(side, highest).filter(|size| size.area() == count) {
        Some(size) if !is_too_small(size, tokens.iter()) => {
            return draft(
                size,
                &tokens.iter().map(|it| (line, it)).collect::<Vec<_>>(),
            );
        }
        None if side > 16 && side * side == count => return Err(too_large(line, side)),
        _ => {}
    }
    let is_near = |side: &usize| count.abs_diff(side * side) * 8 <= side * side;
    let near = (highest..=16).filter(|&it| is_usual(it)).find(is_near);
    let needed = near
        .unwrap_or(if count > 200 && highest > 9 { 16 } else { 9 })
        .pow(2);
    Err(ReadError::new(
        line,
        message!("read-puzzle-length", line, count, needed),
    ))
}

/// How a grid's symbols stand for its digits.
#[derive(PartialEq)]
enum Alphabet {
    /// From 1, with `A` for 10.
    Usual,
    /// From 0, as in a Hexadoku.
    FromZero,
    /// From `A`.
    Letters,
}

/// The puzzle with these cells in row order, each with its line.
pub fn draft(size: Size, cells: &[(u64, &Token)]) -> Found {
    let (side, line) = (size.get(), cells[0].0);
    let tokens = || cells.iter().map(|it| it.1);
    let mut draft = Draft {
        line,
        ..Draft::new(Grid::empty(size))
    };
    let (mut zeros, mut blanks, mut rare, mut numbers, mut letters, mut groups) =
        (0, 0, 0, 0, 0, 0);
    for token in tokens() {
        *match *token {
            Token::ZERO => &mut zeros,
            Token::Blank(mark) if mark != ' ' && !is_blank(mark) => &mut rare,
            Token::Letter('o' | 'O') => &mut rare,
            Token::Empty | Token::Blank(_) => &mut blanks,
            Token::Number(number) if side > 9 || number < 10 => &mut numbers,
            Token::Letter(_) => &mut letters,
            _ => &mut groups,
        } += 1;
    }
    if blanks <= side
        && zeros <= side
        && let Some(map) = map(size, tokens())
    {
        return Ok(Draft { map, ..draft });
    }
    let top = highest(tokens());
    let is_from_zero = match blanks + rare {
        0 => zeros == side && side == 16,
        marks => marks > zeros || side > 9,
    };
    let alphabet = match () {
        _ if numbers == 0
            && letters > 1
            && (side <= 9 || tokens().any(|it| it.value() > Some(16))) =>
        {
            Alphabet::Letters
        }
        _ if is_from_zero && (1..=side).contains(&zeros) && top < side => Alphabet::FromZero,
        _ => Alphabet::Usual,
    };
    let has_placed = tokens().any(|it| matches!(it, Token::Placed(_)));
    let allows_marks = has_placed || groups >= MIN_MARKS || blanks + zeros < MIN_MARKS.min(groups);
    // On a large board a zero beside other blanks is a digit, or one that has been mistyped.
    let is_zero_blank = side <= 9 || zeros > blanks;
    let digit = |value: usize| Digit::new(value as u8).filter(|_| value <= side);
    let mut givens = Grid::empty(size);
    for (cell, &(line, token)) in size.cells().iter().zip(cells) {
        let given = match (token, &alphabet) {
            (Token::Letter(_), Alphabet::Letters) => token.value().map(|it| it - 9),
            (Token::Letter('o' | 'O'), _) => None,
            (Token::Number(10..), _) if side > 9 && letters > 1 && allows_marks => None,
            (_, Alphabet::FromZero) => token.value().map(|it| it + 1),
            _ => token.value(),
        };
        givens[cell] = given.and_then(digit);
        match *token {
            _ if givens[cell].is_some() => {}
            Token::Empty | Token::Blank(' ') => {}
            Token::ZERO if is_zero_blank => {}
            Token::Blank(mark) if mark != '0' && (is_blank(mark) || blanks + zeros < rare) => {}
            Token::Letter('o' | 'O') if blanks + zeros < rare => {}
            Token::Placed(digit) if digit <= size.last_digit() => {
                draft.entry.marks[cell].digit = Some(digit)
            }
            // A letter after a forum's candidates is a label.
            Token::Marks(marks)
                if allows_marks && (side == 9 || marks.is_subset(size.digits())) =>
            {
                draft.note(cell, marks)
            }
            Token::Number(pair)
                if allows_marks
                    && let [Some(one), Some(other)] =
                        [pair / 10, pair % 10].map(|it| digit(it.into())) =>
            {
                draft.note(cell, DigitSet::only(one).with(other));
            }
            _ => {
                let (text, last) = (quoted(&token.to_string()), size.last_digit());
                return Err(ReadError::new(
                    line,
                    message!("read-not-a-cell", line, text, cell, last),
                ));
            }
        }
    }
    draft.entry.puzzle = draft.entry.puzzle.with_givens(|cell| givens[cell]);
    // A grid that marks the player's digits means its other lone digits as givens.
    if draft.notes.is_some() && (!has_placed || !draft.is_sound()) {
        let listed = givens
            .iter()
            .filter(|&(cell, digit)| draft.is_listed_around(cell, digit));
        for (cell, digit) in listed.collect::<Vec<_>>() {
            givens[cell] = None;
            draft.note(cell, DigitSet::only(digit));
        }
        draft.entry.puzzle = draft.entry.puzzle.with_givens(|cell| givens[cell]);
    }
    if alphabet == Alphabet::FromZero && side != 16 {
        draft.entry.warnings.push(message!("guess-from-zero"));
    }
    Ok(draft)
}

/// The regions that the tokens label: as many as a row has cells, each that large. A solution
/// differs in that few of its neighbours are alike.
fn map<'a>(size: Size, tokens: impl Iterator<Item = &'a Token>) -> Option<Vec<CellSet>> {
    let regions = regions::labelled(size, tokens);
    let is_region = |(label, cells): (&&Token, &CellSet)| {
        let joined = cells.iter().filter(|&it| size.neighbours(it).meets(*cells));
        label.value().is_some() && cells.len() == size.get() && joined.count() * 2 > size.get()
    };
    regions
        .iter()
        .all(is_region)
        .then(|| regions.into_values().collect())
}
