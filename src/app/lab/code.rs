//! The strategy's code, with the lines that the step runs lit in their turn.

use sudoku_lab::search::{Language, Line, Role};

use super::{Lab, Look};
use crate::input::Action;
use crate::ui::{Align, Button, CONTROL, Face, Icon, Rect, Style, Theme, Tone, Ui};
use crate::wording::words;

/// The width of a character of code, as a share of its size.
const ADVANCE: f32 = 0.6;

pub fn language_buttons(chosen: Language) -> Vec<Button> {
    let button = |&language| {
        let name = match language {
            Language::Python => "Python",
            Language::Rust => "Rust",
            _ => say!("lab-plain-words"),
        };
        Button::new(name, Action::SetLanguage(language)).active(language == chosen)
    };
    Language::ALL.iter().map(button).collect()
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

impl Lab {
    pub(super) fn code(&self, ui: &mut Ui, mut rect: Rect, look: Look) {
        if look.has_controls {
            let mut row = rect.cut_top(CONTROL, 4.0);
            let buttons = language_buttons(look.language);
            let worded = Button::new(say!("lab-copy-program"), Action::CopyProgram);
            let copy = match ui.buttons_width(&buttons) + ui.gap() + ui.button_width(&worded)
                <= row.w
            {
                true => worded,
                false => Button::icon(Icon::Copy, say!("lab-copy-program"), Action::CopyProgram),
            };
            ui.buttons_right(&mut row, &[copy]);
            ui.button_strip(
                row.cut_left(row.w.min(ui.buttons_width(&buttons)), 0.0),
                &buttons,
            );
        }
        self.listing(ui, rect, look, false);
    }

    pub fn line_count(&self, look: Look) -> usize {
        self.lines(look).len()
    }

    fn lines(&self, look: Look) -> Vec<Line> {
        self.strategy()
            .listing(self.givens.start.rules(), look.language)
    }

    /// The lines spread out to fill `rect`, within reason; or else `only` the running one.
    pub fn listing(&self, ui: &mut Ui, mut rect: Rect, look: Look, only: bool) {
        let (snapshot, theme, mut lines) = (self.snapshot(), ui.theme, self.lines(look));
        let mut roles = snapshot.roles(look.view);
        roles.retain(|role| lines.iter().any(|line| line.roles.contains(role)));
        let (step, lasted, beat) = self.beats;
        if step == self.step() && !beat.is_zero() {
            roles.truncate(1 + lasted.div_duration_f32(beat) as usize);
        }
        if only {
            let running = lines
                .iter()
                .find(|it| roles.last().is_some_and(|role| it.roles.contains(role)));
            let mut line = running.unwrap_or(&lines[0]).clone();
            line.indent = 0;
            lines = vec![line];
        }
        let texts: Vec<_> = (lines.iter())
            .map(|it| " ".repeat(it.indent) + &words(&it.text))
            .collect();
        let length = |(line, text): (&Line, &String)| {
            let columns = ui.width(text, Style::new(Face::Mono, 1.0, theme.text)) / ADVANCE;
            columns.round() as usize + line.roles.first().map_or(0, value_room)
        };
        let longest = lines.iter().zip(&texts).map(length).max().unwrap_or(1) as f32;
        let size = (rect.h / lines.len() as f32 * 0.8).min(rect.w / (longest + 1.0) / ADVANCE);
        let size = size.clamp(8.0, 24.0).floor();
        let height = (rect.h / lines.len() as f32).min(size * 2.0);
        let values = snapshot.values(look.language);
        for (line, text) in lines.iter().zip(&texts) {
            let mut row = rect.cut_top(height, 0.0);
            let run = roles.iter().rfind(|role| line.roles.contains(role));
            let mut style = Style::new(Face::Mono, size, theme.text);
            if let Some(&role) = run {
                let (tone, is_running) = (tone(role, theme), roles.last() == Some(&role));
                let fill = theme
                    .card
                    .mix(tone.fill, if is_running { 1.0 } else { 0.5 });
                let mut bar = row.pad(-7.0, 0.5);
                ui.fill(bar, 4.0, fill);
                if is_running {
                    ui.fill(bar.cut_left(3.0, 0.0), 1.5, tone.ink);
                }
                style.colour = tone.ink;
            }
            ui.label(row.cut_left(ui.width(text, style) + 1.0, 6.0), text, style);
            let is_variable = |role| matches!(role, Role::Choose | Role::Free | Role::Loop);
            let shown = |it: &&(Role, _)| {
                line.roles.contains(&it.0) && (is_variable(it.0) || roles.contains(&it.0))
            };
            if let Some(value) = values.iter().rfind(shown).map(|it| words(&it.1)) {
                let colour = if run.is_some() {
                    style.colour
                } else {
                    theme.muted
                };
                let style = Style::new(Face::Regular, (size - 1.0).max(10.0), colour);
                if ui.width(&value, style.sized((style.size * 0.8).max(10.0))) <= row.w {
                    ui.label(row, &value, style.aligned(Align::Right));
                }
            }
        }
    }
}
