//! What the keys of an f-puzzles object mean. Any other is a rule that the game lacks.

use crate::puzzle::{ChessMove, Diagonal, DisjointGroups, Rule, Unmarked};

/// The rules that are on or off.
pub const SWITCHES: [(&str, Rule); 6] = [
    ("diagonal-", Rule::Diagonal(Diagonal::Falling)),
    ("diagonal+", Rule::Diagonal(Diagonal::Rising)),
    ("disjointgroups", Rule::DisjointGroups(DisjointGroups)),
    ("antiknight", Rule::ChessMove(ChessMove::Knight)),
    ("antiking", Rule::ChessMove(ChessMove::King)),
    ("nonconsecutive", Rule::Unmarked(Unmarked::Consecutive)),
];

/// The members of `negative`.
pub const NEGATIVES: [(&str, Unmarked); 2] = [("ratio", Unmarked::Double), ("xv", Unmarked::Sum)];

/// The rules that are lists of things on the board.
pub const LISTS: [&str; 11] = [
    "extraregion",
    "killercage",
    "thermometer",
    "arrow",
    "renban",
    "whispers",
    "difference",
    "ratio",
    "xv",
    "odd",
    "even",
];

pub const DECORATION: [&str; 5] = ["line", "cage", "circle", "rectangle", "text"];

pub const NO_RULE: [&str; 9] = [
    "size",
    "grid",
    "title",
    "author",
    "ruleset",
    "solution",
    "disabledlogic",
    "truecandidatesoptions",
    "highlightConflicts",
];

/// The best known of the rules that the game lacks. They only help to tell the format.
const LACKING: [&str; 9] = [
    "littlekillersum",
    "sandwichsum",
    "palindrome",
    "quadruple",
    "betweenline",
    "clone",
    "minimum",
    "maximum",
    "regionsumline",
];

/// Whether `key` is known to state a rule.
pub fn is_rule(key: &str) -> bool {
    SWITCHES.iter().any(|(switch, _)| *switch == key)
        || LISTS.contains(&key)
        || LACKING.contains(&key)
        || key == "negative"
}
