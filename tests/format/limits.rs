//! Huge titles, strings and lines, and reading in slices.

use std::io::{self, Read};
use std::task::Poll;

use sudoku_lab::format::{Reader, read_all};

use crate::{OTHER, PUZZLE, read, read_whole, solution};

#[test]
fn a_huge_title_or_key_is_cut_and_its_puzzles_kept() {
    for huge in ["é".repeat(1 << 19), "word \\\" ".repeat(1 << 17)] {
        let games = format!(r#"<game data="{PUZZLE}"/>"#).repeat(300);
        for (text, count) in [
            (
                format!("<opensudoku><name>{huge}</name>{games}</opensudoku>"),
                300,
            ),
            (
                format!("<opensudoku><folder name='{huge}'>{games}</folder></opensudoku>"),
                300,
            ),
            (format!(r#"{{"title":"{huge}","puzzle":"{PUZZLE}"}}"#), 1),
            (format!(r#"{{"{huge}":"{PUZZLE}","{huge}":"{OTHER}"}}"#), 2),
            (format!("#D{huge}\n{PUZZLE}"), 1),
        ] {
            let entries = read_all(text.as_bytes());
            assert_eq!(
                entries.len(),
                count,
                "{}",
                &text[..text.floor_char_boundary(40)]
            );
            for entry in entries {
                let entry = entry.unwrap();
                assert!((190..=200).contains(&entry.title.unwrap().chars().count()));
                assert_eq!(
                    entry.warnings[0].to_string(),
                    "The title was cut to 200 characters."
                );
            }
        }
    }
    assert_eq!(
        read_whole("1".repeat(1 << 20)),
        ["line 1 has a word or a string of over 64 KB"]
    );
}

#[test]
fn one_line_holds_any_number_of_puzzles() {
    let full = solution(&PUZZLE.parse().unwrap());
    for (opening, each, closing) in [
        (
            "[",
            format!(r#"{{"title":"a, \"b\" é","puzzle":"{PUZZLE}","solution":"{full}"}}"#),
            "]",
        ),
        ("[", format!("'{PUZZLE}'"), "]"),
        ("", format!("{PUZZLE},{full},{OTHER}"), ""),
        (
            "<opensudoku>",
            format!(r#"<game name="&lt;&amp;" data="{PUZZLE}"/>"#),
            "</opensudoku>",
        ),
    ] {
        let one = read_all(format!("{opening}{each}{closing}").as_bytes());
        let many =
            read_all(format!("{opening}{}{closing}", vec![each; 2000].join(", ")).as_bytes());
        assert!(one.iter().all(Result::is_ok) && many.len() == 2000 * one.len());
        assert!(many.chunks(one.len()).all(|entries| entries == one));
    }
    let padding = io::repeat(b' ').take(17 << 20);
    let (first, last) = (format!("[\"{PUZZLE}\","), format!("\"{OTHER}\"]"));
    let entries = Reader::new(first.as_bytes().chain(padding).chain(last.as_bytes()));
    assert_eq!(entries.map(Result::unwrap).count(), 2);
    assert_eq!(
        read(format!("{}\n{PUZZLE}", "1 0 ".repeat(100_000))).len(),
        2
    );
}

#[test]
fn a_long_collection_keeps_its_lines_and_its_rule() {
    let puzzles = format!("  \"{PUZZLE}\",\n").repeat(500);
    let found = read(format!("{{\"all\": [\n{puzzles}  \"{}\"]}}", &PUZZLE[1..]));
    assert_eq!(found[..500], [PUZZLE; 500]);
    assert_eq!(found[500..], ["line 502 has 80 cells; a puzzle needs 81"]);
    let found = read(format!(
        "{{\"diagonal\": true, \"all\": [\n{puzzles}  \"{OTHER}\"]}}"
    ));
    assert_eq!(found.len(), 501);
    assert!(found.iter().all(|it| it.contains("\"diagonal\"")));
}

fn no_slice_gets_through_much_input(effort: usize) {
    for junk in ["a\n", "1\n", "a", "a ", "[],", "<p>a", "\n"] {
        let text = junk.repeat(((35 * effort) << 10) / junk.len()) + "\n\n" + PUZZLE;
        // A word is kept whole up to 64 KB.
        let most = if matches!(junk, "a" | "a ") {
            80 << 10
        } else {
            16 << 10
        };
        let (mut reader, mut items) = (Reader::new(text.as_bytes()), Vec::new());
        loop {
            let before = reader.bytes_read();
            match reader.work() {
                Poll::Ready(None) => break,
                Poll::Ready(Some(item)) => items.push(item),
                Poll::Pending => {}
            }
            assert!(reader.bytes_read() - before <= most, "{junk:?}");
        }
        assert_eq!(reader.bytes_read(), text.len() as u64);
        assert!(items == read_all(text.as_bytes()), "{junk:?}");
    }
}

crate::twins! { no_slice_gets_through_much_input }
