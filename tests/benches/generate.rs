//! `sudoku-lab generate` against the `sudoku` crate.

mod support;

use support::{best_times, command, print_ratio, sudoku_lab};

const COUNT: usize = 5_000;

fn main() {
    let peer = support::build_peer();
    println!("generate: one thread, against the sudoku crate");
    for symmetry in ["rotational", "none"] {
        let ours = format!("generate --threads 1 --seed 1 -n {COUNT} --symmetry {symmetry}");
        let theirs = format!("generate {COUNT} {symmetry}");
        let times = best_times([&mut sudoku_lab(&ours), &mut command(&peer, &theirs)]);
        print_ratio(&format!("any, {symmetry}"), COUNT, times, 1.25);
    }
}
