//! Keys: those that move or use the focus, and the rest by the table of bindings.

use super::Router;
use crate::game::Direction;
use crate::input::{Action, Chord, Command, Intent, Key, Keymap};
use crate::ui::{Control, Kind, Point, Scene};

const ARROW_SCROLL: f32 = 48.0;

impl Router {
    pub(super) fn key(
        &mut self,
        chord: Chord,
        repeat: bool,
        scene: &Scene,
        keymap: Keymap,
    ) -> Option<Action> {
        let focused = self
            .attention
            .focused
            .and_then(|action| scene.control(action));
        let on_board = keymap.scope.has_board() && scene.dialog.is_none();
        // On the first or the last page, one of the two is missing.
        let has_pages = !on_board
            && [Intent::Previous, Intent::Next]
                .into_iter()
                .any(|turn| scene.control(turn.into()).is_some());
        let page = scene.scroll.map_or(0.0, |area| area.rect.h * 0.8);
        match (
            chord.key,
            focused.map(|control| (control.action, control.kind)),
        ) {
            (Key::Tab, _) => self.step_focus(chord.shift, scene),
            (Key::PageUp, _) => self.scroll_by(-page, scene),
            (Key::PageDown, _) => self.scroll_by(page, scene),
            (Key::Enter, Some((Action::Command(Command::Type(_)), _))) => {
                return Some(Intent::Confirm.into());
            }
            (Key::Enter, Some((action, Kind::Button | Kind::Handle(_)))) => {
                return (!repeat).then_some(action);
            }
            (Key::Space, Some((action, Kind::Button))) if !on_board => {
                return (!repeat).then_some(action);
            }
            (
                Key::Arrow(way @ (Direction::Left | Direction::Right)),
                Some((
                    _,
                    Kind::Slider {
                        send, value, notch, ..
                    },
                )),
            ) => {
                let change = if way == Direction::Left {
                    -notch
                } else {
                    notch
                };
                return Some(send((value + change).clamp(0.0, 1.0)));
            }
            (Key::Arrow(Direction::Left), None) if has_pages => {
                return Some(Intent::Previous.into());
            }
            (Key::Arrow(Direction::Right), None) if has_pages => return Some(Intent::Next.into()),
            (Key::Arrow(way), _) if !on_board => self.move_focus(way, focused, scene),
            _ => {
                let action = keymap.action(chord).filter(|a| !repeat || a.repeats())?;
                // Back on the board, Enter is the board's again.
                if on_board {
                    self.attention.focused = None;
                }
                return Some(action);
            }
        }
        None
    }

    pub(super) fn step_focus(&mut self, backwards: bool, scene: &Scene) {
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

    pub(super) fn focus(&mut self, control: &Control, scene: &Scene) {
        self.give_focus(control.action);
        if let Some(area) = scene.scroll.filter(|_| control.scrolls) {
            let window = area.rect.inset(8.0);
            let below = (control.rect.bottom() - window.bottom()).max(0.0);
            self.scroll_by(below.min(control.rect.y - window.y), scene);
        }
    }
}

fn focusable(scene: &Scene) -> impl Iterator<Item = &Control> {
    scene
        .controls
        .iter()
        .filter(|control| control.kind.takes_focus())
}
