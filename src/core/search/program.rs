//! Complete programs that search one puzzle as a strategy does, and print the same counts or a replay.
//!
//! Each language has a template in `programs/`. A line `@@ name` starts a part, and a program is
//! the parts that its strategy and rules need, in the template's order. In `solve`, a line may end
//! in `@` and its [`Role`].

use super::board::Board;
use super::{CellOrder, DigitOrder, Language, Line, Role, Strategy};
use crate::message;
use crate::puzzle::{Cell, CellSet, DigitSet, Only, Primitive, Puzzle, Rules, Size};

const ROLES: [(&str, Role); 11] = [
    ("force", Role::Force),
    ("choose", Role::Choose),
    ("done", Role::Done),
    ("free", Role::Free),
    ("loop", Role::Loop),
    ("check", Role::Check),
    ("place", Role::Place),
    ("call", Role::Call),
    ("succeed", Role::Succeed),
    ("erase", Role::Erase),
    ("fail", Role::Fail),
];

/// A primitive as a program has it: the name of a function, its cells and some numbers.
type Check = (&'static str, Vec<Cell>, Vec<i32>);

fn template(language: Language) -> Option<&'static str> {
    match language {
        Language::Words => None,
        Language::Python => Some(include_str!("programs/python.txt")),
        Language::Rust => Some(include_str!("programs/rust.txt")),
    }
}

/// The lines of the parts for which all the names are `wanted`, each with its role. `a|b` is either.
fn lines(
    template: &'static str,
    wanted: impl Fn(&str) -> bool,
) -> impl Iterator<Item = (&'static str, Option<Role>)> {
    let mut is_wanted = false;
    template.lines().filter_map(move |line| {
        if let Some(names) = line.strip_prefix("@@") {
            is_wanted = names
                .split_whitespace()
                .all(|it| it.split('|').any(&wanted));
            return None;
        }
        let (code, name) = line.split_once(" @").unwrap_or((line, ""));
        let role = ROLES.iter().find(|it| it.0 == name).map(|it| it.1);
        is_wanted.then_some((code, role))
    })
}

/// The names of the parts that a strategy needs.
fn parts(strategy: Strategy) -> Vec<String> {
    let recipe = strategy
        .recipe()
        .filter(|_| !matches!(strategy, Strategy::Plain | Strategy::Bitmask));
    let names = match recipe {
        Some(recipe) if strategy.forces() => format!("recipe,forcing,{recipe}"),
        Some(recipe) => format!("recipe,guessing,{recipe}"),
        None => strategy.name().to_owned(),
    };
    names
        .split(',')
        .chain(["solve"])
        .map(str::to_owned)
        .collect()
}

/// `code` with the names and numbers in `solve` filled in.
fn spelt_out(code: &str, strategy: Strategy, size: Size) -> String {
    let recipe = strategy.recipe().unwrap_or_default();
    let next_cell = match recipe.cells {
        CellOrder::Reading => "next_empty",
        CellOrder::Boxes => "next_by_box",
        CellOrder::Fewest => "tightest",
        CellOrder::Most => "loosest",
        CellOrder::Random => "any_empty",
    };
    let turns = match recipe.digits {
        DigitOrder::Up => "options",
        DigitOrder::Down => "high_first",
        DigitOrder::LeastConstraining => "kindest",
        DigitOrder::Random => "shuffled",
    };
    code.replace("$AFTER_LAST", &(size.get() + 1).to_string())
        .replace("$NEXT_CELL", next_cell)
        .replace("$TURNS", turns)
}

pub(super) fn listing(strategy: Strategy, rules: &Rules, language: Language) -> Option<Vec<Line>> {
    let parts = parts(strategy);
    let template = template(language).filter(|_| strategy != Strategy::Replay)?;
    let all = lines(template, |name| parts.iter().any(|it| it == name));
    let from_head = all.skip_while(|(code, _)| !code.contains(" solve("));
    let line = |(code, role): (&str, Option<Role>)| Line {
        indent: code.len() - code.trim_start().len(),
        text: message!(
            "code-verbatim",
            code = spelt_out(code.trim_start(), strategy, rules.size())
        ),
        roles: role.into_iter().collect(),
    };
    Some(
        from_head
            .take_while(|(code, _)| !code.is_empty())
            .map(line)
            .collect(),
    )
}

impl Strategy {
    /// A file that needs no library, solves `puzzle` in this way, and prints the solution and then
    /// the search's [`Counters`](super::Counters). Given `--replay`, it prints a
    /// [`Replay`](super::Replay). There is none in words, or for rules that the strategy does not
    /// [suit](Strategy::suits).
    pub fn program(self, puzzle: &Puzzle, language: Language) -> Option<String> {
        let (rules, size) = (puzzle.rules(), puzzle.size());
        let template = template(language).filter(|_| self.suits(rules))?;
        let checks: Vec<_> = rules.primitives().map(|it| check(it.1, size)).collect();
        let has_checks = if checks.is_empty() {
            "no-rules"
        } else {
            "rules"
        };
        let (parts, line) = (parts(self), if rules.is_plain() { "grid" } else { "json" });
        let wanted = |name: &str| {
            [has_checks, line].contains(&name)
                || parts.iter().any(|it| it == name)
                || checks.iter().any(|it| it.0 == name)
        };
        let code: String = lines(template, wanted)
            .flat_map(|(code, _)| [code, "\n"])
            .collect();
        let mut squares = Board::new(puzzle).squares().to_vec();
        squares.sort_by_key(|it| (it.region(), it.cell));

        let borrow = if language == Language::Rust { "&" } else { "" };
        let list = |cells: &mut dyn Iterator<Item = Cell>| {
            let places: Vec<_> = cells.map(|cell| size.place_of(cell)).collect();
            format!("{borrow}{places:?}")
        };
        let sets = |sets: Vec<CellSet>| table(sets.iter().map(|set| list(&mut set.iter())));
        let row = |row: usize| {
            let digit = |column| puzzle.givens()[size.cell(row, column)?].map(|it| it.get());
            let digits = (0..size.get()).map(|column| digit(column).unwrap_or(0).to_string());
            digits.collect::<Vec<_>>().join(", ")
        };
        let (comment, mut last) = (
            if language == Language::Rust {
                "//"
            } else {
                "#"
            },
            None,
        );
        let stated = rules
            .primitives()
            .zip(&checks)
            .map(|((rule, _), (name, cells, numbers))| {
                let heading = match last.replace(rule.kind()) == Some(rule.kind()) {
                    true => String::new(),
                    false => format!("{comment} {}\n    ", rules.statement(rule)),
                };
                let cells = list(&mut cells.iter().copied());
                format!("{heading}({name}, {cells}, {borrow}{numbers:?})")
            });
        let filled = [
            ("$STRATEGY", self.to_string()),
            ("$SIZE", size.get().to_string()),
            ("$BY_BOX", list(&mut squares.iter().map(|it| it.cell))),
            ("$GIVENS", table((0..size.get()).map(row))),
            (
                "$HOUSES",
                sets(rules.houses().iter().map(|it| it.cells()).collect()),
            ),
            ("$OTHERS", sets(other_groups(rules))),
            ("$RULES", table(stated)),
            ("$PUZZLE", format!("{:?}", puzzle.to_string())),
        ];
        Some(
            filled
                .iter()
                .fold(spelt_out(&code, self, size), |code, (name, value)| {
                    code.replace(name, value)
                }),
        )
    }
}

/// The inside of a list, an item to a line.
fn table(items: impl Iterator<Item = String>) -> String {
    let lines: String = items.map(|item| format!("\n    {item},")).collect();
    if lines.is_empty() {
        lines
    } else {
        lines + "\n"
    }
}

/// The sets with no repeats that are not houses.
fn other_groups(rules: &Rules) -> Vec<CellSet> {
    let is_new = |set: &CellSet| rules.houses().iter().all(|it| !set.is_subset(it.cells()));
    rules
        .groups()
        .iter()
        .map(|it| it.1)
        .filter(is_new)
        .collect()
}

fn check(primitive: &Primitive, size: Size) -> Check {
    let mask = |digits: DigitSet| i32::from(digits.bits()) << 1;
    match primitive {
        &Primitive::Only(Only(cell, digits)) => ("one_of", vec![cell], vec![mask(digits)]),
        Primitive::Pairs(it) => {
            let masks = size.digits().iter().map(|digit| mask(it.after(digit)));
            ("pairs", it.path.to_vec(), masks.collect())
        }
        Primitive::Rising(it) => ("rising", it.path.clone(), Vec::new()),
        Primitive::Run(it) => ("run", it.path.clone(), Vec::new()),
        Primitive::Total(it) => ("cage", it.cells.iter().collect(), vec![it.sum.into()]),
        Primitive::Sum(it) => {
            let (cells, mut numbers): (_, Vec<_>) = it.terms.iter().copied().unzip();
            numbers.insert(0, it.total);
            ("weighted_sum", cells, numbers)
        }
        Primitive::Cases(it) => (
            "cases",
            it.cells.clone(),
            it.sets.iter().copied().map(mask).collect(),
        ),
        Primitive::Automaton(it) => {
            let moves = (it.moves.iter()).flat_map(|it| {
                [
                    it.place.into(),
                    it.from.into(),
                    mask(it.digits),
                    it.to.into(),
                ]
            });
            ("automaton", it.cells.clone(), moves.collect())
        }
    }
}
