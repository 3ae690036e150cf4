//! A scene as a screen reader is to meet it. Text, controls and boards describe themselves as they
//! are laid out, so a screen has nothing to do but name a control that shows no words.

use super::node::Outline;
use super::{Face, Kind, Node, Rect, Role, Scene, Style, Ui};
use crate::game::Panel;
use crate::input::{Action, Touch};

/// Semibold type is a heading if it is muted, or of this size or more.
const HEADING_SIZE: f32 = 17.0;

impl Node {
    pub(super) fn of_control(action: Action, kind: Kind, rect: Rect) -> Option<Self> {
        let (role, slide) = match kind {
            Kind::Button | Kind::Handle(_) => (Role::Button, None),
            Kind::Slider { value, notch, .. } => (Role::Slider, Some((value, notch))),
            Kind::Surface(_) => (Role::Figure, None),
            // It takes more than a board's geometry to describe it.
            Kind::Board(_) => return None,
        };
        Some(Self {
            action: Some(action),
            slide,
            ..Self::new(role, "", rect)
        })
    }

    fn is_text(&self) -> bool {
        matches!(self.role, Role::Text | Role::Heading)
    }

    fn bears(&self, text: &Self) -> bool {
        (self.action.is_some() || self.disabled)
            && self.scrolls == text.scrolls
            && self.rect.contains(text.rect.centre())
    }

    /// `texts` are those drawn on it. They name it, unless it has a name.
    fn take_words(&mut self, mut texts: Vec<Self>) {
        texts.sort_by_key(|text| (text.rect.centre().y as i32, text.rect.x as i32));
        let words: Vec<&str> = texts.iter().map(|text| &*text.name).collect();
        match self.role {
            Role::Figure => self.children = vec![Self::new(Role::Text, words.join(" "), self.rect)],
            _ if self.name.is_empty() => self.name = words.join(", "),
            _ => {}
        }
    }
}

impl Ui<'_> {
    /// Makes the scene one to be described, not drawn: it has all that is scrolled out of sight, and
    /// no board's shapes.
    pub fn describing(mut self) -> Self {
        self.scene.outline = Some(Outline::default());
        self
    }

    /// Gives a control the name that a screen reader says, where that is not the text on it.
    pub fn name(&mut self, action: Action, name: impl FnOnce() -> String) {
        if let Some(outline) = &mut self.scene.outline {
            outline.names.push((action, name()));
        }
    }

    pub(super) fn entitle(&mut self, title: &str) {
        if let Some(outline) = &mut self.scene.outline {
            title.clone_into(&mut outline.title);
        }
    }

    pub(super) fn describe(&mut self, node: impl FnOnce() -> Option<Node>) {
        if let Some(outline) = &mut self.scene.outline {
            let scrolls = outline.scroll_window.is_some();
            (outline.nodes).extend(node().map(|node| Node { scrolls, ..node }));
        }
    }

    pub(super) fn describe_text(&mut self, rect: Rect, text: &str, style: Style) {
        let is_heading = style.face == Face::Semibold
            && (style.size >= HEADING_SIZE || style.colour == self.theme.muted);
        self.describe(|| {
            let role = match is_heading && text.contains(char::is_alphabetic) {
                true => Role::Heading,
                false => Role::Text,
            };
            (!text.trim().is_empty()).then(|| Node::new(role, text, rect))
        });
    }

    /// Lays out something that is described in another way, or is only for the eye.
    pub fn unspoken<T>(&mut self, content: impl FnOnce(&mut Self) -> T) -> T {
        let outline = self.scene.outline.take();
        let result = content(self);
        self.scene.outline = outline;
        result
    }
}

impl Scene {
    /// The screen, with a child for each thing on it. One node has the focus.
    pub fn into_tree(
        self,
        bounds: Rect,
        focus: Option<Action>,
        title: fn(Panel) -> &'static str,
    ) -> Node {
        let Outline {
            nodes,
            names,
            title: screen,
            ..
        } = self.outline.unwrap_or_default();
        let mut borne = vec![Vec::new(); nodes.len()];
        let mut is_free = vec![true; nodes.len()];
        for (index, text) in nodes.iter().enumerate().filter(|it| it.1.is_text()) {
            if let Some(bearer) = nodes.iter().rposition(|node| node.bears(text)) {
                borne[bearer].push(text.clone());
                is_free[index] = false;
            }
        }
        let mut children = Vec::new();
        for ((mut node, texts), is_free) in nodes.into_iter().zip(borne).zip(is_free) {
            if let Some((_, name)) = names.iter().rfind(|it| Some(it.0) == node.action) {
                node.name.clone_from(name);
            } else if let Some(Action::Touch(Touch::Tap(panel, _))) = node.action {
                title(panel).clone_into(&mut node.name);
            }
            node.take_words(texts);
            children.extend(is_free.then_some(node));
        }

        let (role, rect) = (self.dialog).map_or((Role::Main, bounds), |card| (Role::Dialog, card));
        let mut root = Node::new(role, screen, rect);
        let is_title = |it: &Node| it.role == Role::Heading && it.name == root.name;
        if let Some(place) = children.iter().rposition(is_title) {
            children[..=place].rotate_right(1);
        }
        root.children = children;
        let cursor = self.board.and_then(|board| board.cursor);
        let has_focus = [focus, cursor.map(|it| Touch::Select(it).into())]
            .into_iter()
            .flatten()
            .any(|action| give_focus(&mut root, &|node| node.action == Some(action)));
        root.focused = !has_focus && !give_focus(&mut root, &|node| node.role == Role::Grid);
        root
    }
}

fn give_focus(node: &mut Node, is_wanted: &dyn Fn(&Node) -> bool) -> bool {
    node.focused = is_wanted(node);
    node.focused || node.children.iter_mut().any(|it| give_focus(it, is_wanted))
}
