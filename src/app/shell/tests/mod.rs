//! Whole games, played with the events that a window would send and read off the scene.

mod aids;
mod backup;
mod bench;
mod bringing;
mod editing;
mod lab;
mod layout;
mod learning;
mod monkey;
mod outline;
mod playing;
mod records;
mod review;
mod setting;
mod steering;
mod today;
mod variants;
mod watching;

impl super::App {
    /// Stands for the time that a player takes between two clicks, without moving the clock.
    pub fn forget_click(&mut self) {
        self.turning_click = None;
        self.top_mut().router.forget_press();
    }
}
