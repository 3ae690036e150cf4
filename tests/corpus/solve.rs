#[path = "../benches/support/sets.rs"]
mod sets;

use rand::SeedableRng;
use rand::rngs::Xoshiro256PlusPlus;
use sets::{Shuffle, read_set};
use sha2::{Digest, Sha256};
use sudoku_lab::solve::{Solutions, solve};

/// Each set with unique solutions, and the SHA-256 of those, a line each.
const DIGESTS: [(&str, &str); 3] = [
    (
        "17-clue",
        "76cb808d41d47abe64be0215607bfc357f56c618906dcd4b5d78e10f88db62f0",
    ),
    (
        "top1465",
        "7eac397659b821c0a905fb73b2d2b3db0c1c0c5c36675d1cadaee030ad3e9d89",
    ),
    (
        "hardest-11plus",
        "12838589d9b0432ae4daf57d033090134937c354924edcdd3dcf981f2c15b2dd",
    ),
];

#[test]
#[ignore = "needs SUDOKU_CORPUS"]
fn solutions_match_the_digests_and_follow_a_permutation() {
    let mut rng = Xoshiro256PlusPlus::seed_from_u64(0);
    for (name, expected) in DIGESTS {
        let mut hash = Sha256::new();
        for puzzle in read_set(name) {
            let solution = solve(&puzzle).unique().unwrap();
            hash.update(format!("{solution}\n"));
            let shuffle = Shuffle::random(&mut rng);
            let shuffled = solve(&shuffle.apply(&puzzle));
            assert_eq!(shuffled, Solutions::One(shuffle.apply(&solution)));
        }
        let digest = hash.finalize();
        let digest: String = digest.iter().map(|byte| format!("{byte:02x}")).collect();
        assert_eq!(digest, expected, "{name}");
    }
}

#[test]
#[ignore = "needs SUDOKU_CORPUS"]
fn every_second_solution_is_found() {
    let mut rng = Xoshiro256PlusPlus::seed_from_u64(0);
    let puzzles = read_set("multiple-solutions");
    assert_eq!(puzzles.len(), 10_000);
    for puzzle in puzzles {
        for puzzle in [puzzle, Shuffle::random(&mut rng).apply(&puzzle)] {
            assert!(matches!(solve(&puzzle), Solutions::Several(_)), "{puzzle}");
        }
    }
}
