//! A puzzle or the lab's panels as files: SVG, PNG and GIF. Each is a back end for the window's own [`Scene`],
//! and none needs a display.

mod film;
mod portrait;
mod raster;
mod svg;

use crate::game::{Panel, Panels};
use crate::input::PictureKind;
use crate::lab::{Lab, Look, Plan};
use crate::ui::{Fonts, Point, Scene, Theme, Ui, Viewport, point};

pub use film::{Film, MOST_FRAMES};
pub use portrait::portrait;
#[cfg(test)]
pub use raster::{Image, paint};

const MARGIN: f32 = 16.0;
const GAP: f32 = 12.0;
/// Pixels to a point in a still picture: enough for a slide.
const STILL_SCALE: f32 = 1.6;

#[derive(Debug, thiserror::Error)]
pub enum PictureError {
    #[error(transparent)]
    Png(#[from] png::EncodingError),
    #[error(transparent)]
    Gif(#[from] gif::EncodingError),
}

/// What a picture of a search shows, and how.
pub struct Easel {
    pub panels: Panels,
    pub look: Look,
    pub theme: &'static Theme,

    /// In pixels, where that is not left to the kind of file.
    pub width: Option<u16>,
    fonts: &'static Fonts,
}

impl Easel {
    pub fn new(panels: Panels, look: Look, theme: &'static Theme) -> Self {
        let look = Look {
            has_controls: false,
            ..look
        };
        Self {
            panels,
            look,
            theme,

            width: None,
            fonts: Fonts::load(),
        }
    }

    /// In points.
    fn size(&self) -> Point {
        match self.panels.iter().collect::<Vec<_>>()[..] {
            [Panel::Board] => point(600.0, 704.0),
            [Panel::Code | Panel::Stack] => point(700.0, 600.0),
            [Panel::Matrix] => point(1000.0, 750.0),
            [_] | [_, _] => point(1200.0, 600.0),
            _ => point(1200.0, 750.0),
        }
    }

    fn viewport(&self, usual_scale: f32) -> Viewport {
        let scale = self
            .width
            .map_or(usual_scale, |width| f32::from(width) / self.size().x);
        Viewport::of_picture(self.size(), scale)
    }

    fn scene(&self, lab: &mut Lab, viewport: Viewport) -> Scene {
        let mut ui = Ui::new(self.theme, self.fonts, viewport);
        let area = viewport.bounds.inset(MARGIN);

        lab.settle(self.panels);
        let plan = Plan::new(area, self.panels, GAP);
        ui.show(plan.caption, &lab.caption().card());
        for (panel, rect) in plan.panels {
            lab.draw(&mut ui, panel, rect, self.look);
        }
        ui.finish()
    }

    /// The step at the playhead.
    pub fn still(&self, lab: &mut Lab, kind: PictureKind) -> Result<Vec<u8>, PictureError> {
        let viewport = self.viewport(if kind == PictureKind::Svg {
            1.0
        } else {
            STILL_SCALE
        });
        let scene = self.scene(lab, viewport);
        let title = lab.sentences().join(" ");
        encode(&scene, viewport, self.fonts, kind, &title)
    }
}

/// An SVG file has a `title`, which is not shown.
fn encode(
    scene: &Scene,
    viewport: Viewport,
    fonts: &Fonts,
    kind: PictureKind,
    title: &str,
) -> Result<Vec<u8>, PictureError> {
    if kind == PictureKind::Svg {
        return Ok(svg::write(scene, viewport, fonts, title).into_bytes());
    }
    Ok(raster::paint(scene, viewport, fonts).png()?)
}
