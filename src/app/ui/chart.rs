use super::{Colour, Point, Rect, Ui, point};
use crate::input::Slider;

impl Ui<'_> {
    /// How far some work has got or, where that is not known, a piece that goes to and fro.
    pub fn progress(&mut self, rect: Rect, share: Option<f32>, lasted: std::time::Duration) {
        self.meter(rect, share.unwrap_or(0.0), self.theme.accent);
        if share.is_none() {
            let along = 0.5 - 0.375 * (lasted.as_secs_f32() * 2.5).cos();
            self.fill(
                Rect::around(rect.at(along, 0.5), rect.w / 4.0, rect.h),
                rect.h / 2.0,
                self.theme.accent,
            );
        }
    }

    /// A line across `rect` through `heights` from 0 to 1, shaded underneath.
    pub fn area_chart(&mut self, rect: Rect, heights: &[f32], line: Colour, shade: Colour) {
        let last = heights.len().saturating_sub(1).max(1) as f32;
        let place = |(index, height): (usize, &f32)| rect.at(index as f32 / last, 1.0 - height);
        let points: Vec<Point> = heights.iter().enumerate().map(place).collect();
        for pair in points.windows(2) {
            let foot = |top: Point| point(top.x, rect.bottom());
            self.quad([pair[0], pair[1], foot(pair[1]), foot(pair[0])], shade);
        }
        for pair in points.windows(2) {
            self.line(pair[0], pair[1], 1.3, line);
        }
    }

    /// A chart of `profile` along `track`, with a playhead at `share` that can be taken hold of
    /// anywhere in `area`.
    pub fn timeline(&mut self, area: Rect, track: Rect, mut profile: Vec<f32>, share: f32) {
        let (theme, highest) = (self.theme, profile.iter().copied().fold(1.0, f32::max));
        profile.iter_mut().for_each(|value| *value /= highest);
        self.area_chart(
            track.pad(0.0, 4.0),
            &profile,
            theme.accent,
            theme.same_digit,
        );
        self.fill(
            Rect::around(track.at(share, 0.5), 2.0, track.h),
            0.0,
            theme.text,
        );
        self.fill(
            Rect::around(track.at(share, 0.5), 8.0, 22.0),
            4.0,
            theme.text,
        );
        self.scrubber(area, track, Slider::Timeline, share);
    }

    /// A track filled from the left to `share`, from 0 to 1.
    pub fn meter(&mut self, rect: Rect, share: f32, colour: Colour) {
        let radius = (rect.h / 2.0).min(4.0);
        self.fill(rect, radius, self.theme.button);
        if share > 0.0 {
            let w = (rect.w * share.min(1.0)).max(2.0 * radius);
            self.fill(Rect { w, ..rect }, radius, colour);
        }
    }
}
