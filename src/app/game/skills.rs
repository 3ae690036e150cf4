//! How the player has fared with each technique.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};
use sudoku_lab::logic::Technique;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Skill {
    /// Practice positions answered or given up.
    pub tried: u32,
    /// Of those, the ones answered rightly at the first go, with no help.
    pub found: u32,
    /// Hints in games that came to this technique.
    pub hinted: u32,
}

/// By the technique's name.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Skills(BTreeMap<String, Skill>);

impl Skills {
    pub fn of(&self, technique: Technique) -> Skill {
        self.0.get(technique.name()).copied().unwrap_or_default()
    }

    fn of_mut(&mut self, technique: Technique) -> &mut Skill {
        self.0.entry(technique.name().to_owned()).or_default()
    }

    pub fn add_hint(&mut self, technique: Technique) {
        let skill = self.of_mut(technique);
        skill.hinted = skill.hinted.saturating_add(1);
    }

    pub fn add_practice(&mut self, technique: Technique, was_found: bool) {
        let skill = self.of_mut(technique);
        (skill.tried, skill.found) = (
            skill.tried.saturating_add(1),
            skill.found.saturating_add(was_found.into()),
        );
    }

    /// Takes the higher of each count, so that restoring a backup twice adds nothing.
    pub fn merge(&mut self, other: Self) {
        for (name, theirs) in other.0 {
            let own = self.0.entry(name).or_default();
            (own.tried, own.found, own.hinted) = (
                own.tried.max(theirs.tried),
                own.found.max(theirs.found),
                own.hinted.max(theirs.hinted),
            );
        }
    }

    /// Those that were needed as hints more often than they have been found in practice, the
    /// furthest behind first.
    pub fn to_practise(&self) -> Vec<Technique> {
        let behind = |(name, skill): (&String, &Skill)| {
            let gap = skill.hinted.checked_sub(skill.found).filter(|&it| it > 0)?;
            Some(((Reverse(gap), name.clone()), name.parse().ok()?))
        };
        self.0
            .iter()
            .filter_map(behind)
            .collect::<BTreeMap<_, _>>()
            .into_values()
            .collect()
    }
}
