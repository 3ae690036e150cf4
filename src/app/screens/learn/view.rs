//! How a sitting looks in each of its phases.

use sudoku_lab::levels::Role;
use sudoku_lab::puzzle::Position;

use super::beats::Beat;
use super::names::{chapter_title, stage_title};
use super::outcome::Outcome;
use super::plan::{DRILLS, Plan, Task, key_stages};
use super::question::Question;
use super::sitting::{Phase, Sitting};
use super::whole::WholePuzzle;
use crate::input::{Intent, LessonMessage, Page};
use crate::screens::shared;
use crate::session::{Notice, Session};
use crate::ui::board::{Board, proof_key, zoom_button};
use crate::ui::prelude::*;

const HUE: Hue = Hue::Violet;

pub fn frame<'a>(
    sitting: &'a Sitting,
    is_detour: bool,
    session: &'a Session,
    form: Form,
) -> Frame<'a> {
    let title = match &sitting.plan {
        Plan::Stage(stage) | Plan::Practice(stage) => stage_title(stage),
        Plan::Review(_) => say!("course-review").to_owned(),
        Plan::Placement => say!("course-placement").to_owned(),
    };
    let empty = |content: Option<View<'a>>| card(column![content].centred());
    let frame = match &sitting.phase {
        Phase::Waiting => Frame::stage(
            title,
            empty(Some(
                progress(None, session.time.running).wide(4.0 * CONTROL),
            )),
        ),
        Phase::Failed(notice) => Frame::stage(title, empty(None))
            .scrolling(remark(notice))
            .foot(onward(say!("course-next"))),
        Phase::Example(position, beats, at) => {
            example(title, position, &beats[..=*at], beats.len(), form)
        }
        Phase::Drill(exercise) => {
            let link = matches!(sitting.plan, Plan::Review(_) | Plan::Practice(_)).then(|| {
                let stage = exercise.question.stage;
                let link = Button::new(
                    say!("hint-learn", name = stage_title(stage)),
                    Page::Stage(stage.index),
                );
                row![link.icon(Icon::Learn).link(HUE)].view()
            });
            let skip = Button::glyph(Icon::StepForward, say!("course-skip"), Intent::Next);
            asking(
                title,
                &exercise.question,
                (exercise.task(), link),
                Vec::new(),
                form,
            )
            .tools(skip)
        }
        Phase::Whole(puzzle) => asking(
            title,
            &puzzle.question,
            (puzzle.task(), None),
            tools(puzzle),
            form,
        ),
        Phase::Over(outcome, position) => {
            let board = match position {
                Some(position) => shared::board(|theme| {
                    let mut board = Board::new(position.puzzle(), theme);
                    board.write(position.digits(), theme.player);
                    board
                }),
                None => empty(None),
            };
            Frame::stage(title, board)
                .scrolling(outcome.view())
                .foot(ways_on(sitting, outcome, is_detour))
        }
    };
    let keys = sitting.stage().map(|it| plain_keypad(it.size, None, form));
    let frame = frame.steady(column![
        spring().high(2.5 * CONTROL),
        keys,
        spring().high(CONTROL)
    ]);
    let more = Button::glyph(Icon::More, say!("play-more"), Intent::Menu);
    frame.subtitle(subtitle(sitting, session)).tools(more)
}

fn subtitle(sitting: &Sitting, session: &Session) -> String {
    let drill = |number: usize, total: usize| say!("course-drill-of", number, total);
    match (&sitting.plan, sitting.plan.task(sitting.number)) {
        _ if matches!(sitting.phase, Phase::Over(..)) => String::new(),
        (Plan::Stage(stage), _) if stage.role == Role::Test => chapter_title(stage.chapter),
        (Plan::Stage(_), Some((_, Task::Example))) => say!("course-example").to_owned(),
        (Plan::Stage(_), Some((_, Task::Drill(_)))) => drill(sitting.number, DRILLS.len()),
        (Plan::Stage(_), _) => say!("course-whole").to_owned(),
        (Plan::Review(stages), _) => drill(sitting.number + 1, stages.len()),
        (Plan::Placement, _) => drill(sitting.number + 1, key_stages().count()),
        (Plan::Practice(stage), _) => {
            let skills = stage
                .own
                .iter()
                .map(|it| session.library.statistics().skills.of(it));
            let add = |sum: (u64, u64), it: (u32, u32)| {
                (sum.0 + u64::from(it.0), sum.1 + u64::from(it.1))
            };
            let (found, tried) = skills.map(|it| (it.found, it.tried)).fold((0, 0), add);
            say!("practice-found", found, tried)
        }
    }
}

fn onward(name: &str) -> Button<'_> {
    Button::new(name, Intent::Confirm).main_in(HUE)
}

/// `told` are the beats so far, of `total`. A wide window has room for the last few.
fn example<'a>(
    title: String,
    position: &'a Position,
    told: &'a [Beat],
    total: usize,
    form: Form,
) -> Frame<'a> {
    let (beat, earlier) = (&told[told.len() - 1], &told[..told.len() - 1]);
    let key = beat.marks.step.as_ref().and_then(proof_key);
    let kept = if form == Form::Wide { 2 } else { 0 };
    let before = &earlier[earlier.len().saturating_sub(kept)..];
    let before = each(before.iter().map(|it| text(&it.words).muted()));
    let size = if form == Form::Wide {
        Type::Heading
    } else {
        Type::Body
    };
    let words = column![before, text(&beat.words).size(size), key].gap(Space::Medium);
    let back = Button::glyph(Icon::StepBack, say!("watch-step-back"), Intent::Previous)
        .enabled(!earlier.is_empty());
    let next = onward(if told.len() == total {
        say!("course-try-it")
    } else {
        say!("course-next")
    });
    let count = caption(format!("{}/{total}", told.len()))
        .centred()
        .wide(CONTROL);
    Frame::stage(
        title,
        shared::board(|theme| beat.marks.board(position, theme)),
    )
    .scrolling(words)
    .foot(row![
        back,
        count,
        next.grow(),
        zoom_button(position.rules(), form)
    ])
}

fn tools<'a>(puzzle: &WholePuzzle) -> Vec<Button<'a>> {
    let stage = puzzle.question.stage;
    let strike = Button::tool(Icon::Strike, say!("course-strike"), LessonMessage::Strike)
        .on(puzzle.is_striking);
    let routine = Button::tool(Icon::ToEnd, say!("course-routine"), LessonMessage::Routine)
        .enabled(puzzle.has_routine());
    let can_have_routine = stage.role != Role::Test || stage.own != stage.known;
    let tools = [
        stage.has_notes.then_some(strike),
        can_have_routine.then_some(routine),
    ];
    tools.into_iter().flatten().collect()
}

fn asking<'a>(
    title: String,
    question: &'a Question,
    (task, link): (Notice, Option<View<'a>>),
    tools: Vec<Button<'a>>,
    form: Form,
) -> Frame<'a> {
    let (words, foot) = match &question.answer {
        Some((step, _)) if question.stage.has_notes => (
            shared::explanation(step),
            onward(say!("course-next")).view(),
        ),
        Some((_, words)) => (text(words).view(), onward(say!("course-next")).view()),
        None => {
            let name = if question.is_last_hint() {
                say!("lesson-show")
            } else {
                say!("lesson-hint")
            };
            let hint = Button::new(name, LessonMessage::Hint)
                .icon(Icon::Hint)
                .soft(Hue::Amber);
            let rules = question.position.rules();
            let buttons = each(tools.into_iter().chain([hint]).map(|it| it.share(1.0)));
            let keys = column![
                plain_keypad(rules.size(), None, form),
                row![buttons, zoom_button(rules, form)]
            ];
            (remark(&task), keys.view())
        }
    };
    let frame = Frame::stage(title, shared::board(|theme| question.board(theme)));
    // Beside a verdict, the task gives way where there is too little room for both.
    let frame = match question.verdict.is_some() && question.answer.is_none() {
        true => frame.body(column![link]).remarks(vec![task]),
        false => frame.scrolling(column![words, link]),
    };
    frame.news(question.verdict.clone()).foot(foot)
}

fn ways_on<'a>(sitting: &Sitting, outcome: &Outcome, is_detour: bool) -> View<'a> {
    let again = matches!(sitting.plan, Plan::Stage(_))
        .then(|| Button::new(say!("lesson-try-it-again"), LessonMessage::Again));
    let name = if outcome.next.is_some() && !is_detour {
        say!("new-game-continue")
    } else {
        say!("lesson-finish")
    };
    even(Vec::from_iter(again.into_iter().chain([onward(name)]))).view()
}
