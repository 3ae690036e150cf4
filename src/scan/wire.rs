//! A [`Scan`] as bytes, so that it can pass from the browser's scanner to the game, which is
//! another module. Both come from one build, so the form has no version.

use sudoku_lab_core::{CellSet, Digit, Grid, Size};

use crate::error::ScanError;
use crate::picture::{Corners, Picture};
use crate::reading::{Reading, Scan};

const ERRORS: [ScanError; 6] = [
    ScanError::NotAPicture,
    ScanError::Damaged,
    ScanError::TooLarge,
    ScanError::NoGrid,
    ScanError::NoDigits,
    ScanError::Variant,
];

impl Scan {
    /// What [`Scan::from_bytes`] of the same version reads.
    pub fn to_bytes(&self) -> Vec<u8> {
        let corners = self.corners.0.as_flattened().iter();
        let mut bytes: Vec<u8> = corners.flat_map(|it| it.to_le_bytes()).collect();
        bytes.push(self.overview.is_some().into());
        if let Some(overview) = &self.overview {
            write_picture(&mut bytes, overview);
        }
        match &self.reading {
            Ok(reading) => {
                bytes.extend([0, reading.size().get() as u8, reading.is_proper.into()]);
                for cell in reading.size().cells() {
                    let digits = [reading.givens[cell], reading.entries[cell]];
                    bytes.extend(digits.map(|it| it.map_or(0, Digit::get)));
                    let sets = [reading.unsure, reading.unsure_givens];
                    bytes.extend(sets.map(|it| u8::from(it.contains(cell))));
                }
                write_picture(&mut bytes, &reading.straightened);
            }
            Err(error) => bytes.extend((1..).zip(ERRORS).find(|it| it.1 == *error).map(|it| it.0)),
        }
        bytes
    }

    /// The scan that [`Scan::to_bytes`] wrote, or `None` for any other bytes.
    pub fn from_bytes(mut bytes: &[u8]) -> Option<Self> {
        let bytes = &mut bytes;
        let mut corners = Corners::default();
        for number in corners.0.as_flattened_mut() {
            *number = f32::from_le_bytes(take(bytes)?);
        }
        let overview = match take(bytes)? {
            [0] => None,
            _ => Some(take_picture(bytes)?),
        };
        let reading = match take(bytes)? {
            [0] => Ok(take_reading(bytes)?),
            [code] => Err(*ERRORS.get(usize::from(code) - 1)?),
        };
        bytes.is_empty().then_some(Self {
            overview,
            corners,
            reading,
        })
    }
}

fn write_picture(bytes: &mut Vec<u8>, picture: &Picture) {
    bytes.extend((picture.width as u16).to_le_bytes());
    bytes.extend((picture.height as u16).to_le_bytes());
    bytes.extend(&picture.rgba);
}

fn take<const N: usize>(bytes: &mut &[u8]) -> Option<[u8; N]> {
    bytes.split_off(..N)?.try_into().ok()
}

fn take_picture(bytes: &mut &[u8]) -> Option<Picture> {
    let width = usize::from(u16::from_le_bytes(take(bytes)?));
    let height = usize::from(u16::from_le_bytes(take(bytes)?));
    let rgba = bytes
        .split_off(..(width * 4).checked_mul(height)?)?
        .to_vec();
    Some(Picture {
        width,
        height,
        rgba,
    })
}

fn take_reading(bytes: &mut &[u8]) -> Option<Reading> {
    let [side, is_proper] = take(bytes)?;
    let size = Size::new(side.into())?;
    let (cells, _) = bytes.split_off(..size.area() * 4)?.as_chunks::<4>();
    let grid = |at: usize| Grid::from_fn(size, |it| Digit::new(cells[size.place_of(it)][at]));
    let set = |at: usize| -> CellSet {
        let all = size.cells().iter();
        all.filter(|&it| cells[size.place_of(it)][at] != 0)
            .collect()
    };
    Some(Reading {
        givens: grid(0),
        entries: grid(1),
        unsure: set(2),
        unsure_givens: set(3),
        is_proper: is_proper != 0,
        straightened: take_picture(bytes)?,
    })
}
