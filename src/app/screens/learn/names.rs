//! What the course calls its chapters and stages, and the idea of each.

use sudoku_lab::levels::{Chapter, Role, Stage};
use sudoku_lab::logic::Technique;

use crate::screens::names::level_title;
use crate::session::Session;
use crate::wording::words;

pub fn chapter_title(chapter: Chapter) -> String {
    say!("course-chapter-title", chapter = chapter.id)
}

pub fn stage_title(stage: &Stage) -> String {
    match (stage.id, stage.introduces()) {
        _ if stage.role == Role::Test => {
            say!("course-test", level = level_title(stage.chapter.level))
        }
        ("rules" | "full-house" | "notes", _) => say!("course-stage-title", stage = stage.id),
        (_, Some(kind)) => words(&kind.title()),
        _ => words(&stage.technique.heading()),
    }
}

/// In short paragraphs.
pub fn idea(stage: &Stage) -> Vec<String> {
    let text = stage
        .explanation()
        .map_or_else(|| say!("course-idea", stage = stage.id), |it| words(&it));
    let own = (1..)
        .zip(text.split("\n\n"))
        .filter(|it| stage.takes_paragraph(it.0));
    own.map(|it| it.1.to_owned()).collect()
}

pub fn record(technique: Technique, session: &Session) -> String {
    let skill = session.library.statistics().skills.of(technique);
    say!(
        "practice-record",
        found = skill.found,
        tried = skill.tried,
        hinted = skill.hinted
    )
}
