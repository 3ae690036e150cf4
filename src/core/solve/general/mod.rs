//! The engine for any size and any rules.

mod agenda;
mod blame;
mod board;
mod check;
mod combinations;
mod deducer;
mod engine;
mod implied;
mod lanes;
mod link;
mod model;
mod sum;
mod tally;

pub(crate) use engine::Engine;
