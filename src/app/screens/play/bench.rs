//! The tools for solving by hand: striking, tinting, linking and filtering.

use std::cell::LazyCell;

use sudoku_lab::logic::{Link, Node, Verdict, check_chain};
use sudoku_lab::puzzle::{CellSet, Digit, DigitSet};

use super::Play;
use super::hint::{Found, Hint};
use crate::game::{Filter, Selection, Switch};
use crate::input::{Action, Mode};
use crate::session::{Cue, Mood, Notice, Session};
use crate::ui::board::Board;
use crate::ui::{Button, Icon, Rect, Theme, Ui};
use crate::wording::words;

/// Of the theme's paints, in pairs that are easy to tell apart.
const TINTS: [u8; 6] = [6, 2, 4, 8, 3, 7];

/// What the tools are set to.
#[derive(Clone, Copy, Debug)]
pub struct Bench {
    tint: u8,
    is_strong: bool,
    /// Where the next link starts.
    end: Option<Node>,
}

impl Default for Bench {
    fn default() -> Self {
        Self {
            tint: TINTS[0],
            is_strong: true,
            end: None,
        }
    }
}

impl Mode {
    pub(super) fn is_of_bench(self) -> bool {
        matches!(self, Self::Strike | Self::Tint | Self::Link | Self::Filter)
    }
}

impl Play {
    /// Returns whether `action` was for one of the tools. Their keys bring them out.
    pub(super) fn use_bench(&mut self, action: Action, session: &mut Session) -> bool {
        let (cells, checking) = (self.selection.cells(), session.settings.checking);
        let is_on_board = |digit| session.round().size().digits().contains(digit);
        match (action, self.mode) {
            (Action::Toggle(Switch::Bench), _) => {
                session.toggle(Switch::Bench);
                self.mode = if self.mode.is_of_bench() {
                    Mode::Digit
                } else {
                    self.mode
                };
                self.bench.end = None;
            }
            (Action::Mode(Mode::Tint), Mode::Tint) => {
                self.bench.tint = *TINTS
                    .iter()
                    .skip_while(|&&it| it != self.bench.tint)
                    .nth(1)
                    .unwrap_or(&TINTS[0]);
            }
            (Action::Mode(Mode::Link), Mode::Link) => self.bench.is_strong ^= true,
            (Action::Mode(mode), _) if mode.is_of_bench() => {
                (
                    self.mode,
                    self.picked,
                    self.bench.end,
                    session.settings.bench,
                ) = (mode, None, None, true);
            }
            (Action::SetTint(tint), _) => self.bench.tint = tint,
            (Action::SetStrength(is_strong), _) => self.bench.is_strong = is_strong,
            (Action::EndLine | Action::Back, Mode::Link)
                if self.bench.end.is_some() && self.hint.is_none() =>
            {
                (self.bench.end, self.bench.is_strong) = (None, true);
            }
            (Action::CheckChain, _) | (Action::Confirm, Mode::Link) if self.hint.is_none() => {
                self.check_links(session);
                return true;
            }
            (Action::FilterPairs | Action::Shade, _) => {
                session.settings.bench = true;
                let filter = &mut session.round_mut().filter;
                *if action == Action::Shade {
                    &mut filter.shade
                } else {
                    &mut filter.pairs
                } ^= true;
            }
            (Action::ClearFilter, _) | (Action::Erase, Mode::Filter) => {
                session.round_mut().filter = Filter::default()
            }
            (Action::Erase, Mode::Tint) => session.round_mut().erase_tints(cells),
            (Action::Erase, Mode::Link) => {
                self.bench.end = None;
                session.round_mut().erase_links(cells);
            }
            (Action::Strike(it), _) => {
                self.selection = Selection::of(it.cell);
                session
                    .round_mut()
                    .toggle_struck(CellSet::only(it.cell), it.digit, checking);
            }
            (Action::Pick(it), _) => {
                self.selection = Selection::of(it.cell);
                return self.use_bench(Action::Digit(it.digit), session);
            }
            (Action::Digit(digit), mode) if mode.is_of_bench() && is_on_board(digit) => {
                session.dismiss_notice();
                self.hint = None;
                self.mark(digit, session);
                return true;
            }
            _ => return false,
        }
        self.hint = None;
        session.dismiss_notice();
        true
    }

    /// What a digit does with the tool in hand.
    fn mark(&mut self, digit: Digit, session: &mut Session) {
        let (cells, checking) = (self.selection.cells(), session.settings.checking);
        match self.mode {
            Mode::Strike => session.round_mut().toggle_struck(cells, digit, checking),
            Mode::Tint => {
                if !session
                    .round_mut()
                    .toggle_tint(cells, digit, self.bench.tint)
                {
                    self.refuse(digit, session);
                }
            }
            Mode::Link => self.link_to(digit, session),
            _ => {
                let digits = &mut session.round_mut().filter.digits;
                *digits = if digits.contains(digit) {
                    digits.without(digit)
                } else {
                    digits.with(digit)
                };
            }
        }
    }

    fn refuse(&self, digit: Digit, session: &mut Session) {
        let text = say!(
            "lesson-not-candidate",
            digit,
            cell = self.selection.cursor()
        );
        session.tell(Notice::info(say!("lesson-not-there"), text));
    }

    /// Keeps the line's end on the line after `action`, before which there were these `links`.
    pub(super) fn follow_links(&mut self, action: Action, links: &[Link], session: &Session) {
        let (Some(end), now) = (self.bench.end, session.round().links()) else {
            return;
        };
        let is_travel = matches!(action, Action::Undo | Action::Redo);
        let undone = links
            .iter()
            .rfind(|it| it.ends()[1] == end && !now.contains(it));
        let redone = now
            .iter()
            .rfind(|it| it.ends()[0] == end && !links.contains(it));
        (self.bench.end, self.bench.is_strong) = match (undone, redone) {
            (Some(link), _) if is_travel => (Some(link.ends()[0]), link.strong),
            (_, Some(link)) if is_travel => (Some(link.ends()[1]), !link.strong),
            (Some(_), _) if !matches!(action, Action::Digit(_) | Action::Pick(_)) => (None, true),
            _ => (Some(end), self.bench.is_strong),
        };
        let position = session.round().own_position();
        let is_open = |end: &Node| {
            end.cells
                .iter()
                .all(|it| position.candidates(it).contains(end.digit))
        };
        self.bench.end = self.bench.end.filter(is_open);
    }

    /// Several selected cells are a group. The line goes on from each end, strong and weak by turns.
    fn link_to(&mut self, digit: Digit, session: &mut Session) {
        let position = session.round().own_position();
        let cells = self
            .selection
            .cells()
            .iter()
            .filter(|&it| position.candidates(it).contains(digit));
        let node = Node::new(digit, cells.collect());
        if node.cells.is_empty() {
            return self.refuse(digit, session);
        }
        let goes_on = match self.bench.end {
            Some(end) if end == node => false,
            Some(end) => {
                let make = if self.bench.is_strong {
                    Link::strong
                } else {
                    Link::weak
                };
                let is_drawn = session.round_mut().toggle_link(make(end, node));
                self.bench.is_strong ^= is_drawn;
                is_drawn
            }
            None => true,
        };
        self.bench.end = goes_on.then_some(node);
    }

    /// It is the player's own reasoning from their own notes, so it is no hint.
    fn check_links(&mut self, session: &mut Session) {
        let (position, links) = (session.round().own_position(), session.round().links());
        if links.is_empty() {
            return session.tell(Notice::info(say!("bench-no-links"), say!("bench-link-tip")));
        }
        let notice = match check_chain(&position, links) {
            Verdict::Proves(step) => {
                (self.bench.end, self.bench.is_strong) = (None, true);
                self.hint = Some(Hint::Shown(Box::new(Found {
                    position,
                    step: *step,
                    is_own: true,
                })));
                session.dismiss_notice();
                return session.play(Cue::Hint);
            }
            Verdict::Idle(text) => Notice::new(Mood::Good, say!("bench-chain-idle"), words(&text)),
            flawed => {
                if let Verdict::Flawed {
                    link: Some(index), ..
                } = flawed
                {
                    let [from, to] = links[index].ends();
                    self.selection = Selection::spread(links[index].to.cell, from.cells | to.cells);
                }
                Notice::trouble(say!("bench-chain-flawed"), words(&flawed.text()))
            }
        };
        session.tell(notice);
    }

    /// Tints and links are part of the sheet, so they show even with the tools put away.
    pub(super) fn annotate(&self, board: &mut Board, session: &Session) {
        let round = session.round();
        let position = LazyCell::new(|| round.own_position());
        for cell in round.grid().blanks() {
            let tile = &mut board[cell];
            tile.tints = round.square(cell).tints;
            // A tint outlasts its candidate, for Undo's sake, but is no longer drawn.
            let tinted = tile.tints.iter().map(|it| it.0);
            let open = tinted.filter(|&it| position.candidates(cell).contains(it));
            tile.corner |= open.collect::<DigitSet>() - tile.centre;
        }
        board.draw_links(
            round.links(),
            self.bench.end.filter(|_| self.mode == Mode::Link),
        );
        board.takes_candidates = matches!(self.mode, Mode::Strike | Mode::Tint | Mode::Link);
    }

    pub(super) fn filter(&self, board: &mut Board, session: &Session, theme: &Theme) {
        let filter = session.round().filter;
        if session.is_on(Switch::Bench) && filter != Filter::default() {
            let position = session.round().own_position();
            board.tint(
                filter.shaded(&position, board.chosen),
                theme.card.mix(theme.thin_line, 0.75),
            );
            board.tint(filter.matching(&position), theme.good.fill);
            if !filter.digits.is_empty() {
                board.chosen = filter.digits;
            }
        }
    }

    pub(super) fn bench_buttons(&self) -> [Button; 5] {
        let tool = |label, mode| Button::new(label, Action::Mode(mode)).active(self.mode == mode);
        [
            tool(say!("bench-strike"), Mode::Strike),
            tool(say!("bench-tint"), Mode::Tint),
            tool(say!("bench-link"), Mode::Link),
            tool(say!("bench-filter"), Mode::Filter),
            Button::new(say!("bench-steps"), Action::Steps),
        ]
    }

    pub(super) fn has_options(&self) -> bool {
        matches!(self.mode, Mode::Tint | Mode::Link | Mode::Filter) && self.hint.is_none()
    }

    /// Those of the tool in hand.
    pub(super) fn options(&self, session: &Session, ui: &mut Ui, row: Rect) {
        let (filter, strength) = (session.round().filter, |label, it| {
            Button::new(label, Action::SetStrength(it)).active(self.bench.is_strong == it)
        });
        match self.mode {
            Mode::Tint => {
                for ((key, tint), number) in
                    row.columns(TINTS.len(), ui.gap()).zip(TINTS).zip(1_u8..)
                {
                    let is_chosen = tint == self.bench.tint;
                    ui.pressable(
                        key,
                        Action::SetTint(tint),
                        if is_chosen {
                            ui.theme.accent
                        } else {
                            ui.theme.button
                        },
                    );
                    ui.name(Action::SetTint(tint), || {
                        say!(
                            "control-button",
                            label = say!("bench-colour", number),
                            active = is_chosen
                        )
                    });
                    ui.fill(key.inset(4.0), 5.0, ui.theme.paint(tint));
                    if is_chosen {
                        ui.icon(Icon::Tick, key.centre(), 20.0, ui.theme.text);
                    }
                }
            }
            Mode::Link => ui.button_row(
                row,
                &[
                    strength(say!("bench-strong"), true),
                    strength(say!("bench-weak"), false),
                    Button::new(say!("bench-end-line"), Action::EndLine)
                        .enabled(self.bench.end.is_some()),
                    Button::new(say!("bench-check"), Action::CheckChain)
                        .enabled(!session.round().links().is_empty()),
                ],
            ),
            _ => ui.button_row(
                row,
                &[
                    Button::new(say!("bench-pairs"), Action::FilterPairs).active(filter.pairs),
                    Button::new(say!("bench-shade"), Action::Shade).active(filter.shade),
                    Button::new(say!("bench-clear"), Action::ClearFilter)
                        .enabled(filter != Filter::default()),
                ],
            ),
        }
    }

    /// What the tool in hand does.
    pub(super) fn bench_tip(&self) -> (&'static str, &'static str) {
        match self.mode {
            Mode::Strike => (say!("bench-strike-title"), say!("bench-strike-tip")),
            Mode::Tint => (say!("bench-tint-title"), say!("bench-tint-tip")),
            Mode::Link if self.bench.end.is_none() => {
                (say!("bench-link-title"), say!("bench-link-tip"))
            }
            Mode::Link if self.bench.is_strong => {
                (say!("bench-strong-title"), say!("bench-strong-tip"))
            }
            Mode::Link => (say!("bench-weak-title"), say!("bench-weak-tip")),
            _ => (say!("bench-filter-title"), say!("bench-filter-tip")),
        }
    }
}
