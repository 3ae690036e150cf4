//! A chain, one link at a time.

use sudoku_lab::logic::{Consequence, Deduction, Link, Node};
use sudoku_lab::message;
use sudoku_lab::puzzle::Position;
use sudoku_lab::text::{Message, Value};

use crate::ui::Theme;
use crate::ui::board::Board;

/// Of the theme's paints, for what would be true and what would be false.
const TRUE_PAINT: u8 = 4;
const FALSE_PAINT: u8 = 1;

pub struct Stage {
    pub text: Message,
    link: Option<Link>,
    /// What it takes to be true or false.
    claims: Vec<(Node, bool)>,
}

/// A forcing chain has its own lines. Any other is its links. A step with neither has none.
pub fn stages(step: &Deduction) -> Vec<Stage> {
    let of_line = |line: Consequence| {
        let is_its = |link: &&Link| line.claim == Some((link.to, link.strong));
        Stage {
            link: step.links.iter().find(is_its).copied(),
            claims: line
                .claim
                .map(|(candidate, holds)| (candidate.into(), holds))
                .into_iter()
                .collect(),
            text: line.text,
        }
    };
    let of_link = |&link: &Link| {
        let [from, to] = link.ends();
        let (here, there) = (Value::any(from.cells), Value::any(to.cells));
        Stage {
            text: message!(
                "steps-link",
                strong = link.strong,
                digit = from.digit,
                here,
                other = to.digit,
                there
            ),
            link: Some(link),
            claims: vec![(from, !link.strong), (to, link.strong)],
        }
    };
    match step.consequences() {
        lines if lines.is_empty() => step.links.iter().map(of_link).collect(),
        lines => lines.into_iter().map(of_line).collect(),
    }
}

pub fn board(position: &Position, stages: &[Stage], theme: &Theme) -> Board<'static> {
    let mut board = Board::of_position(position, theme);
    for &(node, holds) in stages.iter().flat_map(|it| &it.claims) {
        for cell in node.cells {
            board[cell].tints.set(
                node.digit,
                Some(if holds { TRUE_PAINT } else { FALSE_PAINT }),
            );
        }
    }
    if let Some(&(node, _)) = stages.last().and_then(|it| it.claims.last()) {
        board.tint(node.cells, theme.trying.fill);
        board.cursor = node.cells.first();
    }
    board.draw_links(
        &stages.iter().filter_map(|it| it.link).collect::<Vec<_>>(),
        None,
    );
    board.numbered = true;
    board
}
