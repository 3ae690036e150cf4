//! Keeps the page's copy of the screen, which is what a screen reader meets, up to date.

use std::time::Duration;

use super::message::Touch;
use super::{Request, screen_scale};
use crate::input::{self, Action, Command, Event};
use crate::shell::App;
use crate::ui::{Node, Viewport};

/// A picture that changes by itself is described this often at most.
const PAUSE: Duration = Duration::from_millis(250);

#[derive(Debug, Default)]
pub struct Mirror {
    tree: Node,
    /// With the pixels to a CSS pixel.
    window: Option<(Viewport, f32)>,
    quiet_until: Duration,
}

impl Mirror {
    /// What the player or the browser `prompted` shows at once. Returns how soon to call it again.
    pub fn update(&mut self, app: &App, prompted: bool) -> Duration {
        let now = app.session().time.running;
        let (viewport, screen_scale) = (app.viewport(), screen_scale());
        let is_resized = self.window.replace((viewport, screen_scale)) != self.window;
        if !prompted && !is_resized && now < self.quiet_until {
            return self.quiet_until - now;
        }
        let (tree, zoom) = (app.outline(), viewport.scale / screen_scale);
        if is_resized || tree != self.tree {
            Request::Describe { tree: &tree, zoom }.send();
        }
        (self.tree, self.quiet_until) = (tree, now + PAUSE);
        Duration::MAX
    }

    pub fn events(&self, touch: &Touch) -> Vec<Event> {
        let (Touch::Focus(key) | Touch::Click(key) | Touch::Slide(key, _) | Touch::Fill(key, _)) =
            touch;
        match (touch, self.tree.action_of(key)) {
            (Touch::Focus(_), Some(action)) => vec![Event::Focus(action)],
            (Touch::Click(_), Some(action @ Action::Touch(input::Touch::Select(_)))) => {
                vec![
                    Event::Focus(action),
                    Event::Use(action),
                    Event::Use(input::Touch::Lift.into()),
                ]
            }
            (&Touch::Slide(_, share), Some(action)) => vec![Event::Slide(action, share)],
            (Touch::Fill(_, text), Some(Action::Command(Command::Type(field)))) => {
                vec![Event::Filled(field, text.clone())]
            }
            (Touch::Click(_), Some(action)) => vec![Event::Use(action)],
            _ => Vec::new(),
        }
    }
}
