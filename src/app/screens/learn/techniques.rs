//! Every technique: to read about, to practise, and to switch off for hints.

use sudoku_lab::levels::how_it_works;
use sudoku_lab::logic::{Family, Technique, TechniqueSet};

use super::exercise::theory;
use super::practice::{Practice, can_practise, record};
use crate::input::{Intent, LearnMessage, Page, TechniqueMessage};
use crate::screens::names::{grade, level_title};
use crate::screens::{Reply, Screen, Update};
use crate::session::Session;
use crate::ui::prelude::*;
use crate::wording::words;

const MOST_SUGGESTED: usize = 4;

pub fn all<'a>(session: &Session) -> View<'a> {
    let suggest = |it: Technique| {
        let item = Item::new(
            say!("techniques-practise", name = it.heading()),
            LearnMessage::Practise(it),
        );
        item.remark(record(it, session))
            .badge(Icon::Learn, Hue::Violet)
    };
    let behind = session
        .library
        .statistics()
        .skills
        .to_practise()
        .into_iter();
    let suggested = each(
        behind
            .filter(|&it| can_practise(it))
            .take(MOST_SUGGESTED)
            .map(suggest),
    );
    let intro = text(say!("techniques-intro", suggests = !suggested.is_empty())).muted();
    let suggested = (!suggested.is_empty()).then(|| grid(2, suggested).each_at_least(300.0));
    let some_are_off = session.prefs.settings.switched_off != TechniqueSet::EMPTY;
    let all_on = some_are_off.then(|| {
        row![Button::new(say!("techniques-all-on"), LearnMessage::UseAllTechniques).small()]
    });
    let families = Family::ALL
        .iter()
        .chain(Family::VARIANT)
        .map(|&it| family(it, session));
    column![intro, suggested, all_on, each(families)]
        .gap(Space::Medium)
        .view()
}

fn family<'a>(family: Family, session: &Session) -> View<'a> {
    let item = |technique: Technique| {
        let is_off = session.prefs.settings.switched_off.contains(technique);
        let sign = match session.library.statistics().skills.of(technique).found {
            0 => icon(Icon::Book, Paint::Muted),
            _ => icon(Icon::Tick, Paint::Ink(Hue::Violet)),
        };
        let item = Item::new(
            say!("techniques-button", name = technique.heading(), is_off),
            Page::Technique(technique),
        );
        item.lead(sign)
            .remark(level_title(technique.rating().level()))
    };
    let own = (!TechniqueSet::EMPTY)
        .iter()
        .filter(|it| it.family() == family);
    let title = heading(words(&family.heading()))
        .hue(Hue::Violet)
        .pad(Space::Small, Space::None);
    card(column![
        title,
        grid(3, each(own.map(item)))
            .each_at_least(240.0)
            .gap(Space::Hair)
    ])
    .pad(Space::Medium, Space::Medium)
}

/// One technique, in a sheet.
pub struct Details(Technique);

impl Details {
    pub fn new(technique: Technique) -> Self {
        Self(technique)
    }

    fn practise(&self, is_whole: bool, session: &mut Session) -> Reply {
        match can_practise(self.0) {
            true => Reply::open(Practice::new(self.0, is_whole, session)),
            false => Reply::Close,
        }
    }
}

impl Update for Details {
    type Message = TechniqueMessage;

    fn update(&mut self, message: TechniqueMessage, session: &mut Session) -> Reply {
        let off = &mut session.prefs.settings.switched_off;
        match message {
            TechniqueMessage::PlayWholePuzzle => return self.practise(true, session),
            TechniqueMessage::ToggleUse if off.contains(self.0) => *off = off.without(self.0),
            TechniqueMessage::ToggleUse => *off = off.with(self.0),
        }
        Reply::Done
    }
}

impl Screen for Details {
    fn view<'a>(&'a self, session: &'a Session, _form: Form) -> Frame<'a> {
        let is_on = !session.prefs.settings.switched_off.contains(self.0);
        let buttons = even(vec![
            Button::new(say!("practice-whole"), TechniqueMessage::PlayWholePuzzle),
            Button::new(say!("practice-position"), Intent::Confirm).main_in(Hue::Violet),
        ]);
        let used = switch(
            say!("techniques-use"),
            record(self.0, session),
            TechniqueMessage::ToggleUse,
            is_on,
        );
        Frame::sheet(words(&self.0.heading()), 560.0)
            .subtitle(grade(self.0.rating()))
            .scrolling(theory(&how_it_works(self.0)))
            .foot(column![used, can_practise(self.0).then_some(buttons)])
    }

    fn respond(&mut self, intent: Intent, session: &mut Session) -> Reply {
        match intent {
            Intent::Confirm => self.practise(false, session),
            _ => Reply::NotMine,
        }
    }

    fn narration(&self, session: &Session) -> Option<String> {
        Some(format!(
            "{}. {}",
            words(&self.0.heading()),
            record(self.0, session)
        ))
    }

    fn page(&self) -> Option<Page> {
        Some(Page::Technique(self.0))
    }

    fn is_sheet(&self) -> bool {
        true
    }
}
