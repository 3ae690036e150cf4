//! One puzzle, with its title and any unusual rules, as for a newsletter.

use sudoku_lab::format::Entry;

use super::{MARGIN, PictureError, encode};

use crate::input::PictureKind;
use crate::language::catalogue;
use crate::ui::board::Board;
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
    let (column, body) = (
        &mut Rect::column(MARGIN, MARGIN, WIDTH - 2.0 * MARGIN),
        ui.body().coloured(theme.text),
    );
    if let Some(title) = &entry.title {
        ui.paragraph(column, title, ui.title().sized(24.0), 4.0);
    }
    if let Some(author) = entry.author.as_deref() {
        ui.paragraph(column, &say!("booklet-by", author), body, 8.0);
    }
    let mut board = Board::new(&entry.puzzle, theme);
    board.write(entry.position().digits(), theme.player);
    for cell in entry.puzzle.givens().blanks() {
        (board[cell].corner, board[cell].centre) =
            (entry.marks[cell].corner, entry.marks[cell].centre);
    }
    ui.board(column.cut_top(column.w, 0.0), &board);
    let rules = entry.puzzle.rules();
    let stated = (!rules.is_plain()).then(|| catalogue().say_each(&rules.statements()));
    for text in stated.iter().chain(&entry.ruleset) {
        column.cut_top(0.0, 10.0);
        ui.paragraph(column, text, body, 0.0);
    }
    let mut scene = ui.finish();
    scene.background = theme.card;
    let title = entry.title.as_deref().unwrap_or(say!("lab-a-puzzle"));
    encode(
        &scene,
        viewport((column.y + MARGIN).ceil()),
        fonts,
        kind,
        title,
    )
}
