//! The engine's own connection to X11, for what the engine does not offer.

use std::ffi::{CStr, c_int, c_void};
use std::mem::transmute;
use std::sync::OnceLock;

const KEY_PRESS: c_int = 2;
const CONTROL_MASK: u16 = 4;
/// Where the protocol's key event has its modifiers.
const STATE_OFFSET: usize = 28;

type CurrentDisplay = unsafe extern "C" fn() -> *mut c_void;
type Decode = unsafe extern "C" fn(*mut c_void, *mut c_void, *const u8) -> c_int;
type SetDecode = unsafe extern "C" fn(*mut c_void, c_int, Decode) -> Option<Decode>;

struct Hook {
    listener: fn(),
    decode: Decode,
}

static HOOK: OnceLock<Option<Hook>> = OnceLock::new();

/// A function from a library that the engine has already loaded.
pub fn symbol(library: &CStr, name: &CStr) -> Option<*mut c_void> {
    // SAFETY: both strings end in a zero, and `RTLD_NOLOAD` runs no code.
    let library = unsafe { libc::dlopen(library.as_ptr(), libc::RTLD_LAZY | libc::RTLD_NOLOAD) };
    // SAFETY: `library` is a live handle, and is never closed.
    let symbol = (!library.is_null()).then(|| unsafe { libc::dlsym(library, name.as_ptr()) });
    symbol.filter(|symbol| !symbol.is_null())
}

/// Has `listener`, which must not call Xlib, run before the engine hears of any key pressed with
/// Ctrl. Only the first call counts, and it must be made within a frame.
pub fn before_ctrl_keys(listener: fn()) {
    HOOK.get_or_init(|| {
        let current_display = symbol(c"libGL.so.1", c"glXGetCurrentDisplay")?;
        let set_decode = symbol(c"libX11.so.6", c"XESetWireToEvent")?;
        // SAFETY: these are the functions' signatures in GLX and Xlib, and the display is open.
        let decode = unsafe {
            let display = transmute::<*mut c_void, CurrentDisplay>(current_display)();
            let set_decode = transmute::<*mut c_void, SetDecode>(set_decode);
            (!display.is_null()).then(|| set_decode(display, KEY_PRESS, decode_key))??
        };
        Some(Hook { listener, decode })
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
    let state = unsafe { wire.add(STATE_OFFSET).cast::<u16>().read_unaligned() };
    if state & CONTROL_MASK != 0 {
        (hook.listener)();
    }
    // SAFETY: this is the function that Xlib would have called, with its own arguments.
    unsafe { (hook.decode)(display, event, wire) }
}
