//! A step of `explain --json`, with all that it takes to draw it. Everything counts from 1.

use serde::Serialize;
use sudoku_lab::logic::{Deduction, Node};
use sudoku_lab::{Candidate, CellSet, House, HouseKind};

use super::answer::as_number;
use crate::wording::words;

/// Row and column.
type Cell = [usize; 2];
/// Row, column and digit.
type Triple = [usize; 3];

#[derive(Serialize)]
pub struct StepJson {
    technique: &'static str,
    rating: f64,
    text: String,
    place: Vec<Triple>,
    remove: Vec<Triple>,
    cells: Vec<Cell>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    candidates: Vec<Triple>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    houses: Vec<HouseJson>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    covers: Vec<HouseJson>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    fins: Vec<Triple>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    groups: Vec<Vec<Cell>>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    colours: Vec<Vec<Triple>>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    links: Vec<LinkJson>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    rules: Vec<RuleJson>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    consequences: Vec<String>,
}

#[derive(Serialize)]
struct HouseJson {
    kind: &'static str,
    cells: Vec<Cell>,
}

#[derive(Serialize)]
struct LinkJson {
    from: Vec<Triple>,
    to: Vec<Triple>,
    strong: bool,
}

#[derive(Serialize)]
struct RuleJson {
    name: String,
    cells: Vec<Cell>,
}

fn cells(set: CellSet) -> Vec<Cell> {
    set.iter()
        .map(|it| [it.row() + 1, it.column() + 1])
        .collect()
}

fn triples(candidates: &[Candidate]) -> Vec<Triple> {
    let triple = |it: &Candidate| {
        [
            it.cell.row() + 1,
            it.cell.column() + 1,
            it.digit.get().into(),
        ]
    };
    candidates.iter().map(triple).collect()
}

fn houses<'a>(houses: impl Iterator<Item = &'a House>) -> Vec<HouseJson> {
    let house = |house: &House| HouseJson {
        kind: match house.kind() {
            HouseKind::Row => "row",
            HouseKind::Column => "column",
            HouseKind::Box => "box",
            HouseKind::Region => "region",
            _ => "other",
        },
        cells: cells(house.cells()),
    };
    houses.map(house).collect()
}

/// The lines of a step's argument.
pub fn consequences(step: &Deduction) -> Vec<String> {
    let lines = step.consequences().into_iter();
    lines.map(|line| words(&line.text)).collect()
}

impl From<&Deduction> for StepJson {
    fn from(step: &Deduction) -> Self {
        let end = |node: Node| triples(&Vec::from_iter(node.candidates()));
        let links = step.links.iter().map(|link| {
            let ([from, to], strong) = (link.ends().map(end), link.strong);
            LinkJson { from, to, strong }
        });
        let rules = step.rules.iter().map(|rule| RuleJson {
            name: words(&rule.name()),
            cells: cells(rule.span()),
        });
        Self {
            technique: step.technique.name(),
            rating: as_number(step.rating),
            text: words(&step.text()),
            place: triples(&step.place),
            remove: triples(&step.remove),
            cells: cells(step.cells),
            candidates: triples(&step.candidates),
            houses: houses(step.houses.iter().filter(|it| !step.covers.contains(it))),
            covers: houses(step.covers.iter()),
            fins: triples(&step.fins),
            groups: step.groups.iter().copied().map(cells).collect(),
            colours: step.colours.iter().map(|it| triples(it)).collect(),
            links: links.collect(),
            rules: rules.collect(),
            consequences: consequences(step),
        }
    }
}
