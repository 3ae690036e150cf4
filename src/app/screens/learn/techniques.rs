//! Every technique: to learn, to practise, and to switch off for hints.

use sudoku_lab::levels::Stage;
use sudoku_lab::logic::{Family, Technique, TechniqueSet};

use super::names::record;
use crate::input::{LearnMessage, Page};
use crate::screens::names::level_title;
use crate::session::Session;
use crate::ui::prelude::*;
use crate::wording::{fixed, words};

const MOST_SUGGESTED: usize = 4;

/// With `has_switches`, each says whether hints may use it.
pub fn all<'a>(has_switches: bool, session: &Session) -> View<'a> {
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
            .filter(|&it| Stage::of(it).is_some())
            .take(MOST_SUGGESTED)
            .map(suggest),
    );
    let intro = text(say!("techniques-intro", suggests = !suggested.is_empty())).muted();
    let suggested = (!suggested.is_empty()).then(|| grid(2, suggested).each_at_least(300.0));
    let some_are_off = session.prefs.settings.switched_off != TechniqueSet::EMPTY;
    let all_on = some_are_off
        .then(|| Button::new(say!("techniques-all-on"), LearnMessage::UseAllTechniques).small());
    let switches = Button::new(say!("course-choose-for-hints"), LearnMessage::ShowSwitches);
    let buttons = flow(each([
        Some(switches.icon(Icon::Hint).small().on(has_switches)),
        all_on,
    ]));
    let families = Family::ALL
        .iter()
        .chain(Family::VARIANT)
        .map(|&it| family(it, has_switches, session));
    column![intro, suggested, buttons, each(families)]
        .gap(Space::Medium)
        .view()
}

fn family<'a>(family: Family, has_switches: bool, session: &Session) -> View<'a> {
    let item = |technique: Technique| {
        let is_off = session.prefs.settings.switched_off.contains(technique);
        let level = level_title(technique.rating().level());
        if has_switches {
            let skill = session.library.statistics().skills.of(technique);
            let remark = if skill == Default::default() {
                level.to_owned()
            } else {
                record(technique, session)
            };
            return switch(
                fixed(&technique.heading()),
                remark,
                LearnMessage::ToggleUse(technique),
                !is_off,
            );
        }
        let statistics = session.library.statistics();
        let stars = Stage::of(technique).map_or(0, |it| statistics.course.stars(it));
        let sign = match (stars, statistics.skills.of(technique).found) {
            (0, 0) => icon(Icon::Book, Paint::Muted),
            _ => icon(Icon::Tick, Paint::Ink(Hue::Violet)),
        };
        let item = Item::new(
            say!("techniques-button", name = technique.heading(), is_off),
            Page::Technique(technique),
        );
        item.lead(sign).remark(level).view()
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
