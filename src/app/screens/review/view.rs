//! The review's layout.

use std::time::Duration;

use super::Review;
use crate::game::{Content, Direction, Incident, Trouble};
use crate::input::Action;
use crate::screens::practice::can_practise;
use crate::screens::shared::{self, play_button};
use crate::session::Notice;
use crate::ui::board::Board;
use crate::ui::{Align, Button, CONTROL, Icon, Rect, Theme, Ui};
use crate::wording::{clock, span, words};

/// The time map gives the seconds of this many of the slowest cells.
const LABELLED_CELLS: usize = 5;

impl Review {
    pub(super) fn draw(&self, ui: &mut Ui) {
        let mut stage = ui.stage(ui.frame(), 270.0);
        ui.playable_board(stage.board, &self.board(ui.theme));
        if self.chosen.is_none() || !ui.viewport.compact {
            self.transport(ui, &mut stage.panel);
        }
        self.chosen
            .inspect(|&index| self.incident_buttons(ui, &mut stage.panel, index));
        ui.scrolling_card(stage.panel, |ui, column| match self.chosen {
            Some(index) => {
                shared::notice(ui, column, &self.account(index));
                if let Some((_, step)) = self.opening() {
                    column.cut_top(0.0, 12.0);
                    shared::explanation(ui, column, step);
                }
            }
            None => self.list(ui, column),
        });
        let map = Button::new(say!("review-time-map"), Action::HeatMap)
            .active(self.shows_time_map && self.chosen.is_none());
        let again = match ui.viewport.compact {
            true => Button::icon(
                Icon::Redo,
                say!("history-play-again"),
                Action::PlayAgain(self.game),
            ),
            false => Button::new(say!("history-play-again"), Action::PlayAgain(self.game)),
        };
        let share = match ui.viewport.compact {
            true => Button::icon(Icon::Copy, say!("play-share"), Action::Share),
            false => Button::new(say!("play-share"), Action::Share),
        };
        ui.header(
            stage.header,
            say!("review-title"),
            &[map.with_key(), share.enabled(self.is_won), again],
        );
    }

    fn board(&self, theme: &Theme) -> Board<'_> {
        let mut board = match self.opening() {
            Some((position, step)) => Board::of_step(position, step, theme),
            None => self.written(theme),
        };
        if let Some(Trouble::Mistake(entry)) = self.chosen.map(|it| self.incidents[it].trouble) {
            let is_the_step_s = self.opening().is_some_and(|it| {
                it.1.place
                    .iter()
                    .chain(&it.1.remove)
                    .any(|it| it.cell == entry.cell)
            });
            let tile = &mut board[entry.cell];
            tile.ring = Some(theme.bad.ink);
            if !is_the_step_s {
                (tile.digit, tile.ink, tile.flagged) = (Some(entry.digit), theme.bad.ink, true);
            }
        }
        board.numbered = true;
        board
    }

    fn written(&self, theme: &Theme) -> Board<'static> {
        let mut board = Board::new(&self.replay.puzzle, theme);
        if self.shows_time_map {
            let (mut spent, longest) = (
                Vec::from_iter(self.replay.time_spent(self.moves)),
                self.longest(),
            );
            spent.sort_by_key(|it| std::cmp::Reverse(it.1));
            for (rank, &(cell, time)) in spent.iter().enumerate() {
                board[cell].fill = theme.heat(time.div_duration_f32(longest).sqrt());
                board[cell].count =
                    Some(time.as_secs() as usize).filter(|&it| it > 0 && rank < LABELLED_CELLS);
            }
        }
        for (cell, content) in self.replay.sheet(self.moves) {
            let tile = &mut board[cell];
            (tile.digit, tile.ink) = (content.digit(), theme.player);
            match content {
                _ if self.replay.is_wrong(cell, content) => {
                    (tile.fill, tile.ink, tile.flagged) = (theme.bad.fill, theme.bad.ink, true)
                }
                Content::GivenAway(_) => (tile.ink, tile.dotted) = (theme.given_away, true),
                Content::Notes(digits) | Content::Candidates(digits) => tile.corner = digits,
                Content::Digit(_) => {}
            }
        }
        if let Some(last) = self.replay.moves[..self.moves]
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
        let spent = self.replay.time_spent(self.replay.moves.len());
        spent
            .into_values()
            .fold(Duration::from_secs(1), Duration::max)
    }

    pub(super) fn place(&self) -> String {
        say!(
            "review-place",
            number = self.moves,
            total = self.replay.moves.len(),
            time = clock(self.time)
        )
    }

    pub(super) fn summary(&self) -> String {
        let mistakes = self
            .incidents
            .iter()
            .filter(|it| matches!(it.trouble, Trouble::Mistake(_)))
            .count();
        match self.incidents.len() {
            0 => say!("review-clean").to_owned(),
            all => say!("review-summary", stalls = all - mistakes, mistakes),
        }
    }

    pub(super) fn account(&self, index: usize) -> Notice {
        let Incident { trouble, at, .. } = self.incidents[index];
        let text = match (self.openings.get(index), trouble) {
            (None, _) => say!("play-thinking").to_owned(),
            (Some(opening), _) if opening.step.is_none() => say!("review-no-step").to_owned(),
            (_, Trouble::Stall { ended_by_help, .. }) => {
                say!("review-stall-text", time = clock(at), ended_by_help)
            }
            (_, Trouble::Mistake(entry)) => say!(
                "review-mistake-text",
                time = clock(at),
                digit = entry.digit,
                cell = entry.cell
            ),
        };
        Notice::info(title(trouble), text)
    }

    fn list(&self, ui: &mut Ui, column: &mut Rect) {
        ui.paragraph(column, &self.summary(), ui.strong(), 4.0);
        for (index, incident) in self.incidents.iter().enumerate() {
            let rect = column.cut_top(48.0, 4.0);
            let fill = if incident.moves == self.moves {
                ui.theme.selected
            } else {
                ui.theme.button
            };
            ui.pressable(rect, Action::Item(index), fill);
            let mut row = rect.pad(10.0, 5.0);
            marker(ui, row.cut_left(10.0, 10.0), incident.trouble);
            ui.label(
                row.cut_right(52.0, 4.0),
                &clock(incident.at),
                ui.body().sized(13.0).aligned(Align::Right),
            );
            ui.label(
                row.cut_top(20.0, 0.0),
                &title(incident.trouble),
                ui.strong().sized(14.0),
            );
            if let Some(step) = self.openings.get(index).and_then(|it| it.step.as_ref()) {
                ui.label(
                    row,
                    &words(&step.technique.heading()),
                    ui.body().sized(13.0),
                );
            }
        }
        if self.shows_time_map {
            ui.subheading(column, say!("review-time-map"));
            let mut row = column.cut_top(16.0, 6.0);
            ui.label(row.cut_left(28.0, 4.0), &span(0.0), ui.caption());
            ui.label(
                row.cut_right(76.0, 4.0),
                &span(self.longest().as_secs() as f64),
                ui.caption(),
            );
            for (band, place) in row.columns(24, 0.0).zip(0_u8..) {
                ui.fill(band, 0.0, ui.theme.heat((f32::from(place) / 23.0).sqrt()));
            }
            ui.paragraph(
                column,
                say!("review-time-map-key"),
                ui.body().sized(13.0),
                0.0,
            );
        }
    }

    fn transport(&self, ui: &mut Ui, panel: &mut Rect) {
        let (is_compact, is_begun, goes_on) =
            (ui.viewport.compact, self.moves > 0, !self.is_at_end());
        let buttons = [
            Button::icon(Icon::ToStart, say!("watch-to-the-start"), Action::ToStart)
                .enabled(is_begun),
            Button::icon(Icon::StepBack, say!("watch-step-back"), Action::Previous)
                .enabled(is_begun),
            play_button(self.playing, !goes_on, true).active(true),
            Button::icon(Icon::StepForward, say!("watch-step-forward"), Action::Next)
                .enabled(goes_on),
            Button::icon(Icon::ToEnd, say!("watch-to-the-end"), Action::ToEnd).enabled(goes_on),
        ];
        ui.button_row(panel.cut_bottom(CONTROL, ui.spacing()), &buttons);
        let mut area = panel.cut_bottom(if is_compact { 80.0 } else { 156.0 }, ui.spacing());
        ui.card(area);
        area = area.pad(0.0, if is_compact { 4.0 } else { 12.0 });
        let (progress, length) = (self.replay.progress(), self.replay.length());
        let title = say!(
            "review-chart",
            right = progress[self.moves],
            total = self.replay.puzzle.givens().blanks().len()
        );
        ui.label(area.cut_top(16.0, 0.0).pad(16.0, 0.0), &title, ui.caption());
        let axis = area.cut_bottom(16.0, 0.0).pad(16.0, 0.0);
        ui.label(axis, &clock(Duration::ZERO), ui.caption());
        ui.label(
            axis,
            &self.place(),
            ui.caption().coloured(ui.theme.text).centred(),
        );
        ui.label(axis, &clock(length), ui.caption().aligned(Align::Right));

        let (track, samples) = (area.pad(16.0, 0.0), (area.w / 2.0) as u32 + 1);
        let profile =
            (0..=samples).map(|it| progress[self.replay.moves_by(length * it / samples)] as f32);
        let share = |time: Duration| time.div_duration_f32(length.max(Duration::from_millis(1)));
        ui.timeline(area, track, profile.collect(), share(self.time));
        for incident in &self.incidents {
            marker(
                ui,
                Rect::around(track.pad(0.0, 5.0).at(share(incident.at), 1.0), 0.0, 0.0),
                incident.trouble,
            );
        }
    }

    fn incident_buttons(&self, ui: &mut Ui, panel: &mut Rect, index: usize) {
        let mut row = panel.cut_bottom(CONTROL, ui.spacing());
        let turns = [
            Button::icon(
                Icon::Up,
                say!("review-previous"),
                Action::Move(Direction::Up),
            )
            .enabled(index > 0),
            Button::icon(
                Icon::Down,
                say!("review-next"),
                Action::Move(Direction::Down),
            )
            .enabled(index + 1 < self.incidents.len()),
        ];
        ui.buttons_left(&mut row, &turns);
        ui.button(
            row,
            &Button::new(say!("review-whole-game"), Action::ShowAll),
        );
        if let Some((_, step)) = self.opening().filter(|it| can_practise(it.1.technique)) {
            let practise = Button::new(
                say!("techniques-practise", name = step.technique.heading()),
                Action::Confirm,
            );
            ui.button(
                panel.cut_bottom(CONTROL, ui.spacing()),
                &practise.with_key().active(true),
            );
        }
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

/// A disc for a stall, and a square for a mistake.
fn marker(ui: &mut Ui, place: Rect, trouble: Trouble) {
    let (radius, colour) = match trouble {
        Trouble::Stall { .. } => (4.5, ui.theme.trying.ink),
        Trouble::Mistake(_) => (0.0, ui.theme.bad.ink),
    };
    ui.fill(place.centred(9.0, 9.0), radius, colour);
}
