//! The rules of the puzzle in play.

use super::{Screen, shared};
use crate::game::{Kind, Playable};
use crate::input::Page;
use crate::session::Session;
use crate::ui::Ui;
use crate::wording::words;

pub struct RulesDialog;

/// A sentence for each sort of rule in force.
pub fn statements(playable: &Playable) -> Vec<String> {
    playable
        .puzzle
        .rules()
        .statements()
        .iter()
        .map(words)
        .collect()
}

/// The puzzle's rating, and what it means.
fn rating(playable: &Playable) -> Option<[String; 2]> {
    let rating = playable.rating?;
    let takes = shared::what_it_takes(rating.level());
    Some([
        shared::grade(rating),
        say!("rules-rating", takes, rating = rating.to_string()),
    ])
}

fn title(session: &Session) -> String {
    say!(
        "rules-rules",
        kind = Kind::of(session.round().rules()).title()
    )
}

impl Screen for RulesDialog {
    fn view(&self, session: &Session, ui: &mut Ui) {
        let (playable, body) = (&session.round().playable, ui.body().coloured(ui.theme.text));
        ui.dialog(&title(session), 480.0, |ui, column| {
            shared::numbered(ui, column, &statements(playable), body);
            if let Some(ruleset) = &playable.ruleset {
                ui.subheading(column, say!("rules-in-the-setters-words"));
                ui.paragraph(column, ruleset, ui.body(), 0.0);
            }
            if let Some([grade, meaning]) = rating(playable) {
                ui.subheading(column, &grade);
                ui.paragraph(column, &meaning, ui.body(), 0.0);
            }
            if let Some(author) = &playable.author {
                ui.subheading(column, &say!("rules-set-by", author = author.as_str()));
            }
        });
    }

    fn narration(&self, session: &Session) -> String {
        let playable = &session.round().playable;
        let ruleset = playable.ruleset.as_deref().unwrap_or_default();
        format!(
            "{}. {} {ruleset} {}",
            title(session),
            statements(playable).join(" "),
            rating(playable).unwrap_or_default().join(". ")
        )
    }

    fn page(&self) -> Option<Page> {
        Some(Page::Rules)
    }

    fn is_dialog(&self) -> bool {
        true
    }
}
