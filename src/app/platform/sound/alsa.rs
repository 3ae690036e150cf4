//! The sound card on Linux.
#![allow(unsafe_code)]

use std::ffi::{CStr, c_char, c_int, c_uint, c_void};
use std::fs::File;
use std::os::fd::AsRawFd;
use std::ptr;

use super::synth::SAMPLE_RATE;

const PLAYBACK: c_int = 0;
const NON_BLOCKING: c_int = 1;
const FLOAT_LE: c_int = 14;
const INTERLEAVED: c_int = 3;
const LATENCY_MICROSECONDS: c_uint = 100_000;

#[link(name = "asound")]
unsafe extern "C" {
    fn snd_lib_error_set_handler(handler: extern "C" fn()) -> c_int;
    fn snd_pcm_open(
        pcm: *mut *mut c_void,
        name: *const c_char,
        stream: c_int,
        mode: c_int,
    ) -> c_int;
    fn snd_pcm_set_params(
        pcm: *mut c_void,
        format: c_int,
        access: c_int,
        channels: c_uint,
        rate: c_uint,
        resample: c_int,
        latency: c_uint,
    ) -> c_int;
    fn snd_pcm_close(pcm: *mut c_void) -> c_int;
}

extern "C" fn say_nothing() {}

/// ALSA prints its troubles to standard error. quad-snd prints its own to standard output, which
/// the game has no other use for.
pub fn hush() {
    // SAFETY: in C's calling convention the caller clears up, so a handler may ignore its arguments.
    unsafe { snd_lib_error_set_handler(say_nothing) };
    if let Ok(nowhere) = File::options().write(true).open("/dev/null") {
        // SAFETY: both are open, and standard output stays so.
        unsafe { libc::dup2(nowhere.as_raw_fd(), libc::STDOUT_FILENO) };
    }
}

pub struct Card;

impl Card {
    /// The one that quad-snd would choose, if it opens and takes quad-snd's format.
    pub fn find() -> Option<Self> {
        let mut devices = [c"default", c"pipewire"].into_iter();
        devices.find_map(takes_format)?.then_some(Self)
    }

    /// quad-snd panics when its card goes, and a sound server follows the user's choice itself.
    pub fn is_current(&self) -> bool {
        true
    }
}

/// `None` if the device does not open.
fn takes_format(device: &CStr) -> Option<bool> {
    let mut pcm = ptr::null_mut();
    // SAFETY: `device` ends in a zero, and `pcm` is used only once opened and is closed once.
    unsafe {
        if snd_pcm_open(&raw mut pcm, device.as_ptr(), PLAYBACK, NON_BLOCKING) < 0 {
            return None;
        }
        let status = snd_pcm_set_params(
            pcm,
            FLOAT_LE,
            INTERLEAVED,
            2,
            SAMPLE_RATE,
            1,
            LATENCY_MICROSECONDS,
        );
        snd_pcm_close(pcm);
        Some(status >= 0)
    }
}
