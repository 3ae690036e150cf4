//! The picture beside the board.

use sudoku_lab::puzzle::CellSet;
use sudoku_lab::solve::Solutions;

use super::Check;
use crate::input::{CheckMessage, Intent};
use crate::screens::shared;
use crate::session::{Mood, Notice};
use crate::ui::Theme;
use crate::ui::board::Board;
use crate::ui::prelude::*;

/// The side of the picture over a board, and the most for it beside one.
const PICTURE: [f32; 2] = [104.0, 260.0];

impl Check {
    pub(super) fn frame(&self, form: Form) -> Frame<'_> {
        let title = match self.photo {
            Some(_) => say!("check-title"),
            None => say!("check-own-title"),
        };
        let is_own = self.is_own();
        let whose = segments([
            Choice::new(say!("check-printed"), CheckMessage::Own(false), !is_own),
            Choice::new(say!("check-mine"), CheckMessage::Own(true), is_own),
        ]);
        let erase = Button::glyph(Icon::Erase, say!("play-erase"), CheckMessage::Erase);
        let undo = Button::glyph(Icon::Undo, say!("play-undo"), CheckMessage::Undo)
            .enabled(!self.earlier.is_empty());
        let keys = column![
            plain_keypad(self.own.size(), None, form),
            row![whose.grow(), undo, erase]
        ];
        let is_ready = self.verdict.is_playable();
        let stuck = Button::new(say!("check-stuck"), CheckMessage::Stuck)
            .icon(Icon::Hint)
            .soft(Hue::Amber);
        let play = Button::new(
            if self.verdict.is_open() {
                say!("editor-play-anyway")
            } else {
                say!("editor-play")
            },
            Intent::Confirm,
        );
        let frame = Button::glyph(Icon::Crop, say!("check-frame"), CheckMessage::Frame);
        let (picture, facts) = (self.picture(form), self.facts(form));
        let status = match form {
            Form::Wide => column![
                picture.map(|it| it.high_between(PICTURE[0], PICTURE[1])),
                facts
            ],
            _ => row![
                picture.map(|it| it.wide(PICTURE[0]).high(PICTURE[0]).unshrinking()),
                facts.grow()
            ]
            .gap(Space::Medium),
        };
        Frame::stage(title, shared::board(|theme| self.board(theme)))
            .tools(self.photo.as_ref().map(|_| frame))
            .status(status)
            .body(keys.gap(Space::Tight))
            .remarks(vec![self.advice()])
            .foot(even(match self.is_solved() {
                true => vec![Button::new(say!("lesson-finish"), Intent::Confirm).main()],
                false => vec![stuck.enabled(is_ready), play.main().enabled(is_ready)],
            }))
    }

    /// With a ring where the cursor is.
    fn picture(&self, form: Form) -> Option<View<'_>> {
        let (picture, _) = self.photo.as_ref().filter(|_| form != Form::Low)?;
        Some(canvas(move |ui, area| {
            let (rect, size) = (ui.photo(area, picture), self.own.size());
            let cell = rect
                .grid(size.get(), size.get(), 0.0)
                .nth(size.place_of(self.cursor));
            ui.outline(cell.unwrap_or(rect).inset(-2.0), 3.0, 2.0, ui.theme.gold);
        }))
    }

    fn facts(&self, form: Form) -> View<'_> {
        let verdict = self.verdict.solutions().map(|solutions| match solutions {
            Solutions::One(_) => chip(Some(Icon::Tick), say!("editor-one-solution"), Hue::Good),
            Solutions::Several(_) => chip(None, say!("editor-several-solutions"), Hue::Amber),
            Solutions::None => chip(None, say!("editor-no-solution"), Hue::Bad),
        });
        let (printed, own, unsure) = (
            self.entry.puzzle.givens().filled().len(),
            self.own.filled().len(),
            self.unsure.len(),
        );
        let counts = [
            Some(caption(say!("check-printed-count", count = printed)).paint(Paint::Text)),
            Some(caption(say!("check-own-count", count = own)).hue(Hue::Blue)),
            (unsure > 0).then(|| {
                caption(say!("check-unsure-count", count = unsure))
                    .hue(Hue::Amber)
                    .bold()
            }),
        ];
        match self.photo {
            Some(_) if form == Form::Upright => {
                column![verdict.map(|it| flow(vec![it])), each(counts)]
                    .gap(Space::Tight)
                    .view()
            }
            _ => column![
                verdict
                    .filter(|_| self.photo.is_some())
                    .map(|it| row![it].centred()),
                flow(each(counts))
            ]
            .gap(Space::Tight)
            .view(),
        }
    }

    pub(super) fn advice(&self) -> Notice {
        match self.digit() {
            Some(digit) if self.unsure.contains(self.cursor) => {
                Notice::info("", say!("check-is-it", digit))
            }
            None if self.unsure.contains(self.cursor) => {
                Notice::info("", say!("check-is-it-empty"))
            }
            _ if self.verdict.is_open() && self.photo.is_some() => {
                Notice::info("", say!("check-several"))
            }
            _ if !self.verdict.is_playable() => self.verdict.message(),
            _ if self.is_solved() => {
                Notice::new(Mood::Good, say!("play-solved"), say!("check-all-right"))
            }
            _ if self.photo.is_some() => Notice::info("", say!("check-how")),
            _ => Notice::info("", say!("check-own-how")),
        }
    }

    /// The player's digits are never judged here.
    pub(super) fn board(&self, theme: &Theme) -> Board<'static> {
        let mut board = Board::new(&self.entry.puzzle.unfogged(), theme);
        board.write(&self.own, theme.player);
        if !self.verdict.is_playable() {
            self.verdict.mark(&mut board, theme);
            board.numbered = true;
        }
        board.select(CellSet::only(self.cursor), self.cursor, theme);
        board.tint(self.unsure, theme.amber.fill);
        board.ring(self.unsure, theme.amber.ink);
        board
    }
}
