//! One texture that holds every mask in use. The engine's own atlas never lets anything go, so it
//! grows with each size that resizing passes through; this one is emptied when it is full.

use macroquad::prelude::{Image, Texture2D};
use rustc_hash::FxHashMap;

use crate::ui::{Fonts, Mask, MaskKey, Point, Rect};

const FIRST_SIDE: usize = 512;
const LARGEST_SIDE: usize = 4096;

/// Where a mask lies in the texture.
#[derive(Clone, Copy, Debug, Default)]
pub struct Sprite {
    /// In texture coordinates.
    pub area: Rect,
    /// In pixels, from the pen.
    pub frame: Rect,
}

pub struct Atlas {
    texture: Texture2D,
    side: usize,
    /// Every glyph of every frame is looked up, which the usual hash is too slow for.
    sprites: FxHashMap<MaskKey, Sprite>,
    /// Masks are packed in rows: the next free corner, and the foot of its row.
    next: (usize, usize),
    row_end: usize,
    overflowed: bool,
}

impl Atlas {
    pub fn new() -> Self {
        Self::on(blank(FIRST_SIDE), FIRST_SIDE)
    }

    fn on(texture: Texture2D, side: usize) -> Self {
        Self {
            texture,
            side,
            sprites: FxHashMap::default(),
            next: (0, 0),
            row_end: 0,
            overflowed: false,
        }
    }

    pub fn texture(&self) -> &Texture2D {
        &self.texture
    }

    /// Whether a mask has been refused for lack of room.
    pub fn overflowed(&self) -> bool {
        self.overflowed
    }

    pub fn reset(&mut self, grow: bool) {
        *self = match self.side * 2 {
            side if grow && side <= LARGEST_SIDE => Self::on(blank(side), side),
            _ => Self::on(self.texture.clone(), self.side),
        };
    }

    pub fn sprite(&mut self, key: MaskKey, fonts: &Fonts) -> Sprite {
        if let Some(&sprite) = self.sprites.get(&key) {
            return sprite;
        }
        let sprite = if self.overflowed {
            Sprite::default()
        } else {
            self.pack(&Mask::new(key, fonts))
        };
        self.sprites.insert(key, sprite);
        sprite
    }

    fn pack(&mut self, mask: &Mask) -> Sprite {
        // A clear border keeps neighbours out when a sprite is stretched.
        let (width, height) = (mask.width + 2, mask.height() + 2);
        if self.next.0 + width > self.side {
            self.next = (0, self.row_end);
        }
        let (x, y) = self.next;
        if x + width > self.side || y + height > self.side {
            self.overflowed = true;
            return Sprite::default();
        }
        (self.next.0, self.row_end) = (x + width, self.row_end.max(y + height));

        let mut bytes = [255, 255, 255, 0].repeat(width * height);
        for (index, &coverage) in mask.coverage.iter().enumerate() {
            bytes[((index / mask.width + 1) * width + index % mask.width + 1) * 4 + 3] = coverage;
        }
        let image = Image {
            bytes,
            width: width as u16,
            height: height as u16,
        };
        self.texture
            .update_part(&image, x as i32, y as i32, width as i32, height as i32);

        let [left, top, w, h] =
            [x + 1, y + 1, mask.width, mask.height()].map(|pixels| pixels as f32);
        let (side, Point { x, y }) = (self.side as f32, mask.offset);
        Sprite {
            area: Rect::new(left / side, top / side, w / side, h / side),
            frame: Rect { x, y, w, h },
        }
    }
}

fn blank(side: usize) -> Texture2D {
    Texture2D::from_rgba8(side as u16, side as u16, &vec![0; side * side * 4])
}
