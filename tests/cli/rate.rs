use sudoku_lab::levels::packs;

use crate::explain::KILLER;
use crate::run;

#[test]
fn prints_puzzle_rating_level_and_technique_in_input_order() {
    let run = run(&["rate", "levels/hard.txt", "--threads", "3"], "");
    assert_eq!((run.code, run.stderr.as_str()), (0, ""));
    assert_eq!(run.stdout.lines().count(), 50);
    for (line, puzzle) in run.stdout.lines().zip(&packs()[2].puzzles) {
        assert!(
            line.starts_with(&format!("{}\t{}\thard\t", puzzle.line, puzzle.rating)),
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
    let good = packs()[5].puzzles[0].line;
    let [several, none, clash] =
        ["1", "12345678.........9", "11"].map(|start| format!("{start:.<81}"));
    let run = run(&["rate"], format!("{several}\n{none}\n{clash}\n{good}\n"));
    let expected = format!(
        "{several}\tmultiple solutions\n{none}\tno solution\ninvalid: two 1s in row 1\n{good}\t1.2\teasy\thidden-single\n"
    );
    assert_eq!((run.code, run.stdout), (1, expected));
}

#[test]
fn other_sizes_and_rules_are_rated_and_echoed_in_a_form_that_reads_back() {
    let run = run(&["rate"], format!("123.3412214343.1\n{KILLER}\n"));
    let lines: Vec<_> = run
        .stdout
        .lines()
        .filter_map(|line| line.split_once('\t'))
        .collect();
    assert_eq!(
        (run.code, lines[0]),
        (0, ("123.3412214343.1", "1.0\teasy\tfull-house"))
    );
    assert!(
        lines[1].1.starts_with("1.") && lines[1].0.contains("killercage"),
        "{lines:?}"
    );
    let again = crate::run(&["rate"], lines[1].0);
    assert_eq!(again.stdout.trim_end().split_once('\t'), Some(lines[1]));
}
