//! What is shown when a sitting is over.

use sudoku_lab::levels::{Role, Stage, course};

use super::names::{chapter_title, stage_title};
use super::plan::{DRILLS, Tally, found};
use super::question::Question;
use crate::ui::prelude::*;

const STAR: f32 = 32.0;

pub struct Outcome {
    pub title: String,
    pub words: String,
    /// What each star is for, and whether it was earned.
    pub merits: Vec<(&'static str, bool)>,
    pub next: Option<&'static Stage>,
}

impl Outcome {
    /// `puzzle` is the stage's whole puzzle, solved.
    pub fn of_stage(puzzle: &Question, tally: &Tally) -> Self {
        let (stage, solved) = (puzzle.stage, (say!("course-merit-solved"), true));
        let merits = match stage.role {
            Role::Test => [
                solved,
                (say!("course-merit-no-hint"), !puzzle.was_hinted),
                (say!("course-merit-no-mistake"), !puzzle.was_wrong),
            ],
            _ => [
                solved,
                (
                    say!("course-merit-drills"),
                    found(tally) + 1 >= DRILLS.len(),
                ),
                (
                    say!("course-merit-clean"),
                    !puzzle.was_hinted && !puzzle.was_wrong,
                ),
            ],
        };
        let mut ahead = course()[stage.index + 1..]
            .iter()
            .filter(|it| it.role != Role::Side);
        let next = ahead.find(|it| it.chapter.is_classic == stage.chapter.is_classic);
        let words = next
            .map(|it| say!("win-next", name = stage_title(it)))
            .unwrap_or_default();
        Self {
            title: say!("course-well-done").to_owned(),
            words,
            merits: merits.into(),
            next,
        }
    }

    pub fn of_review(tally: &Tally, total: usize) -> Self {
        let title = say!("practice-found", found = found(tally), tried = total);
        Self {
            title,
            words: say!("course-review-over").to_owned(),
            merits: Vec::new(),
            next: None,
        }
    }

    pub fn of_placement(start: &'static Stage) -> Self {
        let title = say!("course-start-at", chapter = chapter_title(start.chapter));
        Self {
            title,
            words: say!("course-nothing-locked").to_owned(),
            merits: Vec::new(),
            next: Some(start),
        }
    }

    pub fn stars(&self) -> usize {
        self.merits.iter().filter(|it| it.1).count()
    }

    pub fn view(&self) -> View<'_> {
        let merit = |&(words, is_earned): &(&'static str, bool)| {
            let (sign, paint) = if is_earned {
                (Icon::Tick, Paint::Ink(Hue::Good))
            } else {
                (Icon::Minus, Paint::Muted)
            };
            row![
                icon(sign, paint),
                text(words)
                    .paint(if is_earned { Paint::Text } else { Paint::Muted })
                    .grow()
            ]
        };
        let stars = (!self.merits.is_empty()).then(|| stars(self.stars(), STAR).unshrinking());
        let words = (!self.words.is_empty()).then(|| text(&self.words).muted());
        let merits = each(self.merits.iter().map(merit));
        column![row![heading(&self.title).grow(), stars], merits, words].view()
    }
}
