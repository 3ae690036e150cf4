use std::fmt;
use std::hash::{Hash, Hasher};
use std::sync::{Arc, OnceLock};

use smallvec::SmallVec;

use super::kinds::barred_ratios;
use super::{
    Artwork, Candidates, Cell, CellList, CellSet, DigitSet, Fault, Fog, Grid, House, HouseKind,
    Lowering, Only, Primitive, PuzzleError, Relation, Rule, Size, Unmarked,
};
use crate::message;
use crate::text::{Message, Value};

/// A size, its regions and any further rules, with the houses and peers that follow from them.
///
/// Two are equal when they state the same things, in whatever order.
pub struct Rules {
    size: Size,
    regions: Vec<CellSet>,
    has_boxes: bool,
    stated: Vec<Rule>,
    houses: Vec<House>,
    /// The next four are by [`Cell::index`].
    houses_at: Vec<SmallVec<[House; 4]>>,
    peers: Box<[CellSet; Cell::COUNT]>,
    peer_lists: OnceLock<Vec<CellList>>,
    allowed: Box<[DigitSet; Cell::COUNT]>,
    /// The stated rules' sets with no repeats, each with its rule's place in `stated`.
    groups: Vec<(usize, CellSet)>,
    scopes: Vec<Scope>,
    primitives: Vec<Primitive>,
    looks: Looks,
}

/// What a board shows or hides, beyond the rules in force.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) struct Looks {
    /// Rules that are drawn and not applied: they are under fog, or may not mean what they seem to.
    pub idle: Vec<Rule>,
    pub fog: Option<Fog>,
    pub artwork: Option<Arc<Artwork>>,
}

/// Cells whose digits one rule relates by more than their being different.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Scope {
    /// The rule's place in [`Rules::stated`].
    pub rule: usize,
    primitive: usize,
    pub cells: CellSet,
}

impl Rules {
    /// The most rules that a puzzle may state: a mark on every edge and cell of 16 x 16, and more.
    pub const MAX_STATED: usize = 2_000;
    /// A house's index is a byte. Further windows only add peers.
    const MAX_HOUSES: usize = 128;

    /// Rows, columns and the usual boxes.
    pub fn plain(size: Size) -> Arc<Self> {
        static PLAIN: [OnceLock<Arc<Rules>>; 17] = [const { OnceLock::new() }; 17];
        let make = || Arc::new(Self::derive(size, size.boxes().collect(), Vec::new()));
        Arc::clone(PLAIN[size.get()].get_or_init(make))
    }

    /// Rows, columns, these `regions` and these further `rules`. Each region has as many cells as a
    /// row, and a cell is in one region or in none.
    pub fn new(
        size: Size,
        regions: impl IntoIterator<Item = CellSet>,
        rules: impl IntoIterator<Item = Rule>,
    ) -> Result<Self, PuzzleError> {
        let mut regions: Vec<_> = regions.into_iter().filter(|it| !it.is_empty()).collect();
        regions.sort_by_key(|region| region.first());
        check_regions(size, &regions)?;

        let most = Self::MAX_STATED;
        let mut stated: Vec<_> = rules.into_iter().take(most + 1).collect();
        if stated.len() > most {
            return Err(message!("rules-excess", most).into());
        }
        (stated.iter()).try_for_each(|rule| rule.kind().check(&rule.site(), size))?;
        stated.sort();
        stated.dedup();
        Ok(Self::derive(size, regions, stated))
    }

    /// These rules and some more.
    pub fn with(&self, more: impl IntoIterator<Item = Rule>) -> Result<Self, PuzzleError> {
        let stated = self.stated.iter().cloned().chain(more);
        let rules = Self::new(self.size, self.regions.iter().copied(), stated)?;
        Ok(rules.looking(self.looks.clone()))
    }

    /// These rules, with other regions.
    pub fn with_regions(
        &self,
        regions: impl IntoIterator<Item = CellSet>,
    ) -> Result<Self, PuzzleError> {
        let rules = Self::new(self.size, regions, self.stated.iter().cloned())?;
        Ok(rules.looking(self.looks.clone()))
    }

    /// These rules under `fog`, or under none.
    #[must_use]
    pub fn with_fog(&self, fog: Option<Fog>) -> Self {
        let looks = self.looks.clone();
        self.retaining(|_| true).looking(Looks { fog, ..looks })
    }

    pub(crate) fn looking(self, looks: Looks) -> Self {
        Self { looks, ..self }
    }

    pub(crate) fn looks(&self) -> &Looks {
        &self.looks
    }

    /// These rules, less those that `keep` refuses.
    #[must_use]
    pub fn retaining(&self, keep: impl FnMut(&&Rule) -> bool) -> Self {
        let stated = self.stated.iter().filter(keep).cloned().collect();
        Self::derive(self.size, self.regions.clone(), stated).looking(self.looks.clone())
    }

    fn derive(size: Size, regions: Vec<CellSet>, stated: Vec<Rule>) -> Self {
        let mut rules = Self {
            size,
            has_boxes: size.boxes().eq(regions.iter().copied()),
            regions: regions.clone(),
            stated: Vec::new(),
            houses: Vec::new(),
            houses_at: (0..Cell::COUNT).map(|_| SmallVec::new()).collect(),
            peers: Box::new([CellSet::EMPTY; Cell::COUNT]),
            peer_lists: OnceLock::new(),
            allowed: Box::new([size.digits(); Cell::COUNT]),
            groups: Vec::new(),
            scopes: Vec::with_capacity(stated.len()),
            primitives: Vec::with_capacity(stated.len()),
            looks: Looks::default(),
        };
        let side = size.get();
        let rows = (0..side).map(|row| CellSet::block(row, 0, 1, side));
        let columns = (0..side).map(|column| CellSet::block(0, column, side, 1));
        rules.keep_distinct(Some(HouseKind::Row), rows);
        rules.keep_distinct(Some(HouseKind::Column), columns);
        rules.keep_distinct(Some(rules.region_kind()), regions.iter().copied());
        rules.lower(&stated, &regions);
        Self { stated, ..rules }
    }

    /// Takes in what the `stated` rules mean.
    fn lower(&mut self, stated: &[Rule], regions: &[CellSet]) {
        let sites: Vec<_> = stated
            .iter()
            .map(|it| (it.kind().id(), it.site()))
            .collect();
        let mut lowering = Lowering {
            size: self.size,
            regions,
            stated: &sites,
            groups: Vec::new(),
            primitives: Vec::new(),
        };
        for (rule, (_, site)) in sites.iter().enumerate() {
            let spec = stated[rule].kind().0;
            (spec.lower)(site, &mut lowering);
            (self.groups).extend(lowering.groups.iter().map(|&cells| (rule, cells)));
            self.keep_distinct(spec.house, lowering.groups.drain(..));
            for (cells, meaning) in lowering.primitives.drain(..) {
                if let Primitive::Only(Only(cell, digits)) = meaning {
                    self.allowed[cell.index()] &= digits;
                }
                let primitive = self.primitives.len();
                self.scopes.push(Scope {
                    rule,
                    primitive,
                    cells,
                });
                self.primitives.push(meaning);
            }
        }
    }

    /// Makes the cells of each set peers. A set that must hold every digit is also a house of this
    /// kind, unless it is one already, as a box of a 5 x 5 board is a row.
    fn keep_distinct(&mut self, kind: Option<HouseKind>, sets: impl IntoIterator<Item = CellSet>) {
        for cells in sets {
            for cell in cells {
                self.peers[cell.index()] |= cells.without(cell);
            }
            let is_house = cells.len() == self.size.get()
                && self.houses.len() < Self::MAX_HOUSES
                && self.houses.iter().all(|house| house.cells != cells);
            if let Some(kind) = kind.filter(|_| is_house) {
                let earlier = match kind {
                    HouseKind::Diagonal => usize::from(!cells.contains(Cell::FIRST)),
                    _ => self.houses_of(kind).count(),
                };
                let house = House {
                    index: self.houses.len() as u8,
                    kind,
                    number: earlier as u8 + 1,
                    cells,
                };
                self.houses.push(house);
                (cells.iter()).for_each(|cell| self.houses_at[cell.index()].push(house));
            }
        }
    }

    /// The board's size.
    #[inline]
    pub fn size(&self) -> Size {
        self.size
    }

    /// The boxes or the jigsaw's pieces, in row order of their first cells.
    pub fn regions(&self) -> &[CellSet] {
        &self.regions
    }

    /// [`HouseKind::Box`] if the regions are the usual boxes, and otherwise [`HouseKind::Region`].
    pub fn region_kind(&self) -> HouseKind {
        if self.has_boxes {
            HouseKind::Box
        } else {
            HouseKind::Region
        }
    }

    /// The rules beyond rows, columns and regions, sorted.
    pub fn stated(&self) -> &[Rule] {
        &self.stated
    }

    /// Those, and the rules that are only drawn.
    pub fn shown(&self) -> impl Iterator<Item = &Rule> + Clone {
        self.stated.iter().chain(&self.looks.idle)
    }

    /// Whether it has the usual boxes, no fog and no further rule.
    #[inline]
    pub fn is_plain(&self) -> bool {
        self.has_boxes && self.stated.is_empty() && self.fog().is_none() && !self.is_drawn()
    }

    /// Whether it is plain and has no decoration either, so that a grid says all there is.
    pub fn is_bare(&self) -> bool {
        self.is_plain() && self.artwork().is_none()
    }

    /// The setter's own drawing.
    pub fn artwork(&self) -> Option<&Artwork> {
        self.looks.artwork.as_deref()
    }

    /// Whether the setter's drawing or words hold rules that these are not. Then no solver can
    /// say what the answer is: only the [setter's solution](Artwork::solution) can.
    pub fn is_drawn(&self) -> bool {
        self.artwork().is_some_and(|it| it.hides_rules)
    }

    /// Whether it is drawn, and came with no solution.
    pub fn is_unchecked(&self) -> bool {
        self.artwork()
            .is_some_and(|it| it.hides_rules && it.solution.is_none())
    }

    /// Its fog.
    pub fn fog(&self) -> Option<&Fog> {
        self.looks.fog.as_ref()
    }

    /// The cells that no fog hides.
    pub fn lit(&self) -> CellSet {
        self.fog().map_or(self.size.cells(), |it| it.lit)
    }

    /// The rows, the columns, the regions and then any others.
    #[inline]
    pub fn houses(&self) -> &[House] {
        &self.houses
    }

    /// The houses of one kind.
    pub fn houses_of(&self, kind: HouseKind) -> impl Iterator<Item = House> + Clone {
        self.houses
            .iter()
            .copied()
            .filter(move |it| it.kind == kind)
    }

    /// The houses that `cell` is in, in the order of [`Rules::houses`].
    #[inline]
    pub fn houses_at(&self, cell: Cell) -> &[House] {
        &self.houses_at[cell.index()]
    }

    /// The other cells that may not hold the same digit as `cell`, by any rule against repeats.
    #[inline]
    pub fn peers(&self, cell: Cell) -> CellSet {
        self.peers[cell.index()]
    }

    /// Each cell's [peers](Rules::peers), by [`Cell::index`].
    pub(crate) fn peer_lists(&self) -> &[CellList] {
        let listed = || self.peers.iter().map(|it| it.iter().collect()).collect();
        self.peer_lists.get_or_init(listed)
    }

    /// The digits that `cell` may hold on an empty board, by its own mark alone.
    #[inline]
    pub fn allowed(&self, cell: Cell) -> DigitSet {
        self.allowed[cell.index()]
    }

    /// What the rules ask, a sentence for each sort of rule in force. Nothing is certain of a
    /// puzzle that [is unchecked](Rules::is_unchecked).
    pub fn statements(&self) -> Vec<Message> {
        if self.is_unchecked() {
            return Vec::new();
        }
        let regions = match self.houses.get(2 * self.size.get()).map(House::kind) {
            Some(HouseKind::Box) => "boxes",
            Some(HouseKind::Region) => "jigsaw",
            _ => "none",
        };
        let last = self.size.last_digit();
        let mut statements = vec![message!("houses-statement", regions, first = 1, last)];
        for statement in self.stated.iter().map(|rule| self.statement(rule)) {
            if !statements.contains(&statement) {
                statements.push(statement);
            }
        }
        let fog = self.fog().map(|it| it.triggers.is_empty());
        statements.extend(fog.map(|is_usual| message!("fog-statement", is_usual)));
        statements
    }

    /// What `rule` asks among these rules. With all black dots given, that names their ratios,
    /// and cages with and without sums share one sentence.
    pub fn statement(&self, rule: &Rule) -> Message {
        let has_cage = |has_sum| {
            (self.stated.iter())
                .any(|it| matches!(it, Rule::Cage(cage) if cage.sum.is_some() == has_sum))
        };
        match rule {
            Rule::Unmarked(Unmarked::Double) if let Some(times) = self.unusual_ratios() => {
                message!("unmarked-ratio-statement", times)
            }
            Rule::Cage(_) if has_cage(true) && has_cage(false) => {
                message!("mixed-cages-statement")
            }
            _ => rule.statement(self.size),
        }
    }

    /// The black dots' ratios as `2 or 3`, unless they only double.
    pub(crate) fn unusual_ratios(&self) -> Option<Value> {
        let ratios = barred_ratios(self.stated.iter().filter_map(|rule| match rule {
            Rule::Pair(pair) if let Relation::Ratio(times) = pair.relation => Some(times),
            _ => None,
        }));
        (ratios != [2]).then(|| Value::any(ratios))
    }

    pub(crate) fn groups(&self) -> &[(usize, CellSet)] {
        &self.groups
    }

    #[inline]
    pub(crate) fn primitive(&self, scope: &Scope) -> &Primitive {
        &self.primitives[scope.primitive]
    }

    /// Each primitive, with the rule that it is part of.
    pub(crate) fn primitives(&self) -> impl Iterator<Item = (&Rule, &Primitive)> {
        let rules = self.scopes.iter().map(|scope| &self.stated[scope.rule]);
        rules.zip(&self.primitives)
    }

    #[inline]
    pub(crate) fn scopes(&self) -> &[Scope] {
        &self.scopes
    }

    /// See [`Primitive::prune`].
    #[inline]
    pub(crate) fn prune_scope(&self, scope: &Scope, candidates: &mut Candidates) -> bool {
        self.primitive(scope).prune(candidates)
    }

    /// Lets each rule about values strike what it can, once. False if one cannot be kept.
    pub fn prune(&self, candidates: &mut Candidates) -> bool {
        self.primitives.iter().all(|it| it.prune(candidates))
    }

    /// See [`Primitive::fault`].
    #[inline]
    pub(crate) fn fault(&self, scope: &Scope, grid: &Grid) -> Option<(Fault, CellSet)> {
        self.primitive(scope).fault(scope.cells, grid)
    }

    fn identity(&self) -> (Size, &[CellSet], &[Rule], &Looks) {
        (self.size, &self.regions, &self.stated, &self.looks)
    }
}

fn check_regions(size: Size, regions: &[CellSet]) -> Result<(), Message> {
    let mut taken = CellSet::EMPTY;
    for &region in regions {
        let count = region.len();
        if let Some(cell) = (region - size.cells()).first() {
            return Err(message!("rules-region-off-board", cell, size));
        } else if let Some(cell) = (region & taken).first() {
            return Err(message!("rules-region-overlap", cell));
        } else if let Some(cell) = region.first().filter(|_| count != size.get()) {
            return Err(message!("rules-region-size", cell, count, size));
        }
        taken |= region;
    }
    Ok(())
}

impl PartialEq for Rules {
    fn eq(&self, other: &Self) -> bool {
        self.identity() == other.identity()
    }
}

impl Eq for Rules {}

impl Hash for Rules {
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.identity().hash(state);
    }
}

impl fmt::Debug for Rules {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut fields = f.debug_struct("Rules");
        fields.field("size", &self.size.get());
        if !self.has_boxes {
            fields.field("regions", &self.regions);
        }
        if self.looks != Looks::default() {
            fields.field("looks", &self.looks);
        }
        fields.field("stated", &self.stated).finish()
    }
}
