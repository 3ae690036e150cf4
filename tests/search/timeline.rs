//! Jumping about must give what stepping forwards gives.

use rand::prelude::*;
use sudoku_lab::search::{Search, Snapshot, Step, Strategy, Timeline, View};
use sudoku_lab::{Grid, Size};

use crate::{BY_CELL, HARD, WORKED_EXAMPLE, grid, grids, rng};

/// The snapshot at step 0 and after each of the first `limit` steps, taken one at a time.
fn recording(givens: Grid, strategy: Strategy, limit: usize) -> Vec<Snapshot> {
    let mut search = Search::new(givens, strategy);
    let mut snapshots = vec![search.snapshot()];
    while snapshots.len() <= limit && search.next().is_some() {
        snapshots.push(search.snapshot());
    }
    snapshots
}

fn shows(view: View, snapshot: &Snapshot) -> bool {
    let is_try = matches!(
        snapshot.step(),
        Some(Step::Try { .. } | Step::Conflict { .. })
    );
    view == View::EveryTry || !is_try
}

#[test]
fn every_control_lands_where_stepping_does() {
    const RECORDED: usize = 12_000;
    // Far enough from the end of a cut recording that no one control runs off it.
    const FURTHEST: usize = RECORDED - 4_000;
    let rng = &mut rng(2);
    for givens in grids() {
        for strategy in BY_CELL {
            let stepped = recording(givens, strategy, RECORDED);
            let end = stepped.len() - 1;
            let mut timeline = Timeline::new(givens, strategy);
            let mut at = 0;
            for _ in 0..300 {
                let view = *[View::Moves, View::EveryTry].choose(rng).unwrap();
                let is_shown = |&step: &usize| shows(view, &stepped[step]);
                let controls = if at > FURTHEST { 1 } else { 5 };
                match rng.random_range(0..controls) {
                    0 => {
                        let step = rng.random_range(0..=FURTHEST.min(end + 2));
                        timeline.seek(step as u64);
                        at = step.min(timeline.counted().steps as usize);
                    }
                    1 => {
                        let wanted = rng.random_range(0..150);
                        let shown: Vec<usize> =
                            (at + 1..=end).filter(is_shown).take(wanted).collect();
                        assert_eq!(timeline.advance(view, wanted as u64), shown.len() as u64);
                        at = shown.last().copied().unwrap_or(at);
                    }
                    2 => {
                        timeline.step_back(view);
                        at = (0..at).rfind(is_shown).unwrap_or(0);
                    }
                    3 => {
                        timeline.next_backtrack();
                        let is_backtrack = |&step: &usize| {
                            matches!(stepped[step].step(), Some(Step::Backtrack { .. }))
                        };
                        at = (at + 1..=end).find(is_backtrack).unwrap_or(end);
                    }
                    _ => timeline.count_ahead(rng.random_range(0..400)),
                }
                assert_eq!(timeline.snapshot(), stepped[at], "{strategy} on {givens}");
                assert!(timeline.counted().steps >= at as u64);
            }
        }
    }
}

#[test]
fn a_search_resumed_at_any_step_carries_on_the_same() {
    for givens in grids() {
        for strategy in BY_CELL {
            let stepped = recording(givens, strategy, 1_000);
            for (step, snapshot) in stepped.iter().enumerate() {
                let later = (step + 40).min(stepped.len() - 1);
                let mut resumed = Search::resume(snapshot.clone());
                resumed.advance(View::EveryTry, (later - step) as u64);
                assert_eq!(resumed.snapshot(), stepped[later], "{strategy} on {givens}");
            }
        }
    }
}

#[test]
fn a_search_too_long_to_finish_stays_open_and_seekable() {
    // The last row needs a 9 that its box forbids, which a search in row order learns last.
    let givens = grid(&format!("{:.>81}", "9..12345678."));
    let mut timeline = Timeline::new(givens, Strategy::Plain);
    // Long enough for the checkpoints to be thinned twice.
    timeline.count_ahead(40_000_000);
    assert_eq!(timeline.counted().steps, 40_000_000);
    assert!(!timeline.is_counted());
    assert!(timeline.memory_bytes() < 32_000_000);

    let rng = &mut rng(3);
    let mut search = Search::new(givens, Strategy::Plain);
    for _ in 0..40 {
        search.advance(View::EveryTry, rng.random_range(0..1_000_000));
        timeline.seek(search.counters().steps);
        assert_eq!(timeline.snapshot(), search.snapshot());
    }
    timeline.seek(u64::MAX);
    assert_eq!(timeline.snapshot().counters(), timeline.counted());
    assert!(!timeline.snapshot().is_finished());
}

#[test]
fn a_seek_in_slices_arrives_where_a_whole_one_does() {
    let mut whole = Timeline::new(grid(HARD), Strategy::Plain);
    whole.count_ahead(500_000);
    let mut sliced = whole.clone();
    for step in [400_000, 399_999, 1_000, u64::MAX] {
        whole.seek(step);
        let slices = (1..100).find(|_| sliced.seek_towards(step, 100));
        assert!(slices > Some(1));
        assert_eq!(sliced.snapshot(), whole.snapshot());
        assert!(sliced.seek_towards(step, 0));
    }
}

fn range(depths: &[u16]) -> (u16, u16) {
    (*depths.iter().min().unwrap(), *depths.iter().max().unwrap())
}

/// The depth at each step from 0, and the timeline that has counted them in uneven slices.
fn depths(puzzle: &str, limit: usize) -> (Vec<u16>, Timeline) {
    let stepped = recording(grid(puzzle), Strategy::Plain, limit);
    let mut timeline = Timeline::new(grid(puzzle), Strategy::Plain);
    for _ in 0..limit / 125 {
        timeline.count_ahead(125);
    }
    (
        stepped
            .iter()
            .map(|snapshot| snapshot.depth() as u16)
            .collect(),
        timeline,
    )
}

#[test]
fn the_depth_profile_is_exact_for_a_short_search() {
    let (depths, timeline) = depths(WORKED_EXAMPLE, 4_000);
    let exact: Vec<_> = depths.windows(2).map(range).collect();
    assert_eq!(timeline.depth_profile(3_362), exact);
    assert_eq!(timeline.depth_profile(1), [(0, 49)]);
    assert_eq!(timeline.depth_profile(0), []);
    assert_eq!(timeline.depth_profile(5_000).len(), 5_000);
    assert_eq!(
        Timeline::new(Grid::empty(Size::CLASSIC), Strategy::Plain).depth_profile(2),
        [(0, 0); 2]
    );
}

#[test]
fn the_depth_profile_keeps_every_peak_of_a_long_search() {
    let (depths, timeline) = depths(HARD, 32_000);
    let exact: Vec<_> = depths.windows(65).step_by(64).map(range).collect();
    assert_eq!(timeline.depth_profile(500), exact);
}
