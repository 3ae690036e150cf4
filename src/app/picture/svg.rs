//! A scene as SVG. Its words stay text, held to their widths whatever font the viewer has.

use std::fmt::Write;

use crate::language::catalogue;
use crate::ui::{Colour, Face, Fonts, Rect, Scene, Shape, Viewport};

pub fn write(scene: &Scene, viewport: Viewport, fonts: &Fonts, title: &str) -> String {
    let (Rect { w, h, .. }, pixels) = (viewport.bounds, viewport.bounds.in_pixels(viewport.scale));
    let mut svg = format!(
        "<svg xmlns=\"http://www.w3.org/2000/svg\" width=\"{}\" height=\"{}\" viewBox=\"0 0 {w} {h}\" \
         font-family=\"Inter, Helvetica, Arial, sans-serif\" xml:lang=\"{}\">\n<title>{}</title>\n<rect {} {}/>\n<g>\n",
        pixels.w,
        pixels.h,
        catalogue().code(),
        escaped(title),
        frame(viewport.bounds, 0.0),
        paint("fill", scene.background),
    );
    for (index, shape) in scene.shapes.iter().enumerate() {
        // Writing to a string cannot fail.
        _ = writeln!(svg, "{}", element(shape, index, fonts));
    }
    svg + "</g>\n</svg>\n"
}

fn element(shape: &Shape, index: usize, fonts: &Fonts) -> String {
    let stroke =
        |colour, width: f32| format!("{} stroke-width=\"{width:.2}\"", paint("stroke", colour));
    match *shape {
        Shape::Fill {
            rect,
            radius,
            colour,
        } => format!("<rect {} {}/>", frame(rect, radius), paint("fill", colour)),
        Shape::Outline {
            rect,
            radius,
            width,
            colour,
        } => {
            let middle = frame(rect.inset(width / 2.0), radius - width / 2.0);
            format!("<rect {middle} fill=\"none\" {}/>", stroke(colour, width))
        }
        Shape::Line {
            from,
            to,
            width,
            colour,
        } => {
            format!(
                "<path d=\"M{:.2} {:.2} {:.2} {:.2}\" {}/>",
                from.x,
                from.y,
                to.x,
                to.y,
                stroke(colour, width)
            )
        }
        Shape::Quad { corners, colour } => {
            let points = corners
                .map(|it| format!("{:.2},{:.2}", it.x, it.y))
                .join(" ");
            format!("<polygon points=\"{points}\" {}/>", paint("fill", colour))
        }
        Shape::Text {
            ref text,
            origin,
            face,
            size,
            colour,
            ..
        } => {
            let words = text.trim();
            let width = fonts.width(words, face, size);
            let left = origin.x + fonts.width(text.trim_end(), face, size) - width;
            // In another font a digit should keep its centre, and words their start.
            let (x, fit) = match words.chars().count() {
                1 => (left + width / 2.0, "text-anchor=\"middle\"".to_owned()),
                _ => (
                    left,
                    format!("textLength=\"{width:.2}\" lengthAdjust=\"spacingAndGlyphs\""),
                ),
            };
            let font = match face {
                Face::Regular => "",
                Face::Semibold => " font-weight=\"600\"",
                Face::Mono => " font-family=\"'JetBrains Mono', Consolas, monospace\"",
            };
            let (y, fill, words) = (origin.y, paint("fill", colour), escaped(words));
            format!(
                "<text x=\"{x:.2}\" y=\"{y:.2}\" {fit} font-size=\"{size}\"{font} {fill}>{words}</text>"
            )
        }
        Shape::Clip(None) => "</g><g>".to_owned(),
        Shape::Clip(Some(rect)) => {
            let rect = frame(rect, 0.0);
            format!(
                "</g><clipPath id=\"c{index}\"><rect {rect}/></clipPath><g clip-path=\"url(#c{index})\">"
            )
        }
        // Only buttons, a player's mistakes and a scan have these.
        Shape::Icon { .. } | Shape::Picture { .. } => String::new(),
    }
}

fn frame(Rect { x, y, w, h }: Rect, radius: f32) -> String {
    let (w, h) = (w.max(0.0), h.max(0.0));
    let radius = radius.clamp(0.0, w.min(h) / 2.0);
    // Square shapes meet, and smoothing would show their seams.
    let corners = if radius > 0.0 {
        format!("rx=\"{radius:.2}\"")
    } else {
        "shape-rendering=\"crispEdges\"".to_owned()
    };
    format!("x=\"{x:.2}\" y=\"{y:.2}\" width=\"{w:.2}\" height=\"{h:.2}\" {corners}")
}

fn paint(property: &str, Colour([red, green, blue, opacity]): Colour) -> String {
    let colour = format!("{property}=\"#{red:02x}{green:02x}{blue:02x}\"");
    match opacity {
        u8::MAX => colour,
        _ => format!(
            "{colour} {property}-opacity=\"{:.2}\"",
            f32::from(opacity) / 255.0
        ),
    }
}

fn escaped(text: &str) -> String {
    text.replace('&', "&amp;")
        .replace('<', "&lt;")
        .replace('>', "&gt;")
}
