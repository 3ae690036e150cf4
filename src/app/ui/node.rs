//! What a screen reader is told of a scene, as data.

use serde::{Serialize, Serializer};

use super::Rect;
use crate::input::Action;

/// ARIA's, but for `Text`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Role {
    Main,
    Dialog,
    Heading,
    #[default]
    Text,
    Button,
    Switch,
    Slider,
    TextBox,
    Figure,
    Grid,
    Row,
    GridCell,
}

/// assets/web/types.d.ts has the same fields.
#[derive(Clone, Debug, Default, PartialEq, Serialize)]
pub struct Node {
    pub role: Role,
    pub name: String,
    pub description: String,
    /// What a field holds.
    pub value: String,
    #[serde(serialize_with = "as_array")]
    pub rect: Rect,
    /// What using it does.
    #[serde(rename = "key", serialize_with = "as_key")]
    pub action: Option<Action>,
    /// A switch is on, a cell selected, or a button highlighted.
    pub on: bool,
    pub disabled: bool,
    pub focused: bool,
    /// A slider's share of its track, and that of one step.
    pub slide: Option<(f32, f32)>,
    pub children: Vec<Node>,
    #[serde(skip)]
    pub(super) scrolls: bool,
}

fn as_array<S: Serializer>(rect: &Rect, serializer: S) -> Result<S::Ok, S::Error> {
    [rect.x, rect.y, rect.w, rect.h].serialize(serializer)
}

fn as_key<S: Serializer>(action: &Option<Action>, serializer: S) -> Result<S::Ok, S::Error> {
    action.map(key).serialize(serializer)
}

fn key(action: Action) -> String {
    format!("{action:?}")
}

impl Node {
    pub(super) fn new(role: Role, name: impl Into<String>, rect: Rect) -> Self {
        Self {
            role,
            name: name.into(),
            rect,
            ..Self::default()
        }
    }

    /// The action that was serialised as `wanted`, here or below.
    #[cfg_attr(not(target_arch = "wasm32"), allow(dead_code))]
    pub fn action_of(&self, wanted: &str) -> Option<Action> {
        (self.action.filter(|&action| key(action) == wanted))
            .or_else(|| self.children.iter().find_map(|it| it.action_of(wanted)))
    }
}

/// What the top screen has said of itself.
#[derive(Clone, Debug, Default)]
pub struct Outline {
    pub(super) title: String,
    /// In the order that they were laid out.
    pub(super) nodes: Vec<Node>,
    pub(super) names: Vec<(Action, String)>,
    /// The scroll area, while its content is being laid out.
    pub(super) scroll_window: Option<Rect>,
}
