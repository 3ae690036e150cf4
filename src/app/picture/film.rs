//! A GIF, made a frame at a time. A frame holds only the pixels that changed.

use std::collections::{BTreeMap, BinaryHeap};
use std::time::Duration;

use gif::{DisposalMethod, Encoder, Frame, Repeat};

use super::raster::{Image, paint};
use super::{Easel, PictureError};
use crate::lab::Lab;

pub const MOST_FRAMES: usize = 1_000;

/// Browsers slow down anything quicker.
const SHORTEST_FRAME: Duration = Duration::from_millis(20);
/// On the last frame, before it starts again.
const REST: Duration = Duration::from_secs(2);
const UNCHANGED: u8 = u8::MAX;

pub struct Film {
    easel: Easel,
    encoder: Encoder<Vec<u8>>,
    delay: Duration,
    last: Image,
    /// The latest frame, whose delay depends on whether another follows.
    pending: Option<Frame<'static>>,
}

impl Film {
    pub fn new(easel: Easel, delay: Duration) -> Result<Self, PictureError> {
        let viewport = easel.viewport(1.0);
        let size = viewport.bounds.in_pixels(viewport.scale);
        let mut encoder = Encoder::new(Vec::new(), size.w as u16, size.h as u16, &[])?;
        encoder.set_repeat(Repeat::Infinite)?;
        Ok(Self {
            easel,
            encoder,
            delay: delay.max(SHORTEST_FRAME),
            last: Image::default(),
            pending: None,
        })
    }

    /// Adds the step at the playhead.
    pub fn shoot(&mut self, lab: &mut Lab) -> Result<(), PictureError> {
        self.write_pending(self.delay)?;
        let viewport = self.easel.viewport(1.0);
        let image = paint(&self.easel.scene(lab, viewport), viewport, self.easel.fonts);
        self.pending = Some(changes(&self.last, &image));
        self.last = image;
        Ok(())
    }

    pub fn finish(mut self) -> Result<Vec<u8>, PictureError> {
        self.write_pending(self.delay.max(REST))?;
        Ok(self.encoder.into_inner()?)
    }

    fn write_pending(&mut self, time: Duration) -> Result<(), PictureError> {
        if let Some(frame) = self.pending.take() {
            let delay = (time.as_millis() / 10) as u16;
            self.encoder.write_frame(&Frame { delay, ..frame })?;
        }
        Ok(())
    }
}

/// The frame that turns `before` into `after`, with a palette of its own.
fn changes(before: &Image, after: &Image) -> Frame<'static> {
    let changed =
        |index: usize| Some(after.pixels[index]).filter(|it| before.pixels.get(index) != Some(it));
    let has_changed = |row: &usize| {
        let indices = row * after.width..(row + 1) * after.width;
        before.pixels.get(indices.clone()) != Some(&after.pixels[indices])
    };
    let top = (0..after.height()).find(has_changed).unwrap_or(0);
    let bottom = (top..after.height()).rfind(has_changed).unwrap_or(top) + 1;
    let pixels: Vec<_> = (top * after.width..bottom * after.width)
        .map(changed)
        .collect();

    let mut counts = BTreeMap::new();
    for run in pixels.chunk_by(|a, b| a == b) {
        if let Some(colour) = run[0] {
            *counts.entry(colour).or_insert(0) += run.len();
        }
    }
    let palette = palette(&counts);
    let distance = |a: [u8; 3], b: [u8; 3]| {
        (a.iter().zip(b))
            .map(|(a, b)| u32::from(a.abs_diff(b)).pow(2))
            .sum::<u32>()
    };
    for (&colour, index) in &mut counts {
        *index = (0..palette.len())
            .min_by_key(|&it| distance(palette[it], colour))
            .unwrap_or(0);
    }
    let mut buffer = Vec::with_capacity(pixels.len());
    for run in pixels.chunk_by(|a, b| a == b) {
        buffer.resize(
            buffer.len() + run.len(),
            run[0].map_or(UNCHANGED, |it| counts[&it] as u8),
        );
    }
    let mut palette = palette.concat();
    palette.resize(3 * 256, 0);
    Frame {
        top: top as u16,
        width: after.width as u16,
        height: (bottom - top) as u16,
        dispose: DisposalMethod::Keep,
        transparent: Some(UNCHANGED),
        palette: Some(palette),
        buffer: buffer.into(),
        ..Frame::default()
    }
}

/// The commonest colours, so that flat areas keep theirs exactly. Of the rare shades at the edges
/// of letters, those near a colour that is in already are left out.
fn palette(counts: &BTreeMap<[u8; 3], usize>) -> Vec<[u8; 3]> {
    const COMMON: usize = 400;
    let mut by_count: BinaryHeap<_> = counts
        .iter()
        .map(|(&colour, &count)| (count, colour))
        .collect();
    let mut palette: Vec<[u8; 3]> = Vec::new();
    while let Some((count, colour)) = by_count.pop().filter(|_| palette.len() < UNCHANGED.into()) {
        let is_near = |other: &[u8; 3]| other.iter().zip(colour).all(|(a, b)| a.abs_diff(b) < 7);
        if count >= COMMON || !palette.iter().any(is_near) {
            palette.push(colour);
        }
    }
    palette
}
