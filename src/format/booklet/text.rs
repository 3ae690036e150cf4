//! Text in Helvetica, which every PDF viewer has, so that no font need be embedded.

use crate::format::windows_1252;

/// The widths of the characters from space to `~`, in thousandths of the font's size.
const WIDTHS: [u16; 95] = [
    278, 278, 355, 556, 556, 889, 667, 191, 333, 333, 389, 584, 278, 333, 278, 278, 556, 556, 556,
    556, 556, 556, 556, 556, 556, 556, 278, 278, 584, 584, 584, 556, 1015, 667, 667, 722, 722, 667,
    611, 778, 722, 278, 500, 667, 556, 833, 722, 778, 667, 778, 722, 667, 611, 722, 667, 944, 667,
    667, 611, 278, 278, 278, 469, 556, 333, 556, 556, 500, 556, 556, 278, 556, 556, 222, 222, 500,
    222, 833, 556, 556, 556, 556, 333, 500, 278, 556, 500, 722, 500, 500, 500, 334, 260, 334, 584,
];

/// The height of a digit or a capital, as a share of the font's size.
pub const CAP_HEIGHT: f32 = 0.71;

const MISSING: &str = "[…]";

/// How wide `text` is at most, as a multiple of the font's size. Digits are as wide in bold.
pub fn width(text: &str) -> f32 {
    let of = |character: char| match character {
        ' '..='~' => WIDTHS[character as usize - 32],
        'ß'..='å' | 'ç'..='ÿ' => 611,
        _ => 1000,
    };
    text.chars()
        .map(|character| f32::from(of(character)))
        .sum::<f32>()
        / 1000.0
}

pub fn is_printable(text: &str) -> bool {
    text.chars()
        .all(|character| windows_1252::encode(character).is_some())
}

/// `text` cut to `max_width`, with a mark in place of each run that the font cannot print.
pub fn fit(text: &str, max_width: f32) -> String {
    let mut fitted = String::new();
    for character in text.chars() {
        if windows_1252::encode(character).is_some() {
            fitted.push(character);
        } else if fitted.trim_end().ends_with(MISSING) {
            fitted.truncate(fitted.trim_end().len());
        } else {
            fitted.push_str(MISSING);
        }
        if width(&fitted) > max_width {
            while width(&fitted) + width("…") > max_width && fitted.pop().is_some() {}
            return format!("{}…", fitted.trim_end());
        }
    }
    fitted
}

/// `text` in lines of at most `max_width`, broken between words.
pub fn wrap(text: &str, max_width: f32) -> Vec<String> {
    let mut lines: Vec<String> = Vec::new();
    for word in text.split_whitespace().map(|word| fit(word, max_width)) {
        match lines.last_mut() {
            Some(line) if word == MISSING && line.ends_with(MISSING) => {}
            Some(line) if width(line) + width(" ") + width(&word) <= max_width => {
                line.extend([" ", &word]);
            }
            _ => lines.push(word),
        }
    }
    lines
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn what_cannot_be_shown_is_marked() {
        assert_eq!(fit("Étoile – n° 5", 20.0), "Étoile – n° 5");
        assert_eq!(fit("Судоку дня 5", 20.0), "[…] 5");
        assert_eq!(fit("1234567890", 4.0), "12345…");
        assert_eq!(wrap("12 34 5678 дня дня", 3.0), ["12 34", "5678", "[…]"]);
    }
}
