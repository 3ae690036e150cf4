//! The window on macOS, where every size is in points.

use std::time::Duration;
use std::{env, thread};

use macroquad::miniquad::conf::Conf;
use macroquad::miniquad::window::{apple_view, set_window_size};
use objc2_app_kit::{NSView, NSWindow, NSWindowStyleMask};

use crate::platform::window::engine_size;

pub use crate::platform::input::Input;
pub use macroquad::miniquad::window::set_fullscreen as set_full_screen;

/// Input cannot end a sleep, so each is too short to be felt. Waiting on AppKit would let it draw
/// a frame within this one.
const BLIND_SLEEP: Duration = Duration::from_millis(25);

/// AppKit fits a new window to its screen.
pub fn describe(conf: Conf, points: [u16; 2]) -> Conf {
    let [window_width, window_height] = points.map(i32::from);
    let is_bundled = env::current_exe().is_ok_and(|path| {
        path.parent()
            .is_some_and(|it| it.ends_with("Contents/MacOS"))
    });
    Conf {
        window_width,
        window_height,
        // The bundle's icon is sharper than the one that would replace it.
        icon: conf.icon.filter(|_| !is_bundled),
        ..conf
    }
}

pub fn take_over(_points: [u16; 2], _full_screen: bool) {}

pub fn resize(points: [u16; 2]) {
    ask_window(|window| {
        let [width, height] = points.map(f64::from);
        // The engine sets the whole frame, title bar and all.
        let frame = window.frame();
        let height = height + frame.size.height - window.contentRectForFrameRect(frame).size.height;
        let (width, height) = window.screen().map_or((width, height), |screen| {
            let room = screen.visibleFrame().size;
            (width.min(room.width), height.min(room.height))
        });
        set_window_size(width as u32, height as u32);
    });
}

/// `None` in full screen, which the green button enters without the game's knowing.
pub fn window_size() -> Option<[u16; 2]> {
    let style = ask_window(NSWindow::styleMask)?;
    engine_size().filter(|_| !style.contains(NSWindowStyleMask::FullScreen))
}

pub fn has_focus() -> bool {
    ask_window(NSWindow::isKeyWindow).unwrap_or(false)
}

pub fn wait(longest: Duration) {
    thread::sleep(longest.min(BLIND_SLEEP));
}

#[allow(unsafe_code)]
fn ask_window<T>(question: impl FnOnce(&NSWindow) -> T) -> Option<T> {
    // SAFETY: the engine's view is an `NSView` that outlives every frame, and frames run on the
    // main thread.
    let view = unsafe { apple_view().cast::<NSView>().as_ref() }?;
    view.window().map(|window| question(&window))
}
