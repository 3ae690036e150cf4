//! Turns a program's writes into moves, and notes the first of each kind of flaw.

use crate::message;
use crate::puzzle::{Candidate, Cell, CellSet, Digit, Grid, Puzzle};
use crate::search::Step;
use crate::search::tape::{Ending, Finding, Flaw, Move, Replay, Tape};
use crate::solve::Solutions;
use crate::text::Message;

pub(super) struct Examiner {
    pub replay: Replay,
    /// The moves that it has yet to be given, and all the findings.
    news: Tape,
    pub steps: u64,
    /// The line that is being read.
    pub line: u64,
    grid: Grid,
    /// The cells that hold each digit.
    holders: [CellSet; Digit::COUNT],
    /// Those that have not been touched.
    givens: CellSet,
    /// The program's digits, oldest first, each with its line.
    standing: Vec<(Cell, u64)>,
    /// Digits that are newer than one that was erased. A program may erase several in any order, so
    /// they are left behind only if they are still there when it writes again.
    strays: Vec<Stray>,
    /// The latest move broke a rule in this cell. The next shows whether the program noticed.
    suspect: Option<(Cell, Finding)>,
    /// The latest move, if it was an erasure. A check may lift a digit and put it straight back.
    lifted: Option<Erasure>,
}

#[derive(Clone, Copy)]
struct Erasure {
    guess: Candidate,
    line: u64,
    step: u64,
}

struct Stray {
    cell: Cell,
    line: u64,
    /// Of the older digit.
    after: Erasure,
}

impl Examiner {
    pub fn new(puzzle: Puzzle, line: u64) -> Self {
        let grid = *puzzle.givens();
        Self {
            replay: Replay::new(puzzle),
            news: Tape::default(),
            steps: 0,
            line,
            grid,
            holders: std::array::from_fn(|it| grid.cells_with(Digit::from_index(it))),
            givens: grid.filled(),
            standing: Vec::new(),
            strays: Vec::new(),
            suspect: None,
            lifted: None,
        }
    }

    pub fn publish(&mut self) {
        self.replay.extend(&mut self.news);
    }

    /// `None` erases.
    pub fn write(&mut self, cell: Cell, digit: Option<Digit>) {
        match (self.lifted.filter(|it| it.guess.cell == cell), digit) {
            (Some(_), None) => return,
            (Some(lifted), Some(digit)) if lifted.guess.digit == digit => {
                self.lifted = None;
                return self.count(Move::new(cell, digit, false));
            }
            _ => self.judge_lifted(),
        }
        let old = self.grid[cell];
        if old == digit && (old.is_none() || old == self.replay.puzzle().givens()[cell]) {
            return;
        }
        self.judge_suspect((old != digit).then_some(cell));
        if let Some(old) = old {
            self.count(Move::new(cell, old, true));
            let (guess, line, step) = (Candidate::new(cell, old), self.line, self.steps);
            self.lifted = Some(Erasure { guess, line, step });
            self.write(cell, digit);
        } else if let Some(digit) = digit {
            self.count(Move::new(cell, digit, false));
            self.place(cell, digit);
        }
    }

    fn count(&mut self, made: Move) {
        self.news.moves.push(made);
        self.steps += 1;
    }

    fn judge_lifted(&mut self) {
        let Some(after) = self.lifted.take() else {
            return;
        };
        let Candidate { cell, digit } = after.guess;
        self.grid[cell] = None;
        self.holders[digit.index()].remove(cell);
        if self.givens.contains(cell) {
            self.givens.remove(cell);
            let message = message!("replay-given", digit, cell);
            self.note(Finding {
                line: after.line,
                step: after.step,
                ..self.here(Flaw::Given, CellSet::only(cell), message)
            });
        } else if let Some(place) = self.standing.iter().rposition(|it| it.0 == cell) {
            let newer = self.standing.drain(place..).skip(1);
            self.strays
                .extend(newer.map(|(cell, line)| Stray { cell, line, after }));
        } else {
            self.strays.retain(|it| it.cell != cell);
        }
    }

    fn place(&mut self, cell: Cell, digit: Digit) {
        self.judge_strays();
        let rules = self.replay.puzzle().rules();
        let may_break =
            !rules.scopes().is_empty() || rules.peers(cell).meets(self.holders[digit.index()]);
        if may_break
            && !self.has(Flaw::Breach)
            && let Some(breach) = rules.objection(&self.grid, cell, digit)
            && let Some(reason) =
                Step::conflict(cell, digit, breach, rules).and_then(|it| it.reason(rules))
        {
            let message = message!("replay-breach", digit, cell, reason);
            let finding = self.here(Flaw::Breach, breach.cells.with(cell), message);
            self.suspect = Some((cell, finding));
        }
        self.grid[cell] = Some(digit);
        self.holders[digit.index()].insert(cell);
        self.standing.push((cell, self.line));
    }

    /// `changed` is the cell that the next move changes.
    fn judge_suspect(&mut self, changed: Option<Cell>) {
        match self.suspect.take() {
            Some((cell, finding)) if changed == Some(cell) => self.note(Finding {
                flaw: Flaw::Tried,
                message: message!("replay-tried", breach = finding.message),
                ..finding
            }),
            Some((_, finding)) => self.note(finding),
            None => {}
        }
    }

    fn judge_strays(&mut self) {
        if let Some(&Stray { cell, line, after }) = self.strays.iter().min_by_key(|it| it.line)
            && let Some(digit) = self.grid[cell].filter(|_| !self.has(Flaw::LeftBehind))
        {
            self.note(Finding {
                flaw: Flaw::LeftBehind,
                line,
                step: after.step,
                cells: self.strays.iter().map(|it| it.cell).collect(),
                message: message!(
                    "replay-left-behind",
                    digit,
                    cell,
                    older = after.guess.cell,
                    line = after.line
                ),
            });
        }
        self.strays.clear();
    }

    fn has(&self, flaw: Flaw) -> bool {
        self.news.findings.iter().any(|it| it.flaw == flaw)
    }

    fn here(&self, flaw: Flaw, cells: CellSet, message: Message) -> Finding {
        Finding {
            flaw,
            line: self.line,
            step: self.steps,
            cells,
            message,
        }
    }

    fn note(&mut self, finding: Finding) {
        if !self.has(finding.flaw) {
            let findings = &mut self.news.findings;
            let place = findings.partition_point(|it| it.line <= finding.line);
            findings.insert(place, finding);
        }
    }

    /// A line that is no move.
    pub fn pass_over(&mut self, message: Message) {
        self.note(self.here(Flaw::Unreadable, CellSet::EMPTY, message));
    }

    pub fn has_ended(&self) -> bool {
        self.news.ending.is_some()
    }

    /// Ends before the program did, so nothing can be said of its result.
    pub fn stop(&mut self, message: Message) {
        self.judge_suspect(None);
        self.judge_lifted();
        self.steps += 1;
        self.note(self.here(Flaw::Stopped, CellSet::EMPTY, message));
        self.news.ending = Some(Ending::Stopped);
    }

    pub fn is_full(&self) -> bool {
        self.grid.is_full() && self.lifted.is_none()
    }

    /// Judges the program's result. `solutions` are the puzzle's, where they are known.
    pub fn end(&mut self, solutions: Option<Solutions>) {
        if self.steps == 0 && self.has(Flaw::Unreadable) {
            return self.stop(message!("replay-no-moves"));
        }
        self.judge_suspect(None);
        self.judge_lifted();
        self.judge_strays();
        self.publish();
        self.steps += 1;
        let finding = match solutions.and_then(Solutions::any) {
            _ if self.is_full() => self.wrong_grid(),
            solution => solution.map(|it| self.gave_up(&it)),
        };
        self.news.ending = Some(match finding {
            None if self.is_full() => Ending::Solved,
            None if solutions.is_some() => Ending::Exhausted,
            _ => Ending::Stopped,
        });
        finding.into_iter().for_each(|it| self.note(it));
    }

    fn wrong_grid(&self) -> Option<Finding> {
        let puzzle = self.replay.puzzle();
        let changed = (puzzle.givens().iter()).find(|it| self.grid[it.0] != Some(it.1));
        let (cells, reason) = match puzzle.rules().breaches(&self.grid).next() {
            Some(breach) => (breach.cells, breach.reason()),
            None => changed.map(|(cell, digit)| {
                (CellSet::only(cell), message!("replay-given", digit, cell))
            })?,
        };
        let message = message!("replay-wrong-grid", reason);
        Some(self.here(Flaw::WrongGrid, cells, message))
    }

    /// A sound search never takes back a digit while all on the board are a solution's, so the first
    /// such move is where this one went astray.
    fn gave_up(&self, solution: &Grid) -> Finding {
        let (mut wrong, mut grid) = (0, *self.replay.puzzle().givens());
        let mut astray = None;
        let tape = self.replay.tape();
        for (step, each) in (1_usize..).zip(&tape.moves) {
            let Candidate { cell, digit } = each.guess();
            let is_put_back =
                || (tape.moves.get(step)).is_some_and(|it| it.guess() == each.guess());
            if each.erases() && wrong == 0 && !is_put_back() {
                astray = Some((step as u64, cell, digit, grid.is_full()));
                break;
            }
            grid[cell] = Some(digit).filter(|_| !each.erases());
            if solution[cell] != Some(digit) {
                wrong += if each.erases() { -1 } else { 1 };
            }
        }
        let empty = self.grid.blanks().len();
        let Some((step, cell, digit, was_solved)) = astray else {
            let message = message!("replay-gave-up", empty);
            return self.here(Flaw::GaveUp, CellSet::EMPTY, message);
        };
        let message = match was_solved {
            true => message!("replay-erased-solution", empty, step),
            false => message!("replay-erased-right-digit", empty, step, digit, cell),
        };
        Finding {
            step,
            ..self.here(Flaw::GaveUp, CellSet::only(cell), message)
        }
    }
}
