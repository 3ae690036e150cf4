//! A cell's pixels, straightened, with its paper and its ink measured.

use std::array;

use crate::find::Mesh;
use crate::geometry::Quad;
use crate::pause::pause;
use crate::plane::Pyramid;
use crate::statistics::{distance, mean, median, quantile};

/// The side of what the net sees.
pub const SIDE: usize = 32;
/// How far that reaches past the cell on each side, in cells.
const MARGIN: f32 = 1.0 / 16.0;
/// Ink is measured at twice the net's resolution, so that thin strokes keep their colour.
const FINE: usize = 2 * SIDE;
/// The samples that are darkest against the paper, and give the ink's colour.
const INKIEST: usize = 40;

type Colour = [f32; 3];

#[derive(Clone, Debug)]
pub struct Patch {
    /// For each pixel, how far it is from the paper towards the ink, which is at about 1. So dark
    /// and light themes, coloured pens and highlights all look alike.
    pub pixels: Vec<f32>,
    pub paper: Colour,
    /// The ink's colour, as the two ways in which it can differ from grey.
    pub tint: [f32; 2],
    /// From 0 for no ink to 1 for black on a light cell, or white on a dark one.
    pub strength: f32,
    /// The width of the strokes, in cells.
    pub weight: f32,
    /// How far across the cell the ink's middle is, and how far down its ends are.
    pub middle: f32,
    pub top: f32,
    pub bottom: f32,
    /// The ink's distance from the paper, and the brightness of the lighter of them.
    contrast: f32,
    brightness: f32,
}

/// Every cell of a grid, in rows.
pub async fn patches(colour: &Pyramid<3>, mesh: &Mesh) -> Vec<Patch> {
    let mut patches = Vec::new();
    for cell in mesh.size.cells() {
        patches.push(Patch::new(colour, mesh.cell(cell)));
        pause().await;
    }
    // Smudges and print that shows through must stay faint beside the grid's real digits.
    let usual = quantile(patches.iter().map(|it| it.contrast / it.brightness), 0.85);
    for patch in &mut patches {
        let full = (patch.contrast).max((0.4 * usual).max(0.06) * patch.brightness);
        for pixel in &mut patch.pixels {
            *pixel = (*pixel / full).clamp(-1.5, 1.5);
        }
    }
    patches
}

/// The indices of the fine samples that are at least `inset` from their edge.
fn inside(inset: usize) -> impl Iterator<Item = usize> + Clone {
    (inset..FINE - inset).flat_map(move |y| (inset..FINE - inset).map(move |x| y * FINE + x))
}

impl Patch {
    fn new(colour: &Pyramid<3>, cell: Quad) -> Self {
        let step = (1.0 + 2.0 * MARGIN) / FINE as f32;
        let sample = colour.sampler(cell.frame().pitch() * step);
        let place = |at: usize| (at as f32 + 0.5) * step - MARGIN;
        let fine: Vec<Colour> = (0..FINE * FINE)
            .map(|at| sample(cell.blend(place(at % FINE), place(at / FINE))))
            .collect();

        let paper: Colour =
            array::from_fn(|it| median(inside(10).step_by(3).map(|at| fine[at][it])));
        let mut middle: Vec<_> = inside(15)
            .map(|at| (distance(fine[at], paper), at))
            .collect();
        let (inkiest, ..) = middle.select_nth_unstable_by(INKIEST, |a, b| b.0.total_cmp(&a.0));
        let ink: Colour = array::from_fn(|it| mean(inkiest.iter().map(|&(_, at)| fine[at][it])));
        let length = |colour| distance(colour, [0.0; 3]);
        let brightness = length(paper).max(length(ink)).max(40.0);

        // An empty cell has no ink to go by, so its paper decides which way ink would lie.
        let lean = if length(paper) > 110.0 { -0.02 } else { 0.02 } * brightness;
        let axis: Colour = array::from_fn(|it| ink[it] - paper[it] + lean);
        let unit = axis.map(|it| it / length(axis).max(1e-3));
        let depth = |colour: &Colour| (0..3).map(|it| (colour[it] - paper[it]) * unit[it]).sum();
        let depths: Vec<f32> = fine.iter().map(depth).collect();
        let coarse = |at: usize| {
            let first = at / SIDE * 2 * FINE + at % SIDE * 2;
            mean([0, 1, FINE, FINE + 1].map(|it| depths[first + it]))
        };

        let is_darker = length(ink) < length(paper);
        let cover: Colour = array::from_fn(|it| {
            let room = if is_darker {
                -paper[it].max(30.0)
            } else {
                (255.0 - paper[it]).max(30.0)
            };
            (ink[it] - paper[it]) / room
        });
        let strength = cover.into_iter().fold(0.05, f32::max);
        let [red, green, blue] = cover.map(|it| it / strength);
        let contrast = distance(ink, paper);
        let inked = inside(10).filter(|&at| depths[at] > 0.5 * contrast);
        let rows = inked.clone().map(|at| place(at / FINE));
        Self {
            pixels: (0..SIDE * SIDE).map(coarse).collect(),
            paper,
            tint: [red - green, (red + green) / 2.0 - blue],
            strength,
            weight: stroke_width(&depths, contrast) * step,
            middle: mean(inked.map(|at| place(at % FINE))),
            top: quantile(rows.clone(), 0.02),
            bottom: quantile(rows, 0.98),
            contrast,
            brightness,
        }
    }
}

/// Twice the ink's area over its perimeter, in fine samples.
fn stroke_width(depths: &[f32], full: f32) -> f32 {
    let ink = |at: usize| (depths[at] / full.max(1.0)).clamp(0.0, 1.0);
    let slope = |at: usize| distance([ink(at + 1), ink(at + FINE)], [ink(at); 2]);
    2.0 * inside(10).map(ink).sum::<f32>() / inside(10).map(slope).sum::<f32>().max(1.0)
}

/// Whether the cells are flatly coloured, not lit.
pub fn are_flat(patches: &[Patch]) -> bool {
    let alike = |one: &Patch| {
        patches
            .iter()
            .filter(|it| distance(it.paper, one.paper) < 2.0)
            .count()
    };
    patches.iter().any(|it| alike(it) * 6 >= patches.len())
}
