//! Links that are not a whole step's: the player's own, or a chain so far.

use sudoku_lab::logic::{Link, Node};

use super::proof::spot;
use super::{Board, Geometry};
use crate::ui::{Tone, Ui};

impl Board<'_> {
    /// Links point at candidates in their own places, so those cells show all their notes there.
    pub fn draw_links(&mut self, links: &[Link], end: Option<Node>) {
        let nodes = links.iter().flat_map(Link::ends).chain(end);
        for candidate in nodes.flat_map(Node::candidates) {
            let tile = &mut self[candidate.cell];
            tile.corner = (tile.corner | std::mem::take(&mut tile.centre)).with(candidate.digit);
        }
        (self.links, self.loose_end) = (links.to_vec(), end);
    }
}

impl Ui<'_> {
    pub(super) fn links(&mut self, geometry: &Geometry, board: &Board) {
        let theme = self.theme;
        for link in &board.links {
            self.arrow(geometry, link);
        }
        let ends = board
            .links
            .iter()
            .flat_map(Link::ends)
            .map(|it| (it, theme.card));
        for (node, fill) in ends.chain(board.loose_end.map(|it| (it, theme.trying.fill))) {
            self.group(geometry, node);
            for (centre, radius) in node.candidates().map(|it| spot(geometry, it)) {
                self.ring(
                    centre,
                    radius,
                    Tone {
                        ink: theme.accent,
                        fill,
                    },
                );
            }
        }
        // Between neighbours in one cell there is no room for an arrow.
        for link in board.links.iter().filter(|it| it.from.cell == it.to.cell) {
            let ((from, radius), (to, _)) = (spot(geometry, link.from), spot(geometry, link.to));
            if from.distance(to) < radius * 2.6 {
                self.disc(
                    from.midpoint(to),
                    radius * if link.strong { 0.36 } else { 0.2 },
                    theme.accent,
                );
            }
        }
    }
}
