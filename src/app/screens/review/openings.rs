//! The easiest step that was open at each of a game's stalls and mistakes.

use std::task::Poll;
use std::time::Duration;

use sudoku_lab::logic::{Deduction, Finder, Technique};
use sudoku_lab::puzzle::Position;

use crate::game::{Incident, Replay, Trouble, hint_options};
use crate::session::Budget;

pub struct Openings {
    pub(super) replay: Replay,
    pub(super) incidents: Vec<Incident>,
    /// Those of the first incidents, and the work on the next.
    found: Vec<(Position, Option<Deduction>)>,
    finder: Option<(Finder, Position)>,
}

impl Openings {
    pub fn new(replay: Replay) -> Self {
        Self {
            incidents: replay.incidents(),
            replay,
            found: Vec::new(),
            finder: None,
        }
    }

    pub fn work(&mut self, has_time: Budget) {
        while let Some(incident) = self.incidents.get(self.found.len()).filter(|_| has_time()) {
            let (finder, _) = self.finder.get_or_insert_with(|| {
                let position = self.replay.position(incident.moves);
                let options =
                    hint_options(position.rules(), self.replay.unique).with_beginner_order(true);
                (Finder::new(&position, options), position)
            });
            if let Poll::Ready(step) = finder.work() {
                self.found
                    .extend(self.finder.take().map(|(_, position)| (position, step)));
            }
        }
    }

    pub fn is_done(&self) -> bool {
        self.found.len() == self.incidents.len()
    }

    pub(super) fn has_looked_at(&self, incident: usize) -> bool {
        incident < self.found.len()
    }

    pub(super) fn at(&self, incident: usize) -> Option<(&Position, &Deduction)> {
        let (position, step) = self.found.get(incident)?;
        Some((position, step.as_ref()?))
    }

    /// The technique that was open through the most stalled time, and that time.
    pub fn costliest(&self) -> Option<(Technique, Duration)> {
        let stalls =
            self.incidents.iter().zip(&self.found).filter_map(
                |(incident, (_, step))| match incident.trouble {
                    Trouble::Stall { length, .. } => Some((step.as_ref()?.technique, length)),
                    Trouble::Mistake(_) => None,
                },
            );
        let total = |technique| {
            stalls
                .clone()
                .filter(|it| it.0 == technique)
                .map(|it| it.1)
                .sum()
        };
        stalls
            .clone()
            .map(|it| (it.0, total(it.0)))
            .max_by_key(|it| it.1)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::testing::{Player, WORKED_EXAMPLE, cell, digit};

    fn openings(waits: [u64; 2]) -> Openings {
        let mut player = Player::on(WORKED_EXAMPLE);
        for (wait, (column, value)) in waits.into_iter().zip([(1, 4), (2, 8)]) {
            player.think(wait);
            player.enter(cell(1, column), digit(value));
        }
        player.finish();
        let past = player
            .app
            .session()
            .library
            .past(player.round().id)
            .unwrap();
        let mut openings = Openings::new(past.replay().unwrap());
        openings.work(&|| true);
        openings
    }

    #[test]
    fn stalls_with_the_same_technique_open_add_up() {
        let stalled = openings([30, 40]);
        let [first, second] = [0, 1].map(|it| stalled.at(it).unwrap().1.technique);
        assert!(stalled.is_done() && first == second);
        assert_eq!(stalled.costliest(), Some((first, Duration::from_secs(70))));
        assert_eq!(openings([1, 1]).costliest(), None);
    }
}
