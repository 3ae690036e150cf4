//! Turns the player's actions into selections and moves.

use rand::Rng as _;
use sudoku_lab::puzzle::{Cell, CellSet, Digit, DigitSet, Size};

use super::{Hint, Play};
use crate::game::{Checking, Notes, Placement, Selection, Switch};
use crate::input::{Action, Mode};
use crate::session::{Cue, Notice, Session};

impl Play {
    pub(super) fn picked(&self, session: &Session) -> Option<Digit> {
        let digits = self.digits(session.round().size());
        self.picked
            .filter(|&it| session.is_on(Switch::DigitFirst) && digits.contains(it))
    }

    /// The digits that mean something: the board's, or one for each colour.
    pub(super) fn digits(&self, size: Size) -> DigitSet {
        match self.mode {
            Mode::Colour => size.min(Size::CLASSIC).digits(),
            _ => size.digits(),
        }
    }

    /// Returns whether `action` was one of selecting.
    pub(super) fn select(&mut self, action: Action, session: &mut Session) -> bool {
        let size = session.round().size();
        match action {
            Action::Move(way) => {
                self.selection = Selection::of(self.selection.neighbour(way, size))
            }
            Action::Extend(way) => self.selection.add(self.selection.neighbour(way, size)),
            Action::ToggleCell(cell) => self.selection.toggle(cell),
            Action::SelectAll => {
                self.selection = Selection::spread(self.selection.cursor(), size.cells())
            }
            // With a digit picked, each click writes.
            Action::SelectLike(cell) if self.picked(session).is_none() => {
                let cell = cell.unwrap_or(self.selection.cursor());
                self.selection =
                    Selection::spread(cell, session.round().cells_like(cell, &session.settings));
            }
            Action::Select(cell) => {
                self.selection = Selection::of(cell);
                self.stamp(cell, session);
            }
            // Dragging paints notes and colours, but never a row of digits.
            Action::AddCell(cell) if self.picked(session).is_some() => {
                if self.mode != Mode::Digit {
                    self.selection = Selection::of(cell);
                    self.stamp(cell, session);
                }
            }
            Action::AddCell(cell) => self.selection.sweep_to(cell),
            Action::Confirm
                if self.picked(session).is_some() && session.round().drafts().is_empty() =>
            {
                self.stamp(self.selection.cursor(), session);
            }
            Action::Mode(mode) => self.mode = mode,
            Action::Digit(digit) | Action::Note(_, digit) if !self.digits(size).contains(digit) => {
                let last = self.digits(size).last().unwrap_or(digit);
                session.tell(Notice::info(
                    say!("play-not-on-this-board"),
                    say!("play-use-1-to", last),
                ));
            }
            Action::Digit(digit) if session.is_on(Switch::DigitFirst) => {
                self.picked = Some(digit).filter(|_| self.picked != Some(digit));
            }
            _ => return false,
        }
        true
    }

    /// Returns whether `action` was Enter or a double click on a cell with one note, and entered it.
    pub(super) fn enter_lone_note(&mut self, action: Action, session: &mut Session) -> bool {
        let cell = match action {
            _ if self.picked(session).is_some() || !session.round().drafts().is_empty() => None,
            Action::Confirm => self.selection.cells().single(),
            // In the other modes a second click is only more marking.
            Action::SelectLike(cell) if matches!(self.mode, Mode::Digit | Mode::Notes(_)) => cell,
            _ => None,
        };
        let lone = |cell| Some((cell, session.round().lone_note(cell, &session.settings)?));
        let Some((cell, digit)) = cell.and_then(lone) else {
            return false;
        };
        let checking = session.settings.checking;
        let placement = session
            .round_mut()
            .enter(CellSet::only(cell), digit, checking);
        self.hint = None;
        session.dismiss_notice();
        self.show(placement, Cue::Entry, session);
        true
    }

    /// In digit-first mode, writes the picked digit in `cell`, or takes it out again.
    fn stamp(&mut self, cell: Cell, session: &mut Session) {
        let Some(digit) = self.picked(session) else {
            return;
        };
        if self.mode == Mode::Digit && session.round().square(cell).digit == Some(digit) {
            self.make_move(Action::Erase, session);
        } else {
            self.make_move(Action::Digit(digit), session);
        }
    }

    /// Returns whether `action` was a move. One makes the last hint and message out of date.
    pub(super) fn make_move(&mut self, action: Action, session: &mut Session) -> bool {
        let (cells, checking) = (self.selection.cells(), session.settings.checking);
        let only_givens = cells.is_subset(session.round().givens().filled());
        let only_fixed = cells.is_subset(session.round().fixed_cells());
        let mut news = None;
        match action {
            Action::Digit(colour) if self.mode == Mode::Colour && session.is_on(Switch::Bench) => {
                session.round_mut().mix_colour(cells, colour)
            }
            Action::Digit(colour) if self.mode == Mode::Colour => {
                session.round_mut().toggle_colour(cells, colour)
            }
            Action::Digit(_) | Action::Note(..) if only_givens => {
                news = Some(Notice::info(
                    say!("play-digit-given"),
                    say!("play-part-puzzle-cannot-change"),
                ));
            }
            Action::Digit(_) | Action::Note(..) if only_fixed => {
                news = Some(Notice::info(
                    say!("play-digit-came-from-hint"),
                    say!("play-right-stays-only-undo"),
                ));
            }
            Action::Digit(digit) => self.write(digit, session),
            Action::Note(kind, digit) => note(cells, kind, digit, session),
            Action::Erase if self.mode == Mode::Colour => session.round_mut().erase_colour(cells),
            Action::Erase => session.round_mut().erase(cells),
            Action::Confirm if !session.round().drafts().is_empty() => {
                let placement = session.round_mut().confirm(cells, checking);
                self.show(placement, Cue::Entry, session);
            }
            Action::Undo => self.go_to(session.round_mut().undo()),
            Action::Redo => self.go_to(session.round_mut().redo()),
            Action::FillNotes => {
                let kind = if let Mode::Notes(kind) = self.mode {
                    kind
                } else {
                    Notes::Corner
                };
                session.round_mut().fill_notes(kind, checking);
            }
            Action::Reveal => {
                let roll = session.rng.next_u32();
                let placement = session.round_mut().reveal(cells, roll, checking);
                // A win matters more.
                let told = placement
                    .written
                    .first()
                    .filter(|_| !session.round().is_over());
                news = told.and_then(|cell| {
                    let (digit, is_chosen) = (session.round().grid()[cell]?, cells.contains(cell));
                    Some(Notice::info(
                        say!("play-revealed", digit),
                        say!("play-revealed-where", cell, is_chosen),
                    ))
                });
                self.show(placement, Cue::Hint, session);
            }
            Action::Finish if session.round().formality().is_some() => {
                let placement = session.round_mut().finish(checking);
                self.show(placement, Cue::Entry, session);
            }
            Action::Restart => {
                session.round_mut().restart();
                news = Some(Notice::info(
                    say!("play-restarted"),
                    say!("play-clock-runs-on-undo"),
                ));
            }
            Action::SetBookmark => {
                session.round_mut().set_bookmark();
                let text = say!("play-try-something-out-go");
                news = Some(Notice::info(say!("play-bookmarked"), text));
            }
            Action::ReturnToBookmark if !session.round().has_bookmark() => {
                news = Some(Notice::info(
                    say!("play-no-bookmark-yet"),
                    say!("play-set-one-from-menu"),
                ));
            }
            Action::ReturnToBookmark => session.round_mut().return_to_bookmark(),
            Action::UndoMistakes => {
                news = Some(undo_mistakes(
                    session,
                    matches!(self.hint, Some(Hint::Mistake(_))),
                ))
            }
            _ => return false,
        }
        self.hint = None;
        match news {
            Some(notice) => session.tell(notice),
            None => session.dismiss_notice(),
        }
        true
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
        } else if session.is_on(Switch::ConfirmWithEnter) {
            session.round_mut().draft(cells, digit);
        } else {
            let checking = session.settings.checking;
            let placement = session.round_mut().enter(cells, digit, checking);
            self.show(placement, Cue::Entry, session);
        }
    }

    /// Gives digits just written their motion and their sound.
    pub(super) fn show(&mut self, placement: Placement, cue: Cue, session: &mut Session) {
        if !placement.written.is_empty() {
            self.motion
                .place(placement, session.settings.checking == Checking::Solution);
            session.play(if placement.flagged.is_empty() {
                cue
            } else {
                Cue::Mistake
            });
        }
    }

    /// Shows where an undo or redo happened.
    fn go_to(&mut self, changed: CellSet) {
        if let Some(cell) = changed.single() {
            self.selection = Selection::of(cell);
        }
    }
}

/// Live candidates stand where corner notes would, so such a note strikes one or brings it back.
fn note(cells: CellSet, kind: Notes, digit: Digit, session: &mut Session) {
    let checking = session.settings.checking;
    if kind == Notes::Corner && session.is_on(Switch::LiveCandidates) {
        session.round_mut().toggle_struck(cells, digit, checking);
    } else {
        session.round_mut().toggle_note(cells, kind, digit);
    }
}

fn undo_mistakes(session: &mut Session, already_told: bool) -> Notice {
    // It is a hint whenever it tells the player something that the board did not.
    let in_plain_sight = session.settings.checking == Checking::Solution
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
