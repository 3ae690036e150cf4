//! You: its figures, the statistics, the history, the settings and help.

use crate::game::Switch;
use crate::input::{Command, Field, HelpMessage, Page, Place, SECTIONS};
use crate::testing::{KILLER, Player, WORKED_EXAMPLE};
use crate::ui::{Icon, Shape};
use crate::wording::words;

#[test]
fn each_page_is_a_click_from_you_and_an_empty_one_says_how_to_fill_it() {
    let mut player = Player::on(WORKED_EXAMPLE);
    player.click(Command::Visit(Place::You));
    player.expect("Win a game");
    for (page, text) in [
        (Page::Statistics, "Win a game at this level"),
        (Page::History, "Games that you finish are listed here"),
        (Page::Settings, "Check my digits"),
        (Page::Backup, "Restore a backup"),
        (Page::Help, "every row, column and box"),
    ] {
        player.click(page);
        player.expect(text);
        player.press("Esc");
    }
}

#[test]
fn a_win_shows_in_the_figures_the_history_and_the_chart() {
    let mut player = Player::on(WORKED_EXAMPLE);
    player.press("h");
    player.think(70);
    player.finish();
    player.ask(Command::Visit(Place::You));
    player.expect("1 Won 2 Stars 1:10 Time in all");

    player.click(Page::History);
    let is_star = |it: &&Shape| {
        matches!(
            it,
            Shape::Icon {
                icon: Icon::StarFilled,
                ..
            }
        )
    };
    assert_eq!(player.app.scene().shapes.iter().filter(is_star).count(), 2);

    player.press("s");
    player.expect("Recent easy times Time to win 0:00 0:30 1:00 1:30 1 1:10 Your wins, in order");
}

#[test]
fn cages_are_tinted_by_a_switch() {
    let mut player = Player::on(KILLER);
    player.press("o");
    player.click(Command::Toggle(Switch::TintCages));
    assert!(player.app.session().prefs.is_on(Switch::TintCages));
}

#[test]
fn help_lists_a_section_s_keys_only_once_it_is_unfolded() {
    let mut player = Player::on(WORKED_EXAMPLE);
    player.press("F1");
    player.expect("Ctrl+K");
    player.click(HelpMessage::Find);
    assert!(player.offers(Command::Type(Field::Search)));
    player.press("Esc");
    let page = |player: &Player| {
        let nodes = player.app.outline().children.into_iter();
        Vec::from_iter(nodes.map(|it| it.name)).join("\n")
    };
    let folded = page(&player);
    assert!(!folded.contains("To the next backtrack"));
    for (index, section) in SECTIONS.iter().enumerate() {
        player.click(HelpMessage::Unfold(index));
        let unfolded = page(&player);
        for binding in section.bindings {
            let line = format!(
                "\n{}\n{}\n",
                words(&binding.help),
                binding.keys().join("\n")
            );
            let is_listed = format!("{unfolded}\n").contains(&line);
            assert_eq!(is_listed, !binding.keys().is_empty(), "{line}");
        }
        player.click(HelpMessage::Unfold(index));
        assert_eq!(page(&player), folded);
    }
}
