//! The layout pass: it measures a view, widths first and then heights, and gives each part its place.

use super::view::{Body, Cross, Grid, Span, Text};
use super::{Axis, CONTROL, Rect, Stack, Style, Ui, View};

/// How much the setting for larger text adds to the type of words that wrap.
const LARGER_BY: f32 = 3.0;

impl Span {
    fn fixed(length: f32) -> Self {
        Self {
            least: length,
            natural: length,
        }
    }

    fn plus(self, length: f32) -> Self {
        Self {
            least: self.least + length,
            natural: self.natural + length,
        }
    }

    fn greatest(spans: impl Iterator<Item = Self>) -> Self {
        spans.fold(Self::default(), |a, b| Self {
            least: a.least.max(b.least),
            natural: a.natural.max(b.natural),
        })
    }

    fn total(spans: impl Iterator<Item = Self>, gap: f32) -> Self {
        let add = |a: Self, b: Self| {
            Self {
                least: a.least + b.least,
                natural: a.natural + b.natural,
            }
            .plus(gap)
        };
        spans.reduce(add).unwrap_or_default()
    }
}

/// Divides `room` among parts, each with its span and its share of what is left over.
fn divide(room: f32, gap: f32, parts: &[(Span, f32)]) -> Vec<f32> {
    let mut lengths: Vec<f32> = parts.iter().map(|it| it.0.natural).collect();
    let mut spare = room - Span::total(parts.iter().map(|it| it.0), gap).natural;
    let mut spread = |amount: f32, weight: &dyn Fn(&(Span, f32)) -> f32| {
        let total: f32 = parts.iter().map(weight).sum();
        // A part gives up no more than its weight.
        let amount = amount.max(-total);
        if total <= 0.0 {
            return 0.0;
        }
        (lengths.iter_mut().zip(parts))
            .for_each(|(length, part)| *length += amount * weight(part) / total);
        amount
    };
    if spare >= 0.0 {
        spread(spare, &|part| part.1);
    } else {
        for grows in [true, false] {
            spare -= spread(spare, &|&(span, grow)| match (grow > 0.0) == grows {
                true => span.natural - span.least,
                false => 0.0,
            });
        }
    }
    lengths
}

impl Grid<'_> {
    /// How many columns it has, and their width.
    fn columns(&self, width: f32) -> (usize, f32) {
        let gap = self.gap.points();
        let fitting = ((width + gap) / (self.least_width + gap).max(1.0)) as usize;
        let count = fitting.min(self.most_columns).max(1);
        (count, (width + gap) / count as f32 - gap)
    }
}

impl Ui<'_> {
    pub fn width_of(&self, view: &View) -> Span {
        let span = view.width.or(view.known_width.get()).unwrap_or_else(|| {
            let span = self.body_width(&view.body).plus(2.0 * view.padding.x);
            let natural = span.natural.min(view.most_width).max(view.least_width);
            let least = if view.is_rigid {
                natural
            } else {
                span.least.clamp(view.least_width, natural)
            };
            Span { least, natural }
        });
        view.known_width.set(Some(span));
        span
    }

    fn body_width(&self, body: &Body) -> Span {
        let width = |view| self.width_of(view);
        match body {
            Body::Stack(Stack {
                axis: Axis::Across,
                gap,
                parts,
                ..
            }) => Span::total(parts.iter().map(width), gap.points()),
            Body::Stack(Stack { parts, .. }) => Span::greatest(parts.iter().map(width)),
            Body::Grid(Grid {
                parts,
                gap,
                most_columns,
                ..
            }) => {
                let widest = Span::greatest(parts.iter().map(width));
                Span::total(
                    parts.iter().take(*most_columns).map(|_| widest),
                    gap.points(),
                )
            }
            Body::Flow(gap, parts) => Span {
                least: 0.0,
                ..Span::total(parts.iter().map(width), gap.points())
            },
            Body::FirstFit(choices) => Span {
                least: choices.last().map_or(0.0, |it| width(it).least),
                natural: choices.first().map_or(0.0, |it| width(it).natural),
            },
            Body::Scroll(content) => width(content),
            Body::Text(text) => Span {
                least: 0.0,
                natural: self.width(&text.words, self.style_of(text)).ceil() + 1.0,
            },
            Body::Canvas(..) => Span::default(),
        }
    }

    pub fn height_of(&self, view: &View, width: f32) -> Span {
        if let Some((_, span)) = view.known_height.get().filter(|it| it.0 == width) {
            return span;
        }
        let span = view.height.unwrap_or_else(|| {
            let inner = (width.min(view.most_width) - 2.0 * view.padding.x).max(0.0);
            self.body_height(view, inner).plus(2.0 * view.padding.y)
        });
        let span = Span::greatest([span, Span::fixed(view.least_height)].into_iter());
        view.known_height.set(Some((width, span)));
        span
    }

    fn body_height(&self, view: &View, width: f32) -> Span {
        match &view.body {
            Body::Stack(stack) => {
                let widths = self.part_widths(stack, width);
                let heights = (stack.parts.iter().zip(widths))
                    .map(|(part, width)| self.height_of(part, width));
                match stack.axis {
                    Axis::Across => Span::greatest(heights),
                    Axis::Down => Span::total(heights, stack.gap.points()),
                }
            }
            Body::Grid(grid) => Span::total(
                self.row_heights(grid, width).into_iter().map(|it| it.0),
                grid.gap.points(),
            ),
            Body::Flow(gap, parts) => {
                let places = self.flow_places(parts, gap.points(), Rect::new(0.0, 0.0, width, 0.0));
                Span::fixed(places.iter().map(|it| it.bottom()).fold(0.0, f32::max))
            }
            Body::FirstFit(choices) => (self.fitting(choices, width))
                .map_or(Span::default(), |it| self.height_of(it, width)),
            Body::Scroll(content) => {
                let natural = self.height_of(content, width).natural;
                Span {
                    least: natural.min(CONTROL),
                    natural,
                }
            }
            Body::Text(text) => Span::fixed(
                self.lines_of(text, width).len() as f32 * self.style_of(text).line_height(),
            ),
            Body::Canvas(_, ratio) => Span::fixed(width * ratio.unwrap_or(0.0)),
        }
    }

    fn part_widths(&self, stack: &Stack, width: f32) -> Vec<f32> {
        let parts = stack.parts.iter();
        match (stack.axis, stack.cross) {
            (Axis::Across, _) => {
                let spans: Vec<_> = parts.map(|it| (self.width_of(it), it.grow)).collect();
                divide(width, stack.gap.points(), &spans)
            }
            (Axis::Down, Cross::Stretch) => vec![width; parts.len()],
            (Axis::Down, _) => parts
                .map(|it| self.width_of(it).natural.min(width))
                .collect(),
        }
    }

    fn row_heights(&self, grid: &Grid, width: f32) -> Vec<(Span, f32)> {
        let (count, width) = grid.columns(width);
        let height = |row: &[View]| Span::greatest(row.iter().map(|it| self.height_of(it, width)));
        grid.parts
            .chunks(count)
            .map(|row| (height(row), 0.0))
            .collect()
    }

    fn flow_places(&self, parts: &[View], gap: f32, area: Rect) -> Vec<Rect> {
        let (mut x, mut y, mut next_y) = (area.x, area.y, area.y);
        let place = |part| {
            let w = self.width_of(part).natural.min(area.w);
            if x + w > area.right() + 0.01 {
                (x, y) = (area.x, next_y);
            }
            let rect = Rect::new(x, y, w, self.height_of(part, w).natural);
            (x, next_y) = (rect.right() + gap, next_y.max(rect.bottom() + gap));
            rect
        };
        parts.iter().map(place).collect()
    }

    fn fitting<'v, 'a>(&self, choices: &'v [View<'a>], width: f32) -> Option<&'v View<'a>> {
        let fits = |it: &&View| self.width_of(it).natural <= width + 0.01;
        choices.iter().find(fits).or(choices.last())
    }

    fn style_of(&self, text: &Text) -> Style {
        let extra = if self.is_large && text.most_lines == usize::MAX {
            LARGER_BY
        } else {
            0.0
        };
        Style::new(text.face, text.size.points() + extra, self.ink(text.paint)).aligned(text.align)
    }

    /// The last line that is allowed has all that is left, and is cut short when it is drawn.
    fn lines_of<'t>(&self, text: &'t Text, width: f32) -> Vec<&'t str> {
        let mut lines = match text.most_lines {
            1 => vec![&*text.words],
            _ => self.wrap(&text.words, self.style_of(text), width),
        };
        if lines.len() > text.most_lines {
            lines.truncate(text.most_lines);
            let last = &mut lines[text.most_lines - 1];
            let start = (last.as_ptr().addr()).wrapping_sub(text.words.as_ptr().addr());
            *last = text.words.get(start..).unwrap_or(last);
        }
        lines
    }

    /// Lays `view` out in `rect`, and draws it.
    pub fn show(&mut self, rect: Rect, view: &View) {
        let rect = rect.narrowed(view.most_width);
        self.dress(rect, view, |ui| {
            ui.show_body(rect.pad(view.padding.x, view.padding.y), &view.body)
        });
    }

    fn show_body(&mut self, mut rect: Rect, body: &Body) {
        match body {
            Body::Stack(stack) => self.show_stack(rect, stack),
            Body::Grid(grid) => {
                let (count, gap) = (grid.columns(rect.w).0, grid.gap.points());
                let heights = divide(rect.h, gap, &self.row_heights(grid, rect.w));
                for (row, height) in grid.parts.chunks(count).zip(heights) {
                    let places = rect.cut_top(height, gap).columns(count, gap);
                    places
                        .zip(row)
                        .for_each(|(place, part)| self.show(place, part));
                }
            }
            Body::Flow(gap, parts) => {
                let places = self.flow_places(parts, gap.points(), rect).into_iter();
                places
                    .zip(parts)
                    .for_each(|(place, part)| self.show(place, part));
            }
            Body::FirstFit(choices) => {
                if let Some(choice) = self.fitting(choices, rect.w) {
                    self.show(rect, choice);
                }
            }
            Body::Scroll(content) => {
                let height = self.height_of(content, rect.w).natural;
                self.scrolling(rect, height, |ui, place| ui.show(place, content));
            }
            Body::Text(text) if self.shows(rect) => {
                let (style, lines) = (self.style_of(text), self.lines_of(text, rect.w));
                match lines[..] {
                    [line] => self.label(rect, line, style),
                    _ => self.lines(rect, &text.words, &lines, style),
                }
            }
            Body::Text(_) => {}
            Body::Canvas(paint, _) => paint(self, rect),
        }
    }

    fn show_stack(&mut self, mut rect: Rect, stack: &Stack) {
        let (gap, widths) = (stack.gap.points(), self.part_widths(stack, rect.w));
        let height = |(part, &width): (&View, &f32)| (self.height_of(part, width), part.grow);
        let spans: Vec<_> = stack.parts.iter().zip(&widths).map(height).collect();
        let heights = match (stack.axis, stack.cross) {
            (Axis::Down, _) => divide(rect.h, gap, &spans),
            (Axis::Across, Cross::Stretch) => vec![rect.h; spans.len()],
            (Axis::Across, _) => spans.iter().map(|it| it.0.natural.min(rect.h)).collect(),
        };
        if stack.is_gathered {
            let total = |lengths: &[f32]| {
                Span::total(lengths.iter().copied().map(Span::fixed), gap).natural
            };
            rect = match stack.axis {
                Axis::Across => rect.narrowed(total(&widths)),
                Axis::Down => rect.centred(rect.w, rect.h.min(total(&heights))),
            };
        }
        for ((part, w), h) in stack.parts.iter().zip(widths).zip(heights) {
            let slot = match stack.axis {
                Axis::Across => rect.cut_left(w, gap),
                Axis::Down => rect.cut_top(h, gap),
            };
            let place = match stack.cross {
                Cross::Start => Rect { w, h, ..slot },
                _ => slot.centred(w, h),
            };
            self.show(place, part);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn part(least: f32, natural: f32, grow: f32) -> (Span, f32) {
        (Span { least, natural }, grow)
    }

    #[test]
    fn spare_room_goes_to_what_grows_by_its_share() {
        let parts = [
            part(0.0, 10.0, 1.0),
            part(0.0, 20.0, 0.0),
            part(0.0, 10.0, 3.0),
        ];
        assert_eq!(divide(90.0, 5.0, &parts), [20.0, 20.0, 40.0]);
        assert_eq!(divide(90.0, 5.0, &parts[1..2]), [20.0]);
    }

    #[test]
    fn what_grows_shrinks_first_and_nothing_goes_below_its_least() {
        let parts = [part(10.0, 50.0, 1.0), part(20.0, 50.0, 0.0)];
        assert_eq!(divide(70.0, 0.0, &parts), [20.0, 50.0]);
        assert_eq!(divide(40.0, 0.0, &parts), [10.0, 30.0]);
        assert_eq!(divide(5.0, 0.0, &parts), [10.0, 20.0]);
    }
}
