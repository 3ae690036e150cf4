//! What the guide says.

use sudoku_lab::Grid;
use sudoku_lab::search::Strategy;

use super::figures::Figure;
use crate::wording::{counted, raised};
use Block::{Cost, Example, Heading, Run, SlowExample, Steps, Text};

pub struct Chapter {
    pub title: &'static str,
    pub figure: Figure,
    pub blocks: &'static [Block],
}

pub enum Block {
    Text(&'static str),
    Heading(&'static str),
    Steps(&'static [&'static str]),
    /// The bounds worked out for the reader's board.
    Cost,
    /// A button that runs a strategy.
    Run(Strategy),
    /// A button that opens the worked example.
    Example,
    /// A button that opens the puzzle with seventeen clues.
    SlowExample,
}

pub fn cost(board: &Grid) -> String {
    let empty = (!board.filled()).len();
    let digits = (empty as f64 * 9_f64.log10()) as usize + 1;
    format!(
        "Your board has m = {empty}. So there are at most 9{} ways to fill it, a number {} long, \
         and the recursion goes at most {} deep.",
        raised(empty),
        counted(digits, "digit"),
        counted(empty, "call")
    )
}

pub const CHAPTERS: &[Chapter] = &[
    Chapter {
        title: "A puzzle of constraints",
        figure: Figure::Constraints,
        blocks: &[
            Text(
                "To a computer, a Sudoku is a constraint satisfaction problem. Such a problem has three parts.",
            ),
            Steps(&[
                "Variables: the empty cells.",
                "A domain for each variable: the digits 1 to 9.",
                "Constraints: no digit twice in any of the 27 rows, columns and boxes.",
            ]),
            Text(
                "A solution gives every variable a value and breaks no constraint. Timetables, seating plans and \
                 map colouring have the same three parts, so a method that works here works on them too.",
            ),
            Text(
                "Each cell is tied to just 20 others. That is what makes a guess so cheap to check.",
            ),
            Example,
        ],
    },
    Chapter {
        title: "Guess, check, undo",
        figure: Figure::Queens,
        blocks: &[
            Text(
                "Backtracking builds an answer one choice at a time. It guesses a value, checks it against the \
                 choices so far, and goes on. When it meets a cell where nothing fits, some earlier guess was wrong, \
                 so it undoes the latest one and tries that cell's next digit.",
            ),
            Text(
                "The saving is in stopping early. One clash throws out every way of filling the cells after it, \
                 without looking at any of them.",
            ),
            Text(
                "The N-Queens puzzle asks for N queens on an N × N chessboard, none attacking another. It is the same \
                 program with other words: a row for a cell, a square for a digit, and lines of attack for rows, \
                 columns and boxes.",
            ),
        ],
    },
    Chapter {
        title: "The six steps",
        figure: Figure::Search,
        blocks: &[
            Steps(&[
                "Find the first empty cell. If there is none, the puzzle is solved.",
                "Take the digits 1 to 9 in turn.",
                "Skip a digit that is already in the cell's row, column or box.",
                "Otherwise place it, and solve the rest of the board in the same way.",
                "If the rest cannot be solved, erase the digit and go on to the next.",
                "If no digit is left, report a dead end to the cell before.",
            ]),
            Text(
                "Step 4 is the recursion, and step 5 is the backtrack. Nothing has to remember the way back: \
                 the chain of waiting calls is that memory.",
            ),
            Example,
        ],
    },
    Chapter {
        title: "What it costs",
        figure: Figure::Tree,
        blocks: &[
            Text(
                "With m empty cells and up to nine digits for each, the worst case takes O(9ᵐ) time. Memory is \
                 modest: one call for each cell being guessed, so the recursion is O(m) deep.",
            ),
            Cost,
            Text(
                "Checking a guess takes O(1) time, as it looks at 20 cells however far the search has gone.",
            ),
            Text(
                "Real searches stay far below the bound, because most branches end at once. The worked example has \
                 49 empty cells and takes 1,605 tries. But the cost is erratic: a puzzle whose first row has no \
                 givens, and should read 9 down to 1, can take 622 million.",
            ),
        ],
    },
    Chapter {
        title: "Three ways to go faster",
        figure: Figure::SpeedUps,
        blocks: &[
            Heading("Check with bit masks"),
            Text(
                "Keep nine bits for each row, column and box. Two ORs then give every digit that fits, so no clashing digit is ever tried.",
            ),
            Run(Strategy::Bitmask),
            Heading("Take the tightest cell first"),
            Text(
                "Guess where the fewest digits fit. A wrong turn then shows early, while little has been built on it.",
            ),
            Run(Strategy::Fewest),
            Heading("Fill in what is forced"),
            Text(
                "Before each guess, fill any cell with one digit left, and any digit with one place left in a row, column or box.",
            ),
            Run(Strategy::Singles),
        ],
    },
    Chapter {
        title: "Where it fits",
        figure: Figure::SeventeenClues,
        blocks: &[
            Heading("Plain backtracking suits"),
            Text(
                "Well-posed puzzles, such as a newspaper's, which it solves in a blink. Teaching, as it is eight \
                 lines long and plainly right. And serving as the baseline that cleverer solvers are checked against.",
            ),
            Heading("It does not suit"),
            Text(
                "Puzzles with very few clues, where a bad guess goes unnoticed for many rows. Solving in under a \
                 millisecond, every time. Or generating puzzles, where each clue removed needs a whole search to \
                 prove that the solution is still the only one.",
            ),
            Heading("How few clues can there be?"),
            Text(
                "Seventeen. No puzzle with fewer has a unique solution, as Gary McGuire, Bastian Tugemann and \
                 Gilles Civario showed in 2012, by an exhaustive computer search.",
            ),
            SlowExample,
        ],
    },
];
