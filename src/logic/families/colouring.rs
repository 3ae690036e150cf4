//! Colouring: cells that alternate between two states, so that one colour or the other is true.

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

pub fn simple(board: &Board, steps: &mut Steps) {
    for digit in board.digits() {
        let mut uncoloured = board.places(digit);
        while let Some(start) = uncoloured.first() {
            let cluster = Cluster::grow(board, Candidate::new(start, digit));
            uncoloured -= cluster.cells();
            if cluster.cells().len() >= 4 {
                if let Some(clash) = cluster.clash(board) {
                    cluster.offer(board, Some(clash), steps);
                }
                cluster.offer(board, None, steps);
            }
        }
    }
}

/// Cells joined by houses in which `digit` has two places. One colour is all true, one all false.
#[derive(Clone, Debug)]
struct Cluster {
    digit: Digit,
    start: Cell,
    colours: [CellSet; 2],
    links: Vec<Link>,
}

impl Cluster {
    fn grow(board: &Board, Candidate { cell: start, digit }: Candidate) -> Self {
        let colours = [CellSet::only(start), CellSet::EMPTY];
        let mut cluster = Self {
            digit,
            start,
            colours,
            links: Vec::new(),
        };
        let mut waiting = CellSet::only(start);
        while let Some(cell) = waiting.first() {
            waiting.remove(cell);
            let opposite = usize::from(cluster.colours[0].contains(cell));
            for &house in board.houses_at(cell) {
                if let Some(partner) = board.places_in(digit, house).without(cell).single()
                    && !cluster.cells().contains(partner)
                {
                    cluster.colours[opposite].insert(partner);
                    waiting.insert(partner);
                    let [from, to] = [cell, partner].map(|cell| Candidate::new(cell, digit));
                    cluster.links.push(Link {
                        from,
                        to,
                        strong: true,
                    });
                }
            }
        }
        cluster
    }

    fn cells(&self) -> CellSet {
        self.colours[0] | self.colours[1]
    }

    /// A colour that meets itself in a house, with that house.
    fn clash(&self, board: &Board) -> Option<(CellSet, House)> {
        self.colours.into_iter().find_map(|colour| {
            let house = board
                .houses()
                .iter()
                .copied()
                .find(|house| (house.cells() & colour).has_more_than(1))?;
            Some((colour, house))
        })
    }

    fn offer(&self, board: &Board, clash: Option<(CellSet, House)>, steps: &mut Steps) {
        let (technique, cells) = (Technique::SimpleColouring, self.cells());
        let targets = match clash {
            Some((colour, _)) => colour,
            None => (board.seeing_any(self.colours[0]) & board.seeing_any(self.colours[1])) - cells,
        };
        if (targets & board.places(self.digit)).is_empty() {
            return;
        }
        let rating = rating(cells.len(), technique.rating());
        steps.offer(rating, cells.len(), || Deduction {
            remove: board.select_digit(targets, self.digit),
            houses: clash.map(|(_, house)| house).into_iter().collect(),
            cells,
            candidates: board.select_digit(cells, self.digit),
            links: self.links.clone(),
            ..Deduction::new(technique, rating, self.clone())
        });
    }
}

impl Proof for Cluster {
    fn focus(&self) -> Focus {
        Focus::Cell(self.start)
    }

    fn text(&self, step: &Deduction) -> Message {
        let (digit, [one, other]) = (self.digit, self.colours.map(words::short));
        let Some(&house) = step.houses.first() else {
            let removal = words::removal_seeing(&step.remove, message!("seen-colours"));
            return message!("colouring-trap", digit, one, other, removal);
        };
        let twins = words::short(words::cells_of(&step.remove) & house.cells());
        let removal = words::removal(&step.remove);
        message!("colouring-wrap", digit, one, other, twins, house, removal)
    }
}

pub fn remote_pair(board: &Board, steps: &mut Steps) {
    let mut unvisited = board.bivalue();
    while let Some(cell) = unvisited.first() {
        let pair = board.candidates(cell);
        let twins = pair
            .iter()
            .fold(unvisited, |twins, digit| twins & board.places(digit));
        unvisited -= twins;
        if twins.len() >= 4 {
            for start in twins {
                RemotePair {
                    pair,
                    path: vec![start],
                }
                .extend(board, twins.without(start), steps);
            }
        }
    }
}

/// Cells with just the candidates `pair`, each of which sees the next.
#[derive(Clone, Debug)]
struct RemotePair {
    pair: DigitSet,
    path: Vec<Cell>,
}

impl RemotePair {
    /// Paths multiply with the number of peers.
    fn longest(board: &Board) -> usize {
        if board.is_classic() { 12 } else { 6 }
    }

    fn extend(&mut self, board: &Board, unused: CellSet, steps: &mut Steps) {
        let (length, start, end) = (
            self.path.len(),
            self.path[0],
            self.path[self.path.len() - 1],
        );
        let sees_ends = board.peers(start) & board.peers(end) & board.empty();
        if length >= 4 && length % 2 == 0 && !(board.digits_in(sees_ends) & self.pair).is_empty() {
            self.offer(board, steps);
        }
        let longer = rating(length + 1, Technique::RemotePair.rating());
        if length < Self::longest(board) && steps.wants(longer, length + 1) {
            for next in unused & board.peers(end) {
                self.path.push(next);
                self.extend(board, unused.without(next), steps);
                self.path.pop();
            }
        }
    }

    fn colours(&self) -> [CellSet; 2] {
        [0, 1].map(|first| self.path[first..].iter().step_by(2).copied().collect())
    }

    fn offer(&self, board: &Board, steps: &mut Steps) {
        let (technique, [odd, even]) = (Technique::RemotePair, self.colours());
        let rating = rating(self.path.len(), technique.rating());
        let link = |(index, cells): (usize, &[Cell])| {
            let digit = self.pair.iter().nth(index % 2)?;
            let [from, to] = [cells[0], cells[1]].map(|cell| Candidate::new(cell, digit));
            Some(Link {
                from,
                to,
                strong: false,
            })
        };
        steps.offer(rating, self.path.len(), || Deduction {
            remove: board.select(
                (board.seeing_any(odd) & board.seeing_any(even)) - odd - even,
                self.pair,
            ),
            cells: odd | even,
            candidates: board.select(odd | even, self.pair),
            links: self.path.windows(2).enumerate().filter_map(link).collect(),
            ..Deduction::new(technique, rating, self.clone())
        });
    }
}

impl Proof for RemotePair {
    fn focus(&self) -> Focus {
        Focus::Cell(self.path[0])
    }

    fn text(&self, step: &Deduction) -> Message {
        let path = words::arrows(self.path.iter().copied().map(words::cell));
        let [odd, even] = self.colours().map(words::short);
        let removal = words::removal_seeing(&step.remove, message!("seen-groups"));
        message!(
            "remote-pair",
            path,
            pair = Value::any(self.pair),
            odd,
            even,
            removal
        )
    }
}
