//! The state that all screens share, and the effects that changing it asks of the platform.

mod backup;
mod drafts;
mod effect;
mod games;
mod history;
mod import;
mod keeping;
mod notice;
mod own;
mod system;
mod task;
mod time;

use std::collections::BTreeMap;
use std::mem;
use std::time::Duration;

use rand::{Rng as _, SeedableRng};
use sudoku_lab::format::{Entry, one_line};
use sudoku_lab::logic::Level;
use sudoku_lab::logic::{Options, Rater};

use crate::game::{
    BookletPlan, Checking, Delay, Draft, Id, Kind, Link, Pack, Past, Rng, Round, SavedGame,
    Settings, Statistics, Switch,
};
use crate::language::{ENGLISH, Language};
use crate::store::{Job, Problem, Saved};

pub use effect::{Cue, Effect};
#[cfg(not(target_arch = "wasm32"))]
pub use import::ImportError;
pub use import::{Import, MAX_BYTES, Reading};
pub use notice::{Mood, Notice};
pub use system::System;
pub use task::{Arrival, Wait};
pub use time::Time;

use keeping::{Change, Standing};
use task::Task;

/// Says whether this frame has time for another slice of long work.
pub type Budget<'a> = &'a dyn Fn() -> bool;

/// What the command line or a link asked for.
#[derive(Debug, Default)]
pub struct Launch {
    pub import: Option<Import>,
    /// From `#` on.
    pub link: Option<String>,
    pub kind: Option<Kind>,
    pub level: Option<Level>,
    pub seed: Option<u64>,
    pub watch: bool,
    pub delay: Option<Delay>,
    pub mute: bool,
    /// For this launch, until the player chooses another.
    pub language: Option<&'static Language>,
    /// The system's tags, the likeliest first.
    pub locales: Vec<String>,
}

pub struct Session {
    pub settings: Settings,
    pub system: System,
    pub time: Time,
    pub rng: Rng,
    pub notice: Option<Notice>,
    statistics: Statistics,
    packs: Vec<Pack>,
    pasts: BTreeMap<Id, Past>,
    drafts: Vec<Draft>,
    booklets: Vec<BookletPlan>,
    game: SavedGame,
    /// The other games that are stored, the latest first.
    others: Vec<SavedGame>,
    /// The highest of the games' orders.
    last_order: u64,
    change: Change,
    standing: Standing,
    /// How many rounds have been taken up.
    sitting: u64,
    save_failure: Option<Problem>,
    /// With when it began.
    task: Option<(Task, Duration)>,
    rater: Option<Rater>,
    /// `--delay`, `--mute` and `--lang` hold for this launch, until the player changes them.
    delay_flag: Option<Delay>,
    mute_flag: bool,
    language_flag: Option<&'static Language>,
    system_language: &'static Language,
    /// Apart from `rng`, so that two windows with one seed still name their files differently.
    names: Rng,
    stored_settings: Settings,
    effects: Vec<Effect>,
}

impl Session {
    /// Resumes the latest saved game, unless `launch` asks for a new one or there is none.
    pub fn new(mut saved: Saved, launch: &Launch, time: Time, entropy: u64) -> Self {
        let (mut games, problems) = (mem::take(&mut saved.games), mem::take(&mut saved.problems));
        let mut names = Rng::seed_from_u64(entropy);
        let seed = launch.seed.unwrap_or_else(|| names.next_u64());
        let wants_new = launch.seed.is_some() || launch.level.is_some() || launch.kind.is_some();
        let is_open =
            |it: &SavedGame| !it.round.is_over() && !saved.statistics.has_won(it.round.id);
        let last_order = games.first().map_or(0, |latest| latest.order);
        let resumed = (!wants_new && games.first().is_some_and(is_open)).then(|| games.remove(0));
        // A seed alone must not depend on the settings.
        let usual = if launch.seed.is_some() {
            &Settings::default()
        } else {
            &saved.settings
        };
        let level = launch.level.unwrap_or(usual.level);
        // Only a classic puzzle is sure to be quick. The window opens on one while another is made.
        let kind = launch
            .kind
            .or((!wants_new && resumed.is_none()).then_some(usual.kind))
            .filter(|&kind| kind != Kind::default());
        let is_new = resumed.is_none();
        let game = resumed.unwrap_or_else(|| {
            let id = Id(names.next_u64());
            SavedGame::new(Round::new(id, games::deal_at_once(seed, level)))
        });
        let mut session = Self {
            stored_settings: saved.settings.clone(),
            settings: saved.settings.clone(),
            system: System::default(),
            time,
            rng: Rng::seed_from_u64(seed),
            notice: None,
            statistics: Statistics::default(),
            packs: Pack::shipped().collect(),
            pasts: BTreeMap::new(),
            drafts: Vec::new(),
            booklets: Vec::new(),
            game: game.clone(),
            others: Vec::new(),
            last_order,
            change: Change::None,
            standing: Standing::InUse,
            sitting: 0,
            save_failure: None,
            task: None,
            rater: None,
            delay_flag: launch.delay,
            mute_flag: launch.mute,
            language_flag: launch.language,
            system_language: launch
                .locales
                .iter()
                .find_map(|it| Language::of_tag(it))
                .unwrap_or(&ENGLISH),
            names,
            effects: Vec::new(),
        };
        // Before anything is said.
        session.speak();
        session.notice = Notice::of_problems(&problems);
        session.take_in(saved);
        session.put_aside(games);
        session.take_up(game, is_new);
        if let Some(kind) = kind {
            session.begin_dealing(seed, kind, level, None);
        }
        session
    }

    pub fn round(&self) -> &Round {
        &self.game.round
    }

    /// Changes whenever another round is taken up.
    pub fn sitting(&self) -> u64 {
        self.sitting
    }

    pub fn statistics(&self) -> &Statistics {
        &self.statistics
    }

    /// `change` says whether it changed anything, and that is returned.
    pub fn update_statistics(&mut self, change: impl FnOnce(&mut Statistics) -> bool) -> bool {
        let has_changed = change(&mut self.statistics);
        if has_changed {
            self.store(Job::Statistics(self.statistics.clone()));
        }
        has_changed
    }

    pub fn packs(&self) -> &[Pack] {
        &self.packs
    }

    pub fn delay(&self) -> Delay {
        self.delay_flag.unwrap_or(self.settings.delay)
    }

    pub fn set_delay(&mut self, delay: Delay) {
        (self.delay_flag, self.settings.delay) = (None, delay);
    }

    pub fn is_on(&self, switch: Switch) -> bool {
        self.settings.is_on(switch)
            || (switch == Switch::Muted && self.mute_flag)
            || (switch == Switch::ReducedMotion && self.system_reduces_motion())
    }

    pub fn toggle(&mut self, switch: Switch) {
        let on = !self.is_on(switch);
        self.settings.set(switch, on);
        match switch {
            Switch::Muted => self.mute_flag = false,
            Switch::ReducedMotion => self.settings.follows_system_motion = false,
            Switch::FullScreen => self.request(Effect::FullScreen(on)),
            _ => {}
        }
    }

    /// Charges for wrong digits that were entered unchecked, once checking shows them.
    pub fn judge_round(&mut self) {
        let is_checked = self.is_in_use() && self.settings.checking == Checking::Solution;
        if is_checked && self.round().has_unjudged_mistake() {
            let count = self.round_mut().judge();
            let text = say!("notice-checking-has-told-you");
            self.tell(Notice::info(
                say!("notice-1-wrong-digit-shown", count),
                text,
            ));
        }
    }

    /// How steps are found for the current round.
    pub fn hint_options(&self) -> Options {
        let options = Options::default().with_unique(self.round().playable.unique);
        options
            .with_beginner_order(true)
            .with_switched_off(self.settings.switched_off)
    }

    pub fn play(&mut self, cue: Cue) {
        if !self.is_on(Switch::Muted) && self.settings.volume > 0 {
            let volume = f32::from(self.settings.volume.min(100)) / 100.0;
            self.request(Effect::Sound(cue, volume));
        }
    }

    pub fn tell(&mut self, notice: Notice) {
        self.dismiss_notice();
        if self.notice.is_none() || notice.mood == Mood::Bad {
            self.notice = Some(notice.at(self.time.running));
        }
    }

    /// Clears the notice, unless it is a lasting one that the player has not had time to read.
    pub fn dismiss_notice(&mut self) {
        let now = self.time.running;
        self.notice
            .take_if(|notice| !notice.lasting || !notice.is_fresh(now));
    }

    /// The level of the next new game: that of this one, if the player chose it.
    pub fn usual_level(&self) -> Level {
        let puzzle = &self.round().playable;
        let chosen = puzzle
            .rating
            .filter(|_| puzzle.daily.is_none() && !puzzle.brought);
        chosen.map_or(self.settings.level, |rating| rating.level())
    }

    /// The kind of the next new game, likewise.
    pub fn usual_kind(&self) -> Kind {
        let (playable, kind) = (&self.round().playable, Kind::of(self.round().rules()));
        let is_chosen = playable.daily.is_none() && !playable.brought && !kind.levels().is_empty();
        if is_chosen { kind } else { self.settings.kind }
    }

    /// Copies a puzzle, with any marks on it, and says so.
    pub fn copy(&mut self, entry: &Entry) {
        self.copy_as(one_line(entry), entry);
    }

    /// Copies `text`, which is `entry` in some format.
    pub fn copy_as(&mut self, text: String, entry: &Entry) {
        self.request(Effect::Copy(text));
        let text = match entry.marks.is_empty() {
            true => say!("notice-puzzle-on-clipboard"),
            false => say!("notice-position-on-clipboard"),
        };
        self.tell(Notice::info(say!("notice-copied"), text));
    }

    /// Copies a link, and says so.
    pub fn copy_link(&mut self, link: &Link) {
        let text = match link.moment {
            // Only a web page has an address to put before it.
            _ if cfg!(not(target_arch = "wasm32")) => say!("lab-link-copied"),
            Some(moment) if moment.is_embedded => say!("lab-embedding-copied"),
            _ => say!("system-link-opens-on-clipboard"),
        };
        self.request(Effect::CopyLink {
            preface: String::new(),
            fragment: link.to_string(),
        });
        self.tell(Notice::info(say!("notice-copied"), text));
    }

    pub fn request(&mut self, effect: Effect) {
        self.effects.push(effect);
    }

    /// Ends a frame: saves what changed, and hands over all that the platform is to do.
    pub fn take_effects(&mut self) -> Vec<Effect> {
        self.save_round();
        if self.settings != self.stored_settings {
            self.stored_settings = self.settings.clone();
            self.store(Job::Settings(Box::new(self.settings.clone())));
        }
        mem::take(&mut self.effects)
    }

    fn store(&mut self, job: Job) {
        if self.is_in_use() {
            self.request(Effect::Store(job));
        }
    }

    fn new_id(&mut self) -> Id {
        Id(self.names.next_u64())
    }
}
