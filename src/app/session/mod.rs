//! The state that all screens share, and the effects that changing it asks of the platform.

mod backup;
mod effect;
mod fetching;
mod games;
mod import;
mod intake;
mod keeping;
mod launch;
mod library;
mod notice;
mod preferences;
mod previews;
mod puzzle_reading;
mod replay_reading;
mod scanning;
mod sharing;
mod starting;
mod task;
mod time;

use std::mem;
use std::time::Duration;

use rand::{Rng as _, SeedableRng};
use sudoku_lab::format::ShortLink;
use sudoku_lab::logic::{Level, Options};
use sudoku_lab::search::Replay;

use crate::game::{Checking, Id, Kind, Rng, Round, SavedGame, Settings, Switch, hint_options};
use crate::store::{Problem, Saved};

pub use effect::{Cue, Effect};
#[cfg(not(target_arch = "wasm32"))]
pub use import::ImportError;
pub use import::{Import, MAX_BYTES};
pub use intake::Intake;
pub use launch::Launch;
pub use library::Library;
pub use notice::{Mood, Notice};
pub use preferences::{Preferences, System};
#[cfg(not(target_arch = "wasm32"))]
pub use sharing::ADDRESS;
pub use task::Arrival;
pub use time::{Budget, Time};

use games::Games;
use keeping::Standing;
use previews::Previews;
use task::Task;

pub struct Session {
    pub prefs: Preferences,
    pub library: Library,
    pub games: Games,
    pub previews: Previews,
    pub time: Time,
    pub rng: Rng,
    pub notice: Option<Notice>,
    /// The short link that was last pasted or opened.
    pub offered: Option<ShortLink>,
    /// The last that was brought, as a pipe cannot be read twice.
    pub replay: Option<Replay>,
    standing: Standing,
    save_failure: Option<Problem>,
    /// With when it began.
    task: Option<(Task, Duration)>,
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
            SavedGame::new(Round::new(id, starting::deal_at_once(seed, level)))
        });
        let mut session = Self {
            prefs: Preferences::new(saved.settings.clone(), launch),
            library: Library::new(names),
            games: Games::new(game.clone(), last_order),
            previews: Previews::default(),
            time,
            rng: Rng::seed_from_u64(seed),
            notice: None,
            standing: Standing::InUse,
            save_failure: None,
            offered: None,
            replay: None,
            task: None,
            effects: Vec::new(),
        };
        // Before anything is said.
        session.prefs.speak();
        session.notice = Notice::of_problems(&problems);
        session.library.take_in(saved);
        session.games.put_aside(games, &mut session.library);
        session.games.take_up(game, is_new, &mut session.library);
        if let Some(kind) = kind {
            session.begin_dealing(seed, kind, level, None);
        }
        session
    }

    pub fn round(&self) -> &Round {
        &self.games.game.round
    }

    /// The round, which will be saved at the end of this frame.
    pub fn round_mut(&mut self) -> &mut Round {
        self.games.round_mut()
    }

    /// Charges for wrong digits that were entered unchecked, once checking shows them.
    pub fn judge_round(&mut self) {
        let is_checked = self.is_in_use() && self.prefs.settings.checking == Checking::Solution;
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
        let options = hint_options(self.round().rules(), self.round().playable.unique);
        options
            .with_beginner_order(true)
            .with_switched_off(options.switched_off.union(self.prefs.settings.switched_off))
    }

    pub fn play(&mut self, cue: Cue) {
        if !self.prefs.is_on(Switch::Muted) && self.prefs.settings.volume > 0 {
            let volume = f32::from(self.prefs.settings.volume.min(100)) / 100.0;
            self.request(Effect::Sound(cue, volume));
        }
    }

    pub fn tell(&mut self, notice: Notice) {
        self.dismiss_notice();
        if self.notice.is_none() || notice.mood == Mood::Bad {
            self.notice = Some(notice.at(self.time.running));
        }
    }

    /// Once there has been time to read it, only other trouble hides that saving fails.
    pub fn notice_on_show(&self) -> Option<&Notice> {
        let stays = |it: &&Notice| it.mood == Mood::Bad || it.is_fresh(self.time.running);
        (self.notice.as_ref()).filter(|it| self.save_failure.is_none() || stays(it))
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
        chosen.map_or(self.prefs.settings.level, |rating| rating.level())
    }

    /// The kind of the next new game, likewise.
    pub fn usual_kind(&self) -> Kind {
        let (playable, kind) = (
            &self.round().playable,
            Kind::of(self.round().puzzle().rules()),
        );
        let is_chosen = playable.daily.is_none() && !playable.brought && !kind.levels().is_empty();
        if is_chosen {
            kind
        } else {
            self.prefs.settings.kind
        }
    }

    pub fn request(&mut self, effect: Effect) {
        self.effects.push(effect);
    }
}
