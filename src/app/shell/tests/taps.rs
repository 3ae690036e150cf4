//! A tap that is repeated never lands on a control that has taken another's place.

use super::honesty::all_but;
use crate::input::*;
use crate::testing::{Player, WORKED_EXAMPLE, tap};

/// Taps the control, and the same place `more` times, at a hurried pace.
fn drum(player: &mut Player, action: impl Into<Action>, more: usize) {
    let action = action.into();
    let at =
        player.app.scene().control(action).unwrap().rect.centre() * player.app.viewport().scale;
    player.wait(1000);
    player.frame(0, tap(at).into());
    for _ in 0..more {
        player.wait(360);
        player.frame(0, tap(at).into());
    }
}

#[test]
fn tapping_on_after_the_last_hint_leaves_the_win_in_sight() {
    for (width, height) in [(1120.0, 760.0), (360.0, 640.0)] {
        let mut player = all_but(2);
        player.resize(width, height);
        player.press("e e e e");
        drum(&mut player, PlayMessage::Hint, 9);
        assert!(player.is_won());
        drum(&mut player, Intent::Confirm, 0);
        assert!(!player.round().is_over());
    }
}

#[test]
fn a_double_tap_neither_skips_the_quiz_s_verdict_nor_answers_its_next_question() {
    let answers = |player: &Player| {
        let actions = player.app.scene().controls.iter().map(|it| it.action);
        actions
            .filter(|it| matches!(it, Action::Quiz(QuizMessage::Answer(_))))
            .collect::<Vec<_>>()
    };
    let mut player = Player::on(WORKED_EXAMPLE);
    player.resize(360.0, 640.0);
    player.press("Space y");
    for answered in 1..6 {
        let answer = answers(&player)[0];
        drum(&mut player, answer, 1);
        assert_eq!(answers(&player), []);
        drum(&mut player, QuizMessage::GoOn, 8);
        while answers(&player).is_empty() {
            player.wait(400);
        }
        player.expect(&format!("of {answered}"));
    }
}
