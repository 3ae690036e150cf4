use macroquad::math::Vec2 as Point;
use sudoku_lab::logic::Technique;
use sudoku_lab::puzzle::{Candidate, Cell, Digit};

use super::messages::*;
use crate::game::{Daily, Direction, Id, Notes, Panel, Switch};

/// Declares `Action` with a variant for each type, and the conversions to and from that type.
macro_rules! actions {
    ($($variant:ident($message:ty),)*) => {
        /// What the player asked for, whether by key, mouse or finger.
        #[derive(Clone, Copy, Debug, PartialEq)]
        pub enum Action {
            $($variant($message),)*
        }
        $(
            impl From<$message> for Action {
                fn from(message: $message) -> Self {
                    Self::$variant(message)
                }
            }

            impl TryFrom<Action> for $message {
                type Error = ();

                fn try_from(action: Action) -> Result<Self, ()> {
                    match action {
                        Action::$variant(message) => Ok(message),
                        _ => Err(()),
                    }
                }
            }
        )*
    };
}

actions! {
    Command(Command),
    Intent(Intent),
    Touch(Touch),
    Play(PlayMessage),
    Review(ReviewMessage),
    Steps(StepsMessage),
    Export(ExportMessage),
    Puzzles(PuzzlesMessage),
    Order(OrderMessage),
    Calendar(CalendarMessage),
    Pack(PackMessage),
    Learn(LearnMessage),
    Lesson(LessonMessage),
    Solver(SolverMessage),
    Builder(BuilderMessage),
    Film(FilmMessage),
    Quiz(QuizMessage),
    Guide(GuideMessage),
    Make(MakeMessage),
    Editor(EditorMessage),
    Setter(SetterMessage),
    Check(CheckMessage),
    Print(PrintMessage),
    Statistics(StatisticsMessage),
    Settings(SettingsMessage),
    Help(HelpMessage),
    Find(FindMessage),
}

/// What means the same everywhere, and is done by the shell.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Command {
    /// Closes whatever is open, and goes there.
    Visit(Place),
    Open(Page),
    Toggle(Switch),
    /// By its code. `None` leaves it to the system.
    Speak(Option<&'static str>),
    QuickGame,
    TodaysMedium,
    /// Plays it or, once it is won, reviews it.
    Daily(Daily),
    Resume(Id),
    /// A finished game's, or the current one's.
    Review(Option<Id>),
    PlayAgain(Id),
    Paste,
    /// The short link that is on offer.
    Fetch,
    OpenFile,
    /// The same for a picture, which on a phone may come from the camera.
    OpenPicture,
    BackUp,
    /// Shows the whole of words that were cut short.
    ReadAll,
    /// Magnifies the board, or shows all of it again.
    Zoom,
    /// Puts the caret in a field.
    Type(Field),
}

/// What the keys that work anywhere ask for. Each screen says what that comes to.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Intent {
    Back,
    /// The main thing to do.
    Confirm,
    Previous,
    Next,
    Menu,
    Copy,
    CopyLink,
    Export,
    Print,
}

/// What is done to a board, or to one of the lab's panels.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Touch {
    Select(Cell),
    AddCell(Cell),
    ToggleCell(Cell),
    /// A double click on this cell, or a key for the cursor's. A screen with no use for it gets `Select`.
    SelectLike(Option<Cell>),
    /// The end of a drag over cells.
    Lift,
    Move(Direction),
    Extend(Direction),
    Digit(Digit),
    Note(Notes, Digit),
    /// A click on a note.
    Pick(Candidate),
    Strike(Candidate),
    /// A click on a panel, at these shares of its width and height.
    Tap(Panel, Point),
    Steer(Panel, Gesture),
    /// The handle that is held has come to these shares of its track.
    Drag(Point),
    /// A click on something that stands for this step.
    GoTo(u64),
}

impl Action {
    /// Whether holding its key down should do it again and again.
    pub fn repeats(self) -> bool {
        use {Playback::*, SolverMessage as S};
        match self {
            Self::Touch(it) => matches!(it, Touch::Move(_) | Touch::Extend(_)),
            Self::Intent(it) => matches!(it, Intent::Previous | Intent::Next),
            Self::Play(it) => matches!(it, PlayMessage::Undo | PlayMessage::Redo),
            Self::Editor(it) => matches!(it, EditorMessage::Undo | EditorMessage::Redo),
            Self::Solver(S::Playback(it))
            | Self::Review(ReviewMessage::Playback(it))
            | Self::Guide(GuideMessage::Playback(it)) => matches!(it, Forward | Backward),
            Self::Solver(S::NextBacktrack | S::StepOver | S::StepOut | S::Frame(..)) => true,
            Self::Solver(S::LongerDelay | S::ShorterDelay) => true,
            _ => false,
        }
    }

    /// Whether it only looks around, so that a message should stay.
    pub fn is_glance(self) -> bool {
        match self {
            Self::Touch(Touch::Digit(_) | Touch::Note(..) | Touch::Pick(_) | Touch::Strike(_)) => {
                false
            }
            Self::Touch(_) | Self::Command(Command::ReadAll | Command::Zoom) => true,
            _ => false,
        }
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

/// Where the rail and the tabs lead.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Place {
    Play,
    Puzzles,
    Learn,
    Lab,
    Make,
    You,
}

/// A screen that can be opened from anywhere.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Page {
    Place(Place),
    Find,
    Rules,
    NewGame,
    Bring,
    Calendar,
    Packs,
    Pack(usize),
    Techniques,
    /// Its stage, as a detour that leads back.
    Technique(Technique),
    /// By its index in the course.
    Stage(usize),
    Guide,
    /// The solver and the race, on the guide's worked example.
    Solver,
    Race,
    Example(usize),
    /// How to make a replay of a program, and bring it.
    Replay,
    SampleReplay,
    LastReplay,
    Challenges,
    Challenge(usize),
    Editor,
    /// A scan, beside the board that was read from it. Only a picture opens it.
    Check,
    Booklet,
    Statistics,
    History,
    Settings,
    Backup,
    Help,
}

impl Page {
    /// The place that it belongs to, unless it only lies over another.
    pub fn place(self) -> Option<Place> {
        Some(match self {
            Self::Place(place) => place,
            Self::Find
            | Self::Rules
            | Self::Technique(_)
            | Self::Bring
            | Self::Backup
            | Self::Replay => {
                return None;
            }
            Self::NewGame | Self::Check | Self::Calendar | Self::Packs | Self::Pack(_) => {
                Place::Puzzles
            }
            Self::Techniques | Self::Stage(_) => Place::Learn,
            Self::Guide
            | Self::Solver
            | Self::Race
            | Self::Example(_)
            | Self::SampleReplay
            | Self::LastReplay
            | Self::Challenges
            | Self::Challenge(_) => Place::Lab,
            Self::Editor | Self::Booklet => Place::Make,
            Self::Statistics | Self::History | Self::Settings | Self::Help => Place::You,
        })
    }
}

impl From<Page> for Action {
    fn from(page: Page) -> Self {
        Command::Open(page).into()
    }
}

/// A line of text that the player can type in.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Field {
    Title,
    Author,
    Search,
}
