//! The editor's sheet of tools, rules and sizes.

use sudoku_lab::puzzle::{Puzzle, Size};

use super::sample;
use super::tool::switches;
use crate::input::{EditorMessage, Tool};
use crate::screens::Plain;
use crate::ui::prelude::*;

pub fn sheet(puzzle: Puzzle, in_hand: Tool) -> Plain {
    Plain::sheet(move |_, _| {
        let tool = |tool: Tool| {
            let name = text(tool.title())
                .size(Type::Fine)
                .bold()
                .centred()
                .lines(2);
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
        let rule = |(index, (rule, name))| {
            let is_on = puzzle.rules().stated().contains(&rule);
            let rule = switch(name, "", EditorMessage::ToggleRule(index), is_on);
            rule.pad(Space::Medium, Space::Tight)
                .fill(Paint::Window, RADIUS)
        };
        let size =
            |it: Size| Choice::new(it.to_string(), EditorMessage::Size(it), it == puzzle.size());
        let tools = grid(8, each(Tool::ALL.map(tool)))
            .each_at_least(76.0)
            .gap(Space::Hair);
        let rules =
            grid(3, each(switches().into_iter().enumerate().map(rule))).each_at_least(220.0);
        let parts = column![
            labelled(say!("editor-draw"), tools),
            labelled(say!("editor-on-the-whole-board"), rules),
            labelled(
                say!("editor-size-another-starts-empty"),
                segments(Size::all().map(size))
            ),
        ];
        Frame::sheet(say!("editor-size-and-rules"), 800.0).scrolling(parts.gap(Space::Large))
    })
}
