//! The ranges that thermometers, renban lines and whisper lines allow.

use super::bonds::Bond;
use super::prelude::*;
use crate::puzzle::Primitive;

/// Weighing several runs.
const SEVERAL_RUNS: Rating = Rating(15);

pub fn thermometers(board: &Board, steps: &mut Steps) {
    for rule in board.rules().stated() {
        let Rule::Thermometer(line) = rule else {
            continue;
        };
        let (mut floors, mut ceilings) = ([0; Digit::COUNT], [0; Digit::COUNT]);
        let (mut floor, mut ceiling) = (0, 17);
        for (index, &cell) in line.path.iter().enumerate() {
            floor = (board.possible(cell) & DigitSet::between(floor + 1, 16)).low();
            floors[index] = floor;
        }
        for (index, &cell) in line.path.iter().enumerate().rev() {
            ceiling = (board.possible(cell) & DigitSet::between(1, ceiling - 1)).high();
            ceilings[index] = ceiling;
        }
        let allowed = |cell| {
            let index = line.path.iter().position(|&it| it == cell);
            index.map_or(DigitSet::ALL, |index| {
                DigitSet::between(floors[index], ceilings[index])
            })
        };
        Finding::new(board, Technique::ThermometerBounds, rule.cells()).narrow(
            steps,
            allowed,
            || {
                let cells = || line.path.iter().map(|&cell| board.possible(cell));
                let raised = cells()
                    .zip(floors)
                    .any(|(digits, floor)| digits.low() < floor);
                let lowered = cells()
                    .zip(ceilings)
                    .any(|(digits, ceiling)| digits.high() > ceiling);
                let length = line.path.len();
                Reason::of(rule, move |rule| {
                    let digit = |&value: &i32| Digit::new(value as u8);
                    let [least, most] = [floors, ceilings]
                        .map(|it| words::commas(it[..length].iter().filter_map(digit)));
                    match (raised, lowered) {
                        (true, false) => message!("thermometer-floors", rule, least),
                        (false, true) => message!("thermometer-ceilings", rule, most),
                        _ => message!("thermometer-both", rule, least, most),
                    }
                })
            },
        );
    }
}

pub fn renbans(board: &Board, steps: &mut Steps) {
    let mut possibilities = None;
    for (rule, primitive) in board.rules().primitives() {
        let Primitive::Run(line) = primitive else {
            continue;
        };
        let runs: Vec<_> = line
            .open_runs(possibilities.get_or_insert_with(|| board.possibilities()))
            .collect();
        let used = runs.iter().fold(DigitSet::EMPTY, |used, &run| used | run);
        let finding = Finding::new(board, Technique::RenbanRange, rule.cells());
        let finding = if runs.len() > 1 {
            finding.rated(SEVERAL_RUNS)
        } else {
            finding
        };
        let count = line.path.len();
        finding.narrow(
            steps,
            |_| used,
            || {
                Reason::of(rule, move |rule| {
                    let run = |run: &DigitSet| {
                        Some(message!(
                            "digit-range",
                            low = run.first()?,
                            high = run.last()?
                        ))
                    };
                    message!(
                        "renban-runs",
                        rule,
                        count,
                        runs = Value::any(runs.iter().filter_map(run))
                    )
                })
            },
        );
    }
}

pub fn whispers(board: &Board, steps: &mut Steps) {
    for it in board.rules().primitives() {
        let (rule @ Rule::Whisper(line), Primitive::Pairs(pairs)) = it else {
            continue;
        };
        let (all, gap) = (board.size().digits(), line.gap);
        let lonely = all - line.partners(all);
        if line.path.len() > 1 && !(board.digits_in(rule.cells()) & lonely).is_empty() {
            let words =
                move |rule| message!("whisper-middle", rule, gap, digits = Value::any(lonely));
            let finding = Finding::new(board, Technique::WhisperRange, rule.cells());
            finding.narrow(steps, |_| !lonely, || Reason::of(rule, words));
            continue;
        }
        for bond in Bond::along(rule, pairs) {
            bond.narrow(board, Technique::WhisperRange, steps);
        }
    }
}
