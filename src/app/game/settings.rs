use std::collections::BTreeSet;
use std::fmt;
use std::time::Duration;

use serde::{Deserialize, Serialize};
use serde_json::{Map, Value};
use sudoku_lab::format::Format;
use sudoku_lab::logic::{Level, TechniqueSet};

use super::text_form::is_default;
use super::{Kind, Setup};

/// What an entry is checked against.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Checking {
    Solution,
    Clashes,
    Off,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
#[cfg_attr(not(target_arch = "wasm32"), derive(clap::ValueEnum))]
pub enum ThemeName {
    Light,
    Dark,
    ColourBlind,
}

/// What a newcomer is taught.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Tip {
    Digit,
    Notes,
    Hint,
    Solver,
}

/// A tool that stays under the digits once it has been used.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum HandTool {
    Centre,
    Colour,
    Fill,
    Redo,
    Bookmark,
    Return,
}

/// A setting that is on or off.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Switch {
    ConfirmWithEnter,
    DigitFirst,
    Muted,
    ReducedMotion,
    HideTimer,
    PauseOnFocusLoss,
    FullScreen,
    /// The tools for solving by hand.
    Bench,
    LiveCandidates,
    TintCages,
    LargeText,
    /// In the editor.
    PossibleDigits,
    RedundantClues,
}

impl Switch {
    pub const ALL: [Self; 13] = [
        Self::ConfirmWithEnter,
        Self::DigitFirst,
        Self::Muted,
        Self::ReducedMotion,
        Self::HideTimer,
        Self::PauseOnFocusLoss,
        Self::FullScreen,
        Self::Bench,
        Self::LiveCandidates,
        Self::TintCages,
        Self::LargeText,
        Self::PossibleDigits,
        Self::RedundantClues,
    ];
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Settings {
    pub checking: Checking,
    pub confirm_with_enter: bool,
    pub digit_first: bool,
    pub theme: ThemeName,
    /// The player has not chosen a theme. A file that lacks this keeps to the theme that it names.
    #[serde(default, skip_serializing_if = "is_default")]
    pub follows_system_theme: bool,
    /// Likewise for `reduced_motion`.
    #[serde(default, skip_serializing_if = "is_default")]
    pub follows_system_motion: bool,
    /// From 0 to 100.
    pub volume: u8,
    pub muted: bool,
    pub reduced_motion: bool,
    pub hide_timer: bool,
    pub pause_on_focus_loss: bool,
    #[serde(rename = "delay_ms")]
    pub delay: Delay,
    /// Width and height, before the screen's scale.
    pub window: [u16; 2],
    pub full_screen: bool,
    /// The level of the next quick new game.
    pub level: Level,
    /// And its kind.
    #[serde(skip_serializing_if = "is_default")]
    pub kind: Kind,
    #[serde(skip_serializing_if = "is_default")]
    pub export_format: Option<Format>,
    #[serde(skip_serializing_if = "is_default")]
    pub export_progress: bool,
    /// Where the Levels screen was left.
    #[serde(skip_serializing_if = "is_default")]
    pub levels_at: Option<PackPage>,
    #[serde(skip_serializing_if = "is_default")]
    pub lab: Setup,
    #[serde(skip_serializing_if = "is_default")]
    pub bench: bool,
    /// The techniques that hints leave out.
    #[serde(skip_serializing_if = "is_default")]
    pub switched_off: TechniqueSet,
    /// The longest run of right answers in You predict.
    #[serde(skip_serializing_if = "is_default")]
    pub best_streak: u32,
    #[serde(skip_serializing_if = "is_default")]
    pub live_candidates: bool,
    #[serde(skip_serializing_if = "is_default")]
    pub tint_cages: bool,
    /// The tools of More that have been used, the earliest first.
    #[serde(skip_serializing_if = "is_default")]
    pub at_hand: Vec<HandTool>,
    #[serde(skip_serializing_if = "is_default")]
    pub large_text: bool,
    /// The newcomer's tips that have been followed or dismissed.
    #[serde(skip_serializing_if = "is_default")]
    pub tips_done: BTreeSet<Tip>,
    #[serde(skip_serializing_if = "is_default")]
    pub possible_digits: bool,
    #[serde(skip_serializing_if = "is_default")]
    pub redundant_clues: bool,
    /// A code, or none for the system's.
    #[serde(skip_serializing_if = "is_default")]
    pub language: Option<String>,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct PackPage {
    /// A pack's [key](super::Pack::key). Earlier releases have `None` for the lessons.
    pub pack: Option<String>,
    pub page: usize,
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            checking: Checking::Solution,
            confirm_with_enter: false,
            digit_first: false,
            theme: ThemeName::Light,
            follows_system_theme: true,
            follows_system_motion: true,
            volume: 70,
            muted: false,
            reduced_motion: false,
            hide_timer: false,
            pause_on_focus_loss: false,
            delay: Delay::from(63),
            window: [1120, 760],
            full_screen: false,
            level: Level::Easy,
            kind: Kind::default(),
            export_format: None,
            export_progress: false,
            levels_at: None,
            lab: Setup::default(),
            bench: false,
            switched_off: TechniqueSet::EMPTY,
            best_streak: 0,
            live_candidates: false,
            tint_cages: false,
            at_hand: Vec::new(),
            large_text: false,
            tips_done: BTreeSet::new(),
            possible_digits: false,
            redundant_clues: false,
            language: None,
        }
    }
}

impl Settings {
    /// These, with each field that is still at its default taken from `other`.
    pub fn completed_by(&self, other: &Self) -> Self {
        let [own, mut merged, usual] =
            [self, other, &Self::default()].map(|settings| serde_json::json!(settings));
        // A field that is left out is at its type's default, which may not be the usual value.
        let fields = [&own, &usual].into_iter().filter_map(Value::as_object);
        for field in fields
            .flat_map(Map::keys)
            .filter(|&it| own[it] != usual[it])
        {
            match (own.get(field), merged.as_object_mut()) {
                (Some(value), Some(fields)) => fields.insert(field.clone(), value.clone()),
                (_, fields) => fields.and_then(|it| it.remove(field)),
            };
        }
        let merged = serde_json::from_slice(merged.to_string().as_bytes());
        Self {
            best_streak: self.best_streak.max(other.best_streak),
            tips_done: &self.tips_done | &other.tips_done,
            ..merged.unwrap_or_else(|_| self.clone())
        }
        .in_window_of(self)
    }

    /// These, but for those that belong to the window that has the `other`.
    pub fn in_window_of(self, other: &Self) -> Self {
        Self {
            window: other.window,
            full_screen: other.full_screen,
            ..self
        }
    }

    pub fn is_on(&self, switch: Switch) -> bool {
        match switch {
            Switch::ConfirmWithEnter => self.confirm_with_enter,
            Switch::DigitFirst => self.digit_first,
            Switch::Muted => self.muted,
            Switch::ReducedMotion => self.reduced_motion,
            Switch::HideTimer => self.hide_timer,
            Switch::PauseOnFocusLoss => self.pause_on_focus_loss,
            Switch::FullScreen => self.full_screen,
            Switch::Bench => self.bench,
            Switch::LiveCandidates => self.live_candidates,
            Switch::TintCages => self.tint_cages,
            Switch::LargeText => self.large_text,
            Switch::PossibleDigits => self.possible_digits,
            Switch::RedundantClues => self.redundant_clues,
        }
    }

    pub fn set(&mut self, switch: Switch, on: bool) {
        match switch {
            Switch::ConfirmWithEnter => self.confirm_with_enter = on,
            Switch::DigitFirst => self.digit_first = on,
            Switch::Muted => self.muted = on,
            Switch::ReducedMotion => self.reduced_motion = on,
            Switch::HideTimer => self.hide_timer = on,
            Switch::PauseOnFocusLoss => self.pause_on_focus_loss = on,
            Switch::FullScreen => self.full_screen = on,
            Switch::Bench => self.bench = on,
            Switch::LiveCandidates => self.live_candidates = on,
            Switch::TintCages => self.tint_cages = on,
            Switch::LargeText => self.large_text = on,
            Switch::PossibleDigits => self.possible_digits = on,
            Switch::RedundantClues => self.redundant_clues = on,
        }
    }
}

/// The wait between two of the solver's steps, from nothing to two seconds.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(from = "u32", into = "u32")]
pub struct Delay(Duration);

impl Delay {
    pub const NONE: Self = Self(Duration::ZERO);
    const LONGEST: Duration = Duration::from_secs(2);
    /// Where the slider and the keys stop, in milliseconds.
    const STOPS: [u32; 13] = [0, 1, 2, 4, 8, 16, 31, 63, 125, 250, 500, 1000, 2000];
    /// The share of the slider between two stops.
    pub const NOTCH: f32 = 1.0 / (Self::STOPS.len() - 1) as f32;

    pub fn new(time: Duration) -> Self {
        Self(time.min(Self::LONGEST))
    }

    pub fn time(self) -> Duration {
        self.0
    }

    fn stops() -> impl DoubleEndedIterator<Item = Self> {
        Self::STOPS.into_iter().map(Self::from)
    }

    pub fn longer(self) -> Self {
        Self::stops().find(|&stop| stop > self).unwrap_or(self)
    }

    pub fn shorter(self) -> Self {
        Self::stops().rfind(|&stop| stop < self).unwrap_or(self)
    }

    /// Its place on the slider, from 0 to 1.
    pub fn fraction(self) -> f32 {
        Self::stops().filter(|&stop| stop < self).count() as f32 * Self::NOTCH
    }

    pub fn from_fraction(fraction: f32) -> Self {
        let stop = (fraction.clamp(0.0, 1.0) / Self::NOTCH).round() as usize;
        Self::from(Self::STOPS[stop])
    }
}

/// From milliseconds.
impl From<u32> for Delay {
    fn from(milliseconds: u32) -> Self {
        Self::new(Duration::from_millis(milliseconds.into()))
    }
}

impl From<Delay> for u32 {
    fn from(delay: Delay) -> Self {
        delay.0.as_millis() as Self
    }
}

impl fmt::Display for Delay {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&match self.0.as_nanos() as u64 {
            time @ 1..1_000 => say!("game-ns", time),
            time @ 1_000..1_000_000 => say!("game-microseconds", time = time / 1_000),
            time @ (0 | 1_000_000..1_000_000_000) => say!("game-ms", time = time / 1_000_000),
            time => say!(
                "game-seconds",
                time = ((time / 100_000_000) as f32 / 10.0).to_string()
            ),
        })
    }
}
