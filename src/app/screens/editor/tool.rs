//! What each of the editor's tools makes of the cells that are drawn over.

use sudoku_lab::puzzle::{
    Cell, CellSet, Fog, Placement, PuzzleError, Rule, RuleKind, Rules, Site, Size, Takes,
};

use crate::input::Tool;
use crate::wording::words;

/// The rules of the whole board, which are switched and not drawn.
pub fn switches(size: Size) -> impl Iterator<Item = Rule> {
    let kinds = (RuleKind::ALL.iter()).filter(|it| it.placement() == Placement::Board);
    kinds.flat_map(move |&it| Rule::new(it, Site::default(), size))
}

/// `rules` with `rule`, or without it if they have it.
pub fn toggled(rules: &Rules, rule: Rule) -> Result<Rules, PuzzleError> {
    if rules.stated().contains(&rule) {
        Ok(rules.retaining(|&it| *it != rule))
    } else {
        rules.with([rule])
    }
}

impl Tool {
    pub const CAGE: Self = Self::Rule(RuleKind::CAGE);

    pub fn all() -> impl Iterator<Item = Self> {
        let kinds = (RuleKind::ALL.iter()).filter(|it| it.placement() != Placement::Board);
        let own = [Self::Digits, Self::Eraser, Self::Region, Self::Light];
        own.into_iter().chain(kinds.copied().map(Self::Rule))
    }

    pub(super) fn kind(self) -> Option<RuleKind> {
        match self {
            Self::Rule(kind) => Some(kind),
            _ => None,
        }
    }

    pub(super) fn placement(self) -> Placement {
        match self {
            Self::Rule(kind) => kind.placement(),
            Self::Region => Placement::Region,
            Self::Digits | Self::Light | Self::Eraser => Placement::Cell,
        }
    }

    pub(super) fn takes(self) -> Takes {
        self.kind().map_or(Takes::Nothing, RuleKind::takes)
    }

    pub(super) fn title(self) -> String {
        match self {
            Self::Digits => say!("editor-digits").to_owned(),
            Self::Region => say!("editor-region").to_owned(),
            Self::Light => say!("fog-name").to_owned(),
            Self::Eraser => say!("editor-erase-a-rule").to_owned(),
            Self::Rule(kind) => words(&kind.name()),
        }
    }

    pub(super) fn how(self) -> &'static str {
        let is = |kind| self == Self::Rule(kind);
        match self.placement() {
            _ if self == Self::Digits => "",
            _ if self == Self::Region => say!("editor-draw-over-as-many"),
            _ if self == Self::Light => say!("editor-pick-lit"),
            _ if self == Self::Eraser => say!("editor-pick-cell-take-away"),
            _ if is(RuleKind::WINDOW) => say!("editor-draw-over-as-many-cells"),
            _ if is(RuleKind::THERMOMETER) || is(RuleKind::SLOW_THERMOMETER) => {
                say!("editor-drag-from-bulb-tip")
            }
            _ if is(RuleKind::ARROW) => say!("editor-drag-from-circle-tip"),
            Placement::Cell if self.takes() == Takes::Digits => say!("editor-pick-and-list"),
            Placement::Cell | Placement::Board => say!("editor-pick-cell-same-again"),
            Placement::Edge => say!("editor-drag-from-cell-its"),
            Placement::Corner => say!("editor-pick-corner"),
            Placement::Path => say!("editor-drag-along-line-pick"),
            Placement::Region => say!("editor-drag-over-its-cells"),
            Placement::Twins => say!("editor-draw-and-copy"),
            Placement::Outside => say!("editor-drag-inwards"),
            Placement::Slant => say!("editor-drag-aslant"),
        }
    }

    /// The number of cells at which a stroke is finished.
    pub(super) fn most_cells(self, size: Size) -> usize {
        match self.placement() {
            Placement::Board | Placement::Cell | Placement::Corner => 1,
            Placement::Edge | Placement::Outside | Placement::Slant => 2,
            _ => (self.kind()).map_or(size.get(), |it| size.area().min(*it.cell_count(size).end())),
        }
    }

    /// The number of cells below which it cannot be.
    pub(super) fn least_cells(self, size: Size) -> usize {
        match self.placement() {
            _ if self == Self::CAGE => 1,
            Placement::Twins => 1,
            Placement::Region => size.get(),
            _ => self.most_cells(size).min(2),
        }
    }

    /// Whether the order of its cells matters.
    pub(super) fn is_line(self) -> bool {
        self.placement() == Placement::Path
    }

    /// Whether `cell` can follow `last`: a line's cells touch, and a mark's share an edge.
    pub(super) fn joins(self, last: Cell, cell: Cell) -> bool {
        let apart = (
            last.row().abs_diff(cell.row()),
            last.column().abs_diff(cell.column()),
        );
        match self.placement() {
            Placement::Edge | Placement::Outside => apart.0 + apart.1 == 1,
            Placement::Slant => apart == (1, 1),
            Placement::Path => apart.0.max(apart.1) == 1,
            _ => true,
        }
    }

    /// Where a finished stroke along `path` puts its rule.
    pub(super) fn site(self, path: &[Cell], size: Size) -> Site {
        let place = |cell: Cell| (cell.row() as isize, cell.column() as isize);
        match (self.placement(), path) {
            (Placement::Corner, &[cell]) => {
                let [top, left] = [cell.row(), cell.column()].map(|it| it.min(size.get() - 2));
                Site::on((0..4).filter_map(|it| size.cell(top + it / 2, left + it % 2)))
            }
            (Placement::Outside | Placement::Slant, &[first, second]) => {
                let (mut vantage, towards) = (place(first), place(second));
                let heading = (towards.0 - vantage.0, towards.1 - vantage.1);
                while size.step(Cell::FIRST, vantage.0, vantage.1).is_some() {
                    vantage = (vantage.0 - heading.0, vantage.1 - heading.1);
                }
                Site::outside(size, vantage, heading)
            }
            (Placement::Path, _) => Site::on(path.iter().copied()),
            _ => Site::on(path.iter().copied().collect::<CellSet>()),
        }
    }

    /// Whether a stroke makes no rule until something more is entered.
    pub(super) fn needs_more(self) -> bool {
        matches!(self.takes(), Takes::Number | Takes::Digits)
            || self.placement() == Placement::Twins
    }

    /// `rules` after a stroke that is all there is to do.
    pub(super) fn apply(self, rules: &Rules, path: &[Cell]) -> Result<Rules, PuzzleError> {
        let site = self.site(path, rules.size());
        match self {
            Self::Region => with_region(rules, site.span()),
            Self::Light => Ok(with_light(rules, site.span())),
            Self::Digits | Self::Eraser => erased(rules, site.span()),
            Self::Rule(kind) => {
                let rule = Rule::new(kind, site.clone(), rules.size())?;
                match rules.stated().contains(&rule) && self != Self::CAGE {
                    true => toggled(rules, rule),
                    false => with_rule(rules, kind, site),
                }
            }
        }
    }
}

/// Whether a rule of `kind` at `site` would take the place of `rule`.
fn displaces(kind: RuleKind, site: &Site, rule: &Rule) -> bool {
    let (own, placement) = (rule.site(), kind.placement());
    match placement {
        _ if kind == RuleKind::CAGE => rule.kind() == kind && rule.cells().meets(site.span()),
        // Two marks in one place would hide each other.
        Placement::Cell | Placement::Edge => {
            rule.kind().placement() == placement && rule.cells() == site.span()
        }
        _ => rule.kind() == kind && (own.cells, own.vantage) == (site.cells.clone(), site.vantage),
    }
}

/// `rules` less any that stand at `site`, and with one there unless it lacks what it must have.
pub fn with_rule(rules: &Rules, kind: RuleKind, site: Site) -> Result<Rules, PuzzleError> {
    let others = rules.retaining(|it| !displaces(kind, &site, it));
    match kind.takes() {
        Takes::Number | Takes::Digits if site.value.is_none() && site.digits.is_empty() => {
            Ok(others)
        }
        _ => others.with([Rule::new(kind, site, rules.size())?]),
    }
}

/// The site of the rule of `kind` that stands at `site`, with all that is written on it.
pub fn site_at(rules: &Rules, kind: RuleKind, site: &Site) -> Option<Site> {
    let mut rules = rules.stated().iter();
    (rules.find(|it| it.kind() == kind && displaces(kind, site, it))).map(Rule::site)
}

/// `site` with a copy whose first cell is `first`, if that fits on the board.
pub fn with_copy(site: Site, first: Cell, size: Size) -> Option<Site> {
    let own = *site.cells.first()?;
    let down = first.row() as isize - own.row() as isize;
    let right = first.column() as isize - own.column() as isize;
    let copy: Option<Vec<_>> = site
        .cells
        .iter()
        .map(|&it| size.step(it, down, right))
        .collect();
    Some(site.with_others(copy.filter(|_| first != own)?))
}

fn with_region(rules: &Rules, cells: CellSet) -> Result<Rules, PuzzleError> {
    let (size, others) = (rules.size(), rules.regions().iter().copied());
    let mut regions: Vec<CellSet> = others
        .filter(|it| !it.meets(cells))
        .chain([cells])
        .collect();
    // The last region is whatever is left.
    let rest = size.cells() - regions.iter().copied().collect();
    regions.extend((rest.len() == size.get()).then_some(rest));
    rules.with_regions(regions)
}

/// With the last light goes the fog.
fn with_light(rules: &Rules, cells: CellSet) -> Rules {
    let mut fog = rules.fog().cloned().unwrap_or(Fog::new(CellSet::EMPTY));
    fog.lit = (fog.lit | cells) - (fog.lit & cells);
    rules.with_fog(Some(fog).filter(|it| !it.lit.is_empty()))
}

/// A clue off the board goes with the cell beside it.
fn erased(rules: &Rules, cells: CellSet) -> Result<Rules, PuzzleError> {
    let is_beside =
        |it: &Rule| it.kind().placement().is_outside() && cells.contains(it.site().cells[0]);
    let rest = rules.retaining(|it| !it.cells().meets(cells) && !is_beside(it));
    match rest == *rules {
        true => rules.with_regions(
            rules
                .regions()
                .iter()
                .copied()
                .filter(|it| !it.meets(cells)),
        ),
        false => Ok(rest),
    }
}

#[cfg(test)]
mod tests {
    use rand::seq::{IndexedRandom, IteratorRandom};
    use rand::{RngExt, SeedableRng};
    use sudoku_lab::puzzle::{Digit, Grid, Puzzle};

    use super::*;
    use crate::game::{Credits, Draft, Id, Rng};

    fn stroke(tool: Tool, size: Size, rng: &mut Rng) -> Vec<Cell> {
        let mut path = Vec::new();
        for _ in 0..rng.random_range(tool.least_cells(size)..=tool.most_cells(size)) {
            let follows = |&cell: &Cell| {
                !path.contains(&cell) && path.last().is_none_or(|&last| tool.joins(last, cell))
            };
            let open: Vec<Cell> = size.cells().iter().filter(follows).collect();
            path.extend(open.choose(rng));
        }
        path
    }

    /// A draft that did not would count as damaged.
    #[test]
    fn whatever_is_drawn_reads_back_from_its_draft_and_is_undone() {
        let mut rng = Rng::seed_from_u64(1);
        for size in Size::all().flat_map(|size| [size; 4]) {
            let mut puzzle = Puzzle::plain(Grid::empty(size));
            let mut draft = Draft::new(Id(1), &Credits::default().entry(&puzzle));
            for _ in 0..20 {
                let tool = Tool::all().choose(&mut rng).unwrap();
                let (path, mut givens) = (stroke(tool, size, &mut rng), *puzzle.givens());
                let (figure, site) = (
                    rng.random_range(1..=size.get() as u8),
                    tool.site(&path, size),
                );
                let rules = match tool {
                    Tool::Digits => {
                        givens[path[0]] = Digit::new(figure);
                        toggled(puzzle.rules(), switches(size).choose(&mut rng).unwrap())
                    }
                    Tool::Rule(kind) if tool.needs_more() || tool == Tool::CAGE => {
                        let site = with_copy(site.clone(), Cell::FIRST, size).unwrap_or(site);
                        let site = site
                            .with_value(u16::from(figure))
                            .with_digits(Digit::new(figure));
                        with_rule(puzzle.rules(), kind, site)
                    }
                    _ => tool.apply(puzzle.rules(), &path),
                };
                puzzle = rules
                    .and_then(|it| Puzzle::new(it, givens))
                    .unwrap_or(puzzle);
                let before = draft.puzzle();
                let moves = draft.moves_made();
                draft.revise(&puzzle, Credits::default());
                let saved = serde_json::to_string(&draft).unwrap();
                let mut read: Draft = serde_json::from_str(&saved).unwrap();
                assert_eq!(read.puzzle().as_ref(), Some(&puzzle), "after {tool:?}");
                read.take_back_to(moves);
                assert_eq!(read.puzzle(), before, "after {tool:?}");
            }
        }
    }
}
