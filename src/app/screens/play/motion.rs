//! Brief animations. They decorate the state and never hold input up.

use std::f32::consts::{PI, TAU};
use std::time::Duration;

use rand::{RngExt, SeedableRng};
use sudoku_lab::puzzle::{Cell, CellSet};

use crate::game::{Placement, Rng};
use crate::ui::board::Board;
use crate::ui::{CONFETTI_COLOURS, Point, Rect, Theme, Ui, point};

// In seconds.
const POP: f32 = 0.12;
const FLASH: f32 = 0.8;
const RIPPLE: f32 = 0.32;
const RIPPLE_STAGGER: f32 = 0.045;
const CONFETTI: f32 = 3.2;
/// Before the first star, and between two.
const FIRST_STAR: f32 = 0.6;
const STAR_GAP: f32 = 0.32;

/// In square points, of the window.
const ROOM_FOR_A_PIECE: f32 = 4000.0;

#[derive(Clone, Copy, Debug)]
enum Effect {
    Pop(CellSet),
    Flash(CellSet),
    Ripple {
        cells: CellSet,
        from: Cell,
    },
    /// With so many stars.
    Confetti(usize),
}

impl Effect {
    fn length(self) -> f32 {
        match self {
            Self::Pop(_) => POP,
            Self::Flash(_) => FLASH,
            Self::Ripple { .. } => RIPPLE + RIPPLE_STAGGER * 12.0,
            Self::Confetti(_) => CONFETTI,
        }
    }
}

/// The running effects, each with its age in seconds.
#[derive(Debug, Default)]
pub struct Motion(Vec<(Effect, f32)>);

impl Motion {
    /// `judged`: digits that are not flagged are known to be right.
    pub fn place(&mut self, placement: Placement, judged: bool) {
        let Placement {
            written,
            flagged,
            completed,
        } = placement;
        self.0.push((Effect::Pop(written), 0.0));
        if judged {
            self.0.push((Effect::Flash(written - flagged), 0.0));
        }
        if let Some(from) = written.first().filter(|_| !completed.is_empty()) {
            self.0.push((
                Effect::Ripple {
                    cells: completed,
                    from,
                },
                0.0,
            ));
        }
    }

    pub fn celebrate(&mut self, cells: CellSet, from: Cell, stars: usize) {
        self.0.extend([
            (Effect::Ripple { cells, from }, 0.0),
            (Effect::Confetti(stars), 0.0),
        ]);
    }

    /// Returns whether a star has just come out.
    pub fn pass_time(&mut self, time: Duration) -> bool {
        let stars = |motion: &Self| {
            let (stars, age) = motion.celebration()?;
            Some((0..stars).filter(|&it| star_age(it, age) >= 0.0).count())
        };
        let before = stars(self);
        self.0.retain_mut(|(effect, age)| {
            *age += time.as_secs_f32();
            *age < effect.length()
        });
        stars(self) > before
    }

    /// Its stars, and its age.
    fn celebration(&self) -> Option<(usize, f32)> {
        self.0.iter().find_map(|&(effect, age)| match effect {
            Effect::Confetti(stars) => Some((stars, age)),
            _ => None,
        })
    }

    /// Those that are `earned` come out one by one, unless all is to be `still`.
    pub fn stars(&self, ui: &mut Ui, rect: Rect, earned: usize, still: bool) {
        let age = self
            .celebration()
            .filter(|_| !still)
            .map_or(CONFETTI, |it| it.1);
        for (index, place) in rect.columns(3, 0.0).enumerate() {
            let (age, is_earned) = (star_age(index, age), index < earned);
            // In steps, as each size of an icon is rasterised anew.
            let swell = if is_earned {
                (hump(age / STAR_GAP) * 4.0).round() * 4.0
            } else {
                0.0
            };
            ui.star(
                place.centre(),
                rect.h - 4.0 + swell,
                is_earned && age >= 0.0,
            );
        }
    }

    /// Two bursts from the window's lower corners.
    pub fn confetti(&self, ui: &mut Ui, window: Rect) {
        let Some((_, age)) = self.celebration() else {
            return;
        };
        // The same seed each frame gives each piece the same flight, so none needs storing.
        let mut rng = Rng::seed_from_u64(0);
        for piece in 0..(window.w * window.h / ROOM_FOR_A_PIECE) as usize {
            let side = (piece % 2) as f32;
            let aim =
                Point::from_angle(-rng.random_range(0.75..1.5)) * point(1.0 - 2.0 * side, 1.0);
            let launch = aim * rng.random_range(1.2..3.2);
            let (spin, time) = (
                rng.random_range(-1.5..1.5) * TAU,
                age - rng.random_range(0.0..0.4),
            );
            if time > 0.0 {
                let coasted = (1.0 - (-2.4 * time).exp()) / 2.4;
                let flight = launch * coasted + point(0.0, 0.28 * (time - coasted));
                let (centre, half) = (
                    window.at(side, 1.0) + flight * window.size(),
                    Point::from_angle(spin * time) * 6.0,
                );
                let thickness = 6.0 * (0.25 + (spin * time * 1.7).cos().abs());
                let colour = CONFETTI_COLOURS[piece / 2 % CONFETTI_COLOURS.len()];
                ui.line(
                    centre - half,
                    centre + half,
                    thickness,
                    colour.faded((CONFETTI - age).min(1.0)),
                );
            }
        }
    }

    pub fn is_running(&self) -> bool {
        !self.0.is_empty()
    }

    /// With `reduced` motion, a right digit still turns green, but nothing moves or fades.
    pub fn decorate(&self, board: &mut Board, theme: &Theme, reduced: bool) {
        for &(effect, age) in &self.0 {
            match effect {
                Effect::Flash(cells) => {
                    let strength = if reduced {
                        1.0
                    } else {
                        2.5 * (1.0 - age / FLASH)
                    };
                    for cell in cells {
                        let tile = &mut board[cell];
                        if tile.digit.is_some() && !tile.flagged {
                            tile.fill = tile.fill.mix(theme.good.fill, strength);
                            tile.ink = tile.ink.mix(theme.good.ink, strength);
                        }
                    }
                }
                _ if reduced => {}
                Effect::Pop(cells) => cells
                    .iter()
                    .for_each(|cell| board[cell].swell = 1.0 + 0.2 * hump(age / POP)),
                Effect::Ripple { cells, from } => {
                    let place = |cell: Cell| point(cell.column() as f32, cell.row() as f32);
                    for cell in cells {
                        let delay = place(cell).distance(place(from)) * 9.0
                            / board.size().get() as f32
                            * RIPPLE_STAGGER;
                        let strength = hump((age - delay) / RIPPLE);
                        board[cell].fill = board[cell].fill.mix(theme.selected, strength);
                        board[cell].swell += 0.1 * strength;
                    }
                }
                Effect::Confetti(_) => {}
            }
        }
    }
}

/// Rises from 0 to 1 and back as `progress` goes from 0 to 1.
fn hump(progress: f32) -> f32 {
    (progress.clamp(0.0, 1.0) * PI).sin().max(0.0)
}

fn star_age(index: usize, age: f32) -> f32 {
    age - FIRST_STAR - STAR_GAP * index as f32
}
