//! Takes keys, the mouse and dropped files from the window before the engine sees them.
//!
//! The engine knows keys only by their American places, loses a button that is let go outside the
//! window, empties the clipboard on Ctrl+C and Ctrl+X, and panics on a file that it cannot read.

use std::cell::{Cell, RefCell};
use std::ffi::OsString;
use std::mem::transmute;
use std::os::windows::ffi::OsStringExt;
use std::path::PathBuf;
use std::ptr;

use macroquad::miniquad::KeyMods;
use windows_sys::Win32::Foundation::{HWND, LPARAM, LRESULT, WPARAM};
use windows_sys::Win32::UI::Controls::WM_MOUSELEAVE;
use windows_sys::Win32::UI::Input::KeyboardAndMouse::{
    GetKeyState, ReleaseCapture, SetCapture, TME_LEAVE, TRACKMOUSEEVENT, TrackMouseEvent,
    VIRTUAL_KEY, VK_CONTROL, VK_LWIN, VK_MENU, VK_NUMLOCK, VK_RWIN, VK_SHIFT,
};
use windows_sys::Win32::UI::Shell::{DragFinish, DragQueryFileW, HDROP};
use windows_sys::Win32::UI::WindowsAndMessaging::{
    CallWindowProcW, DefWindowProcW, GWLP_WNDPROC, KF_EXTENDED, KF_REPEAT, MSG, PM_REMOVE,
    PeekMessageW, SIZE_MINIMIZED, SetWindowLongPtrW, WA_INACTIVE, WHEEL_DELTA, WM_ACTIVATE,
    WM_CAPTURECHANGED, WM_CHAR, WM_DROPFILES, WM_INPUT, WM_KEYDOWN, WM_KEYUP, WM_LBUTTONDOWN,
    WM_LBUTTONUP, WM_MOUSEMOVE, WM_MOUSEWHEEL, WM_RBUTTONDOWN, WM_SIZE, WM_SYSKEYDOWN, WM_SYSKEYUP,
    WNDPROC,
};

use crate::input::Event;
use crate::platform::native::{WHEEL_NOTCH, reading};
use crate::platform::stroke;
use crate::platform::virtual_key::KeyDown;
use crate::ui::point;

thread_local! {
    static ENGINE: Cell<WNDPROC> = const { Cell::new(None) };
    static EVENTS: RefCell<Vec<Event>> = const { RefCell::new(Vec::new()) };
    static IS_DRAGGING: Cell<bool> = const { Cell::new(false) };
}

pub struct Input(());

impl Input {
    /// To be called once, in the first frame.
    pub fn new() -> Self {
        let ours: WNDPROC = Some(procedure);
        // SAFETY: this slot of a window holds a `WNDPROC`, and ours passes on to the one it replaces.
        ENGINE.set(unsafe {
            let ours = transmute::<WNDPROC, isize>(ours);
            transmute::<isize, WNDPROC>(SetWindowLongPtrW(super::window(), GWLP_WNDPROC, ours) as _)
        });
        Self(())
    }

    pub fn drain(&mut self) -> Vec<Event> {
        EVENTS.take()
    }
}

unsafe extern "system" fn procedure(
    window: HWND,
    message: u32,
    wparam: WPARAM,
    lparam: LPARAM,
) -> LRESULT {
    let event = event_of(window, message, wparam, lparam);
    EVENTS.with_borrow_mut(|events| events.extend(event));
    // SAFETY: the message goes on as it came.
    unsafe {
        match message {
            WM_DROPFILES => 0,
            // Windows' own handling gives Alt+F4.
            WM_KEYDOWN | WM_KEYUP | WM_SYSKEYDOWN | WM_SYSKEYUP | WM_CHAR | WM_INPUT => {
                DefWindowProcW(window, message, wparam, lparam)
            }
            _ => CallWindowProcW(ENGINE.get(), window, message, wparam, lparam),
        }
    }
}

fn event_of(window: HWND, message: u32, wparam: WPARAM, lparam: LPARAM) -> Option<Event> {
    let at = point((lparam as i16).into(), ((lparam >> 16) as i16).into());
    match message {
        WM_KEYDOWN | WM_SYSKEYDOWN => {
            let key = key_down(window, wparam, lparam);
            let text = key.character.and_then(|it| stroke::text(it, key.modifiers));
            EVENTS.with_borrow_mut(|events| events.extend(text));
            key.event()
        }
        WM_MOUSEMOVE => {
            ask_to_hear_of_leaving(window);
            Some(Event::Move(at))
        }
        WM_LBUTTONDOWN => {
            // SAFETY: it takes only the handle.
            unsafe { SetCapture(window) };
            IS_DRAGGING.set(true);
            let extend = is_down(VK_SHIFT) || is_down(VK_CONTROL);
            Some(Event::Press { at, extend })
        }
        WM_LBUTTONUP => {
            IS_DRAGGING.set(false);
            // SAFETY: it takes nothing.
            unsafe { ReleaseCapture() };
            Some(Event::Release(at))
        }
        WM_CAPTURECHANGED => IS_DRAGGING.take().then_some(Event::Leave),
        WM_MOUSELEAVE if !IS_DRAGGING.get() => Some(Event::Leave),
        WM_RBUTTONDOWN => Some(Event::Secondary(at)),
        WM_MOUSEWHEEL => {
            let notches = f32::from((wparam >> 16) as i16) / WHEEL_DELTA as f32;
            Some(Event::Wheel(-notches * WHEEL_NOTCH))
        }
        WM_ACTIVATE if u32::from(wparam as u16) == WA_INACTIVE => Some(Event::FocusLost),
        WM_ACTIVATE => Some(Event::FocusGained),
        WM_SIZE if wparam == SIZE_MINIMIZED as WPARAM => Some(Event::FocusLost),
        WM_DROPFILES => first_dropped(wparam as HDROP).map(|path| reading::opened(&path)),
        _ => None,
    }
}

fn key_down(window: HWND, virtual_key: WPARAM, lparam: LPARAM) -> KeyDown {
    let flags = (lparam >> 16) as u32;
    KeyDown {
        virtual_key: virtual_key as u8,
        scan_code: flags as u8,
        extended: flags & KF_EXTENDED != 0,
        num_lock: key_state(VK_NUMLOCK) & 1 != 0,
        modifiers: KeyMods {
            shift: is_down(VK_SHIFT),
            ctrl: is_down(VK_CONTROL),
            alt: is_down(VK_MENU),
            logo: is_down(VK_LWIN) || is_down(VK_RWIN),
        },
        character: typed(window),
        repeat: flags & KF_REPEAT != 0,
    }
}

/// A key's characters are queued before the key is handed over. An unused accent comes first.
fn typed(window: HWND) -> Option<char> {
    let (mut message, mut last) = (MSG::default(), None);
    // SAFETY: the pointer is to a `MSG`.
    while unsafe { PeekMessageW(&raw mut message, window, WM_CHAR, WM_CHAR, PM_REMOVE) } != 0 {
        last = char::from_u32(message.wParam as u32);
    }
    last
}

/// As it was when the message in hand was sent.
fn key_state(key: VIRTUAL_KEY) -> i16 {
    // SAFETY: it takes a number and gives one.
    unsafe { GetKeyState(key.into()) }
}

fn is_down(key: VIRTUAL_KEY) -> bool {
    key_state(key) < 0
}

fn ask_to_hear_of_leaving(window: HWND) {
    let mut request = TRACKMOUSEEVENT {
        cbSize: size_of::<TRACKMOUSEEVENT>() as u32,
        dwFlags: TME_LEAVE,
        hwndTrack: window,
        dwHoverTime: 0,
    };
    // SAFETY: the pointer is to a structure that gives its own size.
    unsafe { TrackMouseEvent(&raw mut request) };
}

fn first_dropped(files: HDROP) -> Option<PathBuf> {
    // SAFETY: the buffer has the length that is passed, and `files` is not used once it is freed.
    unsafe {
        let room = DragQueryFileW(files, 0, ptr::null_mut(), 0) + 1;
        let mut path = vec![0; room as usize];
        let length = DragQueryFileW(files, 0, path.as_mut_ptr(), room);
        DragFinish(files);
        path.truncate(length as usize);
        (length > 0).then(|| OsString::from_wide(&path).into())
    }
}
