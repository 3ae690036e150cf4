//! The packs of puzzles and the lessons, with thumbnails and progress.

use std::collections::HashSet;
use std::ops::Range;

use sudoku_lab::Grid;
use sudoku_lab::levels::{self, Lesson};

use super::lesson::LessonScreen;
use super::print::{Print, printable};
use super::{Reply, Screen, menu};
use crate::game::{Pack, PackPage};
use crate::input::{Action, Page, Slider};
use crate::session::Session;
use crate::ui::board::Board;
use crate::ui::{Align, Button, CONTROL, Icon, Rect, Ui};
use crate::wording::grouped;

const PAGE: usize = 50;

pub struct Levels {
    /// `None` shows the lessons.
    pack: Option<usize>,
    page: usize,
    lessons: Vec<Lesson>,
}

/// What a thumbnail's card says.
struct Card<'a> {
    action: Action,
    givens: &'a Grid,
    /// The player's digits so far.
    progress: Option<Grid>,
    name: String,
    remark: String,
    done: bool,
}

impl Levels {
    pub fn at_pack(index: usize) -> Self {
        Self {
            pack: Some(index),
            page: 0,
            lessons: levels::lessons(),
        }
    }

    /// Where the player left it.
    pub fn as_left(session: &Session) -> Self {
        let mut levels = Self::at_pack(0);
        if let Some(PackPage { pack, page }) = &session.settings.levels_at {
            let find = |key: &String| session.packs().iter().position(|it| it.key() == *key);
            levels.pack = pack.as_ref().map(|key| find(key).unwrap_or(0));
            levels.page = levels.pack(session).map_or(0, last_page).min(*page);
        }
        levels
    }

    fn remember(&self, session: &mut Session) {
        let (pack, page) = (self.pack(session).map(Pack::key), self.page);
        session.settings.levels_at = Some(PackPage { pack, page });
    }

    /// Which puzzles are shown, and a slider through all the pages.
    fn pager(&self, ui: &mut Ui, mut row: Rect, pack: &Pack) {
        let (shown, last) = (self.shown(pack), last_page(pack) as f32);
        let text = format!(
            "{} to {}",
            grouped(shown.start as u64 + 1),
            grouped(shown.end as u64)
        );
        ui.label(row.cut_left(116.0, 4.0), &text, ui.strong());
        ui.slider(row, Slider::Pages, self.page as f32 / last, 1.0 / last);
    }

    fn pack<'a>(&self, session: &'a Session) -> Option<&'a Pack> {
        session.packs().get(self.pack?)
    }

    fn shown(&self, pack: &Pack) -> Range<usize> {
        self.page * PAGE..pack.puzzles.len().min((self.page + 1) * PAGE)
    }

    fn choose(&self, index: usize, session: &mut Session) -> Reply {
        let reply = match self.pack(session) {
            Some(pack) => pack
                .entry(index)
                .map(|entry| Reply::Arrive(session.play_from_pack(&entry))),
            None => self
                .lessons
                .get(index)
                .map(|lesson| Reply::open(LessonScreen::new(lesson.clone(), session))),
        };
        reply.unwrap_or(Reply::Done)
    }

    fn puzzle_cards<'a>(
        &self,
        pack: &'a Pack,
        won: &HashSet<Grid>,
        session: &Session,
    ) -> Vec<Card<'a>> {
        let rounds = || {
            session
                .unfinished()
                .into_iter()
                .map(|game| &game.round)
                .chain([session.round()])
        };
        let card = |index: usize| {
            let puzzle = &pack.puzzles[index];
            let begun =
                rounds().find(|round| round.puzzle.givens == puzzle.givens && round.has_progress());
            Card {
                action: Action::Item(index),
                givens: &puzzle.givens,
                progress: begun.map(|round| round.grid()),
                name: puzzle
                    .title
                    .clone()
                    .unwrap_or_else(|| grouped(index as u64 + 1)),
                remark: match begun {
                    Some(_) => "Begun".to_owned(),
                    None => puzzle
                        .rating
                        .map(|rating| rating.to_string())
                        .unwrap_or_default(),
                },
                done: won.contains(&puzzle.givens),
            }
        };
        self.shown(pack).map(card).collect()
    }

    fn lesson_cards(&self, session: &Session) -> Vec<Card<'_>> {
        let cards = self
            .lessons
            .iter()
            .enumerate()
            .filter_map(|(index, lesson)| {
                let total = lesson.positions.len();
                let passed = lesson
                    .positions
                    .iter()
                    .filter(|p| session.statistics().has_passed_lesson(p))
                    .count();
                let first = lesson.positions.first()?;
                Some(Card {
                    action: Action::Item(index),
                    givens: first.givens(),
                    progress: Some(*first.digits()),
                    name: lesson.title.to_owned(),
                    remark: format!("{passed}/{total}"),
                    done: passed == total,
                })
            });
        cards.collect()
    }

    fn content(&self, session: &Session, ui: &mut Ui, column: &mut Rect) {
        let packs = session.packs().iter().enumerate();
        let tabs = packs.map(|(index, pack)| {
            Button::new(pack.name.clone(), Action::Tab(index)).active(self.pack == Some(index))
        });
        let lessons = Button::new("Lessons", Action::Lessons).active(self.pack.is_none());
        ui.button_flow(
            column,
            &[lessons].into_iter().chain(tabs).collect::<Vec<_>>(),
        );
        column.cut_top(0.0, ui.spacing());

        let Some(pack) = self.pack(session) else {
            let cards = self.lesson_cards(session);
            progress(
                ui,
                column,
                cards.iter().filter(|card| card.done).count(),
                cards.len(),
                "lessons done",
            );
            return thumbnails(ui, column, &cards, 190.0);
        };
        let won = session.statistics().puzzles_won();
        let done = pack
            .puzzles
            .iter()
            .filter(|puzzle| won.contains(&puzzle.givens))
            .count();
        progress(ui, column, done, pack.puzzles.len(), "won");
        let titled = pack
            .puzzles
            .iter()
            .take(PAGE)
            .any(|puzzle| puzzle.title.is_some());
        thumbnails(
            ui,
            column,
            &self.puzzle_cards(pack, &won, session),
            if titled { 280.0 } else { 140.0 },
        );
        if pack.id.is_some() {
            column.cut_top(0.0, ui.spacing());
            ui.button_flow(
                column,
                &[Button::new(
                    "Remove this pack",
                    Action::RemovePack { confirmed: false },
                )],
            );
        }
    }
}

fn last_page(pack: &Pack) -> usize {
    pack.puzzles.len().saturating_sub(1) / PAGE
}

fn progress(ui: &mut Ui, column: &mut Rect, done: usize, total: usize, what: &str) {
    let mut row = column.cut_top(24.0, ui.spacing());
    let text = format!(
        "{} of {} {what}",
        grouped(done as u64),
        grouped(total as u64)
    );
    ui.label(
        row.cut_left(ui.width(&text, ui.body()) + 1.0, 14.0),
        &text,
        ui.body(),
    );
    ui.meter(
        row.centred(row.w, 8.0),
        done as f32 / total.max(1) as f32,
        ui.theme.good.ink,
    );
}

/// As many across as fit at about `width` each.
fn thumbnails(ui: &mut Ui, column: &mut Rect, cards: &[Card], width: f32) {
    let (theme, gap) = (ui.theme, ui.spacing());
    let across = ((column.w / width).round() as usize).max(1);
    let side = (column.w + gap) / across as f32 - gap;
    for row in cards.chunks(across) {
        for (rect, card) in column
            .cut_top(side + 22.0, gap)
            .columns(across, gap)
            .zip(row)
        {
            ui.pressable(
                rect,
                card.action,
                if card.done {
                    theme.good.fill
                } else {
                    theme.card
                },
            );
            if !ui.shows(rect) {
                continue;
            }
            let mut inner = rect.inset(8.0);
            let mut caption = inner.cut_bottom(18.0, 4.0);
            let mut board = Board::new(card.givens, theme);
            board.write(&card.progress.unwrap_or_default(), theme.player);
            ui.board(inner, &board);
            if card.done {
                ui.icon(
                    Icon::Tick,
                    caption.cut_right(18.0, 2.0).centre(),
                    18.0,
                    theme.good.ink,
                );
            }
            let remark = caption.cut_right(ui.width(&card.remark, ui.caption()) + 1.0, 4.0);
            ui.label(remark, &card.remark, ui.caption().aligned(Align::Right));
            ui.label(caption, &card.name, ui.strong().sized(13.0));
        }
    }
    column.cut_top(-gap, 0.0);
}

impl Screen for Levels {
    fn act(&mut self, action: Action, session: &mut Session) -> Reply {
        match (action, self.pack(session)) {
            (Action::Lessons, _) => self.pack = None,
            (Action::Tab(index), _) => (self.pack, self.page) = (Some(index), 0),
            (Action::Item(index), _) => {
                self.remember(session);
                return self.choose(index, session);
            }
            (Action::Slide(Slider::Pages, share), Some(pack)) => {
                self.page = (share * last_page(pack) as f32).round() as usize;
            }
            (Action::Previous, _) => self.page = self.page.saturating_sub(1),
            (Action::Next, Some(pack)) => self.page = last_page(pack).min(self.page + 1),
            (Action::Print, Some(pack)) => {
                let page = self
                    .shown(pack)
                    .filter_map(|index| Some((pack.entry(index)?, pack.puzzles[index].rating)));
                return Reply::open(Print::new(
                    page.map(|(entry, rating)| printable(entry.givens, entry.title, rating))
                        .collect(),
                ));
            }
            (Action::RemovePack { confirmed: false }, _) => {
                return Reply::Open(menu::confirm_pack_removal());
            }
            (Action::RemovePack { confirmed: true }, _) => {
                self.pack.inspect(|&index| session.remove_pack(index));
                (self.pack, self.page) = (Some(0), 0);
            }
            _ => return Reply::NotMine,
        }
        self.remember(session);
        Reply::Turned
    }

    fn view(&self, session: &Session, ui: &mut Ui) {
        let mut buttons = Vec::new();
        if let Some(pack) = self.pack(session) {
            if pack.puzzles.len() > PAGE {
                buttons.push(
                    Button::icon(Icon::StepBack, "Previous page", Action::Previous)
                        .enabled(self.page > 0),
                );
                let more = self.page < last_page(pack);
                buttons
                    .push(Button::icon(Icon::StepForward, "Next page", Action::Next).enabled(more));
            }
            buttons.push(Button::new("Print…", Action::Print));
        }
        let mut area = ui.page("Levels", &buttons);
        if let Some(pack) = self.pack(session).filter(|pack| last_page(pack) > 0) {
            self.pager(ui, area.cut_bottom(CONTROL, ui.spacing()), pack);
        }
        ui.scrolling(area, |ui, column| self.content(session, ui, column));
    }

    fn narration(&self, session: &Session) -> String {
        format!(
            "Levels: {}.",
            self.pack(session).map_or("Lessons", |pack| &pack.name)
        )
    }

    fn page(&self) -> Option<Page> {
        Some(Page::Levels)
    }
}
