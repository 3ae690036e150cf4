//! From an object to an entry, and back.

use std::sync::Arc;

use serde_json::{Value, json};

use super::area::{Area, Place, items, place};
use super::metadata::{Metadata, is_note, text};
use super::shapes::Canvas;
use super::source::settled;
use super::{compact, fog};
use crate::format::entry::Entry;
use crate::format::words;
use crate::message;
use crate::puzzle::{Artwork, CellSet, Digit, Grid, Looks, Puzzle, Rule, Rules, Size};
use crate::solve::{Solutions, solve_within};
use crate::text::Message;

/// The most rows or columns of cells, spare ones included.
const MOST_CELLS: usize = 40;

/// The solver's slices for telling whether the rules have one solution: some hundredths of a second.
pub const PATIENCE: usize = 100;

/// The object in JSON or in the compact form.
pub fn parse(text: &str) -> Option<Value> {
    let compact = || serde_json::from_str(&compact::to_json(text)?).ok();
    serde_json::from_str(text)
        .ok()
        .or_else(compact)
        .filter(Value::is_object)
}

/// The entry, or what is wrong as a clause that can follow a colon.
pub fn read(mut object: Value) -> Result<Entry, Message> {
    let mut metadata = Metadata::of(&object, "cages");
    let [title, author, ruleset] = ["title", "author", "rules"].map(|name| {
        let words = metadata.text(name);
        metadata.0.remove(name);
        words
    });
    (metadata.0.get_mut("solution"))
        .into_iter()
        .for_each(|it| *it = text(it).into());
    // What is left names the puzzle, whatever it is called and wherever it was found.
    if let Some(members) = object.as_object_mut() {
        members.retain(|key, _| !["id", "metaData"].contains(&key.as_str()));
        members.insert("metadata".into(), Value::from_iter(metadata.0));
    }
    if let Some(cages) = object.get_mut("cages").and_then(Value::as_array_mut) {
        cages.retain(|it| !is_note(it));
    }
    let (mut puzzle, warnings) = drawn(&json!({ "scl": object }))?;
    let stated = puzzle.rules().artwork().and_then(Artwork::solution);
    let found = solve_within(&puzzle, PATIENCE).and_then(Solutions::unique);
    // If its givens and regions settle it, the drawing is only decoration.
    if found.is_some() && stated.is_none_or(|it| Some(it) == found) {
        puzzle = drawn(&json!({ "scl": object, "hidesRules": false }))?.0;
        if puzzle
            .rules()
            .artwork()
            .is_some_and(|it| it.shapes.is_empty() && it.praise.is_none())
        {
            puzzle = puzzle.undecorated();
        }
    }
    Ok(Entry {
        title,
        author,
        // What SudokuPad says where the setter gave none.
        ruleset: ruleset.filter(|it| !it.starts_with("No rules provided for this puzzle.")),
        warnings,
        ..Entry::new(puzzle)
    })
}

/// The artwork that has this source.
pub fn artwork(source: &Value) -> Result<Artwork, Message> {
    let artwork = drawn(source)?.0.rules().artwork().cloned();
    artwork.ok_or_else(|| message!("link-damaged"))
}

/// `entry` as an object again, if it was read from one.
pub fn export(entry: &Entry) -> Option<String> {
    let mut source: Value = serde_json::from_str(&entry.puzzle.rules().artwork()?.source).ok()?;
    let object = source.get_mut("scl")?;
    let metadata = object.get_mut("metadata")?.as_object_mut()?;
    for (name, words) in [
        ("title", &entry.title),
        ("author", &entry.author),
        ("rules", &entry.ruleset),
    ] {
        metadata.extend(words.clone().map(|it| (name.to_owned(), it.into())));
    }
    Some(object.to_string())
}

fn drawn(source: &Value) -> Result<(Puzzle, Vec<Message>), Message> {
    let source = &settled(source)?;
    let (object, mut warnings) = (&source["scl"], Vec::new());
    let metadata = Metadata::of(object, "cages");
    let (area, solution) = playing_area(object, &metadata)?;
    let (size, mut canvas) = (area.size, Canvas::of(object, area));

    let given = |(row, column): Place| {
        let shown = text(&object["cells"][row][column]["value"]);
        let digit = shown.parse().ok().and_then(Digit::new);
        let letter = shown.chars().next().filter(|_| shown.len() == 1);
        digit
            .or(letter.and_then(Digit::from_char))
            .filter(|&it| it <= size.last_digit())
    };
    let mut givens = Grid::from_fn(size, |cell| given(area.place(cell)));
    if solution.is_some_and(|solution| givens.iter().any(|(cell, it)| solution[cell] != Some(it))) {
        // To keep those that agree would tell which they are.
        givens = Grid::empty(size);
        warnings.push(message!("drawn-givens-differ"));
    }
    for (row, squares) in items(&object["cells"]).enumerate() {
        for (column, square) in items(squares).enumerate() {
            if area
                .cell((row, column))
                .is_none_or(|it| givens[it].is_none())
            {
                let marks = |key| items(&square[key]).map(text).collect::<String>();
                canvas.in_cell((row, column), &text(&square["value"]), 0.0, 1.0);
                canvas.in_cell((row, column), &marks("centremarks"), 0.0, 0.45);
                canvas.in_cell((row, column), &marks("pencilMarks"), -0.3, 0.4);
            }
        }
    }

    // Only what the solution obeys is taken for a rule.
    let holds = |rules: &Rules| {
        solution.map_or_else(
            || rules.breaches(&givens).next().is_none(),
            |it| rules.is_solved_by(&it),
        )
    };
    let regions: Vec<CellSet> = items(&object["regions"]).map(|it| area.cells(it)).collect();
    let rules = Rules::new(size, regions.iter().copied(), [])
        .ok()
        .filter(holds);
    if rules.is_none() {
        regions.iter().for_each(|&it| canvas.wall(it));
    }
    let rules = rules.map_or_else(|| Rules::new(size, [], []), Ok);
    let mut rules = rules.map_err(|it| it.message().clone())?;
    for (name, rule) in [
        ("antiknight", Rule::ANTI_KNIGHT),
        ("antiking", Rule::ANTI_KING),
    ] {
        match rules.with([rule]) {
            _ if !metadata.is_on(name) || solution.is_none() => {}
            Ok(wider) if holds(&wider) => rules = wider,
            _ => warnings.push(message!("drawn-disagrees")),
        }
    }
    if metadata.text("bgimage").is_some() {
        warnings.push(message!("drawn-no-picture"));
    }
    warnings.extend(
        canvas
            .has_turned_text
            .then(|| message!("drawn-turned-text")),
    );
    let hides_rules = source["hidesRules"] != false;
    let artwork = Artwork {
        hides_rules,
        solution: solution.filter(|_| hides_rules),
        praise: metadata
            .text("msgcorrect")
            .as_deref()
            .and_then(words::ruleset),
        ..canvas.finish(source)?
    };
    let rules = rules.looking(Looks {
        idle: Vec::new(),
        fog: fog::read(object, area),
        artwork: Some(Arc::new(artwork)),
    });
    Ok((Puzzle::plain(givens).under(rules), warnings))
}

/// Where the Sudoku is, and its solution if the object has all of one.
fn playing_area(object: &Value, metadata: &Metadata) -> Result<(Area, Option<Grid>), Message> {
    let rows = items(&object["cells"]).len();
    let columns = items(&object["cells"])
        .map(|it| items(it).len())
        .max()
        .unwrap_or(0);
    if rows.max(columns) > MOST_CELLS {
        return Err(message!("drawn-not-square", rows, columns));
    }
    let all = || (0..rows).flat_map(|row| (0..columns).map(move |column| (row, column)));
    let answer = metadata.text("solution").unwrap_or_default();
    let answer: Vec<_> = all().zip(answer.chars()).collect();
    let answer = if answer.len() == rows * columns {
        &answer[..]
    } else {
        &[]
    };
    let listed = |list: &Value| Vec::from_iter(items(list).filter_map(place));
    let regions: Vec<_> = items(&object["regions"]).flat_map(listed).collect();
    let cages = items(&object["cages"]).flat_map(|it| listed(&it["cells"]));
    let choices = [
        Vec::from_iter(
            answer
                .iter()
                .filter(|it| !".?".contains(it.1))
                .map(|it| it.0),
        ),
        regions.clone(),
        Vec::from_iter(regions.iter().copied().chain(cages)),
        Vec::from_iter(all().filter(|_| regions.is_empty() && answer.is_empty())),
    ];
    let tried = choices.iter().filter(|it| !it.is_empty()).map(|places| {
        let area = around(places)?;
        Ok((area, solution(area, answer, metadata.is_on("norowcol"))?))
    });
    let nothing = Err(message!("drawn-not-square", rows, columns));
    tried
        .reduce(|first, next| first.or_else(|cause| next.or(Err(cause))))
        .unwrap_or(nothing)
}

fn around(places: &[Place]) -> Result<Area, Message> {
    let span = |of: fn(&Place) -> usize| {
        let (least, most) = (places.iter().map(of).min(), places.iter().map(of).max());
        least
            .zip(most)
            .map_or((0, 0), |(least, most)| (least, most + 1 - least))
    };
    let ((top, rows), (left, columns)) = (span(|it| it.0), span(|it| it.1));
    let size = Size::new(rows).filter(|_| rows == columns);
    let size = size.ok_or_else(|| message!("drawn-not-square", rows, columns))?;
    Ok(Area {
        corner: (top, left),
        size,
    })
}

fn solution(
    area: Area,
    answer: &[(Place, char)],
    may_repeat: bool,
) -> Result<Option<Grid>, Message> {
    let (size, mut solution) = (area.size, Grid::empty(area.size));
    for &(place, symbol) in answer.iter().filter(|it| it.1 != '?') {
        let Some(cell) = area.cell(place) else {
            continue;
        };
        solution[cell] = Digit::from_char(symbol).filter(|&it| it <= size.last_digit());
        if solution[cell].is_none() {
            return Err(message!(
                "drawn-other-digits",
                cell,
                found = words::quoted(&symbol.to_string()),
                size
            ));
        }
    }
    let lines = Rules::new(size, [], []).map_err(|it| it.message().clone())?;
    if lines.breaches(&solution).next().is_some() || (may_repeat && !solution.is_full()) {
        return Err(message!("drawn-repeats"));
    }
    Ok(Some(solution).filter(Grid::is_full))
}
