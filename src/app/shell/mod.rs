//! The stack of screens, and one frame of the game: events, actions, work, scene.

mod arrivals;
mod commands;
mod navigation;
mod queue;
mod router;
mod speech;
mod tap;
#[cfg(test)]
mod tests;

use std::time::Duration;

use crate::game::Switch;
use crate::input::{Action, Command, Event, Intent, Keymap, Page, Place};
use crate::lab::panel_name;
use crate::screens::{self, Screen};
use crate::session::{Budget, Effect, Launch, Session, Time};
use crate::store::{Report, Saved};
use crate::ui::{Fonts, Node, Point, Scene, Setting, Theme, Ui, Viewport};

use queue::Queue;
use router::Router;
use speech::Speech;
use tap::Tap;

/// The game draws at least this often, so a longer gap between frames was not play.
const LONGEST_REST: Duration = Duration::from_secs(1);
/// A shorter wait for a puzzle is not worth a dialog.
const NOTICEABLE_WAIT: Duration = Duration::from_millis(300);
const ASLEEP_AFTER: Duration = Duration::from_secs(5);

const SHEET_OPENS_IN: Duration = Duration::from_millis(200);

struct Layer {
    screen: Box<dyn Screen>,
    router: Router,
    /// How long it has been open.
    age: Duration,
}

impl Layer {
    fn new(screen: Box<dyn Screen>) -> Self {
        Self {
            router: Router::focused_on(screen.first_focus()),
            screen,
            age: Duration::ZERO,
        }
    }

    /// From 0 to 1.
    fn opened(&self, session: &Session) -> f32 {
        match self.screen.is_sheet() && !session.prefs.is_on(Switch::ReducedMotion) {
            true => self.age.div_duration_f32(SHEET_OPENS_IN).min(1.0),
            false => 1.0,
        }
    }

    fn keymap(&self, session: &Session) -> Keymap {
        Keymap {
            scope: self.screen.scope(),
            size: self.screen.size(session).unwrap_or_default(),
        }
    }
}

/// The whole game but for its window.
pub struct App {
    session: Session,
    /// The game's own screen, which is always there, and what is open over it.
    home: Layer,
    over: Vec<Layer>,
    /// The round that `home` was made for.
    sitting: u64,
    /// How many times another screen has come to the top.
    turns: u64,
    last_tap: Option<Tap>,
    /// The top screen is the dialog that stands for the session's task.
    shows_wait: bool,
    /// The solver is to be opened on the puzzle that is on its way.
    watches_next: bool,
    events: Queue,
    speech: Speech,
    /// The window's own, and the one that the top screen is laid out in.
    window: Viewport,
    viewport: Viewport,
    scene: Scene,
    /// An action has changed the state since `scene` was laid out.
    stale: bool,
    rest: Duration,
}

impl App {
    pub fn new(saved: Saved, launch: Launch, time: Time, entropy: u64) -> Self {
        let session = Session::new(saved, &launch, time, entropy);
        let mut app = Self {
            home: Layer::new(screens::home(&session)),
            over: Vec::new(),
            sitting: session.games.sitting(),
            session,
            turns: 0,
            last_tap: None,
            shows_wait: false,
            watches_next: false,
            events: Queue::default(),
            speech: Speech::default(),
            window: Viewport::new(Point::ONE, 1.0),
            viewport: Viewport::new(Point::ONE, 1.0),
            scene: Scene::default(),
            stale: true,
            rest: Duration::ZERO,
        };
        app.launch(launch);
        app
    }

    pub fn session(&self) -> &Session {
        &self.session
    }

    pub fn fonts(&self) -> &Fonts {
        Fonts::load()
    }

    pub fn scene(&self) -> &Scene {
        &self.scene
    }

    pub fn viewport(&self) -> Viewport {
        self.viewport
    }

    /// How many screens are open over the game.
    #[cfg_attr(not(target_arch = "wasm32"), allow(dead_code))]
    pub fn depth(&self) -> usize {
        self.over.len()
    }

    /// How long the picture will stay as it is, if the player does nothing.
    pub fn rest(&self) -> Duration {
        self.rest
    }

    /// What a screen reader should say now.
    #[cfg_attr(not(target_arch = "wasm32"), allow(dead_code))]
    pub fn narration(&self) -> String {
        let (screen, session) = (&self.top().screen, &self.session);
        let words = screen.narration(session).unwrap_or_else(|| {
            screen
                .view(session, self.viewport.form())
                .title
                .into_owned()
        });
        session
            .notice
            .as_ref()
            .map_or(String::new(), |it| it.spoken() + " ")
            + &words
    }

    /// The top screen, for a screen reader to explore.
    #[cfg_attr(not(target_arch = "wasm32"), allow(dead_code))]
    pub fn outline(&self) -> Node {
        let focus = self.top().router.attention().focused;
        (self.fill(self.ui().describing())).into_tree(self.viewport.bounds, focus, panel_name)
    }

    pub fn resize(&mut self, pixels: Point, screen_scale: f32) {
        let viewport = Viewport::new(pixels, screen_scale);
        if viewport != self.window {
            (self.window, self.viewport, self.stale) = (viewport, viewport, true);
        }
    }

    /// Remembers the window's size for the next launch.
    pub fn remember_size(&mut self, size: [u16; 2]) {
        if !self.session.prefs.settings.full_screen {
            self.session.prefs.settings.window = size;
        }
    }

    pub fn frame(&mut self, events: Vec<Event>, time: Time, has_time: Budget) -> Vec<Effect> {
        let passed = time.running.saturating_sub(self.session.time.running);
        let passed = if passed > ASLEEP_AFTER {
            Duration::ZERO
        } else {
            passed
        };
        self.session.time = time;
        // Time passes first: it belongs to the screen that was up, not to one that an event opens.
        for layer in visible(&mut self.home, &mut self.over) {
            layer.age += passed;
            layer.screen.pass_time(passed, &mut self.session);
        }
        self.top_mut().router.pass_time(passed);

        // What the store holds comes before any input, and waits for nothing. Nor does what is waited for.
        let mut input = Vec::new();
        for event in events {
            match event {
                Event::Stored(report) => self.absorb(report),
                Event::Fetched(address, answer) => {
                    let arrival = self.session.take_answer(&address, answer);
                    self.end_wait(arrival);
                }
                Event::Scanned(ticket, scan) => {
                    let arrival = self.session.take_scan(ticket, scan);
                    self.end_wait(arrival);
                }
                other => input.push(other),
            }
        }
        self.events.extend(input);
        self.handle_events(has_time);
        self.speech.follow(&mut self.session);
        self.session.judge_round();
        let mut rest = self.top().router.until_tooltip().unwrap_or(LONGEST_REST);
        for layer in visible(&mut self.home, &mut self.over) {
            layer.screen.work(&mut self.session, has_time);
            rest = rest.min(layer.screen.rest(&self.session));
        }
        if let Some(action) = self.top_mut().screen.take_due() {
            self.dispatch(action);
            rest = Duration::ZERO;
        }
        // Nobody is waiting for the rating, so it gets only the time that is left.
        let busy = self.session.keep_rating(has_time)
            || self.is_waiting()
            || self.top().opened(&self.session) < 1.0;
        self.rest = if busy { Duration::ZERO } else { rest };

        // Saving counts a game that has just ended, which the scene should show.
        let effects = self.session.take_effects();
        self.lay_out();
        effects
    }

    fn absorb(&mut self, report: Report) {
        if self.session.absorb(report) {
            self.home = Layer::new(screens::home(&self.session));
        }
        self.follow_round();
        self.stale = true;
    }

    /// Saves the clock to the millisecond.
    pub fn close(&mut self) -> Vec<Effect> {
        self.session.close()
    }

    /// Events wait for a puzzle that is being dealt or pasted, so that those meant for it reach it.
    fn is_waiting(&self) -> bool {
        self.session.is_in_use() && (self.session.wait().is_some() || self.events.is_held())
    }

    fn handle_events(&mut self, has_time: Budget) {
        loop {
            let is_in_use = self.session.is_in_use();
            let arrival = is_in_use
                .then(|| self.session.keep_working(has_time))
                .flatten();
            let wait = self.session.wait();
            self.show_wait(
                wait.as_ref()
                    .is_some_and(|wait| wait.lasted >= NOTICEABLE_WAIT),
            );
            if let Some(arrival) = arrival {
                self.arrive(arrival);
                continue;
            }
            let event = match wait {
                None => self.events.next(self.session.time.running),
                Some(_) if self.shows_wait => self.events.next_urgent(),
                Some(_) => None,
            };
            match event {
                Some(event) => self.handle(event),
                None => return,
            }
        }
    }

    fn show_wait(&mut self, show: bool) {
        match (std::mem::replace(&mut self.shows_wait, show), show) {
            (false, true) => {
                self.session.dismiss_notice();
                self.over.push(Layer::new(screens::waiting()));
            }
            (true, false) => drop(self.over.pop()),
            _ => return,
        }
        self.stale = true;
    }

    /// Returns whether `event` was meant for a field.
    fn type_in(&mut self, event: &Event) -> bool {
        if self.stale
            && matches!(
                self.top().router.attention().focused,
                Some(Action::Command(Command::Type(_)))
            )
        {
            self.lay_out();
        }
        let layer = self.over.last_mut().unwrap_or(&mut self.home);
        let typed = layer.router.type_in(event, &self.scene);
        typed
            .map(|(field, text)| layer.screen.write(field, text, &mut self.session))
            .is_some()
    }

    fn handle(&mut self, event: Event) {
        match event {
            _ if self.type_in(&event) => {}
            Event::Typed(_) => return,
            Event::Opened { name, bytes } => self.open(name, bytes),
            Event::Link(fragment) => self.follow_link(&fragment, true),
            Event::Report(notice) => self.session.tell(notice),
            Event::FocusLost => self.home.screen.lose_focus(&mut self.session),
            Event::Back if self.over.is_empty() => {}
            Event::Back => self.dispatch(Intent::Back.into()),
            Event::FocusGained => return,
            Event::NoLanguage => self.speech.give_up(&mut self.session),
            Event::System(system) => self.session.prefs.system = system,
            Event::Press { at, .. } if self.is_stray(at) => {}
            _ => return self.route(&event),
        }
        self.top_mut().router.let_go();
        self.stale = true;
    }

    /// Each event meets the scene as the events before it left it, however fast they come.
    fn route(&mut self, event: &Event) {
        if self.stale {
            self.lay_out();
        }
        let layer = self.over.last_mut().unwrap_or(&mut self.home);
        let view = |router: &Router| (router.attention().scroll, router.attention().lens);
        let before = view(&layer.router);
        let keymap = layer.keymap(&self.session);
        let action = layer
            .router
            .route(event, &self.scene, keymap, self.viewport.scale);
        self.stale = action.is_some() || before != view(&layer.router);
        let Some(action) = action else {
            return;
        };
        self.last_tap = match *event {
            Event::Press { at, .. } | Event::Release(at) => {
                let at = at / self.viewport.scale;
                Some(Tap::new(at, self.session.time.running, self.target_at(at)))
            }
            _ => None,
        };
        self.dispatch(action);
    }

    /// What a tap there would be for: which screen, and which control on it.
    fn target_at(&self, at: Point) -> tap::Target {
        let control = self.scene.control_at(at).map(|it| it.action);
        let screen = (self.sitting, self.turns, self.over.len());
        (screen, control)
    }

    fn is_stray(&mut self, at: Point) -> bool {
        if self.stale {
            self.lay_out();
        }
        let (at, now) = (at / self.viewport.scale, self.session.time.running);
        (self.last_tap.as_mut()).is_some_and(|tap| tap.is_repeated_in_vain(at, now))
    }

    fn lay_out(&mut self) {
        let is_presented = self.top().screen.is_presented();
        self.viewport = if is_presented {
            self.window.presented()
        } else {
            self.window
        };
        self.scene = self.view();
        if self
            .over
            .last_mut()
            .unwrap_or(&mut self.home)
            .router
            .fit(&self.scene)
        {
            self.scene = self.view();
        }
        if let Some(mut tap) = self.last_tap {
            tap.notice(self.target_at(tap.at));
            self.last_tap = Some(tap);
        }
        self.stale = false;
    }

    fn view(&self) -> Scene {
        self.fill(self.ui())
    }

    fn ui(&self) -> Ui<'_> {
        Ui::new(
            Theme::named(self.session.prefs.theme()),
            Fonts::load(),
            self.viewport,
        )
    }

    fn fill(&self, mut ui: Ui) -> Scene {
        ui.is_large = self.session.prefs.settings.large_text;
        let mut place = Place::Play;
        for (depth, layer) in [&self.home].into_iter().chain(&self.over).enumerate() {
            place = layer.screen.place().unwrap_or(place);
            if depth < hidden_layers(&self.over) {
                continue;
            }
            let setting = Setting {
                place,
                is_root: depth == 0
                    || (depth == 1 && matches!(layer.screen.page(), Some(Page::Place(_)))),
                notice: self
                    .session
                    .notice_on_show()
                    .filter(|_| depth == self.over.len()),
                opened: layer.opened(&self.session),
            };
            ui.begin_layer(layer.keymap(&self.session), layer.router.attention());
            ui.frame(
                layer.screen.view(&self.session, self.viewport.form()),
                setting,
            );
        }
        ui.finish()
    }

    fn top(&self) -> &Layer {
        self.over.last().unwrap_or(&self.home)
    }

    fn top_mut(&mut self) -> &mut Layer {
        self.over.last_mut().unwrap_or(&mut self.home)
    }
}

/// How many layers, from the bottom, are out of sight.
fn hidden_layers(over: &[Layer]) -> usize {
    (over.iter().rposition(|layer| !layer.screen.is_sheet())).map_or(0, |index| index + 1)
}

fn visible<'a>(home: &'a mut Layer, over: &'a mut [Layer]) -> impl Iterator<Item = &'a mut Layer> {
    let hidden = hidden_layers(over);
    [home].into_iter().chain(over).skip(hidden)
}
