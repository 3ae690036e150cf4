//! What can be asked of each screen. A screen matches its own type whole, so the compiler finds a
//! message that nothing handles, and one that nothing sends.

use chrono::NaiveDate;
use sudoku_lab::format::{Format, Paper, PerPage};
use sudoku_lab::generate::{Symmetry, Variant};
use sudoku_lab::logic::{Level, Technique};
use sudoku_lab::puzzle::{RuleKind, Size};
use sudoku_lab::search::{Answer, CellOrder, DigitOrder, Language, Propagation, View};

use crate::game::{Checking, Id, Kind, Notes, Panel, Solver, ThemeName};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum PlayMessage {
    Mode(Mode),
    /// The same, or back to digits if that is the mode already.
    ToggleMode(Mode),
    Move(Move),
    Undo,
    Redo,
    SelectAll,
    /// The next rung: where to look, why, and writing it.
    Hint,
    Steps,
    Bench(BenchMessage),
    Pause,
    Watch,
    /// The same, once the player has agreed to see what the fog hides.
    WatchUnderFog,
    /// The result of a win, and before that the puzzle.
    Share,
    /// Opens the puzzle in the editor.
    Edit,
    PutToolsAway,
    DismissTips,
}

/// A change to the sheet that is not a digit.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Move {
    Erase,
    FillNotes,
    Reveal,
    /// Fills in the last singles.
    Finish,
    Restart,
    SetBookmark,
    ReturnToBookmark,
    UndoMistakes,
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

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum BenchMessage {
    /// Brings the tools out, or puts them away.
    Toggle,
    /// The colour that candidates get.
    Tint(u8),
    /// Whether the next link is strong.
    Strength(bool),
    EndLine,
    CheckChain,
    FilterPairs,
    Shade,
    ClearFilter,
}

/// For anything with a playhead.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Playback {
    Toggle,
    Forward,
    Backward,
    ToStart,
    ToEnd,
    /// From 0 to 1.
    Seek(f32),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum ReviewMessage {
    Playback(Playback),
    TimeMap,
    Incident(usize),
    EarlierIncident,
    LaterIncident,
    WholeGame,
    Share,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum StepsMessage {
    /// Lists the whole path, and not the steps that are open now.
    Path(bool),
    Unfold(Technique),
    Read(usize),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum ExportMessage {
    Format(Format),
    ToggleProgress,
    Picture(PictureKind),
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

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum PuzzlesMessage {
    Order(OrderMessage),
    /// The latest unfinished game.
    Continue,
    ShowOlder,
    AskToDiscard(Id),
    Discard(Id),
}

/// Choosing what to deal.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum OrderMessage {
    Variant(Variant),
    Size(Size),
    Level(Level),
    ToggleMixing,
    ToggleFog,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum CalendarMessage {
    Day(NaiveDate),
    Today,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum PackMessage {
    Choose(usize),
    /// From 0 to 1.
    Turn(f32),
    ToggleEditing,
    AskToRemove,
    Remove,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum LearnMessage {
    Tab(LearnTab),
    Practise(Technique),
    Review,
    Placement,
    /// Shows, or hides, the switches that leave techniques out of hints.
    ShowSwitches,
    ToggleUse(Technique),
    UseAllTechniques,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum LearnTab {
    Classic,
    Variants,
    Techniques,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum LessonMessage {
    Hint,
    Again,
    /// Plays the steps of a whole puzzle that the stage is not about.
    Routine,
    /// Whether a digit rules a candidate out, or is placed.
    Strike,
    /// A part of the stage, by its number.
    GoTo(usize),
    Practise,
    /// Takes the puzzle on the board to Play.
    PlayAsGame,
    /// Closes it in the middle of a puzzle.
    Leave,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum SolverMessage {
    Playback(Playback),
    NextBacktrack,
    StepOver,
    StepOut,
    /// Back to the guess that led to this call.
    ToCaller,
    /// From 0 to 1.
    Delay(f32),
    LongerDelay,
    ShorterDelay,
    FinishSoon,
    Strategies,
    Build,
    /// What is wrong in the replay on show.
    Findings,
    Use(Solver),
    View(View),
    HeatMap,
    Race,
    Guide,
    Panels(PanelsMessage),
    /// Of one chart, or of all that are shown.
    Frame(Option<Panel>, Framing),
    Examples,
    CopyProgram,
    CopyEmbedding,
    Predict,
    SavePicture(PictureKind),
    /// Of this many frames, from the playhead.
    SaveGif(usize),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum BuilderMessage {
    Cells(CellOrder),
    Digits(DigitOrder),
    Propagation(Propagation),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum PanelsMessage {
    /// Opens the panels, or goes back to the large board.
    Toggle,
    /// Shows a panel, or hides it.
    Show(Panel),
    /// Shows a panel, in place of another if there is no room for both.
    Front(Panel),
    Language(Language),
    NextLanguage,
    Present,
}

impl From<PanelsMessage> for SolverMessage {
    fn from(message: PanelsMessage) -> Self {
        Self::Panels(message)
    }
}

/// What a chart is to show.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Framing {
    Follow,
    Fit,
    Closer,
    Further,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum FilmMessage {
    /// From 0 to 1.
    Length(f32),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum QuizMessage {
    Answer(Answer),
    GoOn,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum GuideMessage {
    Playback(Playback),
    Run(Solver),
    OpenInLab,
    WorkedExample,
    SlowExample,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum MakeMessage {
    Open(Id),
    AskToDiscard(Id),
    Discard(Id),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum EditorMessage {
    Key(EditorKey),
    Undo,
    Redo,
    NewDraft,
    /// Begins an empty classic grid.
    TypeIn,
    Palette,
    Tool(Tool),
    /// Switches the rule of the whole board that has this place in the editor's list.
    ToggleRule(usize),
    Size(Size),
    Setter,
    Suggest,
    /// Puts the puzzle in My puzzles, or takes it out.
    Keep(bool),
    Watch,
    /// Goes on to the digits that the player has already written.
    AddOwn,
}

/// A key whose meaning depends on the tool in hand.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum EditorKey {
    /// Leaves a cell empty and moves on.
    Skip,
    /// A blank or, in a cage's sum, a nought.
    Zero,
    /// Goes back, as in typing.
    Erase,
    /// Erases the cell under the cursor.
    Delete,
    /// Moves the digits from the cursor on one cell along, to make room for a blank.
    InsertCell,
    /// Takes the cursor's cell out, and moves the later digits one cell back.
    RemoveCell,
}

/// What the editor makes of the cells that are pointed at.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tool {
    Digits,
    Region,
    /// Says which cells are lit at the start, and so puts fog over the others.
    Light,
    Eraser,
    /// Of any kind that is drawn.
    Rule(RuleKind),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum SetterMessage {
    Symmetry(Option<Symmetry>),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum PrintMessage {
    AddNew,
    Order(OrderMessage),
    AddFromPack(usize),
    /// Through a long pack, from 0 to 1.
    Turn(f32),
    Pick(usize),
    /// One more puzzle in this group, or one fewer.
    More(usize),
    Fewer(usize),
    DealAgain,
    PerPage(PerPage),
    Paper(Paper),
    ToggleCover,
    ToggleRatings,
    ToggleSolutions,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum StatisticsMessage {
    Kind(Kind),
    Level(Level),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum SettingsMessage {
    Checking(Checking),
    /// `None` leaves it to the system.
    Theme(Option<ThemeName>),
    Window([u16; 2]),
    /// From 0 to 1.
    Volume(f32),
    Delay(f32),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum HelpMessage {
    /// Opens the section of keys that has this place in the table, or closes it.
    Unfold(usize),
    Find,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum FindMessage {
    /// By its place among the matches.
    Choose(usize),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum CheckMessage {
    Erase,
    /// Whether the digit under the cursor, and the next that is entered, is the player's.
    Own(bool),
    ToggleOwn,
    /// Plays it, and asks for a hint at once.
    Stuck,
    /// Shows the whole picture, so that the grid's corners can be moved.
    Frame,
    /// Takes hold of a corner.
    Corner(usize),
    Undo,
    /// Closes it, with whatever has been entered.
    Leave,
}
