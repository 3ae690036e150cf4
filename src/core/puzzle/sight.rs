//! A puzzle as far as it can be seen, and with what covers or adorns it taken away.

use super::rules::Looks;
use super::{CellSet, Fog, Grid, Puzzle, Rule, Rules, Style};

impl Puzzle {
    /// What a player knows who has the `right` digit in some cells: the givens that are lit, and
    /// the rules that are wholly in sight. The others are still drawn, as far as they are lit.
    #[must_use]
    pub fn in_sight(&self, right: CellSet) -> Self {
        let (rules, givens) = (self.rules(), self.givens());
        let Some(fog) = rules.fog() else {
            return self.clone();
        };
        let lit = fog.lit_by(right, givens);
        let is_seen = |rule: &&Rule| must_be_lit(rule, rules).is_subset(lit);
        let hidden = rules.stated().iter().filter(|it| !is_seen(it));
        let looks = Looks {
            idle: hidden.chain(&rules.looks().idle).cloned().collect(),
            fog: Some(Fog { lit, ..fog.clone() }),
            artwork: rules.looks().artwork.clone(),
        };
        (self.with_givens(|cell| givens[cell].filter(|_| lit.contains(cell))))
            .under(rules.retaining(is_seen).looking(looks))
    }

    /// The same, for a player who has made these `entries`. With no `solution`, all count as right.
    #[must_use]
    pub fn lit_by(&self, entries: &Grid, solution: Option<&Grid>) -> Self {
        let is_right =
            |&(cell, digit): &(_, _)| solution.is_none_or(|it: &Grid| it[cell] == Some(digit));
        self.in_sight(entries.iter().filter(is_right).map(|it| it.0).collect())
    }

    /// The same puzzle with no fog.
    #[must_use]
    pub fn unfogged(&self) -> Self {
        match self.rules().fog() {
            Some(_) => self.under(self.rules().with_fog(None)),
            None => self.clone(),
        }
    }

    /// The same puzzle with no drawing of the setter's, and with every rule that it shows in force.
    #[must_use]
    pub fn undecorated(&self) -> Self {
        let rules = self.rules();
        let idle = || rules.with(rules.looks().idle.iter().cloned()).ok();
        let Some(whole) = rules.artwork().and_then(|_| idle()) else {
            return self.clone();
        };
        let fog = rules.fog().cloned();
        self.under(whole.looking(Looks {
            fog,
            ..Looks::default()
        }))
    }
}

/// The cells that must be in sight before `rule` is certain.
fn must_be_lit(rule: &Rule, rules: &Rules) -> CellSet {
    let (size, cells) = (rules.size(), rule.cells());
    match rule {
        // It is about the marks that are not there.
        Rule::Unmarked(_) if rules.stated().iter().any(|it| matches!(it, Rule::Pair(_))) => {
            size.cells()
        }
        // It leaves out the neighbours that are marked alike.
        _ if matches!(rule.kind().0.style, Style::Extreme { .. }) => {
            cells | cells.iter().map(|it| size.neighbours(it)).collect()
        }
        _ => cells,
    }
}
