//! One puzzle, with its title and any unusual rules, as for a newsletter.

use sudoku_lab::format::Entry;
use sudoku_lab::solve::{Solutions, solve_within};
use sudoku_lab::{Grid, Puzzle};

use super::{MARGIN, PictureError, encode};

use crate::input::PictureKind;
use crate::language::catalogue;
use crate::ui::board::Board;
use crate::ui::prelude::*;
use crate::ui::{Fonts, Rect, Theme, Ui, Viewport, point};

const WIDTH: f32 = 600.0;
/// Pixels to a point in a PNG: 10 cm wide at 300 dots an inch.
const SCALE: f32 = 2.0;
/// The solver's slices for telling which digits clear fog.
const PATIENCE: usize = 1000;

/// `width` is in pixels, where that is not left to the kind of file.
pub fn portrait(
    entry: &Entry,
    kind: PictureKind,
    theme: &'static Theme,
    width: Option<u16>,
) -> Result<Vec<u8>, PictureError> {
    let scale = match (width, kind) {
        (Some(width), _) => f32::from(width) / WIDTH,
        (None, PictureKind::Png) => SCALE,
        (None, PictureKind::Svg) => 1.0,
    };
    let (fonts, viewport) = (Fonts::load(), |height| {
        Viewport::of_picture(point(WIDTH, height), scale)
    });
    let mut ui = Ui::new(theme, fonts, viewport(WIDTH));
    let entries = Grid::from_fn(entry.puzzle.size(), |cell| entry.marks[cell].placed());
    let seen = lit_by(&entry.puzzle, &entries);
    let mut board = Board::new(&seen, theme);
    board.write(&entries, theme.player);
    for cell in seen.givens().blanks() {
        (board[cell].corner, board[cell].centre) =
            (entry.marks[cell].corner, entry.marks[cell].centre);
    }
    let rules = entry.puzzle.rules();
    let is_worded = rules.is_drawn() && entry.ruleset.is_some();
    let stated =
        (!rules.is_plain() && !is_worded).then(|| catalogue().say_each(&rules.statements()));
    let page = column![
        entry
            .title
            .as_deref()
            .map(|it| text(it).size(Type::Title).bold()),
        entry
            .author
            .as_deref()
            .map(|author| text(say!("booklet-by", author))),
        picture(1.0, |ui, rect| ui.board(rect, &board)),
        each(stated.iter().chain(&entry.ruleset).map(text)),
    ];
    let (page, width) = (page.view(), WIDTH - 2.0 * MARGIN);
    let height = ui.height_of(&page, width).natural;
    ui.show(Rect::new(MARGIN, MARGIN, width, height), &page);
    let mut scene = ui.finish();
    scene.background = theme.card;
    let title = entry.title.as_deref().unwrap_or(say!("lab-a-puzzle"));
    encode(
        &scene,
        viewport((height + 2.0 * MARGIN).ceil()),
        fonts,
        kind,
        title,
    )
}

/// The puzzle as far as the right ones of the player's `entries` light it.
fn lit_by(puzzle: &Puzzle, entries: &Grid) -> Puzzle {
    let rules = puzzle.rules();
    let solution = match rules.artwork().filter(|_| rules.is_drawn()) {
        _ if rules.fog().is_none() => None,
        Some(artwork) => artwork.solution(),
        // With none found in time, no entry is known to be right.
        None => solve_within(puzzle, PATIENCE)
            .and_then(Solutions::any)
            .or(Some(Grid::empty(puzzle.size()))),
    };
    puzzle.lit_by(entries, solution.as_ref())
}
