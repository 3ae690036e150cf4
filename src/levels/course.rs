//! The course: its chapters and stages, and what a player knows at each.

use std::sync::LazyLock;

use super::lesson::{Subject, how_it_works, lessons};
use super::records::records;
use crate::generate::Kind;
use crate::logic::{Level, Options, Technique, TechniqueSet};
use crate::puzzle::{Puzzle, Size};
use crate::text::Message;

const STAGES: &str = include_str!("../../levels/course/stages.txt");
const STOCK: &str = include_str!("../../levels/course/stock.txt");

/// A run of stages that ends in a test.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Chapter {
    /// Its name for programs.
    pub id: &'static str,
    /// The level that it opens, which is that of its test.
    pub level: Level,
    /// Whether it is on the path through classic puzzles, and not the one through variants.
    pub is_classic: bool,
}

/// What a stage is to its chapter.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Role {
    /// It is on the path.
    Main,
    /// It is on the path, and stands for its chapter in the placement test.
    Key,
    /// One whole puzzle of the chapter's level.
    Test,
    /// It is rare, and no stage on the path needs it.
    Side,
}

/// One idea of the course, or the test of a chapter.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Stage {
    /// Its name for programs, by which progress is recorded.
    pub id: &'static str,
    /// Its place in [`course`].
    pub index: usize,
    /// The chapter that it is in.
    pub chapter: Chapter,
    /// What it is to that chapter.
    pub role: Role,
    /// The size of its boards.
    pub size: Size,
    /// The kind of its boards, unless they are classic or come with the technique.
    pub kind: Option<Kind>,
    /// The technique that its puzzles are dealt for.
    pub technique: Technique,
    /// That and any others that it teaches, or tests.
    pub own: TechniqueSet,
    /// Those and all that were taught before.
    pub known: TechniqueSet,
    /// Whether notes have been taught, so that its boards show candidates.
    pub has_notes: bool,
    paragraphs: &'static str,
}

/// Every stage, in order: the classic path and then the variants.
pub fn course() -> &'static [Stage] {
    static COURSE: LazyLock<Vec<Stage>> = LazyLock::new(|| {
        let mut reader = Reader::default();
        for line in records(STAGES, Some) {
            let read = reader.read(line);
            read.unwrap_or_else(|| panic!("malformed line in levels/: {line}"));
        }
        reader.stages
    });
    &COURSE
}

impl Stage {
    /// The stage that teaches `technique`, or else the last that teaches its family.
    pub fn of(technique: Technique) -> Option<&'static Self> {
        let lessons = || course().iter().filter(|it| it.role != Role::Test);
        Self::named(technique.name())
            .or_else(|| lessons().find(|it| it.own.contains(technique)))
            .or_else(|| lessons().rfind(|it| it.technique.family() == technique.family()))
    }

    /// The stage with this [id](Stage::id).
    pub fn named(id: &str) -> Option<&'static Self> {
        course().iter().find(|it| it.id == id)
    }

    /// The subject of the [lesson](lessons) that covers it.
    pub fn subject(&self) -> Subject {
        let family = Subject::Family(self.technique.family());
        self.kind.map_or(family, Subject::Kind)
    }

    /// The kind that it is the introduction to.
    pub fn introduces(&self) -> Option<Kind> {
        self.kind.filter(|it| it.name() == self.id)
    }

    /// The text that has its idea, unless it has words of its own under its id.
    pub fn explanation(&self) -> Option<Message> {
        let text = match self.introduces() {
            Some(kind) => kind.explanation(),
            None => how_it_works(self.technique),
        };
        (self.paragraphs != "own").then_some(text)
    }

    /// Whether this paragraph of that text, counted from 1, is about it.
    pub fn takes_paragraph(&self, number: usize) -> bool {
        let mut listed = self.paragraphs.split(',');
        matches!(self.paragraphs, "own" | "all") || listed.any(|it| it.parse() == Ok(number))
    }

    /// The options that allow only what is [known](Stage::known).
    pub fn options(&self) -> Options {
        let options = Options::default().with_unique(true);
        (options.with_beginner_order(true)).with_switched_off(!self.known)
    }

    /// Puzzles for it that take no search. The first has its worked example.
    pub fn stock(&self) -> Vec<Puzzle> {
        let lines = STOCK.lines();
        let own = lines.filter_map(|line| line.strip_prefix(self.id)?.strip_prefix(' '));
        let stocked = own.filter_map(|it| it.parse().ok());
        stocked.chain(self.lesson_puzzles()).collect()
    }

    /// Those of its stock that the lesson on its kind supplies.
    pub fn lesson_puzzles(&self) -> Vec<Puzzle> {
        let mut all = self.kind.into_iter().flat_map(|_| lessons());
        let lesson = all.find(|it| it.subject == self.subject());
        let positions = lesson.into_iter().flat_map(|it| it.positions);
        positions.map(|it| it.puzzle().clone()).collect()
    }
}

#[derive(Default)]
struct Reader {
    stages: Vec<Stage>,
    chapter: Option<Chapter>,
    is_past_classic: bool,
    /// What the path has taught: so far, and before this chapter.
    taught: TechniqueSet,
    taught_before: TechniqueSet,
    /// What the side paths have.
    aside: TechniqueSet,
}

impl Reader {
    fn read(&mut self, line: &'static str) -> Option<()> {
        let fields = Vec::from_iter(line.split_whitespace());
        let stage = match fields[..] {
            ["variants"] => {
                let is_basic = |it: &Technique| it.rating().level() <= Level::Medium;
                self.taught = self.taught.iter().filter(is_basic).collect();
                (self.aside, self.is_past_classic) = (TechniqueSet::EMPTY, true);
                return Some(());
            }
            ["chapter", id, level] => {
                let (level, is_classic) = (level.parse().ok()?, !self.is_past_classic);
                self.chapter = Some(Chapter {
                    id,
                    level,
                    is_classic,
                });
                self.taught_before = self.taught;
                return Some(());
            }
            ["test", id, board] => {
                let new = self
                    .taught
                    .iter()
                    .filter(|&it| !self.taught_before.contains(it));
                self.stage(Role::Test, id, board, "all", new.collect())?
            }
            [role, id, board, paragraphs, ref names @ ..] => {
                let role = match role {
                    "stage" => Role::Main,
                    "key" => Role::Key,
                    "side" => Role::Side,
                    _ => return None,
                };
                let names = if names.is_empty() { &[id] } else { names };
                let own = names.iter().map(|it| it.parse().ok());
                self.stage(role, id, board, paragraphs, own.collect::<Option<_>>()?)?
            }
            _ => return None,
        };
        self.stages.push(stage);
        Some(())
    }

    fn stage(
        &mut self,
        role: Role,
        id: &'static str,
        board: &str,
        paragraphs: &'static str,
        techniques: Vec<Technique>,
    ) -> Option<Stage> {
        let own = TechniqueSet::from_iter(techniques.iter().copied());
        let known = if role == Role::Side {
            self.aside = self.aside.union(own);
            self.taught.union(self.aside)
        } else {
            self.taught = self.taught.union(own);
            self.taught
        };
        let (size, kind) = match board {
            "classic" => (Size::CLASSIC, None),
            "4x4" => (Size::new(4)?, None),
            _ => (
                Size::CLASSIC,
                Some(*Kind::ALL.iter().find(|it| it.name() == board)?),
            ),
        };
        Some(Stage {
            id,
            index: self.stages.len(),
            chapter: self.chapter?,
            role,
            size,
            kind,
            technique: *techniques.first()?,
            own,
            known,
            has_notes: id == "notes" || self.stages.last().is_some_and(|it| it.has_notes),
            paragraphs,
        })
    }
}
