//! Pieces that several screens draw alike.

use sudoku_lab::Digit;
use sudoku_lab::logic::{Deduction, Level, Rating};

use crate::game::Puzzle;
use crate::input::Action;
use crate::session::{Mood, Notice, Session};
use crate::store::SavedGame;
use crate::ui::board::numeral;
use crate::ui::{Button, Rect, Style, Ui};
use crate::wording::{capitalised, clock, counted, day};

pub fn level_title(level: Level) -> String {
    capitalised(level.name())
}

/// `Expert 4.2`
pub fn grade(rating: Rating) -> String {
    format!("{} {rating}", level_title(rating.level()))
}

/// `Daily 2026-12-25 · Medium 2.3`, or as much of it as is known.
pub fn describe(puzzle: &Puzzle) -> String {
    let several = (!puzzle.unique).then(|| "Several solutions".to_owned());
    // A shipped pack's name has already said the level.
    let names_level = |rating: &Rating| {
        puzzle
            .title
            .as_ref()
            .is_some_and(|title| title.starts_with(&level_title(rating.level())))
    };
    let rating = puzzle.rating.map(|rating| {
        if names_level(&rating) {
            format!("rated {rating}")
        } else {
            grade(rating)
        }
    });
    let parts = [puzzle.title.clone(), rating, several];
    parts.into_iter().flatten().collect::<Vec<_>>().join(" · ")
}

/// Which game it is, and how it stands.
pub fn unfinished_game(game: &SavedGame, session: &Session) -> [String; 2] {
    let round = &game.round;
    let name = Some(describe(&round.puzzle)).filter(|name| !name.is_empty());
    let state = format!(
        "{} · {} played · {} to go",
        day(session.time.day_of(game.saved_at), session.time.today),
        clock(round.elapsed()),
        counted((!round.grid().filled()).len(), "cell")
    );
    [name.unwrap_or_else(|| "Your own puzzle".to_owned()), state]
}

pub fn notice(ui: &mut Ui, column: &mut Rect, notice: &Notice) {
    let colour = match notice.mood {
        Mood::Plain => ui.theme.text,
        Mood::Good => ui.theme.good.ink,
        Mood::Bad => ui.theme.bad.ink,
    };
    ui.paragraph(column, &notice.title, ui.strong().coloured(colour), 0.0);
    ui.paragraph(column, &notice.text, ui.body(), 0.0);
}

/// A step of reasoning in words: its name, why it holds, and any numbered consequences.
pub fn explanation(ui: &mut Ui, column: &mut Rect, step: &Deduction) {
    let mut heading = column.cut_top(ui.strong().line_height(), 4.0);
    let rating = format!("Rated {}", step.rating);
    let corner = heading.cut_right(ui.width(&rating, ui.caption()) + 1.0, 8.0);
    ui.label(corner, &rating, ui.caption());
    ui.label(heading, step.technique.title(), ui.strong());
    ui.paragraph(column, &step.text(), ui.body(), 0.0);
    let lines: Vec<String> = step
        .consequences()
        .into_iter()
        .map(|line| line.text)
        .collect();
    numbered(ui, column, &lines, ui.body());
    column.cut_top(0.0, 10.0);
    ui.proof_key(column, step);
}

pub fn numbered(ui: &mut Ui, column: &mut Rect, lines: &[impl AsRef<str>], style: Style) {
    for (index, line) in lines.iter().enumerate() {
        column.cut_top(0.0, 4.0);
        let mut text = *column;
        let number = Rect {
            h: style.line_height(),
            ..text.cut_left(24.0, 4.0)
        };
        ui.label(
            number,
            &format!("{}.", index + 1),
            ui.strong().sized(style.size),
        );
        ui.paragraph(&mut text, line.as_ref(), style, 0.0);
        column.y = text.y;
    }
}

/// Nine digit keys and one more, in two rows.
pub fn simple_pad(ui: &mut Ui, rect: Rect, tenth: &Button) {
    let mut keys = rect.grid(5, 2, ui.gap());
    for (digit, key) in Digit::all().zip(&mut keys) {
        ui.pressable(key, Action::Digit(digit), ui.theme.button);
        ui.stamp(numeral(digit), key.centre(), ui.title().sized(22.0), 1.0);
    }
    keys.for_each(|key| ui.button(key, tenth));
}
