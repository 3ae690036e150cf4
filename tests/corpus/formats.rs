//! Files as people have them.

use std::fs;

use sudoku_lab::Cell;
use sudoku_lab::format::{Entry, Format, ReadError, read_all, write};
use sudoku_lab::solve::solve;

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
            Ok(entry) => entry.puzzle.to_string(),
            Err(error) => format!("invalid: {}", error.clash().unwrap()),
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
    assert_eq!(
        played
            .marks
            .iter()
            .filter(|it| it.1.digit.is_some())
            .count(),
        4
    );
    let cell = Cell::at(1, 1).unwrap();
    let position = played.position();
    let struck = position.rules().fitting(position.digits(), cell) - position.candidates(cell);
    assert_eq!(struck.to_string(), "2");

    let marked = read("pencil-marks.txt").remove(0).unwrap();
    assert_eq!(
        marked
            .position()
            .candidates(Cell::at(0, 3).unwrap())
            .to_string(),
        "1268"
    );
}

#[test]
#[ignore = "needs SUDOKU_CORPUS"]
fn other_programs_files_hold_their_one_puzzle() {
    let folder = corpus_dir().join("reported");
    let expected = fs::read_to_string(folder.join("expected.tsv")).unwrap();
    let cases: Vec<_> = expected
        .lines()
        .skip(1)
        .filter_map(|it| it.split_once('\t'))
        .collect();
    assert!(cases.len() >= 8);
    for (name, solution) in cases {
        let entries = read_all(&fs::read(folder.join(name)).unwrap());
        let [Ok(entry)] = &entries[..] else {
            panic!("{name}: {entries:?}");
        };
        let found = solve(&entry.puzzle).unique();
        assert_eq!(
            found.map(|it| it.to_string()).as_deref(),
            Some(solution),
            "{name}"
        );
    }
}

fn variants(name: &str) -> Vec<Result<Entry, ReadError>> {
    read_all(&fs::read(corpus_dir().join("variants").join(name)).unwrap())
}

#[test]
#[ignore = "needs SUDOKU_CORPUS"]
fn published_variants_fit_their_answers_and_survive_each_format() {
    for set in ["published", "hard", "killers", "extreme-killers"] {
        let answers =
            fs::read_to_string(corpus_dir().join(format!("variants/{set}.answers"))).unwrap();
        let entries = variants(&format!("{set}.jsonl"));
        assert_eq!(entries.len(), answers.lines().count(), "{set}");
        for (entry, answer) in entries.into_iter().map(Result::unwrap).zip(answers.lines()) {
            if let Ok(solution) = answer.parse() {
                let breaches = entry.puzzle.rules().breaches(&solution).count();
                assert_eq!(breaches, 0, "{:?}", entry.title);
            }
            for format in [Format::Json, Format::FPuzzles, Format::SudokuPad] {
                let text = write(&entry, format).unwrap();
                assert_eq!(read_all(text.as_bytes()), [Ok(entry.clone())], "{text}");
            }
        }
    }
}

#[test]
#[ignore = "needs SUDOKU_CORPUS"]
fn setters_links_are_solved() {
    let links = variants("links.txt");
    let answers = fs::read_to_string(corpus_dir().join("variants/links.answers")).unwrap();
    assert_eq!(links.len(), answers.lines().count());
    for (entry, answer) in links.into_iter().map(Result::unwrap).zip(answers.lines()) {
        assert_eq!(solve(&entry.puzzle).unique(), Some(answer.parse().unwrap()));
    }
}

#[test]
#[ignore = "needs SUDOKU_CORPUS"]
fn files_that_were_once_misread_are_solved_or_refused_by_name() {
    let folder = corpus_dir().join("misread");
    let expected = fs::read_to_string(folder.join("expected.tsv")).unwrap();
    let cases: Vec<_> = expected
        .lines()
        .skip(1)
        .filter_map(|it| it.split_once('\t'))
        .collect();
    assert!(cases.len() >= 46);
    for (name, expected) in cases {
        let entries = read_all(&fs::read(folder.join(name)).unwrap());
        if let Some(cause) = expected.strip_prefix("refused: ") {
            let [Err(error)] = &entries[..] else {
                panic!("{name}: {entries:?}");
            };
            // The words may differ, but not the one that names the cause.
            let names = [
                "25 x 25",
                "cages",
                "only an id",
                "Interactive",
                "Penpa",
                "samurai",
                "SudokuMaker",
                "shape number",
            ];
            let named = names.iter().find(|it| cause.contains(*it)).expect(cause);
            assert!(error.to_string().contains(named), "{name}: {error}");
        } else {
            let solved = entries.into_iter().map(|it| {
                solve(&it.expect(name).puzzle)
                    .unique()
                    .expect(name)
                    .to_string()
            });
            assert!(solved.eq(expected.split_whitespace()), "{name}");
        }
    }
}
