//! With no sound card, quad-snd prints errors and its thread panics. So ALSA is asked first.
#![allow(unsafe_code)]

use std::ffi::{CStr, c_char, c_int, c_uint, c_void};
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

/// Whether the device that quad-snd would choose opens, and takes its format.
pub fn has_sound_card() -> bool {
    // SAFETY: in C's calling convention the caller clears up, so a handler may ignore its arguments.
    unsafe { snd_lib_error_set_handler(say_nothing) };
    [c"default", c"pipewire"]
        .into_iter()
        .find_map(takes_format)
        .unwrap_or(false)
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
