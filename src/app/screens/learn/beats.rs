//! Tells a step of reasoning one sentence and one mark at a time.

use sudoku_lab::levels::{Drill, Stage};
use sudoku_lab::logic::{Deduction, Family, Node, Technique};
use sudoku_lab::puzzle::{Candidate, Cell, CellSet, DigitSet, House, HouseKind, Position};
use sudoku_lab::text::Value;

use super::marks::Marks;
use super::names::idea;
use crate::wording::words;

/// More cells, candidates in a cell or links than these are only marked, as nobody would read them.
const MOST_CELLS: usize = 4;
const MOST_LINKS: usize = 12;

pub struct Beat {
    pub words: String,
    pub marks: Marks,
}

/// A stage's idea, and then its step from the first clue to the conclusion.
pub fn worked_example(stage: &Stage, drill: &Drill) -> Vec<Beat> {
    let (position, step) = (&drill.position, &drill.step);
    let opening = idea(stage).into_iter().enumerate();
    let opening = opening.map(|(number, words)| Beat {
        words,
        marks: illustration(stage, number, drill),
    });
    let mut beats = Vec::from_iter(opening.chain(clues(position, step, stage.has_notes)));
    beats.iter_mut().for_each(|it| it.marks.is_focused = true);
    let last = conclusion(position, step, stage.has_notes);
    // The reasons come over the pattern, and only the last sentence shows what follows from it.
    let mut pattern = beats
        .last()
        .map_or(last.marks.clone(), |it| it.marks.clone());
    // A single's reasons are the digits all round it.
    pattern.is_focused &= step.technique.family() != Family::Singles;
    let mut sentences = sentences(&last.words);
    let words = sentences.pop().unwrap_or_default();
    beats.extend(sentences.into_iter().map(|words| Beat {
        words,
        marks: pattern.clone(),
    }));
    beats.push(Beat { words, ..last });
    if stage.id == "notes" {
        let area = step
            .place
            .iter()
            .map(|it| position.rules().peers(it.cell))
            .collect();
        let marks = Marks {
            area,
            written: step.place.clone(),
            ..Marks::bare(position, true)
        };
        beats.push(Beat {
            words: say!("course-notes-follow").to_owned(),
            marks,
        });
    }
    beats
}

fn sentences(text: &str) -> Vec<String> {
    let parts = text
        .split_inclusive(". ")
        .flat_map(|it| it.split_inclusive('。'));
    parts.map(|it| it.trim().to_owned()).collect()
}

/// The rules and notes are not steps, so each paragraph on them has a picture of its own.
fn illustration(stage: &Stage, paragraph: usize, drill: &Drill) -> Marks {
    let (position, rules) = (&drill.position, drill.position.rules());
    let bare = Marks::bare(position, stage.has_notes);
    let mut blanks = position.digits().blanks().iter();
    let open = blanks
        .find(|&it| position.candidates(it).len() > 1)
        .unwrap_or(Cell::FIRST);
    let (area, cells) = (rules.peers(open), CellSet::only(open));
    match (stage.id, paragraph) {
        ("rules", 1..=3) => {
            let kind = [HouseKind::Row, HouseKind::Column, HouseKind::Box][paragraph - 1];
            let written = drill
                .solution
                .iter()
                .map(|(cell, digit)| Candidate::new(cell, digit));
            let cells = rules.houses_of(kind).take(1).map(|it| it.cells()).collect();
            Marks {
                cells,
                written: written.collect(),
                ..bare
            }
        }
        ("notes", 0) => Marks {
            area,
            cells,
            ..Marks::default()
        },
        ("notes", 1) => Marks {
            area,
            cells,
            notes: cells,
            ..Marks::default()
        },
        ("notes", 2) => Marks {
            // It is the cell that the words name.
            cells: Cell::at(3, 6).into_iter().collect(),
            ..Marks::default()
        },
        _ => bare,
    }
}

/// All but the conclusion. The last has the whole pattern.
pub fn clues(position: &Position, step: &Deduction, has_notes: bool) -> Vec<Beat> {
    match (&step.place[..], step.consequences().is_empty()) {
        (&[placed], _) if !has_notes => clues_among_digits(position, step, placed),
        (_, true) => Telling::new(position, step).pattern(),
        (_, false) => consequences(position, step),
    }
}

pub fn conclusion(position: &Position, step: &Deduction, has_notes: bool) -> Beat {
    let (&[Candidate { cell, digit, .. }], false) = (&step.place[..], has_notes) else {
        return Beat {
            words: words(&step.text()),
            marks: Marks {
                step: Some(step.clone()),
                ..Marks::default()
            },
        };
    };
    let words = match (step.technique, step.houses.first().copied()) {
        (Technique::FullHouse, Some(house)) => say!("course-so-last-cell", house, digit),
        (Technique::HiddenSingle, Some(house)) => say!("course-so-last-place", house, digit),
        _ => say!("course-so-last-digit", cell, digit),
    };
    let marks = clues(position, step, false)
        .pop()
        .map(|it| it.marks)
        .unwrap_or_default();
    Beat {
        words,
        marks: Marks {
            written: step.place.clone(),
            ..marks
        },
    }
}

/// A single, for somebody who has not met notes.
fn clues_among_digits(
    position: &Position,
    step: &Deduction,
    Candidate { cell, digit, .. }: Candidate,
) -> Vec<Beat> {
    let (grid, rules) = (position.digits(), position.rules());
    let (mut beats, mut marks) = (Vec::new(), Marks::default());
    let mut tell = |words: String, marks: &Marks| {
        beats.push(Beat {
            words,
            marks: marks.clone(),
        })
    };
    match (step.technique, step.houses.first().copied()) {
        (Technique::FullHouse, Some(house)) => {
            marks.area = house.cells();
            tell(say!("course-one-empty", house), &marks);
            marks.cells = house.cells().without(cell);
            tell(
                say!(
                    "course-has-digits",
                    house,
                    digits = Value::all(grid.digits_in(house.cells()))
                ),
                &marks,
            );
        }
        (Technique::HiddenSingle, Some(house)) => {
            marks.area = house.cells();
            tell(say!("course-needs", house, digit), &marks);
            for source in step.cells {
                let ruled_out = rules.peers(source) & house.cells() & grid.blanks();
                let mut own = rules.houses_at(source).iter();
                let along = own.rfind(|it| ruled_out.is_subset(it.cells())).copied();
                marks.cells.insert(source);
                marks.beams.push((source, ruled_out));
                let houses =
                    along.map_or_else(|| shared_houses(position, source, ruled_out), |it| vec![it]);
                tell(
                    say!(
                        "course-blocks",
                        digit,
                        cell = source,
                        houses = Value::all(houses)
                    ),
                    &marks,
                );
            }
        }
        _ => {
            marks.cells = CellSet::only(cell);
            tell(say!("course-which-digit", cell), &marks);
            let mut seen = DigitSet::EMPTY;
            for &house in rules.houses_at(cell) {
                let new = grid.digits_in(house.cells()) - seen;
                if !new.is_empty() {
                    (seen, marks.area) = (seen | new, marks.area | house.cells());
                    tell(
                        say!("course-has-digits", house, digits = Value::all(new)),
                        &marks,
                    );
                }
            }
        }
    }
    beats
}

/// The houses of `cell` that hold any of `others`.
pub fn shared_houses(position: &Position, cell: Cell, others: CellSet) -> Vec<House> {
    let own = position.rules().houses_at(cell).iter().copied();
    own.filter(|it| it.cells().meets(others)).collect()
}

fn consequences(position: &Position, step: &Deduction) -> Vec<Beat> {
    let mut marks = Marks::bare(position, true);
    let lines = (1..).zip(step.consequences()).map(|(number, line)| {
        marks.area |= marks.cells;
        marks.cells = line.claim.iter().map(|it| it.0.cell).collect();
        marks.digits = line.claim.iter().map(|it| it.0.digit).collect();
        Beat {
            words: format!("{number}. {}", words(&line.text)),
            marks: marks.clone(),
        }
    });
    lines.collect()
}

/// `r4c7 and r4c8`
pub fn listed(cells: CellSet) -> Value {
    Value::all(cells.iter().map(|it| format!("{it:?}")))
}

/// `r4c7`, or `r4c7/r4c8` for a group that acts as one.
fn node_name(node: Node) -> String {
    Vec::from_iter(node.cells.iter().map(|it| format!("{it:?}"))).join("/")
}

/// A pattern among candidates, as far as it has been told. What is said of it is read off the
/// position, and so is true whatever the technique.
struct Telling<'a> {
    position: &'a Position,
    step: &'a Deduction,
    told: Deduction,
    beats: Vec<Beat>,
}

impl<'a> Telling<'a> {
    fn new(position: &'a Position, step: &'a Deduction) -> Self {
        let mut told = step.clone();
        (told.place, told.remove, told.candidates, told.fins) = Default::default();
        (told.houses, told.covers, told.rules, told.cells) = Default::default();
        (told.groups, told.colours, told.links) = Default::default();
        Self {
            position,
            step,
            told,
            beats: Vec::new(),
        }
    }

    fn pattern(mut self) -> Vec<Beat> {
        self.rules();
        match self.step.technique.family() {
            Family::Uniqueness => {}
            family if family == Family::SingleDigit || self.step.links.is_empty() => self.places(),
            _ => {}
        }
        self.sets();
        self.cells();
        self.houses();
        self.colours();
        self.links();
        let is_partial = self.told.cells != self.step.cells
            || self.told.candidates.len() < self.step.candidates.len();
        if self.beats.is_empty() || (is_partial && self.told.links.is_empty()) {
            (self.told.houses, self.told.covers) =
                (self.step.houses.clone(), self.step.covers.clone());
            self.reveal(self.position.digits().size().cells());
            self.tell(say!("course-look-at-marked").to_owned());
        }
        self.beats
    }

    fn tell(&mut self, words: String) {
        let digits: DigitSet = self.step.candidates.iter().map(|it| it.digit).collect();
        let digits = digits.single().into_iter().collect();
        let marks = Marks {
            step: Some(self.told.clone()),
            digits,
            ..Marks::bare(self.position, true)
        };
        self.beats.push(Beat { words, marks });
    }

    fn reveal(&mut self, cells: CellSet) {
        self.told.cells |= cells & self.step.cells;
        self.ring(|it| cells.contains(it.cell));
    }

    fn ring(&mut self, is_meant: impl Fn(&Candidate) -> bool) {
        let new = self
            .step
            .candidates
            .iter()
            .filter(|it| is_meant(it) && !self.told.candidates.contains(it));
        self.told.candidates.extend(Vec::from_iter(new));
    }

    fn candidates_in(&self, cells: CellSet) -> DigitSet {
        let possible = self.position.possibilities();
        cells.iter().flat_map(|it| possible[it]).collect()
    }

    fn rules(&mut self) {
        for rule in &self.step.rules {
            self.told.rules.push(rule.clone());
            let words = words(&self.position.rules().statement(rule));
            // Several cages or dots have one thing to say.
            self.beats.pop_if(|it| it.words == words);
            self.tell(words);
        }
    }

    /// Each house in which the pattern's digits have no other place.
    fn places(&mut self) {
        let (step, position) = (self.step, self.position);
        let digits: DigitSet = step.candidates.iter().map(|it| it.digit).collect();
        let pattern: CellSet = step.candidates.iter().map(|it| it.cell).collect();
        let is_naked = digits.len() > 1 && self.candidates_in(pattern) == digits;
        for &house in step
            .houses
            .iter()
            .filter(|it| !is_naked && !step.covers.contains(it))
        {
            let fits = |&cell: &Cell| !(position.candidates(cell) & digits).is_empty();
            let places: CellSet = house.cells().iter().filter(fits).collect();
            if !places.is_empty() && places.is_subset(pattern) {
                self.told.houses.push(house);
                self.tell(say!("course-look-in", house));
                self.reveal(places);
                self.tell(say!(
                    "course-fits-only",
                    digits = Value::all(digits),
                    cells = listed(places)
                ));
            }
        }
    }

    fn sets(&mut self) {
        for (&cells, name) in self.step.groups.iter().zip('A'..) {
            self.told.groups.push(cells);
            let digits = Value::all(self.candidates_in(cells));
            self.tell(say!(
                "course-set",
                name = name.to_string(),
                cells = listed(cells),
                digits
            ));
        }
    }

    /// Each cell whose candidates are what matters.
    fn cells(&mut self) {
        let step = self.step;
        let digits: DigitSet = step.candidates.iter().map(|it| it.digit).collect();
        let cells = match step.technique.family() {
            Family::Singles | Family::Uniqueness if !step.place.is_empty() => {
                step.place.iter().map(|it| it.cell).collect()
            }
            Family::Chains | Family::GroupedChains => return,
            _ if digits.len() == 1 => return,
            _ => step.cells & self.position.digits().blanks(),
        };
        let is_long = |it| self.position.candidates(it).len() > MOST_CELLS;
        if cells.len() > MOST_CELLS
            || cells.iter().any(is_long)
            || !self.told.candidates.is_empty()
            || !step.groups.is_empty()
        {
            return;
        }
        for cell in cells {
            self.reveal(CellSet::only(cell));
            let digits = Value::any(self.position.candidates(cell));
            self.tell(say!("course-can-be", cell = format!("{cell:?}"), digits));
        }
        self.told.cells = step.cells;
    }

    /// The houses that are left, which is where the pattern acts.
    fn houses(&mut self) {
        let step = self.step;
        if !step.fins.is_empty() {
            self.told.fins = step.fins.clone();
            self.tell(say!(
                "course-fins",
                cells = listed(step.fins.iter().map(|it| it.cell).collect())
            ));
        }
        let rest = Vec::from_iter(
            step.houses
                .iter()
                .copied()
                .filter(|it| !self.told.houses.contains(it)),
        );
        if rest.is_empty()
            || !step.links.is_empty()
            || (!step.place.is_empty() && !self.told.candidates.is_empty())
        {
            return;
        }
        let area: CellSet = rest.iter().map(House::cells).collect();
        let told = &self.told.candidates;
        let are_within = !told.is_empty() && told.iter().all(|it| area.contains(it.cell));
        (self.told.houses, self.told.covers) = (step.houses.clone(), step.covers.clone());
        self.tell(match are_within {
            true => say!("course-all-within", houses = Value::all(rest)),
            false => say!("course-look-in", house = Value::all(rest)),
        });
    }

    fn colours(&mut self) {
        for (index, colour) in self.step.colours.iter().enumerate() {
            self.told.colours.push(colour.clone());
            self.reveal(colour.iter().map(|it| it.cell).collect());
            self.tell(say!("course-colour", is_opposite = index % 2 == 1));
        }
    }

    fn links(&mut self) {
        if self.step.links.len() > MOST_LINKS || !self.step.colours.is_empty() {
            return;
        }
        for link in &self.step.links {
            let [from, to] = link.ends();
            self.told.links.push(*link);
            self.told.cells |= (from.cells | to.cells) & self.step.cells;
            self.ring(|it| {
                from.candidates()
                    .chain(to.candidates())
                    .any(|end| end == *it)
            });
            let (one, other, from, to) = (from.digit, to.digit, node_name(from), node_name(to));
            self.tell(say!(
                "course-link",
                is_strong = link.strong,
                from,
                one,
                to,
                other
            ));
        }
    }
}
