//! `--lang`

use crate::language::{self, LANGUAGES, Language};

#[derive(clap::Args)]
pub struct Lang {
    /// The language of the sentences, such as de or ja; errors, keys and verdicts stay English
    #[arg(long, value_name = "CODE", default_value = "en", value_parser = parse)]
    lang: &'static Language,
}

impl Lang {
    pub fn speak(&self) {
        if let Some(catalogue) = self.lang.catalogue() {
            language::speak(catalogue);
        }
    }
}

pub fn parse(tag: &str) -> Result<&'static Language, String> {
    Language::of_tag(tag).ok_or_else(|| {
        let codes: Vec<_> = LANGUAGES.iter().map(|it| it.code).collect();
        format!("the languages are {}", codes.join(", "))
    })
}
