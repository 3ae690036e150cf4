//! A lesson for each family of techniques, and for each kind of puzzle.

use super::records::records;
use crate::format::read_all;
use crate::generate::{Kind, Variant};
use crate::logic::{Deduction, Family, Options, Technique, family_steps, next_step};
use crate::message;
use crate::puzzle::{Candidate, Cell, Digit, Grid, Position};
use crate::text::Message;

const CLASSIC_POSITIONS: &str = include_str!("../../levels/lessons/positions.txt");
const VARIANT_POSITIONS: &str = include_str!("../../levels/lessons/variants.txt");

/// What a lesson is about.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Subject {
    /// Some techniques, on classic puzzles.
    Family(Family),
    /// What one kind of rule adds.
    Kind(Kind),
}

/// An introduction to a subject.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Lesson {
    /// What it teaches.
    pub subject: Subject,
    /// Positions to practise on, the easiest first. In each, the easiest step in beginner's order
    /// is one of the subject's [answers](Subject::answers), unless a later lesson has a short cut.
    pub positions: Vec<Position>,
}

impl Subject {
    /// Its name as a heading.
    pub fn title(self) -> Message {
        match self {
            Self::Family(family) => family.heading(),
            Self::Kind(kind) => kind.title(),
        }
    }

    /// The family of techniques that its positions need.
    pub fn family(self) -> Family {
        match self {
            Self::Family(family) => family,
            Self::Kind(kind) => kind.family(),
        }
    }

    /// A few paragraphs, separated by blank lines.
    pub fn explanation(self) -> Message {
        match self {
            Self::Family(family) => family.explanation(),
            Self::Kind(kind) => kind.explanation(),
        }
    }

    /// Every way to use the subject in `position`, which has one solution: the easiest first.
    pub fn answers(self, position: &Position) -> Vec<Deduction> {
        let options = Options::default()
            .with_unique(true)
            .with_beginner_order(true);
        let mut answers = family_steps(position, options, self.family());
        // As in a hint, a placement comes before a removal that is no easier.
        answers.sort_by_key(|answer| (answer.rating, answer.place.is_empty()));
        // Among chains of groups, a hint may find an easier one than any that is listed.
        if self == Self::Family(Family::GroupedChains) {
            let hint =
                next_step(position, options).filter(|it| it.technique.family() == self.family());
            answers.retain(|answer| Some(answer) != hint.as_ref());
            answers.splice(..0, hint);
        }
        answers
    }
}

/// A few paragraphs on `technique`. Those of one variant family are about different rules.
pub fn how_it_works(technique: Technique) -> Message {
    match technique {
        Technique::ArrowSum | Technique::ArrowBounds => Subject::Kind(Kind::Arrow).explanation(),
        Technique::RenbanRange => Kind::Renban.explanation(),
        Technique::WhisperRange => Kind::Whisper.explanation(),
        Technique::XvPair | Technique::UnmarkedPair => Kind::Xv.explanation(),
        Technique::NeededDigit => message!("lesson-needed-digit"),
        _ => Subject::Family(technique.family()).explanation(),
    }
}

/// The lessons in the order of [`Family::ALL`], and then of those of [`Kind::ALL`] that have one.
pub fn lessons() -> Vec<Lesson> {
    let classic = records(CLASSIC_POSITIONS, position);
    let of_family = Family::ALL.iter().map(|&family| {
        let own = classic.iter().filter(|it| it.0.family() == family);
        Lesson {
            subject: Subject::Family(family),
            positions: own.map(|(_, position)| position.clone()).collect(),
        }
    });
    let positions = records(VARIANT_POSITIONS, |line| {
        Some(read_all(line.as_bytes()).pop()?.ok()?.position())
    });
    let of_kind = Kind::ALL.iter().map(|&kind| {
        let is_own = |position: &&Position| Variant::of(position.rules()) == Some(kind.into());
        Lesson {
            subject: Subject::Kind(kind),
            positions: positions.iter().filter(is_own).cloned().collect(),
        }
    });
    of_family
        .chain(of_kind.filter(|it| !it.positions.is_empty()))
        .collect()
}

/// `technique givens placed [struck…]`
fn position(line: &str) -> Option<(Technique, Position)> {
    let mut fields = line.split(' ');
    let technique = fields.next()?.parse().ok()?;
    let mut position = Position::new(fields.next()?.parse().ok()?);
    for (cell, digit) in fields.next()?.parse::<Grid>().ok()?.iter() {
        position.place(cell, digit);
    }
    for field in fields {
        let digits: Vec<_> = field.chars().map(Digit::from_char).collect::<Option<_>>()?;
        let [row, column, digit] = digits.try_into().ok()?;
        position.strike(Candidate::new(
            Cell::at(row.index(), column.index())?,
            digit,
        ));
    }
    Some((technique, position))
}
