use std::collections::{BTreeSet, HashSet};
use std::fs;

use sudoku_lab::format::read_all;
use sudoku_lab::levels::{lessons, packs};
use sudoku_lab::logic::{Family, Level, Options, Technique, family_steps, next_step, rate};
use sudoku_lab::solve::solve;

use crate::walk::{UNIQUE, assert_sound};

#[test]
fn every_shipped_puzzle_has_one_solution_and_its_stated_rating() {
    let mut seen = HashSet::new();
    for puzzle in packs().into_iter().flat_map(|pack| pack.puzzles) {
        assert!(solve(&puzzle.grid).unique().is_some(), "{}", puzzle.grid);
        assert_eq!(
            rate(&puzzle.grid).unwrap().rating,
            puzzle.rating,
            "{}",
            puzzle.grid
        );
        assert!(seen.insert(puzzle.grid), "{} is repeated", puzzle.grid);
    }
}

#[test]
fn each_level_has_fifty_puzzles_in_rising_order() {
    let packs = packs();
    for (level, pack) in Level::ALL.into_iter().zip(&packs) {
        assert_eq!(pack.name.to_lowercase(), level.name());
        assert_eq!(pack.puzzles.len(), 50);
        assert!(pack.puzzles.is_sorted_by_key(|puzzle| puzzle.rating));
        assert!(
            pack.puzzles
                .iter()
                .all(|puzzle| puzzle.rating.level() == level)
        );
    }
    assert_eq!(packs[5].puzzles[0].title, Some("The worked example"));
}

#[test]
fn the_ordinary_reader_reads_the_packs() {
    for pack in packs() {
        let bytes = fs::read(format!("levels/{}.txt", pack.name.to_lowercase())).unwrap();
        let read: Vec<_> = read_all(&bytes)
            .into_iter()
            .map(|entry| entry.unwrap().givens)
            .collect();
        assert!(
            read.iter()
                .eq(pack.puzzles.iter().map(|puzzle| &puzzle.grid)),
            "{}",
            pack.name
        );
    }
}

#[test]
fn each_lesson_has_positions_in_which_its_family_is_the_easiest_step() {
    let options = Options {
        beginner_order: true,
        ..UNIQUE
    };
    let mut practised = BTreeSet::from([Technique::DirectClaiming]);
    assert!(
        lessons()
            .iter()
            .map(|lesson| &lesson.family)
            .eq(Family::ALL)
    );
    for lesson in lessons() {
        assert!(lesson.explanation.contains("\n\n"), "{}", lesson.title);
        assert!(lesson.positions.len() >= 3, "{}", lesson.title);
        for position in &lesson.positions {
            let solution = solve(position.givens()).unique().unwrap();
            let easiest = next_step(position, options).unwrap();
            assert_eq!(easiest.technique.family(), lesson.family);
            practised.insert(easiest.technique);

            let answers = family_steps(position, options, lesson.family);
            assert!(
                answers
                    .iter()
                    .any(|it| (&it.place, &it.remove) == (&easiest.place, &easiest.remove))
            );
            for answer in answers {
                assert_eq!(answer.technique.family(), lesson.family);
                assert_sound(&answer, position, &solution);
            }
        }
    }
    assert!(practised.iter().eq(Technique::ALL));
}
