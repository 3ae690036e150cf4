//! What "You predict" asks, and the worksheet.

use sudoku_lab::format::{Mark, Page, Paper, Worksheet, WorksheetOptions};
use sudoku_lab::puzzle::{Digit, Puzzle};
use sudoku_lab::search::{Answer, Question, Search, Snapshot, Step, Strategy, Topic, View};
use sudoku_lab::text::Catalogue;

use crate::{WORKED_EXAMPLE, puzzles, reference};

fn worked_example(step: u64) -> (Puzzle, Snapshot) {
    let puzzle = Puzzle::plain(WORKED_EXAMPLE.parse().unwrap());
    let mut search = Search::of(&puzzle, Strategy::Plain);
    search.advance(View::EveryTry, step);
    (puzzle, search.snapshot())
}

crate::properties! {
    cases: 40;

    #[test]
    fn the_right_answer_is_what_happens_and_every_answer_is_explained(puzzle in puzzles::arbitrary(4..=9, 60)) {
        for strategy in reference::strategies(&puzzle) {
            let mut search = Search::of(&puzzle, strategy);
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

/// Each text on `page`, and how far down it is.
fn texts(page: &Page) -> impl Iterator<Item = (f32, &str)> {
    let texts = page.marks.iter().flat_map(|mark| match mark {
        Mark::Texts { texts, .. } => &texts[..],
        _ => &[],
    });
    texts.map(|((_, down), text)| (*down, text.as_str()))
}

#[test]
fn a_worksheet_has_its_answers_on_a_second_page() {
    let after = |step| {
        let (puzzle, snapshot) = worked_example(step);
        Worksheet::new(
            &puzzle,
            &snapshot,
            &WorksheetOptions::default(),
            Catalogue::english(),
        )
    };
    // The try of 4 would give the first answer away.
    let sheet = after(7).unwrap();
    let words = |page| texts(page).map(|it| it.1).collect::<Vec<_>>().join("\n");
    let [questions, answers] = [0, 1].map(|index| words(&sheet.pages()[index]));
    assert!(
        questions.contains("the next 12 moves") && !questions.contains(" 4 at"),
        "{questions}"
    );
    assert!(
        answers.contains("\n1. Place 4 at row 1, col 1.") && answers.contains("\n12. "),
        "{answers}"
    );
    assert!(String::from_utf8_lossy(&sheet.pdf()).contains("/Count 2"));
    assert!(after(3_362).is_none());
}

#[test]
fn long_answers_stay_above_the_foot_of_the_page() {
    let source =
        "worksheet-answer = { $number }. { $sentence } { $reason } { $reason } { $reason } End";
    let wordy = Catalogue::translation("de", &[source], Catalogue::english());
    let (puzzle, snapshot) = worked_example(0);
    let mut options = WorksheetOptions::default();
    (options.moves, options.paper) = (WorksheetOptions::MOST_MOVES, Paper::Letter);
    let sheet = Worksheet::new(&puzzle, &snapshot, &options, &wordy).unwrap();
    let page = &sheet.pages()[1];
    let ends: Vec<_> = texts(page).filter(|it| it.1.ends_with("End")).collect();
    assert_eq!(ends.len(), options.moves);
    assert!(ends.iter().all(|it| it.0 < page.size.1 - 50.0), "{ends:?}");
}
