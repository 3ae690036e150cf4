//! Unpacks the game's module for ../module.js. LZMA makes it a quarter smaller than gzip does, and
//! browsers have no decoder for that.

use std::sync::{Mutex, MutexGuard, PoisonError};

use lzma_rust2::{LzmaReader, Read};

/// The packed bytes, and then the unpacked ones.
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

/// Unpacks the buffer, and returns its new length: 0 if it was damaged.
// SAFETY: nothing else that is linked in has this name.
#[unsafe(no_mangle)]
extern "C" fn unpack() -> usize {
    let mut buffer = buffer();
    *buffer = unpacked(&buffer).unwrap_or_default();
    buffer.len()
}

fn unpacked(packed: &[u8]) -> Option<Vec<u8>> {
    const MOST_KIBIBYTES: u32 = 64 * 1024;
    let mut reader = LzmaReader::new_mem_limit(packed, MOST_KIBIBYTES, None).ok()?;
    let (mut bytes, mut chunk) = (Vec::new(), [0; 1 << 16]);
    loop {
        match reader.read(&mut chunk).ok()? {
            0 => return Some(bytes),
            length => bytes.extend_from_slice(&chunk[..length]),
        }
    }
}
