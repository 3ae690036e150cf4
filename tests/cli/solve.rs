use crate::run;

const PUZZLE: &str =
    "..............3.85..1.2.......5.7.....4...1...9.......5......73..2.1........4...9";
const SOLUTION: &str =
    "987654321246173985351928746128537694634892157795461832519286473472319568863745219";

#[test]
fn prints_the_solution() {
    let solved = run(&["solve"], PUZZLE);
    assert_eq!((solved.code, solved.stdout), (0, format!("{SOLUTION}\n")));
    assert_eq!(solved.stderr, "");
}

#[test]
fn each_puzzle_without_one_solution_gets_its_verdict_and_status_1() {
    let cases = [
        ("", "multiple solutions"),
        (".234567891", "no solution"),
        ("11", "invalid: two 1s in row 1"),
    ];
    for (start, verdict) in cases {
        let solved = run(&["solve"], format!("{PUZZLE}\n{start:.<81}\n{PUZZLE}\n"));
        assert_eq!(
            solved.stdout,
            format!("{SOLUTION}\n{verdict}\n{SOLUTION}\n")
        );
        assert_eq!(solved.code, 1);
    }
}

#[test]
fn the_output_is_in_input_order_on_any_number_of_threads() {
    let puzzles = run(&["generate", "-n", "2000", "--seed", "1"], "").stdout;
    let [one, three] = ["1", "3"].map(|threads| run(&["solve", "--threads", threads], &puzzles));
    assert_eq!((one.code, three.code), (0, 0));
    assert!(one.stdout == three.stdout);
    assert_eq!(one.stdout.len(), puzzles.len());
    let mut characters = puzzles.bytes().zip(one.stdout.bytes());
    assert!(characters.all(|(given, digit)| given == b'.' || given == digit));
}
