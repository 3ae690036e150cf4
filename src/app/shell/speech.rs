//! Changing the language. A browser has to fetch one first, and may fail to.

use crate::language::catalogue;
use crate::session::{Effect, Notice, Session};

#[derive(Debug, Default)]
pub struct Speech {
    /// A choice that is not made until its language has come. The inner `None` is the system's.
    wanted: Option<Option<&'static str>>,
    /// The language that a browser has been asked for.
    fetching: Option<&'static str>,
}

impl Speech {
    pub fn choose(&mut self, code: Option<&'static str>, session: &mut Session) {
        self.wanted = Some(code);
        self.follow(session);
    }

    /// Changes to the language that is wanted, as soon as there are its files.
    pub fn follow(&mut self, session: &mut Session) {
        let language = (self.wanted).map_or(session.prefs.language(), |code| {
            session.prefs.language_for(code)
        });
        if language.catalogue().is_some() {
            self.wanted
                .take()
                .inspect(|&code| session.prefs.choose_language(code));
            session.prefs.speak();
        } else if self.fetching.replace(language.code) != Some(language.code) {
            session.request(Effect::FetchLanguage(language.code));
        }
    }

    pub fn give_up(&mut self, session: &mut Session) {
        *self = Self::default();
        if !session.prefs.speak() {
            session.prefs.stay_in(catalogue().code());
        }
        session.tell(Notice::trouble(
            say!("notice-language-did-not-load"),
            say!("notice-language-needs-network"),
        ));
    }
}
