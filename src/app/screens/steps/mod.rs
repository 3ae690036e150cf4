//! Every step that is open in the player's position, and the whole way from there to the solution.

mod lists;
mod stages;

use std::task::Poll;
use std::time::Duration;

use sudoku_lab::logic::{Deduction, Lister, Walker};
use sudoku_lab::puzzle::Position;

use super::{Reply, Screen, Update, shared};
use crate::game::Direction;
use crate::input::{Intent, Scope, StepsMessage, Touch};
use crate::session::{Budget, Cue, Notice, Session};
use crate::ui::Theme;
use crate::ui::board::{Board, zoom_button};
use crate::ui::prelude::*;
use crate::wording::words;

use stages::{Stage, stages};

const OPEN: usize = 0;
const PATH: usize = 1;

/// Steps, each with the position that it is made in.
#[derive(Default)]
struct List {
    steps: Vec<(Position, Deduction)>,
    chosen: usize,
}

pub struct Steps {
    position: Position,
    /// [`OPEN`] and [`PATH`], and the work on each while it lasts.
    lists: [List; 2],
    lister: Option<Lister>,
    walker: Option<(Walker, Position)>,
    tab: usize,
    /// The chosen step's words are shown, in place of the list.
    is_reading: bool,
    /// How much of its chain is shown, unless all of it is.
    stage: Option<usize>,
}

impl Steps {
    pub fn new(session: &Session) -> Self {
        let (position, options) = (session.round().position(), session.hint_options());
        Self {
            lister: Some(Lister::new(&position, options)),
            walker: Some((Walker::new(&position, options), position.clone())),
            position,
            lists: Default::default(),
            tab: OPEN,
            is_reading: false,
            stage: None,
        }
    }

    fn list(&self) -> &List {
        &self.lists[self.tab]
    }

    fn chosen(&self) -> Option<&(Position, Deduction)> {
        self.list().steps.get(self.list().chosen)
    }

    fn stages(&self) -> Vec<Stage> {
        self.chosen().map(|it| stages(&it.1)).unwrap_or_default()
    }

    fn is_working(&self) -> bool {
        [self.lister.is_some(), self.walker.is_some()][self.tab]
    }

    fn choose(&mut self, index: usize) {
        let list = &mut self.lists[self.tab];
        (list.chosen, self.stage) = (index.min(list.steps.len().saturating_sub(1)), None);
    }

    /// Past either end of the chain is all of it.
    fn walk(&mut self, forwards: bool) {
        let count = self.stages().len();
        let next = match (self.stage, forwards) {
            (None, true) => Some(0),
            (Some(stage), true) => Some(stage + 1),
            (stage, false) => stage.unwrap_or(count).checked_sub(1),
        };
        self.stage = next.filter(|&it| it < count);
    }

    fn work_once(&mut self) {
        if self.tab == OPEN
            && let Some(Poll::Ready(steps)) = self.lister.as_mut().map(Lister::work)
        {
            let with_position = |step| (self.position.clone(), step);
            self.lists[OPEN].steps = lists::by_technique(steps).map(with_position).collect();
            self.lister = None;
        } else if let Some((walker, position)) = self.walker.as_mut().filter(|_| self.tab == PATH) {
            match walker.work() {
                Poll::Ready(Some(step)) => {
                    let before = position.clone();
                    step.apply(position);
                    self.lists[PATH].steps.push((before, step));
                }
                Poll::Ready(None) => self.walker = None,
                Poll::Pending => {}
            }
        }
    }

    fn apply(&self, session: &mut Session) -> Reply {
        let Some((mut position, step)) = self.chosen().cloned() else {
            return Reply::Done;
        };
        step.apply(&mut position);
        let (checking, count) = (
            session.prefs.settings.checking,
            if self.tab == PATH {
                self.list().chosen + 1
            } else {
                1
            },
        );
        session
            .round_mut()
            .play_to(&position, count as u32, checking);
        session.play(Cue::Entry);
        if !session.round().is_over() {
            session.tell(Notice::info(
                say!("play-applied"),
                say!("steps-applied", count),
            ));
        }
        Reply::Close
    }

    /// What is said where there is no step to show.
    fn status(&self) -> Notice {
        match self.is_working() {
            true => Notice::info(say!("play-thinking"), ""),
            false => Notice::info(say!("play-nothing-follows-for-certain"), say!("steps-none")),
        }
    }

    fn board(&self, theme: &Theme) -> Board<'_> {
        match (self.chosen(), self.stage) {
            (Some((position, step)), None) => Board::of_step_among_all(position, step, theme),
            (Some((position, _)), Some(last)) => {
                stages::board(position, &self.stages()[..=last], theme)
            }
            (None, _) => Board::of_position(&self.position, theme),
        }
    }

    fn read<'a>(&self, step: &'a Deduction) -> View<'a> {
        let Some(stage) = self.stage else {
            return shared::explanation(step);
        };
        let stages = stages(step);
        let title = say!("steps-stage", number = stage + 1, total = stages.len());
        let so_far = (stage > 0).then(|| {
            let lines = stages[..stage]
                .iter()
                .map(|it| text(words(&it.text)).muted());
            column![caption(say!("steps-so-far")).bold(), numbered(lines)].gap(Space::Tight)
        });
        column![
            remark(&Notice::info(title, words(&stages[stage].text))),
            so_far
        ]
        .gap(Space::Medium)
        .view()
    }

    fn foot(&self) -> View<'_> {
        let list = self.list();
        let turn = |sign, name, way| Button::glyph(sign, name, Touch::Move(way));
        let links = vec![
            turn(Icon::StepBack, say!("steps-previous-link"), Direction::Left),
            turn(Icon::StepForward, say!("steps-next-link"), Direction::Right),
        ];
        let name = if self.tab == PATH && list.chosen > 0 {
            say!("steps-go-here")
        } else {
            say!("steps-apply")
        };
        let foot = row![
            turn(Icon::Up, say!("steps-previous"), Direction::Up).enabled(list.chosen > 0),
            turn(Icon::Down, say!("steps-next"), Direction::Down)
                .enabled(list.chosen + 1 < list.steps.len()),
            (!self.stages().is_empty()).then_some(links),
            Button::new(name, Intent::Confirm)
                .main()
                .enabled(self.chosen().is_some())
                .grow(),
        ];
        foot.gap(Space::Hair).view()
    }
}

impl Update for Steps {
    type Message = StepsMessage;

    fn update(&mut self, message: StepsMessage, _session: &mut Session) -> Reply {
        match message {
            StepsMessage::Path(is_path) => {
                (self.tab, self.is_reading, self.stage) =
                    (if is_path { PATH } else { OPEN }, false, None);
            }
            StepsMessage::Unfold(technique) => {
                let first = self
                    .list()
                    .steps
                    .iter()
                    .position(|it| it.1.technique == technique);
                self.choose(first.unwrap_or(self.list().chosen));
                return Reply::Done;
            }
            StepsMessage::Read(index) => {
                self.choose(index);
                self.is_reading = true;
            }
        }
        Reply::Turned
    }
}

impl Screen for Steps {
    fn view<'a>(&'a self, session: &'a Session, form: Form) -> Frame<'a> {
        let tab = |name, tab| Choice::new(name, StepsMessage::Path(tab == PATH), self.tab == tab);
        let (list, working) = (
            self.list(),
            self.is_working()
                .then(|| progress(None, session.time.running)),
        );
        let content = match self.chosen() {
            None => remark(&self.status()),
            Some((_, step)) if self.is_reading => self.read(step),
            Some(_) if self.tab == OPEN => lists::open(list),
            Some(_) => lists::path(list),
        };
        let place = self.chosen().filter(|_| self.is_reading).map(|_| {
            say!(
                "steps-place",
                number = list.chosen + 1,
                total = list.steps.len()
            )
        });
        let tabs = segments([tab(say!("steps-open"), OPEN), tab(say!("steps-path"), PATH)]);
        Frame::stage(
            say!("steps-title"),
            shared::board(|theme| self.board(theme)),
        )
        .subtitle(place.unwrap_or_default())
        .tools(zoom_button(self.position.rules(), form))
        .body(column![tabs, scroll(column![content, working])].grow())
        .steady(spring().high(5.5 * CONTROL))
        .foot(self.foot())
    }

    fn respond(&mut self, intent: Intent, session: &mut Session) -> Reply {
        match intent {
            Intent::Back if self.is_reading => (self.is_reading, self.stage) = (false, None),
            Intent::Confirm => return self.apply(session),
            _ => return Reply::NotMine,
        }
        Reply::Turned
    }

    fn touch(&mut self, touch: Touch, _session: &mut Session) -> Reply {
        let chosen = self.list().chosen;
        match touch {
            Touch::Move(Direction::Up) => self.choose(chosen.saturating_sub(1)),
            Touch::Move(Direction::Down) => self.choose(chosen + usize::from(self.is_reading)),
            Touch::Move(way) => self.walk(way == Direction::Right),
            _ => return Reply::NotMine,
        }
        self.is_reading = true;
        Reply::Turned
    }

    fn narration(&self, _session: &Session) -> Option<String> {
        Some(match (self.chosen(), self.stage) {
            (None, _) => self.status().spoken(),
            (_, Some(stage)) => words(&self.stages()[stage].text),
            (Some((_, step)), _) => format!(
                "{}. {}",
                words(&step.technique.heading()),
                words(&step.text())
            ),
        })
    }

    fn work(&mut self, _session: &mut Session, has_time: Budget) {
        while self.is_working() && has_time() {
            self.work_once();
        }
    }

    fn rest(&self, _session: &Session) -> Duration {
        if self.is_working() {
            Duration::ZERO
        } else {
            Duration::MAX
        }
    }

    fn scope(&self) -> Scope {
        Scope::Steps
    }
}
