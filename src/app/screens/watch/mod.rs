//! The solver's screen: a timeline to play, step and scrub.

mod builder;
mod challenges;
mod classroom;
mod hub;
mod legend;
mod masks;
mod menu;
mod pace;
mod picture_dialog;
mod quiz;
mod race;
mod replaying;
mod running;
mod sharing;
mod spoiling;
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
use sudoku_lab::puzzle::{Grid, Puzzle};
use sudoku_lab::search::{Recipe, Replay, Strategy, View};

use super::{Reply, Route, Screen, Update};
use crate::game::{Credits, Delay, Moment, Panel, Record, Round, Setup, Solver, Switch};
use crate::input::{
    Action, Intent, Page, PanelsMessage, Place, Playback, Scope, SolverMessage, Touch,
};
use crate::lab::Givens;
use crate::session::{Budget, Notice, Session};
use crate::ui::{Form, Frame};
use crate::wording::words;

pub use builder::Builder;
pub use challenges::challenges;
pub use hub::{examples, hub};
pub use race::Race;
pub use replaying::{Invitation, sample_replay};

use classroom::Filming;
use pace::Pace;
use stepping::{Goal, Stride};
use watched::Watched;

const END: u64 = u64::MAX;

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
    /// The strategy that the player last built, which stays on offer.
    built: Option<Recipe>,
    /// The search has been entered for any challenge on its puzzle.
    is_entered: bool,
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

    pub fn of_replay(replay: Replay) -> Self {
        Self::new(Givens::of_replay(replay)).by(Solver::Search(Strategy::Replay))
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
            built: None,
            is_entered: false,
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
        if let Solver::Search(Strategy::Built(recipe)) = solver {
            self.built = Some(recipe);
        }
        (self.pace, self.is_entered) = (Pace::default(), false);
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
            && !self.givens.suits(strategy)
            && let Some(why) = strategy.refusal(self.givens.start.rules())
        {
            return session.tell(Notice::trouble(say!("lab-not-on-this-puzzle"), words(&why)));
        }
        self.switch_to(solver);
        // It was built to be watched.
        self.playing |= matches!(solver, Solver::Search(Strategy::Built(_)));
        if solver == Solver::Search(Strategy::Dlx) && self.setup(session).is_lab {
            self.arrange(PanelsMessage::Front(Panel::Matrix), session);
        }
    }

    fn is_replay(&self) -> bool {
        self.solver == Solver::Search(Strategy::Replay)
    }

    /// Puts off an `action` that makes something of the step, if the playhead is on its way there.
    fn defers(&mut self, action: impl Into<Action>) -> bool {
        let is_early = self.is_bound_for_a_step();
        if is_early {
            (self.playing, self.deferred) = (false, Some(action.into()));
        }
        is_early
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
}

impl Update for Watch {
    type Message = SolverMessage;

    fn update(&mut self, message: SolverMessage, session: &mut Session) -> Reply {
        if self.filming.is_some() {
            return self.while_filming(message == SolverMessage::Playback(Playback::Toggle));
        }
        if spoiling::shows_more(message) {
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
            SolverMessage::Build => {
                let shown = self.track.lab().and_then(|it| it.strategy().recipe());
                let recipe = self.built.or(shown).unwrap_or_default();
                self.halt();
                return Reply::open(Builder::new(self.givens.clone(), recipe));
            }
            SolverMessage::Findings => {
                return match self.track.lab().and_then(|it| it.timeline.replay()) {
                    Some(replay) => Reply::open(replaying::findings_sheet(replay.clone())),
                    None => Reply::Then(Page::Replay.into()),
                };
            }
            SolverMessage::Use(solver @ Solver::Search(Strategy::Built(_))) => {
                self.choose(solver, session)
            }
            SolverMessage::Use(solver) if solver == self.solver => {}
            SolverMessage::Use(solver) => self.choose(solver, session),
            SolverMessage::View(view) => {
                self.view = view;
                self.track.settle_on(view);
            }
            SolverMessage::HeatMap => self.heat_map = !self.heat_map,
            SolverMessage::Race => {
                return Reply::open(Race::new(self.givens.clone(), self.built).over_a_search());
            }
            SolverMessage::Guide => return Route::Guide(self.givens.clone()).go(),
            SolverMessage::Panels(message) => self.arrange(message, session),
            SolverMessage::Frame(chart, framing) => self.frame_charts(chart, framing, session),
            SolverMessage::Examples => return Reply::open(menu::small_examples()),
            SolverMessage::CopyProgram => self.copy_program(session),
            SolverMessage::CopyEmbedding => self.copy_link(session, true),
            SolverMessage::Predict if self.is_replay() => session.tell(classroom::no_questions()),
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
            .tools(self.track.lab().and_then(replaying::findings_button))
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
            Intent::CopyLink => self.copy_link(session, false),
            Intent::Print if self.is_replay() => session.tell(classroom::no_questions()),
            Intent::Copy | Intent::Export | Intent::Print if self.defers(intent) => {}
            Intent::Copy => session.copy(&self.entry()),
            Intent::Export => return self.open_export(),
            Intent::Print => self.save_worksheet(session),
        }
        Reply::Done
    }

    fn touch(&mut self, touch: Touch, session: &mut Session) -> Reply {
        // A replay's findings lead to their steps from the large board too.
        let is_live = self.is_in_lab(session) || matches!(touch, Touch::GoTo(_));
        let Some(lab) = self
            .track
            .lab_mut()
            .filter(|_| is_live && self.filming.is_none())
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
        self.run(session, has_time);
    }

    fn rest(&self, session: &Session) -> Duration {
        self.time_to_next_change(session)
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
