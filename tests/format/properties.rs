//! Seeded property tests.

use std::io::{self, Read};

use rand::RngExt;
use rand::seq::IndexedRandom;
use sudoku_lab::format::{Entry, Format, Reader, Sheet, Writer, read_all, write};
use sudoku_lab::{Digit, DigitSet, Grid, Size, puzzle::Candidates};

use crate::layouts::LAYOUTS;
use crate::mutations::general_samples;
use crate::{cell, has_clash, only_entry, random_puzzle, read, rng, solution};

const TITLES: [&str; 5] = [
    "Grid 01",
    "<b>\"A\" & 'B'</b> \\ ]]>",
    "数独 123456789",
    "[[1, 2",
    "daily",
];

/// A puzzle anywhere from its start to its last few cells, with notes for most seeds.
fn random_entry(seed: u64) -> Entry {
    let (givens, mut rng) = (random_puzzle(seed), rng(seed));
    let solution = solution(&givens);
    let share = *[0.0, 0.1, 0.5, 0.9].choose(&mut rng).unwrap();
    let mut entry = Entry::new(givens.into());
    let last = givens.blanks().first();
    let progress = Grid::from_fn(Size::CLASSIC, |cell| {
        solution[cell]
            .filter(|_| givens[cell].is_none() && Some(cell) != last && rng.random_bool(share))
    });
    entry.marks = Sheet::listing(&entry.puzzle, &progress, |_| DigitSet::EMPTY);
    let position = entry.position();
    let notes = Candidates::from_fn(Size::CLASSIC, |cell| {
        let kept = DigitSet::from_bits(rng.random()).with(solution[cell].unwrap());
        position.candidates(cell) & kept
    });
    if !seed.is_multiple_of(4) {
        entry.marks = Sheet::listing(&entry.puzzle, &progress, |cell| notes[cell]);
    }
    entry.title = TITLES.get(seed as usize % 7).map(|&title| title.into());
    entry
}

fn what_is_written_is_read_back(effort: usize) {
    for entry in (0..25 * effort as u64).map(random_entry) {
        for &format in Format::ALL {
            let text = write(&entry, format).unwrap();
            let back = only_entry(&text);
            assert_eq!(back.puzzle, entry.puzzle, "{text}");
            // f-puzzles keeps the notes, but not that they rule candidates out.
            if format.keeps_notes() && !matches!(format, Format::FPuzzles | Format::SudokuPad) {
                assert_eq!(back.position(), entry.position(), "{text}");
            }
            if matches!(format, Format::Sdk | Format::OpenSudoku) {
                assert_eq!(back.title, entry.title, "{text}");
            }
            if format == Format::Json {
                assert_eq!(back, entry);
                serde_json::from_str::<serde_json::Value>(&text).unwrap();
            }
            assert_eq!(format.name().parse(), Ok(format));
        }
    }
}

#[test]
fn a_written_batch_is_read_back_in_order() {
    let mut entries: Vec<_> = (0..40).map(random_entry).collect();
    let full = solution(&random_puzzle(99));
    let lone = Grid::from_fn(Size::CLASSIC, |cell| {
        Digit::new(5).filter(|_| (cell.row(), cell.column()) == (4, 4))
    });
    let twice = random_puzzle(98);
    entries.extend(
        [
            Grid::empty(Size::CLASSIC),
            full,
            lone,
            twice,
            twice,
            twice,
            Grid::empty(Size::CLASSIC),
            lone,
        ]
        .map(|givens| Entry::new(givens.into())),
    );
    let expected: Vec<_> = entries
        .iter()
        .map(|entry| entry.puzzle.givens().to_string())
        .collect();
    for &format in Format::ALL {
        let mut writer = Writer::new(Vec::new(), format);
        entries
            .iter()
            .for_each(|entry| writer.write(entry).unwrap());
        assert_eq!(read(writer.finish().unwrap()), expected, "{format}");
    }
}

#[test]
fn a_line_is_refused_exactly_when_its_givens_clash() {
    let mut rng = rng(1);
    for mut grid in (0..50).map(random_puzzle).flat_map(|puzzle| [puzzle; 20]) {
        grid[cell(rng.random_range(0..81))] = Digit::new(rng.random_range(1..10));
        let found = read_all(format!("{grid}\n").as_bytes());
        assert_eq!(found[0].is_ok(), !has_clash(&grid), "{grid}");
    }
}

/// Gives its bytes a few at a time, as a pipe may.
struct Trickle<'a>(&'a [u8], usize);

impl Read for Trickle<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        self.0.read(&mut buffer[..self.1])
    }
}

pub fn samples() -> Vec<Vec<u8>> {
    let entry = random_entry(1);
    let mut texts: Vec<_> = LAYOUTS
        .iter()
        .map(|layout| layout.write(entry.puzzle.givens()))
        .collect();
    texts.extend(Format::ALL.iter().map(|&format| {
        write(&entry, format)
            .unwrap()
            .repeat(3)
            .replace('\n', "\r\n")
    }));
    let wide = format!("\u{feff}🙂 {}", texts[0])
        .encode_utf16()
        .flat_map(u16::to_le_bytes)
        .collect();
    texts
        .into_iter()
        .map(String::into_bytes)
        .chain([wide])
        .collect()
}

#[test]
fn the_size_of_reads_makes_no_difference() {
    for sample in samples().into_iter().chain(general_samples()) {
        for size in [1, 7, 82] {
            let trickled: Vec<_> = Reader::new(Trickle(&sample, size)).collect();
            assert_eq!(trickled, read_all(&sample));
        }
    }
}

crate::twins! {
    what_is_written_is_read_back,
}
