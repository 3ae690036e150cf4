//! What a link carries, and what may be done while it is on its way to a step.

use crate::input::{PlayMessage, Playback, SolverMessage};
use crate::testing::{BILLION_STEPS, KILLER, Player, VERY_HARD, WORKED_EXAMPLE};

fn seeking(moment: &str) -> Player {
    let mut player = Player::on(WORKED_EXAMPLE);
    player.slices = 1;
    player.follow(&format!("#p={BILLION_STEPS}&step=5000000{moment}"));
    player.expect("Going to step 5,000,000");
    player
}

#[test]
fn a_link_carries_the_setter_s_words() {
    let words = r#"{"title":"Süß & 100%","author":"Zoë","ruleset":"No sum repeats.\nReally.","#;
    for keys in ["k", "Space k", "F10"] {
        let mut setter = Player::on(&KILLER.replacen('{', words, 1));
        setter.press(keys);
        if keys == "F10" {
            setter.click(PlayMessage::Edit);
            setter.press("k");
        }
        let mut friend = Player::on(VERY_HARD);
        friend.paste(&format!("https://example.org/{}", setter.copied()));
        friend.press("Esc");
        assert_eq!(
            friend.round().playable.entry(),
            setter.round().playable.entry()
        );
    }
}

#[test]
fn export_and_the_quiz_wait_for_the_link_s_step() {
    let mut player = seeking("");
    player.press("e");
    player.wait_for("Step 5,000,000 Save");

    let mut waited = seeking("");
    waited.slices = 1000;
    waited.wait(0);
    let mut hurried = seeking("");
    for player in [&mut waited, &mut hurried] {
        player.press("y");
        player.wait_for("You predict");
    }
    assert_eq!(hurried.text(), waited.text());
}

#[test]
fn pause_stops_a_race_that_is_seeking() {
    let mut player = seeking("&race=1");
    player.click(SolverMessage::Playback(Playback::Toggle));
    player.press("k");
    let stopped = player.copied();
    player.think(2);
    player.press("k");
    assert!(player.copied() == stopped && !player.sees("Going to"));
}

#[test]
fn a_link_carries_the_heat_map_and_the_flame_s_zoom() {
    let mut player = Player::on(VERY_HARD);
    player.follow(&format!("#p={WORKED_EXAMPLE}&step=1263&show=board,flame"));
    player.wait(0);
    player.press("h z z k");
    let link = player.copied();
    assert!(
        link.contains("&heat=1") && link.contains("&flame="),
        "{link}"
    );

    let mut friend = Player::on(VERY_HARD);
    friend.follow(&link);
    friend.think(1);
    friend.press("k");
    assert_eq!(friend.copied(), link);
    friend.press("h 0 k");
    assert!(!friend.copied().contains("&heat") && !friend.copied().contains("&flame="));
}

/// As 22422b8 wrote it. Its puzzle's key is in people's statistics.
#[test]
fn a_variant_s_link_and_key_are_as_released() {
    let mut player = Player::on(KILLER);
    player.press("k");
    assert_eq!(
        player.copied(),
        "#f=N4IgzglgXgpiBcAWANCA5gJwgEwQbT2AF9ljSTiBdZQiu86285qms9uy6kAawgBt+MDAGMAhmjjxCIETEFh8IAEoBGAMKqQqNeoBMIbgDcx/AK5SQAZhAVZ8/oukq9+w6hPnLiW6XsKlXRsdVxtjUwsEEB87OQDnXR8Q9R9wryiANl9QOMdA1y0dK013EE9I+BAAVmz/PITigyL1MI8IyxrYhyc8FUQSnX6DNIqQAHZa3J6VYqS+lu151Lb0yqyiSiIgA===="
    );
    let key = crate::game::PuzzleKey::of(player.round().puzzle());
    assert_eq!(serde_json::json!(key), "#3fc8f6267ab26da3");
}

#[test]
fn the_race_has_a_share_button_in_every_form() {
    for (width, height) in [(1120.0, 760.0), (360.0, 640.0), (660.0, 360.0)] {
        let mut player = Player::on(WORKED_EXAMPLE);
        player.resize(width, height);
        player.press("Space r Right Right");
        player.choose("Share");
        assert!(player.copied().contains("step=2") && player.copied().contains("race=1"));
    }
}
