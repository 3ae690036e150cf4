//! Spoilt input of every format: it is refused, or else is a puzzle that all the rest can take.

use rand::RngExt;
use rand::rngs::Xoshiro256PlusPlus as Random;
use rand::seq::{IndexedRandom, IteratorRandom};
use serde_json::{Value, json};
#[cfg(feature = "pdf")]
use sudoku_lab::format::{Booklet, BookletOptions, BookletPuzzle};
use sudoku_lab::format::{Entry, Format, one_line, read_all, write};
use sudoku_lab::logic::{Finder, Options, check_chain};
use sudoku_lab::puzzle::{Digit, Grid, Puzzle, Size};
use sudoku_lab::search::{Search, Strategy};
use sudoku_lab::solve::Solver;
#[cfg(feature = "pdf")]
use sudoku_lab::text::Catalogue;

use crate::fpuzzles::EVERY_RULE;
use crate::marks::{links, play};
use crate::programs::{libre_sudoku, open_sudoku};
use crate::properties::samples;
use crate::sizes::givens;
use crate::{only_entry, rng, wrap};

/// Games with marks of every kind, on plain boards and on one with every rule.
fn games() -> Vec<Entry> {
    let plain = [4, 6, 9, 16].map(|side| Puzzle::plain(givens(Size::new(side).unwrap(), 1)));
    let game = |(puzzle, seed): (Puzzle, u64)| {
        let size = puzzle.size();
        let mut entry = play(puzzle, &Grid::from_fn(size, |_| Digit::new(2)), seed);
        let cell = entry.puzzle.givens().blanks().first().unwrap();
        entry.marks[cell].tints.set(size.last_digit(), Some(3));
        entry.marks.links = links(size, 5, seed);
        entry.author = Some("A".into());
        entry
    };
    let puzzles = plain.into_iter().chain([only_entry(EVERY_RULE).puzzle]);
    puzzles.zip(0..).map(game).collect()
}

/// Other sizes, rules and marks in every format that holds them, and other programs' saves.
pub fn general_samples() -> Vec<Vec<u8>> {
    let written = |entry: Entry| {
        Format::ALL
            .iter()
            .copied()
            .filter_map(move |it| write(&entry, it).ok())
    };
    let mut texts: Vec<_> = games().into_iter().flat_map(written).collect();
    for size in Size::all() {
        let line = givens(size, 2).to_string();
        let rows = wrap(&line, size.get());
        let fields = |row: &str| Vec::from_iter(row.chars().map(String::from)).join(",");
        let table: Vec<_> = rows.lines().map(fields).collect();
        let (sheet, arrays) = (table.join("\n").replace('.', ""), table.join("],\n["));
        texts.extend([
            line,
            rows,
            sheet,
            format!("[[{}]]", arrays.replace('.', "0")),
        ]);
    }
    let others = [
        EVERY_RULE,
        "2x2k:p,l____________,10c10c10c10c",
        "4j:p,l____________",
        "2x3x:z6i",
    ];
    texts.extend(others.map(String::from));
    texts.extend([
        open_sudoku(1, "1,3,", "-"),
        open_sudoku(3, "5", "0"),
        libre_sudoku("0,3,1;"),
    ]);
    texts.push(format!(
        "https://www.sudokuwiki.org/sudoku.htm?bd=S9B0d0n{}",
        "00".repeat(79)
    ));
    texts.into_iter().map(String::into_bytes).collect()
}

/// One of `samples`, with up to `most` stretches replaced.
fn spliced(samples: &[Vec<u8>], most: usize, rng: &mut Random) -> Vec<u8> {
    let pieces = "\n \r , ; \t | [ ] { } ( ) \" ' \\ < > </ & # : = . 0 1 5 9 16 G g z _ % - + u é … ８ \u{1b} ?s= I38 E78 /* <td> <tr>";
    let pieces: Vec<_> = pieces.split(' ').chain([" "]).collect();
    let mut input = samples.choose(rng).unwrap().clone();
    for _ in 0..rng.random_range(1..=most) {
        let start = rng.random_range(0..=input.len());
        let reach = if rng.random_bool(0.1) { 300 } else { 3 };
        let end = input.len().min(start + rng.random_range(0..reach));
        let other = samples.choose(rng).unwrap();
        let patch = match rng.random_range(0..10) {
            0 => vec![rng.random()],
            1 => other[rng.random_range(0..other.len())..].to_vec(),
            2 => Vec::new(),
            _ => pieces.choose(rng).unwrap().as_bytes().to_vec(),
        };
        input.splice(start..end, patch);
    }
    input
}

/// Changes one value somewhere in `json`, which stays JSON, so that the fault gets past the syntax.
fn change(json: &mut Value, rng: &mut Random) {
    let goes_deeper = rng.random_bool(0.9);
    let inner = match json {
        Value::Array(items) => items.iter_mut().choose(rng),
        Value::Object(members) => members.values_mut().choose(rng),
        _ => None,
    };
    if let Some(inner) = inner.filter(|_| goes_deeper) {
        return change(inner, rng);
    }
    match json {
        Value::Array(items) if !items.is_empty() => match rng.random_range(0..3) {
            0 => drop(items.pop()),
            1 => items.reverse(),
            _ => items.extend_from_within(..1),
        },
        Value::String(name) if name.starts_with('R') && rng.random_bool(0.8) => {
            *name = format!("R{}C{}", rng.random_range(1..=4), rng.random_range(1..=5));
        }
        _ => {
            let others = json!([
                null,
                true,
                0,
                1,
                4,
                17,
                -1,
                2.5,
                1e30,
                "",
                "0",
                "1",
                "G",
                "255",
                "65535",
                "é",
                "X",
                "R0C0",
                "R16C16",
                "11 29",
                "1r1c1=1r1c1",
                [],
                [[]],
                [1, 4],
                {}
            ]);
            *json = others.as_array().unwrap().choose(rng).unwrap().clone();
        }
    }
}

/// Reads `input`, checks what it holds and gives that.
fn checked(input: &[u8]) -> Vec<Entry> {
    let text = String::from_utf8_lossy(input);
    let found = read_all(input);
    for givens in found.iter().flatten().filter_map(|it| it.puzzle.classic()) {
        assert!(!crate::has_clash(givens), "{text}");
    }
    for error in found.iter().filter_map(|it| it.as_ref().err()) {
        assert!(!error.to_string().contains(char::is_control), "{error:?}");
    }
    let entries: Vec<_> = found.into_iter().flatten().collect();
    for entry in &entries {
        let size = entry.puzzle.size();
        for (cell, marks) in entry.marks.iter() {
            let written = marks.corner | marks.centre | marks.digit.into_iter().collect();
            assert!(
                size.cells().contains(cell) && written.is_subset(size.digits()),
                "{text}"
            );
            assert_eq!(marks.digit.and(entry.puzzle.givens()[cell]), None, "{text}");
        }
    }
    entries
}

/// Saves it, prints it, and sets each solver going on it.
fn put_to_use(entry: &Entry) {
    let saved = write(entry, Format::Json).unwrap();
    let back = only_entry(&saved);
    assert_eq!(
        (&back.puzzle, &back.marks),
        (&entry.puzzle, &entry.marks),
        "{saved}"
    );

    #[cfg(feature = "pdf")]
    {
        let (puzzles, options) = (
            [BookletPuzzle::new(entry.clone())],
            BookletOptions::default(),
        );
        let page = Booklet::new(&puzzles, &options, Catalogue::english()).page(0);
        assert!(!format!("{page:?}").contains("NaN"), "{saved}");
    }

    let (puzzle, position) = (&entry.puzzle, entry.position());
    if let std::task::Poll::Ready(Some(solution)) = Solver::new(puzzle).work().map(|it| it.any()) {
        assert!(puzzle.rules().is_solved_by(&solution), "{saved}");
    }
    for &strategy in Strategy::ALL {
        assert!(Search::of(puzzle, strategy).take(20).count() > 0, "{saved}");
    }
    if let std::task::Poll::Ready(Some(step)) = Finder::new(&position, Options::default()).work() {
        assert!(!step.text().to_string().contains('{'), "{saved}");
    }
    let verdict = check_chain(&position, &entry.marks.links);
    assert!(!verdict.text().to_string().contains('{'), "{saved}");
}

fn spoilt_classic_text_never_gives_a_clash(effort: usize) {
    let (samples, mut rng) = (samples(), rng(2));
    let read = (0..625 * effort).filter(|_| !checked(&spliced(&samples, 7, &mut rng)).is_empty());
    let read = read.count();
    assert!(read > 12 * effort, "{read}");
}

fn spoilt_text_of_other_sizes_and_programs_is_refused_or_usable(effort: usize) {
    let (samples, mut rng) = (general_samples(), rng(3));
    let read = (0..500 * effort).flat_map(|_| checked(&spliced(&samples, 3, &mut rng)));
    assert!(read.step_by(4).inspect(put_to_use).count() > 6 * effort);
}

fn each_other_programs_spoilt_variant_is_refused_or_usable(effort: usize) {
    let mut rng = rng(6);
    for (text, _) in crate::variants::samples() {
        let sample = [text.into_bytes()];
        let read = (0..25 * effort).flat_map(|_| checked(&spliced(&sample, 2, &mut rng)));
        read.step_by(20).for_each(|it| put_to_use(&it));
    }
}

fn changed_fpuzzles_json_is_refused_or_usable_and_its_link_says_the_same(effort: usize) {
    let (mut rng, mut read) = (rng(4), 0);
    let whole: serde_json::Map<_, _> = serde_json::from_str(EVERY_RULE).unwrap();
    for _ in 0..250 * effort {
        // With every rule at once nothing could be solved.
        let mut members = whole.clone();
        members.retain(|key, _| key == "size" || key == "odd" || rng.random_bool(0.25));
        let mut json = Value::from(members);
        (0..rng.random_range(1..4)).for_each(|_| change(&mut json, &mut rng));
        let packed = lz_str::compress_to_base64(&json.to_string());
        let linked = checked(format!("https://sudokupad.app/fpuzzles{packed}").as_bytes());
        let bare = checked(json.to_string().as_bytes());
        assert!(bare.is_empty() || bare == linked, "{json}");
        read += linked.iter().inspect(|it| put_to_use(it)).count();
    }
    assert!((25 * effort..225 * effort).contains(&read), "{read}");
}

fn changed_json_with_marks_is_refused_or_usable(effort: usize) {
    let parsed = |game| serde_json::from_str(&one_line(game)).unwrap();
    let (games, mut rng, mut read) = (games(), rng(5), 0);
    let games: Vec<Value> = games.iter().map(parsed).collect();
    for _ in 0..75 * effort {
        let mut json = games.choose(&mut rng).unwrap().clone();
        change(&mut json["marks"], &mut rng);
        if rng.random_bool(0.3) {
            change(&mut json, &mut rng);
        }
        let entries = checked(json.to_string().as_bytes());
        read += entries.iter().inspect(|it| put_to_use(it)).count();
    }
    assert!((7 * effort..68 * effort).contains(&read), "{read}");
}

crate::twins! {
    spoilt_classic_text_never_gives_a_clash,
    spoilt_text_of_other_sizes_and_programs_is_refused_or_usable,
    each_other_programs_spoilt_variant_is_refused_or_usable,
    changed_fpuzzles_json_is_refused_or_usable_and_its_link_says_the_same,
    changed_json_with_marks_is_refused_or_usable,
}
