//! The scanner on the Sudoku Dataset of Baptiste Wicht and Jean Hennebert (CC BY 4.0).

use std::fs;

use sha2::{Digest, Sha256};
use sudoku_lab::Grid;
use sudoku_lab::scan::{Reading, read};

use crate::corpus_dir;

struct Photo {
    name: String,
    /// Two that were filled in by pen have none.
    givens: Option<Grid>,
    digits: Grid,
    is_held_out: bool,
    reading: Option<Reading>,
}

impl Photo {
    fn is_exact(&self) -> bool {
        self.reading
            .as_ref()
            .is_some_and(|it| Some(it.givens) == self.givens)
    }

    fn is_sure(&self) -> bool {
        self.reading.as_ref().is_some_and(|it| it.doubt().is_none())
    }
}

fn photos(folder: &str) -> Vec<Photo> {
    let root = corpus_dir().join("photos");
    let answers = fs::read_to_string(root.join("answers.tsv")).unwrap();
    let photo = |line: &str| {
        let [name, givens, digits] = line.split('\t').collect::<Vec<_>>()[..] else {
            panic!("{line}");
        };
        Photo {
            name: name.to_owned(),
            givens: givens.parse().ok(),
            digits: digits.parse().unwrap(),
            // As scripts/train_scanner splits them.
            is_held_out: givens.is_empty() || Sha256::digest(givens)[0] % 3 == 0,
            reading: read(&fs::read(root.join(name)).unwrap()).ok(),
        }
    };
    answers
        .lines()
        .filter(|it| it.starts_with(folder))
        .map(photo)
        .collect()
}

#[track_caller]
fn assert_rate(what: &str, outcomes: impl Iterator<Item = bool>, percent: usize) {
    let outcomes: Vec<bool> = outcomes.collect();
    let (right, all) = (outcomes.iter().filter(|&&it| it).count(), outcomes.len());
    println!("{what}: {right} of {all}");
    assert!(
        all >= 30 && right * 100 >= percent * all,
        "{what}: {right} of {all}"
    );
}

fn assert_givens(folder: &str, photos: &[Photo], percent: usize) {
    let labelled = || photos.iter().filter(|it| it.givens.is_some());
    for photo in labelled() {
        assert!(
            photo.is_exact() || !photo.is_sure(),
            "{} is passed off as right",
            photo.name
        );
    }
    let held_out = || labelled().filter(|it| it.is_held_out);
    assert_rate(
        &format!("{folder}, exact"),
        held_out().map(Photo::is_exact),
        percent,
    );
    assert_rate(
        &format!("{folder}, exact and sure"),
        held_out().map(Photo::is_sure),
        percent,
    );
}

#[test]
#[ignore = "needs SUDOKU_CORPUS"]
fn printed_puzzles_are_read() {
    assert_givens("printed", &photos("printed/"), 97);
}

#[test]
#[ignore = "needs SUDOKU_CORPUS"]
fn givens_and_handwriting_are_read_apart() {
    let photos = photos("filled/");
    assert_givens("filled", &photos, 92);

    let held_out = photos.iter().filter(|it| it.is_held_out);
    let written = held_out.flat_map(|photo| {
        let cells = photo
            .givens
            .into_iter()
            .flat_map(|it| it.blanks() & photo.digits.filled());
        cells.map(|cell| {
            photo
                .reading
                .as_ref()
                .is_some_and(|it| it.entries[cell] == photo.digits[cell])
        })
    });
    assert_rate("handwritten digits", written, 95);

    let by_pen = photos
        .iter()
        .filter(|it| it.givens.is_none())
        .flat_map(|photo| {
            let read = photo.reading.as_ref().map(|it| *it.position().digits());
            photo
                .digits
                .iter()
                .map(move |(cell, digit)| read.is_some_and(|it| it[cell] == Some(digit)))
        });
    assert_rate("digits of the grids filled in by pen", by_pen, 95);
}
