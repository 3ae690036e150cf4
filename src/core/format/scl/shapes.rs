//! An object's lines, arrows, figures and cages, drawn as SudokuPad draws them.

use serde_json::Value;

use super::area::{Area, Place, amount, items, place};
use super::fog::is_light;
use super::metadata::{is_note, text};
use super::paint::{BLACK, PIXELS, WHITE, colour, colour_of, ink, length, path};
use crate::drawing::{Figure, Ink, Layer, Pen, Point, bearing, moved};
use crate::format::words::{first_chars, one_line};
use crate::message;
use crate::puzzle::{Artwork, CellSet};
use crate::text::Message;

/// The most characters of one text that are drawn.
const LONGEST_TEXT: usize = 200;
/// A circle no wider than this, in cells, is a dot, whose rule names its colour.
const DOT: f32 = 0.42;
const DIGIT_SIZE: f32 = 0.62;

pub struct Canvas {
    area: Area,
    pen: Pen,
    labelled: CellSet,
    /// Whether some text is drawn upright that the setter had turned.
    pub has_turned_text: bool,
}

fn opacity(item: &Value) -> f32 {
    amount(&item["opacity"]).unwrap_or(1.0)
}

impl Canvas {
    pub fn of(object: &Value, area: Area) -> Self {
        let mut canvas = Self {
            area,
            pen: Pen::new(area.size),
            labelled: CellSet::EMPTY,
            has_turned_text: false,
        };
        type Draw = fn(&mut Canvas, &Value);
        let lists: [(_, _, Draw); 5] = [
            ("underlays", Layer::Ground, Self::figure),
            ("arrows", Layer::Rules, Self::arrow),
            ("lines", Layer::Rules, Self::line),
            ("cages", Layer::Rules, Self::cage),
            ("overlays", Layer::Marks, Self::figure),
        ];
        for (key, layer, draw) in lists {
            for item in items(&object[key]) {
                canvas.pen.layer = match item["target"].as_str() {
                    _ if canvas.pen.is_spent() => break,
                    Some("background" | "underlay") => Layer::Ground,
                    Some("cell-colors" | "arrows" | "cages" | "cell-highlights") => Layer::Rules,
                    Some("cell-grids" | "cell-errors") => Layer::Grid,
                    Some("overlay") => Layer::Marks,
                    _ => layer,
                };
                draw(&mut canvas, item);
            }
        }
        canvas
    }

    /// The drawing of a puzzle whose rules are all known, from its [settled](super::settled) source.
    pub fn finish(self, source: &Value) -> Result<Artwork, Message> {
        let (shapes, reach) = (self.pen.finish())
            .ok_or_else(|| message!("drawn-too-detailed", most = Pen::MAX_POINTS))?;
        Ok(Artwork {
            source: source.to_string(),
            shapes,
            labelled: self.labelled,
            reach,
            hides_rules: false,
            solution: None,
            praise: None,
        })
    }

    /// What a cell shows until it is written in, so far below its centre and at this share of a
    /// digit's size.
    pub fn in_cell(&mut self, (row, column): Place, words: &str, down: f32, share: f32) {
        let centre = self
            .area
            .shifted((column as f32 + 0.5, row as f32 + 0.5 + down));
        let is_played = self.area.cell((row, column)).is_some();
        self.pen.layer = if is_played {
            Layer::Candidates
        } else {
            Layer::Marks
        };
        let size = (DIGIT_SIZE * share).min(1.5 / words.chars().count() as f32);
        self.words(Ink::Own(BLACK), centre, size, words);
    }

    /// The outline of a region that is no rule.
    pub fn wall(&mut self, cells: CellSet) {
        self.pen.layer = Layer::Grid;
        self.pen.wall(Ink::Wall, cells, 0.0, 3.0 / PIXELS);
    }

    fn words(&mut self, ink: Ink, (x, y): Point, size: f32, words: &str) {
        let lines: Vec<_> = first_chars(words, LONGEST_TEXT).lines().collect();
        for (index, line) in lines.iter().enumerate() {
            let down = (index as f32 - (lines.len() - 1) as f32 / 2.0) * size;
            // The fonts lack the spaces of other widths.
            let line = one_line(&line.replace(char::is_whitespace, " "));
            (self.pen).text(ink, (x, y + down), size, &line.unwrap_or_default());
        }
    }

    fn way(&self, item: &Value) -> Vec<Point> {
        items(&item["wayPoints"])
            .filter_map(|it| self.area.point(it))
            .collect()
    }

    fn line(&mut self, item: &Value) {
        let mut lines = item["d"].as_str().map_or_else(Vec::new, path);
        lines
            .iter_mut()
            .flatten()
            .for_each(|it| *it = self.area.shifted(*it));
        lines.push(self.way(item));
        let faded = |key| opacity(item) * amount(&item[key]).unwrap_or(1.0);
        if let Some(fill) = ink(colour(&item["fill"]), faded("fill-opacity")) {
            self.pen.area(fill, &lines);
        }
        let width = length(item, &["thickness", "stroke-width"]).unwrap_or(1.0 / PIXELS);
        let width = if width == 1.0 / PIXELS {
            2.0 * width
        } else {
            width
        };
        let stroke = ink(
            colour_of(item, &["color", "stroke"], None),
            faded("stroke-opacity"),
        );
        let Some(stroke) = stroke.filter(|_| width > 0.0) else {
            return;
        };
        let dashes = text(&item["stroke-dasharray"]);
        let dashes = dashes
            .split([' ', ',', '\n'])
            .filter_map(|it| amount(&it.into()));
        let dashes: Vec<_> = dashes.map(|it| it / PIXELS).collect();
        for line in &lines {
            match dashes[..] {
                [] => self.pen.line(stroke, line, width),
                [dash] => self.pen.dashed_line(stroke, line, width, [dash, dash]),
                [dash, gap, ..] => self.pen.dashed_line(stroke, line, width, [dash, gap]),
            }
        }
    }

    fn arrow(&mut self, item: &Value) {
        let (mut way, stroke) = (self.way(item), colour_of(item, &["color"], Some(BLACK)));
        let (Some(stroke), [.., before, tip]) = (ink(stroke, opacity(item)), &mut way[..]) else {
            return;
        };
        let (width, heading) = (
            length(item, &["thickness"]).unwrap_or(2.0 / PIXELS),
            bearing(*before, *tip),
        );
        *tip = moved(*tip, heading, -width);
        let barb = amount(&item["headLength"]).unwrap_or(5.0 * width);
        let spread = amount(&item["headAngle"]).unwrap_or(90.0).to_radians() / 2.0;
        let head = [
            moved(*tip, heading - spread, -barb),
            *tip,
            moved(*tip, heading + spread, -barb),
        ];
        self.pen.line(stroke, &way, width);
        self.pen.line(stroke, &head, width);
        if item["headStyle"] == "fill" {
            self.pen.area(stroke, &[head.into()]);
        }
    }

    fn figure(&mut self, item: &Value) {
        let Some(centre) = self.area.point(&item["center"]) else {
            return;
        };
        let [width, height] =
            ["width", "height"].map(|it| amount(&item[it]).unwrap_or(0.0).max(0.0));
        let round = if item["rounded"] == true {
            width.min(height) / 2.0
        } else {
            0.0
        };
        let angle = amount(&item["angle"]).unwrap_or(0.0) % 360.0;
        let figure = Figure {
            centre,
            width,
            height,
            radius: length(item, &["roundedRadius"])
                .filter(|_| round > 0.0)
                .unwrap_or(round),
            angle: angle.to_radians(),
        };
        let (fill, border) = (
            colour(&item["backgroundColor"]),
            colour(&item["borderColor"]),
        );
        let written = text(&item["backgroundColor"]);
        let has_alpha =
            fill.is_some_and(|it| it[3] < 255) || (written.starts_with('#') && written.len() == 9);
        let is_solid = has_alpha
            || fill.is_none_or(|it| [BLACK, WHITE, [0xCF, 0xCF, 0xCF, 255]].contains(&it));
        let strength = amount(&item["opacity"]).unwrap_or(if is_solid { 1.0 } else { 0.5 });
        let is_dot = figure.is_circle() && width <= DOT && border.is_some_and(|it| it != WHITE);
        let dot = match fill.filter(|_| is_dot && strength == 1.0) {
            Some(BLACK) => Some([Ink::Black, Ink::White]),
            Some(WHITE) => Some([Ink::White, Ink::Black]),
            _ => None,
        };
        if width * height > 0.0 {
            if let Some(fill) = dot.map(|it| it[0]).or(ink(fill, strength)) {
                self.pen.fill(fill, figure);
            }
            let breadth = length(item, &["borderSize", "thickness"]).unwrap_or(2.0 / PIXELS);
            // A black dot needs its rim in a dark theme.
            let shows = breadth > 0.0 && (border != fill || dot.is_some());
            if let Some(border) = ink(border, strength).filter(|_| shows) {
                self.pen.border(border, figure, breadth);
            }
        }
        let words = text(&item["text"]);
        let size = length(item, &["fontSize"]).unwrap_or(20.0 / PIXELS) + 4.0 / PIXELS;
        let reach = 0.3 * size * words.chars().count() as f32;
        let shift = match item["textAnchor"].as_str() {
            Some("start") => reach,
            Some("end") => -reach,
            _ => 0.0,
        };
        let own = ink(
            colour_of(item, &["textColor", "color"], Some(BLACK)),
            opacity(item),
        );
        if let Some(ink) = dot.map(|it| it[1]).or(own) {
            self.has_turned_text |= angle != 0.0 && !words.trim().is_empty();
            self.words(ink, (centre.0 + shift, centre.1), size, &words);
        }
    }

    fn cage(&mut self, cage: &Value) {
        let cells = self.area.cells(&cage["cells"]);
        let is_check =
            cage["style"].is_null() && (cage["type"] == "rowcol" || cage["type"] == "disjoint");
        if is_note(cage)
            || is_light(cage)
            || is_check
            || cage["hidden"] == true
            || cage["style"] == "hidden"
        {
            return;
        }
        let edge = ink(
            colour_of(cage, &["borderColor", "outlineC"], Some(BLACK)),
            1.0,
        );
        let tint = match cage["style"].as_str().unwrap_or_default() {
            "extraregion" | "windoku" => Some([0xB2, 0xB2, 0xB2, 102]),
            "fpRowIndexer" => Some([0x7C, 0xC7, 0x7C, 102]),
            "fpColumnIndexer" => Some([0xC7, 0x7C, 0x7C, 102]),
            "fpBoxIndexer" => Some([0x7C, 0x7C, 0xC7, 102]),
            _ => None,
        };
        let is_box = cage["style"] == "box";
        match (tint, edge) {
            (Some(tint), _) => self.pen.shade(Ink::Own(tint), cells),
            (_, Some(edge)) if is_box => self.pen.wall(edge, cells, 0.0, 3.0 / PIXELS),
            _ => {}
        }
        let label = one_line(first_chars(&text(&cage["value"]), 20)).unwrap_or_default();
        let letters = ink(colour_of(cage, &["textColor", "fontC"], Some(BLACK)), 1.0);
        self.pen.cage(
            edge.filter(|_| tint.is_none() && !is_box),
            cells,
            &label,
            letters,
        );
        self.labelled |= cells
            .first()
            .filter(|_| !label.is_empty())
            .into_iter()
            .collect();
        // One in the spare ring keeps only its label.
        if let Some(first) = items(&cage["cells"])
            .filter_map(place)
            .min()
            .filter(|_| cells.is_empty())
        {
            self.in_cell(first, &label, 0.0, 0.6);
        }
    }
}
