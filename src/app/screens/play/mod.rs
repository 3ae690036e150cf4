//! The game's own screen.

mod bench;
mod board;
mod ending;
mod hint;
mod ladder;
mod message;
mod more;
mod motion;
mod moves;
mod praise;
mod sums;
mod tips;
mod view;

use std::time::Duration;

use sudoku_lab::puzzle::{Digit, Size};

use super::export::Export;
use super::print::Print;
use super::steps::Steps;
use super::{Editor, Reply, Screen, Update, Watch, names, review, sheets};
use crate::game::{Link, Outcome, Record, Selection, Switch};
use crate::input::{Intent, Mode, Place, PlayMessage, Scope, Touch};
use crate::session::{Budget, Cue, Notice, Session};
use crate::ui::{Form, Frame};

use bench::Bench;
use ending::Ending;
use hint::Hint;
use motion::Motion;

pub struct Play {
    selection: Selection,
    mode: Mode,
    /// In digit-first mode, what a click on a cell writes.
    picked: Option<Digit>,
    hint: Option<Hint>,
    bench: Bench,
    motion: Motion,
    ending: Option<Ending>,
}

impl Play {
    pub fn new(session: &Session) -> Self {
        Self {
            selection: Selection::first_empty(&session.round().grid()),
            mode: Mode::Digit,
            picked: None,
            hint: None,
            bench: Bench::default(),
            motion: Motion::default(),
            ending: session.round().is_over().then(|| Ending::new(session)),
        }
    }

    /// Makes a change that only a game in play allows, and sees to what follows from it.
    fn play(
        &mut self,
        session: &mut Session,
        change: impl FnOnce(&mut Self, &mut Session),
    ) -> Reply {
        if session.round().paused || session.round().is_over() {
            return Reply::Done;
        }
        let links = session.round().links().to_vec();
        change(self, session);
        self.follow_links(&links, session);
        self.notice_the_end(session);
        Reply::Turned
    }

    fn notice_the_end(&mut self, session: &mut Session) {
        if self.ending.is_some() || !session.round().is_over() {
            return;
        }
        self.ending = Some(Ending::new(session));
        if session.round().outcome() == Some(Outcome::Won) {
            let stars = Record::of(session.round()).stars();
            self.motion.celebrate(
                session.round().size().cells(),
                self.selection.cursor(),
                stars,
            );
            session.play(Cue::Win);
        }
    }

    fn set_mode(&mut self, mode: Mode, session: &mut Session) {
        match mode.is_of_bench() {
            true => self.take_tool(mode, session),
            false => self.mode = mode,
        }
    }

    /// A mistake comes first, as in any hint.
    fn list_steps(&mut self, session: &mut Session) -> Reply {
        self.hint = None;
        if session.round().mistake().is_some()
            || session.round().paused
            || session.round().is_over()
            || session.round().playable.is_unchecked()
        {
            return self.play(session, Self::advance_hint);
        }
        session.round_mut().count_question();
        Reply::open(Steps::new(session))
    }

    fn confirm(&mut self, session: &mut Session) {
        if !session.round().drafts().is_empty() {
            self.confirm_drafts(session);
        } else if matches!(self.hint, Some(Hint::Stuck)) {
            self.hint = None;
        } else if self.hint.is_some() {
            self.advance_hint(session);
        } else if self.mode == Mode::Link {
            self.check_links(session);
        } else if self.picked(session).is_some() {
            self.stamp(self.selection.cursor(), session);
        } else if let Some(cell) = self.selection.cells().single() {
            self.enter_lone_note(cell, session);
        }
    }

    fn back_out(&mut self, session: &mut Session) {
        if self.hint.take().is_none() && self.end_line() {
            return;
        }
        session.notice = None;
        (self.picked, self.selection) = (None, Selection::of(self.selection.cursor()));
    }
}

fn share(session: &mut Session) {
    let round = session.round();
    let (entry, title) = (
        round.playable.entry(),
        names::title(&round.playable, session),
    );
    match round.outcome() {
        Some(Outcome::Won) => review::share(&Record::of(round), &entry, title, session),
        _ => session.share(&entry, round.playable.as_daily(), None),
    }
}

fn set_paused(is_paused: bool, session: &mut Session) -> Reply {
    if !session.round().is_over() {
        session.round_mut().paused = is_paused;
    }
    Reply::Done
}

impl Update for Play {
    type Message = PlayMessage;

    fn update(&mut self, message: PlayMessage, session: &mut Session) -> Reply {
        tips::follow_message(message, session);
        more::keep_at_hand(message, session);
        match message {
            PlayMessage::Mode(mode) => self.play(session, |it, session| it.set_mode(mode, session)),
            PlayMessage::ToggleMode(mode) => {
                let mode = if self.mode == mode { Mode::Digit } else { mode };
                self.play(session, |it, session| it.set_mode(mode, session))
            }
            PlayMessage::Move(change) => {
                self.play(session, |it, session| it.make_move(change, session))
            }
            PlayMessage::Undo => self.play(session, |it, session| it.travel(false, session)),
            PlayMessage::Redo => self.play(session, |it, session| it.travel(true, session)),
            PlayMessage::SelectAll => self.play(session, |it, session| {
                it.selection =
                    Selection::spread(it.selection.cursor(), session.round().size().cells());
            }),
            PlayMessage::Hint => self.play(session, Self::advance_hint),
            PlayMessage::Steps => self.list_steps(session),
            PlayMessage::Bench(message) => {
                self.play(session, |it, session| it.use_bench(message, session))
            }
            PlayMessage::Pause => set_paused(!session.round().paused, session),
            PlayMessage::Watch if session.round().paused => set_paused(false, session),
            PlayMessage::Watch if session.round().rules().is_drawn() => {
                Reply::open(sheets::unwatchable())
            }
            PlayMessage::Watch if session.round().rules().fog().is_some() => {
                Reply::open(sheets::under_fog())
            }
            PlayMessage::Watch | PlayMessage::WatchUnderFog => {
                self.hint = None;
                let puzzle = session.round().puzzle().clone();
                if puzzle.rules().fog().is_none() {
                    return Reply::open(Watch::of_round(session.round()));
                }
                session.mark_watched(&puzzle);
                Reply::open(Watch::of_puzzle(&puzzle))
            }
            PlayMessage::Share => {
                share(session);
                Reply::Done
            }
            PlayMessage::Edit if session.round().rules().fog().is_some() => {
                session.tell(Notice::info(say!("fog-name"), say!("fog-no-editing")));
                Reply::Done
            }
            PlayMessage::Edit => {
                Reply::open(Editor::on(&session.round().playable.entry(), session))
            }
            PlayMessage::PutToolsAway => {
                let settings = &mut session.prefs.settings;
                (settings.at_hand, settings.bench, self.mode) = (Vec::new(), false, Mode::Digit);
                Reply::Done
            }
            PlayMessage::DismissTips => Reply::Done,
        }
    }
}

impl Screen for Play {
    fn view<'a>(&'a self, session: &'a Session, form: Form) -> Frame<'a> {
        self.frame(session, form)
    }

    fn respond(&mut self, intent: Intent, session: &mut Session) -> Reply {
        let round = session.round();
        match intent {
            Intent::Confirm | Intent::Back if round.paused => return set_paused(false, session),
            Intent::Confirm if let Some(ending) = &self.ending => return ending.go_on(session),
            Intent::Confirm => return self.play(session, Self::confirm),
            Intent::Back => self.back_out(session),
            Intent::Menu => return Reply::open(more::menu(self.mode)),
            Intent::Copy => session.copy(&round.to_entry()),
            Intent::CopyLink => session.copy_link(&Link::to(&round.playable.entry(), None)),
            Intent::Export => return Reply::open(Export::new(round.to_entry())),
            Intent::Print => {
                let mut entry = round.playable.entry();
                entry.title = names::title(&round.playable, session);
                return Reply::open(Print::of_puzzle(entry, round.playable.rating, session));
            }
            Intent::Previous | Intent::Next => {}
        }
        Reply::Done
    }

    fn touch(&mut self, touch: Touch, session: &mut Session) -> Reply {
        tips::follow_touch(touch, self.mode, session);
        self.play(session, |it, session| it.touch_board(touch, session))
    }

    fn narration(&self, session: &Session) -> Option<String> {
        Some(self.spoken(session))
    }

    fn pass_time(&mut self, time: Duration, session: &mut Session) {
        if self.motion.pass_time(time) {
            session.play(Cue::Star);
        }
        if !session.round().paused {
            session.run_clock(time);
        }
    }

    fn work(&mut self, session: &mut Session, has_time: Budget) {
        self.think(session, has_time);
        self.notice_the_end(session);
        if let Some(ending) = &mut self.ending {
            ending.work(session, has_time);
        }
    }

    fn rest(&self, session: &Session) -> Duration {
        let is_thinking = matches!(self.hint, Some(Hint::Thinking { .. }));
        if self.motion.is_running()
            || is_thinking
            || self.ending.as_ref().is_some_and(Ending::is_busy)
        {
            Duration::ZERO
        } else if session.round().paused || session.round().is_over() || !session.is_in_use() {
            Duration::MAX
        } else {
            // Until just past the next whole second, as waking early would cost a second frame.
            Duration::from_millis(1002 - u64::from(session.round().elapsed().subsec_millis()))
        }
    }

    fn lose_focus(&mut self, session: &mut Session) {
        if session.prefs.is_on(Switch::PauseOnFocusLoss) {
            session.pause();
        }
    }

    fn scope(&self) -> Scope {
        Scope::Play
    }

    fn size(&self, session: &Session) -> Option<Size> {
        Some(session.round().size())
    }

    fn place(&self) -> Option<Place> {
        Some(Place::Play)
    }
}
