//! The programs that the lab hands out, run for real. They need `python3` and `rustc`.

use std::fs;
use std::process::Command;

use proptest::strategy::{Strategy as _, ValueTree};
use proptest::test_runner::TestRunner;
use sudoku_lab::format::read_all;
use sudoku_lab::puzzle::{Puzzle, Rule};
use sudoku_lab::search::{Language, Recipe, ReplayReader, Search, Step, Strategy, View};

use crate::{WORKED_EXAMPLE, puzzles, reference, replay_of};

const MOST_STEPS: u64 = 30_000;

/// Two classics, one that bars two ratios, and then puzzles of random rules that between them have every function of a rule.
fn cases() -> Vec<Puzzle> {
    let unsolvable = WORKED_EXAMPLE.replacen('.', "5", 1);
    let mut cases = [WORKED_EXAMPLE, &unsolvable]
        .map(|it| Puzzle::plain(it.parse().unwrap()))
        .to_vec();
    let thirds = r#"{"size":6,"negative":["ratio"],"ratio":[
        {"cells":["R1C1","R1C2"],"value":"3"},{"cells":["R2C1","R2C2"],"value":"5"}]}"#;
    cases.push(read_all(thirds.as_bytes()).remove(0).unwrap().puzzle);
    let mut wanted = vec![
        "(cage,",
        "(rising,",
        "(weighted_sum,",
        "(run,",
        "(pairs,",
        "(one_of,",
        "(cases,",
        "(automaton,",
        "lavender line",
        "green line",
        "no dot between them",
        "SIZE = 16",
    ];
    let (mut runner, mut lacks_cover) = (TestRunner::deterministic(), true);
    for _ in 0..5_000 {
        let puzzle = puzzles::arbitrary(4..=16, 40)
            .new_tree(&mut runner)
            .unwrap()
            .current();
        let steps = |it| Search::of(&puzzle, it).advance(View::EveryTry, MOST_STEPS);
        if steps(Strategy::Bitmask) < 60
            || reference::presets(&puzzle).any(|it| steps(it) == MOST_STEPS)
        {
            continue;
        }
        let (code, before) = (
            Strategy::Plain.program(&puzzle, Language::Python).unwrap(),
            wanted.len(),
        );
        wanted.retain(|it| !code.contains(it));
        let has_more_houses = puzzle
            .rules()
            .stated()
            .iter()
            .any(|it| matches!(it, Rule::Diagonal(_)));
        let is_first_cover = has_more_houses
            && Strategy::Dlx.suits(puzzle.rules())
            && std::mem::take(&mut lacks_cover);
        if wanted.len() < before || is_first_cover {
            cases.push(puzzle);
        }
        if wanted.is_empty() && !lacks_cover {
            return cases;
        }
    }
    panic!("no puzzle with {wanted:?}, or no exact cover");
}

fn output(command: &mut Command) -> String {
    let output = command.output().unwrap();
    assert!(
        output.status.success(),
        "{}",
        String::from_utf8_lossy(&output.stderr)
    );
    String::from_utf8(output.stdout).unwrap()
}

/// Each preset on each case, and each recipe on the next case in turn that it is quick on.
fn trials() -> Vec<(Puzzle, Strategy)> {
    let (cases, mut trials) = (cases(), Vec::new());
    for puzzle in &cases {
        trials.extend(reference::presets(puzzle).map(|it| (puzzle.clone(), it)));
    }
    let small = Puzzle::plain(".143...2...14..5.3......251..43461.2".parse().unwrap());
    for (index, strategy) in Recipe::all().map(Strategy::Built).enumerate() {
        let is_quick =
            |it: &&Puzzle| Search::of(it, strategy).advance(View::EveryTry, 2_000) < 2_000;
        let mut turns = cases[index % cases.len()..].iter().chain([&small]);
        trials.push((turns.find(is_quick).unwrap_or(&small).clone(), strategy));
    }
    trials
}

/// `build` gives the command that runs the program in a folder.
fn check(language: Language, file: &str, build: impl Fn(&std::path::Path) -> Command) {
    let folder = tempfile::tempdir().unwrap();
    for (puzzle, strategy) in trials() {
        let program = strategy.program(&puzzle, language).unwrap();
        fs::write(folder.path().join(file), &program).unwrap();
        let mut search = Search::of(&puzzle, strategy);
        search.advance(View::EveryTry, u64::MAX);
        let end = search.snapshot();
        let digits: Vec<_> = end.grid().iter().map(|it| it.1.get().to_string()).collect();
        let rows = digits
            .chunks(puzzle.size().get())
            .map(|row| row.join(" ") + "\n");
        let answer = match end.step() {
            Some(Step::Solved) => rows.collect(),
            _ => "no solution\n".to_owned(),
        };
        let mut command = build(folder.path());
        assert_eq!(
            output(&mut command),
            format!("{answer}{}\n", end.counters()),
            "{program}"
        );

        let printed = output(command.arg("--replay"));
        let (replay, expected) = (
            ReplayReader::read_all(printed.as_bytes()).unwrap(),
            replay_of(&puzzle, strategy),
        );
        assert!(
            printed.lines().skip(1).eq(expected.lines().skip(1)),
            "{program}"
        );
        assert_eq!((replay.puzzle(), replay.findings()), (&puzzle, Vec::new()));
        assert_eq!(Search::replaying(&replay).last(), end.step());
    }
}

#[test]
#[ignore = "needs python3"]
fn the_python_programs_count_and_replay_as_the_game_does() {
    check(Language::Python, "sudoku.py", |folder| {
        let mut python = Command::new("python3");
        python.arg(folder.join("sudoku.py"));
        python
    });
}

#[test]
#[ignore = "compiles dozens of programs"]
fn the_rust_programs_count_and_replay_as_the_game_does() {
    check(Language::Rust, "sudoku.rs", |folder| {
        let flags = ["--edition", "2021", "-Dwarnings", "sudoku.rs"];
        output(Command::new("rustc").args(flags).current_dir(folder));
        Command::new(folder.join("sudoku"))
    });
}

#[test]
fn the_code_on_show_is_the_program_s_own() {
    let puzzle = Puzzle::plain(WORKED_EXAMPLE.parse().unwrap());
    for strategy in reference::presets(&puzzle).chain(Recipe::all().map(Strategy::Built)) {
        assert_eq!(strategy.program(&puzzle, Language::Words), None);
        for language in [Language::Python, Language::Rust] {
            let listing = strategy.listing(puzzle.rules(), language);
            let shown: String = listing.iter().map(|line| format!("{line}\n")).collect();
            let program = strategy.program(&puzzle, language).unwrap();
            assert!(listing.len() > 9 && program.contains(&shown), "{shown}");
            assert!(
                !program.contains(['$', '@']) && program.contains("0, 0, 3, 0, 2, 0, 6, 0, 0,")
            );
        }
    }
}
