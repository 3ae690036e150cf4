//! Choosing a language. layout.rs checks every screen in each, and tests/text.rs their catalogues.

use std::fs;

use sudoku_lab::logic::Technique;

use crate::input::{Command, LessonMessage, PackMessage, Page};
use crate::language::{LANGUAGES, Language, speak};
use crate::session::Launch;
use crate::testing::{KILLER, LOCALE, MemoryShelf, Player, VERY_HARD, WORKED_EXAMPLE};
use crate::ui::{Face, Fonts};

#[test]
fn the_game_follows_the_system_until_a_setting_changes_it_at_once() {
    let shelf = MemoryShelf::default();
    let launch = |language, locales: &[&str]| {
        let locales = locales.iter().map(|&it| it.to_owned()).collect();
        Player::launch(
            &shelf,
            Launch {
                language,
                locales,
                ..Launch::default()
            },
        )
    };
    let mut player = launch(None, &["sv-SE", "de-AT", "fr"]);
    player.press("o");
    player.expect("Optionen");
    player.click(Command::Speak(Some("ja")));
    player.expect("設定");

    launch(Language::of_tag("fr"), &["de"]).expect("Apprendre");
    let mut player = launch(None, &["de"]);
    player.press("o");
    player.expect("設定");
    player.click(Command::Speak(None));
    player.expect("Optionen");
}

#[test]
fn nothing_is_saved_in_translated_form() {
    LOCALE.set("ja");
    let shelf = MemoryShelf::default();
    let mut player = Player::on_shelf(&shelf, KILLER);
    player.finish();
    player.paste(&format!("{VERY_HARD}\n{WORKED_EXAMPLE}"));
    player.click(PackMessage::Choose(1));
    player.press("4 e e e d");
    player.settle();
    player.press("Shift+y");
    player.ask(Page::Technique(Technique::HiddenSingle));
    player.wait(0);
    player.ask(LessonMessage::PlayAsGame);
    while player.round().playable.practises.is_none() {
        player.wait(0);
    }
    player.press("Shift+o Enter");
    let files = shelf.files.borrow();
    assert!(
        files.len() > 10
            && files.values().all(|it| it.is_ascii())
            && player.saved_file().1.is_ascii()
    );
}

#[test]
fn the_fonts_have_every_character_of_every_language() {
    for language in LANGUAGES.iter() {
        speak(language.catalogue().unwrap());
        let folder = fs::read_dir(format!(
            "{}/assets/text/{}",
            env!("CARGO_MANIFEST_DIR"),
            language.code
        ));
        let words: String = folder
            .unwrap()
            .map(|it| fs::read_to_string(it.unwrap().path()).unwrap())
            .collect();
        let shown = words
            .lines()
            .filter(|it| !it.starts_with('#'))
            .chain(LANGUAGES.iter().map(|it| it.name));
        for face in [Face::Regular, Face::Semibold, Face::Mono] {
            let fonts = Fonts::load();
            let lacking: String = shown
                .clone()
                .flat_map(str::chars)
                .filter(|&it| fonts.find(it, face).1 == 0)
                .collect();
            assert_eq!(
                lacking, "",
                "in {}: run scripts/make_fonts.py",
                language.code
            );
        }
    }
}
