//! One grammar for a grid of any size. An array is a grid with brackets.

mod aligned;
pub mod block;
pub mod cells;
mod frame;
pub mod row;
pub mod split;
pub mod table;
pub mod token;
