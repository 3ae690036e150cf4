//! Writes the cells of the picture on standard input as the net would see them, in `f32`s.
//! `scripts/train_scanner` runs it.

use std::error::Error;
use std::io::{Read, Write, stdin, stdout};

fn main() -> Result<(), Box<dyn Error>> {
    let mut picture = Vec::new();
    stdin().read_to_end(&mut picture)?;
    let pixels = sudoku_lab_scan::training_cells(&picture)?.concat();
    let bytes: Vec<u8> = pixels.into_iter().flat_map(f32::to_le_bytes).collect();
    Ok(stdout().write_all(&bytes)?)
}
