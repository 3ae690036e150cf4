//! Each rule's own techniques: what they conclude, and how they say it.

use sudoku_lab::logic::{
    Deduction, Family, Finder, Level, Options, Technique, family_steps, next_step, technique_steps,
};
use sudoku_lab::puzzle::{
    Allowed, Arrow, Cage, Candidate, Cell, CellSet, Diagonal, Digit, Grid, Pair, Position, Puzzle,
    Relation, Renban, Rule, Rules, Size, Thermometer, Unmarked, Whisper,
};

use crate::walk::{assert_presentable, unique};

/// `12 13` is row 1, col 2 and row 1, col 3.
fn path(text: &str) -> Vec<Cell> {
    let cell = |name: &str| {
        let number: usize = name.parse().unwrap();
        Cell::at(number / 10 - 1, number % 10 - 1).unwrap()
    };
    text.split(' ').map(cell).collect()
}

fn cells(text: &str) -> CellSet {
    path(text).into_iter().collect()
}

fn cage(sum: u16, text: &str) -> Rule {
    Cage::new(cells(text), Some(sum)).into()
}

fn arrow(text: &str) -> Rule {
    Arrow::new(CellSet::only(path(text)[0]), path(text)).into()
}

fn pair(relation: Relation, text: &str) -> Rule {
    Pair::new(path(text)[0], path(text)[1], relation).into()
}

/// `11=5 12:34` places a 5, and leaves only 3 and 4 in the next cell.
fn position_under(rules: Rules, marks: &str) -> Position {
    let givens = Grid::empty(rules.size());
    let mut position = Position::of(&Puzzle::new(rules, givens).unwrap());
    for mark in marks.split_whitespace() {
        let cell = path(&mark[..2])[0];
        let digits = mark[3..].chars().filter_map(Digit::from_char).collect();
        for digit in position.candidates(cell) - digits {
            position.strike(Candidate::new(cell, digit));
        }
        if mark.contains('=') {
            position.place(cell, digits.first().unwrap());
        }
    }
    position
}

fn position(rules: impl IntoIterator<Item = Rule>, marks: &str) -> Position {
    position_under(Rules::plain(Size::CLASSIC).with(rules).unwrap(), marks)
}

fn first(position: &Position, technique: Technique) -> Deduction {
    let steps = family_steps(position, Options::default(), technique.family());
    let step = steps.into_iter().find(|step| step.technique == technique);
    step.unwrap_or_else(|| panic!("no {technique}"))
}

/// `11=5` or `12-34 13-3`
fn conclusion(step: &Deduction) -> String {
    let name = |it: &Candidate| format!("{}{}", it.cell.row() + 1, it.cell.column() + 1);
    let placed = step
        .place
        .iter()
        .map(|it| format!("{}={}", name(it), it.digit));
    let removed = step.remove.chunk_by(|a, b| a.cell == b.cell).map(|lost| {
        let digits: String = lost.iter().map(|it| it.digit.to_char()).collect();
        format!("{}-{digits}", name(&lost[0]))
    });
    placed.chain(removed).collect::<Vec<_>>().join(" ")
}

#[track_caller]
fn check(position: &Position, technique: Technique, concludes: &str, text: &str) {
    let step = first(position, technique);
    assert_presentable(&step, position);
    assert_eq!(
        (&*conclusion(&step), &*step.text().to_string()),
        (concludes, text)
    );
}

#[test]
fn a_cage_is_finished_and_held_to_its_combinations() {
    check(
        &position([cage(15, "11 12 21")], "11=2 12=6"),
        Technique::CageRemainder,
        "21=7",
        "The 15 cage at r1c1 has 8 so far, and one empty cell to make up the other 7. So row 2, \
         col 1 is 7.",
    );
    let small = position([cage(4, "11 12")], "");
    check(
        &small,
        Technique::SingleCombination,
        "11-2456789 12-2456789",
        "The 4 cage at r1c1 has two cells. With no repeats, they can only be 1 + 3. That leaves \
         only 1 or 3 for r1c1 and r1c2.",
    );
    let step = next_step(&small, Options::default()).unwrap();
    assert_eq!(
        (step.rating.level(), &step.rules[..]),
        (Level::Easy, &[cage(4, "11 12")][..])
    );
    assert_eq!(step.region(), cells("11 12"));
    assert_eq!(
        step.pointer().to_string(),
        "Look at the 4 cage at r1c1 for a Single Combination: only one set of digits makes its sum."
    );
    check(
        &position([cage(10, "11 12")], ""),
        Technique::CageCombinations,
        "11-5 12-5",
        "The 10 cage at r1c1 has two cells. With no repeats, they must be 1 + 9, 2 + 8, 3 + 7 \
         or 4 + 6. Remove 5 from row 1, col 1 and row 1, col 2.",
    );
    check(
        &position([cage(10, "11 12")], "11:123 12:189"),
        Technique::CageCombinations,
        "11-3",
        "The 10 cage at r1c1 has two cells. With the candidates that are left, they must be 1 + \
         9 or 2 + 8. Remove 3 from row 1, col 1.",
    );
}

#[test]
fn a_cage_keeps_the_digit_that_it_needs_from_its_peers() {
    check(
        &position([cage(8, "11 12 21")], ""),
        Technique::CageDigit,
        "13-1 22-1 23-1 31-1 32-1 33-1",
        "The 8 cage at r1c1 has three cells. With no repeats, they must be 1 + 2 + 5 or 1 + 3 + \
         4. So the cage needs a 1, and it must be at r1c1, r1c2 or r2c1, so no cell that sees \
         all of them can be 1. Remove 1 from r1c3, r2c2, r2c3, r3c1, r3c2 and r3c3.",
    );
}

#[test]
fn a_cage_that_is_a_pair_clears_both_digits_before_other_notes_are_tidied() {
    let position = position([cage(16, "11 21"), cage(10, "55 56")], "11:79 21:79");
    let step = next_step(&position, Options::default()).unwrap();
    assert_eq!(step.technique, Technique::CageDigit);
    assert!(conclusion(&step).starts_with("12-79 13-79 22-79"));
    assert!(
        step.text()
            .to_string()
            .contains("So the cage needs 7 and 9, which fit only at r1c1 and r2c1,")
    );
}

#[test]
fn a_placement_comes_before_a_removal_that_is_as_easy() {
    let rules = [
        cage(10, "55 56"),
        cage(20, "11 12 13 14"),
        cage(18, "15 16 17 18"),
    ];
    let step = next_step(&position(rules, ""), Options::default()).unwrap();
    assert_eq!(conclusion(&step), "19=7");
}

#[test]
fn a_cage_loses_the_combinations_that_its_surroundings_forbid() {
    let five = || cage(5, "11 12");
    check(
        &position([five()], "11:1234 12:1234 19:14"),
        Technique::CageClash,
        "11-14 12-14",
        "The 5 cage at r1c1 has two cells. With no repeats, they must be 1 + 4 or 2 + 3. But \
         r1c9 sees all of them, and would have nothing left if they took 1 and 4. That leaves \
         only 2 or 3 for r1c1 and r1c2.",
    );
    check(
        &position([five(), cage(6, "18 19")], ""),
        Technique::CageClash,
        "11-1456789 12-1456789",
        "The 5 cage at r1c1 has two cells. With no repeats, they must be 1 + 4 or 2 + 3. But \
         they all see the 6 cage at r1c8, which needs 1 + 5 or 2 + 4, and 1 + 4 would leave it \
         no way. That leaves only 2 or 3 for r1c1 and r1c2.",
    );
    let owing = position(
        [cage(10, "11 12")],
        "13=5 14=2 15=3 16:4678 17:4678 18:4678 19:4678",
    );
    check(
        &owing,
        Technique::CageClash,
        "11-4678 12-4678",
        "The 10 cage at r1c1 has two cells. With the candidates that are left, they must be 1 + \
         9 or 4 + 6. But in row 1 the 1 fits only inside this cage, so only a combination with \
         a 1 will do. That leaves only 1 or 9 for r1c1 and r1c2.",
    );
}

#[test]
fn the_rule_of_45_finds_innies_and_outies() {
    let inside = || [cage(20, "11 12 13 14"), cage(18, "15 16 17 18")];
    check(
        &position(inside(), ""),
        Technique::Innies,
        "19=7",
        "Once full, row 1 adds up to 45. The cages that lie wholly inside make 38, which leaves \
         7 for r1c9. So row 1, col 9 is 7.",
    );
    let covered = position(inside().into_iter().chain([cage(10, "19 29")]), "");
    check(
        &covered,
        Technique::Outies,
        "29=3",
        "Once full, row 1 adds up to 45. The cages that cover those cells need 48, so the extra \
         3 is in the one cell that sticks out, r2c9. So row 2, col 9 is 3.",
    );
    assert_eq!(first(&covered, Technique::Outies).rules.len(), 3);
    check(
        &position([cage(25, "11 12 13 14 15 16")], "17=4"),
        Technique::Innies,
        "18-123568 19-123568",
        "Once full, row 1 adds up to 45, of which the empty cells make 41. The cages whose \
         empty cells all lie inside still need 25, which leaves 16 for r1c8 and r1c9. With the \
         candidates that are left, that must be 7 + 9 or 9 + 7. That leaves only 7 or 9 for \
         r1c8 and r1c9.",
    );
    let both = position([cage(20, "11 12 13 14"), cage(18, "15 16 17 18 28")], "");
    check(
        &both,
        Technique::InniesAndOuties,
        "19-1234567 28-3456789",
        "Once full, row 1 adds up to 45. The marked cages need 38; they leave out r1c9, and \
         stick out at r2c8. So r1c9 = r2c8 + 7. That leaves only 8 or 9 for r1c9; 1 or 2 for \
         r2c8.",
    );
}

#[test]
fn a_thermometer_bounds_its_cells() {
    let line = || [Thermometer::new(path("13 12 11")).into()];
    check(
        &position(line(), ""),
        Technique::ThermometerBounds,
        "11-12 12-19 13-89",
        "Digits rise along the thermometer from r1c3. From bulb to tip, the lowest that its \
         cells can be is 1, 2, 3, and the highest is 7, 8, 9. \
         That leaves only 3 to 9 for r1c1; 2 to 8 for r1c2; 1 to 7 for r1c3.",
    );
    check(
        &position(line(), "12=2"),
        Technique::ThermometerBounds,
        "13=1",
        "Digits rise along the thermometer from r1c3. From bulb to tip, the lowest that its \
         cells can be is 1, 2, 3, and the highest is 1, 2, 9. So row 1, col 3 is 1.",
    );
}

#[test]
fn an_arrow_is_bounded_and_summed() {
    let line = || [arrow("11 12 13 14")];
    check(
        &position(line(), "12:123456 13:123456 14:123456"),
        Technique::ArrowBounds,
        "11-12345",
        "The line of the arrow from r1c1 adds up to at least 6, so its circle can be no less. \
         That leaves only 6 to 9 for r1c1.",
    );
    check(
        &position(line(), "11=7"),
        Technique::ArrowBounds,
        "12-5689 13-5689 14-5689",
        "The line of the arrow from r1c1 adds up to 7. Even with the rest of the line as low \
         as it can be, r1c2, r1c3 and r1c4 are each at most 4. That leaves only 1 to 4 for r1c2, \
         r1c3 and r1c4.",
    );
    check(
        &position(line(), "11=9 12=1 13=3"),
        Technique::ArrowSum,
        "14=5",
        "The arrow from r1c1 has one empty cell, and its line must add up to its circle: 1 + 3 \
         + 5 = 9. So row 1, col 4 is 5.",
    );
    check(
        &position([arrow("11 12 13")], "11=8 12:1234 13:456"),
        Technique::ArrowSum,
        "12-14 13-4",
        "The line of the arrow from r1c1 must add up to its circle. With the candidates that \
         are left, that must be 2 + 6 = 8 or 3 + 5 = 8. Remove 1 from r1c2; 4 from r1c2 and \
         r1c3.",
    );
    let pill = Arrow::new(cells("11 12"), path("12 22 23")).into();
    check(
        &position([pill], "11=1 22=8 23=9"),
        Technique::ArrowSum,
        "12=7",
        "The arrow from r1c1 has one empty cell, and its line must add up to its circle: 8 + 9 \
         = 17. So row 1, col 2 is 7.",
    );
}

#[test]
fn renban_and_whisper_lines_have_ranges() {
    let renban = |text| [Renban::new(path(text)).into()];
    check(
        &position(renban("11 12 13"), "11=2"),
        Technique::RenbanRange,
        "12-56789 13-56789",
        "The renban line through r1c1 holds a run of three digits. With what its cells can be, \
         that is 1 to 3 or 2 to 4. That leaves only 1, 3 or 4 for r1c2 and r1c3.",
    );
    check(
        &position(renban("11 12 13 14 15"), ""),
        Technique::NeededDigit,
        "16-5 17-5 18-5 19-5",
        "There is no way to satisfy the renban line through r1c1 without a 5, and it must be at \
         r1c1, r1c2, r1c3, r1c4 or r1c5, so no cell that sees all of them can be 5. Remove 5 \
         from r1c6, r1c7, r1c8 and r1c9.",
    );
    let whisper = || [Whisper::new(path("11 12 13"), 5).into()];
    check(
        &position(whisper(), ""),
        Technique::WhisperRange,
        "11-5 12-5 13-5",
        "Neighbours on the whisper line through r1c1 differ by 5 or more, and no digit is that \
         far from 5. Remove 5 from r1c1, r1c2 and r1c3.",
    );
    check(
        &position(whisper(), "11=3 19=5"),
        Technique::WhisperRange,
        "12-12467",
        "The whisper line makes r1c1 and r1c2 differ by 5 or more. Here r1c1 is 3. That leaves \
         only 8 or 9 for r1c2.",
    );
    check(
        &position(whisper(), "19=5"),
        Technique::TwoPartners,
        "12-46",
        "The digit in r1c2 needs a partner in each of r1c1 and r1c3, and those two see each \
         other. If it were 4 or 6, both would have to be the same digit. Remove 4 and 6 from \
         row 1, col 2.",
    );
}

#[test]
fn marks_pair_digits_and_so_does_their_lack() {
    check(
        &position([pair(Relation::Ratio(2), "11 12")], ""),
        Technique::DotPair,
        "11-579 12-579",
        "The black dot makes one of r1c1 and r1c2 double the other. Each candidate in r1c1 \
         needs a partner in r1c2, and the other way round. Remove 5, 7 and 9 from row 1, col 1 \
         and row 1, col 2.",
    );
    check(
        &position([pair(Relation::Difference(1), "11 12")], "11=4 19=5"),
        Technique::DotPair,
        "12=3",
        "The white dot makes r1c1 and r1c2 differ by 1. As r1c1 is 4, r1c2 can only be 3 or 5. \
         Of the candidates at row 1, col 2, that leaves only 3.",
    );
    check(
        &position([pair(Relation::X, "11 12")], "11=3"),
        Technique::XvPair,
        "12=7",
        "The X makes r1c1 and r1c2 add up to 10. Here r1c1 is 3. So row 1, col 2 is 7.",
    );
    check(
        &position([Unmarked::Sum.into()], "11=3"),
        Technique::UnmarkedPair,
        "12-27",
        "With no X or V between them, r1c1 and r1c2 cannot add up to 10 or 5. Here r1c1 is 3. \
         Remove 2 and 7 from row 1, col 2.",
    );
    let thirds = [pair(Relation::Ratio(3), "88 89"), Unmarked::Double.into()];
    check(
        &position(thirds, "11=2"),
        Technique::UnmarkedPair,
        "12-6",
        "With no dot between them, neither of r1c1 and r1c2 is 3 times the other. Here r1c1 is 2. \
         Remove 6 from row 1, col 2.",
    );
    let apart = position(
        [Unmarked::Consecutive.into()],
        "14=3 15=7 16=9 17=2 18=8 19=4",
    );
    check(
        &apart,
        Technique::BadNeighbour,
        "12-5",
        "Side-by-side digits with no dot between them never differ by 1. In row 1, the 6 must \
         be at r1c1, r1c2 or r1c3, so r1c2 is either 6 itself or its neighbour, and cannot be \
         5. Remove 5 from row 1, col 2.",
    );
    let noted = position([pair(Relation::V, "11 12")], "11:4");
    check(
        &noted,
        Technique::LastCandidate,
        "11=4",
        "Every digit but one is ruled out of row 1, col 1: 1, 2, 3, 5, 6, 7, 8 and 9 have \
         already been removed. So it must be 4.",
    );
}

#[test]
fn a_jigsaw_obeys_the_law_of_leftovers() {
    let regions = ["11 12 13 21", "14 22 23 24", "31 32 41 42", "33 34 43 44"];
    let jigsaw = Rules::new(Size::MIN, regions.map(cells), []).unwrap();
    check(
        &position_under(jigsaw, "14=3"),
        Technique::Leftovers,
        "21=3",
        "Row 1 holds the same digits as region 1. Leave out the cells that they share, and \
         group A (r1c4) holds the same digits as group B (r2c1). A has a 3 that B has yet to \
         match, which it can only do at r2c1. So row 2, col 1 is 3.",
    );
}

#[test]
fn cells_see_each_other_by_any_rule_and_the_words_say_which() {
    let marks = "11=1 12=2 13=3 14=4 17=7 18=8 19=9";
    check(
        &position([Rule::ANTI_KING], "11=1 12=2 15=3 16=4 17=7 18=8 19=9"),
        Technique::CommonPeer,
        "23-5 24-5",
        "Row 1 needs a 5, and it must be at r1c3 or r1c4, so no cell that sees both can be 5. \
         Remove 5 from row 2, col 3 and row 2, col 4. Note that r2c3 touches r1c4 and r2c4 \
         touches r1c3.",
    );
    let knight = position([Rule::ANTI_KNIGHT], &format!("{marks} 37=5"));
    check(
        &knight,
        Technique::HiddenSingle,
        "15=5",
        "Row 1 needs a 5, but the 5 at row 3, col 7 rules out all but one of its empty cells. \
         The only place left for it is row 1, col 5. Note that r3c7 is a knight’s move from \
         r1c6.",
    );
    assert_eq!(
        first(&knight, Technique::HiddenSingle).rules,
        [Rule::ANTI_KNIGHT]
    );
    let even = position(
        [Allowed::Even(path("15")[0]).into()],
        "11=1 12=2 13=3 14=4 17=7 18=8 19=9",
    );
    check(
        &even,
        Technique::NakedSingle,
        "15=6",
        "Every digit but one is ruled out of row 1, col 5: its row has 1, 2, 3, 4, 7, 8 and 9; \
         5 has already been removed. So it must be 6. Note that r1c5 must be even.",
    );
    let diagonal = position(
        [Diagonal::Falling.into()],
        "44=2 55=3 66=4 77=5 88=6 99=7 11=8",
    );
    check(
        &diagonal,
        Technique::Claiming,
        "12-1 13-1 21-1 23-1 31-1 32-1",
        "In the falling diagonal, the 1 fits only at row 2, col 2 and row 3, col 3, both in box \
         1. Whichever cell it takes, box 1 gets its 1 there and cannot have another. Remove 1 \
         from r1c2, r1c3, r2c1, r2c3, r3c1 and r3c2.",
    );
    let pointer = first(&diagonal, Technique::Claiming).pointer().to_string();
    assert!(
        pointer.ends_with("lie where it crosses another house."),
        "{pointer}"
    );
}

#[test]
fn a_rectangle_is_not_deadly_where_a_rule_tells_its_two_fillings_apart() {
    let marks = "11:12 12:12 41:12 42:123";
    let rectangles = |rule| family_steps(&position([rule], marks), unique(), Family::Uniqueness);
    assert_eq!(conclusion(&rectangles(cage(10, "98 99"))[0]), "42-12");
    let rules = [
        cage(10, "11 21"),
        Rule::ANTI_KNIGHT,
        Diagonal::Falling.into(),
    ];
    assert!(rules.into_iter().all(|rule| rectangles(rule).is_empty()));
}

#[test]
fn a_forcing_chain_cites_the_rules_that_it_uses() {
    let dots = [
        pair(Relation::Ratio(2), "11 12"),
        pair(Relation::Difference(1), "12 22"),
    ];
    let position = position_under(
        Rules::plain(Size::MIN).with(dots.clone()).unwrap(),
        "11:14 12:24",
    );
    let steps = family_steps(&position, Options::default(), Family::Forcing);
    let step = steps.iter().find(|step| step.rules.len() == 2).unwrap();
    assert!(step.rules.iter().all(|rule| dots.contains(rule)));
    let lines: Vec<_> = step
        .consequences()
        .iter()
        .map(|line| line.text.to_string())
        .collect();
    assert!(
        lines.contains(&"r2c2 ≠ 4, by the white dot between r1c2 and r2c2.".into()),
        "{lines:?}"
    );
}

#[test]
fn a_search_that_comes_to_a_trial_reports_its_guesses() {
    let empty = Puzzle::plain(Grid::empty(Size::new(8).unwrap()));
    let (mut finder, mut reports) = (
        Finder::new(&Position::of(&empty), Options::default()),
        Vec::new(),
    );
    while finder.work().is_pending() {
        reports.push(finder.progress());
    }
    assert!(reports.is_sorted_by_key(|report| report.guesses));
    let last = reports.last().unwrap();
    assert!(last.family == Some(Family::Forcing) && last.guesses > Some(0));
}

#[test]
fn the_catalogue_has_every_title() {
    for technique in Technique::ALL.iter().chain(Technique::VARIANT) {
        assert_eq!(technique.heading().to_string(), technique.title());
        assert_eq!(technique.name().parse(), Ok(*technique));
    }
    for family in Family::ALL.iter().chain(Family::VARIANT) {
        assert_eq!(family.heading().to_string(), family.title());
    }
    for level in Level::ALL {
        assert_eq!(level.heading().to_string().to_lowercase(), level.name());
    }
}

#[test]
fn a_cage_lists_only_the_combinations_that_can_be_written_in() {
    // Only the first cell can hold a 2 or a 3.
    let position = position([cage(13, "11 12 13")], "11:23 12:4689 13:478");
    let listed = Cage::new(cells("11 12 13"), Some(13));
    let possibilities = position.possibilities();
    let mut open: Vec<_> = listed
        .open_combinations(&possibilities)
        .map(|it| it.to_string())
        .collect();
    open.sort();
    assert_eq!(open, ["247", "346"]);

    let text = first(&position, Technique::CageCombinations)
        .text()
        .to_string();
    assert!(
        text.contains("they must be 2 + 4 + 7 or 3 + 4 + 6."),
        "{text}"
    );
}

#[test]
fn two_cages_in_a_row_are_weighed_together() {
    // A 1 and a 4 would leave the second cage no way, so together they take 1, 2, 3 and 5.
    let position = position(
        [cage(5, "11 12"), cage(6, "18 19")],
        "11:1234 12:1234 18:1245 19:1245",
    );
    let steps = technique_steps(&position, Options::default(), Technique::HouseFit);
    let middle = path("15")[0];
    let lost = |step: &Deduction| step.remove.iter().filter(|it| it.cell == middle).count();
    let step = steps.iter().find(|step| lost(step) == 4).unwrap();
    assert_eq!(step.rules.len(), 2);
    assert!(
        step.text()
            .to_string()
            .contains("row 1 together with the 5 cage at r1c1 and")
    );
}

fn whisper(text: &str) -> Rule {
    Whisper::new(path(text), 5).into()
}

#[test]
fn one_low_digit_settles_the_turns_of_a_whisper_line() {
    check(
        &position([whisper("11 12 13 14")], "11:12"),
        Technique::HighAndLow,
        "12-12345 13-56789 14-12345",
        "A whisper line goes low (1 to 4) and high (6 to 9) by turns. On the whisper line through \
         r1c1, r1c1 holds a low digit, which settles the turns of the whole line. That leaves only \
         6 to 9 for r1c2 and r1c4; 1 to 4 for r1c3.",
    );
}

#[test]
fn a_house_has_room_for_only_so_many_high_digits() {
    check(
        &position(
            [whisper("11 12 13")],
            "14:6789 15:6789 16:6789 11:12346789 12:12346789",
        ),
        Technique::HighAndLow,
        "13-6789 17-6789 18-6789 19-6789",
        "Neighbours on a green line differ by 5 or more. Row 1 has only four high digits (6 to 9), \
         and all are spoken for: three are at r1c4, r1c5 and r1c6; at least one is among r1c1 and r1c2. \
         Remove 6, 7, 8 and 9 from r1c3, r1c7, r1c8 and r1c9.",
    );
    check(
        &position([whisper("11 22 13")], "14:6789 15:6789 16:6789"),
        Technique::HighAndLow,
        "11-6789",
        "Neighbours on a green line differ by 5 or more. Suppose that r1c1 held a high digit. That \
         would put a high digit at r1c3. But row 1 has only four high digits (6 to 9), and would \
         need more: five are at r1c1, r1c3, r1c4, r1c5 and r1c6. Remove 6, 7, 8 and 9 from row 1, col 1.",
    );
}

#[test]
fn four_white_dots_take_all_the_even_digits_of_a_row() {
    let dots = ["11 12", "13 14", "15 16", "17 18"].map(|it| pair(Relation::Difference(1), it));
    check(
        &position(dots, ""),
        Technique::Parity,
        "19-2468",
        "Digits across a white dot differ by 1. Row 1 has only four even digits, and all are spoken \
         for: at least one is among r1c1 and r1c2; at least one is among r1c3 and r1c4; at least one is among r1c5 \
         and r1c6; at least one is among r1c7 and r1c8. Remove 2, 4, 6 and 8 from row 1, col 9.",
    );
}

#[test]
fn two_arrows_that_share_a_box_are_added_up() {
    let marks = "11:1234 12:1234 13:1234 14:6789 24:3456789 21:123456 22:123456 23:123456";
    let position = position([arrow("14 13 12 11"), arrow("24 23 22")], marks);
    let steps = technique_steps(&position, Options::default(), Technique::SumLimits);
    let step = steps.iter().find(|it| it.rules.len() == 2).unwrap();
    assert_presentable(step, &position);
    assert_eq!(conclusion(step), "24-345");
    assert!(step.text().to_string().contains(
        "r1c1 + r1c2 + r1c3 + r2c2 + r2c3 is at least 15; r1c4 + r2c4 is at most 17. Together they \
         have just 2 to spare."
    ));
}

#[test]
fn two_cells_that_must_be_equal_share_their_candidates() {
    let marks = "11:12 24:3456 25:3456 26:3456789 34:3456789 35:3456789 36:127";
    check(
        &position([cage(10, "88 89")], marks),
        Technique::EqualCells,
        "36-7",
        "Whatever r1c1 is, its digit has one place in box 2: r3c6. So the two are equal. Each can \
         only have a digit that the other has. Remove 7 from row 3, col 6.",
    );
    // Column 5 has its 3 only beside one of the two.
    let marks = "31:37 32:37 41:37 15:12 25:456 55:456 65:12 75:89 85:89 95:4567";
    let marked = position(
        [pair(Relation::X, "31 32"), pair(Relation::X, "31 41")],
        marks,
    );
    let steps = technique_steps(&marked, Options::default(), Technique::EqualCells);
    let text = "Whatever r3c1 is, it has just one partner, so r3c2 and r4c1 are equal. If both were \
                3, they would see every place for it in column 5.";
    assert!(steps.iter().any(|it| it.text().to_string().contains(text)));
}

#[test]
fn a_fit_lists_its_ways_or_what_they_all_have() {
    let dots = ["11 12", "12 13"].map(|it| pair(Relation::Ratio(2), it));
    let steps = technique_steps(&position(dots, ""), Options::default(), Technique::HouseFit);
    let told = |words| steps.iter().any(|it| it.text().to_string().contains(words));
    assert!(told(
        "In that order, r1c1, r1c2 and r1c3 can only be 1-2-4, 2-4-8, 4-2-1 or 8-4-2."
    ));

    let narrowed = position([pair(Relation::Ratio(2), "11 12")], "11:124 12:124");
    let step = first(&narrowed, Technique::RuleFit);
    assert!((step.text().to_string()).contains("Every way has a 2 at r1c1 or r1c2. Remove 2 from"));
}

#[test]
fn like_removals_make_one_hint() {
    let position = position([whisper("11 12"), whisper("55 56"), whisper("98 99")], "");
    let step = next_step(&position, Options::default()).unwrap();
    assert_presentable(&step, &position);
    assert_eq!(conclusion(&step), "11-5 12-5 55-5 56-5 98-5 99-5");
    assert_eq!(step.rules.len(), 3);
    assert!(step.text().to_string().ends_with(
        "Remove 5 from row 1, col 1 and row 1, col 2. The same reasoning holds in two more places, \
         so also remove 5 from r5c5, r5c6, r9c8 and r9c9."
    ));
}
