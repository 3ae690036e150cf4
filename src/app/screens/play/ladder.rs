//! How each rung of a hint looks.

use sudoku_lab::logic::{Deduction, Family, Technique};
use sudoku_lab::puzzle::DigitSet;

use super::hint::Hint;
use crate::game::Mistake;
use crate::input::{Intent, Move, Page, PlayMessage};
use crate::screens::shared;
use crate::session::{Mood, Notice, Session};
use crate::ui::prelude::*;
use crate::wording::words;

const RUNGS: u8 = 3;

/// In plain words for a single, which a newcomer meets before any name.
fn title(step: &Deduction) -> String {
    match (&step.place[..], step.technique) {
        ([it], Technique::NakedSingle) => say!("hint-only-digit", digit = it.digit),
        ([it], technique) if technique.family() == Family::Singles => {
            say!("hint-only-place", digit = it.digit)
        }
        (_, technique) => words(&technique.heading()),
    }
}

/// What the last rung will do.
fn deed(step: &Deduction) -> String {
    let removed: DigitSet = step.remove.iter().map(|it| it.digit).collect();
    match (
        &step.place[..],
        removed.first().filter(|_| removed.len() == 1),
    ) {
        ([it], _) => say!("hint-write", digit = it.digit),
        ([], Some(digit)) => say!("hint-rule-out", digit),
        ([], None) => say!("hint-rule-them-out").to_owned(),
        _ => say!("play-apply").to_owned(),
    }
}

impl Hint {
    pub(super) fn words(&self, session: &Session) -> Notice {
        match self {
            Self::Thinking { finder, .. } => {
                let progress = finder.progress();
                let text = match (progress.guesses, progress.family) {
                    (Some(guesses), _) => say!("play-on-trial", guesses),
                    (_, Some(family)) => say!("play-thinking-of", family = family.heading()),
                    _ => String::new(),
                };
                Notice::info(say!("play-thinking"), text)
            }
            Self::Mistake(Mistake::WrongDigit { entry, others }) => {
                let text = say!(
                    "play-wrong-digit",
                    digit = entry.digit,
                    cell = entry.cell,
                    others = *others
                );
                Notice::trouble(say!("play-first-a-wrong-digit"), text)
            }
            Self::Mistake(Mistake::LostCandidate(cell)) => Notice::trouble(
                say!("play-first-a-missing-note"),
                say!("play-your-notes-rule-out", cell = *cell),
            ),
            Self::Stuck if session.round().rules().is_drawn() => {
                Notice::info(say!("drawn-stuck"), say!("drawn-stuck-why"))
            }
            Self::Stuck => Notice::info(say!("fog-stuck"), say!("fog-stuck-why")),
            Self::Pointer(found) if found.step.technique.family() == Family::Forcing => {
                Notice::info(
                    say!("hint-machine"),
                    say!("hint-machine-why", pointer = found.step.pointer()),
                )
            }
            Self::Pointer(found) => {
                Notice::info(say!("play-where-to-look"), words(&found.step.pointer()))
            }
            Self::Shown(found) => Notice::info(title(&found.step), words(&found.step.text())),
        }
    }

    pub(super) fn leaves_room_for_keys(&self, form: Form) -> bool {
        match self {
            Self::Shown(found) => {
                form == Form::Wide && found.step.technique.family() == Family::Singles
            }
            _ => true,
        }
    }

    pub(super) fn card<'a>(&'a self, session: &Session, form: Form) -> View<'a> {
        let Notice {
            title,
            text: sentence,
            mood,
            ..
        } = self.words(session);
        let (rung, content) = match self {
            Self::Thinking { .. } => (
                None,
                column![text(sentence), progress(None, session.time.running)],
            ),
            Self::Mistake(_) | Self::Stuck => (None, column![text(sentence)]),
            Self::Pointer(_) => (Some(1), column![text(sentence)]),
            Self::Shown(found) => {
                let technique = found.step.technique;
                let learn = Button::new(
                    say!("hint-learn", name = technique.heading()),
                    Page::Technique(technique),
                );
                let learn = row![learn.icon(Icon::Learn).link(Hue::Violet)];
                (
                    Some(2).filter(|_| !found.is_own),
                    column![shared::reasoning(&found.step), learn].gap(Space::Hair),
                )
            }
        };
        let title = text(title).bold().lines(2);
        let title = if mood == Mood::Bad {
            title.hue(Hue::Bad)
        } else {
            title
        };
        let rung = rung.map(|number: u8| {
            caption(say!("hint-rung", number, total = RUNGS))
                .lines(1)
                .unshrinking()
        });
        let top = row![
            title.grow(),
            rung,
            Button::glyph(Icon::Close, say!("play-close"), Intent::Back)
        ]
        .gap(Space::Tight);
        let (sides, ends) = if form == Form::Wide {
            (Space::Large, Space::Small)
        } else {
            (Space::Medium, Space::Tight)
        };
        let card = card(column![top, scroll(content)].gap(Space::None)).pad(sides, ends);
        // As tall as its words, and next to the buttons.
        column![spring(), card].gap(Space::None).view()
    }

    /// The main one stands where Hint did, from rung to rung.
    pub(super) fn buttons<'a>(&self, form: Form) -> View<'a> {
        let go_back = || Button::new(say!("play-go-back"), PlayMessage::Move(Move::UndoMistakes));
        let reveal = Button::new(say!("play-reveal-a-cell"), PlayMessage::Move(Move::Reveal));
        let (other, next) = match self {
            Self::Thinking { .. } => (reveal, say!("hint-why").to_owned()),
            Self::Mistake(Mistake::WrongDigit { .. }) => (go_back(), say!("play-erase").to_owned()),
            Self::Mistake(Mistake::LostCandidate(_)) => {
                (go_back(), say!("play-put-it-back").to_owned())
            }
            Self::Stuck => (
                Button::new(say!("play-carry-on"), Intent::Confirm),
                say!("play-reveal-a-cell").to_owned(),
            ),
            Self::Pointer(_) => (reveal, say!("hint-why").to_owned()),
            Self::Shown(found) => (reveal, deed(&found.step)),
        };
        let next = Button::new(next, PlayMessage::Hint).main();
        even(if form == Form::Wide {
            vec![other, next]
        } else {
            vec![next, other]
        })
        .view()
    }
}
