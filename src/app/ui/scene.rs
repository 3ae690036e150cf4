use std::borrow::Cow;
use std::sync::Arc;

use sudoku_lab::puzzle::{Candidate, Cell};
use sudoku_lab::scan::Picture;

use super::board::{BoardArea, Geometry};
use super::node::Outline;
use super::{Colour, Face, Icon, Point, Rect};
use crate::game::Panel;
use crate::input::{Action, Field, Touch};

/// One frame's picture, and the controls in it.
#[derive(Clone, Debug, Default)]
pub struct Scene {
    pub background: Colour,
    /// From back to front.
    pub shapes: Vec<Shape>,
    /// In the order that Tab visits them.
    pub controls: Vec<Control>,
    /// From back to front.
    pub spots: Vec<(Rect, Spot)>,
    /// Where the board's notes are.
    pub notes: Vec<(Rect, Candidate)>,
    /// The text in each field.
    pub fields: Vec<(Field, String)>,
    pub scroll: Option<ScrollArea>,
    /// The board that can be magnified.
    pub board: Option<BoardArea>,
    /// A dialog's card: a click outside it closes the dialog.
    pub dialog: Option<Rect>,
    /// Only when the scene is laid out for a screen reader.
    pub outline: Option<Outline>,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Shape {
    Fill {
        rect: Rect,
        radius: f32,
        colour: Colour,
    },
    /// A border on the inside of `rect`.
    Outline {
        rect: Rect,
        radius: f32,
        width: f32,
        colour: Colour,
    },
    Line {
        from: Point,
        to: Point,
        width: f32,
        colour: Colour,
    },
    /// Four corners in order, with edges that are not smoothed.
    Quad {
        corners: [Point; 4],
        colour: Colour,
    },
    Icon {
        icon: Icon,
        rect: Rect,
        colour: Colour,
    },
    /// `origin` is the left end of the baseline. `swell` stretches the glyphs about their centres.
    Text {
        text: Cow<'static, str>,
        origin: Point,
        face: Face,
        size: f32,
        swell: f32,
        colour: Colour,
    },
    Picture {
        picture: Arc<Picture>,
        rect: Rect,
    },
    /// Cuts what follows to a rectangle, or stops doing so.
    Clip(Option<Rect>),
}

/// Something that can be clicked. Its action is also its identity, so no two in a scene share one.
#[derive(Clone, Copy, Debug)]
pub struct Control {
    pub action: Action,
    pub kind: Kind,
    pub rect: Rect,
    /// It moves with the scroll area, and can be hit only inside it.
    pub scrolls: bool,
}

#[derive(Clone, Copy, Debug)]
pub enum Kind {
    Button,
    /// `value` and `notch`, the step of an arrow key, are shares of `track`.
    Slider {
        send: fn(f32) -> Action,
        track: Rect,
        value: f32,
        notch: f32,
    },
    /// A button that can then be dragged anywhere in this rectangle.
    Handle(Rect),
    Board(Geometry),
    /// A panel of the lab, which is dragged and zoomed, and has [`Spot`]s.
    Surface(Panel),
}

impl Kind {
    /// Boards and surfaces have keys of their own.
    pub fn takes_focus(self) -> bool {
        matches!(self, Self::Button | Self::Slider { .. } | Self::Handle(_))
    }
}

/// Something in the lab that can be pointed at: a cell, a call or a guess.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Spot {
    pub panel: Panel,
    pub cell: Option<Cell>,
    /// Where a click on it goes.
    pub step: Option<u64>,
}

#[derive(Clone, Copy, Debug)]
pub struct ScrollArea {
    pub rect: Rect,
    /// How far it can scroll.
    pub range: f32,
}

impl ScrollArea {
    /// The strip beside it where the scroll bar can be taken hold of.
    pub fn bar(self) -> Option<Rect> {
        let Self { rect, range } = self;
        (range > 0.0).then_some(Rect {
            x: rect.right() - 4.0,
            w: 14.0,
            ..rect
        })
    }
}

impl Scene {
    pub fn control(&self, action: Action) -> Option<&Control> {
        self.controls
            .iter()
            .find(|control| control.action == action)
    }

    /// Whether a click could ask for this.
    pub fn offers(&self, action: Action) -> bool {
        match action {
            Action::Touch(Touch::Select(cell)) => {
                (self.board).is_some_and(|board| board.geometry.size().cells().contains(cell))
            }
            Action::Touch(Touch::Lift) => self.board.is_some(),
            _ => (self.control(action)).is_some_and(|it| matches!(it.kind, Kind::Button)),
        }
    }

    /// Moves the shapes from this one on down.
    pub(super) fn lower(&mut self, first: usize, by: f32) {
        for shape in self.shapes[first..].iter_mut().filter(|_| by != 0.0) {
            match shape {
                Shape::Fill { rect, .. }
                | Shape::Outline { rect, .. }
                | Shape::Icon { rect, .. }
                | Shape::Picture { rect, .. }
                | Shape::Clip(Some(rect)) => rect.y += by,
                Shape::Line { from, to, .. } => (from.y, to.y) = (from.y + by, to.y + by),
                Shape::Quad { corners, .. } => corners.iter_mut().for_each(|it| it.y += by),
                Shape::Text { origin, .. } => origin.y += by,
                Shape::Clip(None) => {}
            }
        }
    }

    pub fn note_at(&self, at: Point) -> Option<Candidate> {
        self.notes
            .iter()
            .find(|it| it.0.contains(at))
            .map(|it| it.1)
    }

    pub fn spot_at(&self, at: Point) -> Option<Spot> {
        match self.control_at(at)?.kind {
            Kind::Board(geometry) if !self.spots.is_empty() => Some(Spot {
                panel: Panel::Board,
                cell: geometry.cell_at(at),
                step: None,
            }),
            Kind::Surface(panel) => {
                let is_hit =
                    |(rect, spot): &&(Rect, Spot)| spot.panel == panel && rect.contains(at);
                self.spots.iter().rfind(is_hit).map(|it| it.1)
            }
            _ => None,
        }
    }

    pub fn control_at(&self, at: Point) -> Option<&Control> {
        let in_scroll_area = self.scroll.is_some_and(|area| area.rect.contains(at));
        self.controls
            .iter()
            .rfind(|c| c.rect.contains(at) && (in_scroll_area || !c.scrolls))
    }
}
