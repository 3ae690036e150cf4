//! Whole games, played with the events that a window would send and read off the scene.

mod aids;
mod backup;
mod bench;
mod bringing;
mod course;
mod drafts;
mod drawn;
mod editing;
mod hints;
mod honesty;
mod lab;
mod languages;
mod layout;
mod learning;
mod links;
mod monkey;
mod outline;
mod own_solver;
mod places;
mod playing;
mod records;
mod review;
mod scanning;
mod setting;
mod sheet;
mod steering;
mod taps;
mod today;
mod tour;
mod variants;
mod watching;
mod winning;
mod you;

impl super::App {
    pub fn ask(&mut self, action: crate::input::Action) {
        self.dispatch(action);
    }

    /// Stands for the time that a player takes between two clicks, without moving the clock.
    pub fn forget_click(&mut self) {
        self.last_tap = None;
        self.top_mut().router.forget_press();
    }
}
