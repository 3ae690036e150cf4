//! The solver's screen: a timeline to play, step and scrub.

mod classroom;
mod hub;
mod legend;
mod masks;
mod menu;
mod pace;
mod picture_dialog;
mod quiz;
mod race;
mod stepping;
mod track;
mod transport;
mod view;
mod walkthrough;
mod watched;
mod workbench;

use std::collections::VecDeque;
use std::time::Duration;

use sudoku_lab::format::Entry;
use sudoku_lab::puzzle::{Cell, Grid, Puzzle};
use sudoku_lab::search::{Strategy, View};

use super::{Reply, Route, Screen, Update};
use crate::game::{Credits, Delay, Link, Moment, Panel, Record, Round, Setup, Solver, Switch};
use crate::input::{Action, Intent, PanelsMessage, Place, Playback, Scope, SolverMessage, Touch};
use crate::lab::{BLEND_BELOW, Givens, Lab};
use crate::session::{Budget, Cue, Notice, Session};
use crate::ui::{Form, Frame};
use crate::wording::words;

pub use hub::{examples, hub};
pub use race::Race;

use classroom::Filming;
use pace::Pace;
use stepping::{Goal, Stride};
use watched::Watched;

/// Leaving within this time, and before a right digit has shown, is taken for a slip and costs nothing.
const GRACE: Duration = Duration::from_secs(3);
const END: u64 = u64::MAX;
/// Sounds closer together than this would be a buzz.
const SOUND_GAP: Duration = Duration::from_millis(60);

pub struct Watch {
    givens: Givens,
    /// It shows the player's own game, so its solution can be accepted.
    own: bool,
    /// It was opened from outside the game, so leaving it leads to this puzzle.
    linked: Option<Box<Entry>>,
    /// The one solution, where that is known.
    solution: Option<Grid>,
    /// That game could set a best time, until now.
    costs_record: bool,
    /// The puzzle has been noted as watched.
    noted: bool,
    /// How many of the player's digits were wrong, and so left out.
    set_aside: usize,
    /// That tells of a mistake which checking had not shown.
    betrays_mistake: bool,
    solver: Solver,
    view: View,
    heat_map: bool,
    track: Watched,
    playing: bool,
    pace: Pace,
    /// Somewhere to get to, which may take some frames of counting.
    goal: Option<Goal>,
    /// Steps that were asked for on the way there.
    waiting: VecDeque<Stride>,
    /// Something to be made of that step, once it is reached.
    deferred: Option<Action>,
    /// The delay for reasoning, whose steps take longer to read than a search's.
    reading_delay: Delay,
    /// The arrangement that a link asked for. Otherwise it is the player's own.
    setup: Option<Setup>,
    /// The panel on show where there is room for only one.
    tab: Panel,
    is_presented: bool,
    is_embedded: bool,
    filming: Option<Filming>,
    /// How long it has been open.
    age: Duration,
    last_sound: Duration,
}

impl Watch {
    pub fn of_puzzle(puzzle: &Puzzle) -> Self {
        Self::new(Givens::of(puzzle))
    }

    pub fn of_round(round: &Round) -> Self {
        Self {
            own: !round.is_over(),
            costs_record: !round.is_over() && Record::of(round).is_unaided(),
            set_aside: round.wrong_cells().len(),
            betrays_mistake: round.has_unjudged_mistake(),
            solution: round.playable.solutions().unique(),
            ..Self::new(Givens::of_round(round))
        }
    }

    pub fn leading_to(entry: Entry) -> Self {
        Self {
            linked: Some(Box::new(Credits::of(&entry).entry(&entry.puzzle))),
            ..Self::of_puzzle(&entry.puzzle)
        }
    }

    pub(super) fn new(givens: Givens) -> Self {
        let solver = Solver::Search(Strategy::Plain);
        Self {
            track: Watched::new(&givens, solver),
            givens,
            own: false,
            linked: None,
            solution: None,
            costs_record: false,
            noted: false,
            set_aside: 0,
            betrays_mistake: false,
            solver,
            view: View::Moves,
            heat_map: false,
            playing: true,
            pace: Pace::default(),
            goal: None,
            waiting: VecDeque::new(),
            deferred: None,
            reading_delay: Delay::from(2000),
            setup: None,
            tab: Panel::Stack,
            is_presented: false,
            is_embedded: false,
            filming: None,
            age: Duration::ZERO,
            last_sound: Duration::ZERO,
        }
    }

    /// Paused at `moment`.
    pub fn at(mut self, moment: Moment) -> Self {
        self.switch_to(moment.solver);
        if let Some((lab, steps)) = self.track.lab_mut().zip(moment.flame) {
            lab.zoom_flame(steps);
        }
        let mut watch = Self {
            heat_map: moment.heat_map,
            view: moment.view,
            goal: Some(Goal::Step(moment.step)),
            setup: moment.setup,
            is_presented: moment.is_presented,
            is_embedded: moment.is_embedded,
            playing: false,
            ..self
        };
        // Most steps are one slice of counting and one of seeking away, and are ready for the next key.
        for _ in 0..2 {
            watch.goal.into_iter().for_each(|goal| watch.head_for(goal));
        }
        watch
    }

    pub(super) fn by(mut self, solver: Solver) -> Self {
        self.switch_to(solver);
        self
    }

    fn switch_to(&mut self, solver: Solver) {
        let was_running = self.playing || self.track.is_at_end();
        (self.solver, self.track) = (solver, Watched::new(&self.givens, solver));
        self.pace = Pace::default();
        self.waiting.clear();
        self.deferred = None;
        // Reasoning is for reading, so it waits at its first step.
        (self.playing, self.goal) = match solver {
            Solver::Person => (false, Some(Goal::Step(1))),
            Solver::Search(_) => (was_running, None),
        };
    }

    /// The same, at the player's wish, unless the rules do not allow it.
    fn choose(&mut self, solver: Solver, session: &mut Session) {
        if let Solver::Search(strategy) = solver
            && let Some(why) = strategy.refusal(self.givens.start.rules())
        {
            return session.tell(Notice::trouble(say!("lab-not-on-this-puzzle"), words(&why)));
        }
        self.switch_to(solver);
        if solver == Solver::Search(Strategy::Dlx) && self.setup(session).is_lab {
            self.arrange(PanelsMessage::Front(Panel::Matrix), session);
        }
    }

    /// Puts off an `action` that makes something of the step, if the playhead is on its way there.
    fn defers(&mut self, action: impl Into<Action>) -> bool {
        let is_early = self.is_bound_for_a_step();
        if is_early {
            (self.playing, self.deferred) = (false, Some(action.into()));
        }
        is_early
    }

    fn delay(&self, session: &Session) -> Delay {
        match self.pace.rushed_delay(self.track.steps_left(self.view)) {
            Some(delay) => delay,
            None if self.solver == Solver::Person => self.reading_delay,
            None => session.prefs.delay(),
        }
    }

    fn set_delay(&mut self, delay: Delay, session: &mut Session) {
        self.pace.rush(false);
        match self.solver {
            Solver::Person => self.reading_delay = delay,
            Solver::Search(_) => session.prefs.set_delay(delay),
        }
    }

    fn sound(&mut self, session: &mut Session) {
        let cue = match self.track.cue() {
            None => return,
            Some(Cue::Hint) => return session.play(Cue::Hint),
            Some(cue) => cue,
        };
        let gap = if self.delay(session).time() < SOUND_GAP / 2 {
            SOUND_GAP * 3
        } else {
            SOUND_GAP / 2
        };
        if session.time.running >= self.last_sound + gap {
            self.last_sound = session.time.running;
            session.play(cue);
        }
    }

    /// The puzzle, with the digits now on the board as progress.
    fn entry(&self) -> Entry {
        let (mut entry, grid) = (Entry::new(self.givens.puzzle.clone()), self.track.grid());
        for cell in self.givens.puzzle.givens().blanks() {
            entry.marks[cell].digit = grid[cell];
        }
        entry
    }

    fn link(&self, session: &Session, is_embedded: bool) -> Link {
        let setup = self.setup(session);
        let moment = Moment {
            solver: self.solver,
            view: self.view,
            step: match self.goal {
                Some(Goal::Step(step)) => step,
                _ => self.track.step(),
            },
            setup: Some(setup).filter(|it| it.is_lab || it.language != Setup::default().language),
            heat_map: self.heat_map,
            flame: (self.track.lab().and_then(Lab::flame_zoom)).filter(|_| {
                self.derived_panels(session)
                    .is_some_and(|it| it.has(Panel::Flame))
            }),
            is_presented: self.is_presented,
            is_embedded,
            ..Moment::default()
        };
        let own = (self.givens.puzzle == *session.round().puzzle())
            .then(|| session.round().playable.entry());
        let credits = self.linked.as_deref().or(own.as_ref()).map(Credits::of);
        Link::to(
            &credits.unwrap_or_default().entry(&self.givens.start),
            Some(moment),
        )
    }

    /// What the step at the playhead does and why, or where the playhead is going.
    fn sentences(&self) -> [String; 2] {
        let heading = match self.goal {
            None => return self.track.sentences(),
            Some(Goal::Below(_)) => say!("lab-running-the-call").to_owned(),
            Some(Goal::Step(END)) => say!("watch-going-to-the-end").to_owned(),
            Some(Goal::Step(step)) => say!("watch-going-to-step", step),
        };
        [heading, say!("watch-search-has-be-run").to_owned()]
    }

    /// Notes that the puzzle has been watched, so that it sets no best time.
    fn note(&mut self, session: &mut Session) {
        if session.is_in_use() && !std::mem::replace(&mut self.noted, true) {
            session.mark_watched(&self.givens.puzzle);
        }
    }

    /// Whether it has shown more than a slip of the finger would.
    fn has_told_much(&self) -> bool {
        let was_sent = self.linked.is_some() || self.solver != Solver::Search(Strategy::Plain);
        let has_told = self.betrays_mistake || self.track.is_at_end() || self.shows_a_right_digit();
        self.age >= GRACE || was_sent || has_told
    }

    /// Where the solution is not known, any digit may be one.
    fn shows_a_right_digit(&self) -> bool {
        let grid = self.track.grid();
        let is_right = |cell: Cell| self.solution.is_none_or(|it| it[cell] == grid[cell]);
        (grid.filled() - self.givens.start.givens().filled())
            .iter()
            .any(is_right)
    }
}

/// Whether `message` takes the search further than playing for a moment would.
fn shows_more(message: SolverMessage) -> bool {
    use SolverMessage::{
        FinishSoon, NextBacktrack, Predict, Race, SaveGif, StepOut, StepOver, Use,
    };
    match message {
        SolverMessage::Playback(it) => matches!(it, Playback::Seek(_) | Playback::ToEnd),
        _ => matches!(
            message,
            FinishSoon | NextBacktrack | Predict | Race | SaveGif(_) | StepOut | StepOver | Use(_)
        ),
    }
}

impl Update for Watch {
    type Message = SolverMessage;

    fn update(&mut self, message: SolverMessage, session: &mut Session) -> Reply {
        if self.filming.is_some() {
            return self.while_filming(message == SolverMessage::Playback(Playback::Toggle));
        }
        if shows_more(message) {
            self.note(session);
        }
        match message {
            SolverMessage::Playback(playback) => self.play_back(playback, session),
            SolverMessage::NextBacktrack => self.stride(Stride::ToBacktrack, session),
            SolverMessage::StepOver => self.stride(Stride::Over, session),
            SolverMessage::StepOut => self.stride(Stride::Out, session),
            SolverMessage::ToCaller => self.go_to_caller(session),
            SolverMessage::Delay(share) => self.set_delay(Delay::from_fraction(share), session),
            SolverMessage::LongerDelay => self.set_delay(self.delay(session).longer(), session),
            SolverMessage::ShorterDelay => self.set_delay(self.delay(session).shorter(), session),
            SolverMessage::FinishSoon => {
                self.pace.rush(true);
                self.playing = true;
            }
            SolverMessage::Strategies => return Reply::open(self.strategies()),
            SolverMessage::Use(solver) if solver == self.solver => {}
            SolverMessage::Use(solver) => self.choose(solver, session),
            SolverMessage::View(view) => {
                self.view = view;
                self.track.settle_on(view);
            }
            SolverMessage::HeatMap => self.heat_map = !self.heat_map,
            SolverMessage::Race => {
                return Reply::open(Race::new(self.givens.clone()).over_a_search());
            }
            SolverMessage::Guide => return Route::Guide(self.givens.clone()).go(),
            SolverMessage::Panels(message) => self.arrange(message, session),
            SolverMessage::Frame(chart, framing) => self.frame_charts(chart, framing, session),
            SolverMessage::Examples => return Reply::open(menu::small_examples()),
            SolverMessage::CopyProgram => self.copy_program(session),
            SolverMessage::CopyEmbedding => session.copy_link(&self.link(session, true)),
            SolverMessage::Predict if self.defers(message) => {}
            SolverMessage::Predict => return self.open_quiz(),
            SolverMessage::SavePicture(kind) => self.save_still(kind, session),
            SolverMessage::SaveGif(frames) => self.start_filming(frames, session),
        }
        Reply::Done
    }
}

impl Screen for Watch {
    fn view<'a>(&'a self, session: &'a Session, form: Form) -> Frame<'a> {
        let frame = match self.track.lab().filter(|_| self.is_in_lab(session)) {
            Some(lab) => self.workbench(lab, session, form),
            None => self.stage(session, form),
        };
        frame
            .tools(view::menu_button())
            .back(!self.is_embedded)
            .news(self.caution())
    }

    fn respond(&mut self, intent: Intent, session: &mut Session) -> Reply {
        if self.filming.is_some() {
            return self.while_filming(intent == Intent::Back);
        }
        if intent == Intent::Print {
            self.note(session);
        }
        match intent {
            Intent::Back if self.is_embedded => {}
            Intent::Back if self.is_presented => self.is_presented = false,
            Intent::Back
                if let Some(entry) = &self.linked
                    && !self.givens.is_within(session.round()) =>
            {
                session.return_or_bring(Entry::clone(entry));
                return Reply::Home;
            }
            Intent::Back => return Reply::NotMine,
            Intent::Confirm => {
                if let Some(solution) = self.track.solution().filter(|_| self.own) {
                    session.round_mut().accept(&solution);
                    return Reply::Home;
                }
            }
            Intent::Previous => self.stride(Stride::Backward, session),
            Intent::Next => self.stride(Stride::Forward, session),
            Intent::Menu => return Reply::open(self.menu(session)),
            Intent::CopyLink => session.copy_link(&self.link(session, false)),
            Intent::Copy | Intent::Export | Intent::Print if self.defers(intent) => {}
            Intent::Copy => session.copy(&self.entry()),
            Intent::Export => return self.open_export(),
            Intent::Print => self.save_worksheet(session),
        }
        Reply::Done
    }

    fn touch(&mut self, touch: Touch, session: &mut Session) -> Reply {
        let is_in_lab = self.is_in_lab(session);
        let Some(lab) = self
            .track
            .lab_mut()
            .filter(|_| is_in_lab && self.filming.is_none())
        else {
            return Reply::NotMine;
        };
        let step = match touch {
            Touch::GoTo(step) => Some(step),
            Touch::Select(cell) => lab.step_of(cell),
            Touch::Tap(panel, share) => {
                let step = lab.step_under(panel, share);
                self.note(session);
                step
            }
            Touch::Steer(panel, gesture) => {
                lab.steer(panel, gesture);
                None
            }
            _ => return Reply::NotMine,
        };
        if let Some(step) = step {
            self.leap(Goal::Step(step));
        }
        Reply::Done
    }

    fn narration(&self, _session: &Session) -> Option<String> {
        let [sentence, reason] = self.sentences();
        Some(say!(
            "watch-spoken",
            step = self.track.step(),
            sentence,
            reason
        ))
    }

    fn place(&self) -> Option<Place> {
        (!self.own).then_some(Place::Lab)
    }

    fn pass_time(&mut self, time: Duration, session: &mut Session) {
        if self.playing {
            self.pace.pass_time(time, self.delay(session));
        }
        if let Some(lab) = self.track.lab_mut() {
            lab.pass_time(time, session.prefs.is_on(Switch::ReducedMotion));
        }
        self.age += time;
    }

    fn work(&mut self, session: &mut Session, has_time: Budget) {
        if self.filming.is_some() {
            return self.film(session, has_time);
        }
        self.catch_up(session, has_time);
        let panels = self.derived_panels(session);
        // What is left over from the last frame comes first, or a fast search would starve it.
        if let Some(lab) = self.track.lab_mut().filter(|_| self.playing) {
            lab.derive(panels, has_time);
        }
        let delay = self.delay(session);
        if self.playing && self.goal.is_none() {
            let (track, view) = (&mut self.track, self.view);
            if self
                .pace
                .run(delay, has_time, |steps| track.advance(view, steps))
                > 0
            {
                self.sound(session);
            }
            if self.track.is_at_end() {
                self.playing = false;
                self.pace.rush(false);
            }
        }
        if let Some(lab) = self.track.lab_mut() {
            lab.derive(panels, has_time);
            let is_still = session.prefs.is_on(Switch::ReducedMotion);
            lab.start_beats(match self.playing {
                _ if is_still => Duration::ZERO,
                true => delay.time(),
                false => Duration::MAX,
            });
            match self.playing && delay.time() < BLEND_BELOW {
                true => lab.glow.absorb(&lab.timeline.snapshot()),
                false => lab.glow.clear(),
            }
        }
        while self.track.wants_counting() && has_time() {
            self.track.count_ahead();
        }
        if !self.noted && self.has_told_much() {
            self.note(session);
        }
    }

    fn rest(&self, session: &Session) -> Duration {
        let is_busy = self.goal.is_some() || self.filming.is_some() || self.track.wants_counting();
        match self.playing {
            _ if is_busy || self.track.lab().is_some_and(Lab::is_moving) => Duration::ZERO,
            true => self.pace.until_next_step(self.delay(session)),
            false => Duration::MAX,
        }
    }

    fn take_due(&mut self) -> Option<Action> {
        self.deferred.take_if(|_| self.goal.is_none())
    }

    fn is_presented(&self) -> bool {
        self.is_presented
    }

    fn scope(&self) -> Scope {
        Scope::Solver
    }
}
