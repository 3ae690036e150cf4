//! The booklet builder's layout: its choices, and beside or under them a page as it will print.

use sudoku_lab::format::{Paper, PerPage};
use sudoku_lab::text::Value;

use super::Print;
use crate::game::Source;
use crate::input::{Action, Field};
use crate::screens::shared::level_title;
use crate::session::Session;
use crate::ui::{Button, CONTROL, Icon, Rect, Ui};

impl Print {
    pub(super) fn draw(&self, session: &Session, ui: &mut Ui) {
        let mut area = ui.page(&self.title(), &[]);
        let beside = (area.w > 800.0).then(|| area.cut_right(area.w - 500.0, 24.0));
        let foot = area.cut_bottom(CONTROL, ui.spacing());
        ui.scrolling_card(area, |ui, column| {
            column.cut_top(-10.0, 0.0);
            let Some(chooser) = self.chooser else {
                self.contents(session, ui, column);
                self.layout(ui, column);
                if beside.is_none() {
                    column.cut_top(0.0, 14.0);
                    self.preview(ui, column.cut_top(column.w * 1.42 + 48.0, 0.0));
                }
                return;
            };
            self.draw_chooser(chooser, session, ui, column);
        });
        let (ready, total) = (self.contents.ready(&self.options), self.contents.len());
        let label = match self.chooser {
            Some(_) => say!("print-done").to_owned(),
            None if ready < total => {
                say!("print-preparing", ready, total, is_wanted = self.is_wanted)
            }
            None => say!("print-save-as-pdf").to_owned(),
        };
        let button = Button::new(label, Action::Confirm).with_key().active(true);
        ui.button(foot, &button.enabled(total > 0 || self.chooser.is_some()));
        beside.inspect(|&rect| self.preview(ui, rect));
    }

    fn contents(&self, session: &Session, ui: &mut Ui, column: &mut Rect) {
        ui.subheading(column, say!("print-puzzles"));
        let flawed = self.contents.flawed();
        if !flawed.is_empty() {
            let text = say!(
                "print-flawed",
                count = flawed.len(),
                numbers = Value::all(flawed)
            );
            ui.paragraph(column, &text, ui.body().coloured(ui.theme.bad.ink), 6.0);
        }
        let has_room = !self.contents.is_full();
        for (group, (source, count)) in self.contents.groups().enumerate() {
            let (name, most) = match source {
                Source::Given => (say!("print-this-puzzle").to_owned(), 1),
                &Source::Dealt(kind, level) => (
                    format!("{} · {}", kind.title(), level_title(level)),
                    usize::MAX,
                ),
                Source::Pack(key) => {
                    let pack = session.packs().iter().find(|it| it.key() == *key);
                    pack.map_or_else(Default::default, |it| {
                        (say!("print-from-pack", pack = it.title()), it.puzzles.len())
                    })
                }
            };
            let mut row = column.cut_top(CONTROL, 4.0);
            let mut stepper = row.cut_right(2.0 * CONTROL + 44.0, 8.0);
            ui.label(row, &name, ui.body().coloured(ui.theme.text));
            ui.button(
                stepper.cut_left(CONTROL, 0.0),
                &Button::icon(Icon::Minus, say!("print-fewer"), Action::Fewer(group)),
            );
            let more = Button::icon(Icon::Plus, say!("print-more"), Action::More(group));
            ui.button(
                stepper.cut_right(CONTROL, 0.0),
                &more.enabled(has_room && count < most),
            );
            ui.label(stepper, &count.to_string(), ui.strong().centred());
        }
        let ways = [
            (say!("print-add-new"), Action::AddNew),
            (say!("print-add-from-pack"), Action::AddFromPack),
        ];
        let ways = ways.map(|(label, action)| Button::new(label, action).enabled(has_room));
        let has_dealt = (self.contents.groups()).any(|it| matches!(it.0, Source::Dealt(..)));
        let again = has_dealt.then(|| Button::new(say!("print-deal-again"), Action::DealAgain));
        ui.button_grid(column, 2, &Vec::from_iter(ways.into_iter().chain(again)));
    }

    fn layout(&self, ui: &mut Ui, column: &mut Rect) {
        let options = &self.options;
        let counts = PerPage::ALL.map(|it| {
            Button::new(it.count().to_string(), Action::SetPerPage(it))
                .active(it == options.per_page)
        });
        let papers = [("A4", Paper::A4), (say!("print-letter"), Paper::Letter)];
        let papers = papers.map(|(label, it)| {
            Button::new(label, Action::SetPaper(it)).active(it == options.paper)
        });
        pair(ui, column, |ui, column, is_first| match is_first {
            true => ui.field(column, Field::Title, &options.title),
            false => ui.field(column, Field::Author, &options.author),
        });
        if self.preview.as_ref().is_some_and(|it| !it.has_all_letters) {
            column.cut_top(0.0, 6.0);
            ui.paragraph(
                column,
                say!("print-letters-lacking"),
                ui.body().sized(13.0),
                0.0,
            );
        }
        pair(ui, column, |ui, column, is_first| {
            ui.subheading(
                column,
                if is_first {
                    say!("print-puzzles-to-a-page")
                } else {
                    say!("print-paper")
                },
            );
            ui.button_grid(column, 4, if is_first { &counts } else { &papers });
        });
        column.cut_top(0.0, 8.0);
        for (name, action, is_on) in [
            (say!("print-cover"), Action::ToggleCover, options.cover),
            (
                say!("print-ratings"),
                Action::ToggleRatings,
                !options.hides_ratings,
            ),
            (
                say!("print-solutions-at-the-back"),
                Action::ToggleOption,
                options.solutions,
            ),
        ] {
            ui.switch_row(column, name, "", action, is_on);
        }
    }

    fn preview(&self, ui: &mut Ui, mut area: Rect) {
        let Some(preview) = &self.preview else {
            return;
        };
        let mut row = area.cut_bottom(CONTROL, 8.0).narrowed(300.0);
        ui.paper(area, &preview.page);
        let previous = Button::icon(Icon::Left, say!("levels-previous-page"), Action::Previous);
        let next = Button::icon(Icon::Right, say!("levels-next-page"), Action::Next);
        ui.buttons_left(&mut row, &[previous.enabled(self.page > 0)]);
        ui.buttons_right(&mut row, &[next.enabled(self.page + 1 < preview.pages)]);
        ui.label(
            row,
            &say!("print-page", page = self.page + 1, pages = preview.pages),
            ui.body().centred(),
        );
    }
}

/// Two parts, side by side where there is room.
fn pair(ui: &mut Ui, column: &mut Rect, part: impl Fn(&mut Ui, &mut Rect, bool)) {
    let mut first = *column;
    let mut second = (column.w > 420.0).then(|| first.cut_right(column.w / 2.0 - 8.0, 16.0));
    part(ui, &mut first, true);
    part(ui, second.as_mut().unwrap_or(&mut first), false);
    column.y = second.map_or(first.y, |it| it.y.max(first.y));
}
