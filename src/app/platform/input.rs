//! The engine's input as one ordered queue. Polling would lose or reorder what falls in one frame.

use macroquad::input::utils::{register_input_subscriber, repeat_all_miniquad_input};
use macroquad::input::{get_dropped_files, is_mouse_button_down};
use macroquad::miniquad::{EventHandler, KeyCode, KeyMods, MouseButton, TouchPhase};

use super::keyboard::Keyboard;
use super::native::{desktop, reading};
use super::stroke;
use crate::input::Event;
use crate::ui::point;

/// The points that one unit of the wheel scrolls. X11 counts notches, and macOS points.
#[cfg(target_os = "linux")]
const WHEEL_STEP: f32 = super::native::WHEEL_NOTCH;
#[cfg(target_os = "macos")]
const WHEEL_STEP: f32 = 1.0;

pub struct Input {
    subscriber: usize,
    keyboard: Keyboard,
    events: Vec<Event>,
}

impl Input {
    pub fn new() -> Self {
        Self {
            subscriber: register_input_subscriber(),
            keyboard: Keyboard::default(),
            events: Vec::new(),
        }
    }

    pub fn drain(&mut self) -> Vec<Event> {
        repeat_all_miniquad_input(self, self.subscriber);
        self.events.extend(self.keyboard.flush());
        self.drop_false_release();
        let dropped = get_dropped_files().into_iter().find_map(|file| file.path);
        self.events.extend(dropped.as_deref().map(reading::opened));
        std::mem::take(&mut self.events)
    }

    /// The engine also reports a release when the pointer comes back in with the button down.
    fn drop_false_release(&mut self) {
        let is_click = |event: &Event| matches!(event, Event::Press { .. } | Event::Release(_));
        if let Some(last) = self.events.iter().rposition(is_click)
            && matches!(self.events[last], Event::Release(_))
            && is_mouse_button_down(MouseButton::Left)
        {
            self.events.remove(last);
        }
    }

    fn push(&mut self, event: Event) {
        self.events.extend(self.keyboard.flush());
        self.events.push(event);
    }
}

impl EventHandler for Input {
    fn update(&mut self) {}

    fn draw(&mut self) {}

    fn mouse_motion_event(&mut self, x: f32, y: f32) {
        self.push(Event::Move(point(x, y)));
    }

    fn mouse_wheel_event(&mut self, _x: f32, y: f32) {
        self.push(Event::Wheel(-y * WHEEL_STEP));
    }

    fn mouse_button_down_event(&mut self, button: MouseButton, x: f32, y: f32) {
        if button == MouseButton::Left {
            self.push(Event::Press {
                at: point(x, y),
                extend: self.keyboard.extends_selection(),
            });
        } else if button == MouseButton::Right {
            self.push(Event::Secondary(point(x, y)));
        }
    }

    fn mouse_button_up_event(&mut self, button: MouseButton, x: f32, y: f32) {
        match button {
            MouseButton::Left => self.push(Event::Release(point(x, y))),
            // The pointer has come in with no button down. The engine misses a release made outside.
            MouseButton::Unknown => self.push(Event::Leave),
            _ => {}
        }
    }

    /// The engine has already repeated the touch as the mouse.
    fn touch_event(&mut self, phase: TouchPhase, _id: u64, _x: f32, _y: f32) {
        if matches!(phase, TouchPhase::Ended | TouchPhase::Cancelled) {
            self.push(Event::Leave);
        }
    }

    fn char_event(&mut self, character: char, modifiers: KeyMods, _repeat: bool) {
        self.events.extend(stroke::text(character, modifiers));
        self.events
            .extend(self.keyboard.character(character, modifiers));
    }

    fn key_down_event(&mut self, code: KeyCode, modifiers: KeyMods, repeat: bool) {
        #[cfg(target_os = "linux")]
        let (code, place) = match desktop::next_press() {
            press if press.is_ctrl => (KeyCode::LeftControl, None),
            press => (code, press.scan_code.and_then(super::scan_code::american)),
        };
        #[cfg(target_os = "macos")]
        let place = None;
        self.events
            .extend(self.keyboard.key_down(code, place, modifiers, repeat));
    }

    fn key_up_event(&mut self, code: KeyCode, _modifiers: KeyMods) {
        self.events.extend(self.keyboard.flush());
        self.keyboard.key_up(code);
        // Under X11 either Ctrl key is taken for the left one when it goes down.
        if code == KeyCode::RightControl {
            self.keyboard.key_up(KeyCode::LeftControl);
        }
    }

    fn window_restored_event(&mut self) {
        self.push(Event::FocusGained);
    }

    fn window_minimized_event(&mut self) {
        // The engine also says this of a window that is only being moved.
        #[cfg(target_os = "macos")]
        if desktop::has_focus() {
            return;
        }
        self.push(Event::FocusLost);
        self.keyboard = Keyboard::default();
    }
}
