//! A page that asks for the next moves of a search, and a page of answers.

use super::canvas::{Canvas, Page, Point};
use super::document::Document;
use super::page::draw_margins;
use super::style::{FAINT, INK, MARGIN, SOFT, style};
use super::typesetter::{Typesetter, largest_size};
use super::{Font, Paper, board};
use crate::message;
use crate::puzzle::{Cell, Puzzle};
use crate::search::{Language, Need, Search, Snapshot};
use crate::text::{Catalogue, Message, Value};

const BOARD: f32 = 250.0;
const TOP: f32 = 84.0;
/// From the last line's foot to the paper's edge.
const BOTTOM: f32 = 56.0;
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

/// A page of questions and a page of answers.
pub struct Worksheet<'a> {
    pages: [Page; 2],
    headings: [String; 2],
    setter: Typesetter<'a>,
}

impl<'a> Worksheet<'a> {
    /// One that asks, in the language of `catalogue`, for the moves after `snapshot`, which is of a
    /// search of `puzzle`. There is none if the search has ended.
    pub fn new(
        puzzle: &Puzzle,
        snapshot: &Snapshot,
        options: &WorksheetOptions,
        catalogue: &'a Catalogue,
    ) -> Option<Self> {
        let start = snapshot.at_latest_move();
        let mut search = Search::resume(start.clone());
        let next = || search.next_move().map(|_| search.snapshot());
        let count = options.moves.clamp(1, WorksheetOptions::MOST_MOVES);
        let moves: Vec<_> = std::iter::from_fn(next).take(count).collect();
        let last = moves.last()?;

        let setter = Typesetter::new(catalogue);
        let headings =
            [message!("worksheet-heading"), message!("worksheet-answers")].map(|it| setter.say(it));
        let [mut questions, mut answers] = [0, 1].map(|index| {
            let mut canvas = Canvas::new(options.paper.size(), &setter);
            draw_margins(&mut canvas, [&headings[index], ""], None, index + 1);
            canvas
        });
        let mut pen = draw_position(&mut questions, puzzle, &start);
        draw_method(&mut questions, &mut pen, &start);
        draw_blanks(&mut questions, pen, &start, moves.len());
        let pen = draw_position(&mut answers, puzzle, last);
        draw_answers(&mut answers, pen, &moves);
        Some(Self {
            pages: [questions.finish(), answers.finish()],
            headings,
            setter,
        })
    }

    /// The questions, and then the answers.
    pub fn pages(&self) -> &[Page] {
        &self.pages
    }

    /// All of it as a vector PDF, with its fonts embedded.
    pub fn pdf(&self) -> Vec<u8> {
        let mut document = Document::new(&self.setter);
        for (page, heading) in self.pages.iter().zip(&self.headings) {
            document.add_page(page, [heading.clone()]);
        }
        document.finish(&self.headings[0], None)
    }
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
            canvas.texts(style(font, self.size, INK), [(self.at, line)]);
        }
        self.at.1 += gap;
    }

    /// Leaves the column beside the board for the whole width under both.
    fn go_under(&mut self, canvas: &Canvas) {
        self.at = (MARGIN, self.at.1.max(TOP + BOARD) + 8.0);
        self.width = canvas.width - 2.0 * MARGIN;
    }
}

/// The board and its step's number. Returns the column beside it.
fn draw_position(canvas: &mut Canvas, puzzle: &Puzzle, snapshot: &Snapshot) -> Pen {
    board::draw(canvas, puzzle, Some(&snapshot.grid()), (MARGIN, TOP), BOARD);
    let left = MARGIN + BOARD + 20.0;
    let mut pen = Pen {
        at: (left, TOP - 4.0),
        width: canvas.width - MARGIN - left,
        size: 9.0,
    };
    let after = message!("worksheet-after", step = snapshot.counters().steps);
    pen.write(canvas, &[after], Font::Bold, 6.0);
    pen
}

/// The strategy and the rules.
fn draw_method(canvas: &mut Canvas, pen: &mut Pen, snapshot: &Snapshot) {
    let (left, strategy, rules) = (pen.at.0, snapshot.strategy(), snapshot.rules());
    for line in strategy.listing(rules, Language::Words) {
        pen.at.0 = left + 5.0 * line.indent as f32;
        pen.write(canvas, &[line.text], Font::Regular, 0.0);
    }
    pen.at = (left, pen.at.1 + 8.0);
    let order = message!("worksheet-order", strategy = strategy.name());
    pen.write(canvas, &[order], Font::Regular, 6.0);
    let statements = rules.statements();
    pen.size = if statements.len() > 3 { 6.5 } else { 8.0 };
    pen.write(canvas, &statements, Font::Regular, 0.0);
}

/// In smaller type if need be, as some languages take twice the lines.
fn draw_answers(canvas: &mut Canvas, mut pen: Pen, moves: &[Snapshot]) {
    const GAP: f32 = 3.0;
    let answer = |(number, snapshot): (usize, &Snapshot)| {
        let step = snapshot.step()?;
        let (sentence, reason) = (step.message(), step.reason(snapshot.rules())?);
        Some(message!("worksheet-answer", number, sentence, reason))
    };
    let answers: Vec<_> = (1..).zip(moves).filter_map(answer).collect();
    pen.go_under(canvas);
    let (setter, room) = (canvas.setter, canvas.height - BOTTOM - pen.at.1);
    pen.size = largest_size(5.0..=SIZE, 0.5, |size| {
        let lines = |it| setter.wrap(&setter.catalogue.say(it), Font::Regular, pen.width / size);
        let height = |it| lines(it).len() as f32 * LEADING * size + GAP;
        answers.iter().map(height).sum::<f32>() <= room
    });
    for answer in answers {
        pen.write(canvas, &[answer], Font::Regular, GAP);
    }
}

/// What the board does not show: the order of the newest guesses, and the latest step.
fn state_of(snapshot: &Snapshot) -> impl Iterator<Item = Message> {
    let newest = |cells: &[Cell], count| {
        let cells = cells.iter().rev().take(count);
        Value::all(cells.map(|&it| Need::Cell(it).label()))
    };
    let guessed: Vec<_> = snapshot.path().iter().map(|it| it.cell).collect();
    let guesses = (!guessed.is_empty()).then(|| {
        let cells = newest(&guessed, WorksheetOptions::MOST_MOVES + 1);
        message!("worksheet-guesses", cells)
    });
    let written = snapshot.written();
    let forced = (written.len() > guessed.len())
        .then(|| message!("worksheet-written", cells = newest(&written, 60)));
    let latest = snapshot
        .step()
        .map(|step| message!("worksheet-latest", sentence = step.message()));
    [guesses, forced, latest].into_iter().flatten()
}

fn draw_blanks(canvas: &mut Canvas, mut pen: Pen, start: &Snapshot, count: usize) {
    pen.go_under(canvas);
    pen.size = 9.0;
    state_of(start).for_each(|it| pen.write(canvas, &[it], Font::Regular, 2.0));
    (pen.size, pen.at.1) = (SIZE, pen.at.1 + 6.0);
    let task = message!("worksheet-task", count);
    pen.write(canvas, &[task], Font::Bold, 8.0);
    let titles = [
        (0.05, message!("worksheet-move")),
        (0.32, message!("worksheet-digit")),
        (0.42, message!("worksheet-cell")),
        (0.58, message!("worksheet-why")),
    ];
    let (across, top) = (|share: f32| MARGIN + share * pen.width, pen.at.1 + 16.0);
    let pitch = ((canvas.height - BOTTOM - top) / count as f32).min(30.0);
    let soft = style(Font::Regular, 9.0, SOFT);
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
