//! Files as people have them.

use std::fs;

use sudoku_lab::Cell;
use sudoku_lab::format::{Entry, ReadError, read_all};

use crate::corpus_dir;

fn read(name: &str) -> Vec<Result<Entry, ReadError>> {
    read_all(&fs::read(corpus_dir().join("formats").join(name)).unwrap())
}

#[test]
#[ignore = "needs SUDOKU_CORPUS"]
fn every_file_reads_as_expected() {
    let expected = fs::read_to_string(corpus_dir().join("formats/expected.tsv")).unwrap();
    let cases: Vec<Vec<_>> = expected
        .lines()
        .skip(1)
        .map(|line| line.split('\t').collect())
        .collect();
    assert!(cases.len() >= 30);
    for case in cases {
        let (name, count, first) = (case[0], case[1].parse::<usize>().unwrap(), case[2]);
        let entries = read(name);
        let found = match &entries[0] {
            Ok(entry) => entry.givens.to_string(),
            Err(error) => format!("invalid: {}", error.grid().unwrap().clash().unwrap()),
        };
        assert_eq!(found, first, "{name}");
        assert_eq!(entries.iter().flatten().count(), count, "{name}");
        assert_eq!(entries.len(), count.max(1), "{name}");
    }
}

#[test]
#[ignore = "needs SUDOKU_CORPUS"]
fn progress_and_candidates_arrive() {
    let played = read("progress.ss").remove(0).unwrap();
    assert_eq!(played.progress.filled().len(), 4);
    let cell = Cell::new(10).unwrap();
    let struck = played.position().digits().allowed(cell) - played.position().candidates(cell);
    assert_eq!(struck.to_string(), "2");

    let marked = read("pencil-marks.txt").remove(0).unwrap();
    assert_eq!(marked.notes.unwrap()[3].to_string(), "1268");
}
