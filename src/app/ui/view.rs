//! A screen as a tree of rows, columns and leaves, before anything has a place.

use std::borrow::Cow;
use std::cell::Cell;

use super::{
    Align, CONTROL, Face, Hue, ICON, Icon, Paint, Point, Rect, Role, Space, Type, Ui, point,
};
use crate::input::Action;

pub type Words<'a> = Cow<'a, str>;

/// Its parts, one under another. A part may also be an `Option` or a `Vec` of parts.
macro_rules! column {
    ($($part:expr),* $(,)?) => { $crate::ui::Stack::new($crate::ui::Axis::Down)$(.with($part))* };
}

/// The same, side by side.
macro_rules! row {
    ($($part:expr),* $(,)?) => { $crate::ui::Stack::new($crate::ui::Axis::Across)$(.with($part))* };
}

/// A length that something would like, and the least that it can do with.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Span {
    pub least: f32,
    pub natural: f32,
}

pub struct View<'a> {
    pub(super) body: Body<'a>,
    /// Its share of any room that is left over. What grows is also the first to shrink.
    pub(super) grow: f32,
    /// In place of those that its body needs.
    pub(super) width: Option<Span>,
    pub(super) height: Option<Span>,
    pub(super) is_rigid: bool,
    pub(super) least_width: f32,
    pub(super) least_height: f32,
    pub(super) most_width: f32,
    pub(super) padding: Point,
    pub(super) fill: Option<Paint>,
    pub(super) border: Option<(Paint, f32)>,
    pub(super) radius: f32,
    pub(super) press: Option<Box<Press<'a>>>,
    /// Each level of the tree asks again, so the answers are kept.
    pub(super) known_width: Cell<Option<Span>>,
    pub(super) known_height: Cell<Option<(f32, Span)>>,
}

pub(super) type Painting<'a> = Box<dyn Fn(&mut Ui, Rect) + 'a>;

pub(super) enum Body<'a> {
    Stack(Stack<'a>),
    Grid(Grid<'a>),
    /// At their own widths, wrapping as words do.
    Flow(Space, Vec<View<'a>>),
    /// The first that is narrow enough, or else the last.
    FirstFit(Vec<View<'a>>),
    Scroll(Box<View<'a>>),
    Text(Text<'a>),
    /// With its height over its width, if that is fixed.
    Canvas(Painting<'a>, Option<f32>),
}

/// What makes a view a control.
pub struct Press<'a> {
    pub action: Action,
    /// For a tooltip and a screen reader, which otherwise reads the words on it.
    pub name: Option<Words<'a>>,
    /// It shows no words, so it always has a tooltip.
    pub is_wordless: bool,
    pub role: Role,
    pub is_on: bool,
    pub is_enabled: bool,
}

impl<'a> Press<'a> {
    pub fn new(action: impl Into<Action>) -> Self {
        Self {
            action: action.into(),
            name: None,
            is_wordless: false,
            role: Role::Button,
            is_on: false,
            is_enabled: true,
        }
    }

    pub fn named(self, name: impl Into<Words<'a>>) -> Self {
        Self {
            name: Some(name.into()),
            ..self
        }
    }

    pub fn on(self, is_on: bool) -> Self {
        Self { is_on, ..self }
    }

    pub fn enabled(self, is_enabled: bool) -> Self {
        Self { is_enabled, ..self }
    }
}

impl<'a> View<'a> {
    pub(super) fn new(body: Body<'a>) -> Self {
        Self {
            body,
            grow: 0.0,
            width: None,
            height: None,
            is_rigid: false,
            least_width: 0.0,
            least_height: 0.0,
            most_width: f32::MAX,
            padding: Point::ZERO,
            fill: None,
            border: None,
            radius: 0.0,
            press: None,
            known_width: Cell::new(None),
            known_height: Cell::new(None),
        }
    }
}

/// Anything that can stand in a row or a column.
pub trait Part<'a>: Sized {
    fn view(self) -> View<'a>;

    fn grow(self) -> View<'a> {
        View {
            grow: 1.0,
            ..self.view()
        }
    }

    /// Takes this share of a row, whatever it holds.
    fn share(self, grow: f32) -> View<'a> {
        View {
            grow,
            ..self.wide(0.0)
        }
    }

    fn wide(self, natural: f32) -> View<'a> {
        let width = Some(Span {
            least: natural,
            natural,
        });
        View {
            width,
            ..self.view()
        }
    }

    fn high(self, height: f32) -> View<'a> {
        self.high_between(height, height)
    }

    fn high_between(self, least: f32, natural: f32) -> View<'a> {
        let height = Some(Span { least, natural });
        View {
            height,
            known_height: Cell::new(None),
            ..self.view()
        }
    }

    fn square(self, side: f32) -> View<'a> {
        self.wide(side).high(side)
    }

    fn at_least(self, least_height: f32) -> View<'a> {
        View {
            least_height,
            known_height: Cell::new(None),
            ..self.view()
        }
    }

    /// In more room it keeps to the middle.
    fn at_most_wide(self, most_width: f32) -> View<'a> {
        View {
            most_width,
            ..self.view()
        }
    }

    /// Keeps its width when the row is short of room.
    fn unshrinking(self) -> View<'a> {
        View {
            is_rigid: true,
            ..self.view()
        }
    }

    /// Is wide enough for a finger.
    fn touchable(self) -> View<'a> {
        View {
            least_width: CONTROL,
            ..self.view()
        }
    }

    fn pad(self, sides: Space, ends: Space) -> View<'a> {
        let padding = point(sides.points(), ends.points());
        View {
            padding,
            ..self.view()
        }
    }

    fn fill(self, paint: Paint, radius: f32) -> View<'a> {
        View {
            fill: Some(paint),
            radius,
            ..self.view()
        }
    }

    fn border(self, paint: Paint, width: f32) -> View<'a> {
        View {
            border: Some((paint, width)),
            ..self.view()
        }
    }

    fn press(self, press: Press<'a>) -> View<'a> {
        View {
            press: Some(Box::new(press)),
            ..self.view()
        }
    }
}

impl<'a> Part<'a> for View<'a> {
    fn view(self) -> Self {
        self
    }
}

/// None, one or many parts.
pub trait Parts<'a> {
    fn add_to(self, views: &mut Vec<View<'a>>);
}

impl<'a, T: Part<'a>> Parts<'a> for T {
    fn add_to(self, views: &mut Vec<View<'a>>) {
        views.push(self.view());
    }
}

impl<'a, T: Parts<'a>> Parts<'a> for Option<T> {
    fn add_to(self, views: &mut Vec<View<'a>>) {
        self.into_iter().for_each(|part| part.add_to(views));
    }
}

impl<'a, T: Parts<'a>> Parts<'a> for Vec<T> {
    fn add_to(self, views: &mut Vec<View<'a>>) {
        self.into_iter().for_each(|part| part.add_to(views));
    }
}

pub fn each<'a>(parts: impl IntoIterator<Item: Parts<'a>>) -> Vec<View<'a>> {
    let mut views = Vec::new();
    parts.into_iter().for_each(|part| part.add_to(&mut views));
    views
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Axis {
    Across,
    Down,
}

/// How a stack's parts lie across it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Cross {
    Start,
    Middle,
    Stretch,
}

pub struct Stack<'a> {
    pub(super) axis: Axis,
    pub(super) gap: Space,
    pub(super) cross: Cross,
    /// Any room that is left over goes to both ends, and not only after the parts.
    pub(super) is_gathered: bool,
    pub(super) parts: Vec<View<'a>>,
}

impl<'a> Stack<'a> {
    pub fn new(axis: Axis) -> Self {
        let cross = match axis {
            Axis::Across => Cross::Middle,
            Axis::Down => Cross::Stretch,
        };
        Self {
            axis,
            gap: Space::Small,
            cross,
            is_gathered: false,
            parts: Vec::new(),
        }
    }

    pub fn with(mut self, parts: impl Parts<'a>) -> Self {
        parts.add_to(&mut self.parts);
        self
    }

    pub fn gap(self, gap: Space) -> Self {
        Self { gap, ..self }
    }

    /// In the middle both ways.
    pub fn centred(self) -> Self {
        Self {
            cross: Cross::Middle,
            ..self.gathered()
        }
    }

    /// In the middle along its axis.
    pub fn gathered(self) -> Self {
        Self {
            is_gathered: true,
            ..self
        }
    }

    /// At the top of a row, or the left of a column.
    pub fn flush(self) -> Self {
        Self {
            cross: Cross::Start,
            ..self
        }
    }

    pub fn stretched(self) -> Self {
        Self {
            cross: Cross::Stretch,
            ..self
        }
    }
}

impl<'a> Part<'a> for Stack<'a> {
    fn view(self) -> View<'a> {
        View::new(Body::Stack(self))
    }
}

/// Parts of one width, in rows.
pub struct Grid<'a> {
    pub(super) most_columns: usize,
    pub(super) least_width: f32,
    pub(super) gap: Space,
    pub(super) parts: Vec<View<'a>>,
}

pub fn grid<'a>(most_columns: usize, parts: Vec<View<'a>>) -> Grid<'a> {
    Grid {
        most_columns,
        least_width: 0.0,
        gap: Space::Small,
        parts,
    }
}

/// One row of equal parts.
pub fn even<'a>(parts: impl Parts<'a>) -> Grid<'a> {
    let parts = each([parts]);
    grid(parts.len(), parts)
}

impl Grid<'_> {
    /// Has fewer columns where they would be narrower than this.
    pub fn each_at_least(self, least_width: f32) -> Self {
        Self {
            least_width,
            ..self
        }
    }

    pub fn gap(self, gap: Space) -> Self {
        Self { gap, ..self }
    }
}

impl<'a> Part<'a> for Grid<'a> {
    fn view(self) -> View<'a> {
        View::new(Body::Grid(self))
    }
}

pub fn flow<'a>(parts: impl Parts<'a>) -> View<'a> {
    View::new(Body::Flow(Space::Small, each([parts])))
}

pub fn first_fit<'a>(roomy: impl Part<'a>, tight: impl Part<'a>) -> View<'a> {
    View::new(Body::FirstFit(vec![roomy.view(), tight.view()]))
}

/// A screen has one at most.
pub fn scroll<'a>(content: impl Part<'a>) -> View<'a> {
    View::new(Body::Scroll(Box::new(content.view()))).grow()
}

/// Something that draws itself in whatever room it gets.
pub fn canvas<'a>(paint: impl Fn(&mut Ui, Rect) + 'a) -> View<'a> {
    View::new(Body::Canvas(Box::new(paint), None))
}

/// The same, `ratio` times as high as it is wide.
pub fn picture<'a>(ratio: f32, paint: impl Fn(&mut Ui, Rect) + 'a) -> View<'a> {
    View::new(Body::Canvas(Box::new(paint), Some(ratio)))
}

/// Takes the room that is left over.
pub fn spring<'a>() -> View<'a> {
    row![].grow()
}

pub fn icon<'a>(icon: Icon, paint: Paint) -> View<'a> {
    canvas(move |ui, rect| ui.icon(icon, rect.centre(), rect.w.min(rect.h), ui.ink(paint)))
        .square(ICON)
}

pub struct Text<'a> {
    pub(super) words: Words<'a>,
    pub(super) size: Type,
    pub(super) face: Face,
    pub(super) paint: Paint,
    pub(super) align: Align,
    pub(super) most_lines: usize,
}

/// Words that wrap.
pub fn text<'a>(words: impl Into<Words<'a>>) -> Text<'a> {
    Text {
        words: words.into(),
        size: Type::Body,
        face: Face::Regular,
        paint: Paint::Text,
        align: Align::Left,
        most_lines: usize::MAX,
    }
}

/// One line, which shrinks a little to fit.
pub fn label<'a>(words: impl Into<Words<'a>>) -> Text<'a> {
    text(words).lines(1)
}

pub fn heading<'a>(words: impl Into<Words<'a>>) -> Text<'a> {
    text(words).size(Type::Heading).bold()
}

/// Small, quiet words that wrap.
pub fn caption<'a>(words: impl Into<Words<'a>>) -> Text<'a> {
    text(words).size(Type::Caption).muted()
}

impl Text<'_> {
    pub fn size(self, size: Type) -> Self {
        Self { size, ..self }
    }

    pub fn bold(self) -> Self {
        Self {
            face: Face::Semibold,
            ..self
        }
    }

    pub fn paint(self, paint: Paint) -> Self {
        Self { paint, ..self }
    }

    pub fn muted(self) -> Self {
        self.paint(Paint::Muted)
    }

    pub fn hue(self, hue: Hue) -> Self {
        self.paint(Paint::Ink(hue))
    }

    pub fn centred(self) -> Self {
        Self {
            align: Align::Centre,
            ..self
        }
    }

    pub fn right(self) -> Self {
        Self {
            align: Align::Right,
            ..self
        }
    }

    pub fn lines(self, most_lines: usize) -> Self {
        Self { most_lines, ..self }
    }
}

impl<'a> Part<'a> for Text<'a> {
    fn view(self) -> View<'a> {
        View::new(Body::Text(self))
    }
}
