//! Clicks and gestures on the lab's panels.

use crate::game::Panel;
use crate::input::{Action, Gesture, Touch};
use crate::ui::{Kind, Point, Rect, Scene};

pub(super) fn surface_at(scene: &Scene, at: Point) -> Option<(Panel, Rect)> {
    let control = scene.control_at(at)?;
    match control.kind {
        Kind::Surface(panel) => Some((panel, control.rect)),
        _ => None,
    }
}

/// Moves and zooms the panel that is under `at`.
pub(super) fn steer(scene: &Scene, at: Point, shift: Point, factor: f32) -> Option<Action> {
    let (panel, rect) = surface_at(scene, at)?;
    let (size, at) = (rect.size(), at - rect.at(0.0, 0.0));
    Some(
        Touch::Steer(
            panel,
            Gesture {
                size,
                at,
                shift,
                factor,
            },
        )
        .into(),
    )
}

pub(super) fn tap(scene: &Scene, at: Point) -> Option<Action> {
    let (panel, rect) = surface_at(scene, at)?;
    let step = scene.spot_at(at).and_then(|spot| spot.step);
    let tap = Touch::Tap(panel, (at - rect.at(0.0, 0.0)) / rect.size());
    Some(step.map_or(tap, Touch::GoTo).into())
}
