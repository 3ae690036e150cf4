//! What levels, solvers and puzzles are called.

use sudoku_lab::format::Entry;
use sudoku_lab::generate::Variant;
use sudoku_lab::logic::{Level, Rating};
use sudoku_lab::search::Strategy;

use crate::game::{Daily, Kind, Playable, Record, SavedGame, Slot, Solver};
use crate::session::Session;
use crate::wording::{clock, date, day, fixed, words};

pub fn level_title(level: Level) -> &'static str {
    fixed(&level.heading())
}

pub fn what_it_takes(level: Level) -> &'static str {
    match level {
        Level::Easy => say!("level-easy-takes"),
        Level::Medium => say!("level-medium-takes"),
        Level::Hard => say!("level-hard-takes"),
        Level::Expert => say!("level-expert-takes"),
        Level::Master => say!("level-master-takes"),
    }
}

pub fn solver_title(solver: Solver) -> &'static str {
    match solver {
        Solver::Search(Strategy::Plain) => say!("common-plain"),
        Solver::Search(Strategy::Bitmask) => say!("common-bitmask"),
        Solver::Search(Strategy::Fewest) => say!("common-fewest-first"),
        Solver::Search(Strategy::Singles) => say!("common-singles-first"),
        Solver::Search(Strategy::Dlx) => say!("lab-dancing-links"),
        Solver::Search(Strategy::Built(_)) => say!("build-yours"),
        Solver::Search(Strategy::Replay) => say!("replay-yours"),
        Solver::Search(other) => other.name(),
        Solver::Person => say!("common-like-a-person"),
    }
}

/// In the order of their keys.
pub fn solvers() -> impl Iterator<Item = Solver> {
    let searches = Strategy::ALL.iter().copied().map(Solver::Search);
    searches
        .clone()
        .take(4)
        .chain([Solver::Person])
        .chain(searches.skip(4))
}

/// `Expert 4.2`
pub fn grade(rating: Rating) -> String {
    say!(
        "common-grade",
        level = level_title(rating.level()),
        rating = rating.to_string()
    )
}

/// `Mini`, `Easy` or `Killer`.
pub fn daily_name(daily: Daily) -> String {
    match daily.slot {
        Slot::Mini => say!("today-mini").to_owned(),
        Slot::Variant => daily.kind().title(),
        _ => level_title(daily.level()).to_owned(),
    }
}

/// What a puzzle is called, if anything.
pub fn title(playable: &Playable, session: &Session) -> Option<String> {
    let daily = playable
        .daily
        .map(|day| say!("common-daily", day = date(day)));
    let in_pack = playable.place.as_ref().and_then(|(key, index)| {
        Some(
            session
                .library
                .packs()
                .iter()
                .find(|pack| pack.key() == *key)?
                .title_of(*index),
        )
    });
    let practice = playable.practises.map(|it| words(&it.heading()));
    daily.or(playable.title.clone()).or(practice).or(in_pack)
}

/// Which game it is, and how it stands.
pub fn unfinished_game(game: &SavedGame, session: &Session) -> [String; 2] {
    let round = &game.round;
    let name = describe(&round.playable, session);
    let state = say!(
        "common-game-state",
        day = day(session.time.day_of(game.saved_at), session.time.today),
        time = clock(round.elapsed()),
        cells = round.grid().blanks().len()
    );
    [name, state]
}

/// `Medium` or `Killer · Hard`, or as much of that as is known.
pub fn kind_and_level(kind: Kind, level: Option<Level>) -> String {
    let kind = match kind.variant {
        _ if kind == Kind::default() && level.is_some() => None,
        Some(Variant::CLASSIC) if level.is_some() => Some(say!("game-size", size = kind.size)),
        _ => Some(kind.title()),
    };
    joined([kind, level.map(|it| level_title(it).to_owned())])
}

/// `Daily 25 December · Medium`
pub fn describe(playable: &Playable, session: &Session) -> String {
    let kind = Kind::of(playable.puzzle.rules());
    joined([
        title(playable, session),
        Some(kind_and_level(kind, playable.rating.map(Rating::level))),
    ])
}

/// The same, for a finished game.
pub fn describe_record(record: &Record, entry: Option<&Entry>) -> String {
    let daily = record
        .daily
        .map(|day| say!("common-daily", day = date(day)));
    let title = daily.or(entry.and_then(|it| it.title.clone()));
    joined([title, Some(kind_and_level(record.kind, record.level))])
}

pub fn joined(parts: impl IntoIterator<Item = Option<String>>) -> String {
    parts.into_iter().flatten().collect::<Vec<_>>().join(" · ")
}
