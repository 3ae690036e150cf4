//! Which panels of the lab are shown.

use std::fmt;
use std::str::FromStr;

use serde::{Deserialize, Serialize};
use sudoku_lab::search::{Language, Strategy};

use super::text_form::as_displayed;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Panel {
    Board,
    Code,
    Stack,
    Tree,
    Flame,
    Matrix,
}

impl Panel {
    pub const ALL: [Self; 6] = [
        Self::Board,
        Self::Code,
        Self::Stack,
        Self::Tree,
        Self::Flame,
        Self::Matrix,
    ];
    /// In the window they share a place.
    pub const CHARTS: [Self; 3] = [Self::Tree, Self::Flame, Self::Matrix];

    pub fn name(self) -> &'static str {
        ["board", "code", "stack", "tree", "flame", "matrix"][self as usize]
    }

    pub fn is_chart(self) -> bool {
        Self::CHARTS.contains(&self)
    }

    pub fn suits(self, strategy: Strategy) -> bool {
        self != Self::Matrix || strategy == Strategy::Dlx
    }
}

/// One panel or more. As text, their names with commas between.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Panels(u8);

#[derive(Debug, thiserror::Error)]
#[error("{0:?} is not a panel; choose from board, code, stack, tree, flame and matrix")]
pub struct ParsePanelsError(String);

as_displayed!(Panels);

impl Panels {
    pub const fn only(panel: Panel) -> Self {
        Self(1 << panel as u8)
    }

    pub const fn with(self, panel: Panel) -> Self {
        Self(self.0 | Self::only(panel).0)
    }

    pub fn has(self, panel: Panel) -> bool {
        self == self.with(panel)
    }

    pub fn iter(self) -> impl Iterator<Item = Panel> + Clone {
        Panel::ALL.into_iter().filter(move |&panel| self.has(panel))
    }

    /// With `panel`, which takes the place of any other chart if it is one.
    pub fn showing(self, panel: Panel) -> Self {
        let stay = self
            .iter()
            .filter(|it| !(it.is_chart() && panel.is_chart()));
        stay.fold(Self::only(panel), Self::with)
    }

    /// The last panel stays.
    pub fn toggled(self, panel: Panel) -> Self {
        match self.has(panel) {
            true if self == Self::only(panel) => self,
            true => Self(self.0 ^ Self::only(panel).0),
            false => self.showing(panel),
        }
    }

    /// The tree stands in for a matrix that the strategy does not have.
    pub fn suiting(self, strategy: Strategy) -> Self {
        let stand_in = |panel: Panel| {
            if panel.suits(strategy) {
                panel
            } else {
                Panel::Tree
            }
        };
        self.iter().map(stand_in).fold(Self(0), Self::with)
    }
}

impl fmt::Display for Panels {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.iter().map(Panel::name).collect::<Vec<_>>().join(","))
    }
}

impl FromStr for Panels {
    type Err = ParsePanelsError;

    fn from_str(text: &str) -> Result<Self, ParsePanelsError> {
        text.split(',').try_fold(Self(0), |panels, name| {
            let panel = Panel::ALL.into_iter().find(|it| it.name() == name.trim());
            Ok(panels.with(panel.ok_or_else(|| ParsePanelsError(name.to_owned()))?))
        })
    }
}

/// How the solver's screen is arranged.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Setup {
    /// The lab's panels are shown, in place of the large board.
    pub is_lab: bool,
    pub panels: Panels,
    pub language: Language,
}

impl Default for Setup {
    fn default() -> Self {
        let panels = [Panel::Code, Panel::Stack, Panel::Tree].into_iter();
        Self {
            is_lab: false,
            panels: panels.fold(Panels::only(Panel::Board), Panels::with),
            language: Language::Words,
        }
    }
}
