//! Questions about what a search does next, and why a wrong answer is wrong.

use super::{Call, CellOrder, Fate, Need, Search, Snapshot, Step, View};
use crate::message;
use crate::puzzle::{Candidate, Cell, CellSet, Digit};
use crate::text::{Message, Value};

/// The most answers offered that are not digits.
const CHOICES: usize = 4;

/// What can be asked.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Topic {
    /// Where a new call writes.
    Cell,
    /// What a call writes next, if anything.
    Digit,
    /// How many guesses a dead end takes with it.
    Retreat,
}

/// One way to answer a [`Question`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Answer {
    /// This cell.
    Cell(Cell),
    /// This digit.
    Digit(Digit),
    /// No digit: it is a dead end.
    DeadEnd,
    /// This many guesses are erased.
    Retreat(usize),
}

/// A question about the moves after one step.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Question {
    /// What it asks.
    pub text: Message,
    /// The answers to offer, of which one is right. Any other empty cell is a fair answer too.
    pub choices: Vec<Answer>,
    /// The right one.
    pub answer: Answer,
    /// The cell that it speaks of.
    pub cell: Option<Cell>,
    /// The step that shows the answer.
    pub shown_at: u64,
    asked: Snapshot,
    /// At the next move.
    next: Snapshot,
}

impl Question {
    /// A question on `topic` about what follows `snapshot`, if that has one. A replay, whose
    /// reasons are not known, never has.
    pub fn new(snapshot: &Snapshot, topic: Topic) -> Option<Self> {
        if snapshot.replay().is_some() {
            return None;
        }
        let mut search = Search::resume(snapshot.clone());
        let (step, next) = (search.next_move()?, search.snapshot());
        let (size, need) = (snapshot.rules().size(), next.calls().last()?.need);
        let is_resumed = snapshot.state.erased_guess().is_some();
        let (text, choices, answer, cell) = match (topic, step) {
            (Topic::Cell, Step::Place { cell, .. } | Step::Force { cell, .. }) if !is_resumed => {
                let choices = likely_cells(snapshot, cell).filter(|it| it.len() > 1)?;
                (message!("ask-cell"), choices, Answer::Cell(cell), None)
            }
            (Topic::Digit, Step::Place { .. } | Step::Backtrack { .. }) => {
                let (cell, is_placed) = (need?.cell()?, matches!(step, Step::Place { .. }));
                let answer = step
                    .digit()
                    .filter(|_| is_placed)
                    .map_or(Answer::DeadEnd, Answer::Digit);
                let digits = size.digits().iter().map(Answer::Digit);
                let choices = digits.chain([Answer::DeadEnd]).collect();
                (message!("ask-digit", cell), choices, answer, Some(cell))
            }
            (Topic::Retreat, Step::Backtrack { dead_end, .. }) if !is_resumed => {
                while let Some(Step::Backtrack { .. }) = search.next_move() {}
                let standing = usize::from(search.depth()) - usize::from(!search.is_finished());
                let (count, most) = (snapshot.depth() - standing, snapshot.depth());
                // Fours from 1 up, so that the answer's place among them tells nothing.
                let first = (count - 1) / CHOICES * CHOICES + 1;
                let first = first.min(most.saturating_sub(CHOICES) + 1);
                let choices: Vec<_> = (first..=most).take(CHOICES).map(Answer::Retreat).collect();
                let text = (most > 1).then(|| message!("ask-retreat", need = named(dead_end)))?;
                (text, choices, Answer::Retreat(count), dead_end.cell())
            }
            _ => return None,
        };
        let goes_on = topic == Topic::Retreat;
        let last = if goes_on {
            search.counters().steps
        } else {
            next.steps
        };
        Some(Self {
            text,
            choices,
            answer,
            cell,
            shown_at: last,
            asked: snapshot.clone(),
            next,
        })
    }

    /// Why `given` is wrong, or why it is right.
    pub fn explain(&self, given: Answer) -> Message {
        let calls = self.next.calls();
        let explanation = calls.last().and_then(|call| match (given, self.answer) {
            (Answer::Cell(given), Answer::Cell(right)) => self.explain_cell(given, right, call),
            (Answer::Retreat(given), Answer::Retreat(right)) => {
                explain_retreat(&self.asked, given, right)
            }
            (_, Answer::Digit(_) | Answer::DeadEnd) => self.explain_digit(given, call),
            _ => None,
        });
        explanation.unwrap_or_else(|| self.text.clone())
    }

    fn explain_cell(&self, given: Cell, right: Cell, call: &Call) -> Option<Message> {
        let (step, count) = (self.next.step()?, |cell| self.asked.candidates(cell).len());
        let (own, fewest) = (
            count(given),
            call.guesses
                .iter()
                .filter(|it| it.1 != Fate::Clashed)
                .count(),
        );
        let order = self.asked.strategy().recipe().map(|it| it.cells);
        Some(match (order, call.need) {
            _ if self.asked.grid()[given].is_some() => message!("ask-cell-filled", given, right),
            (_, None) => message!(
                "ask-cell-forced",
                right,
                reason = step.reason(self.asked.rules())?
            ),
            (_, Some(Need::Digit(house, digit))) => {
                message!("ask-cell-house", house, digit, fewest, right)
            }
            (Some(CellOrder::Reading), _) => message!("ask-cell-first", right),
            (Some(CellOrder::Boxes), _) => message!("ask-cell-box", right),
            (Some(CellOrder::Most), _) => message!("ask-cell-most", right, most = fewest),
            (Some(CellOrder::Random), _) => message!("ask-cell-random", right),
            _ if given == right => message!("ask-cell-fewest", right, fewest),
            _ if own == fewest => message!("ask-cell-tie", given, right, fewest),
            _ => message!("ask-cell-more", given, own, right, fewest),
        })
    }

    fn explain_digit(&self, given: Answer, call: &Call) -> Option<Message> {
        let (rules, cell) = (self.asked.rules(), self.cell?);
        let digits = self
            .asked
            .strategy()
            .recipe()
            .unwrap_or_default()
            .digits
            .name();
        let outcome = match self.answer {
            Answer::Digit(digit) => message!("ask-digit-next", digit, digits),
            _ => message!("ask-digit-none"),
        };
        let (Answer::Digit(digit), true) = (given, given != self.answer) else {
            return Some(outcome);
        };
        let has_failed = call
            .with_fate(Fate::Failed)
            .any(|it| it == Candidate::new(cell, digit));
        Some(match rules.objection(&self.asked.grid(), cell, digit) {
            Some(breach) => message!(
                "ask-digit-clashes",
                digit,
                reason = Step::conflict(cell, digit, breach, rules)?.reason(rules)?,
                outcome
            ),
            None if has_failed => message!("ask-digit-failed", digit, outcome),
            None => message!("ask-digit-later", digit, outcome),
        })
    }
}

fn explain_retreat(asked: &Snapshot, given: usize, right: usize) -> Option<Message> {
    let calls: Vec<_> = asked.calls().into_iter().filter_map(|it| it.need).collect();
    let back = |count: usize| {
        calls
            .iter()
            .rev()
            .nth(count.checked_sub(1)?)
            .map(|&it| named(it))
    };
    let mut search = Search::resume(asked.clone());
    search.advance(View::Moves, right as u64);
    let outcome = match search.next_move()?.guess() {
        Some(Candidate { cell, digit }) => {
            message!("ask-retreat-stops", right, need = back(right)?, digit, cell)
        }
        None => message!("ask-retreat-ends", right),
    };
    Some(if given < right {
        message!("ask-retreat-further", need = back(given)?, outcome)
    } else {
        outcome
    })
}

/// `row 2, col 5`, or `4 in box 3`.
fn named(need: Need) -> Value {
    need.cell().map_or_else(|| need.label().into(), Value::from)
}

/// The right cell, and those that other ways of choosing would take, in row order.
fn likely_cells(snapshot: &Snapshot, right: Cell) -> Option<Vec<Answer>> {
    let blanks = snapshot.grid().blanks();
    let count = |cell: &Cell| snapshot.candidates(*cell).len();
    let others = blanks.without(right);
    let mut cells = CellSet::only(right).with(blanks.first()?);
    let (tightest, loosest) = (
        others.iter().min_by_key(count),
        others.iter().max_by_key(count),
    );
    let below = others.iter().find(|it| it.column() == right.column());
    for cell in tightest
        .into_iter()
        .chain(below)
        .chain(loosest)
        .chain(others)
    {
        if cells.len() < CHOICES {
            cells.insert(cell);
        }
    }
    Some(cells.iter().map(Answer::Cell).collect())
}
