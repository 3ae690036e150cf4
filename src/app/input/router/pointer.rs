//! The mouse or a finger: clicks, drags and scrolling.

use std::time::Duration;

use sudoku_lab::Cell;

use super::Router;
use crate::input::Action;
use crate::ui::{Control, Kind, Point, Scene};

/// How far a finger may slip on a button before it is scrolling instead.
const SLIP: f32 = 8.0;

/// What a pointer that is down has hold of.
#[derive(Clone, Copy, Debug)]
pub(super) enum Grip {
    Button {
        action: Action,
        from: Point,
    },
    Slider(Action),
    /// With the last cell that it crossed.
    Board(Action, Cell),
    /// `pace` is the points scrolled for each one that the pointer moves down.
    Scroll {
        last: Point,
        pace: f32,
    },
}

impl Router {
    fn hover(&mut self, at: Point, scene: &Scene) {
        let hovered = scene.control_at(at).map(|control| control.action);
        if hovered != self.attention.hovered {
            (self.attention.hovered, self.hovered_for) = (hovered, Duration::ZERO);
        }
    }

    pub(super) fn press(&mut self, at: Point, extend: bool, scene: &Scene) -> Option<Action> {
        self.hover(at, scene);
        self.hovered_for = Duration::ZERO;
        self.attention.focused = None;
        self.attention.pressed = self.attention.hovered;
        let Some(&Control { action, kind, .. }) = scene.control_at(at) else {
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
                .map(|_| Action::Back);
        };
        match kind {
            Kind::Button => {
                self.grip = Some(Grip::Button { action, from: at });
                None
            }
            Kind::Slider { .. } => {
                self.grip = Some(Grip::Slider(action));
                self.drag(at, scene)
            }
            Kind::Board(geometry) => {
                let cell = geometry.cell_at(at)?;
                self.grip = Some(Grip::Board(action, cell));
                Some(if extend {
                    Action::ToggleCell(cell)
                } else {
                    Action::Select(cell)
                })
            }
        }
    }

    pub(super) fn drag(&mut self, at: Point, scene: &Scene) -> Option<Action> {
        self.hover(at, scene);
        match self.grip? {
            Grip::Button { action, from } => {
                let can_scroll = scene.scroll.is_some_and(|area| area.range > 0.0);
                if can_scroll && scene.control(action)?.scrolls && (at.y - from.y).abs() > SLIP {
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
            Grip::Slider(action) => {
                let Kind::Slider { slider, track, .. } = scene.control(action)?.kind else {
                    return None;
                };
                Some(Action::Slide(
                    slider,
                    ((at.x - track.x) / track.w).clamp(0.0, 1.0),
                ))
            }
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
                Some(Action::AddCell(cell))
            }
        }
    }

    pub(super) fn release(&mut self, at: Point, scene: &Scene) -> Option<Action> {
        self.hover(at, scene);
        self.attention.pressed = None;
        match self.grip.take()? {
            Grip::Button { action, .. } => self.attention.hovered.filter(|&under| under == action),
            _ => None,
        }
    }
}
