//! The dailies, dealt ahead for their pictures.

use std::collections::HashMap;
use std::task::Poll;

use chrono::NaiveDate;
use sudoku_lab::generate::Generator;
use sudoku_lab::puzzle::Puzzle;

use super::Budget;
use crate::game::Daily;

#[derive(Default)]
pub struct Previews {
    /// `None` for one that could not be dealt.
    dealt: HashMap<Daily, Option<Puzzle>>,
    dealer: Option<(Daily, Generator)>,
}

impl Previews {
    pub fn of(&self, daily: Daily) -> Option<&Puzzle> {
        self.dealt.get(&daily)?.as_ref()
    }

    /// The first of that day's that is still to be dealt.
    pub fn missing(&self, day: NaiveDate) -> Option<Daily> {
        Daily::all_of(day)
            .into_iter()
            .find(|it| !self.dealt.contains_key(it))
    }

    pub fn work(&mut self, day: NaiveDate, has_time: Budget) {
        while let Some(daily) = self.missing(day).filter(|_| has_time()) {
            if self.dealer.as_ref().is_none_or(|it| it.0 != daily) {
                let dealer = daily.kind().dealer(daily.seed(), daily.level());
                self.dealer = dealer.ok().map(|it| (daily, it));
            }
            let puzzle = match self.dealer.as_mut().map(|it| it.1.work()) {
                Some(Poll::Pending) => continue,
                Some(Poll::Ready(Ok(dealt))) => Some(dealt.puzzle),
                _ => None,
            };
            self.dealt.insert(daily, puzzle);
            self.dealer = None;
        }
    }
}
