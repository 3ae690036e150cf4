//! The PDF's pages and text. Its streams are not compressed, so they can be searched.

use sudoku_lab::format::{BookletOptions, BookletPuzzle, Paper, PerPage, booklet};

use crate::{PUZZLE, solution};

fn puzzle(title: &str) -> BookletPuzzle {
    let givens = PUZZLE.parse().unwrap();
    BookletPuzzle {
        givens,
        title: Some(title.into()),
        rating: "3.4".parse().ok(),
        solution: Some(solution(&givens)),
    }
}

fn pdf(puzzles: &[BookletPuzzle], options: BookletOptions) -> String {
    String::from_utf8_lossy(&booklet(puzzles, &options)).into()
}

#[test]
fn pages_hold_what_the_options_say() {
    let puzzles = vec![puzzle(""); 13];
    let pages = |pdf: String| pdf.matches("/Type /Page\n").count();
    for (per_page, expected) in PerPage::ALL.into_iter().zip([13, 7, 4, 3]) {
        let options = BookletOptions {
            per_page,
            ..BookletOptions::default()
        };
        assert_eq!(pages(pdf(&puzzles, options)), expected);
        assert_eq!(
            pages(pdf(
                &puzzles,
                BookletOptions {
                    solutions: true,
                    ..options
                }
            )),
            expected + 2
        );
    }
    assert_eq!(pages(pdf(&[], BookletOptions::default())), 1);
    let letter = BookletOptions {
        paper: Paper::Letter,
        ..BookletOptions::default()
    };
    assert!(pdf(&puzzles, letter).contains("/MediaBox [0 0 612 792]"));
}

#[test]
fn a_page_has_the_givens_in_order_with_level_and_rating() {
    let pdf = pdf(&[puzzle("")], BookletOptions::default());
    let shown: Vec<_> = pdf
        .lines()
        .filter_map(|line| line.strip_prefix('(')?.strip_suffix(") Tj"))
        .collect();
    assert!(
        shown
            .concat()
            .ends_with(&format!("Hard 3.4Puzzle 1{}", PUZZLE.replace('.', "")))
    );
}

#[test]
fn titles_stay_text() {
    let (unbalanced, japanese) = (puzzle("a) Tj \\"), puzzle("数独"));
    assert!(unbalanced.title_is_printable() && !japanese.title_is_printable());
    let pdf = pdf(&[unbalanced, japanese], BookletOptions::default());
    assert!(pdf.contains(r"(a\) Tj \\) Tj"));
    assert!(pdf.contains("/ActualText <FEFF657072EC>"));
}
