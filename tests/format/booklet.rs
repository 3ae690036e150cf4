//! A booklet's pages and text. tests/cli/print.rs has another program read the PDF.

use sudoku_lab::format::{Booklet, BookletOptions, BookletPuzzle, Mark, Paper, PerPage};
use sudoku_lab::text::Catalogue;

use crate::PUZZLE;

fn puzzle(title: &str) -> BookletPuzzle {
    let mut puzzle = rated();
    puzzle.entry.title = Some(title.into());
    puzzle
}

fn pdf(puzzles: &[BookletPuzzle], options: &BookletOptions) -> String {
    let booklet = Booklet::new(puzzles, options, Catalogue::english());
    String::from_utf8_lossy(&booklet.pdf()).into()
}

#[test]
fn pages_hold_what_the_options_say() {
    let puzzles = vec![puzzle(""); 13];
    let pages = |pdf: String| pdf.matches("/Type /Page\n").count();
    for (per_page, expected) in PerPage::ALL.into_iter().zip([13, 7, 4, 3]) {
        let mut options = BookletOptions::default();
        options.per_page = per_page;
        assert_eq!(pages(pdf(&puzzles, &options)), expected);
        options.solutions = true;
        assert_eq!(pages(pdf(&puzzles, &options)), expected + 2);
    }
    let mut options = BookletOptions::default();
    assert_eq!(pages(pdf(&[], &options)), 1);
    options.paper = Paper::Letter;
    assert!(pdf(&puzzles, &options).contains("/MediaBox [0 0 612 792]"));
}

/// The words of each page.
pub fn printed(puzzles: &[BookletPuzzle], options: &BookletOptions) -> Vec<String> {
    let booklet = Booklet::new(puzzles, options, Catalogue::english());
    let words = |mark| match mark {
        Mark::Texts { texts, .. } => texts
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

fn rated() -> BookletPuzzle {
    let mut puzzle = BookletPuzzle::new(crate::only_entry(PUZZLE));
    puzzle.rating = "3.4".parse().ok();
    puzzle.solution = sudoku_lab::solve::solve(&puzzle.entry.puzzle).any();
    puzzle
}

#[test]
fn a_page_has_the_givens_in_order_with_level_and_rating() {
    let page = printed(&[rated()], &BookletOptions::default())
        .concat()
        .replace(' ', "");
    assert!(
        page.ends_with(&format!("Hard3.4Puzzle1{}", PUZZLE.replace('.', ""))),
        "{page}"
    );
}

#[test]
fn a_contest_has_a_cover_and_running_heads_but_no_ratings() {
    let mut options = BookletOptions::default();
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
    let mut options = BookletOptions::default();
    (options.title, options.author, options.cover) = ("W".repeat(500), "Ш ".repeat(500), true);
    let cover = Booklet::new(&[], &options, Catalogue::english()).page(0);
    let names = cover.marks.iter().filter_map(|mark| match mark {
        Mark::Texts { texts, .. } => texts.first().filter(|it| it.1.starts_with(['W', 'Ш'])),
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
    let (puzzles, options) = (["a) Tj \\", "数独"].map(puzzle), BookletOptions::default());
    let booklet = Booklet::new(&puzzles, &options, Catalogue::english());
    assert!(booklet.unprintable().eq([2]));
    let pdf = pdf(&puzzles, &options);
    assert!(pdf.contains("/ActualText <FEFF657072EC>"));
}
