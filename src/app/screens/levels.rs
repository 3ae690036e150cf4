//! The packs of puzzles and the lessons, with thumbnails and progress.

use sudoku_lab::levels::{Lesson, lessons};
use sudoku_lab::puzzle::{Grid, Puzzle};

use super::lesson::LessonScreen;
use super::print::Print;
use super::{Editor, Reply, Screen, menu, shared};
use crate::game::{Pack, PackPage, PackPuzzle, PuzzleKey};
use crate::input::{Action, Page, Slider};
use crate::session::{Budget, Session};
use crate::ui::board::Board;
use crate::ui::{Align, Button, CONTROL, Icon, Rect, Ui};
use crate::wording::{decimal, grouped, words};

pub struct Levels {
    /// `None` shows the lessons.
    pack: Option<usize>,
    page: usize,
    /// In a small window the starter packs' tabs wait behind one button.
    shows_all: bool,
    /// A click on one of the player's own puzzles opens it in the editor.
    edits: bool,
    lessons: Vec<Lesson>,
    /// The keys of all the pack's puzzles, and the puzzles on the page. Both are slow to come by.
    keys: Vec<PuzzleKey>,
    puzzles: Vec<(usize, Puzzle)>,
}

/// What a thumbnail's card says.
struct Card<'a> {
    action: Action,
    puzzle: &'a Puzzle,
    /// The player's digits so far.
    progress: Option<Grid>,
    name: String,
    remark: String,
    done: bool,
}

impl Levels {
    fn new(pack: Option<usize>, page: usize, session: &Session) -> Self {
        let mut levels = Self {
            pack: None,
            page: 0,
            shows_all: false,
            edits: false,
            lessons: Vec::new(),
            keys: Vec::new(),
            puzzles: Vec::new(),
        };
        levels.turn_to(pack, page, session);
        levels
    }

    pub fn at_pack(index: usize, session: &Session) -> Self {
        Self::new(Some(index), 0, session)
    }

    /// Where the player left it.
    pub fn as_left(session: &Session) -> Self {
        let Some(PackPage { pack, page }) = &session.settings.levels_at else {
            return Self::at_pack(0, session);
        };
        let find = |key: &String| session.packs().iter().position(|it| it.key() == *key);
        Self::new(
            pack.as_ref().map(|key| find(key).unwrap_or(0)),
            *page,
            session,
        )
    }

    fn turn_to(&mut self, pack: Option<usize>, page: usize, session: &Session) {
        let is_same_pack = std::mem::replace(&mut self.pack, pack) == pack;
        let Some(pack) = self.pack(session) else {
            self.lessons = lessons();
            return;
        };
        if !is_same_pack {
            self.keys = pack.puzzles.iter().map(PackPuzzle::key).collect();
        }
        self.page = page.min(pack.last_page());
        let read = |index: usize| Some((index, pack.puzzles[index].entry()?.puzzle));
        self.puzzles = pack.page(self.page).filter_map(read).collect();
    }

    fn remember(&self, session: &mut Session) {
        let (pack, page) = (self.pack(session).map(Pack::key), self.page);
        session.settings.levels_at = Some(PackPage { pack, page });
    }

    /// Which puzzles are shown, and a slider through all the pages.
    fn pager(&self, ui: &mut Ui, mut row: Rect, pack: &Pack) {
        let shown = pack.page(self.page);
        let text = say!("levels-range", first = shown.start + 1, last = shown.end);
        ui.label(row.cut_left(116.0, 4.0), &text, ui.strong());
        shared::page_slider(ui, row, self.page, pack.last_page());
    }

    fn pack<'a>(&self, session: &'a Session) -> Option<&'a Pack> {
        session.packs().get(self.pack?)
    }

    fn choose(&self, index: usize, session: &mut Session) -> Reply {
        let own = self
            .pack(session)
            .filter(|it| self.edits && it.id == Pack::OWN);
        if let Some(entry) = own.and_then(|it| it.puzzles.get(index)?.entry()) {
            return Reply::open(Editor::on(&entry, session));
        }
        match (self.pack, self.lessons.get(index)) {
            (Some(pack), _) if session.play_from_pack(pack, index) => Reply::Home,
            (None, Some(lesson)) => Reply::open(LessonScreen::new(lesson.clone(), session)),
            _ => Reply::Done,
        }
    }

    fn puzzle_cards(&self, pack: &Pack, session: &Session) -> Vec<Card<'_>> {
        let (won, unfinished) = (session.statistics().puzzles_won(), session.unfinished());
        let rounds = unfinished
            .iter()
            .map(|game| &game.round)
            .chain([session.round()]);
        let cards = self.puzzles.iter().filter_map(|(index, puzzle)| {
            let (member, key) = (pack.puzzles.get(*index)?, self.keys.get(*index)?);
            let begun = rounds
                .clone()
                .find(|round| round.puzzle() == puzzle && round.has_progress());
            Some(Card {
                action: Action::Item(*index),
                puzzle,
                progress: begun.map(|round| round.grid()),
                name: member
                    .title
                    .clone()
                    .unwrap_or_else(|| grouped(*index as u64 + 1)),
                remark: match begun {
                    Some(_) => say!("levels-begun").to_owned(),
                    None => member.rating.map(decimal).unwrap_or_default(),
                },
                done: won.contains(key),
            })
        });
        cards.collect()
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
                    puzzle: first.puzzle(),
                    progress: Some(*first.digits()),
                    name: words(&lesson.subject.title()),
                    remark: format!("{passed}/{total}"),
                    done: passed == total,
                })
            });
        cards.collect()
    }

    fn content(&self, session: &Session, ui: &mut Ui, column: &mut Rect) {
        let folds = ui.viewport.compact && !self.shows_all;
        let packs = session.packs().iter().enumerate();
        let packs = packs
            .filter(|(index, pack)| !folds || pack.kind().is_none() || self.pack == Some(*index));
        let more = folds.then(|| Button::new(say!("levels-other-kinds"), Action::ShowAll));
        let tabs = packs.map(|(index, pack)| {
            Button::new(pack.title(), Action::Tab(index)).active(self.pack == Some(index))
        });
        let lessons =
            Button::new(say!("levels-lessons"), Action::Lessons).active(self.pack.is_none());
        ui.button_flow(
            column,
            &[
                lessons,
                Button::new(say!("techniques-practice"), Action::Open(Page::Techniques)),
            ]
            .into_iter()
            .chain(tabs)
            .chain(more)
            .collect::<Vec<_>>(),
        );
        column.cut_top(0.0, ui.spacing());

        let Some(pack) = self.pack(session) else {
            let cards = self.lesson_cards(session);
            let (done, total) = (cards.iter().filter(|card| card.done).count(), cards.len());
            progress(
                ui,
                column,
                done,
                total,
                &say!("levels-of-lessons-done", done, total),
            );
            return thumbnails(ui, column, &cards, 190.0);
        };
        let won = session.statistics().puzzles_won();
        let (done, total) = (
            self.keys.iter().filter(|key| won.contains(key)).count(),
            self.keys.len(),
        );
        progress(ui, column, done, total, &say!("levels-of-won", done, total));
        if pack.id == Pack::OWN {
            ui.switch_row(
                column,
                say!("setter-edit-on-click"),
                "",
                Action::ToggleOption,
                self.edits,
            );
        }
        let titled = pack.puzzles[pack.page(0)]
            .iter()
            .any(|puzzle| puzzle.title.is_some());
        thumbnails(
            ui,
            column,
            &self.puzzle_cards(pack, session),
            if titled { 280.0 } else { 140.0 },
        );
        if pack.id.is_some() && pack.id != Pack::OWN {
            column.cut_top(0.0, ui.spacing());
            ui.button_flow(
                column,
                &[Button::new(
                    say!("levels-remove-this-pack"),
                    Action::RemovePack { confirmed: false },
                )],
            );
        }
    }
}

fn progress(ui: &mut Ui, column: &mut Rect, done: usize, total: usize, text: &str) {
    let mut row = column.cut_top(24.0, ui.spacing());

    ui.label(
        row.cut_left(ui.width(text, ui.body()) + 1.0, 14.0),
        text,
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
            let mut board = Board::new(card.puzzle, theme);
            card.progress
                .iter()
                .for_each(|digits| board.write(digits, theme.player));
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
            (Action::Lessons, _) => self.turn_to(None, 0, session),
            (Action::Tab(index), _) => self.turn_to(Some(index), 0, session),
            (Action::Item(index), _) => {
                self.remember(session);
                return self.choose(index, session);
            }
            (Action::Slide(Slider::Pages, share), Some(pack)) => {
                self.turn_to(self.pack, pack.page_at(share), session)
            }
            (Action::Previous, _) => self.turn_to(self.pack, self.page.saturating_sub(1), session),
            (Action::Next, _) => self.turn_to(self.pack, self.page + 1, session),
            (Action::Print, Some(pack)) => {
                return Reply::open(Print::of_pack(pack, pack.page(self.page), session));
            }
            (Action::ToggleOption, _) => self.edits ^= true,
            (Action::ShowAll, _) => self.shows_all = true,
            (Action::RemovePack { confirmed: false }, _) => {
                return Reply::Open(menu::confirm_pack_removal());
            }
            (Action::RemovePack { confirmed: true }, _) => {
                self.pack.inspect(|&index| session.remove_pack(index));
                self.turn_to(Some(0), 0, session);
            }
            _ => return Reply::NotMine,
        }
        self.remember(session);
        Reply::Turned
    }

    fn view(&self, session: &Session, ui: &mut Ui) {
        let mut buttons = Vec::new();
        if let Some(pack) = self.pack(session) {
            buttons = shared::page_turns(self.page, pack.last_page());
            buttons.push(Button::new(say!("levels-print"), Action::Print));
        }
        let mut area = ui.page(say!("levels-levels"), &buttons);
        if let Some(pack) = self.pack(session).filter(|pack| pack.last_page() > 0) {
            self.pager(ui, area.cut_bottom(CONTROL, ui.spacing()), pack);
        }
        ui.scrolling(area, |ui, column| self.content(session, ui, column));
    }

    fn narration(&self, session: &Session) -> String {
        say!(
            "levels-spoken",
            pack = self
                .pack(session)
                .map_or(say!("levels-lessons").to_owned(), Pack::title)
        )
    }

    /// The editor, or another window, may have changed the pack.
    fn work(&mut self, session: &mut Session, _has_time: Budget) {
        let is_stale = |pack: &Pack| {
            pack.id.is_some()
                && (
                    pack.puzzles.len(),
                    pack.puzzles.last().map(PackPuzzle::key).as_ref(),
                ) != (self.keys.len(), self.keys.last())
        };
        if let Some(index) = self
            .pack
            .filter(|_| self.pack(session).is_none_or(is_stale))
        {
            self.pack = None;
            self.turn_to(
                Some(if index < session.packs().len() {
                    index
                } else {
                    0
                }),
                self.page,
                session,
            );
        }
    }

    fn page(&self) -> Option<Page> {
        Some(Page::Levels)
    }
}
