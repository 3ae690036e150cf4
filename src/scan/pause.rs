//! The scanner's long functions are coroutines, and a slice of work runs from one pause to the next.

use std::future::poll_fn;
use std::task::Poll;

/// Ends the slice.
pub async fn pause() {
    let mut paused = false;
    poll_fn(|_| {
        if std::mem::replace(&mut paused, true) {
            Poll::Ready(())
        } else {
            Poll::Pending
        }
    })
    .await;
}

/// Ends the slice after every few rows of a picture of this width.
pub async fn pause_by_row(row: usize, width: usize) {
    const PIXELS: usize = 1 << 16;
    if (row + 1).is_multiple_of(PIXELS.div_ceil(width)) {
        pause().await;
    }
}
