//! How far the player has come in the course and the lab's challenges, and what the daily review
//! is to bring back.

use std::collections::{BTreeMap, BTreeSet};

use chrono::{Days, NaiveDate};
use serde::{Deserialize, Serialize};
use sudoku_lab::levels::{Role, Stage, course};
use sudoku_lab::logic::Technique;

/// The days until a stage comes back: after a miss, and after each review that finds it known.
const INTERVALS: [u64; 5] = [1, 3, 7, 14, 30];
/// The most drills in one review.
const REVIEW: usize = 5;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
struct Due {
    day: NaiveDate,
    /// The reviews in a row that have found it known.
    recalled: usize,
}

/// Stages are known by their ids.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Progress {
    /// The most that each finished stage has earned.
    stars: BTreeMap<String, usize>,
    /// Where the placement test said to start.
    #[serde(skip_serializing_if = "Option::is_none")]
    start: Option<String>,
    review: BTreeMap<String, Due>,
    /// The fewest placements that each challenge has been solved in.
    #[serde(skip_serializing_if = "BTreeMap::is_empty")]
    challenges: BTreeMap<String, u64>,
}

impl Progress {
    pub fn stars(&self, stage: &Stage) -> usize {
        self.stars.get(stage.id).map_or(0, |&it| it.min(3))
    }

    pub fn award(&mut self, stage: &Stage, stars: usize) {
        self.stars
            .insert(stage.id.to_owned(), stars.max(self.stars(stage)));
    }

    pub fn best(&self, challenge: &str) -> Option<u64> {
        self.challenges.get(challenge).copied()
    }

    /// Returns whether it is a new best.
    pub fn enter(&mut self, challenge: &str, placements: u64) -> bool {
        let is_best = self.best(challenge).is_none_or(|it| placements < it);
        if is_best {
            self.challenges.insert(challenge.to_owned(), placements);
        }
        is_best
    }

    pub fn start_at(&mut self, stage: &Stage) {
        self.start = Some(stage.id.to_owned());
    }

    pub fn is_placed(&self) -> bool {
        self.start.is_some()
    }

    /// The first stage of a path that is not done, from where the player was told to start.
    pub fn next(&self, is_classic: bool) -> Option<&'static Stage> {
        let start = self
            .start
            .as_deref()
            .and_then(Stage::named)
            .map_or(0, |it| it.index);
        let (skipped, ahead) = course().split_at(start);
        let is_open = |it: &&Stage| it.role != Role::Side && self.stars(it) == 0;
        ahead
            .iter()
            .chain(skipped)
            .filter(is_open)
            .find(|it| it.chapter.is_classic == is_classic)
    }

    /// It comes back tomorrow, unless it is due sooner.
    pub fn miss(&mut self, stage: &Stage, today: NaiveDate) {
        let day = after(today, INTERVALS[0]);
        let due = self
            .review
            .entry(stage.id.to_owned())
            .or_insert(Due { day, recalled: 0 });
        *due = Due {
            day: day.min(due.day),
            recalled: 0,
        };
    }

    /// A game needed `technique`, and the player asked for a hint or stalled.
    pub fn stumble(&mut self, technique: Technique, today: NaiveDate) {
        if let Some(stage) = Stage::of(technique) {
            self.miss(stage, today);
        }
    }

    /// It was asked in a review. Each time that it is known it stays away longer, and at last for good.
    pub fn review(&mut self, stage: &Stage, today: NaiveDate, was_known: bool) {
        let before = self.review.remove(stage.id).unwrap_or_default();
        let recalled = if was_known {
            before.recalled.saturating_add(1)
        } else {
            0
        };
        if let Some(&days) = INTERVALS.get(recalled) {
            self.review.insert(
                stage.id.to_owned(),
                Due {
                    day: after(today, days),
                    recalled,
                },
            );
        }
    }

    /// The stages of today's review: those that have waited longest.
    pub fn due(&self, today: NaiveDate) -> Vec<&'static Stage> {
        let due = self.review.iter().filter(|(_, due)| due.day <= today);
        let known = due.filter_map(|(id, due)| Some((due.day, Stage::named(id)?.index)));
        let oldest_first = BTreeSet::from_iter(known).into_iter();
        oldest_first
            .take(REVIEW)
            .map(|(_, index)| &course()[index])
            .collect()
    }

    pub fn next_review(&self) -> Option<NaiveDate> {
        let known = self
            .review
            .iter()
            .filter(|(id, _)| Stage::named(id).is_some());
        known.map(|(_, due)| due.day).min()
    }

    /// Takes in a backup's: the most stars, the fewest placements, and the later date of each review.
    pub fn merge(&mut self, other: Self) {
        for (id, stars) in other.stars {
            let own = self.stars.entry(id).or_default();
            *own = stars.max(*own);
        }
        for (id, due) in other.review {
            let own = self.review.entry(id).or_default();
            *own = due.max(*own);
        }
        for (id, placements) in other.challenges {
            self.enter(&id, placements);
        }
        self.start = self.start.take().or(other.start);
    }
}

fn after(day: NaiveDate, days: u64) -> NaiveDate {
    day.checked_add_days(Days::new(days)).unwrap_or(day)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn days_until_due(progress: &Progress, today: NaiveDate) -> Option<i64> {
        Some((progress.next_review()? - today).num_days())
    }

    #[test]
    fn what_is_known_comes_back_at_growing_intervals_and_a_miss_starts_again() {
        let (stage, mut today) = (Stage::named("x-wing").unwrap(), NaiveDate::default());
        let mut progress = Progress::default();
        progress.miss(stage, today);
        let mut waits = Vec::new();
        for was_known in [true, true, false, true, true, true, true, true] {
            assert!(progress.due(today).is_empty());
            waits.extend(days_until_due(&progress, today));
            today = progress.next_review().unwrap();
            assert_eq!(progress.due(today), [stage]);
            progress.review(stage, today, was_known);
        }
        assert_eq!(waits, [1, 3, 7, 1, 3, 7, 14, 30]);
        assert_eq!(progress.next_review(), None);
    }

    #[test]
    fn a_review_is_short_and_a_backup_takes_no_star_away() {
        let (mut own, mut backup) = (Progress::default(), Progress::default());
        course()
            .iter()
            .for_each(|it| backup.miss(it, NaiveDate::default()));
        own.award(&course()[0], 3);
        own.award(&course()[0], 1);
        course()[..2].iter().for_each(|it| backup.award(it, 2));
        own.enter("cells", 56);
        ["cells", "open"]
            .iter()
            .for_each(|it| assert!(backup.enter(it, 300)));
        own.merge(backup);
        assert_eq!(
            ["cells", "open"].map(|it| own.best(it)),
            [Some(56), Some(300)]
        );
        assert_eq!([0, 1, 2].map(|it| own.stars(&course()[it])), [3, 2, 0]);
        assert_eq!(own.due(NaiveDate::MAX).len(), REVIEW);
    }
}
