//! Whose each digit is: the puzzle's or the player's. On paper the hand and the pen tell. An app
//! prints both, and shows which is which by colour, by weight or by shading the givens.

use sudoku_lab_core::{CellSet, Size};

use crate::net::Look;
use crate::patch::{Patch, are_clean};
use crate::statistics::{best, chance, distance, mean};

/// Log odds that only the solver can overturn.
const CLEAR: f32 = 7.0;
/// Log odds that leave a doubt.
const LIKELY: f32 = 2.0;

/// One way to divide the digits.
#[derive(Clone, Debug)]
pub struct Division {
    /// For each cell in rows, the log odds that a digit in it is the player's.
    pub players: Vec<f32>,
    /// The cells that it calls givens against their looks.
    pub guessed: CellSet,
}

/// Cells by their places in row order.
type Group = Vec<usize>;

struct Board<'a> {
    size: Size,
    patches: &'a [Patch],
    looks: &'a [Look],
    is_clean: bool,
}

/// The divisions that are worth trying, likeliest first. There is at least one.
pub fn divisions(size: Size, patches: &[Patch], looks: &[Look]) -> Vec<Division> {
    let board = Board {
        size,
        patches,
        looks,
        is_clean: are_clean(patches),
    };
    let filled: Group = (0..size.area())
        .filter(|&at| looks[at].digit().is_some())
        .collect();
    let mut by_hand = board.by_hand(&filled);
    let mut printed: Group = filled
        .iter()
        .copied()
        .filter(|&at| by_hand[at] < 0.0)
        .collect();
    let has_room = filled.len() * 5 < size.area() * 3;
    if printed.len() * 2 < board.fewest_givens() && has_room {
        // The puzzle itself was copied out by hand, or is set in a face that looks so.
        by_hand.fill(-CLEAR);
        printed.clone_from(&filled);
    }

    let inks = board.inks(&printed);
    let mut choices: Vec<&Group> = inks
        .iter()
        .filter(|it| it.len() >= board.fewest_givens())
        .collect();
    choices.sort_by(|a, b| board.formality(b).total_cmp(&board.formality(a)));
    let mut all = Vec::new();
    for givens in choices {
        let mut players = by_hand.clone();
        for ink in inks.iter().filter(|&it| it != givens) {
            let odds = board.odds_of_another_ink(ink);
            ink.iter().for_each(|&at| players[at] = odds);
        }
        if board.is_clean {
            for entries in [board.lighter(givens), board.unshaded(givens)] {
                if !entries.is_empty() && givens.len() - entries.len() >= board.fewest_givens() {
                    let mut players = players.clone();
                    entries.iter().for_each(|&at| players[at] = CLEAR);
                    all.push(players);
                }
            }
        }
        all.push(players);
    }
    if all.is_empty() {
        all.push(by_hand);
    }

    let doubted = filled.iter().filter(|&&at| all[0][at] > 0.0);
    let guessed: CellSet = doubted.filter_map(|&at| size.nth_cell(at)).collect();
    let plain = |players| Division {
        players,
        guessed: CellSet::default(),
    };
    let mut divisions: Vec<Division> = all.into_iter().map(plain).collect();
    if has_room && !guessed.is_empty() {
        let players = vec![-CLEAR; size.area()];
        divisions.push(Division { players, guessed });
    }
    divisions
}

impl Board<'_> {
    fn fewest_givens(&self) -> usize {
        self.size.area() / 5
    }

    fn ink(&self, at: usize, strength: f32) -> [f32; 3] {
        let patch = &self.patches[at];
        [patch.tint[0], patch.tint[1], patch.strength * strength]
    }

    /// The net's odds of handwriting, swayed by the other digits that are in the same ink.
    fn by_hand(&self, filled: &Group) -> Vec<f32> {
        let alone: Vec<f32> = self
            .looks
            .iter()
            .map(|it| it.hand.clamp(-9.0, 9.0))
            .collect();
        let mut odds = alone.clone();
        for _ in 0..2 {
            let hands: Vec<f32> = odds.iter().map(|&it| chance(it)).collect();
            for (at, odds) in odds.iter_mut().enumerate() {
                let (mut hand, mut print) = (0.2, 0.2);
                for &other in filled.iter().filter(|&&it| it != at) {
                    let apart = distance(self.ink(at, 0.8), self.ink(other, 0.8)) / 0.12;
                    let likeness = (-apart * apart).exp();
                    hand += likeness * hands[other];
                    print += likeness * (1.0 - hands[other]);
                }
                *odds = alone[at] + (hand / print).ln();
            }
        }
        odds
    }

    /// The cells in groups that no chain of like inks joins.
    fn inks(&self, cells: &Group) -> Vec<Group> {
        // Light and focus change the strength of one ink across a photo.
        let (strength, gap) = if self.is_clean {
            (0.9, 0.11)
        } else {
            (0.0, 0.2)
        };
        let mut groups: Vec<Group> = Vec::new();
        for &at in cells {
            let is_near =
                |&other: &usize| distance(self.ink(at, strength), self.ink(other, strength)) < gap;
            let near = groups.extract_if(.., |group| group.iter().any(is_near));
            let joined = near.flatten().chain([at]).collect();
            groups.push(joined);
        }
        groups
    }

    /// How much a group looks like givens: dark, colourless, bold and symmetric.
    fn formality(&self, group: &Group) -> f32 {
        mean(group.iter().map(|&at| {
            let patch = &self.patches[at];
            let is_mirrored = group.contains(&(self.size.area() - 1 - at));
            patch.strength - distance(patch.tint, [0.0; 2])
                + 5.0 * patch.weight
                + f32::from(u8::from(is_mirrored))
        }))
    }

    fn odds_of_another_ink(&self, group: &Group) -> f32 {
        let digit = |at: usize| self.looks[at].digit();
        let is_one_digit = group.len() > 1 && group.iter().all(|&at| digit(at) == digit(group[0]));
        if !self.is_clean && group.len() < 3 {
            -2.0 * LIKELY
        } else if is_one_digit {
            // Apps recolour every copy of the selected digit, given or not.
            LIKELY
        } else {
            CLEAR
        }
    }

    /// The cells in a lighter weight than the rest, if the weights fall clearly into two.
    fn lighter(&self, cells: &Group) -> Group {
        let weight = |at: usize| self.patches[at].weight;
        let mut sorted = cells.clone();
        sorted.sort_by(|&a, &b| weight(a).total_cmp(&weight(b)));
        let usual = |group: &[usize]| mean(group.iter().map(|&at| weight(at)));
        let splits = (1..=sorted.len() - self.fewest_givens()).map(|at| sorted.split_at(at));
        let gap =
            |(light, bold): &(&[usize], &[usize])| weight(bold[0]) / weight(light[light.len() - 1]);
        let clear = splits.filter(|it| gap(it) > 1.08 && usual(it.1) > 1.25 * usual(it.0));
        best(clear, gap).map_or_else(Vec::new, |it| it.0.to_vec())
    }

    /// The cells that are coloured as some empty cell is, which a shaded given never is.
    fn unshaded(&self, cells: &Group) -> Group {
        let is_like_a_blank = |&at: &usize| {
            let mut all = self.patches.iter().zip(self.looks);
            all.any(|(patch, look)| {
                look.digit().is_none() && distance(patch.paper, self.patches[at].paper) < 6.0
            })
        };
        cells.iter().copied().filter(is_like_a_blank).collect()
    }
}
