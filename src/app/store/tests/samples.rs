//! The files in tests/saves stay for good: whatever a release has written must open in every later one.

use std::fs;

use serde_json::{Value, json};
use sudoku_lab::generate::Symmetry;
use sudoku_lab::levels::{self, Stage, Subject};
use sudoku_lab::logic::{Family, Technique};
use sudoku_lab::puzzle::{Grid, Pair, Puzzle, Relation, Rules, Unmarked};

use super::*;
use crate::game::{Checking, Id, Outcome, PuzzleKey, Source, ThemeName};

fn shelf_of(version: u32) -> MemoryShelf {
    let shelf = MemoryShelf::default();
    let folder = format!("{}/tests/saves/v{version}", env!("CARGO_MANIFEST_DIR"));
    for file in fs::read_dir(folder).unwrap().map(Result::unwrap) {
        let name = file.file_name().into_string().unwrap();
        shelf.write(&name, &fs::read(file.path()).unwrap()).unwrap();
    }
    shelf
}

fn data(shelf: &MemoryShelf, name: &str) -> Value {
    serde_json::from_slice::<Value>(&shelf.read(name).unwrap().unwrap()).unwrap()["data"].take()
}

/// Loads a version's folder, and checks that it is written back the same, but for the files that
/// are `migrated`. Those must read back the same.
fn opened(version: u32, migrated: &[&str]) -> Saved {
    let (shelf, copy) = (shelf_of(version), MemoryShelf::default());
    let mut saved = load(&shelf);
    assert_eq!(saved.problems, []);

    let (mut keeper, _) = Keeper::open(copy.clone(), Id(0));
    let all = saved.clone();
    let singles = [
        Job::Settings(all.settings.into()),
        Job::Statistics(all.statistics),
        Job::Own(all.own),
    ];
    (singles.into_iter())
        .chain(all.games.into_iter().map(|it| Job::Game(it.into())))
        .chain(
            all.packs
                .into_iter()
                .map(|it| Job::Pack(it.id.unwrap(), it)),
        )
        .chain(all.pasts.into_iter().map(|it| Job::Past(it.into())))
        .chain(all.drafts.into_iter().map(|it| Job::Draft(it.into())))
        .chain(all.booklets.into_iter().map(|it| Job::Booklet(it.into())))
        .for_each(|job| keeper.push(job));
    assert_eq!(keeper.visit(), []);
    for name in shelf.list().unwrap().keys() {
        let is_migrated = migrated.iter().any(|it| name.starts_with(it));
        assert_eq!(
            data(&copy, name) != data(&shelf, name),
            is_migrated,
            "{name}"
        );
    }
    let mut again = load(&copy);
    saved.has_slots = false;
    for it in [&mut saved, &mut again] {
        it.drafts.sort_by_key(|draft| draft.order);
    }
    assert_eq!(again, saved);
    saved
}

#[test]
fn version_1_opens_whole() {
    let Saved {
        settings,
        statistics,
        games,
        packs,
        drafts,
        ..
    } = opened(1, &["settings", "pack"]);
    assert_eq!(
        (settings.theme, settings.checking),
        (ThemeName::ColourBlind, Checking::Clashes)
    );
    assert_eq!(
        drafts[0].puzzle().unwrap().givens().to_string(),
        data(&shelf_of(1), "settings.json")["typed"]
    );
    assert_eq!(
        statistics.summary(Kind::default(), Level::Medium).best,
        Some(Duration::from_millis(247_500))
    );
    let marks = packs[0].puzzles[1].entry().unwrap().marks;
    assert_eq!(marks[cell(1, 1)].digit, Some(digit(4)));
    assert!(marks[cell(1, 2)].listed && marks[cell(1, 2)].corner.to_string() == "578");
    let mut round = games[0].round.clone();
    assert_eq!(
        (round.wrong_attempts(), round.hints(), round.outcome()),
        (2, 1, None::<Outcome>)
    );
    round.redo();
    assert_eq!(round.square(cell(2, 2)).colours, [3].into_iter().collect());
    while round.can_undo() {
        round.undo();
    }
    assert_eq!(round.grid().to_string(), WORKED_EXAMPLE);
}

#[test]
fn version_2_opens_whole() {
    let Saved {
        settings,
        statistics,
        games,
        packs,
        drafts,
        ..
    } = opened(2, &["settings", "statistics"]);
    let round = &games[0].round;
    assert!(round.paused && round.has_unjudged_mistake());
    let drafts = Vec::from_iter(drafts.iter().map(|it| it.puzzle().unwrap()));
    assert_eq!(
        drafts,
        [
            Puzzle::plain("11..............".parse().unwrap()),
            round.puzzle().clone()
        ]
    );
    assert_eq!(settings.kind.title(), "Diagonal and Killer 6 × 6");
    // The key must come out the same for ever, or wins would be orphaned.
    assert!(statistics.has_played(round.puzzle()) && statistics.has_watched(round.puzzle()));
    assert_eq!(packs[0].puzzles[0].key(), PuzzleKey::of(round.puzzle()));
    let summary = statistics.summary(Kind::of(round.rules()), Level::Easy);
    assert_eq!(summary.played, 1);
    assert_eq!(
        packs[0].puzzles[1].entry().unwrap().marks[cell(16, 10)].digit,
        Some(digit(16))
    );
}

#[test]
fn version_3_opens_whole() {
    let Saved {
        games,
        mut drafts,
        booklets,
        ..
    } = opened(3, &[]);
    assert!(!games[0].round.clone().count_question() && games[0].order > 0);
    let draft = drafts.last_mut().unwrap();
    assert_eq!(draft.credits().title.as_deref(), Some("Corners"));
    assert_eq!(draft.symmetry, Some(Symmetry::Mirror));
    assert!(draft.redo() && draft.puzzle().unwrap().rules().stated().len() == 1);
    while draft.undo() {}
    assert_eq!(
        draft.entry().unwrap(),
        Entry::new(Puzzle::plain("1...............".parse().unwrap()))
    );
    assert_eq!(booklets[0].options().title, "Club night");
    let sources = Vec::from_iter(booklets[0].puzzles.iter().map(|it| &it.source));
    assert!(matches!(sources[..], [Source::Dealt(..), Source::Pack(_)]));
}

const SLOTS: &str = r#"{"version":2,"data":{"muted":true,"symmetry":"mirror",
    "typed":"1...............","typed_credits":{"title":"Typed","author":null,"ruleset":null,"is_decorated":false},
    "pasted":"22..............","pasted_credits":{"title":null,"author":"Zoë","ruleset":"In words.","is_decorated":true},
    "cleared":"..3.................................","cleared_credits":{"title":"Cleared"}}}"#;

#[test]
fn the_editor_s_three_slots_become_drafts_once_even_after_a_failed_try() {
    let shelf = MemoryShelf::default();
    shelf.write("settings.json", SLOTS.as_bytes()).unwrap();
    // There is room for the new settings, and for no draft.
    shelf.quota.set(Some(shelf.bytes() + 100));
    relaunch(&shelf).press("i");
    shelf.quota.set(None);
    relaunch(&shelf);
    assert!(data(&shelf, "settings.json").get("typed").is_none());

    let player = relaunch(&shelf);
    let session = player.app.session();
    let [typed, pasted, cleared] = session.library.drafts()[..] else {
        panic!("{:?}", session.library.drafts())
    };
    assert!(session.prefs.settings.muted && pasted.credits().is_decorated);
    assert_eq!(pasted.credits().ruleset.as_deref(), Some("In words."));
    assert_eq!(
        [typed, pasted].map(|it| it.symmetry),
        [Some(Symmetry::Mirror), None]
    );
    let titles = [typed, cleared].map(|it| it.credits().title.clone().unwrap());
    assert_eq!(titles, ["Typed", "Cleared"]);
    assert_eq!(cleared.puzzle().unwrap().size().get(), 6);
}

#[test]
fn a_game_whose_dots_are_now_read_otherwise_keeps_its_moves() {
    // No digit is double its neighbour, but some are three times theirs with no dot between.
    let solution: Grid = "132546645132254613316254461325523461".parse().unwrap();
    let dot = Pair::new(cell(1, 1), cell(1, 2), Relation::Ratio(3));
    let rules = Rules::plain(solution.size()).with([dot.into(), Unmarked::Double.into()]);
    let full = Puzzle::new(rules.unwrap(), solution).unwrap();
    assert!(!full.rules().is_solved_by(&solution));
    // With few givens it has another solution now, and with many it has none.
    for (givens, keeps_rule) in [(0..1, true), (3..36, false)] {
        let puzzle = full
            .with_givens(|it| solution[it].filter(|_| givens.contains(&full.size().place_of(it))));
        let game = json!({ "version": 2, "data": { "saved_at": 1, "round": {
            "id": "00000000000000a3",
            "puzzle": { "givens": puzzle.to_string(), "solution": solution.to_string(), "unique": true },
            "elapsed_ms": 9000, "wrong_attempts": 0, "hints": 0, "watched": false,
            "history": { "sheet": [{ "cell": "r1c2", "digit": "3" }], "undo": [[{ "cell": "r1c2" }]], "redo": [] },
        }}});
        let shelf = MemoryShelf::default();
        shelf
            .write("game-00000000000000a3.json", game.to_string().as_bytes())
            .unwrap();
        let mut player = relaunch(&shelf);
        assert_eq!(player.round().grid()[cell(1, 2)], Some(digit(3)));
        assert_eq!(*player.round().puzzle() == puzzle, keeps_rule);
        player.finish();
        assert_eq!(player.round().outcome(), Some(Outcome::Won));
        assert_eq!(player.round().wrong_attempts(), 0);
    }
}

/// A version's statistics, with all the positions of two lessons answered, and all but one of a third.
fn with_lessons(version: u32) -> Saved {
    let shelf = shelf_of(version);
    let keys = |subject, skipped| {
        let lesson = levels::lessons()
            .into_iter()
            .find(|it| it.subject == subject)
            .unwrap();
        let positions = lesson.positions.into_iter().skip(skipped);
        positions.map(|it| PuzzleKey::of(&it.puzzle().with_givens(|cell| it.digits()[cell])))
    };
    let killer = Subject::Kind(sudoku_lab::generate::Kind::Killer);
    let answered = keys(Subject::Family(Family::Intersections), 0)
        .chain(keys(killer, 0))
        .chain(keys(Subject::Family(Family::Wings), 1));
    let mut statistics = data(&shelf, "statistics.json");
    statistics["lessons"] = json!(Vec::from_iter(answered));
    if version == 2 {
        statistics["skills"]["naked-pair"] = json!({ "tried": 9, "found": 5, "hinted": 1 });
    }
    let file = json!({ "version": version, "data": statistics }).to_string();
    shelf.write("statistics.json", file.as_bytes()).unwrap();
    load(&shelf)
}

#[test]
fn finished_lessons_and_practice_carry_over_to_the_course() {
    let finished = |saved: &Saved| {
        let done = levels::course()
            .iter()
            .filter(|it| saved.statistics.course.stars(it) > 0);
        Vec::from_iter(done.map(|it| it.id))
    };
    assert_eq!(
        finished(&with_lessons(1)),
        ["pointing", "claiming", "killer", "innies"]
    );
    let saved = with_lessons(2);
    assert_eq!(
        finished(&saved),
        ["pointing", "claiming", "naked-pair", "killer", "innies"]
    );
    let skill = saved.statistics.skills.of(Technique::XWing);
    assert_eq!((skill.tried, skill.found, skill.hinted), (3, 1, 2));
    let due = saved.statistics.course.due("2026-01-01".parse().unwrap());
    assert_eq!(due, [Stage::named("x-wing").unwrap()]);
}
