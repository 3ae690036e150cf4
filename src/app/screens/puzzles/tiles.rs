//! A puzzle as a picture, with how the player stands with it.

use std::time::Duration;

use chrono::{Datelike, NaiveDate};
use sudoku_lab::puzzle::{Grid, Puzzle};

use crate::game::{Daily, Round, Slot};
use crate::input::{Action, Command};
use crate::screens::names::{daily_name, joined, level_title};
use crate::session::Session;
use crate::ui::board::Board;
use crate::ui::prelude::*;
use crate::wording::clock;

pub struct PuzzleTile<'a> {
    pub name: String,
    pub remark: Option<String>,
    pub picture: View<'a>,
    /// The most that it has been won with.
    pub stars: Option<usize>,
    pub begun: Option<&'a Round>,
    /// It is the one to play next.
    pub is_marked: bool,
    pub action: Action,
}

impl<'a> PuzzleTile<'a> {
    pub fn view(self, form: Form) -> View<'a> {
        let (is_roomy, time) = (form == Form::Wide, self.begun.map(|it| clock(it.elapsed())));
        let state = match (&time, self.stars) {
            (Some(time), _) => say!("levels-begun", time = time.as_str()),
            (None, Some(count)) => say!("levels-won-with", count),
            (None, None) => say!("levels-unplayed").to_owned(),
        };
        let sign = match (time, self.stars) {
            (Some(time), _) if is_roomy => Some(chip(None, time, Hue::Amber)),
            (Some(time), _) => Some(label(time).size(Type::Fine).bold().hue(Hue::Amber).view()),
            (None, Some(count)) => Some(stars(count, if is_roomy { 14.0 } else { 10.0 })),
            (None, None) if self.is_marked => {
                Some(icon(Icon::Play, Paint::Ink(Hue::Amber)).square(16.0))
            }
            (None, None) => is_roomy.then(|| icon(Icon::Play, Paint::Muted).square(16.0)),
        };
        let spoken = joined([Some(self.name.clone()), self.remark.clone(), Some(state)]);
        // A title can wrap, and one word had better shrink.
        let lines = if self.name.contains(' ') { 2 } else { 1 };
        let size = if is_roomy { Type::Body } else { Type::Caption };
        let name = || text(self.name.clone()).lines(lines).bold().size(size);
        let line = row![name().grow(), sign.map(Part::unshrinking)].gap(Space::Hair);
        // A long time gives way to the name, as the border marks the game too.
        let line = match self.is_marked && self.begun.is_some() {
            true => first_fit(line, name()),
            false => line.view(),
        };
        let line = line.at_least(if is_roomy { 26.0 } else { 0.0 });
        let words = column![line, self.remark.map(|it| caption(it).lines(2))].gap(Space::None);
        let marked = self.is_marked.then_some(Paint::Gold);
        tile(
            self.picture,
            words,
            marked,
            Press::new(self.action).named(spoken),
        )
    }
}

/// With the player's digits, if it has been `begun`.
pub fn portrait<'a>(puzzle: &'a Puzzle, begun: Option<&'a Round>) -> View<'a> {
    thumbnail(move |theme| {
        let mut board = Board::new(begun.map_or(puzzle, Round::seen), theme);
        begun.inspect(|round| board.write(&round.grid(), theme.player));
        board
    })
}

/// The day's five. Each remark gives the winning time, or else what the name leaves out.
pub fn dailies<'a>(day: NaiveDate, session: &'a Session) -> [PuzzleTile<'a>; 5] {
    let won = session.library.statistics().dailies_won();
    Daily::all_of(day).map(|daily| {
        let (win, size) = (won.get(&daily), daily.kind().size);
        let begun = session
            .games
            .begun(|it| it.playable.as_daily() == Some(daily));
        let remark = match (win, daily.slot) {
            (Some(&(time, _)), _) => say!("today-won-in", time = clock(time)),
            (None, Slot::Variant) => level_title(daily.level()).to_owned(),
            (None, _) => say!("game-size", size),
        };
        let picture = match session.previews.of(daily) {
            Some(puzzle) => portrait(puzzle, begun),
            None => thumbnail(move |theme| Board::new(&Puzzle::plain(Grid::empty(size)), theme)),
        };
        PuzzleTile {
            name: daily_name(daily),
            remark: Some(remark),
            picture,
            stars: win.map(|it| it.1),
            begun,
            is_marked: begun.is_some(),
            action: Command::Daily(daily).into(),
        }
    })
}

/// In one row, or on a phone in threes.
pub fn tile_row<'a>(tiles: Vec<View<'a>>, form: Form) -> View<'a> {
    match form {
        Form::Wide => even(tiles).gap(Space::Medium),
        Form::Low => even(tiles),
        Form::Upright => grid(3, tiles),
    }
    .view()
}

/// How long a page with that day's pictures will look the same.
pub fn rest(day: NaiveDate, session: &Session) -> Duration {
    session
        .previews
        .missing(day)
        .map_or(Duration::MAX, |_| Duration::ZERO)
}

pub fn month_name(day: NaiveDate) -> String {
    say!("today-month-name", month = day.month())
}

/// `Thursday 31 December`
pub fn day_in_words(day: NaiveDate) -> String {
    say!(
        "today-date",
        weekday = day.weekday().number_from_monday(),
        day = day.day(),
        month = month_name(day)
    )
}
