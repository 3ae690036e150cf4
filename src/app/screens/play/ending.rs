//! What is shown when a game is over, and where it leads.

use std::time::Duration;

use super::motion::Motion;
use super::praise::praise;
use crate::game::{Daily, Outcome, Past, PuzzleKey, Record, Slot, Switch};
use crate::input::{Command, Intent, Page, Place, PlayMessage};
use crate::screens::review::Openings;
use crate::screens::{Reply, names, puzzles};
use crate::session::{Budget, Notice, Session};
use crate::ui::prelude::*;
use crate::wording::{clock, paragraph};

const STAR: f32 = 48.0;

#[derive(Clone, Copy)]
enum Next {
    Daily(Daily),
    /// The day's are all won.
    Puzzles,
    InPack(usize, usize),
    Another,
}

pub struct Ending {
    next: Next,
    /// The game goes on record at the end of its last frame, and can be looked into after that.
    frames: u8,
    openings: Option<Openings>,
}

fn next_daily(daily: Daily, session: &Session) -> Next {
    let won = session.library.statistics().dailies_won();
    let later = Slot::ALL
        .into_iter()
        .cycle()
        .skip_while(|&it| it != daily.slot)
        .skip(1);
    let mut open = later
        .take(Slot::ALL.len() - 1)
        .map(|slot| Daily { slot, ..daily });
    open.find(|it| !won.contains_key(it))
        .map_or(Next::Puzzles, Next::Daily)
}

fn next_in_pack(session: &Session) -> Option<Next> {
    let (key, packs) = (
        PuzzleKey::of(session.round().puzzle()),
        session.library.packs(),
    );
    let own = session.round().playable.place.as_ref();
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
    let (pack, index) = places.min_by_key(distance)?;
    (index + 1 < packs[pack].puzzles.len()).then_some(Next::InPack(pack, index + 1))
}

impl Ending {
    pub fn new(session: &Session) -> Self {
        let next = match session.round().playable.as_daily() {
            Some(daily) => next_daily(daily, session),
            None => next_in_pack(session).unwrap_or(Next::Another),
        };
        Self {
            next,
            frames: 0,
            openings: None,
        }
    }

    pub fn work(&mut self, session: &mut Session, has_time: Budget) {
        self.frames = self.frames.saturating_add(1);
        if self.frames == 2 {
            self.openings = session
                .library
                .past(session.round().id)
                .and_then(Past::replay)
                .map(Openings::new);
        }
        if let Some(openings) = &mut self.openings {
            let was_done = openings.is_done();
            openings.work(has_time);
            if let Some((technique, _)) = openings
                .costliest()
                .filter(|_| !was_done && openings.is_done())
            {
                let today = session.time.today;
                session
                    .library
                    .change_statistics(|it| it.course.stumble(technique, today));
            }
        }
    }

    pub fn is_busy(&self) -> bool {
        self.frames < 2 || self.openings.as_ref().is_some_and(|it| !it.is_done())
    }

    pub fn go_on(&self, session: &mut Session) -> Reply {
        match self.next {
            Next::Daily(daily) => session.deal_daily(daily),
            Next::Puzzles => return Reply::Then(Command::Visit(Place::Puzzles).into()),
            Next::InPack(pack, index) if session.play_from_pack(pack, index) => {}
            Next::InPack(..) | Next::Another => session.deal_again(),
        }
        Reply::Done
    }

    fn next_name(&self, session: &Session) -> String {
        match self.next {
            Next::Daily(daily) if daily.day == session.time.today => {
                say!("win-next-today", name = names::daily_name(daily))
            }
            Next::Daily(daily) => say!("win-next", name = names::daily_name(daily)),
            Next::InPack(pack, index) if let Some(pack) = session.library.packs().get(pack) => {
                say!("win-next", name = pack.title_of(index))
            }
            Next::Puzzles => say!("win-more-puzzles").to_owned(),
            Next::InPack(..) | Next::Another => say!("win-next-puzzle").to_owned(),
        }
    }

    pub fn frame<'a>(
        &'a self,
        title: String,
        board: View<'a>,
        motion: &'a Motion,
        session: &'a Session,
        form: Form,
    ) -> Frame<'a> {
        let (record, is_still) = (
            Record::of(session.round()),
            session.prefs.is_on(Switch::ReducedMotion),
        );
        let has_review = session.library.past(record.id).is_some_and(Past::has_moves);
        let others = each([
            record
                .is_won()
                .then(|| Button::new(say!("play-share"), PlayMessage::Share).icon(Icon::Share)),
            has_review.then(|| {
                Button::new(say!("review-title"), Command::Review(None)).icon(Icon::History)
            }),
        ]);
        let next = Button::new(self.next_name(session), Intent::Confirm).main();
        let frame = match form {
            Form::Upright if record.is_won() => Frame::whole(title),
            _ => Frame::stage(title, board),
        };
        let frame = frame.tools(Button::glyph(Icon::More, say!("play-more"), Intent::Menu));
        let frame = frame.foot(column![next, (!others.is_empty()).then(|| even(others))]);
        if !record.is_won() {
            return frame.remarks(vec![spoken(session)]);
        }
        let stars = record.stars();
        let stars = canvas(move |ui, rect| motion.stars(ui, rect, stars, is_still));
        let result = column![
            stars.wide(3.0 * STAR + 8.0).high(STAR),
            label(clock(record.time)).size(Type::Display).bold(),
            text(praise(&record, session)).centred(),
        ];
        let streak = record
            .daily
            .filter(|_| !record.late)
            .map(|_| puzzles::streak_card(session));
        let body = column![
            result.gap(Space::Tight).centred(),
            (session.round().rules().artwork().and_then(|it| it.praise()))
                .map(|it| card(text(it).centred())),
            merits(&record),
            streak.or_else(|| standing(&record, session)),
            self.lesson()
        ];
        let confetti = (!is_still).then(|| canvas(|ui, rect| motion.confetti(ui, rect)));
        let frame = frame.news(Notice::of_problems(session.save_failure()));
        frame
            .scrolling(body.gap(Space::Medium).gathered().at_most_wide(420.0))
            .overlay(confetti)
    }

    /// The one that would have saved most time.
    fn lesson<'a>(&self) -> Option<Item<'a>> {
        let (technique, time) = self
            .openings
            .as_ref()
            .filter(|it| it.is_done())?
            .costliest()?;
        let item = Item::new(
            say!("win-stalled", time = clock(time)),
            Page::Technique(technique),
        );
        Some(
            item.remark(say!("win-was-open", name = technique.heading()))
                .badge(Icon::Learn, Hue::Violet),
        )
    }
}

/// What each star is for, or what stood in its way.
fn merit_words(record: &Record) -> [String; 3] {
    let hints = match record.hints {
        0 if record.watched => say!("win-watched").to_owned(),
        0 => say!("win-no-hints").to_owned(),
        count => say!("play-hints-so-far", count),
    };
    let wrong = match record.wrong_attempts {
        0 => say!("win-none-wrong").to_owned(),
        count => say!("play-wrong-so-far", count),
    };
    [say!("watch-solved").to_owned(), hints, wrong]
}

fn merits<'a>(record: &Record) -> View<'a> {
    let chips = || {
        each(
            merit_words(record)
                .into_iter()
                .zip(record.merits())
                .map(|(words, is_earned)| match is_earned {
                    true => chip(Some(Icon::Tick), words, Hue::Good),
                    false => chip(None, words, Hue::Grey),
                }),
        )
    };
    first_fit(
        row![chips()].gap(Space::Tight).centred(),
        column![chips()].gap(Space::Tight).centred(),
    )
}

/// The player's best and usual times at this kind and level, once there are several wins.
fn standing<'a>(record: &Record, session: &Session) -> Option<View<'a>> {
    let summary = session
        .library
        .statistics()
        .summary(record.kind, record.level?);
    let time = |name, time: Option<Duration>| time.map(|it| Figure::new(name, clock(it)));
    let all = [
        time(say!("play-best"), summary.best),
        time(say!("play-usual"), summary.median),
        Some(Figure::new(say!("play-wins"), summary.won)),
    ];
    (summary.won > 1).then(|| card(figures(all.into_iter().flatten(), Type::Heading)))
}

pub fn spoken(session: &Session) -> Notice {
    let record = Record::of(session.round());
    if session.round().outcome() == Some(Outcome::Unchecked) {
        return Notice::info(say!("drawn-finished"), say!("drawn-finished-how"));
    } else if !record.is_won() {
        return Notice::info(
            say!("play-solved-by-the-solver"),
            say!("play-counts-as-played-but"),
        );
    }
    let result = say!(
        "win-spoken",
        time = clock(record.time),
        stars = record.stars()
    );
    Notice::info(
        say!("play-solved"),
        paragraph(&[result, praise(&record, session)]),
    )
}
