//! The two conclusions that a rule leads to: some cells are narrowed, or a digit is among them.

use std::fmt;

use crate::logic::families::prelude::*;
use crate::puzzle::Rule;

/// A pattern over `cells`, which becomes a step if something follows from it.
#[derive(Clone, Copy)]
pub struct Finding<'a> {
    board: &'a Board,
    technique: Technique,
    rating: Rating,
    cells: CellSet,
}

/// What a step shows beside its cells, and the sentences that lead up to its conclusion.
pub struct Reason {
    focus: Focus,
    rules: Vec<Rule>,
    houses: Vec<House>,
    groups: Vec<CellSet>,
    /// Whether the digit placed is the last candidate among several that the words allow.
    by_elimination: bool,
    words: Box<dyn Fn() -> Message + Send + Sync>,
}

impl Reason {
    pub fn new(focus: Focus, words: impl Fn() -> Message + Send + Sync + 'static) -> Self {
        let (rules, houses) = match &focus {
            Focus::Rule(rule) => (vec![rule.clone()], Vec::new()),
            Focus::Houses(houses) => (Vec::new(), houses.clone()),
            Focus::Cell(_) => (Vec::new(), Vec::new()),
        };
        Self {
            focus,
            rules,
            houses,
            groups: Vec::new(),
            by_elimination: false,
            words: Box::new(words),
        }
    }

    /// `words` is given the rule's name in a sentence.
    pub fn of(rule: &Rule, words: impl Fn(Message) -> Message + Send + Sync + 'static) -> Self {
        let named = rule.clone();
        Self::new(Focus::Rule(rule.clone()), move || {
            words(words::rule(&named))
        })
    }

    pub fn with_rules<'a>(mut self, rules: impl IntoIterator<Item = &'a Rule>) -> Self {
        for rule in rules {
            if !self.rules.contains(rule) {
                self.rules.push(rule.clone());
            }
        }
        self
    }

    pub fn with_houses(mut self, houses: impl IntoIterator<Item = House>) -> Self {
        self.houses.extend(houses);
        self
    }

    pub fn with_groups(self, groups: [CellSet; 2]) -> Self {
        Self {
            groups: groups.into(),
            ..self
        }
    }
}

impl<'a> Finding<'a> {
    pub fn new(board: &'a Board, technique: Technique, cells: CellSet) -> Self {
        Self {
            board,
            technique,
            rating: technique.rating(),
            cells,
        }
    }

    pub fn rated(self, rating: Rating) -> Self {
        Self { rating, ..self }
    }

    /// Each empty cell can hold only `allowed(cell)`. If that settles one, the step places it and
    /// does no more, so that it can be followed without notes.
    pub fn narrow(
        self,
        steps: &mut Steps,
        allowed: impl Fn(Cell) -> DigitSet,
        reason: impl FnOnce() -> Reason,
    ) {
        let (board, open) = (self.board, self.cells & self.board.empty());
        let left = |cell| board.candidates(cell) & allowed(cell);
        let narrowed: CellSet = open
            .iter()
            .filter(|&cell| left(cell) != board.candidates(cell))
            .collect();
        let is_named = |cell| (allowed(cell) & board.size().digits()).single().is_some();
        let mut decided = open
            .iter()
            .filter(|&cell| narrowed.contains(cell) || is_named(cell));
        let settled = decided.find_map(|cell| Some(Candidate::new(cell, left(cell).single()?)));
        if narrowed.is_empty() && settled.is_none() {
            return;
        }
        let each = |cells: CellSet, digits: &dyn Fn(Cell) -> DigitSet| {
            let own = |cell| {
                digits(cell)
                    .iter()
                    .map(move |digit| Candidate::new(cell, digit))
            };
            cells.iter().flat_map(own).collect()
        };
        let losing = if settled.is_some() {
            CellSet::EMPTY
        } else {
            narrowed
        };
        steps.offer(self.rating, self.size(settled), || Deduction {
            place: Vec::from_iter(settled),
            remove: each(losing, &|cell| board.candidates(cell) - left(cell)),
            candidates: each(open, &left),
            ..self.deduction(Reason {
                by_elimination: settled.is_some_and(|it| !is_named(it.cell)),
                ..reason()
            })
        });
    }

    /// One of the empty cells holds `digit`, so no cell that sees all its places does.
    pub fn confine(self, steps: &mut Steps, digit: Digit, reason: impl FnOnce() -> Reason) {
        let (board, places) = (self.board, self.cells & self.board.places(digit));
        let settled = places.single().map(|cell| Candidate::new(cell, digit));
        let targets = if settled.is_some() {
            CellSet::EMPTY
        } else {
            board.seeing(digit, places)
        };
        if settled.is_some() || !(places.is_empty() || targets.is_empty()) {
            steps.offer(self.rating, self.size(settled), || Deduction {
                place: Vec::from_iter(settled),
                remove: board.select_digit(targets, digit),
                candidates: board.select_digit(places, digit),
                ..self.deduction(reason())
            });
        }
    }

    /// One of the empty cells holds `digit`, and each such place rules out `lost`.
    pub fn exclude(
        self,
        steps: &mut Steps,
        digit: Digit,
        lost: Vec<Candidate>,
        reason: impl FnOnce() -> Reason,
    ) {
        steps.offer(self.rating, self.size(None), || Deduction {
            remove: lost,
            candidates: self.board.select_digit(self.cells, digit),
            ..self.deduction(reason())
        });
    }

    /// Among equals a placement comes first, and then the fewest empty cells.
    fn size(self, settled: Option<Candidate>) -> usize {
        (self.cells & self.board.empty()).len() + if settled.is_some() { 0 } else { Cell::COUNT }
    }

    fn deduction(self, mut reason: Reason) -> Deduction {
        Deduction {
            cells: self.cells,
            rules: std::mem::take(&mut reason.rules),
            houses: std::mem::take(&mut reason.houses),
            groups: std::mem::take(&mut reason.groups),
            ..Deduction::new(self.technique, self.rating, reason)
        }
    }
}

impl Proof for Reason {
    fn focus(&self) -> Focus {
        self.focus.clone()
    }

    fn text(&self, step: &Deduction) -> Message {
        let reason = (self.words)();
        if let Some(&Candidate { cell, digit }) = step.place.first() {
            return message!(
                "finding-places",
                reason,
                cell,
                digit,
                by_elimination = self.by_elimination
            );
        }
        let losers = words::cells_of(&step.remove);
        let kept: Vec<_> = step
            .candidates
            .iter()
            .filter(|it| losers.contains(it.cell))
            .copied()
            .collect();
        if is_about_one_digit(step) || kept.len() > step.remove.len() {
            return message!(
                "finding-removes",
                reason,
                removal = words::removal(&step.remove)
            );
        }
        message!("finding-leaves", reason, left = left(&kept))
    }

    fn sightings(&self, step: &Deduction, _: &Board) -> Vec<(Cell, Cell)> {
        let seen_from = |lost: &Candidate| {
            let (lost, places) = (*lost, step.candidates.iter());
            places
                .filter(move |it| it.digit == lost.digit)
                .map(move |it| (lost.cell, it.cell))
        };
        let outside = step
            .remove
            .iter()
            .filter(|it| !step.cells.contains(it.cell));
        outside.flat_map(seen_from).collect()
    }
}

/// Whether the step's candidates are one digit's places, and not all that its cells have left.
fn is_about_one_digit(step: &Deduction) -> bool {
    step.candidates
        .windows(2)
        .all(|pair| pair[0].digit == pair[1].digit)
}

/// `1 or 3 for r1c1 and r1c2; 2 to 6 for r1c3`
fn left(candidates: &[Candidate]) -> Value {
    let mut groups: Vec<(DigitSet, CellSet)> = Vec::new();
    for own in candidates.chunk_by(|one, other| one.cell == other.cell) {
        let digits = own.iter().map(|it| it.digit).collect();
        match groups.iter_mut().find(|group| group.0 == digits) {
            Some((_, cells)) => cells.insert(own[0].cell),
            None => groups.push((digits, CellSet::only(own[0].cell))),
        }
    }
    let clause = |(digits, cells)| {
        message!(
            "left",
            digits = words::choice(digits),
            cells = words::short(cells)
        )
    };
    words::clauses(groups.into_iter().map(clause))
}

impl fmt::Debug for Reason {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Debug::fmt(&(self.words)(), f)
    }
}
