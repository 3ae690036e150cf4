//! The rules, one to a file: how each prunes, how it is broken, and why, in words.

mod allowed;
mod arrow;
mod balance;
mod cage;
mod chess_move;
mod diagonal;
mod disjoint_groups;
mod pair;
mod renban;
mod thermometer;
mod unmarked;
mod whisper;
mod window;

pub use allowed::Allowed;
pub use arrow::Arrow;
pub(crate) use balance::Balance;
pub use cage::Cage;
pub use chess_move::ChessMove;
pub use diagonal::Diagonal;
pub use disjoint_groups::DisjointGroups;
pub use pair::Pair;
pub use renban::Renban;
pub use thermometer::Thermometer;
pub use unmarked::Unmarked;
pub use whisper::Whisper;
pub use window::Window;
