//! A windowed program on Windows has no console, so the subcommands borrow their caller's.

use rfd::{MessageDialog, MessageLevel};
use windows_sys::Win32::Storage::FileSystem::{FILE_TYPE_UNKNOWN, GetFileType};
use windows_sys::Win32::System::Console::{
    ATTACH_PARENT_PROCESS, AttachConsole, GetStdHandle, STD_ERROR_HANDLE, STD_INPUT_HANDLE,
    STD_OUTPUT_HANDLE, SetStdHandle,
};

/// Does nothing when the caller has no console, as when the game is started from its icon.
pub fn attach() {
    let streams = [STD_INPUT_HANDLE, STD_OUTPUT_HANDLE, STD_ERROR_HANDLE];
    // SAFETY: these calls take no pointers, answer a bad handle with an error, and close nothing.
    unsafe {
        let redirected = streams.map(|stream| {
            let handle = GetStdHandle(stream);
            (GetFileType(handle) != FILE_TYPE_UNKNOWN).then_some((stream, handle))
        });
        AttachConsole(ATTACH_PARENT_PROCESS);
        // Attaching may replace a stream that the shell had given a file or a pipe.
        for (stream, handle) in redirected.into_iter().flatten() {
            SetStdHandle(stream, handle);
        }
    }
}

/// Shows an error in a box, where standard error leads nowhere.
pub fn show_if_unheard(title: &str, message: &str) {
    // SAFETY: these calls take no pointers, and answer a bad handle with an error.
    if unsafe { GetFileType(GetStdHandle(STD_ERROR_HANDLE)) } == FILE_TYPE_UNKNOWN {
        MessageDialog::new()
            .set_level(MessageLevel::Error)
            .set_title(title)
            .set_description(message)
            .show();
    }
}
