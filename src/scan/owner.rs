//! Whose each digit is: the puzzle's or the player's. On paper the hand and the pen tell. An app
//! prints both, and shows which is which by colour, by weight or by shading the givens.

use sudoku_lab_core::{CellSet, Size};

use crate::hand::Hands;
use crate::net::Look;
use crate::patch::Patch;
use crate::statistics::{best, distance, mean};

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
pub async fn divisions(
    size: Size,
    patches: &[Patch],
    looks: &[Look],
    is_clean: bool,
) -> Vec<Division> {
    let board = Board {
        size,
        patches,
        looks,
        is_clean,
    };
    let filled: Group = (0..size.area())
        .filter(|&at| looks[at].digit().is_some())
        .collect();
    let has_room = filled.len() * 5 < size.area() * 3;
    let unwritten = filled.iter().filter(|&&at| looks[at].hand < LIKELY).count();
    let is_screenshot = board.is_clean && unwritten == filled.len();
    // The puzzle itself may be copied out by hand, or set in a face that looks so.
    let is_all_written = has_room && unwritten * 2 < board.fewest_givens();
    let hands = if is_screenshot || is_all_written {
        None
    } else {
        Some(Hands::new(patches, looks, &filled).await)
    };
    let by_hand = match &hands {
        Some(hands) => hands.by_shape(&filled),
        None => vec![-2.0 * CLEAR; size.area()],
    };
    let printed: Group = filled
        .iter()
        .copied()
        .filter(|&at| by_hand[at] < 0.0)
        .collect();

    let inks = board.inks(&printed);
    let mut choices: Vec<&Group> = inks
        .iter()
        .filter(|it| it.len() >= board.fewest_givens())
        .collect();
    choices.sort_by(|a, b| board.formality(b).total_cmp(&board.formality(a)));
    let mut all = Vec::new();
    for givens in choices {
        let mut players = match &hands {
            Some(hands) => hands.by_shape_and_style(givens),
            None => by_hand.clone(),
        };
        for ink in inks.iter().filter(|&it| it != givens) {
            if let Some(odds) = board.odds_of_another_ink(ink) {
                ink.iter()
                    .for_each(|&at| players[at] = odds.max(players[at]));
            }
        }
        if board.is_clean {
            for odds in board.subdivisions(givens) {
                let mut players = players.clone();
                givens
                    .iter()
                    .zip(odds)
                    .for_each(|(&at, odds)| players[at] = odds);
                all.push(players);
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

    fn is_one_digit(&self, group: &[usize]) -> bool {
        let digit = |at: usize| self.looks[at].digit();
        group.iter().all(|&at| digit(at) == digit(group[0]))
    }

    /// In a photo, a stain or a tinted cell is enough to set a digit or two apart.
    fn odds_of_another_ink(&self, group: &Group) -> Option<f32> {
        // Apps recolour every copy of the selected digit, given or not.
        let copies = self
            .looks
            .iter()
            .filter(|it| it.digit() == self.looks[group[0]].digit());
        let is_selection = self.is_one_digit(group) && copies.count() == group.len();
        (self.is_clean || group.len() > 2).then_some(if is_selection { LIKELY } else { CLEAR })
    }

    /// The ways in which cells of much the same ink fall into two, each as odds for every cell.
    fn subdivisions(&self, cells: &Group) -> impl Iterator<Item = Vec<f32>> {
        [
            self.split(cells, 0.15, |it| distance(it.tint, [0.0; 2])),
            self.split(cells, 0.2, |it| -it.weight.max(0.01).ln()),
            self.split(cells, 0.2, |it| -it.strength),
            self.unshaded(cells),
        ]
        .into_iter()
        .flatten()
    }

    /// Calls the cells with more of some trait the player's, if they have at least `least` more.
    fn split(&self, cells: &Group, least: f32, measure: fn(&Patch) -> f32) -> Option<Vec<f32>> {
        let value = |at: &usize| measure(&self.patches[*at]);
        let mut sorted = cells.clone();
        sorted.sort_by(|a, b| value(a).total_cmp(&value(b)));
        let usual = |group: &[usize]| mean(group.iter().map(value));
        let scatter = |group: &[usize]| {
            let usual = usual(group);
            group
                .iter()
                .map(|at| (value(at) - usual).powi(2))
                .sum::<f32>()
        };
        let splits = (self.fewest_givens()..sorted.len()).map(|at| {
            let (givens, entries) = sorted.split_at(at);
            let variance = (scatter(givens) + scatter(entries)) / cells.len() as f32;
            (
                givens,
                entries,
                usual(entries) - usual(givens),
                variance.max(1e-6),
            )
        });
        let wide = splits.filter(|&(_, _, gap, _)| gap > least);
        let (givens, entries, gap, variance) = best(wide, |&(.., variance)| -variance)?;
        // One digit may simply be thinner than the others, but then it is so everywhere.
        let digit = |at: &usize| self.looks[*at].digit();
        let is_shared = entries
            .iter()
            .any(|a| givens.iter().any(|b| digit(a) == digit(b)));
        let middle = usual(givens) + gap / 2.0;
        let odds = |at| ((value(at) - middle) * gap / variance).clamp(-CLEAR, CLEAR);
        let is_clear = gap > 3.5 * variance.sqrt() && is_shared;
        is_clear.then(|| cells.iter().map(odds).collect())
    }

    /// Calls the cells that are coloured as some empty cell is the player's, if there are enough
    /// others. A shaded given never is.
    fn unshaded(&self, cells: &Group) -> Option<Vec<f32>> {
        let odds = |&at: &usize| {
            let is_alike =
                |&other: &usize| distance(self.patches[other].paper, self.patches[at].paper) < 6.0;
            let alike: Group = (0..self.size.area()).filter(is_alike).collect();
            if alike.iter().any(|&it| self.looks[it].digit().is_none()) {
                CLEAR
            } else if self.is_one_digit(&alike) {
                // The highlight on the selected digit hides whether it is shaded.
                -LIKELY
            } else {
                -CLEAR
            }
        };
        let odds: Vec<f32> = cells.iter().map(odds).collect();
        let givens = odds.iter().filter(|&&it| it < 0.0).count();
        (self.fewest_givens()..cells.len())
            .contains(&givens)
            .then_some(odds)
    }
}
