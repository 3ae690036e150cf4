//! Sleeps between frames. The engine's blocking loop cannot be woken by a timer, and its free
//! loop takes a whole core.
#![allow(unsafe_code)]

use std::ffi::{c_int, c_long, c_void};
use std::mem::transmute;
use std::sync::LazyLock;
use std::thread;
use std::time::{Duration, Instant};

use super::xlib::{display, symbol};

/// Where input cannot end a sleep, sleeps are short enough not to be felt.
const BLIND_SLEEP: Duration = Duration::from_millis(25);
/// The engine asks for one kind of these: each move of the mouse, anywhere on the screen.
const GENERIC_EVENT: c_int = 35;

type XEvent = [c_long; 24];
type DisplayQuery = unsafe extern "C" fn(*mut c_void) -> c_int;
type TakeEvent = unsafe extern "C" fn(*mut c_void, c_int, *mut XEvent) -> c_int;

struct Xlib {
    take_event: TakeEvent,
    queued: DisplayQuery,
    connection: DisplayQuery,
}

static XLIB: LazyLock<Option<Xlib>> = LazyLock::new(|| {
    let take_event = symbol(c"libX11.so.6", c"XCheckTypedEvent")?;
    let queued = symbol(c"libX11.so.6", c"XQLength")?;
    let connection = symbol(c"libX11.so.6", c"XConnectionNumber")?;
    // SAFETY: these are the functions' signatures in Xlib.
    Some(unsafe {
        Xlib {
            take_event: transmute::<*mut c_void, TakeEvent>(take_event),
            queued: transmute::<*mut c_void, DisplayQuery>(queued),
            connection: transmute::<*mut c_void, DisplayQuery>(connection),
        }
    })
});

/// Returns after `longest`, or sooner when there may be input.
pub fn wait(longest: Duration) {
    if !longest.is_zero() && wait_for_event(longest).is_none() {
        thread::sleep(longest.min(BLIND_SLEEP));
    }
}

/// `None` when the window is not a GLX one.
fn wait_for_event(longest: Duration) -> Option<()> {
    let (xlib, display) = (XLIB.as_ref()?, display()?);
    let start = Instant::now();
    // Not all that arrives is input: a graphics driver also hears of each frame that is shown.
    while let Some(left) = longest.checked_sub(start.elapsed()) {
        let mut ignored = XEvent::default();
        // SAFETY: this thread owns the display, and each pointer is to a value of the right size.
        unsafe {
            // This also reads whatever has arrived into the queue.
            while (xlib.take_event)(display, GENERIC_EVENT, &raw mut ignored) != 0 {}
            if (xlib.queued)(display) > 0 {
                break;
            }
            let mut socket = libc::pollfd {
                fd: (xlib.connection)(display),
                events: libc::POLLIN,
                revents: 0,
            };
            libc::poll(&raw mut socket, 1, left.as_micros().div_ceil(1000) as c_int);
        }
    }
    Some(())
}
