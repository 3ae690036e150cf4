//! Every screen, at sizes from a phone to a 4K monitor.

use std::collections::BTreeMap;
use std::fs;
use std::path::PathBuf;
use std::sync::LazyLock;

use super::tour::{ROUTES, follow};
use crate::input::{Action, Command, EditorMessage, Event, SolverMessage};
use crate::language::LANGUAGES;
use crate::session::Notice;
use crate::testing::{LOCALE, Player, is_thorough};
use crate::ui::{Control, Fonts, Rect, Shape};

const SIZES: [(f32, f32); 11] = [
    (360.0, 640.0),
    (390.0, 844.0),
    (700.0, 700.0),
    (768.0, 1024.0),
    (844.0, 390.0),
    (800.0, 600.0),
    (980.0, 660.0),
    (1120.0, 760.0),
    (1366.0, 625.0),
    (1920.0, 1080.0),
    (3840.0, 2160.0),
];

pub(super) fn each_screen(mut check: impl FnMut(&mut Player, &str)) {
    // In a sample each screen is seen in one of the languages, at one of the sizes.
    let language = LANGUAGES.iter().position(|it| it.code == LOCALE.get());
    for (index, route) in ROUTES.iter().enumerate() {
        let sizes = match is_thorough() {
            true => &SIZES[..],
            false if Some(index % LANGUAGES.len()) == language => {
                &SIZES[index % SIZES.len()..][..1]
            }
            false => continue,
        };
        let mut player = follow(route);
        for &(width, height) in sizes {
            player.resize(width, height);
            check(
                &mut player,
                &format!("after {route:?} at {width} x {height}"),
            );
        }
    }
}

/// Whether `text` ends in an ellipsis of its own, as a button that leads to more does.
fn is_whole(text: &str) -> bool {
    static SOURCES: LazyLock<String> = LazyLock::new(|| {
        let entries = |path: PathBuf| fs::read_dir(path).unwrap().map(|it| it.unwrap().path());
        let files =
            entries(concat!(env!("CARGO_MANIFEST_DIR"), "/assets/text").into()).flat_map(entries);
        files
            .map(|it: PathBuf| fs::read_to_string(it).unwrap())
            .collect()
    });
    SOURCES.contains(&format!(" {text}\n"))
}

fn overlap(a: Rect, b: Rect) -> bool {
    a.inset(0.5).overlap(b.inset(0.5)).is_some()
}

fn check_controls(player: &Player, fault: &mut dyn FnMut(String)) {
    let (scene, window) = (player.app.scene(), player.app.viewport().bounds.inset(-0.5));
    let seen = |control: &Control| match scene.scroll.filter(|_| control.scrolls) {
        Some(area) => control.rect.overlap(area.rect.inset(4.0)),
        None => Some(control.rect),
    };
    for (index, control) in scene.controls.iter().enumerate() {
        let Control { action, rect, .. } = control;
        // A narrow key may make up for that in height.
        if rect.w.min(rect.h) < 30.0 || rect.w * rect.h < 39.9 * 39.9 {
            fault(format!("{action:?} is too small to touch"));
        }
        if seen(control).is_some_and(|it| !window.encloses(it)) {
            fault(format!("{action:?} is outside"));
        }
        for other in &scene.controls[..index] {
            if other.action == *action
                || seen(control)
                    .zip(seen(other))
                    .is_some_and(|(a, b)| overlap(a, b))
            {
                fault(format!("{action:?} covers {:?}", other.action));
            }
        }
    }
}

fn check_text(player: &Player, fault: &mut dyn FnMut(String)) {
    let (scene, fonts, bounds) = (
        player.app.scene(),
        player.app.fonts(),
        player.app.viewport().bounds,
    );
    let scrim = |shape: &Shape| matches!(shape, Shape::Fill { rect, .. } if *rect == bounds);
    let (mut window, mut boxes) = (bounds, Vec::<(Rect, &str)>::new());
    for shape in &scene.shapes[scene.shapes.iter().rposition(scrim).unwrap_or(0)..] {
        if let Shape::Clip(clip) = shape {
            window = clip.unwrap_or(bounds);
        }
        let Shape::Text {
            text,
            origin,
            face,
            size,
            ..
        } = shape
        else {
            continue;
        };
        if text.chars().any(|it| fonts.find(it, *face).1 == 0) {
            fault(format!("{text:?} lacks a glyph"));
        }
        if text.ends_with('…') && !is_whole(text) {
            fault(format!("{text:?} is cut short"));
        }
        let height = size * Fonts::CAP_HEIGHT;
        let rect = Rect::new(
            origin.x,
            origin.y - height,
            fonts.width(text, *face, *size),
            height,
        );
        if let Some(seen) = rect.overlap(window) {
            if rect.x < window.x || rect.right() > window.right() {
                fault(format!("{text:?} is outside"));
            }
            if let Some((_, under)) = boxes.iter().find(|(other, _)| overlap(seen, *other)) {
                fault(format!("{text:?} covers {under:?}"));
            }
            boxes.push((seen, text));
        }
    }
}

/// Each fault, with the first place that has it.
pub(super) fn faults_in(language: &'static str) -> BTreeMap<String, String> {
    LOCALE.set(language);
    let mut faults = BTreeMap::new();
    each_screen(|player, place| {
        let fault = &mut |fault| _ = faults.entry(fault).or_insert_with(|| place.to_owned());
        check_controls(player, fault);
        check_text(player, fault);
    });
    faults
}

#[test]
fn nothing_clips_overlaps_or_is_too_small_to_touch_in_any_language() {
    let faults: Vec<_> = std::thread::scope(|scope| {
        let checks: Vec<_> = LANGUAGES
            .iter()
            .map(|it| scope.spawn(|| faults_in(it.code)))
            .collect();
        checks
            .into_iter()
            .flat_map(|it| it.join().unwrap())
            .collect()
    });
    assert!(faults.is_empty(), "{faults:#?}");
}

#[test]
#[ignore = "slow"]
fn tab_reaches_every_control_and_brings_it_into_sight_at_length() {
    each_screen(|player, place| {
        let controls = player
            .app
            .scene()
            .controls
            .iter()
            .filter(|control| control.kind.takes_focus());
        let mut unvisited: Vec<Action> = controls.map(|control| control.action).collect();
        for _ in 0..unvisited.len() {
            player.press("Tab");
            let (scene, focused) = (
                player.app.scene(),
                player.app.top().router.attention().focused.unwrap(),
            );
            let under = scene.control_at(scene.control(focused).unwrap().rect.at(0.5, 0.2));
            assert_eq!(
                under.map(|control| control.action),
                Some(focused),
                "{place}"
            );
            unvisited.retain(|&action| action != focused);
        }
        assert_eq!(unvisited, [], "{place}");
    });
}

#[test]
fn a_message_covers_no_control() {
    each_screen(|player, place| {
        let notice = Notice::trouble(
            "Nothing was pasted",
            "It holds no puzzle. Your game is as it was.",
        );
        player.frame(0, vec![Event::Report(notice)]);
        let scene = player.app.scene();
        let title = scene.shapes.iter().rev().find_map(|shape| match shape {
            Shape::Text { text, origin, .. } if text.starts_with("Nothing was pasted") => {
                Some(*origin)
            }
            _ => None,
        });
        let title = title.unwrap_or_else(|| panic!("no message {place}"));
        let under = scene.control_at(title).map(|control| control.action);
        let under = under.filter(|&it| it != Command::ReadAll.into());
        assert_eq!(under, None, "{place}");
    });
}

#[test]
fn every_control_sends_a_message_that_an_open_screen_takes() {
    each_screen(|player, place| {
        let app = &player.app;
        for Control { action, .. } in &app.scene().controls {
            // The last two open their screens for themselves.
            let is_general = matches!(
                action,
                Action::Command(_)
                    | Action::Intent(_)
                    | Action::Touch(_)
                    | Action::Editor(EditorMessage::TypeIn)
                    | Action::Solver(SolverMessage::Build)
            );
            let mut screens = app.over.iter().chain([&app.home]).map(|it| &it.screen);
            assert!(
                is_general || screens.any(|it| it.takes(*action)),
                "{action:?} {place}"
            );
        }
    });
}
