//! The window on Windows, where every size is in pixels.
#![allow(unsafe_code)]

pub mod console;
mod input;

use std::cell::Cell;
use std::time::Duration;
use std::{ptr, thread};

use macroquad::miniquad::conf::Conf;
use macroquad::miniquad::window::{dpi_scale, set_ime_enabled};
use windows_sys::Win32::Foundation::{HWND, RECT};
use windows_sys::Win32::Graphics::Gdi::{
    GetMonitorInfoW, MONITOR_DEFAULTTOPRIMARY, MONITORINFO, MonitorFromWindow, WindowFromDC,
};
use windows_sys::Win32::Graphics::OpenGL::wglGetCurrentDC;
use windows_sys::Win32::UI::HiDpi::GetDpiForSystem;
use windows_sys::Win32::UI::WindowsAndMessaging::{
    AdjustWindowRect, GWL_STYLE, GetClientRect, GetWindowLongW, GetWindowPlacement, GetWindowRect,
    IsIconic, IsZoomed, MWMO_INPUTAVAILABLE, MsgWaitForMultipleObjectsEx, QS_ALLINPUT, QS_RAWINPUT,
    SW_RESTORE, SWP_FRAMECHANGED, SWP_NOMOVE, SWP_NOSIZE, SWP_NOZORDER, SetProcessDPIAware,
    SetWindowLongW, SetWindowPlacement, SetWindowPos, ShowWindow, USER_DEFAULT_SCREEN_DPI,
    WINDOWPLACEMENT, WS_OVERLAPPEDWINDOW,
};

use super::size;
use crate::platform::window::in_points;
use crate::ui::point;

pub use input::Input;

/// A wait for input can overrun by this much, which an animation would show.
const SYSTEM_TICK: Duration = Duration::from_millis(16);

thread_local! {
    /// While the window is full screen, where it goes back to.
    static WINDOWED: Cell<Option<WINDOWPLACEMENT>> = const { Cell::new(None) };
}

/// It never opens full screen, so that it has a place to go back to.
pub fn describe(conf: Conf, points: [u16; 2]) -> Conf {
    // SAFETY: neither takes anything. Until the first is called, Windows hides the true scale.
    let dpi = unsafe {
        SetProcessDPIAware();
        GetDpiForSystem()
    };
    let scale = dpi as f32 / USER_DEFAULT_SCREEN_DPI as f32;
    let room = monitor_of(ptr::null_mut()).map(|monitor| monitor.rcWork);
    let [window_width, window_height] = fitted(size::in_pixels(points, scale), room);
    Conf {
        window_width,
        window_height,
        fullscreen: false,
        ..conf
    }
}

/// To be called in the first frame.
pub fn take_over(points: [u16; 2], full_screen: bool) {
    // The engine holds an input method open, which would take the letters for itself.
    set_ime_enabled(false);
    // Windows may have put it partly off the screen.
    resize(points);
    set_full_screen(full_screen);
}

/// Also moves the window, if it would otherwise leave the screen or go under the task bar.
pub fn resize(points: [u16; 2]) {
    let (window, mut now) = (window(), RECT::default());
    // SAFETY: these answer a bad handle with an error, and the pointer is to a `RECT`.
    unsafe {
        if IsZoomed(window) != 0 {
            ShowWindow(window, SW_RESTORE);
        }
        GetWindowRect(window, &raw mut now);
    }
    let room = monitor_of(window).map(|monitor| monitor.rcWork);
    let [width, height] = framed(fitted(size::in_pixels(points, dpi_scale()), room));
    let [left, top] = room.map_or([now.left, now.top], |room| {
        [
            now.left.min(room.right - width).max(room.left),
            now.top.min(room.bottom - height).max(room.top),
        ]
    });
    place([left, top], [width, height], 0);
}

/// The engine's own takes the first monitor, and does not go back to the size that it left.
pub fn set_full_screen(on: bool) {
    let window = window();
    match (WINDOWED.get(), monitor_of(window)) {
        (None, Some(MONITORINFO { rcMonitor: all, .. })) if on => {
            let mut placement = WINDOWPLACEMENT {
                length: size_of::<WINDOWPLACEMENT>() as u32,
                ..WINDOWPLACEMENT::default()
            };
            // SAFETY: the pointer is to a placement that gives its own length.
            unsafe { GetWindowPlacement(window, &raw mut placement) };
            WINDOWED.set(Some(placement));
            change_style(|style| style & !WS_OVERLAPPEDWINDOW);
            place([all.left, all.top], sides(all), SWP_FRAMECHANGED);
        }
        (Some(placement), _) if !on => {
            WINDOWED.set(None);
            change_style(|style| style | WS_OVERLAPPEDWINDOW);
            // SAFETY: the pointer is to a placement that Windows filled in.
            unsafe { SetWindowPlacement(window, &raw const placement) };
            place([0; 2], [0; 2], SWP_FRAMECHANGED | SWP_NOMOVE | SWP_NOSIZE);
        }
        _ => {}
    }
}

/// The engine's figure is rounded down, and so would shrink with each launch.
pub fn window_size() -> Option<[u16; 2]> {
    let (window, mut client) = (window(), RECT::default());
    // SAFETY: these answer a bad handle with an error, and the pointer is to a `RECT`.
    let is_open = unsafe { IsIconic(window) == 0 && GetClientRect(window, &raw mut client) != 0 };
    let [width, height] = sides(client).map(|side| side as f32);
    in_points(point(width, height), dpi_scale()).filter(|_| is_open && WINDOWED.get().is_none())
}

/// Returns after `longest`, or sooner when there may be input.
pub fn wait(longest: Duration) {
    if longest < SYSTEM_TICK {
        return thread::sleep(longest);
    }
    let milliseconds = longest.as_micros().div_ceil(1000) as u32;
    // The engine asks for raw input: each move of the mouse, anywhere on the screen.
    let wakers = QS_ALLINPUT & !QS_RAWINPUT;
    // SAFETY: with no handles to wait for, it reads no memory.
    unsafe {
        MsgWaitForMultipleObjectsEx(0, ptr::null(), milliseconds, wakers, MWMO_INPUTAVAILABLE)
    };
}

/// The engine's window, for as long as there are frames.
fn window() -> HWND {
    // SAFETY: each gives null where there is nothing to give.
    unsafe { WindowFromDC(wglGetCurrentDC()) }
}

/// The first monitor, for a window that is on none.
fn monitor_of(window: HWND) -> Option<MONITORINFO> {
    let mut info = MONITORINFO {
        cbSize: size_of::<MONITORINFO>() as u32,
        ..MONITORINFO::default()
    };
    // SAFETY: the pointer is to a structure that gives its own size.
    let found = unsafe {
        let monitor = MonitorFromWindow(window, MONITOR_DEFAULTTOPRIMARY);
        GetMonitorInfoW(monitor, &raw mut info)
    };
    (found != 0).then_some(info)
}

fn sides(rect: RECT) -> [i32; 2] {
    [rect.right - rect.left, rect.bottom - rect.top]
}

/// A size with the title bar and borders added.
fn framed([right, bottom]: [i32; 2]) -> [i32; 2] {
    let mut rect = RECT {
        right,
        bottom,
        ..RECT::default()
    };
    // SAFETY: the pointer is to a `RECT`.
    unsafe { AdjustWindowRect(&raw mut rect, WS_OVERLAPPEDWINDOW, 0) };
    sides(rect)
}

/// As much of a size as fits in `room`, once it is framed.
fn fitted(pixels: [u32; 2], room: Option<RECT>) -> [i32; 2] {
    let (room, frame) = (room.map_or([i32::MAX; 2], sides), framed([0; 2]));
    [0, 1].map(|axis| (pixels[axis] as i32).min(room[axis] - frame[axis]))
}

fn place([left, top]: [i32; 2], [width, height]: [i32; 2], flags: u32) {
    let flags = flags | SWP_NOZORDER;
    // SAFETY: it takes no pointer, and answers a bad handle with an error.
    unsafe { SetWindowPos(window(), ptr::null_mut(), left, top, width, height, flags) };
}

fn change_style(change: impl FnOnce(u32) -> u32) {
    // SAFETY: a style is plain bits.
    unsafe {
        let style = GetWindowLongW(window(), GWL_STYLE).cast_unsigned();
        SetWindowLongW(window(), GWL_STYLE, change(style).cast_signed());
    }
}
