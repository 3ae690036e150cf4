//! One puzzle, with its title and any unusual rules, as for a newsletter.

use sudoku_lab::format::Entry;

use super::{MARGIN, PictureError, encode};

use crate::input::PictureKind;
use crate::language::catalogue;
use crate::ui::board::Board;
use crate::ui::prelude::*;
use crate::ui::{Fonts, Rect, Theme, Ui, Viewport, point};

const WIDTH: f32 = 600.0;
/// Pixels to a point in a PNG: 10 cm wide at 300 dots an inch.
const SCALE: f32 = 2.0;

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
    let mut board = Board::new(&entry.puzzle, theme);
    board.write(entry.position().digits(), theme.player);
    for cell in entry.puzzle.givens().blanks() {
        (board[cell].corner, board[cell].centre) =
            (entry.marks[cell].corner, entry.marks[cell].centre);
    }
    let rules = entry.puzzle.rules();
    let stated = (!rules.is_plain()).then(|| catalogue().say_each(&rules.statements()));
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
