//! The tools for solving by hand: striking, tinting, linking and filtering.

use std::cell::LazyCell;

use sudoku_lab::logic::{Link, Node, Verdict, check_chain};
use sudoku_lab::puzzle::{Digit, DigitSet};

use super::Play;
use super::hint::{Found, Hint};
use crate::game::{Filter, Selection, Switch};
use crate::input::{BenchMessage, Mode, PlayMessage};
use crate::session::{Cue, Mood, Notice, Session};
use crate::ui::Theme;
use crate::ui::board::Board;
use crate::ui::prelude::*;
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
    /// Its key brings the tools out, and a second press turns it to its next setting.
    pub(super) fn take_tool(&mut self, mode: Mode, session: &mut Session) {
        self.hint = None;
        match (mode, self.mode) {
            (Mode::Tint, Mode::Tint) => {
                let mut later = TINTS.iter().skip_while(|&&it| it != self.bench.tint);
                self.bench.tint = *later.nth(1).unwrap_or(&TINTS[0]);
            }
            (Mode::Link, Mode::Link) => self.bench.is_strong ^= true,
            _ => (self.mode, self.picked, self.bench.end) = (mode, None, None),
        }
        session.prefs.settings.bench = true;
    }

    pub(super) fn use_bench(&mut self, message: BenchMessage, session: &mut Session) {
        self.hint = None;
        session.prefs.settings.bench =
            message != BenchMessage::Toggle || !session.prefs.settings.bench;
        match message {
            BenchMessage::Toggle => {
                self.mode = if self.mode.is_of_bench() {
                    Mode::Digit
                } else {
                    self.mode
                };
                self.bench.end = None;
            }
            BenchMessage::Tint(tint) => self.bench.tint = tint,
            BenchMessage::Strength(is_strong) => self.bench.is_strong = is_strong,
            BenchMessage::EndLine => _ = self.end_line(),
            BenchMessage::CheckChain => self.check_links(session),
            BenchMessage::FilterPairs => session.round_mut().filter.pairs ^= true,
            BenchMessage::Shade => session.round_mut().filter.shade ^= true,
            BenchMessage::ClearFilter => session.round_mut().filter = Filter::default(),
        }
    }

    /// Returns whether a line was being drawn.
    pub(super) fn end_line(&mut self) -> bool {
        let was_drawing = self.mode == Mode::Link && self.bench.end.take().is_some();
        self.bench.is_strong |= was_drawing;
        was_drawing
    }

    /// Takes the line's end along with an undo or a redo, before which there were these `links`.
    pub(super) fn follow_travel(&mut self, links: &[Link], session: &Session) {
        let (end, now) = (self.bench.end, session.round().links());
        let undone = links
            .iter()
            .rfind(|it| Some(it.ends()[1]) == end && !now.contains(it));
        let redone = now
            .iter()
            .rfind(|it| Some(it.ends()[0]) == end && !links.contains(it));
        if let Some(link) = undone {
            (self.bench.end, self.bench.is_strong) = (Some(link.ends()[0]), link.strong);
        } else if let Some(link) = redone {
            (self.bench.end, self.bench.is_strong) = (Some(link.ends()[1]), !link.strong);
        }
    }

    /// Ends the line if a move has taken away its last link, of these `links`, or its last candidate.
    pub(super) fn follow_links(&mut self, links: &[Link], session: &Session) {
        let (Some(end), round) = (self.bench.end, session.round()) else {
            return;
        };
        if links
            .iter()
            .any(|it| it.ends()[1] == end && !round.links().contains(it))
        {
            (self.bench.end, self.bench.is_strong) = (None, true);
        }
        let position = round.own_position();
        let is_open = end
            .cells
            .iter()
            .all(|it| position.candidates(it).contains(end.digit));
        self.bench.end = self.bench.end.filter(|_| is_open);
    }

    /// Those of the tool in hand, if it has any.
    pub(super) fn options<'a>(&self, session: &Session) -> Option<View<'a>> {
        let (round, button) = (session.round(), |name, it| {
            Button::new(name, PlayMessage::Bench(it)).small()
        });
        let strength =
            |name, it| button(name, BenchMessage::Strength(it)).on(self.bench.is_strong == it);
        let swatch = |(tint, number): (u8, u8)| {
            let (is_chosen, action) = (
                tint == self.bench.tint,
                PlayMessage::Bench(BenchMessage::Tint(tint)),
            );
            let face = row![is_chosen.then(|| icon(Icon::Tick, Paint::Text))]
                .centred()
                .high(CONTROL);
            face.fill(Paint::Swatch(tint), RADIUS).press(
                Press::new(action)
                    .named(say!("bench-colour", number))
                    .on(is_chosen),
            )
        };
        let options = match self.mode {
            Mode::Tint => each(TINTS.into_iter().zip(1..).map(swatch)),
            Mode::Link => each([
                strength(say!("bench-strong"), true),
                strength(say!("bench-weak"), false),
                button(say!("bench-end-line"), BenchMessage::EndLine)
                    .enabled(self.bench.end.is_some()),
                button(say!("bench-check"), BenchMessage::CheckChain)
                    .enabled(!round.links().is_empty()),
            ]),
            Mode::Filter => each([
                button(say!("bench-pairs"), BenchMessage::FilterPairs).on(round.filter.pairs),
                button(say!("bench-shade"), BenchMessage::Shade).on(round.filter.shade),
                button(say!("bench-clear"), BenchMessage::ClearFilter)
                    .enabled(round.filter != Filter::default()),
            ]),
            _ => return None,
        };
        Some(
            row![each(options.into_iter().map(Part::grow))]
                .gap(Space::Tight)
                .view(),
        )
    }

    /// What a digit does with the tool in hand.
    pub(super) fn mark(&mut self, digit: Digit, session: &mut Session) {
        self.hint = None;
        let (cells, checking) = (self.selection.cells(), session.prefs.settings.checking);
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
    pub(super) fn check_links(&mut self, session: &mut Session) {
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
        if session.prefs.is_on(Switch::Bench) && filter != Filter::default() {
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
