//! Follows the pointer and the keyboard's focus over a scene, and says which action they ask for.

use std::time::Duration;

use sudoku_lab::Cell;

use super::{Action, Chord, Event, Key, Scope, bindings};
use crate::game::Direction;
use crate::ui::{Attention, Control, Kind, Point, Scene};

/// How far a finger may slip on a button before it is scrolling instead.
const SLIP: f32 = 8.0;
const TOOLTIP_DELAY: Duration = Duration::from_millis(500);
const ARROW_SCROLL: f32 = 48.0;

/// What a pointer that is down has hold of.
#[derive(Clone, Copy, Debug)]
enum Grip {
    Button {
        action: Action,
        from: Point,
    },
    Slider(Action),
    /// With the last cell that it crossed.
    Board(Action, Cell),
    Scroll {
        last: Point,
    },
}

/// One for each open screen, so that each keeps its focus and its place.
#[derive(Debug, Default)]
pub struct Router {
    attention: Attention,
    grip: Option<Grip>,
    hovered_for: Duration,
}

impl Router {
    pub fn focused_on(action: Option<Action>) -> Self {
        Self {
            attention: Attention {
                focused: action,
                ..Attention::default()
            },
            ..Self::default()
        }
    }

    pub fn attention(&self) -> Attention {
        Attention {
            lingering: self.hovered_for >= TOOLTIP_DELAY,
            ..self.attention
        }
    }

    pub fn pass_time(&mut self, time: Duration) {
        self.hovered_for += time;
    }

    pub fn until_tooltip(&self) -> Option<Duration> {
        self.attention
            .hovered
            .and(TOOLTIP_DELAY.checked_sub(self.hovered_for))
    }

    /// Forgets the pointer, as when another screen covers this one.
    pub fn let_go(&mut self) {
        (self.grip, self.attention.hovered, self.attention.pressed) = (None, None, None);
    }

    pub fn scroll_to_top(&mut self) {
        self.attention.scroll = 0.0;
    }

    /// Keeps the scroll within a scene that has changed. Returns whether that moved it.
    pub fn fit(&mut self, scene: &Scene) -> bool {
        let before = self.attention.scroll;
        self.scroll_by(0.0, scene);
        before != self.attention.scroll
    }

    /// `scale` is the pixels to a point.
    pub fn route(
        &mut self,
        event: &Event,
        scene: &Scene,
        scope: Scope,
        scale: f32,
    ) -> Option<Action> {
        match *event {
            Event::Key { chord, repeat } => return self.key(chord, repeat, scene, scope),
            Event::Press { at, extend } => return self.press(at / scale, extend, scene),
            Event::Move(at) => return self.drag(at / scale, scene),
            Event::Release(at) => return self.release(at / scale, scene),
            Event::Wheel(points) => self.scroll_by(points, scene),
            _ => self.let_go(),
        }
        None
    }

    fn hover(&mut self, at: Point, scene: &Scene) {
        let hovered = scene.control_at(at).map(|control| control.action);
        if hovered != self.attention.hovered {
            (self.attention.hovered, self.hovered_for) = (hovered, Duration::ZERO);
        }
    }

    fn press(&mut self, at: Point, extend: bool, scene: &Scene) -> Option<Action> {
        self.hover(at, scene);
        self.hovered_for = Duration::ZERO;
        self.attention.focused = None;
        self.attention.pressed = self.attention.hovered;
        let Some(&Control { action, kind, .. }) = scene.control_at(at) else {
            let in_scroll_area = scene.scroll.is_some_and(|area| area.rect.contains(at));
            self.grip = in_scroll_area.then_some(Grip::Scroll { last: at });
            return scene
                .dialog
                .filter(|card| !card.contains(at))
                .map(|_| Action::Back);
        };
        match kind {
            Kind::Button => {
                self.grip = Some(Grip::Button { action, from: at });
                None
            }
            Kind::Slider { .. } => {
                self.grip = Some(Grip::Slider(action));
                self.drag(at, scene)
            }
            Kind::Board(geometry) => {
                let cell = geometry.cell_at(at)?;
                self.grip = Some(Grip::Board(action, cell));
                Some(if extend {
                    Action::ToggleCell(cell)
                } else {
                    Action::Select(cell)
                })
            }
        }
    }

    fn drag(&mut self, at: Point, scene: &Scene) -> Option<Action> {
        self.hover(at, scene);
        match self.grip? {
            Grip::Button { action, from } => {
                let can_scroll = scene.scroll.is_some_and(|area| area.range > 0.0);
                if can_scroll && scene.control(action)?.scrolls && (at.y - from.y).abs() > SLIP {
                    self.grip = Some(Grip::Scroll { last: at });
                    self.attention.pressed = None;
                }
                None
            }
            Grip::Scroll { last } => {
                self.scroll_by(last.y - at.y, scene);
                self.grip = Some(Grip::Scroll { last: at });
                None
            }
            Grip::Slider(action) => {
                let Kind::Slider { slider, track, .. } = scene.control(action)?.kind else {
                    return None;
                };
                Some(Action::Slide(
                    slider,
                    ((at.x - track.x) / track.w).clamp(0.0, 1.0),
                ))
            }
            Grip::Board(action, last) => {
                let Kind::Board(geometry) = scene.control(action)?.kind else {
                    return None;
                };
                // Only a cell's middle counts, so that a diagonal drag or a shaky tap takes no more.
                let in_middle = |cell: &Cell| {
                    let rect = geometry.cell(*cell);
                    rect.inset(rect.w * 0.12).contains(at)
                };
                let cell = geometry
                    .cell_at(at)
                    .filter(|&cell| cell != last)
                    .filter(in_middle)?;
                self.grip = Some(Grip::Board(action, cell));
                Some(Action::AddCell(cell))
            }
        }
    }

    fn release(&mut self, at: Point, scene: &Scene) -> Option<Action> {
        self.hover(at, scene);
        self.attention.pressed = None;
        match self.grip.take()? {
            Grip::Button { action, .. } => self.attention.hovered.filter(|&under| under == action),
            _ => None,
        }
    }

    fn key(&mut self, chord: Chord, repeat: bool, scene: &Scene, scope: Scope) -> Option<Action> {
        let focused = self
            .attention
            .focused
            .and_then(|action| scene.control(action));
        let on_board = scope.has_board() && scene.dialog.is_none();
        let page = scene.scroll.map_or(0.0, |area| area.rect.h * 0.8);
        match (
            chord.key,
            focused.map(|control| (control.action, control.kind)),
        ) {
            (Key::Tab, _) => self.step_focus(chord.shift, scene),
            (Key::PageUp, _) => self.scroll_by(-page, scene),
            (Key::PageDown, _) => self.scroll_by(page, scene),
            (Key::Enter, Some((action, Kind::Button))) => return (!repeat).then_some(action),
            (Key::Space, Some((action, Kind::Button))) if !on_board => {
                return (!repeat).then_some(action);
            }
            (
                Key::Arrow(way @ (Direction::Left | Direction::Right)),
                Some((
                    _,
                    Kind::Slider {
                        slider,
                        value,
                        notch,
                        ..
                    },
                )),
            ) => {
                let change = if way == Direction::Left {
                    -notch
                } else {
                    notch
                };
                return Some(Action::Slide(slider, (value + change).clamp(0.0, 1.0)));
            }
            (Key::Arrow(way), _) if !on_board => self.move_focus(way, focused, scene),
            _ => {
                let action = bindings::action(scope, chord).filter(|a| !repeat || a.repeats())?;
                // Back on the board, Enter is the board's again.
                if on_board {
                    self.attention.focused = None;
                }
                return Some(action);
            }
        }
        None
    }

    fn step_focus(&mut self, backwards: bool, scene: &Scene) {
        let mut order: Vec<&Control> = focusable(scene).collect();
        if backwards {
            order.reverse();
        }
        let current = order
            .iter()
            .position(|control| Some(control.action) == self.attention.focused);
        if let Some(next) = current
            .and_then(|index| order.get(index + 1))
            .or(order.first())
        {
            self.focus(next, scene);
        }
    }

    /// Goes to the nearest control that way, or scrolls when there is none.
    fn move_focus(&mut self, way: Direction, from: Option<&Control>, scene: &Scene) {
        let heading = match way {
            Direction::Up => Point::NEG_Y,
            Direction::Down => Point::Y,
            Direction::Left => Point::NEG_X,
            Direction::Right => Point::X,
        };
        let cost = |control: &Control| {
            let Some(from) = from else {
                return Some(f32::from(u8::from(!control.scrolls)));
            };
            // What has scrolled out of sight lies behind the header, and still comes first.
            let leaving = if from.scrolls && !control.scrolls {
                1e5
            } else {
                0.0
            };
            let offset = control.rect.centre() - from.rect.centre();
            let (ahead, aside) = (offset.dot(heading), offset.perp_dot(heading).abs());
            let in_reach = ahead > 4.0 && (heading.x == 0.0 || aside < from.rect.h);
            in_reach.then_some(ahead + aside / 8.0 + leaving)
        };
        let costs = focusable(scene).filter_map(|control| Some((cost(control)?, control)));
        match costs.min_by(|a, b| a.0.total_cmp(&b.0)) {
            Some((_, nearest)) if from.is_some() || nearest.scrolls || heading.y == 0.0 => {
                self.focus(nearest, scene);
            }
            _ => self.scroll_by(heading.y * ARROW_SCROLL, scene),
        }
    }

    fn focus(&mut self, control: &Control, scene: &Scene) {
        self.attention.focused = Some(control.action);
        if let Some(area) = scene.scroll.filter(|_| control.scrolls) {
            let window = area.rect.inset(8.0);
            let below = (control.rect.bottom() - window.bottom()).max(0.0);
            self.scroll_by(below.min(control.rect.y - window.y), scene);
        }
    }

    fn scroll_by(&mut self, points: f32, scene: &Scene) {
        let range = scene.scroll.map_or(0.0, |area| area.range);
        self.attention.scroll = (self.attention.scroll + points).clamp(0.0, range);
    }
}

fn focusable(scene: &Scene) -> impl Iterator<Item = &Control> {
    scene
        .controls
        .iter()
        .filter(|control| !matches!(control.kind, Kind::Board(_)))
}
