//! Follows the pointer and the keyboard's focus over a scene, and says which action they ask for.

mod keys;
mod pointer;

use std::time::Duration;

use super::{Action, Event, Scope};
use crate::ui::{Attention, Scene};

use pointer::Grip;

const TOOLTIP_DELAY: Duration = Duration::from_millis(500);

/// One for each open screen, so that each keeps its focus and its place.
#[derive(Debug, Default)]
pub struct Router {
    attention: Attention,
    grip: Option<Grip>,
    hovered_for: Duration,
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
    }

    pub fn until_tooltip(&self) -> Option<Duration> {
        self.attention
            .hovered
            .and(TOOLTIP_DELAY.checked_sub(self.hovered_for))
    }

    /// Forgets the pointer, as when another screen covers this one.
    pub fn let_go(&mut self) {
        (self.grip, self.attention.hovered, self.attention.pressed) = (None, None, None);
    }

    pub fn scroll_to_top(&mut self) {
        self.attention.scroll = 0.0;
    }

    /// Keeps the scroll within a scene that has changed. Returns whether that moved it.
    pub fn fit(&mut self, scene: &Scene) -> bool {
        let before = self.attention.scroll;
        self.scroll_by(0.0, scene);
        before != self.attention.scroll
    }

    /// `scale` is the pixels to a point.
    pub fn route(
        &mut self,
        event: &Event,
        scene: &Scene,
        scope: Scope,
        scale: f32,
    ) -> Option<Action> {
        match *event {
            Event::Key { chord, repeat } => return self.key(chord, repeat, scene, scope),
            Event::Press { at, extend } => return self.press(at / scale, extend, scene),
            Event::Move(at) => return self.drag(at / scale, scene),
            Event::Release(at) => return self.release(at / scale, scene),
            Event::Wheel(points) => self.scroll_by(points, scene),
            _ => self.let_go(),
        }
        None
    }

    fn scroll_by(&mut self, points: f32, scene: &Scene) {
        let range = scene.scroll.map_or(0.0, |area| area.range);
        self.attention.scroll = (self.attention.scroll + points).clamp(0.0, range);
    }
}
