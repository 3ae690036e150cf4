//! The mouse or a finger: clicks, drags and scrolling.

use std::time::Duration;

use sudoku_lab::puzzle::Cell;

use super::{Router, surface};
use crate::input::{Action, Intent, Touch};
use crate::ui::{Control, Kind, Point, Rect, Scene};

/// How far a finger may slip on a button before it is scrolling instead.
const SLIP: f32 = 8.0;
const DOUBLE_CLICK: Duration = Duration::from_millis(350);

/// What a pointer that is down has hold of.
#[derive(Clone, Copy, Debug)]
pub(super) enum Grip {
    /// A control that has not acted yet, as the press may turn out to start a scroll.
    Pending {
        action: Action,
        from: Point,
    },
    Slider(Action),
    /// With its track, and how far its centre is from the pointer.
    Handle(Rect, Point),
    /// With the last cell that it crossed.
    Board(Action, Cell),
    /// A magnified board, which a drag moves. Until it has moved, the press may be a `tap`.
    Pan {
        last: Point,
        tap: Option<Action>,
    },
    /// A panel of the lab that was taken hold of at `from`. Until it has moved, that may be a `tap`.
    Surface {
        from: Point,
        last: Point,
        tap: Option<Action>,
    },
    /// `pace` is the points scrolled for each one that the pointer moves down.
    Scroll {
        last: Point,
        pace: f32,
    },
}

impl Router {
    fn hover(&mut self, at: Point, scene: &Scene) {
        self.pointer = at;
        let hovered = scene.control_at(at).map(|control| control.action);
        if hovered != self.attention.hovered {
            (self.attention.hovered, self.hovered_for) = (hovered, Duration::ZERO);
        }
    }

    pub(super) fn press(&mut self, at: Point, extend: bool, scene: &Scene) -> Option<Action> {
        self.hover(at, scene);
        self.hovered_for = Duration::ZERO;
        self.attention.focused = None;
        let last_press = self.last_press.take().filter(|it| it.1 < DOUBLE_CLICK);
        self.attention.pressed = self.attention.hovered;
        let Some(control @ &Control { action, kind, .. }) = scene.control_at(at) else {
            self.grip = scene.scroll.and_then(|area| {
                let on_bar = area.bar().is_some_and(|bar| bar.contains(at));
                let pace = if on_bar {
                    1.0 + area.range / area.rect.h
                } else {
                    -1.0
                };
                (on_bar || area.rect.contains(at)).then_some(Grip::Scroll { last: at, pace })
            });
            return scene
                .dialog
                .filter(|card| !card.contains(at))
                .map(|_| Intent::Back.into());
        };
        match kind {
            Kind::Slider { .. } if !can_scroll(control, scene) => {
                self.grip = Some(Grip::Slider(action));
                slide(control, at)
            }
            Kind::Button | Kind::Slider { .. } => {
                self.grip = Some(Grip::Pending { action, from: at });
                None
            }
            Kind::Handle(track) => {
                self.grip = Some(Grip::Handle(track, control.rect.centre() - at));
                Some(action)
            }
            Kind::Surface(_) => {
                let tap = surface::tap(scene, at);
                self.grip = Some(Grip::Surface {
                    from: at,
                    last: at,
                    tap,
                });
                None
            }
            Kind::Board(geometry) => {
                let cell = geometry.cell_at(at)?;
                let takes_candidates = scene.board.is_some_and(|it| it.takes_candidates);
                let tap = Some(match scene.note_at(at).filter(|_| takes_candidates) {
                    _ if extend => Touch::ToggleCell(cell).into(),
                    Some(candidate) => Touch::Pick(candidate).into(),
                    None if last_press.is_some_and(|it| it.0 == cell) => {
                        Touch::SelectLike(Some(cell)).into()
                    }
                    None => {
                        self.last_press = Some((cell, Duration::ZERO));
                        Touch::Select(cell).into()
                    }
                });
                if self.attention.lens.is_zoomed() {
                    self.grip = Some(Grip::Pan { last: at, tap });
                    return None;
                }
                self.grip = Some(Grip::Board(action, cell));
                tap
            }
        }
    }

    pub(super) fn drag(&mut self, at: Point, scene: &Scene) -> Option<Action> {
        self.hover(at, scene);
        match self.grip? {
            Grip::Pending { action, from } => {
                let (control, slip) = (scene.control(action)?, (at - from).abs());
                if matches!(control.kind, Kind::Slider { .. }) && slip.x > SLIP.max(slip.y) {
                    self.grip = Some(Grip::Slider(action));
                    return slide(control, at);
                }
                if can_scroll(control, scene) && slip.y > SLIP {
                    self.grip = Some(Grip::Scroll {
                        last: at,
                        pace: -1.0,
                    });
                    self.attention.pressed = None;
                }
                None
            }
            Grip::Scroll { last, pace } => {
                self.scroll_by((at.y - last.y) * pace, scene);
                self.grip = Some(Grip::Scroll { last: at, pace });
                None
            }
            Grip::Pan { last, tap } => {
                if tap.is_none() || at.distance(last) > SLIP {
                    self.pan_by(at - last, scene);
                    self.grip = Some(Grip::Pan {
                        last: at,
                        tap: None,
                    });
                }
                None
            }
            Grip::Surface { from, last, tap } => {
                let is_drag = tap.is_none() || at.distance(last) > SLIP;
                let steering = surface::steer(scene, from, at - last, 1.0).filter(|_| is_drag)?;
                self.grip = Some(Grip::Surface {
                    from,
                    last: at,
                    tap: None,
                });
                Some(steering)
            }
            Grip::Handle(track, offset) => {
                Some(Touch::Drag((at + offset - track.at(0.0, 0.0)) / track.size()).into())
            }
            Grip::Slider(action) => slide(scene.control(action)?, at),
            Grip::Board(action, last) => {
                let Kind::Board(geometry) = scene.control(action)?.kind else {
                    return None;
                };
                // Only a cell's middle counts, so that a diagonal drag or a shaky tap takes no more.
                let in_middle = |cell: &Cell| {
                    let rect = geometry.cell(*cell);
                    rect.inset(rect.w * 0.12).contains(at)
                };
                let cell = geometry
                    .cell_at(at)
                    .filter(|&cell| cell != last)
                    .filter(in_middle)?;
                self.grip = Some(Grip::Board(action, cell));
                Some(Touch::AddCell(cell).into())
            }
        }
    }

    pub(super) fn release(&mut self, at: Point, scene: &Scene) -> Option<Action> {
        self.hover(at, scene);
        self.attention.pressed = None;
        match self.grip.take()? {
            Grip::Pending { action, .. } if self.attention.hovered == Some(action) => {
                slide(scene.control(action)?, at).or(Some(action))
            }
            Grip::Board(..) => Some(Touch::Lift.into()),
            Grip::Pan { tap, .. } | Grip::Surface { tap, .. } => tap,
            _ => None,
        }
    }
}

/// The note under `at`, or else the candidate whose place that is.
pub(super) fn strike(at: Point, scene: &Scene) -> Option<Action> {
    let Kind::Board(geometry) = scene.control_at(at)?.kind else {
        return None;
    };
    scene
        .note_at(at)
        .or(geometry.candidate_at(at))
        .map(|it| Touch::Strike(it).into())
}

fn can_scroll(control: &Control, scene: &Scene) -> bool {
    control.scrolls && scene.scroll.is_some_and(|area| area.range > 0.0)
}

/// What the pointer asks of `control`, if that is a slider.
fn slide(control: &Control, at: Point) -> Option<Action> {
    let Kind::Slider { send, track, .. } = control.kind else {
        return None;
    };
    Some(send(((at.x - track.x) / track.w).clamp(0.0, 1.0)))
}
