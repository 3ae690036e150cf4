//! The chart of the latest winning times.

use std::time::Duration;

use crate::game::Record;
use crate::ui::prelude::*;
use crate::ui::{Align, Rect, Ui};
use crate::wording::clock;

const MOST_BARS: usize = 20;
/// The least for a bar, which has its time over it.
const BAR_ROOM: f32 = 36.0;
const MOST_RULES: u64 = 4;

/// `wins` are the earliest first.
pub fn chart<'a>(wins: Vec<&'a Record>) -> View<'a> {
    let key = |name: &'a str, is_unaided| {
        let bar = canvas(move |ui, rect| draw_bar(ui, rect, is_unaided));
        row![bar.square(12.0), caption(name).lines(1)]
    };
    let chart = column![
        caption(say!("statistics-time-axis")),
        canvas(move |ui, rect| draw(ui, rect, &wins)).high(180.0),
        caption(say!("statistics-wins-axis")).centred(),
        flow(vec![
            key(say!("statistics-unaided"), true),
            key(say!("statistics-with-help-sets-no"), false)
        ]),
    ];
    chart.gap(Space::Tight).view()
}

/// A round number of seconds between the rules, so that the last is at `longest` or over it.
fn interval(longest: Duration) -> u64 {
    let least = (longest.as_secs() + 1).div_ceil(MOST_RULES);
    let round = [15, 30, 60, 120, 300, 600, 900, 1800]
        .into_iter()
        .find(|&it| it >= least);
    round.unwrap_or(least.next_multiple_of(3600))
}

fn draw(ui: &mut Ui, mut plot: Rect, wins: &[&Record]) {
    let style = ui.caption().sized(Type::Fine.points());
    let (axis, line) = (plot.cut_left(CONTROL, 6.0), style.line_height());
    let numbers = plot.cut_bottom(line, 2.0);
    plot.cut_top(line, 0.0);
    let slots = ((plot.w / BAR_ROOM) as usize).clamp(1, MOST_BARS);
    let first = wins.len().saturating_sub(slots);
    let longest = wins[first..]
        .iter()
        .map(|it| it.time)
        .max()
        .unwrap_or_default();
    let interval = interval(longest);
    let rules = longest.as_secs() / interval + 1;
    let height_of = |time: Duration| plot.h * time.as_secs_f32() / (rules * interval) as f32;
    for time in (0..=rules).map(|it| Duration::from_secs(it * interval)) {
        let y = ui.viewport.snap(plot.bottom() - height_of(time));
        ui.fill(Rect { y, h: 1.0, ..plot }, 0.0, ui.theme.thin_line);
        let place = Rect {
            y: y - line / 2.0,
            h: line,
            ..axis
        };
        ui.unspoken(|ui| ui.label(place, &clock(time), style.aligned(Align::Right)));
    }
    for (mut slot, (index, win)) in plot
        .columns(slots, 0.0)
        .zip(wins.iter().enumerate().skip(first))
    {
        ui.label(
            Rect {
                x: slot.x,
                w: slot.w,
                ..numbers
            },
            &(index + 1).to_string(),
            style.centred(),
        );
        let bar = slot.cut_bottom(height_of(win.time).max(4.0), 0.0);
        draw_bar(ui, bar.pad(6.0, 0.0), win.is_unaided());
        let place = Rect {
            y: bar.y - line,
            h: line,
            ..bar
        };
        ui.fill(place.pad(2.0, 1.0), 0.0, ui.theme.card);
        ui.label(
            place,
            &clock(win.time),
            style.coloured(ui.theme.text).centred(),
        );
    }
}

fn draw_bar(ui: &mut Ui, rect: Rect, is_unaided: bool) {
    ui.fill(
        rect,
        3.0,
        if is_unaided {
            ui.theme.accent
        } else {
            ui.theme.card
        },
    );
    ui.outline(rect, 3.0, 1.5, ui.theme.accent);
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_axis_has_a_few_round_steps_however_long_a_game_took() {
        for (seconds, step) in [
            (0, 15),
            (59, 15),
            (60, 30),
            (468, 120),
            (7_199, 1_800),
            (90_000, 25_200),
        ] {
            assert_eq!(interval(Duration::from_secs(seconds)), step);
            assert!(seconds / step < MOST_RULES);
        }
    }
}
