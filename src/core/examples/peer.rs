//! The `sudoku` crate as a command, for the benchmarks to time beside `sudoku-lab`.
//!
//! `peer solve FILE` and `peer generate N rotational|none` print what `sudoku-lab` would.

use std::error::Error;
use std::io::{self, BufWriter, Write};

use sudoku::{Sudoku, Symmetry};

fn main() -> Result<(), Box<dyn Error>> {
    let args: Vec<String> = std::env::args().skip(1).collect();
    let mut output = BufWriter::with_capacity(1 << 16, io::stdout().lock());
    match args.iter().map(String::as_str).collect::<Vec<_>>()[..] {
        ["solve", file] => solve(&std::fs::read_to_string(file)?, &mut output)?,
        ["generate", count, "rotational"] => {
            generate(count.parse()?, Symmetry::HalfRotation, &mut output)?
        }
        ["generate", count, "none"] => generate(count.parse()?, Symmetry::None, &mut output)?,
        _ => return Err("usage: peer solve FILE | peer generate N rotational|none".into()),
    }
    Ok(output.flush()?)
}

fn solve(puzzles: &str, output: &mut impl Write) -> Result<(), Box<dyn Error>> {
    let mut solution = [[0; 81]];
    for line in puzzles.lines() {
        match Sudoku::from_str_line(line)?.solutions_up_to_buffer(&mut solution, 2) {
            0 => output.write_all(b"no solution")?,
            1 => output.write_all(&solution[0].map(|digit| b'0' + digit))?,
            _ => output.write_all(b"multiple solutions")?,
        }
        output.write_all(b"\n")?;
    }
    Ok(())
}

fn generate(count: usize, symmetry: Symmetry, output: &mut impl Write) -> io::Result<()> {
    (0..count).try_for_each(|_| {
        let puzzle = Sudoku::generate_with_symmetry(symmetry);
        writeln!(output, "{}", puzzle.to_str_line())
    })
}
