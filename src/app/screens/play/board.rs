//! How the round looks on the board.

use sudoku_lab::format::Ink;
use sudoku_lab::puzzle::{Cause, CellSet};

use super::{Hint, Play};
use crate::game::Switch;
use crate::session::Session;
use crate::ui::Theme;
use crate::ui::board::Board;

impl Play {
    pub(super) fn board(&self, session: &Session, theme: &Theme) -> Board<'_> {
        if let Some(Hint::Shown(found)) = &self.hint {
            return Board::of_step(&found.position, &found.step, theme);
        }
        let round = session.round();
        let mut board = written(session, theme);
        board.tints_cages = session.prefs.is_on(Switch::TintCages);
        board.state = match round.is_over() {
            true => Some(say!("spoken-solved-board")),
            false => (!round.has_progress()).then(|| say!("spoken-new-board")),
        };
        if !round.is_over() {
            self.tint(&mut board, session, theme);
            self.annotate(&mut board, session);
        }

        let mut flagged = round.flagged_cells(session.prefs.settings.checking);
        match self.hint {
            Some(Hint::Mistake(mistake)) if round.wrong_cells().is_empty() => {
                board[mistake.cell()].fill = theme.bad.fill;
            }
            Some(Hint::Pointer(ref found)) => board.tint(found.step.region(), theme.trying.fill),
            Some(Hint::Mistake(_)) => flagged = round.wrong_cells(),
            _ => {}
        }
        board.numbered = self.hint.is_some() || session.notice.is_some() || !flagged.is_empty();
        board.regions_numbered = matches!(self.hint, Some(Hint::Pointer(_)));
        let grid = round.grid();
        for breach in round
            .rules()
            .breaches(&grid)
            .filter(|it| it.cells.meets(flagged))
        {
            board.ring(breach.cells - flagged, theme.bad.ink);
            if !matches!(breach.cause, Cause::House(..)) {
                board.outlined.push((breach.extent(), theme.bad.ink));
            }
        }
        for cell in flagged {
            let tile = &mut board[cell];
            (tile.fill, tile.ink, tile.flagged) = (theme.bad.fill, theme.bad.ink, true);
        }
        self.motion.decorate(
            &mut board,
            theme,
            session.prefs.is_on(Switch::ReducedMotion),
        );
        board
    }

    fn tint(&self, board: &mut Board, session: &Session, theme: &Theme) {
        let round = session.round();
        let cursor = self.selection.cells().single();
        let chosen = (self.picked(session)).or(cursor.and_then(|cell| board[cell].digit));
        board.chosen = chosen.into_iter().collect();

        board.tint(
            cursor.map_or(CellSet::EMPTY, |cell| round.rules().peers(cell)),
            theme.peer,
        );
        if let Some(digit) = chosen {
            board.tint(round.grid().cells_with(digit), theme.same_digit);
        }
        self.filter(board, session, theme);
        board.select(self.selection.cells(), self.selection.cursor(), theme);
        for cell in round.size().cells() {
            // One colour is the fill, so that a hint or a mistake can still take its place.
            let colours = round.square(cell).colours;
            match colours.iter().collect::<Vec<_>>()[..] {
                [colour] => board[cell].fill = theme.paint(colour),
                _ => board[cell].paints = colours,
            }
        }
    }
}

/// The givens and all that the player has written, with nothing judged.
fn written(session: &Session, theme: &Theme) -> Board<'static> {
    let round = session.round();
    let corner_notes = round.corner_notes(&session.prefs.settings);
    let mut board = Board::new(round.seen(), theme);
    for cell in round.givens().blanks() {
        let (square, tile) = (round.square(cell), &mut board[cell]);
        (tile.digit, tile.corner, tile.centre) = (square.digit, corner_notes(cell), square.centre);
        tile.ink = match square.ink {
            Ink::Player => theme.player,
            Ink::Draft => theme.muted,
            _ => theme.given_away,
        };
        (tile.dotted, tile.underlined) = (square.ink == Ink::Hint, square.ink == Ink::Draft);
    }
    board
}
