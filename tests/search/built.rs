//! Strategies that are built from a recipe.

use sudoku_lab::puzzle::Puzzle;
use sudoku_lab::search::{Language, Recipe, Search, Strategy, Timeline, View};

use crate::{HARD, WORKED_EXAMPLE, reference};

fn classic(givens: &str) -> Puzzle {
    Puzzle::plain(givens.parse().unwrap())
}

#[test]
fn every_recipe_takes_a_naive_recursion_s_steps_and_resumes_from_any() {
    assert_eq!(Recipe::all().count(), 60);
    for strategy in Recipe::all().map(Strategy::Built) {
        for puzzle in [HARD, "2......1.4.3...."].map(classic) {
            let (steps, stack) = reference::run(&puzzle, strategy, 260);
            let mut search = Search::of(&puzzle, strategy);
            for (number, &step) in steps.iter().enumerate() {
                assert_eq!(search.next(), Some(step), "{strategy} at {number}");
                search = Search::resume(search.snapshot());
            }
            let calls = search.snapshot().calls().into_iter();
            let calls = calls.map(|it| (it.need, it.guesses, it.forced, it.has_failed));
            assert_eq!(calls.collect::<Vec<_>>(), stack, "{strategy}");
        }
    }
}

#[test]
fn a_preset_makes_the_moves_of_its_recipe() {
    let puzzle = classic(WORKED_EXAMPLE);
    let moves = |it| Search::of(&puzzle, it).filter(|step| step.is_shown_in(View::Moves));
    for preset in crate::BY_CELL {
        assert!(moves(preset).eq(moves(Strategy::Built(preset.recipe().unwrap()))));
    }
}

/// Links name these by number too.
#[test]
fn the_steps_of_built_strategies_are_pinned() {
    let steps = |text: &str| {
        let mut timeline = Timeline::of(&classic(WORKED_EXAMPLE), text.parse().unwrap());
        timeline.advance(View::EveryTry, u64::MAX)
    };
    let recipes = [
        "cells=reading",
        "cells=boxes,digits=down",
        "digits=least-constraining",
        "digits=random",
        "cells=random",
    ];
    assert_eq!(recipes.map(steps), [552, 1_902, 1_308, 186, 321_009]);
}

#[test]
fn a_recipe_reads_back_and_has_code_of_its_own() {
    let (puzzle, mut listings) = (classic(HARD), Vec::new());
    for strategy in Recipe::all().map(Strategy::Built) {
        assert_eq!(strategy.to_string().parse(), Ok(strategy));
        for &language in Language::ALL {
            let lines = strategy.listing(puzzle.rules(), language);
            assert!(
                lines.iter().all(|it| it.to_string().len() <= 42),
                "{lines:?}"
            );
        }
        let code = (
            strategy.listing(puzzle.rules(), Language::Words),
            strategy.program(&puzzle, Language::Python),
        );
        assert!(
            listings
                .iter()
                .all(|it: &(_, _)| it.0 != code.0 && it.1 != code.1)
        );
        listings.push(code);
    }
}

#[test]
fn a_bad_recipe_says_what_could_stand_there() {
    for (text, advice) in [
        (
            "cells=best",
            "cells is one of reading, boxes, fewest, most, random",
        ),
        ("digits=up,digits=down", "digits is given twice"),
        (
            "cell=fewest",
            "its parts are cells=, digits= and propagate=",
        ),
        ("replay", "or build one as in cells="),
    ] {
        let error = text.parse::<Strategy>().unwrap_err().to_string();
        assert!(error.contains(advice), "{error}");
    }
}
