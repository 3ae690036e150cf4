//! Every screen, at sizes from a phone to a 4K monitor.

use std::collections::BTreeMap;
use std::fs;
use std::path::PathBuf;
use std::sync::LazyLock;

use crate::game::Switch;
use crate::input::{Action, Event};
use crate::language::LANGUAGES;
use crate::session::Notice;
use crate::testing::{
    BILLION_STEPS, EVERY_RULE, KILLER, LOCALE, Player, SIX_SOLUTIONS, WORKED_EXAMPLE, is_thorough,
    sixteen,
};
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

/// The keys that lead from a new game to each screen and state.
const ROUTES: &[&str] = &[
    "Shift+d",
    "w",
    "Space g ]",
    "Space g ] ]",
    "Space g ] ] ] ] ] ]",
    "Space r",
    "Space r End End",
    "d",
    "Space g ] ] ] . . . . . . . . . . . . . . . . . .",
    "Space 3 Right Right Right",
    "Space 5 Right",
    "Space 4 t Right",
    "Shift+d [",
    "Shift+n",
    "Shift+o",
    "Shift+m",
    "Shift+m Tab Tab Tab Tab Tab Tab Tab Tab Enter",
    "Shift+m Tab Tab Tab Tab Tab Tab Tab Tab Tab Enter",
    "t s",
    "t F10",
    "f",
    "5 e",
    "e",
    "e e",
    "p",
    "v",
    "F10",
    "4 n",
    "l",
    "s",
    "o",
    "F1",
    "t",
    "Ctrl+s",
    "Ctrl+p",
    "Space End",
    "Space End Enter",
    "5 Space 2 Right",
    "Space 4 h",
    "Space 5",
    "Space r End",
    "Space g",
    "Space g ] ] ]",
    "Space g ] ] ] ]",
    "Space g ] ] ] ] ]",
    "Space g ] ] ] ] ] ] ]",
    "Space g ] ] ] ] ] ] ] ]",
    "Space F10",
    "Space l 3 End",
    "f Shift+t",
    "f Shift+v 4",
    "f Shift+l 4 5",
    "Shift+i 4",
    "Shift+t e e",
    "Shift+j",
    "Shift+j 2",
    "Shift+j Down",
    "Shift+y",
    "Shift+y Tab Enter",
    "Space l b b b",
    "Space l End Shift+f",
    "Space l c c b Shift+c Shift+c",
    "Space l 6 Right Right",
    "Space l 4 Right Right Shift+t Shift+t 0",
    "Space l c b b s",
    "Space e",
    "Space n",
    "Space y",
    "Space y 1",
];

/// The way to a screen.
type Way<'a> = Box<dyn FnOnce() -> Player + 'a>;

fn after(keys: &str, mut player: Player) -> Player {
    player.press(keys);
    player
}

fn won() -> Player {
    let mut won = Player::on(WORKED_EXAMPLE);
    won.finish();
    won
}

fn lesson() -> Player {
    let mut player = after("l", Player::on(WORKED_EXAMPLE));
    player.click(Action::Lessons);
    player.click(Action::Item(1));
    player
}

fn long_search(keys: &str) -> Player {
    let mut player = after(keys, Player::on(BILLION_STEPS));
    (0..if is_thorough() { 60 } else { 3 }).for_each(|_| player.wait(100));
    player
}

fn drafts() -> Player {
    let mut player = after("t 1 2", Player::on(WORKED_EXAMPLE));
    player.paste(&KILLER.replacen('{', r#"{"title":"Cages","#, 1));
    after("l", player)
}

pub(super) fn each_screen(mut check: impl FnMut(&mut Player, &str)) {
    let large = sixteen();
    let others = [
        (KILLER, "f"),
        (KILLER, "w"),
        (KILLER, "n"),
        (KILLER, "e e"),
        (KILLER, "t r Tab Tab Enter"),
        (SIX_SOLUTIONS, ""),
        (SIX_SOLUTIONS, "Tab Tab Enter p u"),
        (KILLER, "Ctrl+s"),
        (KILLER, "Space 2 Right"),
        (EVERY_RULE, "Enter f"),
        (EVERY_RULE, "Enter Space r"),
        (&large, "r"),
        (&large, "Space 2 Right"),
        (&large, "Space l b"),
        (&large, "Shift+l"),
        (&large, "Space l 6 End"),
        (&large, "Space y"),
        (EVERY_RULE, "Enter Space l b b"),
        ("2......1.4.3....", "w l 6 Right Right"),
        (WORKED_EXAMPLE, "t r"),
    ];
    let mut screens: Vec<(String, Way)> = Vec::new();
    for (puzzle, route) in ROUTES.iter().map(|&it| (WORKED_EXAMPLE, it)).chain(others) {
        screens.push((
            format!("{route} on {puzzle:.12}"),
            Box::new(move || after(route, Player::on(puzzle))),
        ));
    }
    for route in [
        "f",
        "e e",
        "o",
        "4 n",
        "w",
        "F1",
        "Space l b b b",
        "Space g",
        "Shift+j",
    ] {
        let way = move || {
            let mut player = Player::on(WORKED_EXAMPLE);
            player.app.dispatch(Action::Toggle(Switch::LargeText));
            after(route, player)
        };
        screens.push((format!("{route} in large text"), Box::new(way)));
    }
    for route in [
        "Shift+n",
        "Shift+e",
        "Shift+e Down Down",
        "Shift+e Home Right Right h",
    ] {
        let way = move || after(route, super::review::eventful(&Default::default()));
        screens.push((format!("{route} after a win"), Box::new(way)));
    }
    screens.extend([
        ("a win".into(), Box::new(won) as Way),
        (
            "a long search in the lab".into(),
            Box::new(|| long_search("Space l f")),
        ),
        ("a lesson".into(), Box::new(lesson)),
        ("a long search".into(), Box::new(|| long_search("Space f"))),
        ("the drafts".into(), Box::new(drafts)),
    ]);

    // In a sample each screen is seen in one of the languages, at one of the sizes.
    let language = LANGUAGES.iter().position(|it| it.code == LOCALE.get());
    for (index, (route, way)) in screens.into_iter().enumerate() {
        let sizes = match is_thorough() {
            true => &SIZES[..],
            false if Some(index % LANGUAGES.len()) == language => {
                &SIZES[index % SIZES.len()..][..1]
            }
            false => continue,
        };
        let mut player = way();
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
        if rect.w.min(rect.h) < 39.9 {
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
        assert_eq!(under, None, "{place}");
    });
}
