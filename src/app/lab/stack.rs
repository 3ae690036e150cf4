//! The call stack: a row for each call, with the fate of each of its guesses.

use sudoku_lab::puzzle::{Candidate, Cell};
use sudoku_lab::search::{Call, Fate, Need, Node, Snapshot};

use crate::game::Panel;
use crate::ui::board::numeral;
use crate::ui::{Align, Colour, Face, Rect, Spot, Style, Theme, Ui};
use crate::wording::words;

/// `height` is that of all the rows.
pub(super) fn row_height(height: f32) -> f32 {
    (height / 9.0).clamp(24.0, 36.0).floor()
}

fn rows_in(height: f32) -> usize {
    ((height / row_height(height)) as usize).max(1)
}

/// How many of so many `calls` can be scrolled out of sight.
pub(super) fn most_hidden(calls: usize, height: f32) -> f32 {
    calls.saturating_sub(rows_in(height)) as f32
}

fn cell_of(call: &Call) -> Option<Cell> {
    let current = || call.with_fate(Fate::Placed).next().map(|it| it.cell);
    call.need.and_then(Need::cell).or_else(current)
}

/// `nodes` say at which step each guess was placed. `scroll` is in rows.
pub fn call_stack(ui: &mut Ui, mut rect: Rect, snapshot: &Snapshot, nodes: &[Node], scroll: f32) {
    let (calls, mut heading) = (snapshot.calls(), rect.cut_top(24.0, 2.0));
    legend(ui, rect.cut_bottom(16.0, 2.0));
    let (height, fit) = (row_height(rect.h), rows_in(rect.h));
    let mut hidden = scroll.min(most_hidden(calls.len(), rect.h)).round() as usize;
    let elsewhere = ui
        .pointed()
        .filter(|it| it.panel != Panel::Stack)
        .and_then(|it| it.cell);
    if let Some(row) = calls
        .iter()
        .rev()
        .position(|it| elsewhere.is_some() && cell_of(it) == elsewhere)
    {
        hidden = hidden.clamp((row + 1).saturating_sub(fit), row);
    }

    let title = say!("lab-call-stack");
    ui.label(
        heading.cut_left(ui.width(title, ui.strong()) + 1.0, 8.0),
        title,
        ui.strong(),
    );
    let (count, older) = (
        calls.iter().filter(|it| !it.has_failed).count(),
        calls.len().saturating_sub(hidden + fit),
    );
    let summary = match older {
        _ if heading.w < 130.0 => say!("lab-calls", count),
        0 => say!("lab-calls-in-order", count),
        _ => say!("lab-calls-hidden", count, older),
    };
    ui.label(heading, &summary, ui.caption().aligned(Align::Right));
    if calls.is_empty() {
        return ui.fitted(rect.pad(0.0, 6.0), say!("lab-no-calls"), ui.caption());
    }

    ui.surface(rect, Panel::Stack);
    let running = calls.iter().rposition(|it| !it.has_failed);
    for (depth, call) in calls.iter().enumerate().rev().skip(hidden).take(fit) {
        // A call's own guesses come after the guess that made the call.
        let caller = depth
            .checked_sub(1)
            .and_then(|above| nodes.iter().rposition(|it| it.depth == above));
        let own = &nodes[caller.unwrap_or(0)..];
        let step_of = |guess| {
            own.iter()
                .rfind(|it| (it.depth, it.guess) == (depth, guess))
                .map(|it| it.placed)
        };
        row(
            ui,
            rect.cut_top(height, 0.0),
            call,
            running == Some(depth),
            snapshot.strategy().forces(),
            step_of,
        );
    }
}

fn row(
    ui: &mut Ui,
    rect: Rect,
    call: &Call,
    is_running: bool,
    forces: bool,
    step_of: impl Fn(Candidate) -> Option<u64>,
) {
    let (theme, cell) = (ui.theme, cell_of(call));
    let (ink, fill) = match call.has_failed {
        true => (theme.bad.ink, theme.card.mix(theme.bad.fill, 0.45)),
        false if is_running => (theme.text, theme.trying.fill),
        false => (theme.text, theme.card.mix(theme.button, 0.4)),
    };
    let band = rect.pad(-4.0, 1.5);
    let is_pointed = cell.is_some() && ui.pointed().and_then(|it| it.cell) == cell;
    ui.fill(band, 6.0, if is_pointed { theme.selected } else { fill });
    let latest = call
        .guesses
        .iter()
        .rev()
        .find(|it| matches!(it.1, Fate::Placed | Fate::Failed));
    ui.spot(
        rect,
        Spot {
            panel: Panel::Stack,
            cell,
            step: latest.and_then(|it| step_of(it.0)),
        },
    );

    let (mut inner, size) = (
        rect.pad(2.0, 0.0),
        (rect.h * 0.42).clamp(11.0, 15.0).floor(),
    );
    let need = call.need.map(|it| words(&it.label())).unwrap_or_default();
    let is_of_house = matches!(call.need, Some(Need::Digit(..)));
    let is_wide = inner.w - 20.0 * call.guesses.len() as f32 > size * 8.5;
    let (name, width) = match is_wide {
        _ if is_of_house => (need, inner.w * 0.5),
        true => (format!("solve {need}"), size * 7.4),
        false => (need, size * 3.8),
    };
    let name_style = Style::new(Face::Mono, size, ink);
    let name_room = inner.cut_left(width, 2.0);
    match ui.width(&name, name_style) * 0.9 > name_room.w {
        true => ui.fitted(name_room, &name, name_style.sized(10.0)),
        false => ui.label(name_room, &name, name_style),
    }
    if call.need.is_none() {
        return ui.label(
            inner,
            &say!("lab-forced", count = call.forced),
            ui.caption().coloured(theme.good.ink),
        );
    }
    let count_room = inner.cut_left(if forces { 24.0 } else { 0.0 }, 0.0);
    if call.forced > 0 {
        ui.label(
            count_room,
            &format!("+{}", call.forced),
            ui.caption().sized(11.0).coloured(theme.good.ink),
        );
    }

    // A house's filled cells say nothing, and naming the others takes room.
    let guesses: Vec<_> = call
        .guesses
        .iter()
        .filter(|it| !is_of_house || it.1 != Fate::Clashed)
        .collect();
    if guesses.is_empty() {
        return ui.label(
            inner,
            say!("lab-no-place"),
            ui.caption().coloured(ink).aligned(Align::Right),
        );
    }
    let pitch = (inner.w / guesses.len() as f32).min(size * 3.8);
    for (slot, &(guess, fate)) in inner
        .cut_left(pitch * guesses.len() as f32, 0.0)
        .columns(guesses.len(), 0.0)
        .zip(guesses)
    {
        let text = match is_of_house {
            true if pitch < size * 3.4 => "•".to_owned(),
            true => words(&Need::Cell(guess.cell).label()),
            false => numeral(guess.digit).to_owned(),
        };
        chip(
            ui,
            slot.pad(0.5, 4.0),
            text,
            fate,
            size.min(pitch * 1.05).floor(),
        );
        if let Some(step) = step_of(guess).filter(|_| matches!(fate, Fate::Failed | Fate::Placed)) {
            ui.spot(
                slot,
                Spot {
                    panel: Panel::Stack,
                    cell: Some(guess.cell),
                    step: Some(step),
                },
            );
        }
    }
}

/// A fate's face, ink and fill.
fn dress(fate: Fate, theme: &Theme) -> (Face, Colour, Option<Colour>) {
    match fate {
        Fate::Clashed => (Face::Regular, theme.muted, None),
        Fate::Failed => (Face::Regular, theme.bad.ink, Some(theme.bad.fill)),
        Fate::Trying => (Face::Semibold, theme.card, Some(theme.trying.ink)),
        Fate::Placed => (Face::Semibold, theme.good.ink, Some(theme.good.fill)),
        _ => (Face::Semibold, theme.text, None),
    }
}

fn chip(ui: &mut Ui, rect: Rect, text: String, fate: Fate, size: f32) {
    let (face, ink, fill) = dress(fate, ui.theme);
    let size = if fate == Fate::Clashed {
        (size - 3.0).max(8.0)
    } else {
        size
    };
    fill.into_iter().for_each(|fill| ui.fill(rect, 4.0, fill));
    ui.stamp(text, rect.centre(), Style::new(face, size, ink), 1.0);
    if fate == Fate::Failed {
        ui.fill(rect.centred(rect.w * 0.8, 1.2), 0.0, ink);
    }
}

fn legend(ui: &mut Ui, mut row: Rect) {
    let entries = [
        (say!("lab-clashed"), Fate::Clashed),
        (say!("lab-failed-below"), Fate::Failed),
        (say!("lab-on-the-board"), Fate::Placed),
        (say!("lab-still-to-try"), Fate::Untried),
    ];
    let style = |ui: &Ui, fate, size| {
        let (face, ink, _) = dress(fate, ui.theme);
        Style::new(face, size, ink)
    };
    let width = |ui: &Ui, size| -> f32 {
        entries
            .iter()
            .map(|&(name, fate)| ui.width(name, style(ui, fate, size)) + 1.0)
            .sum()
    };
    let size = (12.0 * (row.w - 18.0) / width(ui, 12.0)).min(12.0).floor();
    let gap = ((row.w - width(ui, size)) / 3.0).min(40.0);
    for (name, fate) in entries {
        let style = style(ui, fate, size);
        ui.label(row.cut_left(ui.width(name, style) + 1.0, gap), name, style);
    }
}
