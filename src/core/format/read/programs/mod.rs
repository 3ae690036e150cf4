//! Small strict readers for what other programs write. Each knows its own by sight.

mod forum;
mod ipuz;
pub mod libre_sudoku;
pub mod link;
pub mod open_sudoku;
mod puzz_link;
pub mod rules;
pub mod sites;
mod solo;
mod sudoku_coach;
pub mod sudoku_pad;
mod sudoku_wiki;

use self::link::Link;
use super::draft::Reading;
use super::json::node::{Member, Node};

type LinkReader = fn(&Link) -> Option<Reading>;
type ObjectReader = fn(Node, &[Member]) -> Option<Reading>;

/// The readers of links and game ids. Each gives `None` for any that is not its own.
const LINKS: [LinkReader; 7] = [
    sudoku_pad::in_link,
    sudoku_wiki::in_link,
    sudoku_coach::in_link,
    puzz_link::in_link,
    forum::j_sudoku,
    forum::hodoku,
    solo::in_link,
];

/// The same for JSON objects.
const OBJECTS: [ObjectReader; 3] = [
    ipuz::in_object,
    sudoku_coach::in_object,
    sudoku_pad::in_object,
];

pub fn in_link(link: &Link) -> Option<Reading> {
    LINKS.iter().find_map(|read| read(link))
}

pub fn in_object(object: Node, members: &[Member]) -> Option<Reading> {
    OBJECTS.iter().find_map(|read| read(object, members))
}
