use std::collections::BTreeSet;
use std::fmt;
use std::time::Duration;

use serde::{Deserialize, Serialize};
use sudoku_lab::format::any::{Entry, Format};
use sudoku_lab::generate::Symmetry;
use sudoku_lab::logic::{Level, TechniqueSet};
use sudoku_lab::puzzle::{Grid, Puzzle, Size};

use super::text_form::{self, is_default};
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
    LargeText,
    /// In the editor.
    PossibleDigits,
    RedundantClues,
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
    #[serde(with = "text_form")]
    pub level: Level,
    /// And its kind.
    #[serde(with = "text_form", skip_serializing_if = "is_default")]
    pub kind: Kind,
    /// What was last typed in the editor, so that leaving it loses nothing.
    #[serde(with = "text_form")]
    pub typed: Puzzle,
    /// What was last pasted into the editor, and any changes to it. It never replaces `typed`.
    #[serde(with = "text_form", skip_serializing_if = "is_default")]
    pub pasted: Option<Puzzle>,
    #[serde(skip_serializing_if = "is_default")]
    pub typed_credits: Credits,
    #[serde(skip_serializing_if = "is_default")]
    pub pasted_credits: Credits,
    /// What the editor held when it was last cleared, for Undo to bring back on a later visit.
    #[serde(with = "text_form", skip_serializing_if = "is_default")]
    pub cleared: Option<Puzzle>,
    #[serde(skip_serializing_if = "is_default")]
    pub cleared_credits: Credits,
    #[serde(with = "text_form", skip_serializing_if = "is_default")]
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
    #[serde(with = "text_form", skip_serializing_if = "is_default")]
    pub switched_off: TechniqueSet,
    /// The longest run of right answers in You predict.
    #[serde(skip_serializing_if = "is_default")]
    pub best_streak: u32,
    #[serde(skip_serializing_if = "is_default")]
    pub live_candidates: bool,
    #[serde(skip_serializing_if = "is_default")]
    pub large_text: bool,
    /// The newcomer's tips that have been followed or dismissed.
    #[serde(skip_serializing_if = "is_default")]
    pub tips_done: BTreeSet<Tip>,
    #[serde(skip_serializing_if = "is_default")]
    pub possible_digits: bool,
    #[serde(skip_serializing_if = "is_default")]
    pub redundant_clues: bool,
    /// The pattern of givens that the editor keeps.
    #[serde(with = "text_form", skip_serializing_if = "is_default")]
    pub symmetry: Option<Symmetry>,
    /// A code, or none for the system's.
    #[serde(skip_serializing_if = "is_default")]
    pub language: Option<String>,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct PackPage {
    /// A pack's [key](super::Pack::key). `None` is the lessons.
    pub pack: Option<String>,
    pub page: usize,
}

/// The words that came with a puzzle in the editor.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Credits {
    pub title: Option<String>,
    pub author: Option<String>,
    pub ruleset: Option<String>,
    pub is_decorated: bool,
}

impl Credits {
    pub fn entry(&self, puzzle: &Puzzle) -> Entry {
        let (mut entry, credits) = (Entry::new(puzzle.clone()), self.clone());
        (entry.title, entry.author) = (credits.title, credits.author);
        (entry.ruleset, entry.is_decorated) = (credits.ruleset, credits.is_decorated);
        entry
    }
}

pub fn is_blank(puzzle: &Puzzle) -> bool {
    puzzle.givens().filled().is_empty() && puzzle.rules().is_plain()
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
            typed: Puzzle::plain(Grid::empty(Size::CLASSIC)),
            pasted: None,
            typed_credits: Credits::default(),
            pasted_credits: Credits::default(),
            cleared: None,
            cleared_credits: Credits::default(),
            export_format: None,
            export_progress: false,
            levels_at: None,
            lab: Setup::default(),
            bench: false,
            switched_off: TechniqueSet::EMPTY,
            best_streak: 0,
            live_candidates: false,
            large_text: false,
            tips_done: BTreeSet::new(),
            possible_digits: false,
            redundant_clues: false,
            symmetry: None,
            language: None,
        }
    }
}

impl Settings {
    /// These, with each field that differs between `before` and `after` taken from `after`.
    pub fn with_changes(&self, before: &Self, after: &Self) -> Option<Self> {
        let [mut own, before, after] =
            [self, before, after].map(|settings| serde_json::json!(settings));
        let fields = own.as_object_mut()?;
        // A field that is left out has its default.
        fields.retain(|field, _| after.get(field).is_some() || before.get(field).is_none());
        for (field, value) in after.as_object()? {
            if before[field] != *value {
                fields.insert(field.clone(), value.clone());
            }
        }
        serde_json::from_value(own).ok()
    }

    /// The puzzles in the editor, but for an empty one.
    pub fn drafts(&self) -> impl Iterator<Item = Entry> {
        let drafts = [
            (Some(&self.typed), &self.typed_credits),
            (self.pasted.as_ref(), &self.pasted_credits),
        ];
        let entries = drafts
            .into_iter()
            .filter_map(|(puzzle, credits)| Some(credits.entry(puzzle?)));
        entries.filter(|it| !is_blank(&it.puzzle))
    }

    /// Takes the editor's puzzles from `other`.
    pub fn take_drafts(&mut self, other: &Self) {
        let other = other.clone();
        (self.typed, self.typed_credits) = (other.typed, other.typed_credits);
        (self.pasted, self.pasted_credits) = (other.pasted, other.pasted_credits);
        (self.cleared, self.cleared_credits) = (other.cleared, other.cleared_credits);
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
