//! What "You predict" asks, and the worksheet.

use proptest::prelude::proptest;
use sudoku_lab::format::any::{WorksheetOptions, worksheet};
use sudoku_lab::puzzle::{Digit, Puzzle};
use sudoku_lab::search::any::{Answer, Question, Search, Snapshot, Step, Strategy, Topic, View};

use crate::{WORKED_EXAMPLE, puzzles, reference};

fn worked_example(step: u64) -> (Puzzle, Snapshot) {
    let puzzle = Puzzle::plain(WORKED_EXAMPLE.parse().unwrap());
    let mut search = Search::new(&puzzle, Strategy::Plain);
    search.advance(View::EveryTry, step);
    (puzzle, search.snapshot())
}

proptest! {
    #![proptest_config(puzzles::config(40))]

    #[test]
    fn the_right_answer_is_what_happens_and_every_answer_is_explained(puzzle in puzzles::arbitrary(4..=9, 60)) {
        for strategy in reference::strategies(&puzzle) {
            let mut search = Search::new(&puzzle, strategy);
            for _ in 0..25 {
                let mut ahead = search.clone();
                let moves: Vec<_> = std::iter::from_fn(|| ahead.next_move()).take(90).collect();
                let topics = [Topic::Cell, Topic::Digit, Topic::Retreat];
                for question in topics.iter().filter_map(|&it| Question::new(&search.snapshot(), it)) {
                    let erased = moves.iter().take_while(|it| matches!(it, Step::Backtrack { .. })).count();
                    match question.answer {
                        Answer::Cell(cell) => assert_eq!((moves[0].cell(), erased), (Some(cell), 0)),
                        Answer::Digit(digit) => assert_eq!((moves[0].digit(), moves[0].cell(), erased), (Some(digit), question.cell, 0)),
                        Answer::Retreat(count) => assert_eq!(count, erased),
                        _ => assert!(erased > 0),
                    }
                    assert!(question.choices.len() > 1 && question.choices.contains(&question.answer));
                    for &choice in &question.choices {
                        let words = question.explain(choice).to_string();
                        assert!(words.ends_with('.') && !words.contains('{'), "{words}");
                    }
                }
                search.next_move();
            }
        }
    }
}

#[test]
fn a_wrong_digit_is_told_why() {
    let question = Question::new(&worked_example(2_217).1, Topic::Digit).unwrap();
    let why = |digit| {
        question
            .explain(Answer::Digit(Digit::new(digit).unwrap()))
            .to_string()
    };
    assert_eq!(
        question.text.to_string(),
        "Which digit does it write next at row 5, col 5?"
    );
    assert!(why(3).starts_with("3 was placed there before"));
    assert!(why(4).starts_with("4 cannot go there. Its row already has a 4, at row 5, col 4."));
    let first = Question::new(&worked_example(0).1, Topic::Digit).unwrap();
    assert_eq!(
        first
            .explain(Answer::Digit(Digit::new(5).unwrap()))
            .to_string(),
        "5 fits, but digits are tried in order. The lowest digit that fits and has not been tried is 4."
    );
}

#[test]
fn a_worksheet_has_its_answers_on_a_second_page() {
    // The try of 4 would give the first answer away.
    let (puzzle, snapshot) = worked_example(7);
    let pdf = worksheet(&puzzle, &snapshot, &WorksheetOptions::default()).unwrap();
    let text = String::from_utf8_lossy(&pdf);
    let (questions, answers) = text.split_once("(Answers)").unwrap();
    assert!(
        text.contains("/Count 2")
            && questions.contains("the next 12 moves")
            && !questions.contains(" 4 at")
    );
    assert!(answers.contains("(1. Place 4 at row 1, col 1.") && answers.contains("(12. "));
    assert_eq!(
        worksheet(
            &puzzle,
            &worked_example(3_362).1,
            &WorksheetOptions::default()
        ),
        None
    );
}
