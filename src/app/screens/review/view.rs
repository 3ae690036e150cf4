//! The review's layout.

use std::time::Duration;

use sudoku_lab::logic::Technique;

use super::Review;
use crate::game::{Content, Incident, Trouble};
use crate::input::{Action, Command, Intent, Playback, ReviewMessage};
use crate::screens::shared::{self, Playhead};
use crate::session::Notice;
use crate::ui::Theme;
use crate::ui::board::Board;
use crate::ui::prelude::*;
use crate::wording::{clock, span, words};

/// The time map gives the seconds of this many of the slowest cells.
const LABELLED_CELLS: usize = 5;

impl Review {
    pub(super) fn frame(&self, form: Form) -> Frame<'_> {
        let mut frame = Frame::stage(
            say!("review-title"),
            shared::board(|theme| self.board(theme)),
        )
        .subtitle(self.playhead())
        .steady(column![spring().high(2.0 * CONTROL), self.transport()]);
        let mut exits = Vec::new();
        let share = self.is_won.then(|| {
            (
                Icon::Share,
                say!("play-share"),
                Action::from(ReviewMessage::Share),
            )
        });
        let again = (
            Icon::Redo,
            say!("history-play-again"),
            Command::PlayAgain(self.game).into(),
        );
        for (sign, name, action) in share.into_iter().chain([again]) {
            match form {
                Form::Wide => exits.push(Button::new(name, action).icon(sign).small().grow()),
                _ => frame = frame.tools(Button::glyph(sign, name, action)),
            }
        }
        match self.chosen {
            Some(index) => {
                let step = self.opening().map(|it| shared::explanation(it.1));
                frame
                    .scrolling(column![remark(&self.account(index)), step].gap(Space::Medium))
                    .foot(self.incident_buttons(index))
            }
            None => frame.scrolling(self.list()).foot(column![
                self.transport(),
                (!exits.is_empty()).then(|| row![exits])
            ]),
        }
    }

    fn board(&self, theme: &Theme) -> Board<'_> {
        let mut board = match self.opening() {
            Some((position, step)) => Board::of_step(position, step, theme),
            None => self.written(theme),
        };
        if let Some(Trouble::Mistake(entry)) = self.chosen.map(|it| self.incidents()[it].trouble) {
            let is_the_step_s = self.opening().is_some_and(|it| {
                it.1.place
                    .iter()
                    .chain(&it.1.remove)
                    .any(|it| it.cell == entry.cell)
            });
            let tile = &mut board[entry.cell];
            (tile.ring, tile.dimmed) = (Some(theme.bad.ink), false);
            if !is_the_step_s {
                (tile.digit, tile.ink, tile.flagged) = (Some(entry.digit), theme.bad.ink, true);
            }
        }
        board.numbered = true;
        board
    }

    fn written(&self, theme: &Theme) -> Board<'static> {
        let mut board = Board::new(&self.replay().seen(self.moves), theme);
        if self.shows_time_map {
            let (mut spent, longest) = (
                Vec::from_iter(self.replay().time_spent(self.moves)),
                self.longest(),
            );
            spent.sort_by_key(|it| std::cmp::Reverse(it.1));
            for (rank, &(cell, time)) in spent.iter().enumerate() {
                board[cell].fill = theme.heat(time.div_duration_f32(longest).sqrt());
                board[cell].badge =
                    Some(time.as_secs() as usize).filter(|&it| it > 0 && rank < LABELLED_CELLS);
            }
        }
        for (cell, content) in self.replay().sheet(self.moves) {
            let tile = &mut board[cell];
            (tile.digit, tile.ink) = (content.digit(), theme.player);
            match content {
                _ if self.replay().is_wrong(cell, content) => {
                    (tile.fill, tile.ink, tile.flagged) = (theme.bad.fill, theme.bad.ink, true)
                }
                Content::GivenAway(_) => (tile.ink, tile.dotted) = (theme.given_away, true),
                Content::Notes(digits) | Content::Candidates(digits) => tile.corner = digits,
                Content::Digit(_) => {}
            }
        }
        if let Some(last) = self.replay().moves[..self.moves]
            .last()
            .filter(|_| !self.is_at_end())
        {
            board.selection = last
                .changes
                .iter()
                .filter(|it| it.1.digit().is_some())
                .map(|it| it.0)
                .collect();
        }
        board
    }

    /// The most time that went on one cell.
    fn longest(&self) -> Duration {
        let spent = self.replay().time_spent(self.replay().moves.len());
        spent
            .into_values()
            .fold(Duration::from_secs(1), Duration::max)
    }

    pub(super) fn playhead(&self) -> String {
        say!(
            "review-place",
            number = self.moves,
            total = self.replay().moves.len(),
            time = clock(self.time)
        )
    }

    pub(super) fn summary(&self) -> String {
        let mistakes = self
            .incidents()
            .iter()
            .filter(|it| matches!(it.trouble, Trouble::Mistake(_)))
            .count();
        match self.incidents().len() {
            0 => say!("review-clean").to_owned(),
            all => say!("review-summary", stalls = all - mistakes, mistakes),
        }
    }

    pub(super) fn account(&self, index: usize) -> Notice {
        let Incident { trouble, at, .. } = self.incidents()[index];
        let text = match trouble {
            _ if !self.openings.has_looked_at(index) => say!("play-thinking").to_owned(),
            _ if self.openings.at(index).is_none() => say!("review-no-step").to_owned(),
            Trouble::Stall { ended_by_help, .. } => {
                say!("review-stall-text", time = clock(at), ended_by_help)
            }
            Trouble::Mistake(entry) => say!(
                "review-mistake-text",
                time = clock(at),
                digit = entry.digit,
                cell = entry.cell
            ),
        };
        Notice::info(title(trouble), text)
    }

    fn list(&self) -> View<'_> {
        let item = |(index, incident): (usize, &Incident)| {
            let technique = self
                .openings
                .at(index)
                .map(|it| words(&it.1.technique.heading()));
            Item::new(title(incident.trouble), ReviewMessage::Incident(index))
                .remark(technique.unwrap_or_default())
                .lead(Timeline::mark(hue(incident.trouble)))
                .trail(caption(clock(incident.at)).lines(1))
                .on(incident.moves == self.moves)
                .card()
        };
        let items = each(self.incidents().iter().enumerate().map(item));
        let map = switch(
            say!("review-time-map"),
            say!("review-time-map-key"),
            ReviewMessage::TimeMap,
            self.shows_time_map,
        );
        column![
            text(self.summary()).bold(),
            items,
            map,
            self.shows_time_map.then(|| self.heat_scale())
        ]
        .view()
    }

    fn heat_scale(&self) -> View<'_> {
        let bands = canvas(|ui, rect| {
            for (band, place) in rect.columns(24, 0.0).zip(0_u8..) {
                ui.fill(band, 0.0, ui.theme.heat((f32::from(place) / 23.0).sqrt()));
            }
        });
        let end = |seconds: u64| caption(span(seconds as f64)).lines(1).unshrinking();
        row![
            end(0),
            bands.high(12.0).grow(),
            end(self.longest().as_secs())
        ]
        .pad(Space::Tight, Space::None)
    }

    fn transport(&self) -> View<'_> {
        let (replay, length) = (self.replay(), self.replay().length());
        let (progress, total) = (replay.progress(), replay.puzzle.givens().blanks().len());
        let share = |time: Duration| time.div_duration_f32(length.max(Duration::from_millis(1)));
        let timeline = Timeline {
            title: say!("review-chart", right = progress[self.moves], total).into(),
            top: |cells| (cells as usize).to_string(),
            ends: [Duration::ZERO, length].map(clock),
            profile: Box::new(move |count| {
                let last = (count as u32).max(2) - 1;
                (0..=last)
                    .map(|it| progress[replay.moves_by(length * it / last)] as f32)
                    .collect()
            }),
            playhead: share(self.time),
            marks: self
                .incidents()
                .iter()
                .map(|it| (share(it.at), hue(it.trouble)))
                .collect(),
            send: |share| ReviewMessage::Playback(Playback::Seek(share)).into(),
        };
        let at = Playhead {
            is_playing: self.playing,
            is_at_start: self.moves == 0,
            is_at_end: self.is_at_end(),
        };
        let buttons = shared::transport(at, Hue::Blue, |it| ReviewMessage::Playback(it).into());
        column![timeline, buttons].gap(Space::Tight).view()
    }

    fn incident_buttons(&self, index: usize) -> View<'_> {
        let practise = |it: Technique| {
            Button::new(say!("hint-learn", name = it.heading()), Intent::Confirm)
                .main_in(Hue::Violet)
        };
        let turns = row![
            Button::glyph(
                Icon::Up,
                say!("review-previous"),
                ReviewMessage::EarlierIncident
            )
            .enabled(index > 0),
            Button::glyph(
                Icon::Down,
                say!("review-next"),
                ReviewMessage::LaterIncident
            )
            .enabled(index + 1 < self.incidents().len()),
            Button::new(say!("review-whole-game"), ReviewMessage::WholeGame)
                .small()
                .grow(),
        ];
        column![self.to_practise().map(practise), turns.gap(Space::Tight)]
            .gap(Space::Tight)
            .view()
    }
}

fn title(trouble: Trouble) -> String {
    match trouble {
        Trouble::Stall { length, .. } => {
            say!("review-stall", length = span(length.as_secs() as f64))
        }
        Trouble::Mistake(entry) => say!("review-mistake", digit = entry.digit),
    }
}

fn hue(trouble: Trouble) -> Hue {
    match trouble {
        Trouble::Stall { .. } => Hue::Amber,
        Trouble::Mistake(_) => Hue::Bad,
    }
}
