//! People's links name a search's steps by number, so those numbers never change.

use sudoku_lab::format::read_all;
use sudoku_lab::levels::packs;
use sudoku_lab::puzzle::Puzzle;
use sudoku_lab::search::{Search, Strategy, View};

/// A longer search is pinned by its counts at this step.
const MOST_STEPS: u64 = 20_000;

/// Each sort of rule, as f-puzzles states it on an empty board.
const RULES: [(&str, &str); 21] = [
    ("falling", r#""diagonal-":true"#),
    ("rising", r#""diagonal+":true"#),
    ("groups", r#""disjointgroups":true"#),
    ("knight", r#""antiknight":true"#),
    ("king", r#""antiking":true"#),
    (
        "window",
        r#""extraregion":[{"cells":["R1C1","R2C4","R3C2","R4C5","R5C3","R6C6"]}]"#,
    ),
    (
        "cage",
        r#""killercage":[{"cells":["R2C3","R2C4","R3C4"],"value":"14"}]"#,
    ),
    (
        "bare-cage",
        r#""killercage":[{"cells":["R1C1","R2C4","R3C2"]}]"#,
    ),
    (
        "thermometer",
        r#""thermometer":[{"lines":[["R3C3","R2C3","R2C2","R1C2"]]}]"#,
    ),
    (
        "arrow",
        r#""arrow":[{"cells":["R2C4"],"lines":[["R2C4","R3C4","R3C3"]]}]"#,
    ),
    ("renban", r#""renban":[{"lines":[["R1C1","R2C1","R3C1"]]}]"#),
    (
        "whisper",
        r#""whispers":[{"lines":[["R2C1","R2C2","R3C2"]]}]"#,
    ),
    ("white-dot", r#""difference":[{"cells":["R1C2","R2C2"]}]"#),
    ("black-dot", r#""ratio":[{"cells":["R2C2","R2C3"]}]"#),
    (
        "ratio-3",
        r#""ratio":[{"cells":["R2C2","R2C3"],"value":"3"}]"#,
    ),
    (
        "x-and-v",
        r#""xv":[{"cells":["R2C2","R2C3"],"value":"X"},{"cells":["R3C1","R3C2"],"value":"V"}]"#,
    ),
    (
        "odd-even",
        r#""odd":[{"cell":"R2C1"}],"even":[{"cell":"R2C2"}]"#,
    ),
    ("no-consecutive", r#""nonconsecutive":true"#),
    ("no-black-dots", r#""negative":["ratio"]"#),
    (
        "all-black-dots",
        r#""negative":["ratio"],"ratio":[{"cells":["R2C2","R2C3"]}]"#,
    ),
    ("all-x-and-v", r#""negative":["xv"]"#),
];

fn puzzles() -> Vec<(&'static str, Puzzle)> {
    let read = |text: String| read_all(text.as_bytes()).remove(0).unwrap().puzzle;
    let sized =
        |size| RULES.map(|(name, rule)| (name, read(format!(r#"{{"size":{size},{rule}}}"#))));
    let ruled = [6, 9].map(sized).concat();
    assert!(ruled.iter().all(|(_, it)| !it.rules().is_plain()));
    let listed = r#"{"size":4,"grid":[[{},{},{},{}],[{},{"givenPencilMarks":[1,2]},{},{}],[{},{},{},{}],[{},{},{},{}]]}"#;
    let others = [
        ("listed", read(listed.into())),
        ("classic", read(crate::HARD.into())),
    ];
    let starters = packs()
        .into_iter()
        .skip(6)
        .map(|pack| (pack.name, pack.puzzles[11].puzzle()));
    ruled.into_iter().chain(others).chain(starters).collect()
}

#[test]
fn each_strategy_takes_the_released_steps_under_each_rule() {
    let mut found = Vec::new();
    for (name, puzzle) in puzzles() {
        for &strategy in Strategy::ALL.iter().filter(|it| it.suits(puzzle.rules())) {
            let mut search = Search::of(&puzzle, strategy);
            search.advance(View::EveryTry, MOST_STEPS);
            found.push(format!(
                "{name} {} {strategy} {}",
                puzzle.size(),
                search.counters()
            ));
        }
    }
    let released: Vec<_> = include_str!("counts.txt").lines().collect();
    assert_eq!(found.len(), released.len());
    for (found, released) in found.iter().zip(released) {
        assert_eq!(found, released);
    }
}
