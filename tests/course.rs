//! The course's data, and the drills that are dealt for it.

use sudoku_lab::generate::Kind;
use sudoku_lab::levels::{Dealer, Drill, Role, Stage, course};
use sudoku_lab::logic::{Level, Technique, TechniqueSet, rate, walk};
use sudoku_lab::solve::solve;
use sudoku_lab::{Position, Size};

/// What the path has taught up to `stage`, and what the side paths have if it is on one.
fn taught_by(stage: &Stage) -> TechniqueSet {
    let so_far = course()[..=stage.index].iter();
    let taken = so_far.filter(|it| it.role != Role::Side || stage.role == Role::Side);
    taken.flat_map(|it| it.own.iter()).collect()
}

fn check(stage: &Stage, drill: &Drill) {
    let Drill {
        position,
        step,
        solution,
        ..
    } = drill;
    let (id, puzzle) = (stage.id, position.puzzle());
    assert_eq!(solve(puzzle).unique(), Some(*solution), "{id}");
    assert!(stage.own.contains(step.technique), "{id}");
    assert!(!step.place.is_empty() || !step.remove.is_empty(), "{id}");
    assert!(
        step.place
            .iter()
            .all(|it| solution[it.cell] == Some(it.digit)),
        "{id}"
    );
    assert!(
        step.remove
            .iter()
            .all(|it| solution[it.cell] != Some(it.digit)),
        "{id}"
    );

    let (mut walked, mut meets_drill) = (Position::of(puzzle), false);
    for step in walk(&walked, stage.options()) {
        assert!(
            taught_by(stage).contains(step.technique),
            "{id} needs {}",
            step.technique
        );
        assert!(
            stage.has_notes || step.remove.is_empty(),
            "{id} needs notes"
        );
        meets_drill |= walked == *position;
        step.apply(&mut walked);
    }
    assert!(meets_drill && walked.digits() == solution, "{id}");
    if stage.role == Role::Test {
        assert_eq!(
            rate(puzzle).map(|it| it.rating.level()),
            Some(stage.chapter.level),
            "{id}"
        );
    }
}

fn hurried(stage: &'static Stage, seed: u64) -> Drill {
    let mut dealer = Dealer::new(stage, seed);
    dealer.hurry();
    dealer.finish().unwrap()
}

#[test]
fn every_technique_and_every_kind_has_a_stage() {
    for technique in (!TechniqueSet::EMPTY).iter() {
        let stage = Stage::of(technique).unwrap_or_else(|| panic!("{technique}"));
        assert!(
            stage.own.contains(technique) || !technique.is_classic(),
            "{technique}"
        );
    }
    for &kind in Kind::ALL {
        assert!(
            course().iter().any(|it| it.introduces() == Some(kind)),
            "{kind:?}"
        );
    }
    assert!(course().iter().all(|it| Stage::named(it.id) == Some(it)));
}

#[test]
fn the_path_rises_and_each_chapter_ends_in_a_test() {
    let chapters = Vec::from_iter(course().chunk_by(|a, b| a.chapter == b.chapter));
    for stages in &chapters {
        let last = stages.iter().rfind(|it| it.role != Role::Side).unwrap();
        let keys = stages.iter().filter(|it| it.role == Role::Key).count();
        assert_eq!(
            (last.role, keys),
            (Role::Test, usize::from(last.chapter.is_classic))
        );
    }
    let classic = chapters
        .iter()
        .map(|it| it[0].chapter)
        .filter(|it| it.is_classic);
    let mut levels = Vec::from_iter(classic.map(|it| it.level));
    levels.dedup();
    assert_eq!(levels, Level::ALL);
    assert!(course()[0].size < Size::CLASSIC && !course()[0].has_notes);
    let index = |technique| Stage::of(technique).unwrap().index;
    assert!(index(Technique::NakedPair) < index(Technique::DirectHiddenTriple));
}

#[test]
fn every_worked_example_is_sound_and_needs_nothing_later() {
    for stage in course() {
        assert!(stage.stock().len() >= 2, "{}", stage.id);
        check(stage, &Dealer::example(stage).finish().unwrap());
    }
}

#[test]
fn drills_differ_even_when_there_is_no_time_to_search() {
    let stage = Stage::named("swordfish").unwrap();
    let drills = Vec::from_iter((0..8).map(|seed| hurried(stage, seed)));
    for (index, drill) in drills.iter().enumerate() {
        check(stage, drill);
        assert!(
            drills[..index]
                .iter()
                .all(|it| it.solution != drill.solution)
        );
    }
}

#[test]
#[ignore = "slow"]
fn every_drill_is_sound_and_needs_nothing_later_at_length() {
    for stage in course() {
        (0..6).for_each(|seed| check(stage, &hurried(stage, seed)));
        check(stage, &Dealer::new(stage, 7).finish().unwrap());
    }
}
