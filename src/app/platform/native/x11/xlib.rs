//! The engine's own connection to X11, for what the engine does not offer.

use std::collections::VecDeque;
use std::ffi::{CStr, c_int, c_void};
use std::mem::transmute;
use std::sync::{LazyLock, Mutex, MutexGuard, OnceLock, PoisonError};

const KEY_PRESS: c_int = 2;
/// The length of the protocol's key event, and where it has its key.
const EVENT_BYTES: usize = 32;
const KEY_OFFSET: usize = 1;
/// X11 numbers the keys as a PC does, but from here.
const FIRST_KEY: u8 = 8;
/// No keyboard has a key 0. A number below X11's range would be a fatal error.
const NO_KEY: u8 = FIRST_KEY;

type CurrentDisplay = unsafe extern "C" fn() -> *mut c_void;
type Decode = unsafe extern "C" fn(*mut c_void, *mut c_void, *const u8) -> c_int;
type SetDecode = unsafe extern "C" fn(*mut c_void, c_int, Decode) -> Option<Decode>;

#[repr(C, align(8))]
struct Wire([u8; EVENT_BYTES]);

struct Hook {
    ctrl_keys: Vec<u8>,
    decode: Decode,
}

static HOOK: OnceLock<Option<Hook>> = OnceLock::new();
/// The keys that Xlib has read and the game has yet to hear of from the engine.
static PRESSES: Mutex<VecDeque<Press>> = Mutex::new(VecDeque::new());

fn presses() -> MutexGuard<'static, VecDeque<Press>> {
    PRESSES.lock().unwrap_or_else(PoisonError::into_inner)
}

/// What the engine does not pass on of a key press.
#[derive(Clone, Copy, Debug, Default)]
pub struct Press {
    pub scan_code: Option<u8>,
    pub is_ctrl: bool,
}

/// To be called once for each key press that the engine reports.
pub fn next_press() -> Press {
    presses().pop_front().unwrap_or_default()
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

/// Looks at each key press before the engine does, and hides from it that the `ctrl_keys` are down:
/// its own widgets, which the game does not use, empty the clipboard on Ctrl+C and Ctrl+X. Only
/// the first call counts, and it must be made within a frame.
pub fn watch_keys(ctrl_keys: Vec<u8>) {
    HOOK.get_or_init(|| {
        let set_decode = symbol(c"libX11.so.6", c"XESetWireToEvent")?;
        // SAFETY: this is the function's signature in Xlib, and the display is open.
        let decode = unsafe {
            transmute::<*mut c_void, SetDecode>(set_decode)(display()?, KEY_PRESS, decode_key)?
        };
        Some(Hook { ctrl_keys, decode })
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
    // SAFETY: Xlib passes a whole event.
    let mut copy = unsafe { wire.cast::<Wire>().read_unaligned() };
    let key = copy.0[KEY_OFFSET];
    let is_ctrl = hook.ctrl_keys.contains(&key);
    let scan_code = key.checked_sub(FIRST_KEY);
    presses().push_back(Press { scan_code, is_ctrl });
    if is_ctrl {
        copy.0[KEY_OFFSET] = NO_KEY;
    }
    // SAFETY: this is the function that Xlib would have called, with an event like its own.
    unsafe { (hook.decode)(display, event, copy.0.as_ptr()) }
}
