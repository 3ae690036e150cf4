//! Published variants, solved step by step. `--nocapture` shows each one's hardest step.

use std::fs;

use sudoku_lab::format::read_all;
use sudoku_lab::logic::{Level, rate};
use sudoku_lab::puzzle::{Grid, Puzzle};

use crate::corpus_dir;
use crate::walk::{told_walk, walk};

/// The puzzles of a set that have one solution, each with that solution.
fn answered(set: &str) -> Vec<(Puzzle, Grid)> {
    let read =
        |kind| fs::read_to_string(corpus_dir().join(format!("variants/{set}.{kind}"))).unwrap();
    let (puzzles, answers) = (read_all(read("jsonl").as_bytes()), read("answers"));
    assert_eq!(puzzles.len(), answers.lines().count());
    let pairs = puzzles.into_iter().zip(answers.lines());
    pairs
        .filter_map(|(entry, answer)| Some((entry.unwrap().puzzle, answer.parse().ok()?)))
        .collect()
}

fn walk_each(puzzles: &[(Puzzle, Grid)]) {
    for (puzzle, solution) in puzzles {
        let steps = told_walk(puzzle, solution);
        let hardest = steps
            .iter()
            .map(|(_, step)| step)
            .max_by_key(|step| step.rating)
            .unwrap();
        println!(
            "{:4} steps, up to {} {}",
            steps.len(),
            hardest.rating,
            hardest.technique
        );
        let rating = rate(puzzle).unwrap().rating;
        // From expert up, hints have techniques that the scale lacks.
        assert!(rating == hardest.rating || rating.min(hardest.rating).level() >= Level::Expert);
    }
}

#[test]
#[ignore = "needs SUDOKU_CORPUS"]
fn published_variants_are_solved_by_sound_steps() {
    let puzzles = answered("published");
    assert!(puzzles.len() >= 36);
    walk_each(&puzzles);
}

#[test]
#[ignore = "needs SUDOKU_CORPUS"]
fn hard_killers_are_solved_by_sound_steps() {
    walk_each(&answered("killers")[..3]);
}

#[test]
#[ignore = "needs SUDOKU_CORPUS"]
fn puzzles_with_further_rules_are_solved_by_sound_steps() {
    // The rest were made to be hard for machines.
    walk_each(&answered("more-rules")[..15]);
}

#[test]
#[ignore = "needs SUDOKU_CORPUS"]
fn most_puzzles_that_were_set_for_people_need_no_last_resort() {
    let text = fs::read(corpus_dir().join("variants/published.jsonl")).unwrap();
    let entries = read_all(&text[..]);
    let count = |at: usize| {
        let steps = walk(&entries[at].as_ref().unwrap().puzzle).into_iter();
        let last_resorts = steps.filter(|(_, step)| step.is_last_resort);
        last_resorts
            .inspect(|it| assert!(it.1.pointer().to_string().starts_with("Only a machine")))
            .count()
    };
    let counts = [1, 2, 3, 5, 6, 7, 18, 19, 26].map(count);
    assert!(
        (1..=80).contains(&counts.iter().sum::<usize>()),
        "{counts:?}"
    );
    assert!(
        counts.iter().filter(|&&it| it == 0).count() >= 5,
        "{counts:?}"
    );
}
