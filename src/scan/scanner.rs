use std::fmt;
use std::pin::Pin;
use std::task::{Context, Poll, Waker};

use sudoku_lab_core::Size;

use crate::decode::decode;
use crate::error::ScanError;
use crate::find::{Mesh, grid_within, grids};
use crate::geometry::{Point, Quad};
use crate::interpret::interpret;
use crate::patch::patches;
use crate::picture::Corners;
use crate::plane::Pyramid;
use crate::reading::{Reading, Scan};

/// The longer side of the overview.
const OVERVIEW: f32 = 720.0;

/// Scans one picture, in slices.
pub struct Scanner {
    work: Pin<Box<dyn Future<Output = Scan> + Send>>,
    scan: Option<Scan>,
}

impl Scanner {
    /// A scanner for the bytes of a JPEG, a PNG or a WebP, which has done no work yet. With
    /// `corners` it reads the grid that is there, and without it looks for one.
    pub fn new(picture: impl AsRef<[u8]> + Send + 'static, corners: Option<Corners>) -> Self {
        Self {
            work: Box::pin(async move { scan(picture.as_ref(), corners).await }),
            scan: None,
        }
    }

    /// Works for about a millisecond, though a WebP, a progressive JPEG or an interlaced PNG is
    /// decoded in one go. Once it has the answer, it gives that every time.
    pub fn work(&mut self) -> Poll<Scan> {
        if self.scan.is_none()
            && let Poll::Ready(scan) = advance(self.work.as_mut())
        {
            self.scan = Some(scan);
        }
        self.scan.clone().map_or(Poll::Pending, Poll::Ready)
    }

    /// Does all the work that is left.
    pub fn finish(self) -> Scan {
        self.scan.unwrap_or_else(|| finish(self.work))
    }
}

impl fmt::Debug for Scanner {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Scanner")
            .field("scan", &self.scan)
            .finish_non_exhaustive()
    }
}

/// Reads the puzzle in a JPEG, a PNG or a WebP. Ask [`Reading::doubt`] before you rely on it.
pub fn read(picture: &[u8]) -> Result<Reading, ScanError> {
    finish(scan(picture, None)).reading
}

/// The cells of a picture's grid as the net would see them, for the script that trains it.
pub fn training_cells(picture: &[u8]) -> Result<Vec<Vec<f32>>, ScanError> {
    finish(async {
        let (colour, grey) = pyramids(picture).await?;
        let meshes = grids(&grey).await;
        let patches = patches(&colour, meshes.first().ok_or(ScanError::NoGrid)?).await;
        Ok(patches.into_iter().map(|it| it.pixels).collect())
    })
}

fn advance<T>(work: Pin<&mut (impl Future<Output = T> + ?Sized)>) -> Poll<T> {
    work.poll(&mut Context::from_waker(Waker::noop()))
}

fn finish<T>(work: impl Future<Output = T>) -> T {
    let mut work = Box::pin(work);
    loop {
        if let Poll::Ready(result) = advance(work.as_mut()) {
            return result;
        }
    }
}

async fn pyramids(picture: &[u8]) -> Result<(Pyramid<3>, Pyramid<1>), ScanError> {
    let plane = decode(picture).await?;
    let grey = Pyramid::new(plane.grey().await).await;
    Ok((Pyramid::new(plane).await, grey))
}

async fn scan(picture: &[u8], corners: Option<Corners>) -> Scan {
    let (colour, grey) = match pyramids(picture).await {
        Ok(pyramids) => pyramids,
        Err(error) => return error.into(),
    };
    let (width, height) = (colour.base().width as f32, colour.base().height as f32);
    let in_pixels = |x: f32, y: f32| Point::new(x * width, y * height);
    let meshes: Vec<Mesh> = match corners {
        None => grids(&grey).await,
        Some(Corners(corners)) => {
            let inside = |share: f32| share.clamp(-0.5, 1.5);
            match Quad::around(corners.map(|[x, y]| in_pixels(inside(x), inside(y)))) {
                Some(quad) => grid_within(&grey, quad).await.into_iter().collect(),
                None => Vec::new(),
            }
        }
    };

    let (corners, reading) = match puzzle_among(&colour, &grey, &meshes).await {
        Some((outline, reading)) => {
            let corners = outline.0.map(|it| [it.x / width, it.y / height]);
            (Corners(corners), reading)
        }
        None => (corners.unwrap_or_default(), Err(ScanError::NoGrid)),
    };

    let step = (width.max(height) / OVERVIEW).max(1.0);
    let shrunk = |side: f32| ((side / step).round() as usize).max(1);
    let overview = colour.picture((shrunk(width), shrunk(height)), step, in_pixels);
    Scan {
        overview: Some(overview.await),
        corners,
        reading,
    }
}

/// Reads the first grid. If that makes no proper puzzle it tries the next, which may be a better
/// fit to the same lines, or the puzzle beside a crossword.
async fn puzzle_among(
    colour: &Pyramid<3>,
    grey: &Pyramid<1>,
    meshes: &[Mesh],
) -> Option<(Quad, Result<Reading, ScanError>)> {
    let (first, others) = meshes.split_first()?;
    let mut chosen = (first, interpret(colour, grey, first.clone()).await);
    for mesh in others.iter().take(3) {
        let is_classic = chosen.0.size == Size::CLASSIC;
        let is_settled = match &chosen.1 {
            Ok(reading) => reading.is_proper || is_classic && !mesh.overlaps(chosen.0),
            Err(error) => is_classic && *error == ScanError::Variant,
        };
        if is_settled {
            break;
        }
        let reading = interpret(colour, grey, mesh.clone()).await;
        let is_better = match &reading {
            // A full grid is likely to be yesterday's solution.
            Ok(reading) => reading.is_proper && !reading.givens.is_full(),
            Err(error) => !is_classic && mesh.size == Size::CLASSIC && *error == ScanError::Variant,
        };
        if is_better {
            chosen = (mesh, reading);
        }
    }
    Some((chosen.0.outline(), chosen.1))
}
