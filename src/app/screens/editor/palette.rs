//! The editor's sheet of tools, rules and sizes.

use sudoku_lab::puzzle::{Placement, Puzzle, Rule, Size};

use super::sample;
use super::tool::switches;
use crate::input::{EditorMessage, Tool};
use crate::screens::Plain;
use crate::ui::prelude::*;
use crate::wording::words;

pub fn sheet(puzzle: Puzzle, in_hand: Tool) -> Plain {
    Plain::sheet(move |_, _| {
        let tool = |tool: Tool| {
            let name = text(tool.title())
                .size(Type::Fine)
                .bold()
                .centred()
                .lines(3);
            let face = column![row![sample(tool).wide(60.0)].centred(), name].gap(Space::Tight);
            let face = face.pad(Space::Hair, Space::Small);
            let face = match tool == in_hand {
                true => face
                    .fill(Paint::Wash(Hue::Teal), RADIUS)
                    .border(Paint::Ink(Hue::Teal), 1.5),
                false => face,
            };
            face.press(Press::new(EditorMessage::Tool(tool)).on(tool == in_hand))
        };
        let rule = |(index, rule): (_, Rule)| {
            let is_on = puzzle.rules().stated().contains(&rule);
            let rule = switch(
                words(&rule.kind().name()),
                "",
                EditorMessage::ToggleRule(index),
                is_on,
            );
            rule.pad(Space::Medium, Space::Tight)
                .fill(Paint::Window, RADIUS)
        };
        let size =
            |it: Size| Choice::new(it.to_string(), EditorMessage::Size(it), it == puzzle.size());
        let group = |title, is_in: fn(Tool) -> bool| {
            let tools = grid(8, each(Tool::all().filter(|&it| is_in(it)).map(tool)));
            labelled(title, tools.each_at_least(88.0).gap(Space::Hair))
        };
        let rules =
            grid(3, each(switches(puzzle.size()).enumerate().map(rule))).each_at_least(220.0);
        let parts = column![
            labelled(
                say!("editor-size-another-starts-empty"),
                segments(Size::all().map(size))
            ),
            group(say!("editor-draw"), |it| it.kind().is_none()
                || matches!(
                    it.placement(),
                    Placement::Region | Placement::Twins
                )),
            group(say!("editor-lines"), Tool::is_line),
            group(say!("editor-marks"), |it| it.kind().is_some()
                && matches!(
                    it.placement(),
                    Placement::Cell | Placement::Edge | Placement::Corner
                )),
            group(say!("editor-outside"), |it| it.placement().is_outside()),
            labelled(say!("editor-on-the-whole-board"), rules),
        ];
        Frame::sheet(say!("editor-size-and-rules"), 860.0).scrolling(parts.gap(Space::Large))
    })
}
