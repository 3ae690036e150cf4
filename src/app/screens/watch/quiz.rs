//! You predict: the search stops, and asks what comes next.

use std::time::Duration;

use sudoku_lab::puzzle::{CellSet, Size};
use sudoku_lab::search::{Answer, Need, Question, Search, Snapshot, Topic};

use crate::input::{Action, Scope};
use crate::lab::{Givens, call_stack, search_board};
use crate::screens::{Reply, Screen};
use crate::session::{Budget, Cue, Session};
use crate::ui::{Button, CONTROL, Rect, Ui};
use crate::wording::words;

const TOPICS: [Topic; 3] = [Topic::Digit, Topic::Retreat, Topic::Cell];
const MOVE_TIME: Duration = Duration::from_millis(350);
/// After this many moves it asks whatever it can, rather than wait for the topic that is due.
const PATIENCE: usize = 3;

enum Phase {
    /// Playing on to this step at least, with the moves made since.
    Playing(u64, usize),
    Asking(Box<Question>),
    Told(Box<Question>, Answer),
    Over,
}

pub struct Quiz {
    givens: Givens,
    search: Search,
    phase: Phase,
    waited: Duration,
    /// By topic.
    asked: [u32; 3],
    right: u32,
    streak: u32,
}

impl Quiz {
    /// From `snapshot` or, if that is the end, from the start.
    pub fn new(givens: Givens, snapshot: Snapshot) -> Self {
        let search = match snapshot.is_finished() {
            true => Search::of(&givens.start, snapshot.strategy()),
            false => Search::resume(snapshot.at_latest_move()),
        };
        let phase = Phase::Playing(0, PATIENCE);
        let mut quiz = Self {
            givens,
            search,
            phase,
            waited: Duration::ZERO,
            asked: [0; 3],
            right: 0,
            streak: 0,
        };
        quiz.ask(PATIENCE);
        quiz
    }

    /// Asks on the topic that has come up least, if this step has a question on it.
    fn ask(&mut self, moves: usize) {
        let (snapshot, fewest) = (
            self.search.snapshot(),
            self.asked.into_iter().min().unwrap_or(0),
        );
        let is_due = |&index: &usize| moves >= PATIENCE || self.asked[index] == fewest;
        let questions = (0..TOPICS.len())
            .filter(is_due)
            .filter_map(|it| Some((it, Question::new(&snapshot, TOPICS[it])?)));
        if let Some((topic, question)) = questions.min_by_key(|it| self.asked[it.0]) {
            self.asked[topic] += 1;
            self.phase = Phase::Asking(Box::new(question));
        } else if snapshot.is_finished() {
            self.phase = Phase::Over;
        }
    }

    /// Makes one move, and asks if it is time to.
    fn play(&mut self) {
        if let Phase::Playing(until, moves) = self.phase {
            self.search.next_move();
            let is_past = self.search.counters().steps >= until;
            self.phase = Phase::Playing(until, moves + usize::from(is_past));
            if is_past {
                self.ask(moves);
            }
        }
    }

    fn answer(&mut self, given: Answer, session: &mut Session) {
        let Phase::Asking(question) = &self.phase else {
            return;
        };
        let is_right = given == question.answer;
        self.right += u32::from(is_right);
        self.streak = if is_right { self.streak + 1 } else { 0 };
        session.settings.best_streak = session.settings.best_streak.max(self.streak);
        session.play(if is_right { Cue::Entry } else { Cue::Mistake });
        self.phase = Phase::Told(question.clone(), given);
    }

    /// What a digit's key or a click on a cell answers, if anything.
    fn meaning(&self, action: Action) -> Option<Answer> {
        let Phase::Asking(question) = &self.phase else {
            return None;
        };
        let answer = match (action, question.answer) {
            (Action::Select(cell), Answer::Cell(_)) => return Some(Answer::Cell(cell)),
            (Action::Digit(digit), Answer::Cell(_)) => *question.choices.get(digit.index())?,
            (Action::Digit(digit), Answer::Retreat(_)) => Answer::Retreat(digit.get().into()),
            (Action::Digit(digit), _) => Answer::Digit(digit),
            (Action::Answer(answer), _) => answer,
            _ => return None,
        };
        question.choices.contains(&answer).then_some(answer)
    }

    fn score(&self, session: &Session) -> String {
        let answered =
            self.asked.iter().sum::<u32>() - u32::from(matches!(self.phase, Phase::Asking(_)));
        say!(
            "quiz-score",
            right = self.right,
            answered,
            streak = self.streak,
            best = session.settings.best_streak
        )
    }

    /// A heading, and what follows it.
    fn sentences(&self) -> [String; 2] {
        let snapshot = self.search.snapshot();
        let latest = snapshot
            .step()
            .map(|step| words(&step.message()))
            .unwrap_or_default();
        match &self.phase {
            Phase::Playing(..) => [latest, String::new()],
            Phase::Asking(question) if latest.is_empty() => [words(&question.text), String::new()],
            Phase::Asking(question) => [words(&question.text), say!("quiz-latest", latest)],
            Phase::Told(question, given) => [
                say!("quiz-verdict", is_right = *given == question.answer),
                words(&question.explain(*given)),
            ],
            Phase::Over => [latest, say!("quiz-over").to_owned()],
        }
    }

    fn buttons(&self) -> Vec<Button> {
        let choice = |(index, &answer): (usize, &Answer)| {
            let label = match answer {
                Answer::Cell(cell) => say!(
                    "quiz-cell",
                    number = index + 1,
                    cell = Need::Cell(cell).label()
                ),
                Answer::Digit(digit) => digit.to_string(),
                Answer::Retreat(count) => count.to_string(),
                _ => say!("quiz-no-digit").to_owned(),
            };
            Button::new(label, Action::Answer(answer))
        };
        let main = |label| vec![Button::new(label, Action::Confirm).with_key().active(true)];
        match &self.phase {
            Phase::Asking(question) => question.choices.iter().enumerate().map(choice).collect(),
            Phase::Told(..) => main(say!("quiz-go-on")),
            Phase::Over => main(say!("quiz-again")),
            Phase::Playing(..) => Vec::new(),
        }
    }

    fn draw_board(&self, ui: &mut Ui, rect: Rect) {
        let theme = ui.theme;
        let mut board = search_board(&self.givens, &self.search.snapshot(), false, theme);
        board.numbered = true;
        if let Phase::Asking(question) | Phase::Told(question, _) = &self.phase {
            board.outlined.clear();
            if let Some(cell) = question.cell {
                board[cell].fill = theme.trying.fill;
                board.outlined.push((CellSet::only(cell), theme.trying.ink));
            }
            for choice in &question.choices {
                if let &Answer::Cell(cell) = choice {
                    board[cell].fill = theme.trying.fill;
                }
            }
        }
        if let Phase::Told(question, given) = &self.phase {
            for (answer, tone) in [(*given, theme.bad), (question.answer, theme.good)] {
                if let Answer::Cell(cell) = answer {
                    board.outlined.push((CellSet::only(cell), tone.ink));
                }
            }
        }
        ui.playable_board(rect, &board);
    }

    fn draw_question(&self, ui: &mut Ui, column: &mut Rect) {
        let ([heading, text], buttons) = (self.sentences(), self.buttons());
        let colour = match &self.phase {
            Phase::Told(question, given) if *given == question.answer => ui.theme.good.ink,
            Phase::Told(..) => ui.theme.bad.ink,
            _ => ui.theme.text,
        };
        let size = if ui.viewport.compact { 15.0 } else { 19.0 };
        ui.paragraph(
            column,
            &heading,
            ui.title().sized(size).coloured(colour),
            2.0,
        );
        ui.paragraph(
            column,
            &text,
            ui.body(),
            if buttons.is_empty() { 0.0 } else { 10.0 },
        );
        let is_digits =
            matches!(&self.phase, Phase::Asking(it) if it.choices.contains(&Answer::DeadEnd));
        let most = ((column.w + ui.gap()) / (CONTROL + 6.0 + ui.gap())) as usize;
        let across = if is_digits {
            buttons.len().div_ceil(buttons.len().div_ceil(most.max(1)))
        } else {
            2
        };
        ui.button_grid(column, across, &buttons);
    }
}

impl Screen for Quiz {
    fn act(&mut self, action: Action, session: &mut Session) -> Reply {
        match (action, &self.phase) {
            (Action::Confirm | Action::Pause, Phase::Told(question, _)) => {
                (self.phase, self.waited) = (Phase::Playing(question.shown_at, 0), Duration::ZERO);
                self.play();
            }
            (Action::Confirm | Action::Pause, Phase::Playing(..)) => self.play(),
            (Action::Confirm, Phase::Over) => {
                *self = Self::new(self.givens.clone(), self.search.snapshot())
            }
            _ => match self.meaning(action) {
                Some(answer) => self.answer(answer, session),
                None => return Reply::NotMine,
            },
        }
        Reply::Turned
    }

    fn view(&self, session: &Session, ui: &mut Ui) {
        let stage = ui.stage(ui.frame(), 250.0);
        self.draw_board(ui, stage.board);
        let mut panel = stage.panel;
        ui.label(
            panel.cut_top(20.0, 4.0),
            &self.score(session),
            ui.body().sized(14.0),
        );
        if panel.h > 440.0 {
            let stack = panel.cut_bottom((panel.h - 290.0).max(170.0), ui.spacing());
            ui.card(stack);
            call_stack(ui, stack.pad(12.0, 8.0), &self.search.snapshot(), &[], 0.0);
        }
        ui.scrolling_card(panel, |ui, column| {
            column.cut_top(0.0, 4.0);
            self.draw_question(ui, column);
        });
        ui.header(stage.header, say!("lab-predict"), &[]);
    }

    fn narration(&self, session: &Session) -> String {
        format!("{} {}", self.sentences().join(" "), self.score(session))
    }

    fn pass_time(&mut self, time: Duration, _session: &mut Session) {
        self.waited += time;
    }

    fn work(&mut self, _session: &mut Session, _has_time: Budget) {
        if self.waited >= MOVE_TIME {
            self.waited = Duration::ZERO;
            self.play();
        }
    }

    fn rest(&self, _session: &Session) -> Duration {
        match self.phase {
            Phase::Playing(..) => MOVE_TIME.saturating_sub(self.waited),
            _ => Duration::MAX,
        }
    }

    fn scope(&self) -> Scope {
        Scope::Quiz
    }

    fn size(&self, _session: &Session) -> Option<Size> {
        Some(self.givens.puzzle.size())
    }
}
