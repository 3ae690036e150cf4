use sudoku_lab::generate::{Symmetry, graded};
use sudoku_lab::levels::{lessons, packs};
use sudoku_lab::logic::{
    Family, Finder, Level, Lister, Options, Rater, Technique, TechniqueSet, all_steps, next_step,
    rate,
};
use sudoku_lab::{Candidate, Grid, Position, Size};

use crate::levels::family_lessons;
use crate::walk::{unique, walk};

fn check_next_steps(puzzles: u64) {
    for seed in 0..puzzles {
        let puzzle = graded(seed, Level::Master, Symmetry::Rotational).puzzle;
        for (position, step) in walk(&puzzle)
            .iter()
            .filter(|(_, step)| step.rating.level() > Level::Medium)
        {
            assert_eq!(step.rating, all_steps(position, unique())[0].rating);
        }
    }
}

#[test]
fn the_next_step_is_the_easiest_of_all() {
    check_next_steps(1);
}

#[test]
#[ignore = "slow"]
fn the_next_step_is_the_easiest_of_all_at_length() {
    check_next_steps(8);
}

#[test]
fn a_beginner_gets_a_naked_single_before_a_direct_pattern() {
    let beginner = unique().with_beginner_order(true);
    let mut reordered = 0;
    for puzzle in &packs()[1].puzzles {
        for (position, step) in walk(&puzzle.puzzle()) {
            let has_single = Size::CLASSIC
                .cells()
                .iter()
                .any(|cell| position.candidates(cell).len() == 1);
            let offered = next_step(&position, beginner).unwrap();
            if step.technique.family() == Family::Direct && has_single {
                assert_eq!(offered.technique, Technique::NakedSingle);
                reordered += 1;
            } else {
                assert_eq!(offered, step);
            }
        }
    }
    assert!(reordered > 0);
}

#[test]
fn hard_work_comes_in_slices() {
    let lesson = family_lessons().pop().unwrap();
    let mut finder = Finder::new(lesson.positions.last().unwrap(), unique());
    assert!(finder.work().is_pending());
    let master = packs()[4].puzzles[49].puzzle();
    assert!(Rater::new(&master).work().is_pending());
}

fn check_no_step(grid: Grid) {
    assert_eq!(rate(&grid), None);
    assert_eq!(next_step(&Position::new(grid), Options::default()), None);
}

#[test]
fn grids_without_one_solution_have_no_rating_and_no_false_step() {
    for start in ["11", "12345678.........9"] {
        check_no_step(format!("{start:.<81}").parse().unwrap());
    }
}

#[test]
#[ignore = "slow"]
fn grids_without_one_solution_have_no_rating_and_no_false_step_at_length() {
    check_no_step(Grid::empty(Size::CLASSIC));
}

#[test]
fn notes_that_cannot_be_met_end_the_search_at_once() {
    // Every cell off the diagonals of the boxes is 1 or 2, which makes countless remote pairs.
    let mut position = Position::new(Grid::empty(Size::CLASSIC));
    for cell in Size::CLASSIC
        .cells()
        .iter()
        .filter(|cell| cell.row() % 3 != cell.column() % 3)
    {
        Size::CLASSIC
            .digits()
            .iter()
            .skip(2)
            .for_each(|digit| position.strike(Candidate::new(cell, digit)));
    }
    assert_eq!(all_steps(&position, unique()), []);
}

#[test]
fn a_technique_that_is_switched_off_gives_way_to_the_next_easiest() {
    for position in family_lessons()
        .iter()
        .flat_map(|lesson| &lesson.positions[..2])
    {
        let (position, mut options) = (position.clone(), unique());
        let mut open = all_steps(&position, options);
        for _ in 0..3 {
            let Some(easiest) = open.first() else { break };
            let step = next_step(&position, options).unwrap();
            assert!(
                step.rating == easiest.rating && !options.switched_off.contains(step.technique)
            );
            options.switched_off = options.switched_off.with(step.technique);
            open.retain(|it| it.technique != step.technique);
        }
        let nothing = options.with_switched_off(!TechniqueSet::EMPTY);
        assert_eq!(next_step(&position, nothing), None);
    }
}

#[test]
fn a_list_comes_in_slices_and_each_technique_lists_its_own_steps() {
    for lesson in lessons() {
        let position = &lesson.positions[0];
        let mut lister = Lister::new(position, unique());
        assert!(lister.work().is_pending() && lister.progress().family.is_some());
        let all = all_steps(position, unique());
        for technique in TechniqueSet::from_iter(all.iter().map(|it| it.technique)).iter() {
            let only = unique().with_switched_off(!TechniqueSet::of(&[technique]));
            let own = all.iter().filter(|it| it.technique == technique);
            assert!(all_steps(position, only).iter().eq(own), "{technique}");
        }
    }
}

#[test]
fn a_rating_uses_only_the_scale_s_techniques_and_a_ceiling_does_not_change_it() {
    for puzzle in packs()[3..5].iter().flat_map(|pack| &pack.puzzles) {
        let grade = rate(&puzzle.puzzle()).unwrap();
        assert!(grade.technique.is_rated(), "{}", grade.technique);
        for ceiling in ["4.2", "5.9", "7.1"].map(|it| it.parse().unwrap()) {
            let mut rater = Rater::up_to(&puzzle.puzzle(), ceiling);
            let capped = std::iter::repeat_with(|| rater.work()).find(|it| it.is_ready());
            assert_eq!(
                capped,
                Some(Some(grade).filter(|it| it.rating <= ceiling).into())
            );
        }
    }
}
