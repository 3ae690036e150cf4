//! A booklet's pages and text. tests/cli/print.rs has another program read the PDF.

use sudoku_lab::format::{BookletOptions, BookletPuzzle, Paper, PerPage, any, booklet};
use sudoku_lab::text::Catalogue;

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

/// The words of each page.
pub fn printed(puzzles: &[any::BookletPuzzle], options: &any::BookletOptions) -> Vec<String> {
    let booklet = any::Booklet::new(puzzles, options, Catalogue::english());
    let words = |mark| match mark {
        any::Mark::Texts { texts, .. } => texts
            .into_iter()
            .map(|it| it.1)
            .filter(|it| !it.is_empty())
            .collect(),
        _ => Vec::new(),
    };
    let page = |index| {
        booklet
            .page(index)
            .marks
            .into_iter()
            .flat_map(words)
            .collect::<Vec<_>>()
            .join(" ")
    };
    (0..booklet.page_count()).map(page).collect()
}

fn rated() -> any::BookletPuzzle {
    let mut puzzle = any::BookletPuzzle::new(crate::only_any(PUZZLE));
    puzzle.rating = "3.4".parse().ok();
    puzzle.solution = sudoku_lab::solve::any::solve(&puzzle.entry.puzzle).any();
    puzzle
}

#[test]
fn a_page_has_the_givens_in_order_with_level_and_rating() {
    let page = printed(&[rated()], &any::BookletOptions::default())
        .concat()
        .replace(' ', "");
    assert!(
        page.ends_with(&format!("Hard3.4Puzzle1{}", PUZZLE.replace('.', ""))),
        "{page}"
    );
}

#[test]
fn a_contest_has_a_cover_and_running_heads_but_no_ratings() {
    let mut options = any::BookletOptions::default();
    (options.title, options.author) = ("Зимний\nкубок".into(), "Łukasz & Σοφία".into());
    (options.cover, options.hides_ratings, options.solutions) = (true, true, true);
    let pages = printed(&vec![rated(); 5], &options);
    assert_eq!(pages.len(), 4);
    assert!(pages[0].contains("5 puzzles, with solutions") && pages[3].starts_with("Solutions"));
    for page in pages {
        assert!(
            page.contains("Зимний кубок") && page.contains("Łukasz & Σοφία"),
            "{page}"
        );
        assert!(!page.contains("Hard") && !page.contains("3.4"), "{page}");
    }
}

#[test]
fn the_longest_title_stays_on_the_cover() {
    let mut options = any::BookletOptions::default();
    (options.title, options.author, options.cover) = ("W".repeat(500), "Ш ".repeat(500), true);
    let cover = any::Booklet::new(&[], &options, Catalogue::english()).page(0);
    let names = cover.marks.iter().filter_map(|mark| match mark {
        any::Mark::Texts { texts, .. } => texts.first().filter(|it| it.1.starts_with(['W', 'Ш'])),
        _ => None,
    });
    assert_eq!(
        names
            .clone()
            .map(|it| it.1.matches('W').count())
            .sum::<usize>(),
        200
    );
    assert!(
        names
            .into_iter()
            .all(|((x, y), _)| *x >= 49.0 && *y < cover.size.1 / 2.0 - 50.0)
    );
}

#[test]
fn letters_that_the_font_lacks_can_still_be_searched_for() {
    let (unbalanced, japanese) = (puzzle("a) Tj \\"), puzzle("数独"));
    assert!(unbalanced.title_is_printable() && !japanese.title_is_printable());
    let pdf = pdf(&[unbalanced, japanese], BookletOptions::default());
    assert!(pdf.contains("/ActualText <FEFF657072EC>"));
}
