//! The general solver and the dealer, against published answers and an independent solver.

use std::process::Command;

use proptest::strategy::{Strategy, ValueTree};
use proptest::test_runner::TestRunner;
use sudoku_lab::format::{Entry, Format, read_all, write};
use sudoku_lab::generate::{Kind, Order, deal};
use sudoku_lab::puzzle::{Puzzle, Size};
use sudoku_lab::solve::{Solutions, solve};

use crate::{corpus_dir, puzzles};

fn verdict(puzzle: &Puzzle) -> String {
    match solve(puzzle) {
        Solutions::None => "no solution".to_owned(),
        Solutions::One(solution) => solution.to_string(),
        Solutions::Several(_) => "multiple solutions".to_owned(),
    }
}

/// The verdicts of `tools/oracle.py`, which is beside the corpus and needs a Python with OR-Tools.
fn oracle(puzzles: &[Puzzle]) -> Vec<String> {
    let json = |puzzle: &Puzzle| write(&Entry::new(puzzle.clone()), Format::FPuzzles).unwrap();
    let file = tempfile::NamedTempFile::new().unwrap();
    std::fs::write(&file, puzzles.iter().map(json).collect::<String>()).unwrap();
    let script = corpus_dir().join("../tools/oracle.py");
    let output = Command::new("python3")
        .arg(script)
        .arg(file.path())
        .output()
        .unwrap();
    assert!(
        output.status.success(),
        "{}",
        String::from_utf8_lossy(&output.stderr)
    );
    let verdicts: Vec<_> = String::from_utf8(output.stdout)
        .unwrap()
        .lines()
        .map(String::from)
        .collect();
    assert_eq!(verdicts.len(), puzzles.len());
    verdicts
}

#[test]
#[ignore = "needs SUDOKU_CORPUS"]
fn published_variants_have_their_answers() {
    for name in [
        "published",
        "hard",
        "killers",
        "extreme-killers",
        "more-rules",
    ] {
        let read = |ending| {
            std::fs::read_to_string(corpus_dir().join(format!("variants/{name}.{ending}"))).unwrap()
        };
        let entries = read_all(read("jsonl").as_bytes()).into_iter();
        let verdicts: Vec<_> = entries
            .map(|entry| verdict(&entry.unwrap().puzzle))
            .collect();
        assert_eq!(
            verdicts,
            read("answers").lines().collect::<Vec<_>>(),
            "{name}"
        );
    }
}

#[test]
#[ignore = "needs SUDOKU_CORPUS and OR-Tools"]
fn random_mixes_agree_with_the_oracle() {
    let strategy = proptest::prop_oneof![
        puzzles::arbitrary(4..=9, 81),
        puzzles::arbitrary(10..=16, 130)
    ];
    let mut runner = TestRunner::new(puzzles::config(600));
    let trees: Vec<_> = (0..runner.config().cases)
        .map(|_| strategy.new_tree(&mut runner).unwrap())
        .collect();
    // The oracle is slow to start, so it judges them all at once, and one by one only to shrink.
    let expected = oracle(&trees.iter().map(ValueTree::current).collect::<Vec<_>>());
    for sort in ["no solution", "multiple solutions"] {
        assert!((40..300).contains(&expected.iter().filter(|it| *it == sort).count()));
    }
    for (tree, expected) in trees.into_iter().zip(expected) {
        if verdict(&tree.current()) != expected {
            let shrunk = runner.run_one(tree, |puzzle| {
                proptest::prop_assert_eq!(vec![verdict(&puzzle)], oracle(&[puzzle]));
                Ok(())
            });
            panic!("{shrunk:?}");
        }
    }
}

#[test]
#[ignore = "needs SUDOKU_CORPUS and OR-Tools"]
fn the_oracle_finds_one_solution_to_each_dealt_kind() {
    let deal = |&kind: &Kind| {
        deal(1, Order::new(Size::CLASSIC, kind.into(), None).unwrap())
            .unwrap()
            .puzzle
    };
    let dealt: Vec<_> = Kind::ALL.iter().map(deal).collect();
    let solution = |puzzle| solve(puzzle).unique().unwrap().to_string();
    assert_eq!(
        oracle(&dealt),
        dealt.iter().map(solution).collect::<Vec<_>>()
    );
}

#[test]
#[ignore = "needs SUDOKU_CORPUS"]
fn drawn_puzzles_open_with_their_setters_solutions_and_come_back_from_an_export() {
    let read = |name| std::fs::read_to_string(corpus_dir().join("variants").join(name)).unwrap();
    let entries = read_all(read("drawn.txt").as_bytes());
    assert_eq!(entries.len(), read("drawn.answers").lines().count());
    for (entry, answer) in entries.into_iter().zip(read("drawn.answers").lines()) {
        let entry = entry.unwrap();
        let solution = entry.puzzle.rules().artwork().unwrap().solution();
        assert_eq!(solution.unwrap().to_string(), answer);
        assert!(entry.title.is_some() && entry.author.is_some());
        let link = write(&entry, Format::SudokuPad).unwrap();
        assert_eq!(read_all(link.as_bytes()), [Ok(entry)]);
    }
}
