//! The window under X11.

mod idle;
#[allow(unsafe_code)]
mod xlib;

use macroquad::miniquad::conf::Conf;
use macroquad::miniquad::window::{dpi_scale, set_window_size};
use x11rb::connection::Connection;
use x11rb::protocol::xproto::ConnectionExt;

use super::size;

pub use crate::platform::input::Input;
pub use crate::platform::window::engine_size as window_size;
pub use idle::wait;
pub use macroquad::miniquad::window::set_fullscreen as set_full_screen;
pub use xlib::next_press;

/// The pixels that are left for a title bar and a task bar.
const CHROME: u32 = 72;

/// The first size is in pixels, and is given before the screen's scale is known.
pub fn describe(conf: Conf, points: [u16; 2]) -> Conf {
    let [window_width, window_height] = fitted(points.map(u32::from)).map(|side| side as i32);
    Conf {
        window_width,
        window_height,
        ..conf
    }
}

/// To be called in the first frame.
pub fn take_over(points: [u16; 2], full_screen: bool) {
    xlib::watch_keys(ctrl_keys().unwrap_or_default());
    if dpi_scale() != 1.0 && !full_screen {
        resize(points);
    }
}

pub fn resize(points: [u16; 2]) {
    let [width, height] = fitted(size::in_pixels(points, dpi_scale()));
    set_window_size(width, height);
}

/// As much of a size as fits on the screen. Both are in pixels.
fn fitted([width, height]: [u32; 2]) -> [u32; 2] {
    let [most_width, most_height] = screen_size().unwrap_or([u32::MAX; 2]);
    let fits = width <= most_width && height <= most_height;
    let most_height = most_height.saturating_sub(if fits { 0 } else { CHROME });
    [width.min(most_width), height.min(most_height)]
}

fn screen_size() -> Option<[u32; 2]> {
    let (connection, screen) = x11rb::connect(None).ok()?;
    let screen = connection.setup().roots.get(screen)?;
    Some([screen.width_in_pixels, screen.height_in_pixels].map(u32::from))
}

/// The keys that act as Ctrl, which the user may have moved.
fn ctrl_keys() -> Option<Vec<u8>> {
    const CONTROL_ROW: usize = 2;
    let (connection, _) = x11rb::connect(None).ok()?;
    let map = connection.get_modifier_mapping().ok()?.reply().ok()?;
    let mut rows = map
        .keycodes
        .chunks(map.keycodes_per_modifier().max(1).into());
    rows.nth(CONTROL_ROW).map(<[u8]>::to_vec)
}
