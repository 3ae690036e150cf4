use sudoku_lab::format::{Format, read_all, write};
use sudoku_lab::logic::{Options, next_step};

use super::*;
use crate::game::{Mistake, Notes};
use crate::testing::{
    SIX_SOLUTIONS, VERY_HARD, WORKED_EXAMPLE, cell, digit, round_of, solution_of,
};

fn at(row: usize, column: usize) -> CellSet {
    CellSet::only(cell(row, column))
}

fn corner(round: &Round, row: usize, column: usize) -> String {
    round.square(cell(row, column)).corner.to_string()
}

// The worked example's first row is 483921657, and its first cell allows 4 and 5.

#[test]
fn givens_cannot_change() {
    let mut round = round_of(WORKED_EXAMPLE);
    round.enter(at(1, 3), digit(9), Checking::Solution);
    round.draft(at(1, 3), digit(9));
    round.toggle_note(at(1, 3), Notes::Corner, digit(9));
    round.erase(at(1, 3));
    assert_eq!(round, round_of(WORKED_EXAMPLE));
}

#[test]
fn a_wrong_digit_counts_once_and_undo_does_not_take_that_back() {
    let mut round = round_of(WORKED_EXAMPLE);
    assert_eq!(
        round.enter(at(1, 1), digit(5), Checking::Solution).flagged,
        at(1, 1)
    );
    round.enter(at(1, 1), digit(5), Checking::Solution);
    round.reveal(CellSet::EMPTY, 7, Checking::Solution);
    while round.can_undo() {
        round.undo();
    }
    assert_eq!((round.wrong_attempts(), round.hints()), (1, 1));
    assert_eq!(round.grid(), *round.givens());
}

#[test]
fn only_a_right_digit_clears_notes_and_one_undo_restores_them() {
    let mut round = round_of(WORKED_EXAMPLE);
    round.fill_notes(Notes::Corner, Checking::Solution);
    round.enter(at(1, 1), digit(5), Checking::Solution);
    assert_eq!(corner(&round, 1, 2), "4578");
    round.enter(at(1, 1), digit(4), Checking::Solution);
    assert_eq!(corner(&round, 1, 2), "578");
    round.undo();
    assert_eq!(
        (corner(&round, 1, 2), round.grid()[cell(1, 1)]),
        ("4578".to_owned(), Some(digit(5)))
    );
}

#[test]
fn without_the_solution_a_wrong_digit_looks_just_like_a_right_one() {
    for checking in [Checking::Clashes, Checking::Off] {
        for (value, notes_left) in [(4, "578"), (5, "478")] {
            let mut round = round_of(WORKED_EXAMPLE);
            round.fill_notes(Notes::Corner, checking);
            let before = round.remaining(checking)(digit(value));
            assert_eq!(
                round.enter(at(1, 1), digit(value), checking).flagged,
                CellSet::EMPTY
            );
            assert_eq!(round.remaining(checking)(digit(value)), before - 1);
            round.fill_notes(Notes::Corner, checking);
            assert_eq!(
                (corner(&round, 1, 2).as_str(), round.wrong_attempts()),
                (notes_left, 0)
            );
        }
        let mut round = round_of(WORKED_EXAMPLE);
        round.fill_notes(Notes::Corner, checking);
        round.enter(at(1, 1), digit(7), checking);
        assert_eq!(corner(&round, 1, 2), "4578", "a clash holds the notes back");
        assert_eq!(
            round.wrong_attempts(),
            u32::from(checking == Checking::Clashes)
        );
    }
}

#[test]
fn a_struck_candidate_stays_struck_and_a_rubbed_out_note_does_not() {
    let mut round = round_of(WORKED_EXAMPLE);
    round.toggle_note(at(1, 2), Notes::Corner, digit(7));
    round.toggle_note(at(1, 2), Notes::Corner, digit(7));
    round.fill_notes(Notes::Corner, Checking::Solution);
    round.toggle_note(at(1, 2), Notes::Corner, digit(5));
    round.fill_notes(Notes::Corner, Checking::Solution);
    assert_eq!(corner(&round, 1, 2), "478");
    assert_eq!(round.position().candidates(cell(1, 2)).to_string(), "478");
}

#[test]
fn a_draft_is_judged_only_when_confirmed() {
    let mut round = round_of(WORKED_EXAMPLE);
    round.draft(at(1, 1), digit(5));
    assert_eq!(
        (round.wrong_attempts(), round.wrong_cells()),
        (0, CellSet::EMPTY)
    );
    assert_eq!(
        round.confirm(at(9, 9), Checking::Solution).flagged,
        at(1, 1)
    );
    assert_eq!(
        (round.wrong_attempts(), round.drafts()),
        (1, CellSet::EMPTY)
    );
}

#[test]
fn erasing_takes_the_digit_then_the_notes_then_the_colour() {
    let mut round = round_of(WORKED_EXAMPLE);
    round.toggle_colour(at(1, 1), digit(2));
    round.toggle_note(at(1, 1), Notes::Centre, digit(5));
    round.enter(at(1, 1), digit(4), Checking::Solution);
    let layers = [(); 3].map(|()| {
        round.erase(at(1, 1));
        let square = round.square(cell(1, 1));
        (
            square.digit.is_some(),
            !square.centre.is_empty(),
            !square.colours.is_empty(),
        )
    });
    assert_eq!(
        layers,
        [
            (false, true, true),
            (false, false, true),
            (false, false, false)
        ]
    );
}

#[test]
fn with_no_empty_cell_a_reveal_corrects_a_wrong_one() {
    let mut round = round_of(WORKED_EXAMPLE);
    round.enter(at(1, 1), digit(5), Checking::Solution);
    (0..48).for_each(|roll| _ = round.reveal(CellSet::EMPTY, roll * 31, Checking::Solution));
    assert_eq!((round.grid().is_full(), round.outcome()), (true, None));
    assert_eq!(
        round.reveal(CellSet::EMPTY, 5, Checking::Solution).written,
        at(1, 1)
    );
    assert_eq!((round.outcome(), round.hints()), (Some(Outcome::Won), 49));
}

#[test]
fn the_way_back_stops_just_before_the_first_mistake() {
    let mut round = round_of(WORKED_EXAMPLE);
    for (column, value) in [(1, 4), (2, 7), (4, 9), (6, 7)] {
        round.enter(at(1, column), digit(value), Checking::Off);
    }
    assert_eq!(round.undo_mistakes(), 3);
    assert!(round.grid().to_string().starts_with("4.3.2.6.."));
    assert!(round.can_redo());
}

#[test]
fn a_bookmark_and_a_restart_are_one_move_each() {
    let mut round = round_of(WORKED_EXAMPLE);
    round.enter(at(1, 1), digit(4), Checking::Off);
    round.set_bookmark();
    let marked = round.grid();
    round.enter(at(1, 2), digit(8), Checking::Off);
    let furthest = round.grid();
    round.restart();
    assert_eq!(round.grid(), *round.givens());
    round.return_to_bookmark();
    assert_eq!(round.grid(), marked);
    round.undo();
    round.undo();
    assert_eq!(round.grid(), furthest);
}

#[test]
fn a_lost_candidate_is_found_and_can_be_put_back() {
    let mut round = round_of(WORKED_EXAMPLE);
    round.toggle_note(at(1, 1), Notes::Corner, digit(5));
    assert_eq!(round.mistake(), None, "corner notes rule nothing out");
    round.toggle_note(at(1, 1), Notes::Centre, digit(5));
    assert_eq!(round.mistake(), Some(Mistake::LostCandidate(cell(1, 1))));
    round.restore_candidates();
    assert_eq!(round.mistake(), None);
}

#[test]
fn no_valid_completion_of_an_open_puzzle_is_marked_wrong() {
    fn completions(grid: Grid) -> Vec<Grid> {
        let allowed = |cell| Rules::plain(grid.size()).fitting(&grid, cell);
        let Some(cell) = grid.blanks().iter().min_by_key(|&cell| allowed(cell).len()) else {
            return vec![grid];
        };
        let with = |digit| {
            Grid::from_fn(grid.size(), |other| {
                if other == cell {
                    Some(digit)
                } else {
                    grid[other]
                }
            })
        };
        allowed(cell)
            .iter()
            .flat_map(|digit| completions(with(digit)))
            .collect()
    }
    let all = completions(SIX_SOLUTIONS.parse().unwrap());
    assert_eq!(all.len(), 6);
    for solution in all {
        let mut round = round_of(SIX_SOLUTIONS);
        for (cell, digit) in solution.iter() {
            round.enter(CellSet::only(cell), digit, Checking::Solution);
        }
        assert_eq!(
            (round.outcome(), round.wrong_attempts()),
            (Some(Outcome::Won), 0)
        );
    }
}

#[test]
fn applied_steps_make_progress_for_a_player_without_notes() {
    let easiest_master = sudoku_lab::levels::packs()[4].puzzles[0].puzzle();
    let mut round = round_of(&easiest_master.to_string());
    while !round.is_over() {
        let before = round.position();
        let step = next_step(
            &before,
            Options::default()
                .with_unique(true)
                .with_beginner_order(true),
        )
        .unwrap();
        round.apply(&step, Checking::Solution);
        assert_ne!(round.position(), before);
        assert_eq!(round.mistake(), None);
    }
    assert_eq!(round.grid(), solution_of(easiest_master.givens()));
}

#[test]
fn progress_and_notes_survive_a_file() {
    let mut round = round_of(VERY_HARD);
    round.enter(at(1, 2), digit(1), Checking::Solution);
    round.fill_notes(Notes::Corner, Checking::Solution);
    round.toggle_note(at(1, 3), Notes::Corner, digit(4));
    let text = write(&round.to_entry(), Format::Sdx).unwrap();
    let mut copy = round_of(VERY_HARD);
    copy.import(&read_all(text.as_bytes()).remove(0).unwrap().marks);
    assert_eq!(copy.position(), round.position());
    assert_eq!(corner(&copy, 1, 3), corner(&round, 1, 3));
}

#[test]
fn a_centre_list_gets_back_what_an_erased_digit_took() {
    let mut round = round_of(WORKED_EXAMPLE);
    round.toggle_note(at(2, 2), Notes::Centre, digit(6));
    round.fill_notes(Notes::Centre, Checking::Clashes);
    round.enter(at(1, 2), digit(4), Checking::Clashes);
    round.erase(at(1, 2));
    assert_eq!(round.mistake(), None);
    round.fill_notes(Notes::Centre, Checking::Clashes);
    let centre = |row, column| round.square(cell(row, column)).centre.to_string();
    assert_eq!([centre(1, 1), centre(2, 2)], ["45", "6"]);
}

#[test]
fn a_digit_that_the_solver_cannot_decide_is_not_called_wrong() {
    let mut round = round_of(SIX_SOLUTIONS);
    // A digit that is in no solution, though it clashes with nothing.
    let (place, stray) = (round.givens().blanks().iter())
        .flat_map(|place| (1..=9).map(move |value| (place, digit(value))))
        .find(|&(place, stray)| {
            let mut tried = round.clone();
            tried.enter(CellSet::only(place), stray, Checking::Off);
            !tried.wrong_cells().is_empty() && tried.flagged_cells(Checking::Clashes).is_empty()
        })
        .unwrap();
    round.enter(CellSet::only(place), stray, Checking::Off);
    round.playable.follow_within(&round.grid(), 0);
    let saved = serde_json::to_string(&round).unwrap();
    let mut round: Round = serde_json::from_str(&saved).unwrap();
    assert_eq!(round.flagged_cells(Checking::Solution), CellSet::EMPTY);
    assert_eq!((round.mistake(), round.correct_grid()[place]), (None, None));

    round.toggle_colour(at(1, 1), digit(1));
    assert_eq!(round.wrong_cells(), CellSet::only(place));
}

#[test]
fn an_undecided_digit_is_still_wrong_if_it_breaks_a_rule() {
    let mut round = round_of(SIX_SOLUTIONS);
    round.enter(at(1, 3), digit(9), Checking::Off);
    round.playable.follow_within(&round.grid(), 0);
    assert_eq!(round.wrong_cells(), at(1, 3));
}
