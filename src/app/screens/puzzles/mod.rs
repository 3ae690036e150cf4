//! Puzzles: the day's five, a new game, unfinished games and packs.

mod calendar;
mod home;
mod new_game;
mod order;
mod pack;
mod packs;
mod samples;
mod streak;
mod tiles;

pub use calendar::Calendar;
pub use home::{Puzzles, bring};
pub use new_game::NewGame;
pub use order::Order;
pub use pack::PackPage;
pub use packs::Packs;
pub use streak::{streak_card, streak_chip};
