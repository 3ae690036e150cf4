//! Follows the pointer and the keyboard's focus over a scene, and says which action they ask for.

mod keys;
mod pointer;
mod surface;
mod typing;
mod zoom;

use std::time::Duration;

use sudoku_lab::puzzle::Cell;

use crate::input::{Action, Command, Event, Keymap};
use crate::ui::{Attention, Kind, Point, Scene};

use pointer::Grip;

const TOOLTIP_DELAY: Duration = Duration::from_millis(500);

/// One for each open screen, so that each keeps its focus and its place.
#[derive(Debug, Default)]
pub struct Router {
    attention: Attention,
    grip: Option<Grip>,
    hovered_for: Duration,
    pointer: Point,
    /// The cell of the latest press, if nothing else has come since, and how long ago that was.
    last_press: Option<(Cell, Duration)>,
    /// A key was pressed, so a magnified board must show its cursor.
    follows_cursor: bool,
}

impl Router {
    pub fn focused_on(action: Option<Action>) -> Self {
        Self {
            attention: Attention {
                focused: action,
                ..Attention::default()
            },
            ..Self::default()
        }
    }

    pub fn attention(&self) -> Attention {
        Attention {
            lingering: self.hovered_for >= TOOLTIP_DELAY,
            ..self.attention
        }
    }

    pub fn pass_time(&mut self, time: Duration) {
        self.hovered_for += time;
        self.last_press.iter_mut().for_each(|it| it.1 += time);
    }

    pub fn until_tooltip(&self) -> Option<Duration> {
        self.attention
            .hovered
            .and(TOOLTIP_DELAY.checked_sub(self.hovered_for))
    }

    /// Forgets the pointer, as when another screen covers this one.
    pub fn let_go(&mut self) {
        self.last_press = None;
        (self.grip, self.attention.hovered, self.attention.pressed) = (None, None, None);
    }

    /// Stands for the time between two clicks that are no double one.
    #[cfg(test)]
    pub fn forget_press(&mut self) {
        self.last_press = None;
    }

    pub fn scroll_to_top(&mut self) {
        self.attention.scroll = 0.0;
    }

    /// Keeps the scroll, the zoom and the pointer in step with a changed scene. Returns whether any moved.
    pub fn fit(&mut self, scene: &Scene) -> bool {
        let before = self.attention;
        self.scroll_by(0.0, scene);
        self.fit_lens(scene);
        let is_near = self.attention.hovered.is_some();
        self.attention.pointed = scene.spot_at(self.pointer).filter(|_| is_near);
        before != self.attention
    }

    /// `scale` is the pixels to a point.
    pub fn route(
        &mut self,
        event: &Event,
        scene: &Scene,
        keymap: Keymap,
        scale: f32,
    ) -> Option<Action> {
        let action = match *event {
            Event::Key { chord, repeat } => {
                (self.follows_cursor, self.last_press) = (true, None);
                self.key(chord, repeat, scene, keymap)
            }
            Event::Typed(_) => None,
            Event::Focus(action) => {
                self.attention.focused = None;
                if let Some(control) = scene.control(action).filter(|it| it.kind.takes_focus()) {
                    self.focus(control, scene);
                }
                None
            }
            Event::Use(action) => {
                self.follows_cursor = true;
                scene.offers(action).then_some(action)
            }
            Event::Slide(action, share) => match scene.control(action)?.kind {
                Kind::Slider { send, .. } => Some(send(share.clamp(0.0, 1.0))),
                _ => None,
            },
            Event::Press { at, extend } => self.press(at / scale, extend, scene),
            Event::Move(at) => self.drag(at / scale, scene),
            Event::Release(at) => self.release(at / scale, scene),
            Event::Secondary(at) => pointer::strike(at / scale, scene),
            Event::Wheel(points) => self.turn_wheel(points, scene),
            Event::Pinch { at, factor, shift } => {
                self.let_go();
                let steering = surface::steer(scene, at / scale, shift / scale, factor);
                if steering.is_none() {
                    self.zoom_by(factor, at / scale, scene);
                    self.pan_by(shift / scale, scene);
                }
                steering
            }
            _ => {
                // A finger leaves between the two halves of a double tap.
                let last_press = self.last_press;
                self.let_go();
                self.last_press = last_press;
                None
            }
        };
        if let Some(field @ Action::Command(Command::Type(_))) = action {
            self.give_focus(field);
        }
        action
    }

    fn scroll_by(&mut self, points: f32, scene: &Scene) {
        let range = scene.scroll.map_or(0.0, |area| area.range);
        self.attention.scroll = (self.attention.scroll + points).clamp(0.0, range);
    }
}
