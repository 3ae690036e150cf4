use std::time::Duration;

use sudoku_lab::generate::DealError;

use crate::store::Problem;
use crate::wording::sentence;

const READING_TIME: Duration = Duration::from_secs(5);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mood {
    Plain,
    Good,
    Bad,
}

/// A message that says what happened and what to do next.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Notice {
    pub mood: Mood,
    pub title: String,
    pub text: String,
    /// When it was first shown.
    pub since: Duration,
    /// It comes unasked and only once, so a quick next move must not sweep it away.
    pub lasting: bool,
}

impl Notice {
    pub fn new(mood: Mood, title: impl Into<String>, text: impl Into<String>) -> Self {
        Self {
            mood,
            title: title.into(),
            text: text.into(),
            since: Duration::ZERO,
            lasting: false,
        }
    }

    pub fn info(title: impl Into<String>, text: impl Into<String>) -> Self {
        Self::new(Mood::Plain, title, text)
    }

    pub fn trouble(title: impl Into<String>, text: impl Into<String>) -> Self {
        Self::new(Mood::Bad, title, text)
    }

    pub fn of_failed_deal(error: &DealError) -> Self {
        Self::trouble(
            say!("notice-no-puzzle-was-made"),
            sentence(error.message().clone()),
        )
    }

    /// One message for all of `problems`, if there are any.
    pub fn of_problems<'a>(problems: impl IntoIterator<Item = &'a Problem>) -> Option<Self> {
        let lines: Vec<String> = problems.into_iter().map(Problem::text).collect();
        let title = say!("notice-problem-with-saved-data");
        (!lines.is_empty()).then(|| Self::trouble(title, lines.join("\n")).lasting())
    }

    pub(super) fn lasting(self) -> Self {
        Self {
            lasting: true,
            ..self
        }
    }

    pub(super) fn at(self, since: Duration) -> Self {
        Self { since, ..self }
    }

    /// Whether the player may still be reading it.
    pub fn is_fresh(&self, now: Duration) -> bool {
        now < self.since + READING_TIME
    }

    /// Its title and its text as one run of sentences.
    pub fn spoken(&self) -> String {
        if self.title.is_empty() {
            return self.text.clone();
        }
        let has_stop = self.title.ends_with(['.', '!', '?', '…', '。', '！', '？']);
        say!(
            "notice-run-in",
            title = &*self.title,
            text = &*self.text,
            has_stop
        )
    }
}
