//! The components that screens are made of.

mod button;
mod cards;
mod chart;
mod inputs;
mod keypad;
mod photo;
mod remarks;

pub use button::Button;
pub use cards::{
    Figure, Item, card, chip, figures, keycap, labelled, numbered, section, stars, thumbnail, tile,
};
pub use chart::{Timeline, bar, meter, progress};
pub use inputs::{Choice, Slider, chips, field, segments, switch, tabs};
pub use keypad::{digit_key, keypad, plain_keypad};
pub use remarks::{remark, remarks};
