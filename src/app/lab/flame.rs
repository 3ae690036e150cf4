//! The flame graph: steps across, depth down, and a bar for each guess.

use std::ops::Range;

use sudoku_lab::search::{Bar, Flame, Need, Strip, Timeline};

use super::{Lab, Look};
use crate::game::Panel;
use crate::input::{Framing, Gesture};
use crate::ui::{Align, Colour, Rect, Spot, Type, Ui, point};

const STRIPS: usize = 1024;
const FEWEST_STEPS: f64 = 8.0;
/// The steps in sight when it starts to follow the playhead.
const FOLLOWED_STEPS: f64 = 2_000.0;

/// A range on an axis.
#[derive(Clone, Copy, Debug, PartialEq)]
struct Stretch {
    start: f64,
    length: f64,
}

impl Stretch {
    fn at(self, share: f64) -> f64 {
        self.start + share * self.length
    }

    fn share_of(self, value: f64) -> f32 {
        ((value - self.start) / self.length) as f32
    }

    /// Some of the way to `goal`. The length goes by ratio, so that a long zoom has an even speed.
    fn towards(self, goal: Self, pull: f64) -> Self {
        let gap = (goal.start - self.start)
            .abs()
            .max((goal.at(1.0) - self.at(1.0)).abs());
        if gap < goal.length / 2_000.0 || pull >= 1.0 {
            return goal;
        }
        let (ratio, change) = (goal.length / self.length, goal.length - self.length);
        let share = if ratio.ln().abs() < 0.01 {
            pull
        } else {
            self.length * (ratio.powf(pull) - 1.0) / change
        };
        Self {
            start: self.start + (goal.start - self.start) * share,
            length: self.length + change * share,
        }
    }
}

pub(super) struct FlameChart {
    flame: Flame,
    /// Each as it is shown, and where it is going.
    steps: (Stretch, Stretch),
    depths: (Stretch, Stretch),
    framing: Option<Framing>,
    playhead: f64,
    counted: f64,
}

impl FlameChart {
    pub fn new(timeline: &Timeline) -> Self {
        let first = Stretch {
            start: 0.0,
            length: FEWEST_STEPS,
        };
        Self {
            flame: Flame::new(timeline),
            steps: (first, first),
            depths: (first, first),
            framing: Some(Framing::Fit),
            playhead: 0.0,
            counted: 0.0,
        }
    }

    pub fn follow(&mut self, timeline: &Timeline, fuel: u64) -> bool {
        let is_first_look = self.counted == 0.0;
        self.playhead = timeline.snapshot().counters().steps as f64;
        self.counted = timeline.counted().steps as f64;
        let goal = self.steps.1;
        match self.framing {
            Some(Framing::Fit) => self.send(0.0, f64::MAX),
            Some(_) if !(0.1..0.85).contains(&goal.share_of(self.playhead)) => {
                self.send(self.playhead - goal.length * 0.3, goal.length);
            }
            _ => {}
        }
        // A playhead that races would never be caught up with.
        let is_lost = self.framing == Some(Framing::Follow)
            && (self.steps.1.start - goal.start).abs() > goal.length;
        if is_first_look || is_lost {
            self.steps.0 = self.steps.1;
        }

        let shown = self.steps.0;
        self.flame.look(
            timeline,
            shown.start as u64..shown.at(1.0).ceil() as u64,
            STRIPS,
        );
        let is_fine = self.flame.work(timeline, fuel);
        let in_sight = |it: &&Strip| {
            it.steps.end as f64 >= shown.start && it.steps.start as f64 <= shown.at(1.0)
        };
        let strips = self.flame.strips().iter().filter(in_sight);
        let (low, high) = strips.fold((usize::MAX, 0), |(low, high), it| {
            (low.min(it.low), high.max(it.high))
        });
        let start = low.min(high).saturating_sub(2);
        self.depths.1 = Stretch {
            start: start as f64,
            length: (high - start).max(5) as f64,
        };
        is_fine
    }

    pub fn zoomed_steps(&self) -> Option<(u64, u64)> {
        let goal = self.steps.1;
        let steps = (goal.start.round() as u64, goal.at(1.0).round() as u64);
        (self.framing != Some(Framing::Fit)).then_some(steps)
    }

    /// They need not have been counted yet.
    pub fn zoom_to(&mut self, (first, last): (u64, u64)) {
        let length = ((last - first) as f64).max(FEWEST_STEPS);
        let steps = Stretch {
            start: first as f64,
            length,
        };
        (self.steps, self.framing) = ((steps, steps), None);
    }

    /// Aims at these steps, or as near as there are any.
    fn send(&mut self, start: f64, length: f64) {
        let all = (self.counted + 1.0).max(FEWEST_STEPS);
        let length = length.clamp(FEWEST_STEPS, all);
        self.steps.1 = Stretch {
            start: start.clamp(0.0, all - length),
            length,
        };
    }

    pub fn glide(&mut self, pull: f32) {
        for (shown, goal) in [&mut self.steps, &mut self.depths] {
            *shown = shown.towards(*goal, pull.into());
        }
    }

    pub fn is_gliding(&self) -> bool {
        self.steps.0 != self.steps.1 || self.depths.0 != self.depths.1
    }

    pub fn framing(&self) -> Option<Framing> {
        self.framing
    }

    pub fn frame(&mut self, framing: Framing) {
        let goal = self.steps.1;
        let is_near = (0.0..=1.0).contains(&goal.share_of(self.playhead));
        let share = if is_near {
            goal.share_of(self.playhead).into()
        } else {
            0.5
        };
        self.framing = is_near.then_some(Framing::Follow);
        match framing {
            Framing::Fit => self.framing = Some(framing),
            Framing::Closer => self.zoom(4.0, share),
            Framing::Further => self.zoom(0.25, share),
            Framing::Follow => {
                let length = goal.length.min(FOLLOWED_STEPS);
                self.framing = Some(framing);
                self.send(self.playhead - length * 0.3, length);
            }
        }
    }

    fn zoom(&mut self, factor: f64, share: f64) {
        let (anchor, length) = (
            self.steps.1.at(share),
            (self.steps.1.length / factor).max(FEWEST_STEPS),
        );
        self.send(anchor - share * length, length);
        if length > self.counted {
            self.framing = Some(Framing::Fit);
        }
    }

    pub fn steer(
        &mut self,
        Gesture {
            size,
            at,
            shift,
            factor,
        }: Gesture,
    ) {
        self.framing = None;
        // There may be a billion to one between the ends, so the wheel goes faster than elsewhere.
        let factor = if shift.x == 0.0 {
            factor * factor
        } else {
            factor
        };
        self.zoom(factor.into(), (at.x / size.x).into());
        if shift.x != 0.0 {
            let goal = self.steps.1;
            self.send(goal.at((-shift.x / size.x).into()), goal.length);
            self.steps.0 = self.steps.1;
        }
    }

    pub fn step_at(&self, share: f32) -> u64 {
        self.steps.0.at(share.into()) as u64
    }
}

/// The plot, with its two axes.
#[derive(Clone, Copy)]
struct Plot {
    rect: Rect,
    steps: Stretch,
    depths: Stretch,
}

impl Plot {
    fn x(self, step: u64) -> f32 {
        self.rect.x + self.rect.w * self.steps.share_of(step as f64).clamp(0.0, 1.0)
    }

    fn y(self, depth: usize) -> f32 {
        self.rect.y + self.rect.h * self.depths.share_of(depth as f64).clamp(0.0, 1.0)
    }

    fn area(self, steps: &Range<u64>, depths: Range<usize>) -> Rect {
        let (x, y) = (self.x(steps.start), self.y(depths.start));
        Rect::new(x, y, self.x(steps.end) - x, self.y(depths.end) - y)
    }
}

impl Lab {
    pub(super) fn draw_flame(&self, ui: &mut Ui, mut rect: Rect, look: Look) {
        let remark = say!("lab-flame-remark", clicks = look.has_controls);
        self.chart_heading(ui, &mut rect, Panel::Flame, &remark, look);
        let (chart, theme, now) = (&self.flame, ui.theme, self.step());
        let foot = rect.cut_bottom(16.0, 2.0);
        let side = rect.cut_left(30.0, 6.0);
        rect.cut_top(0.0, 6.0);
        let plot = Plot {
            rect,
            steps: chart.steps.0,
            depths: chart.depths.0,
        };
        axes(ui, plot, side, foot);
        ui.surface(rect, Panel::Flame);

        let shade = |ink: Colour, amount| theme.card.mix(ink, amount);
        let row = rect.h / plot.depths.length as f32;
        for strip in chart
            .flame
            .strips()
            .iter()
            .filter(|it| it.steps.end - it.steps.start > 1)
        {
            let ink = if strip.steps.start < now {
                shade(theme.bad.ink, 0.3)
            } else {
                theme.button
            };
            ui.fill(plot.area(&strip.steps, 0..strip.high), 0.0, ink);
        }
        let standing: Vec<_> = self.tree.standing().collect();
        for bar in chart.flame.bars() {
            let mut area = plot.area(&bar.steps, bar.depth..bar.depth + 1);
            let has_begun = bar.steps.start <= now;
            let stands = has_begun
                && standing
                    .get(bar.depth)
                    .is_some_and(|it| it.guess == bar.guess && it.placed < bar.steps.end);
            if area.h <= 0.0 || area.w < if stands { 0.5 } else { 3.0 } {
                continue;
            }
            let past = match stands {
                true => shade(theme.good.ink, if row < 12.0 { 0.6 } else { 0.35 }),
                false => shade(theme.bad.ink, if row < 12.0 { 0.45 } else { 0.3 }),
            };
            let is_pointed = stands
                && ui
                    .pointed()
                    .is_some_and(|it| it.cell == Some(bar.guess.cell));
            if area.w > 6.0 {
                ui.fill(area.cut_right(1.0, 0.0), 0.0, theme.card);
            }
            let before = if has_begun {
                (plot.x(now + 1) - area.x).min(area.w)
            } else {
                0.0
            };
            ui.fill(
                area,
                0.0,
                if is_pointed {
                    theme.selected
                } else {
                    theme.thin_line
                },
            );
            ui.fill(
                Rect { w: before, ..area },
                0.0,
                if is_pointed { theme.selected } else { past },
            );
            ui.spot(
                area,
                Spot {
                    panel: Panel::Flame,
                    cell: stands.then_some(bar.guess.cell),
                    step: None,
                },
            );
            name(ui, area, &bar);
        }
        if row >= 3.0 {
            let first = plot.depths.start.ceil() as usize;
            for depth in first..=plot.depths.at(1.0) as usize {
                ui.fill(
                    Rect::new(rect.x, plot.y(depth) - 0.5, rect.w, 1.0),
                    0.0,
                    theme.card,
                );
            }
        }
        let share = plot.steps.share_of(now as f64 + 0.5);
        if (0.0..=1.0).contains(&share) {
            ui.fill(
                Rect::around(rect.at(share, 0.5), 1.5, rect.h),
                0.0,
                theme.text,
            );
            ui.disc(rect.at(share, 0.0) - point(0.0, 3.0), 4.0, theme.text);
        }
    }
}

fn name(ui: &mut Ui, area: Rect, bar: &Bar) {
    if area.h < 12.0 || area.w < 14.0 {
        return;
    }
    let style = ui
        .caption()
        .sized((area.h * 0.6).clamp(9.0, 13.0).floor())
        .coloured(ui.theme.text);
    let (cell, digit) = (Need::Cell(bar.guess.cell).label(), bar.guess.digit);
    let whole = say!("code-value-guess", cell, digit);
    let text = if ui.width(&whole, style) + 10.0 <= area.w {
        whole
    } else {
        digit.to_string()
    };
    ui.label(area.pad(3.0, 0.0), &text, style);
}

/// Round numbers in `stretch`, at most about `count` of them.
fn ticks(stretch: Stretch, count: f32) -> impl Iterator<Item = u64> {
    let least = (stretch.length / f64::from(count.max(1.0))).max(1.0);
    let power = 10_f64.powf(least.log10().floor());
    let gap = [1.0, 2.0, 5.0]
        .map(|it| it * power)
        .into_iter()
        .find(|&it| it >= least)
        .unwrap_or(10.0 * power);
    let (first, last) = (
        (stretch.start / gap).ceil() as u64,
        (stretch.at(1.0) / gap) as u64,
    );
    (first..=last).map(move |index| index * gap as u64)
}

fn axes(ui: &mut Ui, plot: Plot, side: Rect, mut foot: Rect) {
    let style = ui.caption().sized(Type::Fine.points());
    // The bar of the first guess is at depth 1.
    for depth in
        ticks(plot.depths, side.h / 26.0).filter(|&it| it as f64 >= plot.depths.start + 1.0)
    {
        let middle = (plot.y(depth as usize - 1) + plot.y(depth as usize)) / 2.0;
        let room = Rect {
            y: middle - 6.0,
            h: 12.0,
            ..side
        };
        ui.label(room, &depth.to_string(), style.aligned(Align::Right));
    }
    ui.label(foot.cut_left(36.0, 4.0), say!("lab-depth"), style);
    let text = |step: u64| say!("lab-axis-step", step);
    let width = ui.width(&text(plot.steps.at(1.0) as u64), style) + 24.0;
    for step in ticks(plot.steps, foot.w / width) {
        let (text, x) = (
            text(step),
            plot.rect.x + plot.rect.w * plot.steps.share_of(step as f64 + 0.5),
        );
        if foot.inset(-2.0).encloses(Rect::around(
            point(x, foot.centre().y),
            ui.width(&text, style),
            1.0,
        )) {
            ui.fill(
                Rect::new(x - 0.5, plot.rect.bottom(), 1.0, 4.0),
                0.0,
                ui.theme.muted,
            );
            ui.stamp(text, point(x, foot.centre().y + 2.0), style, 1.0);
        }
    }
}
