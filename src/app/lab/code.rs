//! The strategy's code or a replay's moves, with the lines that the step runs lit in their turn.

use sudoku_lab::search::{Language, Line, Role};

use super::{Lab, Look};
use crate::input::{PanelsMessage, SolverMessage};
use crate::ui::parts::{Button, Choice, tabs};
use crate::ui::{Align, CONTROL, Face, Hue, Icon, Part, Rect, Style, Theme, Tone, Ui};
use crate::wording::words;

/// The width of a character of code, as a share of its size.
const ADVANCE: f32 = 0.6;
/// Code is never smaller. Lines that do not fit then are wrapped, or wait out of sight.
const LEAST_SIZE: f32 = 12.0;
/// The same on a slide or in a picture, which is seen enlarged.
const LEAST_ENLARGED_SIZE: f32 = 9.0;
const MOST_SIZE: f32 = 24.0;
/// The least height of a row, as a share of the size.
const LEADING: f32 = 1.25;
/// How many characters further in the rest of a wrapped line starts.
const HANG: usize = 2;

pub fn language_choices<'a>(chosen: Language) -> impl Iterator<Item = Choice<'a>> {
    Language::ALL.iter().map(move |&language| {
        let name = match language {
            Language::Python => "Python",
            Language::Rust => "Rust",
            _ => say!("lab-plain-words"),
        };
        Choice::new(
            name,
            SolverMessage::Panels(PanelsMessage::Language(language)),
            language == chosen,
        )
    })
}

fn tone(role: Role, theme: &Theme) -> Tone {
    match role {
        Role::Place | Role::Force | Role::Done | Role::Succeed => theme.good,
        Role::Check | Role::Erase | Role::Fail => theme.bad,
        Role::Call => Tone {
            ink: theme.player,
            fill: theme.same_digit,
        },
        _ => theme.trying,
    }
}

/// The characters' worth of room that a line's value takes at most.
fn value_room(role: &Role) -> usize {
    match role {
        Role::Call | Role::Free | Role::Fail => 11,
        Role::Loop | Role::Force | Role::Succeed => 7,
        Role::Choose | Role::Check | Role::Done => 5,
        _ => 0,
    }
}

fn value_columns(line: &Line) -> usize {
    line.roles.first().map_or(0, value_room)
}

/// The size at which the longest of the `lines` is `width` wide.
fn size_across(ui: &Ui, width: f32, lines: &[Line]) -> f32 {
    let unit = Style::new(Face::Mono, 1.0, ui.theme.text);
    let length = |line: &Line| {
        ui.width(&words(&line.text), unit)
            + (line.indent + value_columns(line) + 1) as f32 * ADVANCE
    };
    width / lines.iter().map(length).fold(1.0, f32::max)
}

/// A line's text as rows no wider than `width`, with room for its value after the last.
fn rows_of(ui: &Ui, line: &Line, style: Style, width: f32) -> Vec<String> {
    let (text, column) = (words(&line.text), style.size * ADVANCE);
    let room = width - (line.indent + value_columns(line)) as f32 * column;
    let rows = match ui.width(&text, style) <= room {
        true => vec![&*text],
        false => ui.wrap(&text, style, room - HANG as f32 * column),
    };
    let indented = |(index, row)| " ".repeat(line.indent + if index > 0 { HANG } else { 0 }) + row;
    rows.into_iter().enumerate().map(indented).collect()
}

impl Lab {
    pub(super) fn code(&self, ui: &mut Ui, mut rect: Rect, look: Look) {
        if self.timeline.replay().is_some() {
            let mut heading = rect.cut_top(24.0, 2.0);
            let title = say!("replay-moves");
            ui.label(
                heading.cut_left(ui.width(title, ui.strong()) + 1.0, 8.0),
                title,
                ui.strong(),
            );
            ui.label(
                heading,
                say!("replay-moves-key"),
                ui.caption().aligned(Align::Right),
            );
            return self.listing(ui, rect, look);
        }
        // Where the buttons would crowd the code out, the menu has them.
        if look.has_controls && rect.h > 3.5 * CONTROL {
            let copy = Button::glyph(
                Icon::Copy,
                say!("lab-copy-program"),
                SolverMessage::CopyProgram,
            );
            let heading = row![
                tabs(Hue::Green, language_choices(look.language)).grow(),
                copy
            ];
            ui.show(rect.cut_top(CONTROL, 2.0), &heading.view());
        }
        self.listing(ui, rect, look);
    }

    /// The roles of the lines that are lit, of which the last is running.
    fn lit(&self, lines: &[Line], look: Look) -> Vec<Role> {
        let mut roles = self.snapshot().roles(look.view);
        roles.retain(|role| lines.iter().any(|line| line.roles.contains(role)));
        let (step, lasted, beat) = self.beats;
        if step == self.step() && !beat.is_zero() {
            roles.truncate(1 + lasted.div_duration_f32(beat) as usize);
        }
        roles
    }

    /// The lines spread out to fill `rect` or, if they do not all fit, those round the running one.
    fn listing(&self, ui: &mut Ui, mut rect: Rect, look: Look) {
        let (theme, mut lines) = (ui.theme, self.snapshot().listing(look.language));
        if lines.is_empty() {
            return;
        }
        let least = if look.has_controls || ui.viewport.compact {
            LEAST_SIZE
        } else {
            LEAST_ENLARGED_SIZE
        };
        // Shallower indents read better than wrapped lines.
        if look.language != Language::Words && size_across(ui, rect.w, &lines) < least {
            lines.iter_mut().for_each(|line| line.indent /= 2);
        }
        let size = size_across(ui, rect.w, &lines).min(rect.h / lines.len() as f32 / LEADING);
        let (roles, values) = (
            self.lit(&lines, look),
            self.snapshot().values(look.language),
        );
        let plain = Style::new(Face::Mono, size.clamp(least, MOST_SIZE).floor(), theme.text);
        let mut rows = Vec::new();
        for line in &lines {
            let texts = rows_of(ui, line, plain, rect.w).into_iter();
            let count = texts.len();
            rows.extend(
                texts
                    .enumerate()
                    .map(|(index, text)| (line, text, index + 1 == count)),
            );
        }
        let is_running = |line: &Line| roles.last().is_some_and(|role| line.roles.contains(role));
        let fit = ((rect.h / (plain.size * LEADING)) as usize).min(rows.len());
        let running = rows.iter().position(|it| is_running(it.0)).unwrap_or(0);
        let first = running
            .saturating_sub(fit.saturating_sub(1) / 2)
            .min(rows.len() - fit);
        let height = (rect.h / fit as f32).min(plain.size * 2.0);
        if fit < rows.len() {
            let pitch = rect.h / rows.len() as f32;
            let place = Rect::new(
                rect.right() + 7.0,
                rect.y + pitch * first as f32,
                2.0,
                pitch * fit as f32,
            );
            ui.fill(place, 1.0, theme.thin_line);
        }
        for (line, text, is_last) in &rows[first..first + fit] {
            let (mut row, mut style) = (rect.cut_top(height, 0.0), plain);
            let run = roles.iter().rfind(|role| line.roles.contains(role));
            if let Some(&role) = run {
                let (tone, mut bar) = (tone(role, theme), row.pad(-6.0, 0.0));
                ui.fill(
                    bar,
                    3.0,
                    theme
                        .card
                        .mix(tone.fill, if is_running(line) { 1.0 } else { 0.5 }),
                );
                if is_running(line) {
                    ui.fill(bar.cut_left(3.0, 0.0), 1.5, tone.ink);
                }
                style.colour = tone.ink;
            }
            ui.label(row.cut_left(ui.width(text, style) + 1.0, 6.0), text, style);
            let is_variable = |role| matches!(role, Role::Choose | Role::Free | Role::Loop);
            let shown = |it: &&(Role, _)| {
                *is_last
                    && line.roles.contains(&it.0)
                    && (is_variable(it.0) || roles.contains(&it.0))
            };
            if let Some(value) = values.iter().rfind(shown).map(|it| words(&it.1)) {
                let colour = if run.is_some() {
                    style.colour
                } else {
                    theme.muted
                };
                let style = Style::new(Face::Regular, plain.size - 1.0, colour);
                if ui.width(&value, style.sized((style.size * 0.8).max(10.0))) <= row.w {
                    ui.label(row, &value, style.aligned(Align::Right));
                }
            }
        }
    }
}
