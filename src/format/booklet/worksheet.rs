//! A page that asks for the next moves of a search, and a page of answers.

use super::canvas::{Canvas, Font, Point, Type};
use super::document::Document;
use super::page::{FAINT, INK, MARGIN, SOFT, draw_margins};
use super::typesetter::Typesetter;
use super::{Paper, board};
use crate::message;
use crate::puzzle::Puzzle;
use crate::search::any::{CellState, Language, Need, Search, Snapshot};
use crate::text::{Catalogue, Message, Value};

const BOARD: f32 = 250.0;
const TOP: f32 = 84.0;
const SIZE: f32 = 10.0;
const LEADING: f32 = 1.35;

/// How a worksheet is laid out. Start from `WorksheetOptions::default()`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct WorksheetOptions {
    /// How many moves it asks for: at most [`WorksheetOptions::MOST_MOVES`].
    pub moves: usize,
    /// The size of a page.
    pub paper: Paper,
}

impl WorksheetOptions {
    /// As many as a page has lines for.
    pub const MOST_MOVES: usize = 15;
}

impl Default for WorksheetOptions {
    fn default() -> Self {
        Self {
            moves: 12,
            paper: Paper::A4,
        }
    }
}

/// A PDF of two pages that asks for the moves after `snapshot`, which is of a search of `puzzle`.
/// There is none if the search has ended.
pub fn worksheet(
    puzzle: &Puzzle,
    snapshot: &Snapshot,
    options: &WorksheetOptions,
) -> Option<Vec<u8>> {
    worksheet_in(Catalogue::english(), puzzle, snapshot, options)
}

/// The same in another language.
pub fn worksheet_in(
    catalogue: &Catalogue,
    puzzle: &Puzzle,
    snapshot: &Snapshot,
    options: &WorksheetOptions,
) -> Option<Vec<u8>> {
    let snapshot = &snapshot.at_latest_move();
    let mut search = Search::resume(snapshot.clone());
    let next = || search.next_move().map(|_| search.snapshot());
    let count = options.moves.clamp(1, WorksheetOptions::MOST_MOVES);
    let moves: Vec<_> = std::iter::from_fn(next).take(count).collect();
    let last = moves.last()?;

    let setter = Typesetter::new(catalogue);
    let mut document = Document::new(&setter);
    let headings =
        [message!("worksheet-heading"), message!("worksheet-answers")].map(|it| setter.say(it));
    for (heading, number) in headings.iter().zip(1..) {
        let mut canvas = Canvas::new(options.paper.size(), &setter);
        draw_margins(&mut canvas, [heading, ""], None, number);
        if number == 1 {
            let below = draw_position(&mut canvas, puzzle, snapshot, true);
            draw_blanks(&mut canvas, below, moves.len());
        } else {
            let mut pen = draw_position(&mut canvas, puzzle, last, false);
            for answer in (1..).zip(&moves).filter_map(answer) {
                pen.write(&mut canvas, &[answer], Font::Regular, 3.0);
            }
        }
        document.add_page(&canvas.finish(), [heading.clone()]);
    }
    Some(document.finish(&headings[0], None))
}

fn answer((number, snapshot): (usize, &Snapshot)) -> Option<Message> {
    let step = snapshot.step()?;
    let (sentence, reason) = (step.sentence(), step.reason(snapshot.rules())?);
    Some(message!("worksheet-answer", number, sentence, reason))
}

/// Where a column of text goes on.
struct Pen {
    at: Point,
    width: f32,
    size: f32,
}

impl Pen {
    fn write(&mut self, canvas: &mut Canvas, sentences: &[Message], font: Font, gap: f32) {
        let words = canvas.setter.catalogue.say_each(sentences);
        for line in canvas.setter.wrap(&words, font, self.width / self.size) {
            self.at.1 += LEADING * self.size;
            canvas.texts(
                Type {
                    font,
                    size: self.size,
                    colour: INK,
                },
                [(self.at, line)],
            );
        }
        self.at.1 += gap;
    }
}

/// The board, and beside it all else that decides the next move. Returns the room underneath.
fn draw_position(canvas: &mut Canvas, puzzle: &Puzzle, snapshot: &Snapshot, is_start: bool) -> Pen {
    board::draw(canvas, puzzle, Some(&snapshot.grid()), (MARGIN, TOP), BOARD);
    let (left, rules, step) = (
        MARGIN + BOARD + 20.0,
        puzzle.rules(),
        snapshot.counters().steps,
    );
    let mut pen = Pen {
        at: (left, TOP - 4.0),
        width: canvas.width - MARGIN - left,
        size: 9.0,
    };
    pen.write(
        canvas,
        &[message!("worksheet-after", step)],
        Font::Bold,
        6.0,
    );
    if is_start {
        for line in snapshot.strategy().listing(rules, Language::Words) {
            pen.at.0 = left + 5.0 * line.indent as f32;
            pen.write(canvas, &[line.text], Font::Regular, 0.0);
        }
        pen.at = (left, pen.at.1 + 8.0);
        pen.write(
            canvas,
            &[message!(
                "worksheet-order",
                strategy = snapshot.strategy().name()
            )],
            Font::Regular,
            6.0,
        );
        let statements = rules.statements();
        pen.size = if statements.len() > 3 { 6.5 } else { 8.0 };
        pen.write(canvas, &statements, Font::Regular, 0.0);
    }
    let top = pen.at.1.max(TOP + BOARD) + 8.0;
    let mut pen = Pen {
        at: (MARGIN, top),
        width: canvas.width - 2.0 * MARGIN,
        size: SIZE,
    };
    if is_start {
        pen.size = 9.0;
        state_of(snapshot)
            .into_iter()
            .for_each(|it| pen.write(canvas, &[it], Font::Regular, 2.0));
        pen.size = SIZE;
    }
    pen
}

/// What the board does not show: the order of the newest guesses, and the latest step.
fn state_of(snapshot: &Snapshot) -> Vec<Message> {
    let (path, most) = (snapshot.path(), WorksheetOptions::MOST_MOVES + 1);
    let newest = path
        .iter()
        .rev()
        .take(most)
        .map(|it| Need::Cell(it.cell).label());
    let grid = snapshot.grid();
    let is_forced = |cell| matches!(snapshot.cell(cell), CellState::Forced(_));
    let forced = grid.filled().iter().any(is_forced).then(|| {
        let since = snapshot.written();
        let since: Vec<_> = since
            .into_iter()
            .rev()
            .take(60)
            .map(|it| Need::Cell(it).label())
            .collect();
        message!("worksheet-written", cells = Value::all(since))
    });
    let guesses =
        (!path.is_empty()).then(|| message!("worksheet-guesses", cells = Value::all(newest)));
    let latest = snapshot
        .step()
        .map(|step| message!("worksheet-latest", sentence = step.sentence()));
    [guesses, forced, latest].into_iter().flatten().collect()
}

fn draw_blanks(canvas: &mut Canvas, mut pen: Pen, count: usize) {
    pen.at.1 += 6.0;
    pen.write(
        canvas,
        &[message!("worksheet-task", count)],
        Font::Bold,
        8.0,
    );
    let titles = [
        (0.05, message!("worksheet-move")),
        (0.32, message!("worksheet-digit")),
        (0.42, message!("worksheet-cell")),
        (0.58, message!("worksheet-why")),
    ];
    let (across, top) = (|share: f32| MARGIN + share * pen.width, pen.at.1 + 16.0);
    let pitch = ((canvas.height - 56.0 - top) / count as f32).min(30.0);
    let soft = Type {
        font: Font::Regular,
        size: 9.0,
        colour: SOFT,
    };
    let bottom = top + pitch * count as f32;
    for (share, title) in titles {
        canvas.texts(
            soft,
            [((across(share) + 4.0, top - 5.0), canvas.setter.say(title))],
        );
        canvas.lines(
            [[(across(share), top - 16.0), (across(share), bottom)]],
            0.5,
            FAINT,
        );
    }
    for row in 0..=count {
        let (y, colour) = (top + pitch * row as f32, if row == 0 { INK } else { FAINT });
        canvas.lines([[(across(0.0), y), (across(1.0), y)]], 0.5, colour);
        canvas.texts(
            soft,
            (row > 0).then(|| ((MARGIN + 4.0, y - pitch / 2.0 + 3.0), row.to_string())),
        );
    }
}
