//! What the tests share: puzzles, a shelf in memory, and a player who drives the whole game.

use std::cell::{Cell as Flag, RefCell};
use std::collections::BTreeMap;
use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher};
use std::io;
use std::rc::Rc;
use std::time::Duration;

use chrono::{DateTime, NaiveDate};
use sudoku_lab::format::{Entry, read_all};
use sudoku_lab::puzzle::{Cell, Digit, Grid, Puzzle};
use sudoku_lab::scan::Scanner;
use sudoku_lab::solve::solve;

use crate::game::{Direction, Id, Playable, Round};
use crate::input::{Action, Chord, Command, Event, Field, Key};
use crate::session::{Cue, Effect, Intake, Launch, Time};
use crate::shell::App;
use crate::store::{Keeper, Listing, Report, Shelf};
use crate::ui::{Kind, Point, Shape, point};

pub use crate::lab::WORKED_EXAMPLE;
/// The worked example with 4 and 5 swapped, so that the first digit which the search places is wrong.
pub const WRONG_START: &str =
    "..3.2.6..9..3.4..1..18.65....81.29..7.......8..67.82....26.94..8..2.3..9..4.1.3..";
pub const BILLION_STEPS: &str =
    "..............3.85..1.2.......5.7.....4...1...9.......5......73..2.1........4...9";
pub const SIX_SOLUTIONS: &str =
    "92..8.65.6..2.43..3..5.9.72.7.953.......7.......6..5....142..3.....31..6.6.7..1..";
pub const VERY_HARD: &str =
    "8..........36......7..9.2...5...7.......457.....1...3...1....68..85...1..9....4..";

/// A 4 x 4 with no givens, and the solution 1234 3412 2143 4321.
pub const KILLER: &str = r#"{"size":4,"killercage":[
    {"cells":["R1C1","R1C2"],"value":"3"},{"cells":["R1C3","R2C3"],"value":"4"},
    {"cells":["R1C4","R2C4"],"value":"6"},{"cells":["R2C1","R3C1"],"value":"5"},
    {"cells":["R2C2"],"value":"4"},{"cells":["R3C2","R3C3"],"value":"5"},{"cells":["R4C1","R4C2"],"value":"7"},
    {"cells":["R3C4","R4C3","R4C4"],"value":"6"}]}"#;

/// A 6 x 6 with a little of everything that is drawn, and several solutions. One is
/// 123456 456123 231564 564231 312645 645312.
pub const EVERY_RULE: &str = r#"{"size":6,
    "killercage":[{"cells":["R1C1","R1C2","R2C1"],"value":"7"}],
    "thermometer":[{"lines":[["R1C3","R1C4","R1C5"]]}],
    "arrow":[{"cells":["R2C3"],"lines":[["R2C3","R2C4","R3C4"]]}],
    "renban":[{"lines":[["R4C1","R4C2","R4C3"]]}],
    "whispers":[{"lines":[["R5C3","R5C4","R6C4"]]}],
    "difference":[{"cells":["R3C1","R3C2"]}],"ratio":[{"cells":["R6C5","R6C6"]}],
    "xv":[{"cells":["R4C4","R4C5"],"value":"V"}],
    "odd":[{"cell":"R5C1"}],"even":[{"cell":"R6C1"}]}"#;

/// A rule that is only drawn. Its solution is 2143 3412 1234 4321.
pub const DRAWN: &str = r##"{"cells":[[{"value":2},{"value":1},{"value":4},{}],[{},{},{},{}],[{},{},{},{}],[{},{},{},{}]],
    "regions":[[[0,0],[0,1],[1,0],[1,1]],[[0,2],[0,3],[1,2],[1,3]],[[2,0],[2,1],[3,0],[3,1]],[[2,2],[2,3],[3,2],[3,3]]],
    "metadata":{"title":"Moat","rules":"Digits in the moat rise.","msgcorrect":"The gate opens.","solution":"2143341212344321"},
    "lines":[{"wayPoints":[[2.5,0.5],[2.5,3.5]],"color":"#2ECBFF","thickness":12}],"overlays":[{"center":[2.5,-0.5],"text":"moat"}]}"##;
/// Its solution is 1234 3412 2143 4321. The top left box is lit, and r4c4 is given.
pub const FOGGY: &str = r#"{"size":4,"fogofwar":["R1C1"],"grid":[
    [{},{"value":2,"given":true},{},{}],[{"value":3,"given":true},{},{},{}],[{},{},{},{}],[{},{},{},{"value":1,"given":true}]],
    "thermometer":[{"lines":[["R1C1","R2C2"]]},{"lines":[["R3C2","R3C1"]]}],
    "killercage":[{"cells":["R2C3"],"value":"1"},{"cells":["R1C3"],"value":"3"},{"cells":["R3C3","R3C4"],"value":"7"}]}"#;

/// A 16 x 16 made by a pattern.
pub fn sixteen() -> String {
    let given = |cell: Cell| {
        let (row, column) = (cell.row(), cell.column());
        Digit::new(((row * 4 + row / 4 + column) % 16 + 1) as u8)
            .filter(|_| (row * 7 + column * column) % 5 != 1)
    };
    Grid::from_fn(sudoku_lab::puzzle::Size::MAX, given).to_string()
}

/// From any text that the reader knows.
pub fn puzzle(text: &str) -> Puzzle {
    read_all(text.as_bytes()).remove(0).unwrap().puzzle
}

/// Counting from 1.
pub fn cell(row: usize, column: usize) -> Cell {
    Cell::at(row - 1, column - 1).unwrap()
}

pub fn digit(value: u8) -> Digit {
    Digit::new(value).unwrap()
}

pub fn round_of(givens: &str) -> Round {
    let entry = Entry::new(puzzle(givens));
    Round::new(Id(1), Playable::new(&entry, solve(&entry.puzzle)).unwrap())
}

pub fn solution_of(givens: &Grid) -> Grid {
    solve(&Puzzle::plain(*givens)).any().unwrap()
}

/// Its clones share their files, as two windows share a folder.
#[derive(Clone, Debug, Default)]
pub struct MemoryShelf {
    pub files: Rc<RefCell<BTreeMap<String, Vec<u8>>>>,
    pub full: Rc<Flag<bool>>,
    /// The most bytes that it holds, if it is a browser's.
    pub quota: Rc<Flag<Option<usize>>>,
}

impl MemoryShelf {
    pub fn bytes(&self) -> usize {
        self.files.borrow().values().map(Vec::len).sum()
    }
}

impl Shelf for MemoryShelf {
    fn list(&self) -> io::Result<Listing> {
        let stamp = |bytes| BuildHasherDefault::<DefaultHasher>::default().hash_one(bytes);
        let files = self.files.borrow();
        Ok(files
            .iter()
            .map(|(name, bytes)| (name.clone(), stamp(bytes)))
            .collect())
    }

    fn read(&self, name: &str) -> io::Result<Option<Vec<u8>>> {
        Ok(self.files.borrow().get(name).cloned())
    }

    fn write(&self, name: &str, bytes: &[u8]) -> io::Result<()> {
        let replaced = self.files.borrow().get(name).map_or(0, Vec::len);
        let overflows = |quota| self.bytes() - replaced + bytes.len() > quota;
        if self.full.get() || self.quota.get().is_some_and(overflows) {
            return Err(io::ErrorKind::StorageFull.into());
        }
        self.files
            .borrow_mut()
            .insert(name.to_owned(), bytes.to_vec());
        Ok(())
    }

    fn rename(&self, from: &str, to: &str) -> io::Result<()> {
        let bytes = self
            .files
            .borrow_mut()
            .remove(from)
            .ok_or(io::ErrorKind::NotFound)?;
        self.files.borrow_mut().insert(to.to_owned(), bytes);
        Ok(())
    }

    fn remove(&self, name: &str) -> io::Result<()> {
        self.files.borrow_mut().remove(name);
        Ok(())
    }

    fn is_small(&self) -> bool {
        self.quota.get().is_some()
    }
}

/// The game with a made-up clock, driven by the events that a window would send.
pub struct Player {
    pub app: App,
    pub time: Time,
    /// Every effect so far but the saves, which have gone to the shelf.
    pub effects: Vec<Effect>,
    /// For the next frame.
    answers: Vec<Event>,
    /// What the shelf has said so far.
    pub reports: Vec<Report>,
    /// The slices of work that a frame has time for.
    pub slices: usize,
    keeper: Keeper<MemoryShelf>,
}

/// Whether to sweep through every case, as CI does in an optimised build, or through a sample.
pub fn is_thorough() -> bool {
    std::env::var_os("SUDOKU_THOROUGH").is_some()
}

/// On 14 March 2026.
const NOON: u64 = 1_773_489_600_000;

pub fn day_in_utc(epoch: u64) -> NaiveDate {
    DateTime::from_timestamp_millis(epoch as i64)
        .unwrap()
        .date_naive()
}

thread_local! {
    static LAUNCHES: Flag<u64> = const { Flag::new(0) };
    /// The system's language, for this test's players.
    pub static LOCALE: Flag<&'static str> = const { Flag::new("en") };
}

impl Player {
    pub fn launch(shelf: &MemoryShelf, mut launch: Launch) -> Self {
        launch.locales.push(LOCALE.get().to_owned());
        let launches = LAUNCHES.replace(LAUNCHES.get() + 1);
        let time = Time::new(Duration::ZERO, NOON + launches * 1000, day_in_utc);
        let (keeper, saved) = Keeper::open(shelf.clone(), Id(launches));
        let app = App::new(saved, launch, time, launches);
        let mut player = Self {
            app,
            time,
            effects: Vec::new(),
            answers: Vec::new(),
            reports: Vec::new(),
            slices: 200,
            keeper,
        };
        player.resize(1120.0, 760.0);
        player
    }

    pub fn on_shelf(shelf: &MemoryShelf, givens: &str) -> Self {
        let import = Some(Intake::new(None, givens.into()).finish().unwrap());
        Self::launch(
            shelf,
            Launch {
                import,
                ..Launch::default()
            },
        )
    }

    pub fn on(givens: &str) -> Self {
        Self::on_shelf(&MemoryShelf::default(), givens)
    }

    pub fn round(&self) -> &Round {
        self.app.session().round()
    }

    /// The puzzle of the editor's latest draft.
    pub fn draft(&self) -> Entry {
        self.app.session().library.drafts()[0].entry().unwrap()
    }

    pub fn resize(&mut self, width: f32, height: f32) {
        self.app.resize(point(width, height), 1.0);
        self.wait(0);
    }

    /// One frame, `milliseconds` after the last.
    pub fn frame(&mut self, milliseconds: u64, events: Vec<Event>) {
        self.visit_shelf();
        self.run(milliseconds, events);
        self.visit_shelf();
    }

    fn visit_shelf(&mut self) {
        loop {
            let reports = self.keeper.visit();
            if reports.is_empty() {
                return;
            }
            self.reports.extend(reports.clone());
            self.run(0, reports.into_iter().map(Event::Stored).collect());
        }
    }

    /// A frame of a window that writes nothing meanwhile, and hears only what it asks.
    pub fn run(&mut self, milliseconds: u64, mut events: Vec<Event>) {
        if events.iter().any(Event::is_use) {
            events.extend(self.keeper.take_turn().into_iter().map(Event::Stored));
        }
        events.append(&mut self.answers);
        self.time.running += Duration::from_millis(milliseconds);
        self.time.epoch += milliseconds + 2;
        let (slices, most) = (Flag::new(0), self.slices);
        for effect in self.app.frame(events, self.time, &|| {
            slices.replace(slices.get() + 1) < most
        }) {
            match effect {
                Effect::Store(job) => self.keeper.push(job),
                Effect::Scan {
                    ticket,
                    file,
                    corners,
                } => {
                    let scan = Scanner::new(file, corners).finish();
                    self.answers
                        .push(Event::Scanned(ticket, Some(Box::new(scan))));
                }
                other => self.effects.push(other),
            }
        }
    }

    pub fn wait(&mut self, milliseconds: u64) {
        self.frame(milliseconds, Vec::new());
    }

    /// Runs frames, with no time passing, until the screen shows `text`.
    pub fn wait_for(&mut self, text: &str) {
        for _ in 0..2_000 {
            if self.sees(text) {
                return;
            }
            self.wait(0);
        }
        panic!("never saw {text:?} in {:?}", self.text());
    }

    /// Runs frames, with no time passing, until the puzzle that is on its way has come.
    pub fn settle(&mut self) {
        while self.app.session().wait().is_some() {
            self.wait(0);
        }
    }

    /// Keys with spaces between, as in `Right 4 Ctrl+z`, all within one frame.
    pub fn press(&mut self, names: &str) {
        self.frame(0, keys(names));
    }

    /// A click that is no part of a double one.
    pub fn click(&mut self, action: impl Into<Action>) {
        let action = action.into();
        self.bring_into_sight(action);
        self.app.forget_click();
        let control = self
            .app
            .scene()
            .control(action)
            .unwrap_or_else(|| panic!("no control for {action:?}"));
        let at = control.rect.centre() * self.app.viewport().scale;
        self.frame(0, tap(at).into());
    }

    /// Does `action` as if something on the screen had asked for it.
    pub fn ask(&mut self, action: impl Into<Action>) {
        self.app.ask(action.into());
        self.wait(0);
    }

    /// Scrolls to a control, as a screen reader's focus does.
    fn bring_into_sight(&mut self, action: Action) {
        if self
            .app
            .scene()
            .control(action)
            .is_some_and(|it| it.scrolls)
        {
            self.frame(0, vec![Event::Focus(action)]);
        }
    }

    /// Clicks the control that has these words, or else the first that begins with them.
    #[track_caller]
    pub fn choose(&mut self, words: &str) {
        let controls = self.controls();
        let begins = || controls.iter().find(|it| it.0.starts_with(words));
        let found = controls.iter().find(|it| it.0 == words).or_else(begins);
        self.click(
            found
                .unwrap_or_else(|| panic!("no {words:?} among {controls:?}"))
                .1,
        );
    }

    /// What a screen reader calls each control but the board's cells.
    pub fn controls(&self) -> Vec<(String, Action)> {
        let nodes = self.app.outline().children.into_iter();
        nodes.filter_map(|it| Some((it.name, it.action?))).collect()
    }

    /// Whether the screen is that of a win.
    pub fn is_won(&self) -> bool {
        self.app.narration().contains("Solved!")
    }

    pub fn offers(&self, action: impl Into<Action>) -> bool {
        self.app.scene().control(action.into()).is_some()
    }

    pub fn place_of(&self, cell: Cell) -> Point {
        let board = self
            .app
            .scene()
            .controls
            .iter()
            .find_map(|control| match control.kind {
                Kind::Board(geometry) => Some(geometry),
                _ => None,
            });
        board.expect("a board").cell(cell).centre() * self.app.viewport().scale
    }

    pub fn select(&mut self, cell: Cell) {
        self.app.forget_click();
        self.frame(0, tap(self.place_of(cell)).into());
    }

    pub fn enter(&mut self, cell: Cell, digit: Digit) {
        self.select(cell);
        self.press(&digit.to_string().to_lowercase());
    }

    pub fn paste(&mut self, text: &str) {
        self.frame(
            0,
            vec![Event::Opened {
                name: None,
                bytes: text.into(),
            }],
        );
    }

    /// Opens the editor, and types a character for each cell.
    pub fn type_in(&mut self, grid: &str) {
        self.press("t");
        self.press(&grid.chars().map(String::from).collect::<Vec<_>>().join(" "));
    }

    /// Clicks a field, and types as a keyboard does: each character, and then its key.
    pub fn fill(&mut self, field: Field, text: &str) {
        self.click(Command::Type(field));
        self.write(text);
    }

    pub fn write(&mut self, text: &str) {
        let key = |it: char| Event::Key {
            chord: Chord::of(Key::Char(it.to_ascii_lowercase())),
            repeat: false,
        };
        self.frame(
            0,
            text.chars()
                .flat_map(|it| [Event::Typed(it), key(it)])
                .collect(),
        );
    }

    /// The name and the bytes of the last file that the game asked to save.
    pub fn saved_file(&self) -> (String, Vec<u8>) {
        let file = self.effects.iter().rev().find_map(|effect| match effect {
            Effect::SaveFile { name, bytes } => Some((name.clone(), bytes.clone())),
            _ => None,
        });
        file.expect("a saved file")
    }

    /// The last text or link that the game asked to copy.
    pub fn copied(&self) -> String {
        let text = self.effects.iter().rev().find_map(|effect| match effect {
            Effect::Copy(text) | Effect::CopyLink { fragment: text, .. } => Some(text.clone()),
            _ => None,
        });
        text.expect("something copied")
    }

    /// Lets time pass, in steps too short to be taken for sleep.
    pub fn think(&mut self, seconds: u64) {
        (0..seconds).for_each(|_| self.wait(1000));
    }

    pub fn follow(&mut self, link: &str) {
        self.frame(0, vec![Event::Link(link.to_owned())]);
    }

    /// Enters the right digit in every cell that lacks it.
    pub fn finish(&mut self) {
        let correct = self.round().correct_grid();
        let solution = solve(&self.round().puzzle().with_givens(|cell| correct[cell]))
            .any()
            .unwrap();
        for cell in self.round().correct_grid().blanks() {
            self.enter(cell, solution[cell].unwrap());
        }
    }

    /// All the words on the screen.
    pub fn text(&self) -> String {
        let words = self
            .app
            .scene()
            .shapes
            .iter()
            .filter_map(|shape| match shape {
                Shape::Text { text, .. } => Some(text.as_ref()),
                _ => None,
            });
        words.collect::<Vec<_>>().join(" ")
    }

    pub fn sees(&self, text: &str) -> bool {
        self.text().contains(text)
    }

    #[track_caller]
    pub fn expect(&self, text: &str) {
        assert!(self.sees(text), "{text:?} is not in {:?}", self.text());
    }

    pub fn sounds(&self) -> Vec<Cue> {
        let cue = |effect: &Effect| {
            if let Effect::Sound(cue, _) = effect {
                Some(*cue)
            } else {
                None
            }
        };
        self.effects.iter().filter_map(cue).collect()
    }
}

pub fn tap(at: Point) -> [Event; 2] {
    [Event::Press { at, extend: false }, Event::Release(at)]
}

pub fn keys(names: &str) -> Vec<Event> {
    let press = |name| Event::Key {
        chord: chord(name),
        repeat: false,
    };
    names.split_whitespace().map(press).collect()
}

pub fn chord(name: &str) -> Chord {
    if let Some(rest) = name.strip_prefix("Ctrl+") {
        return chord(rest).with_ctrl();
    }
    if let Some(rest) = name.strip_prefix("Shift+") {
        return chord(rest).with_shift();
    }
    Chord::of(match name {
        "Up" => Key::Arrow(Direction::Up),
        "Down" => Key::Arrow(Direction::Down),
        "Left" => Key::Arrow(Direction::Left),
        "Right" => Key::Arrow(Direction::Right),
        "Space" => Key::Space,
        "Enter" => Key::Enter,
        "Esc" => Key::Escape,
        "Tab" => Key::Tab,
        "Backspace" => Key::Backspace,
        "Delete" => Key::Delete,
        "Home" => Key::Home,
        "End" => Key::End,
        _ => match name.strip_prefix('F') {
            Some(number) => Key::Function(number.parse().expect("a function key")),
            None => Key::Char(name.parse().expect("a key's name")),
        },
    })
}
