//! A strategy as code to read, and which of its lines a step runs.

use super::step::judged_by;
use super::tape::Move;
use super::{Fate, Language, Line, Need, Role, Snapshot, Step, Strategy, View, program};
use crate::message;
use crate::puzzle::{Candidate, DigitSet, Rules};
use crate::text::Message;

/// How many of a replay's moves are listed on each side of the latest.
const NEIGHBOURS: usize = 5;

impl Strategy {
    /// Its `solve` under these rules. In Python and Rust it is the one in [`Strategy::program`].
    /// A replay has none.
    pub fn listing(self, rules: &Rules, language: Language) -> Vec<Line> {
        program::listing(self, rules, language).unwrap_or_else(|| self.pseudocode(rules))
    }

    /// Up to eight lines of at most 40 characters.
    fn pseudocode(self, rules: &Rules) -> Vec<Line> {
        use Role::{Call, Check, Choose, Done, Erase, Fail, Force, Free, Loop, Place, Succeed};
        let line = |level: usize, text, roles: &[Role]| Line {
            indent: 2 * level,
            text,
            roles: roles.to_vec(),
        };
        let (judged, last) = (judged_by(rules), rules.size().last_digit());
        let choose = |text| line(1, text, &[Choose, Done]);
        let each = |text| line(1, text, &[Loop]);
        let (mut place, mut erase) = (message!("code-place"), message!("code-erase"));
        let opening = match self {
            Self::Plain => vec![
                choose(message!("code-next-cell")),
                each(message!("code-each-digit", last)),
                line(2, message!("code-skip", judged), &[Check]),
            ],
            Self::Bitmask => {
                place = message!("code-place-bits", judged);
                erase = message!("code-erase-bits", judged);
                let free = line(1, message!("code-free", judged), &[Free]);
                vec![
                    choose(message!("code-next-cell")),
                    free,
                    each(message!("code-each-free")),
                ]
            }
            Self::Fewest => vec![
                line(1, message!("code-count"), &[]),
                choose(message!("code-one-with-fewest")),
                each(message!("code-each-candidate")),
            ],
            Self::Singles | Self::Built(_) => {
                let recipe = self.recipe().unwrap_or_default();
                let (cells, digits) = (recipe.cells.name(), recipe.digits.name());
                let mut lines = vec![
                    choose(message!("code-cell", cells)),
                    each(message!("code-each-in-turn", digits)),
                ];
                if self.forces() {
                    let force = message!("code-force", propagation = recipe.propagation.name());
                    lines.insert(0, line(1, force, &[Force]));
                    erase = message!("code-erase-forced");
                }
                lines
            }
            Self::Replay => return Vec::new(),
            Self::Dlx => {
                (place, erase) = (message!("code-choose-row"), message!("code-give-up-row"));
                let count = line(1, message!("code-count-rows"), &[]);
                vec![
                    count,
                    choose(message!("code-fewest-rows")),
                    each(message!("code-each-row")),
                ]
            }
        };
        let ending = [
            line(2, place, &[Place]),
            line(2, message!("code-recurse"), &[Call, Succeed]),
            line(2, erase, &[Erase]),
            line(1, message!("code-dead-end"), &[Fail]),
        ];
        let head = line(0, message!("code-solve"), &[]);
        [head].into_iter().chain(opening).chain(ending).collect()
    }
}

impl Snapshot {
    /// The strategy's [listing](Strategy::listing), or a replay's moves round the latest.
    pub fn listing(&self, language: Language) -> Vec<Line> {
        let Some(tape) = self.replay().map(|it| it.tape()) else {
            return self.strategy().listing(self.rules(), language);
        };
        let (step, count) = (self.steps as usize, 2 * NEIGHBOURS + 1);
        let first =
            (step.saturating_sub(NEIGHBOURS + 1)).min(tape.moves.len().saturating_sub(count));
        let line = |(number, made): (usize, &Move)| Line {
            indent: 0,
            text: message!("code-verbatim", code = made.to_string()),
            roles: match made.erases() {
                _ if number != step => Vec::new(),
                true => vec![Role::Erase],
                false => vec![Role::Place],
            },
        };
        (first + 1..)
            .zip(&tape.moves[first..])
            .take(count)
            .map(line)
            .collect()
    }

    /// What the code did for this step, in order. In [`View::Moves`] that takes in the tries that
    /// were not shown.
    pub fn roles(&self, view: View) -> Vec<Role> {
        let Some(step) = self.step() else {
            return Vec::new();
        };
        let is_first = || {
            (self.calls().last()).is_some_and(|call| call.with_fate(Fate::Failed).next().is_none())
        };
        let is_plain = self.strategy() == Strategy::Plain;
        match step {
            Step::Try { digit, .. } if is_plain && digit.get() > 1 => vec![Role::Loop],
            Step::Try { .. } if is_first() => vec![Role::Choose, Role::Free, Role::Loop],
            Step::Try { .. } => vec![Role::Loop],
            Step::Conflict { .. } => vec![Role::Check],
            Step::Place { .. } if view == View::Moves && is_first() => {
                vec![Role::Choose, Role::Place, Role::Call]
            }
            Step::Place { .. } => vec![Role::Place, Role::Call],
            Step::Force { .. } => vec![Role::Force],
            Step::Backtrack { .. } => vec![Role::Fail, Role::Call, Role::Erase],
            Step::Solved if self.depth() == 0 => vec![Role::Done],
            Step::Solved => vec![Role::Done, Role::Succeed],
            Step::NoSolution | Step::Stopped => vec![Role::Fail],
        }
    }

    /// What to write beside lines at this step: the running call's variables, and what has been
    /// returned. A later one for a line outdates an earlier.
    pub fn values(&self, language: Language) -> Vec<(Role, Message)> {
        if self.replay().is_some() {
            let value = |Candidate { cell, digit }| {
                message!("code-value-guess", cell = Need::Cell(cell).label(), digit)
            };
            let guess = self.step().and_then(|it| it.guess());
            return Vec::from_iter(guess.map(|it| (Role::Place, value(it))));
        }
        let (mut calls, language) = (self.calls(), language.name());
        let failed = calls
            .pop_if(|call| call.has_failed)
            .and_then(|call| call.need);
        let mut values = Vec::new();
        let (Some(step), call) = (self.step(), calls.last()) else {
            return values;
        };
        if let Some(((call, need), guess)) =
            call.and_then(|it| Some((it, it.need?))).zip(step.guess())
        {
            values.push((Role::Choose, need.label()));
            let fitting = call.guesses.iter().filter(|it| it.1 != Fate::Clashed);
            let digits = fitting
                .map(|it| it.0.digit)
                .collect::<DigitSet>()
                .to_string();
            values.push((Role::Free, message!("code-value-free", digits)));
            let (cell, digit) = (Need::Cell(guess.cell).label(), guess.digit);
            values.push((
                Role::Loop,
                match self.strategy() {
                    Strategy::Dlx => message!("code-value-guess", cell, digit),
                    _ => message!("code-value-digit", digit),
                },
            ));
        }
        values.extend(failed.map(|need| {
            (
                Role::Fail,
                message!("code-value-dead-end", need = need.label()),
            )
        }));
        values.extend(match step {
            Step::Conflict { .. } => Some((Role::Check, message!("code-value-clashed", language))),
            Step::Place { .. } => Some((
                Role::Call,
                message!("code-value-call", depth = self.depth()),
            )),
            Step::Force { cell, digit, .. } => Some((
                Role::Force,
                message!("code-value-guess", cell = Need::Cell(cell).label(), digit),
            )),
            Step::Backtrack { .. } => Some((Role::Call, message!("code-value-returned", language))),
            Step::Solved if self.depth() > 0 => Some((
                Role::Succeed,
                message!("code-value-unwound", calls = self.depth()),
            )),
            _ => None,
        });
        values.extend((step == Step::Solved).then(|| (Role::Done, message!("code-value-full"))));
        values
    }
}
