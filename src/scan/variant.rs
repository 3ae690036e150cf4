//! The signs that a grid has further rules, and so must not be read as a plain puzzle.

use sudoku_lab_core::{Cell, Size};

use crate::find::Mesh;
use crate::net::Look;
use crate::patch::Patch;
use crate::pause::pause;
use crate::plane::Pyramid;
use crate::statistics::{distance, mean, median, quantile};

/// `is_proper` is whether the givens have one solution as a plain puzzle. A variant's hardly ever
/// do, so it then takes much more to call it one.
pub async fn is_variant(
    grey: &Pyramid<1>,
    mesh: &Mesh,
    patches: &[Patch],
    looks: &[Look],
    is_clean: bool,
    is_proper: bool,
) -> bool {
    // A stroke that strays over a line can look like a mark.
    let is_written = |it: &Look| is_proper && it.hand > 0.0 && it.digit().is_some();
    // So many cells, each with such log odds. A screenshot has no smudges to mistake.
    let (enough, odds) = match (is_proper, is_clean) {
        (false, true) => (2, 2.0),
        (true, true) => (4, 0.5),
        (false, false) => (4, 2.0),
        (true, false) => (looks.len() / 7, 2.0),
    };
    let marked = looks
        .iter()
        .filter(|it| it.mark > odds && !is_written(it))
        .count();
    let may_be_jigsaw = !is_proper || mesh.size.box_shape().0 == 1;
    marked >= enough
        || has_shaded_houses(mesh.size, patches)
        || (may_be_jigsaw && has_odd_boxes(grey, mesh).await)
}

/// Whether the diagonals or a windoku's windows stand out from the cells beside them.
fn has_shaded_houses(size: Size, patches: &[Patch]) -> bool {
    let paper = |cell: Cell| patches[size.place_of(cell)].paper;
    let stands_out = |is_in: &dyn Fn(usize, usize) -> bool| {
        let is_in = |cell: &Cell| is_in(cell.row(), cell.column());
        let rim = size.cells().iter().filter(is_in).flat_map(|cell| {
            let beside = size.neighbours(cell).iter().filter(|it| !is_in(it));
            beside.map(move |other| distance(paper(cell), paper(other)))
        });
        let plain = size
            .cells()
            .iter()
            .filter(|it| !is_in(it))
            .flat_map(|cell| {
                let beside = size.neighbours(cell).iter().filter(|it| !is_in(it));
                beside.map(move |other| distance(paper(cell), paper(other)))
            });
        quantile(rim, 0.15) > 8.0 + 2.0 * median(plain)
    };
    let last = size.get() - 1;
    size.get() >= 6 && stands_out(&|row, column| row == column || row + column == last)
        || size == Size::CLASSIC && stands_out(&|row, column| row % 4 != 0 && column % 4 != 0)
}

/// Whether the heavy lines are elsewhere than round the usual boxes.
async fn has_odd_boxes(grey: &Pyramid<1>, mesh: &Mesh) -> bool {
    let side = mesh.size.get();
    let (height, width) = mesh.size.box_shape();
    let sample = grey.sampler(mesh.pitch() / 40.0);
    let mut lines = Vec::new();
    for (is_upright, spacing) in [(true, width), (false, height)] {
        for line in 1..side {
            let grey_at = |along: f32, aside: f32| {
                let across = line as f32 + aside;
                let (x, y) = if is_upright {
                    (across, along)
                } else {
                    (along, across)
                };
                sample(mesh.at(x, y))[0]
            };
            // All the ink in a cut across the line, beyond any step between its two sides.
            let ink = |along: f32| {
                let sides = [grey_at(along, -0.15), grey_at(along, 0.15)];
                let (low, high) = (sides[0].min(sides[1]), sides[0].max(sides[1]));
                let cut = (-5..=5).map(|at| grey_at(along, at as f32 / 40.0));
                mean(cut.map(|it| (it - it.clamp(low, high)).abs()))
            };
            for cell in 0..side {
                let weight = median([0.2, 0.3, 0.5, 0.7, 0.8].map(|it| ink(cell as f32 + it)));
                lines.push((weight, line % spacing == 0));
            }
            pause().await;
        }
    }
    let [light, heavy] = [0.25, 0.9].map(|share| quantile(lines.iter().map(|it| it.0), share));
    let is_heavy = |weight: f32| weight > (light + heavy) / 2.0;
    let strays = lines
        .iter()
        .filter(|it| is_heavy(it.0))
        .map(|it| f32::from(u8::from(!it.1)));
    heavy > 1.7 * light + 1.0 && mean(strays) > 0.25
}
