//! Multi-colouring: two clusters of one digit, whose colours cannot both be true where they meet.

use super::rating;
use super::simple::Cluster;
use crate::logic::families::prelude::*;

#[derive(Debug)]
struct Meeting {
    clusters: [Cluster; 2],
    /// Pairs of cells, one of each cluster, that see each other.
    bridges: Vec<[Cell; 2]>,
    /// Whether one colour of the first cluster sees both colours of the second.
    is_wrap: bool,
}

pub fn find(board: &Board, digit: Digit, steps: &mut Steps) {
    let clusters = Cluster::all(board, digit, 2);
    for (index, one) in clusters.iter().enumerate() {
        for other in &clusters[index + 1..] {
            trap(board, [one, other], steps);
            wrap(board, [one, other], steps);
            wrap(board, [other, one], steps);
        }
    }
}

fn bridge(board: &Board, from: CellSet, to: CellSet) -> Option<[Cell; 2]> {
    (from.iter()).find_map(|cell| Some([cell, (board.peers(cell) & to).first()?]))
}

/// Of two colours that meet, at least one is false, so one of their opposites is true.
fn trap(board: &Board, clusters @ [one, other]: [&Cluster; 2], steps: &mut Steps) {
    let (mut targets, mut bridges) = (CellSet::EMPTY, Vec::new());
    for (near, far) in [(0, 0), (0, 1), (1, 0), (1, 1)] {
        if let Some(bridge) = bridge(board, one.colours[near], other.colours[far]) {
            let trapped = board.places(one.digit)
                & board.seeing_any(one.colours[1 - near])
                & board.seeing_any(other.colours[1 - far]);
            if !trapped.is_subset(targets) {
                targets |= trapped;
                bridges.push(bridge);
            }
        }
    }
    offer(board, clusters, bridges, false, targets, steps);
}

fn wrap(board: &Board, clusters @ [one, other]: [&Cluster; 2], steps: &mut Steps) {
    for colour in one.colours {
        if let [Some(near), Some(far)] = other.colours.map(|it| bridge(board, colour, it)) {
            offer(board, clusters, vec![near, far], true, colour, steps);
        }
    }
}

fn offer(
    board: &Board,
    [one, other]: [&Cluster; 2],
    bridges: Vec<[Cell; 2]>,
    is_wrap: bool,
    targets: CellSet,
    steps: &mut Steps,
) {
    if targets.is_empty() {
        return;
    }
    let (technique, digit) = (Technique::MultiColouring, one.digit);
    let cells = one.cells() | other.cells();
    let rating = rating(cells.len(), technique.rating()).max(technique.rating());
    steps.offer(rating, cells.len(), || {
        let mut links = [&one.links[..], &other.links].concat();
        for &[from, to] in &bridges {
            links.push(Link::weak(
                Candidate::new(from, digit),
                Candidate::new(to, digit),
            ));
        }
        let proof = Meeting {
            clusters: [one.clone(), other.clone()],
            bridges,
            is_wrap,
        };
        Deduction {
            remove: board.select_digit(targets, digit),
            cells,
            candidates: board.select_digit(cells, digit),
            links,
            colours: [one.by_colour(board), other.by_colour(board)].concat(),
            ..Deduction::new(technique, rating, proof)
        }
    });
}

impl Proof for Meeting {
    fn focus(&self) -> Focus {
        Focus::Cell(self.clusters[0].start)
    }

    fn text(&self, step: &Deduction) -> Message {
        let digit = self.clusters[0].digit;
        let [[first, second], [third, fourth]] =
            (self.clusters.each_ref()).map(|it| it.colours.map(words::short));
        let bridges = Value::all(self.bridges.iter().map(|cells| {
            let [one, other] = cells.map(words::cell);
            message!("colouring-bridge", one, other)
        }));
        let clusters = message!("two-clusters", digit, first, second, third, fourth);
        let removal = words::removal(&step.remove);
        if self.is_wrap {
            return message!("multi-colouring-wrap", clusters, bridges, removal);
        }
        message!("multi-colouring-trap", clusters, bridges, digit, removal)
    }
}
