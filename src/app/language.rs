//! The languages in assets/text, and which one is in use.

use std::sync::{LazyLock, Mutex, PoisonError};

use sudoku_lab::text::Catalogue;
use sudoku_lab_assets::{GAME_WORDS, Translation};

#[derive(Debug, PartialEq, Eq)]
pub struct Language {
    /// As in `de` or `pt-BR`: the name of its folder.
    pub code: &'static str,
    /// In itself.
    pub name: &'static str,
    /// English has the library's words and the game's in their place.
    files: Option<&'static Translation>,
}

pub const ENGLISH: Language = Language {
    code: "en",
    name: "English",
    files: None,
};

/// English, and then the others by their codes.
pub static LANGUAGES: LazyLock<Vec<Language>> = LazyLock::new(|| {
    let others = sudoku_lab_assets::TRANSLATIONS.iter().map(|it| Language {
        code: it.code,
        name: it.name,
        files: Some(it),
    });
    [ENGLISH].into_iter().chain(others).collect()
});

static IN_ENGLISH: LazyLock<Catalogue> = LazyLock::new(|| Catalogue::english_with(GAME_WORDS));

/// Each is read once, and kept for good: the words that come from it are borrowed for ever.
static TRANSLATIONS: Mutex<Vec<&'static Catalogue>> = Mutex::new(Vec::new());

impl Language {
    /// The one for a system's tag, such as `de_AT.UTF-8` or `fr-CA`.
    pub fn of_tag(tag: &str) -> Option<&'static Self> {
        let tag = tag.split(['.', '@']).next()?.replace('_', "-");
        let find = |code: &str| {
            LANGUAGES
                .iter()
                .find(|it| it.code.eq_ignore_ascii_case(code))
        };
        find(&tag).or_else(|| find(tag.split('-').next()?))
    }

    /// `None` while a browser has yet to fetch it.
    pub fn catalogue(&self) -> Option<&'static Catalogue> {
        let Some(files) = self.files else {
            return Some(&IN_ENGLISH);
        };
        #[cfg(test)]
        if WITHHELD.get() == self.code {
            return None;
        }
        let known = translations()
            .iter()
            .copied()
            .find(|it| it.code() == self.code);
        known.or_else(|| {
            (!files.sources.is_empty()).then(|| self.load(files.sources, files.typeface))
        })
    }

    /// `typeface` has a regular and a bold font, or none.
    pub fn load(&self, sources: &[&str], typeface: &[&[u8]]) -> &'static Catalogue {
        let mut catalogue = Catalogue::translation(self.code, sources, &IN_ENGLISH);
        if let [regular, bold] = typeface {
            catalogue = catalogue.with_typeface([regular.to_vec(), bold.to_vec()]);
        }
        let catalogue = Box::leak(Box::new(catalogue));
        translations().push(catalogue);
        catalogue
    }
}

fn translations() -> std::sync::MutexGuard<'static, Vec<&'static Catalogue>> {
    TRANSLATIONS.lock().unwrap_or_else(PoisonError::into_inner)
}

#[cfg(not(test))]
static IN_USE: Mutex<Option<&'static Catalogue>> = Mutex::new(None);

// Tests run side by side, each in its own language.
#[cfg(test)]
thread_local! {
    static IN_USE: Mutex<Option<&'static Catalogue>> = const { Mutex::new(None) };
    static WITHHELD: std::cell::Cell<&'static str> = const { std::cell::Cell::new("") };
}

/// Makes a language one that has yet to be fetched, for this test.
#[cfg(test)]
pub fn withhold(code: &'static str) {
    WITHHELD.set(code);
}

fn in_use<T>(work: impl FnOnce(&mut Option<&'static Catalogue>) -> T) -> T {
    let lock = |slot: &Mutex<_>| work(&mut slot.lock().unwrap_or_else(PoisonError::into_inner));
    #[cfg(test)]
    return IN_USE.with(lock);
    #[cfg(not(test))]
    lock(&IN_USE)
}

/// That of the language in use.
pub fn catalogue() -> &'static Catalogue {
    in_use(|it| *it).unwrap_or(&IN_ENGLISH)
}

pub fn speak(catalogue: &'static Catalogue) {
    in_use(|it| *it = Some(catalogue));
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_system_s_tag_finds_its_language() {
        let code = |tag| Language::of_tag(tag).map(|it| it.code);
        let tags = [
            "de_AT.UTF-8",
            "fr-CA",
            "JA",
            "es_419@euro",
            "en-GB",
            "C.UTF-8",
            "den",
            "",
        ];
        let codes = [
            Some("de"),
            Some("fr"),
            Some("ja"),
            Some("es"),
            Some("en"),
            None,
            None,
            None,
        ];
        assert_eq!(tags.map(code), codes);
    }
}
