//! Every technique: to practise, and to switch off for hints.

use sudoku_lab::levels;
use sudoku_lab::logic::{Family, Technique, TechniqueSet};

use super::exercise::how_it_works;
use super::practice::{Practice, can_practise, record};
use super::{Reply, Screen};
use crate::input::{Action, Page};
use crate::session::Session;
use crate::ui::{Button, Icon, Rect, Ui};
use crate::wording::words;

const MOST_SUGGESTED: usize = 4;

pub struct Techniques;

/// One technique, in a dialog.
struct Details(Technique);

fn suggested(session: &Session) -> Vec<Technique> {
    let mut techniques = session.statistics().skills.to_practise();
    techniques.retain(|&it| can_practise(it));
    techniques.truncate(MOST_SUGGESTED);
    techniques
}

fn family(ui: &mut Ui, column: &mut Rect, family: Family, session: &Session) {
    ui.paragraph(column, &words(&family.heading()), ui.strong(), 8.0);
    let button = |technique: Technique| {
        let (name, found) = (
            technique.heading(),
            session.statistics().skills.of(technique).found,
        );
        let is_off = session.settings.switched_off.contains(technique);
        let button = Button::new(
            say!("techniques-button", name, is_off),
            Action::Technique(technique),
        );
        if found > 0 {
            button.with_icon(Icon::Tick)
        } else {
            button
        }
    };
    let own = (!TechniqueSet::EMPTY)
        .iter()
        .filter(|it| it.family() == family);
    ui.button_flow(column, &own.map(button).collect::<Vec<_>>());
}

impl Screen for Techniques {
    fn act(&mut self, action: Action, session: &mut Session) -> Reply {
        match action {
            Action::Technique(technique) => Reply::open(Details(technique)),
            Action::Item(index) => match suggested(session).get(index) {
                Some(&technique) => Reply::open(Practice::new(technique, false, session)),
                None => Reply::Done,
            },
            Action::ShowAll => {
                session.settings.switched_off = TechniqueSet::EMPTY;
                Reply::Done
            }
            _ => Reply::NotMine,
        }
    }

    fn view(&self, session: &Session, ui: &mut Ui) {
        let area = ui.page(say!("techniques-title"), &[]);
        ui.scrolling(area, |ui, column| {
            ui.section(column, ui.spacing(), |ui, column| {
                let suggest = |(index, it): (usize, Technique)| {
                    Button::new(
                        say!("techniques-practise", name = it.heading()),
                        Action::Item(index),
                    )
                    .active(true)
                };
                let mut buttons: Vec<_> = suggested(session)
                    .into_iter()
                    .enumerate()
                    .map(suggest)
                    .collect();
                ui.paragraph(
                    column,
                    &say!("techniques-intro", suggests = !buttons.is_empty()),
                    ui.body(),
                    0.0,
                );
                let some_are_off = session.settings.switched_off != TechniqueSet::EMPTY;
                buttons.extend(
                    some_are_off.then(|| Button::new(say!("techniques-all-on"), Action::ShowAll)),
                );
                if !buttons.is_empty() {
                    column.cut_top(0.0, 10.0);
                    ui.button_flow(column, &buttons);
                }
            });
            let families = Family::ALL.iter().chain(Family::VARIANT);
            ui.sections(column, 420.0, families, |ui, column, &it| {
                family(ui, column, it, session)
            });
        });
    }

    fn narration(&self, session: &Session) -> String {
        format!(
            "{}. {}",
            say!("techniques-title"),
            say!(
                "techniques-intro",
                suggests = !suggested(session).is_empty()
            )
        )
    }

    fn page(&self) -> Option<Page> {
        Some(Page::Techniques)
    }
}

impl Screen for Details {
    fn act(&mut self, action: Action, session: &mut Session) -> Reply {
        let off = &mut session.settings.switched_off;
        match action {
            Action::Practise(is_whole) if can_practise(self.0) => {
                return Reply::open(Practice::new(self.0, is_whole, session));
            }
            Action::Confirm => return self.act(Action::Practise(false), session),
            Action::ToggleOption if off.contains(self.0) => *off = off.without(self.0),
            Action::ToggleOption => *off = off.with(self.0),
            _ => return Reply::NotMine,
        }
        Reply::Done
    }

    fn view(&self, session: &Session, ui: &mut Ui) {
        ui.dialog(&words(&self.0.heading()), 520.0, |ui, column| {
            let rating = say!("common-rated", rating = self.0.rating().to_string());
            ui.paragraph(
                column,
                &format!("{rating} · {}", record(self.0, session)),
                ui.body(),
                10.0,
            );
            let buttons = [
                Button::new(say!("practice-position"), Action::Practise(false)).active(true),
                Button::new(say!("practice-whole"), Action::Practise(true)),
            ];
            if can_practise(self.0) {
                ui.button_grid(column, 2, &buttons);
            }
            column.cut_top(0.0, 6.0);
            let is_on = !session.settings.switched_off.contains(self.0);
            ui.switch_row(
                column,
                say!("techniques-use"),
                "",
                Action::ToggleOption,
                is_on,
            );
            how_it_works(ui, column, &levels::how_it_works(self.0));
        });
    }

    fn narration(&self, session: &Session) -> String {
        format!("{}. {}", words(&self.0.heading()), record(self.0, session))
    }

    fn is_dialog(&self) -> bool {
        true
    }
}
