//! Bars and charts.

use std::time::Duration;

use crate::input::Action;
use crate::ui::parts::Slider;
use crate::ui::{
    CONTROL, Hue, Paint, Part, Point, Rect, Space, Type, Ui, View, Words, canvas, label, point,
};

fn draw_meter(ui: &mut Ui, rect: Rect, share: f32, hue: Hue) {
    let radius = (rect.h / 2.0).min(4.0);
    ui.fill(rect, radius, ui.theme.button);
    if share > 0.0 {
        let w = (rect.w * share.min(1.0)).max(2.0 * radius);
        ui.fill(Rect { w, ..rect }, radius, ui.theme.tone(hue).ink);
    }
}

/// A track filled from the left to `share`, from 0 to 1.
pub fn meter<'a>(share: f32, hue: Hue) -> View<'a> {
    canvas(move |ui, rect| draw_meter(ui, rect, share, hue)).high(6.0)
}

/// How far some work has got or, where that is not known, a piece that goes to and fro.
pub fn progress<'a>(share: Option<f32>, lasted: Duration) -> View<'a> {
    let track = canvas(move |ui, rect| {
        draw_meter(ui, rect, share.unwrap_or(0.0), Hue::Blue);
        if share.is_none() {
            let along = 0.5 - 0.375 * (lasted.as_secs_f32() * 2.5).cos();
            let piece = Rect::around(rect.at(along, 0.5), rect.w / 4.0, rect.h);
            ui.fill(piece, rect.h / 2.0, ui.theme.accent);
        }
    });
    track.high(6.0)
}

/// A row of a bar chart.
pub fn bar<'a>(name: &'a str, share: f32, figure: String, hue: Hue) -> View<'a> {
    let (name, figure) = (
        label(name).size(Type::Caption),
        label(figure).size(Type::Caption).right(),
    );
    let bar = meter(share, hue).high(10.0);
    row![name.wide(104.0), bar.share(2.0), figure.muted().share(1.0)].high_between(16.0, 26.0)
}

/// A curve with a playhead that can be dragged along it.
pub struct Timeline<'a> {
    /// What its height stands for.
    pub title: Words<'a>,
    /// The greatest height, in words.
    pub top: fn(f32) -> String,
    /// The labels under its two ends.
    pub ends: [String; 2],
    /// The heights at so many places.
    pub profile: Box<dyn Fn(usize) -> Vec<f32> + 'a>,
    /// From 0 to 1.
    pub playhead: f32,
    pub marks: Vec<(f32, Hue)>,
    pub send: fn(f32) -> Action,
}

impl Timeline<'_> {
    fn draw(&self, ui: &mut Ui, rect: Rect) {
        let (theme, mut plot) = (ui.theme, rect.pad(8.0, 0.0));
        let (title, axis) = (plot.cut_top(14.0, 2.0), plot.cut_bottom(14.0, 2.0));
        let heights = (self.profile)((plot.w / 3.0) as usize + 2);
        let highest = heights.iter().copied().fold(1.0, f32::max);
        let fine = |words| label(words).size(Type::Fine).muted();
        let scale = say!("chart-scale", top = (self.top)(highest));
        let [first, last] = &self.ends;
        ui.show(
            title,
            &row![fine(&*self.title).grow(), fine(&scale).view().unshrinking()].view(),
        );
        ui.show(axis, &row![fine(first), fine(last).right().grow()].view());

        let across = heights.len().saturating_sub(1).max(1) as f32;
        let place =
            |(index, height): (usize, &f32)| plot.at(index as f32 / across, 1.0 - height / highest);
        let points: Vec<Point> = heights.iter().enumerate().map(place).collect();
        for pair in points.windows(2) {
            let foot = |top: Point| point(top.x, plot.bottom());
            ui.quad(
                [pair[0], pair[1], foot(pair[1]), foot(pair[0])],
                theme.same_digit,
            );
        }
        points
            .windows(2)
            .for_each(|pair| ui.line(pair[0], pair[1], 1.3, theme.accent));
        ui.fill(
            Rect::new(plot.x, plot.bottom(), plot.w, 1.0),
            0.0,
            theme.muted,
        );
        for &(share, hue) in &self.marks {
            ui.show(Rect::around(plot.at(share, 1.0), 9.0, 9.0), &mark(hue));
        }
        let playhead = plot.at(self.playhead, 0.5);
        ui.fill(Rect::around(playhead, 2.0, plot.h), 0.0, theme.text);
        ui.disc(playhead, 6.0, theme.text);
        let slider = Slider {
            name: say!("control-timeline"),
            value: self.playhead,
            notch: 0.02,
            send: self.send,
        };
        // There is room to take hold of the playhead at both ends.
        slider.hold(ui, rect.pad(-8.0, 0.0), plot);
    }

    /// A square for something bad, and a disc for anything else.
    pub fn mark<'a>(hue: Hue) -> View<'a> {
        mark(hue)
    }
}

fn mark<'a>(hue: Hue) -> View<'a> {
    let radius = if hue == Hue::Bad { 0.0 } else { 4.5 };
    row![]
        .gap(Space::None)
        .square(9.0)
        .fill(Paint::Ink(hue), radius)
}

impl<'a> Part<'a> for Timeline<'a> {
    fn view(self) -> View<'a> {
        canvas(move |ui, rect| self.draw(ui, rect))
            .high_between(CONTROL + 14.0, 2.0 * CONTROL + 8.0)
    }
}
