//! Steps on random sizes and mixes of rules.

use proptest::prelude::*;
use sudoku_lab::logic::{
    self, Family, Level, Options, Rater, Technique, TechniqueSet, all_steps, family_steps,
    next_step, rate, technique_steps,
};
use sudoku_lab::puzzle::{DigitSet, Position};

use crate::naive;
use crate::puzzles::{arbitrary, proper, solvable};
use crate::walk::{assert_presentable, assert_sound, told_walk, unique};

crate::properties! {
    cases: 100;

    #[test]
    fn a_proper_puzzle_is_solved_by_sound_steps_that_agree_with_its_rating(
        (puzzle, solution) in prop_oneof![proper(4..=7, 49), proper(8..=16, 64)],
    ) {
        let steps: Vec<_> = told_walk(&puzzle, &solution).into_iter().map(|(_, step)| step).collect();
        let hardest = steps.iter().map(|step| step.rating).max();
        prop_assert!(logic::walk(&Position::of(&puzzle), unique()).eq(steps));
        let rating = rate(&puzzle).map(|grade| grade.rating);
        let hardest = hardest.or("0".parse().ok());
        // From expert up, hints have techniques that the scale lacks.
        prop_assert!(hardest == rating || hardest.min(rating).is_some_and(|it| it.level() >= Level::Expert));
    }

    #[test]
    fn every_open_step_is_sound((puzzle, solution) in proper(4..=9, 60)) {
        for (position, next) in told_walk(&puzzle, &solution).iter().step_by(20) {
            let steps = all_steps(position, unique());
            prop_assert_eq!(steps[0].rating, next.rating);
            steps.iter().for_each(|step| assert_sound(step, position, &solution));
            // Words take longer than logic, and a list can have hundreds of chains.
            for alike in steps.chunk_by(|one, other| one.technique == other.technique) {
                assert_presentable(&alike[0], position);
            }
        }
    }

    #[test]
    fn a_full_search_is_sound_and_finds_no_less_than_a_quick_one(
        (puzzle, solution) in prop_oneof![proper(4..=9, 60), proper(10..=16, 64)],
        technique in proptest::sample::select(&Technique::ALL[Technique::ForcingChain as usize + 1..]),
    ) {
        let position = Position::of(&puzzle);
        let full = technique_steps(&position, unique(), technique);
        for step in &full {
            assert_sound(step, &position, &solution);
        }
        full.iter().take(20).for_each(|step| assert_presentable(step, &position));
        let only = unique().with_switched_off(!TechniqueSet::of(&[technique]));
        for lost in all_steps(&position, only).iter().flat_map(|step| &step.remove) {
            prop_assert!(full.iter().any(|step| step.remove.contains(lost)), "{technique}");
        }
    }

    #[test]
    fn each_rule_is_sound_on_a_board_with_few_digits((puzzle, solution) in solvable(4..=16, 256)) {
        let mut position = Position::of(&puzzle);
        for &family in Family::VARIANT.iter().cycle().take(3 * Family::VARIANT.len()) {
            let before = position.clone();
            for step in family_steps(&before, Options::default(), family) {
                assert_sound(&step, &before, &solution);
                assert_presentable(&step, &before);
                step.apply(&mut position);
            }
        }
    }

    #[test]
    fn forcing_chains_are_sound_with_every_rule((puzzle, solution) in proper(4..=6, 36)) {
        let position = Position::of(&puzzle);
        for step in family_steps(&position, unique(), Family::Forcing) {
            assert_sound(&step, &position, &solution);
            assert_presentable(&step, &position);
        }
    }

    #[test]
    fn the_steps_end_with_exactly_the_candidates_of_the_solutions(puzzle in arbitrary(4..=6, 18)) {
        let solutions = naive::solutions(&puzzle, usize::MAX);
        let mut position = Position::of(&puzzle);
        while let Some(step) = next_step(&position, Options::default()) {
            solutions.iter().for_each(|solution| assert_sound(&step, &position, solution));
            step.apply(&mut position);
        }
        for cell in position.digits().blanks().iter().filter(|_| !solutions.is_empty()) {
            let possible: DigitSet = solutions.iter().filter_map(|it| it[cell]).collect();
            prop_assert_eq!(position.candidates(cell), possible);
        }
        prop_assert_eq!(rate(&puzzle).is_some(), solutions.len() == 1);
        let mut prover = Rater::with_options(&puzzle, Technique::Trial.rating(), Options::default());
        let proof = std::iter::repeat_with(|| prover.work()).find(|it| it.is_ready());
        prop_assert_eq!(proof.map(|it| it.map(|grade| grade.is_some())), Some((solutions.len() == 1).into()));
    }
}
