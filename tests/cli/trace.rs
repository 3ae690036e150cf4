use std::io::{BufRead, BufReader, Write};

use crate::{run, spawn};

const PUZZLE: &str =
    "..3.2.6..9..3.5..1..18.64....81.29..7.......8..67.82....26.95..8..2.3..9..5.1.3..";
const TOTALS: &str = "steps=3362 tries=1605 conflicts=1405 placements=200 backtracks=151\n";

#[test]
fn prints_a_numbered_line_for_each_step() {
    let traced = run(&["trace"], PUZZLE);
    let lines: Vec<&str> = traced.stdout.lines().collect();
    assert_eq!((traced.code, lines.len()), (0, 3362));
    assert_eq!(lines[0], "1\tTry 1 at row 1, col 1.");
    assert_eq!(
        lines[1],
        "2\t1 cannot go at row 1, col 1. Its box already has a 1, at row 3, col 3."
    );
    assert!(lines[3361].starts_with("3362\tSolved."));
}

#[test]
fn moves_keep_their_numbers() {
    let moves = run(&["trace", "--moves"], PUZZLE).stdout;
    assert_eq!(moves.lines().count(), 200 + 151 + 1);
    assert!(moves.starts_with("8\tPlace 4 at row 1, col 1."));
}

#[test]
fn summarises_each_strategy() {
    let summary = |name| run(&["trace", "--summary", "--strategy", name], PUZZLE).stdout;
    assert_eq!(summary("plain"), TOTALS);
    assert_eq!(
        summary("bitmask"),
        "steps=552 tries=200 conflicts=0 placements=200 backtracks=151\n"
    );
    assert_eq!(
        summary("fewest"),
        "steps=99 tries=49 conflicts=0 placements=49 backtracks=0\n"
    );
    assert_eq!(
        summary("singles"),
        "steps=50 tries=0 conflicts=0 placements=49 backtracks=0\n"
    );
}

#[test]
fn a_limit_cuts_the_search_short() {
    assert_eq!(
        run(&["trace", "--limit", "5"], PUZZLE)
            .stdout
            .lines()
            .count(),
        5
    );
    let summary = |limit| run(&["trace", "--summary", "--limit", limit], PUZZLE).stdout;
    assert_eq!(
        summary("3"),
        "steps=3 tries=2 conflicts=1 placements=0 backtracks=0 unfinished\n"
    );
    assert_eq!(summary("3362"), TOTALS);
}

#[test]
fn an_unsolvable_puzzle_is_traced_and_an_invalid_one_is_not() {
    let unsolvable = run(&["trace"], PUZZLE.replacen('.', "5", 1));
    assert_eq!(unsolvable.code, 0);
    assert!(
        unsolvable
            .stdout
            .lines()
            .last()
            .unwrap()
            .contains("No solution.")
    );

    let mixed = run(
        &["trace", "--summary"],
        format!("{:.<81}\n{PUZZLE}\n", "11"),
    );
    assert_eq!(mixed.code, 1);
    assert_eq!(mixed.stdout, format!("invalid: two 1s in row 1\n{TOTALS}"));
}

#[test]
fn any_size_and_rule_is_traced() {
    let summary = run(&["trace", "--summary"], "123434122143432.");
    assert_eq!(
        summary.stdout,
        "steps=3 tries=1 conflicts=0 placements=1 backtracks=0\n"
    );

    let grid = ["[{},{},{},{}]"; 4].join(",");
    let cage = r#"{"cells":["R1C1","R1C2"],"value":"7"}"#;
    let killer = format!(r#"{{"size":4,"grid":[{grid}],"killercage":[{cage}]}}"#);
    assert_eq!(
        run(&["trace", "--limit", "2"], killer).stdout,
        "1\tTry 1 at row 1, col 1.\n2\t1 cannot go at row 1, col 1. The cage could not reach 7.\n"
    );
}

#[test]
fn an_unknown_strategy_is_bad_usage() {
    let refused = run(&["trace", "--strategy", "best"], PUZZLE);
    assert_eq!(refused.code, 2);
    assert!(refused.stderr.contains("plain, bitmask, fewest, singles"));
}

#[test]
fn an_endless_trace_ends_quietly_when_its_reader_does() {
    let mut child = spawn(&["trace"]);
    writeln!(child.stdin.take().unwrap(), "{:.>81}", "9..12345678.").unwrap();
    let first = BufReader::new(child.stdout.take().unwrap()).lines().next();
    assert_eq!(first.unwrap().unwrap(), "1\tTry 1 at row 1, col 1.");
    let output = child.wait_with_output().unwrap();
    assert!(output.status.success() && output.stderr.is_empty());
}

const SMALL: &str = "...2...42..33.2.";

#[test]
fn json_has_an_object_for_each_step() {
    let output = run(&["trace", "--json"], format!("{SMALL}\n11..............\n"));
    let lines: Vec<_> = output.stdout.lines().collect();
    assert_eq!(
        lines[1],
        r#"{"step":2,"kind":"place","cell":[1,1],"digit":1,"depth":1,"text":"Place 1 at row 1, col 1. Its row, column and box have no 1 yet."}"#
    );
    let steps: Vec<serde_json::Value> = lines.iter().map(|it| it.parse().unwrap()).collect();
    let [.., solved, invalid] = &steps[..] else {
        panic!()
    };
    assert_eq!(
        (&solved["kind"], &solved["depth"]),
        (&"solved".into(), &10.into())
    );
    assert!(invalid["error"].is_string() && output.code == 1);
    assert_eq!(
        steps.iter().filter(|it| it["kind"] == "backtrack").count(),
        6
    );
}

#[test]
fn dot_has_a_root_and_a_node_and_an_edge_for_each_guess() {
    let graph = run(&["trace", "--dot"], SMALL).stdout;
    let count = |text| graph.matches(text).count();
    assert_eq!(
        [
            count("label="),
            count("->"),
            count("n0 ->"),
            count("#d3f0da")
        ],
        [17, 16, 2, 10]
    );
    assert_eq!(
        run(&["trace", "--dot", "--limit", "2"], SMALL)
            .stdout
            .matches("->")
            .count(),
        1
    );

    let endless =
        "..............3.85..1.2.......5.7.....4...1...9.......5......73..2.1........4...9";
    let refused = run(&["trace", "--dot"], endless);
    assert!(
        refused.code == 1
            && refused.stdout.is_empty()
            && refused.stderr.contains("more than 50000 guesses")
    );
}

#[test]
fn dancing_links_is_refused_where_there_is_no_exact_cover() {
    let killer = r#"{"size":4,"killercage":[{"cells":["R1C1","R1C2"],"value":"3"}]}"#;
    let output = run(
        &["trace", "--strategy", "dlx", "--summary"],
        format!("{killer}\n{SMALL}\n"),
    );
    assert!(
        output.code == 1
            && output
                .stdout
                .starts_with("invalid: Dancing Links needs an exact cover")
    );
    assert!(
        output
            .stdout
            .ends_with("steps=21 tries=10 conflicts=0 placements=10 backtracks=0\n")
    );
}

#[test]
fn takes_a_built_strategy() {
    let summary = |name| run(&["trace", "--summary", "--strategy", name], PUZZLE);
    assert_eq!(
        summary("propagate=hidden,cells=fewest").stdout,
        summary("singles").stdout
    );
    assert!(
        summary("cells=boxes,digits=down")
            .stdout
            .starts_with("steps=1902 ")
    );
    let refused = summary("digits=sideways");
    assert_eq!(refused.code, 2);
    assert!(
        refused
            .stderr
            .contains("up, down, least-constraining, random")
    );
}

#[test]
fn a_replay_s_fault_is_named_with_its_line() {
    let replay = format!("{PUZZLE}\n1 1 4\n# a note\n1 2 5\n1 2 3\n1 4 9\n");
    let traced = run(&["trace", "--replay", "-", "--summary"], &replay);
    assert_eq!(
        (traced.code, &*traced.stdout),
        (1, "steps=6 tries=0 conflicts=0 placements=4 backtracks=1\n")
    );
    assert!(
        traced
            .stderr
            .starts_with("sudoku-lab: line 5 (step 4): 3 at row 1, col 2 breaks a rule. Its row")
    );
    let steps = run(&["trace", "--replay", "-"], &replay).stdout;
    assert!(steps.contains("4\tPlace 3 at row 1, col 2. Its row already has a 3"));
    let graph = run(&["trace", "--replay", "-", "--dot"], &replay).stdout;
    assert!(graph.contains("n1 -> n2;") && graph.contains("n1 -> n4;"));
    assert_eq!(
        run(&["trace", "--replay", "-", "--limit", "3"], &replay).code,
        0
    );
    for input in ["", "1 1 4"] {
        assert_eq!(run(&["trace", "--replay", "-"], input).code, 2);
    }
}

#[test]
fn a_piped_replay_is_traced_as_it_comes() {
    let mut child = spawn(&["trace", "--replay", "-"]);
    let mut stdin = child.stdin.take().unwrap();
    let mut lines = BufReader::new(child.stdout.take().unwrap()).lines();
    for (input, expected) in [
        (&*format!("{PUZZLE}\n1 1 4"), "1\tPlace 4"),
        ("1 1 0", "2\tErase 4"),
    ] {
        writeln!(stdin, "{input}").unwrap();
        assert!(lines.next().unwrap().unwrap().starts_with(expected));
    }
    drop(stdin);
    assert_eq!(child.wait().unwrap().code(), Some(1));
}
