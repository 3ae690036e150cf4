//! From a file's bytes to upright pixels, few enough to work on.

use std::io::Cursor;

use zune_jpeg::zune_core::bytestream::ZCursor;
use zune_jpeg::zune_core::options::DecoderOptions;
use zune_jpeg::{JpegDecoder, ScanlineReadStatus};

use crate::error::{MAX_PIXELS, ScanError};
use crate::pause::pause_by_row;
use crate::plane::Plane;

/// How many of a file's first bytes [`is_picture`] needs.
pub const SIGNATURE_LENGTH: usize = 12;

/// A larger picture is shrunk as it is decoded.
const WORKING_PIXELS: usize = 4_200_000;

enum Format {
    Jpeg,
    Png,
    WebP,
}

impl Format {
    fn of(bytes: &[u8]) -> Option<Self> {
        match bytes {
            [0xFF, 0xD8, 0xFF, ..] => Some(Self::Jpeg),
            [0x89, b'P', b'N', b'G', ..] => Some(Self::Png),
            [
                b'R',
                b'I',
                b'F',
                b'F',
                _,
                _,
                _,
                _,
                b'W',
                b'E',
                b'B',
                b'P',
                ..,
            ] => Some(Self::WebP),
            _ => None,
        }
    }
}

/// Whether a file that starts with these bytes is a JPEG, a PNG or a WebP.
pub fn is_picture(start: &[u8]) -> bool {
    Format::of(start).is_some()
}

pub async fn decode(bytes: &[u8]) -> Result<Plane<3>, ScanError> {
    let plane = match Format::of(bytes).ok_or(ScanError::NotAPicture)? {
        Format::Jpeg => jpeg(bytes).await?,
        Format::Png => png(bytes).await?,
        Format::WebP => webp(bytes).await?,
    };
    Ok(match orientation(bytes) {
        Some(tag @ 2..=8) => upright(&plane, tag).await,
        _ => plane,
    })
}

fn damaged<E>(_: E) -> ScanError {
    ScanError::Damaged
}

async fn jpeg(bytes: &[u8]) -> Result<Plane<3>, ScanError> {
    let any = usize::from(u16::MAX);
    let options = DecoderOptions::default().set_strict_mode(false);
    let options = options.set_max_width(any).set_max_height(any);
    let mut decoder = JpegDecoder::new_with_options(ZCursor::new(bytes), options);
    decoder.decode_headers().map_err(damaged)?;
    let (width, height) = decoder.dimensions().ok_or(ScanError::Damaged)?;
    let mut shrinker = Shrinker::new(width, height)?;
    let mut rows = decoder.scanline_output();
    let mut row = vec![0; width * 3];
    for _ in 0..height {
        match rows.read_scanlines(&mut row, width * 3) {
            Ok(ScanlineReadStatus::RowsProcessed { rows: 1 }) => shrinker.add(&row).await,
            _ => return Err(ScanError::Damaged),
        }
    }
    Ok(shrinker.plane)
}

async fn png(bytes: &[u8]) -> Result<Plane<3>, ScanError> {
    let mut decoder = png::Decoder::new(bytes);
    decoder.set_transformations(png::Transformations::normalize_to_color8());
    let (width, height) = decoder.read_header_info().map_err(damaged)?.size();
    let mut shrinker = Shrinker::new(width as usize, height as usize)?;
    let mut reader = decoder.read_info().map_err(damaged)?;
    if (reader.info().frame_control).is_some_and(|it| (it.width, it.height) != (width, height)) {
        return Err(ScanError::Damaged);
    }
    if reader.info().interlaced {
        let mut pixels = vec![0; reader.output_buffer_size()];
        reader.next_frame(&mut pixels).map_err(damaged)?;
        return Ok(shrinker.add_all(&pixels).await);
    }
    for _ in 0..height {
        let row = reader.next_row().map_err(damaged)?;
        shrinker.add(row.ok_or(ScanError::Damaged)?.data()).await;
    }
    Ok(shrinker.plane)
}

async fn webp(bytes: &[u8]) -> Result<Plane<3>, ScanError> {
    let mut decoder = image_webp::WebPDecoder::new(Cursor::new(bytes)).map_err(damaged)?;
    let (width, height) = decoder.dimensions();
    let shrinker = Shrinker::new(width as usize, height as usize)?;
    let mut pixels = vec![0; decoder.output_buffer_size().ok_or(ScanError::TooLarge)?];
    decoder.read_image(&mut pixels).map_err(damaged)?;
    Ok(shrinker.add_all(&pixels).await)
}

fn orientation(bytes: &[u8]) -> Option<u32> {
    let exif = exif::Reader::new().read_from_container(&mut Cursor::new(bytes));
    let exif = exif.ok()?;
    let field = exif.get_field(exif::Tag::Orientation, exif::In::PRIMARY)?;
    field.value.get_uint(0)
}

async fn upright(plane: &Plane<3>, tag: u32) -> Plane<3> {
    let (swaps, flips_x, flips_y) = (
        tag >= 5,
        matches!(tag, 2 | 3 | 7 | 8),
        matches!(tag, 3 | 4 | 6 | 7),
    );
    let swap = |x, y| if swaps { (y, x) } else { (x, y) };
    let (width, height) = swap(plane.width, plane.height);
    let pixel = |x, y| {
        let (x, y) = swap(x, y);
        plane.get(
            if flips_x { plane.width - 1 - x } else { x },
            if flips_y { plane.height - 1 - y } else { y },
        )
    };
    Plane::from_fn(width, height, pixel).await
}

/// Averages squares of pixels as their rows come, so that a large picture is never held whole.
struct Shrinker {
    width: usize,
    height: usize,
    factor: usize,
    rows: usize,
    /// The channels of the rows since the last square, added up.
    sums: Vec<u16>,
    plane: Plane<3>,
}

impl Shrinker {
    fn new(width: usize, height: usize) -> Result<Self, ScanError> {
        let pixels = width.saturating_mul(height);
        if pixels > MAX_PIXELS {
            return Err(ScanError::TooLarge);
        }
        // Nothing this narrow can show a grid.
        if width.min(height) < 32 {
            return Err(ScanError::NoGrid);
        }
        let factor = ((pixels - 1) / WORKING_PIXELS).isqrt() + 1;
        Ok(Self {
            width,
            height,
            factor,
            rows: 0,
            sums: vec![0; width * 3],
            plane: Plane {
                width: width / factor,
                height: height / factor,
                pixels: Vec::with_capacity(pixels / factor / factor),
            },
        })
    }

    /// Takes a row of grey or RGB, with or without alpha. What shows through is white.
    async fn add(&mut self, row: &[u8]) {
        let channels = row.len() / self.width;
        if channels == 3 {
            for (sum, &value) in self.sums.iter_mut().zip(row) {
                *sum += u16::from(value);
            }
        } else {
            for (sums, pixel) in (self.sums.chunks_exact_mut(3)).zip(row.chunks_exact(channels)) {
                let alpha = if channels == 1 {
                    255
                } else {
                    pixel[channels - 1]
                };
                for (at, sum) in sums.iter_mut().enumerate() {
                    let value = pixel[if channels == 4 { at } else { 0 }];
                    *sum += 255 - u16::from(255 - value) * u16::from(alpha) / 255;
                }
            }
        }
        pause_by_row(self.rows, self.width).await;
        self.rows += 1;
        if self.rows.is_multiple_of(self.factor) {
            let share = (1 << 16) / (self.factor * self.factor) as u32;
            let squares = self.sums.as_chunks::<3>().0.chunks_exact(self.factor);
            self.plane.pixels.extend(squares.map(|square| {
                let sum = |at: usize| square.iter().map(|it| u32::from(it[at])).sum::<u32>();
                let mean = |at| ((sum(at) * share + (1 << 15)) >> 16) as u8;
                [mean(0), mean(1), mean(2)]
            }));
            self.sums.fill(0);
        }
    }

    async fn add_all(mut self, pixels: &[u8]) -> Plane<3> {
        for row in pixels.chunks_exact(pixels.len() / self.height) {
            self.add(row).await;
        }
        self.plane
    }
}
