//! Pieces that several screens show alike.

use sudoku_lab::logic::Deduction;

use crate::game::Switch;
use crate::input::{Action, Command, Intent, Playback};
use crate::session::Session;
use crate::ui::Theme;
use crate::ui::board::{Board, proof_key};
use crate::ui::prelude::*;
use crate::wording::words;

/// A screen's main board.
pub fn board<'a, 'b>(board: impl Fn(&Theme) -> Board<'b> + 'a) -> View<'a> {
    canvas(move |ui, rect| ui.playable_board(rect, &board(ui.theme)))
}

/// Why a step holds, any numbered consequences, and what its marks mean.
pub fn reasoning<'a>(step: &'a Deduction) -> View<'a> {
    let lines = step.consequences();
    let lines = (!lines.is_empty())
        .then(|| numbered(lines.into_iter().map(|line| text(words(&line.text)))));
    column![text(words(&step.text())), lines, proof_key(step)].view()
}

/// The same, under the step's name.
pub fn explanation<'a>(step: &'a Deduction) -> View<'a> {
    let rating = caption(say!("common-rated", rating = step.rating.to_string()))
        .lines(1)
        .unshrinking();
    column![
        row![text(words(&step.technique.heading())).bold().grow(), rating],
        reasoning(step)
    ]
    .gap(Space::Tight)
    .view()
}

/// A stored game or draft, beside the button that discards it.
pub fn stored<'a>(item: Item<'a>, picture: View<'a>, discard: (&'a str, Action)) -> View<'a> {
    let discard = Button::glyph(Icon::Discard, discard.0, discard.1);
    row![item.lead(picture.wide(56.0)).card().grow(), discard]
        .gap(Space::Tight)
        .view()
}

/// The buttons that turn pages, unless there is only one.
pub fn page_turns<'a>(page: usize, last: usize) -> Option<Vec<Button<'a>>> {
    let previous = Button::glyph(Icon::Left, say!("levels-previous-page"), Intent::Previous);
    let next = Button::glyph(Icon::Right, say!("levels-next-page"), Intent::Next);
    (last > 0).then(|| vec![previous.enabled(page > 0), next.enabled(page < last)])
}

/// For two pages or more.
pub fn page_slider(page: usize, last: usize, send: fn(f32) -> Action) -> Slider {
    let notch = 1.0 / last as f32;
    Slider {
        name: say!("control-pages"),
        value: page as f32 * notch,
        notch,
        send,
    }
}

/// Where a playhead stands.
#[derive(Clone, Copy)]
pub struct Playhead {
    pub is_playing: bool,
    pub is_at_start: bool,
    pub is_at_end: bool,
}

/// Play or pause, between the steps and the leaps to either end.
pub fn transport<'a>(at: Playhead, hue: Hue, send: fn(Playback) -> Action) -> View<'a> {
    let (sign, name) = match (at.is_playing, at.is_at_end) {
        (true, _) => (Icon::Pause, say!("watch-pause")),
        (false, false) => (Icon::Play, say!("watch-play")),
        (false, true) => (Icon::Restart, say!("watch-replay")),
    };
    let play = Button::new(name, send(Playback::Toggle)).icon(sign);
    let glyph = |sign, name, playback, is_enabled| {
        Button::glyph(sign, name, send(playback)).enabled(is_enabled)
    };
    let buttons = row![
        glyph(
            Icon::ToStart,
            say!("watch-to-the-start"),
            Playback::ToStart,
            !at.is_at_start
        ),
        glyph(
            Icon::StepBack,
            say!("watch-step-back"),
            Playback::Backward,
            !at.is_at_start
        ),
        if at.is_at_end {
            play
        } else {
            play.main_in(hue)
        }
        .grow(),
        glyph(
            Icon::StepForward,
            say!("watch-step-forward"),
            Playback::Forward,
            !at.is_at_end
        ),
        glyph(
            Icon::ToEnd,
            say!("watch-to-the-end"),
            Playback::ToEnd,
            !at.is_at_end
        ),
    ];
    buttons.gap(Space::Hair).view()
}

/// A setting's name, and what it does.
pub fn switch_words(switch: Switch) -> (&'static str, &'static str) {
    match switch {
        Switch::ConfirmWithEnter => (
            say!("settings-confirm-each-digit"),
            say!("settings-digit-grey-draft-until"),
        ),
        Switch::DigitFirst => (
            say!("settings-digit-first"),
            say!("settings-pick-digit-then-cells"),
        ),
        Switch::HideTimer => (
            say!("settings-hide-the-timer"),
            say!("settings-your-time-still-counts"),
        ),
        Switch::PauseOnFocusLoss => (say!("settings-pause-when-i-switch"), ""),
        Switch::ReducedMotion => (
            say!("settings-reduce-motion"),
            say!("settings-no-ripples-pops-confetti"),
        ),
        Switch::Bench => (say!("bench-tools"), say!("bench-remark")),
        Switch::LiveCandidates => (
            say!("settings-live-candidates"),
            say!("settings-live-candidates-remark"),
        ),
        Switch::TintCages => (say!("settings-tint-cages"), ""),
        Switch::LargeText => (say!("settings-large-text"), ""),
        Switch::PossibleDigits => (say!("setter-possible"), say!("setter-possible-remark")),
        Switch::RedundantClues => (say!("setter-redundant"), say!("setter-redundant-remark")),
        Switch::FullScreen => (say!("settings-full-screen"), ""),
        Switch::Muted => (say!("settings-mute"), ""),
    }
}

pub fn setting<'a>(which: Switch, session: &Session) -> View<'a> {
    let (name, remark) = switch_words(which);
    switch(
        name,
        remark,
        Command::Toggle(which),
        session.prefs.is_on(which),
    )
}
