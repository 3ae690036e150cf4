use std::collections::VecDeque;
use std::time::Duration;

use crate::input::{Event, Key};

/// A browser may never answer a request for the clipboard.
const PASTE_WAIT: Duration = Duration::from_millis(500);

/// Events in the order that the player meant them: what is pasted comes before the keys that
/// followed Ctrl+V, although it arrives after them.
#[derive(Debug, Default)]
pub struct Queue {
    events: VecDeque<Event>,
    held_until: Option<Duration>,
}

impl Queue {
    pub fn extend(&mut self, events: Vec<Event>) {
        for event in events {
            let is_answer = matches!(event, Event::Opened { .. } | Event::Report(_));
            match self.held_until.take_if(|_| is_answer) {
                Some(_) => self.events.push_front(event),
                None => self.events.push_back(event),
            }
        }
    }

    pub fn await_paste(&mut self, now: Duration) {
        self.held_until = Some(now + PASTE_WAIT);
    }

    pub fn is_held(&self) -> bool {
        self.held_until.is_some()
    }

    /// The first event that is meant for a dialog over a long wait. Other keys stay in their order.
    pub fn next_urgent(&mut self) -> Option<Event> {
        let is_urgent = |event: &Event| match event {
            Event::Key { chord, .. } => chord.key == Key::Escape,
            Event::Typed(_) | Event::Opened { .. } | Event::Link(_) => false,
            _ => true,
        };
        self.events.remove(self.events.iter().position(is_urgent)?)
    }

    /// Forgets the keys that were meant for a puzzle that will not come.
    pub fn drop_keys(&mut self) {
        self.events
            .retain(|event| !matches!(event, Event::Key { .. }));
    }

    pub fn next(&mut self, now: Duration) -> Option<Event> {
        self.held_until.take_if(|until| now >= *until);
        self.events.pop_front_if(|_| self.held_until.is_none())
    }
}
