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

/// Its cage alone tells the 1 and 2 of the top row from the 3 and 4.
pub const KILLER: &str = r#"{"size":4,"killercage":[{"cells":["R1C1","R1C2"],"value":"3"}],"grid":[
    [{},{},{},{}],
    [{},{},{},{}],
    [{"value":2,"given":true},{"value":1,"given":true},{"value":4,"given":true},{}],
    [{"value":4,"given":true},{"value":3,"given":true},{"value":2,"given":true},{}]]}"#;

#[test]
fn every_size_and_rule_is_solved() {
    let drawn = r#"{"size":4,"title":"Odd one","odd":[{"cell":"R1C1"}],"ruleset":"And more."}"#;
    let broken = r#"{"size":4,"odd":[{"cell":"R1C1"}],"even":[{"cell":"R1C1"}]}"#;
    let run = run(
        &["solve"],
        format!("{KILLER}\n12343412214.432.\n{drawn}\n{broken}\n"),
    );
    let answers = "1234341221434321\n1234341221434321\nmultiple solutions\nno solution\n";
    assert_eq!((run.code, run.stdout.as_str()), (1, answers));
    assert!(
        run.stderr
            .contains("\"Odd one\" has several solutions. It has rules in words")
    );
}
