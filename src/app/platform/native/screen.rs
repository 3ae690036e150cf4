//! The room that the desktop has for a window. The engine does not tell.

/// Left for a title bar and a task bar.
const CHROME: u32 = 72;

/// `size`, or as much of it as fits on the screen. Both are in pixels.
pub fn fitted([width, height]: [u32; 2]) -> [u32; 2] {
    let [most_width, most_height] = size().unwrap_or([u32::MAX; 2]);
    let fits = width <= most_width && height <= most_height;
    let most_height = most_height.saturating_sub(if fits { 0 } else { CHROME });
    [width.min(most_width), height.min(most_height)]
}

#[cfg(target_os = "linux")]
fn size() -> Option<[u32; 2]> {
    use x11rb::connection::Connection;

    let (connection, screen) = x11rb::connect(None).ok()?;
    let screen = connection.setup().roots.get(screen)?;
    Some([screen.width_in_pixels, screen.height_in_pixels].map(u32::from))
}

#[cfg(windows)]
#[allow(unsafe_code)]
fn size() -> Option<[u32; 2]> {
    use windows_sys::Win32::UI::WindowsAndMessaging::{GetSystemMetrics, SM_CXSCREEN, SM_CYSCREEN};

    // SAFETY: it takes a number and gives one, which is zero on failure.
    let sides = [SM_CXSCREEN, SM_CYSCREEN].map(|side| unsafe { GetSystemMetrics(side) });
    Some(sides.map(i32::unsigned_abs)).filter(|sides| !sides.contains(&0))
}

/// macOS fits a titled window to its screen by itself.
#[cfg(not(any(target_os = "linux", windows)))]
fn size() -> Option<[u32; 2]> {
    None
}
