use std::collections::{BTreeSet, HashSet};
use std::fs;

use sudoku_lab::format::read_all;
use sudoku_lab::levels::{Lesson, Subject, lessons, packs};
use sudoku_lab::logic::{Deduction, Family, Level, Technique, family_steps, next_step, rate};
use sudoku_lab::solve::solve;

use crate::walk::{assert_sound, unique};

/// The lessons on classic techniques.
pub fn family_lessons() -> Vec<Lesson> {
    let is_of_family = |it: &Lesson| matches!(it.subject, Subject::Family(_));
    lessons().into_iter().filter(is_of_family).collect()
}

fn check_shipped(most_tenths: u8) {
    let mut seen = HashSet::new();
    for puzzle in packs().into_iter().flat_map(|pack| pack.puzzles) {
        assert!(
            solve(&puzzle.puzzle()).unique().is_some(),
            "{}",
            puzzle.line
        );
        if puzzle.rating.tenths() <= most_tenths {
            assert_eq!(
                rate(&puzzle.puzzle()).unwrap().rating,
                puzzle.rating,
                "{}",
                puzzle.line
            );
        }
        assert!(seen.insert(puzzle.line), "{} is repeated", puzzle.line);
    }
}

#[test]
fn every_shipped_puzzle_has_one_solution_and_its_stated_rating() {
    // Nested chains take nearly all the time.
    check_shipped(89);
}

#[test]
#[ignore = "slow"]
fn every_shipped_puzzle_has_one_solution_and_its_stated_rating_at_length() {
    check_shipped(u8::MAX);
}

#[test]
fn each_level_has_fifty_puzzles_of_that_level_or_by_the_scale_above() {
    let packs = packs();
    for (level, pack) in Level::ALL.into_iter().zip(&packs) {
        assert_eq!(pack.name.to_lowercase(), level.name());
        assert_eq!(pack.puzzles.len(), 50);
        // Above these, the packs were chosen by the hints that they take, which can undercut the scale.
        if level < Level::Expert {
            assert!(pack.puzzles.is_sorted_by_key(|puzzle| puzzle.rating));
            assert!(pack.puzzles.iter().all(|it| it.rating.level() == level));
        }
        assert!(pack.puzzles.iter().all(|it| it.rating.level() >= level));
    }
    assert_eq!(packs[5].puzzles[0].title, Some("The worked example"));
}

#[test]
fn the_ordinary_reader_reads_the_packs() {
    for pack in &packs()[..6] {
        let bytes = fs::read(format!("levels/{}.txt", pack.name.to_lowercase())).unwrap();
        let read: Vec<_> = read_all(&bytes)
            .into_iter()
            .map(|entry| entry.unwrap().puzzle.to_string())
            .collect();
        assert!(
            read.iter()
                .eq(pack.puzzles.iter().map(|puzzle| puzzle.line)),
            "{}",
            pack.name
        );
    }
}

#[test]
fn each_lesson_has_positions_in_which_its_family_is_the_easiest_step() {
    let options = unique().with_beginner_order(true);
    let mut practised = BTreeSet::from([Technique::DirectClaiming]);
    assert!(
        family_lessons()
            .iter()
            .map(|lesson| lesson.subject.family())
            .eq(Family::ALL.iter().copied())
    );
    for lesson in family_lessons() {
        let family = lesson.subject.family();
        assert!(
            lesson.subject.explanation().to_string().contains("\n\n"),
            "{family:?}"
        );
        assert!(lesson.positions.len() >= 3, "{family:?}");
        for position in &lesson.positions {
            let solution = solve(position.givens()).unique().unwrap();
            // Later lessons refine the first twelve, and may have a short cut through their positions.
            let is_later = |it: &Technique| it.family() > family.max(Family::Forcing);
            let later = Technique::ALL.iter().copied().filter(is_later).collect();
            let general = options.with_switched_off(later);
            let easiest = next_step(position, general).unwrap();
            assert_eq!(easiest.technique.family(), family);
            practised.insert(easiest.technique);

            let answers = family_steps(position, options, family);
            let changes = [&easiest.place[..], &easiest.remove].concat();
            for change in changes {
                let makes =
                    |it: &Deduction| it.place.contains(&change) || it.remove.contains(&change);
                assert!(answers.iter().any(makes), "{}", easiest.technique);
            }
            for answer in answers {
                assert_eq!(answer.technique.family(), family);
                assert_sound(&answer, position, &solution);
            }
        }
    }
    assert!(practised.iter().eq(Technique::ALL));
}

#[test]
fn a_later_lesson_shows_each_of_its_techniques() {
    let later = lessons().into_iter();
    let mut shown = BTreeSet::new();
    for lesson in later.filter(|it| {
        Family::ALL.contains(&it.subject.family()) && it.subject.family() > Family::Forcing
    }) {
        shown.extend(
            lesson
                .positions
                .iter()
                .map(|it| lesson.subject.answers(it)[0].technique),
        );
    }
    assert!(
        shown.iter().eq(Technique::ALL
            .iter()
            .filter(|it| it.family() > Family::Forcing)),
        "{shown:?}"
    );
}
