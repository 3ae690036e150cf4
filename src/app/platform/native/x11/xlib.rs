//! The engine's own connection to X11, for what the engine does not offer.

use std::collections::VecDeque;
use std::ffi::{CStr, c_int, c_void};
use std::mem::transmute;
use std::sync::{LazyLock, Mutex, MutexGuard, OnceLock, PoisonError};

const KEY_PRESS: c_int = 2;
const CONTROL_MASK: u16 = 4;
/// Where the protocol's key event has its key, and its modifiers.
const KEY_OFFSET: usize = 1;
const STATE_OFFSET: usize = 28;
/// X11 numbers the keys as a PC does, but from here.
const FIRST_KEY: u8 = 8;

type CurrentDisplay = unsafe extern "C" fn() -> *mut c_void;
type Decode = unsafe extern "C" fn(*mut c_void, *mut c_void, *const u8) -> c_int;
type SetDecode = unsafe extern "C" fn(*mut c_void, c_int, Decode) -> Option<Decode>;

struct Hook {
    before_ctrl_key: fn(),
    decode: Decode,
}

static HOOK: OnceLock<Option<Hook>> = OnceLock::new();
/// The keys that Xlib has read and the game has yet to hear of from the engine.
static PRESSES: Mutex<VecDeque<u8>> = Mutex::new(VecDeque::new());

fn presses() -> MutexGuard<'static, VecDeque<u8>> {
    PRESSES.lock().unwrap_or_else(PoisonError::into_inner)
}

/// To be called once for each key press that the engine reports, as the engine does not pass it on.
pub fn next_scan_code() -> Option<u8> {
    presses().pop_front()?.checked_sub(FIRST_KEY)
}

/// A function from a library that the engine has already loaded.
pub fn symbol(library: &CStr, name: &CStr) -> Option<*mut c_void> {
    // SAFETY: both strings end in a zero, and `RTLD_NOLOAD` runs no code.
    let library = unsafe { libc::dlopen(library.as_ptr(), libc::RTLD_LAZY | libc::RTLD_NOLOAD) };
    // SAFETY: `library` is a live handle, and is never closed.
    let symbol = (!library.is_null()).then(|| unsafe { libc::dlsym(library, name.as_ptr()) });
    symbol.filter(|symbol| !symbol.is_null())
}

/// The engine's connection, unless the window is not a GLX one. To be called within a frame.
pub fn display() -> Option<*mut c_void> {
    static CURRENT: LazyLock<Option<CurrentDisplay>> = LazyLock::new(|| {
        let current = symbol(c"libGL.so.1", c"glXGetCurrentDisplay")?;
        // SAFETY: this is the function's signature in GLX.
        Some(unsafe { transmute::<*mut c_void, CurrentDisplay>(current) })
    });
    // SAFETY: it takes nothing, and gives this thread's display or null.
    Some(unsafe { (*CURRENT)?() }).filter(|display| !display.is_null())
}

/// Looks at each key press before the engine does. `before_ctrl_key` must not call Xlib. Only the
/// first call counts, and it must be made within a frame.
pub fn watch_keys(before_ctrl_key: fn()) {
    HOOK.get_or_init(|| {
        let set_decode = symbol(c"libX11.so.6", c"XESetWireToEvent")?;
        // SAFETY: this is the function's signature in Xlib, and the display is open.
        let decode = unsafe {
            transmute::<*mut c_void, SetDecode>(set_decode)(display()?, KEY_PRESS, decode_key)?
        };
        Some(Hook {
            before_ctrl_key,
            decode,
        })
    });
}

unsafe extern "C" fn decode_key(
    display: *mut c_void,
    event: *mut c_void,
    wire: *const u8,
) -> c_int {
    let Some(hook) = HOOK.wait() else {
        return 0;
    };
    // SAFETY: Xlib passes a whole event of 32 bytes, in this machine's byte order.
    let (key, state) = unsafe {
        let state = wire.add(STATE_OFFSET).cast::<u16>().read_unaligned();
        (wire.add(KEY_OFFSET).read(), state)
    };
    presses().push_back(key);
    if state & CONTROL_MASK != 0 {
        (hook.before_ctrl_key)();
    }
    // SAFETY: this is the function that Xlib would have called, with its own arguments.
    unsafe { (hook.decode)(display, event, wire) }
}
