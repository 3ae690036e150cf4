//! Whole games, played with the events that a window would send and read off the scene.

mod bringing;
mod layout;
mod learning;
mod monkey;
mod playing;
mod watching;
