//! Every action and place, by name.

use sudoku_lab::levels::{Role, course};
use sudoku_lab::logic::TechniqueSet;

use super::{Reply, Screen, Update, learn, shared};
use crate::game::Switch;
use crate::input::{Action, Command, Field, FindMessage, Intent, Page, SECTIONS, Scope, Section};
use crate::session::Session;
use crate::ui::prelude::*;
use crate::wording::{fixed, words};

const MOST_SHOWN: usize = 30;

struct Entry {
    name: String,
    group: &'static str,
    key: Option<String>,
    action: Action,
}

pub struct Find {
    entries: Vec<Entry>,
    query: String,
}

/// Whether it would do anything, when it is asked for over a screen of this scope.
fn is_within_reach(action: Action, section: &Section, beneath: Scope) -> bool {
    match action {
        Action::Command(Command::Open(Page::Find)) => false,
        Action::Intent(Intent::Back | Intent::Confirm | Intent::Previous | Intent::Next) => false,
        Action::Command(Command::Zoom) | Action::Intent(_) => {
            section.applies(beneath) && beneath.has_board()
        }
        Action::Command(_) | Action::Play(_) | Action::Solver(_) | Action::Editor(_) => true,
        _ => section.applies(beneath),
    }
}

/// The places first, and then what the screen beneath has.
fn actions(beneath: Scope) -> impl Iterator<Item = Entry> {
    let mut sections = Vec::from_iter(SECTIONS);
    sections.sort_by_key(|it| {
        (
            !it.applies(Scope::Place) || it.applies(Scope::Page),
            !it.applies(beneath),
        )
    });
    sections.into_iter().flat_map(move |section| {
        section.bindings.iter().filter_map(move |binding| {
            Some(Entry {
                action: binding
                    .action()
                    .filter(|&it| is_within_reach(it, section, beneath))?,
                name: words(&binding.help),
                group: fixed(&section.title),
                key: binding.keys().into_iter().next(),
            })
        })
    })
}

/// What can be chosen on a page, and has no action of its own.
fn contents(action: Action) -> String {
    match action {
        Action::Command(Command::Open(Page::Settings)) => [
            say!("settings-theme"),
            say!("settings-light"),
            say!("settings-dark"),
            say!("settings-colour-blind"),
            say!("settings-volume"),
            say!("settings-window-size"),
            say!("settings-language"),
        ]
        .join(" "),
        Action::Command(Command::Open(Page::NewGame)) => say!("fog-name").to_owned(),
        _ => String::new(),
    }
}

impl Find {
    pub fn new(beneath: Scope, session: &Session) -> Self {
        let entry = |name: String, group, action: Action| Entry {
            name,
            group,
            key: None,
            action,
        };
        let settings = Switch::ALL.map(|it| {
            entry(
                shared::switch_words(it).0.to_owned(),
                say!("settings-settings"),
                Command::Toggle(it).into(),
            )
        });
        let packs = session.library.packs().iter().enumerate();
        let packs = packs
            .map(|(index, pack)| entry(pack.title(), say!("keys-packs"), Page::Pack(index).into()));
        // The others are listed under their techniques' names.
        let stages = course().iter().filter(|it| it.role != Role::Test);
        let stages = stages
            .map(|it| (learn::stage_title(it), it))
            .filter(|(name, it)| *name != words(&it.technique.heading()));
        let lessons = stages
            .map(|(name, it)| entry(name, say!("keys-lessons"), Page::Stage(it.index).into()));
        let techniques = (!TechniqueSet::EMPTY).iter();
        let techniques = techniques.map(|it| {
            entry(
                words(&it.heading()),
                say!("techniques-title"),
                Page::Technique(it).into(),
            )
        });
        let mut entries: Vec<Entry> = Vec::new();
        for entry in actions(beneath)
            .chain(settings)
            .chain(packs)
            .chain(lessons)
            .chain(techniques)
        {
            if entries.iter().all(|it| it.action != entry.action) {
                entries.push(entry);
            }
        }
        Self {
            entries,
            query: String::new(),
        }
    }

    /// Those that have every word, and first those whose names begin that way.
    fn matches(&self) -> Vec<&Entry> {
        let query = self.query.trim().to_lowercase();
        let rank = |entry: &Entry| {
            let (name, group) = (entry.name.to_lowercase(), entry.group.to_lowercase());
            let has_all = |text: &str| query.split_whitespace().all(|word| text.contains(word));
            [
                name.starts_with(&query),
                has_all(&name),
                has_all(&format!(
                    "{name} {group} {}",
                    contents(entry.action).to_lowercase()
                )),
            ]
            .iter()
            .position(|&it| it)
        };
        let mut matches =
            Vec::from_iter(self.entries.iter().filter_map(|it| Some((rank(it)?, it))));
        matches.sort_by_key(|it| it.0);
        matches
            .into_iter()
            .map(|it| it.1)
            .take(MOST_SHOWN)
            .collect()
    }
}

impl Update for Find {
    type Message = FindMessage;

    fn update(&mut self, FindMessage::Choose(index): FindMessage, _session: &mut Session) -> Reply {
        self.matches()
            .get(index)
            .map_or(Reply::Done, |it| Reply::CloseAnd(it.action))
    }
}

impl Screen for Find {
    fn view<'a>(&'a self, _session: &'a Session, _form: Form) -> Frame<'a> {
        let item = |(index, entry): (usize, &'a Entry)| {
            let about = row![
                caption(entry.group).lines(1).at_most_wide(130.0),
                entry.key.clone().map(keycap)
            ];
            let item = Item::new(&*entry.name, FindMessage::Choose(index)).trail(about);
            item.on(index == 0 && !self.query.is_empty())
        };
        let matches = each(self.matches().into_iter().enumerate().map(item));
        let none = matches
            .is_empty()
            .then(|| text(say!("find-nothing")).muted());
        let list = scroll(column![matches, none].gap(Space::None));
        Frame::tall_sheet(say!("find-title"), 600.0)
            .status(field(Field::Search, &self.query))
            .body(list)
    }

    fn respond(&mut self, intent: Intent, session: &mut Session) -> Reply {
        match intent {
            Intent::Confirm => self.update(FindMessage::Choose(0), session),
            _ => Reply::NotMine,
        }
    }

    fn write(&mut self, _field: Field, text: String, _session: &mut Session) {
        self.query = text;
    }

    fn narration(&self, _session: &Session) -> Option<String> {
        let first = self
            .matches()
            .first()
            .map_or(say!("find-nothing"), |it| &it.name)
            .to_owned();
        (!self.query.is_empty()).then_some(first)
    }

    fn page(&self) -> Option<Page> {
        Some(Page::Find)
    }

    fn is_sheet(&self) -> bool {
        true
    }

    fn first_focus(&self) -> Option<Action> {
        Some(Command::Type(Field::Search).into())
    }
}
