//! The frame loop: events in, effects out, draw.

use std::time::Duration;

use macroquad::miniquad::conf::Conf;
use macroquad::miniquad::window;
use macroquad::prelude::{is_quit_requested, next_frame, prevent_quit};

use super::frame_log::FrameLog;
use super::render::{QUADS_A_CALL, Renderer};
use super::sound::Speaker;
use super::{Host, screen_scale, set_full_screen, window_size};
use crate::input::Event;
use crate::session::Effect;
use crate::shell::App;
use crate::ui::Point;

/// The time that each frame has for long work, such as the solver, and for the layout after it.
const BUDGET: Duration = Duration::from_millis(8);
/// Going full screen loses the focus for a moment, which must not pause the game.
const FULL_SCREEN_SETTLES: Duration = Duration::from_secs(1);

/// Adds what the renderer needs to a platform's description of its window.
pub fn config(miniquad_conf: Conf) -> macroquad::conf::Conf {
    macroquad::conf::Conf {
        miniquad_conf,
        draw_call_vertex_capacity: QUADS_A_CALL * 4 + 1,
        draw_call_index_capacity: QUADS_A_CALL * 6 + 1,
        ..Default::default()
    }
}

/// A window's size in points. `None` when it has no area, as when it is minimised.
pub fn in_points(pixels: Point, scale: f32) -> Option<[u16; 2]> {
    (pixels.min_element() > 1.0).then(|| (pixels / scale).round().as_u16vec2().into())
}

#[cfg(not(windows))]
pub fn engine_size() -> Option<[u16; 2]> {
    in_points(window::screen_size().into(), screen_scale())
}

/// `input` gives the events that come through the engine, not through the host.
pub async fn run(mut app: App, mut host: Host, mut input: impl FnMut() -> Vec<Event>) {
    prevent_quit();
    let mut renderer = Renderer::new();
    let mut speaker = Speaker::default();
    let mut log = FrameLog::from_environment();
    let mut last_pixels = Point::ZERO;
    let mut settled_at = FULL_SCREEN_SETTLES;
    // How long the last frame went on after its long work was cut off.
    let mut overrun = Duration::ZERO;

    while !is_quit_requested() {
        let (pixels, scale) = (Point::from(window::screen_size()), screen_scale());
        let mut events = input();
        events.extend(host.events());
        take_turn(&mut events, &mut host);
        let unchanged = pixels == std::mem::replace(&mut last_pixels, pixels) && events.is_empty();
        host.rest(if unchanged {
            app.rest()
        } else {
            Duration::ZERO
        });
        let time = host.time();
        let leaving = events.contains(&Event::FocusLost);
        events.retain(|event| *event != Event::FocusLost || time.running >= settled_at);

        app.resize(pixels, scale);
        if let Some(size) = window_size().filter(|_| time.running >= settled_at) {
            app.remember_size(size);
        }
        let cut_off = time.running + BUDGET - overrun;
        let mut effects = app.frame(events, time, &|| host.running() < cut_off);
        if leaving {
            // A browser gives no other warning before it closes or discards a tab.
            effects.extend(app.close());
        }
        for effect in effects {
            match effect {
                Effect::Sound(cue, volume) => speaker.play(cue, volume),
                Effect::FullScreen(on) => {
                    settled_at = time.running + FULL_SCREEN_SETTLES;
                    set_full_screen(on);
                }
                other => host.perform(other),
            }
        }
        let updated = host.running();
        overrun = updated.saturating_sub(cut_off).min(BUDGET / 2);
        renderer.draw(app.scene(), app.fonts(), app.viewport().scale);
        host.frame_drawn(&app);
        let drawn = host.running();
        next_frame().await;
        log.record([time.running, updated, drawn, host.running()]);
    }
    // Input that came with the request to close still counts.
    let mut events = input();
    take_turn(&mut events, &mut host);
    app.frame(events, host.time(), &|| false)
        .into_iter()
        .chain(app.close())
        .for_each(|effect| host.perform(effect));
    host.close();
}

/// A window that is used becomes the one that saves, before it acts on anything.
fn take_turn(events: &mut Vec<Event>, host: &mut Host) {
    if events.iter().any(Event::is_use) {
        events.extend(host.take_turn());
    }
}
