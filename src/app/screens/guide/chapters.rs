//! What the guide says, in order.

use sudoku_lab::message;
use sudoku_lab::puzzle::Puzzle;
use sudoku_lab::search::Strategy;
use sudoku_lab::text::Message;

use super::figures::Figure;
use crate::game::Panel;
use crate::wording::raised;
use Block::{Cost, Example, Examples, Heading, InLab, Run, SlowExample, Steps, Text};
use Picture::{Live, Still};

pub struct Chapter {
    pub title: Message,
    pub picture: Picture,
    pub blocks: &'static [Block],
}

#[derive(Clone, Copy)]
pub enum Picture {
    Still(Figure),
    /// A search with this panel, after so many moves.
    Live(Panel, u64),
}

pub enum Block {
    Text(Message),
    Heading(Message),
    Steps(&'static [Message]),
    /// The bounds worked out for the reader's board.
    Cost,
    /// A button that runs a strategy.
    Run(Strategy),
    /// A button that opens the worked example.
    Example,
    /// A button that opens the puzzle with seventeen clues.
    SlowExample,
    /// A button that opens the live figure in the lab.
    InLab,
    /// The list of small examples.
    Examples,
}

pub fn cost(board: &Puzzle) -> String {
    let (empty, size) = (board.givens().blanks().len(), board.size());
    let digits = (empty as f64 * (size.get() as f64).log10()) as usize + 1;
    say!("guide-cost", empty, size, power = raised(empty), digits)
}

pub const CHAPTERS: &[Chapter] = &[
    Chapter {
        title: message!("guide-whole-search"),
        picture: Live(Panel::Tree, u64::MAX),
        blocks: &[
            Text(message!("guide-whole-search-how")),
            Text(message!("guide-whole-search-tree")),
            Text(message!("guide-whole-search-try")),
            InLab,
        ],
    },
    Chapter {
        title: message!("guide-a-puzzle-of-constraints"),
        picture: Still(Figure::Constraints),
        blocks: &[
            Text(message!("guide-computer-sudoku-constraint-satisfaction")),
            Steps(&[
                message!("guide-variables-the-empty-cells"),
                message!("guide-domain-each-variable-digits"),
                message!("guide-constraints-no-digit-twice"),
            ]),
            Text(message!("guide-solution-gives-every-variable")),
            Text(message!("guide-each-cell-tied-just")),
            Example,
        ],
    },
    Chapter {
        title: message!("guide-guess-check-undo"),
        picture: Still(Figure::Queens),
        blocks: &[
            Text(message!("guide-backtracking-builds-answer-one")),
            Text(message!("guide-saving-stopping-early-one")),
            Text(message!("guide-n-queens-puzzle-asks")),
        ],
    },
    Chapter {
        title: message!("guide-the-six-steps"),
        picture: Live(Panel::Code, 4),
        blocks: &[
            Steps(&[
                message!("guide-find-first-empty-cell"),
                message!("guide-take-digits-1-9"),
                message!("guide-skip-digit-already-cells"),
                message!("guide-otherwise-place-solve-rest"),
                message!("guide-if-rest-cannot-be"),
                message!("guide-if-no-digit-left"),
            ]),
            Text(message!("guide-step-4-recursion-step")),
            Example,
        ],
    },
    Chapter {
        title: message!("guide-waiting-calls"),
        picture: Live(Panel::Stack, 5),
        blocks: &[
            Text(message!("guide-waiting-calls-how")),
            Text(message!("guide-waiting-calls-return")),
            Text(message!("guide-waiting-calls-path")),
            InLab,
        ],
    },
    Chapter {
        title: message!("guide-what-it-costs"),
        picture: Live(Panel::Flame, 220),
        blocks: &[
            Text(message!("guide-with-m-empty-cells")),
            Cost,
            Text(message!("guide-checking-guess-takes-o")),
            Text(message!("guide-real-searches-stay-far")),
            Text(message!("guide-flame")),
        ],
    },
    Chapter {
        title: message!("guide-three-ways-go-faster"),
        picture: Still(Figure::SpeedUps),
        blocks: &[
            Heading(message!("guide-check-with-bit-masks")),
            Text(message!("guide-keep-nine-bits-each")),
            Run(Strategy::Bitmask),
            Heading(message!("guide-take-tightest-cell-first")),
            Text(message!("guide-guess-where-fewest-digits")),
            Run(Strategy::Fewest),
            Heading(message!("guide-fill-what-forced")),
            Text(message!("guide-before-each-guess-fill")),
            Run(Strategy::Singles),
        ],
    },
    Chapter {
        title: message!("guide-exact-cover"),
        picture: Live(Panel::Matrix, 1),
        blocks: &[
            Text(message!("guide-exact-cover-matrix")),
            Text(message!("guide-exact-cover-algorithm")),
            Heading(message!("guide-dancing")),
            Text(message!("guide-dancing-how")),
            InLab,
        ],
    },
    Chapter {
        title: message!("guide-where-it-fits"),
        picture: Still(Figure::SeventeenClues),
        blocks: &[
            Heading(message!("guide-plain-backtracking-suits")),
            Text(message!("guide-well-posed-puzzles-such")),
            Heading(message!("guide-it-does-not-suit")),
            Text(message!("guide-puzzles-with-very-few")),
            Heading(message!("guide-how-few-clues-can")),
            Text(message!("guide-seventeen-no-puzzle-with")),
            SlowExample,
            Heading(message!("lab-examples")),
            Examples,
        ],
    },
];
