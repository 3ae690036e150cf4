//! Why an answer does not follow, in words and on the board.

use sudoku_lab::logic::Deduction;
use sudoku_lab::puzzle::{Candidate, Cell, CellSet, House, Position};
use sudoku_lab::text::Value;

use super::beats::{Beat, clues, listed, shared_houses};
use super::marks::Marks;

/// The cell already sees that digit, or has lost it.
pub fn to_impossible(
    position: &Position,
    Candidate { cell, digit, .. }: Candidate,
    has_notes: bool,
) -> Beat {
    let mut marks = Marks {
        wrong: Some(cell),
        ..Marks::bare(position, has_notes)
    };
    let Some(holder) = (position.rules().peers(cell) & position.digits().cells_with(digit)).first()
    else {
        return Beat {
            words: say!("lesson-not-candidate", digit, cell),
            marks,
        };
    };
    marks.cells = CellSet::only(holder);
    marks.beams.push((holder, CellSet::only(cell)));
    let words = match shared_houses(position, cell, marks.cells).first() {
        Some(&house) => {
            marks.area = house.cells();
            say!("course-clash", house, digit)
        }
        None => say!("course-clash-by-rule", digit, cell = holder),
    };
    Beat { words, marks }
}

/// It is no single, so the cell has another digit and the digit another place.
pub fn to_placing(
    position: &Position,
    Candidate { cell, digit, .. }: Candidate,
    has_notes: bool,
) -> Beat {
    let places = |house: &House| -> CellSet {
        let others = house.cells().without(cell).iter();
        others
            .filter(|&it| position.candidates(it).contains(digit))
            .collect()
    };
    let others = position.candidates(cell).without(digit);
    let mut marks = Marks {
        wrong: Some(cell),
        ..Marks::bare(position, has_notes)
    };
    let closest = position
        .rules()
        .houses_at(cell)
        .iter()
        .min_by_key(|it| places(it).len());
    let words = match closest.filter(|it| !places(it).is_empty() && !others.is_empty()) {
        Some(&house) => {
            (marks.area, marks.cells) = (house.cells(), places(&house));
            say!(
                "course-could-be-other",
                others = Value::any(others),
                house,
                digit
            )
        }
        None => say!("course-not-shown", digit, cell),
    };
    Beat { words, marks }
}

/// It shows the pattern of `step`, and why that leaves this candidate alone.
pub fn to_striking(position: &Position, step: &Deduction, candidate: Candidate) -> Beat {
    let Candidate { cell, digit, .. } = candidate;
    let reach = if step.covers.is_empty() {
        &step.houses
    } else {
        &step.covers
    };
    let acting = Vec::from_iter(reach.iter().copied().filter(|it| {
        step.remove
            .iter()
            .any(|lost| it.cells().contains(lost.cell))
    }));
    let area: CellSet = acting.iter().map(House::cells).collect();
    let is_confined = step.links.is_empty()
        && !acting.is_empty()
        && step.remove.iter().all(|it| area.contains(it.cell));
    let unseen = causes(position, step, candidate) - position.rules().peers(cell);
    let words = match () {
        () if step.candidates.contains(&candidate) => say!("course-part-of-pattern", digit),
        () if is_confined && !area.contains(cell) => {
            say!("course-outside", houses = Value::all(acting))
        }
        () if !unseen.is_empty() => say!("course-does-not-see", digit, cells = listed(unseen)),
        () => say!("course-not-shown", digit, cell),
    };
    let pattern = clues(position, step, true).pop().map(|it| it.marks);
    Beat {
        words,
        marks: Marks {
            wrong: Some(cell),
            ..pattern.unwrap_or_else(|| Marks::bare(position, true))
        },
    }
}

/// The pattern's places for that digit which every cell that loses it sees, if there are several.
fn causes(position: &Position, step: &Deduction, candidate: Candidate) -> CellSet {
    let cells = |list: &[Candidate]| -> CellSet {
        list.iter()
            .filter(|it| it.digit == candidate.digit)
            .map(|it| it.cell)
            .collect()
    };
    let losers = cells(&step.remove);
    let is_seen_by_all = |&cause: &Cell| losers.is_subset(position.rules().peers(cause));
    let causes: CellSet = cells(&step.candidates)
        .iter()
        .filter(is_seen_by_all)
        .collect();
    let is_by_sight = !losers.is_empty() && causes.len() > 1 && step.covers.is_empty();
    if is_by_sight { causes } else { CellSet::EMPTY }
}
