use sudoku_lab::levels::packs;

use crate::run;

#[test]
fn prints_puzzle_rating_level_and_technique_in_input_order() {
    let run = run(&["rate", "levels/hard.txt", "--threads", "3"], "");
    assert_eq!((run.code, run.stderr.as_str()), (0, ""));
    assert_eq!(run.stdout.lines().count(), 50);
    for (line, puzzle) in run.stdout.lines().zip(&packs()[2].puzzles) {
        assert!(
            line.starts_with(&format!("{}\t{}\thard\t", puzzle.grid, puzzle.rating)),
            "{line}"
        );
    }
    assert!(
        run.stdout
            .lines()
            .next()
            .unwrap()
            .ends_with("\t3.0\thard\tnaked-pair")
    );
}

#[test]
fn bad_puzzles_are_named_and_the_rest_are_rated() {
    let good = packs()[5].puzzles[0].grid;
    let [several, none, clash] =
        ["1", "12345678.........9", "11"].map(|start| format!("{start:.<81}"));
    let run = run(&["rate"], format!("{several}\n{none}\n{clash}\n{good}\n"));
    let expected = format!(
        "{several}\tmultiple solutions\n{none}\tno solution\ninvalid: two 1s in row 1\n{good}\t1.2\teasy\thidden-single\n"
    );
    assert_eq!((run.code, run.stdout), (1, expected));
}
