//! The two conclusions that a rule leads to: some cells are narrowed, or a digit is among them.

use std::fmt;

use crate::logic::families::prelude::*;
use crate::puzzle::Rule;

/// Among steps of one rating a placement comes first, and then the removal that leaves the least
/// choice, as that is the likeliest to lead to one.
const REMOVAL: usize = Cell::COUNT;

/// A pattern over `cells`, which becomes a step if something follows from it.
#[derive(Clone, Copy)]
pub struct Finding<'a> {
    board: &'a Board,
    technique: Technique,
    rating: Rating,
    cells: CellSet,
    is_foremost: bool,
}

/// What a step shows beside its cells, and the sentences that lead up to its conclusion.
pub struct Reason {
    focus: Focus,
    rules: Vec<Rule>,
    houses: Vec<House>,
    groups: Vec<CellSet>,
    ending: Ending,
    words: Box<dyn Fn() -> Message + Send + Sync>,
}

/// How the conclusion is put.
enum Ending {
    /// As what is placed or removed.
    Plain,
    /// As the one candidate among several digits that the words allow.
    LastCandidate,
    /// As these candidates being left.
    Left(Vec<Candidate>),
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
            ending: Ending::Plain,
            words: Box::new(words),
        }
    }

    /// `words` is given the rule's name in a sentence.
    pub fn of(rule: &Rule, words: impl Fn(Message) -> Message + Send + Sync + 'static) -> Self {
        let named = rule.clone();
        Self::new(Focus::Rule(rule.clone()), move || words(named.phrase()))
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
            is_foremost: false,
        }
    }

    /// Its removal comes before the others of its rating, as it does the work of several.
    pub fn foremost(self) -> Self {
        Self {
            is_foremost: true,
            ..self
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
        let lost = |cell| board.candidates(cell) - allowed(cell);
        let is_named = |cell| (allowed(cell) & board.size().digits()).single().is_some();
        let narrowed: CellSet = open.iter().filter(|&cell| !lost(cell).is_empty()).collect();
        let mut decided = open
            .iter()
            .filter(|&cell| narrowed.contains(cell) || is_named(cell));
        if let Some(found) =
            decided.find_map(|cell| Some(Candidate::new(cell, left(cell).single()?)))
        {
            let ending = if is_named(found.cell) {
                Ending::Plain
            } else {
                Ending::LastCandidate
            };
            steps.offer(self.rating, open.len(), || Deduction {
                place: vec![found],
                candidates: candidates(open, left),
                ..self.deduction(Reason { ending, ..reason() })
            });
        } else if let Some(fewest) = narrowed.iter().map(|cell| left(cell).len()).min() {
            let choice = if self.is_foremost { 0 } else { fewest };
            steps.offer(self.rating, REMOVAL + choice, || {
                let (remove, kept) = (candidates(narrowed, lost), candidates(narrowed, left));
                let is_alike = narrowed
                    .iter()
                    .all(|cell| lost(cell) == lost(remove[0].cell));
                let is_brief = remove.len() < kept.len() && (is_alike || remove.len() <= 3);
                let ending = if is_brief {
                    Ending::Plain
                } else {
                    Ending::Left(kept)
                };
                Deduction {
                    remove,
                    candidates: candidates(open, left),
                    ..self.deduction(Reason { ending, ..reason() })
                }
            });
        }
    }

    /// The empty cells hold each of `digits`, which have the same places there. So no cell that
    /// sees all those places holds one.
    pub fn confine(self, steps: &mut Steps, digits: DigitSet, reason: impl FnOnce() -> Reason) {
        let (board, Some(digit)) = (self.board, digits.first()) else {
            return;
        };
        let places = self.cells & board.places(digit);
        if let Some(cell) = places.single() {
            let found = vec![Candidate::new(cell, digit)];
            steps.offer(self.rating, (self.cells & board.empty()).len(), || {
                Deduction {
                    place: found.clone(),
                    candidates: found,
                    ..self.deduction(reason())
                }
            });
        } else if !places.is_empty() {
            let seeing = board.seeing_all(places);
            if digits.iter().any(|digit| board.places(digit).meets(seeing)) {
                self.exclude(steps, digits, board.select(seeing, digits), reason);
            }
        }
    }

    /// The empty cells hold `digits`, which rule out `lost` wherever they go.
    pub fn exclude(
        self,
        steps: &mut Steps,
        digits: DigitSet,
        lost: Vec<Candidate>,
        reason: impl FnOnce() -> Reason,
    ) {
        let candidates = self.board.select(self.cells, digits);
        steps.offer(
            self.rating,
            REMOVAL + words::cells_of(&candidates).len(),
            || Deduction {
                remove: lost,
                candidates,
                ..self.deduction(reason())
            },
        );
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

/// What each kind among `rules` demands, in a sentence each.
pub fn statements(board: &Board, rules: &[&Rule]) -> Value {
    let mut statements = Vec::new();
    for statement in rules.iter().map(|it| board.rules().statement(it)) {
        if !statements.contains(&statement) {
            statements.push(statement);
        }
    }
    words::sentences(statements)
}

fn candidates(cells: CellSet, digits: impl Fn(Cell) -> DigitSet) -> Vec<Candidate> {
    let own = |cell| {
        digits(cell)
            .iter()
            .map(move |digit| Candidate::new(cell, digit))
    };
    cells.iter().flat_map(own).collect()
}

impl Proof for Reason {
    fn focus(&self) -> Focus {
        self.focus.clone()
    }

    fn text(&self, step: &Deduction) -> Message {
        let reason = (self.words)();
        match (&self.ending, step.place.first()) {
            (Ending::Left(kept), _) => message!("finding-leaves", reason, left = left(kept)),
            (_, None) => message!(
                "finding-removes",
                reason,
                removal = words::removal(&step.remove)
            ),
            (Ending::Plain, Some(&Candidate { cell, digit })) => {
                message!("finding-places", reason, cell, digit)
            }
            (_, Some(&Candidate { cell, digit })) => {
                message!("finding-settles", reason, cell, digit)
            }
        }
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
