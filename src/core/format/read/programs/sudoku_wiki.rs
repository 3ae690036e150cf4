//! SudokuWiki's links, in which the page and the other parameters carry rules too.

use std::iter::zip;

use super::link::Link;
use super::sites::damaged;
use super::sudoku_pad::{diagonals, windows};
use crate::format::read::draft::{Draft, Reading};
use crate::format::read::regions;
use crate::format::words::{is_among, quoted};
use crate::message;
use crate::puzzle::{Cage, Cell, CellSet, Digit, DigitSet, DisjointGroups, Grid, Rule, Size};

const SIZE: Size = Size::CLASSIC;
/// What the names of its pages are made of. Any other word is another kind of puzzle.
const PAGE_WORDS: &str = "sudokux sudoku killer jigsaw windoku colour color solver player print daily mobile .aspx .asp .html .htm";

/// A board as its link has it: its cells, their regions, and their colours and sums, in row order.
type Board = (Draft, Option<Vec<u32>>, Option<Vec<(u32, u32)>>);

pub fn in_link(link: &Link) -> Option<Reading> {
    let text = link.parameter("bd")?.trim_end_matches([',', ';']);
    let kind = text.get(..3).and_then(|it| it.strip_suffix("9B"));
    let is_wiki = link.host.contains("sudokuwiki") || link.host.contains("scanraid");
    if !is_wiki && kind.is_none() && text.len() != 2 * 81 {
        return None;
    }
    let page = link.page.rsplit('/').next()?.replace(['_', '-'], "");
    let page = page.to_ascii_lowercase();
    let without = |rest: String, word| rest.replace(word, "");
    let is_other_page = !PAGE_WORDS.split(' ').fold(page.clone(), without).is_empty();
    let is_known = |key| is_among("bd shape jigmap fbclid", key) || key.starts_with("utm_");
    let mut set = link.parameters.iter().filter(|it| !it.1.is_empty());
    let unknown = set.find(|it| !is_known(it.0)).map(|it| it.0);
    if let Some(name) = unknown.or(is_other_page.then_some(link.page)) {
        return Some(Err(message!("link-wiki-page", name = quoted(name))));
    }
    Some(read(link, text, kind, &page).unwrap_or_else(|| Err(damaged("SudokuWiki"))))
}

/// `None` if it is damaged.
fn read(link: &Link, text: &str, kind: Option<&str>, page: &str) -> Option<Reading> {
    let is = |kinds: &str, word| kind.is_some_and(|it| kinds.contains(it)) || page.contains(word);
    let (draft, mut labels, colours) = board(text, kind)?;
    if let Some(map) = link.parameter("jigmap") {
        labels = labels.or(Some(numbers(map, 10, 1)?));
    }
    if colours.is_some() != is("LM", "killer") {
        return None;
    } else if labels.is_none() && (is("JM", "jigsaw") || link.parameter("shape").is_some()) {
        return Some(Err(message!("link-wiki-shape")));
    }
    let mut rules = Vec::new();
    rules.extend(diagonals().into_iter().filter(|_| is("X", "sudokux")));
    rules.extend(windows().into_iter().filter(|_| is("W", "windoku")));
    rules.extend(is("C", "colo").then_some(Rule::from(DisjointGroups)));
    rules.extend(colours.as_deref().map_or(Some(Vec::new()), cages)?);
    let regions = labels.map(|it| regions::labelled(SIZE, it.into_iter()));
    Some(draft.with_rules(regions.map(|it| it.into_values().collect()), rules))
}

/// A number for each cell, each of so many figures.
fn numbers(text: &str, base: u32, figures: usize) -> Option<Vec<u32>> {
    let number = |at| u32::from_str_radix(text.get(at * figures..)?.get(..figures)?, base).ok();
    (text.len() == 81 * figures).then(|| (0..81).map(number).collect())?
}

fn board(text: &str, kind: Option<&str>) -> Option<Board> {
    let (first, second) = text.split_once(',').unwrap_or((text, ""));
    if let Some(kind) = kind {
        let figures = match kind {
            "S" | "X" | "W" | "C" => 2,
            _ => 3 + "JLM".find(kind)?,
        };
        let values = numbers(first[3..].trim_end_matches('.'), 36, figures)?;
        let limit = if figures == 2 { u32::MAX } else { 1024 };
        let (high, step) = (
            values.iter().map(|it| it / 1024),
            if kind == "J" { 1 } else { 512 },
        );
        let labels = high.clone().map(|it| it / step).collect();
        let colours = high.map(|it| (it / 64 % 8, it % 64)).collect();
        let draft = in_base_36(&Vec::from_iter(values.iter().map(|it| it % limit)))?;
        let (is_jigsaw, is_killer) = ("JM".contains(kind), "LM".contains(kind));
        return Some((
            draft,
            is_jigsaw.then_some(labels),
            is_killer.then_some(colours),
        ));
    }
    Some(match (first.len(), second.len()) {
        (81, 162) => {
            let cells = zip(numbers(first, 10, 1)?, numbers(second, 10, 2)?);
            (Draft::new(Grid::empty(SIZE)), None, Some(cells.collect()))
        }
        (162, 162) => {
            let cells = numbers(first, 32, 2)?
                .into_iter()
                .map(|it| (it % 8, it / 8));
            (in_base_32(second)?, None, Some(cells.collect()))
        }
        (162, ..81) => (in_base_32(first)?, None, None),
        (81 | 82, ..81) if matches!(first.get(81..), Some("" | ".")) => {
            let cells = first[..81].replace(['*', '_', '-', 'x'], ".");
            (Draft::new(cells.parse().ok()?), None, None)
        }
        _ => return None,
    })
}

/// Cells of one colour that touch are a cage, and one of them has its sum.
fn cages(cells: &[(u32, u32)]) -> Option<Vec<Rule>> {
    let at = |cell: Cell| cells[SIZE.place_of(cell)];
    let cage = |cells: CellSet| {
        let sums = cells.iter().map(|it| at(it).1).filter(|&it| it > 0);
        let [sum] = Vec::from_iter(sums).try_into().ok()?;
        Some(Cage::new(cells, Some(sum as u16)).into())
    };
    let pieces = regions::pieces(SIZE, |one, other| at(one).0 == at(other).0);
    pieces.into_iter().map(cage).collect()
}

/// 1 to 9 is a given, 10 to 18 the player's digit plus 9, and the rest candidates plus 18.
fn in_base_36(states: &[u32]) -> Option<Draft> {
    let state = |cell| states[SIZE.place_of(cell)];
    let given = |cell| Digit::new(state(cell).try_into().ok()?).filter(|it| it.get() <= 9);
    let mut draft = Draft::new(Grid::from_fn(SIZE, given));
    for cell in SIZE.cells() {
        match state(cell) {
            0..=9 => {}
            digit @ 10..=18 => draft.entry.marks[cell].digit = Digit::new(digit as u8 - 9),
            mask @ 19..529 => draft.note(cell, DigitSet::from_bits(mask as u16 - 18)),
            // A cell that nothing has been worked out for has all nine.
            529 if !states.iter().any(|it| (19..529).contains(it)) => {}
            529 => draft.note(cell, SIZE.digits()),
            _ => return None,
        }
    }
    Some(draft)
}

/// Bit 0 marks a given, and bits 1 to 9 are the cell's digits.
fn in_base_32(text: &str) -> Option<Draft> {
    let masks = numbers(text, 32, 2)?;
    let digits = |cell| DigitSet::from_bits(masks[SIZE.place_of(cell)] as u16 >> 1);
    let is_given = |cell| masks[SIZE.place_of(cell)] & 1 == 1;
    let given = |cell| digits(cell).single().filter(|_| is_given(cell));
    let mut draft = Draft::new(Grid::from_fn(SIZE, given));
    let blanks = draft.givens().blanks();
    for cell in blanks.iter().filter(|&it| digits(it).len() > 1) {
        draft.note(cell, digits(cell));
    }
    let listed = draft.clone();
    let lone = |cell| Some((cell, digits(cell).single()?));
    for (cell, digit) in blanks.iter().filter_map(lone) {
        match listed.is_listed_around(cell, digit) {
            true => draft.note(cell, DigitSet::only(digit)),
            false => draft.entry.marks[cell].digit = Some(digit),
        }
    }
    (!blanks.iter().any(is_given)).then_some(draft)
}
