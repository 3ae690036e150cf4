//! The colour that each ink of a drawing has in a theme.

use sudoku_lab::drawing::{Form, Ink};
use sudoku_lab::puzzle::Hue;

use crate::ui::{Colour, Theme};

/// In a dark theme, from 0 to 1: the lightest that a setter's colour may be behind a digit and as a thin line, and
/// the darkest that it may be as a line and as text.
const LIGHTEST_GROUND: f32 = 0.45;
const LIGHTEST_LINE: f32 = 0.56;
const DARKEST_LINE: f32 = 0.35;
const DARKEST_TEXT: f32 = 0.7;

/// A line under this width, in cells, hides little of a digit.
const THIN: f32 = 0.16;

fn is_dark(theme: &Theme) -> bool {
    theme.card.0[1] < theme.text.0[1]
}

fn lightness(Colour([red, green, blue, _]): Colour) -> f32 {
    (0.3 * f32::from(red) + 0.59 * f32::from(green) + 0.11 * f32::from(blue)) / 255.0
}

/// A setter draws for white paper. Greys follow the theme, and colours keep their hues.
fn own([red, green, blue, opacity]: [u8; 4], form: &Form, theme: &Theme) -> Colour {
    let (solid, opacity) = (Colour([red, green, blue, 255]), f32::from(opacity) / 255.0);
    let light = lightness(solid);
    let towards = |other: Colour, wanted: f32| {
        solid.mix(other, (wanted - light) / (lightness(other) - light))
    };
    let darkest = if matches!(form, Form::Text { .. }) {
        DARKEST_TEXT
    } else {
        DARKEST_LINE
    };
    let colour = match form {
        _ if red.max(green).max(blue) - red.min(green).min(blue) < 12 => {
            theme.text.mix(theme.card, light)
        }
        _ if !is_dark(theme) => solid,
        _ if light < darkest => towards(theme.text, darkest),
        Form::Text { .. } | Form::Dashes { .. } => solid,
        Form::Path { width, .. } if *width < THIN => towards(theme.card, light.min(LIGHTEST_LINE)),
        _ => towards(
            theme.card,
            light.min(LIGHTEST_GROUND / opacity.max(0.5).sqrt()),
        ),
    };
    match form {
        // Its pieces overlap at the joints, which would show.
        Form::Path { .. } => theme.card.mix(colour, opacity),
        _ => colour.faded(opacity),
    }
}

/// As on paper in a light theme, and dimmed in a dark one.
fn tone(hue: Hue, theme: &Theme) -> Colour {
    let opaque = |[red, green, blue]: [u8; 3]| Colour([red, green, blue, 255]);
    match is_dark(theme) {
        false => opaque(hue.pale()),
        true => opaque(hue.rgb()).mix(theme.card, 0.58),
    }
}

pub fn fog(theme: &Theme) -> Colour {
    theme
        .card
        .mix(theme.muted, if is_dark(theme) { 0.25 } else { 0.32 })
}

pub fn colour(ink: Ink, form: &Form, theme: &Theme) -> Colour {
    match ink {
        Ink::Paper => theme.card,
        Ink::White => Colour([255; 4]),
        Ink::Black => Colour([0, 0, 0, 255]),
        // Shading lets a cell's highlight through.
        Ink::Tint(tint) => theme.paints[[4, 7, 5, 1, 6][usize::from(tint) % 5]].faded(Theme::TINT),
        Ink::Window => theme.paints[6].faded(Theme::SHADE),
        Ink::CellEdge => theme.thin_line,
        Ink::Wall => theme.box_line,
        Ink::Diagonal => theme.accent.mix(theme.card, 0.55),
        Ink::Thermometer | Ink::Parity => theme.paints[8],
        Ink::Arrow => theme.muted.mix(theme.card, 0.4),
        Ink::Hue(Hue::Purple) => theme.paints[6],
        Ink::Hue(Hue::Green) => theme.whisper,
        Ink::Hue(Hue::Grey) => theme.paints[8],
        Ink::Hue(hue) => tone(hue, theme),
        Ink::Wash(hue) => tone(hue, theme).faded(0.45),
        Ink::Own(colour) => own(colour, form, theme),
        Ink::Mark => theme.text,
        _ => theme.muted,
    }
}
