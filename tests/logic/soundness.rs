use std::collections::BTreeSet;

use rand::rngs::Xoshiro256PlusPlus;
use rand::seq::IteratorRandom;
use rand::{RngExt, SeedableRng};
use sudoku_lab::generate::{Symmetry, graded, minimal};
use sudoku_lab::logic::{
    Family, Level, Options, Technique, all_steps, family_steps, next_step, rate,
};
use sudoku_lab::solve::{Solutions, count_solutions, solve};
use sudoku_lab::{Candidate, Grid, Position, Rules, Size};

use crate::walk::{assert_sound, unique, walk};

/// Every solution of `grid`, by plain case-splitting.
fn all_solutions(grid: Grid) -> Vec<Grid> {
    let Solutions::Several(_) = solve(&grid) else {
        return solve(&grid).unique().into_iter().collect();
    };
    let cell = grid.blanks().first().unwrap();
    let with = |digit| {
        Grid::from_fn(Size::CLASSIC, |other| {
            if other == cell {
                Some(digit)
            } else {
                grid[other]
            }
        })
    };
    Rules::plain(Size::CLASSIC)
        .fitting(&grid, cell)
        .iter()
        .map(with)
        .flat_map(all_solutions)
        .collect()
}

#[test]
fn generated_puzzles_are_solved_by_sound_steps_that_agree_with_their_rating() {
    for seed in 0..300 {
        let puzzle = minimal(seed, Symmetry::None);
        let hardest = walk(&puzzle).iter().map(|(_, step)| step.rating).max();
        let (hardest, rating) = (hardest.unwrap(), rate(&puzzle).unwrap().rating);
        // From expert up, hints have techniques that the scale lacks.
        assert!(hardest == rating || hardest.min(rating).level() >= Level::Expert);
    }
}

fn sound_after_strikes(puzzles: u64) -> BTreeSet<Technique> {
    let mut rng = Xoshiro256PlusPlus::seed_from_u64(5);
    let mut seen = BTreeSet::new();
    for seed in 0..puzzles {
        let puzzle = graded(seed, Level::Master, Symmetry::None).puzzle;
        let solution = solve(&puzzle).unique().unwrap();
        for (mut position, _) in walk(&puzzle).into_iter().step_by(15) {
            for cell in Size::CLASSIC
                .cells()
                .iter()
                .filter(|_| rng.random_ratio(1, 8))
                .collect::<Vec<_>>()
            {
                let wrong = position.candidates(cell).without(solution[cell].unwrap());
                wrong
                    .iter()
                    .take(1)
                    .for_each(|digit| position.strike(Candidate::new(cell, digit)));
            }
            for step in all_steps(&position, unique()) {
                assert_sound(&step, &position, &solution);
                seen.insert(step.technique);
            }
        }
    }
    seen
}

#[test]
fn every_open_step_is_sound_whatever_the_player_has_struck() {
    assert!(sound_after_strikes(3).len() > Technique::ALL.len() / 2);
}

#[test]
#[ignore = "slow"]
fn every_open_step_is_sound_whatever_the_player_has_struck_at_length() {
    let seen = sound_after_strikes(25);
    assert!(seen.len() >= Technique::ALL.len() - 4, "only {seen:?}");
}

fn sound_in_every_solution(grids: usize) -> BTreeSet<Family> {
    let mut rng = Xoshiro256PlusPlus::seed_from_u64(7);
    let mut families = BTreeSet::new();
    let loosened = (0..).map(|seed| {
        let mut grid = minimal(seed, Symmetry::None);
        let given = grid.filled().iter().choose(&mut rng).unwrap();
        grid[given] = None;
        grid
    });
    for grid in loosened
        .filter(|grid| count_solutions(grid, 30) < 30)
        .take(grids)
    {
        let (solutions, options) = (all_solutions(grid), Options::default());
        assert!(solutions.len() > 1);
        let mut position = Position::new(grid);
        while let Some(step) = next_step(&position, options) {
            let mut steps = vec![step.clone()];
            if step.technique.family() > Family::Intersections {
                steps.extend(all_steps(&position, options));
            }
            for step in steps {
                solutions
                    .iter()
                    .for_each(|solution| assert_sound(&step, &position, solution));
                families.insert(step.technique.family());
            }
            step.apply(&mut position);
        }
        // The search ends only when every candidate left is in some solution.
        for cell in position.digits().blanks() {
            let possible = solutions
                .iter()
                .filter_map(|solution| solution[cell])
                .collect();
            assert_eq!(position.candidates(cell), possible, "{grid}");
        }
        assert_eq!(family_steps(&position, options, Family::Uniqueness), []);
    }
    families
}

#[test]
fn with_several_solutions_every_step_holds_in_all_of_them() {
    assert!(sound_in_every_solution(3).len() > 2);
}

#[test]
#[ignore = "slow"]
fn with_several_solutions_every_step_holds_in_all_of_them_at_length() {
    let families = sound_in_every_solution(25);
    let safe = Family::ALL
        .iter()
        .filter(|family| ![Family::Uniqueness, Family::AdvancedUniqueness].contains(family));
    assert!(families.iter().eq(safe), "only {families:?}");
}
