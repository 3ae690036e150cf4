//! Why a fit holds, as a solver would put it: the few ways that there are, a digit that every way
//! has, or what goes wrong with one of the candidates.

use std::collections::BTreeMap;

use super::super::sum::MOST_LISTED;
use super::patch::Patch;
use crate::logic::families::prelude::*;
use crate::puzzle::{Candidates, Scope};

/// A list of ways over more cells, or a trial that settles more, is too long to follow.
const MOST_NAMED: usize = 6;

/// No way to fill `house` and `scopes`, whose empty cells are `open`, leaves room for `lost`.
pub struct Fit {
    pub board: Board,
    pub house: Option<House>,
    pub scopes: Vec<Scope>,
    pub open: CellSet,
    pub lost: Vec<Candidate>,
}

impl Fit {
    /// Some sentences, or none if nothing short can be said.
    pub fn evidence(&self) -> Vec<Message> {
        let failure = || {
            let failures = self.lost.iter().filter_map(|&it| self.failure(it));
            failures.min_by_key(|it| it.0).map(|it| it.1)
        };
        let needs = self.needed_digits();
        let shows_it = needs.is_some() || words::cells_of(&self.lost).meets(self.ruled());
        let why = needs.or_else(failure);
        let ways = self.ways().filter(|_| shows_it || why.is_none());
        ways.into_iter().chain(why).collect()
    }

    fn patch(&self) -> Patch<'_> {
        Patch::new(&self.board, self.open, self.house, &self.scopes)
    }

    fn ruled(&self) -> CellSet {
        self.scopes.iter().map(|it| it.cells & self.open).collect()
    }

    fn ways(&self) -> Option<Message> {
        let cells = Some(self.ruled()).filter(|it| it.len() <= MOST_NAMED)?;
        let ways = self.patch().listed(cells, MOST_LISTED)?;
        let written = |way: &Vec<DigitSet>| Vec::from_iter(way.iter().map(|it| it.to_string()));
        let listed = Value::any(ways.iter().map(|way| written(way).join("-")));
        (!ways.is_empty()).then(|| message!("fit-ways", cells = words::short(cells), ways = listed))
    }

    /// Where each lost digit must be, if the cells that lose it see all those places.
    fn needed_digits(&self) -> Option<Message> {
        let mut losers = BTreeMap::<Digit, CellSet>::new();
        for lost in &self.lost {
            losers.entry(lost.digit).or_default().insert(lost.cell);
        }
        let need = |(digit, losers)| {
            let seen = self.board.seeing(digit, losers);
            let mut choices = [self.ruled(), self.open].map(|it| it & seen).into_iter();
            let is_short = |it: CellSet| (1..MOST_NAMED).contains(&it.len());
            let places = choices.find(|&it| is_short(it) && self.patch().needs(digit, it))?;
            // That the house has the digit somewhere else only restates the conclusion.
            let is_news = !losers.meets(self.ruled())
                && (places.is_subset(self.ruled()) || !losers.meets(self.open));
            is_news.then(|| message!("fit-need", digit, cells = words::any_short(places)))
        };
        let needs: Vec<_> = losers.into_iter().map(need).collect::<Option<_>>()?;
        Some(message!("fit-needs", needs = words::clauses(needs)))
    }

    /// What `tried` leads to by singles and the rules, and how many cells it takes to say so.
    fn failure(&self, tried: Candidate) -> Option<(usize, Message)> {
        let (board, mut known) = (&self.board, self.board.possibilities());
        let (mut open, mut settled, mut next) = (self.open, Vec::new(), Some(tried));
        let (length, end) = loop {
            let before = known.clone();
            if let Some(Candidate { cell, digit }) = next {
                known[cell] = DigitSet::only(digit);
                open.remove(cell);
                for peer in board.peers(cell) & open {
                    known[peer].remove(digit);
                }
                settled.push(words::claim(CellSet::only(cell), digit, true));
            }
            if let Some(end) = self.dead_end(&mut known, open) {
                break end;
            }
            next = self.single(&known, open);
            if (next.is_none() && known == before) || settled.len() > MOST_NAMED {
                return None;
            }
        };
        let (length, steps) = (
            length + 2 * settled.len(),
            words::arrows(settled.into_iter()),
        );
        Some((length, message!("fit-failure", steps, end)))
    }

    fn single(&self, known: &Candidates, open: CellSet) -> Option<Candidate> {
        let naked = |cell| Some(Candidate::new(cell, known[cell].single()?));
        let hidden = |digit| {
            let places = self.house?.cells().iter();
            let places: CellSet = places.filter(|&it| known[it].contains(digit)).collect();
            let cell = places.single().filter(|&it| open.contains(it))?;
            Some(Candidate::new(cell, digit))
        };
        (open.iter().find_map(naked)).or_else(|| self.board.digits().find_map(hidden))
    }

    /// Lets the rules prune, and says what cannot be done then, with the number of cells named.
    fn dead_end(&self, known: &mut Candidates, open: CellSet) -> Option<(usize, Message)> {
        let rules = self.board.rules();
        if let Some(cell) = open.iter().find(|&it| known[it].is_empty()) {
            return Some((1, message!("fit-empty", cell = words::cell(cell))));
        }
        if let Some(scope) = self.scopes.iter().find(|it| !rules.prune_scope(it, known)) {
            let rule = rules.stated()[scope.rule].phrase();
            return Some((1, message!("fit-broken", rule)));
        }
        let offered =
            |cells: CellSet| (cells.iter()).fold(DigitSet::EMPTY, |all, it| all | known[it]);
        if let Some(house) = self.house
            && let Some(digit) = (rules.size().digits() - offered(house.cells())).first()
        {
            return Some((1, message!("fit-homeless", house, digit)));
        }
        // Cells that see each other, with too few digits to go round.
        let crowd = |first: Cell| {
            let fits = |&cell: &Cell| known[cell].is_subset(known[first]);
            let mut crowd = CellSet::only(first);
            for cell in open.iter().filter(fits) {
                if crowd.is_subset(self.board.peers(cell)) {
                    crowd.insert(cell);
                }
            }
            (crowd.len() > known[first].len()).then_some(crowd)
        };
        let crowd = open.iter().filter_map(crowd).min_by_key(|it| it.len())?;
        let (cells, digits) = (words::short(crowd), Value::all(offered(crowd)));
        Some((crowd.len(), message!("fit-crowded", cells, digits)))
    }
}
