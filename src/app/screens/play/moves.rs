//! Turns the player's actions into selections and moves.

use rand::Rng as _;
use sudoku_lab::puzzle::{Cell, CellSet, Digit, DigitSet, Size};

use super::{Hint, Play};
use crate::game::{Checking, Filter, Notes, Placement, Selection, Switch};
use crate::input::{Mode, Move, Touch};
use crate::screens::sheets::no_solution;
use crate::session::{Cue, Notice, Session};

impl Play {
    pub(super) fn picked(&self, session: &Session) -> Option<Digit> {
        let digits = self.digits(session.round().size());
        self.picked
            .filter(|&it| session.prefs.is_on(Switch::DigitFirst) && digits.contains(it))
    }

    /// The digits that mean something: the board's, or one for each colour.
    pub(super) fn digits(&self, size: Size) -> DigitSet {
        match self.mode {
            Mode::Colour => size.min(Size::CLASSIC).digits(),
            _ => size.digits(),
        }
    }

    /// In digit-first mode, writes the picked digit in `cell`, or takes it out again.
    pub(super) fn stamp(&mut self, cell: Cell, session: &mut Session) {
        match self.picked(session) {
            Some(digit)
                if self.mode == Mode::Digit
                    && session.round().square(cell).digit == Some(digit) =>
            {
                self.make_move(Move::Erase, session)
            }
            Some(digit) => self.enter(digit, None, session),
            None => {}
        }
    }

    pub(super) fn touch_board(&mut self, touch: Touch, session: &mut Session) {
        let (size, is_picking) = (session.round().size(), self.picked(session).is_some());
        match touch {
            Touch::Move(way) => self.selection = Selection::of(self.selection.neighbour(way, size)),
            Touch::Extend(way) => self.selection.add(self.selection.neighbour(way, size)),
            Touch::ToggleCell(cell) => self.selection.toggle(cell),
            // With a digit picked, each click writes.
            Touch::SelectLike(cell) if !is_picking => self.select_like(cell, session),
            Touch::Select(cell) | Touch::SelectLike(Some(cell)) => {
                self.selection = Selection::of(cell);
                self.stamp(cell, session);
            }
            Touch::AddCell(cell) if !is_picking => self.selection.sweep_to(cell),
            // Dragging paints notes and colours, but never a row of digits.
            Touch::AddCell(cell) if self.mode != Mode::Digit => {
                self.touch_board(Touch::Select(cell), session)
            }
            Touch::Digit(digit) | Touch::Note(_, digit) if !self.digits(size).contains(digit) => {
                let last = self.digits(size).last().unwrap_or(digit);
                session.tell(Notice::info(
                    say!("play-not-on-this-board"),
                    say!("play-use-1-to", last),
                ));
            }
            Touch::Digit(digit) if self.mode.is_of_bench() => self.mark(digit, session),
            Touch::Digit(digit) if session.prefs.is_on(Switch::DigitFirst) => {
                self.picked = Some(digit).filter(|_| self.picked != Some(digit));
            }
            Touch::Digit(digit) => self.enter(digit, None, session),
            Touch::Note(kind, digit) => self.enter(digit, Some(kind), session),
            Touch::Pick(it) => {
                self.selection = Selection::of(it.cell);
                self.mark(it.digit, session);
            }
            Touch::Strike(it) => {
                (self.selection, self.hint) = (Selection::of(it.cell), None);
                let checking = session.prefs.settings.checking;
                session
                    .round_mut()
                    .toggle_struck(CellSet::only(it.cell), it.digit, checking);
            }
            Touch::AddCell(_) | Touch::SelectLike(None) | Touch::Lift => {}
            Touch::Tap(..) | Touch::Drag(_) | Touch::Steer(..) | Touch::GoTo(_) => {}
        }
    }

    /// `clicked` twice, or else asked for by a key. In most modes a second click is only more marking.
    fn select_like(&mut self, clicked: Option<Cell>, session: &mut Session) {
        let writes = matches!(self.mode, Mode::Digit | Mode::Notes(_))
            && session.round().drafts().is_empty();
        if !clicked.is_some_and(|cell| writes && self.enter_lone_note(cell, session)) {
            let cell = clicked.unwrap_or(self.selection.cursor());
            self.selection = Selection::spread(
                cell,
                session.round().cells_like(cell, &session.prefs.settings),
            );
        }
    }

    /// Returns whether the cell has just one note.
    pub(super) fn enter_lone_note(&mut self, cell: Cell, session: &mut Session) -> bool {
        let Some(digit) = session.round().lone_note(cell, &session.prefs.settings) else {
            return false;
        };
        let checking = session.prefs.settings.checking;
        let placement = session
            .round_mut()
            .enter(CellSet::only(cell), digit, checking);
        self.hint = None;
        self.show(placement, Cue::Entry, session);
        true
    }

    /// What a digit does in this mode, unless it is asked for `as_note`.
    fn enter(&mut self, digit: Digit, as_note: Option<Notes>, session: &mut Session) {
        let cells = self.selection.cells();
        self.hint = None;
        session.dismiss_notice();
        match as_note {
            None if self.mode == Mode::Colour && session.prefs.is_on(Switch::Bench) => {
                session.round_mut().mix_colour(cells, digit)
            }
            None if self.mode == Mode::Colour => session.round_mut().toggle_colour(cells, digit),
            _ if cells.is_subset(session.round().givens().filled()) => {
                session.tell(Notice::info(
                    say!("play-digit-given"),
                    say!("play-part-puzzle-cannot-change"),
                ));
            }
            _ if cells.is_subset(session.round().fixed_cells()) => {
                session.tell(Notice::info(
                    say!("play-digit-came-from-hint"),
                    say!("play-right-stays-only-undo"),
                ));
            }
            None => self.write(digit, session),
            Some(kind) => note(cells, kind, digit, session),
        }
    }

    pub(super) fn confirm_drafts(&mut self, session: &mut Session) {
        let checking = session.prefs.settings.checking;
        let placement = session
            .round_mut()
            .confirm(self.selection.cells(), checking);
        self.hint = None;
        self.show(placement, Cue::Entry, session);
    }

    /// Redoes or undoes a move, and shows where it was.
    pub(super) fn travel(&mut self, is_forward: bool, session: &mut Session) {
        let (links, round) = (session.round().links().to_vec(), session.round_mut());
        let changed = if is_forward {
            round.redo()
        } else {
            round.undo()
        };
        self.selection = changed.single().map_or(self.selection, Selection::of);
        self.hint = None;
        self.follow_travel(&links, session);
    }

    pub(super) fn make_move(&mut self, change: Move, session: &mut Session) {
        let (checking, hint) = (session.prefs.settings.checking, self.hint.take());
        match change {
            Move::Erase => self.erase(session),
            Move::FillNotes => {
                let kind = if let Mode::Notes(kind) = self.mode {
                    kind
                } else {
                    Notes::Corner
                };
                session.round_mut().fill_notes(kind, checking);
            }
            Move::Reveal | Move::UndoMistakes if session.round().playable.is_unchecked() => {
                session.tell(no_solution())
            }
            Move::Reveal => self.reveal(session),
            Move::Finish if session.round().formality().is_some() => {
                let placement = session.round_mut().finish(checking);
                self.show(placement, Cue::Entry, session);
            }
            Move::Finish => self.hint = hint,
            Move::Restart => {
                session.round_mut().restart();
                session.tell(Notice::info(
                    say!("play-restarted"),
                    say!("play-clock-runs-on-undo"),
                ));
            }
            Move::SetBookmark => {
                session.round_mut().set_bookmark();
                session.tell(Notice::info(
                    say!("play-bookmarked"),
                    say!("play-try-something-out-go"),
                ));
            }
            Move::ReturnToBookmark if session.round().has_bookmark() => {
                session.round_mut().return_to_bookmark()
            }
            Move::ReturnToBookmark => session.tell(Notice::info(
                say!("play-no-bookmark-yet"),
                say!("play-set-one-from-menu"),
            )),
            Move::UndoMistakes => {
                let notice = undo_mistakes(session, matches!(hint, Some(Hint::Mistake(_))));
                session.tell(notice);
            }
        }
    }

    fn erase(&mut self, session: &mut Session) {
        let (cells, round) = (self.selection.cells(), session.round_mut());
        match self.mode {
            Mode::Colour => round.erase_colour(cells),
            Mode::Tint => round.erase_tints(cells),
            Mode::Link => {
                self.end_line();
                round.erase_links(cells);
            }
            Mode::Filter => round.filter = Filter::default(),
            Mode::Digit | Mode::Notes(_) | Mode::Strike => round.erase(cells),
        }
    }

    fn reveal(&mut self, session: &mut Session) {
        let (cells, roll, checking) = (
            self.selection.cells(),
            session.rng.next_u32(),
            session.prefs.settings.checking,
        );
        let placement = session.round_mut().reveal(cells, roll, checking);
        // A win matters more.
        if let Some(cell) = placement
            .written
            .first()
            .filter(|_| !session.round().is_over())
            && let Some(digit) = session.round().grid()[cell]
        {
            let text = say!(
                "play-revealed-where",
                cell,
                is_chosen = cells.contains(cell)
            );
            session.tell(Notice::info(say!("play-revealed", digit), text));
        }
        self.show(placement, Cue::Hint, session);
    }

    fn write(&mut self, digit: Digit, session: &mut Session) {
        let cells = self.selection.cells() - session.round().fixed_cells();
        let see_each_other = cells
            .iter()
            .any(|cell| session.round().rules().peers(cell).meets(cells));
        if let Mode::Notes(kind) = self.mode {
            note(cells, kind, digit, session);
        } else if see_each_other {
            // One digit cannot be in all of them, so it must be meant as a note.
            note(cells, Notes::Corner, digit, session);
        } else if session.prefs.is_on(Switch::ConfirmWithEnter) {
            session.round_mut().draft(cells, digit);
        } else {
            let checking = session.prefs.settings.checking;
            let placement = session.round_mut().enter(cells, digit, checking);
            self.show(placement, Cue::Entry, session);
        }
    }

    /// Gives digits just written their motion and their sound.
    pub(super) fn show(&mut self, placement: Placement, cue: Cue, session: &mut Session) {
        if !placement.written.is_empty() {
            self.motion.place(
                placement,
                session.prefs.settings.checking == Checking::Solution,
            );
            session.play(if placement.flagged.is_empty() {
                cue
            } else {
                Cue::Mistake
            });
        }
    }
}

/// Live candidates stand where corner notes would, so such a note strikes one or brings it back.
fn note(cells: CellSet, kind: Notes, digit: Digit, session: &mut Session) {
    let checking = session.prefs.settings.checking;
    if kind == Notes::Corner && session.prefs.is_on(Switch::LiveCandidates) {
        session.round_mut().toggle_struck(cells, digit, checking);
    } else {
        session.round_mut().toggle_note(cells, kind, digit);
    }
}

fn undo_mistakes(session: &mut Session, already_told: bool) -> Notice {
    // It is a hint whenever it tells the player something that the board did not.
    let in_plain_sight = session.prefs.settings.checking == Checking::Solution
        && (session.round().mistake().is_none() || !session.round().wrong_cells().is_empty());
    if !in_plain_sight && !already_told {
        session.round_mut().count_hint();
    }
    match session.round_mut().undo_mistakes() {
        0 => Notice::info(
            say!("play-no-mistakes"),
            say!("play-everything-far-right-carry"),
        ),
        moves => Notice::info(
            say!("play-went-back", moves),
            say!("play-everything-on-board-now"),
        ),
    }
}
