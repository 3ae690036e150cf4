use crate::game::ThemeName;

/// Red, green, blue and opacity.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Colour(pub [u8; 4]);

const fn rgb(hex: u32) -> Colour {
    Colour((hex << 8 | 0xFF).to_be_bytes())
}

const fn tone(ink: u32, fill: u32) -> Tone {
    Tone {
        ink: rgb(ink),
        fill: rgb(fill),
    }
}

const fn palette(hex: [u32; 9]) -> [Colour; 9] {
    let mut colours = [rgb(0); 9];
    let mut index = 0;
    while index < 9 {
        colours[index] = rgb(hex[index]);
        index += 1;
    }
    colours
}

impl Colour {
    /// This colour moved `amount` of the way, from 0 to 1, to `other`.
    pub fn mix(self, other: Self, amount: f32) -> Self {
        let amount = amount.clamp(0.0, 1.0);
        Self(std::array::from_fn(|channel| {
            let (from, to) = (f32::from(self.0[channel]), f32::from(other.0[channel]));
            (from + (to - from) * amount).round() as u8
        }))
    }

    pub fn faded(self, opacity: f32) -> Self {
        let [red, green, blue, _] = self.0;
        Self([red, green, blue, (opacity * 255.0) as u8])
    }
}

/// A meaning's colour for text, and for the cell behind it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Tone {
    pub ink: Colour,
    pub fill: Colour,
}

#[derive(Debug)]
pub struct Theme {
    pub window: Colour,
    pub card: Colour,
    pub thin_line: Colour,
    pub box_line: Colour,
    pub text: Colour,
    pub muted: Colour,
    pub player: Colour,
    pub accent: Colour,
    pub on_accent: Colour,
    pub button: Colour,
    pub peer: Colour,
    pub same_digit: Colour,
    pub selected: Colour,
    pub good: Tone,
    pub bad: Tone,
    pub trying: Tone,
    pub amber: Tone,
    pub violet: Tone,
    pub green: Tone,
    pub teal: Tone,
    pub rose: Tone,
    /// Stars and the streak.
    pub gold: Colour,
    /// Digits that a hint or the solver wrote.
    pub given_away: Colour,
    /// The colours that a player can give to cells.
    pub paints: [Colour; 9],
    /// A whisper line. Other lines are drawn in paints.
    pub whisper: Colour,
    pub scrim: Colour,
}

/// Bright on every theme.
pub const CONFETTI_COLOURS: [Colour; 6] = [
    rgb(0x2F66E0),
    rgb(0xF5A800),
    rgb(0x22A45D),
    rgb(0xE0457B),
    rgb(0x8552E8),
    rgb(0x14A3A8),
];

const LIGHT: Theme = Theme {
    window: rgb(0xF6F5F0),
    card: rgb(0xFFFFFF),
    thin_line: rgb(0xDAD7CE),
    box_line: rgb(0x2B2F3A),
    text: rgb(0x1B1E27),
    muted: rgb(0x505664),
    player: rgb(0x1D4FBF),
    accent: rgb(0x1D4FBF),
    on_accent: rgb(0xFFFFFF),
    button: rgb(0xEAE8E0),
    peer: rgb(0xEFF2F9),
    same_digit: rgb(0xD6E1FA),
    selected: rgb(0xBFD2FA),
    good: tone(0x0F6431, 0xD3F0DA),
    bad: tone(0xA8161E, 0xFBD9D7),
    trying: tone(0x6E4600, 0xFDE7A8),
    amber: tone(0x7A4A00, 0xFFE8B8),
    violet: tone(0x5B2BB5, 0xE9DFFF),
    green: tone(0x0F6431, 0xD3F0DA),
    teal: tone(0x0B5F63, 0xCFF0F0),
    rose: tone(0xA3164B, 0xFFDCE8),
    gold: rgb(0xFFC233),
    given_away: rgb(0x6B2FA8),
    paints: palette([
        0xFFC9C2, 0xFFD29E, 0xFAF08C, 0xCBEB96, 0xA2E8CF, 0xA8E2F7, 0xDCCBFF, 0xFBC8EC, 0xD6D6D6,
    ]),
    whisper: rgb(0x8FE0A0),
    scrim: Colour([0x1B, 0x1E, 0x27, 0x80]),
};

const DARK: Theme = Theme {
    window: rgb(0x14161C),
    card: rgb(0x1D2029),
    thin_line: rgb(0x353A48),
    box_line: rgb(0x8C94A8),
    text: rgb(0xECEEF3),
    muted: rgb(0xB4BBCB),
    player: rgb(0xA3C1FF),
    accent: rgb(0x8FB2FF),
    on_accent: rgb(0x10131A),
    button: rgb(0x2A2E3B),
    peer: rgb(0x252A36),
    same_digit: rgb(0x2A3858),
    selected: rgb(0x2E4372),
    good: tone(0x86E5A2, 0x17402A),
    bad: tone(0xFFA9A3, 0x561F24),
    trying: tone(0xFFD873, 0x4B3A10),
    amber: tone(0xFFD27A, 0x453410),
    violet: tone(0xCDB6FF, 0x352860),
    green: tone(0x86E5A2, 0x17402A),
    teal: tone(0x84E0E0, 0x123F42),
    rose: tone(0xFFB0CB, 0x521F33),
    gold: rgb(0xF5B82E),
    given_away: rgb(0xD9B8FF),
    paints: palette([
        0x732A2A, 0x66380C, 0x4C4708, 0x2D4E14, 0x0C4D41, 0x104866, 0x473483, 0x69285B, 0x43454C,
    ]),
    whisper: rgb(0x1C5530),
    scrim: Colour([0x05, 0x06, 0x09, 0xB0]),
};

/// Blue against orange in place of green against red, which the common kinds of colour blindness
/// confuse. What is being tried is grey, so that it is not taken for the orange.
const COLOUR_BLIND: Theme = Theme {
    good: tone(0x004C8C, 0xBFE2FB),
    bad: tone(0x853300, 0xFFCF99),
    trying: tone(0x1B1E27, 0xD9D9D9),
    given_away: rgb(0x3D4250),
    ..LIGHT
};

impl Theme {
    /// How much of a paint lies over the cells of a jigsaw's region, and of a window.
    pub const TINT: f32 = 0.2;
    pub const SHADE: f32 = 0.5;

    pub fn named(name: ThemeName) -> &'static Self {
        match name {
            ThemeName::Light => &LIGHT,
            ThemeName::Dark => &DARK,
            ThemeName::ColourBlind => &COLOUR_BLIND,
        }
    }

    /// The paint with this number, from 1.
    pub fn paint(&self, number: u8) -> Colour {
        self.paints[usize::from(number.saturating_sub(1)) % self.paints.len()]
    }

    /// A button's colour under the pointer (`depth` 1) or pressed (2).
    pub fn raised(&self, fill: Colour, depth: u8) -> Colour {
        fill.mix(self.text, 0.045 * f32::from(depth))
    }

    /// The heat map's colour for a share of the greatest effort.
    pub fn heat(&self, share: f32) -> Colour {
        let warm = self.card.mix(self.paints[2], share * 2.0);
        warm.mix(
            self.paints[1].mix(self.paints[0], share * 4.0 - 3.0),
            share * 4.0 - 2.0,
        )
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// WCAG 2's contrast ratio.
    fn contrast(a: Colour, b: Colour) -> f32 {
        let luminance = |colour: Colour| {
            let [r, g, b, _] = colour.0.map(|channel| match f32::from(channel) / 255.0 {
                dark @ ..=0.04045 => dark / 12.92,
                light => ((light + 0.055) / 1.055).powf(2.4),
            });
            0.2126 * r + 0.7152 * g + 0.0722 * b + 0.05
        };
        (luminance(a) / luminance(b)).max(luminance(b) / luminance(a))
    }

    #[test]
    fn every_ink_is_legible_on_every_background() {
        assert!((contrast(rgb(0x000000), rgb(0xFFFFFF)) - 21.0).abs() < 0.01);
        for name in [ThemeName::Light, ThemeName::Dark, ThemeName::ColourBlind] {
            let t = Theme::named(name);
            let inks = [
                t.text,
                t.muted,
                t.player,
                t.good.ink,
                t.bad.ink,
                t.trying.ink,
                t.given_away,
            ];
            let mut fills = vec![t.window, t.card, t.peer, t.same_digit, t.selected];
            fills.extend([t.good.fill, t.bad.fill, t.trying.fill]);
            let shaded = |fill: &Colour| t.paints.map(|paint| fill.mix(paint, Theme::SHADE));
            fills.extend(fills.clone().iter().flat_map(shaded));
            fills.extend(t.paints);
            fills.push(t.whisper);
            fills.extend((0..=10).map(|tenths| t.heat(tenths as f32 / 10.0)));
            let mut pairs: Vec<_> = inks
                .iter()
                .flat_map(|i| fills.iter().map(|f| (*i, *f)))
                .collect();
            for depth in 0..=2 {
                let blue = Tone {
                    ink: t.player,
                    fill: t.same_digit,
                };
                for tone in [blue, t.amber, t.violet, t.green, t.teal, t.rose] {
                    pairs.push((t.on_accent, t.raised(tone.ink, depth)));
                    pairs.extend([(tone.ink, t.raised(tone.fill, depth)), (tone.ink, t.window)]);
                }
                pairs.extend([t.text, t.muted].map(|ink| (ink, t.raised(t.button, depth))));
            }
            pairs.extend([(t.window, t.text), (t.card, t.muted)]);
            for (ink, fill) in pairs {
                let ratio = contrast(ink, fill);
                assert!(
                    ratio >= 4.5,
                    "{name:?}: {ink:02X?} on {fill:02X?} is {ratio:.2}"
                );
            }
        }
    }
}
