//! A random puzzle of any size, written in a random layout, is read back as itself.

use rand::RngExt;
use rand::rngs::Xoshiro256PlusPlus as Random;
use rand::seq::{IndexedRandom, SliceRandom};
use sudoku_lab::{Grid, Puzzle, Rules, Size};

use crate::{block, read_whole, rng};

/// About half of a full grid with boxes of this `width`. It has every digit, and none of its edges
/// is empty.
fn puzzle(size: Size, width: usize, rng: &mut Random) -> Puzzle {
    let (side, height) = (size.get(), size.get() / width);
    let mut digits: Vec<_> = size.digits().iter().collect();
    digits.shuffle(rng);
    let givens = Grid::from_fn(size, |cell| {
        let (row, column) = (cell.row(), cell.column());
        let digit = digits[(column + row % height * width + row / height) % side];
        let is_kept = row == 1 && column > 0
            || digit == digits[width % side]
            || column == side - 1 && row == 0
            || column == 0 && row == side - 1
            || rng.random_bool(0.35);
        Some(digit).filter(|_| is_kept && (row, column) != (0, 0))
    });
    let region = |at| block(at / height * height, at % height * width, height, width);
    Puzzle::new(Rules::new(size, (0..side).map(region), []).unwrap(), givens).unwrap()
}

fn pick<T: Copy>(choices: &[T], rng: &mut Random) -> T {
    *choices.choose(rng).unwrap()
}

/// Each row's cells, padded to one width if `blank` is not empty.
fn rows(grid: &Grid, blank: &str, has_numbers: bool) -> Vec<Vec<String>> {
    let width = if has_numbers && !blank.is_empty() && grid.size().get() > 9 {
        2
    } else {
        0
    };
    let text = |cell| match grid[cell] {
        Some(digit) if has_numbers => format!("{:width$}", digit.get()),
        Some(digit) => digit.to_string(),
        None => format!("{blank:>width$}"),
    };
    let cells: Vec<_> = grid.size().cells().iter().map(text).collect();
    cells.chunks(grid.size().get()).map(Vec::from).collect()
}

/// Rows with anything or nothing between their cells, their boxes and their bands.
fn framed(grids: &[&Grid], width: usize, rng: &mut Random) -> String {
    let (side, is_tall) = (
        grids[0].size().get(),
        width != grids[0].size().box_shape().1,
    );
    let (gap, blank) = pick(
        &[
            ("", "."),
            ("", "0"),
            ("", "_"),
            (" ", "."),
            (" ", "0"),
            (" ", "-"),
            (" ", "*"),
            (" ", " "),
        ],
        rng,
    );
    let blank = if grids.len() > 1 && blank == " " {
        "."
    } else {
        blank
    };
    let wall = pick(
        &[&["|", " "][..], &[" | ", "  "]][gap.len()][..2 - usize::from(blank == " ")],
        rng,
    );
    let wall = if is_tall || blank == " " || rng.random() {
        wall
    } else {
        gap
    };
    let (has_numbers, has_edges) = (
        !gap.is_empty() && rng.random(),
        wall.contains('|') && rng.random(),
    );
    let has_labels = grids.len() == 1 && gap == " " && blank != " " && rng.random_bool(0.3);
    let band = pick(&["", "\n", "------+------\n"], rng);
    let mut text = String::new();
    if has_labels {
        text.extend((1..=side).map(|it| format!("  {it}")).chain(["\n".into()]));
    }
    for at in 0..side {
        let row = |grid: &&Grid| {
            let boxes: Vec<_> = rows(grid, blank, has_numbers)[at]
                .chunks(width)
                .map(|it| it.join(gap))
                .collect();
            if has_edges {
                format!("|{gap}{}{gap}|", boxes.join(wall))
            } else {
                boxes.join(wall)
            }
        };
        text += if at > 0 && at % (side / width) == 0 && width < side {
            band
        } else {
            ""
        };
        text.extend(has_labels.then(|| format!("{:2} ", at + 1)));
        text += &(grids.iter().map(row).collect::<Vec<_>>().join("     ") + "\n");
    }
    text
}

/// A spreadsheet, perhaps with a title, margins, heads, labels and trimmed ends, or a Markdown table.
fn table(grids: &[&Grid], rng: &mut Random) -> String {
    let (side, blank) = (grids[0].size().get(), pick(&["", "", "0"], rng));
    let row = |at: usize| {
        Vec::from_iter(grids.iter().map(|it| rows(it, blank, true).remove(at))).join(&String::new())
    };
    let mut lines: Vec<Vec<_>> = (0..side)
        .map(|at| row(at).iter().map(|it| it.trim().to_owned()).collect())
        .collect();
    let (has_labels, heads) = (
        grids.len() == 1 && rng.random_bool(0.3),
        rng.random_range(0..6),
    );
    if grids.len() == 1 && heads < 3 {
        let head = |at: usize| {
            [
                format!("{}", at + 1),
                format!("V{}", at + 1),
                char::from(b'A' + at as u8).into(),
            ][heads]
                .clone()
        };
        lines.insert(0, (0..side).map(head).collect());
    }
    let first = lines.len() - side;
    for (at, line) in lines.iter_mut().enumerate().filter(|_| has_labels) {
        line.insert(
            0,
            (at + 1)
                .checked_sub(first + 1)
                .map_or(String::new(), |it| (it + 1).to_string()),
        );
    }
    if grids.len() == 1 && rng.random_bool(0.25) {
        let mut lines: Vec<_> = lines
            .iter()
            .map(|it| format!("| {} |\n", it.join(" | ")))
            .collect();
        lines.insert(1, "|---".repeat(side + usize::from(has_labels)) + "|\n");
        return lines.concat();
    }
    let (delimiter, [top, left]) = (
        pick(&[",", ";", "\t"], rng),
        [(); 2].map(|()| pick(&[0, 0, 1, 2], rng)),
    );
    let (left, is_trimmed) = (
        left * usize::from(grids.len() == 1),
        blank.is_empty() && grids.len() == 1 && rng.random_bool(0.3),
    );
    // One short row alone is taken for a slip.
    let is_trimmed = is_trimmed
        && lines
            .iter()
            .filter(|it| it[it.len() - 1].is_empty())
            .count()
            > 1;
    let margin = delimiter.repeat(left + lines[0].len() - 1) + "\n";
    let line = |cells: &Vec<String>| {
        let line = delimiter.repeat(left) + &cells.join(delimiter);
        line.trim_end_matches(if is_trimmed { delimiter } else { "\n" })
            .to_owned()
            + "\n"
    };
    margin.repeat(top) + &lines.iter().map(line).collect::<String>()
}

/// An array in some language, or one line.
fn listed(grid: &Grid, rng: &mut Random) -> String {
    let (open, gap, close, blank) = pick(
        &[
            ("[", ", ", "]", "0"),
            ("[", ",", "]", "null"),
            ("{", ", ", "}", "0"),
            ("(", " ", ")", "nil"),
            ("[", ", ", "]", "None"),
            ("[", " ", "]", "0"),
        ],
        rng,
    );
    let lists = rows(grid, blank, true)
        .into_iter()
        .map(|it| format!("{open}{}{close}", it.join(gap)));
    let between = gap.trim_end().to_owned() + pick(&["\n ", " "], rng);
    let nested = format!(
        "{open}{}{close}\n",
        lists.collect::<Vec<_>>().join(&between)
    );
    match rng.random_range(0..6) {
        0 => format!("{grid}\n"),
        1 => {
            rows(grid, "0", true)
                .concat()
                .join(pick(&[" ", ","], rng))
                .replace("  ", " ")
                + "\n"
        }
        2 if gap.contains(',') && open == "[" => format!("{{\"grid\": {nested}}}\n"),
        3 => format!("board = {nested}"),
        _ => nested,
    }
}

fn a_random_puzzle_in_a_random_layout_is_read_back(effort: usize) {
    let (mut rng, mut failures) = (rng(7), Vec::new());
    for _ in 0..400 * effort {
        let size = Size::new(pick(
            &[4, 6, 8, 9, 12, 16, 4, 6, 8, 9, 12, 16, 5, 7, 10, 15],
            &mut rng,
        ))
        .unwrap();
        let (kind, count) = (rng.random_range(0..3), pick(&[1, 1, 1, 2], &mut rng));
        let (height, width) = size.box_shape();
        let width = if kind == 0 && matches!(size.get(), 6 | 8) && rng.random_bool(0.3) {
            height
        } else {
            width
        };
        let puzzles: Vec<_> = (0..count).map(|_| puzzle(size, width, &mut rng)).collect();
        let grids: Vec<_> = puzzles.iter().map(Puzzle::givens).collect();
        // A grid that repeats another's digits would be progress on it.
        if let [one, other] = grids[..]
            && one.iter().all(|it| other[it.0] == Some(it.1))
        {
            continue;
        }
        let write = |grids: &[&Grid], rng: &mut Random| match kind {
            0 => framed(grids, width, rng),
            1 => table(grids, rng),
            _ => listed(grids[0], rng),
        };
        let mut text = String::from(pick(&["", "", "Week 12\n", "# Monday\n\n"], &mut rng));
        if kind < 2 && rng.random() {
            text += &write(&grids, &mut rng);
        } else {
            let layout = rng.clone();
            text += &Vec::from_iter(grids.iter().map(|it| write(&[it], &mut layout.clone())))
                .join("\n");
        }
        let text = text.replace('\n', pick(&["\n", "\r\n"], &mut rng));
        let found: Vec<_> = sudoku_lab::format::read_all(text.as_bytes())
            .into_iter()
            .map(|it| it.map(|it| it.puzzle))
            .collect();
        if found != Vec::from_iter(puzzles.into_iter().map(Ok)) {
            failures.push(format!("{:?}\n{text}", read_whole(&text)));
        }
    }
    failures.sort_by_key(String::len);
    assert!(
        failures.is_empty(),
        "{} failed:\n{}",
        failures.len(),
        failures.join("\n")
    );
}

#[test]
fn sixteen_digits_may_start_from_zero_or_from_a() {
    let line = puzzle(Size::MAX, 4, &mut rng(8)).to_string();
    for (symbols, blank) in [
        ("0123456789ABCDEF", '-'),
        ("0123456789abcdef", '.'),
        ("ABCDEFGHIJKLMNOP", '.'),
        ("abcdefghijklmnop", '0'),
    ] {
        let symbol = |it: char| {
            it.to_digit(17)
                .map_or(blank, |it| symbols.as_bytes()[it as usize - 1].into())
        };
        let cells: String = line.chars().map(symbol).collect();
        let spaced = crate::wrap(&cells, 16)
            .chars()
            .flat_map(|it| [it, ' '])
            .collect();
        for text in [crate::wrap(&cells, 16), spaced, cells] {
            assert_eq!(read_whole(&text), [line.as_str()], "{text}");
        }
    }
}

crate::twins! {
    a_random_puzzle_in_a_random_layout_is_read_back,
}
