//! Pieces that several screens draw alike.

use sudoku_lab::logic::Deduction;
use sudoku_lab::logic::{Level, Rating};
use sudoku_lab::puzzle::Size;
use sudoku_lab::search::Strategy;

use crate::game::SavedGame;
use crate::game::{Daily, Kind, Playable, Slot, Solver};
use crate::input::{Action, Slider};
use crate::session::{Mood, Notice, Session};
use crate::ui::board::Board;
use crate::ui::board::numeral;
use crate::ui::{Align, Button, CONTROL, Colour, Icon, Rect, Style, Theme, Ui};
use crate::wording::{clock, date, day, fixed, words};

pub fn level_title(level: Level) -> &'static str {
    fixed(&level.heading())
}

pub fn what_it_takes(level: Level) -> &'static str {
    match level {
        Level::Easy => say!("level-easy-takes"),
        Level::Medium => say!("level-medium-takes"),
        Level::Hard => say!("level-hard-takes"),
        Level::Expert => say!("level-expert-takes"),
        Level::Master => say!("level-master-takes"),
    }
}

pub fn solver_title(solver: Solver) -> &'static str {
    match solver {
        Solver::Search(Strategy::Plain) => say!("common-plain"),
        Solver::Search(Strategy::Bitmask) => say!("common-bitmask"),
        Solver::Search(Strategy::Fewest) => say!("common-fewest-first"),
        Solver::Search(Strategy::Singles) => say!("common-singles-first"),
        Solver::Search(Strategy::Dlx) => say!("lab-dancing-links"),
        Solver::Search(other) => other.name(),
        Solver::Person => say!("common-like-a-person"),
    }
}

/// In the order of their keys.
pub fn solvers() -> impl Iterator<Item = Solver> {
    let searches = Strategy::ALL.iter().copied().map(Solver::Search);
    searches
        .clone()
        .take(4)
        .chain([Solver::Person])
        .chain(searches.skip(4))
}

/// `Expert 4.2`
pub fn grade(rating: Rating) -> String {
    say!(
        "common-grade",
        level = level_title(rating.level()),
        rating = rating.to_string()
    )
}

/// `Mini`, `Easy` or `Killer`.
pub fn daily_name(daily: Daily) -> String {
    match daily.slot {
        Slot::Mini => say!("today-mini").to_owned(),
        Slot::Variant => daily.kind().title(),
        _ => level_title(daily.level()).to_owned(),
    }
}

/// What a puzzle is called, if anything.
pub fn title(playable: &Playable, session: &Session) -> Option<String> {
    let daily = playable
        .daily
        .map(|day| say!("common-daily", day = date(day)));
    let in_pack = playable.place.as_ref().and_then(|(key, index)| {
        Some(
            session
                .packs()
                .iter()
                .find(|pack| pack.key() == *key)?
                .title_of(*index),
        )
    });
    let practice = playable.practises.map(|it| words(&it.heading()));
    daily.or(playable.title.clone()).or(practice).or(in_pack)
}

/// `Daily 2026-12-25 · Medium 2.3`, or as much of it as is known.
pub fn describe(playable: &Playable, session: &Session) -> String {
    let (title, kind) = (title(playable, session), Kind::of(playable.puzzle.rules()));
    // A shipped pack's name has already said the kind or the level.
    let is_said = |words: &str| title.as_ref().is_some_and(|title| title.starts_with(words));
    let name = playable.as_daily().map_or_else(|| kind.title(), daily_name);
    let kind = Some(name).filter(|it| kind != Kind::default() && !is_said(it));
    let rating = playable
        .rating
        .map(|rating| match is_said(level_title(rating.level())) {
            true => say!("common-rated-lower", rating = rating.to_string()),
            false => grade(rating),
        });
    let several = (!playable.unique).then(|| say!("common-several-solutions").to_owned());
    let parts = [title, kind, rating, several];
    parts.into_iter().flatten().collect::<Vec<_>>().join(" · ")
}

/// Which game it is, and how it stands.
pub fn unfinished_game(game: &SavedGame, session: &Session) -> [String; 2] {
    let round = &game.round;
    let name = Some(describe(&round.playable, session)).filter(|name| !name.is_empty());
    let state = say!(
        "common-game-state",
        day = day(session.time.day_of(game.saved_at), session.time.today),
        time = clock(round.elapsed()),
        cells = round.grid().blanks().len()
    );
    [
        name.unwrap_or_else(|| say!("common-your-own-puzzle").to_owned()),
        state,
    ]
}

/// A row that opens a puzzle, beside a button that discards it. `content` gives its board and two
/// lines about it, and is called only while the row is in sight.
pub fn stored_puzzle(
    ui: &mut Ui,
    column: &mut Rect,
    [open, discard]: [Action; 2],
    discard_label: &'static str,
    content: impl FnOnce(&Ui) -> (Board<'static>, [String; 2]),
) {
    column.cut_top(0.0, ui.gap());
    let mut row = column.cut_top(64.0, 0.0);
    let corner = row.cut_right(CONTROL, ui.gap());
    ui.pressable(row, open, ui.theme.button);
    ui.button(corner, &Button::icon(Icon::Close, discard_label, discard));
    if ui.shows(row) {
        let (mut inner, (board, [name, state])) = (row.inset(4.0), content(ui));
        ui.board(inner.cut_left(56.0, 10.0), &board);
        let mut lines = inner.centred(inner.w, 40.0);
        ui.label(lines.cut_top(21.0, 0.0), &name, ui.strong());
        ui.label(lines, &state, ui.body().sized(13.0));
    }
}

pub fn ink_of(mood: Mood, theme: &Theme) -> Colour {
    match mood {
        Mood::Plain => theme.text,
        Mood::Good => theme.good.ink,
        Mood::Bad => theme.bad.ink,
    }
}

pub fn notice(ui: &mut Ui, column: &mut Rect, notice: &Notice) {
    let colour = ink_of(notice.mood, ui.theme);
    ui.paragraph(column, &notice.title, ui.strong().coloured(colour), 0.0);
    ui.paragraph(column, &notice.text, ui.body(), 0.0);
}

/// A step of reasoning in words: its name, why it holds, and any numbered consequences.
pub fn explanation(ui: &mut Ui, column: &mut Rect, step: &Deduction) {
    let mut heading = column.cut_top(ui.strong().line_height(), 4.0);
    let rating = say!("common-rated", rating = step.rating.to_string());
    let corner = heading.cut_right(ui.width(&rating, ui.caption()) + 1.0, 8.0);
    ui.label(corner, &rating, ui.caption());
    ui.label(heading, &words(&step.technique.heading()), ui.strong());
    ui.paragraph(column, &words(&step.text()), ui.body(), 0.0);
    let lines: Vec<String> = step
        .consequences()
        .into_iter()
        .map(|line| words(&line.text))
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

/// A key for each digit of `size`, and then the `extras`, cut off the foot of `panel`.
pub fn simple_pad(ui: &mut Ui, panel: &mut Rect, size: Size, extras: &[Button]) {
    let count = size.get() + extras.len();
    let height = ui
        .keypad_height(count)
        .max(if ui.viewport.compact { 88.0 } else { 104.0 });
    let mut keys = ui.keypad(panel.cut_bottom(height, ui.spacing()), count);
    for (digit, key) in size.digits().iter().zip(&mut keys) {
        ui.pressable(key, Action::Digit(digit), ui.theme.button);
        ui.stamp(numeral(digit), key.centre(), ui.title().sized(22.0), 1.0);
    }
    keys.zip(extras)
        .for_each(|(key, button)| ui.button(key, button));
}

/// What a pad for `size`, with a key or two more, needs beyond a classic one.
pub fn extra_pad_height(ui: &Ui, size: Size) -> f32 {
    ui.keypad_height(size.get() + 2) - ui.keypad_height(Size::CLASSIC.get() + 1)
}

/// A name, a bar and a figure.
pub fn chart_row(ui: &mut Ui, mut row: Rect, name: &str, share: f32, figure: &str, colour: Colour) {
    let style = ui.body().sized(if row.w < 500.0 { 13.0 } else { 15.0 });
    let figure_width = if row.w < 700.0 { 60.0 } else { 330.0 };
    ui.label(
        row.cut_left(style.size * 8.0, 6.0),
        name,
        style.coloured(ui.theme.text),
    );
    ui.label(
        row.cut_right(figure_width, 8.0),
        figure,
        style.aligned(Align::Right),
    );
    ui.meter(row.centred(row.w, (row.h * 0.55).min(26.0)), share, colour);
}

/// The buttons that turn pages, unless there is only one.
pub fn page_turns(page: usize, last: usize) -> Vec<Button> {
    if last == 0 {
        return Vec::new();
    }
    vec![
        Button::icon(
            Icon::StepBack,
            say!("levels-previous-page"),
            Action::Previous,
        )
        .enabled(page > 0),
        Button::icon(Icon::StepForward, say!("levels-next-page"), Action::Next)
            .enabled(page < last),
    ]
}

/// For two pages or more.
pub fn page_slider(ui: &mut Ui, rect: Rect, page: usize, last: usize) {
    let notch = 1.0 / last as f32;
    ui.slider(rect, Slider::Pages, page as f32 * notch, notch);
}

pub fn play_button(playing: bool, at_end: bool, icon_only: bool) -> Button {
    let (icon, label) = match (playing, at_end) {
        (true, _) => (Icon::Pause, say!("watch-pause")),
        (false, false) => (Icon::Play, say!("watch-play")),
        (false, true) => (Icon::Play, say!("watch-replay")),
    };
    let button = if icon_only {
        Button::icon(icon, label, Action::Pause)
    } else {
        Button::new(label, Action::Pause).with_icon(icon).with_key()
    };
    button.active(!at_end)
}
