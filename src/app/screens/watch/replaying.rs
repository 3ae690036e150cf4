//! The player's own program: how to bring its replay, and what is wrong in one.

use sudoku_lab::search::{Finding, Replay, ReplayReader};

use crate::input::{Command, Intent, Page, SolverMessage, Touch};
use crate::lab::Lab;
use crate::screens::{Plain, Receive, Reply, Screen};
use crate::session::{Effect, Notice, Session};
use crate::ui::prelude::*;
use crate::ui::{Face, Style, Ui};
use crate::wording::words;

/// A page has no pipe to read.
const COMMAND: [&str; 2] = match cfg!(target_arch = "wasm32") {
    true => ["sudoku-lab record mine.py", "> mine.replay"],
    false => ["sudoku-lab record mine.py", "| sudoku-lab --replay -"],
};
const PRINT: &str = "print(row + 1, column + 1, digit)";
const CODE_LINE: f32 = 22.0;

/// What a solver prints that never erases a guess.
const FORGETFUL: &str = include_str!("forgetful.replay");

pub fn sample_replay() -> Option<Replay> {
    ReplayReader::read_all(FORGETFUL.as_bytes()).ok()
}

/// Says how to make a replay, and takes one.
pub struct Invitation;

fn code<'a>(lines: Vec<String>) -> View<'a> {
    let line = |text: String| {
        let draw = move |ui: &mut Ui, rect| {
            let style = Style::new(Face::Mono, Type::Caption.points(), ui.theme.text);
            ui.label(rect, &text, style);
        };
        canvas(draw).high(CODE_LINE)
    };
    column![each(lines.into_iter().map(line))]
        .gap(Space::None)
        .pad(Space::Medium, Space::Small)
        .fill(Paint::Wash(Hue::Grey), RADIUS)
}

impl Receive for Invitation {}

impl Screen for Invitation {
    fn view<'a>(&'a self, session: &'a Session, form: Form) -> Frame<'a> {
        let command = match form {
            Form::Upright => COMMAND.map(str::to_owned).into(),
            _ => vec![COMMAND.join(" ")],
        };
        let copy = Button::glyph(Icon::Copy, say!("replay-copy-command"), Intent::Copy);
        let python = column![
            text(say!("replay-python")).bold(),
            text(say!("replay-python-how")).muted(),
            row![code(command).share(1.0), copy],
        ];
        let others = column![
            text(say!("replay-any-language")).bold(),
            text(say!("replay-any-language-how")).muted(),
            code(vec![PRINT.to_owned()]),
        ];
        let sample = Item::new(say!("replay-sample"), Page::SampleReplay)
            .remark(say!("replay-sample-remark"))
            .badge(Icon::Search, Hue::Rose);
        let last = (session.replay.as_ref()).map(|_| {
            Item::new(say!("replay-last"), Page::LastReplay).badge(Icon::History, Hue::Green)
        });
        let ways = even(vec![
            Button::new(say!("new-game-paste"), Command::Paste).icon(Icon::Paste),
            Button::new(say!("new-game-open-a-file"), Command::OpenFile).main_in(Hue::Green),
        ]);
        Frame::sheet(say!("replay-title"), 560.0)
            .scrolling(column![last, python, others, sample].gap(Space::Large))
            .foot(ways)
    }

    fn respond(&mut self, intent: Intent, session: &mut Session) -> Reply {
        match intent {
            Intent::Confirm => return Reply::Then(Command::OpenFile.into()),
            Intent::Copy => session.request(Effect::Copy(COMMAND.join(" "))),
            _ => return Reply::NotMine,
        }
        session.tell(Notice::info(
            say!("notice-copied"),
            say!("replay-command-copied"),
        ));
        Reply::Done
    }

    fn page(&self) -> Option<Page> {
        Some(Page::Replay)
    }

    fn is_sheet(&self) -> bool {
        true
    }
}

pub fn hue(finding: &Finding) -> Hue {
    if finding.flaw.is_harmless() {
        Hue::Amber
    } else {
        Hue::Bad
    }
}

fn item<'a>(finding: &Finding) -> Item<'a> {
    let title = say!("replay-go-to", step = finding.step, line = finding.line);
    Item::new(title, Touch::GoTo(finding.step))
        .remark(words(&finding.message))
        .lead(icon(Icon::Flag, Paint::Ink(hue(finding))))
}

pub fn findings_sheet(replay: Replay) -> Plain {
    Plain::sheet(move |_, _| {
        let findings = replay.findings();
        let remark = match findings.len() {
            0 => say!("replay-sound-remark"),
            _ => say!("replay-findings-remark"),
        };
        let list = column![text(remark).muted(), each(findings.iter().map(item))];
        Frame::sheet(say!("replay-findings", count = findings.len()), 560.0).scrolling(list)
    })
}

/// It leads to the list, if there is anything on it.
pub fn findings_button<'a>(lab: &Lab) -> Option<View<'a>> {
    let findings = lab.findings();
    let (count, hue) = (findings.len(), hue(worst(&findings)?));
    let press = Press::new(SolverMessage::Findings).named(say!("replay-findings", count));
    let sign = row![icon(Icon::Flag, Paint::Ink(hue))].centred();
    Some(
        sign.square(CONTROL)
            .fill(Paint::Wash(hue), RADIUS)
            .unshrinking()
            .press(press),
    )
}

/// The first bug, or else the first of the rest.
fn worst(findings: &[Finding]) -> Option<&Finding> {
    findings.iter().min_by_key(|it| it.flaw.is_harmless())
}

/// What has been made of a replay so far.
pub fn verdict<'a>(lab: &Lab) -> Option<View<'a>> {
    let (replay, findings) = (lab.timeline.replay()?, lab.findings());
    Some(match worst(&findings) {
        // At its own step the caption says it all.
        Some(finding) if finding.step == lab.step() => {
            let name = say!("replay-findings", count = findings.len());
            flow(chip(Some(Icon::Flag), name, hue(finding)))
        }
        Some(finding) => item(finding).card().view(),
        None if replay.has_ended() => flow(chip(
            Some(Icon::Tick),
            say!("replay-findings", count = 0),
            Hue::Good,
        )),
        None => flow(chip(
            Some(Icon::Download),
            say!("replay-arriving"),
            Hue::Grey,
        )),
    })
}
