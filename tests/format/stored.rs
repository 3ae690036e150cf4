//! A puzzle's stored form is hashed for its key and carried in links, so it never changes by a byte.

use sudoku_lab::Puzzle;

use crate::fpuzzles::EVERY_RULE;
use crate::{PUZZLE, only_entry, wrap};

/// As release 22422b8 wrote them: each rule by itself, all of them together, and an empty 10 x 10.
const RELEASED: &str = include_str!("stored.txt");

#[test]
fn every_rule_is_stored_as_it_was_released() {
    let mut names = Vec::new();
    for line in RELEASED.lines().chain([PUZZLE, "1..4............"]) {
        let puzzle: Puzzle = line.parse().unwrap();
        assert_eq!(puzzle.to_string(), line);
        assert_eq!(Puzzle::from_packed(&puzzle.packed()).as_ref(), Ok(&puzzle));
        names.extend(puzzle.rules().stated().iter().map(|it| it.name().id()));
    }
    for rule in only_entry(EVERY_RULE).puzzle.rules().stated() {
        assert!(names.contains(&rule.name().id()), "{rule:?} is not pinned");
    }
}

#[test]
fn fog_and_drawings_are_stored_as_they_first_were() {
    for line in include_str!("stored-drawn.txt").lines() {
        let puzzle: Puzzle = line.parse().unwrap();
        assert!(puzzle.rules().fog().is_some() || puzzle.rules().is_drawn());
        assert_eq!(puzzle.to_string(), line);
    }
}

#[test]
fn a_link_is_packed_as_it_was_released() {
    let renban: Puzzle = RELEASED.lines().nth(11).unwrap().parse().unwrap();
    assert_eq!(
        renban.packed(),
        "N4IgzglgXgpiBcAWANCA5gJwgEwQbT2AF9ljSTiBdZQiu86285qms9uy6kAGwgDs48QiAhgAcjADuAYQD2/MABcMAQwFKEKgK4xUfQWHx4QAJUQyAzCFTmZAJhBdUc7UoMwZCEAGIAYgAMAGwA7IE2IFI4SgAWCAEAdJZE3Bgw/ABGqvz4oB5GwiZ21rYWjlwpREA===="
    );
}

#[test]
fn nothing_is_guessed_of_a_stored_puzzle() {
    let cut = &RELEASED[..RELEASED.find("\"diagonal").unwrap()];
    let own_json = format!(r#"{{"puzzle":"{PUZZLE}"}}"#);
    for text in [
        &wrap(PUZZLE, 9),
        &format!("Title\n{PUZZLE}"),
        &PUZZLE[1..],
        &own_json,
        cut,
        "",
    ] {
        assert!(text.parse::<Puzzle>().is_err(), "{text}");
    }
    let clashing = format!("{:.<81}", "11");
    assert_eq!(clashing.parse::<Puzzle>().unwrap().to_string(), clashing);
}
