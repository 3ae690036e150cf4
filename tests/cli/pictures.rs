//! Pictures as input.

use crate::run;

const PUZZLE: &str =
    "..3.2.6..9..3.5..1..18.64....81.29..7.......8..67.82....26.95..8..2.3..9..5.1.3..";

fn picture(puzzle: &str) -> Vec<u8> {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("puzzle.png");
    assert_eq!(
        run(
            &["draw", "-o", path.to_str().unwrap(), "--width", "450"],
            puzzle
        )
        .code,
        0
    );
    std::fs::read(path).unwrap()
}

#[test]
fn a_picture_is_read_as_its_puzzle_is() {
    for command in ["solve", "rate", "convert"] {
        assert_eq!(
            run(&[command], picture(PUZZLE)).stdout,
            run(&[command], PUZZLE).stdout
        );
    }
}

#[test]
fn a_picture_that_gives_no_sure_puzzle_is_invalid() {
    let open = picture(&format!("{:.<81}", &PUZZLE[..40]));
    for file in [&open[..], &open[..100]] {
        let refused = run(&["solve"], file);
        assert!(
            refused.code == 1 && refused.stdout.starts_with("invalid: "),
            "{refused:?}"
        );
    }
}
