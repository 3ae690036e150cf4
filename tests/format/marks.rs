//! A player's marks come back exactly from JSON, and are never held against the player.

use rand::RngExt;
use rand::seq::{IndexedRandom, IteratorRandom};
use sudoku_lab::format::{Entry, Format, Ink, MAX_LINKS, Marks, one_line, read_all, write};
use sudoku_lab::logic::Link;
use sudoku_lab::puzzle::{Candidate, Cell, Digit, DigitSet, Grid, Puzzle, Size};

use crate::fpuzzles::EVERY_RULE;
use crate::{PUZZLE, only_entry, random_puzzle, read, read_whole, rng, solution};

/// Marks of every kind. Digits may be wrong, but no note or strike rules out the `truth`.
pub fn play(puzzle: Puzzle, truth: &Grid, seed: u64) -> Entry {
    let (mut entry, mut rng, size) = (Entry::new(puzzle), rng(seed), truth.size());
    let share = *[0.05, 0.5, 1.0].choose(&mut rng).unwrap();
    for cell in size.cells() {
        if !rng.random_bool(share) {
            continue;
        }
        let mut some =
            || DigitSet::from_bits(rng.random::<u16>() & rng.random::<u16>()) & size.digits();
        let (corner, centre, struck, truth) = (some(), some(), some(), truth[cell].unwrap());
        let marks = &mut entry.marks[cell];
        match rng.random_range(0..7) {
            0 => marks.colours = centre.iter().map(Digit::get).collect(),
            _ if entry.puzzle.givens()[cell].is_some() => {}
            1 => marks.corner = corner,
            2 => (marks.corner, marks.centre) = (corner, centre.with(truth)),
            3 => {
                (marks.corner, marks.struck, marks.listed) =
                    (corner - struck, struck.without(truth), true)
            }
            4 => (marks.centre, marks.listed) = (centre, true),
            5 => (marks.digit, marks.corner) = (centre.first(), corner),
            _ => {
                marks.digit = Some(truth);
                marks.ink = *[Ink::Player, Ink::Draft, Ink::Hint, Ink::Solver]
                    .choose(&mut rng)
                    .unwrap();
            }
        }
    }
    entry
}

/// Links between random candidates, most of them strong.
pub fn links(size: Size, count: usize, seed: u64) -> Vec<Link> {
    let mut rng = rng(seed);
    let mut link = |index: usize| {
        let [from, to] = [(); 2].map(|()| {
            let cell = size.cells().iter().choose(&mut rng).unwrap();
            Candidate::new(cell, size.digits().iter().choose(&mut rng).unwrap())
        });
        if index % 3 == 2 {
            Link::weak(from, to)
        } else {
            Link::strong(from, to)
        }
    };
    (0..count).map(&mut link).collect()
}

fn classic_game(seed: u64) -> (Entry, Grid) {
    let givens = random_puzzle(seed);
    let truth = solution(&givens);
    (play(givens.into(), &truth, seed), truth)
}

#[test]
fn json_brings_back_the_same_board() {
    let any_digits = |puzzle: &Puzzle| Grid::from_fn(puzzle.size(), |_| Digit::new(2));
    let others = [
        EVERY_RULE,
        "1..4............",
        &format!("G{}", ".".repeat(255)),
    ]
    .map(only_entry);
    for seed in 0..60 {
        let other = &others[seed as usize % 3].puzzle;
        let mut other = play(other.clone(), &any_digits(other), seed);
        (other.title, other.author) = (Some("(a) \"b\"".into()), Some("C".into()));
        (other.ruleset, other.is_decorated) = (Some("D.\n\nE.".into()), true);
        for entry in [classic_game(seed).0, other] {
            let decoration = entry
                .is_decorated
                .then(|| "This format drops the decoration.".into());
            assert_eq!(
                Format::Json.loss(&entry).map(|it| it.to_string()),
                decoration
            );
            assert_eq!(only_entry(&write(&entry, Format::Json).unwrap()), entry);
            assert_eq!(only_entry(&one_line(&entry)).marks, entry.marks);
        }
    }
}

#[test]
fn no_format_makes_a_given_or_an_accusation_and_each_owns_up_to_its_losses() {
    for (entry, truth) in (0..60).map(classic_game) {
        for format in Format::ALL.iter().copied() {
            let text = write(&entry, format).unwrap();
            let mut back = only_entry(&text);
            assert_eq!(back.puzzle, entry.puzzle, "{text}");
            for (cell, digit) in truth.iter() {
                assert!(
                    back.marks[cell].open_digits().contains(digit),
                    "{cell:?} in {text}"
                );
            }
            // An untouched puzzle loses nothing by gaining its candidates.
            if entry.marks.is_empty() && back.position() == entry.position() {
                back.marks = entry.marks.clone();
            }
            assert_eq!(format.loss(&entry).is_none(), back == entry, "{text}");
        }
    }
}

#[test]
fn a_reader_that_knows_only_notes_takes_no_reminder_for_an_elimination() {
    for (entry, truth) in (0..30).map(classic_game) {
        let json: serde_json::Value =
            serde_json::from_str(&write(&entry, Format::Json).unwrap()).unwrap();
        let mut older = json[0].clone();
        older.as_object_mut().unwrap().remove("marks");
        let back = only_entry(&older.to_string());
        assert_eq!(
            (&back.puzzle, back.position()),
            (&entry.puzzle, entry.position())
        );
        assert!(
            truth
                .iter()
                .all(|(cell, digit)| back.marks[cell].open_digits().contains(digit))
        );
    }
}

#[test]
fn an_untouched_puzzle_is_its_81_characters_and_a_touched_one_says_what_is_lost() {
    let mut entry = only_entry(PUZZLE);
    assert_eq!(one_line(&entry), PUZZLE);

    let cell = Cell::at(0, 2).unwrap();
    entry.marks[cell].corner = DigitSet::between(1, 2);
    entry.marks[cell].colours = [3].into_iter().collect();
    let marks = r#""marks":{"r1c3":{"corner":"12","colours":"3"}}"#;
    assert_eq!(
        one_line(&entry),
        format!(r#"{{"puzzle":"{PUZZLE}",{marks}}}"#)
    );
    assert_eq!(entry.position(), only_entry(PUZZLE).position());
    let loss = |format: Format| format.loss(&entry).unwrap().to_string();
    assert_eq!(
        loss(Format::Line),
        "This format drops your notes and colours."
    );
    assert_eq!(
        loss(Format::Sdx),
        "This format drops notes that rule nothing out and colours. \
         Every empty cell comes back with its candidates as notes."
    );
    entry.marks[cell] = Marks::default();
    assert_eq!(one_line(&entry), PUZZLE);
}

#[test]
fn spoilt_marks_are_an_error_and_not_dropped() {
    for marks in [r#"{"r10c1":{"digit":"1"}}"#, r#"{"r1c3":{"corner":"1A"}}"#] {
        let text = format!(r#"{{"puzzle":"{PUZZLE}","marks":{marks}}}"#);
        assert!(read_whole(&text)[0].contains("its marks have"), "{text}");
    }
    let foreign = format!(r#"{{"puzzle":"{PUZZLE}","marks":[1,2]}}"#);
    assert_eq!(read(foreign), [PUZZLE]);
}

#[test]
fn tints_and_links_come_back_from_json_and_bad_ones_are_refused() {
    let text = |marks: &str| format!(r#"{{"puzzle":"1...............","marks":{{{marks}}}}}"#);
    let read = |marks: &str| read_all(text(marks).as_bytes()).remove(0);
    for marks in [
        r#""links":"2r1c2=2r1c3+r1c4 2r1c2-3r1c2""#,
        r#""r1c2":{"tints":"26 41"}"#,
    ] {
        let entry = read(marks).unwrap();
        assert_eq!(one_line(&entry), text(marks));
        assert!(Format::FPuzzles.loss(&entry).is_some());
    }
    for links in [
        "5r1c1=5r1c2",
        "2r1c1=2r5c1",
        "2r1c1",
        "=",
        "2=2",
        "é=é",
        &"2r1c1=2r1c2 ".repeat(101),
    ] {
        assert!(read(&format!(r#""links":"{links}""#)).is_err(), "{links}");
    }
    for tints in ["2", "20", "51", "210", "é1"] {
        assert!(
            read(&format!(r#""r1c2":{{"tints":"{tints}"}}"#)).is_err(),
            "{tints}"
        );
    }
}

#[test]
fn any_number_of_links_comes_back_from_json() {
    for size in [Size::MIN, Size::CLASSIC, Size::MAX] {
        for count in 1..=MAX_LINKS {
            let mut entry = Entry::new(Puzzle::plain(Grid::empty(size)));
            entry.marks.links = links(size, count, count as u64);
            assert_eq!(only_entry(&one_line(&entry)), entry);
        }
    }
}

#[test]
fn words_that_look_like_a_grid_or_a_step_are_still_words() {
    let solution = solution(&PUZZLE.parse().unwrap());
    for words in [
        format!("Solution: {solution}"),
        "r1c1<>r9c9".into(),
        "So => r1c1 is odd".into(),
    ] {
        for mut entry in [PUZZLE, EVERY_RULE].map(only_entry) {
            (entry.author, entry.ruleset) = (Some(words.clone()), Some(words.clone()));
            for format in [Format::Json, Format::FPuzzles, Format::SudokuPad] {
                assert_eq!(
                    only_entry(&write(&entry, format).unwrap()),
                    entry,
                    "{format}"
                );
            }
        }
    }
}
