//! From a grid that has been found to the puzzle in it.

use sudoku_lab_core::{Cell, CellSet, Grid, Size};

use crate::choose::{Choice, choose};
use crate::error::ScanError;
use crate::find::Mesh;
use crate::net::Look;
use crate::owner::divisions;
use crate::patch::{Patch, are_flat, patches};
use crate::plane::Pyramid;
use crate::reading::Reading;
use crate::statistics::{best, mean, median};
use crate::variant::is_variant;

/// The side of the straightened picture.
const STRAIGHTENED: usize = 576;

pub async fn interpret(
    colour: &Pyramid<3>,
    grey: &Pyramid<1>,
    mut mesh: Mesh,
) -> Result<Reading, ScanError> {
    let size = mesh.size;
    let (mut patches, mut looks) = look_over(colour, &mesh).await;
    // An EXIF tag is often missing or wrong for a picture of something flat, so the digits decide.
    let fit = |&turn: &usize| looks.iter().map(|it| it.turns[turn]).sum::<f32>();
    let turns = best(0..4, |turn| fit(turn) + if *turn == 0 { 2.0 } else { 0.0 }).unwrap_or(0);
    if turns > 0 {
        mesh = (0..turns).fold(mesh, |mesh, _| mesh.turned());
        (patches, looks) = look_over(colour, &mesh).await;
    }

    let is_clean = mesh.is_square_on && are_flat(&patches);
    if is_clean {
        drop_notes(&patches, &mut looks);
    }
    let divisions = divisions(size, &patches, &looks, is_clean).await;
    let choice = choose(size, &looks, &divisions).await;
    let choice = choice.ok_or(ScanError::NoDigits)?;
    let is_proper = choice.solution.is_some();
    if is_variant(grey, &mesh, &patches, &looks, is_clean, is_proper).await {
        return Err(ScanError::Variant);
    }
    let legibility = looks
        .iter()
        .filter_map(|it| Some(it.chance_of(Some(it.digit()?))));
    if !is_proper && (choice.givens.filled().len() < 3 || mean(legibility) < 0.75) {
        return Err(ScanError::NoDigits);
    }

    let (entries, unsure) = entries(size, &looks, &choice);
    let side = size.get() as f32;
    let step = mesh.pitch() * side / STRAIGHTENED as f32;
    let source = |x: f32, y: f32| mesh.at(x * side, y * side);
    Ok(Reading {
        givens: choice.givens,
        entries,
        unsure: unsure | choice.unsure,
        unsure_givens: choice.unsure,
        is_proper,
        straightened: colour
            .picture((STRAIGHTENED, STRAIGHTENED), step, source)
            .await,
    })
}

async fn look_over(colour: &Pyramid<3>, mesh: &Mesh) -> (Vec<Patch>, Vec<Look>) {
    let patches = patches(colour, mesh).await;
    let mut looks = Vec::new();
    for patch in &patches {
        looks.push(Look::at(patch, mesh.size).await);
    }
    (patches, looks)
}

/// A cell full of small notes can look like one digit. In a screenshot it gives itself away, as its
/// strokes are finer than the digits', and it is either a scrawl or not of their height.
fn drop_notes(patches: &[Patch], looks: &mut [Look]) {
    let filled = || {
        patches
            .iter()
            .zip(&*looks)
            .filter(|it| it.1.digit().is_some())
    };
    let weight = median(filled().map(|(patch, _)| patch.weight));
    let height = median(filled().map(|(patch, _)| patch.bottom - patch.top));
    let is_written = filled().filter(|it| it.1.hand > 2.0).count() > 3;
    for (patch, look) in patches.iter().zip(looks) {
        let is_as_tall = (0.6..1.35).contains(&((patch.bottom - patch.top) / height));
        let is_scrawl = look.hand > 2.0 && look.chance_of(look.digit()) < 0.9;
        if !is_written && (is_scrawl || !is_as_tall) && patch.weight < 0.8 * weight {
            look.call_empty();
        }
    }
}

/// The player's digits as they look, and the doubtful ones. The solution never changes one. It
/// only casts doubt on a wrong digit that could well be the right one, badly written.
fn entries(size: Size, looks: &[Look], choice: &Choice) -> (Grid, CellSet) {
    let look = |cell: Cell| &looks[size.place_of(cell)];
    let entries = Grid::from_fn(size, |it| {
        look(it).digit().filter(|_| choice.givens[it].is_none())
    });
    let is_unsure = |&cell: &Cell| {
        let right = choice.solution.and_then(|it| it[cell]);
        let is_wrong = entries[cell].is_some() && right.is_some() && entries[cell] != right;
        look(cell).chance_of(entries[cell]) < 0.7 || is_wrong && look(cell).chance_of(right) > 0.01
    };
    (
        entries,
        choice.givens.blanks().iter().filter(is_unsure).collect(),
    )
}
