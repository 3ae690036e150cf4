//! One grammar for a grid of any size. An array is a grid with brackets.

mod aligned;
pub mod block;
pub mod cells;
mod delimited;
mod frame;
mod place;
pub mod row;
mod sheet;
pub mod split;
pub mod table;
pub mod token;
pub mod words;
