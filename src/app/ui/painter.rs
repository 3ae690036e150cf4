use sudoku_lab::puzzle::Size;

use super::board::Lens;
use super::node::Outline;
use super::scene::ScrollArea;
use super::{
    CARD_RADIUS, CONTROL, Colour, Control, Fonts, Icon, Kind, Node, Point, Rect, Scene, Shape,
    Spot, Theme, Viewport,
};
use crate::game::Panel;
use crate::input::{Action, Keymap, Scope, Touch};

/// What the pointer and the keyboard are on.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Attention {
    pub hovered: Option<Action>,
    pub pressed: Option<Action>,
    pub focused: Option<Action>,
    /// The pointer has rested long enough for a tooltip.
    pub lingering: bool,
    pub scroll: f32,
    pub lens: Lens,
    pub pointed: Option<Spot>,
    /// How many characters of the focused field come after the caret.
    pub after_caret: usize,
    pub selects_all: bool,
}

/// Builds a scene. Text, the layout pass, frames and the board add their methods in their own files.
pub struct Ui<'a> {
    pub theme: &'static Theme,
    pub viewport: Viewport,
    /// The player has asked for larger notes and text.
    pub is_large: bool,
    pub(super) fonts: &'a Fonts,
    pub(super) attention: Attention,
    /// Which keys the buttons name.
    pub(super) keymap: Keymap,
    pub(super) scene: Scene,
    pub(super) tooltip: Option<(Rect, String)>,
    /// While the content of a control that is disabled is being drawn.
    pub(super) is_disabled: bool,
    /// What is in sight, while the content of a scroll area or the like is being laid out.
    window: Option<Rect>,
}

impl<'a> Ui<'a> {
    pub fn new(theme: &'static Theme, fonts: &'a Fonts, viewport: Viewport) -> Self {
        Self {
            theme,
            viewport,
            is_large: false,
            fonts,
            attention: Attention::default(),
            keymap: Keymap {
                scope: Scope::Page,
                size: Size::CLASSIC,
            },
            scene: Scene {
                background: theme.window,
                // Enough for a board full of notes.
                shapes: Vec::with_capacity(2048),
                notes: Vec::with_capacity(1024),
                ..Scene::default()
            },
            tooltip: None,
            is_disabled: false,
            window: None,
        }
    }

    /// Starts a screen. What was drawn before stays visible, but can no longer be clicked.
    pub fn begin_layer(&mut self, keymap: Keymap, attention: Attention) {
        (self.keymap, self.attention) = (keymap, attention);
        self.scene.controls.clear();
        self.scene.spots.clear();
        self.scene.fields.clear();
        self.scene.board = None;
        (self.scene.scroll, self.scene.dialog) = (None, None);
        if let Some(outline) = &mut self.scene.outline {
            *outline = Outline::default();
        }
    }

    pub fn finish(mut self) -> Scene {
        self.unspoken(Self::draw_tooltip);
        self.scene
    }

    pub fn fill(&mut self, rect: Rect, radius: f32, colour: Colour) {
        self.scene.shapes.push(Shape::Fill {
            rect,
            radius,
            colour,
        });
    }

    pub fn outline(&mut self, rect: Rect, radius: f32, width: f32, colour: Colour) {
        self.scene.shapes.push(Shape::Outline {
            rect,
            radius,
            width,
            colour,
        });
    }

    pub fn disc(&mut self, centre: Point, radius: f32, colour: Colour) {
        self.fill(
            Rect::around(centre, radius * 2.0, radius * 2.0),
            radius,
            colour,
        );
    }

    pub fn line(&mut self, from: Point, to: Point, width: f32, colour: Colour) {
        self.scene.shapes.push(Shape::Line {
            from,
            to,
            width,
            colour,
        });
    }

    pub fn quad(&mut self, corners: [Point; 4], colour: Colour) {
        self.scene.shapes.push(Shape::Quad { corners, colour });
    }

    pub fn icon(&mut self, icon: Icon, centre: Point, size: f32, colour: Colour) {
        self.scene.shapes.push(Shape::Icon {
            icon,
            rect: Rect::around(centre, size, size),
            colour,
        });
    }

    pub fn star(&mut self, centre: Point, size: f32, is_earned: bool) {
        if is_earned {
            self.icon(Icon::StarFilled, centre, size, self.theme.gold);
        }
        let edge = self.theme.gold.mix(self.theme.amber.ink, 0.3);
        self.icon(
            Icon::Star,
            centre,
            size,
            if is_earned {
                edge
            } else {
                self.theme.muted.faded(0.4)
            },
        );
    }

    pub fn card(&mut self, rect: Rect) {
        self.fill(rect, CARD_RADIUS, self.theme.card);
        self.outline(rect, CARD_RADIUS, 1.0, self.theme.thin_line);
    }

    pub(super) fn add_control(&mut self, action: Action, kind: Kind, rect: Rect) {
        self.describe(|| Node::of_control(action, kind, rect));
        self.scene.controls.push(Control {
            action,
            kind,
            rect,
            scrolls: self.window.is_some(),
        });
    }

    /// Makes `rect` a panel's surface. In something that scrolls it is only a picture.
    pub fn surface(&mut self, rect: Rect, panel: Panel) {
        if self.window.is_none() && rect.w.min(rect.h) >= CONTROL {
            self.add_control(
                Touch::Tap(panel, Point::ZERO).into(),
                Kind::Surface(panel),
                rect,
            );
        }
    }

    pub fn spot(&mut self, rect: Rect, spot: Spot) {
        self.scene.spots.push((rect, spot));
    }

    pub fn pointed(&self) -> Option<Spot> {
        self.attention.pointed
    }

    /// Whether any of `rect` is in sight, so that costly content can be skipped when it is not.
    pub fn shows(&self, rect: Rect) -> bool {
        let outline = self.scene.outline.as_ref();
        self.window.is_none_or(|window| {
            window.overlap(rect).is_some()
                || outline.is_some_and(|it| it.scroll_window == Some(window))
        })
    }

    /// Shows only what `content` draws within `rect`.
    pub fn clipped(&mut self, rect: Rect, content: impl FnOnce(&mut Self)) {
        let outer = self.window;
        self.window = Some(
            outer
                .map_or(Some(rect), |it| it.overlap(rect))
                .unwrap_or_default(),
        );
        self.scene.shapes.push(Shape::Clip(self.window));
        content(self);
        self.window = outer;
        self.scene.shapes.push(Shape::Clip(outer));
    }

    /// Shows part of some `content` that is `height` high in `rect`, with a bar if there is more.
    pub(super) fn scrolling(
        &mut self,
        rect: Rect,
        height: f32,
        content: impl FnOnce(&mut Self, Rect),
    ) {
        if rect.h <= 0.0 {
            return;
        }
        // Room for the focus ring, which lies outside its control.
        let window = rect.inset(-4.0);
        let range = if height > rect.h + 1.0 {
            height - rect.h
        } else {
            0.0
        };
        let scroll = self.viewport.snap(self.attention.scroll.min(range));
        self.clipped(window, |ui| {
            ui.set_scroll_window(ui.window);
            content(
                ui,
                Rect {
                    y: rect.y - scroll,
                    h: height.max(rect.h),
                    ..rect
                },
            );
            ui.set_scroll_window(None);
        });
        self.scene.scroll = Some(ScrollArea {
            rect: window,
            range,
        });
        if range > 0.0 {
            let length = (rect.h * rect.h / height).max(16.0);
            let y = rect.y + (rect.h - length) * scroll / range;
            let bar = Rect::new(rect.right() + 5.0, y, 3.0, length);
            self.fill(bar, 1.5, self.theme.muted.faded(0.4));
        }
    }

    fn set_scroll_window(&mut self, window: Option<Rect>) {
        if let Some(outline) = &mut self.scene.outline {
            outline.scroll_window = window;
        }
    }
}
