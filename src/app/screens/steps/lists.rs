//! The two lists of steps.

use sudoku_lab::logic::Deduction;
use sudoku_lab::logic::{Level, Technique};
use sudoku_lab::message;
use sudoku_lab::puzzle::Candidate;
use sudoku_lab::text::Value;

use super::List;
use crate::input::Action;
use crate::ui::{Align, CONTROL, Colour, Rect, Ui};
use crate::wording::{decimal, words};

/// The most candidates that a row names.
const MOST_NAMED: usize = 3;

/// Each technique's steps together, the techniques in the order in which they first come.
pub fn by_technique(steps: Vec<Deduction>) -> impl Iterator<Item = Deduction> {
    let mut groups: Vec<Vec<Deduction>> = Vec::new();
    for step in steps {
        match groups
            .iter_mut()
            .find(|it| it[0].technique == step.technique)
        {
            Some(group) => group.push(step),
            None => groups.push(vec![step]),
        }
    }
    groups.into_iter().flatten()
}

/// `r1c2 ≠ 5, r1c7 ≠ 5`
fn outcome(step: &Deduction, most: usize) -> String {
    let name = |it: &Candidate, sign| format!("{:?} {sign} {}", it.cell, it.digit);
    let placed = step.place.iter().map(|it| name(it, '='));
    let named: Vec<_> = placed
        .chain(step.remove.iter().map(|it| name(it, '≠')))
        .take(most)
        .collect();
    say!(
        "steps-outcome",
        named = named.join(", "),
        more = step.place.len() + step.remove.len() - named.len()
    )
}

/// A button with words at both ends. They are made only if it is in sight.
fn row(ui: &mut Ui, rect: Rect, action: Action, fill: Colour, texts: impl FnOnce() -> [String; 2]) {
    ui.pressable(rect, action, fill);
    if ui.shows(rect) {
        let ([left, right], mut inner, style) =
            (texts(), rect.pad(10.0, 0.0), ui.body().sized(13.0));
        ui.label(
            inner.cut_right(ui.width(&right, style) + 1.0, 6.0),
            &right,
            style.aligned(Align::Right),
        );
        ui.label(inner, &left, style.sized(14.0).coloured(ui.theme.text));
    }
}

/// A row for each technique, and under the chosen step's a row for each of its steps.
pub fn open(ui: &mut Ui, column: &mut Rect, list: &List) {
    let (theme, mut first) = (ui.theme, 0);
    for group in list.steps.chunk_by(|a, b| a.1.technique == b.1.technique) {
        let (technique, is_chosen) = (
            group[0].1.technique,
            (first..first + group.len()).contains(&list.chosen),
        );
        let fill = if is_chosen {
            theme.same_digit
        } else {
            theme.button
        };
        row(
            ui,
            column.cut_top(CONTROL, 4.0),
            Action::Technique(technique),
            fill,
            || {
                [
                    words(&technique.heading()),
                    say!("steps-count", count = group.len()),
                ]
            },
        );
        for ((_, step), index) in group.iter().zip(first..).filter(|_| is_chosen) {
            let mut rect = column.cut_top(CONTROL, 4.0);
            rect.cut_left(0.0, 14.0);
            let fill = if index == list.chosen {
                theme.selected
            } else {
                theme.peer
            };
            let most = if rect.w < 300.0 { 2 } else { MOST_NAMED };
            row(ui, rect, Action::Item(index), fill, || {
                [outcome(step, most), decimal(step.rating)]
            });
        }
        first += group.len();
    }
}

/// A count of each technique, and then every step. Those of the hardest level are marked.
pub fn path(ui: &mut Ui, column: &mut Rect, list: &List) {
    let (theme, steps) = (ui.theme, || list.steps.iter().map(|it| &it.1));
    let mut counts: Vec<(Technique, usize)> = Vec::new();
    for step in steps() {
        match counts.iter_mut().find(|it| it.0 == step.technique) {
            Some((_, count)) => *count += 1,
            None => counts.push((step.technique, 1)),
        }
    }
    let counts = counts
        .iter()
        .map(|&(it, count)| message!("steps-uses", name = it.heading(), count));
    ui.paragraph(
        column,
        &say!(
            "steps-summary",
            total = list.steps.len(),
            counts = Value::all(counts)
        ),
        ui.body().sized(13.0),
        8.0,
    );
    let hardest = steps()
        .map(|it| it.rating.level())
        .max()
        .filter(|&it| it > Level::Easy);
    for (index, step) in steps().enumerate() {
        let is_hard = Some(step.rating.level()) == hardest;
        let fill = match index == list.chosen {
            true => theme.selected,
            false if is_hard => theme.trying.fill,
            false => theme.button,
        };
        let texts = || {
            [
                format!("{}. {}", index + 1, words(&step.technique.heading())),
                say!("steps-rating", rating = step.rating.to_string(), is_hard),
            ]
        };
        row(
            ui,
            column.cut_top(CONTROL, 4.0),
            Action::Item(index),
            fill,
            texts,
        );
    }
}
