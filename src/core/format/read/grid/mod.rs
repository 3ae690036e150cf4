//! One grammar for a grid of any size. An array is a grid with brackets.
//!
//! `split` makes a `row` of `token`s of a line or a list. `block` finds which rows belong together,
//! `spacing` puts back the blanks that they leave out, and `sheet` takes their rules and labels off.
//! `place` chooses the board's `lanes` among the rest, `frame` reads its boxes and `cells` its digits.

pub mod block;
pub mod cells;
mod frame;
mod lanes;
mod place;
pub mod row;
pub mod sheet;
mod spacing;
pub mod split;
pub mod token;
