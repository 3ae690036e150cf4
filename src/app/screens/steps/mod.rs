//! Every step that is open in the player's position, and the whole way from there to the solution.

mod lists;
mod stages;

use std::task::Poll;
use std::time::Duration;

use sudoku_lab::logic::{Deduction, Lister, Walker};
use sudoku_lab::puzzle::Position;

use super::{Reply, Screen, shared};
use crate::game::Direction;
use crate::input::{Action, Scope};
use crate::session::{Budget, Cue, Notice, Session};
use crate::ui::board::Board;
use crate::ui::{Button, CONTROL, Icon, Rect, Ui};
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
            session.settings.checking,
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

    fn read(&self, ui: &mut Ui, column: &mut Rect, step: &Deduction, stages: &[Stage]) {
        let list = self.list();
        let place = say!(
            "steps-place",
            number = list.chosen + 1,
            total = list.steps.len()
        );
        ui.paragraph(column, &place, ui.caption(), 2.0);
        match self.stage {
            Some(stage) => {
                let title = say!("steps-stage", number = stage + 1, total = stages.len());
                shared::notice(ui, column, &Notice::info(title, words(&stages[stage].text)));
                if stage > 0 {
                    ui.subheading(column, say!("steps-so-far"));
                    shared::numbered(
                        ui,
                        column,
                        &stages[..stage]
                            .iter()
                            .map(|it| words(&it.text))
                            .collect::<Vec<_>>(),
                        ui.body().sized(13.0),
                    );
                }
            }
            None => shared::explanation(ui, column, step),
        }
    }

    fn foot(&self, ui: &mut Ui, panel: &mut Rect, has_chain: bool) {
        let (list, gap) = (self.list(), ui.spacing());
        let mut row = panel.cut_bottom(CONTROL, gap);
        let turn = |icon, label, way, goes_on| {
            Button::icon(icon, label, Action::Move(way)).enabled(goes_on)
        };
        ui.buttons_left(
            &mut row,
            &[
                turn(
                    Icon::Up,
                    say!("steps-previous"),
                    Direction::Up,
                    list.chosen > 0,
                ),
                turn(
                    Icon::Down,
                    say!("steps-next"),
                    Direction::Down,
                    list.chosen + 1 < list.steps.len(),
                ),
            ],
        );
        if has_chain {
            ui.buttons_left(
                &mut row,
                &[
                    turn(
                        Icon::StepBack,
                        say!("steps-previous-link"),
                        Direction::Left,
                        true,
                    ),
                    turn(
                        Icon::StepForward,
                        say!("steps-next-link"),
                        Direction::Right,
                        true,
                    ),
                ],
            );
        }
        let label = if self.tab == PATH && list.chosen > 0 {
            say!("steps-go-here")
        } else {
            say!("play-apply")
        };
        ui.button(
            row,
            &Button::new(label, Action::Confirm)
                .with_key()
                .active(true)
                .enabled(self.chosen().is_some()),
        );
    }
}

impl Screen for Steps {
    fn act(&mut self, action: Action, session: &mut Session) -> Reply {
        let chosen = self.list().chosen;
        match action {
            Action::Tab(tab @ (OPEN | PATH)) => {
                (self.tab, self.is_reading, self.stage) = (tab, false, None)
            }
            Action::Back if self.is_reading => (self.is_reading, self.stage) = (false, None),
            Action::Technique(technique) => {
                let first = self
                    .list()
                    .steps
                    .iter()
                    .position(|it| it.1.technique == technique);
                self.choose(first.unwrap_or(chosen));
                return Reply::Done;
            }
            Action::Item(index) => {
                self.choose(index);
                self.is_reading = true;
            }
            Action::Move(way) => {
                match way {
                    Direction::Up => self.choose(chosen.saturating_sub(1)),
                    Direction::Down => self.choose(chosen + usize::from(self.is_reading)),
                    _ => self.walk(way == Direction::Right),
                }
                self.is_reading = true;
            }
            Action::Confirm => return self.apply(session),
            _ => return Reply::NotMine,
        }
        Reply::Turned
    }

    fn view(&self, session: &Session, ui: &mut Ui) {
        let (mut stage, theme) = (ui.stage(ui.frame(), 260.0), ui.theme);
        let stages = self.stages();
        let board = match (self.chosen(), self.stage) {
            (Some((position, step)), None) => Board::of_step(position, step, theme),
            (Some((position, _)), Some(last)) => stages::board(position, &stages[..=last], theme),
            (None, _) => Board::of_position(&self.position, theme),
        };
        ui.playable_board(stage.board, &board);
        let tab = |label, index| {
            Button::new(label, Action::Tab(index)).active(self.tab == index && !self.is_reading)
        };
        ui.button_row(
            stage.panel.cut_top(CONTROL, ui.spacing()),
            &[tab(say!("steps-open"), OPEN), tab(say!("steps-path"), PATH)],
        );
        self.foot(ui, &mut stage.panel, !stages.is_empty());
        ui.scrolling_card(stage.panel, |ui, column| {
            match self.chosen() {
                None => shared::notice(ui, column, &self.status()),
                Some((_, step)) if self.is_reading => return self.read(ui, column, step, &stages),
                Some(_) if self.tab == OPEN => lists::open(ui, column, self.list()),
                Some(_) => lists::path(ui, column, self.list()),
            }
            if self.is_working() {
                column.cut_top(0.0, 10.0);
                ui.progress(column.cut_top(8.0, 0.0), None, session.time.running);
            }
        });
        let zoom: Vec<_> = ui.zoom_button(self.position.rules()).into_iter().collect();
        ui.header(stage.header, say!("steps-title"), &zoom);
    }

    fn narration(&self, _session: &Session) -> String {
        match (self.chosen(), self.stage) {
            (None, _) => self.status().spoken(),
            (_, Some(stage)) => words(&self.stages()[stage].text),
            (Some((_, step)), _) => format!(
                "{}. {}",
                words(&step.technique.heading()),
                words(&step.text())
            ),
        }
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
