//! The game's own screen.

mod bench;
mod board;
mod ending;
mod hint;
mod message;
mod motion;
mod moves;
mod pad;
mod sums;
mod tips;
mod view;

use std::time::Duration;

use sudoku_lab::puzzle::{Digit, Size};

use super::card::Card;
use super::print::Print;
use super::steps::Steps;
use super::today::Today;
use super::{Reply, Screen, Watch, menu, result, shared};
use crate::game::{Link, Outcome, PuzzleKey, Record, Selection, Switch};
use crate::input::{Action, Mode, Scope};
use crate::session::{Budget, Cue, Session};
use crate::ui::Ui;

use bench::Bench;
use hint::Hint;
use motion::Motion;

pub struct Play {
    selection: Selection,
    mode: Mode,
    /// In digit-first mode, what a click on a cell writes.
    picked: Option<Digit>,
    hint: Option<Hint>,
    bench: Bench,
    card: Card,
    motion: Motion,
    /// As of the last action, so that a win is celebrated once.
    was_over: bool,
}

impl Play {
    pub fn new(session: &Session) -> Self {
        Self {
            selection: Selection::first_empty(&session.round().grid()),
            mode: Mode::Digit,
            picked: None,
            hint: None,
            bench: Bench::default(),
            card: Card::default(),
            motion: Motion::default(),
            was_over: session.round().is_over(),
        }
    }

    fn celebrate_if_won(&mut self, session: &mut Session) {
        if !std::mem::replace(&mut self.was_over, session.round().is_over())
            && session.round().outcome() == Some(Outcome::Won)
        {
            self.motion
                .celebrate(session.round().size().cells(), self.selection.cursor());
            session.play(Cue::Win);
        }
    }
}

/// The puzzle after this one in its pack, or else a new one like it.
fn next_game(session: &mut Session) {
    let key = PuzzleKey::of(session.round().puzzle());
    let own = session.round().playable.place.as_ref();
    let packs = session.packs();
    let places = packs.iter().enumerate().flat_map(|(pack, it)| {
        let members = it.puzzles.iter().enumerate();
        members
            .filter(|it| it.1.key() == key)
            .map(move |it| (pack, it.0))
    });
    // It may be in several, and more than once in each.
    let distance = |&(pack, index): &(usize, usize)| {
        own.map(|own| (own.0 != packs[pack].key(), own.1 != index))
    };
    let place = places.min_by_key(distance);
    if !place.is_some_and(|(pack, index)| session.play_from_pack(pack, index + 1)) {
        session.deal_again();
    }
}

impl Screen for Play {
    fn act(&mut self, action: Action, session: &mut Session) -> Reply {
        self.follow_tips(action, session);
        let round = session.round();
        let links = round.links().to_vec();
        match action {
            _ if self.card.act(action) => return Reply::Turned,
            Action::Menu => return Reply::Open(menu::game(round, session.is_on(Switch::Bench))),
            Action::Copy => session.copy(&round.to_entry()),
            Action::CopyLink => session.copy_link(&Link::to(&round.playable.entry(), None)),
            Action::DismissTips => {}
            Action::Share if round.outcome() == Some(Outcome::Won) => {
                let (entry, title) = (
                    round.playable.entry(),
                    shared::title(&round.playable, session),
                );
                result::share(&Record::of(round), &entry, title, session);
            }
            Action::Print => {
                let mut entry = round.playable.entry();
                entry.title = shared::title(&round.playable, session);
                return Reply::open(Print::of_puzzle(entry, round.playable.rating, session));
            }
            Action::Pause | Action::Confirm | Action::Back | Action::Watch if round.paused => {
                session.round_mut().paused = false
            }
            Action::Watch => {
                self.hint = None;
                return Reply::open(Watch::of_round(round));
            }
            _ if round.paused => return Reply::NotMine,
            Action::Confirm if round.is_over() => match round.playable.daily {
                Some(day) => return Reply::open(Today::on(day.min(session.time.today))),
                None => next_game(session),
            },
            _ if round.is_over() => return Reply::NotMine,
            Action::Pause => session.round_mut().paused = true,
            _ if self.use_bench(action, session) => {}
            Action::Steps if session.round().mistake().is_none() => {
                self.hint = None;
                session.round_mut().count_question();
                return Reply::open(Steps::new(session));
            }
            // A mistake comes first, as in any hint.
            Action::Steps => {
                self.hint = None;
                self.advance_hint(session);
            }
            Action::Explain => self.advance_hint(session),
            Action::Confirm if self.hint.is_some() && session.round().drafts().is_empty() => {
                self.advance_hint(session)
            }
            Action::Back => {
                (self.hint, session.notice) = (None, None);
                (self.picked, self.selection) = (None, Selection::of(self.selection.cursor()));
            }
            _ if self.enter_lone_note(action, session) => {}
            _ if self.select(action, session) || self.make_move(action, session) => {}
            _ => return Reply::NotMine,
        }
        self.follow_links(action, &links, session);
        self.celebrate_if_won(session);
        Reply::Turned
    }

    fn view(&self, session: &Session, ui: &mut Ui) {
        self.draw(session, ui);
    }

    fn narration(&self, session: &Session) -> String {
        self.spoken(session)
    }

    fn pass_time(&mut self, time: Duration, session: &mut Session) {
        self.motion.pass_time(time);
        if !session.round().paused {
            session.run_clock(time);
        }
    }

    fn work(&mut self, session: &mut Session, has_time: Budget) {
        self.think(session, has_time);
        self.celebrate_if_won(session);
    }

    fn rest(&self, session: &Session) -> Duration {
        if self.motion.is_running() || matches!(self.hint, Some(Hint::Thinking { .. })) {
            Duration::ZERO
        } else if session.round().paused || session.round().is_over() || !session.is_in_use() {
            Duration::MAX
        } else {
            // Until just past the next whole second, as waking early would cost a second frame.
            Duration::from_millis(1002 - u64::from(session.round().elapsed().subsec_millis()))
        }
    }

    fn lose_focus(&mut self, session: &mut Session) {
        if session.is_on(Switch::PauseOnFocusLoss) {
            session.pause();
        }
    }

    fn scope(&self) -> Scope {
        Scope::Play
    }

    fn size(&self, session: &Session) -> Option<Size> {
        Some(session.round().size())
    }

    fn shows_notices(&self, session: &Session) -> bool {
        self.hint.is_none() && !session.round().is_over()
    }
}
