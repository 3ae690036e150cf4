//! A window's size is kept in points, so that it looks the same at any scale.

const SMALLEST: u16 = 320;
const LARGEST: u16 = 8192;

/// A saved size, brought within reason.
pub fn sensible(points: [u16; 2]) -> [u16; 2] {
    points.map(|side| side.clamp(SMALLEST, LARGEST))
}

#[cfg(not(target_os = "macos"))]
pub fn in_pixels(points: [u16; 2], scale: f32) -> [u32; 2] {
    points.map(|side| (f32::from(side) * scale).round() as u32)
}

#[cfg(all(test, not(target_os = "macos")))]
mod tests {
    use super::*;
    use crate::platform::window::in_points;

    #[test]
    fn a_size_comes_back_unchanged_at_every_scale() {
        for dpi in 96..=480 {
            let scale = dpi as f32 / 96.0;
            for side in SMALLEST..2000 {
                let pixels = in_pixels([side, 760], scale).map(|side| side as f32);
                assert_eq!(in_points(pixels.into(), scale), Some([side, 760]), "{dpi}");
            }
        }
    }

    #[test]
    fn a_minimised_window_has_no_size_to_keep() {
        for pixels in [[0.0, 0.0], [1.0, 1.0], [1120.0, 1.0]] {
            assert_eq!(in_points(pixels.into(), 1.5), None);
        }
    }
}
