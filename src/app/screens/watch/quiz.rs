//! You predict: the search stops, and asks what comes next.

use std::time::Duration;

use sudoku_lab::puzzle::{CellSet, Size};
use sudoku_lab::search::{Answer, Need, Question, Search, Snapshot, Topic};

use crate::input::{Intent, QuizMessage, Scope, Touch};
use crate::lab::{Givens, call_stack, search_board};
use crate::screens::{Reply, Screen, Update, shared};
use crate::session::{Budget, Cue, Session};
use crate::ui::Theme;
use crate::ui::board::Board;
use crate::ui::prelude::*;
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
        session.prefs.settings.best_streak = session.prefs.settings.best_streak.max(self.streak);
        session.play(if is_right { Cue::Entry } else { Cue::Mistake });
        self.phase = Phase::Told(question.clone(), given);
    }

    /// What a digit's key or a click on a cell answers, if anything.
    fn meaning(&self, touch: Touch) -> Option<Answer> {
        let Phase::Asking(question) = &self.phase else {
            return None;
        };
        let answer = match (touch, question.answer) {
            (Touch::Select(cell), Answer::Cell(_)) => return Some(Answer::Cell(cell)),
            (Touch::Digit(digit), Answer::Cell(_)) => *question.choices.get(digit.index())?,
            (Touch::Digit(digit), Answer::Retreat(_)) => Answer::Retreat(digit.get().into()),
            (Touch::Digit(digit), _) => Answer::Digit(digit),
            _ => return None,
        };
        self.offers(answer).then_some(answer)
    }

    fn offers(&self, answer: Answer) -> bool {
        matches!(&self.phase, Phase::Asking(it) if it.choices.contains(&answer))
    }

    fn go_on(&mut self) {
        match &self.phase {
            Phase::Asking(_) => {}
            Phase::Told(question, _) => {
                (self.phase, self.waited) = (Phase::Playing(question.shown_at, 0), Duration::ZERO);
                self.play();
            }
            Phase::Playing(..) => self.play(),
            Phase::Over => *self = Self::new(self.givens.clone(), self.search.snapshot()),
        }
    }

    fn score(&self, session: &Session) -> String {
        let answered =
            self.asked.iter().sum::<u32>() - u32::from(matches!(self.phase, Phase::Asking(_)));
        say!(
            "quiz-score",
            right = self.right,
            answered,
            streak = self.streak,
            best = session.prefs.settings.best_streak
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

    fn buttons(&self) -> View<'_> {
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
            Button::new(label, QuizMessage::Answer(answer)).pad(Space::Hair, Space::None)
        };
        let main = |label| {
            Button::new(label, QuizMessage::GoOn)
                .main_in(Hue::Green)
                .view()
        };
        match &self.phase {
            Phase::Asking(question) => {
                let count = question.choices.len();
                let across = match self.offers(Answer::DeadEnd) {
                    true => count.div_ceil(count.div_ceil(6)),
                    false => 2,
                };
                // The last, which may be a word, also has any room that its row has left.
                let width = |index| {
                    if index + 1 == count {
                        1 + count.next_multiple_of(across) - count
                    } else {
                        1
                    }
                };
                let mut keys = question
                    .choices
                    .iter()
                    .enumerate()
                    .map(|it| choice(it).share(width(it.0) as f32));
                let rows = (0..count.div_ceil(across))
                    .map(|_| row![each(keys.by_ref().take(across))].gap(Space::Tight));
                column![each(rows)].gap(Space::Tight).view()
            }
            Phase::Told(..) => main(say!("quiz-go-on")),
            Phase::Over => main(say!("quiz-again")),
            Phase::Playing(..) => row![].view(),
        }
    }

    fn board(&self, theme: &Theme) -> Board<'static> {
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
        board
    }

    fn question(&self) -> View<'_> {
        let [title, rest] = self.sentences();
        let paint = match &self.phase {
            Phase::Told(question, given) if *given == question.answer => Paint::Ink(Hue::Good),
            Phase::Told(..) => Paint::Ink(Hue::Bad),
            _ => Paint::Text,
        };
        column![heading(title).paint(paint), text(rest).muted()]
            .gap(Space::Tight)
            .view()
    }
}

impl Update for Quiz {
    type Message = QuizMessage;

    fn update(&mut self, message: QuizMessage, session: &mut Session) -> Reply {
        match message {
            QuizMessage::Answer(answer) if self.offers(answer) => self.answer(answer, session),
            QuizMessage::Answer(_) => return Reply::Done,
            QuizMessage::GoOn => self.go_on(),
        }
        Reply::Turned
    }
}

impl Screen for Quiz {
    fn view<'a>(&'a self, session: &'a Session, form: Form) -> Frame<'a> {
        let stack = canvas(|ui, rect| call_stack(ui, rect, &self.search.snapshot(), &[], 0.0));
        let frame = Frame::stage(
            say!("lab-predict"),
            shared::board(|theme| self.board(theme)),
        )
        .subtitle(self.score(session));
        if form != Form::Wide {
            return frame
                .scrolling(self.question())
                .foot(self.buttons())
                .steady(row![].high(5.5 * CONTROL));
        }
        let answers = column![self.buttons()].at_least(2.0 * BUTTON + 4.0);
        let parts = column![
            card(self.question()).at_least(150.0),
            answers,
            card(stack).high(250.0).grow()
        ];
        frame.scrolling(parts.gap(Space::Medium))
    }

    fn respond(&mut self, intent: Intent, session: &mut Session) -> Reply {
        match intent {
            Intent::Confirm => self.update(QuizMessage::GoOn, session),
            _ => Reply::NotMine,
        }
    }

    fn touch(&mut self, touch: Touch, session: &mut Session) -> Reply {
        let Some(answer) = self.meaning(touch) else {
            return Reply::NotMine;
        };
        self.answer(answer, session);
        Reply::Turned
    }

    fn narration(&self, session: &Session) -> Option<String> {
        Some(format!(
            "{} {}",
            self.sentences().join(" "),
            self.score(session)
        ))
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
