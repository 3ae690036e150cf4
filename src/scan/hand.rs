//! Telling handwriting from print. The net judges each cell alone, and the rest of the grid says
//! much more: its printed digits share one ink, size and place, and two that are equal look it.

use crate::net::Look;
use crate::patch::{Patch, SIDE};
use crate::pause::pause;
use crate::statistics::{mean, median};

/// For each of a cell's [`traits`], the least that it varies in print, and how much by hand.
const SPREADS: [[f32; 2]; 7] = [
    [0.025, 0.3],
    [0.03, 0.3],
    [0.06, 0.35],
    [0.07, 0.3],
    [0.013, 0.06],
    [0.018, 0.08],
    [0.018, 0.08],
];

fn traits(patch: &Patch) -> [f32; 7] {
    let [a, b] = patch.tint;
    let (strength, weight) = (patch.strength.ln(), patch.weight.max(0.01).ln());
    [
        a,
        b,
        strength,
        weight,
        patch.middle,
        patch.top,
        patch.bottom,
    ]
}

/// The evidence for each cell of a grid, by its place in row order.
pub struct Hands {
    /// The net's log odds of handwriting.
    alone: Vec<f32>,
    traits: Vec<[f32; 7]>,
    /// The other cells that have its digit and may be printed, and how alike they are.
    twins: Vec<Vec<(usize, f32)>>,
    filled: Vec<usize>,
}

impl Hands {
    pub async fn new(patches: &[Patch], looks: &[Look], filled: &[usize]) -> Self {
        let mut twins = vec![Vec::new(); looks.len()];
        for &at in filled {
            for &other in filled {
                if other != at
                    && looks[other].hand < 0.0
                    && looks[other].digit() == looks[at].digit()
                {
                    twins[at].push((other, likeness(&patches[at], &patches[other])));
                }
            }
            pause().await;
        }
        Self {
            alone: looks.iter().map(|it| it.hand.clamp(-10.0, 10.0)).collect(),
            traits: patches.iter().map(traits).collect(),
            twins,
            filled: filled.to_vec(),
        }
    }

    /// The log odds of handwriting by shape alone, taking these cells for print.
    pub fn by_shape(&self, printed: &[usize]) -> Vec<f32> {
        let odds = |(alone, twins): (&f32, &Vec<(usize, f32)>)| {
            let twins = twins.iter().filter(|it| printed.contains(&it.0));
            let likeness = twins.map(|it| it.1).reduce(f32::max);
            alone + likeness.map_or(0.0, |it| (45.0 * (0.9 - it)).clamp(-4.0, 7.0))
        };
        self.alone.iter().zip(&self.twins).map(odds).collect()
    }

    /// The log odds that each cell is the player's, if most of `givens` are rightly so called.
    pub fn by_shape_and_style(&self, givens: &[usize]) -> Vec<f32> {
        let mut odds = self.weigh(givens);
        for _ in 0..2 {
            let kept: Vec<usize> = givens
                .iter()
                .copied()
                .filter(|&at| odds[at] < -2.0)
                .collect();
            if kept.len() * 2 > givens.len() {
                odds = self.weigh(&kept);
            }
        }
        odds
    }

    fn weigh(&self, givens: &[usize]) -> Vec<f32> {
        let mut styles = vec![0.0; self.traits.len()];
        let others: Vec<usize> = (self.filled.iter().copied())
            .filter(|it| !givens.contains(it))
            .collect();
        for (which, [least, most]) in SPREADS.into_iter().enumerate() {
            let law = |cells: &[usize], least: f32| {
                let values = cells.iter().map(|&at| self.traits[at][which]);
                let usual = median(values.clone());
                let spread = 1.5 * median(values.map(|it| (it - usual).abs()));
                (usual, spread.clamp(least, most))
            };
            let print = law(givens, least);
            let hand = if others.len() < 8 {
                (print.0, most)
            } else {
                law(&others, print.1)
            };
            for (style, traits) in styles.iter_mut().zip(&self.traits) {
                *style += 0.8 * (fit(traits[which], hand) - fit(traits[which], print));
            }
        }
        // A shadow or a fold changes every trait at once, so together they count for only so much.
        let most = (2.0 + others.len() as f32 / 2.0).min(8.0);
        // It spoils a digit's likeness too, which is the likelier cause if little else is written.
        let written = self.filled.iter().filter(|&&at| self.alone[at] > 0.0);
        let most_in_all = 5.0 + written.count() as f32;
        let shapes = self.by_shape(givens).into_iter();
        (shapes.zip(styles).zip(&self.alone))
            .map(|((shape, style), alone)| {
                (shape + style.clamp(-8.0, most)).min(alone + most_in_all)
            })
            .collect()
    }
}

/// The logarithm of a heavy-tailed density, so that no one trait decides.
fn fit(value: f32, (usual, spread): (f32, f32)) -> f32 {
    -2.0 * (((value - usual) / spread).powi(2) / 3.0).ln_1p() - spread.ln()
}

/// The correlation of the middles of two cells, at the shift that suits them best.
fn likeness(one: &Patch, other: &Patch) -> f32 {
    let middle = |patch: &Patch, left: usize, top: usize| {
        let rows = patch.pixels.chunks(SIDE).skip(top).take(20);
        let mut pixels: Vec<f32> = rows.flat_map(|it| &it[left..left + 18]).copied().collect();
        let level = mean(pixels.iter().copied());
        pixels.iter_mut().for_each(|it| *it -= level);
        pixels
    };
    let dot = |a: &[f32], b: &[f32]| a.iter().zip(b).map(|(a, b)| a * b).sum::<f32>();
    let fixed = middle(one, 7, 6);
    let energy = dot(&fixed, &fixed);
    let correlation = |shift: usize| {
        let moved = middle(other, 5 + shift % 5, 4 + shift / 5);
        dot(&fixed, &moved) / (energy * dot(&moved, &moved)).sqrt().max(1e-6)
    };
    (0..25).map(correlation).fold(0.0, f32::max)
}
