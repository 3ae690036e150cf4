//! Sleeps between frames. The engine's blocking loop cannot be woken by a timer, and its free
//! loop takes a whole core.

use std::thread;
use std::time::Duration;

/// Where input cannot end a sleep, sleeps are short enough not to be felt.
const BLIND_SLEEP: Duration = Duration::from_millis(25);

/// Returns after `longest`, or sooner when there may be input.
pub fn wait(longest: Duration) {
    if longest.is_zero() {
        return;
    }
    #[cfg(target_os = "linux")]
    if x11::wait_for_event(longest).is_some() {
        return;
    }
    thread::sleep(longest.min(BLIND_SLEEP));
}

#[cfg(target_os = "linux")]
#[allow(unsafe_code)]
mod x11 {
    use std::ffi::{CStr, c_int, c_void};
    use std::mem::transmute;
    use std::sync::LazyLock;
    use std::time::Duration;

    type CurrentDisplay = unsafe extern "C" fn() -> *mut c_void;
    type DisplayQuery = unsafe extern "C" fn(*mut c_void) -> c_int;

    struct Xlib {
        current_display: CurrentDisplay,
        pending: DisplayQuery,
        connection: DisplayQuery,
    }

    /// A function from a library that the engine has already loaded.
    fn symbol(library: &CStr, name: &CStr) -> Option<*mut c_void> {
        // SAFETY: both strings end in a zero, and `RTLD_NOLOAD` runs no code.
        let library =
            unsafe { libc::dlopen(library.as_ptr(), libc::RTLD_LAZY | libc::RTLD_NOLOAD) };
        // SAFETY: `library` is a live handle, and is never closed.
        let symbol = (!library.is_null()).then(|| unsafe { libc::dlsym(library, name.as_ptr()) });
        symbol.filter(|symbol| !symbol.is_null())
    }

    static XLIB: LazyLock<Option<Xlib>> = LazyLock::new(|| {
        let current_display = symbol(c"libGL.so.1", c"glXGetCurrentDisplay")?;
        let pending = symbol(c"libX11.so.6", c"XPending")?;
        let connection = symbol(c"libX11.so.6", c"XConnectionNumber")?;
        // SAFETY: these are the functions' signatures in GLX and Xlib.
        Some(unsafe {
            Xlib {
                current_display: transmute::<*mut c_void, CurrentDisplay>(current_display),
                pending: transmute::<*mut c_void, DisplayQuery>(pending),
                connection: transmute::<*mut c_void, DisplayQuery>(connection),
            }
        })
    });

    /// `None` when the window is not a GLX one.
    pub fn wait_for_event(longest: Duration) -> Option<()> {
        let xlib = XLIB.as_ref()?;
        // SAFETY: this is the thread that owns the display, which is checked before it is used.
        unsafe {
            let display = Some((xlib.current_display)()).filter(|display| !display.is_null())?;
            if (xlib.pending)(display) == 0 {
                let mut socket = libc::pollfd {
                    fd: (xlib.connection)(display),
                    events: libc::POLLIN,
                    revents: 0,
                };
                libc::poll(
                    &raw mut socket,
                    1,
                    longest.as_micros().div_ceil(1000) as c_int,
                );
            }
        }
        Some(())
    }
}
