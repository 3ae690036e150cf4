//! `--json` says what the plain output does.

use serde_json::{Value, json};
use sudoku_lab::levels::packs;

use crate::batch::PUZZLE;
use crate::run;

pub fn objects(args: &[&str], input: &str) -> (i32, Vec<Value>) {
    let run = run(&[args, &["--json"]].concat(), input);
    let lines = run
        .stdout
        .lines()
        .map(|line| serde_json::from_str(line).unwrap());
    (run.code, lines.collect())
}

#[test]
fn solve_and_rate_give_an_object_for_each_puzzle_good_or_bad() {
    let killer = packs()
        .into_iter()
        .find(|it| it.name == "killer")
        .unwrap()
        .puzzles[0]
        .line;
    let (good, empty) = (PUZZLE.trim().replace('0', "."), ".".repeat(81));
    let (clashing, impossible) = (
        format!("11{}", &empty[2..]),
        format!("12345678.{}9{}", &empty[..8], &empty[..63]),
    );
    let puzzles = [&good, killer, &empty, &impossible, &clashing];
    let input = puzzles.join("\n");
    for command in ["solve", "rate"] {
        let (plain, (code, answers)) = (run(&[command], &input), objects(&[command], &input));
        assert_eq!((code, answers.len()), (1, puzzles.len()));
        for ((answer, line), puzzle) in answers.iter().zip(plain.stdout.lines()).zip(puzzles) {
            let expected = match line.split('\t').collect::<Vec<_>>()[..] {
                [_, rating, level, technique] => {
                    let rating: f64 = rating.parse().unwrap();
                    json!({ "puzzle": puzzle, "rating": rating, "level": level, "technique": technique })
                }
                [solution] if !solution.contains(' ') => {
                    json!({ "puzzle": puzzle, "solution": solution })
                }
                [.., error] => json!({ "puzzle": puzzle, "error": error }),
                [] => unreachable!(),
            };
            assert_eq!(*answer, expected);
        }
    }
}

#[test]
fn generate_gives_the_same_puzzles_with_their_solutions_and_ratings() {
    for order in [
        &["--difficulty", "hard"][..],
        &["--size", "6", "--variant", "killer"],
        &[],
    ] {
        let args = [&["generate", "-n", "2", "--seed", "3"], order].concat();
        let (plain, (code, mut dealt)) = (run(&args, "").stdout, objects(&args, ""));
        assert_eq!((code, dealt.len()), (0, 2));
        for (dealt, solved) in dealt.iter_mut().zip(objects(&["solve"], &plain).1) {
            assert_eq!(
                dealt.as_object_mut().unwrap().remove("solution").unwrap(),
                solved["solution"]
            );
        }
        assert_eq!(dealt, objects(&["rate"], &plain).1);
    }
}

#[test]
fn a_step_has_what_it_takes_to_draw_it() {
    let first_of = |technique: &str| {
        let puzzle = run(&["generate", "--seed", "1", "--technique", technique], "").stdout;
        let steps = objects(&["explain"], &puzzle).1[0]["steps"].take();
        let steps = steps.as_array().unwrap();
        assert!(steps.iter().all(|it| it["cells"].is_array()));
        steps
            .iter()
            .find(|it| it["technique"] == technique)
            .unwrap()
            .clone()
    };
    let count = |value: &Value| value.as_array().map_or(0, Vec::len);

    let fish = first_of("x-wing");
    assert_eq!(
        ["cells", "candidates", "houses", "covers"].map(|it| count(&fish[it])),
        [4, 4, 2, 2]
    );
    let (base, cover) = (&fish["houses"][0], &fish["covers"][0]);
    assert!(count(&base["cells"]) == 9 && base["kind"] != cover["kind"]);
    let crossing = base["cells"]
        .as_array()
        .unwrap()
        .iter()
        .find(|it| cover["cells"].as_array().unwrap().contains(it));
    assert!(
        fish["cells"]
            .as_array()
            .unwrap()
            .contains(crossing.unwrap())
    );

    let chain = first_of("xy-chain");
    let links = chain["links"].as_array().unwrap();
    assert!(links.len() >= 5 && links[0]["strong"] == true);
    assert!(
        links
            .windows(2)
            .all(|it| it[0]["to"] == it[1]["from"] && it[0]["strong"] != it[1]["strong"])
    );
}
