use chrono::NaiveDate;
use sudoku_lab::format::Format;
use sudoku_lab::format::{Paper, PerPage};
use sudoku_lab::generate::Symmetry;
use sudoku_lab::generate::Variant;
use sudoku_lab::logic::{Level, Technique};
use sudoku_lab::puzzle::{Candidate, Cell, Digit, Size};
use sudoku_lab::search::{Answer, Language, View};

use super::Point;
use crate::game::{Checking, Direction, Id, Notes, Panel, Solver, Switch, ThemeName};

/// What the player asked for, whether by key, mouse or finger.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Action {
    // Anywhere.
    Back,
    /// Enter: the main thing to do on this screen.
    Confirm,
    Open(Page),
    Menu,
    /// Gives up waiting for a puzzle.
    Cancel,
    Toggle(Switch),
    /// From 0 to 1.
    Slide(Slider, f32),
    #[cfg_attr(target_arch = "wasm32", allow(dead_code))]
    QuickGame,
    Deal(Level),
    /// Classic, or one kind of rule.
    SetVariant(Variant),
    /// Today's medium puzzle.
    Daily,
    /// A finished game's, or the current one's.
    Review(Option<Id>),
    PlayAgain(Id),
    BackUp,
    /// Puts the caret in a field.
    Type(Field),
    Resume(Id),
    Discard {
        file: Id,
        confirmed: bool,
    },
    /// Opens the current puzzle in the editor.
    CheckGivens,
    Paste,
    OpenFile,

    // On a board.
    Select(Cell),
    AddCell(Cell),
    ToggleCell(Cell),
    /// A double click on this cell, or a key for the cursor's. A screen with no use for it gets `Select`.
    SelectLike(Option<Cell>),
    SelectAll,
    /// The end of a drag over cells.
    Lift,
    /// Magnifies the board, or shows all of it again.
    Zoom,
    Move(Direction),
    Extend(Direction),
    Digit(Digit),
    Note(Notes, Digit),
    Erase,
    /// Leaves a cell empty and moves on.
    Skip,
    /// Erases the cell under the cursor, where `Erase` in the editor goes back as typing does.
    Delete,
    /// Moves the digits from the cursor on one cell along, to make room for a blank.
    InsertCell,
    /// Takes the cursor's cell out, and moves the later digits one cell back.
    RemoveCell,
    Undo,
    Redo,
    Restart,
    Explain,
    Watch,
    Copy,
    CopyLink,
    Print,

    // In the editor.
    /// A blank or, in a cage's sum, a nought.
    Zero,
    Tools,
    SetTool(Tool),
    /// Switches the rule of the whole board that has this place in the editor's list.
    ToggleRule(usize),
    SetSize(Size),
    /// The list of drafts.
    Drafts,
    OpenDraft(Id),
    DiscardDraft {
        id: Id,
        confirmed: bool,
    },
    /// The setter's dialog.
    Setter,
    SetSymmetry(Option<Symmetry>),
    Suggest,
    /// Puts the puzzle in My puzzles, or takes it out.
    Keep(bool),

    // In a booklet.
    AddNew,
    AddFromPack,
    /// One more puzzle in this group, or one fewer.
    More(usize),
    Fewer(usize),
    DealAgain,
    ToggleCover,
    ToggleRatings,

    // In a game.
    Mode(Mode),
    FillNotes,
    SetBookmark,
    ReturnToBookmark,
    UndoMistakes,
    Reveal,
    /// Fills in the last singles.
    Finish,
    Share,
    DismissTips,
    Pause,

    // At the expert's bench.
    /// A click on a note.
    Pick(Candidate),
    Strike(Candidate),
    /// The colour that candidates get.
    SetTint(u8),
    /// Whether the next link is strong.
    SetStrength(bool),
    EndLine,
    CheckChain,
    FilterPairs,
    Shade,
    ClearFilter,
    Steps,
    Technique(Technique),
    /// Whether on a whole puzzle.
    Practise(bool),

    // In the solver.
    ToStart,
    ToEnd,
    NextBacktrack,
    LongerDelay,
    ShorterDelay,
    FinishSoon,
    Solver(Solver),
    View(View),
    HeatMap,
    Race,
    StepOver,
    StepOut,
    /// Back to the guess that led to this call.
    ToCaller,
    GoTo(u64),

    // In the lab.
    /// Opens the lab, or goes back to the large board.
    Lab,
    /// Shows a panel, or hides it.
    Show(Panel),
    /// Shows a panel, in place of another if there is no room for both.
    Front(Panel),
    SetLanguage(Language),
    NextLanguage,
    CopyProgram,
    /// A click on a panel, at these shares of its width and height.
    Tap(Panel, Point),
    Steer(Panel, Gesture),
    /// Of one chart, or of all that are shown.
    Frame(Option<Panel>, Framing),
    Present,
    Examples,
    Example(usize),
    Predict,
    Answer(Answer),
    SavePicture(PictureKind),
    /// Of this many frames, from the playhead.
    SaveGif(usize),
    CopyEmbedding,

    // On pages and in dialogs.
    Previous,
    Next,
    Tab(usize),
    Item(usize),
    Day(NaiveDate),
    Lessons,
    ShowAll,
    RemovePack {
        confirmed: bool,
    },
    SetChecking(Checking),
    SetTheme(ThemeName),
    UseSystemTheme,
    /// By its code. `None` leaves it to the system.
    Speak(Option<&'static str>),
    SetWindow([u16; 2]),
    SetFormat(Format),
    SetPerPage(PerPage),
    SetPaper(Paper),
    /// A dialog's one switch.
    ToggleOption,
}

impl Action {
    /// Whether holding its key down should do it again and again.
    pub fn repeats(self) -> bool {
        use Action::{
            Extend, Frame, LongerDelay, Move, Next, NextBacktrack, Previous, Redo, ShorterDelay,
            StepOut, StepOver, Undo,
        };
        matches!(
            self,
            Move(_)
                | Extend(_)
                | Undo
                | Redo
                | Previous
                | Next
                | NextBacktrack
                | StepOver
                | StepOut
                | Frame(..)
                | LongerDelay
                | ShorterDelay
        )
    }
}

/// A drag, a pinch or a turn of the wheel on a panel. Lengths are in points.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Gesture {
    /// The panel's.
    pub size: Point,
    /// From its top left corner: the place that zooming leaves still.
    pub at: Point,
    pub shift: Point,
    pub factor: f32,
}

/// What a chart is to show.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Framing {
    Follow,
    Fit,
    Closer,
    Further,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PictureKind {
    Svg,
    Png,
}

impl PictureKind {
    pub fn extension(self) -> &'static str {
        match self {
            Self::Svg => "svg",
            Self::Png => "png",
        }
    }
}

/// A screen that can be opened from anywhere.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Page {
    NewGame,
    Levels,
    Statistics,
    Settings,
    Help,
    Editor,
    Export,
    Guide,
    Rules,
    Techniques,
    Today,
    History,
    Backup,
    Booklet,
}

/// A line of text that the player can type in.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Field {
    Title,
    Author,
}

/// What a digit key writes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mode {
    Digit,
    Notes(Notes),
    Colour,
    Strike,
    Tint,
    Link,
    Filter,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Slider {
    Delay,
    Volume,
    Timeline,
    /// Through a long pack.
    Pages,
    /// The length of a GIF.
    Frames,
}

/// What the editor makes of the cells that are pointed at.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tool {
    Digits,
    Cage,
    Region,
    Window,
    Thermometer,
    Arrow,
    Renban,
    Whisper,
    WhiteDot,
    BlackDot,
    X,
    V,
    Odd,
    Even,
    Eraser,
}
