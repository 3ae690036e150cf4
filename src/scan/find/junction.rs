//! Where two lines of the grid meet, measured near where they are expected to. Knowing their
//! direction and spacing lets it see lines that are far too faint to trace.

use std::array;

use crate::geometry::{Frame, Point};
use crate::plane::Pyramid;
use crate::statistics::best;

/// Samples along a cell's side.
const PITCH: f32 = 28.0;
/// How many samples from the expected place a line is looked for.
const SEARCH: usize = 6;
/// How many samples from a line's middle the paper beside it is taken.
const FLANK: usize = 3;
/// An arm is measured in pieces, and is as strong as the weakest. A digit misses the first.
const PIECES: [[usize; 2]; 3] = [[3, 7], [7, 11], [11, 15]];
const REACH: usize = 14;
const SIDE: usize = 2 * REACH + 1;

/// The least contrast that counts as a line, in grey levels.
pub const FAINTEST: f32 = 0.7;

/// Whether a grid's lines are darker or lighter than its cells.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Shade {
    Dark,
    Light,
}

impl Shade {
    pub fn sign(self) -> f32 {
        match self {
            Self::Dark => 1.0,
            Self::Light => -1.0,
        }
    }
}

#[derive(Clone, Copy, Debug)]
pub struct Junction {
    pub point: Point,
    /// The contrast of the lines that leave it: left and right, then up and down.
    pub arms: [[f32; 2]; 2],
}

impl Junction {
    /// The junction nearest to the origin of `frame`. It stays there where it sees no line.
    pub fn near(grey: &Pyramid<1>, mut frame: Frame, shade: Shade) -> Self {
        let mut junction = Self::measure(grey, frame, shade);
        // From far off, the line across would have been taken for the start of an arm.
        if (junction.point - frame.origin).length() > 0.06 * frame.pitch() {
            frame.origin = junction.point;
            junction.arms = Self::measure(grey, frame, shade).arms;
        }
        junction
    }

    fn measure(grey: &Pyramid<1>, frame: Frame, shade: Shade) -> Self {
        let sample = grey.sampler(frame.pitch() / PITCH);
        let offset = |at: usize| (at as f32 - REACH as f32) / PITCH;
        let patch: [[f32; SIDE]; SIDE] = array::from_fn(|y| {
            array::from_fn(|x| sample(frame.at(offset(x), offset(y)))[0] * shade.sign())
        });
        let (y, horizontal) = line(|along, across| patch[across][along]);
        let (x, vertical) = line(|along, across| patch[along][across]);
        Self {
            point: frame.at(offset(x), offset(y)),
            arms: [horizontal, vertical],
        }
    }
}

/// Where a line runs along the patch, and the contrast of its two arms.
fn line(patch: impl Fn(usize, usize) -> f32) -> (usize, [f32; 2]) {
    let profiles = [false, true].map(|is_forward| {
        PIECES.map(|[from, to]| {
            let along = |step| {
                if is_forward {
                    REACH + step
                } else {
                    REACH - step
                }
            };
            let sum = |across| (from..to).map(|it| patch(along(it), across)).sum::<f32>();
            array::from_fn(|across| sum(across) / (to - from) as f32)
        })
    });
    let arms = |at: usize| {
        let weakest = |pieces: &[_; 3]| {
            pieces
                .iter()
                .map(|it| contrast(it, at))
                .fold(255.0, f32::min)
        };
        profiles.each_ref().map(weakest)
    };
    let likelihood = |&at: &usize| {
        let off = at.abs_diff(REACH) as f32 / SEARCH as f32;
        arms(at).map(f32::sqrt).iter().sum::<f32>() * (1.0 - 0.5 * off * off)
    };
    let at = best(REACH - SEARCH..=REACH + SEARCH, likelihood).unwrap_or(REACH);
    let is_seen = arms(at).iter().any(|&it| it > FAINTEST);
    (if is_seen { at } else { REACH }, arms(at))
}

/// How much a profile looks like a line at a place. A line of the other shade counts for less, and
/// so does a mere step, such as the edge of a highlight.
fn contrast(profile: &[f32; SIDE], at: usize) -> f32 {
    let smooth = |at: usize| (profile[at - 1] + 2.0 * profile[at] + profile[at + 1]) / 4.0;
    let (before, here, after) = (smooth(at - FLANK), smooth(at), smooth(at + FLANK));
    let valley = before.min(after) - here;
    let ridge = here - before.max(after);
    let step = (profile[at - 1] - profile[at + 1]).abs();
    valley.max(0.3 * ridge).max(0.2 * step)
}
