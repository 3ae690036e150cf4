//! The engine for any size and any rules.

mod agenda;
mod blame;
mod blend;
mod board;
mod check;
mod combinations;
mod deducer;
mod engine;
mod implied;
mod lanes;
mod link;
mod model;
mod pattern;
mod scout;
mod sum;
mod tally;

pub(crate) use engine::Engine;
pub(crate) use scout::Scout;
