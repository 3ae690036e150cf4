//! How a search looks on the board.

use std::time::Duration;

use sudoku_lab::puzzle::{Cause, Cell, CellSet, Digit, Grid, Position, Puzzle};
use sudoku_lab::search::{CellState, Need, Replay, Snapshot, Step, Strategy, Timeline, View};
use sudoku_lab::solve::Solutions;

use super::{Lab, Look};
use crate::game::Round;
use crate::ui::board::{Board, Tile};
use crate::ui::{Theme, Tone};

/// At shorter delays a cell would change colour too often to look at.
pub const BLEND_BELOW: Duration = Duration::from_millis(30);
const BLEND_TIME: Duration = Duration::from_millis(220);

/// What a solver is handed.
#[derive(Clone, Debug)]
pub struct Givens {
    pub puzzle: Puzzle,
    /// The same, with the player's correct digits given too.
    pub start: Puzzle,
    /// And without what the player has ruled out, for a solver that reasons.
    pub position: Position,
    /// The puzzle's, if they are known already.
    pub solutions: Option<Solutions>,
    /// What the player's own program made of it.
    pub replay: Option<Replay>,
}

impl Givens {
    /// The search sees through any fog, and so must whoever watches it.
    pub fn of(puzzle: &Puzzle) -> Self {
        let puzzle = &puzzle.unfogged();
        Self {
            puzzle: puzzle.clone(),
            start: puzzle.clone(),
            position: Position::of(puzzle),
            solutions: None,
            replay: None,
        }
    }

    pub fn of_replay(replay: Replay) -> Self {
        let givens = Self::of(replay.puzzle());
        Self {
            replay: Some(replay),
            ..givens
        }
    }

    pub fn suits(&self, strategy: Strategy) -> bool {
        strategy.suits(self.start.rules())
            || (strategy == Strategy::Replay && self.replay.is_some())
    }

    pub fn timeline(&self, strategy: Strategy) -> Timeline {
        match &self.replay {
            Some(replay) if strategy == Strategy::Replay => Timeline::replaying(replay),
            _ => Timeline::of(&self.start, strategy),
        }
    }

    /// The player's board as it stands, less its mistakes; once it is over, from the start.
    pub fn of_round(round: &Round) -> Self {
        let solutions = Some(round.playable.solutions());
        if round.is_over() {
            return Self {
                solutions,
                ..Self::of(round.puzzle())
            };
        }
        let position = round.position();
        Self {
            puzzle: round.puzzle().clone(),
            start: round.puzzle().with_givens(|cell| position.digits()[cell]),
            position,
            solutions,
            replay: None,
        }
    }

    /// Whether these digits are `round`'s puzzle, as it began or at some point since.
    pub fn is_within(&self, round: &Round) -> bool {
        let holds =
            |all: &Grid, some: &Grid| some.iter().all(|(cell, digit)| all[cell] == Some(digit));
        let givens = self.puzzle.givens();
        **self.puzzle.rules() == *round.rules()
            && holds(givens, round.givens())
            && holds(&round.correct_grid(), givens)
    }
}

pub fn toned(digit: Digit, tone: Tone, theme: &Theme) -> Tile {
    Tile {
        digit: Some(digit),
        ink: tone.ink,
        fill: tone.fill,
        ..Tile::blank(theme)
    }
}

/// The tile for a cell that the search has touched.
pub fn tile(state: CellState, theme: &Theme) -> Option<Tile> {
    match state {
        CellState::Placed(digit) => Some(toned(digit, theme.good, theme)),
        CellState::Forced(digit) => Some(Tile {
            fill: theme.card,
            dotted: true,
            ..toned(digit, theme.good, theme)
        }),
        CellState::Backtracked(digit) => Some(Tile {
            struck: true,
            ..toned(digit, theme.bad, theme)
        }),
        _ => None,
    }
}

/// `tries`: show the digit being tried, and what it clashes with.
pub fn search_board(
    givens: &Givens,
    snapshot: &Snapshot,
    tries: bool,
    theme: &Theme,
) -> Board<'static> {
    let mut board = Board::new(&givens.puzzle, theme);
    board.write(givens.start.givens(), theme.player);
    for cell in board.size().cells() {
        board[cell] = tile(snapshot.cell(cell), theme).unwrap_or(board[cell]);
    }
    board.cursor = snapshot.step().and_then(|step| step.cell());
    let step = snapshot.step();
    if let Some(Step::Backtrack { dead_end, .. }) = step {
        board.outlined.push((cells_of(dead_end), theme.bad.ink));
    }
    board
        .outlined
        .extend(board.cursor.map(|cell| (CellSet::only(cell), theme.accent)));
    // A replay's conflicts are moves, so they show in either view.
    let conflict = snapshot
        .conflict()
        .filter(|_| tries || snapshot.replay().is_some());
    match conflict.or(step.filter(|_| tries)) {
        Some(Step::Try { cell, digit, .. }) => board[cell] = toned(digit, theme.trying, theme),
        Some(
            step @ Step::Conflict {
                cell, digit, with, ..
            },
        ) => {
            board[cell] = toned(digit, theme.trying, theme);
            with.iter()
                .for_each(|other| board[other].ink = theme.bad.ink);
            board.ring(with.with(cell), theme.bad.ink);
            board.outlined.clear();
            let breach = step.breach(snapshot.rules());
            let of_rule = breach.filter(|it| !matches!(it.cause, Cause::House(..)));
            board
                .outlined
                .extend(of_rule.map(|it| (it.extent(), theme.bad.ink)));
        }
        _ => {}
    }
    board
}

pub fn cells_of(need: Need) -> CellSet {
    match need {
        Need::Digit(house, _) => house.cells(),
        _ => need.cell().into_iter().collect(),
    }
}

impl Lab {
    pub fn board(&self, look: Look, theme: &Theme) -> Board<'static> {
        let snapshot = self.snapshot();
        let mut board = search_board(&self.givens, &snapshot, look.view == View::EveryTry, theme);
        board.numbered = true;
        if let Some(finding) = self.finding().filter(|it| it.step == self.step()) {
            board.ring(finding.cells & snapshot.grid().filled(), theme.bad.ink);
        }
        self.glow.apply(&mut board, theme);
        if look.heat_map {
            show_heat(&mut board, &snapshot, theme);
        }
        if snapshot.strategy().counts_candidates() {
            for cell in snapshot.grid().blanks() {
                board[cell].count = Some(snapshot.candidates(cell).len());
            }
        }
        board
    }
}

/// Shades each cell by how often it has been written, on a logarithmic scale.
pub fn show_heat(board: &mut Board, snapshot: &Snapshot, theme: &Theme) {
    let effort = |cell: Cell| (snapshot.effort(cell) as f32).ln_1p();
    let greatest = board.size().cells().iter().map(effort).fold(2.0, f32::max);
    for cell in board.size().cells() {
        board[cell].fill = theme.heat(effort(cell) / greatest);
    }
}

/// How green and how red each cell has lately been, so that at speed colours blend and do not strobe.
#[derive(Debug, Default)]
pub struct Glow {
    /// In row order, or empty.
    shares: Vec<[f32; 2]>,
    /// Time passed since the last look at the search.
    waited: Duration,
}

impl Glow {
    pub fn pass_time(&mut self, time: Duration) {
        self.waited += time;
    }

    pub fn clear(&mut self) {
        *self = Self::default();
    }

    pub fn absorb(&mut self, snapshot: &Snapshot) {
        let now = |cell: Cell| match snapshot.cell(cell) {
            CellState::Placed(_) => [1.0, 0.0],
            CellState::Backtracked(_) => [0.0, 1.0],
            _ => [0.0, 0.0],
        };
        let waited = std::mem::take(&mut self.waited);
        let pull = if !self.shares.is_empty() {
            waited.div_duration_f32(BLEND_TIME).min(1.0)
        } else {
            1.0
        };
        let size = snapshot.rules().size();
        self.shares.resize(size.area(), [0.0; 2]);
        for (cell, share) in size.cells().iter().zip(&mut self.shares) {
            *share = [0, 1].map(|tone| share[tone] + (now(cell)[tone] - share[tone]) * pull);
        }
    }

    pub fn apply(&self, board: &mut Board, theme: &Theme) {
        // At such a speed the marks on the current cell and the dead end would only flicker.
        if !self.shares.is_empty() {
            board.outlined.clear();
        }
        for (cell, &[green, red]) in board.size().cells().iter().zip(&self.shares) {
            let redness = red / (green + red).max(f32::EPSILON);
            let tile = &mut board[cell];
            tile.fill = theme
                .card
                .mix(theme.good.fill.mix(theme.bad.fill, redness), green + red);
            if green + red > 0.01 {
                (tile.ink, tile.struck) =
                    (theme.good.ink.mix(theme.bad.ink, redness), redness > 0.8);
            }
        }
    }
}
