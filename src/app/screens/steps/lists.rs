//! The two lists of steps.

use sudoku_lab::logic::Deduction;
use sudoku_lab::logic::{Level, Technique};
use sudoku_lab::message;
use sudoku_lab::puzzle::Candidate;
use sudoku_lab::text::Value;

use super::List;
use crate::input::StepsMessage;
use crate::ui::prelude::*;
use crate::wording::{decimal, words};

/// The most candidates that a row names.
const MOST_NAMED: usize = 2;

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
fn outcome(step: &Deduction) -> String {
    let name = |it: &Candidate, sign| format!("{:?} {sign} {}", it.cell, it.digit);
    let placed = step.place.iter().map(|it| name(it, '='));
    let named: Vec<_> = placed
        .chain(step.remove.iter().map(|it| name(it, '≠')))
        .take(MOST_NAMED)
        .collect();
    say!(
        "steps-outcome",
        named = named.join(", "),
        more = step.place.len() + step.remove.len() - named.len()
    )
}

/// A line with words at both ends. A list can be long, so they are made only if it is in sight.
fn line<'a>(press: Press<'a>, hue: Option<Hue>, texts: impl Fn() -> [String; 2] + 'a) -> View<'a> {
    let is_on = press.is_on;
    let line = canvas(move |ui, rect| {
        if ui.shows(rect) {
            let [name, figure] = texts();
            let name = if is_on {
                label(name).bold()
            } else {
                label(name)
            };
            ui.show(
                rect,
                &row![name.grow(), caption(figure).lines(1).unshrinking()].view(),
            );
        }
    });
    let line = line
        .pad(Space::Medium, Space::None)
        .high(CONTROL)
        .press(press);
    match if is_on { Some(Hue::Blue) } else { hue } {
        Some(hue) => line.fill(Paint::Wash(hue), RADIUS),
        None => line,
    }
}

/// A line for each technique, and under the chosen step's a line for each of its steps.
pub fn open(list: &List) -> View<'_> {
    let (mut lines, mut first) = (Vec::new(), 0);
    for group in list.steps.chunk_by(|a, b| a.1.technique == b.1.technique) {
        let (technique, count) = (group[0].1.technique, group.len());
        let texts = move || [words(&technique.heading()), say!("steps-count", count)];
        lines.push(line(
            Press::new(StepsMessage::Unfold(technique)),
            Some(Hue::Grey),
            texts,
        ));
        if (first..first + count).contains(&list.chosen) {
            lines.extend(group.iter().zip(first..).map(|((_, step), index)| {
                let press = Press::new(StepsMessage::Read(index)).on(index == list.chosen);
                row![
                    row![].wide(0.0),
                    line(press, None, || [outcome(step), decimal(step.rating)]).grow()
                ]
                .view()
            }));
        }
        first += count;
    }
    column![lines].gap(Space::Hair).view()
}

/// A count of each technique, and then every step. Those of the hardest level are marked.
pub fn path(list: &List) -> View<'_> {
    let steps = || list.steps.iter().map(|it| &it.1);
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
    let summary = say!(
        "steps-summary",
        total = list.steps.len(),
        counts = Value::all(counts)
    );
    let hardest = steps()
        .map(|it| it.rating.level())
        .max()
        .filter(|&it| it > Level::Easy);
    let lines = steps().enumerate().map(|(index, step)| {
        let is_hard = Some(step.rating.level()) == hardest;
        let texts = move || {
            [
                format!("{}. {}", index + 1, words(&step.technique.heading())),
                say!("steps-rating", rating = step.rating.to_string(), is_hard),
            ]
        };
        line(
            Press::new(StepsMessage::Read(index)).on(index == list.chosen),
            is_hard.then_some(Hue::Amber),
            texts,
        )
    });
    column![caption(summary), column![each(lines)].gap(Space::Hair)].view()
}
