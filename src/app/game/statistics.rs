//! A record of every game started, and the figures that follow from them.

use std::collections::{BTreeSet, HashMap, HashSet};
use std::time::Duration;
use std::{iter, mem};

use chrono::NaiveDate;
use serde::{Deserialize, Serialize};
use sudoku_lab::levels::{Lesson, Role, course, lessons};
use sudoku_lab::logic::Level;
use sudoku_lab::puzzle::{Position, Puzzle};

use super::text_form::{self, is_default};
use super::{Daily, Id, Kind, Outcome, Progress, PuzzleKey, Round, Skills};

/// Finding a technique this often in practice is worth a stage.
const PRACTISED: u32 = 5;

/// One game, from its first move on.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Record {
    pub id: Id,
    pub puzzle: PuzzleKey,
    #[serde(default, skip_serializing_if = "is_default")]
    pub kind: Kind,
    #[serde(default, skip_serializing_if = "is_default")]
    pub level: Option<Level>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub daily: Option<NaiveDate>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub outcome: Option<Outcome>,
    #[serde(rename = "time_ms", with = "text_form::milliseconds")]
    pub time: Duration,
    pub wrong_attempts: u32,
    pub hints: u32,
    pub watched: bool,
    #[serde(default, skip_serializing_if = "is_default")]
    pub head_start: bool,
    /// It is a daily that was begun or won too late to add to a streak.
    #[serde(default, skip_serializing_if = "is_default")]
    pub late: bool,
    /// In milliseconds since 1970. It is 0 for a game that goes on, and in version 1.
    #[serde(default, skip_serializing_if = "is_default")]
    pub ended_at: u64,
}

impl Record {
    pub fn of(round: &Round) -> Self {
        Self {
            id: round.id,
            puzzle: PuzzleKey::of(round.puzzle()),
            kind: Kind::of(round.puzzle().rules()),
            level: round.playable.rating.map(|rating| rating.level()),
            daily: round.playable.daily,
            outcome: round.outcome(),
            // Whole milliseconds, so that a record equals itself once stored.
            time: Duration::from_millis(round.elapsed().as_millis() as u64),
            wrong_attempts: round.wrong_attempts(),
            hints: round.hints(),
            watched: round.watched,
            head_start: round.head_start,
            late: round.playable.late,
            ended_at: 0,
        }
    }

    pub fn as_daily(&self) -> Option<Daily> {
        Some(Daily::of(self.daily?, self.kind, self.level))
    }

    pub fn is_won(&self) -> bool {
        self.outcome == Some(Outcome::Won)
    }

    /// Whether it was solved, with no hint, and with no wrong digit. Watching the solver is a hint.
    pub fn merits(&self) -> [bool; 3] {
        [
            true,
            self.hints == 0 && !self.watched,
            self.wrong_attempts == 0,
        ]
        .map(|it| it && self.is_won())
    }

    pub fn stars(&self) -> usize {
        self.merits().into_iter().filter(|&it| it).count()
    }

    /// How far the game got.
    fn rank(&self) -> (bool, bool) {
        (self.outcome.is_some(), self.is_won())
    }

    pub fn is_unaided(&self) -> bool {
        self.hints == 0 && !self.watched && !self.head_start
    }

    /// Whether its time says how long the player takes: it was not mostly done for them.
    pub fn is_timed(&self) -> bool {
        !self.head_start && (self.hints as usize) < self.kind.size.get()
    }
}

/// The figures for one level.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Summary {
    pub played: usize,
    pub won: usize,
    /// Of the wins with no hint, no solver and no head start.
    pub best: Option<Duration>,
    /// Of the [timed](Record::is_timed) wins.
    pub median: Option<Duration>,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Statistics {
    /// Finished games are in the order in which they ended.
    games: Vec<Record>,
    /// The positions answered in the lessons of versions 1 and 2, each with all its digits given.
    #[serde(default)]
    lessons: BTreeSet<PuzzleKey>,
    /// The puzzles on which the solver has been watched.
    #[serde(default)]
    watched: BTreeSet<PuzzleKey>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub skills: Skills,
    #[serde(default, skip_serializing_if = "is_default")]
    pub course: Progress,
}

impl Statistics {
    /// Adds a record, or finishes the one that it continues. Returns whether that was news.
    pub fn add(&mut self, record: Record) -> bool {
        // A game counts once, however many lines of it are finished.
        let says_as_much = |known: &Record| known.id == record.id && known.rank() >= record.rank();
        if let Some(known) = self.games.iter_mut().rfind(|known| says_as_much(known)) {
            // A pasted puzzle's rating can arrive after its first move.
            let news = known.level.is_none() && record.level.is_some();
            known.level = known.level.or(record.level);
            news
        } else {
            self.games.retain(|known| known.id != record.id);
            self.games.push(record);
            true
        }
    }

    /// Takes in a backup's.
    pub fn merge(&mut self, other: Self) {
        let own: HashMap<_, _> = self.games.iter().map(|it| (it.id, it.rank())).collect();
        let mut new = other.games;
        new.retain(|it| own.get(&it.id).is_none_or(|&rank| it.rank() > rank));
        let replaced: HashSet<_> = new.iter().map(|it| it.id).collect();
        let mut new = new.into_iter().peekable();
        for record in mem::take(&mut self.games) {
            let earlier = iter::from_fn(|| new.next_if(|it| it.ended_at < record.ended_at));
            self.games.extend(earlier);
            self.games
                .extend((!replaced.contains(&record.id)).then_some(record));
        }
        self.games.extend(new);
        self.lessons.extend(other.lessons);
        self.watched.extend(other.watched);
        self.skills.merge(other.skills);
        self.course.merge(other.course);
    }

    fn games(&self, kind: Kind, level: Level) -> impl DoubleEndedIterator<Item = &Record> {
        (self.games.iter()).filter(move |record| record.level == Some(level) && record.kind == kind)
    }

    pub fn wins(&self, kind: Kind, level: Level) -> impl DoubleEndedIterator<Item = &Record> {
        self.games(kind, level).filter(|record| record.is_won())
    }

    /// The kinds that have been played.
    pub fn kinds(&self) -> BTreeSet<Kind> {
        self.games.iter().map(|record| record.kind).collect()
    }

    pub fn summary(&self, kind: Kind, level: Level) -> Summary {
        let timed = self.wins(kind, level).filter(|record| record.is_timed());
        let mut times: Vec<Duration> = timed.map(|record| record.time).collect();
        times.sort();
        let middle = |index: usize| times.get(index / 2).copied();
        let median = middle(times.len().saturating_sub(1)).zip(middle(times.len()));
        Summary {
            played: self.games(kind, level).count(),
            won: self.wins(kind, level).count(),
            best: self
                .wins(kind, level)
                .filter(|r| r.is_unaided())
                .map(|r| r.time)
                .min(),
            median: median.map(|(low, high)| (low + high) / 2),
        }
    }

    /// The puzzles that have been won, each with its most stars.
    pub fn best_stars(&self) -> HashMap<&PuzzleKey, usize> {
        let mut best = HashMap::new();
        for record in self.games.iter().filter(|it| it.is_won()) {
            let stars = best.entry(&record.puzzle).or_default();
            *stars = record.stars().max(*stars);
        }
        best
    }

    /// The dailies that have been won, each with the time of its first win and its most stars.
    pub fn dailies_won(&self) -> HashMap<Daily, (Duration, usize)> {
        let mut won = HashMap::new();
        for record in self.games.iter().filter(|it| it.is_won()) {
            if let Some(daily) = record.as_daily() {
                let (_, stars) = won.entry(daily).or_insert((record.time, 0));
                *stars = record.stars().max(*stars);
            }
        }
        won
    }

    pub fn has_played(&self, puzzle: &Puzzle) -> bool {
        let key = PuzzleKey::of(puzzle);
        self.games.iter().any(|record| record.puzzle == key)
    }

    /// The record of this game, if it has ended.
    pub fn ending(&self, game: Id) -> Option<&Record> {
        (self.games.iter()).rfind(|record| record.id == game && record.outcome.is_some())
    }

    /// The latest first.
    pub fn finished(&self) -> impl Iterator<Item = &Record> {
        self.games
            .iter()
            .rev()
            .filter(|record| record.outcome.is_some())
    }

    pub fn games_won(&self) -> HashSet<Id> {
        let wins = self.games.iter().filter(|record| record.is_won());
        wins.map(|record| record.id).collect()
    }

    pub fn has_won(&self, game: Id) -> bool {
        self.ending(game).is_some_and(Record::is_won)
    }

    /// The kind and level of each game that has a level, the latest first.
    pub fn latest(&self) -> impl Iterator<Item = (Kind, Level)> + Clone {
        self.games
            .iter()
            .rev()
            .filter_map(|record| Some((record.kind, record.level?)))
    }

    /// Returns whether that was news.
    pub fn add_watched(&mut self, puzzle: &Puzzle) -> bool {
        self.watched.insert(PuzzleKey::of(puzzle))
    }

    pub fn has_watched(&self, puzzle: &Puzzle) -> bool {
        self.watched.contains(&PuzzleKey::of(puzzle))
    }

    /// The days on which one of that day's puzzles was begun, and won by the end of the next.
    pub fn days_kept(&self) -> HashSet<NaiveDate> {
        let wins = self
            .finished()
            .filter(|record| record.is_won() && !record.late);
        wins.filter_map(|record| record.daily).collect()
    }

    /// How many of them run up to today or, while today's are open, yesterday.
    pub fn streak(&self, today: NaiveDate) -> usize {
        let won = self.days_kept();
        let days = days_back_from(today).skip(usize::from(!won.contains(&today)));
        days.take_while(|day| won.contains(day)).count()
    }

    /// Gives a star to each stage of a finished lesson, and to each that has been found in practice
    /// as often as its drills ask. What was needed as a hint more often than it was found is due for review.
    pub fn carry_over_lessons(&mut self) {
        let is_passed = |it: &Position| self.lessons.contains(&lesson_key(it));
        let all = if self.lessons.is_empty() {
            Vec::new()
        } else {
            lessons()
        };
        let finished = Vec::from_iter(all.iter().filter(|it| it.positions.iter().all(is_passed)));
        for stage in course().iter().filter(|it| it.role != Role::Test) {
            // The lessons on the kinds left out what is now on their side paths.
            let is_new = stage.role == Role::Side && stage.kind.is_some();
            let covers = |lesson: &&Lesson| lesson.subject == stage.subject() && !is_new;
            if finished.iter().any(covers) || self.skills.of(stage.technique).found >= PRACTISED {
                self.course.award(stage, 1);
            }
        }
        for technique in self.skills.to_practise() {
            self.course.stumble(technique, NaiveDate::default());
        }
    }
}

fn lesson_key(position: &Position) -> PuzzleKey {
    PuzzleKey::of(
        &position
            .puzzle()
            .with_givens(|cell| position.digits()[cell]),
    )
}

/// `day`, the day before, and so on.
pub fn days_back_from(day: NaiveDate) -> impl Iterator<Item = NaiveDate> {
    iter::successors(Some(day), NaiveDate::pred_opt)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::testing::{WORKED_EXAMPLE, round_of};

    fn win(id: u64, seconds: u64) -> Record {
        let (level, outcome) = (Some(Level::Hard), Some(Outcome::Won));
        Record {
            id: Id(id),
            level,
            outcome,
            time: Duration::from_secs(seconds),
            ..Record::of(&round_of(WORKED_EXAMPLE))
        }
    }

    #[test]
    fn aided_games_count_but_set_no_record() {
        let mut statistics = Statistics::default();
        statistics.add(Record {
            outcome: None,
            ..win(1, 5)
        });
        statistics.add(win(1, 300));
        statistics.add(Record {
            hints: 1,
            ..win(2, 100)
        });
        statistics.add(Record {
            watched: true,
            ..win(3, 200)
        });
        statistics.add(win(4, 500));
        statistics.add(Record {
            outcome: Some(Outcome::SolvedBySolver),
            ..win(5, 1)
        });
        assert!(!statistics.add(win(4, 500)));
        let [best, median] = [300, 250].map(|seconds| Some(Duration::from_secs(seconds)));
        assert_eq!(
            statistics.summary(Kind::default(), Level::Hard),
            Summary {
                played: 5,
                won: 4,
                best,
                median
            }
        );
    }

    #[test]
    fn a_streak_lasts_until_a_whole_day_is_missed() {
        let day = |number| NaiveDate::from_yo_opt(2026, number).unwrap();
        let mut statistics = Statistics::default();
        for number in [57, 59, 60, 61] {
            statistics.add(Record {
                daily: Some(day(number)),
                ..win(number.into(), 60)
            });
        }
        assert_eq!(
            [61, 62, 63].map(|number| statistics.streak(day(number))),
            [3, 3, 0]
        );
    }
}
