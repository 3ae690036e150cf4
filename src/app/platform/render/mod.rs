//! Draws a scene as textured quads from one atlas, in whole pixels.

mod atlas;
mod material;
mod tessellate;

use std::sync::Arc;

use macroquad::material::{Material, gl_use_default_material, gl_use_material};
use macroquad::prelude::{
    Color, FilterMode, Mesh, Texture2D, clear_background, draw_mesh, get_internal_gl,
    screen_dpi_scale,
};
use sudoku_lab::scan::Picture;

use crate::ui::{Fonts, Scene, Shape};

use atlas::Atlas;
use tessellate::{Batch, Tessellator};

/// The most quads in one draw call. The window is configured to hold them.
pub const QUADS_A_CALL: usize = 4000;

pub struct Renderer {
    atlas: Atlas,
    /// The picture that is on show, if one is.
    photo: Option<(Arc<Picture>, Texture2D)>,
    masked: Option<Material>,
    opaque: Option<Material>,
}

impl Renderer {
    pub fn new() -> Self {
        Self {
            atlas: Atlas::new(),
            photo: None,
            masked: material::masked(),
            opaque: material::opaque(),
        }
    }

    /// `scale` is the pixels to a point.
    pub fn draw(&mut self, scene: &Scene, fonts: &Fonts, scale: f32) {
        let mut batches = Vec::new();
        // A full atlas is emptied, and grown if even this one frame does not fit.
        for attempt in 0..4 {
            batches = Tessellator::new(&mut self.atlas, fonts, scale, screen_dpi_scale())
                .run(&scene.shapes);
            if !self.atlas.overflowed() {
                break;
            }
            self.atlas.reset(attempt > 0);
        }

        self.atlas.texture().set_filter(filter_for(scene));
        clear_background(Color::from(scene.background.0));
        self.photo
            .take_if(|_| batches.iter().all(|it| it.picture.is_none()));
        for batch in batches {
            let texture = match batch.picture {
                Some(ref picture) => self.texture_of(picture),
                None => self.atlas.texture().weak_clone(),
            };
            let opaque = self.opaque.as_ref().filter(|_| batch.is_slab);
            (opaque.or(self.masked.as_ref())).map_or_else(gl_use_default_material, gl_use_material);
            let Batch { clip, vertices, .. } = batch;
            let corners = |quad: u16| [0, 1, 2, 0, 2, 3].map(|corner| quad * 4 + corner);
            let indices = (0..(vertices.len() / 4) as u16).flat_map(corners).collect();
            scissor(clip);
            draw_mesh(&Mesh {
                vertices,
                indices,
                texture: Some(texture),
            });
        }
        scissor(None);
        gl_use_default_material();
    }

    fn texture_of(&mut self, picture: &Arc<Picture>) -> Texture2D {
        self.photo.take_if(|it| !Arc::ptr_eq(&it.0, picture));
        let upload =
            || Texture2D::from_rgba8(picture.width as u16, picture.height as u16, &picture.rgba);
        let (_, texture) = self
            .photo
            .get_or_insert_with(|| (Arc::clone(picture), upload()));
        texture.weak_clone()
    }
}

/// Masks are drawn pixel for pixel unless a digit swells, and where there is no graphics card,
/// smoothing them for nothing is much of a frame's work.
fn filter_for(scene: &Scene) -> FilterMode {
    let swells = |shape: &Shape| matches!(*shape, Shape::Text { swell, .. } if swell != 1.0);
    if scene.shapes.iter().any(swells) {
        FilterMode::Linear
    } else {
        FilterMode::Nearest
    }
}

#[allow(unsafe_code)]
fn scissor(clip: Option<[i32; 4]>) {
    // SAFETY: this is the main thread, and the reference is gone before the engine is next called.
    unsafe { get_internal_gl() }
        .quad_gl
        .scissor(clip.map(Into::into));
}
