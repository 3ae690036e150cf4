//! Finding grids in a picture.

mod junction;
mod lattice;
mod mesh;
mod seeds;

pub use mesh::Mesh;

use sudoku_lab_core::Size;

use crate::geometry::{Frame, Point, Quad};
use crate::pause::pause;
use crate::plane::{Plane, Pyramid};
use crate::statistics::best;
use junction::Shade;
use lattice::{Lattice, Window};

/// How many junctions are measured before the search gives up.
const PATIENCE: usize = 5000;
/// The smallest side of a cell that can be read, in pixels.
const SMALLEST_CELL: f32 = 11.0;

/// Where a lattice has been grown, so that its other cells do not all grow it again.
struct Attempt {
    points: Vec<Point>,
    pitch: f32,
    shade: Shade,
    found_whole_grid: bool,
}

impl Attempt {
    /// Its votes for passing over a seed in this cell, as it has covered the same ground.
    fn foretells(&self, cell: &Frame, shade: Shade) -> u32 {
        let is_corner = |it: &&Point| (**it - cell.origin).length() < self.pitch;
        let is_covered = (0.7..1.4).contains(&(cell.pitch() / self.pitch))
            && self.points.iter().filter(is_corner).count() >= 4;
        match (is_covered, self.found_whole_grid) {
            (false, _) => 0,
            (true, true) => 2,
            (true, false) => u32::from(shade == self.shade),
        }
    }
}

struct Found {
    mesh: Mesh,
    window: Window,
}

impl Found {
    fn favour(&self) -> f32 {
        if self.window.size == Size::CLASSIC {
            1.3
        } else {
            1.0
        }
    }
}

/// The grids in a picture, with the one that it is most likely to be of first.
pub async fn grids(grey: &Pyramid<1>) -> Vec<Mesh> {
    let mut found: Vec<Found> = Vec::new();
    let mut attempts: Vec<Attempt> = Vec::new();
    let mut measured = 0;
    for seed in seeds::seeds(grey).await {
        // Where the thin lines are faint, what the thick ones enclose is a box.
        for parts in [1.0, 3.0] {
            let patch = seed.quad.frame();
            // The patch stops short of the middle of its lines.
            let scale = 1.08 / parts;
            let cell = Frame {
                right: patch.right * scale,
                down: patch.down * scale,
                ..patch
            };
            let known: u32 = attempts
                .iter()
                .map(|it| it.foretells(&cell, seed.shade))
                .sum();
            if measured > PATIENCE || cell.pitch() < SMALLEST_CELL || known >= 4 {
                break;
            }
            let lattice = Lattice::grow(grey, cell, seed.shade).await;
            let (points, window) = (lattice.points(), lattice.best_window().await);
            let junctions = points.len();
            measured += junctions;
            attempts.push(Attempt {
                points,
                pitch: cell.pitch(),
                shade: seed.shade,
                found_whole_grid: window.is_some_and(|it| it.wholeness > 0.98),
            });
            if let Some(window) = window.filter(|it| it.wholeness > 0.78)
                && let Some(mesh) = lattice.mesh(window).await
            {
                found.push(Found { mesh, window });
                break;
            }
            pause().await;
            if junctions < 12 {
                break;
            }
        }
    }
    ranked(found, grey.base())
}

/// By how large and central each place is, and in one place by how well each fits.
fn ranked(mut found: Vec<Found>, picture: &Plane<1>) -> Vec<Mesh> {
    let score = |it: &Found| it.window.score * it.favour();
    found.sort_by(|a, b| score(b).total_cmp(&score(a)));
    let mut places: Vec<Vec<Found>> = Vec::new();
    for grid in found {
        match places.iter_mut().find(|it| it[0].mesh.overlaps(&grid.mesh)) {
            None => places.push(vec![grid]),
            Some(place) => {
                let is_rival = place.len() == 1 && score(&grid) > 0.6 * score(&place[0]);
                if is_rival && !place[0].mesh.coincides(&grid.mesh) {
                    place.push(grid);
                }
            }
        }
    }
    let prominence = |it: &Found| {
        let outline = it.mesh.outline();
        let x = outline.centre().x / picture.width as f32 - 0.5;
        let y = outline.centre().y / picture.height as f32 - 0.5;
        outline.area().sqrt() * it.favour() * (1.0 - x * x - y * y)
    };
    places.sort_by(|a, b| prominence(&b[0]).total_cmp(&prominence(&a[0])));
    places.into_iter().flatten().map(|it| it.mesh).collect()
}

/// The grid that is said to fill `quad`. It is classic unless its lines show another size.
pub async fn grid_within(grey: &Pyramid<1>, quad: Quad) -> Option<Mesh> {
    let mut fits = Vec::new();
    for size in Size::all() {
        for shade in [Shade::Dark, Shade::Light] {
            let (lattice, window) = Lattice::fill(grey, quad, size, shade).await;
            if size == Size::CLASSIC || window.wholeness > 0.9 {
                fits.push((lattice, window, shade));
            }
        }
    }
    let is_light = |shade: Shade| f32::from(u8::from(shade == Shade::Light));
    let (lattice, window, _) = best(fits, |it| it.1.score - is_light(it.2))?;
    lattice.mesh(window).await
}
