//! The lines, shapes and text that show SudokuPad the rules which it would drop.

use serde_json::{Value, json};

use super::json::{name, names};
use crate::puzzle::{Cell, DigitSet, Ends, Frame, Hue, Rule, Size, Style};

const WHITE: &str = "#FFFFFF";
const BLACK: &str = "#000000";

/// What `rule` adds to the lists under these keys.
pub fn of(rule: &Rule, size: Size) -> Vec<(&'static str, Value)> {
    let (kind, site) = (rule.kind(), rule.site());
    let (cells, last) = (&site.cells[..], site.cells.len().saturating_sub(1));
    let mut items = match kind.0.style {
        _ if kind.0.is_in_sudokupad => Vec::new(),
        Style::Line { hue, width, ends } => {
            let colour = css(hue);
            let stroke = (f64::from(width.clamp(0.15, 0.3)) * 100.0).round() / 100.0;
            let mut items = vec![(
                "line",
                json!({ "lines": [names(cells)], "outlineC": colour, "width": stroke }),
            )];
            let on = |cells: &[Cell], fill: &str, side| shape(names(cells), fill, &colour, side);
            let both = |side| [0, last].map(|at| on(&cells[at..=at], WHITE, side));
            match ends {
                Ends::Bare => {}
                Ends::Circles => items.extend(both(0.8).map(|it| ("circle", it))),
                Ends::Diamonds => {
                    items.extend(both(0.62).map(|it| ("rectangle", with(it, "angle", 45))))
                }
                Ends::Bulb => items.push(("circle", on(&cells[..1], &colour, 0.8))),
                Ends::Spot => items.push((
                    "circle",
                    on(&cells[last / 2..=last.div_ceil(2)], &colour, 0.45),
                )),
            }
            if let Some(gap) = site
                .value
                .filter(|_| site.value != kind.usual_value(size) && last > 0)
            {
                items.push((
                    "circle",
                    with(on(&cells[..2], WHITE, 0.35), "value", gap.to_string()),
                ));
            }
            items
        }
        Style::Index { hue, .. } => {
            vec![("rectangle", shape(names(cells), &css(hue), &css(hue), 1.0))]
        }
        Style::Number(frame) => {
            let framed = shape(json!([site.vantage.map(name)]), WHITE, BLACK, 0.75);
            let key = if frame == Frame::Square {
                "rectangle"
            } else {
                "circle"
            };
            vec![(key, with(framed, "value", site.number().to_string()))]
        }
        Style::Candidates => {
            let digits: DigitSet = site.digits.iter().copied().collect();
            let digits = digits & size.digits();
            let scale = (300 / digits.len().max(6)) as f64 / 100.0;
            vec![(
                "text",
                json!({ "cells": names(cells), "value": digits.to_string(), "fontC": "#777777", "size": scale }),
            )]
        }
        // SudokuPad draws all of these, or there is nothing to draw.
        Style::Unseen
        | Style::Diagonal { .. }
        | Style::Window
        | Style::Cage
        | Style::Thermometer
        | Style::Arrow
        | Style::WhiteDot
        | Style::BlackDot
        | Style::Letter(_)
        | Style::Circle
        | Style::Square
        | Style::Quadruple
        | Style::Clone
        | Style::Extreme { .. } => Vec::new(),
    };
    // This tells a reader that it only shows a rule which another key states.
    (items.iter_mut()).for_each(|it| it.1["fromConstraint"] = kind.name().to_string().into());
    items
}

fn css(hue: Hue) -> String {
    let [red, green, blue] = hue.rgb();
    format!("#{red:02X}{green:02X}{blue:02X}")
}

fn shape(cells: Value, fill: &str, outline: &str, side: f64) -> Value {
    json!({ "cells": cells, "baseC": fill, "outlineC": outline, "fontC": BLACK, "width": side, "height": side })
}

fn with(mut item: Value, key: &str, value: impl Into<Value>) -> Value {
    item[key] = value.into();
    item
}
