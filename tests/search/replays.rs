//! Other programs' moves: how they are read, shown and judged.

use proptest::collection::vec;
use sudoku_lab::puzzle::{Digit, Grid, Puzzle, Size};
use sudoku_lab::search::{
    Fate, Flame, Flaw, Language, Replay, ReplayReader, Search, Step, Strategy, Timeline, Tree, View,
};

use crate::recursion::{catch_up, folded};
use crate::{HARD, WORKED_EXAMPLE, puzzles, replay_of};

/// Its one solution is 4132 3241 2314 1423.
const SMALL: &str = "41.2....2.1.142.";
const SOLVING: &str = "1 3 3,2 1 3,2 2 2,2 3 4,2 4 1,3 2 3,3 4 4,4 4 3";

fn read(text: &str) -> Replay {
    ReplayReader::read_all(text.as_bytes()).unwrap()
}

fn small(moves: &str) -> Replay {
    read(&format!("{SMALL}\n{}", moves.replace(',', "\n")))
}

/// Each flaw, with its line and its step.
fn flaws(replay: &Replay) -> Vec<(Flaw, u64, u64)> {
    let findings = replay.findings().into_iter();
    findings.map(|it| (it.flaw, it.line, it.step)).collect()
}

fn words(replay: &Replay) -> String {
    replay.findings()[0].message.to_string()
}

#[test]
fn a_strategy_s_replay_has_its_moves_its_tree_and_no_flaw() {
    let puzzle = Puzzle::plain(HARD.parse().unwrap());
    let replay = read(&replay_of(&puzzle, Strategy::Fewest));
    let moves = Search::of(&puzzle, Strategy::Fewest).filter(|it| it.is_shown_in(View::Moves));
    let steps: Vec<_> = Search::replaying(&replay).collect();
    assert!(steps.iter().map(Step::guess).eq(moves.map(|it| it.guess())));
    assert_eq!(
        (steps.last(), flaws(&replay)),
        (Some(&Step::Solved), vec![])
    );

    let mut timeline = Timeline::replaying(&replay);
    timeline.count_ahead(u64::MAX);
    let mut tree = Tree::new(&timeline);
    for stop in [9, 10, 3, 5].map(|tenths| steps.len() * tenths / 10) {
        timeline.seek(stop as u64);
        assert_eq!(catch_up(&mut tree, &timeline, 999), folded(&steps[..stop]));

        let mut search = Search::of(&puzzle, Strategy::Fewest);
        search.advance(View::Moves, stop as u64);
        let [own, real] = [timeline.snapshot(), search.snapshot()];
        let cells = puzzle.size().cells().iter();
        assert!(
            cells
                .into_iter()
                .all(|it| (own.cell(it), own.effort(it)) == (real.cell(it), real.effort(it)))
        );
        assert!(
            own.calls()
                .iter()
                .eq(real.calls().iter().filter(|it| !it.has_failed))
        );
    }
}

#[test]
fn writing_over_a_digit_is_two_moves_and_erasing_nothing_is_none() {
    let mut search = Search::replaying(&small("2 2 0,2 2 3,# a note,,2 2 2,1 1 4"));
    search.advance(View::Moves, 3);
    let counters = search.counters();
    assert_eq!(
        (counters.placements, counters.backtracks, counters.tries),
        (2, 1, 0)
    );
    let (snapshot, three) = (search.snapshot(), Digit::new(3).unwrap());
    assert!(
        snapshot.calls()[0]
            .with_fate(Fate::Failed)
            .map(|it| it.digit)
            .eq([three])
    );
    let lines = snapshot.listing(Language::Words);
    assert!(
        lines
            .iter()
            .map(ToString::to_string)
            .eq(["2 2 3", "2 2 0", "2 2 2"])
    );
    assert!(lines.iter().map(|it| it.roles.len()).eq([0, 0, 1]));
    assert_eq!(search.next(), Some(Step::Stopped));
}

#[test]
fn each_flaw_is_found_at_its_line() {
    use Flaw::*;
    for (moves, expected, said) in [
        (
            "2 1 4,2 2 2,# stopped: enough",
            vec![(Breach, 2, 1), (Stopped, 4, 3)],
            "Its column already has a 4, at row 1, col 1.",
        ),
        (
            &format!("1 3 1,{SOLVING}"),
            vec![(Tried, 2, 1)],
            "taken back at once",
        ),
        (
            &format!("1 1 0,1 3 3,1 1 4,{SOLVING}"),
            vec![(Given, 2, 1)],
            "The given 4 at row 1, col 1",
        ),
        (
            &format!("2 2 3,2 3 4,2 2 2,2 2 0,2 3 0,{SOLVING}"),
            vec![(LeftBehind, 3, 3)],
            "4 at row 2, col 3 is never erased on the way back: it is still there after line 4",
        ),
        (
            "1 3 3,2 2 3,2 2 0,1 3 0",
            vec![(GaveUp, 5, 4)],
            "until step 4 erased 3 from row 1, col 3",
        ),
        ("", vec![(GaveUp, 1, 1)], "gives up with 8 cells empty"),
        (
            &format!("{SOLVING},4 4 0"),
            vec![(GaveUp, 10, 9)],
            "It had found it",
        ),
        (
            &format!("{SOLVING},4 4 1"),
            vec![(Breach, 10, 10), (WrongGrid, 10, 11)],
            "breaks a rule",
        ),
        (
            &format!("Solving...,{SOLVING},Done"),
            vec![(Unreadable, 2, 0)],
            "“Solving...” is not a row",
        ),
        (
            &format!("{SOLVING},200 151 12"),
            vec![(Unreadable, 10, 8)],
            "“200 151 12” is not a row",
        ),
        (
            "1;3;3",
            vec![(Unreadable, 2, 0), (Stopped, 2, 1)],
            "“1;3;3” is not a row",
        ),
        ("0 2 3,1 0 3", vec![(Stopped, 2, 1)], "count from 1 to 4"),
        ("1 3 5", vec![(Stopped, 2, 1)], "count from 1 to 4"),
    ] {
        let replay = small(moves);
        assert_eq!(flaws(&replay), expected, "{moves}");
        assert!(words(&replay).contains(said), "{}", words(&replay));
    }
}

#[test]
fn sound_programs_have_no_flaw() {
    let oldest_first = format!("1 3 3,2 1 3,2 2 2,1 3 0,2 1 0,2 2 0,{SOLVING}");
    for moves in [
        SOLVING,
        &oldest_first,
        &format!("{SOLVING},1 1 4,{SOLVING}"),
        &format!("{SOLVING},1 1 0,1 1 4,1 3 0,1 3 3"),
    ] {
        let replay = small(moves);
        assert_eq!(flaws(&replay), [], "{moves}");
        assert_eq!(Search::replaying(&replay).last(), Some(Step::Solved));
    }
    let unsolvable = Puzzle::plain("2......1.4.3....".parse().unwrap());
    let replay = read(&replay_of(&unsolvable, Strategy::Plain));
    assert_eq!(flaws(&replay), []);
    assert_eq!(Search::replaying(&replay).last(), Some(Step::NoSolution));
}

#[test]
fn a_variant_s_rule_is_named() {
    let killer = r#"{"size":4,"killercage":[{"cells":["R1C1","R1C2"],"value":"7"}]}"#;
    let replay = read(&format!("{killer}\n1 1 1\n1 2 2"));
    assert!(words(&replay).ends_with("The cage could not reach 7."));
}

#[test]
fn it_is_shown_as_it_arrives_however_it_is_cut_or_saved() {
    let text = replay_of(
        &Puzzle::plain(WORKED_EXAMPLE.parse().unwrap()),
        Strategy::Plain,
    );
    let windows = format!("\u{feff}# mine\n{}", text.replace(' ', "\t ")).replace('\n', "\r\n");
    let wide: Vec<_> = windows.encode_utf16().flat_map(u16::to_le_bytes).collect();
    for bytes in [text.trim().as_bytes(), windows.as_bytes(), &wide] {
        assert!(ReplayReader::recognises(bytes));
        let (mut reader, mut timeline) = (ReplayReader::default(), None);
        for piece in bytes.chunks(7) {
            reader.read(piece).unwrap();
            if let Some(replay) = reader.replay() {
                let timeline = timeline.get_or_insert_with(|| Timeline::replaying(replay));
                timeline.advance(View::Moves, 1_000);
                assert_eq!(timeline.snapshot().counters().steps, replay.steps());
                assert!(timeline.is_waiting() && !timeline.is_counted());
            }
        }
        while reader.finish().is_pending() {}
        let mut timeline = timeline.unwrap();
        timeline.advance(View::Moves, 1_000);
        assert_eq!(timeline.snapshot().step(), Some(Step::Solved));
        assert_eq!(timeline.counted().placements, 200);
    }
}

#[test]
fn what_is_no_replay_is_refused_and_puzzles_are_not_taken_for_one() {
    let why = |text: &str| {
        ReplayReader::read_all(text.as_bytes())
            .unwrap_err()
            .to_string()
    };
    assert_eq!(why("\n# nothing\n"), "it holds no replay");
    assert!(why("\n1 1 4\n").contains("but line 2 is “1 1 4”"));
    let grouped = format!("{HARD}\n003 020 600\n900 305 001");
    for text in [
        HARD,
        &format!("{HARD}\n{HARD}"),
        &grouped,
        "import os\n1 1 4",
    ] {
        assert!(!ReplayReader::recognises(text.as_bytes()), "{text}");
    }
    assert!(why("import os\nprint(1)").contains("but line 1 is “import os”"));
    let late = format!("Solving...\n{SMALL}\n{}", SOLVING.replace(',', "\n"));
    assert!(ReplayReader::recognises(late.as_bytes()));
    assert_eq!(flaws(&read(&late)), [(Flaw::Unreadable, 1, 0)]);
    let rows = "[[4, 1, 0, 2], [0, 0, 0, 0], [2, 0, 1, 0], [1, 4, 2, 0]]\n1 3 3";
    assert_eq!(read(rows).puzzle().to_string(), SMALL);
}

#[test]
fn a_program_that_goes_round_in_circles_has_a_small_tree() {
    let mut timeline = Timeline::replaying(&small(&"1 3 3,2 1 3,2 1 0,1 3 0,".repeat(500)));
    timeline.advance(View::Moves, 1_998);
    let nodes = catch_up(&mut Tree::new(&timeline), &timeline, 999);
    assert!(nodes.len() < 40);
    assert_eq!(nodes.iter().map(|it| it.4.unwrap_or(1)).sum::<u64>(), 1_000);
}

#[test]
#[ignore = "slow"]
fn reading_stops_at_the_limit_at_length() {
    let (mut reader, piece) = (ReplayReader::default(), "1 3 3\n1 3 0\n".repeat(5_000));
    reader.read(format!("{SMALL}\n").as_bytes()).unwrap();
    while !reader.has_stopped() {
        reader.read(piece.as_bytes()).unwrap();
    }
    let replay = reader.replay().unwrap();
    assert_eq!(replay.steps(), Replay::MOST_MOVES + 1);
    assert!(words(replay).starts_with("Reading stopped at 25,000,000 moves"));
}

crate::properties! {
    cases: 40;

    #[test]
    fn no_strategy_s_replay_has_a_flaw((puzzle, _) in puzzles::proper(4..=9, 20)) {
        for &strategy in Strategy::ALL {
            let replay = read(&replay_of(&puzzle, strategy));
            assert_eq!((replay.puzzle(), flaws(&replay)), (&puzzle, vec![]));
        }
    }

    #[test]
    fn any_writes_at_all_can_be_shown(writes in vec((0..16_usize, 0..8_u8), 0..1_500), stops in vec(0..3_000_u64, 6)) {
        let (mut text, mut grids) = (String::new(), vec![SMALL.parse::<Grid>().unwrap()]);
        for (place, digit) in writes {
            let (cell, digit) = (Size::MIN.nth_cell(place).unwrap(), digit.saturating_sub(3));
            text += &format!("{} {} {digit},", cell.row() + 1, cell.column() + 1);
            let mut grid = grids[grids.len() - 1];
            if [grids[0][cell], grid[cell]] == [Digit::new(digit); 2] {
                continue;
            }
            for next in [None, Digit::new(digit)] {
                if std::mem::replace(&mut grid[cell], next) != next {
                    grids.push(grid);
                }
            }
        }
        let mut timeline = Timeline::replaying(&small(&text));
        timeline.count_ahead(u64::MAX);
        assert_eq!(timeline.counted().steps, grids.len() as u64);
        let (mut tree, mut flame) = (Tree::new(&timeline), Flame::new(&timeline));
        for stop in stops.into_iter().map(|it| it % grids.len() as u64) {
            timeline.seek(stop);
            let snapshot = timeline.snapshot();
            assert_eq!(snapshot.grid(), grids[stop as usize]);
            let nodes = catch_up(&mut tree, &timeline, 97);
            assert_eq!(nodes, catch_up(&mut Tree::new(&timeline), &timeline, 997));
            assert!(nodes.iter().filter(|it| it.3.is_none()).map(|it| it.0).eq(snapshot.path()));
            assert_eq!(nodes.iter().map(|it| it.4.unwrap_or(1)).sum::<u64>(), snapshot.counters().placements);
            assert!(snapshot.calls().len() - snapshot.depth() <= 1);
            flame.look(&timeline, stop / 2..stop, 50);
            while !flame.work(&timeline, 97) {}
            assert!(flame.bars().iter().all(|it| it.depth < 16));
        }
    }
}
