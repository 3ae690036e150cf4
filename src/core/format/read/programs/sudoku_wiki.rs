//! SudokuWiki's links, in which the page and the other parameters carry rules too.

use super::link::Link;
use super::sites::damaged;
use super::sudoku_pad::{diagonals, windows};
use crate::format::read::draft::{Draft, Reading};
use crate::format::read::regions;
use crate::format::words::quoted;
use crate::message;
use crate::puzzle::{Cage, Cell, CellSet, Digit, DigitSet, DisjointGroups, Grid, Rule, Size};

const SIZE: Size = Size::CLASSIC;
/// What the names of its pages are made of. Any other word is another kind of puzzle.
const PAGE_WORDS: &str = "sudokux sudoku killer jigsaw windoku colour color solver player print daily mobile .aspx .asp .html .htm";

/// A board as its link has it. Each list is in row order.
struct Board {
    draft: Draft,
    regions: Option<Vec<u32>>,
    /// Each cell's colour, and the sum that is written in it.
    cages: Option<Vec<(u32, u32)>>,
}

pub fn in_link(link: &Link) -> Option<Reading> {
    let text = link.parameter("bd")?.trim_end_matches([',', ';']);
    let kind = text.get(..3).and_then(|it| it.strip_suffix("9B"));
    if !link.host.contains("sudokuwiki")
        && !link.host.contains("scanraid")
        && kind.is_none()
        && text.len() != 2 * 81
    {
        return None;
    }
    let page = link
        .page
        .rsplit('/')
        .next()?
        .to_ascii_lowercase()
        .replace(['_', '-'], "");
    let is_known = |key: &&str| {
        matches!(
            &*key.to_ascii_lowercase(),
            "bd" | "shape" | "jigmap" | "fbclid"
        ) || key.starts_with("utm_")
    };
    let other_page = PAGE_WORDS
        .split(' ')
        .fold(page.clone(), |rest, it| rest.replace(it, ""));
    let unknown = link
        .parameters
        .iter()
        .filter(|it| !it.1.is_empty())
        .map(|it| it.0)
        .find(|it| !is_known(it));
    if let Some(name) = unknown.or((!other_page.is_empty()).then_some(link.page)) {
        return Some(Err(message!("link-wiki-page", name = quoted(name))));
    }
    let is = |letters: &str, word: &str| {
        kind.is_some_and(|it| letters.contains(it)) || page.contains(word)
    };
    let map = link.parameter("jigmap").map(|it| numbers(it, 10, 1));
    let Some(board) = board(text, kind)
        .filter(|it| it.cages.is_some() == is("LM", "killer") && map != Some(None))
    else {
        return Some(Err(damaged("SudokuWiki")));
    };
    let regions = board.regions.or(map.flatten()).map(|it| {
        regions::labelled(SIZE, it.into_iter())
            .into_values()
            .collect()
    });
    if regions.is_none() && (is("JM", "jigsaw") || link.parameter("shape").is_some()) {
        return Some(Err(message!("link-wiki-shape")));
    }
    let mut rules = Vec::new();
    rules.extend(diagonals().into_iter().filter(|_| is("X", "sudokux")));
    rules.extend(windows().into_iter().filter(|_| is("W", "windoku")));
    rules.extend(is("C", "colo").then_some(Rule::from(DisjointGroups)));
    Some(
        match board.cages.as_deref().map_or(Some(Vec::new()), cages) {
            Some(cages) => board.draft.with_rules(regions, [rules, cages].concat()),
            None => Err(damaged("SudokuWiki")),
        },
    )
}

/// A number for each cell, each of so many figures.
fn numbers(text: &str, base: u32, figures: usize) -> Option<Vec<u32>> {
    let number =
        |at: usize| u32::from_str_radix(text.get(at * figures..(at + 1) * figures)?, base).ok();
    (text.len() == 81 * figures).then(|| (0..81).map(number).collect())?
}

fn board(text: &str, kind: Option<&str>) -> Option<Board> {
    let plain = |draft| Board {
        draft,
        regions: None,
        cages: None,
    };
    let (first, second) = text.split_once(',').unwrap_or((text, ""));
    if let Some(kind) = kind {
        let figures = match kind {
            "S" | "X" | "W" | "C" => 2,
            _ => 3 + "JLM".find(kind)?,
        };
        let values = numbers(first[3..].trim_end_matches('.'), 36, figures)?;
        let each = |part: fn(u32) -> u32| values.iter().map(move |it| part(it / 1024));
        return Some(Board {
            regions: "JM"
                .contains(kind)
                .then(|| each(if kind == "J" { |it| it } else { |it| it / 512 }).collect()),
            cages: "LM"
                .contains(kind)
                .then(|| each(|it| it / 64 % 8).zip(each(|it| it % 64)).collect()),
            draft: in_base_36(
                values
                    .iter()
                    .map(|it| if figures == 2 { *it } else { it % 1024 }),
            )?,
        });
    }
    Some(match (first.len(), second.len()) {
        (81, 162) => Board {
            cages: Some(
                numbers(first, 10, 1)?
                    .into_iter()
                    .zip(numbers(second, 10, 2)?)
                    .collect(),
            ),
            ..plain(Draft::new(Grid::empty(SIZE)))
        },
        (162, 162) => Board {
            cages: Some(
                numbers(first, 32, 2)?
                    .iter()
                    .map(|it| (it % 8, it / 8))
                    .collect(),
            ),
            ..plain(in_base_32(second)?)
        },
        (162, ..81) => plain(in_base_32(first)?),
        (81 | 82, ..81) if first.get(81..).is_some_and(|it| matches!(it, "" | ".")) => {
            plain(Draft::new(
                first[..81]
                    .replace(['*', '_', '-', 'x'], ".")
                    .parse()
                    .ok()?,
            ))
        }
        _ => return None,
    })
}

/// Cells of one colour that touch are a cage, and one of them has its sum.
fn cages(cells: &[(u32, u32)]) -> Option<Vec<Rule>> {
    let at = |cell: Cell| cells[SIZE.place_of(cell)];
    let cage = |cells: CellSet| match cells
        .iter()
        .map(|it| at(it).1)
        .filter(|it| *it > 0)
        .collect::<Vec<_>>()[..]
    {
        [sum] => Some(Cage::new(cells, Some(sum as u16)).into()),
        _ => None,
    };
    regions::pieces(SIZE, |one, other| at(one).0 == at(other).0)
        .into_iter()
        .map(cage)
        .collect()
}

/// 1 to 9 is a given, 10 to 18 the player's digit plus 9, and the rest candidates plus 18.
fn in_base_36(states: impl Iterator<Item = u32>) -> Option<Draft> {
    let states: Vec<_> = states.collect();
    let state = |cell| states[SIZE.place_of(cell)];
    let mut draft = Draft::new(Grid::from_fn(SIZE, |cell| {
        Digit::new(state(cell).try_into().ok()?)
    }));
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
    let mut draft = Draft::new(Grid::from_fn(SIZE, |cell| {
        digits(cell).single().filter(|_| is_given(cell))
    }));
    let blanks = draft.givens().blanks();
    blanks
        .iter()
        .filter(|&it| digits(it).len() > 1)
        .for_each(|it| draft.note(it, digits(it)));
    let lone = blanks
        .iter()
        .filter_map(|cell| Some((cell, digits(cell).single()?)));
    for (cell, digit, is_listed) in
        Vec::from_iter(lone.map(|it| (it.0, it.1, draft.is_listed_around(it.0, it.1))))
    {
        match is_listed {
            true => draft.note(cell, DigitSet::only(digit)),
            false => draft.entry.marks[cell].digit = Some(digit),
        }
    }
    (!blanks.iter().any(is_given)).then_some(draft)
}
