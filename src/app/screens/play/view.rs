//! The board, and the panel beside it or under it.

use sudoku_lab::logic::Rating;
use sudoku_lab::puzzle::{Grid, Puzzle};

use super::{Play, more};
use crate::game::{Checking, Kind, Notes, Round, Switch};
use crate::input::{Intent, Mode, Move, PlayMessage};
use crate::screens::{names, puzzles, shared};
use crate::session::Session;
use crate::ui::board::Board;
use crate::ui::prelude::*;
use crate::ui::{Rect, Ui};
use crate::wording::clock;

/// Of a row of digits on a wide window: as it is, and beside rules that need the room.
const KEY_HEIGHT: [f32; 2] = [84.0, 54.0];

impl Play {
    pub(super) fn frame<'a>(&'a self, session: &'a Session, form: Form) -> Frame<'a> {
        let (round, (title, subtitle)) = (session.round(), headings(session));
        let board = match round.paused {
            true => cover(round),
            false => shared::board(|theme| self.board(session, theme)),
        };
        if let Some(ending) = &self.ending {
            return ending
                .frame(title, board, &self.motion, session, form)
                .subtitle(subtitle);
        }
        let frame = Frame::stage(title, board).subtitle(subtitle);
        let frame = match form {
            Form::Wide => frame.tools(puzzles::streak_chip(session)).status(row![
                timer(session, Type::Title),
                spring(),
                counts(session)
            ]),
            _ => frame
                .tools(timer(session, Type::Heading))
                .status(counts(session).centred()),
        };
        let keys = || {
            column![self.digit_keys(session, form), self.tools(session, form)].gap(
                if form == Form::Wide {
                    Space::Small
                } else {
                    Space::Tight
                },
            )
        };
        let frame = match form {
            Form::Upright => {
                frame.steady(column![keys(), row![].high(2.0 * CONTROL + 4.0)].gap(Space::Tight))
            }
            _ => frame,
        };
        match self.hint.as_ref().filter(|_| !round.paused) {
            Some(hint) => {
                let keys = hint
                    .leaves_room_for_keys(form)
                    .then(|| self.digit_keys(session, form));
                frame
                    .body(column![keys, hint.card(session, form).grow()].grow())
                    .foot(hint.buttons(form))
            }
            None => frame
                .body(keys())
                .news(self.news(session))
                .remarks(self.remarks(session))
                .foot(self.foot(session, form)),
        }
    }

    fn digit_keys<'a>(&self, session: &Session, form: Form) -> View<'a> {
        let round = session.round();
        let (size, remaining) = (
            round.size(),
            round.remaining(session.prefs.settings.checking),
        );
        let key = |digit| {
            let is_on = self.picked(session) == Some(digit)
                || (self.mode == Mode::Filter && round.filter.digits.contains(digit));
            let placed = 1.0 - remaining(digit) as f32 / size.get() as f32;
            match self.mode {
                Mode::Colour => digit_key(digit, None, is_on, Paint::Swatch(digit.get())),
                _ => digit_key(digit, Some(placed), is_on, Paint::Card),
            }
        };
        let height = match form {
            Form::Wide => {
                KEY_HEIGHT
                    [usize::from(!round.rules().is_plain() || round.playable.ruleset.is_some())]
            }
            _ if size.get() > 9 => CONTROL,
            _ => BUTTON + 8.0,
        };
        keypad(each(self.digits(size).iter().map(key)), form, height)
    }

    fn tools<'a>(&self, session: &Session, form: Form) -> Vec<View<'a>> {
        let (round, notes) = (session.round(), Mode::Notes(Notes::Corner));
        let usual = vec![
            Button::tool(Icon::Undo, say!("play-undo"), PlayMessage::Undo)
                .enabled(round.can_undo() && !round.paused),
            Button::tool(
                Icon::Erase,
                say!("play-erase"),
                PlayMessage::Move(Move::Erase),
            )
            .enabled(!round.paused),
            Button::tool(
                Icon::Notes,
                say!("play-corner"),
                PlayMessage::ToggleMode(notes),
            )
            .on(self.mode == notes)
            .enabled(!round.paused),
            Button::tool(Icon::More, say!("play-more"), Intent::Menu),
        ];
        more::tool_rows(usual, self.mode, session, form)
    }

    fn foot<'a>(&self, session: &Session, form: Form) -> View<'a> {
        let round = session.round();
        if round.paused {
            return Button::new(say!("play-carry-on"), Intent::Confirm)
                .icon(Icon::Play)
                .main()
                .view();
        } else if let Some(options) = self.options(session) {
            return options;
        }
        let hint = Button::new(say!("play-hint-button"), PlayMessage::Hint)
            .icon(Icon::Hint)
            .soft(Hue::Amber)
            .view();
        // Not in Hint's place, or one tap too many on that would end the game.
        let other = match round.formality() {
            _ if !round.drafts().is_empty() => Button::new(say!("play-confirm"), Intent::Confirm)
                .main()
                .view(),
            Some(_) => Button::new(say!("play-finish"), PlayMessage::Move(Move::Finish))
                .icon(Icon::Sparkles)
                .main()
                .view(),
            None => watch_button(form),
        };
        grid(if form == Form::Wide { 1 } else { 2 }, vec![hint, other]).view()
    }
}

/// A setter's name for the puzzle comes first. Otherwise its level does.
fn headings(session: &Session) -> (String, String) {
    let playable = &session.round().playable;
    let (kind, level) = (
        Kind::of(playable.puzzle.rules()),
        playable.rating.map(Rating::level),
    );
    let about = names::kind_and_level(kind, level);
    let is_long = kind
        .variant
        .is_some_and(|it| it.has_fog() || it.kinds().count() > 1);
    let author = playable
        .author
        .as_deref()
        .map(|author| say!("rules-set-by", author));
    let several = match playable.is_unchecked() {
        true => Some(say!("drawn-unchecked").to_owned()),
        false => (!playable.unique).then(|| say!("common-several-solutions").to_owned()),
    };
    match (&playable.title, playable.daily) {
        (_, Some(day)) if day == session.time.today => {
            (about, say!("play-todays-puzzle").to_owned())
        }
        (Some(title), None) => (title.clone(), names::joined([author, Some(about), several])),
        _ if is_long => (
            kind.title(),
            names::joined([
                level.map(|it| names::level_title(it).to_owned()),
                author,
                several,
            ]),
        ),
        _ => (
            about,
            names::joined([names::title(playable, session), author, several]),
        ),
    }
}

fn timer<'a>(session: &Session, size: Type) -> View<'a> {
    let round = session.round();
    let time = (!session.prefs.is_on(Switch::HideTimer))
        .then(|| label(clock(round.elapsed())).size(size).bold());
    let pause = Button::glyph(Icon::Pause, say!("play-pause"), PlayMessage::Pause).on(round.paused);
    row![time, pause].gap(Space::Hair).unshrinking()
}

fn counts<'a>(session: &Session) -> crate::ui::Stack<'a> {
    let round = session.round();
    let count = |words: String, is_bad: bool| match is_bad {
        true => caption(words).lines(1).bold().hue(Hue::Bad),
        false => caption(words).lines(1),
    };
    let wrong = say!("play-wrong-so-far", count = round.wrong_attempts());
    let wrong = (session.prefs.settings.checking != Checking::Off)
        .then(|| count(wrong, round.wrong_attempts() > 0));
    let unsaved = session
        .save_failure()
        .map(|_| count(say!("play-not-saved").to_owned(), true));
    row![
        wrong,
        count(say!("play-hints-so-far", count = round.hints()), false),
        unsaved
    ]
    .gap(Space::Medium)
}

/// It wears the solver's own signs: a digit placed, and one taken back.
fn watch_button<'a>(form: Form) -> View<'a> {
    let signs = canvas(|ui: &mut Ui, rect: Rect| {
        let signs = [("4", ui.theme.good, false), ("7", ui.theme.bad, true)];
        for (place, (digit, tone, is_struck)) in rect.columns(2, 3.0).zip(signs) {
            ui.fill(place, 5.0, tone.fill);
            ui.stamp(
                digit,
                place.centre(),
                ui.strong().sized(Type::Caption.points()).coloured(tone.ink),
                1.0,
            );
            if is_struck {
                ui.fill(place.centred(12.0, 1.2), 0.0, tone.ink);
            }
        }
    });
    let name = if form == Form::Wide {
        say!("play-watch-it-solve")
    } else {
        say!("play-watch")
    };
    let key = (form == Form::Wide).then(|| caption(say!("keys-space")).lines(1));
    let face = row![signs.wide(43.0).high(20.0), label(name).bold(), key]
        .centred()
        .pad(Space::Small, Space::None);
    face.high_between(CONTROL, BUTTON)
        .border(Paint::Line, 1.0)
        .press(Press::new(PlayMessage::Watch).named(say!("play-watch-it-solve")))
}

/// An empty board, so that a pause gives no time to think.
fn cover<'a>(round: &Round) -> View<'a> {
    let blank = Puzzle::plain(Grid::empty(round.size()));
    canvas(move |ui, rect| {
        ui.board(rect, &Board::new(&blank, ui.theme));
        ui.fill(rect.inset(-1.0), 6.0, ui.theme.window.faded(0.88));
        ui.show(
            rect,
            &label(say!("play-paused"))
                .size(Type::Title)
                .bold()
                .centred()
                .view(),
        );
    })
}
