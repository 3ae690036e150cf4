//! Patches that lines enclose and that are roughly square. Any of them may be a cell, and one is
//! enough to grow the whole grid from.

use super::junction::Shade;
use crate::geometry::{Point, Quad};
use crate::pause::{pause, pause_by_row};
use crate::plane::{Plane, Pyramid};
use crate::statistics::best;

#[derive(Clone, Copy, Debug)]
pub struct Seed {
    pub quad: Quad,
    pub shade: Shade,
}

/// The seeds, largest first.
pub async fn seeds(grey: &Pyramid<1>) -> Vec<Seed> {
    let mut seeds = Vec::new();
    let is_small = |(plane, _): &(&Plane<1>, f32)| plane.pixels.len() <= 1_100_000;
    let levels: Vec<_> = grey.levels().filter(is_small).take(2).collect();
    for (plane, scale) in levels {
        let relief = relief(plane).await;
        for shade in [Shade::Dark, Shade::Light] {
            let open = off_lines(plane, &relief, shade).await;
            for quad in squares(open, plane.width).await {
                let quad = Quad(quad.0.map(|it| it * scale));
                seeds.push(Seed { quad, shade });
            }
        }
    }
    seeds.sort_by(|a, b| b.quad.area().total_cmp(&a.quad.area()));
    seeds
}

/// How much darker each pixel is than the square around it.
async fn relief(plane: &Plane<1>) -> Vec<i8> {
    const REACH: usize = 5;
    const SIDE: usize = 2 * REACH + 1;
    let Plane { width, height, .. } = *plane;
    let row = |y: usize| plane.pixels[y.min(height - 1) * width..][..width].as_flattened();
    let mut relief = Vec::with_capacity(width * height);
    let mut columns = vec![0_u16; width + 2 * REACH];
    for y in 0..height {
        columns.fill(0);
        for near in y..y + SIDE {
            for (sum, &value) in (columns[REACH..].iter_mut()).zip(row(near.saturating_sub(REACH)))
            {
                *sum += u16::from(value);
            }
        }
        let (first, last) = (columns[REACH], columns[REACH + width - 1]);
        columns[..REACH].fill(first);
        columns[REACH + width..].fill(last);
        relief.extend(columns.windows(SIDE).zip(row(y)).map(|(near, &value)| {
            let mean = (near.iter().sum::<u16>() + 60) / (SIDE * SIDE) as u16;
            (mean as i16 - i16::from(value)).clamp(-127, 127) as i8
        }));
        pause_by_row(y, width).await;
    }
    relief
}

/// Whether each pixel is clear of the lines of this shade.
async fn off_lines(plane: &Plane<1>, relief: &[i8], shade: Shade) -> Vec<bool> {
    const FLANK: usize = 3;
    let (width, grey) = (plane.width, plane.pixels.as_flattened());
    let sign = shade.sign() as i16;
    let mut open: Vec<bool> = relief.iter().map(|&it| i16::from(it) * sign < 3).collect();
    // A heavy line darkens the square around it, and would hide the end of a thin one.
    for step in [FLANK, FLANK * width] {
        pause().await;
        let from = |start: usize| grey.iter().skip(start).map(|&it| i16::from(it) * sign);
        let triples = from(0).zip(from(step)).zip(from(2 * step));
        for (open, ((before, here), after)) in open.iter_mut().skip(step).zip(triples) {
            *open &= before.min(after) - here < 4;
        }
    }
    open
}

/// The connected patches of `open` that are nearly parallelograms.
async fn squares(mut open: Vec<bool>, width: usize) -> Vec<Quad> {
    let mut quads = Vec::new();
    let (mut waiting, mut outline, mut work) = (Vec::new(), Vec::new(), 0);
    for start in 0..open.len() {
        if !open[start] {
            continue;
        }
        let mut area = 0;
        outline.clear();
        waiting.push(start);
        while let Some(at) = waiting.pop() {
            if !open[at] {
                continue;
            }
            let (y, x) = (at / width, at % width);
            let row = &mut open[y * width..][..width];
            let left = row[..x].iter().rposition(|it| !it).map_or(0, |it| it + 1);
            let right = row[x..]
                .iter()
                .position(|it| !it)
                .map_or(width, |it| it + x);
            row[left..right].fill(false);
            area += right - left;
            outline.extend([left, right].map(|x| Point::new(x as f32, y as f32 + 0.5)));
            for beside in [y.wrapping_sub(1), y + 1] {
                if beside < open.len() / width {
                    let run = beside * width + left..beside * width + right;
                    let starts = |&at: &usize| open[at] && (at == run.start || !open[at - 1]);
                    waiting.extend(run.clone().filter(starts));
                }
            }
            work += right - left + 16;
            if work > 1 << 17 {
                work = 0;
                pause().await;
            }
        }
        if area >= 80 {
            quads.extend(square(&outline, area as f32));
        }
    }
    quads
}

fn square(outline: &[Point], area: f32) -> Option<Quad> {
    let farthest = |from: Point| best(outline, |&&it| (it - from).length()).copied();
    let a = farthest(*outline.first()?)?;
    let c = farthest(a)?;
    let aside = |sign: f32| best(outline, |&&it| sign * (c - a).cross(it - a)).copied();
    let quad = Quad::around([a, aside(1.0)?, c, aside(-1.0)?])?;
    let [a, b, c, d] = quad.0;
    let frame = quad.frame();
    let (across, down) = (frame.right.length(), frame.down.length());
    let is_square = (0.6..1.67).contains(&(across / down))
        && quad.area() > 0.8 * across * down
        && (a - b + c - d).length() < 0.2 * frame.pitch()
        && (0.65..1.25).contains(&(area / quad.area()));
    is_square.then_some(quad)
}
