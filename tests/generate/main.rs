//! Dealing every size and kind, and the starter packs.

mod classic;
mod fog;
mod seeds;
mod starters;

use std::collections::HashSet;

use sudoku_lab::generate::{Generator, Kind, Order, Symmetry, Variant, deal, graded};
use sudoku_lab::logic::{Family, Level, Rating, rate};
use sudoku_lab::puzzle::{Cell, CellSet, Placement, Puzzle, Rule, Rules, Size};
use sudoku_lab::solve::{count_solutions, solve};

/// The kinds that the first release dealt, and those that came after.
const FIRST_KINDS: &[Kind] = Kind::ALL.split_at(8).0;
const LATER_KINDS: &[Kind] = Kind::ALL.split_at(8).1;

fn order(side: usize, variant: &str, level: Option<Level>) -> Order {
    Order::new(Size::new(side).unwrap(), variant.parse().unwrap(), level).unwrap()
}

/// All that is promised of a dealt puzzle.
fn assert_well_set(puzzle: &Puzzle, rating: Rating, size: Size, variant: Variant) {
    let rules = puzzle.rules();
    assert_eq!((puzzle.size(), Variant::of(rules)), (size, Some(variant)));
    assert_eq!(count_solutions(puzzle, 2), 1, "{puzzle:?}");
    let grade = rate(puzzle).unwrap();
    assert_eq!(grade.rating, rating, "{puzzle:?}");
    assert_ne!(grade.technique.family(), Family::Forcing);
    for kind in variant.kinds() {
        let regions = rules.regions().iter().filter(|_| kind != Kind::Jigsaw);
        let stated = rules
            .stated()
            .iter()
            .filter(|it| Kind::of(it) != Some(kind));
        let without = Rules::new(size, regions.copied(), stated.cloned()).unwrap();
        let without = Puzzle::new(without, *puzzle.givens()).unwrap();
        assert_eq!(count_solutions(&without, 2), 2, "{kind:?} in {puzzle:?}");
    }

    assert!(
        rules
            .regions()
            .iter()
            .all(|&region| is_connected(size, region))
    );
    let is_cage = |rule: &&Rule| Kind::of(rule) == Some(Kind::Killer);
    let cages: Vec<_> = rules
        .stated()
        .iter()
        .filter(is_cage)
        .map(Rule::cells)
        .collect();
    if variant.has(Kind::Killer) {
        assert!(puzzle.givens().filled().len() <= size.get() / 2);
        assert!(
            cages
                .iter()
                .all(|&cage| cage.len() <= 5 && is_connected(size, cage))
        );
        let usual = cages.iter().filter(|it| (2..=4).contains(&it.len()));
        assert!(usual.count() * 3 >= cages.len() * 2, "{puzzle:?}");
    }
    if variant == Kind::Killer.into() {
        assert_eq!(cages.iter().map(|it| it.len()).sum::<usize>(), size.area());
    }
    assert_untangled(rules);
}

fn is_connected(size: Size, cells: CellSet) -> bool {
    let grown = |reached: CellSet, _| {
        reached | cells & reached.iter().map(|it| size.neighbours(it)).collect()
    };
    cells
        .iter()
        .fold(cells.first().into_iter().collect(), grown)
        == cells
}

/// No two lines share a cell, or a point midway between two cells.
fn assert_untangled(rules: &Rules) {
    let mut points = HashSet::new();
    for rule in rules.stated() {
        let path = rule.site().cells;
        match rule.kind().placement() {
            Placement::Path => {}
            Placement::Edge | Placement::Corner => {
                assert!(points.insert(midway(path[0], path[path.len() - 1])));
                continue;
            }
            _ => continue,
        }
        assert!(path.len() >= 3);
        assert!(path.iter().all(|&cell| points.insert(midway(cell, cell))));
        assert!(
            path.windows(2)
                .all(|it| points.insert(midway(it[0], it[1])))
        );
    }
}

fn midway(one: Cell, other: Cell) -> (usize, usize) {
    (one.row() + other.row(), one.column() + other.column())
}

fn assert_deals(variant: Variant, size: Size, level: Level) {
    let dealt = deal(1, Order::new(size, variant, Some(level)).unwrap()).unwrap();
    assert_well_set(&dealt.puzzle, dealt.rating, size, variant);
    assert_eq!(dealt.rating.level(), level);
}

#[test]
fn every_size_is_dealt_at_every_level_that_it_claims() {
    assert!(
        Variant::CLASSIC
            .sizes()
            .map(Size::get)
            .eq([4, 6, 8, 9, 12, 16])
    );
    for size in Variant::CLASSIC.sizes() {
        for &level in Variant::CLASSIC.levels(size) {
            assert_deals(Variant::CLASSIC, size, level);
        }
    }
}

#[test]
fn every_kind_is_dealt_at_every_size_and_level_that_it_claims() {
    for variant in Kind::ALL.iter().copied().map(Variant::from) {
        assert!(variant.levels(Size::CLASSIC).contains(&Level::Hard));
        for size in variant.sizes() {
            for &level in variant.levels(size) {
                assert_deals(variant, size, level);
            }
        }
    }
}

#[test]
fn each_kind_of_a_mix_is_needed() {
    for (at, &one) in FIRST_KINDS.iter().enumerate() {
        for variant in Kind::ALL[..at]
            .iter()
            .map(|&other| Variant::from(one).with(other))
        {
            variant
                .sizes()
                .for_each(|size| assert_deals(variant, size, Level::Medium));
        }
    }
    let four = "killer,thermo,arrow,kropki".parse().unwrap();
    assert_deals(four, Size::CLASSIC, Level::Easy);
}

#[test]
#[ignore = "slow"]
fn the_later_kinds_mix_with_every_other_at_length() {
    for (at, &one) in Kind::ALL.iter().enumerate().skip(FIRST_KINDS.len()) {
        for variant in Kind::ALL[..at]
            .iter()
            .map(|&it| Variant::from(one).with(it))
        {
            for &level in variant.levels(Size::CLASSIC) {
                assert_deals(variant, Size::CLASSIC, level);
            }
        }
    }
}

#[test]
fn the_seed_decides_the_puzzle_and_givens_keep_their_pattern() {
    let mirrored = order(9, "thermo", None).with_symmetry(Symmetry::Mirror);
    let [one, again, other] = [1, 1, 2].map(|seed| deal(seed, mirrored).unwrap().puzzle);
    assert!(one == again && one != other);
    let filled = one.givens().filled();
    assert!(
        (filled.iter()).all(|it| filled.contains(Cell::at(it.row(), 8 - it.column()).unwrap()))
    );

    let classic = deal(5, order(9, "classic", Some(Level::Hard)))
        .unwrap()
        .puzzle;
    assert_eq!(classic, graded(5, Level::Hard, Symmetry::Rotational).puzzle);
}

#[test]
fn solutions_differ_by_more_than_the_names_of_their_digits() {
    for (side, variant) in [(8, "classic"), (9, "diagonal"), (9, "killer")] {
        let pattern = |seed| {
            let puzzle = deal(seed, order(side, variant, Some(Level::Easy)))
                .unwrap()
                .puzzle;
            let solution = solve(&puzzle).unique().unwrap();
            solution.cells_with(solution[Cell::FIRST].unwrap())
        };
        assert!(
            (0..30).map(pattern).collect::<HashSet<_>>().len() > 24,
            "{variant}"
        );
    }
}

#[test]
fn dealing_comes_in_slices_and_keeps_its_result() {
    let mut generator = Generator::new(3, order(16, "classic", Some(Level::Hard)));
    let slices = (0..).take_while(|_| generator.work().is_pending()).count();
    assert!(slices > 20, "{slices}");
    assert!(generator.work().is_ready() && generator.work() == generator.work());
}

#[test]
fn what_cannot_be_dealt_is_refused_with_what_can() {
    let refusal = |side, variant: &str, level| {
        let order = variant
            .parse()
            .and_then(|it| Order::new(Size::new(side).unwrap(), it, Some(level)));
        order.unwrap_err().to_string()
    };
    assert_eq!(
        refusal(6, "classic", Level::Master),
        "Classic puzzles of size 6 do not reach master; choose easy or medium"
    );
    assert_eq!(
        refusal(6, "windoku", Level::Easy),
        "Windoku puzzles are not dealt at size 6; choose 9"
    );
    assert_eq!(
        refusal(9, "windoku,diagonal,anti-knight", Level::Easy),
        "Diagonal, Windoku and Anti-knight puzzles cannot be dealt at any size; leave a kind out"
    );
    assert!(
        refusal(9, "killer,", Level::Easy)
            .starts_with("\"\" is not a kind; choose classic, diagonal,")
    );
}

#[test]
fn every_kind_has_its_own_name_and_words() {
    assert_eq!(
        " Killer,diagonal".parse::<Variant>().unwrap().to_string(),
        "diagonal,killer"
    );
    for &kind in Kind::ALL {
        assert_eq!(kind.name().parse(), Ok(Variant::from(kind)));
        assert_eq!(
            kind.title().to_string().to_lowercase().replace(' ', "-"),
            kind.name()
        );
        let alike = Kind::ALL
            .iter()
            .filter(|it| it.statement().to_string() == kind.statement().to_string());
        assert_eq!(alike.count(), 1);
    }
}

/// A number that stands for a deal of each variant, at every size and level.
fn fingerprint(kinds: &[Kind], others: &[Variant]) -> u64 {
    let kinds = kinds.iter().map(|&kind| Variant::from(kind));
    let mut text = String::new();
    for variant in kinds.chain(others.iter().copied()) {
        for size in variant.sizes() {
            for (&level, seed) in variant.levels(size).iter().zip(1..) {
                let order = Order::new(size, variant, Some(level)).unwrap();
                let puzzle = deal(seed, order).unwrap().puzzle;
                let (rules, solution) = (puzzle.rules(), solve(&puzzle).unique().unwrap());
                let shapes = rules.stated().iter().map(Rule::cells);
                let shapes: Vec<_> = shapes.chain(rules.regions().iter().copied()).collect();
                text += &format!("{} {solution} {shapes:?}", puzzle.givens());
            }
        }
    }
    (text.bytes()).fold(0, |all, byte| all.wrapping_mul(1_000_003) ^ u64::from(byte))
}

/// No change to the solver may alter this. docs/variants.md says what can.
#[test]
fn seeds_deal_known_puzzles() {
    let mix = Variant::from(Kind::Killer).with(Kind::Thermo);
    assert_eq!(
        fingerprint(FIRST_KINDS, &[Variant::CLASSIC, mix]),
        9_748_961_448_441_151_387
    );
    assert_eq!(fingerprint(LATER_KINDS, &[]), 8_208_360_731_825_784_222);
}
