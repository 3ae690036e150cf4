//! Colouring: cells that alternate between two states, so that one colour or the other is true.

pub mod medusa;
pub mod multi;
pub mod remote_pair;
pub mod simple;

use super::prelude::*;
use super::{chains, single_digit};

/// The rating of the X-chain that would pass through this many cells.
fn rating(cells: usize, lowest: Rating) -> Rating {
    match cells {
        ..=5 => lowest,
        6..=7 => Technique::XChain.rating(),
        8..=9 => single_digit::FOUR_LINKS,
        _ => chains::LONG_X,
    }
}
