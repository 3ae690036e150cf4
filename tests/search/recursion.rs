//! The stack, the tree, the flame and the matrix, against a naive recursion's.

use proptest::prelude::{Strategy as _, any, prop_oneof};
use sudoku_lab::puzzle::{Candidate, Puzzle, Rule, Rules, Size};
use sudoku_lab::search::{
    Flame, Language, Presence, Role, Search, Step, Strategy, Timeline, Tree, View,
};

use crate::{HARD, WORKED_EXAMPLE, WORST_CASE, puzzles, reference};

/// A guess, its depth, when it was placed and erased, and the size of its branch if that is folded.
pub type Node = (Candidate, usize, u64, Option<u64>, Option<u64>);

fn classic(givens: &str) -> Puzzle {
    Puzzle::plain(givens.parse().unwrap())
}

/// Half of them have only the rules that Dancing Links can take.
fn puzzle() -> impl proptest::strategy::Strategy<Value = Puzzle> {
    let exact = |puzzle: Puzzle| {
        let is_kept = |rule: &&Rule| {
            matches!(
                rule,
                Rule::Diagonal(_) | Rule::DisjointGroups(_) | Rule::Allowed(_)
            )
        };
        Puzzle::new(puzzle.rules().retaining(is_kept), *puzzle.givens()).unwrap()
    };
    prop_oneof![
        puzzles::arbitrary(4..=16, 90),
        puzzles::arbitrary(4..=16, 90).prop_map(exact)
    ]
}

/// Every guess in `steps`, with none folded.
fn guesses(steps: &[Step]) -> Vec<Node> {
    let (mut nodes, mut open): (Vec<Node>, _) = (Vec::new(), Vec::new());
    for (number, step) in (1..).zip(steps) {
        match step {
            Step::Place { .. } => {
                nodes.push((step.guess().unwrap(), open.len(), number, None, None));
                open.push(nodes.len() - 1);
            }
            Step::Backtrack { .. } => nodes[open.pop().unwrap()].3 = Some(number),
            _ => {}
        }
    }
    nodes
}

pub fn folded(steps: &[Step]) -> Vec<Node> {
    let (all, mut nodes) = (guesses(steps), Vec::new());
    let mut rest = &all[..];
    while let Some(&first) = rest.first() {
        let size = first
            .3
            .map_or(1, |end| rest.partition_point(|it| it.2 < end));
        match size > Tree::MOST_UNFOLDED {
            true => nodes.push((first.0, first.1, first.2, first.3, Some(size as u64))),
            false => nodes.extend(&rest[..size]),
        }
        rest = &rest[size..];
    }
    nodes
}

pub fn catch_up(tree: &mut Tree, timeline: &Timeline, fuel: u64) -> Vec<Node> {
    while !tree.follow(timeline, fuel) {}
    let nodes = tree.nodes().iter();
    nodes
        .map(|it| (it.guess, it.depth, it.placed, it.erased, it.folded))
        .collect()
}

crate::properties! {
    cases: 80;

    #[test]
    fn stack_and_tree_are_a_naive_recursions(puzzle in puzzle(), stops in any::<[u16; 4]>()) {
        for strategy in reference::strategies(&puzzle) {
            let most = if strategy == Strategy::Plain { 4_000 } else { 150 };
            let mut timeline = Timeline::of(&puzzle, strategy);
            timeline.count_ahead(most);
            let mut tree = Tree::new(&timeline);
            for stop in stops.map(|stop| 1 + u64::from(stop) % timeline.counted().steps) {
                let (steps, stack) = reference::run(&puzzle, strategy, stop as usize);
                timeline.seek(stop);
                let calls = timeline.snapshot().calls().into_iter();
                let calls: Vec<_> = calls.map(|it| (it.need, it.guesses, it.forced, it.has_failed)).collect();
                assert_eq!(calls, stack, "{strategy} at {stop}");
                assert_eq!(catch_up(&mut tree, &timeline, 97), folded(&steps), "{strategy} at {stop}");
            }
        }
    }

    #[test]
    fn the_matrix_has_just_the_rows_that_fit(puzzle in puzzle(), stop in 0..200_u64) {
        let mut search = Search::of(&puzzle, Strategy::Dlx);
        search.advance(View::EveryTry, stop);
        let (snapshot, rules) = (search.snapshot(), puzzle.rules());
        assert_eq!(snapshot.matrix().is_some(), Strategy::Dlx.suits(rules));
        let is_sound = rules.breaches(puzzle.givens()).next().is_none();
        for row in snapshot.matrix().filter(|_| is_sound).iter().flat_map(|it| &it.rows) {
            let Candidate { cell, digit, .. } = row.guess;
            let fitted = puzzle.givens()[cell].is_none() && rules.fitting(puzzle.givens(), cell).contains(digit);
            let expected = match snapshot.candidates(cell).contains(digit) {
                true => Presence::Linked,
                false if fitted => Presence::Covered,
                false => Presence::Given,
            };
            assert_eq!((row.presence, row.columns.len()), (expected, 1 + rules.houses_at(cell).len()));
        }
    }
}

#[test]
fn long_searches_fold_and_unwind_as_their_steps_say() {
    let puzzle = classic(HARD);
    for strategy in reference::presets(&puzzle) {
        let steps: Vec<_> = Search::of(&puzzle, strategy).take(150_000).collect();
        let mut timeline = Timeline::of(&puzzle, strategy);
        timeline.count_ahead(steps.len() as u64);
        let mut tree = Tree::new(&timeline);
        for stop in [9, 10, 3, 5, 1, 7].map(|tenths| steps.len() * tenths / 10) {
            timeline.seek(stop as u64);
            assert_eq!(
                catch_up(&mut tree, &timeline, 5_000),
                folded(&steps[..stop]),
                "{strategy}"
            );
        }
        for (_, depth, placed, erased, _) in guesses(&steps).into_iter().step_by(37) {
            if let Some(erased) = erased {
                timeline.seek(placed);
                while !timeline.unwind_towards(depth + 1, 300) {}
                assert_eq!(timeline.snapshot().counters().steps, erased, "{strategy}");
            }
        }
        while !timeline.unwind_towards(0, 50_000) {}
        assert_eq!(timeline.snapshot().step(), Some(Step::Solved));
    }
}

#[test]
fn dancing_links_takes_the_steps_of_algorithm_x() {
    let puzzle = classic(HARD);
    let steps: Vec<_> = Search::of(&puzzle, Strategy::Dlx).collect();
    assert_eq!(steps, reference::steps(&puzzle, Strategy::Dlx, usize::MAX));
    assert!(
        steps
            .iter()
            .any(|it| matches!(it, Step::Place { house: Some(_), .. }))
    );
    let knight = Rules::plain(Size::CLASSIC)
        .with([Rule::ANTI_KNIGHT])
        .unwrap();
    assert!(!Strategy::Dlx.suits(&knight));
}

#[test]
fn a_flame_has_the_depths_and_guesses_of_any_stretch() {
    let puzzle = classic(HARD);
    let steps: Vec<_> = Search::of(&puzzle, Strategy::Bitmask).collect();
    let (all, total) = (guesses(&steps), steps.len() as u64);
    let mut depths = vec![0];
    for step in &steps {
        let change = i32::from(matches!(step, Step::Place { .. }))
            - i32::from(matches!(step, Step::Backtrack { .. }));
        depths.push(depths.last().unwrap() + change);
    }
    let mut timeline = Timeline::of(&puzzle, Strategy::Bitmask);
    timeline.count_ahead(u64::MAX);
    let mut flame = Flame::new(&timeline);
    for range in [
        0..total,
        0..total / 9,
        90_000..99_000,
        91_000..99_900,
        95_001..95_060,
        total - 70..total + 9,
        5..5,
    ] {
        flame.look(&timeline, range.clone(), 100);
        while !flame.work(&timeline, 333) {}
        let strips = flame.strips();
        assert!(
            strips.len() <= 102
                && strips.len() as u64 >= (range.end.min(total) - range.start).min(50)
        );
        for strip in strips {
            let within = &depths[strip.steps.start as usize..=strip.steps.end as usize];
            assert_eq!(
                (Some(&(strip.low as i32)), Some(&(strip.high as i32))),
                (within.iter().min(), within.iter().max())
            );
        }
        let Some((first, last)) = strips.first().zip(strips.last()) else {
            continue;
        };
        assert!(first.steps.start <= range.start && last.steps.end >= range.end.min(total));
        let width = first.steps.end - first.steps.start;
        for bar in flame.bars() {
            let is_it =
                |it: &&Node| (it.0, it.1) == (bar.guess, bar.depth) && it.2 <= bar.steps.start;
            let &(_, _, placed, erased, _) = all.iter().rfind(is_it).unwrap();
            let (start, end) = (
                placed.max(first.steps.start),
                erased.unwrap_or(u64::MAX).min(last.steps.end + 1),
            );
            assert!(
                bar.steps.start - start <= width && end - bar.steps.end < width,
                "{bar:?}"
            );
        }
    }
}

fn check_whole_tree(puzzle: &str) {
    let mut timeline = Timeline::of(&classic(puzzle), Strategy::Plain);
    timeline.advance(View::EveryTry, u64::MAX);
    let nodes = catch_up(&mut Tree::new(&timeline), &timeline, 100_000);
    let guesses: u64 = nodes.iter().map(|it| it.4.unwrap_or(1)).sum();
    assert_eq!(guesses, timeline.counted().placements);
    assert!(nodes.len() < 1_000 && timeline.memory_bytes() < 48 << 20);
}

#[test]
fn the_tree_of_a_long_search_is_small_and_adds_up() {
    check_whole_tree(HARD);
}

#[test]
#[ignore = "slow"]
fn the_tree_of_a_long_search_is_small_and_adds_up_at_length() {
    check_whole_tree(WORST_CASE);
}

#[test]
fn every_line_that_does_something_is_run_by_some_step() {
    let puzzle = classic(HARD);
    for strategy in reference::presets(&puzzle) {
        let (mut search, mut run) = (Search::of(&puzzle, strategy), Vec::new());
        for _ in 0..300 {
            search.next();
            run.extend(search.snapshot().roles(View::EveryTry));
        }
        search.advance(View::EveryTry, u64::MAX);
        run.extend(search.snapshot().roles(View::EveryTry));
        for &language in Language::ALL {
            let listing = strategy.listing(puzzle.rules(), language);
            let roles: Vec<_> = listing.iter().flat_map(|line| line.roles.clone()).collect();
            assert!(
                roles.iter().all(|role| run.contains(role)),
                "{strategy} in {language}"
            );
            assert!(
                run.iter()
                    .all(|role| roles.contains(role) || *role == Role::Free)
            );
            assert!(
                listing.iter().all(|line| line.to_string().len() <= 42),
                "{strategy} in {language}"
            );
        }
    }
}

#[test]
fn a_backtrack_runs_the_dead_end_the_return_and_the_erasing() {
    let mut search = Search::of(&classic(WORKED_EXAMPLE), Strategy::Plain);
    search.advance(View::EveryTry, 2_217);
    let snapshot = search.snapshot();
    assert_eq!(
        snapshot.roles(View::Moves),
        [Role::Fail, Role::Call, Role::Erase]
    );
    let values: Vec<_> = (snapshot.values(Language::Python).iter())
        .map(|it| it.1.to_string())
        .collect();
    for expected in ["r5c5", "digit = 3", "r5c6 failed", "returned False"] {
        assert!(values.iter().any(|it| it == expected), "{values:?}");
    }
}
