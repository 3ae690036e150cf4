//! What rules mean. The solver, the search, the dealer and the copied programs know only these,
//! and the sets of cells with no repeats.

mod automaton;
mod balance;
mod cases;
mod fault;
mod only;
mod pairs;
mod rising;
mod run;
mod sum;
mod total;

pub(crate) use automaton::Automaton;
pub(crate) use balance::Balance;
pub(crate) use cases::Cases;
pub use fault::Fault;
pub(crate) use only::Only;
pub(crate) use pairs::Pairs;
pub(crate) use rising::Rising;
pub(crate) use run::Run;
pub(crate) use sum::Sum;
pub(crate) use total::Total;

use super::{Candidates, CellSet, Grid};

macro_rules! primitives {
    ($($name:ident),*) => {
        /// How the digits of a few cells are related, by more than their being different.
        #[derive(Clone, Debug)]
        pub(crate) enum Primitive {
            $($name($name),)*
        }

        impl Primitive {
            /// Strikes candidates that no way to keep it uses, and says whether it may still be
            /// kept. When each cell is down to one digit, the answer is exact but for repeats.
            #[inline]
            pub fn prune(&self, candidates: &mut Candidates) -> bool {
                match self {
                    $(Self::$name(it) => it.prune(candidates),)*
                }
            }

            /// How the digits on the board break it at a glance, and the cells at fault. When its
            /// `cells` are full this is exact but for repeats. Adding a digit never mends a fault.
            #[inline]
            pub fn fault(&self, cells: CellSet, grid: &Grid) -> Option<(Fault, CellSet)> {
                match self {
                    $(Self::$name(it) => it.fault(cells, grid),)*
                }
            }
        }

        $(impl From<$name> for Primitive {
            fn from(primitive: $name) -> Self {
                Self::$name(primitive)
            }
        })*
    };
}

primitives!(Only, Pairs, Rising, Run, Total, Sum, Cases, Automaton);

impl Primitive {
    /// The same as a plain sum, if it is one. The solver can add those to each other.
    pub fn balance(&self) -> Option<Balance> {
        let of = |cells, total| Balance::new(cells, CellSet::EMPTY, total);
        match self {
            Self::Total(it) => Some(of(it.cells, it.sum.into())),
            Self::Pairs(it) => Some(of(it.path.iter().copied().collect(), it.total?)),
            Self::Sum(it) => it.balance(),
            _ => None,
        }
    }

    /// About how many cells' worth of work it is to look it over.
    pub fn cost(&self, cells: CellSet) -> usize {
        cells.len()
            + match self {
                Self::Cases(it) => it.sets.len() / 4,
                Self::Automaton(it) => it.moves.len(),
                _ => 0,
            }
    }
}
