//! The scanner for assets/web/worker/scan-worker.js, which passes bytes in and out of one buffer.

// The exports need their own names.
#![allow(unsafe_code)]

use std::sync::{Mutex, MutexGuard, PoisonError};

use sudoku_lab_scan::{Corners, Scanner};

/// The picture, and then the scan.
static BUFFER: Mutex<Vec<u8>> = Mutex::new(Vec::new());

fn buffer() -> MutexGuard<'static, Vec<u8>> {
    BUFFER.lock().unwrap_or_else(PoisonError::into_inner)
}

/// Gives the buffer this length, and returns its address.
// SAFETY: nothing else that is linked in has this name.
#[unsafe(no_mangle)]
extern "C" fn resize(length: usize) -> *mut u8 {
    let mut buffer = buffer();
    buffer.resize(length, 0);
    buffer.as_mut_ptr()
}

/// Scans the picture in the buffer, and returns the length of the scan that replaces it.
// SAFETY: nothing else that is linked in has this name.
#[unsafe(no_mangle)]
extern "C" fn scan() -> usize {
    scan_buffer(None)
}

/// The same, for the grid that has these corners.
// SAFETY: nothing else that is linked in has this name.
#[unsafe(no_mangle)]
extern "C" fn scan_within(a: f32, b: f32, c: f32, d: f32, e: f32, f: f32, g: f32, h: f32) -> usize {
    scan_buffer(Some(Corners([[a, b], [c, d], [e, f], [g, h]])))
}

fn scan_buffer(corners: Option<Corners>) -> usize {
    let mut buffer = buffer();
    let picture = std::mem::take(&mut *buffer);
    *buffer = Scanner::new(picture, corners).finish().to_bytes();
    buffer.len()
}
